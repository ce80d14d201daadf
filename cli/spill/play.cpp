#include <fmt/format.h>

#include <memory>
#include <stdexcept>
#include <tuple>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/keyboard.hpp"
#include "cli/spill/boards.hpp"
#include "cli/spill/screen.hpp"
#include "cli/spill/shape.hpp"
#include "spill/balance/par.hpp"
#include "spill/editor/draft.hpp"
#include "spill/editor/paints.hpp"
#include "spill/game/link.hpp"
#include "spill/game/session.hpp"

namespace gridbox::cli {
namespace {

namespace command = spill::command;

struct PlayFlags {
  BoardChoice choice;
  DealFlags deal;
  spill::Level level = spill::Level::Normal;
};

spill::Challenge challenge_from_file(const PlayFlags& flags) {
  if (flags.choice.file == "-") {
    throw CLI::ValidationError("play reads its keys from standard input, so FILE cannot be -");
  }
  const spill::FileBoard read = flags.choice.load();
  spill::Challenge challenge =
      spill::own_challenge(spill::in_paints(read, split(kPaintNames, ',')), std::nullopt);
  challenge.level = flags.level;
  if (read.limit > 0) challenge.limit = std::min(read.limit, spill::kMaxMoves);

  Result<> ok = spill::check_playable_size(read.board);
  if (ok) ok = spill::check(challenge);
  if (!ok) throw std::runtime_error(flags.choice.file + ": " + ok.error().message);
  return challenge;
}

std::optional<spill::Command> command_for(char key) {
  if (const std::size_t color = kColorKeys.find(key); color != std::string_view::npos) {
    return command::Pick{static_cast<spill::Color>(color)};
  }
  if (key == 'h') return command::AskHint{};
  if (key == 'u' || key == 'z') return command::Undo{};
  if (key == 'y') return command::Redo{};
  if (key == 'r') return command::Retry{};
  if (key == 'n') return command::Restart{DealFlags{}.seed_or_random()};
  return std::nullopt;
}

/// A game that is over goes straight to its review.
void answer_questions(spill::Session& session) {
  const spill::Game& game = session.played();
  if (game.status() != spill::Status::Playing) {
    std::ignore = session.apply(command::ShowReview{static_cast<int>(game.state().moves.size())});
  }
  while (const std::optional<spill::Board> board = session.question()) {
    const Result<> ok =
        session.apply(command::Answer{.board = *board, .solution = spill::find_par(*board)});
    if (!ok) throw std::logic_error(ok.error().message);
  }
}

void show(spill::Session& session) {
  constexpr std::string_view kClearScreen = "\x1b[H\x1b[2J";
  answer_questions(session);
  print_result(fmt::format("{}{}\n", results_reach_terminal() ? kClearScreen : "",
                           draw_game(session.played(), results_in_color())));
}

void run(const PlayFlags& flags) {
  spill::Options options{.shape = flags.deal.shape, .level = flags.level};
  options.shape.start = flags.choice.start;
  const spill::Challenge first = flags.choice.file.empty()
                                     ? spill::Challenge{.shape = options.shape,
                                                        .seed = flags.deal.seed_or_random(),
                                                        .level = options.level}
                                     : challenge_from_file(flags);
  spill::Session session{.options = options, .game = spill::Game(first)};

  const Keyboard keyboard;
  show(session);
  while (const std::optional<char> typed = Keyboard::next()) {
    const char key = lower_case({&*typed, 1}).front();
    if (key == 'q') break;
    const std::optional<spill::Command> wish = command_for(key);
    if (wish && session.apply(*wish)) show(session);
  }
  print_message("This board in the browser: #/spill?" +
                spill::to_query(session.played().state().challenge));
}

}  // namespace

void add_spill_play(CLI::App& spill) {
  const auto flags = std::make_shared<PlayFlags>();
  CLI::App& play = *spill.add_subcommand("play", "Play in the terminal");
  add_board_choice(play, flags->choice);
  add_deal_options(play, flags->deal);
  add_choice(play, "--level", flags->level, spill::kLevelNames,
             "Sets the move limit (default: normal)");
  play.footer(R"(Examples:
  gridbox spill play
  gridbox spill play --size 10 --colors 5 --level perfect
  gridbox spill play --board 3 boards.txt

Without FILE it deals a board. The digits pick a colour; h is a hint, u undoes, y redoes, r retries,
n deals a new board and q quits. After a game it lists the moves that lost a step.)");
  play.callback([flags] { run(*flags); });
}

}  // namespace gridbox::cli
