#include <gmock/gmock.h>

#include <set>

#include "common/message_json.hpp"
#include "dig/expedition/json.hpp"
#include "sites.hpp"

namespace gridbox::dig::expedition {
namespace {

TEST(Routes, TheFirstRankBringsOneThingAtATime) {
  using enum HazardKind;
  const std::vector<std::optional<HazardKind>> hazards{{}, {}, Gas, Gas, Water, CaveIn};
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    EXPECT_EQ(plan_site({seed}, 0, SiteKind::Wide).worths.size(), 1);
    for (int site_index = 0; site_index < std::ssize(hazards); ++site_index) {
      for (const SiteKind kind : kSiteKindNames.values()) {
        EXPECT_EQ(plan_site({seed}, site_index, kind).danger, hazards[site_index]);
      }
    }
  }
}

TEST(Routes, TheFourthAndTheLastSiteHaveDifferentBosses) {
  std::set<Boss> last_bosses;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const Route route{seed};
    for (int site_index = 0; site_index < kSites; ++site_index) {
      EXPECT_EQ(route.boss_at(site_index).has_value(), site_index == 3 || site_index == 7);
    }
    EXPECT_NE(route.boss_at(3), route.boss_at(7));
    last_bosses.insert(testing::must(route.boss_at(7)));
  }
  EXPECT_EQ(last_bosses.size(), kBossNames.words.size());
}

TEST(Routes, NoPatternComesTwiceAtForksAndWideHasMoreFindsInALayer) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    std::set<HidePattern> patterns{plan_site({seed, 3}, 0, SiteKind::Wide).pattern};
    for (const int site_index : {1, 2, 4, 5, 6}) {
      const SiteSpec wide = plan_site({seed, 3}, site_index, SiteKind::Wide);
      const SiteSpec deep = plan_site({seed, 3}, site_index, SiteKind::Deep);
      patterns.insert({wide.pattern, deep.pattern});
      EXPECT_GT(pebble_tiles_per_layer(wide.pattern), pebble_tiles_per_layer(deep.pattern));
      EXPECT_LT(wide.worths.size(), deep.worths.size());
    }
    EXPECT_EQ(patterns.size(), 11);
  }
}

TEST(Routes, NeverOfferALockedOrAUselessTool) {
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    const Route route{.seed = seed, .locked = Museum{}.locked_tools()};
    const ToolBelt belt{Tool::Drum, Tool::Drum, Tool::Drum};
    const std::vector<Tool> offers = offers_before(route, 1, belt);
    EXPECT_EQ(kinds_on(offers).size(), 3);
    for (const Tool tool : offers) {
      EXPECT_FALSE(holds(route.locked, tool));
      EXPECT_FALSE(holds({Tool::Drum, Tool::Bell, Tool::Canary, Tool::Helmet}, tool));
    }
  }
}

TEST(Routes, DealSitesThatReasoningCanWinEvenWithNoTools) {
  Analyst analyst;
  int lowered = 0;
  for (std::uint32_t seed = 0; seed < 24; ++seed) {
    const Route route{seed, kTopRank};
    const int site_index = seed % 2 == 0 ? 7 : 6;
    const Site site = deal_site(route, site_index, SiteKind::Deep, {}, analyst);
    EXPECT_TRUE(analyst_meets_quota(site.round, analyst, seed)) << seed;
    lowered += site.spec.quota < plan_site(route, site_index, SiteKind::Deep).quota ? 1 : 0;
  }
  EXPECT_GT(lowered, 12);
}

TEST(Routes, ALinkReadsBack) {
  const Route route{9, 4, RunVariant::LuckyDip, Kit::Scout, {Tool::Core, Tool::Bell}};
  EXPECT_EQ(route.to_query(), "seed=9&rank=4&rules=lucky&kit=scout&locked=262146");
  EXPECT_EQ(testing::must(Route::from_query(route.to_query())), route);
}

/// Links and dailies name a run by its seed. So a change to the routes, or to the analyst that
/// picks their deals, has to keep this for the seeds that are out.
TEST(Routes, AreFrozen) {
  Analyst analyst;
  std::uint64_t hash = 0;
  for (int rank = 1; rank <= kTopRank; ++rank) {
    const Route route{static_cast<std::uint32_t>(rank * 1000), rank};
    ToolBelt belt;
    for (int site_index = 0; site_index < kSites; ++site_index) {
      const Tool offer = offers_before(route, site_index, belt).back();
      if (!needs_room(belt, route.belt_size(), offer)) belt.push_back(offer);
      const auto kind = static_cast<SiteKind>((site_index + rank) % 2);
      const Site site = deal_site(route, site_index, kind, {belt}, analyst);
      for (const char letter : to_text(json_of(site))) hash = Random(hash + letter).next();
    }
  }
  EXPECT_EQ(hash, 16'443'392'446'202'464'526U);
}

}  // namespace
}  // namespace gridbox::dig::expedition
