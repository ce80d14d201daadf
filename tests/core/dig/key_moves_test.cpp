#include "dig/analyst/key_moves.hpp"

#include <gmock/gmock.h>

namespace gridbox::dig {
namespace {

using ::testing::ElementsAre;

MoveReview mistake_that_lost(double digs) { return {.loss = digs, .grade = MoveGrade::Slip}; }

MoveReview best_dig(double chance, int clues) {
  return {.best = {.move = {}, .reason = {}, .because = std::vector<int>(clues)}, .chance = chance};
}

TEST(KeyMoves, AreTheCostliestMistakes) {
  EXPECT_THAT(key_moves_of({mistake_that_lost(0.6), best_dig(1, 4), mistake_that_lost(1.4),
                            mistake_that_lost(0.7), mistake_that_lost(1)}),
              ElementsAre(2, 4, 3));
  EXPECT_THAT(key_moves_of({mistake_that_lost(0.6), best_dig(1, 4), mistake_that_lost(1)}),
              ElementsAre(2, 0));
}

TEST(KeyMoves, AreTheBestDeductionsOfARoundWithoutMistakes) {
  EXPECT_THAT(key_moves_of({best_dig(0.2, 0), best_dig(1, 0), best_dig(1, 1), best_dig(0.7, 1),
                            best_dig(1, 3)}),
              ElementsAre(4, 2, 3));
}

TEST(KeyMoves, AreAtLeastTwoIfTheRoundWasThatLong) {
  EXPECT_THAT(key_moves_of({best_dig(1, 1), best_dig(1, 2), mistake_that_lost(1)}),
              ElementsAre(2, 1));
  EXPECT_THAT(key_moves_of({best_dig(0.1, 0)}), ElementsAre(0));
}

}  // namespace
}  // namespace gridbox::dig
