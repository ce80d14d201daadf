#pragma once

// The JSON of Dig's values: in saves, in requests, and as `gridbox dig` prints them.

#include "common/message.hpp"
#include "dig/balance/report.hpp"
#include "dig/session.hpp"

namespace gridbox::dig {

BOOST_DESCRIBE_ENUM(Act, Dig, Drop, Scan)
BOOST_DESCRIBE_ENUM(Aim, Gather, Hunt)
BOOST_DESCRIBE_ENUM(Clue, None, Distance, Neighbours)
BOOST_DESCRIBE_STRUCT(Move, (), (act, tile))
BOOST_DESCRIBE_STRUCT(Hoard, (), (pebble, loot_tiles))

/// Only terms that can be played are read.
BOOST_DESCRIBE_STRUCT(Terms, (), (size, total, hardness, digs, drop_cost))
BOOST_DESCRIBE_STRUCT(Size, (), (width, height, depth))
BOOST_DESCRIBE_STRUCT(Hardness, (), (softest, hardest))
BOOST_DESCRIBE_STRUCT(Mechanics, (), (clue, aim, pick, scans))
void inline_fields(As<Size>);
void inline_fields(As<Hardness>);
void inline_fields(As<Mechanics>);
void limit(const Terms& terms, Limits& limits);
void limit(const Size& size, Limits& limits);
void limit(const Hardness& hardness, Limits& limits);
void limit(const Mechanics& mechanics, Limits& limits);

/// A round holds its whole stack, not a seed, so that tuning a mode cannot change a saved one.
struct RoundForm {
  Terms terms;
  Mechanics mechanics;
  std::vector<Pebble> pebble;
  std::vector<int> hit_points;
  std::vector<Move> moves;
};
BOOST_DESCRIBE_STRUCT(RoundForm, (), (terms, mechanics, pebble, hit_points, moves))
void limit(const RoundForm& form, Limits& limits);
RoundForm to_form(const Round& round, As<Round> /*as*/);
Result<Round> from_form(const RoundForm& form, As<Round> /*as*/);

BOOST_DESCRIBE_STRUCT(Records, (), (rounds, pebble, best_round))
BOOST_DESCRIBE_STRUCT(Normal, (), (level, progress, levels_gained, records))
BOOST_DESCRIBE_STRUCT(Motherlode, (), (streak, finds, fewest_digs, records))
BOOST_DESCRIBE_STRUCT(Grades, (), (digs, pick, scanner))
BOOST_DESCRIBE_STRUCT(Daily, (DailyHabit), (records))
BOOST_DESCRIBE_STRUCT(Prospector, (), (purse, grades, records, on_daily, daily))
BOOST_DESCRIBE_STRUCT(Trial, (), (records))
BOOST_DESCRIBE_STRUCT(Session, (), (career, round, other_round))
void limit(const Records& records, Limits& limits);
void limit(const Normal& normal, Limits& limits);
void limit(const Motherlode& hunt, Limits& limits);
void limit(const Grades& grades, Limits& limits);
void limit(const Prospector& prospector, Limits& limits);
void limit(const Session& session, Limits& limits);

/// The surface first, and each layer row by row.
std::vector<std::vector<Pebble>> to_form(const Land& land, As<Land> /*as*/);

decltype(Params::values) to_form(const Params& params, As<Params> /*as*/);
Result<Params> from_form(decltype(Params::values) values, As<Params> /*as*/);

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
