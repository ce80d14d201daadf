#pragma once

#include <cmath>

#include "graph/world/patch.hpp"

/// The worlds that GraphGame's benchmarks and tests share. Most are a square of ACTIVE farms, whose
/// last row may be short, clear of the Command Node.
namespace gridbox::graph::scenes {

inline constexpr int kMargin = 12;

[[nodiscard]] inline int side_for(int farms) {
  return static_cast<int>(std::ceil(std::sqrt(farms)));
}

/// `link(x, y, connect)` makes the connections of the farm in column `x` and row `y`.
[[nodiscard]] Patch square(int farms, int spacing, auto link) {
  const int side = side_for(farms);
  const auto tile = [spacing](int x, int y) {
    return Tile{.x = kMargin + (x * spacing), .y = kMargin + (y * spacing)};
  };
  Patch patch;
  for (int i = 0; i < farms; ++i) {
    const Tile here = tile(i % side, i / side);
    patch.structs.push_back({.tile = here, .kind = Kind::Farm, .balance = 0});
    link(i % side, i / side, [&](int x, int y) {
      if (x < side && (y * side) + x < farms) {
        patch.connections.push_back({.from = here, .to = tile(x, y)});
      }
    });
  }
  return patch;
}

/// Farms 4 tiles apart, each connected to its right and lower neighbour.
[[nodiscard]] inline Patch lattice(int farms) {
  return square(farms, 4, [](int x, int y, auto connect) {
    connect(x + 1, y);
    connect(x, y + 1);
  });
}

/// A farm on every tile, so that each makes about 1 a second. Each farm of an even column sends to
/// two of the next, and so can pay only now and then.
[[nodiscard]] inline Patch starved(int farms) {
  return square(farms, 1, [](int x, int y, auto connect) {
    if (x % 2 != 0) return;
    connect(x + 1, y);
    connect(x + 1, y + 1);
  });
}

/// Farms that nobody pays for, each connected to the next. Each block of four is a cycle.
[[nodiscard]] inline Patch unfed(int farms) {
  Patch patch = square(farms, 4, [](int x, int y, auto connect) {
    const bool is_left = x % 2 == 0;
    const bool is_top = y % 2 == 0;
    connect(is_left == is_top ? x ^ 1 : x, is_left == is_top ? y : y ^ 1);
    if (!is_left) connect(x + 1, y);
  });
  for (StructRecord& record : patch.structs) record = unbuilt(Kind::Farm, record.tile);
  return patch;
}

/// A line of unbuilt farms from the Command Node, in which each pays for the next.
[[nodiscard]] inline Patch chain(int farms) {
  Patch patch;
  for (int i = 1; i <= farms; ++i) {
    const Tile tile{.x = 4 * i, .y = 0};
    patch.structs.push_back(unbuilt(Kind::Farm, tile));
    patch.connections.push_back({.from = {.x = tile.x - 4, .y = 0}, .to = tile});
  }
  return patch;
}

/// A farm on every tile, in runs of four along every other row. Each sends to the next and to the
/// one below, so that erratic payments are passed on.
[[nodiscard]] inline Patch cascade(int farms) {
  return square(farms, 1, [](int x, int y, auto connect) {
    if (y % 2 != 0 || x % 4 == 3) return;
    connect(x + 1, y);
    connect(x, y + 1);
  });
}

/// The lattice in relays, with a farm only in the first two columns. Whatever reaches the last
/// corner has crossed all of it, so each search for a path visits every struct.
[[nodiscard]] inline Patch mesh(int structs) {
  Patch patch = lattice(structs);
  for (StructRecord& record : patch.structs) {
    if (record.tile.x > kMargin + 4) record.kind = Kind::Relay;
  }
  return patch;
}

/// A struct on every tile, joined as one-way streets that run in alternate directions, so that it
/// is full of cycles. One in a thousand is a farm, so currency comes in small amounts from far
/// away.
[[nodiscard]] inline Patch tangle(int structs) {
  Patch patch = square(structs, 1, [](int x, int y, auto connect) {
    if (y % 2 == 0 || x > 0) connect(y % 2 == 0 ? x + 1 : x - 1, y);
    if (x % 2 == 0 || y > 0) connect(x, x % 2 == 0 ? y + 1 : y - 1);
  });
  for (int i = 0; i < structs; ++i) {
    patch.structs[i].kind = i % 1000 == 0 ? Kind::Farm : Kind::Relay;
  }
  return patch;
}

}  // namespace gridbox::graph::scenes
