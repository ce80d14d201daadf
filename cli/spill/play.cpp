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
#include "host/host.hpp"
#include "spill/balance/par.hpp"
#include "spill/editor/editor.hpp"
#include "spill/editor/paints.hpp"
#include "spill/game/link.hpp"
#include "spill/game/session.hpp"
#include "spill/spill.hpp"

namespace gridbox::cli {
namespace {

namespace action = spill::action;
using SpillHost = host::Host<spill::ColorSpill>;

struct PlayFlags {
  BoardChoice choice;
  DealFlags deal;
  spill::Level level = spill::Level::Normal;
};

spill::Challenge challenge_from_file(const PlayFlags& flags) {
  if (flags.choice.file == "-") {
    throw CLI::ValidationError("play reads its keys from standard input, so FILE cannot be -");
  }
  spill::FileBoard read = flags.choice.load();
  // The keys are digits too, so a file's digits keep their order whatever they look like.
  if (is_digit(read.tokens.front().front())) std::ranges::fill(read.looks, std::nullopt);
  spill::Challenge challenge =
      spill::own_challenge(spill::in_paints(read, terminal_paints()), std::nullopt);
  challenge.level = flags.level;
  if (read.limit > 0) challenge.limit = std::min(read.limit, spill::kMaxMoves);

  Result<> ok = spill::check_playable_size(read.board);
  if (ok) ok = spill::check(challenge);
  if (!ok) throw std::runtime_error(flags.choice.file + ": " + ok.error().message);
  return challenge;
}

std::optional<spill::Action> action_for(char key) {
  if (const std::size_t color = kColorKeys.find(key); color != std::string_view::npos) {
    return action::Pick{static_cast<spill::Color>(color)};
  }
  if (key == 'h') return action::AskHint{};
  if (key == 'u' || key == 'z') return action::Undo{};
  if (key == 'y') return action::Redo{};
  if (key == 'r') return action::Retry{};
  if (key == 'n') return action::Deal{.seed = DealFlags{}.seed_or_random()};
  return std::nullopt;
}

/// A game that is over goes straight to its review.
void answer_questions(SpillHost& host) {
  const spill::Game& game = host.state().played();
  if (game.status() != spill::Status::Playing) {
    std::ignore = host.handle(action::ShowReview{static_cast<int>(game.state().moves.done.size())});
  }
  while (const std::optional<spill::Board> board = host.state().question()) {
    const auto ok =
        host.handle(action::Answer{.question = *board, .answer = spill::find_par(*board)});
    if (!ok) throw std::logic_error(ok.error().message);
  }
}

void show(SpillHost& host) {
  constexpr std::string_view kClearScreen = "\x1b[H\x1b[2J";
  answer_questions(host);
  print_result(fmt::format("{}{}\n", results_reach_terminal() ? kClearScreen : "",
                           draw_game(host.state().played(), results_in_color())));
}

void run(const PlayFlags& flags) {
  spill::Options options{.shape = flags.deal.shape, .level = flags.level};
  options.shape.start = flags.choice.start.place.value_or(spill::Start::TopLeft);
  const spill::Challenge first = flags.choice.file.empty()
                                     ? spill::Challenge{.shape = options.shape,
                                                        .seed = flags.deal.seed_or_random(),
                                                        .level = options.level}
                                     : challenge_from_file(flags);
  SpillHost host({.options = options, .game = spill::Game(first)});

  const Keyboard keyboard;
  show(host);
  while (const std::optional<char> typed = Keyboard::next()) {
    const char key = lower_case({&*typed, 1}).front();
    if (key == 'q') break;
    const std::optional<spill::Action> wish = action_for(key);
    if (wish && host.handle(*wish)) show(host);
  }
  print_message("This board in the browser: #/spill?" +
                spill::to_query(host.state().played().state().challenge));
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
