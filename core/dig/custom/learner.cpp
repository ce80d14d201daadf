#include "dig/custom/learner.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <ranges>

#include "dig/round/round.hpp"

namespace gridbox::dig::custom {
namespace {

constexpr int kLayersAhead = 2;
constexpr int kLayersBack = 2;
constexpr int kRecentMoves = 12;
constexpr int kNear = 2;  ///< In tiles. From farther off, only the direction and the steps count.
constexpr double kLearningRate = 0.25;
constexpr double kUntriedWorth = 0.1;

std::uint64_t hash_of(std::integral auto... parts) {
  std::uint64_t hash = 0;
  ((hash = ((hash ^ static_cast<std::uint64_t>(parts)) * 0x9e3779b97f4a7c15U) + 1), ...);
  return Random(hash).next();
}

std::vector<std::uint64_t> tokens_of(const MatchTile& tile) {
  std::vector<std::uint64_t> tokens;
  if (tile.pebble) tokens.push_back(hash_of(1, *tile.pebble > 0));
  if (tile.holds_pebble) tokens.push_back(hash_of(2, *tile.holds_pebble));
  if (tile.clue) tokens.push_back(hash_of(3, *tile.clue));
  if (tile.special) tokens.push_back(hash_of(4, *tile.special));
  if (tile.label) {
    std::uint64_t token = 5;
    for (const char letter : *tile.label) token = hash_of(token, letter);
    tokens.push_back(token);
  }
  return tokens;
}

std::vector<std::uint64_t> features_of(const Glance& glance, Spot spot) {
  const Size size = glance.size;
  std::vector<std::uint64_t> features{0, hash_of(1, spot.layer), hash_of(2, spot.layer, spot.tile)};
  features.reserve(3 + (4 * glance.marks.size()));
  for (const auto& [from, token, crowd, is_recent] : glance.marks) {
    const int dx = size.x_of(spot.tile) - size.x_of(from.tile);
    const int dy = size.y_of(spot.tile) - size.y_of(from.tile);
    const int dz = spot.layer - from.layer;
    const int wide = std::max(std::abs(dx), std::abs(dy));
    const int across = std::abs(dx) + std::abs(dy);
    if (wide > kNear && !is_recent) continue;
    features.push_back(hash_of(3, token, across + std::abs(dz)));
    features.push_back(hash_of(4, token, std::clamp(dx, -1, 1), std::clamp(dy, -1, 1), dz));
    if (wide <= kNear) features.push_back(hash_of(5, token, wide, across, dz));
    if (wide == 1 && dz == 0) features.push_back(hash_of(6, token, crowd));
  }
  return features;
}

}  // namespace

Glance Glance::of(const Match& match) {
  Glance glance{.size = match.size()};
  const auto recent = match.moves() | std::views::reverse | std::views::take(kRecentMoves);
  const int last = std::min(match.layer() + kLayersAhead, match.size().bottom());
  for (int z = std::max(0, match.layer() - kLayersBack); z <= last; ++z) {
    const std::vector<MatchTile> tiles = look_at(match, z);
    for (Spot spot{.layer = z}; spot.tile < std::ssize(tiles); ++spot.tile) {
      const MatchTile& tile = tiles[spot.tile];
      if (tile.digs > 0 && z >= match.layer()) {
        glance.targets.push_back({.spot = spot, .sight = tile});
      }
      for (const std::uint64_t token : tokens_of(tile)) {
        Mark mark{.spot = spot, .token = token};
        mark.is_recent = std::ranges::count(recent, spot.tile, &Move::tile) > 0;
        for_patch(glance.size, spot.tile,
                  [&](int near) { mark.crowd += tiles[near].digs > 0 ? 1 : 0; });
        glance.marks.push_back(mark);
      }
    }
  }
  return glance;
}

Learner::Truth Learner::truth_of(const Match& match, Spot spot) {
  const Cell& cell = match.ground().cells[spot];
  Truth truth(1 + match.design().specials.size());
  truth[0] = cell.pebble > 0;
  if (cell.special) truth[1 + *cell.special] = true;
  return truth;
}

double Learner::predict(const std::vector<std::uint64_t>& features, Content content) const {
  double odds = 0;
  for (const std::uint64_t feature : features) odds += weights_[slot(feature, content)].value;
  return 1 / (1 + std::exp(-odds));
}

double Learner::chance(const Glance& glance, const Glance::Target& target, Content content) const {
  return predict(features_of(glance, target.spot), content);
}

double Learner::promise(const Glance& glance, const Glance::Target& target, int contents) const {
  const std::vector<std::uint64_t> features = features_of(glance, target.spot);
  const MatchTile& sight = target.sight;
  double promise = 0;
  for (Content content = 0; content < contents; ++content) {
    double chance = predict(features, content);
    if (content == 0 && sight.holds_pebble) chance = *sight.holds_pebble ? 1 : 0;
    if (content > 0 && (sight.holds_pebble || sight.special)) {
      chance = sight.special == content - 1 ? 1 : 0;
    }
    promise += chance * worth(content, target.spot.layer);
  }
  return promise;
}

void Learner::learn_place(const Glance& glance, const Glance::Target& target, const Truth& truth) {
  const std::vector<std::uint64_t> features = features_of(glance, target.spot);
  for (Content content = 0; content < std::ssize(truth); ++content) {
    const double error = (truth[content] ? 1 : 0) - predict(features, content);
    for (const std::uint64_t feature : features) {
      Weight& weight = weights_[slot(feature, content)];
      weight.squares += static_cast<float>(error * error);
      weight.value += static_cast<float>(kLearningRate * error / std::sqrt(1 + weight.squares));
    }
  }
}

void Learner::learn_worth(Content content, int layer, double gain) {
  Mean& mean = gains_[{content, layer}];
  mean.sum += gain;
  ++mean.count;
}

double Learner::worth(Content content, int layer) const {
  const auto found = gains_.find({content, layer});
  return found == gains_.end() ? kUntriedWorth : found->second.sum / found->second.count;
}

}  // namespace gridbox::dig::custom
