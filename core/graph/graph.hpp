#pragma once

#include "graph/scene/frame.hpp"
#include "host/game.hpp"

namespace gridbox::graph {

/// One mode: the world on screen and what outlasts it: the campaign's other levels, or Frontier's
/// records.
struct Play {
  Session session = {};
  Campaign campaign = {};
  FrontierRecords records = {};
};

namespace action {

struct DismissSummary {};

/// Starts Classic or Frontier again. The fields are for Frontier.
struct NewWorld {
  std::uint32_t seed = 0;
  std::optional<bool> is_calm = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(NewWorld, (), (seed, is_calm))

struct OpenMilestone {};

struct TakeGrant {
  Grant grant = Grant::Farms;
};
BOOST_DESCRIBE_STRUCT(TakeGrant, (), (grant))

/// A frame of a lost run's time-lapse, or none.
struct ShowFrame {
  std::optional<std::uint32_t> index;
};
BOOST_DESCRIBE_STRUCT(ShowFrame, (), (index))

/// A designed level, or a shared one that the campaign has.
struct OpenLevel {
  std::string id;
};
BOOST_DESCRIBE_STRUCT(OpenLevel, (), (id))

/// A level's file: the editor's, or a shared one.
struct OpenFile {
  bool is_draft = false;
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(OpenFile, (), (is_draft))

/// Frontier has only the present day's map.
struct OpenDaily : OpenDay {};
BOOST_DESCRIBE_STRUCT(OpenDaily, (OpenDay), ())

struct Hint {};
struct HideHint {};

/// The best network after a win, or the rescue after a loss.
struct ShowBest {
  bool on = false;
};
BOOST_DESCRIBE_STRUCT(ShowBest, (), (on))

/// What `Consult` said to the view's question.
struct Answer {
  graph::Answer answer;
};
BOOST_DESCRIBE_STRUCT(Answer, (), (answer))

}  // namespace action

struct GetFrame {};
struct GetMinimap {};
struct GetWindow {};
struct GetLevels {};
struct GetTime {};
struct GetTrial {};

struct Consult {
  Question question;
};
BOOST_DESCRIBE_STRUCT(Consult, (), (question))

/// The editor's level as it was last played, and the cheapest win of it.
struct Trial {
  std::string link;
  int cost = 0;
};
BOOST_DESCRIBE_STRUCT(Trial, (), (link, cost))

struct Time {
  std::int64_t tick = 0;
  std::int64_t ticks_owed = 0;
};
BOOST_DESCRIBE_STRUCT(Time, (), (tick, ticks_owed))

/// GraphGame, as the host runs it. Its events are the topics of what it logs.
struct GraphGame : host::Defaults<Play, Attempt, Topic> {
  static constexpr host::Record kClassic{
      .name = "graph-classic", .version = 4, .title = "GraphGame, Classic"};
  static constexpr host::Record kCampaign{
      .name = "graph-campaign", .version = 4, .title = "GraphGame, campaign"};
  static constexpr host::Record kFrontier{
      .name = "graph-frontier", .version = 4, .title = "GraphGame, Frontier"};
  static constexpr std::array kRecords{kClassic, kCampaign, kFrontier};
  static constexpr bool kWantsHighScore = false;

  using Action =
      mp11::mp_push_back<RunAction, action::DismissSummary, action::NewWorld, action::OpenLevel,
                         action::OpenFile, action::OpenDaily, action::Hint, action::HideHint,
                         action::ShowBest, action::Answer, action::OpenMilestone, action::TakeGrant,
                         action::ShowFrame>;
  using Input = graph::Input;
  using Queries =
      mp11::mp_list<GetTime, GetFrame, GetMinimap, GetWindow, GetLevels, GetTrial, Consult>;

  static Result<Play> start(const host::Opening& opening);
  static Result<std::vector<Action>> interpret(Play& play, const Input& input, Turn& turn);
  static Result<> apply(Play& play, const Action& action, Turn& turn);
  static const Game::History& history(const Play& play) { return play.session.run.game.history(); }

  static View view(const Play& play, Day today) {
    return view_of(play.session, play.campaign, play.records, today);
  }
  static Time answer(const Play& play, GetTime query);
  static FrameData answer(const Play& play, GetFrame query);
  static MinimapData answer(const Play& play, GetMinimap query);
  /// The tiles that are on the screen.
  static Area answer(const Play& play, GetWindow query);
  static LevelList answer(const Play& play, GetLevels query);
  static std::optional<Trial> answer(const Play& play, GetTrial query);
  static Answer answer(const Play& play, const Consult& consult);

  static std::optional<Attempt> exchange(Play& play, Attempt attempt);
  static bool is_same(const Attempt& wanted, const Attempt& aside);
  static bool has_progress(const Play& play);
  static bool has_progress(const Attempt& attempt);
  static std::string summary(const Play& play);
  static std::string summary(const Attempt& attempt);

  static const Diary& diary(const Play& play) { return play.campaign.daily; }

  static Json save(const Play& play);
  static Result<Play> load(const Json& data, std::string_view record);
  static void migrate(Json& envelope, int version);

  static std::optional<std::string> link(const Play& play);
  static Result<> open_link(Play& play, std::string_view text, Turn& turn);
};

}  // namespace gridbox::graph
