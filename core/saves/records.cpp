#include "saves/records.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/save.hpp"
#include "common/text.hpp"
#include "dig/json/save.hpp"
#include "dig/workshop/library.hpp"
#include "graph/json/save.hpp"
#include "graph/level/editor.hpp"
#include "spill/editor/draft.hpp"
#include "spill/json/save.hpp"

namespace gridbox::saves {
namespace {

/// The page writes this one itself, since it needs it before any game has loaded.
constexpr Record kShellRecord{.name = "shell", .version = 1};

template <class T>
Result<std::string> summarize(const Result<T>& loaded, const auto& describe) {
  if (!loaded) return fail(loaded.error());
  return describe(*loaded);
}

Result<std::string> open_shell(std::string_view text) {
  const Result<Json> data = kShellRecord.open(text);
  if (!data) return fail(data.error());
  if (!data->is_object()) return fail("its data must be an object");
  const JsonReader from(*data);
  return from.finish<std::string>(from.has("muted") && from.flag("muted") ? "sound off"
                                                                          : "sound on");
}

Result<std::string> open_spill(std::string_view text) {
  return summarize(spill::load(text), [](const spill::Session& session) {
    std::size_t games = 0;
    for (const spill::Tally& tally : session.records.tallies) games += tally.played;
    const std::size_t rungs =
        session.climb.medals.size() - std::ranges::count(session.climb.medals, spill::Medal::None);
    return "a game at move " + std::to_string(session.played().state().moves.size()) + ", " +
           count_of(games, "game") + " on record, " + count_of(rungs, "rung") + " solved";
  });
}

Result<std::string> open_board_editor(std::string_view text) {
  return summarize(spill::BoardEditor::load(text), [](const spill::BoardEditor& editor) {
    const spill::Board& board = editor.draft().board;
    return "a board of " + std::to_string(board.width) + "×" + std::to_string(board.height);
  });
}

template <dig::Mode Mode>
Result<std::string> open_dig(std::string_view text) {
  return summarize(dig::load(Mode, text), [](const dig::Session& session) {
    const dig::Records records =
        std::visit([](const auto& career) { return career.records; }, session.career);
    const auto* const normal = std::get_if<dig::Normal>(&session.career);
    return (normal != nullptr ? "level " + std::to_string(normal->level) + ", " : "") +
           count_of(records.rounds, "round") + ", " + std::to_string(records.pebble) +
           " pebble won";
  });
}

Result<std::string> open_workshop(std::string_view text) {
  return summarize(dig::workshop::Library::load(text), [](const dig::workshop::Library& library) {
    return count_of(library.saved().size(), "saved script") + ", and the draft " +
           quote(library.draft().name);
  });
}

template <const Record& Which>
Result<std::string> open_world(std::string_view text) {
  return summarize(graph::load(text, Which), [](const graph::Session& session) {
    const graph::World& world = session.game.world();
    return count_of(world.network().size(), "struct") + " at tick " + std::to_string(world.age());
  });
}

Result<std::string> open_campaign(std::string_view text) {
  return summarize(graph::load_campaign(text), [](const auto& loaded) {
    std::size_t stars = 0;
    for (const auto& [id, best] : loaded.first.bests) stars += best.stars;
    return count_of(loaded.first.bests.size(), "level") + " won, " + count_of(stars, "star");
  });
}

Result<std::string> open_level_editor(std::string_view text) {
  return summarize(graph::Editor::load(text), [](const graph::Editor& editor) {
    return "the level " + quote(editor.level().name);
  });
}

struct Kind {
  Record record;
  std::string_view title;
  Result<std::string> (*open)(std::string_view text);
};

/// Every record that the site stores.
std::optional<Kind> kind_named(std::string_view name) {
  using dig::Mode;
  const auto kind = [](Record record, std::string_view title, auto* open) {
    return Kind{.record = record, .title = title, .open = open};
  };
  const std::array kinds{
      kind(kShellRecord, "Settings", open_shell),
      kind(spill::kRecord, "Color Spill", open_spill),
      kind(spill::kDraftRecord, "Color Spill, editor", open_board_editor),
      kind(dig::record_of(Mode::Normal), "Dig, Normal", open_dig<Mode::Normal>),
      kind(dig::record_of(Mode::Motherlode), "Dig, Motherlode", open_dig<Mode::Motherlode>),
      kind(dig::record_of(Mode::Prospector), "Dig, Prospector", open_dig<Mode::Prospector>),
      kind(dig::workshop::kLibraryRecord, "Workshop", open_workshop),
      kind(graph::kCampaignRecord, "GraphGame, campaign", open_campaign),
      kind(graph::kRecord, "GraphGame, Classic", open_world<graph::kRecord>),
      kind(graph::kFrontierRecord, "GraphGame, Frontier", open_world<graph::kFrontierRecord>),
      kind(graph::kEditorRecord, "GraphGame, editor", open_level_editor),
  };
  const auto found =
      std::ranges::find(kinds, name, [](const Kind& each) { return each.record.name; });
  return found == kinds.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

Result<Checked> check_record(std::string text) {
  const Result<Label> label = label_of(text);
  if (!label) return fail(label.error());
  const std::optional<Kind> kind = kind_named(label->record);
  if (!kind) {
    return fail("the record " + quote(label->record) +
                " is unknown, and may be from a later release of Gridbox");
  }

  Result<std::string> summary = kind->open(text);
  if (!summary) {
    return fail("the record " + quote(label->record) +
                " cannot be read: " + summary.error().message);
  }
  return Checked{.name = label->record,
                 .version = label->version,
                 .title = std::string(kind->title),
                 .summary = *std::move(summary),
                 .text = std::move(text)};
}

bool is_from_later_release(std::string_view text) {
  const Result<Label> label = label_of(text);
  if (!label) return false;
  const std::optional<Kind> kind = kind_named(label->record);
  return !kind || label->version > kind->record.version;
}

}  // namespace gridbox::saves
