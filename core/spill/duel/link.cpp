#include "spill/duel/link.hpp"

#include <algorithm>
#include <optional>

#include "common/base64.hpp"
#include "common/hash.hpp"
#include "common/nickname.hpp"
#include "common/query.hpp"

namespace gridbox::spill::duel {
namespace {

/// A player always has this many colours to pick from. A link stores a move as its place among
/// them, so three moves fit in one base64 digit.
constexpr int kChoices = kStandardColors - 2;
constexpr int kMovesPerDigit = 3;

/// Both limits are more than the longest game on the largest board needs.
constexpr int kMaxLinkMoves = 500;
constexpr std::size_t kMaxLinkLength = 2000;

constexpr int kCheckValues = 1'000'000;

int check_of(const Match& match) {
  const MoveList& game = match.game;
  const std::uint32_t hash = hash_of({match.id, static_cast<int>(game.size), game.seed,
                                      hash_range(game.moves), match.move_count()});
  return static_cast<int>(hash % kCheckValues);
}

/// Returns the value of a move's place in its digit. The first move has the lowest.
int place_value(int move) {
  int value = 1;
  for (int place = 0; place < move % kMovesPerDigit; ++place) value *= kChoices;
  return value;
}

Moves choices_in(const Position& position) {
  Moves choices;
  for (Color color = 0; color < kStandardColors; ++color) {
    if (position.can_pick(color)) choices.push_back(color);
  }
  return choices;
}

std::string pack_moves(const MoveList& game) {
  std::vector<int> digits((game.moves.size() + kMovesPerDigit - 1) / kMovesPerDigit);
  Position position = game.start();
  for (int move = 0; const Color color : game.moves) {
    const Moves choices = choices_in(position);
    const auto choice = std::ranges::find(choices, color) - choices.begin();
    digits[move / kMovesPerDigit] += static_cast<int>(choice) * place_value(move);
    position.play(color);
    ++move;
  }
  std::string text;
  for (const int digit : digits) text += kBase64Digits[digit];
  return text;
}

/// Returns nothing if the text does not hold `count` moves, or if the game ends before the last.
std::optional<Moves> unpack_moves(Position position, std::string_view text, int count) {
  if (std::ssize(text) != (count + kMovesPerDigit - 1) / kMovesPerDigit) return std::nullopt;
  Moves moves;
  for (int move = 0; move < count; ++move) {
    const std::size_t digit = kBase64Digits.find(text[move / kMovesPerDigit]);
    if (digit == std::string_view::npos || position.is_over()) return std::nullopt;
    moves.push_back(choices_in(position)[digit / place_value(move) % kChoices]);
    position.play(moves.back());
  }
  return moves;
}

}  // namespace

// The check comes last, so a link that is cut short anywhere is refused.
std::string write_link(const Match& match, std::string_view nickname) {
  const MoveList& game = match.game;
  std::string query = "size=" + std::string(kSizeNames.of(game.size)) +
                      "&seed=" + std::to_string(game.seed) + "&id=" + std::to_string(match.id) +
                      "&turn=" + std::to_string(match.move_count()) + "&moves=" + pack_moves(game);
  if (const std::string name = encode_nickname(nickname); !name.empty()) query += "&by=" + name;
  return query + "&check=" + std::to_string(check_of(match));
}

Result<Match> read_link(std::string_view query) {
  if (query.size() > kMaxLinkLength) return fail(phrase("duel.link.tooLong"));
  QueryString keys(query);
  if (!keys.has("check")) return fail(phrase("common.link.damaged"));
  Match match{.opponent = Opponent::ByLink};
  match.game.size = keys.choice("size", kSizeNames);
  match.game.seed = keys.integer<std::uint32_t>("seed", 0, UINT32_MAX);
  match.id = keys.integer("id", 0, kMatchIds - 1);
  match.shared_moves = keys.integer("turn", 1, kMaxLinkMoves);
  match.near_side = mover_of(match.shared_moves);
  match.friend_name = read_nickname(keys, "by");
  const std::string_view digits = keys.verbatim("moves");
  const int check = keys.integer("check", 0, kCheckValues - 1);
  if (auto ok = keys.status(); !ok) return fail(ok.error());

  std::optional<Moves> moves = unpack_moves(match.game.start(), digits, match.shared_moves);
  if (!moves) return fail(phrase("duel.link.impossibleMoves"));
  match.game.moves = *std::move(moves);
  if (check != check_of(match)) return fail(phrase("common.link.damaged"));
  return match;
}

}  // namespace gridbox::spill::duel
