#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "graph/world/chunks.hpp"
#include "graph/world/ledger.hpp"

namespace gridbox::graph {

/// The structs, where they stand and how they are connected. It enforces no rule: `World` does.
/// Each change costs the same however large the network is.
class Network {
public:
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const Ledger& ledger() const { return ledger_; }
  [[nodiscard]] Ledger& ledger() { return ledger_; }

  /// `kNoStruct` on an empty tile.
  [[nodiscard]] StructId find(Tile tile) const;
  [[nodiscard]] Tile tile(StructId id) const { return nodes_[id].tile; }
  [[nodiscard]] Kind kind(StructId id) const { return nodes_[id].kind; }
  [[nodiscard]] int inbound(StructId id) const { return nodes_[id].inbound; }
  [[nodiscard]] int outbound(StructId id) const { return nodes_[id].outbound; }
  [[nodiscard]] bool is_linked(StructId from, StructId to) const;

  StructId add(Kind kind, Tile tile);

  /// Takes the struct's links with it.
  void remove(StructId id);

  void link(StructId from, StructId to);
  void unlink(StructId from, StructId to);

  void for_each(auto&& visit) const {
    for (StructId id = 1; id < nodes_.size(); ++id) {
      if (nodes_[id].exists) visit(id);
    }
  }

  /// In no set order.
  void for_each_in(const Area& area, auto&& visit) const {
    sites_.for_each_in(area, [&](Tile corner, const Site& site) {
      for (std::size_t i = 0; i < site.ids.size(); ++i) {
        const Tile at{.x = corner.x + (site.spots[i] % kChunkSide),
                      .y = corner.y + (site.spots[i] / kChunkSide)};
        if (area.contains(at)) visit(site.ids[i], at);
      }
    });
  }

  /// Calls `visit(corner, structs)` for each chunk that meets the area and has any.
  void count_by_chunk(const Area& area, auto&& visit) const {
    sites_.for_each_in(area, [&](Tile corner, const Site& site) {
      visit(corner, static_cast<int>(site.ids.size()));
    });
  }

  void for_each_receiver(StructId id, auto&& visit) const {
    for (LinkId link = nodes_[id].first_out; link != kNoLink; link = chains_[link].next_out) {
      visit(ledger_.links[link].to);
    }
  }

  void for_each_sender(StructId id, auto&& visit) const {
    for (LinkId link = nodes_[id].first_in; link != kNoLink; link = chains_[link].next_in) {
      visit(ledger_.links[link].from);
    }
  }

private:
  using LinkId = std::uint32_t;
  static constexpr LinkId kNoLink = UINT32_MAX;

  struct Node {
    Tile tile;
    LinkId first_out = kNoLink;
    LinkId first_in = kNoLink;
    Kind kind = Kind::Farm;
    std::uint8_t inbound = 0;
    std::uint8_t outbound = 0;
    bool exists = false;
  };

  /// Threads each link onto its sender's list and its receiver's.
  struct Chain {
    LinkId next_out = kNoLink;
    LinkId next_in = kNoLink;
  };

  /// The structs of one chunk. A list, not a grid, so that a lone struct costs little.
  struct Site {
    std::vector<std::uint8_t> spots;
    std::vector<StructId> ids;
  };

  void drop_link(LinkId link);

  Ledger ledger_;
  std::vector<Node> nodes_ = std::vector<Node>(1);
  std::vector<Chain> chains_;
  std::vector<StructId> free_structs_;
  std::vector<LinkId> free_links_;
  Chunks<Site> sites_;
  int size_ = 0;
};

}  // namespace gridbox::graph
