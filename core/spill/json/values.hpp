#pragma once

#include "common/json.hpp"
#include "spill/game/command.hpp"
#include "spill/game/progress.hpp"

/// The JSON of the values that saves, requests and views share. A reader reports its problems
/// through the `JsonReader` that it was given.
namespace gridbox::spill::json {

/// Cells and moves are text, a base-36 digit for each.
[[nodiscard]] Json write(const Moves& colors);
[[nodiscard]] Moves read_colors(const JsonReader& from, const char* key);

[[nodiscard]] Json write(const Board& board);
[[nodiscard]] Board read_board(const JsonReader& from);

[[nodiscard]] Json write(const Solution& solution);
[[nodiscard]] Solution read_solution(const JsonReader& from);

[[nodiscard]] Json write(const Options& options);
[[nodiscard]] Options read_options(const JsonReader& from);

[[nodiscard]] Json write(const Look& look);
[[nodiscard]] Look read_look(const JsonReader& from);

[[nodiscard]] Json write(const Tally& tally);
[[nodiscard]] Tally read_tally(const JsonReader& from);
[[nodiscard]] Json write(const Records& records);

[[nodiscard]] Json write(const Help& help);
[[nodiscard]] Help read_help(const JsonReader& from);

template <class T>
[[nodiscard]] Json write(const std::optional<T>& value) {
  return value ? write(*value) : Json();
}

}  // namespace gridbox::spill::json
