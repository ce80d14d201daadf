#pragma once

#include <functional>

#include "host/game.hpp"
#include "spill/view.hpp"

namespace gridbox::spill {

struct Preview {
  Options options;
};
BOOST_DESCRIBE_STRUCT(Preview, (), (options))

/// Runs the solver, which may take seconds. Its progress is the best solution so far.
struct Consult {
  using Progress = Solution;
  Board question;
};
BOOST_DESCRIBE_STRUCT(Consult, (), (question))

/// For the puzzles, where they come back.
struct GetSlips {};

/// Color Spill, as the host runs it.
struct ColorSpill : host::Defaults<Session, Attempt, Event> {
  static constexpr std::array kRecords{
      host::Record{.name = "spill", .version = 5, .title = "Color Spill"}};
  static constexpr bool kWantsHighScore = false;

  using Action = spill::Action;
  using Input = std::variant<Tap>;
  using Queries = mp11::mp_list<Preview, Consult, GetSlips>;

  static Result<Session> start(const host::Opening& opening);
  static Result<std::vector<Action>> interpret(const Session& session, const Input& input,
                                               Turn& turn);
  static Result<> apply(Session& session, const Action& action, Turn& turn);
  static const Game::Line& history(const Session& session) {
    return session.played().state().moves;
  }

  static View view(const Session& session, Day today) { return view_of(session, today); }
  static Offer answer(const Session& session, const Preview& preview);
  static std::vector<Board> answer(const Session& session, GetSlips /*get*/) {
    return session.memory.slips;
  }
  static Solution answer(const Session& session, const Consult& consult,
                         const std::function<void(const Solution&)>& on_progress);

  static std::optional<Attempt> exchange(Session& session, Attempt attempt);
  static bool is_same(const Attempt& wanted, const Attempt& aside);
  static bool has_progress(const Session& session);
  static bool has_progress(const Attempt& attempt);
  static std::string summary(const Session& session);
  static std::string summary(const Attempt& attempt);

  static const Diary& diary(const Session& session) { return session.progress.daily; }

  static Result<Session> load(const Json& data, std::string_view record);
  static std::optional<std::string> link(const Session& session);
  static Result<> open_link(Session& session, std::string_view query, Turn& turn);
  static void migrate(Json& envelope, int version);
};

}  // namespace gridbox::spill
