#include "graph/world/event_simulator.hpp"

#include <algorithm>

namespace gridbox::graph {
namespace {

/// Returns on how many of `ticks` ticks a struct can pay its dues. The count is limited by the
/// number of ticks, by the currency that the struct gets before the last tick, and by its starting
/// balance.
std::int64_t payments_in(std::int64_t ticks, Currency balance, Currency inflow, Currency dues) {
  return std::min({ticks, (balance + (inflow * (ticks - 1))) / dues, (balance / dues) + ticks - 1});
}

}  // namespace

DiscreteEventSimulator::DiscreteEventSimulator(Network& network, std::int64_t end)
    : network_(&network), ledger_(&network.ledger()), end_(end), states_(ledger_->accounts()) {
  const CurrencyLedger& ledger = *ledger_;
  for (const auto [from, to] : ledger.edges) {
    if (ledger.dues[to] > 0 || ledger.balance[to] < 0) states_[from].pays_only_sinks = false;
  }
  for (StructId id = 0; id < ledger.accounts(); ++id) {
    AccountState& state = states_[id];
    state.inflow = state.output = ledger.output[id];
    state.is_unbuilt = ledger.balance[id] < 0;
    state.is_paying = !state.pays_only_sinks && ledger.balance[id] >= ledger.dues[id];
  }
  for (const auto [from, to] : ledger.edges) {
    if (states_[from].is_paying) states_[to].inflow += ledger.payload[from] * kUnit;
  }
  for (StructId id = 0; id < ledger.accounts(); ++id) {
    if (!states_[id].is_idle()) schedule(id);
  }
}

const std::vector<StructId>& DiscreteEventSimulator::step(std::int64_t limit) {
  due_now_.clear();
  std::swap(due_now_, due_next_);
  const std::int64_t later = due_later_.empty() ? limit : std::min(limit, due_later_.top().first);
  now_ = due_now_.empty() ? later : now_ + 1;
  for (; !due_later_.empty() && due_later_.top().first == now_; due_later_.pop()) {
    due_now_.push_back(due_later_.top().second);
  }
  // A tick's payments depend only on the balances at the start of the tick, so the structs can be
  // updated in any order.
  built_.clear();
  for (const StructId id : due_now_) {
    if (states_[id].due_at == now_) update(id);
  }
  return built_;
}

void DiscreteEventSimulator::suspend(StructId id) {
  settle(id);
  set_paying(id, false);
}

void DiscreteEventSimulator::resume(StructId id) {
  states_.resize(ledger_->accounts(), {.settled_at = now_});
  settle(id);
  AccountState& state = states_[id];
  state.is_unbuilt = ledger_->balance[id] < 0;
  state.pays_only_sinks = true;
  network_->for_each_receiver(id, [&](StructId to) {
    if (ledger_->dues[to] > 0 || ledger_->balance[to] < 0) state.pays_only_sinks = false;
  });
  set_paying(id, !state.pays_only_sinks && ledger_->balance[id] >= ledger_->dues[id]);
  update_output(id);
}

void DiscreteEventSimulator::update_output(StructId id) {
  settle(id);
  AccountState& state = states_[id];
  state.inflow += ledger_->output[id] - std::exchange(state.output, ledger_->output[id]);
  schedule(id);
}

void DiscreteEventSimulator::settle_all() {
  for (StructId id = 0; id < states_.size(); ++id) {
    if (!states_[id].is_idle()) settle(id);
  }
}

/// Handles a struct whose scheduled tick has come: it may finish building, or start or stop paying.
void DiscreteEventSimulator::update(StructId id) {
  ++work_;
  settle(id);
  AccountState& state = states_[id];
  const Currency balance = ledger_->balance[id];
  if (state.is_unbuilt && balance >= 0) {
    state.is_unbuilt = false;
    built_.push_back(id);
  }
  set_paying(id, !state.pays_only_sinks && balance >= ledger_->dues[id]);
  state.due_at = INT64_MAX;
  schedule(id);
}

/// Starts or stops a struct's payments. Its balance must be up to date.
void DiscreteEventSimulator::set_paying(StructId id, bool is_paying) {
  if (std::exchange(states_[id].is_paying, is_paying) == is_paying) return;
  const Currency change = (is_paying ? kUnit : -kUnit) * ledger_->payload[id];
  network_->for_each_receiver(id, [&](StructId to) {
    ++work_;
    settle(to);
    states_[to].inflow += static_cast<std::int32_t>(change);
    schedule(to);
  });
}

/// Schedules the next tick on which a struct is built, starts paying or stops paying. The struct's
/// balance must be up to date. Scheduling it too early is harmless.
void DiscreteEventSimulator::schedule(StructId id) {
  AccountState& state = states_[id];
  if (state.due_at == now_ || (state.pays_only_sinks && !state.is_unbuilt)) return;
  const Currency balance = ledger_->balance[id];
  const Currency dues = ledger_->dues[id];
  // `gap` is how far the balance must move before the struct's state changes, and `rate` is how far
  // it moves on each tick.
  const Currency gap =
      state.is_paying ? balance - dues + 1 : (state.is_unbuilt ? 0 : dues) - balance;
  const Currency rate = state.is_paying ? dues - state.inflow : state.inflow;
  if (rate <= 0) return;

  const std::int64_t due_at = now_ + (gap <= rate ? 1 : (gap + rate - 1) / rate);
  if (due_at > end_ || due_at >= state.due_at) return;
  state.due_at = due_at;
  if (due_at == now_ + 1) {
    due_next_.push_back(id);
  } else {
    due_later_.emplace(due_at, id);
  }
}

/// Brings a struct's balance up to the current tick.
void DiscreteEventSimulator::settle(StructId id) {
  AccountState& state = states_[id];
  const std::int64_t ticks = now_ - std::exchange(state.settled_at, now_);
  if (ticks == 0) return;
  Currency& balance = ledger_->balance[id];
  const Currency dues = ledger_->dues[id];
  std::int64_t payments = state.is_paying ? ticks : 0;
  if (state.pays_only_sinks && !state.is_unbuilt && dues > 0) {
    payments = payments_in(ticks, balance, state.inflow, dues);
    const Currency sent = payments * ledger_->payload[id] * kUnit;
    network_->for_each_receiver(id, [&](StructId to) { ledger_->balance[to] += sent; });
  }
  balance += (ticks * state.inflow) - (payments * dues);
}

}  // namespace gridbox::graph
