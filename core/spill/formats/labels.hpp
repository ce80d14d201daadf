#pragma once

#include <vector>

#include "spill/formats/cells.hpp"
#include "spill/formats/layouts.hpp"

namespace gridbox::spill::formats {

/// Removes the labels that count off a table's rows or columns, as 1, 2, 3 or A, B, C, and notes
/// that it did. It refuses labels that could as well be cells, unless the format was chosen.
[[nodiscard]] Result<> drop_labels(std::vector<Cells>& rows, Context& context);

}  // namespace gridbox::spill::formats
