#include "saves/progress_link.hpp"

#include "common/hash.hpp"
#include "graph/migrations/migrations.hpp"
#include "progress/merge.hpp"
#include "saves/all_games.hpp"

namespace gridbox::saves {
namespace {

constexpr int kLinkVersion = 1;
constexpr std::string_view kQueryKey = "add";

// Fifty years of daily play stay below both of these.
constexpr std::size_t kMaxQueryLength = 30'000;
constexpr std::size_t kMaxProgressLength = 500'000;

constexpr std::size_t kChecksumBytes = 4;

std::string checksum_of(std::string_view bytes) {
  const std::uint32_t hash = hash_range(bytes);
  std::string checksum;
  for (std::size_t i = 0; i < kChecksumBytes; ++i) checksum += static_cast<char>(hash >> (8 * i));
  return checksum;
}

template <class G>
using OwnProgress = host::MergeRules<G>::Progress;

template <class G>
constexpr bool kHasProgress = !std::same_as<OwnProgress<G>, host::None>;

void shorten_record(Json& progress, Day scores_since, Day games_since) {
  if (!progress.is_object()) return;
  if (const auto daily = read_json<DailyResults>(progress.value("daily", Json()))) {
    progress["daily"] = json_of(shortened(*daily, scores_since));
  }
  if (const auto runs = read_json<DailyResults>(progress.value("dailyRuns", Json()))) {
    progress["dailyRuns"] = json_of(shortened_to_streak(*runs, scores_since));
  }
  if (const auto log = read_json<GameLog>(progress.value("log", Json()))) {
    progress["log"] = json_of(log->shortened(games_since));
  }
}

template <class G>
Json progress_of(const typename G::State& state) {
  Json progress = json_of(host::MergeRules<G>::progress(state));
  shorten_record(progress, 0, 0);
  return progress;
}

template <class G>
Result<> merge_record_progress(const SaveTexts& ours, const Json& theirs,
                               const host::Record& record, std::uint32_t seed,
                               MergeReport& report) {
  using Rules = host::MergeRules<G>;
  const auto progress = read_json<typename Rules::Progress>(theirs);
  if (!progress) return fail(damaged_save(record.name, progress.error()));
  Result<host::SaveContents<G>> own = load_save<G>(ours, record, seed);
  if (!own) return fail(own.error());

  const Json progress_before = progress_of<G>(own->state);
  const host::ItemCounts before = host::count_items(*own);
  Rules::add_progress(own->state, *progress);
  if (progress_of<G>(own->state) == progress_before) return {};
  report.add(record.name, own->save(record), before, host::count_items(*own));
  return {};
}

}  // namespace

Result<std::string> collect_progress(const SaveTexts& saves) {
  Json all{{"version", kLinkVersion}};
  const Result<> collected =
      for_each_record([&]<class G>(TypeTag<G>, const host::Record& record) -> Result<> {
        if constexpr (kHasProgress<G>) {
          if (!saves.contains(record.name)) return {};
          const Result<host::SaveContents<G>> contents = load_save<G>(saves, record);
          if (!contents) return fail(contents.error());
          all[std::string(record.name)] = progress_of<G>(contents->state);
        }
        return {};
      });
  if (!collected) return fail(collected.error());
  return to_text(all);
}

Result<std::string> shorten_progress(std::string_view text, Day today, int days) {
  Result<Json> all = parse_json(text);
  if (!all) return fail(all.error());
  days = std::clamp(days, 0, kLastDay);
  // Today's games always stay, so that the other device can tell them from its own.
  const Day games_since = std::max(0, today - (days / 4));
  for (Json& progress : *all) shorten_record(progress, today + 1 - days, games_since);
  return to_text(*all);
}

/// The last key marks where the data ends, in case a message wraps the link or adds text after it.
std::string write_progress_query(std::string_view compressed) {
  return std::string(kQueryKey) + "=" +
         to_base64(checksum_of(compressed) + std::string(compressed)) + "&end";
}

Result<std::string> read_progress_query(std::string_view query) {
  if (query.size() > kMaxQueryLength) return fail(phrase("saves.link.tooLong"));
  QueryString keys(query);
  if (!keys.has(kQueryKey)) return fail(phrase("saves.link.notProgress"));
  const std::string bytes = from_base64(keys.verbatim(kQueryKey)).value_or("");
  std::string compressed = bytes.substr(std::min(kChecksumBytes, bytes.size()));
  if (compressed.empty() || !bytes.starts_with(checksum_of(compressed))) {
    return fail(phrase("common.link.damaged"));
  }
  return compressed;
}

Result<MergeReport> merge_progress(const SaveTexts& ours, std::string_view text,
                                   std::uint32_t seed) {
  if (text.size() > kMaxProgressLength) return fail(phrase("saves.link.tooLong"));
  Result<Json> all = parse_json(text);
  const Result<int> version = read_json<int>(all ? member_of(*all, "version") : Json());
  if (!all || !version) return fail(phrase("common.link.damaged"));
  if (*version > kLinkVersion) {
    return fail(phrase("common.save.newerVersion"));
  }

  // A link that has no earlier score was made under Frontier's slower rules.
  const auto frontier = all->find(graph::FrontierMode::kRecords.front().name);
  if (frontier != all->end() && !frontier->contains("earlierScore")) {
    graph::migrations::set_slow_records_apart(*frontier);
  }

  MergeReport report;
  const Result<> merged =
      for_each_record([&]<class G>(TypeTag<G>, const host::Record& record) -> Result<> {
        if constexpr (kHasProgress<G>) {
          const auto theirs = all->find(record.name);
          if (theirs != all->end()) {
            return merge_record_progress<G>(ours, *theirs, record, seed++, report);
          }
        }
        return {};
      });
  if (!merged) return fail(merged.error());
  return report;
}

}  // namespace gridbox::saves
