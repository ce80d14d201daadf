#include "graph/session/message_log.hpp"

#include <utility>

namespace gridbox::graph {

void MessageLog::add(const Event& event) { append({.topic = event.type, .event = event}); }

void MessageLog::add_refusal(std::string reason) {
  append({.topic = EventType::Refused, .text = std::move(reason)});
}

void MessageLog::append(LogMessage message) {
  message.serial = messages.empty() ? 1 : messages.back().serial + 1;
  const bool is_repeat = !messages.empty() && messages.back().text == message.text &&
                         messages.back().event == message.event;
  if (is_repeat) messages.pop_back();
  if (messages.size() >= kMaxMessages) messages.erase(messages.begin());
  messages.push_back(std::move(message));
}

}  // namespace gridbox::graph
