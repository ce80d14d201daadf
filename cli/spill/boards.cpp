#include "cli/spill/boards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/english/english.hpp"
#include "cli/spill/image_decoder.hpp"
#include "common/text.hpp"

namespace gridbox::cli {
namespace {

/// Summarizes a file, as in "1000 boards of 14×14 in 6 colours".
std::string describe(const std::vector<spill::ParsedBoard>& boards) {
  const auto extent = [](const spill::ParsedBoard& read) {
    return std::pair{read.board.size(), read.board.width};
  };
  const auto size = [](const spill::ParsedBoard& read) {
    return fmt::format("{}×{}", read.board.width, read.board.height);
  };
  const auto [smallest, largest] = std::ranges::minmax_element(boards, {}, extent);
  const std::string sizes = extent(*smallest) == extent(*largest)
                                ? size(*smallest)
                                : size(*smallest) + " to " + size(*largest);
  const auto colors = [](const spill::ParsedBoard& read) { return read.tokens.size(); };
  const auto [fewest, most] = std::ranges::minmax_element(boards, {}, colors);
  return fmt::format("{} of {} in {}{}", count_of(boards.size(), "board"), sizes,
                     colors(*fewest) < colors(*most) ? fmt::format("{} to ", colors(*fewest)) : "",
                     count_of(colors(*most), "colour"));
}

void place_start(const InputFile& input, const StartOption& start, spill::Board& board) {
  if (start.place) board.set_start(board.cell_at(*start.place));
  if (!start.cell) return;
  const auto [row, column] = *start.cell;
  if (row >= board.height || column >= board.width) {
    input.reject({.message = untranslated(
                      fmt::format("--start {},{} is not on its board of {}×{}; both count from 0",
                                  row, column, board.width, board.height))});
  }
  board.set_start((row * board.width) + column);
}

}  // namespace

std::vector<InputBoard> load_boards(const std::vector<std::string>& paths,
                                    std::optional<spill::BoardFormat> format,
                                    const StartOption& start, const PictureSettings& picture) {
  std::vector<InputBoard> boards;
  for (const std::string& path : paths) {
    const InputFile input(path);
    const std::string bytes = input.read();
    const spill::screenshot::ReadingOptions& given = picture.options;
    if (!is_picture(bytes) && (given.corners || given.size || given.colors)) {
      throw CLI::ValidationError(fmt::format(
          "{} are for pictures, and {} is not one",
          given.colors ? "--corners, --size and --colors" : "--corners and --size", input.name()));
    }
    Result<spill::BoardFile> file = is_picture(bytes)
                                        ? read_sure_board(input, bytes, picture)
                                        : spill::read_boards(bytes, format, "--format");
    if (!file) input.reject(file.error());

    const std::string form = is_picture(bytes)
                                 ? "picture"
                                 : fmt::format("{} format", spill::kFormatNames.of(file->format));
    print_message(fmt::format("{}: {} ({})", input.name(), describe(file->boards), form));
    for (const Phrase& note : file->notes) print_message(input.name() + ": " + english(note));
    const spill::Board& first = file->boards.front().board;
    if (first.start_cell() != 0 && !start.place && !start.cell) {
      print_message(fmt::format(
          "{}: the flood starts at {},{} (row, column, from 0), as the file says", input.name(),
          first.start_cell() / first.width, first.start_cell() % first.width));
    }
    for (spill::ParsedBoard& read : file->boards) {
      place_start(input, start, read.board);
      boards.push_back({.read = std::move(read), .file = path});
    }
  }
  return boards;
}

spill::ParsedBoard BoardSelection::load() const {
  std::vector<InputBoard> boards = load_boards({file}, format, start);
  if (number ? std::cmp_greater(*number, boards.size()) : boards.size() > 1) {
    InputFile(file).reject(
        {.message = untranslated(fmt::format("it has {}; choose one with --board, from 1 to {}",
                                             count_of(boards.size(), "board"), boards.size()))});
  }
  return std::move(boards[number.value_or(1) - 1].read);
}

void add_board_files(CLI::App& command, std::vector<std::string>& paths) {
  command.add_option("FILE", paths, "Files of boards or screenshots, or - for standard input")
      ->type_name("")
      ->required();
}

void add_format_option(CLI::App& command, std::optional<spill::BoardFormat>& format) {
  add_enum_option(command, "--format", format, spill::kFormatNames,
                  "How the file is laid out (default: worked out)");
}

void add_reading_options(CLI::App& command, StartOption& start,
                         std::optional<spill::BoardFormat>& format) {
  const std::string choices = "ROW,COLUMN from 0, " + spill::kStartNames.choices();
  const auto store_start = [&start, choices](const std::string& word) {
    start.place = spill::kStartNames.find(word);
    const std::vector<std::string_view> parts = split(word, ',');
    const auto row = parse_integer<std::uint8_t>(trim(parts.front()));
    const auto column = parse_integer<std::uint8_t>(trim(parts.back()));
    if (parts.size() == 2 && row && column) start.cell = {*row, *column};
    if (!start.place && !start.cell) {
      throw CLI::ValidationError("--start must be " + choices + ", not " + word);
    }
  };
  command
      .add_option_function<std::string>("--start", store_start,
                                        "Where the flood begins, also as ROW,COLUMN from 0 "
                                        "(default: as the file says, or top-left): " +
                                            spill::kStartNames.choices())
      ->type_name("NAME");
  add_format_option(command, format);
}

CLI::Option* add_board_choice(CLI::App& command, BoardSelection& choice) {
  add_integer_option(command, "--board", choice.number, 1, INT32_MAX,
                     "Which of the file's boards, from 1");
  add_reading_options(command, choice.start, choice.format);
  return command.add_option("FILE", choice.file, "A file of boards")->type_name("");
}

}  // namespace gridbox::cli
