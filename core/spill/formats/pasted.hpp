#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/text_file.hpp"

namespace gridbox::spill::formats {

/// The lines of a text, without what a program or a page put round the cells: the brackets of a
/// list, and the rules of a table. A `#` in a colour, a link or a seed begins no comment.
class PastedLines {
public:
  /// The text must outlive this.
  explicit PastedLines(std::string_view text);
  PastedLines(const PastedLines&) = delete;
  PastedLines& operator=(const PastedLines&) = delete;
  ~PastedLines() = default;

  [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

private:
  void unwrap_lists();

  std::vector<Line> lines_;
  std::string lists_;  ///< What the lines point into, if they came from lists.
  std::vector<std::string> notes_;
};

}  // namespace gridbox::spill::formats
