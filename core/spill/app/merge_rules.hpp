#pragma once

// How two saves of Color Spill merge. The editor and the solver use the default rules.

#include "host/merging.hpp"
#include "spill/app/color_spill.hpp"
#include "spill/app/duel_game.hpp"
#include "spill/app/puzzle_trainer.hpp"

namespace gridbox::spill {

/// The results of free play, the daily boards and the ladder.
struct SpillProgress {
  GameLog log;
  DailyResults daily;
  std::vector<RungMedal> medals;
  std::vector<int> told;
};
BOOST_DESCRIBE_STRUCT(SpillProgress, (), (log, daily, medals, told))

}  // namespace gridbox::spill

namespace gridbox::host {

template <>
struct MergeRules<spill::ColorSpill> : DefaultMergeRules<spill::ColorSpill> {
  using Progress = spill::SpillProgress;
  static Progress progress(const State& player);
  static void add_progress(State& player, const Progress& other);
  static void add_extras(State& player, const SaveContents<spill::ColorSpill>& other);

  static std::vector<Work> work_in_play(const State& player);
  static bool is_same_slot(const Work& one, const Work& other) { return one.mode == other.mode; }
  static void put_in_slot(State& player, Work work);
  static bool continues(const Work& later, const Work& earlier);
  static bool has_result(const State& player, const Work& work);
  static ItemCounts count(const State& player);
};

template <>
struct MergeRules<spill::puzzles::PuzzleTrainer>
    : DefaultMergeRules<spill::puzzles::PuzzleTrainer> {
  using Progress = spill::puzzles::PuzzleProgress;
  static Progress progress(const State& training) { return training; }
  static void add_progress(State& training, const Progress& other);
  static void add_extras(State& training, const SaveContents<spill::puzzles::PuzzleTrainer>& other);

  static std::vector<Work> work_in_play(const State& training);
  static void put_in_slot(State& training, Work attempt) { training.now = std::move(attempt); }
  static bool continues(const Work& later, const Work& earlier);
  static bool has_result(const State& training, const Work& attempt) {
    return !attempt.change && training.log.has(attempt.key());
  }
  static ItemCounts count(const State& training) { return {.puzzles = training.log.played()}; }
};

/// Each duel is a slot of its own. If two devices have played differently in one, both copies stay.
template <>
struct MergeRules<spill::duel::DuelGame> : DefaultMergeRules<spill::duel::DuelGame> {
  using Progress = spill::duel::BestOutcomes;
  static Progress progress(const State& list) { return list; }
  static void add_progress(State& list, const Progress& other);

  static std::vector<Work> work_in_play(const State& list) { return list.matches; }
  static bool is_same_slot(const Work& one, const Work& other) {
    return continues(one, other) || continues(other, one);
  }
  static void put_in_slot(State& list, Work match);
  static bool continues(const Work& later, const Work& earlier);
  static bool is_blank(const Work& match) { return match.is_blank(); }
  static ItemCounts count(const State& list);
};

}  // namespace gridbox::host
