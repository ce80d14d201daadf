#include "dig/coach.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "dig/analyst/hint.hpp"
#include "dig/analyst/words.hpp"
#include "dig/round/position.hpp"
#include "dig/words.hpp"

namespace gridbox::dig {
namespace {

Grade grade_of(double loss) {
  if (loss <= Analysis::kNoLoss) return Grade::Best;
  if (loss <= 0.5) return Grade::Good;
  return loss <= 1.5 ? Grade::Slip : Grade::Blunder;
}

bool is_risky(Move move, const Position& position) {
  const Threat& threat = position.here().threat;
  return move.act == Act::Dig && threat.toll > 0 && threat.suspects.has(move.tile);
}

/// No other dig is held against such a one: their order hardly matters.
bool is_sure_and_safe(Move move, const Position& position, const Analysis& analysis) {
  return move.act == Act::Dig && !is_risky(move, position) &&
         analysis.belief.layers[position.layer].sure.has(move.tile) &&
         position.effort_of(move.tile) <= position.digs;
}

Result<Hint> hint_in(const Position& position, Analyst& analyst) {
  const std::optional<Analysis> analysis = analyst.analyse(position);
  if (!analysis) return fail(reasons::kNoAdvice);
  return explain(position, *analysis, plainest_best(position, *analysis, analysis->best()),
                 analyst);
}

Result<Remark> judge(const Position& position, Move played, Analyst& analyst) {
  const std::optional<Analysis> analysis = analyst.analyse(position);
  if (!analysis) return fail(reasons::kNoAdvice);
  const Grid grid(position.size);
  // Any tile of its row stands for a charge, and any at all for a move that needs none.
  Move valued = played;
  if (played.act == Act::Charge) valued.tile = *grid.row_of(played.tile);
  if (played.act == Act::Climb || played.act == Act::Leave) valued.tile = 0;

  Remark remark{.played = played, .loss = analysis->loss_of(valued)};
  const Move rival = plainest_best(position, *analysis, analysis->rival_of(valued).move);
  if (is_sure_and_safe(played, position, *analysis) && rival.act == Act::Dig) remark.loss = 0;
  remark.best =
      explain(position, *analysis, remark.loss <= Analysis::kNoLoss ? played : rival, analyst);

  if (remark.best.move != played && is_risky(played, position) && rival.act == Act::Dig &&
      !is_risky(rival, position)) {
    remark.best = {.move = rival, .reason = reasons::kRiskedHazard};
  }

  const std::vector<LayerBelief>& layers = analysis->belief.layers;
  const int z = position.layer;
  for (const int tile : grid.all()) remark.odds.push_back(percent_of(layers[z].chances[tile]));
  if (played.act == Act::Dig) remark.chance = layers[z].chances[played.tile];
  if (played.act == Act::Drop && position.drop_digs &&
      !position.layers[z + 1].holes.has(played.tile)) {
    remark.chance = layers[z + 1].chances[played.tile];
  }
  return remark;
}

Result<Remark> judge(const Hunt& hunt, Move played) {
  const Hunter hunter(hunt);
  if (!hunter.has_lead()) return fail(reasons::kNoAdvice);
  const Move best = hunter.best();
  Remark remark{.played = played,
                .loss = std::max(0.0, hunter.cost_of(played) - hunter.cost_of(best))};
  const bool is_as_good = remark.loss <= Analysis::kNoLoss && played.act == best.act;
  remark.best = hunter.explain(is_as_good ? played : best);
  for (const int tile : Grid(hunt.size).all()) {
    remark.odds.push_back(percent_of(hunter.chance_of(tile)));
  }
  if (played.act == Act::Dig) remark.chance = hunter.chance_of(played.tile);
  return remark;
}

/// Plays a site or a round again. Digging on at a hard tile belongs to the dig that began it.
Result<Review> replay(const auto& finished, auto judge_move, auto held_pebble) {
  Review review;
  auto game = finished.rewound(0);
  const std::vector<Move>& moves = finished.moves();
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Move move = moves[i];
    if (i > 0 && move.act == Act::Dig && move == moves[i - 1]) {
      std::ignore = game.play(move);
      continue;
    }
    Result<Remark> remark = judge_move(game, move);
    if (!remark) return fail(remark.error());
    std::ignore = game.play(move);
    remark->index = static_cast<int>(i);
    remark->grade = grade_of(remark->loss);
    remark->found = remark->chance && held_pebble(Spot{.layer = game.layer(), .tile = move.tile});

    if (remark->grade <= Grade::Good) {
      ++review.sound_moves;
    } else {
      review.loss += remark->loss;
    }
    review.finds += remark->found ? 1 : 0;
    review.expected += remark->chance.value_or(0);
    review.remarks.push_back(*std::move(remark));
  }
  return review;
}

bool is_hunt(const Round& round) { return round.mechanics().aim == Aim::Hunt; }

}  // namespace

bool has_coach(const Round& round) {
  const Clue wanted = is_hunt(round) ? Clue::Distance : Clue::Neighbours;
  const Size size = round.size();
  return round.mechanics().clue == wanted && size.area() <= Tiles::kCapacity && size.area() > 1;
}

Result<Hint> hint_for(const Site& site, Analyst& analyst) {
  if (site.is_over()) return fail(words::kSiteIsOver);
  return hint_in(site.position(), analyst);
}

Result<Hint> hint_for(const Round& round, Analyst& analyst) {
  if (!has_coach(round)) return fail(reasons::kNoAdvice);
  if (round.ending()) return fail(words::kRoundIsOver);
  if (!is_hunt(round)) return hint_in(position_of(round), analyst);
  const Hunter hunter(hunt_of(round));
  if (!hunter.has_lead()) return fail(reasons::kNoAdvice);
  return hunter.explain(hunter.best());
}

Result<Review> review_of(const Site& site, Analyst& analyst) {
  if (!site.is_over()) return fail(reasons::kNotOverYet);
  return replay(
      site, [&](const Site& then, Move move) { return judge(then.position(), move, analyst); },
      [&](Spot spot) { return site.beds()[spot.layer].pebble.has(spot.tile); });
}

Result<Review> review_of(const Round& round, Analyst& analyst) {
  if (!has_coach(round)) return fail(reasons::kNoAdvice);
  if (!round.ending()) return fail(reasons::kNotOverYet);
  return replay(
      round,
      [&](const Round& then, Move move) {
        return is_hunt(then) ? judge(hunt_of(then), move) : judge(position_of(then), move, analyst);
      },
      [&](Spot spot) { return round.dealt().pebble[spot] > 0; });
}

Round played_out(Round round, Analyst& analyst) {
  while (const Result<Hint> hint = hint_for(round, analyst)) {
    if (!round.play(hint->move)) break;
  }
  return round;
}

}  // namespace gridbox::dig
