#include "dig/analyst/coach.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "dig/analyst/hint.hpp"
#include "dig/analyst/key_moves.hpp"
#include "dig/analyst/motherlode_analyst.hpp"

namespace gridbox::dig {
namespace {

MoveGrade grade_of(double loss) {
  if (loss <= MoveAnalysis::kNoLoss) return MoveGrade::Best;
  if (loss <= 0.5) return MoveGrade::Good;
  return loss <= 1.5 ? MoveGrade::Slip : MoveGrade::Blunder;
}

bool is_risky(Move move, const Position& position) {
  const HazardRisk& hazard_risk = position.here().hazard_risk;
  return move.act == MoveKind::Dig && hazard_risk.digs_lost > 0 &&
         hazard_risk.suspects.has(move.tile);
}

/// Whether the move digs a certain find with no risk. Such a dig is never graded below another dig,
/// because certain finds can be taken in any order.
bool is_sure_and_safe(Move move, const Position& position, const MoveAnalysis& analysis) {
  return move.act == MoveKind::Dig && !is_risky(move, position) &&
         analysis.belief.layers[position.layer].sure.has(move.tile) &&
         position.digs_to_burst[move.tile] <= position.digs;
}

Result<Hint> hint_in(const Position& position, Analyst& analyst) {
  const std::optional<MoveAnalysis> analysis = analyst.analyse(position);
  if (!analysis) return fail(phrase("dig.refusal.noAdvice"));
  return explain(position, *analysis, simplest_best_move(position, *analysis, analysis->best()),
                 analyst);
}

Result<MoveReview> review_move(const Position& position, Move played, Analyst& analyst) {
  const std::optional<MoveAnalysis> analysis = analyst.analyse(position);
  if (!analysis) return fail(phrase("dig.refusal.noAdvice"));
  const LayerBitboards grid(position.size);
  // The analysis lists a charge under its row's first tile, and climbing and leaving under tile 0.
  Move valued = played;
  if (played.act == MoveKind::Charge) valued.tile = *grid.row_of(played.tile);
  if (played.act == MoveKind::Climb || played.act == MoveKind::Leave) valued.tile = 0;

  MoveReview move_review{.played = played, .loss = analysis->loss_of(valued)};
  const Move alternative =
      simplest_best_move(position, *analysis, analysis->best_alternative(valued).move);
  if (is_sure_and_safe(played, position, *analysis) && alternative.act == MoveKind::Dig) {
    move_review.loss = 0;
  }
  move_review.best =
      explain(position, *analysis, move_review.loss <= MoveAnalysis::kNoLoss ? played : alternative,
              analyst);

  if (move_review.best.move != played && is_risky(played, position) &&
      alternative.act == MoveKind::Dig && !is_risky(alternative, position)) {
    move_review.best = {.move = alternative, .reason = phrase("dig.reason.riskedHazard")};
  }

  const std::vector<LayerBelief>& layers = analysis->belief.layers;
  const int z = position.layer;
  for (const int tile : grid.all()) move_review.odds.push_back(percent_of(layers[z].chances[tile]));
  if (played.act == MoveKind::Dig) move_review.chance = layers[z].chances[played.tile];
  if (played.act == MoveKind::Drop && position.drop_digs &&
      !position.layers[z + 1].holes.has(played.tile)) {
    move_review.chance = layers[z + 1].chances[played.tile];
  }
  return move_review;
}

Result<MoveReview> review_move(const MotherlodePosition& position, Move played) {
  const MotherlodeAnalyst analyst(position);
  if (!analyst.is_consistent()) return fail(phrase("dig.refusal.noAdvice"));
  const Move best = analyst.best();
  MoveReview move_review{.played = played,
                         .loss = std::max(0.0, analyst.cost_of(played) - analyst.cost_of(best))};
  const bool is_as_good = move_review.loss <= MoveAnalysis::kNoLoss && played.act == best.act;
  move_review.best = analyst.explain(is_as_good ? played : best);
  for (const int tile : LayerBitboards(position.size).all()) {
    move_review.odds.push_back(percent_of(analyst.chance_of(tile)));
  }
  if (played.act == MoveKind::Dig) move_review.chance = analyst.chance_of(played.tile);
  return move_review;
}

bool is_hunt(const Round& round) { return round.rules().goal == GoalKind::Hunt; }

void add_to_review(const MoveReview& move, Review& review) {
  if (move.grade <= MoveGrade::Good) {
    ++review.good_moves;
  } else {
    review.loss += move.loss;
  }
  review.finds += move.found ? 1 : 0;
  review.expected += move.chance.value_or(0);
  review.moves.push_back(move);
}

}  // namespace

bool has_coach(const Round& round) {
  const ClueKind wanted = is_hunt(round) ? ClueKind::Distance : ClueKind::Neighbours;
  const StackSize size = round.size();
  return round.rules().clue == wanted && size.area() <= TileSet::kCapacity && size.area() > 1;
}

Result<Hint> hint_for(const Round& round, Analyst& analyst) {
  if (!has_coach(round)) return fail(phrase("dig.refusal.noAdvice"));
  if (round.is_over()) return fail(phrase("dig.refusal.roundOver"));
  if (!is_hunt(round)) return hint_in(position_of(round), analyst);
  const MotherlodeAnalyst hunter(motherlode_position_of(round));
  if (!hunter.is_consistent()) return fail(phrase("dig.refusal.noAdvice"));
  return hunter.explain(hunter.best());
}

Result<Review> review_of(const Round& round, Analyst& analyst) {
  if (!has_coach(round)) return fail(phrase("dig.refusal.noAdvice"));
  if (!round.is_over()) return fail(phrase("dig.refusal.reviewTooEarly"));
  Review review;
  Round replay = round.rewound(0);
  const std::vector<Move>& moves = round.moves();
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Move move = moves[i];
    // The digs that it takes to burst one hard tile are reviewed as a single move.
    if (i > 0 && move.act == MoveKind::Dig && move == moves[i - 1]) {
      std::ignore = replay.play(move);
      continue;
    }
    Result<MoveReview> reviewed = is_hunt(round) ? review_move(motherlode_position_of(replay), move)
                                                 : review_move(position_of(replay), move, analyst);
    if (!reviewed) return fail(reviewed.error());
    std::ignore = replay.play(move);
    reviewed->index = static_cast<int>(i);
    reviewed->grade = grade_of(reviewed->loss);
    reviewed->found =
        reviewed->chance && round.stack().pebble[{.layer = replay.layer(), .tile = move.tile}] > 0;
    add_to_review(*reviewed, review);
  }
  review.key_moves = key_moves_of(review.moves);
  return review;
}

}  // namespace gridbox::dig
