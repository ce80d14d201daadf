#include "spill/json/save.hpp"

#include <utility>

#include "spill/json/values.hpp"

namespace gridbox::spill {
namespace {

using json::write;

Json write_game(const Game& game) {
  const Game::State& state = game.state();
  const Challenge& challenge = state.challenge;
  return {{"options", write(Options{.shape = challenge.shape, .level = challenge.level})},
          {"seed", challenge.seed},
          {"limit", or_null(challenge.limit)},
          {"moves", write(state.moves)},
          {"undone", write(state.undone)},
          {"par", write(state.par)},
          {"plan", write(state.plan)},
          {"wantsHint", state.wants_hint},
          {"solutionStep", or_null(state.solution_step)},
          {"help", write(state.help)}};
}

Result<Game> read_game(const JsonReader& from) {
  const Options options = json::read_options(from.object("options"));
  Game::State state{.challenge = {.shape = options.shape,
                                  .seed = from.integer<std::uint32_t>("seed"),
                                  .level = options.level},
                    .moves = json::read_colors(from, "moves"),
                    .undone = json::read_colors(from, "undone"),
                    .wants_hint = from.flag("wantsHint"),
                    .help = json::read_help(from.object("help"))};
  if (from.has("limit")) state.challenge.limit = from.integer("limit", 1, kMaxMoves);
  if (from.has("par")) state.par = json::read_solution(from.object("par"));
  if (from.has("plan")) state.plan = json::read_solution(from.object("plan"));
  if (from.has("solutionStep")) state.solution_step = from.integer("solutionStep");

  if (auto ok = from.status(); !ok) return fail(ok.error());
  return Game::restore(std::move(state));
}

}  // namespace

std::string save(const Session& session) {
  return kRecord.seal({{"options", write(session.options)},
                       {"look", write(session.look)},
                       {"taught", session.taught},
                       {"game", write_game(session.game)},
                       {"ownGame", session.own_game ? write_game(*session.own_game) : Json()}});
}

Result<Session> load(std::string_view text) {
  const Result<Json> data = kRecord.open(text);
  if (!data) return fail(data.error());
  const JsonReader from(*data);

  Result<Game> game = read_game(from.object("game"));
  if (!game) return fail(game.error());
  Session session{.options = json::read_options(from.object("options")),
                  .look = json::read_look(from.object("look")),
                  .taught = from.flag("taught"),
                  .game = *std::move(game)};
  if (from.has("ownGame")) {
    Result<Game> own = read_game(from.object("ownGame"));
    if (!own) return fail(own.error());
    session.own_game = *std::move(own);
  }
  return from.finish(std::move(session));
}

}  // namespace gridbox::spill
