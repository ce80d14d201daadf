#pragma once

#include "dig/balance/survey.hpp"
#include "dig/workshop/judge.hpp"
#include "dig/workshop/script.hpp"
#include "host/requests.hpp"

namespace gridbox::dig::workshop {

BOOST_DESCRIBE_STRUCT(Pile, (), (cell, amount, written, line))

/// Sets the stack for all that follows, and starts a new survey.
struct Begin {
  Setup setup;
};
BOOST_DESCRIBE_STRUCT(Begin, (), (setup))

/// The next of a seed's random numbers, as doubles.
struct Draw {
  std::uint32_t seed = 0;
  std::uint32_t drawn = 0;
};
BOOST_DESCRIBE_STRUCT(Draw, (), (seed, drawn))

/// Without `preview`, a stack that passes joins the survey.
struct Judge {
  std::vector<Pile> piles;
  bool preview = false;
};
BOOST_DESCRIBE_STRUCT(Judge, (), (piles, preview))

struct Fault : Error {};
BOOST_DESCRIBE_STRUCT(Fault, (), (message, line))

struct Preview {
  Land layers;
  Round round;
  std::vector<Hoard> hoards = {};
};
BOOST_DESCRIBE_STRUCT(Preview, (), (layers, round, hoards))

/// A script's fault is an answer, not a refusal, since it has a line to point at.
struct Judgement {
  std::optional<Fault> fault = std::nullopt;
  std::optional<Preview> preview = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(Judgement, (), (fault, preview))

struct GetReport {};

struct SurveyBuiltIn {
  std::string method;
};
BOOST_DESCRIBE_STRUCT(SurveyBuiltIn, (), (method))

/// Serves the worker that runs scripts: it supplies their chance, judges what they hide, and
/// surveys it.
class Lab {
public:
  using Requests = mp11::mp_list<Draw, Judge, Begin, GetReport, SurveyBuiltIn>;

  host::None handle(const Begin& begin);
  static host::Bytes handle(Draw draw);
  Judgement handle(const Judge& request);
  Result<Report> handle(GetReport request);
  [[nodiscard]] Result<Report> handle(const SurveyBuiltIn& request) const;

private:
  Setup setup_ = Setup::usual();
  std::optional<Survey> survey_;  ///< Of the stacks that have passed since `Begin`.
};

}  // namespace gridbox::dig::workshop
