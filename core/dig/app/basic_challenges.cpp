#include "dig/app/basic_challenges.hpp"

#include <limits>
#include <utility>

#include "common/hash.hpp"
#include "common/packed_digits.hpp"
#include "dig/app/basic_modes.hpp"

namespace gridbox::dig {
namespace {

/// These are in the same order as the alternatives of `ModeProgress`.
enum class LinkedMode : std::uint8_t { Normal, Motherlode, Prospector };
constexpr EnumNames<LinkedMode, 3> kLinkedModeNames{{"normal", "motherlode", "prospector"}};

/// The stack that a link names. It is dealt from a level and a seed.
struct LinkedStack {
  LinkedMode mode = LinkedMode::Normal;
  int level = 1;
  std::uint32_t seed = 0;
};

/// Prospector has a level for each combination of upgrades.
int count_levels(LinkedMode mode) {
  if (mode == LinkedMode::Normal) return kTopLevel;
  if (mode == LinkedMode::Motherlode) return Motherlode::kHardestStreak + 1;
  int combinations = 1;
  for (const Upgrade upgrade : kUpgrades) combinations *= top_level_of(upgrade) + 1;
  return combinations;
}

RulesAndHideMethods rules_at_level(LinkedMode mode, int level) {
  if (mode == LinkedMode::Normal) return Normal{.level = level}.rules();
  if (mode == LinkedMode::Motherlode) return Motherlode{.streak = {.now = level - 1}}.rules();
  Prospector prospector;
  int rest = level - 1;
  for (const Upgrade upgrade : kUpgrades) {
    prospector.grades.*UpgradeLevels::of(upgrade) = rest % (top_level_of(upgrade) + 1);
    rest /= top_level_of(upgrade) + 1;
  }
  return prospector.rules();
}

Result<LinkedStack> read_linked_stack(std::string_view puzzle) {
  QueryString query(puzzle);
  LinkedStack stack{.mode = query.choice("mode", kLinkedModeNames)};
  stack.level = query.integer("level", 1, count_levels(stack.mode));
  stack.seed = query.integer<std::uint32_t>("seed", 0, std::numeric_limits<std::uint32_t>::max());
  if (auto ok = query.status(); !ok) return fail(ok.error());
  return stack;
}

Round deal_linked(const LinkedStack& stack) {
  return deal_ordinary(rules_at_level(stack.mode, stack.level), stack.seed);
}

host::Score score_of_round(const Round& round) {
  if (round.rules().goal != GoalKind::Hunt) return {.value = round.score()};
  const bool has_found = round.ending() == EndReason::Found;
  return {.is_won = has_found, .value = has_found ? round.digs_left() : 0};
}

// A dig is one digit, which is its tile. A drop or a scan has a second digit before that.
constexpr int kTilesInLayer = 64;
constexpr int kMoveDigits = kTilesInLayer + std::to_underlying(MoveKind::Scan);

std::string pack_moves(const std::vector<Move>& moves) {
  std::vector<std::uint8_t> digits;
  for (const auto [act, tile] : moves) {
    if (act != MoveKind::Dig) digits.push_back(kTilesInLayer - 1 + std::to_underlying(act));
    digits.push_back(static_cast<std::uint8_t>(tile));
  }
  return pack_digits(digits, kMoveDigits);
}

std::vector<Move> unpack_moves(std::string_view text) {
  std::vector<Move> moves;
  MoveKind act = MoveKind::Dig;
  for (const int digit : unpack_digits(text, kMoveDigits).value_or(std::vector<std::uint8_t>{})) {
    if (digit >= kTilesInLayer) {
      act = kMoveKinds[digit - kTilesInLayer + 1];
    } else {
      moves.push_back({.act = std::exchange(act, MoveKind::Dig), .tile = digit});
    }
  }
  return moves;
}

}  // namespace

std::optional<std::string> BasicChallenges::puzzle_in_play(const ModeState& state) {
  if (std::holds_alternative<HideMethodTrial>(state.career)) return std::nullopt;
  const LinkedMode mode = kLinkedModeNames.values()[state.career.index()];
  const std::string start = "mode=" + std::string(kLinkedModeNames.of(mode));
  for (int level = 1; state.source && level <= count_levels(mode); ++level) {
    if (rules_at_level(mode, level) == state.round.rules()) {
      return start + "&level=" + std::to_string(level) +
             "&seed=" + std::to_string(state.source->seed);
    }
  }
  return std::nullopt;
}

std::optional<host::FinishedGame> BasicChallenges::finished_game(const ModeState& state) {
  const Round& round = state.round;
  const std::optional<std::string> puzzle = round.is_over() ? puzzle_in_play(state) : std::nullopt;
  if (!puzzle) return std::nullopt;
  return host::FinishedGame{.puzzle = *puzzle,
                            .score = score_of_round(round),
                            .moves = pack_moves(round.moves()),
                            .assists = {.hints = round.hints()}};
}

Result<> BasicChallenges::open(ModeState& state, std::string_view puzzle,
                               host::ActionEffects<KeyedRound, Event>& effects) {
  const Result<LinkedStack> stack = read_linked_stack(puzzle);
  if (!stack) return fail(stack.error());
  if (std::to_underlying(stack->mode) != state.career.index()) {
    return fail(phrase("dig.refusal.otherMode"));
  }
  state.practice.reset();
  if (puzzle_in_play(state) == puzzle) return {};
  effects.starts = {.round = deal_linked(*stack),
                    .key = hash_range(puzzle),
                    .source = RoundSource{.seed = stack->seed, .is_from_friend = true}};
  return {};
}

Phrase BasicChallenges::describe(std::string_view puzzle, host::Score score) {
  if (!score.is_won) return phrase("dig.challenge.noTreasure");
  const Result<LinkedStack> stack = read_linked_stack(puzzle);
  return stack && stack->mode == LinkedMode::Motherlode
             ? phrase("dig.challenge.digsLeft", {{"digs", score.value}})
             : phrase("dig.challenge.pebbles", {{"pebbles", score.value}});
}

Result<FinishedRounds> BasicChallenges::replay(std::string_view puzzle, std::string_view moves) {
  const Result<LinkedStack> stack = read_linked_stack(puzzle);
  if (!stack) return fail(stack.error());
  Round round = deal_linked(*stack);
  if (!round.restore(unpack_moves(moves), {}) || !round.is_over()) {
    return fail(phrase("common.challenge.wrongMoves"));
  }
  return FinishedRounds({round}, score_of_round(round));
}

}  // namespace gridbox::dig
