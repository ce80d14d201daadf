#include "saves/backup.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"
#include "common/text_file.hpp"

namespace gridbox::saves {
namespace {

constexpr std::string_view kBackupFormat = "gridbox-backup";
constexpr int kBackupVersion = 1;

/// Strips any heading or Markdown code fence that a backup gained when it was pasted into a
/// message.
std::string_view without_title(std::string_view text) {
  text = trim(text, " \t\n`");
  const std::size_t line_start = text.find("\n{");
  return text.starts_with('{') || line_start == std::string_view::npos ? text
                                                                       : text.substr(line_start);
}

/// The keys that identify a file as a backup.
struct BackupHeader {
  std::string format;
  int version = 0;
};
BOOST_DESCRIBE_STRUCT(BackupHeader, (), (format, version))

/// Returns the records in a file. A file that is a single save gives a list of one.
Result<Json> parse_records(std::string_view bytes) {
  const Result<std::string> text = decode_source_file(bytes, kMaxBackupMegabytes);
  if (!text) return fail(text.error());
  if (without_title(*text).empty()) return fail(phrase("saves.refusal.emptyFile"));
  Result<Json> file = parse_json(without_title(*text));
  if (!file) return file;

  const Result<BackupHeader> header = read_json<BackupHeader>(*file);
  if (!header || header->format != kBackupFormat) return Json::array({*std::move(file)});
  if (header->version > kBackupVersion) return fail(phrase("common.save.newerVersion"));
  Json records = std::move((*file)["records"]);
  if (!records.is_array() || records.empty()) return fail(phrase("saves.refusal.noSaves"));
  return records;
}

}  // namespace

Result<std::vector<CheckedRecord>> read_backup(std::string_view bytes) {
  Result<Json> records = parse_records(bytes);
  if (!records) return fail(records.error());

  std::vector<CheckedRecord> checked;
  for (Json& record : *records) {
    std::string text = to_text(record);
    Result<CheckedRecord> one = check_record(std::move(record));
    if (!one) return fail(one.error());
    if (std::ranges::count(checked, one->name, &CheckedRecord::name) > 0) {
      return fail(phrase("saves.refusal.twice", {{"title", title_of(one->name)}}));
    }
    checked.emplace_back(*std::move(one)).text = std::move(text);
  }
  return checked;
}

Result<std::string> write_backup(const SaveTexts& saves) {
  std::string text = R"({"format":")" + std::string(kBackupFormat) + R"(","version":)" +
                     std::to_string(kBackupVersion) + R"(,"records":[)";
  for (const auto& [name, save] : saves) {
    text.append(name == saves.begin()->first ? "\n" : ",\n").append(save);
  }
  text += "\n]}\n";
  if (text.size() <= kMaxBackupMegabytes << 20U) return text;
  return fail(phrase("saves.refusal.tooLarge", {{"megabytes", kMaxBackupMegabytes}}));
}

}  // namespace gridbox::saves
