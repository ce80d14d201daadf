#pragma once

// The interface that a game must implement in order to be run by `Host`.

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "common/base64.hpp"
#include "common/date.hpp"
#include "common/message_json.hpp"
#include "common/query.hpp"
#include "host/history.hpp"
#include "host/record.hpp"

namespace gridbox::host {

/// A placeholder for an optional associated type, such as `Input`, that a game does not use.
struct None {};

/// The inputs for creating a game's initial state. The caller supplies the seed and the time,
/// because the core has no source of randomness and no clock.
struct StartParams {
  std::string record;
  std::uint32_t seed = 0;
  std::int64_t now = 0;  ///< Milliseconds since 1970.
};
BOOST_DESCRIBE_STRUCT(StartParams, (), (record, seed, now))

/// How an action is recorded in the host's undo history.
enum class UndoGrouping : std::uint8_t {
  New,
  Continued,  ///< It is undone together with the previous action, as in one brush stroke.
  Skipped,
};

/// What an action reports to the host, in addition to changing the state.
template <class Work, class Event>
struct ActionEffects {
  Day today = 0;  ///< The device's date. The host sets this, so that a game can date its results.
  std::vector<Event> events = {};
  /// New work, such as a new board, that should replace the current work. Games never replace work
  /// themselves, so the host can always set the old work aside.
  std::optional<Work> starts = std::nullopt;
  UndoGrouping step = UndoGrouping::New;
};

/// The base class of a game. It has a default for each optional part of the interface, which a game
/// overrides by declaring its own.
///
/// `State` is everything that is saved. `Work` is the part of the state that a new game, a link or
/// an import replaces. An `Event` tells the page what an action did.
///
/// A game with a puzzle on the Today screen also declares `daily_results(state)` and
/// `kWantsHighScore`.
template <class StateType, class WorkType = StateType, class EventType = None>
struct GameBase {
  using State = StateType;
  using Work = WorkType;
  using Event = EventType;
  using ActionEffects = host::ActionEffects<Work, Event>;

  /// A variant of raw input types, such as pointer events. The game's `interpret(state, input,
  /// effects)` converts each input to a list of actions.
  using Input = None;
  /// The game's read-only requests. It needs an `answer(state, query)` overload for each.
  using Queries = mp11::mp_list<>;

  /// How many earlier states the host keeps for undo. If `Undo` is one of the game's own actions,
  /// the host keeps none and reads the game's `history(state)` instead.
  static constexpr std::size_t kUndoDepth = 100;
  /// Whether players create the work themselves, as in an editor. When the set-aside list is full,
  /// the host normally drops its oldest entry; for authored work it refuses the action instead.
  static constexpr bool kIsAuthored = false;
  /// Whether the host may drop this piece of work from a full set-aside list.
  static bool may_drop(const Work& /*work*/) { return true; }

  static Result<State> start(const StartParams& /*params*/) { return State{}; }

  static Json save(const State& state) { return json_of(state); }
  static Result<State> load(const Json& data, std::string_view /*record*/) {
    return read_json<State>(data);
  }

  /// Makes `work` the current work, and returns the work that it replaced.
  static std::optional<Work> exchange(State& state, Work work) {
    if (work == state) return std::nullopt;
    return std::exchange(state, std::move(work));
  }
  /// Whether a request to start `wanted` should resume the set-aside work `aside` instead.
  static bool is_same(const Work& wanted, const Work& aside) { return wanted == aside; }

  /// Returns the query string of a link to this state. The default encodes the whole state.
  static std::optional<std::string> link(const State& state) {
    return "state=" + to_base64(to_text(json_of(state)));
  }
  static Result<> open_link(State& /*state*/, std::string_view query, ActionEffects& effects) {
    const auto json = parse_json(from_base64(QueryString(query).verbatim("state")).value_or(""));
    if (!json) return fail(phrase("common.link.damaged"));
    Result<State> state = read_json<State>(*json);
    if (!state) return fail(phrase("common.link.wrongPart", {{"detail", state.error().message}}));
    return start_work(*std::move(state), effects);
  }

  static Result<> start_work(Result<Work> work, ActionEffects& effects) {
    if (!work) return fail(with_line(work.error()));
    effects.starts = *std::move(work);
    return {};
  }
};

template <class G>
concept Game = requires(G game, G::State state, const G::State& seen, const G::Work& work,
                        const G::Action& action, G::ActionEffects effects, Day today) {
  // The game has one record for each mode that is saved separately.
  std::span<const Record>(G::kRecords);
  // Only actions change the state, and a refused action changes nothing.
  requires Variant<typename G::Action>;
  { game.apply(state, action, effects) } -> std::same_as<Result<>>;
  // The view is the data that the page displays.
  { game.view(seen, today) } -> Message;
  // Progress is anything that the player would mind losing. A state without it is left out of
  // backups, and work without it is not set aside.
  { game.has_progress(seen) } -> std::same_as<bool>;
  { game.has_progress(work) } -> std::same_as<bool>;
  // A summary is a short description for the player, such as "level 3, 12 rounds".
  { game.summary(seen) } -> std::same_as<Phrase>;
  { game.summary(work) } -> std::same_as<Phrase>;
};

/// Combines several lambdas into one visitor for `std::visit`.
template <class... Cases>
struct Overloaded : Cases... {  // NOLINT(misc-multiple-inheritance)
  using Cases::operator()...;
};

}  // namespace gridbox::host
