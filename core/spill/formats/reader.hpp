#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/error.hpp"
#include "common/names.hpp"
#include "spill/board.hpp"
#include "spill/rgb.hpp"

namespace gridbox::spill {

/// The layouts of a file of boards. `docs/formats.md` describes each, and how one is chosen.
enum class Format : std::uint8_t { Tatham, Header, Lines, Grid };

inline constexpr Names<Format, 4> kFormatNames{{"tatham", "header", "lines", "grid"}};

struct FileBoard {
  Board board;
  std::vector<std::string> tokens;             ///< How the file first spelled each colour.
  std::vector<std::optional<Rgb>> looks = {};  ///< How each looks, where the file tells.
  int limit = 0;                               ///< The moves that a game ID allows.
};

struct BoardFile {
  Format format = Format::Grid;
  std::vector<FileBoard> boards;   ///< At least one.
  std::vector<std::string> notes;  ///< Judgements that the reader made, for the user to check.
};

/// Reads a file's bytes. Without a format, it works one out.
[[nodiscard]] Result<BoardFile> read_boards(std::string_view bytes,
                                            std::optional<Format> format = std::nullopt);

}  // namespace gridbox::spill
