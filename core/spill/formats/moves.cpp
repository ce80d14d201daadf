#include "spill/formats/board_file.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "common/text.hpp"
#include "spill/formats/tokens.hpp"

namespace gridbox::spill {
namespace {

std::optional<Color> color_named(std::string_view token, const ParsedBoard& board) {
  const auto found = std::ranges::find(board.tokens, formats::key_of(token), formats::key_of);
  if (found == board.tokens.end()) return std::nullopt;
  return static_cast<Color>(found - board.tokens.begin());
}

/// Splits the moves into tokens. If every colour is one character, moves may be written without
/// separators, so each word is split into characters.
formats::Tokens move_tokens(std::string_view text, const ParsedBoard& board) {
  const auto is_short = [](const std::string& token) {
    return formats::characters_of(token).size() == 1;
  };
  const bool may_be_joined = std::ranges::all_of(board.tokens, is_short);
  formats::Tokens tokens;
  for (const std::string_view word : formats::words_of(trim(text, "[] \t\r\n"))) {
    const formats::Tokens parts =
        may_be_joined ? formats::characters_of(word) : formats::Tokens{word};
    tokens.insert(tokens.end(), parts.begin(), parts.end());
  }
  return tokens;
}

}  // namespace

Result<Moves> read_moves(std::string_view text, const ParsedBoard& board) {
  Moves moves;
  for (const std::string_view token : move_tokens(text, board)) {
    const std::optional<Color> color = color_named(token, board);
    if (!color) {
      return fail(untranslated("move " + std::to_string(moves.size() + 1) + ", " + quote(token) +
                               ", is not a colour of the board"));
    }
    moves.push_back(*color);
  }
  return moves;
}

}  // namespace gridbox::spill
