#pragma once

// How two saves of each of Dig's modes, and of the workshop, merge.

#include "dig/app/basic_modes.hpp"
#include "dig/app/expedition_game.hpp"
#include "dig/app/mode_library.hpp"
#include "dig/app/script_library.hpp"
#include "host/merging.hpp"

namespace gridbox::dig {

/// The progress in Normal, Motherlode or Prospector. Each leaves the others' fields empty.
struct BasicProgress {
  GameLog log;
  DailyResults daily = {};
  /// The pebble that Normal's level took, or that Prospector's purse and upgrades are worth.
  Pebble earned = 0;
  UpgradeLevels grades = {};
  std::optional<int> fewest_digs = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(BasicProgress, (), (log, daily, earned, grades, fewest_digs))
inline void validate(const BasicProgress& progress, Validator& validator) {
  validator.range<Pebble>(0, kMaxPebble, progress.earned);
  validator.range(1, kMaxDigs, progress.fewest_digs);
}

struct ExpeditionProgress {
  GameLog log;
  DailyResults daily;
  DailyResults earlier_daily;
  std::vector<int> best;
  std::vector<int> earlier_best;
  expedition::Museum museum;
};
BOOST_DESCRIBE_STRUCT(ExpeditionProgress, (),
                      (log, daily, earlier_daily, best, earlier_best, museum))
inline void validate(const ExpeditionProgress& progress, Validator& validator) {
  const std::size_t ranks = std::max(progress.best.size(), progress.earlier_best.size());
  validator.require(progress.best, ranks <= expedition::kTopRank, "is too long");
}

}  // namespace gridbox::dig

namespace gridbox::host {

template <>
struct MergeRules<dig::BasicModes> : DefaultMergeRules<dig::BasicModes> {
  using Progress = dig::BasicProgress;
  static Progress progress(const State& state);
  static void add_progress(State& state, const Progress& other);

  static std::vector<Work> work_in_play(const State& state) { return {state.keyed_round()}; }
  static void put_in_slot(State& state, Work work) { state.replace(std::move(work)); }
  static bool continues(const Work& later, const Work& earlier);
  static bool has_result(const State& state, const Work& work);
  static ItemCounts count(const State& state);
};

template <>
struct MergeRules<dig::expedition::ExpeditionGame>
    : DefaultMergeRules<dig::expedition::ExpeditionGame> {
  using Progress = dig::ExpeditionProgress;
  static Progress progress(const State& state) {
    return {.log = state.log,
            .daily = state.daily,
            .earlier_daily = state.earlier_daily,
            .best = state.best,
            .earlier_best = state.earlier_best,
            .museum = state.museum};
  }
  static void add_progress(State& state, const Progress& other);

  static std::vector<Work> work_in_play(const State& state);
  static bool is_same_slot(const Work& one, const Work& other) {
    return one.day.has_value() == other.day.has_value();
  }
  static void put_in_slot(State& state, Work run) { state.replace(std::move(run)); }
  static bool continues(const Work& later, const Work& earlier);
  static bool has_result(const State& state, const Work& run) {
    return !run.is_over() && (run.day ? state.daily.is_done_on(*run.day) : state.log.has(run.key));
  }
  static ItemCounts count(const State& state) {
    return {.daily_results = state.daily.count_done(), .games = state.log.played()};
  }
};

/// A progress link has no room for scripts, so only a backup carries the received modes.
template <>
struct MergeRules<dig::ModeLibrary> : DefaultMergeRules<dig::ModeLibrary> {
  static void add_extras(State& state, const SaveContents<dig::ModeLibrary>& other);

  static std::vector<Work> work_in_play(const State& state);
  static bool is_same_slot(const Work& one, const Work& other) {
    return one.has_script(other.script);
  }
  static void put_in_slot(State& state, Work mode) { state.replace_round(std::move(mode)); }
  static bool continues(const Work& later, const Work& earlier);
  static bool has_result(const State& state, const Work& work);
  static ItemCounts count(const State& state);
};

template <>
struct MergeRules<dig::ScriptLibrary> : DefaultMergeRules<dig::ScriptLibrary> {
  static void add_extras(State& library, SaveContents<dig::ScriptLibrary>& other);

  static std::vector<Work> work_in_play(const State& library) {
    return {{.draft = library.draft, .is_edited = library.is_edited && !library.is_saved()}};
  }
  static void put_in_slot(State& library, Work draft) {
    static_cast<Work&>(library) = std::move(draft);
  }
  static bool continues(const Work& later, const Work& earlier) {
    return later.draft == earlier.draft;
  }
  static ItemCounts count(const State& library) { return {.scripts = std::ssize(library.saved)}; }
};

}  // namespace gridbox::host
