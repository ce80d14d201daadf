#include "spill/game/json.hpp"

#include <algorithm>

namespace gridbox {

std::string to_dto(const spill::Moves& colors, TypeTag<spill::Moves> /*tag*/) {
  return spill::to_digits(colors);
}

Result<spill::Moves> from_dto(const std::string& digits, TypeTag<spill::Moves> /*tag*/) {
  constexpr std::size_t kMost = std::size_t{spill::kMaxSide} * spill::kMaxSide;
  if (auto colors = digits.size() <= kMost ? spill::from_digits(digits) : std::nullopt) {
    return *std::move(colors);
  }
  return fail(untranslated("it must be at most " + std::to_string(kMost) + " digits"));
}

}  // namespace gridbox

namespace gridbox::spill {

Moves to_dto(const std::vector<RungMedal>& medals, TypeTag<std::vector<RungMedal>> /*tag*/) {
  Moves digits(medals.size());
  std::ranges::transform(medals, digits.begin(), std::to_underlying<RungMedal>);
  return digits;
}

Result<std::vector<RungMedal>> from_dto(const Moves& digits,
                                        TypeTag<std::vector<RungMedal>> /*tag*/) {
  if (digits.size() != ladder().size() ||
      std::ranges::max(digits) > std::to_underlying(RungMedal::Unaided)) {
    return fail(untranslated("it must be a digit from 0 to 2 for each rung"));
  }
  std::vector<RungMedal> medals(digits.size());
  std::ranges::transform(digits, medals.begin(), [](Color digit) { return RungMedal{digit}; });
  return medals;
}

}  // namespace gridbox::spill
