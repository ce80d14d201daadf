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
struct Inspect {
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(Inspect, (), ())

/// Reads a backup file, and replies with its records.
struct Unpack : Inspect {};
BOOST_DESCRIBE_STRUCT(Unpack, (), ())

/// Builds a backup file from saves, each of which must have passed `Inspect`.
struct Pack {
  std::vector<std::string> records;
};
BOOST_DESCRIBE_STRUCT(Pack, (), (records))

/// Builds the Today screen from the games' saves, each of which must have passed `Inspect`.
struct GetToday : OpenDay {
  std::vector<std::string> records;
  /// The scores in a friend's link, by record name.
  std::map<std::string, std::uint32_t, std::less<>> friends_scores;
};
BOOST_DESCRIBE_STRUCT(GetToday, (OpenDay), (records, friends_scores))

/// The service behind the page's export, import and Today screen.
struct SaveService {
  using Requests = mp11::mp_list<Inspect, Unpack, Pack, GetToday>;

  static Result<std::optional<CheckedRecord>> handle(Inspect record);
  static Result<std::vector<CheckedRecord>> handle(Unpack file) { return read_backup(file.data); }
  static Result<host::Bytes> handle(const Pack& pack);
  static Result<TodayView> handle(const GetToday& get);
};

}  // namespace gridbox::saves
