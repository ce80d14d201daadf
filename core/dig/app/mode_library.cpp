#include "dig/app/mode_library.hpp"

#include <algorithm>
#include <span>

#include "dig/scripting/dealer.hpp"
#include "dig/scripting/script_errors.hpp"
#include "dig/scripting/script_file.hpp"

namespace gridbox::dig {
namespace {

void choose_mode(ReceivedModes& state, std::ptrdiff_t index) {
  if (index > 0) state.round.reset();
  std::rotate(state.modes.begin(), state.modes.begin() + index, state.modes.begin() + index + 1);
}

std::ptrdiff_t index_of(const ReceivedModes& state, const Script& script) {
  const auto is_its_mode = [&script](const SavedMode& mode) { return mode.has_script(script); };
  return std::ranges::find_if(state.modes, is_its_mode) - state.modes.begin();
}

/// Returns the round in play, or null if some of its saved moves have not been restored yet.
auto* restored_round(auto& state) {
  const bool is_restored =
      state.round && state.round->round().moves().size() == state.modes[0].replay.moves.size();
  return is_restored ? &*state.round : nullptr;
}

/// There must be exactly one result for each hook that the round calls.
Result<> answer_hooks(ScriptedRound& round, std::span<const HookResult> results) {
  for (const HookResult& result : results) {
    if (auto ok = round.answer(result); !ok) return ok;
  }
  return round.is_waiting() ? fail(phrase("dig.refusal.scriptBusy")) : Result<>();
}

/// Applies the library's actions. It has an overload for each.
class ModeLibraryActionHandler {
public:
  ModeLibraryActionHandler(ReceivedModes& state, ModeLibrary::ActionEffects& effects)
      : state_(&state),
        mode_(&state.modes.front()),
        events_(&effects.events),
        today_(effects.today) {}

  Result<> operator()(const action::ScriptedMove& move) const {
    ScriptedRound* const scripted = restored_round(*state_);
    if (scripted == nullptr) return fail(phrase("dig.refusal.scriptBusy"));
    if (mode_->replay.moves.size() == kMostMoves) return fail(phrase("dig.refusal.roundOver"));
    ScriptedRound next = *scripted;
    if (auto ok = next.play(move); !ok) return ok;
    if (auto ok = answer_hooks(next, move.results); !ok) return ok;
    *scripted = std::move(next);

    const Round& round = scripted->round();
    mode_->replay.moves = round.moves();
    mode_->flags = round.flags();
    count_if_over(round);
    *events_ = scripted->events();
    if (round.is_over()) {
      events_->push_back({.kind = round.is_won() ? EventKind::Triumph : EventKind::Blank});
    }
    return {};
  }

  Result<> operator()(action::ToggleFlag flag) const {
    ScriptedRound* const scripted = restored_round(*state_);
    if (scripted == nullptr) return fail(phrase("dig.refusal.scriptBusy"));
    const Result<Events> events = scripted->toggle_flag(flag.tile);
    if (!events) return fail(events.error());
    *events_ = *events;
    mode_->flags = scripted->round().flags();
    return {};
  }

  Result<> operator()(action::Redeal redeal) const {
    if (mode_->is_under_way()) add_result(Outcome::Lost, 0);
    mode_->replay = {.seed = redeal.seed};
    mode_->flags.clear();
    mode_->is_over = false;
    state_->round.reset();
    return {};
  }

  Result<> operator()(action::ChooseMode choose) const {
    if (choose.index >= state_->modes.size()) return fail(phrase("dig.refusal.noSuchMode"));
    choose_mode(*state_, choose.index);
    return {};
  }

  Result<> operator()(action::DeleteMode remove) const {
    if (remove.index >= state_->modes.size()) return fail(phrase("dig.refusal.noSuchMode"));
    if (remove.index == 0) state_->round.reset();
    state_->modes.erase(state_->modes.begin() + remove.index);
    return {};
  }

  Result<> operator()(const action::RestoreDeal& restore) const {
    const ScriptSetup& setup = mode_->script.setup;
    Result<ModeDefinition> mode = define_mode(restore, setup.terms);
    if (!mode) return fail(mode.error());
    ScriptedDealer dealer(*mode, setup.params, mode_->replay.seed);
    std::span<const HookResult> results = restore.results;
    for (; !dealer.is_done(); results = results.subspan(1)) {
      if (results.empty()) return fail(phrase("dig.refusal.scriptBusy"));
      if (auto ok = dealer.answer(results.front().amounts); !ok) return ok;
    }
    ScriptedRound scripted(*mode, dealer.pebble(), dealer.seed());
    if (auto ok = answer_hooks(scripted, results); !ok) return ok;

    mode_->title = {.name = mode->name, .rules = mode->description};
    state_->round = std::move(scripted);
    restore_flags_after_last_move();
    return {};
  }

