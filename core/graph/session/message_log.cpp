#include "graph/session/message_log.hpp"

#include "common/text.hpp"
#include "graph/world/words.hpp"

namespace gridbox::graph {
namespace {

/// Returns a phrase such as "2 structs and 1 connection".
std::string contents(const Event& event) {
  const std::string structs = count_of(event.structs, "struct");
  const std::string connections = count_of(event.connections, "connection");
  if (event.structs > 0 && event.connections > 0) return structs + " and " + connections;
  return event.structs > 0 ? structs : connections;
}

std::string describe(const Event& event) {
  switch (event.type) {
    case EventType::Placed:
      return "placed " + words::the(event.kind, event.tile);
    case EventType::Connected:
      return "connected " + to_string(event.from) + " to " + to_string(event.tile);
    case EventType::Moved:
      return "moved " + words::a(event.kind) + " to " + to_string(event.tile);
    case EventType::Severed:
      return "moved " + words::a(event.kind) + " to " + to_string(event.tile) +
             ", out of reach of " + count_of(event.connections, "connection");
    case EventType::Laid:
      return "laid " + contents(event);
    case EventType::Pasted:
      return "pasted " + contents(event);
    case EventType::Restored:
      return "brought back " + contents(event);
    case EventType::Removed:
      return "removed " + contents(event);
    case EventType::Built:
      return contents(event) + " turned ACTIVE";
    case EventType::Unlocked:
      return words::the(event.kind) + " can now be built";
    case EventType::Lit:
      return "every beacon is lit";
    case EventType::Appeared:
      return "a new beacon has appeared";
    case EventType::Grew:
      return "a beacon has grown, and burns more";
    case EventType::Urgent:
      return "a beacon is running out of time";
    case EventType::Milestone:
      return "a milestone: choose a grant";
    case EventType::Lost:
      return "a beacon was dark for too long";
    case EventType::Refused:
      break;
  }
  std::unreachable();
}

}  // namespace

void MessageLog::add(const Event& event) { add(event.type, describe(event)); }

void MessageLog::add(EventType topic, std::string text) {
  text += '.';
  if (text.front() >= 'a' && text.front() <= 'z') text.front() += 'A' - 'a';
  const std::int64_t serial = messages.empty() ? 1 : messages.back().serial + 1;
  if (!messages.empty() && messages.back().text == text) messages.pop_back();
  if (messages.size() >= kMaxMessages) messages.erase(messages.begin());
  messages.push_back({.serial = serial, .topic = topic, .text = std::move(text)});
}

}  // namespace gridbox::graph
