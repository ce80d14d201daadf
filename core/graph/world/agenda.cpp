#include "graph/world/agenda.hpp"

#include <algorithm>

namespace gridbox::graph {
namespace {

/// On how many ticks a struct pays. It is held back by the ticks themselves, by all that it has had
/// before the last of them, or by what it had before the first.
std::int64_t payments_in(std::int64_t ticks, Currency balance, Currency inflow, Currency dues) {
  return std::min({ticks, (balance + (inflow * (ticks - 1))) / dues, (balance / dues) + ticks - 1});
}

}  // namespace

Agenda::Agenda(Network& network, std::int64_t end)
    : network_(&network), ledger_(&network.ledger()), end_(end), entries_(ledger_->accounts()) {
  const Ledger& ledger = *ledger_;
  for (const auto [from, to] : ledger.links) {
    if (ledger.dues[to] > 0 || ledger.balance[to] < 0) entries_[from].is_last = false;
  }
  for (StructId id = 0; id < ledger.accounts(); ++id) {
    Entry& entry = entries_[id];
    entry.inflow = entry.output = ledger.output[id];
    entry.is_unbuilt = ledger.balance[id] < 0;
    entry.is_paying = !entry.is_last && ledger.balance[id] >= ledger.dues[id];
  }
  for (const auto [from, to] : ledger.links) {
    if (entries_[from].is_paying) entries_[to].inflow += ledger.payload[from] * kOne;
  }
  for (StructId id = 0; id < ledger.accounts(); ++id) {
    if (!entries_[id].is_at_rest()) schedule(id);
  }
}

const std::vector<StructId>& Agenda::step() {
  due_now_.clear();
  std::swap(due_now_, due_next_);
  const std::int64_t later = due_later_.empty() ? end_ : due_later_.top().first;
  now_ = due_now_.empty() ? later : now_ + 1;
  for (; !due_later_.empty() && due_later_.top().first == now_; due_later_.pop()) {
    due_now_.push_back(due_later_.top().second);
  }
  // A tick's payments follow from the balances at its start, so the order makes no difference.
  built_.clear();
  for (const StructId id : due_now_) {
    if (entries_[id].due_at == now_) review(id);
  }
  return built_;
}

void Agenda::note_output(StructId id) {
  settle(id);
  Entry& entry = entries_[id];
  entry.inflow += ledger_->output[id] - std::exchange(entry.output, ledger_->output[id]);
  schedule(id);
}

void Agenda::settle_all() {
  for (StructId id = 0; id < entries_.size(); ++id) {
    if (!entries_[id].is_at_rest()) settle(id);
  }
}

void Agenda::review(StructId id) {
  ++work_;
  settle(id);
  Entry& entry = entries_[id];
  const Currency balance = ledger_->balance[id];
  if (entry.is_unbuilt && balance >= 0) {
    entry.is_unbuilt = false;
    built_.push_back(id);
  }
  if (!entry.is_last && entry.is_paying != (balance >= ledger_->dues[id])) {
    entry.is_paying = !entry.is_paying;
    const Currency change = (entry.is_paying ? kOne : -kOne) * ledger_->payload[id];
    network_->for_each_receiver(id, [&](StructId to) {
      ++work_;
      settle(to);
      entries_[to].inflow += static_cast<std::int32_t>(change);
      schedule(to);
    });
  }
  entry.due_at = INT64_MAX;
  schedule(id);
}

/// Finds when a settled struct next changes. A moment that turns out too early does no harm.
void Agenda::schedule(StructId id) {
  Entry& entry = entries_[id];
  if (entry.due_at == now_ || (entry.is_last && !entry.is_unbuilt)) return;
  const Currency balance = ledger_->balance[id];
  const Currency dues = ledger_->dues[id];
  // What it must gain to be built or to pay, or lose to stop paying; and how fast it does so.
  const Currency gap =
      entry.is_paying ? balance - dues + 1 : (entry.is_unbuilt ? 0 : dues) - balance;
  const Currency pace = entry.is_paying ? dues - entry.inflow : entry.inflow;
  if (pace <= 0) return;

  const std::int64_t due_at = now_ + (gap <= pace ? 1 : (gap + pace - 1) / pace);
  if (due_at > end_ || due_at >= entry.due_at) return;
  entry.due_at = due_at;
  if (due_at == now_ + 1) {
    due_next_.push_back(id);
  } else {
    due_later_.emplace(due_at, id);
  }
}

void Agenda::settle(StructId id) {
  Entry& entry = entries_[id];
  const std::int64_t ticks = now_ - std::exchange(entry.settled_at, now_);
  if (ticks == 0) return;
  Currency& balance = ledger_->balance[id];
  const Currency dues = ledger_->dues[id];
  std::int64_t payments = entry.is_paying ? ticks : 0;
  if (entry.is_last && !entry.is_unbuilt && dues > 0) {
    payments = payments_in(ticks, balance, entry.inflow, dues);
    const Currency sent = payments * ledger_->payload[id] * kOne;
    network_->for_each_receiver(id, [&](StructId to) { ledger_->balance[to] += sent; });
  }
  balance += (ticks * entry.inflow) - (payments * dues);
}

}  // namespace gridbox::graph
