#pragma once

#include <vector>

#include "host/requests.hpp"
#include "saves/records.hpp"

/// The one file that holds all of a player's records (see `docs/formats.md`).
namespace gridbox::saves {

/// Room for three of the largest worlds. Nothing larger is written, so whatever is written is read.
inline constexpr std::size_t kMaxBackupMegabytes = 128;

/// Reads a backup's bytes, or those of a single record. One bad record refuses the whole file.
[[nodiscard]] Result<std::vector<Checked>> read_backup(std::string_view bytes);

/// Checks a stored record. There is no reply for one that only a later release can read.
struct Inspect {
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(Inspect, (), ())

struct Unpack : Inspect {};
BOOST_DESCRIBE_STRUCT(Unpack, (), ())

/// Each record must have passed `Inspect`.
struct Pack {
  std::vector<std::string> records;
};
BOOST_DESCRIBE_STRUCT(Pack, (), (records))

/// Each record must have passed `Inspect`.
struct GetToday : OpenDay {
  std::vector<std::string> records;
  std::map<std::string, std::uint32_t, std::less<>> friends_scores;  ///< By record.
};
BOOST_DESCRIBE_STRUCT(GetToday, (OpenDay), (records, friends_scores))

/// Serves the page's export and import, and Today.
struct Backups {
  using Requests = mp11::mp_list<Inspect, Unpack, Pack, GetToday>;

  static Result<std::optional<Checked>> handle(Inspect record);
  static Result<std::vector<Checked>> handle(Unpack file) { return read_backup(file.data); }
  static Result<host::Bytes> handle(const Pack& pack);
  static Result<TodayView> handle(const GetToday& get);
};

}  // namespace gridbox::saves
