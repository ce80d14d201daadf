#include "dig/workshop/library.hpp"

#include <algorithm>

namespace gridbox::dig::workshop {
namespace {

Result<> change_draft(Library& library, Script draft) {
  if (auto ok = check_source(draft.source); !ok) return ok;
  library.is_edited = library.is_edited || draft != library.draft;
  library.draft = std::move(draft);
  return {};
}

Result<> remove_script(Library& library, std::string_view name) {
  const auto old = std::ranges::find(library.saved, name, &Script::name);
  if (old == library.saved.end()) return fail(words::no_such_script(name));
  library.saved.erase(old);
  return {};
}

Result<> save_as(Library& library, std::string name) {
  if (!remove_script(library, name) && library.saved.size() >= kMaxScripts) {
    return fail(words::library_is_full(kMaxScripts));
  }
  library.draft.name = std::move(name);
  library.saved.insert(library.saved.begin(), library.draft);
  return {};
}

Result<> receive(Result<Script> script, Workshop::Turn& turn) {
  if (!script) return fail(script.error());
  turn.starts = {.draft = *std::move(script), .is_edited = true};
  return {};
}

}  // namespace

Result<> Workshop::apply(Library& library, const Action& action, Turn& turn) {
  const auto& [name, source, setup] = library.draft;
  return std::visit(
      host::Overloaded{
          [&](const Edit& edit) {
            return change_draft(library, {.name = name, .source = edit.source, .setup = setup});
          },
          [&](const SetUp& set) {
            return change_draft(library, {.name = name, .source = source, .setup = set.setup});
          },
          [&](const SaveAs& save) { return save_as(library, tidy_name(save.name)); },
          [&](const Rename& to) {
            return change_draft(library,
                                {.name = tidy_name(to.name), .source = source, .setup = setup});
          },
          [&](const Remove& remove) { return remove_script(library, remove.name); },
          [&](const Open& open) { return start_work(Editing{.draft = open.script}, turn); },
          [&](const Import& file) { return receive(from_file(file.file_name, file.data), turn); }},
      action);
}

LibraryView Workshop::view(const Library& library, Day /*today*/) {
  return {library, library.is_saved()};
}

std::string Workshop::answer(const Library& library, Export /*query*/) {
  return to_file(library.draft);
}

Catalogue Workshop::answer(const Library& /*library*/, GetCatalogue /*query*/) {
  Catalogue catalogue;
  for (int level = 1; level <= kTopLevel; ++level) {
    catalogue.levels.push_back(Normal{.level = level}.rules().terms);
  }
  return catalogue;
}

void Workshop::migrate(Json& envelope, int /*version*/) {
  Json& data = envelope["data"];
  add_texts(member_of(data, "draft"));
  for (Json& script : data["saved"]) add_texts(script);
  if (!envelope.contains("aside")) return;
  for (Json& work : envelope["aside"]) add_texts(member_of(work, "draft"));
}

std::optional<Editing> Workshop::exchange(Library& library, Editing editing) {
  if (editing.draft == library.draft) return std::nullopt;
  const bool was_saved = library.is_saved();
  std::swap<Editing>(library, editing);
  return was_saved ? std::nullopt : std::optional(std::move(editing));
}

bool Workshop::has_progress(const Library& library) {
  return library.is_edited || !library.saved.empty();
}

std::string Workshop::summary(const Library& library) {
  return words::library(library.saved.size(), library.draft.name);
}

Result<> Workshop::open_link(Library& /*library*/, std::string_view query, Turn& turn) {
  return receive(from_query(query), turn);
}

}  // namespace gridbox::dig::workshop
