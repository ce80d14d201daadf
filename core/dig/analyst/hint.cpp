#include "dig/analyst/hint.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "dig/analyst/words.hpp"

namespace gridbox::dig {
namespace {

/// The standing tiles around a clue that are not plainly empty.
Tiles places_of(const Count& count, const Knowledge& known) {
  return count.around - known.holes - known.plainly_empty();
}

/// A clue that, by itself, shows that the tile holds pebble.
const Count* clue_that_proves(int tile, const Knowledge& known) {
  const auto count = std::ranges::find_if(known.counts, [&](const Count& clue) {
    const Tiles places = places_of(clue, known);
    return places.has(tile) && places.count() == known.clue_of(clue);
  });
  return count == known.counts.end() ? nullptr : &*count;
}

/// The tile's mirror image, if that is known to hold pebble.
std::optional<int> twin_of(int tile, const Position& position) {
  if (!position.pattern || position.pattern->method != Method::Mirror) return std::nullopt;
  const Size size = position.size;
  const int twin = size.tile_at(size.width - 1 - size.x_of(tile), size.y_of(tile));
  return position.here().full.has(twin) ? std::optional(twin) : std::nullopt;
}

/// The known tiles that a layout is at odds with.
Tiles witnesses_against(const Layout& layout, const Knowledge& known) {
  const auto differences = [](Tiles a, Tiles b) { return (a - b) | (b - a); };
  Tiles witnesses = differences(layout.pebble & known.shown, known.full) |
                    differences(layout.boulder & known.holes, known.boulder);
  for (const Count& count : known.counts) {
    if ((layout.pebble & count.around).count() != count.pebble) witnesses |= Tiles::of(count.tile);
  }
  return witnesses;
}

/// A few tiles that between them rule out each layout without pebble in `tile`: a greedy set cover.
/// The tile must be sure, so that each such layout has a witness against it.
Tiles proof_of(int tile, const LayerBelief& before_clues, const Knowledge& known) {
  std::vector<Tiles> rivals;
  for (const Layout& layout : before_clues.layouts) {
    if (!layout.pebble.has(tile)) rivals.push_back(witnesses_against(layout, known));
  }

  Tiles proof;
  while (!rivals.empty()) {
    std::array<int, Tiles::kCapacity> ruled_out{};
    for (const Tiles witnesses : rivals) {
      for (const int witness : witnesses) ++ruled_out[witness];
    }
    const auto best = static_cast<int>(std::ranges::max_element(ruled_out) - ruled_out.begin());
    proof |= Tiles::of(best);
    std::erase_if(rivals, [best](Tiles witnesses) { return witnesses.has(best); });
  }
  return proof;
}

class Explainer {
public:
  Explainer(const Position& position, const Analysis& analysis, Move move, Analyst& analyst)
      : position_(&position),
        here_(&position.here()),
        belief_(&analysis.belief),
        move_(move),
        analyst_(&analyst) {}

  [[nodiscard]] Hint hint() const {
    switch (move_.act) {
      case Act::Dig:
        return dig();
      case Act::Drop:
        return drop();
      case Act::Scan:
        return say(reasons::kScan);
      case Act::Core:
        return say(reasons::kCore);
      case Act::Charge:
        return say(reasons::kCharge);
      case Act::Dowse:
        return say(reasons::kDowse);
      case Act::Climb:
        return say(reasons::climb(position_->layers[position_->layer - 1].finds_left));
      case Act::Leave:
        break;
    }
    const int spared = std::min(position_->digs, position_->most_spared);
    return say(spared > 0 ? reasons::leave(spared) : reasons::kNothingToWin);
  }

private:
  [[nodiscard]] Hint say(std::string reason, Tiles because = {}) const {
    return {.move = move_, .reason = std::move(reason), .because = because.numbers()};
  }

  [[nodiscard]] Hint dig() const {
    const int tile = move_.tile;
    if (here_->full.has(tile)) return say(reasons::kSeen);
    if (const std::optional<int> twin = twin_of(tile, *position_)) {
      return say(reasons::kTwin, Tiles::of(*twin));
    }
    if (const Count* const count = clue_that_proves(tile, *here_)) {
      const int clue = here_->clue_of(*count);
      const bool are_covered = (count->around - here_->holes).count() == clue;
      return say(reasons::only_neighbours(clue, are_covered), Tiles::of(count->tile));
    }
    if (belief_->is_exact && belief_->layers[position_->layer].sure.has(tile)) return by_rule();
    if (here_->threat.toll < 0 && here_->threat.suspects.has(tile)) return say(reasons::kHelmet);
    if (here_->finds_left > 0) return gamble();
    if (!here_->holes.any()) return say(reasons::kWayDown);
    return say(holds(position_->belt, Tool::Auger) ? reasons::kAuger : reasons::kBetterLanding);
  }

