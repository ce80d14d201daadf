#include "spill/app/board_challenges.hpp"

#include "common/packed_digits.hpp"
#include "spill/app/color_spill.hpp"
#include "spill/app/tiles.hpp"
#include "spill/game/link.hpp"

namespace gridbox::spill {
namespace {

host::Score score_of_moves(const Board& board, const Moves& moves) {
  const Flood flood(board, moves);
  if (flood.complete()) return {.value = std::ssize(moves)};
  return {.is_won = false, .value = 100 * flood.owned() / board.size()};
}

/// The introduction has no challenges, and a board is not fully known before its limit is.
bool can_be_challenge(const PlayerState& player) {
  const bool is_intro = player.intro && player.progress.mode == Mode::Free;
  const GameSetup& setup = player.played().state().setup;
  return !is_intro && (setup.limit || setup.options.level == Difficulty::Zen);
}

}  // namespace

BoardFrame BoardReplay::frame(int step) const {
  const Board board = setup.board();
  return {.width = board.width,
          .height = board.height,
          .colors = setup.options.shape.colors,
          .move = step > 0 ? std::optional<int>(moves[step - 1]) : std::nullopt,
          .data = bytes_of(tiles_of(Flood(board, std::span(moves).first(step))))};
}

host::FinishedGame finished_board(const GameSetup& setup, const Moves& moves,
                                  const Assists& assists) {
  return {.puzzle = to_query(setup, CellFormat::Packed),
          .score = score_of_moves(setup.board(), moves),
          .moves = pack_digits(moves, setup.options.shape.colors),
          .assists = assists};
}

std::optional<std::string> BoardChallenges::puzzle_in_play(const PlayerState& player) {
  if (!can_be_challenge(player)) return std::nullopt;
  return to_query(player.played().state().setup, CellFormat::Packed);
}

std::optional<host::FinishedGame> BoardChallenges::finished_game(const PlayerState& player) {
  const Game& game = player.played();
  if (!can_be_challenge(player) || game.status() == GameStatus::Playing) return std::nullopt;
  return finished_board(game.state().setup, game.state().moves.done, day_result_of(game).assists);
}

std::optional<std::int64_t> BoardChallenges::best_possible(const PlayerState& player) {
  const std::optional<Solution>& par = player.played().state().par;
  if (!par || !par->optimal()) return std::nullopt;
  return par->length();
}

Result<> BoardChallenges::open(PlayerState& player, std::string_view puzzle,
                               host::ActionEffects<GameInMode, Event>& effects) {
  Result<GameSetup> setup = from_query(puzzle);
  if (!setup) return fail(setup.error());
  setup->limit.reset();
  if (*setup != daily_setup(effects.today)) return ColorSpill::open_link(player, puzzle, effects);
  return ColorSpill::apply(player, action::OpenDaily{{.today = effects.today}}, effects);
}

Phrase BoardChallenges::describe(std::string_view /*puzzle*/, host::Score score) {
  return score.is_won ? phrase("spill.challenge.moves", {{"moves", score.value}})
                      : phrase("spill.challenge.flooded", {{"percent", score.value}});
}

Result<BoardReplay> BoardChallenges::replay(std::string_view puzzle, std::string_view moves) {
  const Result<GameSetup> setup = from_query(puzzle);
  if (!setup) return fail(setup.error());
  const int colors = setup->options.shape.colors;
  const Moves played = unpack_digits(moves, colors).value_or(Moves{});
  const int steps = static_cast<int>(played.size());
  const Board board = setup->board();
  Flood flood(board);
  if (!play_if_legal(flood, played, colors) ||
      (!flood.complete() && steps < setup->limit.value_or(kMaxMoves))) {
    return fail(phrase("common.challenge.wrongMoves"));
  }
  return BoardReplay{
      .setup = *setup, .moves = played, .score = score_of_moves(board, played), .steps = steps};
}

}  // namespace gridbox::spill
