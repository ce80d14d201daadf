#include "graph/world/subgraph_codec.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>

#include "common/base64.hpp"

namespace gridbox::graph {
namespace {

/// Numbers are zigzag varints, written in base64url digits with the lowest digit first. Each digit
/// holds five bits of the number, and its sixth bit is set if more digits follow.
constexpr unsigned kBitsPerDigit = 5;
constexpr std::uint64_t kContinuationBit = 1U << kBitsPerDigit;

void write_number(std::string& text, std::int64_t value) {
  auto rest = (static_cast<std::uint64_t>(value) << 1U) ^ static_cast<std::uint64_t>(value >> 63);
  for (; rest >= kContinuationBit; rest >>= kBitsPerDigit) {
    text += kBase64Digits[kContinuationBit | (rest % kContinuationBit)];
  }
  text += kBase64Digits[rest];
}

/// Writes a tile as its offset from another, which is usually a small number.
void write_tile(std::string& text, Tile tile, Tile after) {
  write_number(text, tile.x - after.x);
  write_number(text, tile.y - after.y);
}

/// Reads varints from a text. After an error, it returns zeros and `ok` is false.
class VarintReader {
public:
  explicit VarintReader(std::string_view text) : rest_(text) {}

  [[nodiscard]] bool ok() const { return ok_; }
  [[nodiscard]] bool at_end() const { return rest_.empty(); }

  std::int64_t number(std::int64_t min = INT64_MIN, std::int64_t max = INT64_MAX) {
    std::uint64_t bits = 0;
    for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += kBitsPerDigit) {
      const std::size_t digit = kBase64Digits.find(rest_.front());
      if (digit == std::string_view::npos) break;
      rest_.remove_prefix(1);
      bits |= (digit % kContinuationBit) << shift;
      if (digit >= kContinuationBit) continue;

      const auto value = static_cast<std::int64_t>((bits >> 1U) ^ -(bits & 1U));
      if (value >= min && value <= max) return value;
      break;
    }
    ok_ = false;
    return 0;
  }

  /// Reads a list's length. Each item takes at least four digits, so a longer list is an error.
  std::size_t count() { return static_cast<std::size_t>(number(0, std::ssize(rest_) / 4)); }

  Tile tile(Tile after) {
    const auto coordinate = [this](int base) {
      return base + static_cast<int>(number(-kMaxCoordinate - base, kMaxCoordinate - base));
    };
    return {.x = coordinate(after.x), .y = coordinate(after.y)};
  }

private:
  std::string_view rest_;
  bool ok_ = true;
};

}  // namespace

std::string encode_subgraph(const Subgraph& subgraph) {
  std::string text;
  Tile last;
  write_number(text, std::ssize(subgraph.structs));
  for (const auto& [tile, kind, balance] : subgraph.structs) {
    write_tile(text, tile, std::exchange(last, tile));
    write_number(text, static_cast<int>(kind));
    write_number(text, balance);
  }
  write_number(text, std::ssize(subgraph.connections));
  for (const auto& [from, to] : subgraph.connections) {
    write_tile(text, from, std::exchange(last, from));
    write_tile(text, to, from);
  }
  return text;
}

Result<Subgraph> decode_subgraph(std::string_view text) {
  VarintReader reader(text);
  Subgraph subgraph;
  Tile last;
  subgraph.structs.resize(reader.count());
  for (auto& [tile, kind, balance] : subgraph.structs) {
    tile = last = reader.tile(last);
    kind = static_cast<StructKind>(reader.number(0, kStructSpecs.size() - 1));
    balance = reader.number();
  }
  subgraph.connections.resize(reader.count());
  for (auto& [from, to] : subgraph.connections) {
    from = last = reader.tile(last);
    to = reader.tile(from);
  }
  if (!reader.ok() || !reader.at_end()) return fail("its list of structs is garbled");
  return subgraph;
}

}  // namespace gridbox::graph
