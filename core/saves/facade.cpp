#include "saves/facade.hpp"

#include <utility>

#include "common/base64.hpp"
#include "saves/backup.hpp"

namespace gridbox::saves {
namespace {

Result<Json> unpack(std::string_view base64) {
  const Result<std::vector<Checked>> records = read_backup(from_base64(base64).value_or(""));
  if (!records) return fail(records.error());
  Json list = Json::array();
  for (const Checked& record : *records) {
    list.push_back({{"name", record.name},
                    {"title", record.title},
                    {"summary", record.summary},
                    {"text", record.text}});
  }
  return list;
}

}  // namespace

Result<Json> Facade::handle(const JsonReader& request) {
  const std::string_view type = request.text("type");
  if (type == "unpack") return unpack(request.text("bytes"));
  if (type == "finish") return write_backup(std::exchange(packed_, {}));
  if (type == "isFromLaterRelease") return is_from_later_release(request.text("save"));
  if (type != "pack") return fail("there is no such request");

  // What a later release saved cannot be checked here, but a backup must not leave it out.
  std::string text(request.text("save"));
  if (!is_from_later_release(text) && !check_record(text)) return false;
  packed_.push_back(std::move(text));
  return true;
}

}  // namespace gridbox::saves
