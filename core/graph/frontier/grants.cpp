#include "graph/frontier/grants.hpp"

#include <utility>

#include "common/random.hpp"

namespace gridbox::graph {

// These, like the beacons' pace, were tuned with `bench/frontier.js`.
constexpr int kFirstSoilPercent = 12;
constexpr int kFirstCommandOutput = 3;
constexpr int kFirstFarms = 1;
constexpr int kFirstRelays = 3;

std::vector<Kind> gift_at(int milestone) {
  if (milestone % 2 == 0) return {Kind::Farm, Kind::Relay};
  return {Kind::Relay};
}

Setting setting_after(std::span<const Grant> taken, Map map) {
  const auto times = [taken](Grant grant) {
    return static_cast<int>(std::ranges::count(taken, grant));
  };
  Stock stock{};
  stock[std::to_underlying(Kind::Farm)] = kFirstFarms;
  stock[std::to_underlying(Kind::Relay)] = kFirstRelays;
  for (int milestone = 0; milestone < std::ssize(taken); ++milestone) {
    for (const Kind kind : gift_at(milestone)) ++stock[std::to_underlying(kind)];
  }
  std::vector pieces{Kind::Farm, Kind::Relay};
  for (const Grant grant : taken) {
    if (grant >= Grant::Compost) continue;
    const auto [kind, count] = kGrantedPieces[std::to_underlying(grant)];
    if (std::ranges::count(pieces, kind) == 0) pieces.push_back(kind);
    stock[std::to_underlying(kind)] += count;
  }
  return {
      .terrain = {std::move(map)},
      .soil_percent = std::min(100, kFirstSoilPercent + (kCompostPercent * times(Grant::Compost))),
      .command_output =
          std::min(10, kFirstCommandOutput + (kDynamoOutput * times(Grant::Dynamo))) * kOne,
      .pieces = std::move(pieces),
      .limits_storage = true,
      .stock = stock};
}

std::array<Grant, 2> offer_at(std::uint32_t seed, int milestone) {
  Random random((std::uint64_t{seed} << 32U) + milestone + 1);
  const int all = kGrantNames.words.size();
  const int first = random.below(kGrantedPieces.size());
  const int second = (first + 1 + random.below(all - 1)) % all;
  return {static_cast<Grant>(first), static_cast<Grant>(second)};
}

}  // namespace gridbox::graph
