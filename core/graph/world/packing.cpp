#include "graph/world/packing.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>

#include "common/base64.hpp"

namespace gridbox::graph {
namespace {

/// A number is base-64 digits of five bits each, the lowest first. The sixth bit says that more
/// follow, and the number's lowest bit is its sign.
constexpr unsigned kBitsPerDigit = 5;
constexpr std::uint64_t kMore = 1U << kBitsPerDigit;

class Writer {
public:
  void number(std::int64_t value) {
    auto rest = (static_cast<std::uint64_t>(value) << 1U) ^ static_cast<std::uint64_t>(value >> 63);
    for (; rest >= kMore; rest >>= kBitsPerDigit) text_ += kBase64Digits[kMore | (rest % kMore)];
    text_ += kBase64Digits[rest];
  }

  void tile(Tile tile, Tile after) {
    number(tile.x - after.x);
    number(tile.y - after.y);
  }

  std::string take() && { return std::move(text_); }

private:
  std::string text_;
};

/// After a fault it returns zeros, and is not `ok`.
class Reader {
public:
  explicit Reader(std::string_view text) : rest_(text) {}

  [[nodiscard]] bool ok() const { return ok_; }
  [[nodiscard]] bool at_end() const { return rest_.empty(); }

  std::int64_t number(std::int64_t least = INT64_MIN, std::int64_t most = INT64_MAX) {
    std::uint64_t bits = 0;
    for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += kBitsPerDigit) {
      const std::size_t digit = kBase64Digits.find(rest_.front());
      if (digit == std::string_view::npos) break;
      rest_.remove_prefix(1);
      bits |= (digit % kMore) << shift;
      if (digit >= kMore) continue;

      const auto value = static_cast<std::int64_t>((bits >> 1U) ^ -(bits & 1U));
      if (value >= least && value <= most) return value;
      break;
    }
    ok_ = false;
    return 0;
  }

  /// No list can be longer than the text that holds it.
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

std::string pack(const Patch& patch) {
  Writer writer;
  Tile last;
  writer.number(std::ssize(patch.structs));
  for (const auto& [tile, kind, balance] : patch.structs) {
    writer.tile(tile, std::exchange(last, tile));
    writer.number(static_cast<int>(kind));
    writer.number(balance);
  }
  writer.number(std::ssize(patch.connections));
  for (const auto& [from, to] : patch.connections) {
    writer.tile(from, std::exchange(last, from));
    writer.tile(to, from);
  }
  return std::move(writer).take();
}

Result<Patch> unpack(std::string_view text) {
  Reader reader(text);
  Patch patch;
  Tile last;
  patch.structs.resize(reader.count());
  for (auto& [tile, kind, balance] : patch.structs) {
    tile = last = reader.tile(last);
    kind = static_cast<Kind>(reader.number(0, kTraits.size() - 1));
    balance = reader.number();
  }
  patch.connections.resize(reader.count());
  for (auto& [from, to] : patch.connections) {
    from = last = reader.tile(last);
    to = reader.tile(from);
  }
  if (!reader.ok() || !reader.at_end()) return fail("its list of structs is garbled");
  return patch;
}

}  // namespace gridbox::graph
