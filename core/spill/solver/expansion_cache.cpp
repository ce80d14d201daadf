#include "spill/solver/expansion_cache.hpp"

#include <algorithm>

namespace gridbox::spill::solver {

void ExpansionCache::keep_if_first(const SearchLayer& parents, int max_bound,
                                   const SearchLayer& children) {
  if (!parents_.empty()) return;
  parents_ = parents;
  children_ = children;
  max_bound_ = max_bound;
}

bool ExpansionCache::recall(const SearchLayer& parents, int max_bound,
                            SearchLayer& children) const {
  if (max_bound > max_bound_ || !std::ranges::equal(parents.words(), parents_.words())) {
    return false;
  }
  children.resize(children_.size());
  int kept = 0;
  for (int index = 0; index < children_.size(); ++index) {
    children.set(kept, children_[index]);
    kept += children_[index].node().bound <= max_bound ? 1 : 0;
  }
  children.resize(kept);
  return true;
}

}  // namespace gridbox::spill::solver
