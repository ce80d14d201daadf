#pragma once

#include "dig/analyst/analyst.hpp"
#include "dig/requests.hpp"
#include "dig/view.hpp"
#include "host/game.hpp"

namespace gridbox::dig {

/// The answer to `PlayDay`.
struct DayPlayed : PlayDay {
  std::uint32_t pebble = 0;
};
BOOST_DESCRIBE_STRUCT(DayPlayed, (PlayDay), (pebble))

namespace action {

/// Deals the next stack, once this one is over.
struct Next {
  std::uint32_t seed = 0;
};
BOOST_DESCRIBE_STRUCT(Next, (), (seed))

struct Buy {
  Upgrade upgrade = Upgrade::Digs;
};
BOOST_DESCRIBE_STRUCT(Buy, (), (upgrade))

struct LeaveDaily {};

struct Answer {
  DayPlayed answer;
};
BOOST_DESCRIBE_STRUCT(Answer, (), (answer))

/// Plays a stack from the workshop.
struct StartTrial {
  Round round;
};
BOOST_DESCRIBE_STRUCT(StartTrial, (), (round))

}  // namespace action

/// Digs a tile that stands, and drops through one that has burst.
struct Tap {
  int tile = 0;
};
BOOST_DESCRIBE_STRUCT(Tap, (), (tile))

/// Asks for a hint, or for a review once the round is over.
struct Advise {
  Round round;
};
BOOST_DESCRIBE_STRUCT(Advise, (), (round))

/// Asks the analyst.
struct Consult {
  std::variant<Advise, PlayDay> question;
};
BOOST_DESCRIBE_STRUCT(Consult, (), (question))

/// Dig, as the host runs it.
struct Dig : host::Defaults<Session, Session, Event> {
  static constexpr std::array kRecords{
      host::Record{.name = "dig-normal", .version = 2, .title = "Dig, Normal"},
      host::Record{.name = "dig-motherlode", .version = 2, .title = "Dig, Motherlode"},
      host::Record{.name = "dig-prospector", .version = 3, .title = "Dig, Prospector"}};
  /// A dig shows what a tile held, so it cannot be taken back.
  static constexpr std::size_t kUndoDepth = 0;
  static constexpr bool kWantsHighScore = true;

  using Action = std::variant<Move, action::Flag, action::Next, action::Buy, action::OpenDaily,
                              action::LeaveDaily, action::StartTrial, action::CountHint,
                              action::Retry, action::StopPractice, action::Answer>;
  using Input = std::variant<Tap>;
  using Queries = mp11::mp_list<Pose, Consult, Rewind>;

  static Result<Session> start(const host::Opening& opening);
  static Result<std::vector<Action>> interpret(const Session& session, const Input& input,
                                               Turn& turn);
  static Result<> apply(Session& session, const Action& action, Turn& turn);
  static View view(const Session& session, Day today) { return view_of(session, today); }

  static decltype(Consult::question) answer(const Session& session, Pose /*pose*/) {
    return Advise{session.in_play()};
  }
  Result<std::variant<Hint, Review, DayPlayed>> answer(const Session& session,
                                                       const Consult& consult);
  static Result<RoundView> answer(const Session& session, Rewind rewind);

  static bool has_progress(const Session& session);
  static std::string summary(const Session& session);

  static Diary diary(const Session& session);

  static Json save(const Session& session);
  static Result<Session> load(Json data, std::string_view record);
  static void migrate(Json& envelope, int version);

  /// A link to a state would give away where the pebble lies.
  static std::optional<std::string> link(const Session& /*session*/) { return std::nullopt; }
  static Result<> open_link(Session& /*session*/, std::string_view /*query*/, Turn& /*turn*/) {
    return {};
  }

private:
  Analyst analyst_;
};

}  // namespace gridbox::dig
