// Reads painted screenshots, and counts the mistakes.
//   pictures_bench FIRST_SEED COUNT    prints a line for each mistake, and then the totals

#include <iostream>
#include <map>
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
  std::map<std::string, int> totals;
  for (int seed = *first; seed < *first + *count; ++seed) {
    const Screenshot shot = paint_screenshot(seed);
    const Result<Reading> reading = read_picture(shot.picture);
    std::string outcome = "refused";
    if (reading) {
      outcome = reading->is_sure() ? "sure and " : "unsure and ";
      outcome += reading->board == shot.board ? "right" : "wrong";
    }
    ++totals[outcome];
    if (!outcome.ends_with("right")) {
      std::cout << seed << ", " << shot.style << ": " << outcome << '\n';
    }
  }
  for (const auto& [outcome, total] : totals) std::cout << outcome << ": " << total << '\n';
  return 0;
}

}  // namespace
}  // namespace gridbox::spill::screenshot

int main(int argc, char** argv) { return gridbox::spill::screenshot::run({argv, argv + argc}); }
