#include "graph/plan/tidy.hpp"

#include <algorithm>

#include "graph/plan/building.hpp"

namespace gridbox::graph::plan {
namespace {

void drop_idle_links(const Field& field, Design& design, const Patch& model, const Judge& judge) {
  for (int from = 0; from < design.size(); ++from) {
    const Design::Node sender = design.nodes[from];
    for (const int to : sender.receivers()) {
      const Connection link{.from = field.tile(sender.spot),
                            .to = field.tile(design.nodes[to].spot)};
      if (std::ranges::count(model.connections, link) > 0) continue;
      design.unlink(from, to);
      if (!judge(design)) design.link(from, to);
    }
  }
}

void pay_directly(const Field& field, Design& design, int unpaid, const Judge& judge) {
  const std::size_t before = unpaid_nodes(field, design).size();
  for (int from = 0; from < design.size(); ++from) {
    const Design::Node& sender = design.nodes[from];
    if (!design.can_link(from, unpaid)) continue;
    if (!field.reach(sender.kind, sender.spot).has(design.nodes[unpaid].spot)) continue;
    design.link(from, unpaid);
    if (unpaid_nodes(field, design).size() < before && judge(design)) return;
    design.unlink(from, unpaid);
  }
}

}  // namespace

Design tidied(const Field& field, Design design, const Patch& model, const Judge& judge) {
  drop_idle_links(field, design, model, judge);
  if (std::ranges::count(design.nodes, Kind::Command, &Design::Node::kind) == 0) {
    design.add(Kind::Command, field.command());
  }
  for (const int node : unpaid_nodes(field, design)) pay_directly(field, design, node, judge);
  return design;
}

}  // namespace gridbox::graph::plan
