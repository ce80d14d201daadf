#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "graph/plan/field.hpp"

namespace gridbox::graph::plan {

/// A network in the form that the searches change quickly. Its first nodes are the beacons.
struct Design {
  struct Node {
    Kind kind = Kind::Relay;
    Spot spot = kNowhere;
    std::uint8_t inbound = 0;
    std::uint8_t outbound = 0;
    std::array<std::int16_t, kMostOutbound> links{};

    [[nodiscard]] std::span<const std::int16_t> receivers() const {
      return std::span(links).first(outbound);
    }
    [[nodiscard]] bool has_outlet() const { return outbound < traits(kind).max_outbound; }
    [[nodiscard]] bool has_inlet() const { return inbound < traits(kind).max_inbound; }
  };

  std::vector<Node> nodes;

  [[nodiscard]] static Design of_beacons(const Field& field);

  /// What cannot be part of a plan is left out, such as a struct that could never be paid for.
  [[nodiscard]] static Design of(const Field& field, const Patch& network);

  [[nodiscard]] int size() const { return static_cast<int>(nodes.size()); }
  [[nodiscard]] int cost() const;

  [[nodiscard]] bool is_linked(int from, int to) const {
    return std::ranges::count(nodes[from].receivers(), to) > 0;
  }

  /// By the limits on connections, wherever the two stand.
  [[nodiscard]] bool can_link(int from, int to) const {
    return from != to && nodes[from].has_outlet() && nodes[to].has_inlet() &&
           !is_linked(from, to) && !is_linked(to, from);
  }

  int add(Kind kind, Spot spot = kNowhere);
  void link(int from, int to);
  void unlink(int from, int to);

  void for_each_sender(int to, auto&& visit) const {
    for (int from = 0, left = nodes[to].inbound; left > 0; ++from) {
      if (!is_linked(from, to)) continue;
      --left;
      visit(from);
    }
  }

  /// The structs that the player would place, unbuilt, and all the connections.
  [[nodiscard]] Patch patch(const Field& field) const;

  /// The steady state, as `SteadyState` finds it. `intake` comes with what each node makes, and
  /// gets what it receives added. It is quickest if receivers stand before their senders.
  /// Returns the number of passes that it took.
  [[nodiscard]] int settle(std::span<double> intake) const;
};

/// Whether the game's own rules accept the design, and find that it feeds every beacon.
[[nodiscard]] bool wins(const Field& field, const Design& design);

}  // namespace gridbox::graph::plan
