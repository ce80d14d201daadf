#include "dig/app/script_worker_service.hpp"

#include <algorithm>

#include "dig/scripting/script_errors.hpp"

namespace gridbox::dig {
namespace {

constexpr int kNumbersPerRequest = 512;
/// A built-in method's report covers about this many tiles, which takes a fraction of a second.
constexpr int kTilesPerReport = 1'000'000;

/// Adds a full stop to an untranslated error that lacks one. The catalogue's messages all have one.
Phrase as_sentence(const Phrase& message) {
  const std::string& text = message.untranslated;
  const bool is_complete = text.empty() || text.ends_with('?') || text.ends_with('.');
  return is_complete ? message : untranslated(text + ".");
}

NextScriptStep report_error(const Error& error) {
  return {.error = ScriptError{.message = as_sentence(error.message), .line = error.line}};
}

}  // namespace

host::None ScriptWorkerService::handle(ResetReports /*request*/) {
  survey_.reset();
  study_.reset();
  playtest_ = {};
  return {};
}

host::RawBytes ScriptWorkerService::handle(GetRandomNumbers request) {
  Random random(request.seed);
  random.skip(request.drawn);
  std::vector<double> numbers(kNumbersPerRequest);
  std::ranges::generate(numbers, [&random] { return random.fraction(); });
  return {bytes_of(numbers)};
}

NextScriptStep ScriptWorkerService::handle(const DealStack& deal) {
  dealer_.reset();
  round_.reset();
  Result<ModeDefinition> mode = define_mode(deal, deal.setup.terms);
  if (!mode) return report_error(mode.error());
  purpose_ = deal.purpose;
  if (purpose_ == DealPurpose::Balance) mode->rules.terms = deal.setup.terms;
  return continue_dealing(dealer_.emplace(*std::move(mode), deal.setup.params, deal.setup.seed));
}

NextScriptStep ScriptWorkerService::handle(const HookResult& result) {
  if (round_) {
    const Result<> ok = round_->answer(result);
    return ok ? continue_playing(*round_) : report_error(ok.error());
  }
  if (!dealer_) return report_error({.message = untranslated(script_errors::kNothingWasAsked)});
  const Result<> ok = dealer_->answer(result.amounts);
  return ok ? continue_dealing(*dealer_) : report_error(ok.error());
}

Result<UpdateForScript> ScriptWorkerService::handle(const ApplyEffect& request) {
  if (!round_) return fail(untranslated(script_errors::kOnlyInHooks));
  if (auto ok = round_->apply(request.effect); !ok) return fail(ok.error());
  return round_->take_delta();
}

Result<NextScriptStep> ScriptWorkerService::handle(Move move) {
  if (!round_) return fail(untranslated(script_errors::kNothingWasDealt));
  if (auto ok = round_->play(move); !ok) return fail(ok.error());
  return continue_playing(*round_);
}

NextScriptStep ScriptWorkerService::continue_dealing(const ScriptedDealer& dealer) {
  NextScriptStep step{.call = dealer.next_call()};
  if (step.call) return step;
  if (purpose_ == DealPurpose::Balance) {
    (survey_ ? *survey_ : survey_.emplace(dealer.mode().rules.terms)).add(dealer.pebble());
  } else {
    if (purpose_ == DealPurpose::Skill && !study_) study_.emplace(dealer.mode());
    step = continue_playing(round_.emplace(dealer.mode(), dealer.pebble(), dealer.seed()));
  }
  step.warning = dealer.warning();
  return step;
}

NextScriptStep ScriptWorkerService::continue_playing(ScriptedRound& scripted) {
  while (!scripted.is_waiting()) {
    const std::optional<Move> move = simulated_move(scripted);
    if (!move) break;
    if (auto ok = scripted.play(*move); !ok) return report_error(ok.error());
  }
  return {.call = scripted.next_call()};
}

/// Returns the simulated player's next move, if one is playing. Once that player has finished, this
/// records the round instead.
std::optional<Move> ScriptWorkerService::simulated_move(const ScriptedRound& scripted) {
  if (purpose_ == DealPurpose::Playtest) {
    if (const std::optional<Move> move = playtest_.choose(scripted)) return move;
    playtest_.add(scripted.round());
  } else if (purpose_ == DealPurpose::Skill && study_) {
    if (!scripted.round().is_over()) return study_->choose(scripted);
    study_->add(scripted);
  }
  return std::nullopt;
}

Result<StackPreview> ScriptWorkerService::handle(GetPreview /*request*/) const {
  if (!dealer_) return fail(untranslated(script_errors::kNothingWasDealt));
  const PebbleMap& pebble = dealer_->pebble();
  RoundTerms terms = dealer_->mode().rules.terms;
  terms.total = summarize(pebble.all()).pebble;
  StackPreview preview{
      .mode_name = dealer_->mode().name,
      .layers = pebble,
      .round = {{.terms = terms}, add_hit_points(pebble, terms.hardness, dealer_->seed())}};
  for (int z = 0; z < terms.size.depth; ++z) preview.totals.push_back(summarize(pebble.layer(z)));
  return preview;
}

Result<BalanceReport> ScriptWorkerService::handle(GetBalanceReport /*request*/) {
  if (!survey_) return fail(untranslated(script_errors::kNothingWasDealt));
  return survey_->report();
}

Result<SkillReport> ScriptWorkerService::handle(GetSkillReport /*request*/) const {
  if (!study_) return fail(untranslated(script_errors::kNothingWasDealt));
  return study_->report();
}

bool ScriptWorkerService::handle(SeemsUnwinnable /*request*/) const {
  return playtest_.seems_unwinnable();
}

Result<BalanceReport> ScriptWorkerService::handle(const GetBuiltInReport& request) {
  const Result<const HideMethod*> method = find_method(request.method);
  if (!method) return fail(method.error());
  const RoundTerms& terms = request.setup.terms;
  const int stacks = std::min(5000, kTilesPerReport / terms.size.volume());
  return survey(**method, request.setup.params, terms, /*first_seed=*/1, stacks);
}

std::optional<std::string> ScriptWorkerService::handle(const SuggestName& request) {
  return nearest_word(request.name, request.known);
}

}  // namespace gridbox::dig