  /// Keeps to this layer's clues if they are enough.
  [[nodiscard]] Hint by_rule() const {
    if (!position_->pattern) return say(reasons::kVeinsCross);
    const int z = position_->layer;
    Position alone = *position_;
    for (int other = 0; other < alone.size.depth; ++other) {
      if (other != z) alone.layers[other] = {};
    }
    const std::optional<Belief> by_itself = analyst_->believe(alone);
    const bool needs_others = !by_itself || !by_itself->layers[z].sure.has(move_.tile);

    Position unread = needs_others ? *position_ : alone;
    unread.layers[z] = {};
    const std::optional<Belief> before = analyst_->believe(unread);
    const Tiles proof = before ? proof_of(move_.tile, before->layers[z], *here_) : here_->shown;
    return say(reasons::by_rule(position_->pattern->method, proof.count(), needs_others), proof);
  }

  [[nodiscard]] Hint gamble() const {
    const auto& chances = belief_->layers[position_->layer].chances;
    const auto odds_of = [&](int tile) { return std::min(99, percent_of(chances[tile])); };
    const int odds = odds_of(move_.tile);
    if (here_->counts.empty() && !here_->full.any()) return say(reasons::first_dig(odds));

    int likeliest = move_.tile;
    for (const int tile : Grid(position_->size).all() - here_->holes) {
      if (odds_of(tile) > odds_of(likeliest)) likeliest = tile;
    }
    if (likeliest == move_.tile) return at_best_odds(odds);
    const Tiles feared = here_->threat.toll > 0 ? here_->threat.suspects : Tiles();
    if (feared.has(likeliest) && !feared.has(move_.tile)) {
      return say(reasons::safe_odds(odds), Tiles::of(likeliest));
    }
    const int effort = position_->effort_of(move_.tile);
    if (position_->effort_of(likeliest) > effort) {
      return say(reasons::soft_odds(odds, effort), Tiles::of(likeliest));
    }
    return say(reasons::telling(odds));
  }

  /// Points at the clue beside the tile that says the most for it, if one is beside it.
  [[nodiscard]] Hint at_best_odds(int odds) const {
    const auto share_of = [this](const Count& count) {
      const Tiles places = places_of(count, *here_);
      return places.has(move_.tile) ? static_cast<double>(here_->clue_of(count)) / places.count()
                                    : 0;
    };
    const auto count = std::ranges::max_element(here_->counts, {}, share_of);
    if (count == here_->counts.end() || share_of(*count) == 0) return say(reasons::best_odds(odds));
    return say(reasons::by_clue(odds, here_->clue_of(*count), places_of(*count, *here_).count()),
               Tiles::of(count->tile));
  }

  [[nodiscard]] Hint drop() const {
    const Knowledge& below = position_->layers[position_->layer + 1];
    double richest = 0;
    for (int z = position_->layer + 1; z < position_->size.depth; ++z) {
      richest = std::max(richest, position_->layers[z].worth);
    }
    const auto whole = [](double worth) { return static_cast<int>(std::lround(worth)); };
    std::string reason = reasons::kLayerIsEmpty;
    if (here_->finds_left > 0) {
      reason = whole(richest) > whole(here_->worth)
                   ? reasons::richer_below(whole(here_->worth), whole(richest))
                   : reasons::kEasierBelow;
    }
    if (position_->drop_digs && (below.full - below.holes).has(move_.tile)) {
      reason += reasons::kPebbleBelow;
    }
    return say(std::move(reason));
  }

  const Position* position_;
  const Knowledge* here_;
  const Belief* belief_;
  Move move_;
  Analyst* analyst_;
};

}  // namespace

Move plainest_best(const Position& position, const Analysis& analysis, Move best) {
  const Knowledge& here = position.here();
  const Tiles sure = analysis.belief.layers[position.layer].sure - here.threat.suspects;
  if (best.act != Act::Dig || !sure.has(best.tile)) return best;
  for (const Option& option : analysis.options) {
    const auto [act, tile] = option.move;
    if (act != Act::Dig || !sure.has(tile) || analysis.loss_of(option.move) > Analysis::kNoLoss) {
      continue;
    }
    if (here.full.has(tile) || twin_of(tile, position) || clue_that_proves(tile, here) != nullptr) {
      return option.move;
    }
  }
  return best;
}

Hint explain(const Position& position, const Analysis& analysis, Move move, Analyst& analyst) {
  return Explainer(position, analysis, move, analyst).hint();
}

int percent_of(double chance) {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? 0 : 100;
  return std::clamp(static_cast<int>(std::lround(100 * chance)), 1, 99);
}

}  // namespace gridbox::dig
