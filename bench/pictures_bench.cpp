// Reads painted screenshots, and counts the mistakes.
//   pictures_bench FIRST_SEED COUNT    prints a line for each mistake, and then the totals

#include <iostream>
#include <span>

#include "common/text.hpp"
#include "screenshot.hpp"
#include "spill/screenshot/recognize.hpp"

namespace gridbox::spill::screenshot {
namespace {

int run(std::span<char*> args) {
  const std::optional<int> first = args.size() == 3 ? parse_integer(args[1]) : std::nullopt;
  const std::optional<int> count = args.size() == 3 ? parse_integer(args[2]) : std::nullopt;
  if (!first || !count) return 2;
  int exact = 0;
  int needless_doubts = 0;
  for (int seed = *first; seed < *first + *count; ++seed) {
    const Screenshot shot = paint_screenshot(seed);
    const Result<RecognizedBoard> reading = read_board(shot.picture);
    if (!reading) {
      std::cout << seed << ", " << shot.style << ": not found\n";
    } else if (reading->board == shot.board) {
      ++exact;
      needless_doubts += reading->doubtful.empty() ? 0 : 1;
    } else {
      const bool has_its_size =
          reading->board.width == shot.board.width && reading->board.height == shot.board.height;
      std::cout << seed << ", " << shot.style << ": wrong " << (has_its_size ? "squares" : "size")
                << ", " << reading->doubtful.size() << " squares marked\n";
    }
  }
  std::cout << exact << " of " << *count << " exact, " << needless_doubts
            << " of those with a mark\n";
  return 0;
}

}  // namespace
}  // namespace gridbox::spill::screenshot

int main(int argc, char** argv) { return gridbox::spill::screenshot::run({argv, argv + argc}); }
