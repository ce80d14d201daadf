#include <fmt/format.h>

#include <memory>
#include <stdexcept>
#include <tuple>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/english/english.hpp"
#include "cli/keyboard.hpp"
#include "cli/spill/boards.hpp"
#include "cli/spill/deal_options.hpp"
#include "cli/spill/renderer.hpp"
#include "host/host.hpp"
#include "spill/app/board_editor.hpp"
#include "spill/app/color_spill.hpp"
#include "spill/balance/par.hpp"
#include "spill/formats/recolor.hpp"
#include "spill/game/link.hpp"
#include "spill/game/player_state.hpp"

namespace gridbox::cli {
namespace {

namespace action = spill::action;
using SpillHost = host::Host<spill::ColorSpill>;

struct PlayFlags {
  BoardSelection choice;
  DealFlags deal;
  spill::Difficulty level = spill::Difficulty::Normal;
};

spill::GameSetup setup_from_file(const PlayFlags& flags) {
  if (flags.choice.file == "-") {
    throw CLI::ValidationError("play reads its keys from standard input, so FILE cannot be -");
  }
  spill::ParsedBoard read = flags.choice.load();
  // Colours are picked with digit keys, so a file's digits keep their order and are not matched by
  // RGB.
  if (is_digit(read.tokens.front().front())) std::ranges::fill(read.rgb_values, std::nullopt);
  spill::GameSetup setup =
      spill::custom_setup(spill::recolor(read, terminal_paints()), std::nullopt);
  setup.options.level = flags.level;
  if (read.limit > 0) setup.limit = std::min(read.limit, spill::kMaxMoves);

  Result<> ok = spill::check_playable_size(read.board);
  if (ok) ok = spill::check(setup);
  if (!ok) throw std::runtime_error(flags.choice.file + ": " + english(ok.error().message));
  return setup;
}

std::optional<spill::Action> action_for(char key) {
  if (const std::size_t color = kColorKeys.find(key); color != std::string_view::npos) {
    return action::Pick{static_cast<spill::Color>(color)};
  }
  if (key == 'h') return action::AskHint{};
  if (key == 'u' || key == 'z') return action::Undo{};
  if (key == 'y') return action::Redo{};
  if (key == 'r') return action::Retry{};
  if (key == 'n') return action::DealBoard{.seed = DealFlags{}.seed_or_random()};
  return std::nullopt;
}

/// Runs the solver until the game needs nothing more. A finished game is reviewed at once.
void answer_questions(SpillHost& host) {
  const spill::Game& game = host.state().played();
  if (game.status() != spill::GameStatus::Playing) {
    std::ignore =
        host.handle(action::ShowReview{.step = static_cast<int>(game.state().moves.done.size())});
  }
  while (const std::optional<spill::Board> board = host.state().question()) {
    const auto ok =
        host.handle(action::Answer{.question = *board, .answer = spill::find_par(*board)});
    if (!ok) throw std::logic_error(english(ok.error().message));
  }
}

void show(SpillHost& host) {
  constexpr std::string_view kClearScreen = "\x1b[H\x1b[2J";
  answer_questions(host);
  print_result(fmt::format("{}{}\n", results_reach_terminal() ? kClearScreen : "",
                           draw_game(host.state().played(), results_in_color())));
}

void run(const PlayFlags& flags) {
  spill::DealOptions options{.shape = flags.deal.shape, .level = flags.level};
  options.shape.start = flags.choice.start.place.value_or(spill::StartPosition::TopLeft);
  const spill::GameSetup first =
      flags.choice.file.empty()
          ? spill::GameSetup{.options = options, .seed = flags.deal.seed_or_random()}
          : setup_from_file(flags);
  SpillHost host({.options = options, .game = spill::Game(first)});

  const RawKeyboard keyboard;
  show(host);
  while (const std::optional<char> typed = RawKeyboard::next()) {
    const char key = lower_case({&*typed, 1}).front();
    if (key == 'q') break;
    const std::optional<spill::Action> requested = action_for(key);
    if (requested && host.handle(*requested)) show(host);
  }
  print_message("This board in the browser: #/spill?" +
                spill::to_query(host.state().played().state().setup));
}

}  // namespace

void add_spill_play(CLI::App& spill) {
  const auto flags = std::make_shared<PlayFlags>();
  CLI::App& play = *spill.add_subcommand("play", "Play in the terminal");
  add_board_choice(play, flags->choice);
  add_deal_options(play, flags->deal);
  add_enum_option(play, "--level", flags->level, spill::kDifficultyNames,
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
