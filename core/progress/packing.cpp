// The saved forms of game logs and daily results. Ten years of either would be too slow to write as
// JSON after every move, and too long for a link. Long lists are written one field at a time,
// because that puts similar numbers together, and a link then compresses better.

#include <array>
#include <ranges>
#include <utility>

#include "common/packed_numbers.hpp"
#include "progress/daily_results.hpp"
#include "progress/game_log.hpp"

namespace gridbox {
namespace {

constexpr std::int64_t kMaxKind = 1 << 20;
/// No list is longer than this. It is 270 years of daily results.
constexpr std::int64_t kMaxLength = 100'000;
constexpr std::int64_t kMaxAssists = 1'000'000'000;
/// Nobody has this many old saves. Adding them up takes time in proportion to their number squared.
constexpr int kMaxUndated = 200;

/// Writes or reads the numbers of a format. So one function describes a format in both directions.
class NumberStream {
public:
  NumberStream() = default;
  explicit NumberStream(std::string_view text) : reader_(text) {}

  /// Writes `value` and returns it, or else reads a number from `min` to `max` and returns that.
  std::int64_t transfer(std::int64_t value, std::int64_t min, std::int64_t max) {
    if (reader_) return reader_->number(min, max);
    write_number(text_, value);
    return value;
  }

  template <class Number>
  void number(Number& value, std::int64_t min = 0, std::int64_t max = kMaxCount) {
    value = static_cast<Number>(transfer(static_cast<std::int64_t>(value), min, max));
  }

  /// Transfers a number of a sorted list as its distance from `least`, the lowest that it may be.
  template <class Number>
  void ascending(Number& value, std::int64_t least, std::int64_t max) {
    value = static_cast<Number>(least + transfer(value - least, 0, max - least));
  }

  void optional_score(std::optional<std::int64_t>& score) {
    if (transfer(score ? 1 : 0, 0, 1) == 1) {
      score = transfer(score.value_or(0), -kMaxCount, kMaxCount);
    }
  }

  /// Transfers the length of a list whose items take at least `digits` digits each.
  void length(auto& list, int digits) {
    list.resize(reader_ ? reader_->count(digits, kMaxLength) : transfer(std::ssize(list), 0, 0));
  }

