#include "saves/records.hpp"

#include "common/text.hpp"
#include "saves/all_games.hpp"

namespace gridbox::saves {
namespace {

/// The page writes its settings in TypeScript, because it needs them before any WebAssembly has
/// loaded.
constexpr host::Record kShellRecord{.name = kSettingsRecord};

constexpr std::size_t kLongestNameShown = 40;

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
  checked.summary = settings->muted.value_or(false) ? phrase("saves.settings.soundOff")
                                                    : phrase("saves.settings.soundOn");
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

Phrase title_of(std::string_view record) {
  if (record == kSettingsRecord) return phrase("saves.record.shell");
  if (record == "spill") return phrase("saves.record.spill");
  if (record == "spill-puzzles") return phrase("saves.record.spillPuzzles");
  if (record == "spill-duel") return phrase("saves.record.spillDuel");
  if (record == "spill-editor") return phrase("saves.record.spillEditor");
  if (record == "spill-solver") return phrase("saves.record.spillSolver");
  if (record == "dig-expedition") return phrase("saves.record.digExpedition");
  if (record == "dig-normal") return phrase("saves.record.digNormal");
  if (record == "dig-motherlode") return phrase("saves.record.digMotherlode");
  if (record == "dig-prospector") return phrase("saves.record.digProspector");
  if (record == "dig-custom") return phrase("saves.record.digCustom");
  if (record == "dig-workshop") return phrase("saves.record.digWorkshop");
  if (record == "graph-campaign") return phrase("saves.record.graphCampaign");
  if (record == "graph-classic") return phrase("saves.record.graphClassic");
  if (record == "graph-frontier") return phrase("saves.record.graphFrontier");
  if (record == "graph-editor") return phrase("saves.record.graphEditor");
  return untranslated(record);
}

Phrase damaged_save(std::string_view record, const Error& cause) {
  return phrase("saves.refusal.damaged", {{"title", title_of(record)}, {"detail", cause.message}});
}

Result<CheckedRecord> check_record(Json envelope) {
  const Result<host::SaveHeader> header = host::read_header(envelope);
  if (!header) return fail(header.error());
  const std::optional<RecordWithLoader> reader = find_reader(header->record);
  if (!reader) {
    return fail(phrase("saves.refusal.unknownGame",
                       {{"name", one_line(header->record, kLongestNameShown)}}));
  }
  if (header->version > reader->record.version()) return fail(phrase("common.save.newerVersion"));

  CheckedRecord checked{.name = header->record, .version = header->version};
  const Result<> opened = reader->open(std::move(envelope), reader->record, checked);
  if (!opened) return fail(damaged_save(header->record, opened.error()));
  return checked;
}

bool is_from_later_release(const Json& envelope) {
  const Result<host::SaveHeader> header = host::read_header(envelope);
  if (!header) return false;
  const std::optional<RecordWithLoader> reader = find_reader(header->record);
  return !reader || header->version > reader->record.version();
}

}  // namespace gridbox::saves
