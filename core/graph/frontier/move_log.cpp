#include "graph/frontier/move_log.hpp"

#include <utility>

#include "common/packed_numbers.hpp"
#include "graph/world/world.hpp"

namespace gridbox::graph {
namespace {

/// A move's first number is its kind, plus this much for each tick since the move before.
constexpr int kMoveKindBase = 16;
constexpr int kMoveKindCount = std::variant_size_v<RunMove>;
static_assert(kMoveKindCount <= kMoveKindBase);

/// Writes the fields of a move to a text, or reads them from one. Both directions share this code,
/// so they cannot disagree.
struct MoveCoder {
  std::string* output = nullptr;
  NumberReader* input = nullptr;

  template <class Number>
  void number(Number& value, std::int64_t min, std::int64_t max) const {
    if (input != nullptr) {
      value = static_cast<Number>(input->number(min, max));
    } else {
      write_number(*output, static_cast<std::int64_t>(value));
    }
  }

  void field(int& coordinate) const { number(coordinate, -kMaxCoordinate, kMaxCoordinate); }
  void field(StructKind& kind) const { number(kind, 0, std::ssize(kStructSpecs) - 1); }
  void field(Grant& grant) const { number(grant, 0, std::ssize(kGrantNames.words) - 1); }

  /// A link has no balances, so it cannot bring in structs that are already built.
  void field(PlacedStruct& placed) const {
    field(placed.kind);
    field(placed.tile);
    placed = unbuilt(placed.kind, placed.tile);
  }

  void field(Subgraph& subgraph) const {
    field(subgraph.structs);
    field(subgraph.connections);
  }

  template <class Item>
  void field(std::optional<Item>& item) const {
    bool is_present = item.has_value();
    number(is_present, 0, 1);
    if (is_present) field(item ? *item : item.emplace());
  }

  template <class Item>
  void field(std::vector<Item>& items) const {
    if (input != nullptr) {
      items.resize(input->count(3));
    } else {
      write_number(*output, std::ssize(items));
    }
    for (Item& item : items) field(item);
  }

  template <class Fields>
  void field(Fields& fields) const {
    if constexpr (!std::is_empty_v<Fields>) {
      namespace describe = boost::describe;
      using Members =
          describe::describe_members<Fields, describe::mod_public | describe::mod_inherited>;
      mp11::mp_for_each<Members>([&](auto member) { field(fields.*member.pointer); });
    }
  }

  void fields_of(RunMove& move) const {
    std::visit([this](auto& chosen) { field(chosen); }, move);
  }
};

}  // namespace

void MoveLog::add(std::int64_t tick, RunMove move) {
  if (!text) return;
  const std::int64_t wait = tick - std::exchange(last_tick, tick);
  write_number(*text, (wait * kMoveKindBase) + static_cast<int>(move.index()));
  MoveCoder{.output = &*text}.fields_of(move);
  if (text->size() > kMaxLength) text.reset();
}

std::optional<std::vector<TimedMove>> read_moves(std::string_view text) {
  if (text.size() > MoveLog::kMaxLength) return std::nullopt;
  NumberReader reader(text);
  std::vector<TimedMove> moves;
  for (std::int64_t tick = 0; !reader.is_complete();) {
    // A reader that has failed never completes, and each move takes at least one digit.
    const std::int64_t code = reader.number(0, kMaxTicks);
    if (moves.size() == text.size() || code % kMoveKindBase >= kMoveKindCount) return std::nullopt;
    tick += code / kMoveKindBase;
    RunMove move = mp11::mp_with_index<kMoveKindCount>(
        code % kMoveKindBase, [](auto kind) { return RunMove(std::in_place_index<kind>); });
    MoveCoder{.input = &reader}.fields_of(move);
    moves.push_back({.tick = tick, .move = std::move(move)});
  }
  return moves;
}

}  // namespace gridbox::graph
