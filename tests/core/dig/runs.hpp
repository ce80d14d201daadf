#pragma once

// Plays Expedition through the host, as the page does.

#include "dig/app/expedition_game.hpp"
#include "hosted.hpp"

namespace gridbox::dig::expedition {

using Game = host::Host<ExpeditionGame>;

inline auto act(Game& game, const ExpeditionGame::Action& action) { return game.handle(action); }

inline ExpeditionGame::Action advice_for(Game& game) {
  const Run& run = game.state().run;
  if (run.stage == RunStage::Tally) return MakeCamp{};
  const auto answer = testing::must(game.handle(ComputeAnswer{run}));
  if (const auto* const hint = std::get_if<Hint>(&answer)) return hint->move;
  const auto& [choice, shape, reason] = std::get<CampAdvice>(answer);
  if (shape) return ChooseSite{*shape};
  if (choice) return TakeTool{*choice};
  return TakeNoTool{};
}

inline void follow_advice(Game& game) { testing::must(act(game, advice_for(game))); }

inline void follow_advice_until(Game& game, RunStage stage) {
  while (game.state().run.stage != stage && !game.state().run.is_over()) follow_advice(game);
}

inline void follow_advice_to_the_end(Game& game) { follow_advice_until(game, RunStage::Won); }

/// Digs nothing but empty tiles.
inline void lose(Game& game) {
  const Site& site = game.state().run.site;
  for (const int tile : LayerBitboards(site.spec.size()).all() - site.layers[0].pebble) {
    if (!site.round.is_over()) testing::must(act(game, Move{MoveKind::Dig, tile}));
  }
}

}  // namespace gridbox::dig::expedition
