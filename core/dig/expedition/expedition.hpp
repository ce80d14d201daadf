#pragma once

#include "dig/expedition/counsel.hpp"
#include "dig/expedition/view.hpp"
#include "dig/requests.hpp"
#include "host/game.hpp"

namespace gridbox::dig::expedition {

/// Leaves a finished site's tally for the tools.
struct MakeCamp {};

struct Take : Purchase {};
BOOST_DESCRIBE_STRUCT(Purchase, (), (tool, instead_of))
BOOST_DESCRIBE_STRUCT(Take, (Purchase), ())

struct TakeNothing {};

struct Go {
  Shape shape = Shape::Wide;
};
BOOST_DESCRIBE_STRUCT(Go, (), (shape))

/// Starts a new run, at a rank that is open.
struct Begin : Route {};
BOOST_DESCRIBE_STRUCT(Begin, (Route), ())

/// Asks the analyst about a run: for a hint or for counsel, or for a review of a site that is over.
struct Consult {
  Run question;
};
BOOST_DESCRIBE_STRUCT(Consult, (), (question))
BOOST_DESCRIBE_STRUCT(Counsel, (), (purchase, shape, reason))

struct SiteEvent : Event {
  std::optional<Tool> tool = std::nullopt;  ///< The one that helped, or was taken.
  int digs = 0;                             ///< Earned by that tool, or lost to a hazard.
};
BOOST_DESCRIBE_STRUCT(SiteEvent, (Event), (tool, digs))

/// Expedition, as the host runs it.
class Expedition : public host::Defaults<Career, Run, SiteEvent> {
public:
  static constexpr std::array kRecords{
      host::Record{.name = "dig-expedition", .version = 1, .title = "Dig, Expedition"}};
  /// A dig shows what a tile held, so it cannot be taken back.
  static constexpr std::size_t kUndoDepth = 0;

  using Action =
      std::variant<Move, action::Flag, MakeCamp, Take, TakeNothing, Go, Begin, action::OpenDaily,
                   action::CountHint, action::Retry, action::StopPractice>;
  using Queries = mp11::mp_list<Pose, Consult, Rewind>;

  static Result<Career> start(const host::Opening& opening);
  Result<> apply(Career& career, const Action& action, Turn& turn);
  static View view(const Career& career, Day today) { return view_of(career, today); }

  static Run answer(const Career& career, Pose pose);
  Result<std::variant<Hint, Review, Counsel>> answer(const Career& career, const Consult& consult);
  static Result<SiteView> answer(const Career& career, Rewind rewind);

  static bool has_progress(const Career& career);
  static bool has_progress(const Run& run);
  static std::string summary(const Career& career);
  static std::string summary(const Run& run);

  static std::optional<Run> exchange(Career& career, Run run);
  static bool is_same(const Run& wanted, const Run& aside);

  /// A link names the route, so whoever opens it starts the same run from its beginning.
  static std::optional<std::string> link(const Career& career);
  static Result<> open_link(Career& career, std::string_view text, Turn& turn);

private:
  Analyst analyst_;
};

}  // namespace gridbox::dig::expedition
