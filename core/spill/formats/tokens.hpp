#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/text_file.hpp"
#include "spill/formats/board_file.hpp"

/// Splits lines into cell tokens and builds boards from them. All the file formats use this.
namespace gridbox::spill::formats {

/// The pieces of text that a line was split into, usually one for each cell.
using Tokens = std::vector<std::string_view>;

/// Normalizes a cell's text, so that "Red" equals "red." and "2" equals "2.0".
[[nodiscard]] std::string key_of(std::string_view cell);

/// Splits a line at spaces, tabs, commas, semicolons, bars and quotes. If the line has separators
/// other than spaces, a name such as "light blue" stays one token.
[[nodiscard]] Tokens words_of(std::string_view line);

[[nodiscard]] Tokens characters_of(std::string_view word);

/// Splits a line into words if it has several, and otherwise into single characters.
[[nodiscard]] Tokens cells_of(std::string_view line);

[[nodiscard]] bool is_separated(std::string_view line);

/// Whether a token could be a colour: letters, digits or an emoji, without stray punctuation.
[[nodiscard]] bool is_color_token(std::string_view cell);

/// Shortens a piece of the file so that a message can quote it.
[[nodiscard]] std::string excerpt(std::string_view text);

/// Returns an error if a board is empty, or larger than the solver accepts.
[[nodiscard]] Result<> check_size(std::size_t width, std::size_t height, int line);

/// Builds a board from cell tokens, numbering the colours in order of first appearance.
class BoardBuilder {
public:
  [[nodiscard]] Result<> add(const Tokens& cells, int line);

  /// `width` must divide the number of cells.
  [[nodiscard]] ParsedBoard finish(std::size_t width) &&;

private:
  [[nodiscard]] Result<Color> color_of(std::string_view cell, int line);

  ParsedBoard built_;
  std::vector<std::string> keys_;  ///< The normalized form of each of `built_.tokens`.
  std::array<std::optional<Color>, 256> color_of_byte_;  ///< A cache for single-byte tokens.
};

/// Returns the RGB value of each token that describes a colour, such as "#ff0000", "cyan" or "🟦".
/// An initial such as "R" counts only if all the tokens describe colours.
[[nodiscard]] std::vector<std::optional<Rgb>> rgb_values_of(std::span<const std::string> tokens);

}  // namespace gridbox::spill::formats
