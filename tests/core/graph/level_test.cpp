#include <gmock/gmock.h>

#include "common/random.hpp"
#include "graph/app/editor.hpp"
#include "graph/campaign/levels.hpp"
#include "graph/level/level_file.hpp"
#include "hosted.hpp"

namespace gridbox::graph {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

constexpr std::string_view kSmallLevel = R"(name: Level #1, "small"
command: 1.5
soil: 50%
pieces: farm relay
stars: 2 4
beacon A: 0.5
map:
~..^A
@_.._
__^__
)";

std::string small_level_with(std::string_view old, std::string_view replacement) {
  std::string text(kSmallLevel);
  return text.replace(text.find(old), old.size(), replacement);
}

TEST(Terrain, DecidesWhatCanBeBuiltAndWhatItYields) {
  Simulation simulation(must(read_level(kSmallLevel)).start());
  const auto place = [&simulation](StructKind kind, Tile tile) {
    return refusal(simulation.apply(action::Place{kind, tile}));
  };
  EXPECT_EQ(place(StructKind::Relay, {0, -1}), "You cannot build on water.");
  EXPECT_EQ(place(StructKind::Relay, {3, -1}), "You cannot build on rock.");
  EXPECT_EQ(place(StructKind::Relay, {5, 0}), "That is outside the map.");
  EXPECT_EQ(place(StructKind::Hub, {1, 0}), "That kind of building cannot be built here.");
  EXPECT_EQ(place(StructKind::Beacon, {1, 0}), "That kind of building cannot be built here.");
  EXPECT_EQ(refusal(simulation.apply(action::Connect{{{}, {4, -1}}})),
            "A rock is blocking that line.");
  EXPECT_THAT(refusal(simulation.apply(action::Delete{Area::around({4, -1}, 0)})),
              HasSubstr("only remove buildings"));

  // Four tiles of soil, at distances 1, √2, 1 and 2, at half of Classic's yield.
  must(simulation.apply(action::Paste{{{{{1, 0}, StructKind::Farm, 0}}}}));
  const StructId farm = simulation.world().network().find({1, 0});
  EXPECT_NEAR(to_units(simulation.world().output(farm)), (20 - 4 - std::sqrt(2)) / 5 / 2, 1e-5);
  EXPECT_THAT(refusal(simulation.apply(action::Connect{{{4, -1}, {1, 0}}})),
              HasSubstr("cannot send"));
  EXPECT_EQ(refusal(Simulation().apply(action::Place{StructKind::Relay, {1, 0}})),
            "That kind of building cannot be built here.");
}

TEST(Terrain, RockBlocksExactlyTheLinesThatTouchIt) {
  const Area area = Area::around({}, 4);
  TileMap map{area, std::vector(81, Surface::Water)};
  map.surfaces[map.index_of({})] = Surface::Rock;
  const Terrain terrain{{map}};
  area.for_each_tile([&](Tile a) {
    area.for_each_tile([&](Tile b) {
      // 1680 steps land on every point where such a line meets a tile's edge.
      bool touches = false;
      for (int step = 0; step <= 1680 && !touches; ++step) {
        const auto is_within = [step](int p, int q) {
          return std::abs((p * 1680) + ((q - p) * step)) <= 840;
        };
        touches = is_within(a.x, b.x) && is_within(a.y, b.y);
      }
      EXPECT_EQ(terrain.rock_between(a, b).has_value(), touches)
          << to_string(a) << " " << to_string(b);
    });
  });
}

TEST(LevelFile, EveryLevelSurvivesAFileAndALink) {
  for (const auto& [id, file] : campaign_levels()) {
    const Level level = must(read_level(file));
    EXPECT_EQ(must(read_level(write_level(level))), level) << id;
    EXPECT_EQ(must(level_from_query(level_query(level) + ".")), level) << id;
  }
  EXPECT_EQ(must(read_level(kSmallLevel)).name, "Level #1, \"small\"");
  EXPECT_EQ(must(read_level(testing::fixture("saves/level-v1.txt"))),
            must(read_level(kSmallLevel)));
}

