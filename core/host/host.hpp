#pragma once

#include <algorithm>

#include "common/text.hpp"
#include "host/contents.hpp"
#include "host/requests.hpp"

namespace gridbox::host {

inline constexpr std::size_t kMostSetAside = 50;

/// Runs one record of a game, and gives it what every game needs: saves, undo and links, and a
/// place for the work that is replaced. A request that is refused changes nothing.
template <Game G>
class Host {
public:
  using State = G::State;
  using Work = G::Work;
  using Turn = G::Turn;
  using Reply = Result<Outcome<typename G::Event>>;

  static constexpr bool kKeepsStates = Contents<G>::kKeepsStates;
  using Requests = mp11::mp_remove<
      mp11::mp_append<mp11::mp_list<typename G::Action, typename G::Input, Start, Load, Save, Look,
                                    GetLink, OpenLink, Resume, Discard>,
                      mp11::mp_if_c<kKeepsStates, mp11::mp_list<Undo, Redo>, mp11::mp_list<>>,
                      typename G::Queries>,
      None>;

  Host() = default;
  explicit Host(State state) : now_{.state = std::move(state)} {}

  [[nodiscard]] const State& state() const { return now_.state; }
  [[nodiscard]] const std::vector<Work>& aside() const { return now_.aside; }

  Result<None> handle(const Start& start) {
    const auto record = std::ranges::find(G::kRecords, start.record, &Record::name);
    if (record == G::kRecords.end()) return fail("there is no record " + quote(start.record));
    Result<State> state = G::start(start);
    if (!state) return fail(state.error());
    record_ = *record;
    now_ = {.state = *std::move(state)};
    return {};
  }

  /// A later release's save is left alone.
  Result<Loaded> handle(Load load) {
    Result<Json> envelope = parse_json(load.data);
    if (!envelope) return fail(envelope.error());
    const Result<Label> label = label_of(*envelope);
    if (label && label->record == record_.name && label->version > record_.version) {
      return Loaded::FromLaterRelease;
    }
    Result<Contents<G>> contents = Contents<G>::load(*std::move(envelope), record_);
    if (!contents) return fail(contents.error());
    now_ = *std::move(contents);
    is_in_step_ = false;
    return Loaded::Whole;
  }

  [[nodiscard]] Bytes handle(Save /*save*/) const { return {.data = now_.save(record_)}; }

  [[nodiscard]] auto handle(Look look) const {
    HostView<decltype(game_.view(state(), 0))> view{game_.view(state(), look.today)};
    view.can_undo = !history().done.empty();
    view.can_redo = !history().undone.empty();
    for (const Work& work : aside()) view.aside.push_back(G::summary(work));
    return view;
  }

  Reply handle(const G::Action& action) {
    return change([&](Turn& turn) { return game_.apply(now_.state, action, turn); });
  }

  Reply handle(const G::Input& input) {
    return change([&](Turn& turn) -> Result<> {
      const Result<std::vector<typename G::Action>> actions = G::interpret(now_.state, input, turn);
      if (!actions) return fail(actions.error());
      for (const auto& action : *actions) {
        if (auto ok = game_.apply(now_.state, action, turn); !ok) return ok;
      }
      return {};
    });
  }

  /// A long query, such as an expert's, also takes a function that it tells of its progress.
  template <class Query>
    requires mp11::mp_contains<typename G::Queries, Query>::value
  auto handle(const Query& query, const auto&... on_progress) {
    return game_.answer(state(), query, on_progress...);
  }

  [[nodiscard]] std::optional<std::string> handle(GetLink /*get*/) const {
    return G::link(state());
  }

  Reply handle(const OpenLink& open) {
    return change([&](Turn& turn) { return G::open_link(now_.state, open.query, turn); });
  }

  /// The way back from this is to resume the other work, so the history starts again.
  Reply handle(Resume resume) {
    if (resume.index >= aside().size()) return fail(words::kNotSetAside);
    now_.history = {};
    return put_in_play(take_aside(resume.index));
  }

  Reply handle(Discard discard) {
    if (discard.index >= aside().size()) return fail(words::kNotSetAside);
    take_aside(discard.index);
    return {};
  }

  /// Undoing a replacement brings the work back, so its copy need not wait any longer.
  Reply handle(Undo /*undo*/)
    requires kKeepsStates
  {
    is_in_step_ = false;
    const auto go_back = [this](Earlier& step) {
      std::swap(now_.state, step.state);
      step.is_replacement = std::erase(now_.aside, state()) > 0;
      return Result<>{};
    };
    if (auto ok = now_.history.undo(go_back); !ok) return fail(ok.error());
    return {};
  }

  Reply handle(Redo /*redo*/)
    requires kKeepsStates
  {
    const auto go_forward = [this](Earlier& step) {
      if (step.is_replacement) now_.aside.insert(aside().begin(), state());
      std::swap(now_.state, step.state);
      return Result<>{};
    };
    if (auto ok = now_.history.redo(go_forward); !ok) return fail(ok.error());
    return {};
  }

private:
  using Earlier = Contents<G>::Earlier;

  [[nodiscard]] const auto& history() const {
    if constexpr (kOwnsUndo<G>) {
      return G::history(state());
    } else {
      return now_.history;
    }
  }

  /// Every change to the state passes through here, but for the host's own undo and resume.
  Reply change(auto make) {
    [[maybe_unused]] const mp11::mp_if_c<kKeepsStates, State, const State&> before = state();
    Turn turn;
    if (auto ok = make(turn); !ok) return fail(ok.error());
    Reply reply = turn.starts ? start_work(*std::move(turn.starts)) : Reply{};
    if (reply) reply->events = std::move(turn.events);
    if constexpr (kKeepsStates) record_step(before, turn.step);
    return reply;
  }

  void record_step(const State& before, Step step) {
    if (step == Step::Skipped) return;
    is_in_step_ = is_in_step_ && step == Step::Continued;
    if (before == state() || std::exchange(is_in_step_, true)) return;
    now_.history.record({.state = before}, G::kUndoDepth);
  }

  Reply start_work(Work work) {
    const auto same =
        std::ranges::find_if(aside(), [&work](const Work& old) { return G::is_same(work, old); });
    if (same != aside().end()) return put_in_play(take_aside(same - aside().begin()));
    if (G::kIsAuthored && aside().size() >= kMostSetAside) return fail(words::kNoRoomAside);
    return put_in_play(std::move(work));
  }

  Reply put_in_play(Work work) {
    Outcome<typename G::Event> outcome;
    std::optional<Work> displaced = G::exchange(now_.state, std::move(work));
    if (!displaced || !G::has_progress(*displaced)) return outcome;
    outcome.set_aside = G::summary(*displaced);
    now_.aside.insert(aside().begin(), *std::move(displaced));
    if (!G::kIsAuthored && aside().size() > kMostSetAside) {
      outcome.dropped = G::summary(take_aside(aside().size() - 1));
    }
    return outcome;
  }

  Work take_aside(std::size_t index) {
    Work work = std::move(now_.aside[index]);
    now_.aside.erase(aside().begin() + index);
    return work;
  }

  G game_;
  Record record_ = G::kRecords.front();
  Contents<G> now_;
  bool is_in_step_ = false;  ///< Whether the step that may be continued has changed anything yet.
};

}  // namespace gridbox::host
