#include "dig/custom/player.hpp"

#include <algorithm>

namespace gridbox::dig::custom {
namespace {

constexpr int kSamplesPerMatch = 8;
constexpr double kMuchBetter = 2.5;
constexpr double kWorthALook = 0.5;  ///< Below this chance of pebble, a tool is used first.

/// How well a match stands, in goals. A full set of digs is taken to be worth one.
double standing_of(const Match& match) {
  const Design& design = match.design();
  const double verdict = match.is_won() ? 1 : -1;
  return (static_cast<double>(match.score()) /
          static_cast<double>(std::max<Pebble>(1, design.goal))) +
         (1.0 * match.digs_left() / design.terms.digs) +
         (match.finish() == Finish::Decided ? verdict : 0);
}

/// What a dig there is likely to lose to the layer's hazard, in goals.
double risk_of(const MatchTile& tile, const Design& design) {
  if (!design.hazard || design.has(Tool::Helmet) || design.has_endless_digs) return 0;
  if (!tile.is_trap && !tile.is_in_zone) return 0;
  const double chance = tile.is_trap ? 1 : 0.2;
  return chance * toll_of(*design.hazard) / design.terms.digs;
}

Move drop_in(const Match& match) {
  const auto layer = match.ground().cells.layer(match.layer());
  const auto hole = std::ranges::find_if(layer, &Cell::is_hole);
  return {.act = Act::Drop, .tile = static_cast<int>(hole - layer.begin())};
}

}  // namespace

Move Player::choose(const Match& match, const Learner& learner) {
  finish_find(match);
  const Glance glance = Glance::of(match);
  keep_sample(match, glance);
  const Move move = decide(match, glance, learner);
  if (move.act == Act::Drop) digs_here_ = 0;
  if (move.act != Act::Dig) return move;

  ++digs_here_;
  const Spot spot{.layer = match.layer(), .tile = move.tile};
  const Cell& cell = match.ground().cells[spot];
  is_finding_ = cell.damage + 1 == cell.hit_points;
  if (is_finding_) {
    // The dig itself is spent on any tile, so it counts against none.
    const double spent = match.design().has_endless_digs ? 0 : 1.0 / match.design().terms.digs;
    finds_.push_back({.truth = Learner::truth_of(match, spot),
                      .layer = spot.layer,
                      .gain = spent - standing_of(match)});
  }
  return move;
}

Move Player::decide(const Match& match, const Glance& glance, const Learner& learner) {
  if (tactic_.leaves_at_goal && match.check(Act::Leave)) return {.act = Act::Leave};
  const int contents = 1 + static_cast<int>(match.design().specials.size());
  Pick here;
  Pick below;
  for (const Glance::Target& target : glance.targets) {
    const bool is_here = target.spot.layer == match.layer();
    if (!is_here && tactic_.dropping < Dropping::WhenBetter) break;
    double value = random_.fraction() - target.sight.digs;
    if (tactic_.is_learned) {
      value = learner.promise(glance, target, contents) - risk_of(target.sight, match.design());
      value = value > 0 ? value / target.sight.digs : value;
    }
    Pick& best = is_here ? here : below;
    if (best.target == nullptr || value > best.value) best = {.target = &target, .value = value};
  }
  if (match.check(Act::Drop) && wants_to_drop(match, here, below)) return drop_in(match);
  if (here.target == nullptr) return {.act = Act::Climb};  // Or the match would be over.

  const int tile = here.target->spot.tile;
  for (const Act act : {Act::Dowse, Act::Scan, Act::Core}) {
    if (tactic_.is_learned && match.check(act) && !here.target->sight.holds_pebble &&
        learner.chance(glance, *here.target, 0) < kWorthALook) {
      return {.act = act, .tile = tile};
    }
  }
  return {.act = Act::Dig, .tile = tile};
}

bool Player::wants_to_drop(const Match& match, Pick here, Pick below) const {
  if (here.target == nullptr) return true;
  const Terms& terms = match.design().terms;
  switch (tactic_.dropping) {
    case Dropping::Never:
      return false;
    case Dropping::Evenly:
      return digs_here_ + match.drop_cost() >=
             std::min(terms.digs / terms.size.depth, terms.size.area() / 2);
    case Dropping::AtOnce:
      return true;
    case Dropping::WhenBetter:
      return below.value > here.value;
    case Dropping::WhenMuchBetter:
      break;
  }
  return below.value > kMuchBetter * std::max(0.0, here.value);
}

/// Each of the match's moments is as likely to be kept as any other.
void Player::keep_sample(const Match& match, const Glance& glance) {
  const int seen = static_cast<int>(match.moves().size());
  const int place = seen < kSamplesPerMatch ? seen : random_.below(seen + 1);
  if (place >= kSamplesPerMatch) return;
  Sample sample{glance, {}};
  for (const Glance::Target& target : glance.targets) {
    sample.second.push_back(Learner::truth_of(match, target.spot));
  }
  samples_.resize(std::max<std::size_t>(samples_.size(), place + 1));
  samples_[place] = std::move(sample);
}

void Player::finish_find(const Match& match) {
  if (std::exchange(is_finding_, false)) finds_.back().gain += standing_of(match);
}

void Player::teach(const Match& match, Learner& learner) {
  finish_find(match);
  for (const auto& [truth, layer, gain] : finds_) {
    // A special tile has the last word on what its pebble is worth.
    const auto last = std::ranges::find(truth.rbegin(), truth.rend(), true);
    if (last == truth.rend()) continue;
    learner.learn_worth(static_cast<Content>(truth.rend() - last) - 1, layer, gain);
  }
  for (const auto& [glance, truths] : samples_) {
    for (std::size_t i = 0; i < truths.size(); ++i) {
      learner.learn_place(glance, glance.targets[i], truths[i]);
    }
  }
}

}  // namespace gridbox::dig::custom
