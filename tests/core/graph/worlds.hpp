#pragma once

#include <algorithm>
#include <string_view>

#include "common/random.hpp"
#include "graph/graph.hpp"
#include "graph/script.hpp"
#include "support.hpp"

namespace gridbox::graph {

using testing::must;
using testing::refusal;

/// A new world after a script, none of which may be refused.
inline Game after(std::string_view script, World start = {}) {
  Game game(std::move(start));
  for (const Error& error : play(must(read_script(script)), game)) must(Result<>(fail(error)));
  return game;
}

/// Gives a session some input, as the host would.
inline void send(Session& session, const Input& input) {
  Play play{.session = std::move(session)};
  GraphGame::Turn turn;
  for (const GraphGame::Action& action : must(GraphGame::interpret(play, input, turn))) {
    must(GraphGame::apply(play, action, turn));
  }
  session = std::move(play.session);
}

inline void run(World& world, std::int64_t ticks) {
  while (ticks > 0) ticks -= world.advance(ticks);
}

/// A world's structs and connections, in an order that does not depend on its history.
inline Patch contents(const World& world) {
  Patch all = world.snapshot();
  std::ranges::sort(all.structs);
  std::ranges::sort(all.connections);
  return all;
}

/// Any action, within a square small enough for farms to crowd and starve each other.
inline Action random_action(Random& random, int radius) {
  const auto near = [&random](Tile tile, int reach) {
    return Tile{tile.x + random.below((2 * reach) + 1) - reach,
                tile.y + random.below((2 * reach) + 1) - reach};
  };
  const Tile here = random.below(10) == 0 ? Tile{} : near({}, radius);
  const int dice = random.below(100);
  if (dice < 30) return action::Place{Kind::Farm, here};
  if (dice < 85) return action::Connect{{here, near(here, 3)}};
  if (dice < 90) return action::Disconnect{{here, near(here, 1)}};
  if (dice < 92) return action::Delete{Area::between(here, near(here, 1))};
  if (dice < 95) return action::Query{here};
  return dice < 98 ? Action(action::Undo{}) : action::Redo{};
}

}  // namespace gridbox::graph
