#include "spill/json/view.hpp"

#include "spill/game/link.hpp"
#include "spill/json/values.hpp"

namespace gridbox::spill::json {
namespace {

constexpr Names<Status, 3> kStatusNames{{"playing", "won", "lost"}};

Json par_of(const Game& game) {
  const std::optional<Solution>& par = game.state().par;
  if (!par) return nullptr;
  return {{"moves", par->length()}, {"proven", par->optimal()}};
}

Json hint_of(const Game& game) {
  const std::optional<Solution> hint = game.hint();
  if (!hint) return game.state().wants_hint ? Json("pending") : Json();
  return {{"color", hint->moves.front()},
          {"movesToGo", hint->length()},
          {"proven", hint->optimal()},
          {"tooLate", hint->lower_bound > game.moves_left().value_or(kMaxMoves)}};
}

Json solution_of(const Game& game) {
  const Game::State& state = game.state();
  if (!state.solution_step || !state.par) return nullptr;
  return {{"step", *state.solution_step}, {"moves", state.par->moves}};
}

/// A link waits for the limit that it has to carry.
Json link_of(const Challenge& challenge) {
  return challenge.limit || challenge.level == Level::Zen ? Json(to_query(challenge)) : Json();
}

Json game_of(const Game& game) {
  const Game::State& state = game.state();
  const Challenge& challenge = state.challenge;
  const Flood flood = game.shown();
  return {{"options", write(Options{.shape = challenge.shape, .level = challenge.level})},
          {"seed", challenge.seed},
          {"status", kStatusNames.of(game.status())},
          {"color", flood.color()},
          {"owned", flood.owned()},
          {"moves", state.moves.size()},
          {"limit", or_null(challenge.limit)},
          {"movesLeft", or_null(game.moves_left())},
          {"canRedo", !state.undone.empty() && game.status() == Status::Playing},
          {"par", par_of(game)},
          {"hint", hint_of(game)},
          {"solution", solution_of(game)},
          {"help", write(state.help)},
          {"link", link_of(challenge)}};
}

}  // namespace

Json view_of(const Session& session) {
  return {{"options", write(session.options)}, {"look", write(session.look)},
          {"taught", session.taught},          {"hasOwnGame", session.own_game.has_value()},
          {"game", game_of(session.game)},     {"question", write(session.game.question())}};
}

Json preview_of(const Shape& shape) {
  Json slack;
  for (const Level level : kLevelNames.values()) {
    slack[std::string(kLevelNames.of(level))] = or_null(slack_share(level, shape));
  }
  return {{"slack", slack},
          {"presetSides", kPresetSides},
          {"sideRange", {kMinDealSide, kMaxDealSide}},
          {"colorRange", {kMinDealColors, kMaxDealColors}}};
}

}  // namespace gridbox::spill::json
