#pragma once

#include <string>

#include "hosted.hpp"

namespace gridbox::testing {

inline constexpr std::uint16_t kAddressLength = 60;
inline constexpr auto kLongestNickname = "🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊";

/// Returns the link that challenges a friend to the game that has just finished.
host::ChallengeLink challenge_from(auto& game, const std::string& nickname = "Ann",
                                   std::uint32_t seed = 999'998) {
  must(game.handle(host::PrepareChallenge{.seed = seed}));
  const std::uint32_t id = must(game.handle(host::GetView{}).opened_challenge);
  return must(game.handle(host::GetChallengeLink{id, nickname, kAddressLength}));
}

/// Opens a challenge's link, and returns what the page would show of it.
host::ChallengeView open_challenge(auto& game, const std::string& query) {
  must(game.handle(host::OpenLink{query}));
  return must(game.handle(host::GetChallenge{must(game.handle(host::GetView{}).opened_challenge)}));
}

host::ChallengeView challenge_in_play(const auto& game) {
  return must(game.handle(host::GetView{}).challenge);
}

/// Returns a link as a cheat would write it, with some part changed and correct check digits.
std::string forged(const std::string& query, const auto& change) {
  host::ChallengeEntry entry = must(host::read_challenge_link(query));
  change(entry);
  return host::write_challenge_link(entry, 0, host::kRunLinkLimit).query;
}

}  // namespace gridbox::testing