  /// A saved move that the rules now refuse is dropped, and the round goes on without it. That can
  /// happen if the round was saved by a release in which a tool worked differently.
  Result<> operator()(const action::RestoreMove& restore) const {
    std::optional<ScriptedRound>& scripted = state_->round;
    if (!scripted || restored_round(*state_) != nullptr) {
      return fail(untranslated(script_errors::kNothingWasAsked));
    }
    std::vector<Move>& moves = mode_->replay.moves;
    const auto next = moves.begin() + std::ssize(scripted->round().moves());
    if (!scripted->play(*next)) {
      moves.erase(next);
    } else if (auto ok = answer_hooks(*scripted, restore.results); !ok) {
      scripted.reset();
      return ok;
    }
    restore_flags_after_last_move();
    count_if_over(scripted->round());
    return {};
  }

private:
  /// The flags come last, because a tile may have been cracked before it was flagged.
  void restore_flags_after_last_move() const {
    ScriptedRound* const scripted = restored_round(*state_);
    if (scripted == nullptr) return;
    for (const TileAddress flag : mode_->flags) scripted->restore_flag(flag);
  }

  void count_if_over(const Round& round) const {
    if (!round.is_over() || std::exchange(mode_->is_over, true)) return;
    round.is_won() ? add_result(Outcome::Won, round.score()) : add_result(Outcome::Lost, 0);
  }

  void add_result(Outcome outcome, Pebble score) const {
    mode_->log.add({.key = mode_->replay.seed, .outcome = outcome, .score = score}, today_);
  }

  ReceivedModes* state_;
  SavedMode* mode_;
  Events* events_;
  Day today_;
};

}  // namespace

std::optional<SavedMode> ReceivedModes::replace_round(SavedMode incoming) {
  const std::ptrdiff_t index = index_of(*this, incoming.script);
  round.reset();
  if (index == std::ssize(modes)) {
    modes.push_back(std::move(incoming));
    return std::nullopt;
  }
  incoming.log = std::exchange(modes[index].log, {});
  return std::exchange(modes[index], std::move(incoming));
}

Result<> ModeLibrary::apply(ReceivedModes& state, const Action& action, ActionEffects& effects) {
  if (state.modes.empty()) return fail(phrase("dig.refusal.noSuchMode"));
  return std::visit(ModeLibraryActionHandler(state, effects), action);
}

ModeLibraryView ModeLibrary::view(const ReceivedModes& state, Day /*today*/) {
  ModeLibraryView view;
  for (const SavedMode& mode : state.modes) view.modes.push_back({mode, mode.log.totals_of(0)});
  if (const ScriptedRound* const scripted = restored_round(state)) {
    view.round = view_of(*scripted);
    view.specials = scripted->mode().specials;
    view.message = scripted->message();
  }
  return view;
}

std::optional<SavedMode> ModeLibrary::exchange(ReceivedModes& state, SavedMode incoming) {
  const std::ptrdiff_t index = index_of(state, incoming.script);
  std::optional<SavedMode> displaced = state.replace_round(std::move(incoming));
  choose_mode(state, index);
  return displaced;
}

Phrase ModeLibrary::summary(const SavedMode& mode) {
  return phrase("dig.summary.modeRound",
                {{"name", mode.title.name}, {"moves", mode.replay.moves.size()}});
}

Phrase ModeLibrary::summary(const ReceivedModes& state) {
  return phrase("dig.summary.modes", {{"modes", state.modes.size()}});
}

std::optional<std::string> ModeLibrary::link(const ReceivedModes& state) {
  if (state.modes.empty()) return std::nullopt;
  return write_script_link(state.modes.front().script);
}

Result<> ModeLibrary::open_link(ReceivedModes& state, std::string_view query,
                                ActionEffects& effects) {
  const Result<Script> script = read_script_link(query);
  if (!script) return fail(script.error());
  const std::ptrdiff_t index = index_of(state, *script);
  if (index == std::ssize(state.modes)) {
    if (state.modes.size() >= kMostModes) {
      return fail(phrase("dig.refusal.tooManyModes", {{"modes", state.modes.size()}}));
    }
    state.modes.push_back({.script = *script,
                           .title = {.name = script->name},
                           .replay = {.seed = script->setup.seed}});
  }
  choose_mode(state, index);
  const SavedMode& mode = state.modes.front();
  if (mode.script_of_round() != *script) {
    effects.starts = {
        .script = *script, .title = mode.title, .replay = {.seed = script->setup.seed}};
  }
  return {};
}

}  // namespace gridbox::dig
