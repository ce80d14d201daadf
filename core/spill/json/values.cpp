#include "spill/json/values.hpp"

#include <string>
#include <string_view>

namespace gridbox::spill::json {
namespace {

constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr std::size_t kMostColors = std::size_t{kMaxSide} * kMaxSide;
constexpr std::size_t kLongestSchemeName = 32;
constexpr int kHighestCount = 1'000'000'000;

}  // namespace

Json write(const Moves& colors) {
  std::string text;
  for (const Color color : colors) text += kDigits[color];
  return text;
}

Moves read_colors(const JsonReader& from, const char* key) {
  const std::string_view text = from.text(key);
  if (text.size() > kMostColors || text.find_first_not_of(kDigits) != std::string_view::npos) {
    from.reject(key, "must be at most " + std::to_string(kMostColors) + " base-36 digits");
    return {};
  }
  Moves colors;
  for (const char digit : text) colors.push_back(static_cast<Color>(kDigits.find(digit)));
  return colors;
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
  return {{"scheme", look.scheme}, {"symbols", look.symbols}, {"rotate", look.rotate}};
}

Look read_look(const JsonReader& from) {
  if (from.text("scheme").size() > kLongestSchemeName) from.reject("scheme", "is too long");
  return {.scheme = std::string(from.text("scheme")),
          .symbols = from.flag("symbols"),
          .rotate = from.flag("rotate")};
}

Json write(const Help& help) {
  return {{"hints", help.hints},
          {"undos", help.undos},
          {"retries", help.retries},
          {"sawSolution", help.saw_solution}};
}

Help read_help(const JsonReader& from) {
  return {.hints = from.integer("hints", 0, kHighestCount),
          .undos = from.integer("undos", 0, kHighestCount),
          .retries = from.integer("retries", 0, kHighestCount),
          .saw_solution = from.flag("sawSolution")};
}

}  // namespace gridbox::spill::json
