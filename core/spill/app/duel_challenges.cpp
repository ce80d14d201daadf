#include "spill/app/duel_challenges.hpp"

#include "common/packed_digits.hpp"
#include "common/query.hpp"

namespace gridbox::spill::duel {
namespace {

constexpr EnumNames<Strength, 5> kStrengthNames{{"beginner", "easy", "medium", "hard", "perfect"}};
constexpr EnumNames<Side, 2> kSideNames{{"first", "second"}};

/// Working out this computer's moves again would take seconds, so such a score goes unchecked.
bool is_too_slow_to_replay(const Match& match) {
  return match.game.size == BoardSize::Large && match.strength == Strength::Perfect;
}

host::Score score_of_match(const Match& match) {
  return {.value = match.game.position().area(match.near_side)};
}

}  // namespace

PositionView DuelReplay::frame(int step) const {
  return view_position(match.game.start(), std::span(match.game.moves).first(step),
                       match.near_side);
}

std::optional<std::string> DuelChallenges::puzzle_of(const Match& match) {
  if (match.opponent != Opponent::Computer) return std::nullopt;
  return "size=" + std::string(kSizeNames.of(match.game.size)) +
         "&seed=" + std::to_string(match.game.seed) + "&id=" + std::to_string(match.id) +
         "&strength=" + std::string(kStrengthNames.of(match.strength)) +
         "&side=" + std::string(kSideNames.of(match.near_side));
}

Result<Match> DuelChallenges::match_in(std::string_view puzzle) {
  QueryString keys(puzzle);
  Match match;
  match.game.size = keys.choice("size", kSizeNames);
  match.game.seed = keys.integer<std::uint32_t>("seed", 0, UINT32_MAX);
  match.id = keys.integer("id", 0, kMatchIds - 1);
  match.strength = keys.choice("strength", kStrengthNames);
  match.near_side = keys.choice("side", kSideNames);
  if (auto ok = keys.status(); !ok) return fail(ok.error());
  return match;
}

std::optional<std::string> DuelChallenges::puzzle_in_play(const MatchList& list) {
  return list.matches.empty() ? std::nullopt : puzzle_of(list.matches.front());
}

std::optional<host::FinishedGame> DuelChallenges::finished_game(const MatchList& list) {
  const std::optional<std::string> puzzle = puzzle_in_play(list);
  if (!puzzle || !list.matches.front().game.position().is_over()) return std::nullopt;
  const Match& match = list.matches.front();
  host::FinishedGame game{.puzzle = *puzzle,
                          .score = score_of_match(match),
                          .assists = {.hints = match.hints, .undos = match.undos}};
  if (is_too_slow_to_replay(match)) return game;
  Moves own;
  for (int move = 0; move < match.move_count(); ++move) {
    if (mover_of(move) == match.near_side) own.push_back(match.game.moves[move]);
  }
  game.moves = pack_digits(own, kStandardColors);
  return game;
}

Phrase DuelChallenges::describe(std::string_view /*puzzle*/, host::Score score) {
  return phrase("duel.challenge.score", {{"squares", score.value}});
}

Result<DuelReplay> DuelChallenges::replay(std::string_view puzzle, std::string_view moves) {
  Result<Match> match = match_in(puzzle);
  if (!match) return fail(match.error());
  const auto refusal = fail(phrase("common.challenge.wrongMoves"));
  if (is_too_slow_to_replay(*match)) return refusal;

  const Moves own = unpack_digits(moves, kStandardColors).value_or(Moves{});
  auto next = own.begin();
  for (Position position = match->game.start(); !position.is_over();) {
    const bool is_own = position.to_move() == match->near_side;
    if (is_own && (next == own.end() || !position.can_pick(*next))) return refusal;
    const Color move = is_own ? *next++ : choose_move(position, match->strength, match->luck());
    position.play(move);
    match->game.moves.push_back(move);
  }
  if (next != own.end()) return refusal;
  return DuelReplay{.match = *match, .score = score_of_match(*match), .steps = match->move_count()};
}

}  // namespace gridbox::spill::duel
