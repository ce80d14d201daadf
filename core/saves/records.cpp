#include "saves/records.hpp"

#include "saves/all_games.hpp"

namespace gridbox::saves {
namespace {

/// The page writes its settings in TypeScript, because it needs them before any WebAssembly has
/// loaded.
constexpr host::Record kShellRecord{.name = kSettingsRecord, .title = "Settings"};

/// The part of the site's settings that a backup's summary mentions.
struct SiteSettings {
  std::optional<bool> muted;
};
BOOST_DESCRIBE_STRUCT(SiteSettings, (), (muted))

Result<> open_shell(Json envelope, const host::Record& record, CheckedRecord& checked) {
  Result<Json> migrated = record.migrate(std::move(envelope));
  if (!migrated) return fail(migrated.error());
  const Result<SiteSettings> settings = read_json<SiteSettings>((*migrated)["data"]);
  if (!settings) return fail(settings.error());
  checked.summary = settings->muted.value_or(false) ? "sound off" : "sound on";
  return {};
}

/// That is three games or levels, two daily results, or ten edits of the player's own work.
template <class G>
bool is_worth_keeping(const host::SaveContents<G>& contents) {
  const std::size_t edits = [&] {
    if constexpr (G::kIsAuthored && host::kOwnsUndo<G>) {
      return G::history(contents.state).done.size();
    } else {
      return contents.history.done.size();
    }
  }();
  const host::ItemCounts items = host::count_items(contents);
  return items.games + items.puzzles + items.rungs + (items.stars / 3) >= 3 ||
         items.daily_results >= 2 || items.scripts > 0 || edits >= 10;
}

template <class G>
Result<> open_game(Json envelope, const host::Record& record, CheckedRecord& checked) {
  const auto contents = host::SaveContents<G>::load(std::move(envelope), record);
  if (!contents) return fail(contents.error());
  checked.summary = G::summary(contents->state);
  checked.has_progress = contents->has_progress();
  checked.is_worth_keeping = is_worth_keeping(*contents);
  if constexpr (requires { G::daily_results(contents->state); }) {
    checked.daily = {.record = checked.name,
                     .results = G::daily_results(contents->state),
                     .wants_high_score = G::kWantsHighScore};
  }
  return {};
}

/// A record, and the function that loads and validates its saves.
struct RecordWithLoader {
  host::Record record;
  decltype(&open_shell) open;
};

std::optional<RecordWithLoader> find_reader(std::string_view name) {
  std::optional<RecordWithLoader> found;
  if (name == kShellRecord.name) found = {.record = kShellRecord, .open = open_shell};
  std::ignore = for_each_record([&]<class G>(TypeTag<G>, const host::Record& record) {
    if (name == record.name) found = {.record = record, .open = open_game<G>};
    return Result<>{};
  });
  return found;
}

}  // namespace

Result<CheckedRecord> check_record(Json envelope) {
  const Result<host::SaveHeader> header = host::read_header(envelope);
  if (!header) return fail(header.error());
  const std::string subject = "the record " + quote(header->record);
  const std::optional<RecordWithLoader> reader = find_reader(header->record);
  if (!reader) return fail(subject + " is unknown, and may be from a later release of Gridbox");

  CheckedRecord checked{.name = header->record,
                        .version = header->version,
                        .title = std::string(reader->record.title),
                        .summary = ""};
  const Result<> opened = reader->open(std::move(envelope), reader->record, checked);
  if (!opened) return fail(prefixed(subject + " cannot be read: ", opened.error().message));
  return checked;
}

bool is_from_later_release(const Json& envelope) {
  const Result<host::SaveHeader> header = host::read_header(envelope);
  if (!header) return false;
  const std::optional<RecordWithLoader> reader = find_reader(header->record);
  return !reader || header->version > reader->record.version();
}

}  // namespace gridbox::saves
