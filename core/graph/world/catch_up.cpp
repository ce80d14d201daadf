#include "graph/world/catch_up.hpp"

#include <algorithm>
#include <vector>

namespace gridbox::graph {
namespace {

/// Accounts and links to tick in one call: about 3 ms in WebAssembly.
constexpr std::int64_t kWorkPerCall = 4'000'000;

/// Sorting the structs costs about as much as this many ticks.
constexpr std::int64_t kTicksWorthSorting = 8;

enum class Habit : std::uint8_t { AlwaysPays, NeverPays, Restless };

std::vector<Habit> find_habits(const Ledger& ledger, std::int64_t ticks) {
  std::vector<Habit> habits(ledger.accounts());
  for (StructId id = 0; id < ledger.accounts(); ++id) {
    // What arrives can only help, so it is safe to leave it out.
    const Currency loss = std::max(0, ledger.dues[id] - ledger.output[id]);
    if (ledger.balance[id] - (loss * (ticks - 1)) >= ledger.dues[id]) {
      habits[id] = Habit::AlwaysPays;
    } else {
      const bool is_stuck = ledger.output[id] == 0 && ledger.balance[id] < ledger.dues[id];
      habits[id] = is_stuck ? Habit::NeverPays : Habit::Restless;
    }
  }
  for (const Link link : ledger.links) {
    if (link.to != kNoStruct && habits[link.to] == Habit::NeverPays) {
      habits[link.to] = Habit::Restless;
    }
  }
  return habits;
}

/// What each balance gains on a tick, leaving out the payments of restless structs.
std::vector<std::int32_t> steady_gains(const Ledger& ledger, const std::vector<Habit>& habits) {
  std::vector<std::int32_t> gains = ledger.output;
  for (const Link link : ledger.links) {
    if (habits[link.from] != Habit::AlwaysPays) continue;
    gains[link.from] -= ledger.payload[link.from] * kOne;
    gains[link.to] += ledger.payload[link.from] * kOne;
  }
  return gains;
}

/// The restless structs and those that they pay, as a small ledger of their own.
struct Excerpt {
  Ledger ledger;
  std::vector<StructId> copy_of;  ///< By struct; `kNoStruct` for those left out.

  Excerpt(const Ledger& whole, const std::vector<Habit>& habits,
          const std::vector<std::int32_t>& gains)
      : copy_of(whole.accounts(), kNoStruct) {
    const auto include = [&](StructId id) {
      if (copy_of[id] == kNoStruct) {
        copy_of[id] = ledger.add_account();
        ledger.balance.back() = whole.balance[id];
        ledger.output.back() = gains[id];
        ledger.payload.back() = whole.payload[id];
        ledger.dues.back() = habits[id] == Habit::Restless ? whole.dues[id] : 0;
      }
      return copy_of[id];
    };
    for (StructId id = 0; id < whole.accounts(); ++id) {
      if (habits[id] == Habit::Restless) include(id);
    }
    for (const Link link : whole.links) {
      if (habits[link.from] != Habit::Restless) continue;
      ledger.links.push_back({.from = copy_of[link.from], .to = include(link.to)});
    }
  }
};

}  // namespace

std::int64_t tick_for_a_while(Ledger& ledger, std::int64_t ticks, int unbuilt,
                              std::optional<Currency> storage_limit) {
  const std::int64_t work_per_tick = ledger.accounts() + std::ssize(ledger.links);
  ticks = std::min(ticks, std::max(kTicksWorthSorting, kWorkPerCall / work_per_tick));
  for (std::int64_t done = 1; done <= ticks; ++done) {
    ledger.tick();
    if (storage_limit) ledger.spill_over(*storage_limit);
    if (unbuilt > 0 && done < ticks && ledger.count_unbuilt() < unbuilt) return done;
  }
  return ticks;
}

std::int64_t catch_up(Ledger& ledger, std::int64_t ticks, int unbuilt) {
  if (ticks < kTicksWorthSorting) return tick_for_a_while(ledger, ticks, unbuilt);
  const std::vector<Habit> habits = find_habits(ledger, ticks);
  const std::int64_t restless = std::ranges::count(habits, Habit::Restless);
  if (restless > ledger.accounts() / 3) return tick_for_a_while(ledger, ticks, unbuilt);

  const std::vector<std::int32_t> gains = steady_gains(ledger, habits);
  Excerpt excerpt(ledger, habits, gains);
  if (restless > 0) ticks = tick_for_a_while(excerpt.ledger, ticks, excerpt.ledger.count_unbuilt());
  for (StructId id = 0; id < ledger.accounts(); ++id) {
    const StructId copy = excerpt.copy_of[id];
    ledger.balance[id] =
        copy == kNoStruct ? ledger.balance[id] + (gains[id] * ticks) : excerpt.ledger.balance[copy];
  }
  return ticks;
}

}  // namespace gridbox::graph
