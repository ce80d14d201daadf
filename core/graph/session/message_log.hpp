#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "graph/simulation/events.hpp"

namespace gridbox::graph {

/// One entry of the message log. It holds an event, which the page puts into words, or else text.
struct LogMessage {
  std::int64_t serial = 0;  ///< Increases with each message, so that the page can tell what is new.
  EventType topic = EventType::Placed;
  std::string text = {};  ///< A refusal, or any message of an older save.
  std::optional<Event> event = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(LogMessage, (), (serial, topic, text, event))

/// The latest events and refusals. A repeat replaces the previous message. No rule reads the log.
struct MessageLog {
  static constexpr std::size_t kMaxMessages = 30;

  std::vector<LogMessage> messages;

  void add(const Event& event);
  void add_refusal(std::string reason);

private:
  void append(LogMessage message);
};

}  // namespace gridbox::graph
