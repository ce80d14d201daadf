#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "graph/simulation/events.hpp"

namespace gridbox::graph {

/// One sentence of the message log.
struct LogMessage {
  std::int64_t serial = 0;  ///< Increases with each message, so that the page can tell what is new.
  EventType topic = EventType::Placed;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(LogMessage, (), (serial, topic, text))

/// The latest events and refusals, as sentences for the player. No rule reads it.
struct MessageLog {
  static constexpr std::size_t kMaxMessages = 30;

  std::vector<LogMessage> messages;

  void add(const Event& event);

  /// Adds `text` with a capital letter and a full stop. A repeat replaces the previous message.
  void add(EventType topic, std::string text);
};

}  // namespace gridbox::graph
