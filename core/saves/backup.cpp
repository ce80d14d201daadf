#include "saves/backup.hpp"

#include <algorithm>
#include <utility>

#include "common/json.hpp"
#include "common/text.hpp"
#include "common/text_file.hpp"

namespace gridbox::saves {
namespace {

constexpr std::string_view kBackupFormat = "gridbox-backup";
constexpr int kBackupVersion = 1;

/// A backup that has been through a mail or a note may have gained a heading, or a fence.
std::string_view without_title(std::string_view text) {
  text = trim(text, " \t\n`");
  const std::size_t line_start = text.find("\n{");
  return text.starts_with('{') || line_start == std::string_view::npos ? text
                                                                       : text.substr(line_start);
}

/// The list of records, of which a single record's file has one.
Result<Json> records_in(std::string_view bytes) {
  const Result<std::string> text = decode_source_file(bytes);
  if (!text) return fail(text.error());
  if (without_title(*text).empty()) return fail("the file is empty");
  Result<Json> file = parse_json(without_title(*text));
  if (!file) return fail(file.error().message + "; it may have been cut short, or pasted twice");

  const JsonReader from(*file);
  if (from.text("format") != kBackupFormat) return Json::array({*std::move(file)});
  if (from.integer("version", 1) > kBackupVersion) {
    return fail("it was made by a later release of Gridbox");
  }
  if (auto ok = from.status(); !ok) return fail(ok.error());
  Json records = std::move((*file)["records"]);
  if (!records.is_array() || records.empty()) return fail("it holds no records");
  return records;
}

}  // namespace

std::string write_backup(std::span<const std::string> records) {
  std::string text = R"({"format":")" + std::string(kBackupFormat) + R"(","version":)" +
                     std::to_string(kBackupVersion) + R"(,"records":[)";
  for (const std::string& record : records) {
    text += (&record == records.data() ? "\n" : ",\n") + record;
  }
  return text + "\n]}\n";
}

Result<std::vector<Checked>> read_backup(std::string_view bytes) {
  const Result<Json> records = records_in(bytes);
  if (!records) return fail(records.error());
  std::vector<Checked> checked;
  for (const Json& record : *records) {
    Result<Checked> one = check_record(to_text(record));
    if (!one) return fail(one.error());
    if (std::ranges::count(checked, one->name, &Checked::name) > 0) {
      return fail("it holds the record " + quote(one->name) + " twice");
    }
    checked.push_back(*std::move(one));
  }
  return checked;
}

}  // namespace gridbox::saves
