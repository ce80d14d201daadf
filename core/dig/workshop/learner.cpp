#include "dig/workshop/learner.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <ranges>

namespace gridbox::dig {
namespace {

constexpr int kLayersAhead = 2;
constexpr int kLayersBack = 2;
constexpr int kRecentMoves = 12;
/// Within this many tiles, a fact's exact offset is a feature. Farther away, only its direction and
/// distance are.
constexpr int kNear = 2;
constexpr double kLearningRate = 0.25;
constexpr double kUntriedValue = 0.1;

std::uint64_t hash_of(std::integral auto... parts) {
  std::uint64_t hash = 0;
  ((hash = ((hash ^ static_cast<std::uint64_t>(parts)) * 0x9e3779b97f4a7c15U) + 1), ...);
  return Random(hash).next();
}

std::vector<std::uint64_t> tokens_of(const TileView& tile) {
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

std::vector<std::uint64_t> features_of(const Observation& observation, TileAddress address) {
  const StackSize size = observation.size;
  std::vector<std::uint64_t> features{0, hash_of(1, address.layer),
                                      hash_of(2, address.layer, address.tile)};
  features.reserve(3 + (4 * observation.facts.size()));
  for (const auto& [from, token, undug_around, is_recent] : observation.facts) {
    const int dx = size.x_of(address.tile) - size.x_of(from.tile);
    const int dy = size.y_of(address.tile) - size.y_of(from.tile);
    const int dz = address.layer - from.layer;
    const int wide = std::max(std::abs(dx), std::abs(dy));
    const int across = std::abs(dx) + std::abs(dy);
    if (wide > kNear && !is_recent) continue;
    features.push_back(hash_of(3, token, across + std::abs(dz)));
    features.push_back(hash_of(4, token, std::clamp(dx, -1, 1), std::clamp(dy, -1, 1), dz));
    if (wide <= kNear) features.push_back(hash_of(5, token, wide, across, dz));
    if (wide == 1 && dz == 0) features.push_back(hash_of(6, token, undug_around));
  }
  return features;
}

}  // namespace

Observation Observation::of(const ScriptedRound& scripted) {
  const Round& round = scripted.round();
  Observation observation{.size = round.size()};
  const auto recent = round.moves() | std::views::reverse | std::views::take(kRecentMoves);
  const int last = std::min(round.layer() + kLayersAhead, round.size().bottom());
  for (int z = std::max(0, round.layer() - kLayersBack); z <= last; ++z) {
    std::vector<TileView> tiles = view_layer(round, z);
    scripted.annotate(z, tiles);
    for (TileAddress address{.layer = z}; address.tile < std::ssize(tiles); ++address.tile) {
      const TileView& tile = tiles[address.tile];
      if (tile.digs > 0 && z >= round.layer()) {
        observation.targets.push_back({.address = address, .view = tile});
      }
      for (const std::uint64_t token : tokens_of(tile)) {
        VisibleFact fact{.address = address, .token = token};
        fact.is_recent = std::ranges::count(recent, address.tile, &Move::tile) > 0;
        round.size().for_each_in_3x3(address, [&](TileAddress near) {
          if (tiles[near.tile].digs > 0) ++fact.undug_around;
        });
        observation.facts.push_back(fact);
      }
    }
  }
  return observation;
}

PebbleLearner::TileContents PebbleLearner::contents_of(const ScriptedRound& scripted,
                                                       TileAddress address) {
  TileContents held(1 + scripted.mode().specials.size());
  held[0] = scripted.round().stack().pebble[address] > 0;
  if (const std::optional<int> special = scripted.special_at(address)) held[1 + *special] = true;
  return held;
}

double PebbleLearner::predict(const std::vector<std::uint64_t>& features,
                              ContentKind content) const {
  double odds = 0;
  for (const std::uint64_t feature : features) odds += weights_[slot(feature, content)].value;
  return 1 / (1 + std::exp(-odds));
}

double PebbleLearner::chance(const Observation& observation, const Observation::UndugTile& target,
                             ContentKind content) const {
  return predict(features_of(observation, target.address), content);
}

double PebbleLearner::expected_gain(const Observation& observation,
                                    const Observation::UndugTile& target, int contents) const {
  const std::vector<std::uint64_t> features = features_of(observation, target.address);
  const TileView& view = target.view;
  double expected_gain = 0;
  for (ContentKind content = 0; content < contents; ++content) {
    double chance = predict(features, content);
    if (content == 0 && view.holds_pebble) chance = *view.holds_pebble ? 1 : 0;
    if (content > 0 && (view.holds_pebble || view.special)) {
      chance = view.special == content - 1 ? 1 : 0;
    }
    expected_gain += chance * mean_value(content, target.address.layer);
  }
  return expected_gain;
}

void PebbleLearner::learn_location(const Observation& observation,
                                   const Observation::UndugTile& target, const TileContents& held) {
  const std::vector<std::uint64_t> features = features_of(observation, target.address);
  for (ContentKind content = 0; content < std::ssize(held); ++content) {
    const double error = (held[content] ? 1 : 0) - predict(features, content);
    for (const std::uint64_t feature : features) {
      AdaGradWeight& weight = weights_[slot(feature, content)];
      weight.squares += static_cast<float>(error * error);
      weight.value += static_cast<float>(kLearningRate * error / std::sqrt(1 + weight.squares));
    }
  }
}

void PebbleLearner::learn_value(ContentKind content, int layer, double gain) {
  RunningMean& mean = gains_[{content, layer}];
  mean.sum += gain;
  ++mean.count;
}

double PebbleLearner::mean_value(ContentKind content, int layer) const {
  const auto found = gains_.find({content, layer});
  return found == gains_.end() ? kUntriedValue : found->second.sum / found->second.count;
}

}  // namespace gridbox::dig
