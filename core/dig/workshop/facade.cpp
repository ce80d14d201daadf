#include "dig/workshop/facade.hpp"

#include <string_view>
#include <utility>

#include "common/base64.hpp"
#include "dig/json/report.hpp"
#include "dig/json/values.hpp"
#include "dig/modes/normal.hpp"
#include "dig/workshop/exchange.hpp"

namespace gridbox::dig::workshop {
namespace {

/// What the page needs once, to build its forms.
Json catalogue() {
  Json methods = Json::array();
  for (const HideMethod& method : hide_methods()) methods.push_back(json::write(method));
  Json levels = Json::array();
  for (int level = 1; level <= kTopLevel; ++level) {
    levels.push_back(json::write(Normal{.level = level}.rules().terms));
  }
  const Terms most{.size = kMaxPlayable,
                   .total = kMaxPebble,
                   .hardness = {.least = kMaxHitPoints, .most = kMaxHitPoints},
                   .digs = kMaxDigs,
                   .drop_cost = kMaxDigs};
  return {{"methods", methods},
          {"levels", levels},
          {"usualSetup", write(Setup::usual())},
          {"mostTerms", json::write(most)},
          {"mostNameLength", kMaxNameLength},
          {"mostFileBytes", kMaxFileBytes}};
}

Result<Script> read_import(const JsonReader& from) {
  const std::optional<std::string> bytes = from_base64(from.text("bytes"));
  if (!bytes) return fail("\"bytes\" must be base64");
  return from_file(from.text("fileName"), *bytes);
}

}  // namespace

Result<Json> Facade::handle(const JsonReader& request) {
  const std::string_view type = request.text("type");
  if (type == "catalogue") return catalogue();
  if (type == "save") return library_.save();
  if (type == "isFromLaterRelease") {
    return kLibraryRecord.is_from_later_release(request.text("save"));
  }
  if (type == "export") return to_file(library_.draft());
  if (type == "link") return to_query(library_.draft());

  if (type == "open") return open(request.finish(read_script(request.object("script"))));
  if (type == "openLink") return open(from_query(request.text("query")));
  if (type == "import") return open(read_import(request));
  if (auto ok = change(request); !ok) return fail(ok.error());
  return view();
}

Result<Json> Facade::open(const Result<Script>& script) {
  if (!script) return fail(script.error());
  const auto kept_as = library_.open(*script);
  if (!kept_as) return fail(kept_as.error());
  Json reply = view();
  reply["keptAs"] = or_null(*kept_as);
  return reply;
}

Result<> Facade::change(const JsonReader& request) {
  const std::string_view type = request.text("type");
  if (type == "load") {
    Result<Library> loaded = Library::load(request.text("save"));
    if (!loaded) return fail(loaded.error());
    library_ = *std::move(loaded);
    return {};
  }
  if (type == "setUp") {
    const Setup setup = read_setup(request.object("setup"));
    if (request.status()) library_.set_up(setup);
    return request.status();
  }
  const std::string_view text = request.text("text");
  if (!request.status()) return request.status();
  if (type == "edit") return library_.edit(text);
  if (type == "saveAs") return library_.save_as(text);
  if (type == "remove") return library_.remove(text);
  return fail("\"type\" is not a request");
}

Json Facade::view() const {
  Json saved = Json::array();
  for (const Script& script : library_.saved()) saved.push_back(write(script));
  return {{"draft", write(library_.draft())},
          {"isSaved", library_.is_saved()},
          {"saved", std::move(saved)}};
}

}  // namespace gridbox::dig::workshop
