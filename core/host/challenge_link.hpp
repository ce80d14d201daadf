#pragma once

// The query string of a challenge. The format is public: see `docs/formats.md`.

#include <string>
#include <string_view>

#include "host/challenge_log.hpp"

namespace gridbox::host {

/// A challenge's query string, and whether it has the moves by which its score can be checked.
struct ChallengeLink {
  std::string query;
  std::string name;  ///< The nickname as the friend will see it.
  bool is_checked = false;
};
BOOST_DESCRIBE_STRUCT(ChallengeLink, (), (query, name, is_checked))

/// Whether a query string is a challenge, or the beginning of one.
[[nodiscard]] bool is_challenge_link(std::string_view query);

/// Ends a query string with the digits that reveal whether it has been cut short or changed.
[[nodiscard]] std::string with_check_digits(std::string_view text);

/// Writes a link that is shorter than `limit`, leaving out the moves if it must. If the puzzle
/// alone is too long for that, the moves stay for as long as the link is within a run's limit.
[[nodiscard]] ChallengeLink write_challenge_link(const ChallengeEntry& entry,
                                                 std::size_t address_length, std::size_t limit);

/// Reads a link without replaying it. If it has moves, the entry's score is still to be set.
[[nodiscard]] Result<ChallengeEntry> read_challenge_link(std::string_view text);

}  // namespace gridbox::host
