#pragma once

// What the page shows of Expedition. It holds only what the player may know.

#include "dig/expedition/json.hpp"
#include "dig/site/view.hpp"

namespace gridbox::dig::expedition {

struct Offer : Slot {
  int price = 0;
  bool is_affordable = false;
};
BOOST_DESCRIBE_STRUCT(Offer, (Slot), (price, is_affordable))

struct CampView {
  int spared = 0;
  std::vector<Slot> belt = {};
  int belt_size = 0;
  std::vector<Offer> offers = {};
  std::vector<PlotView> fork = {};  ///< The site of each `Shape`, once the tools are chosen.
};
BOOST_DESCRIBE_STRUCT(CampView, (), (spared, belt, belt_size, offers, fork))

struct DailyRun : DailyView {
  std::optional<Recap> result;  ///< Of today's, once that is done.
};
BOOST_DESCRIBE_STRUCT(DailyRun, (DailyView), (result))

struct RankView {
  std::string_view hardship;
  bool is_open = false;
  std::optional<int> best = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(RankView, (), (hardship, is_open, best))

struct View {
  int rank = 1;
  std::optional<Day> day;
  Stage stage = Stage::Digging;
  int stop = 0;  ///< Of the site, from 0.
  int stops = kSites;
  int most_made_up = kMostMadeUp;
  Recap so_far;
  bool is_practice = false;
  SiteView site;
  std::optional<CampView> camp = std::nullopt;

  std::int64_t runs = 0;
  std::int64_t wins = 0;
  std::vector<RankView> ranks = {};
  DailyRun daily;
};
BOOST_DESCRIBE_STRUCT(View, (),
                      (rank, day, stage, stop, stops, most_made_up, so_far, is_practice, site, camp,
                       runs, wins, ranks, daily))

[[nodiscard]] View view_of(const Career& career, Day today);

}  // namespace gridbox::dig::expedition
