#include "spill/game/progress.hpp"

#include <algorithm>

#include "spill/coach/ladder.hpp"

namespace gridbox::spill {

void Records::add(const Game& game) {
  const Game::State& state = game.state();
  const Shape& shape = state.challenge.shape;
  const auto is_its_own = [&](const Tally& tally) {
    return tally.width == shape.width && tally.height == shape.height &&
           tally.colors == shape.colors && tally.level == state.challenge.level;
  };
  if (std::ranges::none_of(tallies, is_its_own)) {
    tallies.push_back({.width = shape.width,
                       .height = shape.height,
                       .colors = shape.colors,
                       .level = state.challenge.level});
  }
  const auto found = std::ranges::find_if(tallies, is_its_own);
  std::rotate(tallies.begin(), found, found + 1);

  Tally& tally = tallies.front();
  const auto count = [](std::int64_t& total) { total = std::min(total + 1, kHighestTotal); };
  count(tally.played);
  if (game.status() != Status::Won) {
    tally.wins.now = 0;
    return;
  }
  count(tally.won);
  tally.wins.extend();
  if (state.help != Help{} || !state.par) return;
  const int over_par = static_cast<int>(state.moves.done.size()) - state.par->length();
  if (over_par <= 0) count(tally.perfect);
  tally.best_over_par = std::min(over_par, tally.best_over_par.value_or(over_par));
}

Climb::Climb() : medals(ladder().size(), Medal::None) {}

bool Climb::is_open(int rung) const {
  if (rung < 0 || rung >= std::ssize(medals)) return false;
  return std::count(medals.begin(), medals.begin() + rung, Medal::None) <= kSkips;
}

std::optional<int> Climb::next_after(int rung) const {
  const int rungs = static_cast<int>(medals.size());
  for (int step = 1; step <= rungs; ++step) {
    const int next = (rung + step) % rungs;
    if (medals[next] == Medal::None && is_open(next)) return next;
  }
  return std::nullopt;
}

/// Trying again is how a puzzle is solved, so only being told counts as aid.
void Climb::add(int rung, const Game& game) {
  const Help& help = game.state().help;
  const bool was_told = help.hints > 0 || help.saw_solution || help.coached;
  medals[rung] = std::max(medals[rung], was_told ? Medal::Solved : Medal::Unaided);
}

}  // namespace gridbox::spill
