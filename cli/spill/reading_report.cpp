#include "cli/spill/reading_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "common/json.hpp"
#include "common/text.hpp"

namespace gridbox::cli {
namespace {

using spill::screenshot::BoardOutline;
using spill::screenshot::Doubt;
using spill::screenshot::DoubtKind;
using spill::screenshot::Reading;
using spill::screenshot::ReadingOptions;
using spill::screenshot::Side;

constexpr EnumNames<Side, 4> kSideNames{{"top", "right", "bottom", "left"}};
constexpr EnumNames<DoubtKind, 7> kDoubtNames{{"grid", "extra-line", "missing-line", "color-count",
                                               "similar-colors", "covered-squares",
                                               "unclear-square"}};

/// The most squares, or pairs of colours, that one line names.
constexpr std::size_t kMostListed = 6;

std::string short_list(std::vector<std::string> items) {
  if (items.size() > kMostListed) {
    const std::size_t others = items.size() - kMostListed;
    items.resize(kMostListed);
    return fmt::format("{}; and {} more", fmt::join(items, "; "), others);
  }
  return fmt::to_string(fmt::join(items, "; "));
}

/// Writes options as they are typed, as in "--size 14x14 --colors 6".
std::string as_typed(const ReadingOptions& options) {
  std::vector<std::string> words;
  if (options.corners) {
    std::vector<long> numbers;
    for (const auto [x, y] : *options.corners) {
      numbers.insert(numbers.end(), {std::lround(x), std::lround(y)});
    }
    words.push_back(fmt::format("--corners {}", fmt::join(numbers, ",")));
  }
  if (options.size) {
    words.push_back(fmt::format("--size {}x{}", options.size->columns, options.size->rows));
  }
  if (options.colors) words.push_back(fmt::format("--colors {}", *options.colors));
  return fmt::to_string(fmt::join(words, " "));
}

/// Builds the lines of `describe_doubts`. Doubts of one kind share a line where they can.
class DoubtReport {
public:
  DoubtReport(const Reading& reading, const ReadingOptions& given)
      : reading_(&reading), given_(given), names_(color_tokens(reading)) {}

  std::string write(std::string_view command) {
    text_ = fmt::format(
        "the board seems to be {}×{} in {}, but that reading is not sure:", reading_->board.width,
        reading_->board.height, count_of(names_.size(), "colour"));
    add_outline_doubts();
    add_color_doubts();
    add_square_doubts();
    text_ += has_options_ ? fmt::format("\nGive the options that fit to `{}`. Or save", command)
                          : "\nTry a clearer picture. Or save";
    return text_ +
           " the reading with\n`gridbox spill read PICTURE > board.txt`, correct that file, and "
           "use it in place of the picture.";
  }

private:
  [[nodiscard]] std::vector<Doubt> doubts_of(DoubtKind kind) const {
    std::vector<Doubt> found = reading_->doubts;
    std::erase_if(found, [kind](const Doubt& doubt) { return doubt.kind != kind; });
    return found;
  }

  void add_doubt(const std::string& sentence) { text_ += "\n  " + sentence; }

  void add_options(std::string_view condition, const ReadingOptions& options) {
    text_ += fmt::format("\n    {}: {}", condition, as_typed(options));
    has_options_ = true;
  }

  void add_outline(std::string_view condition, const BoardOutline& outline) {
    add_options(condition,
                {.corners = outline.corners, .size = outline.size, .colors = given_.colors});
  }

  void add_outline_doubts() {
    const BoardOutline& outline = reading_->outline;
    BoardOutline with_every_change = outline;
    int changes = 0;
    for (const Doubt& doubt : reading_->doubts) {
      if (!doubt.side) continue;
      const bool is_missing = doubt.kind == DoubtKind::MissingLine;
      const bool is_row = doubt.side == Side::Top || doubt.side == Side::Bottom;
      const std::string_view side = kSideNames.of(*doubt.side);
      const std::string_view line = is_row ? "row" : "column";
      add_doubt(is_missing ? fmt::format("The board may have another {} at the {}.", line, side)
                           : fmt::format("The {} {} may not be part of the board.", side, line));
      if (!is_missing && (is_row ? outline.size.rows : outline.size.columns) == 1) continue;
      const int lines = is_missing ? 1 : -1;
      add_outline(is_missing ? "To add it" : "To leave it out", outline.grown(*doubt.side, lines));
      with_every_change = with_every_change.grown(*doubt.side, lines);
      ++changes;
    }
    if (changes > 1) add_outline("To make all of these changes", with_every_change);
    const bool may_not_fit = !doubts_of(DoubtKind::Grid).empty();
    if (may_not_fit) add_doubt("The grid may not fit the picture. Check its corners and its size.");
    if (may_not_fit || changes > 0) add_outline("To keep the grid as it was read", outline);
  }

