#include "host/challenge_log.hpp"

#include <algorithm>
#include <tuple>

#include "common/hash.hpp"
#include "common/nickname.hpp"

namespace gridbox::host {
namespace {

constexpr int kMaxOrder = 1'000'000;

const ChallengeEntry* first_entry(const ChallengeLog& log, const auto& matches) {
  const auto found = std::ranges::find_if(log.entries, matches);
  return found == log.entries.end() ? nullptr : &*found;
}

bool is_newer(const ChallengeEntry& one, const ChallengeEntry& other) {
  if (one.day == other.day && one.order == other.order) return one.id() > other.id();
  return std::tie(one.day, one.order) > std::tie(other.day, other.order);
}

void insert_in_order(std::vector<ChallengeEntry>& entries, const ChallengeEntry& entry) {
  const auto known = std::ranges::find_if(entries, [&entry](const ChallengeEntry& old) {
    return old.puzzle == entry.puzzle && old.id() == entry.id();
  });
  if (known != entries.end()) {
    if (!is_newer(entry, *known)) return;
    entries.erase(known);
  }
  entries.insert(std::ranges::lower_bound(entries, entry, is_newer), entry);
}

/// The newest two entries always stay, so that even a huge puzzle can be answered.
void forget_oldest(std::vector<ChallengeEntry>& entries) {
  std::size_t kept = 0;
  for (std::size_t bytes = 0; kept < std::min(entries.size(), ChallengeLog::kMaxEntries); ++kept) {
    bytes += entries[kept].puzzle.size() + entries[kept].moves.value_or("").size();
    if (bytes > ChallengeLog::kMaxBytes && kept >= 2) break;
  }
  entries.resize(kept);
}

}  // namespace

std::uint32_t ChallengeEntry::id() const {
  return hash_of({hash_range(puzzle), hash_range(moves.value_or("")), hash_range(name), score.value,
                  score.is_won ? 1 : 0, is_own ? 1 : 0, tag});
}

void validate(const ChallengeEntry& entry, Validator& validator) {
  validator.require(entry.name, entry.name == clean_nickname(entry.name), "must be a nickname");
  validator.range(0, kMaxChallengeTag, entry.tag);
  validator.range(0, kLastDay, entry.day);
  validator.range(0, kMaxOrder, entry.order);
}

bool is_better(Score one, Score other, bool wants_high_score) {
  if (one.is_won != other.is_won) return one.is_won;
  return wants_high_score || !one.is_won ? one.value > other.value : one.value < other.value;
}

std::uint32_t ChallengeLog::add(ChallengeEntry entry, Day today) {
  // The device's clock may have gone back since the last entry.
  const bool is_new_day = entries.empty() || today > entries.front().day;
  entry.day = is_new_day ? today : entries.front().day;
  entry.order = is_new_day ? 0 : std::min(entries.front().order + 1, kMaxOrder);
  insert_in_order(entries, entry);
  forget_oldest(entries);
  return entry.id();
}

void ChallengeLog::merge(const ChallengeLog& other) {
  for (const ChallengeEntry& entry : other.entries) insert_in_order(entries, entry);
  forget_oldest(entries);
}

ChallengeEntry ChallengeLog::own_entry(const FinishedGame& game, bool wants_high_score) const {
  const ChallengeEntry* const same = first_entry(*this, [&game](const ChallengeEntry& old) {
    return old.is_own && old.puzzle == game.puzzle && old.moves == game.moves &&
           old.score == game.score;
  });
  if (same != nullptr) return *same;

  ChallengeEntry entry{game, /*is_own=*/true};
  if (const ChallengeEntry* const earlier = best_own(game.puzzle, wants_high_score)) {
    const ChallengeEntry* const rival = latest_rival(game.puzzle);
    entry.assists = game.assists.combined_with(
        {.retries = std::min(earlier->assists.retries + 1, Assists::kMost),
         .was_coached = earlier->assists.had_advice() || (rival != nullptr && rival->moves)});
  }
  return entry;
}

const ChallengeEntry* ChallengeLog::find(std::uint32_t id) const {
  return first_entry(*this, [id](const ChallengeEntry& entry) { return entry.id() == id; });
}

const ChallengeEntry* ChallengeLog::find_sent(std::string_view puzzle, int tag) const {
  return first_entry(*this, [=](const ChallengeEntry& entry) {
    return entry.is_own && entry.tag == tag && entry.puzzle == puzzle;
  });
}

const ChallengeEntry* ChallengeLog::latest_rival(std::string_view puzzle) const {
  return first_entry(
      *this, [=](const ChallengeEntry& entry) { return !entry.is_own && entry.puzzle == puzzle; });
}

const ChallengeEntry* ChallengeLog::best_own(std::string_view puzzle, bool wants_high_score) const {
  const ChallengeEntry* best = nullptr;
  for (const ChallengeEntry& entry : entries) {
    if (!entry.is_own || entry.puzzle != puzzle) continue;
    if (best == nullptr || is_better(entry.score, best->score, wants_high_score)) best = &entry;
  }
  return best;
}

std::int64_t ChallengeLog::count_rivals() const {
  return std::ranges::count(entries, false, &ChallengeEntry::is_own);
}

}  // namespace gridbox::host
