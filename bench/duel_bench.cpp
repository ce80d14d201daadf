// Finds fair boards for Duel, or plays its strengths against each other. `duel.js` runs it.
// Usage: duel_bench seeds|strengths SIZE COUNT

#include <iostream>
#include <string>
#include <string_view>
#include <utility>

#include "common/packed_numbers.hpp"
#include "common/text.hpp"
#include "duel_match.hpp"
#include "spill/duel/coach.hpp"

namespace {

using namespace gridbox;
using namespace gridbox::spill;
using namespace gridbox::spill::duel;

/// Prints the first seeds whose boards are even, in the form that `fair_seeds.hpp` holds them.
void print_fair_seeds(BoardSize size, int count) {
  std::string packed;
  write_number(packed, count);
  for (std::uint32_t seed = 0, previous = 0; count > 0; ++seed) {
    const Evaluation result = evaluate(*Position::start(deal(size, seed)));
    if (result.lead != 0 || (!result.is_exact && size != BoardSize::Large)) continue;
    write_number(packed, seed - std::exchange(previous, seed));
    --count;
  }
  std::cout << packed << '\n';
}

/// Prints each strength's wins, draws and losses against the one below.
void print_matches(BoardSize size, int boards) {
  for (int level = 1; level <= std::to_underlying(Strength::Perfect); ++level) {
    const simulated::MatchScore score = simulated::play_match(
        static_cast<Strength>(level), static_cast<Strength>(level - 1), size, boards);
    std::cout << score.wins << ' ' << score.draws << ' ' << score.losses << '\n';
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view task = argc == 4 ? argv[1] : "";
  const auto size = kSizeNames.find(argc == 4 ? argv[2] : "");
  const auto count = parse_integer<int>(argc == 4 ? argv[3] : "");
  if (size && count && task == "seeds") {
    print_fair_seeds(*size, *count);
  } else if (size && count && task == "strengths") {
    print_matches(*size, *count);
  } else {
    std::cerr << "usage: duel_bench seeds|strengths small|standard|large COUNT\n";
    return 2;
  }
}
