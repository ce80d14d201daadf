#include "dig/custom/lab.hpp"

#include <algorithm>

#include "dig/custom/words.hpp"

namespace gridbox::dig::custom {
namespace {

constexpr int kNumbersPerDraw = 512;
/// Enough tiles for steady figures, and few enough to take a fraction of a second.
constexpr int kTilesPerSurvey = 1'000'000;

Result<Design> design_for(const Deal& deal) {
  if (!deal.mode && deal.methods.empty()) return fail(words::kNoMethod);
  Result<Design> design = read_design(deal.mode.value_or("{}"), deal.methods);
  if (!design) {
    const std::string& message = design.error().message;
    return fail(message.ends_with('?') ? message : message + ".");
  }
  if (!deal.mode || deal.purpose == Purpose::Survey) design->terms = deal.setup.terms;
  return design;
}

}  // namespace

host::None Lab::handle(Begin /*begin*/) {
  survey_.reset();
  study_.reset();
  return {};
}

host::Bytes Lab::handle(Draw draw) {
  Random random(draw.seed);
  random.skip(draw.drawn);
  std::vector<double> numbers(kNumbersPerDraw);
  std::ranges::generate(numbers, [&random] { return random.fraction(); });
  return {bytes_of(numbers)};
}

Step Lab::handle(const Deal& deal) {
  dealer_.reset();
  match_.reset();
  Result<Design> design = design_for(deal);
  if (!design) return {.fault = Fault{design.error()}};
  purpose_ = deal.purpose;
  return go_on_dealing(dealer_.emplace(*std::move(design), deal.setup.params, deal.setup.seed));
}

Step Lab::handle(const Answer& answer) {
  const auto faulty = [](const Result<>& result) { return Step{.fault = Fault{result.error()}}; };
  if (match_) {
    const Result<> ok = match_->answer(answer.value);
    return ok ? go_on_playing(*match_) : faulty(ok);
  }
  if (!dealer_ || dealer_->waits_for() == nullptr) return faulty(fail(words::kNothingWasAsked));
  const Result<> ok = dealer_->take(answer.piles);
  return ok ? go_on_dealing(*dealer_) : faulty(ok);
}

Result<News> Lab::handle(const Affect& affect) {
  if (!match_) return fail(words::kOnlyInHooks);
  if (auto ok = match_->apply(affect.effect); !ok) return fail(ok.error());
  return take_news(*match_);
}

Result<Step> Lab::handle(Move move) {
  if (!match_) return fail(words::kNoStackPassed);
  if (auto ok = match_->play(move); !ok) return fail(ok.error());
  return go_on_playing(*match_);
}

Step Lab::go_on_dealing(const Dealer& dealer) {
  Step step{.ask = next_ask(dealer)};
  if (step.ask) return step;
  if (purpose_ == Purpose::Survey) {
    (survey_ ? *survey_ : survey_.emplace(dealer.design().terms)).add(dealer.land());
  } else {
    if (purpose_ == Purpose::Study && !study_) study_.emplace(dealer.design());
    step = go_on_playing(match_.emplace(dealer.design(), dealer.land(), dealer.seed()));
  }
  step.warning = dealer.warning();
  return step;
}

Step Lab::go_on_playing(Match& match) {
  if (purpose_ != Purpose::Study || !study_) return {.ask = next_ask(match)};
  while (!match.pending() && !match.finish()) {
    if (auto ok = match.play(study_->choose(match)); !ok) return {.fault = Fault{ok.error()}};
  }
  if (!match.pending()) study_->add(match);
  return {.ask = next_ask(match)};
}

Result<MatchView> Lab::handle(GetMatch /*request*/) const {
  if (!match_) return fail(words::kNoStackPassed);
  return view_of(*match_);
}

Result<Preview> Lab::handle(GetPreview /*request*/) const {
  if (!dealer_) return fail(words::kNoStackPassed);
  const Land& land = dealer_->land();
  Terms terms = dealer_->design().terms;
  terms.total = hoard_of(land.all()).pebble;
  Preview preview{.layers = land,
                  .round = {terms, {}, harden(land, terms.hardness, dealer_->seed())}};
  for (int z = 0; z < terms.size.depth; ++z) preview.hoards.push_back(hoard_of(land.layer(z)));
  return preview;
}

Result<Report> Lab::handle(GetReport /*request*/) {
  if (!survey_) return fail(words::kNoStackPassed);
  return survey_->report();
}

Result<SkillReport> Lab::handle(GetSkill /*request*/) const {
  if (!study_) return fail(words::kNoStackPassed);
  return study_->report();
}

Result<Report> Lab::handle(const SurveyBuiltIn& request) {
  const Result<const HideMethod*> method = find_method(request.method);
  if (!method) return fail(method.error());
  const Terms& terms = request.setup.terms;
  const int stacks = std::min(5000, kTilesPerSurvey / terms.size.volume());
  return survey(**method, request.setup.params, terms, /*first_seed=*/1, stacks);
}

std::optional<std::string> Lab::handle(const Suggest& request) {
  return nearest_word(request.name, request.known);
}

}  // namespace gridbox::dig::custom
