#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gridbox::graph {

enum class Topic : std::uint8_t {
  Placed,
  Connected,
  Removed,
  Built,
  Refused,
  Lit,
  Severed,
  Appeared,
  Grew,
  Urgent,
  Milestone,
  Lost
};

/// The Message Log: what was done, and why an action was refused.
struct Log {
  struct Message {
    std::int64_t serial = 0;  ///< Rises with each message, so that a host can tell what is new.
    Topic topic = Topic::Placed;
    std::string text;
  };

  static constexpr std::size_t kLength = 30;

  std::vector<Message> messages;

  [[nodiscard]] std::int64_t last_serial() const {
    return messages.empty() ? 0 : messages.back().serial;
  }

  /// Makes a sentence of `text`. One that repeats the last takes its place.
  void add(Topic topic, std::string text) {
    if (text.front() >= 'a' && text.front() <= 'z') text.front() += 'A' - 'a';
    text += '.';
    const std::int64_t serial = last_serial() + 1;
    if (!messages.empty() && messages.back().text == text) messages.pop_back();
    if (messages.size() >= kLength) messages.erase(messages.begin());
    messages.push_back({.serial = serial, .topic = topic, .text = std::move(text)});
  }
};

}  // namespace gridbox::graph
