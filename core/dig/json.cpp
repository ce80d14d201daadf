#include "dig/json.hpp"

#include <algorithm>
#include <tuple>

#include "dig/words.hpp"

namespace gridbox::dig {
namespace {

/// A flag that is refused is left out, for the caller to miss.
void plant_flags_of_layer(Round& round, const std::vector<Spot>& flags) {
  for (const Spot flag : flags) {
    if (flag.layer == round.layer()) std::ignore = round.toggle_flag(flag.tile);
  }
}

}  // namespace

void limit(const RoundForm& form, Limits& limits) {
  const Terms& terms = form.terms;
  const auto fills_stack = [&](const auto& values, Pebble least, Pebble most) {
    const auto fits = [=](Pebble value) { return value >= least && value <= most; };
    limits.require(values,
                   std::ssize(values) == terms.size.volume() && std::ranges::all_of(values, fits),
                   "must have a number for each tile, within the round's terms");
  };
  limits.range(0, kMostHints, form.hints);
  fills_stack(form.pebble, 0, terms.total);
  fills_stack(form.hit_points, terms.hardness.softest, terms.hardness.hardest);
  if (limits.field != nullptr) return;
  Pebble left = terms.total;
  for (const Pebble amount : form.pebble) left = std::max<Pebble>(-1, left - amount);
  limits.require(form.pebble, left == 0, "must add up to the total");
}

RoundForm to_form(const Round& round, As<Round> /*as*/) {
  const auto& [pebble, hit_points] = round.dealt();
  return {.terms = round.terms(),
          .mechanics = round.mechanics(),
          .pebble = {pebble.all().begin(), pebble.all().end()},
          .hit_points = {hit_points.all().begin(), hit_points.all().end()},
          .moves = round.moves(),
          .flags = round.flags(),
          .hints = round.hints()};
}

Result<Round> from_form(const RoundForm& form, As<Round> /*as*/) {
  Stack stack{.pebble = Land(form.terms.size), .hit_points = Layers<int>(form.terms.size)};
  std::ranges::copy(form.pebble, stack.pebble.all().begin());
  std::ranges::copy(form.hit_points, stack.hit_points.all().begin());
  Round round(form.terms, form.mechanics, std::move(stack));
  // A tile that still stands stood when the player reached its layer, so it is flagged then.
  plant_flags_of_layer(round, form.flags);
  for (const Move move : form.moves) {
    const Result<> played = round.play(move);
    if (!played) return fail("its moves cannot be replayed: " + played.error().message);
    if (move.act == Act::Drop) plant_flags_of_layer(round, form.flags);
  }
  round.count_hints(form.hints);
  if (round.flags() != form.flags) return fail("its flags must be on standing tiles, in order");
  return round;
}

std::vector<std::vector<Pebble>> to_form(const Land& land, As<Land> /*as*/) {
  std::vector<std::vector<Pebble>> layers(land.size().depth);
  for (int z = 0; z < land.size().depth; ++z) {
    layers[z].assign(land.layer(z).begin(), land.layer(z).end());
  }
  return layers;
}

ReportForm to_form(const Report& report, As<Report> /*as*/) {
  std::vector<LayerForm> layers(report.layers.size());
  std::ranges::transform(report.layers, layers.begin(), [](const LayerReport& layer) {
    return LayerForm{layer, layer.per_loot_tile()};
  });
  const Trend trend = report.trend();
  const Verdict verdict = report.verdict();
  return {.stacks = report.stacks,
          .layers = std::move(layers),
          .inequality = report.inequality,
          .trend = {.name = kTrendNames.of(trend), .text = words::explain(trend)},
          .players = {.lateral = report.lateral, .linear = report.linear, .best = report.best},
          .verdict = {.name = kVerdictNames.of(verdict), .text = words::explain(verdict)}};
}

}  // namespace gridbox::dig
