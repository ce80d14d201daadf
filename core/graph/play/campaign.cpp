#include "graph/play/campaign.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <utility>

#include "common/text.hpp"
#include "graph/level/designed.hpp"
#include "graph/level/file.hpp"

namespace gridbox::graph {
namespace {

/// A shared level's id is this and a serial number. A save may hold one without the number.
constexpr std::string_view kSharedPrefix = "shared";

std::int64_t serial_of(std::string_view id) {
  return parse_integer(id.substr(kSharedPrefix.size())).value_or(0);
}

}  // namespace

Result<> Campaign::open(Session& playing, std::string_view id) {
  if (id == current) return {};
  if (!parked.contains(id)) {
    const auto found = std::ranges::find(designed_levels(), id, &DesignedLevel::id);
    if (found == designed_levels().end()) return fail("there is no level " + quote(id));
    Result<Level> level = read_level(found->file);
    if (!level) return fail(level.error());
    parked.emplace(id, Session::first(0, *std::move(level)));
  }
  switch_to(playing, id);
  return {};
}

void Campaign::open_draft(Session& playing, Level level) {
  open_as(playing, std::string(kDraftLevel), std::move(level));
}

void Campaign::open_shared(Session& playing, Level level) {
  const std::vector<std::string> ids = shared_ids();
  const auto known = std::ranges::find_if(
      ids, [&](const std::string& id) { return level_at(playing, id).puzzle == level.puzzle; });
  if (known != ids.end()) {
    open_as(playing, *known, std::move(level));
    return;
  }
  const std::int64_t serial = ids.empty() ? 1 : serial_of(ids.back()) + 1;
  open_as(playing, std::string(kSharedPrefix) + std::to_string(serial), std::move(level));
  if (ids.size() >= kMostSharedLevels) {
    parked.erase(ids.front());
    bests.erase(ids.front());
  }
}

std::vector<std::string> Campaign::shared_ids() const {
  std::vector<std::string> ids{current};
  for (const std::string& id : parked | std::views::keys) ids.push_back(id);
  std::erase_if(ids, [](const std::string& id) { return !id.starts_with(kSharedPrefix); });
  std::ranges::sort(ids, {}, serial_of);
  return ids;
}

const Level& Campaign::level_at(const Session& playing, const std::string& id) const {
  return *(id == current ? playing : parked.at(id)).level();
}

void Campaign::open_as(Session& playing, const std::string& id, Level level) {
  Session& slot = id == current ? playing : parked[id];
  if (slot.level() != nullptr && slot.level()->puzzle == level.puzzle) {
    slot.quest = std::move(level);
  } else {
    slot.replace_with(Session::first(0, std::move(level)));
    bests.erase(id);
  }
  if (id != current) switch_to(playing, id);
}

void Campaign::switch_to(Session& playing, std::string_view id) {
  const auto found = parked.find(id);
  Session opened = std::move(found->second);
  parked.erase(found);
  if (playing.level() != nullptr) {
    Session& left = parked[current] = playing;
    left.log = {};
  }
  playing.replace_with(std::move(opened));
  current = id;
}

void Campaign::review(const Session& playing) {
  const Level* const level = playing.level();
  if (level == nullptr || !playing.is_won) return;
  const int cost = playing.game.world().cost();
  const Best now{.stars = level->stars_for(cost), .cost = cost};
  Best& best = bests.try_emplace(current, now).first->second;
  best = {.stars = std::max(best.stars, now.stars), .cost = std::min(best.cost, cost)};
}

std::optional<int> Campaign::number() const {
  const std::span levels = designed_levels();
  const auto here = std::ranges::find(levels, current, &DesignedLevel::id);
  if (here == levels.end()) return std::nullopt;
  return static_cast<int>(here - levels.begin()) + 1;
}

std::optional<std::string_view> Campaign::next() const {
  const std::optional<int> here = number();
  if (!here || *here == std::ssize(designed_levels())) return std::nullopt;
  return designed_levels()[*here].id;
}

}  // namespace gridbox::graph
