#pragma once

#include <cstdint>
#include <vector>

#include "common/names.hpp"
#include "graph/world/network.hpp"

namespace gridbox::graph {

/// How a connection is related to the struct that the player has queried.
enum class RelationToQueried : std::uint8_t { None, Ancestor, Child, Cycle };

inline constexpr EnumNames<RelationToQueried, 4> kRelationNames{
    {"none", "ancestor", "child", "cycle"}};

/// Records which structs can reach one struct, the subject, and which it can reach. The result is
/// valid until the network changes.
class UpstreamAndDownstream {
public:
  /// If `subject` is `kNoStruct`, every connection is unrelated.
  UpstreamAndDownstream(const Network& network, StructId subject);

  /// Classifies a connection. It is an ancestor if it lies on a path to the subject, a child if it
  /// lies on a path from the subject, and part of a cycle if it does both.
  [[nodiscard]] RelationToQueried of(StructId from, StructId to) const {
    if (marks_.empty()) return RelationToQueried::None;
    const bool leads_to_subject = (marks_[to] & kUpstream) != 0;
    if ((marks_[from] & kDownstream) == 0) {
      return leads_to_subject ? RelationToQueried::Ancestor : RelationToQueried::None;
    }
    return leads_to_subject ? RelationToQueried::Cycle : RelationToQueried::Child;
  }

private:
  static constexpr std::uint8_t kUpstream = 1;
  static constexpr std::uint8_t kDownstream = 2;

  std::vector<std::uint8_t> marks_;
};

}  // namespace gridbox::graph
