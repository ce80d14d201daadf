// Frontier's floods, droughts and festivals.

#include "graph/frontier_play.hpp"

namespace gridbox::graph {
namespace {

using ::testing::IsEmpty;

/// A calm run, in which one event is about to begin on top of a built farm.
class FrontierEvent : public ::testing::Test {
protected:
  FrontierSession session{FrontierRun::start({.seed = 3, .is_calm = true})};
  Tile field;

  void announce(MapEventKind kind) {
    Area::around({}, 5).for_each_tile([this](Tile tile) {
      if (tile != Tile{} && world().rules().terrain.at(tile) == Surface::Soil) field = tile;
    });
    must(session.apply(action::Place{StructKind::Farm, field}));
    must(session.apply(action::Connect{{{}, field}}));
    pass(8);
    const Tile center = kind == MapEventKind::Festival ? session.run.map.sites.front() : field;
    session.run.event = {.kind = kind, .center = center, .begins = session.run.tick + 1};
  }

  /// Lets time pass, with a reload at every tick. Milestones give nothing.
  void pass(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      must(session.apply(PassTime{1}));
      session.run.awaits_grant = false;
      const Currency income = world().income();
      session = must(read_json<FrontierSession>(json_of(session)));
      ASSERT_EQ(world().income(), income);
    }
  }

  [[nodiscard]] const World& world() const { return session.world(); }
};

TEST_F(FrontierEvent, AFloodReturnsItsStructsAndBlocksBuildingUntilItEnds) {
  announce(MapEventKind::Flood);
  const int farms = must(world().left(StructKind::Farm));
  pass(1);
  EXPECT_EQ(world().left(StructKind::Farm), farms + 1);
  EXPECT_THAT(world().snapshot().connections, IsEmpty());
  EXPECT_FALSE(session.apply(action::Undo{}));
  pass(schedule::kSecondsPerEvent - 1);
  EXPECT_FALSE(session.apply(action::Place{StructKind::Farm, field}));
  pass(1);
  EXPECT_EQ(world().rules().terrain, session.run.map.terrain);
  EXPECT_TRUE(session.apply(action::Place{StructKind::Farm, field}));
}

TEST_F(FrontierEvent, APumpBesideAFloodReturnsWhenTheWaterGoes) {
  session.run.supplies.add(StructKind::Pump);
  session.run.event = {.kind = MapEventKind::Flood, .center = {-2, 0}, .begins = 1};
  pass(1);
  must(session.apply(action::Place{StructKind::Pump, {1, 0}}));
  pass(schedule::kSecondsPerEvent);
  EXPECT_EQ(world().left(StructKind::Pump), 1);
}

TEST_F(FrontierEvent, ADroughtLowersAFarmsOutputAndThenRestoresItExactly) {
  announce(MapEventKind::Drought);
  const Currency before = world().output(world().network().find(field));
  pass(1);
  EXPECT_LT(world().output(world().network().find(field)), before / 2);
  pass(schedule::kSecondsPerEvent);
  EXPECT_EQ(world().output(world().network().find(field)), before);
}

TEST_F(FrontierEvent, AFestivalRaisesOnlyItsOwnBeaconsBurn) {
  announce(MapEventKind::Festival);
  pass(2);
  EXPECT_EQ(world().burn(world().beacons()[0]), from_tenths(15));
  EXPECT_EQ(world().burn(world().beacons()[1]), from_tenths(5));
  pass(schedule::kSecondsPerEvent);
  EXPECT_EQ(world().burn(world().beacons()[0]), from_tenths(5));
}

TEST_F(FrontierPlay, EventsAreAnnouncedAndDoNotDependOnThePlayer) {
  act(action::NewRun{11});
  FrontierRun unplayed = run();
  while (!unplayed.event) {
    ++unplayed.tick;
    unplayed.follow_schedule();
  }
  play_until(unplayed.tick);
  EXPECT_EQ(run().event, unplayed.event);
  EXPECT_FALSE(must(look().run.event).has_begun);
  EXPECT_EQ(must(look().run.event).seconds_left, schedule::kSecondsOfWarning);
}

}  // namespace
}  // namespace gridbox::graph
