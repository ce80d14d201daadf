// Reads painted screenshots, and counts the mistakes.
//   pictures_bench FIRST_SEED COUNT    prints a line for each mistake, and then the totals

#include <cstdio>
#include <span>

#include "common/text.hpp"
#include "screenshot.hpp"
#include "spill/picture/reader.hpp"

namespace gridbox::spill::picture {
namespace {

int run(std::span<char*> args) {
  const std::optional<int> first = args.size() == 3 ? parse_integer(args[1]) : std::nullopt;
  const std::optional<int> count = args.size() == 3 ? parse_integer(args[2]) : std::nullopt;
  if (!first || !count) return 2;
  int exact = 0;
  int needless_doubts = 0;
  for (int seed = *first; seed < *first + *count; ++seed) {
    const Screenshot shot = paint_screenshot(seed);
    const Result<Reading> reading = read_board(shot.picture);
    if (!reading) {
      std::printf("%d, %s: not found\n", seed, shot.style.c_str());
    } else if (reading->board == shot.board) {
      ++exact;
      needless_doubts += reading->doubtful.empty() ? 0 : 1;
    } else {
      const bool has_its_size =
          reading->board.width == shot.board.width && reading->board.height == shot.board.height;
      std::printf("%d, %s: wrong %s, %zu squares marked\n", seed, shot.style.c_str(),
                  has_its_size ? "squares" : "size", reading->doubtful.size());
    }
  }
  std::printf("%d of %d exact, %d of those with a mark\n", exact, *count, needless_doubts);
  return 0;
}

}  // namespace
}  // namespace gridbox::spill::picture

int main(int argc, char** argv) { return gridbox::spill::picture::run({argv, argv + argc}); }
