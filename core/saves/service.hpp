#pragma once

#include "host/requests.hpp"
#include "saves/backup.hpp"
#include "saves/home.hpp"
#include "saves/progress_link.hpp"
#include "saves/progress_page.hpp"

namespace gridbox::saves {

/// Validates one stored save. The reply is empty if only a later release can read it.
struct ValidateSave {
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(ValidateSave, (), ())

/// The saves of this device, each of which must have passed `ValidateSave`.
struct LocalSaves {
  SaveTexts records;
};
BOOST_DESCRIBE_STRUCT(LocalSaves, (), (records))

struct CreateBackup : LocalSaves {};
BOOST_DESCRIBE_STRUCT(CreateBackup, (LocalSaves), ())

/// Merges a backup file into the saves.
struct MergeBackup : LocalSaves {
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(MergeBackup, (LocalSaves), ())

/// Asks for all the progress that a link could carry.
struct CollectProgress : LocalSaves {};
BOOST_DESCRIBE_STRUCT(CollectProgress, (LocalSaves), ())

/// Shortens the reply to `CollectProgress`, so that only the last `days` have all their details.
struct ShortenProgress : DeviceDate {
  int days = 0;
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(ShortenProgress, (DeviceDate), (days))

/// Turns the compressed progress into a link's query, and back. The page does the compressing.
struct WriteProgressQuery : ValidateSave {};
BOOST_DESCRIBE_STRUCT(WriteProgressQuery, (), ())
struct ReadProgressQuery {
  std::string query;
};
BOOST_DESCRIBE_STRUCT(ReadProgressQuery, (), (query))

/// Merges a link's progress into the saves. Games that this device has never played start from
/// `seed`.
struct MergeProgress : MergeBackup {
  std::uint32_t seed = 0;
};
BOOST_DESCRIBE_STRUCT(MergeProgress, (MergeBackup), (seed))

/// Builds the Today screen from the games' saves.
struct GetToday : DailyPuzzleRequest {
  SaveTexts records;
  /// The scores in a friend's link, by record name.
  std::map<std::string, std::uint32_t, std::less<>> friends_scores;
};
BOOST_DESCRIBE_STRUCT(GetToday, (DailyPuzzleRequest), (records, friends_scores))

/// Asks where the player is in each game, for Home.
struct GetPlayerPlaces : LocalSaves {};
BOOST_DESCRIBE_STRUCT(GetPlayerPlaces, (LocalSaves), ())

struct GetProgressPage : DeviceDate {
  SaveTexts records;
};
BOOST_DESCRIBE_STRUCT(GetProgressPage, (DeviceDate), (records))

/// Searches games of Color Spill for the player's usual mistake, which may take a second or two.
struct ComputeAnswer {
  std::vector<spill::PlayedGame> question;
};
BOOST_DESCRIBE_STRUCT(ComputeAnswer, (), (question))

/// The service behind backups, progress links, Home, Today and the progress page.
struct SaveService {
  using Requests =
      mp11::mp_list<ValidateSave, CreateBackup, MergeBackup, CollectProgress, ShortenProgress,
                    WriteProgressQuery, ReadProgressQuery, MergeProgress, GetToday, GetPlayerPlaces,
                    GetProgressPage, ComputeAnswer>;

  static Result<std::optional<CheckedRecord>> handle(ValidateSave record);
  static Result<host::RawBytes> handle(const CreateBackup& create);
  static Result<MergeReport> handle(const MergeBackup& merge) {
    return merge_backup(merge.records, merge.data);
  }

  static Result<std::string> handle(const CollectProgress& collect) {
    return collect_progress(collect.records);
  }
  static Result<std::string> handle(const ShortenProgress& shorten) {
    return shorten_progress(shorten.data, shorten.today, shorten.days);
  }
  static std::string handle(WriteProgressQuery write) { return write_progress_query(write.data); }
  static Result<host::RawBytes> handle(const ReadProgressQuery& read);
  static Result<MergeReport> handle(const MergeProgress& merge) {
    return merge_progress(merge.records, merge.data, merge.seed);
  }

  static Result<TodayView> handle(const GetToday& get);
  static PlayerPlaces handle(const GetPlayerPlaces& get) { return find_player_places(get.records); }
  static ProgressPage handle(const GetProgressPage& get) {
    return build_progress_page(get.records, get.today);
  }
  static UsualMistake handle(const ComputeAnswer& compute) {
    return find_usual_mistake(compute.question);
  }
};

}  // namespace gridbox::saves
