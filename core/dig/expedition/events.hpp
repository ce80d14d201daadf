#pragma once

#include <vector>

#include "dig/expedition/expedition.hpp"

namespace gridbox::dig::expedition {

/// What the page should show and sound of a move that has just been played. `won_before` is the
/// site's pebble before it.
[[nodiscard]] std::vector<SiteEvent> events_of(const Site& site, const Effects& effects,
                                               int won_before);

}  // namespace gridbox::dig::expedition
