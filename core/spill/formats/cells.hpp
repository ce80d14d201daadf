#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/text_file.hpp"
#include "spill/formats/reader.hpp"

/// From the text of a line to the cells of a board: what all formats share.
namespace gridbox::spill::formats {

using Cells = std::vector<std::string_view>;

/// Spellings of one colour have the same key: "Red" and "red.", or "2" and "2.0".
[[nodiscard]] std::string key_of(std::string_view cell);

/// The words of a line, between spaces, tabs, commas, semicolons, bars or quotes. Between commas
/// and the like, a name such as "light blue" is one word.
[[nodiscard]] Cells words_of(std::string_view line);

[[nodiscard]] Cells characters_of(std::string_view word);

/// A line's words if it has several, or else the characters of its one word.
[[nodiscard]] Cells cells_of(std::string_view line);

[[nodiscard]] bool is_separated(std::string_view line);

/// Whether a cell could name a colour: letters, digits or an emoji, but no stray punctuation.
[[nodiscard]] bool is_color_token(std::string_view cell);

/// Refuses a board that is empty or larger than the solver takes.
[[nodiscard]] Result<> check_size(std::size_t width, std::size_t height, int line);

/// Collects a board's cells, numbering the colours as they first appear.
class BoardBuilder {
public:
  [[nodiscard]] Result<> add(const Cells& cells, int line);

  /// `width` must divide the number of cells.
  [[nodiscard]] FileBoard finish(std::size_t width) &&;

private:
  [[nodiscard]] Result<Color> color_of(std::string_view cell, int line);

  FileBoard built_;
  std::vector<std::string> keys_;  ///< `built_.tokens`, in the form in which they are compared.
  std::array<std::optional<Color>, 256> color_of_byte_;  ///< Spares most cells that search.
};

}  // namespace gridbox::spill::formats
