#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "common/text.hpp"
#include "common/text_file.hpp"
#include "graph/level/level_file.hpp"
#include "graph/simulation/script.hpp"

namespace gridbox::graph {
namespace {

enum class LevelFileKey : std::uint8_t {
  Format,
  Name,
  Idea,
  Tip,
  Command,
  Soil,
  Pieces,
  StarCosts,
  Beacon,
  Guide,
  Rows
};
constexpr EnumNames<LevelFileKey, 11> kKeys{{"format", "name", "idea", "tip", "command", "soil",
                                             "pieces", "stars", "beacon", "guide", "map"}};

/// The characters that may separate a key from its value, or map cells from each other. They cover
/// what people type and what spreadsheets save.
constexpr std::string_view kGaps = " \t:=,;|\"";
constexpr std::size_t kMaxLevelTitleLines = 4;
constexpr std::size_t kMaxGuideSteps = 40;

std::string_view first_word(std::string_view text) {
  text = trim(text, kGaps);
  return text.substr(0, text.find_first_of(kGaps));
}

std::string_view after_first_word(std::string_view text) {
  return trim(trim(text, kGaps).substr(first_word(text).size()), kGaps);
}

/// Shortens a piece of the file, for showing in a message.
std::string excerpt(std::string_view text) { return one_line(text, kMaxNameLength); }

Result<int> read_integer(std::string_view text, int least, int most) {
  const std::optional<int> number = parse_integer(text);
  if (number && *number >= least && *number <= most) return *number;
  return fail(
      phrase("graph.file.notWhole", {{"least", least}, {"most", most}, {"text", excerpt(text)}}));
}

/// Parses a rate such as "2", "0.5", ".5", "0,5" or "2.50".
Result<TenthsPerSecond> read_rate(std::string_view text, TenthsPerSecond most) {
  const std::size_t point = std::min(text.find_first_of(".,"), text.size());
  const std::string tail = std::string(text.substr(std::min(point + 1, text.size()))) + "0";
  const std::optional<TenthsPerSecond> rate =
      parse_integer(std::string(text.substr(0, point)) + tail[0]);
  if (rate && *rate >= 1 && *rate <= most && trim(tail.substr(1), "0").empty()) return *rate;
  return fail(phrase("graph.file.notRate", {{"most", most / 10}, {"text", excerpt(text)}}));
}

Result<std::string> read_text(std::string_view text, std::size_t longest) {
  if (first_characters(text, longest) == text) return std::string(text);
  return fail(phrase("graph.file.textTooLong", {{"most", longest}}));
}

Result<std::vector<StructKind>> read_pieces(std::string_view text) {
  std::vector<StructKind> pieces;
  if (lower_case(text) == "none") return pieces;
  for (const std::string_view word : split_at_any(text, kGaps)) {
    const std::optional<StructKind> kind = kKindNames.find(lower_case(word));
    if (!kind || spec_of(*kind).is_fixed) {
      return fail(phrase("graph.file.notPiece", {{"text", excerpt(word)}}));
    }
    if (std::ranges::count(pieces, *kind) == 0) pieces.push_back(*kind);
  }
  std::ranges::sort(pieces);
  return pieces;
}

Result<Level::StarCosts> read_stars(std::string_view text) {
  const Result<int> three = read_integer(first_word(text), 0, kMaxCost);
  const Result<int> two = read_integer(after_first_word(text), three.value_or(0), kMaxCost);
  if (three && two) return Level::StarCosts{.three = *three, .two = *two};
  return fail(phrase("graph.file.notStars"));
}

Result<> store(auto& target, auto result) {
  if (!result) return fail(result.error());
  target = *std::move(result);
  return {};
}

/// Builds a level from the lines of a level file, one line at a time.
class LevelReader {
public:
  /// Reads a "key: value" line. `whole` is the line including its comment, because a name or an
  /// idea may contain a `#`.
  Result<> read_field(LevelFileKey key, std::string_view line, std::string_view whole) {
    const bool repeats = key == LevelFileKey::Beacon || key == LevelFileKey::Guide;
    if (std::exchange(is_seen_[std::to_underlying(key)], true) && !repeats) {
      return fail(phrase("graph.file.repeated"));
    }
    const std::string_view value = after_first_word(line);
    switch (key) {
      case LevelFileKey::Format:
        return value == "1" ? Result<>{} : fail(phrase("graph.file.newerFormat"));
      case LevelFileKey::Name:
        return store(level_.name, read_text(free_text(whole), kMaxNameLength));
      case LevelFileKey::Idea:
        return store(level_.idea, read_text(free_text(whole), kMaxIdeaLength));
      case LevelFileKey::Tip:
        return store(level_.tip, read_text(free_text(whole), kMaxIdeaLength));
      case LevelFileKey::Command:
        return store(level_.puzzle.command_output, read_rate(value, kMaxCommandOutput));
      case LevelFileKey::Soil:
        return store(level_.puzzle.soil_percent, read_integer(trim(value, "% "), 0, 100));
      case LevelFileKey::Pieces:
        return store(level_.puzzle.pieces, read_pieces(value));
      case LevelFileKey::StarCosts:
        return store(level_.stars, read_stars(value));
      case LevelFileKey::Beacon:
        return read_beacon(value);
      case LevelFileKey::Guide:
        return read_guide(value);
      case LevelFileKey::Rows:
        break;
    }
    return value.empty() ? Result<>{} : fail(phrase("graph.file.mapNotAlone"));
  }

