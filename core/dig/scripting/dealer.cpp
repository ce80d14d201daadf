#include "dig/scripting/dealer.hpp"

#include <utility>

#include "dig/scripting/script_errors.hpp"

namespace gridbox::dig {

ScriptedDealer::ScriptedDealer(ModeDefinition mode, Params params, std::uint64_t seed)
    : mode_(std::move(mode)),
      params_(std::move(params)),
      seed_(seed),
      pebble_(mode_.rules.terms.size) {
  run_built_in_methods();
}

Pebble ScriptedDealer::share() const {
  return part_of(mode_.rules.terms.total, done_, static_cast<int>(mode_.hide_methods.size()));
}

std::optional<HookCall> ScriptedDealer::next_call() const {
  if (is_done()) return std::nullopt;
  const StackSize size = pebble_.size();
  HookCall call{
      .name = mode_.hide_methods[done_].name, .size = size, .total = share(), .delta = {}};
  const Stack stack = add_hit_points(pebble_, mode_.rules.terms.hardness, seed_);
  size.for_each_tile([&](TileAddress address) {
    const int points = stack.hit_points[address];
    if (points == 1) return;
    call.delta.cells.push_back({.i = size.cell_of(address), .hp = points, .max_hp = points});
  });
  return call;
}

Result<> ScriptedDealer::answer(std::span<const HiddenCellAmount> amounts) {
  if (is_done()) return fail(untranslated(script_errors::kNothingWasAsked));
  const Result<PebbleMap> part = to_pebble_map(pebble_.size(), amounts);
  if (!part) return fail(part.error());
  const Pebble hidden = summarize(part->all()).pebble;
  if (hidden + summarize(pebble_.all()).pebble > kMaxPebble) {
    return fail(untranslated(script_errors::kHidTooMuch));
  }
  if (hidden != share() && !warning_) warning_ = script_errors::wrong_sum(hidden, share());
  add_to(pebble_, *part);
  ++done_;
  run_built_in_methods();
  return {};
}

void ScriptedDealer::run_built_in_methods() {
  for (; !is_done() && !mode_.hide_methods[done_].is_scripted; ++done_) {
    // Each method gets its own seed, so that none repeats the script's `Math.random`.
    Random seeds(seed_);
    seeds.skip(done_);
    const HideMethod& method = *find_method(mode_.hide_methods[done_].name).value();
    add_to(pebble_, method(pebble_.size(), share(), seeds.next(), params_));
  }
}

}  // namespace gridbox::dig
