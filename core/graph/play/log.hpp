#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "common/names.hpp"
#include "graph/game.hpp"

namespace gridbox::graph {

/// The Message Log: what was done, and why an action was refused.
struct Log {
  enum class Topic : std::uint8_t { Placed, Connected, Removed, Built, Refused, Lit };

  struct Message {
    std::int64_t serial = 0;  ///< Rises with each message, so that a host can tell what is new.
    Topic topic = Topic::Placed;
    std::string text;
  };

  static constexpr std::size_t kLength = 30;

  std::vector<Message> messages;

  /// Makes a sentence of `text`. One that repeats the last takes its place.
  void add(Topic topic, std::string text);

  void report(const Action& action, const Result<Game::Outcome>& outcome);
};

inline constexpr Names<Log::Topic, 6> kTopicNames{
    {"placed", "connected", "removed", "built", "refused", "lit"}};

}  // namespace gridbox::graph