  Result<> read_row(std::string_view line) {
    const int y = height_++;
    int x = 0;
    for (; !line.empty(); line.remove_prefix(1)) {
      if (kGaps.contains(line.front())) continue;
      if (auto ok = read_cell(line, {.x = x++, .y = y}); !ok) return ok;
    }
    if (std::max(x, height_) > kMaxMapSide) {
      return fail(phrase("graph.file.mapTooLarge", {{"most", kMaxMapSide}}));
    }
    if (y > 0 && x != width_) {
      return fail(phrase("graph.file.unevenRow", {{"width", x}, {"first", width_}}));
    }
    width_ = x;
    return {};
  }

  /// Checks that the level is complete, and shifts the map so that the Command Node is at 0,0.
  Result<Level> finish() && {
    if (height_ == 0) return fail(phrase("graph.file.noMap"));
    if (!command_) return fail(phrase("graph.file.noStation"));
    const auto shifted = [this](Tile tile) { return tile - *command_; };
    Level::Puzzle& puzzle = level_.puzzle;
    puzzle.map.area = {.low = shifted({}), .high = shifted({.x = width_ - 1, .y = height_ - 1})};
    for (char next = 'A'; const auto& [tile, burn] : beacons_) {
      const std::string letter(1, next++);
      if (tile && burn) puzzle.beacons.push_back({.tile = shifted(*tile), .burn = *burn});
      if (burn && !tile) return fail(phrase("graph.file.lighthouseNotOnMap", {{"letter", letter}}));
      if (tile && !burn) {
        return fail(phrase("graph.file.lighthouseHasNoNeed", {{"letter", letter}}));
      }
    }
    if (puzzle.beacons.empty()) return fail(phrase("graph.file.noLighthouse"));
    if (auto ok = level_.start().insert(level_.guide); !ok) {
      return fail(phrase("graph.file.badGuide", {{"reason", ok.error().message}}));
    }
    return std::move(level_);
  }

private:
  /// What the file has said so far about one beacon letter.
  struct BeaconEntry {
    std::optional<Tile> tile;
    std::optional<TenthsPerSecond> burn;
  };

  /// Returns the value of a text field. After a colon, the rest of the line is taken as it is.
  /// After any other separator, quotes and empty cells that a spreadsheet added are removed.
  static std::string_view free_text(std::string_view line) {
    const std::string_view rest =
        trim(trim(line).substr(std::min(first_word(line).size(), trim(line).size())));
    return rest.starts_with(':') ? trim(rest.substr(1)) : after_first_word(line);
  }

  BeaconEntry& beacon_entry(char letter) {
    return beacons_[lower_case({&letter, 1}).front() - 'a'];
  }

  Result<> read_beacon(std::string_view text) {
    const std::string_view letter = first_word(text);
    if (letter.size() != 1 || !is_letter(letter.front())) {
      return fail(phrase("graph.file.notLighthouse"));
    }
    std::optional<TenthsPerSecond>& burn = beacon_entry(letter.front()).burn;
    if (burn) return fail(phrase("graph.file.lighthouseRepeated", {{"letter", letter}}));
    return store(burn, read_rate(after_first_word(text), kMaxBurn));
  }

