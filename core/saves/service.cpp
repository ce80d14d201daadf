#include "saves/service.hpp"

namespace gridbox::saves {
namespace {

Result<host::RawBytes> as_raw_bytes(Result<std::string> bytes) {
  if (!bytes) return fail(bytes.error());
  return host::RawBytes{*std::move(bytes)};
}

}  // namespace

Result<std::optional<CheckedRecord>> SaveService::handle(ValidateSave record) {
  Result<Json> envelope = parse_json(record.data);
  if (!envelope) return fail(envelope.error());
  if (is_from_later_release(*envelope)) return std::nullopt;
  return check_record(*std::move(envelope));
}

Result<host::RawBytes> SaveService::handle(const CreateBackup& create) {
  return as_raw_bytes(write_backup(create.records));
}

Result<host::RawBytes> SaveService::handle(const ReadProgressQuery& read) {
  return as_raw_bytes(read_progress_query(read.query));
}

Result<TodayView> SaveService::handle(const GetToday& get) {
  std::vector<GameDailyResults> games;
  for (const auto& [name, text] : get.records) {
    const Result<std::optional<CheckedRecord>> checked = handle(ValidateSave{text});
    if (!checked) return fail(checked.error());
    std::optional<GameDailyResults> game = checked->value_or(CheckedRecord{}).daily;
    if (!game) continue;
    const auto score = get.friends_scores.find(game->record);
    if (score != get.friends_scores.end()) game->friends_score = score->second;
    games.push_back(*std::move(game));
  }
  return build_today_view(games, get);
}

}  // namespace gridbox::saves
