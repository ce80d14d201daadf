#pragma once

#include <cstdint>
#include <vector>

#include "common/names.hpp"
#include "graph/world/network.hpp"

namespace gridbox::graph {

enum class Relation : std::uint8_t { None, Ancestor, Child, Cycle };

inline constexpr Names<Relation, 4> kRelationNames{{"none", "ancestor", "child", "cycle"}};

/// How each connection relates to one struct. Good until the network next changes.
class Relations {
public:
  /// With `kNoStruct`, nothing is related.
  Relations(const Network& network, StructId subject);

  /// An ancestor lies on a path to the subject, a child on a path from it, and a cycle on both.
  [[nodiscard]] Relation of(StructId from, StructId to) const {
    if (marks_.empty()) return Relation::None;
    const bool leads_to_subject = (marks_[to] & kUpstream) != 0;
    if ((marks_[from] & kDownstream) == 0) {
      return leads_to_subject ? Relation::Ancestor : Relation::None;
    }
    return leads_to_subject ? Relation::Cycle : Relation::Child;
  }

private:
  static constexpr std::uint8_t kUpstream = 1;
  static constexpr std::uint8_t kDownstream = 2;

  std::vector<std::uint8_t> marks_;
};

}  // namespace gridbox::graph
