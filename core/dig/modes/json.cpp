#include "dig/modes/json.hpp"

#include <algorithm>

namespace gridbox::dig {

void validate(const SavedRound& saved, Validator& validator) {
  const RoundTerms& terms = saved.terms;
  const auto fills_stack = [&](const auto& values, Pebble least, Pebble most) {
    const auto fits = [=](Pebble value) { return value >= least && value <= most; };
    validator.require(
        values, std::ssize(values) == terms.size.volume() && std::ranges::all_of(values, fits),
        "must have a number for each tile, within the round's terms");
  };
  validator.range(1, kMaxHitPoints, saved.pick);
  validator.range(0, 99, saved.scans);
  validator.range(0, kMostHints, saved.hints);
  fills_stack(saved.pebble, 0, terms.total);
  fills_stack(saved.hit_points, terms.hardness.softest, terms.hardness.hardest);
  if (validator.field != nullptr) return;
  Pebble left = terms.total;
  for (const Pebble amount : saved.pebble) left = std::max<Pebble>(-1, left - amount);
  validator.require(saved.pebble, left == 0, "must add up to the total");
}

SavedRound to_dto(const Round& round, TypeTag<Round> /*tag*/) {
  const auto& [pebble, hit_points, features] = round.stack();
  const Rules& rules = round.rules();
  return {.terms = rules.terms,
          .clue = rules.clue,
          .aim = rules.goal,
          .pick = rules.pick,
          .scans = static_cast<int>(std::ranges::count(rules.tools, Tool::Scanner)),
          .pebble = {pebble.all().begin(), pebble.all().end()},
          .hit_points = {hit_points.all().begin(), hit_points.all().end()},
          .moves = round.moves(),
          .flags = round.flags(),
          .hints = round.hints()};
}

Result<Round> from_dto(const SavedRound& saved, TypeTag<Round> /*tag*/) {
  Stack stack{.pebble = PebbleMap(saved.terms.size)};
  std::ranges::copy(saved.pebble, stack.pebble.all().begin());
  std::ranges::copy(saved.hit_points, stack.hit_points.all().begin());
  Round round({.terms = saved.terms,
               .clue = saved.clue,
               .goal = saved.aim,
               .pick = saved.pick,
               .tools = ToolBelt(saved.scans, Tool::Scanner),
               .visibility = {.layer_totals = saved.aim != GoalKind::Hunt}},
              std::move(stack));
  if (auto ok = round.restore(saved.moves, saved.flags); !ok) return fail(ok.error());
  round.count_hints(saved.hints);
  return round;
}

}  // namespace gridbox::dig