TEST(LevelFile, ReadsALevelAsPeopleSaveIt) {
  Level expected = must(read_level(kSmallLevel));
  expected.name = "Small";
  std::vector<std::string> notes;
  const Level saved = must(read_level(
      "\ufeffMy first level\r\n\r\nNAME,Small,,,\r\nCommand = 1,5\r\nsoil\t50\r\n# On "
      "offer\r\nPieces: Relay, Farm\r\n"
      "stars;2;4\r\nMap\r\n~,.,.,^,a\r\n\r\n@ _ . . _  # home\r\n_;_;^;_;_\r\nbeacon a: .50",
      &notes));
  EXPECT_EQ(saved, expected);
  EXPECT_THAT(notes, ::testing::ElementsAre(HasSubstr("My first level")));
}

TEST(LevelFile, ReplacesInvalidBytesInItsName) {
  EXPECT_EQ(must(read_level(small_level_with("small", "caf\xe9"))).name, "Level #1, \"caf\ufffd\"");
}

TEST(LevelFile, NamesTheLineAndTheCause) {
  for (const auto& [old, replacement, message] : std::initializer_list<std::array<const char*, 3>>{
           {"command", "comand", "2: There is no setting called"},
           {"1.5", "1.55",
            "2: The “command” setting is wrong. Use a number from 0.1 to 10 with one"},
           {"1.5", "-0.5", "2: The “command” setting is wrong."},
           {"50%", "101%", "3: The “soil” setting is wrong. Use a whole number from 0 to 100"},
           {"farm relay", "farm beacon",
            "4: The “pieces” setting is wrong. Use farm, relay, hub, tower"},
           {"2 4", "4 2", "5: The “stars” setting is wrong. Give the cost"},
           {"stars: 2 4", "soil: 3", "5: The “soil” setting is wrong. It appears twice."},
           {"stars: 2 4", "format: 2", "5: The “format” setting is wrong."},
           {"stars: 2 4", "guide: place hub 1 0", "steps cannot be followed"},
           {"A: 0.5", "B: 0.5", "like “beacon A: 1”"},
           {"^A", "^.", "Lighthouse A is missing from the map"},
           {"@_.._", "@_..", "9: This row has 4 squares, but the first row has 5"},
           {"@_.._", "@_é._", "9: The map cannot contain"},
           {"@_.._", "@_\xe9._", "UTF-8"},
           {"1.5", "1\2675", "UTF-8"},
           {"@_.._", "@_.@_", "9: The map can have only one @"},
           {"@_.._", "__.._", "no power station"}}) {
    EXPECT_THAT(refusal(read_level(small_level_with(old, replacement))), HasSubstr(message));
  }
  EXPECT_THAT(refusal(read_level(small_level_with("small", std::string(50, '\x80')))),
              HasSubstr("40 characters"));
  EXPECT_THAT(refusal(read_level("")), HasSubstr("has no map"));
  EXPECT_THAT(refusal(read_level(small_level_with("~..^A", std::string(49, '.')))),
              HasSubstr("48 squares wide"));
  EXPECT_THAT(refusal(read_level(std::string(40'000, '.'))), HasSubstr("32 KB"));
  EXPECT_THAT(refusal(level_from_query("level=" + std::string(5'000'000, 'A'))),
              HasSubstr("32 KB"));

  const std::string link = level_query(must(read_level(kSmallLevel)));
  for (std::size_t length = 0; length < link.size(); ++length) {
    EXPECT_THAT(refusal(level_from_query(link.substr(0, length))), HasSubstr("cut short"));
  }
}

TEST(LevelFile, WhateverAGarbledFileReadsAsCanBeWrittenAndReadAgain) {
  constexpr std::string_view kBytes = "\n .,:#@Ab^~-09\"\xc3";
  Random random(4);
  int accepted = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string text(kSmallLevel);
    for (int i = random.below(3); i >= 0; --i) {
      text.replace(random.below(static_cast<int>(text.size())), random.below(3), 1,
                   kBytes[random.below(kBytes.size())]);
    }
    if (const Result<Level> level = read_level(text)) {
      ++accepted;
      EXPECT_EQ(must(read_level(write_level(*level))).puzzle, level->puzzle) << text;
    }
  }
  EXPECT_GT(accepted, 100);
}

class LevelEditing : public ::testing::Test {
protected:
  using enum editor::Brush;

  auto paint(editor::Brush brush, Tile cell, bool continues = false) {
    return maker.handle(editor::PaintTile{cell, brush, continues});
  }

  void reload() { maker = must(testing::loaded<editor::LevelEditor>(testing::saved(maker))); }

  host::Host<editor::LevelEditor> maker;
  const Level& level = maker.state().level;
};

TEST_F(LevelEditing, AStrokeIsOneUndoAndTheLevelStaysPlayable) {
  must(paint(Soil, {0, 0}));  // It changes nothing, but begins the stroke.
  for (const int x : {6, 7, 8}) must(paint(Rock, {x, 2}, true));
  EXPECT_EQ(rows_of(level.puzzle)[2], "......^A^......");
  must(maker.handle(host::Undo{}));
  EXPECT_EQ(level, editor::blank_level());
  EXPECT_FALSE(maker.handle(host::GetView{}).can_undo);

  EXPECT_THAT(refusal(paint(Beacon, {7, 2})), HasSubstr("needs a lighthouse"));
  EXPECT_THAT(refusal(paint(Command, {7, 2})), HasSubstr("in the way"));
  EXPECT_THAT(refusal(maker.handle(editor::ResizeMap{7, 17})),
              HasSubstr("outside the smaller map"));
  must(paint(Command, {1, 1}));
  must(paint(Beacon, {2, 0}));
  must(paint(Beacon, {7, 2}));
  must(maker.handle(editor::ResizeMap{4, 3}));
  EXPECT_THAT(rows_of(level.puzzle), ::testing::ElementsAre("..A.", ".@..", "...."));
}

TEST_F(LevelEditing, AStructLeavesTheGroundAsItFoundIt) {
  for (const int x : {4, 5}) must(paint(Rock, {x, 14}));
  must(paint(Water, {3, 14}));
  must(paint(Command, {7, 14}));
  for (const int x : {6, 5, 4, 3, 2}) must(paint(Command, {x, 14}, true));
  EXPECT_EQ(rows_of(level.puzzle)[14], "..@~^^.........");
  for (int press = 0; press < 2; ++press) must(paint(Beacon, {4, 14}));
  EXPECT_EQ(rows_of(level.puzzle)[14], "..@~^^.........");

  must(paint(Command, {5, 14}));
  must(paint(Command, {6, 14}));
  must(maker.handle(host::Undo{}));
  must(paint(Command, {7, 14}));
  EXPECT_EQ(rows_of(level.puzzle)[14], "...~^^.@.......");
}

TEST_F(LevelEditing, AWinSetsTheStarsUntilThePuzzleChanges) {
  const std::string first = level_query(level);
  for (const int cost : {10, 6, 8}) must(maker.handle(editor::RecordWin{first, cost}));
  EXPECT_FALSE(maker.handle(host::GetView{}).can_undo);
  must(maker.handle(editor::ChangeLevelSettings{.name = "Mine"}));
  const Level renamed = level;
  EXPECT_EQ(level.stars, (Level::StarCosts{6, 9}));

  must(paint(Water, {0, 0}));
  must(maker.handle(editor::RecordWin{first, 2}));
  EXPECT_EQ(level.stars, std::nullopt);

  const Level last = level;
  reload();
  EXPECT_EQ(level, last);
  must(maker.handle(host::Undo{}));
  EXPECT_EQ(level, renamed);
}

TEST_F(LevelEditing, NewKeepsTheLevelThroughStrokesAndAReload) {
  must(maker.handle(editor::ImportLevel{kSmallLevel}));
  must(maker.handle(editor::NewLevel{}));
  for (int x = 0; x < 15; ++x) must(paint(Water, {x, 0}));
  reload();
  must(maker.handle(host::Resume{0}));
  EXPECT_EQ(level, must(read_level(kSmallLevel)));
}

TEST_F(LevelEditing, Version1OpensWhole) {
  const std::string text = testing::doctored(testing::fixture("saves/graph-editor-v1.json"),
                                             "/data/before", write_level(level));
  maker = must(testing::loaded<editor::LevelEditor>(text));
  EXPECT_EQ(level, must(read_level(kSmallLevel)));
  must(maker.handle(host::Undo{}));
  EXPECT_EQ(level, editor::blank_level());
}

}  // namespace
}  // namespace gridbox::graph
