#include "dig/app/mode_library.hpp"

#include <algorithm>
#include <span>

#include "dig/app/words.hpp"
#include "dig/rules/words.hpp"
#include "dig/scripting/dealer.hpp"
#include "dig/scripting/script_file.hpp"
#include "dig/scripting/words.hpp"

namespace gridbox::dig {
namespace {

void choose_mode(ReceivedModes& state, std::ptrdiff_t index) {
  if (index > 0) state.round.reset();
  std::rotate(state.modes.begin(), state.modes.begin() + index, state.modes.begin() + index + 1);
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
  return round.is_waiting() ? fail(words::kScriptIsBusy) : Result<>();
}

/// Applies the library's actions. It has an overload for each.
class ModeLibraryActionHandler {
public:
  ModeLibraryActionHandler(ReceivedModes& state, Events& events)
      : state_(&state), mode_(&state.modes.front()), events_(&events) {}

  Result<> operator()(const action::ScriptedMove& move) const {
    ScriptedRound* const scripted = restored_round(*state_);
    if (scripted == nullptr) return fail(words::kScriptIsBusy);
    if (mode_->replay.moves.size() == kMostMoves) return fail(words::kRoundIsOver);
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
    if (scripted == nullptr) return fail(words::kScriptIsBusy);
    const Result<Events> events = scripted->toggle_flag(flag.tile);
    if (!events) return fail(events.error());
    *events_ = *events;
    mode_->flags = scripted->round().flags();
    return {};
  }

  Result<> operator()(action::Redeal redeal) const {
    if (!mode_->is_over && !mode_->replay.moves.empty()) mode_->tally.add(/*is_won=*/false, 0);
    mode_->replay = {.seed = redeal.seed};
    mode_->flags.clear();
    mode_->is_over = false;
    state_->round.reset();
    return {};
  }

  Result<> operator()(action::ChooseMode choose) const {
    if (choose.index >= state_->modes.size()) return fail(words::kNoSuchMode);
    choose_mode(*state_, choose.index);
    return {};
  }

  Result<> operator()(action::DeleteMode remove) const {
    if (remove.index >= state_->modes.size()) return fail(words::kNoSuchMode);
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
      if (results.empty()) return fail(words::kScriptIsBusy);
      if (auto ok = dealer.answer(results.front().amounts); !ok) return ok;
    }
    ScriptedRound scripted(*mode, dealer.pebble(), dealer.seed());
    if (auto ok = answer_hooks(scripted, results); !ok) return ok;

    for (const TileAddress flag : mode_->flags) scripted.restore_flag(flag);
    mode_->title = {.name = mode->name, .rules = mode->description};
    state_->round = std::move(scripted);
    return {};
  }

  /// A saved move that the rules now refuse is dropped, and the round goes on without it. That can
  /// happen if the round was saved by a release in which a tool worked differently.
  Result<> operator()(const action::RestoreMove& restore) const {
    std::optional<ScriptedRound>& scripted = state_->round;
    if (!scripted || restored_round(*state_) != nullptr) return fail(words::kNothingWasAsked);
    std::vector<Move>& moves = mode_->replay.moves;
    const auto next = moves.begin() + std::ssize(scripted->round().moves());
    if (!scripted->play(*next)) {
      moves.erase(next);
    } else if (auto ok = answer_hooks(*scripted, restore.results); !ok) {
      scripted.reset();
      return ok;
    }
    count_if_over(scripted->round());
    return {};
  }

private:
  void count_if_over(const Round& round) const {
    if (round.is_over() && !std::exchange(mode_->is_over, true)) {
      mode_->tally.add(round.is_won(), round.score());
    }
  }

  ReceivedModes* state_;
  SavedMode* mode_;
  Events* events_;
};

}  // namespace

Result<> ModeLibrary::apply(ReceivedModes& state, const Action& action, ActionEffects& effects) {
  if (state.modes.empty()) return fail(words::kNoSuchMode);
  return std::visit(ModeLibraryActionHandler(state, effects.events), action);
}

ModeLibraryView ModeLibrary::view(const ReceivedModes& state, Day /*today*/) {
  const ScriptedRound* const scripted = restored_round(state);
  if (scripted == nullptr) return {.modes = state.modes};
  return {.modes = state.modes,
          .round = view_of(*scripted),
          .specials = scripted->mode().specials,
          .message = scripted->message()};
}

std::string ModeLibrary::summary(const ReceivedModes& state) {
  return count_of(state.modes.size(), "mode");
}

std::optional<std::string> ModeLibrary::link(const ReceivedModes& state) {
  if (state.modes.empty()) return std::nullopt;
  return write_script_link(state.modes.front().script);
}

Result<> ModeLibrary::open_link(ReceivedModes& state, std::string_view query,
                                ActionEffects& /*effects*/) {
  const Result<Script> script = read_script_link(query);
  if (!script) return fail(script.error());
  auto known = std::ranges::find_if(state.modes, [&script](const SavedMode& mode) {
    const ScriptSetup& setup = mode.script.setup;
    return mode.script.source == script->source && setup.params == script->setup.params &&
           setup.texts == script->setup.texts;
  });
  if (known == state.modes.end()) {
    if (state.modes.size() == kMostModes) return fail(words::too_many_modes(kMostModes));
    known = state.modes.insert(known, {.script = *script,
                                       .title = {.name = script->name},
                                       .replay = {.seed = script->setup.seed}});
  }
  choose_mode(state, known - state.modes.begin());
  return {};
}

}  // namespace gridbox::dig
