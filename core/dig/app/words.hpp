#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/text.hpp"
#include "dig/grid/pebble_map.hpp"

namespace gridbox::dig::words {

using std::to_string;

// The reasons for which an action is refused.
inline constexpr auto kOnlyInProspector = "only Prospector has that";
inline constexpr auto kInPractice = "that has to wait until you stop practising";
inline constexpr auto kRankIsClosed = "that rank opens with a win at the one before it";
inline constexpr auto kDailyIsDone =
    "you have played today’s expedition; there is a new one tomorrow";
inline constexpr auto kNoStackPassed = "no stack has passed";
inline constexpr auto kNoSuchMode = "there is no such mode";
inline std::string too_many_modes(std::size_t modes) {
  return "you have " + to_string(modes) + " modes already; delete one under Modes to make room";
}
inline std::string too_many_scripts(std::size_t scripts) {
  return "there are " + to_string(scripts) +
         " saved scripts already; export or delete one to make room";
}
inline std::string no_such_script(std::string_view name) {
  return "there is no saved script " + quote(name);
}

// Short descriptions of saves, for backups and for the list of games that were set aside.
inline std::string mode_summary(std::optional<int> level, std::int64_t rounds, Pebble won) {
  return (level ? "level " + to_string(*level) + ", " : "") + count_of(rounds, "round") + ", " +
         to_string(won) + " pebble won";
}
inline std::string round_summary(const std::string& name, std::size_t moves) {
  return name + ", after " + count_of(moves, "move");
}
inline std::string run_summary(bool is_daily, int rank, int site) {
  return (is_daily ? "a daily expedition" : "an expedition at rank " + to_string(rank)) +
         ", at site " + to_string(site);
}
inline std::string expedition_summary(std::int64_t runs, std::int64_t wins,
                                      const std::string& run) {
  return count_of(runs, "run") + ", " + to_string(wins) + " won; now " + run;
}
inline std::string library_summary(std::size_t scripts, std::string_view draft) {
  return count_of(scripts, "saved script") + ", and the draft " + quote(draft);
}
inline std::string script_summary(std::string_view name) { return "the script " + quote(name); }

}  // namespace gridbox::dig::words
