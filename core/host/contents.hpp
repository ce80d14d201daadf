#pragma once

#include <algorithm>

#include "host/game.hpp"

namespace gridbox::host {

template <Game G>  // NOLINTNEXTLINE(readability-redundant-typename): the compiler needs it.
inline constexpr bool kOwnsUndo = mp11::mp_contains<typename G::Action, Undo>::value;

/// All that a player keeps of one record: the state, its history, and the work that was set aside.
template <Game G>
struct Contents {
  static constexpr bool kKeepsStates = !kOwnsUndo<G> && G::kUndoDepth > 0;
  /// Enough to take back a slip after a reload, and few enough to save after every action.
  static constexpr std::size_t kStatesSaved = 10;

  struct Earlier {
    G::State state;
    bool is_replacement = false;  ///< Whether redoing this step sets the present work aside.
  };

  G::State state = {};
  History<Earlier> history = {};
  std::vector<typename G::Work> aside = {};  ///< The newest first.

  [[nodiscard]] bool has_progress() const {
    return G::has_progress(state) || !aside.empty() || !history.done.empty();
  }

  [[nodiscard]] std::string save(const Record& record) const {
    Json envelope;
    envelope["data"] = G::save(state);
    if constexpr (kKeepsStates) {
      const std::span<const Earlier> done = history.done;
      for (const Earlier& earlier : done.last(std::min(done.size(), kStatesSaved))) {
        envelope["undo"].push_back(G::save(earlier.state));
      }
    }
    if (!aside.empty()) envelope["aside"] = json_of(aside);
    return record.seal(std::move(envelope));
  }

  /// Checks the whole save.
  [[nodiscard]] static Result<Contents> load(Json envelope, const Record& record) {
    const Result<int> version = record.check(envelope);
    if (!version) return fail(version.error());
    if (*version < record.version) G::migrate(envelope, *version);

    Result<typename G::State> state = G::load(std::move(envelope["data"]), record.name);
    if (!state) return fail(state.error());
    Contents contents{.state = *std::move(state)};
    if constexpr (kKeepsStates) {
      for (const Json& data : envelope["undo"]) {
        Result<typename G::State> earlier = G::load(data, record.name);
        if (!earlier) return fail(earlier.error());
        contents.history.record({.state = *std::move(earlier)}, G::kUndoDepth);
      }
    }
    MessageReader reader;
    if (envelope.contains("aside") && !reader.read(envelope["aside"], contents.aside)) {
      return fail("in the work that was set aside, " + reader.error().message);
    }
    return contents;
  }
};

/// For `migrate`: the editors' first versions kept one earlier state, as "before" beside `key`.
inline void move_before_to_undo(Json& envelope, const char* key) {
  const Json before = member_of(envelope["data"], "before");
  if (!before.is_null()) envelope["undo"] = Json::array({Json::object({{key, before}})});
}

}  // namespace gridbox::host
