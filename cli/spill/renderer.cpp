#include "cli/spill/renderer.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>
#include <vector>

#include "common/text.hpp"
#include "spill/coach/hint.hpp"

namespace gridbox::cli {
namespace {

/// One of the terminal's 256 colours. Each is light enough for black text.
struct TerminalColor {
  const char* name;
  int code;
  const char* css;
};

constexpr std::array kPaints{
    TerminalColor{.name = "red", .code = 197, .css = "#ff005f"},
    TerminalColor{.name = "yellow", .code = 220, .css = "#ffd700"},
    TerminalColor{.name = "blue", .code = 39, .css = "#00afff"},
    TerminalColor{.name = "green", .code = 41, .css = "#00d75f"},
    TerminalColor{.name = "purple", .code = 135, .css = "#af5fff"},
    TerminalColor{.name = "orange", .code = 208, .css = "#ff8700"},
    TerminalColor{.name = "pink", .code = 218, .css = "#ffafd7"},
    TerminalColor{.name = "aqua", .code = 123, .css = "#87ffff"},
    TerminalColor{.name = "brown", .code = 137, .css = "#af875f"},
    TerminalColor{.name = "grey", .code = 249, .css = "#b2b2b2"},
};

/// Renders the parts of the game's screen as text.
class GameRenderer {
public:
  GameRenderer(const spill::Game& game, bool in_color) : game_(&game), in_color_(in_color) {}

  [[nodiscard]] std::string board() const {
    const spill::Flood flood = game_->shown();
    const spill::Board now = flood.snapshot();
    const char flooded = in_color_ ? ' ' : '.';
    std::string text;
    for (int cell = 0; cell < now.size(); ++cell) {
      const char owned = cell == now.start_cell() ? '@' : flooded;
      text +=
          painted(now.cells[cell], {flood.owns(cell) ? owned : kColorKeys[now.cells[cell]], ' '});
      if ((cell + 1) % now.width == 0) text += '\n';
    }
    return text;
  }

  [[nodiscard]] std::string score() const {
    const spill::Game::State& state = game_->state();
    std::string text = count_of(state.moves.done.size(), "move") + " made";
    if (const auto left = game_->moves_left()) text += fmt::format(", {} left", *left);
    if (state.par) {
      text += fmt::format(". Par is {} ({})", state.par->length(),
                          state.par->optimal() ? "proven" : "best known");
    }
    return text + ".";
  }

  [[nodiscard]] std::string prompt() const {
    if (game_->status() != spill::GameStatus::Playing) {
      return result() + "\nu undo, r retry, n new board, q quit";
    }
    const int colors = game_->state().setup.options.shape.colors;
    const auto hint = game_->hint();
    return fmt::format(
        "{}\n1 to {} pick, h hint, u undo, r retry, n new board, q quit",
        hint ? advice(*hint) : "Flood the board from the @: pick a colour that touches your patch.",
        kColorKeys[colors - 1]);
  }

private:
  [[nodiscard]] std::string painted(spill::Color color, const std::string& text) const {
    return in_color_ ? fmt::format("\x1b[30;48;5;{}m{}\x1b[0m", kPaints[color].code, text) : text;
  }

  [[nodiscard]] std::string key(spill::Color color) const {
    return in_color_ ? painted(color, {' ', kColorKeys[color], ' '})
                     : std::string(1, kColorKeys[color]);
  }

  [[nodiscard]] std::string why(const spill::MoveAdvice& advice) const {
    switch (advice.reason) {
      case spill::HintReason::Floods:
        return " It floods the board.";
      case spill::HintReason::Finishes:
        return " It finishes that colour.";
      case spill::HintReason::SetsUp:
        return " Then " + key(advice.set_up) + " can be finished.";
      case spill::HintReason::Nears:
        return " It heads for the farthest squares.";
      case spill::HintReason::Most:
        return " It takes the most squares.";
      case spill::HintReason::None:
        return "";
    }
    std::unreachable();
  }

  [[nodiscard]] std::string advice(const spill::Solution& line) const {
    return fmt::format("{} move: {}, with {} to go.{}", line.optimal() ? "Best" : "Best known",
                       key(line.moves.front()), line.length(),
                       why(spill::explain_hint(game_->shown(), line.moves.front())));
  }

  [[nodiscard]] std::string result() const {
    std::string text = game_->status() == spill::GameStatus::Won ? "Flooded!" : "Out of moves.";
    const std::optional<spill::GameReview>& review = game_->review();
    const spill::Moves& moves = game_->state().moves.done;
    for (int move = 0; review && move < std::ssize(moves); ++move) {
      if (review->verdict(move) != spill::MoveVerdict::Lost) continue;
      text += fmt::format("\nMove {}, {}, lost a step", move + 1, key(moves[move]));
      const auto better = review->better(move);
      text += better ? ": " + key(*better) + " was better." : ".";
    }
    return text;
  }

  const spill::Game* game_;
  bool in_color_;
};

}  // namespace

std::vector<spill::NamedPaint> terminal_paints() {
  std::vector<spill::NamedPaint> paints;
  paints.reserve(kPaints.size());
  for (const TerminalColor& paint : kPaints) {
    paints.push_back({.name = paint.name, .css = paint.css});
  }
  return paints;
}

std::string draw_game(const spill::Game& game, bool in_color) {
  const GameRenderer drawing(game, in_color);
  return drawing.board() + "\n" + drawing.score() + "\n" + drawing.prompt();
}

}  // namespace gridbox::cli
