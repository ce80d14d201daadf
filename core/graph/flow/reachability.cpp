#include "graph/flow/reachability.hpp"

namespace gridbox::graph {

UpstreamAndDownstream::UpstreamAndDownstream(const Network& network, StructId subject) {
  if (subject == kNoStruct) return;
  marks_.resize(network.ledger().accounts());
  marks_[subject] = kUpstream | kDownstream;
  for (const Direction direction : {Direction::Upstream, Direction::Downstream}) {
    const std::uint8_t mark = direction == Direction::Upstream ? kUpstream : kDownstream;
    network.search({subject}, direction, [marks = marks_.data(), mark](StructId id) {
      if ((marks[id] & mark) != 0) return false;
      marks[id] |= mark;
      return true;
    });
  }
}

}  // namespace gridbox::graph
