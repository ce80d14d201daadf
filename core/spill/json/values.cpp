#include "spill/json/values.hpp"

#include <string>
#include <string_view>

namespace gridbox::spill::json {
namespace {

constexpr std::size_t kMostColors = std::size_t{kMaxSide} * kMaxSide;
constexpr std::size_t kLongestSchemeName = 32;
constexpr int kHighestCount = 1'000'000'000;

}  // namespace

Json write(const Moves& colors) { return to_digits(colors); }

Moves read_colors(const JsonReader& from, const char* key) {
  const std::string_view text = from.text(key);
  const std::optional<Moves> colors = text.size() <= kMostColors ? from_digits(text) : std::nullopt;
  if (!colors) {
    from.reject(key, "must be at most " + std::to_string(kMostColors) + " base-36 digits");
  }
  return colors.value_or(Moves{});
}

Json write(const Board& board) {
  return {{"width", board.width},
          {"height", board.height},
          {"cells", write(board.cells)},
          {"start", kStartNames.of(board.start)}};
}

Board read_board(const JsonReader& from) {
  Board board{.width = from.integer("width", 1, kMaxSide),
              .height = from.integer("height", 1, kMaxSide),
              .cells = read_colors(from, "cells"),
              .start = from.choice("start", kStartNames)};
  if (std::ssize(board.cells) != board.size()) from.reject("cells", "must fill the board");
  return board;
}

Json write(const Solution& solution) {
  return {{"moves", write(solution.moves)}, {"lowerBound", solution.lower_bound}};
}

Solution read_solution(const JsonReader& from) {
  return {.moves = read_colors(from, "moves"),
          .lower_bound = from.integer("lowerBound", 0, kMaxMoves)};
}

Json write(const Options& options) {
  return {{"width", options.shape.width},
          {"height", options.shape.height},
          {"colors", options.shape.colors},
          {"start", kStartNames.of(options.shape.start)},
          {"level", kLevelNames.of(options.level)}};
}

Options read_options(const JsonReader& from) {
  return {.shape = {.width = from.integer("width", kMinDealSide, kMaxDealSide),
                    .height = from.integer("height", kMinDealSide, kMaxDealSide),
                    .colors = from.integer("colors", kMinDealColors, kMaxDealColors),
                    .start = from.choice("start", kStartNames)},
          .level = from.choice("level", kLevelNames)};
}

Json write(const Look& look) {
  return {{"scheme", look.scheme},
          {"symbols", look.symbols},
          {"rotate", look.rotate},
          {"liveCoach", look.live_coach}};
}

Look read_look(const JsonReader& from) {
  if (from.text("scheme").size() > kLongestSchemeName) from.reject("scheme", "is too long");
  return {.scheme = std::string(from.text("scheme")),
          .symbols = from.flag("symbols"),
          .rotate = from.flag("rotate"),
          .live_coach = from.has("liveCoach") && from.flag("liveCoach")};
}

Json write(const Tally& tally) {
  return {{"width", tally.width},     {"height", tally.height},
          {"colors", tally.colors},   {"level", kLevelNames.of(tally.level)},
          {"played", tally.played},   {"won", tally.won},
          {"perfect", tally.perfect}, {"bestOverPar", or_null(tally.best_over_par)},
          {"streak", tally.wins.now}, {"bestStreak", tally.wins.best}};
}

Tally read_tally(const JsonReader& from) {
  const auto count = [&from](const char* key) {
    return from.integer<std::int64_t>(key, 0, kHighestTotal);
  };
  return {.width = from.integer("width", kMinDealSide, kMaxDealSide),
          .height = from.integer("height", kMinDealSide, kMaxDealSide),
          .colors = from.integer("colors", kMinDealColors, kMaxDealColors),
          .level = from.choice("level", kLevelNames),
          .played = count("played"),
          .won = count("won"),
          .perfect = count("perfect"),
          .best_over_par = from.optional_integer("bestOverPar", -kMaxMoves, kMaxMoves),
          .wins = {.now = count("streak"), .best = count("bestStreak")}};
}

Json write(const Records& records) {
  Json tallies = Json::array();
  for (const Tally& tally : records.tallies) tallies.push_back(write(tally));
  return tallies;
}

Json write(const Help& help) {
  return {{"hints", help.hints},
          {"undos", help.undos},
          {"retries", help.retries},
          {"sawSolution", help.saw_solution},
          {"coached", help.coached}};
}

Help read_help(const JsonReader& from) {
  return {.hints = from.integer("hints", 0, kHighestCount),
          .undos = from.integer("undos", 0, kHighestCount),
          .retries = from.integer("retries", 0, kHighestCount),
          .saw_solution = from.flag("sawSolution"),
          .coached = from.has("coached") && from.flag("coached")};
}

}  // namespace gridbox::spill::json
