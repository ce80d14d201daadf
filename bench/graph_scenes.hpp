#pragma once

#include <cmath>

#include "graph/world/subgraph.hpp"

/// The worlds that GraphGame's benchmarks and tests share. Most are a square of ACTIVE farms, whose
/// last row may be short, clear of the Command Node.
namespace gridbox::graph::scenes {

inline constexpr int kMargin = 12;

[[nodiscard]] inline int side_for(int farms) {
  return static_cast<int>(std::ceil(std::sqrt(farms)));
}

/// `link(x, y, connect)` makes the connections of the farm in column `x` and row `y`.
[[nodiscard]] Subgraph square(int farms, int spacing, auto link) {
  const int side = side_for(farms);
  const auto tile = [spacing](int x, int y) {
    return Tile{.x = kMargin + (x * spacing), .y = kMargin + (y * spacing)};
  };
  Subgraph subgraph;
  for (int i = 0; i < farms; ++i) {
    const Tile here = tile(i % side, i / side);
    subgraph.structs.push_back({.tile = here, .kind = StructKind::Farm, .balance = 0});
    link(i % side, i / side, [&](int x, int y) {
      if (x < side && (y * side) + x < farms) {
        subgraph.connections.push_back({.from = here, .to = tile(x, y)});
      }
    });
  }
  return subgraph;
}

/// Farms 4 tiles apart, each connected to its right and lower neighbour.
[[nodiscard]] inline Subgraph lattice(int farms) {
  return square(farms, 4, [](int x, int y, auto connect) {
    connect(x + 1, y);
    connect(x, y + 1);
  });
}

/// A farm on every tile, so that each makes about 1 a second. Each farm of an even column sends to
/// two of the next, and so can pay only now and then.
[[nodiscard]] inline Subgraph starved(int farms) {
  return square(farms, 1, [](int x, int y, auto connect) {
    if (x % 2 != 0) return;
    connect(x + 1, y);
    connect(x + 1, y + 1);
  });
}

/// Farms that nobody pays for, each connected to the next. Each block of four is a cycle.
[[nodiscard]] inline Subgraph unfed(int farms) {
  Subgraph subgraph = square(farms, 4, [](int x, int y, auto connect) {
    const bool is_left = x % 2 == 0;
    const bool is_top = y % 2 == 0;
    connect(is_left == is_top ? x ^ 1 : x, is_left == is_top ? y : y ^ 1);
    if (!is_left) connect(x + 1, y);
  });
  for (PlacedStruct& record : subgraph.structs) record = unbuilt(StructKind::Farm, record.tile);
  return subgraph;
}

/// A line of unbuilt farms from the Command Node, in which each pays for the next.
[[nodiscard]] inline Subgraph chain(int farms) {
  Subgraph subgraph;
  for (int i = 1; i <= farms; ++i) {
    const Tile tile{.x = 4 * i, .y = 0};
    subgraph.structs.push_back(unbuilt(StructKind::Farm, tile));
    subgraph.connections.push_back({.from = {.x = tile.x - 4, .y = 0}, .to = tile});
  }
  return subgraph;
}

/// A farm on every tile, in runs of four along every other row. Each sends to the next and to the
/// one below, so that erratic payments are passed on.
[[nodiscard]] inline Subgraph cascade(int farms) {
  return square(farms, 1, [](int x, int y, auto connect) {
    if (y % 2 != 0 || x % 4 == 3) return;
    connect(x + 1, y);
    connect(x, y + 1);
  });
}

/// The lattice in relays, with a farm only in the first two columns. Whatever reaches the last
/// corner has crossed all of it, so each search for a path visits every struct.
[[nodiscard]] inline Subgraph mesh(int structs) {
  Subgraph subgraph = lattice(structs);
  for (PlacedStruct& record : subgraph.structs) {
    if (record.tile.x > kMargin + 4) record.kind = StructKind::Relay;
  }
  return subgraph;
}

/// A struct on every tile, joined as one-way streets that run in alternate directions, so that it
/// is full of cycles. One in a thousand is a farm, so currency comes in small amounts from far
/// away.
[[nodiscard]] inline Subgraph tangle(int structs) {
  Subgraph subgraph = square(structs, 1, [](int x, int y, auto connect) {
    if (y % 2 == 0 || x > 0) connect(y % 2 == 0 ? x + 1 : x - 1, y);
    if (x % 2 == 0 || y > 0) connect(x, x % 2 == 0 ? y + 1 : y - 1);
  });
  for (int i = 0; i < structs; ++i) {
    subgraph.structs[i].kind = i % 1000 == 0 ? StructKind::Farm : StructKind::Relay;
  }
  return subgraph;
}

}  // namespace gridbox::graph::scenes
