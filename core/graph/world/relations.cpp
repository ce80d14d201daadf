#include "graph/world/relations.hpp"

#include <cstddef>

namespace gridbox::graph {

Relations::Relations(const Network& network, StructId subject) {
  if (subject == kNoStruct) return;
  marks_.resize(network.ledger().accounts());

  std::vector<StructId> queue;
  for (const std::uint8_t mark : {kUpstream, kDownstream}) {
    const auto visit = [&](StructId id) {
      if ((marks_[id] & mark) != 0) return;
      marks_[id] |= mark;
      queue.push_back(id);
    };
    queue.clear();
    visit(subject);
    for (std::size_t next = 0; next < queue.size();) {
      if (mark == kUpstream) {
        network.for_each_sender(queue[next++], visit);
      } else {
        network.for_each_receiver(queue[next++], visit);
      }
    }
  }
}

}  // namespace gridbox::graph
