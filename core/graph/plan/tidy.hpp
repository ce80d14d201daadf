#pragma once

#include "graph/plan/prover.hpp"

namespace gridbox::graph::plan {

/// Connections are free, so the searches neither shun nor seek them. This drops each that does
/// nothing, unless `model` has it, and adds any that saves scaffolding. `judge` accepts the result.
[[nodiscard]] Design tidied(const Field& field, Design design, const Patch& model,
                            const Judge& judge);

}  // namespace gridbox::graph::plan
