#pragma once

// Merges two saves of one record, so that nothing in either is lost (see `docs/progress.md`).

#include <algorithm>
#include <vector>

#include "host/contents.hpp"

namespace gridbox::host {

/// How many things of each kind a save holds. Comparing two of these says what a merge added.
struct ItemCounts {
  std::int64_t daily_results = 0;
  std::int64_t games = 0;
  std::int64_t puzzles = 0;
  std::int64_t rungs = 0;
  std::int64_t stars = 0;
  std::int64_t scripts = 0;
  std::int64_t modes = 0;
  std::int64_t levels = 0;
  std::int64_t challenges = 0;
  std::int64_t under_way = 0;
  std::int64_t set_aside = 0;
};
BOOST_DESCRIBE_STRUCT(ItemCounts, (),
                      (daily_results, games, puzzles, rungs, stars, scripts, modes, levels,
                       challenges, under_way, set_aside))

/// Whether a list of moves or edits begins with all of those in `start`.
[[nodiscard]] bool starts_with(const auto& list, const auto& start) {
  return std::ranges::mismatch(list, start).in2 == start.end();
}

/// The merging rules of a game whose whole state is one piece of work, such as an editor. Any other
/// game specializes `MergeRules`, derives from this, and replaces the parts that it needs to.
template <Game G>
struct DefaultMergeRules {
  using State = G::State;
  using Work = G::Work;

  /// The results, records and unlocks, which a progress link carries too. A link shortens its
  /// fields `log`, `daily` and `daily_runs`, if it has them.
  using Progress = None;
  static Progress progress(const State& /*state*/) { return {}; }
  static void add_progress(State& /*state*/, const Progress& /*other*/) {}

  /// Adds whatever is neither progress nor work in play, such as saved scripts.
  static void add_extras(State& /*state*/, SaveContents<G>& /*other*/) {}

  /// Returns the work in each of the state's slots. Color Spill has three, one for each mode.
  static std::vector<Work> work_in_play(const State& state) { return {state}; }
  static bool is_same_slot(const Work& /*one*/, const Work& /*other*/) { return true; }
  /// Overwrites a slot, without changing which one is on the screen.
  static void put_in_slot(State& state, Work work) { state = std::move(work); }

  /// Whether `later` is `earlier`, or was reached by playing on from it.
  static bool continues(const Work& later, const Work& earlier) { return later == earlier; }
  /// Whether the state already has the result of this unfinished game.
  static bool has_result(const State& /*state*/, const Work& /*work*/) { return false; }
  /// Whether nothing is lost by overwriting this work.
  static bool is_blank(const Work& work) { return !G::has_progress(work); }

  static ItemCounts count(const State& /*state*/) { return {}; }
};

template <Game G>
struct MergeRules : DefaultMergeRules<G> {};

/// Merges another save's unfinished work into a save whose progress has already been merged.
template <Game G>
class WorkMerger {
public:
  using Rules = MergeRules<G>;
  using State = G::State;
  using Work = G::Work;

  /// `before` is the state of `ours` before any progress was added to it.
  WorkMerger(SaveContents<G>& ours, const State& before)
      : ours_(&ours), before_(&before), in_play_(Rules::work_in_play(ours.state)) {}

  void add(const SaveContents<G>& theirs) {
    std::erase_if(ours_->aside, [this](const Work& work) { return is_outdated(work); });
    for (const Work& work : Rules::work_in_play(theirs.state)) {
      if (is_known(work)) continue;
      if (!take_slot(work) && !Rules::is_blank(work)) set_aside(work);
    }
    for (const Work& work : theirs.aside) {
      if (is_known(work)) continue;
      const auto rival = rival_of(work);
      if (rival == in_play_.end() || !Rules::continues(work, *rival) || !take_slot(work)) {
        set_aside(work);
      }
    }
  }

private:
  /// Whether this merge has brought the result of a game that was still under way here.
  [[nodiscard]] bool is_outdated(const Work& own) const {
    return Rules::has_result(ours_->state, own) && !Rules::has_result(*before_, own);
  }

  /// Whether this save has the work already, or has gone on with it, or has its result.
  [[nodiscard]] bool is_known(const Work& work) const {
    const auto continues_it = [&work](const Work& own) { return Rules::continues(own, work); };
    return Rules::has_result(ours_->state, work) || std::ranges::any_of(in_play_, continues_it) ||
           std::ranges::any_of(ours_->aside, continues_it);
  }

  auto rival_of(const Work& work) {
    return std::ranges::find_if(in_play_,
                                [&](const Work& own) { return Rules::is_same_slot(own, work); });
  }

  /// Puts the work in play, unless that would overwrite something of value.
  bool take_slot(const Work& work) {
    const auto rival = rival_of(work);
    if (rival == in_play_.end()) {
      if (Rules::is_blank(work)) return false;
      in_play_.push_back(work);
    } else if (Rules::continues(work, *rival) || is_outdated(*rival) ||
               (Rules::is_blank(*rival) && !Rules::is_blank(work))) {
      *rival = work;
    } else {
      return false;
    }
    drop_earlier_copies(work);
    Rules::put_in_slot(ours_->state, work);
    return true;
  }

  void set_aside(const Work& work) {
    drop_earlier_copies(work);
    ours_->aside.push_back(work);
  }

  void drop_earlier_copies(const Work& work) {
    std::erase_if(ours_->aside, [&work](const Work& old) { return Rules::continues(work, old); });
  }

  SaveContents<G>* ours_;
  const State* before_;
  std::vector<Work> in_play_;
};

/// Adds everything in `theirs` to `ours`. Where both have work under way, ours stays in play and
/// theirs is set aside, even if the list of set-aside work is full.
template <Game G>
void merge_saves(SaveContents<G>& ours, SaveContents<G> theirs) {
  using Rules = MergeRules<G>;
  if (!ours.has_progress()) {
    ours = std::move(theirs);
    return;
  }
  const auto before = ours.state;
  Rules::add_progress(ours.state, Rules::progress(theirs.state));
  Rules::add_extras(ours.state, theirs);
  ours.challenges.merge(theirs.challenges);
  WorkMerger<G>(ours, before).add(theirs);
}

template <Game G>
[[nodiscard]] ItemCounts count_items(const SaveContents<G>& contents) {
  ItemCounts counts = MergeRules<G>::count(contents.state);
  for (const auto& work : MergeRules<G>::work_in_play(contents.state)) {
    if (G::has_progress(work)) ++counts.under_way;
  }
  counts.challenges = contents.challenges.count_rivals();
  counts.set_aside = std::ssize(contents.aside);
  return counts;
}

}  // namespace gridbox::host
