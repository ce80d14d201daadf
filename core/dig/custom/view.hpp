#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dig/custom/match.hpp"
#include "dig/site/view.hpp"

// What a player may know of a match. The page and the simulated players see it only through this.
namespace gridbox::dig::custom {

struct MatchTile : SiteTile {
  std::optional<std::string> label = std::nullopt;  ///< The script's clue.
  std::optional<int> special = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(MatchTile, (SiteTile), (label, special))

BOOST_DESCRIBE_ENUM(Finish, Spent, Cleared, Left, Decided)
BOOST_DESCRIBE_STRUCT(Special, (), (name, icon))

struct MatchView {
  std::string name;
  std::string rules;
  Terms terms;  ///< With the drop's cost as the tools leave it.
  Pebble goal = 0;
  Clue clue = Clue::None;
  bool has_clues = false;
  std::optional<Danger> hazard;
  std::optional<std::string> warning;  ///< Of the hazard.
  std::vector<Special> specials;
  int layer = 0;
  std::optional<int> digs_left;  ///< None if they are endless.
  Pebble score = 0;
  std::optional<Finish> finish;
  bool is_won = false;
  bool can_drop = false;
  bool can_leave = false;
  std::string message;
  std::vector<Event> events;
  std::vector<Slot> belt = {};
  std::vector<std::vector<MatchTile>> layers = {};
};
BOOST_DESCRIBE_STRUCT(MatchView, (),
                      (name, rules, terms, goal, clue, has_clues, hazard, warning, specials, layer,
                       digs_left, score, finish, is_won, can_drop, can_leave, message, events, belt,
                       layers))

/// The tiles of a layer, row by row.
[[nodiscard]] std::vector<MatchTile> look_at(const Match& match, int layer);

[[nodiscard]] MatchView view_of(const Match& match);

}  // namespace gridbox::dig::custom
