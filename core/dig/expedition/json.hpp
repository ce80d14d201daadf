#pragma once

// The saved form of Expedition.

#include <algorithm>

#include "dig/expedition/state.hpp"
#include "dig/rules/json.hpp"

namespace gridbox::dig::expedition {

/// This limit is far more than any run can win.
inline constexpr int kMostScore = 100'000'000;

inline const auto& names_of(TypeTag<SiteKind> /*tag*/) { return kSiteKindNames; }
inline const auto& names_of(TypeTag<Boss> /*tag*/) { return kBossNames; }
inline const auto& names_of(TypeTag<RunVariant> /*tag*/) { return kVariantNames; }
inline const auto& names_of(TypeTag<Kit> /*tag*/) { return kKitNames; }
inline const auto& names_of(TypeTag<Treasure> /*tag*/) { return kTreasureNames; }
BOOST_DESCRIBE_ENUM(RunStage, Digging, Tally, Tools, Fork, Won, Lost)

BOOST_DESCRIBE_STRUCT(SiteSpec, (), (pattern, worths, digs, quota, most_spared, danger, boss))
void validate(const SiteSpec& spec, Validator& validator);

BOOST_DESCRIBE_STRUCT(SiteLayer, (), (pebble, boulder, hazard))

BOOST_DESCRIBE_STRUCT(Equipment, (), (belt, digs))
void validate(const Equipment& equipment, Validator& validator);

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
void validate(const SavedSite& saved, Validator& validator);
SavedSite to_dto(const Site& site, TypeTag<Site> /*tag*/);
Result<Site> from_dto(const SavedSite& saved, TypeTag<Site> /*tag*/);

BOOST_DESCRIBE_STRUCT(Route, (), (seed, rank, variant, kit, locked))
inline void validate(const Route& route, Validator& validator) {
  validator.range(1, kTopRank, route.rank);
  validator.require(route.locked, route.locked.size() <= kToolNames.words.size(), "is too long");
}

BOOST_DESCRIBE_STRUCT(Museum, (), (found))
inline void validate(const Museum& museum, Validator& validator) {
  validator.range<std::uint32_t>(0, (1U << kTreasureNames.words.size()) - 1, museum.found);
}

BOOST_DESCRIBE_STRUCT(SiteResult, (), (shape, pattern, quota, won, boss))
inline void validate(const SiteResult& visit, Validator& validator) {
  validator.range(0, kMostScore, visit.quota, visit.won);
}

BOOST_DESCRIBE_STRUCT(Run, (),
                      (route, day, stage, shape, site, visits, score, outfit, ahead, hints, key,
                       steps, new_treasures))
inline void validate(const Run& run, Validator& validator) {
  const bool is_digging = run.stage == RunStage::Digging;
  validator.require(run.stage, is_digging != run.site.round.is_over(), "must go with the site");
  const auto visits = std::ssize(run.visits);
  validator.require(
      run.visits,
      visits >= (is_digging ? 0 : 1) && visits <= run.route.site_count() - (run.is_over() ? 0 : 1),
      "must go with the stage");
  const std::size_t at_fork = run.route.boss_at(static_cast<int>(visits % kSites)) ? 1 : 2;
  const std::size_t choices = run.stage == RunStage::Fork ? at_fork : 0;
  validator.require(
      run.ahead,
      run.ahead.size() == choices &&
          std::ranges::none_of(run.ahead, [](const Site& site) { return site.round.is_over(); }),
      "must be the open sites of a fork, and else none");
  validator.range(0, kLastDay, run.day);
  validator.range(0, kMostScore, run.score);
  validator.range(0, kMostHints, run.hints);
}

BOOST_DESCRIBE_STRUCT(RunSummary, (), (is_won, visits, score, hints))

BOOST_DESCRIBE_STRUCT(ExpeditionState, (),
                      (run, other_run, log, best, earlier_best, museum, daily, earlier_daily))
inline void validate(const ExpeditionState& state, Validator& validator) {
  validator.require(state.best, state.ranks_won() <= kTopRank, "must be one for each rank at most");
  const bool is_other_daily = state.other_run && state.other_run->day;
  const bool fits = state.other_run ? is_other_daily != state.run.day.has_value() : !state.run.day;
  validator.require(state.other_run, fits, "must make one ordinary run and one daily run");
}

}  // namespace gridbox::dig::expedition
