#include "spill/game/json.hpp"

#include <algorithm>

namespace gridbox {

std::string to_form(const spill::Moves& colors, As<spill::Moves> /*as*/) {
  return spill::to_digits(colors);
}

Result<spill::Moves> from_form(const std::string& digits, As<spill::Moves> /*as*/) {
  constexpr std::size_t kMost = std::size_t{spill::kMaxSide} * spill::kMaxSide;
  if (auto colors = digits.size() <= kMost ? spill::from_digits(digits) : std::nullopt) {
    return *std::move(colors);
  }
  return fail("it must be at most " + std::to_string(kMost) + " digits");
}

}  // namespace gridbox

namespace gridbox::spill {

Moves to_form(const std::vector<RungMedal>& medals, As<std::vector<RungMedal>> /*as*/) {
  Moves digits(medals.size());
  std::ranges::transform(medals, digits.begin(), std::to_underlying<RungMedal>);
  return digits;
}

Result<std::vector<RungMedal>> from_form(const Moves& digits, As<std::vector<RungMedal>> /*as*/) {
  if (digits.size() != ladder().size() ||
      std::ranges::max(digits) > std::to_underlying(RungMedal::Unaided)) {
    return fail("it must be a digit from 0 to 2 for each rung");
  }
  std::vector<RungMedal> medals(digits.size());
  std::ranges::transform(digits, medals.begin(), [](Color digit) { return RungMedal{digit}; });
  return medals;
}

}  // namespace gridbox::spill
