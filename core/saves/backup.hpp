#pragma once

#include <vector>

#include "host/requests.hpp"
#include "saves/records.hpp"

/// Reads and writes backups: files that hold all of a player's saves (see `docs/formats.md`).
namespace gridbox::saves {

/// The size limit fits three of the largest GraphGame worlds. It also applies to writing, so every
/// backup that is exported can be imported.
inline constexpr std::size_t kMaxBackupMegabytes = 128;

/// Reads and validates a backup file, or a file with a single save. One bad record fails the whole
/// file.
[[nodiscard]] Result<std::vector<CheckedRecord>> read_backup(std::string_view bytes);

/// Validates one stored save. The reply is empty if only a later release can read it.
struct ValidateSave {
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(ValidateSave, (), ())

/// Reads a backup file, and replies with its records.
struct ReadBackup : ValidateSave {};
BOOST_DESCRIBE_STRUCT(ReadBackup, (), ())

/// Builds a backup file from saves, each of which must have passed `ValidateSave`.
struct CreateBackup {
  std::vector<std::string> records;
};
BOOST_DESCRIBE_STRUCT(CreateBackup, (), (records))

/// Builds the Today screen from the games' saves, each of which must have passed `ValidateSave`.
struct GetToday : DailyPuzzleRequest {
  std::vector<std::string> records;
  /// The scores in a friend's link, by record name.
  std::map<std::string, std::uint32_t, std::less<>> friends_scores;
};
BOOST_DESCRIBE_STRUCT(GetToday, (DailyPuzzleRequest), (records, friends_scores))

/// The service behind the page's export, import and Today screen.
struct SaveService {
  using Requests = mp11::mp_list<ValidateSave, ReadBackup, CreateBackup, GetToday>;

  static Result<std::optional<CheckedRecord>> handle(ValidateSave record);
  static Result<std::vector<CheckedRecord>> handle(ReadBackup file) {
    return read_backup(file.data);
  }
  static Result<host::RawBytes> handle(const CreateBackup& pack);
  static Result<TodayView> handle(const GetToday& get);
};

}  // namespace gridbox::saves
