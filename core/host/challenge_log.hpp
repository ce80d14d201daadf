#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/date.hpp"
#include "host/challenge.hpp"

namespace gridbox::host {

inline constexpr int kMaxChallengeTag = 999'999;

/// A result that a friend has sent, or one that the player has sent or answered a friend with.
struct ChallengeEntry : FinishedGame {
  bool is_own = false;
  std::string name = {};  ///< The friend's nickname, which may be empty.
  /// A random number from the result's link, by which a device knows its own links. It is 0 for an
  /// own result that has not been sent.
  int tag = 0;
  Day day = 0;    ///< When the entry was last added.
  int order = 0;  ///< Tells apart the entries of one day. A later one has a higher number.

  /// Returns a hash of everything but the entry's date and order.
  [[nodiscard]] std::uint32_t id() const;
};
BOOST_DESCRIBE_STRUCT(ChallengeEntry, (FinishedGame), (is_own, name, tag, day, order))
void validate(const ChallengeEntry& entry, Validator& validator);

/// Whether `one` is a better score than `other`.
[[nodiscard]] bool is_better(Score one, Score other, bool wants_high_score);

/// The challenges in one save. They are a set of results that never change, so two logs merge in
/// any order. A full log forgets its oldest entries.
struct ChallengeLog {
  static constexpr std::size_t kMaxEntries = 200;
  /// The most text in all puzzles and moves. It is low because the page saves after every action.
  static constexpr std::size_t kMaxBytes = 200'000;

  std::vector<ChallengeEntry> entries = {};  ///< Sorted from newest to oldest.

  /// Adds an entry as the newest, and returns its id. If it is known already, it only moves up.
  std::uint32_t add(ChallengeEntry entry, Day today);
  void merge(const ChallengeLog& other);

  /// Returns one of the player's results as an entry. If they finished the same puzzle before, it
  /// counts as another try, and as coached if a friend's replay was open to them by then.
  [[nodiscard]] ChallengeEntry own_entry(const FinishedGame& game, bool wants_high_score) const;

  // These return null if there is no such entry.
  [[nodiscard]] const ChallengeEntry* find(std::uint32_t id) const;
  [[nodiscard]] const ChallengeEntry* find_sent(std::string_view puzzle, int tag) const;
  [[nodiscard]] const ChallengeEntry* latest_rival(std::string_view puzzle) const;
  [[nodiscard]] const ChallengeEntry* best_own(std::string_view puzzle,
                                               bool wants_high_score) const;

  [[nodiscard]] std::int64_t count_rivals() const;
};

}  // namespace gridbox::host
