#include "spill/duel/deal.hpp"

#include <array>
#include <bitset>
#include <utility>

#include "common/packed_numbers.hpp"
#include "common/random.hpp"
#include "spill/duel/fair_seeds.hpp"
#include "spill/duel/position.hpp"

namespace gridbox::spill::duel {
namespace {

/// The width and height of each `BoardSize`.
constexpr std::array<std::pair<int, int>, 3> kDimensions{{{6, 5}, {8, 7}, {12, 10}}};

/// Picks one of the colours that are not ruled out, each with the same chance.
Color pick_color(Random& random, std::bitset<kStandardColors> ruled_out) {
  int color = random.below(kStandardColors);
  while (ruled_out[color]) color = random.below(kStandardColors);
  return static_cast<Color>(color);
}

}  // namespace

Board deal(BoardSize size, std::uint32_t seed) {
  const auto [width, height] = kDimensions[std::to_underlying(size)];
  Board board{.width = width, .height = height, .cells = {}, .start = StartPosition::BottomLeft};
  Random random(seed);
  for (int cell = 0; cell < board.size(); ++cell) {
    std::bitset<kStandardColors> ruled_out;
    board.for_each_neighbor(cell, [&](int neighbor) {
      if (neighbor < cell) ruled_out.set(board.cells[neighbor]);
    });
    if (cell == board.cell_at(StartPosition::BottomLeft)) {
      ruled_out.set(board.cells[board.cell_at(StartPosition::TopRight)]);
    }
    board.cells.push_back(pick_color(random, ruled_out));
  }
  return board;
}

std::uint32_t fair_seed(BoardSize size, std::uint32_t random) {
  constexpr std::array kLists{kSmallSeeds, kStandardSeeds, kLargeSeeds};
  NumberReader gaps(kLists[std::to_underlying(size)]);
  const auto index = static_cast<std::uint32_t>(random % gaps.number());
  std::uint32_t seed = 0;
  for (std::uint32_t i = 0; i <= index; ++i) seed += static_cast<std::uint32_t>(gaps.number());
  return seed;
}

}  // namespace gridbox::spill::duel
