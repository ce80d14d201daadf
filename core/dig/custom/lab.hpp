#pragma once

#include "dig/balance/survey.hpp"
#include "dig/custom/dialogue.hpp"
#include "dig/custom/study.hpp"
#include "dig/workshop/script.hpp"
#include "host/requests.hpp"

namespace gridbox::dig::workshop {
BOOST_DESCRIBE_STRUCT(Pile, (), (cell, amount, written, line))
}  // namespace gridbox::dig::workshop

namespace gridbox::dig::custom {

BOOST_DESCRIBE_STRUCT(AddScore, (), (amount))
BOOST_DESCRIBE_STRUCT(AddDigs, (), (amount))
BOOST_DESCRIBE_STRUCT(OpenCell, (), (cell))
BOOST_DESCRIBE_STRUCT(SetAmount, (), (cell, amount))
BOOST_DESCRIBE_STRUCT(SetTile, (), (cell, name))
BOOST_DESCRIBE_STRUCT(Say, (), (text))
BOOST_DESCRIBE_STRUCT(Decide, (), (is_won, text))

BOOST_DESCRIBE_ENUM(Character, Unknown, Hopeless, Lottery, Mixed, Puzzle, Solved)
BOOST_DESCRIBE_STRUCT(Showing, (), (rounds, wins, margin, score, moves))
BOOST_DESCRIBE_STRUCT(SkillReport, (), (rounds, blind, learner, character, verdict, sure_plan))

/// Starts a new survey, and a new study.
struct Begin {};

/// The next of a seed's random numbers, as doubles.
struct Draw {
  std::uint32_t seed = 0;
  std::uint32_t drawn = 0;
};
BOOST_DESCRIBE_STRUCT(Draw, (), (seed, drawn))

enum class Purpose : std::uint8_t {
  Play,
  Survey,  ///< The stack has the setup's terms, whatever the mode's are, and is not played.
  Study,   ///< A simulated player plays it to its end.
};
BOOST_DESCRIBE_ENUM(Purpose, Play, Survey, Study)

/// Starts a stack, for a script that has just run.
struct Deal {
  workshop::Setup setup;
  Purpose purpose = Purpose::Play;
  std::optional<std::string> mode;   ///< See `read_design`. Without one, it plays as Normal does.
  std::vector<std::string> methods;  ///< In the order in which they were added.
};
BOOST_DESCRIBE_STRUCT(Deal, (), (setup, purpose, mode, methods))

/// What the function that was asked for has hidden, or returned.
struct Answer {
  std::vector<workshop::Pile> piles = {};
  std::optional<std::string> value = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(Answer, (), (piles, value))

struct Affect {
  Effect effect;
};
BOOST_DESCRIBE_STRUCT(Affect, (), (effect))

struct Fault : Error {};
BOOST_DESCRIBE_STRUCT(Fault, (), (message, line))

/// A script's fault is an answer, not a refusal, since it has a line to point at.
struct Step {
  std::optional<Ask> ask = std::nullopt;
  std::optional<Fault> fault = std::nullopt;
  std::optional<std::string> warning = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(Step, (), (ask, fault, warning))

struct GetMatch {};
struct GetPreview {};

struct Preview {
  Land layers;
  Round round;  ///< For a script with no mode.
  std::vector<Hoard> hoards = {};
};
BOOST_DESCRIBE_STRUCT(Preview, (), (layers, round, hoards))

struct GetReport {};
struct GetSkill {};

struct SurveyBuiltIn {
  std::string method;
  workshop::Setup setup;
};
BOOST_DESCRIBE_STRUCT(SurveyBuiltIn, (), (method, setup))

/// Asks which of the known names was meant.
struct Suggest {
  std::string name;
  std::vector<std::string> known;
};
BOOST_DESCRIBE_STRUCT(Suggest, (), (name, known))

/// Serves the worker that runs scripts. It supplies their chance, deals and plays their modes, and
/// reports on them.
///
/// A `Deal`, a `Move` and an `Answer` each get a `Step`. While that has an `Ask`, the worker has
/// the script do it, passes on its effects, and sends the `Answer`.
class Lab {
public:
  using Requests = mp11::mp_list<Answer, Affect, Draw, Move, Deal, GetMatch, GetPreview, Begin,
                                 GetReport, GetSkill, SurveyBuiltIn, Suggest>;

  host::None handle(Begin begin);
  static host::Bytes handle(Draw draw);
  Step handle(const Deal& deal);
  Step handle(const Answer& answer);
  Result<News> handle(const Affect& affect);
  Result<Step> handle(Move move);

  [[nodiscard]] Result<MatchView> handle(GetMatch request) const;
  [[nodiscard]] Result<Preview> handle(GetPreview request) const;
  Result<Report> handle(GetReport request);
  [[nodiscard]] Result<SkillReport> handle(GetSkill request) const;
  static Result<Report> handle(const SurveyBuiltIn& request);
  static std::optional<std::string> handle(const Suggest& request);

private:
  Step go_on_dealing(const Dealer& dealer);
  Step go_on_playing(Match& match);

  Purpose purpose_ = Purpose::Play;
  std::optional<Dealer> dealer_;
  std::optional<Match> match_;
  std::optional<Survey> survey_;
  std::optional<Study> study_;
};

}  // namespace gridbox::dig::custom