  void add_color_doubts() {
    std::vector<std::string> pairs;
    for (const Doubt& doubt : doubts_of(DoubtKind::SimilarColors)) {
      pairs.push_back(names_[doubt.colors.front()] + " and " + names_[doubt.colors.back()]);
    }
    if (pairs.empty() && doubts_of(DoubtKind::ColorCount).empty()) return;
    add_doubt(pairs.empty() ? "The number of colours may be wrong."
                            : "These may be the same colour: " + short_list(pairs) + ".");
    ReadingOptions options = given_;
    options.colors = std::max(2, static_cast<int>(names_.size()));
    add_options("Say how many colours there are, as in", options);
  }

  void add_square_doubts() {
    const int width = reading_->board.width;
    std::set<int> rows;
    std::set<int> columns;
    std::size_t covered = 0;
    for (const Doubt& doubt : doubts_of(DoubtKind::CoveredSquares)) {
      covered += doubt.cells.size();
      for (const int cell : doubt.cells) {
        rows.insert(cell / width);
        columns.insert(cell % width);
      }
    }
    const auto span = [](std::string_view noun, const std::set<int>& lines) {
      return lines.size() == 1 ? fmt::format("{} {}", noun, *lines.begin())
                               : fmt::format("{}s {} to {}", noun, *lines.begin(), *lines.rbegin());
    };
    if (covered > 0) {
      add_doubt(fmt::format("Something covers {}, in {} and {} (from 0).",
                            count_of(covered, "square"), span("row", rows),
                            span("column", columns)));
    }

    std::vector<std::string> unclear;
    for (const Doubt& doubt : doubts_of(DoubtKind::UnclearSquare)) {
      for (const int cell : doubt.cells) {
        unclear.push_back(fmt::format("{},{}", cell / width, cell % width));
      }
    }
    if (!unclear.empty()) {
      add_doubt(fmt::format("The colour of {} is unclear: {} (row, column, from 0).",
                            count_of(unclear.size(), "square"), short_list(unclear)));
    }
  }

  const Reading* reading_;
  ReadingOptions given_;
  std::vector<std::string> names_;
  std::string text_;
  bool has_options_ = false;
};

Json doubt_as_json(const Doubt& doubt, int width) {
  Json json{{"kind", kDoubtNames.of(doubt.kind)}};
  if (doubt.side) json["side"] = kSideNames.of(*doubt.side);
  for (const int cell : doubt.cells) json["cells"].push_back({cell / width, cell % width});
  if (!doubt.colors.empty()) json["colors"] = doubt.colors;
  return json;
}

}  // namespace

std::vector<std::string> color_tokens(const Reading& reading) {
  std::vector<std::string> names = spill::name_colors(reading.palette);
  for (std::string& name : names) std::ranges::replace(name, ' ', '-');
  return names;
}

std::string describe_doubts(const Reading& reading, const ReadingOptions& given,
                            std::string_view command) {
  return DoubtReport(reading, given).write(command);
}

std::string reading_as_json(const Reading& reading) {
  const spill::Board& board = reading.board;
  Json json{{"sure", reading.is_sure()},
            {"width", board.width},
            {"height", board.height},
            {"doubts", Json::array()}};
  for (int cell = 0; cell < board.size(); ++cell) {
    json["rows"][cell / board.width].push_back(board.cells[cell]);
  }
  const std::vector<std::string> names = color_tokens(reading);
  for (std::size_t color = 0; color < names.size(); ++color) {
    json["colors"].push_back({{"name", names[color]}, {"hex", to_hex(reading.palette[color])}});
  }
  for (const auto [x, y] : reading.outline.corners) {
    json["corners"].push_back({std::lround(x), std::lround(y)});
  }
  for (const Doubt& doubt : reading.doubts) {
    json["doubts"].push_back(doubt_as_json(doubt, board.width));
  }
  return to_text(json);
}

}  // namespace gridbox::cli
