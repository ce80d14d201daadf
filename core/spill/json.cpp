#include "spill/json.hpp"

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

ChallengeForm to_form(const Challenge& challenge, As<Challenge> /*as*/) {
  return {.options = {.shape = challenge.shape, .level = challenge.level},
          .seed = challenge.seed,
          .cells = challenge.is_own_board() ? std::optional(challenge.cells) : std::nullopt,
          .limit = challenge.limit};
}

Result<Challenge> from_form(ChallengeForm form, As<Challenge> /*as*/) {
  return Challenge{.shape = form.options.shape,
                   .seed = form.seed,
                   .level = form.options.level,
                   .limit = form.limit,
                   .cells = std::move(form.cells).value_or(Moves{})};
}

Moves to_form(const std::vector<Medal>& medals, As<std::vector<Medal>> /*as*/) {
  Moves digits(medals.size());
  std::ranges::transform(medals, digits.begin(), std::to_underlying<Medal>);
  return digits;
}

/// A later release may have more rungs than the save.
Result<std::vector<Medal>> from_form(const Moves& digits, As<std::vector<Medal>> /*as*/) {
  std::vector<Medal> medals(ladder().size());
  for (std::size_t rung = 0; rung < digits.size(); ++rung) {
    if (rung == medals.size() || digits[rung] > std::to_underlying(Medal::Unaided)) {
      return fail("it must be a digit from 0 to 2 for each rung");
    }
    medals[rung] = static_cast<Medal>(digits[rung]);
  }
  return medals;
}

}  // namespace gridbox::spill
