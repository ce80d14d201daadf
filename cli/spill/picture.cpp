#include "cli/spill/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/command.hpp"
#include "cli/spill/image_decoder.hpp"
#include "cli/spill/reading_report.hpp"
#include "cli/spill/size_option.hpp"
#include "common/text.hpp"
#include "spill/screenshot/recognize.hpp"

namespace gridbox::cli {
namespace {

using spill::screenshot::Corners;
using spill::screenshot::Doubt;
using spill::screenshot::DoubtKind;
using spill::screenshot::Point;
using spill::screenshot::Reading;
using spill::screenshot::ReadingOptions;

/// Reads four points, or two opposite corners of an upright board.
std::optional<Corners> parse_corners(std::string_view text) {
  constexpr double kFarthest = 1e6;
  std::vector<double> numbers;
  for (const std::string_view part : split_at_any(text, ", ")) {
    double& number = numbers.emplace_back();
    if (!CLI::detail::lexical_cast(std::string(part), number) || !std::isfinite(number) ||
        std::abs(number) > kFarthest) {
      return std::nullopt;
    }
  }
  const auto point = [&numbers](std::size_t i) {
    return Point{.x = numbers[2 * i], .y = numbers[(2 * i) + 1]};
  };
  if (numbers.size() == 8) return Corners{point(0), point(1), point(2), point(3)};
  if (numbers.size() != 4) return std::nullopt;
  const auto [left, right] = std::minmax(numbers[0], numbers[2]);
  const auto [top, bottom] = std::minmax(numbers[1], numbers[3]);
  return spill::screenshot::Homography().corners_of({.x = left, .y = top},
                                                    {.x = right, .y = bottom});
}

}  // namespace

void add_picture_grid_options(CLI::App& command, ReadingOptions& options) {
  const auto store_corners = [&options](const std::string& word) {
    options.corners = parse_corners(word);
    if (!options.corners) {
      throw CLI::ValidationError(
          "--corners must be two opposite corners, like 10,80,410,480, or all four, clockwise "
          "from the top left, not " +
          word);
    }
  };
  command
      .add_option_function<std::string>("--corners", store_corners,
                                        "The board's corners in a picture, in pixels: two opposite "
                                        "ones, or all four, clockwise from the top left")
      ->type_name("X,Y,...");
  add_size_option(
      command, 1, spill::kMaxSide,
      [&options](int columns, int rows) { options.size = {.columns = columns, .rows = rows}; },
      "The columns and rows of a picture's board, or one number for both (default: worked out)");
}

void add_picture_options(CLI::App& command, ReadingOptions& options) {
  add_picture_grid_options(command, options);
  add_integer_option(command, "--colors", options.colors, 2, spill::kMaxColors,
                     "How many colours a picture's board has (default: worked out)");
}

Reading read_picture_file(const InputFile& input, std::string_view bytes,
                          const ReadingOptions& options) {
  if (bytes.size() > kMaxTextFileBytes) {
    input.reject(
        {.message = phrase("solver.file.tooLarge", {{"megabytes", kMaxTextFileMegabytes}})});
  }
  const Result<spill::screenshot::Image> picture = decode_picture(bytes);
  if (!picture) input.reject(picture.error());
  Result<Reading> reading = spill::screenshot::read_picture(*picture, options);
  if (!reading) input.reject(reading.error());
  return *std::move(reading);
}

spill::BoardFile read_sure_board(const InputFile& input, std::string_view bytes,
                                 const PictureSettings& settings) {
  ReadingOptions options = settings.options;
  Reading reading = read_picture_file(input, bytes, options);
  const auto is_about_colors = [](const Doubt& doubt) {
    return doubt.kind == DoubtKind::ColorCount || doubt.kind == DoubtKind::SimilarColors;
  };
  if (settings.colors_if_unsure && std::ranges::any_of(reading.doubts, is_about_colors)) {
    options.colors = settings.colors_if_unsure;
    reading = read_picture_file(input, bytes, options);
  }
  if (!reading.is_sure()) {
    input.reject({.message = untranslated(describe_doubts(reading, options, settings.command))});
  }

  spill::ParsedBoard read{.board = reading.board, .tokens = color_tokens(reading)};
  read.rgb_values.assign(reading.palette.begin(), reading.palette.end());
  return {.format = spill::BoardFormat::Grid, .boards = {read}, .notes = {}};
}

}  // namespace gridbox::cli
