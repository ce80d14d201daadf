#include <fmt/format.h>

#include <memory>
#include <stdexcept>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/english/english.hpp"
#include "cli/spill/boards.hpp"
#include "spill/balance/par.hpp"
#include "spill/formats/board_file.hpp"
#include "spill/rules/flood.hpp"

namespace gridbox::cli {
namespace {

struct VerifyFlags {
  BoardSelection choice;
  std::vector<std::string> moves;
  bool json = false;
};

spill::Flood replay(const spill::Board& board, const spill::Moves& moves) {
  spill::Flood flood(board);
  for (std::size_t played = 0; played < moves.size(); ++played) {
    if (flood.complete()) {
      throw std::runtime_error(fmt::format("the board is flooded after {}, but there are {}",
                                           count_of(played, "move"), moves.size()));
    }
    flood.play(moves[played]);
  }
  return flood;
}

std::string against_par(int length, const spill::Solution& par) {
  if (length == par.lower_bound) return "optimal";
  if (par.optimal()) return fmt::format("the shortest is {}", par.length());
  return fmt::format("the shortest is from {} to {}", par.lower_bound,
                     std::min(length, par.length()));
}

void run(const VerifyFlags& flags) {
  const spill::ParsedBoard read = flags.choice.load();
  const Result<spill::Moves> moves =
      spill::read_moves(fmt::format("{}", fmt::join(flags.moves, " ")), read);
  if (!moves) throw std::runtime_error(english(moves.error().message));

  const int length = static_cast<int>(moves->size());
  const int remaining = read.board.size() - replay(read.board, *moves).owned();
  const spill::Solution par = spill::find_par(read.board);
  if (flags.json) {
    print_result(
        fmt::format(R"({{"solved":{},"length":{},"remaining":{},"lower_bound":{},"optimal":{}}})",
                    remaining == 0, length, remaining, par.lower_bound,
                    remaining == 0 && length == par.lower_bound));
  } else if (remaining == 0) {
    print_result(
        fmt::format("solved in {} ({})", count_of(length, "move"), against_par(length, par)));
  }
  if (remaining > 0) {
    throw std::runtime_error(fmt::format("not solved: {} left after {}",
                                         count_of(remaining, "square"), count_of(length, "move")));
  }
}

}  // namespace

void add_spill_verify(CLI::App& spill) {
  const auto flags = std::make_shared<VerifyFlags>();
  CLI::App& command = *spill.add_subcommand("verify", "Check that some moves flood a board");
  add_board_choice(command, flags->choice)->required();
  command.add_option("MOVES", flags->moves, "The file's own colour tokens, apart or run together")
      ->type_name("");
  command.add_flag("--json", flags->json, "Print the result as JSON");
  command.footer(R"(Examples:
  echo 3x3:011212200,3 | gridbox spill verify - 1 2 0
  gridbox spill verify --board 7 boards.txt 31425
  gridbox spill verify board.csv red,blue,red

The exit status is 0 if the moves flood the board, and 1 if they do not.)");
  command.callback([flags] { run(*flags); });
}

}  // namespace gridbox::cli
