#pragma once

// The saved form of Expedition.

#include <algorithm>

#include "dig/expedition/state.hpp"
#include "dig/rules/json.hpp"

namespace gridbox::dig::expedition {

/// This limit is far more than any run can win.
inline constexpr int kMostPurse = 1'000'000;

inline const auto& names_of(As<SiteKind> /*as*/) { return kSiteKindNames; }
BOOST_DESCRIBE_ENUM(RunStage, Digging, Tally, Tools, Fork, Won, Lost)

BOOST_DESCRIBE_STRUCT(SiteSpec, (), (pattern, worths, digs, quota, most_spared, danger))
void limit(const SiteSpec& spec, Limits& limits);

BOOST_DESCRIBE_STRUCT(SiteLayer, (), (pebble, boulder, hazard))

BOOST_DESCRIBE_STRUCT(Equipment, (), (belt, digs))
void limit(const Equipment& equipment, Limits& limits);

/// A site as it is saved. It holds the whole stack and not a seed, so that a later change to
/// Expedition cannot change a saved site.
struct SavedSite {
  SiteSpec plot;
  std::vector<SiteLayer> beds;
  Equipment outfit;
  std::vector<Move> moves;
  std::vector<TileSet> flags;  ///< There is one set for each layer.
};
BOOST_DESCRIBE_STRUCT(SavedSite, (), (plot, beds, outfit, moves, flags))
void limit(const SavedSite& saved, Limits& limits);
SavedSite to_form(const Site& site, As<Site> /*as*/);
Result<Site> from_form(const SavedSite& saved, As<Site> /*as*/);

BOOST_DESCRIBE_STRUCT(Route, (), (seed, rank))
inline void limit(const Route& route, Limits& limits) { limits.range(1, kTopRank, route.rank); }

BOOST_DESCRIBE_STRUCT(SiteResult, (), (shape, pattern, quota, won))
inline void limit(const SiteResult& visit, Limits& limits) {
  limits.range(0, kMostPurse, visit.quota, visit.won);
}

BOOST_DESCRIBE_STRUCT(Run, (),
                      (route, day, stage, shape, site, visits, purse, outfit, ahead, hints))
inline void limit(const Run& run, Limits& limits) {
  const bool is_digging = run.stage == RunStage::Digging;
  limits.require(run.stage, is_digging != run.site.round.is_over(), "must go with the site");
  const auto visits = std::ssize(run.visits);
  limits.require(run.visits,
                 visits >= (is_digging ? 0 : 1) && visits <= kSites - (run.is_over() ? 0 : 1),
                 "must go with the stage");
  limits.require(
      run.ahead,
      run.ahead.size() == (run.stage == RunStage::Fork ? 2 : 0) &&
          std::ranges::none_of(run.ahead, [](const Site& site) { return site.round.is_over(); }),
      "must be two open sites at a fork, and else none");
  limits.range(0, kLastDay, run.day);
  limits.range(0, kMostPurse, run.purse);
  limits.range(0, kMostHints, run.hints);
}

BOOST_DESCRIBE_STRUCT(RunSummary, (), (is_won, visits, purse, hints))
inline void limit(const RunSummary& summary, Limits& limits) {
  limits.require(summary.visits, summary.visits.size() <= kSites, "must be 8 at most");
}

BOOST_DESCRIBE_STRUCT(ExpeditionState, (), (run, runs, wins, best, daily, last_daily))
inline void limit(const ExpeditionState& state, Limits& limits) {
  limits.range<std::int64_t>(0, kHighestTotal, state.runs, state.wins);
  limits.require(state.best, state.best.size() <= kTopRank, "must be one for each rank at most");
}

}  // namespace gridbox::dig::expedition
