// Measures Duel's engine, and prints a row of figures for each case. `duel.js` and `duel-page.js`
// turn them into tables.
// Usage: duel_bench seeds|strengths|page SIZE COUNT

#include <chrono>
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

/// Runs a task that returns a number, and prints its name, its milliseconds and that number.
int print_timed(std::string_view name, const auto& task) {
  const auto start = std::chrono::steady_clock::now();
  const int result = task();
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  std::cout << name << ' ' << time.count() << ' ' << result << '\n';
  return result;
}

/// Times each move of Perfect against Medium, and then the review of the game.
void print_page_times(BoardSize size, int games) {
  for (int game = 0; game < games; ++game) {
    const Position start = simulated::fair_start(size, game);
    const Side perfect_side = game % 2 == 0 ? Side::First : Side::Second;
    Moves moves;
    for (Position position = start; !position.is_over(); position.play(moves.back())) {
      const auto perfect_move = [&] { return choose_move(position, Strength::Perfect, game); };
      moves.push_back(position.to_move() == perfect_side
                          ? print_timed(moves.size() < 2 ? "first" : "later", perfect_move)
                          : choose_move(position, Strength::Medium, game));
    }
    print_timed("review", [&] {
      int total = 0;
      for (const Evaluation& evaluation : evaluate_game(start, moves)) total += evaluation.lead;
      return total;
    });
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
  } else if (size && count && task == "page") {
    print_page_times(*size, *count);
  } else {
    std::cerr << "usage: duel_bench seeds|strengths|page small|standard|large COUNT\n";
    return 2;
  }
}
