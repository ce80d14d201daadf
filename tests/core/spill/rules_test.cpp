#include <gmock/gmock.h>

#include "spill/app/tiles.hpp"
#include "spill/game/setup.hpp"
#include "spill/oracle.hpp"
#include "spill/rules/flood.hpp"
#include "spill/rules/players.hpp"
#include "support.hpp"

namespace gridbox::spill {
namespace {

using oracle::board_of;
using ::testing::ElementsAre;
using testing::refusal;

TEST(Board, StartCells) {
  std::vector<int> cells;
  for (const StartPosition start : kStartNames.values()) {
    cells.push_back(board_of("0000/0000/0000", start).start_cell());
  }
  EXPECT_THAT(cells, ElementsAre(0, 3, 8, 11, 6));
}

TEST(Flood, AgreesWithAPlainFloodFill) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    Board expected = oracle::random_board(random, 1 + random.below(8), 1 + random.below(8), 4);
    const Board board = expected;
    Flood flood(board);
    while (!flood.complete()) {
      const auto move = static_cast<Color>(random.below(4));
      const int promised = flood.owned() + flood.gain(move);
      flood.play(move);
      expected = oracle::after(expected, {move});
      ASSERT_EQ(flood.snapshot(), expected);
      ASSERT_EQ(flood.owned(), promised);
      ASSERT_EQ(flood.complete(), oracle::is_solved(expected));
    }
  }
}

TEST(Tiles, DepthGoesRoundWhatIsNotFlooded) {
  const Board board = board_of("0102/0002");
  std::vector<int> depths;
  for (const CellDisplay tile : tiles_of(Flood(board))) depths.push_back(tile.depth);
  EXPECT_THAT(depths, ElementsAre(0, CellDisplay::kBorder, 4, CellDisplay::kBorder, 1, 2, 3,
                                  CellDisplay::kBorder));
}

TEST(Players, OnlyTwoAheadSeesPastASmallGain) {
  const Board board = board_of("33320110", StartPosition::Center);
  EXPECT_EQ(greedy_player(Flood(board)), 1);
  EXPECT_EQ(two_ahead_player(Flood(board)), 2);
}

// Links and saves name boards by seed. If this fails, released links have broken.
TEST(DealBoard, SeedsNameTheSameBoardsForEver) {
  EXPECT_EQ(Random(0).next(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(deal({.width = 5, .height = 3, .colors = 6}, 2026), board_of("15203/30122/14215"));
}

TEST(DealBoard, NeverStartsSolved) {
  for (std::uint32_t seed = 0; seed < 2000; ++seed) {
    ASSERT_FALSE(oracle::is_solved(deal({.width = 2, .height = 2, .colors = 3}, seed))) << seed;
  }
}

TEST(DealBoard, RefusesShapesOutOfRange) {
  EXPECT_EQ(refusal(check({.width = 41})),
            "A board’s width and height must be from 2 to 40, not 41.");
  EXPECT_EQ(refusal(check({.height = 1})),
            "A board’s width and height must be from 2 to 40, not 1.");
  EXPECT_EQ(refusal(check({.colors = 11})), "A board needs from 3 to 10 colours, not 11.");
  EXPECT_TRUE(check({.width = 40, .height = 2, .colors = 10}));
}

}  // namespace
}  // namespace gridbox::spill
