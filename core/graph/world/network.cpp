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
  const Site* const site = sites_.find(tile);
  if (site == nullptr) return kNoStruct;
  const auto found = std::ranges::find(site->spots, spot_of(tile));
  return found == site->spots.end() ? kNoStruct : site->ids[found - site->spots.begin()];
}

bool Network::is_linked(StructId from, StructId to) const {
  bool linked = false;
  for_each_receiver(from, [&](StructId receiver) { linked = linked || receiver == to; });
  return linked;
}

StructId Network::add(Kind kind, Tile tile) {
  const StructId id = free_structs_.empty() ? ledger_.add_account() : take_last(free_structs_);
  nodes_.resize(ledger_.accounts());
  nodes_[id] = {.tile = tile, .kind = kind, .exists = true};
  ledger_.payload[id] = traits(kind).payload;
  Site& site = sites_.obtain(tile);
  site.spots.push_back(spot_of(tile));
  site.ids.push_back(id);
  ++size_;
  return id;
}

void Network::remove(StructId id) {
  Node& node = nodes_[id];
  while (node.first_out != kNoLink) drop_link(node.first_out);
  while (node.first_in != kNoLink) drop_link(node.first_in);

  Site& site = sites_.obtain(node.tile);
  std::erase(site.spots, spot_of(node.tile));
  std::erase(site.ids, id);
  if (site.ids.empty()) sites_.erase(node.tile);

  node.exists = false;
  ledger_.balance[id] = 0;
  ledger_.output[id] = 0;
  free_structs_.push_back(id);
  --size_;
}

void Network::link(StructId from, StructId to) {
  if (free_links_.empty()) {
    free_links_.push_back(static_cast<LinkId>(chains_.size()));
    chains_.emplace_back();
    ledger_.links.emplace_back();
  }
  const LinkId link = take_last(free_links_);
  ledger_.links[link] = {.from = from, .to = to};
  chains_[link] = {.next_out = nodes_[from].first_out, .next_in = nodes_[to].first_in};
  nodes_[from].first_out = link;
  nodes_[to].first_in = link;
  ledger_.dues[from] += ledger_.payload[from] * kOne;
  ++nodes_[from].outbound;
  ++nodes_[to].inbound;
}

void Network::unlink(StructId from, StructId to) {
  LinkId link = nodes_[from].first_out;
  while (ledger_.links[link].to != to) link = chains_[link].next_out;
  drop_link(link);
}

void Network::drop_link(LinkId link) {
  const auto unthread = [this, link](LinkId* slot, LinkId Chain::* next) {
    while (*slot != link) slot = &(chains_[*slot].*next);
    *slot = chains_[link].*next;
  };
  const auto [from, to] = ledger_.links[link];
  unthread(&nodes_[from].first_out, &Chain::next_out);
  unthread(&nodes_[to].first_in, &Chain::next_in);
  ledger_.dues[from] -= ledger_.payload[from] * kOne;
  --nodes_[from].outbound;
  --nodes_[to].inbound;
  ledger_.links[link] = {};
  free_links_.push_back(link);
}

}  // namespace gridbox::graph
