#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/text_file.hpp"

namespace gridbox::spill::formats {

/// The lines of pasted text, without the markup around the cells: the brackets of nested lists and
/// the borders of tables. A `#` in a hex colour, a link or a seed does not start a comment.
class TextWithoutMarkup {
public:
  /// The text must outlive this.
  explicit TextWithoutMarkup(std::string_view text);
  TextWithoutMarkup(const TextWithoutMarkup&) = delete;
  TextWithoutMarkup& operator=(const TextWithoutMarkup&) = delete;
  ~TextWithoutMarkup() = default;

  [[nodiscard]] const std::vector<TextLine>& lines() const { return lines_; }
  [[nodiscard]] const std::vector<Phrase>& notes() const { return notes_; }

private:
  void unwrap_lists();

  std::vector<TextLine> lines_;
  std::string lists_;  ///< Storage for the lines' text, if they were extracted from lists.
  std::vector<Phrase> notes_;
};

}  // namespace gridbox::spill::formats
