#include "graph/play/log.hpp"

#include <utility>

#include "common/text.hpp"
#include "graph/world/checks.hpp"

namespace gridbox::graph {
namespace {

/// "2 structs and 1 connection".
std::string contents(const Game::Outcome& outcome) {
  const std::string structs = count_of(outcome.structs, "struct");
  const std::string connections = count_of(outcome.connections, "connection");
  if (outcome.structs == 0) return count_of(outcome.connections, "connection");
  return outcome.connections == 0 ? structs : structs + " and " + connections;
}

std::string describe(const Action& action, const Game::Outcome& outcome) {
  if (const auto* const place = std::get_if<action::Place>(&action)) {
    return "placed " + name_of(place->kind, place->tile);
  }
  if (const auto* const connect = std::get_if<action::Connect>(&action)) {
    const auto& [from, to] = connect->connection;
    return "connected " + to_string(from) + " to " + to_string(to);
  }
  if (std::holds_alternative<action::Paste>(action)) return "pasted " + contents(outcome);
  if (std::holds_alternative<action::Chain>(action)) return "laid " + contents(outcome);
  return (outcome.added ? "brought back " : "removed ") + contents(outcome);
}

Log::Topic topic_of(const Game::Outcome& outcome) {
  if (!outcome.added) return Log::Topic::Removed;
  return outcome.structs > 0 ? Log::Topic::Placed : Log::Topic::Connected;
}

}  // namespace

void Log::add(Topic topic, std::string text) {
  if (text.front() >= 'a' && text.front() <= 'z') text.front() += 'A' - 'a';
  text += '.';
  const std::int64_t serial = messages.empty() ? 1 : messages.back().serial + 1;
  if (!messages.empty() && messages.back().text == text) messages.pop_back();
  if (messages.size() >= kLength) messages.erase(messages.begin());
  messages.push_back({.serial = serial, .topic = topic, .text = std::move(text)});
}

void Log::report(const Action& action, const Result<Game::Outcome>& outcome) {
  if (!outcome) {
    add(Topic::Refused, outcome.error().message);
  } else if (is_edit(action)) {
    add(topic_of(*outcome), describe(action, *outcome));
  }
}

}  // namespace gridbox::graph
