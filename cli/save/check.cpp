#include <fmt/format.h>

#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/english/english.hpp"
#include "cli/input.hpp"
#include "common/json.hpp"
#include "common/text.hpp"
#include "saves/backup.hpp"

namespace gridbox::cli {
namespace {

struct CheckFlags {
  std::string file;
  bool json = false;
};

void run(const CheckFlags& flags) {
  const InputFile input(flags.file);
  const Result<std::vector<saves::CheckedRecord>> records =
      saves::read_backup(input.read(saves::kMaxBackupMegabytes << 20U));
  if (!records) input.reject(records.error());

  for (const saves::CheckedRecord& record : *records) {
    print_result(flags.json ? to_text({{"record", record.name},
                                       {"version", record.version},
                                       {"summary", english(record.summary)}})
                            : fmt::format("{}: {}", english(saves::title_of(record.name)),
                                          english(record.summary)));
  }
  print_message(
      fmt::format("{}: {}, all sound", input.name(), count_of(records->size(), "record")));
}

}  // namespace

void add_save_check(CLI::App& save) {
  const auto flags = std::make_shared<CheckFlags>();
  CLI::App& command =
      *save.add_subcommand("check", "Validate an exported file, and describe what it holds");
  command.add_option("FILE", flags->file, "An export, or - for standard input")
      ->type_name("")
      ->required();
  command.add_flag("--json", flags->json, "Print a line of JSON for each record");
  command.footer(R"(Examples:
  gridbox save check gridbox-2026-12-25.json

Each record is opened as its game would open it, down to replaying its moves.)");
  command.callback([flags] { run(*flags); });
}

}  // namespace gridbox::cli
