#include "dig/custom/dialogue.hpp"

#include <algorithm>

#include "dig/round/stack.hpp"

namespace gridbox::dig::custom {

News take_news(Match& match) {
  const Design& design = match.design();
  const auto turns = std::ranges::count(match.moves(), Act::Dig, &Move::act);
  News news{
      .game = {.score = match.score(), .layer = match.layer(), .turn = static_cast<int>(turns)}};
  if (!design.has_endless_digs) news.game.digs = std::max(0, match.digs_left());
  for (const Spot spot : match.take_changes()) {
    const Cell& cell = match.ground().cells[spot];
    news.cells.push_back(
        {.i = match.size().cell_of(spot),
         .amount = cell.left(),
         .total = cell.pebble,
         .hp = cell.hit_points - cell.damage,
         .max_hp = cell.hit_points,
         .tile = cell.special.transform([&](int kind) { return design.specials[kind].name; })});
  }
  return news;
}

std::optional<Ask> next_ask(const Dealer& dealer) {
  const Hider* const hider = dealer.waits_for();
  if (hider == nullptr) return std::nullopt;
  const Terms& terms = dealer.design().terms;
  Ask ask{.name = hider->name, .size = terms.size, .total = dealer.share(), .news = {}};
  const Stack stack = harden(dealer.land(), terms.hardness, dealer.seed());
  terms.size.for_each_spot([&](Spot spot) {
    const int points = stack.hit_points[spot];
    if (points == 1) return;
    ask.news.cells.push_back({.i = terms.size.cell_of(spot), .hp = points, .max_hp = points});
  });
  return ask;
}

std::optional<Ask> next_ask(Match& match) {
  const std::optional<Call> call = match.pending();
  if (!call) return std::nullopt;
  const std::optional<int> special = match.ground().cells[call->spot].special;
  return Ask{.hook = call->hook,
             .name = special ? match.design().specials[*special].name : "",
             .cell = match.size().cell_of(call->spot),
             .size = match.size(),
             .total = match.design().terms.total,
             .news = take_news(match)};
}

}  // namespace gridbox::dig::custom
