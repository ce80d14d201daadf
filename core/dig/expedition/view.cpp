#include "dig/expedition/view.hpp"

namespace gridbox::dig::expedition {
namespace {

CampView camp_of(const Run& run) {
  const Camp camp = run.camp();
  CampView view{.spared = camp.outfit.digs, .belt_size = camp.belt_size};
  for (const Tool tool : camp.outfit.belt) view.belt.push_back(dig::view_of(tool));
  for (const auto [tool, price] : camp.wares) {
    view.offers.push_back({dig::view_of(tool), price, price <= camp.purse});
  }
  for (const Site& site : run.ahead) view.fork.push_back(dig::view_of(site.plot()));
  return view;
}

}  // namespace

View view_of(const Career& career, Day today) {
  const Run& run = career.run;
  const bool is_done = career.daily.is_done(today);
  View view{
      .rank = run.route.rank,
      .day = run.day,
      .stage = run.stage,
      .stop = run.stop(),
      .so_far = Recap::of(run),
      .is_practice = career.practice.has_value(),
      .site = dig::view_of(career.in_play()),
      .runs = career.runs,
      .wins = career.wins,
      .daily = {gridbox::view_of(career.daily, today), is_done ? career.last_daily : std::nullopt}};
  for (int rank = 1; rank <= kTopRank; ++rank) {
    view.ranks.push_back({.hardship = hardship_of(rank), .is_open = rank <= career.open_rank()});
    if (rank <= std::ssize(career.best)) view.ranks.back().best = career.best[rank - 1];
  }
  if (run.is_in_camp()) view.camp = camp_of(run);
  return view;
}

}  // namespace gridbox::dig::expedition
