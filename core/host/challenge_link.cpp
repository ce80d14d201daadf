#include "host/challenge_link.hpp"

#include "common/base64.hpp"
#include "common/hash.hpp"
#include "common/nickname.hpp"
#include "common/packed_numbers.hpp"
#include "common/query.hpp"

namespace gridbox::host {
namespace {

constexpr std::string_view kFirstKey = "by=";
constexpr std::string_view kLastKey = "&check=";
constexpr int kKeysBeforePuzzle = 4;
/// This leaves room for the largest script.
constexpr std::size_t kLongestChallenge = 600'000;

std::string challenge_query(const ChallengeEntry& entry, bool has_moves) {
  std::string text = std::string(kFirstKey) + encode_nickname(entry.name) +
                     "&tag=" + std::to_string(entry.tag) + "&help=";
  const auto [hints, undos, retries, was_coached] = entry.assists;
  for (const int count : {hints, undos, retries, was_coached ? 1 : 0}) write_number(text, count);
  if (has_moves) {
    text += "&moves=" + entry.moves.value_or("");
  } else {
    text += (entry.score.is_won ? "&score=" : "&lost=") + std::to_string(entry.score.value);
  }
  return with_check_digits(text + "&" + entry.puzzle);
}

Assists read_assists(QueryString& query) {
  NumberReader numbers(query.verbatim("help"));
  const auto count = [&numbers] { return static_cast<int>(numbers.number(0, Assists::kMost)); };
  const Assists assists{
      .hints = count(), .undos = count(), .retries = count(), .was_coached = count() > 0};
  if (!numbers.is_complete()) query.reject("help", "must be four packed numbers");
  return assists;
}

}  // namespace

bool is_challenge_link(std::string_view query) { return query.starts_with(kFirstKey); }

std::string with_check_digits(std::string_view text) {
  const std::uint32_t six_digits = 100'000 + (hash_range(text) % 900'000);
  return std::string(text) + std::string(kLastKey) + std::to_string(six_digits);
}

ChallengeLink write_challenge_link(const ChallengeEntry& entry, std::size_t address_length,
                                   std::size_t limit) {
  std::string unchecked = challenge_query(entry, /*has_moves=*/false);
  if (address_length + unchecked.size() >= limit) limit = kRunLinkLimit;
  std::string checked = challenge_query(entry, /*has_moves=*/true);
  const bool is_checked = entry.moves && address_length + checked.size() < limit;
  return {.query = std::move(is_checked ? checked : unchecked),
          .name = clean_nickname(entry.name),
          .is_checked = is_checked};
}

Result<ChallengeEntry> read_challenge_link(std::string_view text) {
  // Whatever follows the check digits was added by a messenger, or is the rest of a sentence.
  const std::size_t end = text.substr(0, kLongestChallenge).find(kLastKey);
  const std::string_view body = text.substr(0, end);
  if (!text.starts_with(with_check_digits(body))) return fail(phrase("common.link.damaged"));
  std::string_view puzzle = body;
  for (int key = 0; key < kKeysBeforePuzzle; ++key) puzzle.remove_prefix(puzzle.find('&') + 1);

  QueryString query(body.substr(0, body.size() - puzzle.size()));
  ChallengeEntry entry{{.puzzle = std::string(puzzle)}};
  entry.name = read_nickname(query, "by");
  entry.tag = query.integer("tag", 1, kMaxChallengeTag);
  entry.assists = read_assists(query);
  if (query.has("moves")) {
    const std::string_view moves = query.verbatim("moves");
    if (moves.size() >= kRunLinkLimit || moves.find_first_not_of(kBase64Digits) < moves.size()) {
      query.reject("moves", "must be under " + std::to_string(kRunLinkLimit) + " base64 digits");
    }
    entry.moves = moves;
  } else {
    const bool is_won = !query.has("lost");
    entry.score = {.is_won = is_won,
                   .value = query.integer<std::int64_t>(is_won ? "score" : "lost", -kMaxJsonInteger,
                                                        kMaxJsonInteger)};
  }
  if (auto ok = query.status(); !ok) return fail(ok.error());
  return entry;
}

}  // namespace gridbox::host