  [[nodiscard]] std::string take_text() { return std::move(text_); }
  [[nodiscard]] bool is_complete() const { return reader_ && reader_->is_complete(); }

private:
  std::optional<NumberReader> reader_;
  std::string text_;
};

enum class TotalsPart : std::uint8_t { Counts, Records };

void transfer(NumberStream& stream, TotalsByKind& totals, TotalsPart part) {
  stream.length(totals, /*digits=*/5);
  std::int64_t least = 0;
  for (GameTotals& total : totals) {
    stream.ascending(total.kind, least, kMaxKind);
    least = total.kind + std::int64_t{1};
    if (part == TotalsPart::Counts) {
      for (auto* const count : {&total.played, &total.won, &total.perfect, &total.score}) {
        stream.number(*count);
      }
      continue;
    }
    for (auto* const count : {&total.wins.now, &total.wins.best, &total.streak_time}) {
      stream.number(*count);
    }
    stream.optional_score(total.best);
    stream.optional_score(total.best_unaided);
  }
}

void transfer(NumberStream& stream, std::vector<GameResult>& games) {
  stream.length(games, /*digits=*/8);
  GameResult last;
  for (GameResult& game : games) {
    stream.ascending(game.day, last.day, kLastDay);
    stream.ascending(game.order, game.day == last.day ? last.order : 0, GameLog::kMaxOrder);
    last = game;
  }
  for (GameResult& game : games) {
    stream.number(game.kind, 0, kMaxKind);
    stream.number(game.outcome, 0, std::to_underlying(Outcome::Perfect));
    stream.number(game.help, 0, std::to_underlying(HelpLevel::Advice));
  }
  for (GameResult& game : games) {
    stream.number(game.score, -kMaxCount);
    stream.number(game.detail);
    stream.number(game.key, 0, UINT32_MAX);
  }
}

void transfer(NumberStream& stream, GameLog& log) {
  transfer(stream, log.records, TotalsPart::Records);
  log.checkpoints.resize(stream.transfer(std::ssize(log.checkpoints), 0, GameLog::kMaxCheckpoints));
  for (Checkpoint& checkpoint : log.checkpoints) {
    stream.number(checkpoint.until, 0, kLastDay);
    transfer(stream, checkpoint.counts, TotalsPart::Counts);
  }
  log.undated.resize(stream.transfer(std::ssize(log.undated), 0, kMaxUndated));
  for (UndatedTotals& save : log.undated) {
    transfer(stream, save.totals, TotalsPart::Counts);
    stream.length(save.keys, /*digits=*/1);
    std::int64_t least = 0;
    for (std::uint32_t& key : save.keys) {
      stream.ascending(key, least, UINT32_MAX);
      least = key;
    }
  }
  transfer(stream, log.games);
}

/// Says which of a day's numbers follow its flags, besides those that its result shows.
struct DayLayout {
  bool has_gap = false;  ///< Whether there are days without a result before it.
  bool has_counts = false;
};

/// Transfers a day's stage and flags as one number. They are arranged so that a day without its
/// score, of which a link has years, takes a single digit.
void transfer_flags(NumberStream& stream, DatedResult& result, DayLayout& layout) {
  bool may_have_score = !result.lacks_score;
  bool has_expert = result.expert.has_value();
  bool has_puzzle = result.puzzle.has_value();
  const std::array flags{&layout.has_gap,    &result.extends_streak,
                         &result.is_late,    &result.assists.was_coached,
                         &may_have_score,    &has_expert,
                         &layout.has_counts, &has_puzzle};
  constexpr int kLastStage = std::to_underlying(DayResult::Stage::Final);
  constexpr int kLost = kLastStage + 1;  // A lost day's stage is always `Begun`.
  int code = result.is_lost ? kLost : kLastStage - std::to_underlying(result.stage);
  for (const bool* const flag : flags | std::views::reverse) code = (2 * code) + (*flag ? 1 : 0);
  stream.number(code, 0, ((kLost + 1) << flags.size()) - 1);
  for (bool* const flag : flags) *flag = std::exchange(code, code / 2) % 2 == 1;
  result.is_lost = code == kLost;
  result.stage =
      result.is_lost ? DayResult::Stage::Begun : static_cast<DayResult::Stage>(kLastStage - code);
  result.lacks_score = !may_have_score;
  if (has_expert) result.expert = result.expert.value_or(0);
  if (has_puzzle) result.puzzle = result.puzzle.value_or(0);
}

void transfer(NumberStream& stream, std::vector<DatedResult>& days) {
  stream.length(days, /*digits=*/1);
  std::vector<DayLayout> layouts(days.size());
  for (std::size_t i = 0; i < days.size(); ++i) {
    const auto& [hints, undos, retries, was_coached] = days[i].assists;
    layouts[i] = {.has_gap = days[i].day > (i == 0 ? 0 : days[i - 1].day + 1),
                  .has_counts = hints > 0 || undos > 0 || retries > 0};
    transfer_flags(stream, days[i], layouts[i]);
  }
  Day next = 0;
  for (std::size_t i = 0; i < days.size(); ++i) {
    if (!layouts[i].has_gap) days[i].day = next;
    if (layouts[i].has_gap || next > kLastDay) stream.ascending(days[i].day, next + 1, kLastDay);
    next = days[i].day + 1;
  }
  for (std::size_t i = 0; i < days.size(); ++i) {
    DatedResult& result = days[i];
    for (int* const count :
         {&result.assists.hints, &result.assists.undos, &result.assists.retries}) {
      if (layouts[i].has_counts) stream.number(*count, 0, kMaxAssists);
    }
    if (result.has_score()) stream.number(result.score);
    if (result.expert) stream.number(*result.expert);
    if (result.puzzle) stream.number(*result.puzzle, 0, DayResult::kPuzzleIds - 1);
  }
}

template <class T>
std::string pack(T value) {
  NumberStream stream;
  transfer(stream, value);
  return stream.take_text();
}

template <class T>
Result<T> unpack(std::string_view text) {
  NumberStream stream(text);
  T value;
  transfer(stream, value);
  if (!stream.is_complete()) return fail(phrase("common.save.damagedResults"));
  return value;
}

}  // namespace

std::string to_dto(const GameLog& log, TypeTag<GameLog> /*tag*/) { return pack(log); }
Result<GameLog> from_dto(const std::string& text, TypeTag<GameLog> /*tag*/) {
  return unpack<GameLog>(text);
}

std::string to_dto(const DatedResults& days, TypeTag<DatedResults> /*tag*/) { return pack(days); }
Result<DatedResults> from_dto(const std::string& text, TypeTag<DatedResults> /*tag*/) {
  return unpack<DatedResults>(text);
}

}  // namespace gridbox
