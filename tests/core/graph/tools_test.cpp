#include <gmock/gmock.h>

#include "graph/level/level_file.hpp"
#include "graph/scene/scene.hpp"
#include "graph/worlds.hpp"

namespace gridbox::graph {
namespace {

using ::testing::HasSubstr;
using ::testing::UnorderedElementsAre;

constexpr Camera kLargeScreen{.screen = {1000, 1000}};

/// Drags a finger between two tiles with a tool.
Result<Events> use_tool(auto& session, Tool tool, Tile from, Tile to) {
  must(send(session, input::SetTool{tool}));
  return drag(session, center_of(from), center_of(to), /*is_touch=*/true);
}

LevelSession level_from(std::string_view file) {
  LevelSession session(must(read_level(file)));
  must(send(session, input::ResizeViewport{kLargeScreen.screen}));
  return session;
}

class BuildingTools : public ::testing::Test {
protected:
  void drag(Tool tool, Tile from, Tile to) { must(use_tool(session, tool, from, to)); }
  [[nodiscard]] Subgraph built() const { return session.world().snapshot(); }

  ClassicSession session = classic_with({}, kLargeScreen);
};

TEST_F(BuildingTools, AChainUsesEachStructsFullRangeAndIsOneUndo) {
  drag(Tool::Chain, {}, {-17, 0});
  EXPECT_THAT(built().connections,
              UnorderedElementsAre(Connection{{}, {-10, 0}}, Connection{{-10, 0}, {-15, 0}},
                                   Connection{{-15, 0}, {-17, 0}}));
  must(send(session, action::Undo{}));
  EXPECT_EQ(built(), World().snapshot());
}

TEST_F(BuildingTools, AChainStopsShortOfWaterAndIsRefusedByRock) {
  LevelSession level = level_from("beacon A: 1\nmap:\n@______~~~~~__A\n____^__________");
  must(use_tool(level, Tool::Chain, {}, {14, 0}));
  const Subgraph before = level.world().snapshot();
  EXPECT_THAT(before.connections,
              UnorderedElementsAre(Connection{{}, {6, 0}}, Connection{{6, 0}, {13, 0}},
                                   Connection{{13, 0}, {14, 0}}));
  EXPECT_EQ(refusal(use_tool(level, Tool::Chain, {2, 1}, {10, 1})),
            "Something is blocking the chain. Try another direction.");
  EXPECT_EQ(level.world().snapshot(), before);
}

TEST_F(BuildingTools, ACopyIsTurnedAndPastedUnbuiltWithItsOwnConnections) {
  drag(Tool::Chain, {}, {14, 0});
  session.simulation.advance(20);
  drag(Tool::Select, {-2, -2}, {15, 3});
  must(send(session, input::CopySelection{}));
  must(send(session, input::RotateClipboard{}));
  const Subgraph before = built();

  drag(Tool::Paste, {3, 3}, {-5, 7});
  EXPECT_THAT(built().structs, ::testing::IsSupersetOf({unbuilt(StructKind::Farm, {-5, 5}),
                                                        unbuilt(StructKind::Farm, {-5, 9})}));
  EXPECT_THAT(built().connections, ::testing::Contains(Connection{{-5, 5}, {-5, 9}}));
  EXPECT_EQ(last_event(session),
            (Event{.type = EventType::Pasted, .structs = 2, .connections = 1}));

  EXPECT_THAT(refusal(use_tool(session, Tool::Paste, {0, -2}, {0, -2})),
              HasSubstr("building is in the way"));
  must(send(session, action::Undo{}));
  EXPECT_EQ(built(), before);
}

TEST_F(BuildingTools, ASelectionIsDeletedOrCutInOneUndo) {
  drag(Tool::Chain, {}, {0, 20});
  const Subgraph before = built();
  for (const Input& removal :
       {Input(input::DeleteSelection{}), Input(input::CopySelection{true})}) {
    drag(Tool::Select, {-1, -1}, {1, 15});
    must(send(session, removal));
    EXPECT_EQ(built().structs.size(), 2);
    must(send(session, action::Undo{}));
    EXPECT_THAT(built().connections, ::testing::UnorderedElementsAreArray(before.connections));
  }
  EXPECT_EQ(session.controls.clipboard.structs.size(), 2);
}

TEST_F(BuildingTools, TheOverlayShowsWhatIsCarriedAndInClassicWhoIsStarved) {
  drag(Tool::Chain, {3, 3}, {6, 3});
  must(send(session, action::Paste{{{{{2, 0}, StructKind::Farm, 0}}, {{{}, {2, 0}}}}}));
  const auto extras = [](const Session& shown, ShapeType type) {
    std::vector<float> found;
    for (const Shape& shape : compose(shown).shapes) {
      if (shape.type == static_cast<float>(type)) found.push_back(shape.extra);
    }
    return found;
  };
  EXPECT_THAT(extras(session, ShapeType::Connection), UnorderedElementsAre(-1, -1));
  must(send(session, input::ShowFlow{true}));
  EXPECT_THAT(extras(session, ShapeType::Connection), UnorderedElementsAre(0, 1));

  WorldRules rules;
  rules.pieces = {StructKind::Farm, StructKind::Relay};
  ClassicSession starved = classic_with(
      after("place relay 2 0\nplace farm 4 0\nplace farm 4 2\nconnect 0 0 2 0\nconnect 2 0 4 0\n"
            "connect 2 0 4 2\ntick 4",
            World(rules)),
      {{0, 0}, 32, {600, 600}});
  must(send(starved, input::ShowFlow{true}));
  EXPECT_THAT(extras(starved, ShapeType::Struct), ::testing::Contains(1).Times(1));

  LevelSession level = level_from("command: 0.5\nbeacon A: 1\nmap:\n@__A");
  must(use_tool(level, Tool::Struct, {}, {3, 0}));
  EXPECT_THAT(extras(level, ShapeType::Connection), UnorderedElementsAre(0.5));
  EXPECT_THAT(extras(level, ShapeType::Struct), UnorderedElementsAre(0));
}

TEST_F(BuildingTools, TheMinimapHoldsEveryStruct) {
  must(send(session, action::Place{StructKind::Farm, {900'000, -40}}));
  const std::string cells = minimap_of(session).data;
  int structs = 0;
  for (std::size_t at = offsetof(GroundImage::Cell, structs); at < cells.size();
       at += sizeof(GroundImage::Cell)) {
    structs += cells[at];
  }
  EXPECT_EQ(structs, 2);
}

}  // namespace
}  // namespace gridbox::graph
