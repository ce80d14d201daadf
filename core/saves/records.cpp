#include "saves/records.hpp"

#include "common/text.hpp"
#include "games.hpp"
#include "host/contents.hpp"

namespace gridbox::saves {
namespace {

/// The page writes this record itself, since it needs it before any game has loaded.
constexpr host::Record kShellRecord{.name = "shell", .version = 1, .title = "Settings"};

struct Settings {
  std::optional<bool> muted;
};
BOOST_DESCRIBE_STRUCT(Settings, (), (muted))

Result<> open_shell(Json envelope, const host::Record& record, Checked& checked) {
  if (auto ok = record.check(envelope); !ok) return fail(ok.error());
  const Result<Settings> settings = read_json<Settings>(envelope["data"]);
  if (!settings) return fail(settings.error());
  checked.summary = settings->muted.value_or(false) ? "sound off" : "sound on";
  return {};
}

template <class G>
Result<> open_game(Json envelope, const host::Record& record, Checked& checked) {
  const auto contents = host::Contents<G>::load(std::move(envelope), record);
  if (!contents) return fail(contents.error());
  checked.summary = G::summary(contents->state);
  checked.has_progress = contents->has_progress();
  if constexpr (requires { G::kWantsHighScore; }) {
    checked.daily = {.record = checked.name,
                     .diary = G::diary(contents->state),
                     .wants_high_score = G::kWantsHighScore};
  }
  return {};
}

struct Reader {
  host::Record record;
  decltype(&open_shell) open;
};

std::optional<Reader> reader_of(std::string_view name) {
  std::optional<Reader> found;
  if (name == kShellRecord.name) found = {.record = kShellRecord, .open = open_shell};
  mp11::mp_for_each<mp11::mp_transform<As, Games>>([&]<class G>(As<G>) {
    for (const host::Record& record : G::kRecords) {
      if (name == record.name) found = {.record = record, .open = open_game<G>};
    }
  });
  return found;
}

}  // namespace

Result<Checked> check_record(Json envelope) {
  const Result<host::Label> label = host::label_of(envelope);
  if (!label) return fail(label.error());
  const std::string subject = "the record " + quote(label->record);
  const std::optional<Reader> reader = reader_of(label->record);
  if (!reader) return fail(subject + " is unknown, and may be from a later release of Gridbox");

  Checked checked{.name = label->record,
                  .version = label->version,
                  .title = std::string(reader->record.title),
                  .summary = ""};
  const Result<> opened = reader->open(std::move(envelope), reader->record, checked);
  if (!opened) return fail(subject + " cannot be read: " + opened.error().message);
  return checked;
}

bool is_from_later_release(const Json& envelope) {
  const Result<host::Label> label = host::label_of(envelope);
  if (!label) return false;
  const std::optional<Reader> reader = reader_of(label->record);
  return !reader || label->version > reader->record.version;
}

}  // namespace gridbox::saves
