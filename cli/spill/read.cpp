#include <fmt/format.h>

#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/spill/picture.hpp"
#include "cli/spill/reading_report.hpp"
#include "spill/formats/board_file.hpp"

namespace gridbox::cli {
namespace {

struct ReadFlags {
  std::string path;
  spill::screenshot::ReadingOptions picture;
  bool json = false;
};

void print_reading(const ReadFlags& flags) {
  const InputFile input(flags.path);
  const spill::screenshot::Reading reading = read_picture_file(input, input.read(), flags.picture);
  print_result(flags.json ? reading_as_json(reading)
                          : spill::write_board(reading.board, spill::BoardFormat::Grid));

  std::vector<std::string> legend = color_tokens(reading);
  for (std::size_t color = 0; color < legend.size(); ++color) {
    legend[color] =
        fmt::format("{} is {} ({})", color, legend[color], to_hex(reading.palette[color]));
  }
  print_message(fmt::format("{}: a board of {}×{} in {}: {}", input.name(), reading.board.width,
                            reading.board.height, count_of(legend.size(), "colour"),
                            fmt::join(legend, ", ")));
  if (!reading.is_sure()) {
    print_message(input.name() + ": " + describe_doubts(reading, flags.picture));
  }
}

}  // namespace

void add_spill_read(CLI::App& spill) {
  const auto flags = std::make_shared<ReadFlags>();
  CLI::App& command = *spill.add_subcommand("read", "Read the board in a screenshot or a photo");
  command.add_option("PICTURE", flags->path, "A picture's file, or - for standard input")
      ->type_name("")
      ->required();
  add_picture_options(command, flags->picture);
  command.add_flag("--json", flags->json, "Print the reading and its doubts as JSON");
  command.footer(R"(Examples:
  gridbox spill read screenshot.png > board.txt
  gridbox spill read screenshot.jpg | gridbox spill solve -
  gridbox spill read --corners 10,80,410,480 --size 14 --colors 6 screenshot.png

It prints the board in the grid format, with the colours numbered from 0 as they first appear.
Standard error names them. If the reading is not sure, it still prints its best guess and exits
with 0, and standard error says what is in doubt. A picture has up to 25 million pixels.)");
  command.callback([flags] { print_reading(*flags); });
}

}  // namespace gridbox::cli