  Result<> read_guide(std::string_view text) {
    if (level_.guide.structs.size() + level_.guide.connections.size() == kMaxGuideSteps) {
      return fail(phrase("graph.file.guideTooLong", {{"most", kMaxGuideSteps}}));
    }
    const Result<Script> script = read_script(text);
    const Action* const step =
        script && !script->steps.empty() ? std::get_if<Action>(&script->steps[0].command) : nullptr;
    if (const auto* const place = std::get_if<action::Place>(step)) {
      level_.guide.structs.push_back(unbuilt(place->kind, place->tile));
    } else if (const auto* const connect = std::get_if<action::Connect>(step)) {
      level_.guide.connections.push_back(*connect);
    } else {
      return fail(phrase("graph.file.notGuideStep"));
    }
    return {};
  }

  Result<> read_cell(std::string_view rest, Tile tile) {
    const char sign = rest.front();
    const std::size_t surface = kSurfaceSigns.find(sign);
    const bool is_struct = sign == kCommandSign || is_letter(sign);
    if (!is_struct && surface == std::string_view::npos) {
      return fail(phrase("graph.file.notSquare", {{"text", first_characters(rest, 1)}}));
    }
    level_.puzzle.map.surfaces.push_back(is_struct ? Surface::Barren
                                                   : static_cast<Surface>(surface));
    if (!is_struct) return {};
    std::optional<Tile>& place = sign == kCommandSign ? command_ : beacon_entry(sign).tile;
    if (std::exchange(place, tile)) {
      return fail(phrase("graph.file.signRepeated", {{"sign", rest.substr(0, 1)}}));
    }
    return {};
  }

  Level level_;
  std::array<bool, kKeys.words.size()> is_seen_{};
  std::array<BeaconEntry, kMaxBeacons> beacons_;
  std::optional<Tile> command_;
  int width_ = 0;
  int height_ = 0;
};

std::optional<LevelFileKey> key_of(const TextLine& line) {
  return kKeys.find(lower_case(first_word(line.text)));
}

/// Whether a line could be a title. A word followed by a colon is treated as a mistyped key
/// instead.
bool may_be_title(const TextLine& line) {
  return !key_of(line) && !trim(line.text).substr(first_word(line.text).size()).starts_with(':');
}

}  // namespace

Result<Level> read_level(std::string_view bytes, std::vector<std::string>* notes) {
  if (bytes.size() > kMaxLevelBytes) {
    return fail(phrase("graph.file.tooLarge", {{"kilobytes", kMaxLevelKilobytes}}));
  }
  const Result<std::string> text = decode_text_file(bytes);
  if (!text) return fail(text.error());
  const std::vector<std::string_view> whole_lines = split(*text, '\n');
  const std::vector<TextLine> all = content_lines(*text);

  std::span lines(all);
  for (std::size_t titles = 0;
       titles < kMaxLevelTitleLines && !lines.empty() && may_be_title(lines[0]); ++titles) {
    if (notes != nullptr) notes->push_back(title_note(lines[0]));
    lines = lines.subspan(1);
  }

  LevelReader reader;
  for (bool is_in_map = false; const TextLine& line : lines) {
    const std::optional<LevelFileKey> key = key_of(line);
    const bool is_text =
        key == LevelFileKey::Name || key == LevelFileKey::Idea || key == LevelFileKey::Tip;
    if (auto ok = check_encoding(line.text, line.number); !ok && !is_text) return fail(ok.error());
    if (is_in_map && lower_case(trim(line.text, kGaps)) == "end") {
      is_in_map = false;
    } else if (key) {
      is_in_map = key == LevelFileKey::Rows;
      if (auto ok = reader.read_field(*key, line.text, whole_lines[line.number - 1]); !ok) {
        return fail(phrase("graph.file.badSetting",
                           {{"key", kKeys.of(*key)}, {"reason", ok.error().message}}),
                    line.number);
      }
    } else if (!is_in_map) {
      return fail(phrase("graph.file.unknownSetting", {{"text", excerpt(first_word(line.text))}}),
                  line.number);
    } else if (auto ok = reader.read_row(line.text); !ok) {
      return fail(ok.error().message, line.number);
    }
  }
  return std::move(reader).finish();
}

}  // namespace gridbox::graph
