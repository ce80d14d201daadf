#pragma once

#include <algorithm>
#include <string_view>

#include "common/random.hpp"
#include "graph/app/campaign.hpp"
#include "graph/app/classic.hpp"
#include "graph/app/frontier.hpp"
#include "graph/simulation/script.hpp"
#include "hosted.hpp"

namespace gridbox::graph {

using testing::must;
using testing::refusal;

/// Runs a script on a new world. The test fails if any step is refused.
inline Simulation after(std::string_view script, World start = {}) {
  Simulation simulation(std::move(start));
  for (const Error& error : run_script(must(read_script(script)), simulation)) {
    must(Result<>(fail(error)));
  }
  return simulation;
}

/// Returns the script in `levels/solutions/` for the level of this number, from 1.
inline std::string stored_solution(std::size_t number) {
  return testing::fixture("../../levels/solutions/" + std::string(number < 10 ? "0" : "") +
                          std::to_string(number) + "-" +
                          std::string(campaign_levels()[number - 1].id) + ".txt");
}

/// Sends an action or an input to a session through the host. Like the page, it adds the reason for
/// a refusal to the message log.
template <class ModeSession>
Result<Events> send(ModeSession& session, const auto& request) {
  using Mode =
      std::conditional_t<std::same_as<ModeSession, ClassicSession>, ClassicMode, CampaignMode>;
  typename Mode::State state;
  state.attempt = std::move(session);
  host::Host<Mode> host(std::move(state));
  const auto reply = [&] {
    if constexpr (std::same_as<decltype(request), const Action&>) {
      return std::visit([&host](const auto& chosen) { return host.handle(chosen); }, request);
    } else {
      return host.handle(request);
    }
  }();
  if (!reply) must(host.handle(action::LogRefusal{english(reply.error().message)}));
  session = host.state().attempt;
  return reply ? Result<Events>(reply->events) : fail(reply.error());
}

/// Returns a Classic session without a tutorial, for a world that is already under way.
inline ClassicSession classic_with(Simulation simulation, Camera camera = {.screen = {800, 600}}) {
  ClassicSession session;
  session.simulation = std::move(simulation);
  session.controls.camera = camera;
  session.progress.guided = false;
  return session;
}

/// Drags the pointer between two points of the world. Returns the result of letting go.
Result<Events> drag(auto& session, Point from, Point to, bool is_touch) {
  must(send(session, input::PointerDown{session.controls.camera.to_screen(from), is_touch}));
  must(send(session, input::PointerMove{session.controls.camera.to_screen(to)}));
  return send(session, input::PointerUp{});
}

/// A frame, decoded as the page decodes it.
struct Scene {
  DetailLevel detail;
  std::vector<Shape> shapes;
  std::vector<GroundImage::Cell> cells;
};

inline Scene compose(const Session& session) {
  const FrameData frame = frame_of(session);
  Scene scene{frame.detail, std::vector<Shape>(frame.shapes),
              std::vector<GroundImage::Cell>(frame.ground.columns * frame.ground.rows)};
  const std::size_t split = frame.shapes * sizeof(Shape);
  frame.data.copy(reinterpret_cast<char*>(scene.shapes.data()), split);
  frame.data.copy(reinterpret_cast<char*>(scene.cells.data()),
                  scene.cells.size() * sizeof(GroundImage::Cell), split);
  return scene;
}

inline Event last_event(const Session& session) { return must(session.log.messages.back().event); }

inline std::vector<EventType> types_of(const Events& events) {
  std::vector<EventType> types;
  for (const Event& event : events) types.push_back(event.type);
  return types;
}

inline void run(World& world, std::int64_t ticks) {
  while (ticks > 0) ticks -= world.advance(ticks);
}

/// Returns a world's structs and connections in sorted order.
inline Subgraph contents(const World& world) {
  Subgraph all = world.snapshot();
  std::ranges::sort(all.structs);
  std::ranges::sort(all.connections);
  return all;
}

/// Returns a random action within a square that is small enough for farms to crowd and starve each
/// other.
inline Action random_action(Random& random, int radius) {
  const auto near = [&random](Tile tile, int reach) {
    return Tile{tile.x + random.below((2 * reach) + 1) - reach,
                tile.y + random.below((2 * reach) + 1) - reach};
  };
  const Tile here = random.below(10) == 0 ? Tile{} : near({}, radius);
  const int dice = random.below(100);
  if (dice < 30) return action::Place{StructKind::Farm, here};
  if (dice < 85) return action::Connect{{here, near(here, 3)}};
  if (dice < 90) return action::Disconnect{{here, near(here, 1)}};
  if (dice < 92) return action::Delete{Area::between(here, near(here, 1))};
  if (dice < 95) return action::Query{here};
  return dice < 98 ? Action(action::Undo{}) : action::Redo{};
}

}  // namespace gridbox::graph
