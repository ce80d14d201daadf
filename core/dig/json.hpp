#pragma once

// The JSON of Dig's values: in saves, in requests, and as `gridbox dig` prints them.

#include "common/message.hpp"
#include "dig/balance/report.hpp"
#include "dig/session.hpp"

namespace gridbox::dig {

BOOST_DESCRIBE_ENUM(Act, Dig, Drop, Scan, Core, Charge, Dowse, Climb, Leave)
BOOST_DESCRIBE_ENUM(Aim, Gather, Hunt)
BOOST_DESCRIBE_ENUM(Clue, None, Distance, Neighbours)
BOOST_DESCRIBE_STRUCT(Move, (), (act, tile))
BOOST_DESCRIBE_STRUCT(Spot, (), (layer, tile))
BOOST_DESCRIBE_STRUCT(Hoard, (), (pebble, loot_tiles))

/// Only terms that can be played are read.
BOOST_DESCRIBE_STRUCT(Terms, (), (size, total, hardness, digs, drop_cost))
inline void limit(const Terms& terms, Limits& limits) {
  limits.range<Pebble>(0, kMaxPebble, terms.total);
  limits.range(1, kMaxDigs, terms.digs);
  limits.range(0, kMaxDigs, terms.drop_cost);
}

BOOST_DESCRIBE_STRUCT(Size, (), (width, height, depth))
inline void limit(const Size& size, Limits& limits) {
  limits.range(1, kMaxPlayable.width, size.width);
  limits.range(1, kMaxPlayable.height, size.height);
  limits.range(1, kMaxPlayable.depth, size.depth);
}

BOOST_DESCRIBE_STRUCT(Hardness, (), (softest, hardest))
inline void limit(const Hardness& hardness, Limits& limits) {
  limits.range(1, kMaxHitPoints, hardness.softest);
  limits.range(hardness.softest, kMaxHitPoints, hardness.hardest);
}

BOOST_DESCRIBE_STRUCT(Mechanics, (), (clue, aim, pick, scans))
inline void limit(const Mechanics& mechanics, Limits& limits) {
  limits.range(1, kMaxHitPoints, mechanics.pick);
  limits.range(0, 99, mechanics.scans);
}
void inline_fields(As<Size>);
void inline_fields(As<Hardness>);
void inline_fields(As<Mechanics>);

/// A round holds its whole stack, not a seed, so that tuning a mode cannot change a saved one.
struct RoundForm {
  Terms terms;
  Mechanics mechanics;
  std::vector<Pebble> pebble;
  std::vector<int> hit_points;
  std::vector<Move> moves;
  std::vector<Spot> flags;
  int hints = 0;
};
BOOST_DESCRIBE_STRUCT(RoundForm, (), (terms, mechanics, pebble, hit_points, moves, flags, hints))
void limit(const RoundForm& form, Limits& limits);
RoundForm to_form(const Round& round, As<Round> /*as*/);
Result<Round> from_form(const RoundForm& form, As<Round> /*as*/);

BOOST_DESCRIBE_STRUCT(Records, (), (rounds, pebble, best_round))
inline void limit(const Records& records, Limits& limits) {
  limits.range<Pebble>(0, kMaxPebble, records.rounds, records.pebble, records.best_round);
}

BOOST_DESCRIBE_STRUCT(Normal, (), (level, progress, levels_gained, records))
inline void limit(const Normal& normal, Limits& limits) {
  limits.range(1, kTopLevel, normal.level);
  limits.range<Pebble>(0, kMaxPebble, normal.progress);
  limits.range(0, kTopLevel, normal.levels_gained);
}

BOOST_DESCRIBE_STRUCT(Motherlode, (), (streak, finds, fewest_digs, records))
inline void limit(const Motherlode& hunt, Limits& limits) {
  limits.range<Pebble>(0, kMaxPebble, hunt.finds);
  limits.range(1, kMaxDigs, hunt.fewest_digs);
}

BOOST_DESCRIBE_STRUCT(Grades, (), (digs, pick, scanner))
inline void limit(const Grades& grades, Limits& limits) {
  for (const Upgrade upgrade : kUpgrades) {
    limits.range(0, top_grade(upgrade), grades.*Grades::of(upgrade));
  }
}

BOOST_DESCRIBE_STRUCT(DatedRound, (), (day, round))
inline void limit(const DatedRound& dated, Limits& limits) { limits.range(0, kLastDay, dated.day); }

BOOST_DESCRIBE_STRUCT(Daily, (Diary), (records, waiting))
inline void limit(const Daily& daily, Limits& limits) {
  limit(static_cast<const Diary&>(daily), limits);
  limits.require(daily.waiting, daily.waiting.size() <= Daily::kMostWaiting, "is too long");
}

BOOST_DESCRIBE_STRUCT(Prospector, (), (purse, grades, records, on_daily, daily))
inline void limit(const Prospector& prospector, Limits& limits) {
  limits.range<Pebble>(0, kMaxPebble, prospector.purse);
}

BOOST_DESCRIBE_STRUCT(Trial, (), (records))
BOOST_DESCRIBE_STRUCT(Session, (), (career, round, other_round))
inline void limit(const Session& session, Limits& limits) {
  const auto* const prospector = std::get_if<Prospector>(&session.career);
  const bool has_two = prospector != nullptr && (prospector->daily.dealt || prospector->on_daily);
  limits.require(session.other_round, session.other_round.has_value() == has_two,
                 "must go with a daily stack");
}

/// The surface first, and each layer row by row.
std::vector<std::vector<Pebble>> to_form(const Land& land, As<Land> /*as*/);

inline decltype(Params::values) to_form(const Params& params, As<Params> /*as*/) {
  return params.values;
}
inline Result<Params> from_form(decltype(Params::values) values, As<Params> /*as*/) {
  return Params{std::move(values)};
}

struct LayerForm : LayerReport {
  double per_loot_tile = 0;
};
BOOST_DESCRIBE_STRUCT(LayerForm, (), (pebble, loot_tiles, largest, per_loot_tile))
BOOST_DESCRIBE_STRUCT(Inequality, (), (gini, loot_gini, richest_share, lorenz))
BOOST_DESCRIBE_STRUCT(Payoff, (), (plan, mean, spread, chance_of_nothing))
void keep_field_names(As<LayerForm>);
void keep_field_names(As<Inequality>);
void keep_field_names(As<Payoff>);

struct Finding {
  std::string_view name;
  std::string_view text;
};
BOOST_DESCRIBE_STRUCT(Finding, (), (name, text))

struct Payoffs {
  Payoff lateral;
  Payoff linear;
  Payoff best;
};
BOOST_DESCRIBE_STRUCT(Payoffs, (), (lateral, linear, best))

struct ReportForm {
  int stacks = 0;
  std::vector<LayerForm> layers;
  Inequality inequality;
  Finding trend;
  Payoffs players;
  Finding verdict;
};
BOOST_DESCRIBE_STRUCT(ReportForm, (), (stacks, layers, inequality, trend, players, verdict))
ReportForm to_form(const Report& report, As<Report> /*as*/);

}  // namespace gridbox::dig
