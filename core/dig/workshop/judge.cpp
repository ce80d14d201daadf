#include "dig/workshop/judge.hpp"

#include <cmath>
#include <optional>
#include <string_view>

namespace gridbox::dig::workshop {
namespace {

std::optional<std::string_view> fault_of(double amount) {
  if (std::isnan(amount)) return "an amount must be a number";
  if (amount < 0) return "an amount cannot be negative";
  if (amount > static_cast<double>(kMaxPebble)) return "that is more than a stack can hold";
  if (amount != std::floor(amount)) return "an amount must be whole; Math.floor rounds down";
  return std::nullopt;
}

std::string name_of(Spot spot, Size size) {
  return "Cell (" + std::to_string(size.x_of(spot.tile)) + ", " +
         std::to_string(size.y_of(spot.tile)) + ", " + std::to_string(spot.layer) + ")";
}

}  // namespace

Result<Land> judge(Size size, Pebble total, std::span<const Pile> piles) {
  Land land(size);
  Pebble hidden = 0;
  for (const Pile& pile : piles) {
    if (pile.cell < 0 || pile.cell >= size.volume()) return fail("A cell is outside the stack.");
    const Spot spot = size.spot_of_cell(pile.cell);
    if (const auto fault = fault_of(pile.amount)) {
      return fail(
          name_of(spot, size) + " holds " + pile.written + ", but " + std::string(*fault) + ".",
          pile.line);
    }
    land[spot] += static_cast<Pebble>(pile.amount);
    hidden += static_cast<Pebble>(pile.amount);
    if (hidden > 2 * kMaxPebble) return fail("The method hid more than a stack can hold.");
  }
  if (hidden == total) return land;
  const std::string gap = hidden < total ? std::to_string(total - hidden) + " short"
                                         : std::to_string(hidden - total) + " too many";
  return fail("The method hid " + std::to_string(hidden) + " of " + std::to_string(total) +
              " pebble: " + gap + ".");
}

}  // namespace gridbox::dig::workshop
