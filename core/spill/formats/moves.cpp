#include "spill/formats/moves.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "common/text.hpp"
#include "spill/formats/cells.hpp"

namespace gridbox::spill {
namespace {

std::optional<Color> color_named(std::string_view token, const FileBoard& board) {
  const auto found = std::ranges::find(board.tokens, formats::key_of(token), formats::key_of);
  if (found == board.tokens.end()) return std::nullopt;
  return static_cast<Color>(found - board.tokens.begin());
}

/// Only tokens of one character can be run together, and then a longer word must be such a run.
formats::Cells move_tokens(std::string_view text, const FileBoard& board) {
  const auto is_short = [](const std::string& token) {
    return formats::characters_of(token).size() == 1;
  };
  const bool may_be_joined = std::ranges::all_of(board.tokens, is_short);
  formats::Cells tokens;
  for (const std::string_view word : formats::words_of(trim(text, "[] \t\r\n"))) {
    const formats::Cells parts =
        may_be_joined ? formats::characters_of(word) : formats::Cells{word};
    tokens.insert(tokens.end(), parts.begin(), parts.end());
  }
  return tokens;
}

}  // namespace

Result<Moves> read_moves(std::string_view text, const FileBoard& board) {
  Moves moves;
  for (const std::string_view token : move_tokens(text, board)) {
    const std::optional<Color> color = color_named(token, board);
    if (!color) {
      return fail("move " + std::to_string(moves.size() + 1) + ", " + quote(token) +
                  ", is not a colour of the board");
    }
    moves.push_back(*color);
  }
  return moves;
}

}  // namespace gridbox::spill
