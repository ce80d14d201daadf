#include "dig/workshop/judge.hpp"

#include <cmath>

#include "dig/words.hpp"

namespace gridbox::dig::workshop {
namespace {

const char* fault_of(double amount) {
  if (std::isnan(amount)) return words::kNotANumber;
  if (amount < 0) return words::kNegative;
  if (amount > static_cast<double>(kMaxPebble)) return words::kTooMuch;
  return amount == std::floor(amount) ? nullptr : words::kNotWhole;
}

}  // namespace

Result<Land> judge(Size size, std::span<const Pile> piles) {
  Land land(size);
  Pebble hidden = 0;
  for (const Pile& pile : piles) {
    if (pile.cell < 0 || pile.cell >= size.volume()) return fail(words::kOutsideStack);
    const Spot spot = size.spot_of_cell(pile.cell);
    const double amount = pile.amount.value_or(NAN);
    if (const char* const fault = fault_of(amount)) {
      return fail(words::bad_cell(spot, size, pile.written, fault), pile.line.value_or(0));
    }
    land[spot] += static_cast<Pebble>(amount);
    hidden += static_cast<Pebble>(amount);
    if (hidden > kMaxPebble) return fail(words::kHidTooMuch);
  }
  return land;
}

}  // namespace gridbox::dig::workshop
