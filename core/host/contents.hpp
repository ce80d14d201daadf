#pragma once

#include <algorithm>

#include "host/challenge_log.hpp"
#include "host/game.hpp"

namespace gridbox::host {

/// Whether a game implements undo itself, as one of its actions.
template <Game G>  // NOLINTNEXTLINE(readability-redundant-typename): the compiler needs it.
inline constexpr bool kOwnsUndo = mp11::mp_contains<typename G::Action, Undo>::value;

/// Everything in one save: the current state, the undo history, the work that was set aside and
/// the challenges.
template <Game G>
struct SaveContents {
  static constexpr bool kKeepsStates = !kOwnsUndo<G> && G::kUndoDepth > 0;
  /// How many undo states are saved. It is small because the page saves after every action.
  static constexpr std::size_t kStatesSaved = 10;

  /// A state that undo or redo can restore.
  struct UndoState {
    G::State state;
    bool is_replacement = false;  ///< Whether redoing this step sets the current work aside.
  };

  G::State state = {};
  History<UndoState> history = {};
  std::vector<typename G::Work> aside = {};  ///< Sorted from newest to oldest.
  ChallengeLog challenges = {};

  [[nodiscard]] bool has_progress() const {
    return G::has_progress(state) || !aside.empty() || !history.done.empty() ||
           !challenges.entries.empty();
  }

  [[nodiscard]] std::string save(const Record& record) const {
    Json envelope;
    envelope["data"] = G::save(state);
    if constexpr (kKeepsStates) {
      const std::span<const UndoState> done = history.done;
      for (const UndoState& earlier : done.last(std::min(done.size(), kStatesSaved))) {
        envelope["undo"].push_back(G::save(earlier.state));
      }
    }
    if (!aside.empty()) envelope["aside"] = json_of(aside);
    if constexpr (HasChallenges<G>) {
      if (!challenges.entries.empty()) envelope["challenges"] = json_of(challenges.entries);
    }
    return record.serialize(std::move(envelope));
  }

  /// Migrates a save to the newest version, and validates all of it.
  [[nodiscard]] static Result<SaveContents> load(Json saved, const Record& record) {
    Result<Json> migrated = record.migrate(std::move(saved));
    if (!migrated) return fail(migrated.error());
    Json& envelope = *migrated;

    Result<typename G::State> state = G::load(std::move(envelope["data"]), record.name);
    if (!state) return fail(state.error());
    SaveContents contents{.state = *std::move(state)};
    if constexpr (kKeepsStates) {
      for (const Json& data : envelope["undo"]) {
        Result<typename G::State> earlier = G::load(data, record.name);
        if (!earlier) return fail(earlier.error());
        contents.history.record({.state = *std::move(earlier)}, G::kUndoDepth);
      }
    }
    MessageReader reader;
    if (envelope.contains("aside") && !reader.read(envelope["aside"], contents.aside)) {
      return fail(phrase("common.aside.damaged", {{"detail", reader.error().message}}));
    }
    if constexpr (HasChallenges<G>) {
      if (envelope.contains("challenges") &&
          !reader.read(envelope["challenges"], contents.challenges.entries)) {
        return fail(phrase("common.challenge.damaged", {{"detail", reader.error().message}}));
      }
    }
    return contents;
  }
};

}  // namespace gridbox::host
