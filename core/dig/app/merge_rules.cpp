#include "dig/app/merge_rules.hpp"

#include "progress/merge.hpp"

namespace gridbox::host {
namespace {

using BasicRules = MergeRules<dig::BasicModes>;
using ExpeditionRules = MergeRules<dig::expedition::ExpeditionGame>;
using ModeRules = MergeRules<dig::ModeLibrary>;
using ScriptRules = MergeRules<dig::ScriptLibrary>;

void add_to_career(dig::Normal& normal, const dig::BasicProgress& merged) {
  if (merged.earned <= normal.pebble_so_far()) return;
  normal.earn(merged.earned - normal.pebble_so_far());
  normal.levels_gained = 0;
}

void add_to_career(dig::Motherlode& hunt, const dig::BasicProgress& merged) {
  hunt = {.streak = merged.log.totals_of(dig::kOrdinaryRound).wins,
          .fewest_digs = merged.fewest_digs};
}

/// If both devices spent the same pebble on different upgrades, the player keeps them all.
void add_to_career(dig::Prospector& prospector, const dig::BasicProgress& merged) {
  prospector.daily = merged.daily;
  prospector.grades = merged.grades;
  prospector.purse = std::max<dig::Pebble>(0, merged.earned - prospector.spent());
}

void add_to_career(dig::HideMethodTrial& /*trial*/, const dig::BasicProgress& /*merged*/) {}

/// A round that the player has not begun should have the level or the upgrades that were just
/// added.
void update_unplayed_round(dig::ModeState& state) {
  if (state.has_friends_round()) return;
  dig::Round& round = state.round;
  const Overloaded update{
      [&](const dig::Prospector& prospector) { prospector.upgrade_if_not_begun(round); },
      [](const dig::HideMethodTrial& /*trial*/) {},
      [&](const auto& mode) {
        if (round.moves().empty() && round.terms() != mode.rules().terms) {
          std::ignore = state.deal(state.round_key);
        }
      }};
  std::visit(update, state.career);
}

/// Whether a saved script is a copy of another, which an earlier merge may have renamed.
bool is_copy_of(const dig::Script& one, const dig::Script& other) {
  constexpr std::size_t kKeptByRenaming = dig::kMaxNameLength - 10;
  const auto stem = [](const dig::Script& script) {
    return one_line(dig::without_number(script.name), kKeptByRenaming);
  };
  return one.source == other.source && one.setup == other.setup && stem(one) == stem(other);
}

}  // namespace

dig::BasicProgress BasicRules::progress(const State& state) {
  Progress progress{.log = state.log};
  const Overloaded describe{
      [&](const dig::Normal& normal) { progress.earned = normal.pebble_so_far(); },
      [&](const dig::Motherlode& hunt) { progress.fewest_digs = hunt.fewest_digs; },
      [&](const dig::Prospector& prospector) {
        progress.daily = prospector.daily;
        progress.earned = dig::capped_sum(prospector.purse, prospector.spent());
        progress.grades = prospector.grades;
      },
      [](const dig::HideMethodTrial& /*trial*/) {}};
  std::visit(describe, state.career);
  return progress;
}

void BasicRules::add_progress(State& state, const Progress& other) {
  Progress merged = progress(state);
  merge_logs(merged.log, other.log);
  merge_daily_results(merged.daily, other.daily, dig::BasicModes::kWantsHighScore);
  dig::Pebble won = 0;
  for (const GameTotals& kind : merged.log.totals()) won = dig::capped_sum(won, kind.score);
  merged.earned = std::max({merged.earned, other.earned, won});
  for (const dig::Upgrade upgrade : dig::kUpgrades) {
    const auto level = dig::UpgradeLevels::of(upgrade);
    merged.grades.*level = std::max(merged.grades.*level, other.grades.*level);
  }
  if (other.fewest_digs) {
    merged.fewest_digs = std::min(merged.fewest_digs.value_or(dig::kMaxDigs), *other.fewest_digs);
  }
  std::visit([&merged](auto& mode) { add_to_career(mode, merged); }, state.career);
  state.log = std::move(merged.log);
  update_unplayed_round(state);
}

bool BasicRules::continues(const Work& later, const Work& earlier) {
  return dig::BasicModes::is_same(later, earlier) &&
         starts_with(later.round.moves(), earlier.round.moves());
}

bool BasicRules::has_result(const State& state, const Work& work) {
  return !work.round.is_over() && state.log.has(work.key);
}

ItemCounts BasicRules::count(const State& state) {
  return {.daily_results = dig::BasicModes::daily_results(state).count_done(),
          .games = state.log.played()};
}

void ExpeditionRules::add_progress(State& state, const Progress& other) {
  merge_logs(state.log, other.log);
  merge_daily_results(state.daily, other.daily, /*wants_high_score=*/true);
  merge_daily_results(state.earlier_daily, other.earlier_daily, /*wants_high_score=*/true);
  const auto keep_highest = [](std::vector<int>& own, const std::vector<int>& others) {
    own.resize(std::max(own.size(), others.size()));
    for (std::size_t i = 0; i < others.size(); ++i) own[i] = std::max(own[i], others[i]);
  };
  keep_highest(state.best, other.best);
  keep_highest(state.earlier_best, other.earlier_best);
  state.museum.found |= other.museum.found;
}

std::vector<dig::expedition::Run> ExpeditionRules::work_in_play(const State& state) {
  if (state.other_run) return {state.run, *state.other_run};
  return {state.run};
}

/// A run keeps only the moves of its present site, so earlier sites are compared by their results.
bool ExpeditionRules::continues(const Work& later, const Work& earlier) {
  if (later.key != earlier.key || !starts_with(later.visits, earlier.visits)) return false;
  if (later.site_index() != earlier.site_index()) return later.site_index() > earlier.site_index();
  return later.shape == earlier.shape && later.stage >= earlier.stage &&
         starts_with(later.site.round.moves(), earlier.site.round.moves());
}

void ModeRules::add_extras(State& state, const SaveContents<dig::ModeLibrary>& other) {
  for (const dig::SavedMode& mode : other.state.modes) {
    const auto own =
        std::ranges::find_if(state.modes, [&](const Work& it) { return is_same_slot(it, mode); });
    own == state.modes.end() ? state.modes.push_back(mode) : merge_logs(own->log, mode.log);
  }
}

std::vector<dig::SavedMode> ModeRules::work_in_play(const State& state) {
  std::vector<Work> rounds = state.modes;
  for (Work& round : rounds) round.log = {};
  return rounds;
}

bool ModeRules::continues(const Work& later, const Work& earlier) {
  return is_same_slot(later, earlier) && later.replay.seed == earlier.replay.seed &&
         starts_with(later.replay.moves, earlier.replay.moves);
}

bool ModeRules::has_result(const State& state, const Work& work) {
  return !work.is_over && std::ranges::any_of(state.modes, [&work](const Work& mode) {
    return is_same_slot(mode, work) && mode.log.has(work.replay.seed);
  });
}

ItemCounts ModeRules::count(const State& state) {
  ItemCounts counts{.modes = std::ssize(state.modes)};
  for (const Work& mode : state.modes) {
    counts.games = dig::capped_sum(counts.games, mode.log.played());
  }
  return counts;
}

/// A script whose name is taken gets a number. Its drafts get the same name, so that saving one of
/// them does not replace this device's script.
void ScriptRules::add_extras(State& library, SaveContents<dig::ScriptLibrary>& other) {
  std::map<std::string, std::string> new_names;
  for (dig::Script& script : other.state.saved) {
    const auto is_its_copy = [&script](const dig::Script& own) { return is_copy_of(own, script); };
    const auto copy = std::ranges::find_if(library.saved, is_its_copy);
    const bool is_new = copy == library.saved.end();
    script.name = new_names[script.name] = is_new ? library.unused_name(script.name) : copy->name;
    if (is_new) library.saved.push_back(script);
  }
  const auto follow_script = [&new_names](Work& open) {
    if (const auto name = new_names.find(open.draft.name); name != new_names.end()) {
      open.draft.name = name->second;
    }
  };
  follow_script(other.state);
  std::ranges::for_each(other.aside, follow_script);
}

}  // namespace gridbox::host
