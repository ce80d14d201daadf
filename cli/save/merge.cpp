#include "saves/merge.hpp"

#include <fmt/format.h>

#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/english/english.hpp"
#include "cli/input.hpp"
#include "common/text.hpp"
#include "saves/backup.hpp"

namespace gridbox::cli {
namespace {

void merge_files(const std::vector<std::string>& files) {
  saves::SaveTexts merged;
  for (const std::string& file : files) {
    const InputFile input(file);
    Result<saves::MergeReport> report =
        saves::merge_backup(merged, input.read(saves::kMaxBackupMegabytes << 20U));
    if (!report) input.reject(report.error());
    for (auto& [name, text] : report->changed) merged[name] = std::move(text);
  }
  if (merged.empty()) throw std::runtime_error("none of these files holds any progress");
  const Result<std::string> backup = saves::write_backup(merged);
  if (!backup) throw std::runtime_error(english(backup.error().message));
  print_result(trim(*backup, "\n"));
  print_message(fmt::format("Merged {} into {}", count_of(files.size(), "file"),
                            count_of(merged.size(), "record")));
}

}  // namespace

void add_save_merge(CLI::App& save) {
  const auto files = std::make_shared<std::vector<std::string>>();
  CLI::App& command = *save.add_subcommand("merge", "Merge exported files, and print the result");
  command.add_option("FILE", *files, "Two or more exports. One may be -, for standard input")
      ->type_name("")
      ->required()
      ->expected(2, -1);
  command.footer(R"(Examples:
  gridbox save merge phone.json laptop.json > both.json

Nothing in any file is lost, and no game is counted twice. Where several files have a game under way
in one mode, that of the first stays in play, and the others are set aside.)");
  command.callback([files] { merge_files(*files); });
}

}  // namespace gridbox::cli
