#pragma once

#include <algorithm>

#include "common/text.hpp"
#include "host/challenge_service.hpp"
#include "host/contents.hpp"
#include "host/requests.hpp"

namespace gridbox::host {

inline constexpr std::size_t kMaxSetAside = 50;

template <class T, class List>
concept OneOf = mp11::mp_contains<List, T>::value;

/// Runs a game, and provides what all games share: saving, loading, undo, links, challenges and the
/// list of work that was set aside. A refused request changes nothing.
template <Game G>
class Host {
public:
  using State = G::State;
  using Work = G::Work;
  using ActionEffects = G::ActionEffects;
  using Reply = Result<ActionResult<typename G::Event>>;

  static constexpr bool kKeepsStates = SaveContents<G>::kKeepsStates;
  using Requests = mp11::mp_remove<
      mp11::mp_append<
          mp11::mp_list<typename G::Action, typename G::Input, Start, Load, Save, SetDate, GetView,
                        GetLink, OpenLink, Resume, Discard>,
          mp11::mp_if_c<kKeepsStates, mp11::mp_list<Undo, Redo>, mp11::mp_list<>>,
          mp11::mp_if_c<HasChallenges<G>, mp11::mp_append<ChallengeActions, ChallengeQueries>,
                        mp11::mp_list<>>,
          typename G::Queries>,
      None>;

  Host() = default;
  explicit Host(State state) : contents_{.state = std::move(state)} {}

  [[nodiscard]] const State& state() const { return contents_.state; }
  [[nodiscard]] const std::vector<Work>& aside() const { return contents_.aside; }

  Result<None> handle(const Start& start) {
    const auto record = std::ranges::find(G::kRecords, start.record, &Record::name);
    if (record == G::kRecords.end()) {
      return fail(untranslated("there is no record " + quote(start.record)));
    }
    Result<State> state = G::start(start);
    if (!state) return fail(state.error());
    record_ = *record;
    contents_ = {.state = *std::move(state)};
    return {};
  }

  /// Loads a save. One from a later release is reported and not loaded, so the page can leave it
  /// intact.
  Result<LoadResult> handle(Load load) {
    Result<Json> envelope = parse_json(load.data);
    if (!envelope) return fail(envelope.error());
    const Result<SaveHeader> header = read_header(*envelope);
    if (header && header->record == record_.name && header->version > record_.version()) {
      return LoadResult::FromLaterRelease;
    }
    Result<SaveContents<G>> contents = SaveContents<G>::load(*std::move(envelope), record_);
    if (!contents) return fail(contents.error());
    contents_ = *std::move(contents);
    step_is_recorded_ = false;
    return LoadResult::Whole;
  }

  [[nodiscard]] RawBytes handle(Save /*save*/) const { return {.data = contents_.save(record_)}; }

  None handle(SetDate date) {
    today_ = date.today;
    return {};
  }

  [[nodiscard]] auto handle(GetView look) const {
    HostView<decltype(game_.view(state(), 0))> view{game_.view(state(), look.today)};
    view.can_undo = !history().done.empty();
    view.can_redo = !history().undone.empty();
    for (const Work& work : aside()) view.aside.push_back(G::summary(work));
    if constexpr (HasChallenges<G>) {
      return challenges_.add_to_view(std::move(view), contents_);
    } else {
      return view;
    }
  }

  Reply handle(const G::Action& action) {
    return change(
        [&](ActionEffects& effects) { return game_.apply(contents_.state, action, effects); });
  }

  Reply handle(const G::Input& input) {
    return change([&](ActionEffects& effects) -> Result<> {
      const Result<std::vector<typename G::Action>> actions =
          G::interpret(contents_.state, input, effects);
      if (!actions) return fail(actions.error());
      for (const auto& action : *actions) {
        if (auto ok = game_.apply(contents_.state, action, effects); !ok) return ok;
      }
      return {};
    });
  }

  /// Answers a read-only query. A long one, such as a search, also takes a progress callback.
  template <OneOf<typename G::Queries> Query>
  auto handle(const Query& query, const auto&... on_progress) {
    return game_.answer(state(), query, on_progress...);
  }

  [[nodiscard]] std::optional<std::string> handle(GetLink /*get*/) const {
    return G::link(state());
  }

  Reply handle(const OpenLink& open) {
    return change([&](ActionEffects& effects) {
      if constexpr (HasChallenges<G>) {
        if (is_challenge_link(open.query)) {
          return challenges_.open_link(contents_, open.query, effects);
        }
      }
      return G::open_link(contents_.state, open.query, effects);
    });
  }

