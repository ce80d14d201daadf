#include "dig/app/script_library.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "dig/modes/normal.hpp"

namespace gridbox::dig {
namespace {

Result<> change_draft(SavedScripts& library, Script draft) {
  if (auto ok = check_source(draft.source); !ok) return ok;
  library.is_edited = library.is_edited || draft != library.draft;
  library.draft = std::move(draft);
  return {};
}

Result<> remove_script(SavedScripts& library, std::string_view name) {
  const auto old = std::ranges::find(library.saved, name, &Script::name);
  if (old == library.saved.end()) {
    return fail(phrase("workshop.refusal.noSuchScript", {{"name", name}}));
  }
  library.saved.erase(old);
  return {};
}

Result<> save_as(SavedScripts& library, std::string name) {
  if (!remove_script(library, name) && library.saved.size() >= kMaxScripts) {
    return fail(phrase("workshop.refusal.tooManyScripts", {{"scripts", library.saved.size()}}));
  }
  library.draft.name = std::move(name);
  library.saved.insert(library.saved.begin(), library.draft);
  return {};
}

Result<> receive(Result<Script> script, ScriptLibrary::ActionEffects& effects) {
  if (!script) return fail(script.error());
  effects.starts = {.draft = *std::move(script), .is_edited = true};
  return {};
}

}  // namespace

std::string_view without_number(std::string_view name) {
  const std::size_t start = name.rfind(" (");
  const bool has_number = start != std::string_view::npos && name.ends_with(')') &&
                          parse_integer(name.substr(start + 2, name.size() - start - 3));
  return has_number ? name.substr(0, start) : name;
}

std::string SavedScripts::unused_name(const std::string& name) const {
  std::string unused = name;
  for (int number = 2; std::ranges::count(saved, unused, &Script::name) > 0; ++number) {
    const std::string suffix = " (" + std::to_string(number) + ")";
    unused = one_line(without_number(name), kMaxNameLength - suffix.size()) + suffix;
  }
  return unused;
}

Result<> ScriptLibrary::apply(SavedScripts& library, const Action& action, ActionEffects& effects) {
  const auto& [name, source, setup] = library.draft;
  return std::visit(
      host::Overloaded{
          [&](const EditSource& edit) {
            return change_draft(library, {.name = name, .source = edit.source, .setup = setup});
          },
          [&](const ChangeSetup& set) {
            return change_draft(library, {.name = name, .source = source, .setup = set.setup});
          },
          [&](const SaveScriptAs& save) { return save_as(library, tidy_name(save.name)); },
          [&](const RenameDraft& to) {
            const std::string wanted = tidy_name(to.name);
            return change_draft(library,
                                {.name = wanted == name ? name : library.unused_name(wanted),
                                 .source = source,
                                 .setup = setup});
          },
          [&](const DeleteScript& remove) { return remove_script(library, remove.name); },
          [&](const LoadScript& open) {
            return start_work(ScriptInEditor{.draft = open.script}, effects);
          },
          [&](const ImportScript& file) {
            return receive(read_script_file(file.file_name, file.data), effects);
          }},
      action);
}

ScriptLibraryView ScriptLibrary::view(const SavedScripts& library, Day /*today*/) {
  return {library, library.is_saved()};
}

std::string ScriptLibrary::answer(const SavedScripts& library, ExportScript /*query*/) {
  return write_script_file(library.draft);
}

WorkshopOptions ScriptLibrary::answer(const SavedScripts& /*library*/,
                                      GetWorkshopOptions /*query*/) {
  WorkshopOptions options;
  for (int level = 1; level <= kTopLevel; ++level) {
    options.levels.push_back(Normal{.level = level}.rules().terms);
  }
  return options;
}

std::optional<ScriptInEditor> ScriptLibrary::exchange(SavedScripts& library, ScriptInEditor open) {
  if (open.draft == library.draft) return std::nullopt;
  const bool was_saved = library.is_saved();
  std::swap<ScriptInEditor>(library, open);
  return was_saved ? std::nullopt : std::optional(std::move(open));
}

bool ScriptLibrary::has_progress(const SavedScripts& library) {
  return library.is_edited || !library.saved.empty();
}

Phrase ScriptLibrary::summary(const SavedScripts& library) {
  return phrase("workshop.summary.library",
                {{"scripts", library.saved.size()}, {"draft", library.draft.name}});
}

Result<> ScriptLibrary::open_link(SavedScripts& /*library*/, std::string_view query,
                                  ActionEffects& effects) {
  return receive(read_script_link(query), effects);
}

}  // namespace gridbox::dig
