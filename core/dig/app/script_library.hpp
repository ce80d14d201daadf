#pragma once

#include "dig/app/script_links.hpp"
#include "dig/migrations/migrations.hpp"
#include "dig/scripting/script_file.hpp"

namespace gridbox::dig {

BOOST_DESCRIBE_STRUCT(HideMethod, (), (name, summary))

inline constexpr std::size_t kMaxScripts = 100;

/// Returns a script's name without a suffix such as " (2)".
[[nodiscard]] std::string_view without_number(std::string_view name);

/// The script that is open in the workshop's editor.
struct ScriptInEditor {
  Script draft = {.name = kUntitled, .source = ""};
  /// Whether this may be the only copy of the script, because it was edited or came from a link or
  /// a file.
  bool is_edited = false;

  bool operator==(const ScriptInEditor&) const = default;
};
BOOST_DESCRIBE_STRUCT(ScriptInEditor, (), (draft, is_edited))

struct SavedScripts : ScriptInEditor {
  std::vector<Script> saved = {};

  /// Whether one of the saved scripts is identical to the draft.
  [[nodiscard]] bool is_saved() const { return std::ranges::count(saved, draft) > 0; }

  /// Returns the name if no saved script has it, and otherwise one such as "Name (2)".
  [[nodiscard]] std::string unused_name(const std::string& name) const;

  bool operator==(const SavedScripts&) const = default;
};
BOOST_DESCRIBE_STRUCT(SavedScripts, (ScriptInEditor), (saved))

struct EditSource {
  std::string source;
};
BOOST_DESCRIBE_STRUCT(EditSource, (), (source))

struct ChangeSetup {
  ScriptSetup setup;
};
BOOST_DESCRIBE_STRUCT(ChangeSetup, (), (setup))

/// Saves the draft under a name. A saved script that already has that name is replaced.
struct SaveScriptAs {
  std::string name;
};
BOOST_DESCRIBE_STRUCT(SaveScriptAs, (), (name))

/// Changes the draft's name, without saving it. It never takes the name of another saved script,
/// which the next save would then replace.
struct RenameDraft : SaveScriptAs {};
BOOST_DESCRIBE_STRUCT(RenameDraft, (SaveScriptAs), ())

struct DeleteScript : SaveScriptAs {};
BOOST_DESCRIBE_STRUCT(DeleteScript, (SaveScriptAs), ())

/// Opens an example or a saved script in the editor.
struct LoadScript {
  Script script;
};
BOOST_DESCRIBE_STRUCT(LoadScript, (), (script))

struct ImportScript {
  std::string file_name;
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(ImportScript, (), (file_name))

struct ExportScript {};
struct GetWorkshopOptions {};

/// The choices, defaults and limits that the workshop's forms need.
struct WorkshopOptions {
  std::span<const HideMethod> methods = hide_methods();
  /// The terms of each of Normal's levels, starting with level 1.
  std::vector<RoundTerms> levels = {};
  ScriptSetup usual_setup = ScriptSetup::usual();
  RoundTerms most_terms = {.size = kMaxPlayable,
                           .total = kMaxPebble,
                           .hardness = {.softest = kMaxHitPoints, .hardest = kMaxHitPoints},
                           .digs = kMaxDigs,
                           .drop_cost = kMaxDigs};
  int most_name_length = kMaxNameLength;
  int most_file_bytes = kMaxFileBytes;
};
BOOST_DESCRIBE_STRUCT(WorkshopOptions, (),
                      (methods, levels, usual_setup, most_terms, most_name_length, most_file_bytes))

struct ScriptLibraryView : SavedScripts {
  bool is_saved = false;
};
BOOST_DESCRIBE_STRUCT(ScriptLibraryView, (SavedScripts), (is_saved))

/// The workshop's draft and saved scripts, as a game for the host.
struct ScriptLibrary : host::GameBase<SavedScripts, ScriptInEditor>, LinkBase64Queries {
  static constexpr std::array kRecords{
      host::Record{.name = "dig-workshop", .migrations = migrations::kScriptLibrary}};
  /// The host keeps no history, because the code editor has its own undo.
  static constexpr std::size_t kUndoDepth = 0;
  static constexpr bool kIsAuthored = true;

  using Action = std::variant<EditSource, ChangeSetup, SaveScriptAs, RenameDraft, DeleteScript,
                              LoadScript, ImportScript>;
  using Queries = mp11::mp_list<ExportScript, GetWorkshopOptions, ReadLinkBytes, WriteLinkBytes>;

  static Result<> apply(SavedScripts& library, const Action& action, ActionEffects& effects);

  static ScriptLibraryView view(const SavedScripts& library, Day today);
  using LinkBase64Queries::answer;
  static std::string answer(const SavedScripts& library, ExportScript query);
  static WorkshopOptions answer(const SavedScripts& library, GetWorkshopOptions query);

  static std::optional<ScriptInEditor> exchange(SavedScripts& library, ScriptInEditor open);
  static bool has_progress(const SavedScripts& library);
  static bool has_progress(const ScriptInEditor& open) { return open.is_edited; }
  static Phrase summary(const SavedScripts& library);
  static Phrase summary(const ScriptInEditor& open) {
    return phrase("workshop.summary.script", {{"name", open.draft.name}});
  }

  static std::optional<std::string> link(const SavedScripts& library) {
    return write_script_link(library.draft);
  }
  static Result<> open_link(SavedScripts& library, std::string_view query, ActionEffects& effects);
};

}  // namespace gridbox::dig
