#include "dig/scripting/cell_amounts.hpp"

#include <cmath>

#include "dig/scripting/script_errors.hpp"

namespace gridbox::dig {
namespace {

const char* problem_with(double amount) {
  if (std::isnan(amount)) return script_errors::kNotANumber;
  if (amount < 0) return script_errors::kNegative;
  if (amount > static_cast<double>(kMaxPebble)) return script_errors::kTooMuch;
  return amount == std::floor(amount) ? nullptr : script_errors::kNotWhole;
}

}  // namespace

Result<PebbleMap> to_pebble_map(StackSize size, std::span<const HiddenCellAmount> amounts) {
  PebbleMap land(size);
  Pebble hidden = 0;
  for (const HiddenCellAmount& cell_amount : amounts) {
    if (cell_amount.cell < 0 || cell_amount.cell >= size.volume()) {
      return fail(untranslated(script_errors::kOutsideStack));
    }
    const TileAddress address = size.address_of_cell(cell_amount.cell);
    const double amount = cell_amount.amount.value_or(NAN);
    if (const char* const problem = problem_with(amount)) {
      return fail(script_errors::bad_cell(address, size, cell_amount.written, problem),
                  cell_amount.line.value_or(0));
    }
    land[address] += static_cast<Pebble>(amount);
    hidden += static_cast<Pebble>(amount);
    if (hidden > kMaxPebble) return fail(untranslated(script_errors::kHidTooMuch));
  }
  return land;
}

}  // namespace gridbox::dig
