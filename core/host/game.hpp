#pragma once

// The contract between a game and `Host`.

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "common/base64.hpp"
#include "common/message_json.hpp"
#include "common/query.hpp"
#include "common/streak.hpp"
#include "host/history.hpp"
#include "host/record.hpp"

namespace gridbox::host {

/// Stands for a part that a game does not have.
struct None {};

/// What a first state is made from. The core has no clock, and no source of chance.
struct Opening {
  std::string record;
  std::uint32_t seed = 0;
  std::int64_t now = 0;  ///< Milliseconds since 1970.
};
BOOST_DESCRIBE_STRUCT(Opening, (), (record, seed, now))

/// How an action enters the history that the host keeps.
enum class Step : std::uint8_t {
  New,
  Continued,  ///< It is undone together with the action before it, as in one stroke.
  Skipped,
};

/// What an action tells the host, besides changing the state.
template <class Work, class Event>
struct Turn {
  std::vector<Event> events = {};
  /// Work to put in play. This is the only way to replace work, so the host sees what goes.
  std::optional<Work> starts = std::nullopt;
  Step step = Step::New;
};

/// A game derives from this, and declares its own version of any part that does not suit it.
///
/// `State` is all that is saved. `Work` is the part of it that a new game, a link or an import
/// replaces. An `Event` tells the page what an action did.
///
/// A game that has a puzzle in Today also declares `diary(state)` and `kWantsHighScore`.
template <class StateType, class WorkType = StateType, class EventType = None>
struct Defaults {
  using State = StateType;
  using Work = WorkType;
  using Event = EventType;
  using Turn = host::Turn<Work, Event>;

  /// A variant of raw input, such as pointer events, that `interpret(state, input, turn)` turns
  /// into a list of actions.
  using Input = None;
  /// Requests that change nothing, each answered by an `answer(state, query)`.
  using Queries = mp11::mp_list<>;

  /// How many earlier states the host keeps for undo. It keeps none for a game that has `Undo`
  /// among its actions; that game shows its `history(state)`.
  static constexpr std::size_t kUndoDepth = 100;
  /// With no room to set work aside, the oldest gives way. What a player has authored never does:
  /// the action is refused.
  static constexpr bool kIsAuthored = false;

  static Result<State> start(const Opening& /*opening*/) { return State{}; }

  static Json save(const State& state) { return json_of(state); }
  static Result<State> load(const Json& data, std::string_view /*record*/) {
    return read_json<State>(data);
  }
  /// Brings the envelope of an older version up to date.
  static void migrate(Json& /*envelope*/, int /*version*/) {}

  /// Puts work in play, and returns what it displaced.
  static std::optional<Work> exchange(State& state, Work work) {
    if (work == state) return std::nullopt;
    return std::exchange(state, std::move(work));
  }
  /// Whether starting the one should take up the other, if that was set aside.
  static bool is_same(const Work& wanted, const Work& aside) { return wanted == aside; }

  /// What follows the `?` of a link: here, the whole state.
  static std::optional<std::string> link(const State& state) {
    return "state=" + to_base64(to_text(json_of(state)));
  }
  static Result<> open_link(State& /*state*/, std::string_view query, Turn& turn) {
    const auto json = parse_json(from_base64(Query(query).verbatim("state")).value_or(""));
    if (!json) return fail(words::kGarbledLink);
    return start_work(read_json<State>(*json), turn);
  }

  static Result<> start_work(Result<Work> work, Turn& turn) {
    if (!work) return fail(with_line(work.error()));
    turn.starts = *std::move(work);
    return {};
  }
};

template <class G>
concept Game = requires(G game, G::State state, const G::State& seen, const G::Work& work,
                        const G::Action& action, G::Turn turn, Day today) {
  // A record for each mode that is saved apart.
  std::span<const Record>(G::kRecords);
  // The one door for changes. An action that is refused changes nothing.
  requires Variant<typename G::Action>;
  { game.apply(state, action, turn) } -> std::same_as<Result<>>;
  // What the page shows.
  { game.view(seen, today) } -> Message;
  // Whether there is anything to lose. A state without progress is left out of backups, and work
  // without it is not set aside.
  { game.has_progress(seen) } -> std::same_as<bool>;
  { game.has_progress(work) } -> std::same_as<bool>;
  // A few words by which the player knows it: "level 3, 12 rounds".
  { game.summary(seen) } -> std::same_as<std::string>;
  { game.summary(work) } -> std::same_as<std::string>;
};

/// Makes one visitor of several lambdas.
template <class... Cases>
struct Overloaded : Cases... {  // NOLINT(misc-multiple-inheritance)
  using Cases::operator()...;
};

}  // namespace gridbox::host
