#include "dig/workshop/library.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"

namespace gridbox::dig::workshop {

bool Library::is_saved() const { return std::ranges::count(saved_, draft_) > 0; }

Result<> Library::edit(std::string_view source) {
  if (auto ok = check_source(source); !ok) return ok;
  is_edited_ = is_edited_ || source != draft_.source;
  draft_.source = source;
  return {};
}

Result<> Library::save_as(std::string_view name) {
  std::string tidy = tidy_name(name);
  const auto old = std::ranges::find(saved_, tidy, &Script::name);
  if (old != saved_.end()) {
    saved_.erase(old);
  } else if (saved_.size() == kMaxScripts) {
    return fail("there are " + std::to_string(kMaxScripts) +
                " saved scripts already; export or delete one to make room");
  }
  draft_.name = std::move(tidy);
  saved_.insert(saved_.begin(), draft_);
  return {};
}

Result<> Library::remove(std::string_view name) {
  if (std::erase_if(saved_, [name](const Script& script) { return script.name == name; }) > 0) {
    return {};
  }
  return fail("there is no saved script " + quote(name));
}

Result<std::optional<std::string>> Library::open(Script script) {
  const bool is_safe = !is_edited_ || script.source == draft_.source ||
                       std::ranges::count(saved_, draft_.source, &Script::source) > 0;
  std::optional<std::string> kept_as;
  if (!is_safe) {
    if (auto ok = save_as(unused_name(draft_.name)); !ok) return fail(ok.error());
    kept_as = draft_.name;
  }
  is_edited_ = is_edited_ && script.source == draft_.source;
  draft_ = std::move(script);
  return kept_as;
}

/// The number goes first, where shortening a long name cannot cut it off.
std::string Library::unused_name(const std::string& wanted) const {
  std::string name = wanted;
  for (int copy = 2; std::ranges::count(saved_, name, &Script::name) > 0; ++copy) {
    name = tidy_name("Copy " + std::to_string(copy) + " of " + wanted);
  }
  return name;
}

std::string Library::save() const {
  Json scripts = Json::array();
  for (const Script& script : saved_) scripts.push_back(write(script));
  return kLibraryRecord.seal(
      {{"draft", write(draft_)}, {"isEdited", is_edited_}, {"saved", std::move(scripts)}});
}

Result<Library> Library::load(std::string_view text) {
  const Result<Json> data = kLibraryRecord.open(text);
  if (!data) return fail(data.error());
  const JsonReader from(*data);

  Library library;
  library.draft_ = read_script(from.object("draft"));
  library.is_edited_ = from.flag("isEdited");
  for (const JsonReader& script : from.objects("saved", kMaxScripts)) {
    library.saved_.push_back(read_script(script));
  }
  return from.finish(std::move(library));
}

}  // namespace gridbox::dig::workshop
