#pragma once

// What the page shows of Dig. It holds only what the player may know.

#include "dig/json.hpp"
#include "dig/round/sight.hpp"

namespace gridbox::dig {

BOOST_DESCRIBE_ENUM(Ending, Spent, Cleared, OutOfReach, Found, Passed)
BOOST_DESCRIBE_ENUM(Upgrade, Digs, Pick, Scanner)
BOOST_DESCRIBE_STRUCT(TileSight, (),
                      (damage, digs, pebble, clue, pebble_below, holds_pebble, flagged))

struct LayerView {
  std::optional<Hoard> left;  ///< A secret in a hunt.
  Pebble won = 0;
  /// Row by row. Only the player's layer has them until the round is over.
  std::optional<std::vector<TileSight>> tiles = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(LayerView, (), (left, won, tiles))

struct RoundView {
  Terms terms;
  Mechanics mechanics;
  int layer = 0;
  int digs_left = 0;
  int scans_left = 0;
  Pebble won = 0;
  Pebble left = 0;
  std::optional<Ending> ending;
  int hints = 0;
  bool can_drop = false;
  std::optional<Move> last_move = std::nullopt;
  std::vector<LayerView> layers = {};
};
BOOST_DESCRIBE_STRUCT(RoundView, (),
                      (terms, mechanics, layer, digs_left, scans_left, won, left, ending, hints,
                       can_drop, last_move, layers))

/// The careers of which the page needs more than is saved.
namespace shown {

struct Normal {
  int level = 1;
  Pebble progress = 0;         ///< With the pebble of the round in play.
  std::optional<Pebble> goal;  ///< None at the top level.
  int levels_gained = 0;
};
BOOST_DESCRIBE_STRUCT(Normal, (), (level, progress, goal, levels_gained))

struct Ware {
  Upgrade upgrade = Upgrade::Digs;
  int grade = 0;
  int top_grade = 0;
  int effect = 0;
  int next_effect = 0;
  std::optional<Pebble> price;
  bool affordable = false;
};
BOOST_DESCRIBE_STRUCT(Ware, (), (upgrade, grade, top_grade, effect, next_effect, price, affordable))

struct Prospector {
  Pebble purse = 0;
  Records daily_records;
  std::vector<Ware> wares = {};
};
BOOST_DESCRIBE_STRUCT(Prospector, (), (purse, daily_records, wares))

}  // namespace shown

/// What does the analyst win in this day's stack?
struct PlayDay {
  Day day = 0;
};
BOOST_DESCRIBE_STRUCT(PlayDay, (), (day))
inline void limit(const PlayDay& asked, Limits& limits) { limits.range(0, kLastDay, asked.day); }

struct View {
  std::variant<shown::Normal, Motherlode, shown::Prospector, Trial> career;
  Records records;
  RoundView round;
  bool has_coach = false;
  bool is_practice = false;
  std::optional<DayView> daily = std::nullopt;  ///< While a daily stack is on screen.
  /// For the analyst. As a variant, its JSON says which kind of question it is.
  std::optional<std::variant<PlayDay>> question = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(View, (), (career, records, round, has_coach, is_practice, daily, question))

[[nodiscard]] RoundView view_of(const Round& round);
[[nodiscard]] View view_of(const Session& session, Day today);

}  // namespace gridbox::dig
