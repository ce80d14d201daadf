#include "dig/workshop/simulated_player.hpp"

#include <algorithm>

namespace gridbox::dig {
namespace {

constexpr int kSamplesPerRound = 8;
constexpr double kMuchBetter = 2.5;
/// If the best tile has a lower chance of pebble than this, the player first uses a tool on it.
constexpr double kChanceToUseTool = 0.5;

/// Rates how well a round is going. Meeting the quota counts as 1, and so does a full set of digs.
double progress_of(const Round& round) {
  const double verdict = round.is_won() ? 1 : -1;
  return (static_cast<double>(round.score()) /
          static_cast<double>(std::max<Pebble>(1, round.rules().quota))) +
         (1.0 * round.digs_left() / round.terms().digs) +
         (round.ending() == EndReason::Decided ? verdict : 0);
}

/// Estimates what digging the tile would lose to the hazard, in the units of `progress_of`.
double risk_of(const TileView& tile, const ModeDefinition& mode) {
  const Rules& rules = mode.rules;
  if (!mode.hazard || holds(rules.tools, Tool::Helmet) || rules.has_endless_digs) return 0;
  if (!tile.is_trap && !tile.is_in_zone) return 0;
  const double chance = tile.is_trap ? 1 : 0.2;
  return chance * digs_lost_to(*mode.hazard) / rules.terms.digs;
}

Move drop_through_first_hole(const Round& round) {
  int tile = 0;
  while (!round.is_hole({.layer = round.layer(), .tile = tile})) ++tile;
  return {.act = MoveKind::Drop, .tile = tile};
}

}  // namespace

Move SimulatedPlayer::choose(const ScriptedRound& scripted, const PebbleLearner& learner) {
  const Round& round = scripted.round();
  record_last_gain(round);
  const Observation observation = Observation::of(scripted);
  keep_sample(scripted, observation);
  const Move move = decide(scripted, observation, learner);
  if (move.act == MoveKind::Drop) digs_here_ = 0;
  if (move.act != MoveKind::Dig) return move;

  ++digs_here_;
  const TileAddress address{.layer = round.layer(), .tile = move.tile};
  is_gain_pending_ = round.digs_to_burst(address) == 1;
  if (is_gain_pending_) {
    // Every tile costs this last dig, so the dig is not counted against this tile.
    const double spent = round.rules().has_endless_digs ? 0 : 1.0 / round.terms().digs;
    bursts_.push_back({.held = PebbleLearner::contents_of(scripted, address),
                       .layer = address.layer,
                       .gain = spent - progress_of(round)});
  }
  return move;
}

Move SimulatedPlayer::decide(const ScriptedRound& scripted, const Observation& observation,
                             const PebbleLearner& learner) {
  const Round& round = scripted.round();
  if (tactic_.leaves_at_goal && round.check(MoveKind::Leave)) return {.act = MoveKind::Leave};
  const int contents = 1 + static_cast<int>(scripted.mode().specials.size());
  ScoredTarget here;
  ScoredTarget below;
  for (const Observation::UndugTile& target : observation.targets) {
    const bool is_here = target.address.layer == round.layer();
    if (!is_here && tactic_.drop_policy < DropPolicy::WhenBetter) break;
    double value = random_.fraction() - target.view.digs;
    if (tactic_.is_learned) {
      value = learner.expected_gain(observation, target, contents) -
              risk_of(target.view, scripted.mode());
      value = value > 0 ? value / target.view.digs : value;
    }
    ScoredTarget& best = is_here ? here : below;
    if (best.target == nullptr || value > best.value) best = {.target = &target, .value = value};
  }
  if (round.check(MoveKind::Drop) && wants_to_drop(round, here, below)) {
    return drop_through_first_hole(round);
  }
  // With no tile to dig and no drop, the round would be over unless the player could climb.
  if (here.target == nullptr) return {.act = MoveKind::Climb};

  const int tile = here.target->address.tile;
  for (const MoveKind act : {MoveKind::Dowse, MoveKind::Scan, MoveKind::Core}) {
    if (tactic_.is_learned && round.check(act) && !here.target->view.holds_pebble &&
        learner.chance(observation, *here.target, 0) < kChanceToUseTool) {
      return {.act = act, .tile = tile};
    }
  }
  return {.act = MoveKind::Dig, .tile = tile};
}

bool SimulatedPlayer::wants_to_drop(const Round& round, ScoredTarget here,
                                    ScoredTarget below) const {
  if (here.target == nullptr) return true;
  const RoundTerms& terms = round.terms();
  switch (tactic_.drop_policy) {
    case DropPolicy::Never:
      return false;
    case DropPolicy::Evenly:
      return digs_here_ + round.drop_cost() >=
             std::min(terms.digs / terms.size.depth, terms.size.area() / 2);
    case DropPolicy::AtOnce:
      return true;
    case DropPolicy::WhenBetter:
      return below.value > here.value;
    case DropPolicy::WhenMuchBetter:
      break;
  }
  return below.value > kMuchBetter * std::max(0.0, here.value);
}

/// This is reservoir sampling, so every move of the round is equally likely to be kept.
void SimulatedPlayer::keep_sample(const ScriptedRound& scripted, const Observation& observation) {
  const int seen = static_cast<int>(scripted.round().moves().size());
  const int place = seen < kSamplesPerRound ? seen : random_.below(seen + 1);
  if (place >= kSamplesPerRound) return;
  TrainingSample sample{observation, {}};
  for (const Observation::UndugTile& target : observation.targets) {
    sample.second.push_back(PebbleLearner::contents_of(scripted, target.address));
  }
  samples_.resize(std::max<std::size_t>(samples_.size(), place + 1));
  samples_[place] = std::move(sample);
}

void SimulatedPlayer::record_last_gain(const Round& round) {
  if (std::exchange(is_gain_pending_, false)) bursts_.back().gain += progress_of(round);
}

void SimulatedPlayer::teach(const Round& round, PebbleLearner& learner) {
  record_last_gain(round);
  for (const auto& [held, layer, gain] : bursts_) {
    // If a tile was special and also held pebble, the whole gain is credited to the special tile.
    const auto last = std::ranges::find(held.rbegin(), held.rend(), true);
    if (last == held.rend()) continue;
    learner.learn_value(static_cast<ContentKind>(held.rend() - last) - 1, layer, gain);
  }
  for (const auto& [observation, held_by_target] : samples_) {
    for (std::size_t i = 0; i < held_by_target.size(); ++i) {
      learner.learn_location(observation, observation.targets[i], held_by_target[i]);
    }
  }
}

}  // namespace gridbox::dig
