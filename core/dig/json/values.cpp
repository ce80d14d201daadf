#include "dig/json/values.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace gridbox::dig::json {
namespace {

constexpr int kMaxScans = 99;
constexpr int kMaxMoves = kMaxDigs + kMaxPlayable.depth + kMaxScans;

template <class T>
Layers<T> read_layers(const JsonReader& from, const char* key, Size size, T least, T most) {
  Layers<T> layers(size, least);
  const std::vector<std::int64_t> values = from.integers(key, size.volume());
  const auto fits = [=](std::int64_t value) { return value >= least && value <= most; };
  if (std::ssize(values) == size.volume() && std::ranges::all_of(values, fits)) {
    std::ranges::copy(values, layers.all().begin());
  } else {
    from.reject(key, "must have a number for each tile, within the round's terms");
  }
  return layers;
}

template <class T>
Json write_all(std::span<const T> values) {
  return std::vector(values.begin(), values.end());
}

bool adds_up(const Land& land, Pebble total) {
  for (const Pebble amount : land.all()) total = std::max<Pebble>(-1, total - amount);
  return total == 0;
}

}  // namespace

Json write(const Terms& terms) {
  return {{"width", terms.size.width},
          {"height", terms.size.height},
          {"depth", terms.size.depth},
          {"total", terms.total},
          {"softest", terms.hardness.least},
          {"hardest", terms.hardness.most},
          {"digs", terms.digs},
          {"dropCost", terms.drop_cost}};
}

Terms read_terms(const JsonReader& from) {
  const int softest = from.integer("softest", 1, kMaxHitPoints);
  return {.size = {.width = from.integer("width", 1, kMaxPlayable.width),
                   .height = from.integer("height", 1, kMaxPlayable.height),
                   .depth = from.integer("depth", 1, kMaxPlayable.depth)},
          .total = read_pebble(from, "total"),
          .hardness = {.least = softest, .most = from.integer("hardest", softest, kMaxHitPoints)},
          .digs = from.integer("digs", 1, kMaxDigs),
          .drop_cost = from.integer("dropCost", 0, kMaxDigs)};
}

Json write(const Round& round) {
  const Mechanics& mechanics = round.mechanics();
  Json moves = Json::array();
  for (const Move move : round.moves()) {
    moves.push_back({{"act", kActNames.of(move.act)}, {"tile", move.tile}});
  }
  return {{"terms", write(round.terms())},
          {"clue", kClueNames.of(mechanics.clue)},
          {"aim", kAimNames.of(mechanics.aim)},
          {"pick", mechanics.pick},
          {"scans", mechanics.scans},
          {"pebble", write_all(round.dealt().pebble.all())},
          {"hitPoints", write_all(round.dealt().hit_points.all())},
          {"moves", std::move(moves)}};
}

Result<Round> read_round(const JsonReader& from) {
  const Terms terms = read_terms(from.object("terms"));
  const Mechanics mechanics{.clue = from.choice("clue", kClueNames),
                            .aim = from.choice("aim", kAimNames),
                            .pick = from.integer("pick", 1, kMaxHitPoints),
                            .scans = from.integer("scans", 0, kMaxScans)};
  Stack stack{.pebble = read_layers<Pebble>(from, "pebble", terms.size, 0, terms.total),
              .hit_points = read_layers(from, "hitPoints", terms.size, terms.hardness.least,
                                        terms.hardness.most)};
  if (!adds_up(stack.pebble, terms.total)) from.reject("pebble", "must add up to the total");
  if (auto ok = from.status(); !ok) return fail(ok.error());

  Round round(terms, mechanics, std::move(stack));
  for (const JsonReader& move : from.objects("moves", kMaxMoves)) {
    const Result<> played =
        round.play({.act = move.choice("act", kActNames), .tile = move.integer("tile")});
    if (!played) from.reject("moves", "cannot be replayed: " + played.error().message);
  }
  return from.finish(std::move(round));
}

Json write(const Records& records) {
  return {
      {"rounds", records.rounds}, {"pebble", records.pebble}, {"bestRound", records.best_round}};
}

Records read_records(const JsonReader& from) {
  return {.rounds = read_pebble(from, "rounds"),
          .pebble = read_pebble(from, "pebble"),
          .best_round = read_pebble(from, "bestRound")};
}

Json write(const Land& land) {
  Json layers = Json::array();
  for (int z = 0; z < land.size().depth; ++z) layers.push_back(write_all(land.layer(z)));
  return layers;
}

}  // namespace gridbox::dig::json
