#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "graph/world/chunk_grid.hpp"
#include "graph/world/ledger.hpp"
#include "graph/world/subgraph.hpp"

namespace gridbox::graph {

/// The direction of a search: towards the senders, or towards the receivers.
enum class Direction : std::uint8_t { Upstream, Downstream };

/// The directed graph of structs and connections, with a spatial index. It checks no game rules;
/// `World` does that. Each change takes constant time.
class Network {
public:
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const CurrencyLedger& ledger() const { return ledger_; }
  [[nodiscard]] CurrencyLedger& ledger() { return ledger_; }

  /// Returns the struct on a tile, or `kNoStruct` if the tile is empty.
  [[nodiscard]] StructId find(Tile tile) const;
  [[nodiscard]] Tile tile(StructId id) const { return nodes_[id].tile; }
  [[nodiscard]] StructKind kind(StructId id) const { return nodes_[id].kind; }
  [[nodiscard]] int inbound(StructId id) const { return nodes_[id].inbound; }
  [[nodiscard]] int outbound(StructId id) const { return nodes_[id].outbound; }
  [[nodiscard]] bool is_connected(StructId from, StructId to) const;
  [[nodiscard]] Connection connection(StructId from, StructId to) const {
    return {.from = tile(from), .to = tile(to)};
  }

  StructId add(StructKind kind, Tile tile);

  /// Removes a struct and all of its connections.
  void remove(StructId id);

  void connect(StructId from, StructId to);
  void disconnect(StructId from, StructId to);

  void for_each(auto&& visit) const {
    for (StructId id = 1; id < nodes_.size(); ++id) {
      if (nodes_[id].exists) visit(id);
    }
  }

  /// Calls `visit(id, tile)` for each struct in the area, in no particular order.
  void for_each_in(const Area& area, auto&& visit) const {
    chunks_.for_each_in(area, [&](Tile corner, const StructsInChunk& chunk) {
      for (std::size_t i = 0; i < chunk.ids.size(); ++i) {
        const int index = chunk.indexes[i];
        const Tile at = corner + Tile{.x = index % kChunkSide, .y = index / kChunkSide};
        if (area.contains(at)) visit(chunk.ids[i], at);
      }
    });
  }

  /// Calls `visit(corner, count)` with the number of structs in each non-empty chunk that overlaps
  /// the area.
  void count_by_chunk(const Area& area, auto&& visit) const {
    chunks_.for_each_in(area, [&](Tile corner, const StructsInChunk& chunk) {
      visit(corner, static_cast<int>(chunk.ids.size()));
    });
  }

  void for_each_receiver(StructId id, auto&& visit) const {
    for (EdgeId edge = nodes_[id].first_out; edge != kNoEdge; edge = next_edges_[edge].next_out) {
      visit(ledger_.edges[edge].to);
    }
  }

  void for_each_sender(StructId id, auto&& visit) const {
    for (EdgeId edge = nodes_[id].first_in; edge != kNoEdge; edge = next_edges_[edge].next_in) {
      visit(ledger_.edges[edge].from);
    }
  }

  /// Searches breadth-first from the structs in `queue`, along the connections or against them. The
  /// search enters a struct if `enters(id)` returns true, which it must do at most once for each.
  /// Returns `queue` with the entered structs added.
  std::vector<StructId> search(std::vector<StructId> queue, Direction direction,
                               auto enters) const {
    const auto visit = [&](StructId id) {
      if (enters(id)) queue.push_back(id);
    };
    for (std::size_t next = 0; next < queue.size();) {
      const StructId id = queue[next++];
      direction == Direction::Upstream ? for_each_sender(id, visit) : for_each_receiver(id, visit);
    }
    return queue;
  }

private:
  using EdgeId = std::uint32_t;
  static constexpr EdgeId kNoEdge = UINT32_MAX;

  struct Node {
    Tile tile;
    EdgeId first_out = kNoEdge;
    EdgeId first_in = kNoEdge;
    StructKind kind = StructKind::Farm;
    std::uint8_t inbound = 0;
    std::uint8_t outbound = 0;
    bool exists = false;
  };

  /// An edge's successors in two linked lists: its sender's outbound edges and its receiver's
  /// inbound edges.
  struct NextEdgeInEachList {
    EdgeId next_out = kNoEdge;
    EdgeId next_in = kNoEdge;
  };

  /// The structs in one chunk. They are kept in a list, so that a nearly empty chunk takes little
  /// memory.
  struct StructsInChunk {
    std::vector<std::uint8_t> indexes;
    std::vector<StructId> ids;
  };

  void remove_edge(EdgeId edge);

  CurrencyLedger ledger_;
  std::vector<Node> nodes_ = std::vector<Node>(1);
  std::vector<NextEdgeInEachList> next_edges_;
  std::vector<StructId> free_structs_;
  std::vector<EdgeId> free_edges_;
  ChunkGrid<StructsInChunk> chunks_;
  int size_ = 0;
};

}  // namespace gridbox::graph
