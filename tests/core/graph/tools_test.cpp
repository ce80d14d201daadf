#include <gmock/gmock.h>

#include "graph/level/file.hpp"
#include "graph/scene/scene.hpp"
#include "graph/worlds.hpp"

namespace gridbox::graph {
namespace {

using ::testing::HasSubstr;
using ::testing::UnorderedElementsAre;

/// By touch, in Classic unless a test says otherwise.
class BuildingTools : public ::testing::Test {
protected:
  BuildingTools() { send(session, input::Resize{{1000, 1000}}); }

  void drag(Tool tool, Tile from, Tile to) {
    send(session, input::SetTool{tool});
    send(session, input::Press{session.controls.camera.to_screen(center_of(from)), true});
    send(session, input::Move{session.controls.camera.to_screen(center_of(to))});
    send(session, input::Release{});
  }

  [[nodiscard]] Patch built() const { return session.run.game.world().snapshot(); }
  [[nodiscard]] std::string said() const { return session.log.messages.back().text; }

  Session session{.controls = {.is_guided = false}};
};

TEST_F(BuildingTools, AChainUsesEachStructsFullRangeAndIsOneUndo) {
  drag(Tool::Chain, {}, {-17, 0});
  EXPECT_THAT(built().connections,
              UnorderedElementsAre(Connection{{}, {-10, 0}}, Connection{{-10, 0}, {-15, 0}},
                                   Connection{{-15, 0}, {-17, 0}}));
  session.apply(action::Undo{});
  EXPECT_EQ(built(), World().snapshot());
}

TEST_F(BuildingTools, AChainStopsShortOfWaterAndIsRefusedByRock) {
  session.exchange(Session::first(
      testing::must(read_level("beacon A: 1\nmap:\n@______~~~~~__A\n____^__________"))));
  drag(Tool::Chain, {}, {14, 0});
  EXPECT_THAT(built().connections,
              UnorderedElementsAre(Connection{{}, {6, 0}}, Connection{{6, 0}, {13, 0}},
                                   Connection{{13, 0}, {14, 0}}));
  const Patch before = built();
  drag(Tool::Chain, {2, 1}, {10, 1});
  EXPECT_EQ(said(), "The chain cannot get past 4,1.");
  EXPECT_EQ(built(), before);
}

TEST_F(BuildingTools, ACopyIsTurnedAndPastedUnbuiltWithItsOwnConnections) {
  drag(Tool::Chain, {}, {14, 0});
  session.run.game.advance(20);
  drag(Tool::Select, {-2, -2}, {15, 3});
  send(session, input::Copy{});
  send(session, input::Rotate{});
  const Patch before = built();

  drag(Tool::Paste, {3, 3}, {-5, 7});
  EXPECT_THAT(built().structs, ::testing::IsSupersetOf(
                                   {unbuilt(Kind::Farm, {-5, 5}), unbuilt(Kind::Farm, {-5, 9})}));
  EXPECT_THAT(built().connections, ::testing::Contains(Connection{{-5, 5}, {-5, 9}}));
  EXPECT_EQ(said(), "Pasted 2 structs and 1 connection.");

  drag(Tool::Paste, {0, -2}, {0, -2});
  EXPECT_THAT(said(), HasSubstr("Command Node at 0,0 is in the way"));
  session.apply(action::Undo{});
  EXPECT_EQ(built(), before);
}

TEST_F(BuildingTools, ASelectionIsDeletedOrCutInOneUndo) {
  drag(Tool::Chain, {}, {0, 20});
  const Patch before = built();
  for (const Input& removal : {Input(input::DeleteSelection{}), Input(input::Copy{true})}) {
    drag(Tool::Select, {-1, -1}, {1, 15});
    send(session, removal);
    EXPECT_EQ(built().structs.size(), 2);
    session.apply(action::Undo{});
    EXPECT_THAT(built().connections, ::testing::UnorderedElementsAreArray(before.connections));
  }
  EXPECT_EQ(session.controls.clipboard.structs.size(), 2);
}

TEST_F(BuildingTools, TheOverlayShowsWhatIsCarriedAndWhoIsStarved) {
  drag(Tool::Chain, {3, 3}, {6, 3});
  session.apply(action::Paste{{{{{2, 0}, Kind::Farm, 0}}, {{{}, {2, 0}}}}});
  const auto extras = [this](Shape::Type type) {
    std::vector<float> found;
    for (const Shape& shape : compose(session).shapes) {
      if (shape.type == static_cast<float>(type)) found.push_back(shape.extra);
    }
    return found;
  };
  EXPECT_THAT(extras(Shape::Type::Connection), UnorderedElementsAre(-1, -1));
  send(session, input::ShowFlow{true});
  EXPECT_THAT(extras(Shape::Type::Connection), UnorderedElementsAre(0, 1));

  session.exchange(
      Session::first(testing::must(read_level("command: 0.5\nbeacon A: 1\nmap:\n@__A"))));
  drag(Tool::Struct, {}, {3, 0});
  EXPECT_THAT(extras(Shape::Type::Connection), UnorderedElementsAre(0.5));
  EXPECT_THAT(extras(Shape::Type::Struct), UnorderedElementsAre(1));
}

TEST_F(BuildingTools, TheMinimapHoldsEveryStruct) {
  session.apply(action::Place{Kind::Farm, {900'000, -40}});
  const Ground ground = overview(session).ground;
  EXPECT_EQ(std::ranges::count(ground.cells, 1, &Ground::Cell::structs), 2);
}

}  // namespace
}  // namespace gridbox::graph
