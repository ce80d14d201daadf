#pragma once

#include "spill/solver/layer.hpp"

namespace gridbox::spill::solver {

/// Keeps the children of one layer. The first beam search starts from the whole frontier, so the
/// frontier's next step needs the same children again, under a tighter bound.
class ExpansionCache {
public:
  explicit ExpansionCache(int regions) : parents_(regions), children_(regions) {}

  /// Keeps a layer's children whose bound is at most `max_bound`, unless it already has a layer.
  void keep_if_first(const SearchLayer& parents, int max_bound, const SearchLayer& children);

  /// Sets `children` to those whose bound is at most `max_bound`, and returns true, if it has them.
  [[nodiscard]] bool recall(const SearchLayer& parents, int max_bound, SearchLayer& children) const;

private:
  SearchLayer parents_;
  SearchLayer children_;
  int max_bound_ = 0;
};

}  // namespace gridbox::spill::solver
