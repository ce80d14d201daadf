#include "saves/merge.hpp"

#include "saves/all_games.hpp"
#include "saves/backup.hpp"

namespace gridbox::saves {
namespace {

template <class G>
Result<> merge_record(const SaveTexts& ours, const SaveTexts& theirs, const host::Record& record,
                      MergeReport& report) {
  Result<host::SaveContents<G>> own = load_save<G>(ours, record);
  if (!own) return fail(own.error());
  Result<host::SaveContents<G>> other = load_save<G>(theirs, record);
  if (!other) return fail(other.error());

  const std::string text_before = own->save(record);
  const host::ItemCounts before = host::count_items(*own);
  host::merge_saves(*own, *std::move(other));
  std::string text = own->save(record);
  if (text != text_before) {
    report.add(record.name, std::move(text), before, host::count_items(*own));
  }
  return {};
}

}  // namespace

void MergeReport::add(std::string_view name, std::string text, const host::ItemCounts& before,
                      const host::ItemCounts& after) {
  changed.emplace(name, std::move(text));
  for_each_field<host::ItemCounts>([&](const char* /*name*/, auto count) {
    added.*count += std::max<std::int64_t>(0, after.*count - before.*count);
  });
}

Result<MergeReport> merge_backup(const SaveTexts& ours, std::string_view file) {
  Result<std::vector<CheckedRecord>> records = read_backup(file);
  if (!records) return fail(records.error());
  MergeReport report;
  SaveTexts theirs;
  for (CheckedRecord& record : *records) {
    if (record.name == kSettingsRecord && !ours.contains(kSettingsRecord)) {
      report.changed.emplace(record.name, record.text);
    }
    if (record.has_progress) theirs.emplace(record.name, std::move(record.text));
  }
  const Result<> merged = for_each_record([&]<class G>(TypeTag<G>, const host::Record& record) {
    return theirs.contains(record.name) ? merge_record<G>(ours, theirs, record, report)
                                        : Result<>{};
  });
  if (!merged) return fail(merged.error());
  return report;
}

}  // namespace gridbox::saves
