#include "dig/workshop/lab.hpp"

#include <algorithm>

#include "dig/words.hpp"

namespace gridbox::dig::workshop {

constexpr int kNumbersPerDraw = 512;
/// Enough tiles for steady figures, and few enough to take a fraction of a second.
constexpr int kTilesPerSurvey = 1'000'000;

host::None Lab::handle(const Begin& begin) {
  setup_ = begin.setup;
  survey_.reset();
  return {};
}

host::Bytes Lab::handle(Draw draw) {
  Random random(draw.seed);
  random.skip(draw.drawn);
  std::vector<double> numbers(kNumbersPerDraw);
  std::ranges::generate(numbers, [&random] { return random.fraction(); });
  return {bytes_of(numbers)};
}

Judgement Lab::handle(const Judge& request) {
  const Terms& terms = setup_.terms;
  const Result<Land> land = judge(terms.size, terms.total, request.piles);
  if (!land) return {.fault = Fault{land.error()}};
  if (!request.preview) {
    (survey_ ? *survey_ : survey_.emplace(terms)).add(*land);
    return {};
  }
  Preview preview{.layers = *land,
                  .round = {terms, {}, harden(*land, terms.hardness, setup_.seed)}};
  for (int z = 0; z < terms.size.depth; ++z) preview.hoards.push_back(hoard_of(land->layer(z)));
  return {.preview = std::move(preview)};
}

Result<Report> Lab::handle(GetReport /*request*/) {
  if (!survey_) return fail(words::kNoStackPassed);
  return survey_->report();
}

Result<Report> Lab::handle(const SurveyBuiltIn& request) const {
  const Result<const HideMethod*> method = find_method(request.method);
  if (!method) return fail(method.error());
  const int stacks = std::min(5000, kTilesPerSurvey / setup_.terms.size.volume());
  return survey(**method, setup_.params, setup_.terms, /*first_seed=*/1, stacks);
}

}  // namespace gridbox::dig::workshop
