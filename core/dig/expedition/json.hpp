#pragma once

// The JSON of Expedition's saves.

#include <algorithm>

#include "dig/expedition/career.hpp"
#include "dig/site/json.hpp"

namespace gridbox::dig::expedition {

/// No run can win a hundredth of this.
inline constexpr int kMostPurse = 1'000'000;

inline const auto& names_of(As<Shape> /*as*/) { return kShapeNames; }
BOOST_DESCRIBE_ENUM(Stage, Digging, Tally, Tools, Fork, Won, Lost)

BOOST_DESCRIBE_STRUCT(Route, (), (seed, rank))
inline void limit(const Route& route, Limits& limits) { limits.range(1, kTopRank, route.rank); }

BOOST_DESCRIBE_STRUCT(Visit, (), (shape, pattern, quota, won))
inline void limit(const Visit& visit, Limits& limits) {
  limits.range(0, kMostPurse, visit.quota, visit.won);
}

BOOST_DESCRIBE_STRUCT(Run, (),
                      (route, day, stage, shape, site, visits, purse, outfit, ahead, hints))
inline void limit(const Run& run, Limits& limits) {
  const bool is_digging = run.stage == Stage::Digging;
  limits.require(run.stage, is_digging != run.site.is_over(), "must go with the site");
  const auto visits = std::ssize(run.visits);
  limits.require(run.visits,
                 visits >= (is_digging ? 0 : 1) && visits <= kSites - (run.is_over() ? 0 : 1),
                 "must go with the stage");
  limits.require(run.ahead,
                 run.ahead.size() == (run.stage == Stage::Fork ? 2 : 0) &&
                     std::ranges::none_of(run.ahead, &Site::is_over),
                 "must be two open sites at a fork, and else none");
  limits.range(0, kLastDay, run.day);
  limits.range(0, kMostPurse, run.purse);
  limits.range(0, kMostHints, run.hints);
}

BOOST_DESCRIBE_STRUCT(Recap, (), (is_won, visits, purse, hints))
inline void limit(const Recap& recap, Limits& limits) {
  limits.require(recap.visits, recap.visits.size() <= kSites, "must be 8 at most");
}

BOOST_DESCRIBE_STRUCT(Career, (), (run, runs, wins, best, daily, last_daily))
inline void limit(const Career& career, Limits& limits) {
  limits.range<std::int64_t>(0, kHighestTotal, career.runs, career.wins);
  limits.require(career.best, career.best.size() <= kTopRank, "must be one for each rank at most");
}

}  // namespace gridbox::dig::expedition