  template <OneOf<ChallengeActions> Action>
  Reply handle(const Action& action) {
    return change(
        [&](ActionEffects& effects) { return challenges_.apply(contents_, action, effects); });
  }

  template <OneOf<ChallengeQueries> Query>
  auto handle(const Query& query) {
    return challenges_.answer(contents_, query);
  }

  /// Resumes set-aside work. This clears the undo history, since the player can go back by resuming
  /// the work that it replaced.
  Reply handle(Resume resume) {
    if (resume.index >= aside().size()) return fail(phrase("common.aside.gone"));
    contents_.history = {};
    return put_in_play(take_aside(resume.index));
  }

  Reply handle(Discard discard) {
    if (discard.index >= aside().size()) return fail(phrase("common.aside.gone"));
    take_aside(discard.index);
    return {};
  }

  /// Restores the previous state. If that state had been set aside, it is removed from that list.
  Reply handle(Undo /*undo*/)
    requires kKeepsStates
  {
    step_is_recorded_ = false;
    const auto go_back = [this](UndoState& step) {
      std::swap(contents_.state, step.state);
      step.is_replacement = std::erase(contents_.aside, state()) > 0;
      return Result<>{};
    };
    if (auto ok = contents_.history.undo(go_back); !ok) return fail(ok.error());
    return {};
  }

  Reply handle(Redo /*redo*/)
    requires kKeepsStates
  {
    const auto go_forward = [this](UndoState& step) {
      if (step.is_replacement) contents_.aside.insert(aside().begin(), state());
      std::swap(contents_.state, step.state);
      return Result<>{};
    };
    if (auto ok = contents_.history.redo(go_forward); !ok) return fail(ok.error());
    return {};
  }

private:
  using UndoState = SaveContents<G>::UndoState;

  [[nodiscard]] const auto& history() const {
    if constexpr (kOwnsUndo<G>) {
      return G::history(state());
    } else {
      return contents_.history;
    }
  }

  /// Applies a change, starts any work that it asks for, and records an undo step. All changes pass
  /// through here, except the host's own undo, redo and resume.
  Reply change(auto make) {
    [[maybe_unused]] const mp11::mp_if_c<kKeepsStates, State, const State&> before = state();
    ActionEffects effects{.today = today_};
    if constexpr (HasChallenges<G>) challenges_.forget_opened();
    if (auto ok = make(effects); !ok) return fail(ok.error());
    Reply reply = effects.starts ? start_work(*std::move(effects.starts)) : Reply{};
    if (reply) reply->events = std::move(effects.events);
    if constexpr (kKeepsStates) record_step(before, effects.step);
    if constexpr (HasChallenges<G>) challenges_.record_answer(contents_, today_);
    return reply;
  }

  void record_step(const State& before, UndoGrouping step) {
    if (step == UndoGrouping::Skipped) return;
    step_is_recorded_ = step_is_recorded_ && step == UndoGrouping::Continued;
    if (before == state() || std::exchange(step_is_recorded_, true)) return;
    contents_.history.record({.state = before}, G::kUndoDepth);
  }

  Reply start_work(Work work) {
    const auto same =
        std::ranges::find_if(aside(), [&work](const Work& old) { return G::is_same(work, old); });
    if (same != aside().end()) return put_in_play(take_aside(same - aside().begin()));
    if (G::kIsAuthored && aside().size() >= kMaxSetAside) {
      return fail(phrase("common.aside.full"));
    }
    return put_in_play(std::move(work));
  }

  Reply put_in_play(Work work) {
    ActionResult<typename G::Event> outcome;
    std::optional<Work> displaced = G::exchange(contents_.state, std::move(work));
    if (!displaced || !G::has_progress(*displaced)) return outcome;
    outcome.set_aside = G::summary(*displaced);
    contents_.aside.insert(aside().begin(), *std::move(displaced));
    if (G::kIsAuthored || aside().size() <= kMaxSetAside) return outcome;
    const auto oldest = std::find_if(aside().rbegin(), aside().rend() - 1, G::may_drop);
    if (oldest != aside().rend() - 1) {
      outcome.dropped = G::summary(take_aside(aside().rend() - 1 - oldest));
    }
    return outcome;
  }

  Work take_aside(std::size_t index) {
    Work work = std::move(contents_.aside[index]);
    contents_.aside.erase(aside().begin() + index);
    return work;
  }

  G game_;
  Record record_ = G::kRecords.front();
  SaveContents<G> contents_;
  mp11::mp_if_c<HasChallenges<G>, ChallengeService<G>, None> challenges_;
  Day today_ = 0;
  /// Whether the current group of continued actions already has its entry in the undo history.
  bool step_is_recorded_ = false;
};

}  // namespace gridbox::host
