#include "graph/world/network.hpp"

namespace gridbox::graph {
namespace {

std::uint32_t take_last(std::vector<std::uint32_t>& free_ids) {
  const std::uint32_t id = free_ids.back();
  free_ids.pop_back();
  return id;
}

}  // namespace

StructId Network::find(Tile tile) const {
  const StructsInChunk* const chunk = chunks_.find(tile);
  if (chunk == nullptr) return kNoStruct;
  const auto found = std::ranges::find(chunk->indexes, index_in_chunk(tile));
  return found == chunk->indexes.end() ? kNoStruct : chunk->ids[found - chunk->indexes.begin()];
}

bool Network::is_connected(StructId from, StructId to) const {
  bool connected = false;
  for_each_receiver(from, [&](StructId receiver) { connected = connected || receiver == to; });
  return connected;
}

StructId Network::add(StructKind kind, Tile tile) {
  const StructId id = free_structs_.empty() ? ledger_.add_account() : take_last(free_structs_);
  nodes_.resize(ledger_.accounts());
  nodes_[id] = {.tile = tile, .kind = kind, .exists = true};
  ledger_.payload[id] = spec_of(kind).payload;
  StructsInChunk& chunk = chunks_.obtain(tile);
  chunk.indexes.push_back(index_in_chunk(tile));
  chunk.ids.push_back(id);
  ++size_;
  return id;
}

void Network::remove(StructId id) {
  Node& node = nodes_[id];
  while (node.first_out != kNoEdge) remove_edge(node.first_out);
  while (node.first_in != kNoEdge) remove_edge(node.first_in);

  StructsInChunk& chunk = chunks_.obtain(node.tile);
  std::erase(chunk.indexes, index_in_chunk(node.tile));
  std::erase(chunk.ids, id);
  if (chunk.ids.empty()) chunks_.erase(node.tile);

  node.exists = false;
  ledger_.balance[id] = 0;
  ledger_.output[id] = 0;
  free_structs_.push_back(id);
  --size_;
}

void Network::connect(StructId from, StructId to) {
  if (free_edges_.empty()) {
    free_edges_.push_back(static_cast<EdgeId>(next_edges_.size()));
    next_edges_.emplace_back();
    ledger_.edges.emplace_back();
  }
  const EdgeId edge = take_last(free_edges_);
  ledger_.edges[edge] = {.from = from, .to = to};
  next_edges_[edge] = {.next_out = nodes_[from].first_out, .next_in = nodes_[to].first_in};
  nodes_[from].first_out = edge;
  nodes_[to].first_in = edge;
  ledger_.dues[from] += ledger_.payload[from] * kUnit;
  ++nodes_[from].outbound;
  ++nodes_[to].inbound;
}

void Network::disconnect(StructId from, StructId to) {
  EdgeId edge = nodes_[from].first_out;
  while (ledger_.edges[edge].to != to) edge = next_edges_[edge].next_out;
  remove_edge(edge);
}

void Network::remove_edge(EdgeId edge) {
  const auto remove_from_list = [this, edge](EdgeId* slot, EdgeId NextEdgeInEachList::* next) {
    while (*slot != edge) slot = &(next_edges_[*slot].*next);
    *slot = next_edges_[edge].*next;
  };
  const auto [from, to] = ledger_.edges[edge];
  remove_from_list(&nodes_[from].first_out, &NextEdgeInEachList::next_out);
  remove_from_list(&nodes_[to].first_in, &NextEdgeInEachList::next_in);
  ledger_.dues[from] -= ledger_.payload[from] * kUnit;
  --nodes_[from].outbound;
  --nodes_[to].inbound;
  ledger_.edges[edge] = {};
  free_edges_.push_back(edge);
}

}  // namespace gridbox::graph
