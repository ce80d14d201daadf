#include "dig/custom/shelf.hpp"

#include <algorithm>

#include "dig/custom/design.hpp"
#include "dig/custom/words.hpp"
#include "dig/workshop/exchange.hpp"

namespace gridbox::dig::custom {
namespace {

constexpr int kMostRounds = 1'000'000'000;

void bring_forward(std::vector<Kept>& modes, std::ptrdiff_t index) {
  std::rotate(modes.begin(), modes.begin() + index, modes.begin() + index + 1);
}

void count_round(Tally& tally, bool is_won, Pebble score) {
  if (tally.rounds == kMostRounds) return;
  ++tally.rounds;
  if (!is_won) return;
  ++tally.wins;
  tally.best = std::max(score, tally.best.value_or(score));
}

Result<> perform(std::vector<Kept>& modes, Choose choose) {
  if (choose.index >= modes.size()) return fail(words::kNoSuchMode);
  bring_forward(modes, choose.index);
  return {};
}

Result<> perform(std::vector<Kept>& modes, Forget forget) {
  if (forget.index >= modes.size()) return fail(words::kNoSuchMode);
  modes.erase(modes.begin() + forget.index);
  return {};
}

Result<> perform(std::vector<Kept>& modes, const Retitle& title) {
  modes.front().title = {.name = workshop::tidy_name(title.name),
                         .rules = one_line(title.rules, kLongestLine)};
  return {};
}

Result<> perform(std::vector<Kept>& modes, const NoteMove& note) {
  Kept& mode = modes.front();
  if (mode.is_over || mode.replay.moves.size() == kMostMoves) return fail(words::kRoundIsOver);
  mode.replay.moves.push_back(note.move);
  mode.is_over = note.is_over;
  if (note.is_over) count_round(mode.tally, note.is_won, note.score);
  return {};
}

Result<> perform(std::vector<Kept>& modes, ToggleFlag flag) {
  const auto [layer, tile] = flag.spot;
  if (std::min(layer, tile) < 0 || layer >= kMaxPlayable.depth || tile >= kMaxPlayable.area()) {
    return fail(words::kNoSuchTile);
  }
  std::vector<Spot>& flags = modes.front().flags;
  if (std::erase(flags, flag.spot) == 0) flags.push_back(flag.spot);
  return {};
}

Result<> perform(std::vector<Kept>& modes, Redeal redeal) {
  Kept& mode = modes.front();
  if (!mode.is_over && !mode.replay.moves.empty()) count_round(mode.tally, /*is_won=*/false, 0);
  mode.replay = {.seed = redeal.seed};
  mode.flags.clear();
  mode.is_over = false;
  return {};
}

}  // namespace

void limit(const Replay& replay, Limits& limits) {
  limits.require(replay.moves, replay.moves.size() <= kMostMoves, "are too many");
}

void limit(const Tally& tally, Limits& limits) {
  limits.range(0, kMostRounds, tally.rounds);
  limits.range(0, tally.rounds, tally.wins);
}

void limit(const Modes& modes, Limits& limits) {
  limits.require(modes.modes, modes.modes.size() <= kMostModes, "are too many");
}

Result<> Shelf::apply(Modes& shelf, const Action& action, Turn& /*turn*/) {
  if (shelf.modes.empty()) return fail(words::kNoSuchMode);
  return std::visit([&shelf](const auto& chosen) { return perform(shelf.modes, chosen); }, action);
}

std::string Shelf::summary(const Modes& shelf) { return count_of(shelf.modes.size(), "mode"); }

std::optional<std::string> Shelf::link(const Modes& shelf) {
  if (shelf.modes.empty()) return std::nullopt;
  return workshop::to_query(shelf.modes.front().script);
}

Result<> Shelf::open_link(Modes& shelf, std::string_view query, Turn& /*turn*/) {
  const Result<workshop::Script> script = workshop::from_query(query);
  if (!script) return fail(script.error());
  const auto known = std::ranges::find_if(shelf.modes, [&script](const Kept& mode) {
    const workshop::Setup& setup = mode.script.setup;
    return mode.script.source == script->source && setup.params == script->setup.params &&
           setup.texts == script->setup.texts;
  });
  if (known != shelf.modes.end()) {
    bring_forward(shelf.modes, known - shelf.modes.begin());
    return {};
  }
  if (shelf.modes.size() == kMostModes) return fail(words::shelf_is_full(kMostModes));
  shelf.modes.insert(
      shelf.modes.begin(),
      {.script = *script, .title = {.name = script->name}, .replay = {.seed = script->setup.seed}});
  return {};
}

}  // namespace gridbox::dig::custom
