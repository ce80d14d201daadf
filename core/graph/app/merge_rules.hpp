#pragma once

// How two saves of each of GraphGame's modes merge. The editor uses the default rules.

#include "graph/app/campaign.hpp"
#include "graph/app/classic.hpp"
#include "graph/app/frontier.hpp"
#include "host/merging.hpp"

namespace gridbox::graph {

/// The best results in the campaign's own levels, by level ID. In JSON they are packed numbers.
struct BuiltInBests {
  std::map<std::string, BestResult, std::less<>> by_id;
};
std::string to_dto(const BuiltInBests& bests, TypeTag<BuiltInBests> /*tag*/);
Result<BuiltInBests> from_dto(const std::string& text, TypeTag<BuiltInBests> /*tag*/);

struct CampaignProgress {
  GameLog log;
  DailyResults daily;
  BuiltInBests bests = {};
};
BOOST_DESCRIBE_STRUCT(CampaignProgress, (), (log, daily, bests))

struct FrontierProgress : FrontierRecords {
  GameLog log;
  DailyResults daily_runs;
};
BOOST_DESCRIBE_STRUCT(FrontierProgress, (FrontierRecords), (log, daily_runs))

/// Whether `later` is the same world as `earlier`, or was made from it by further edits.
[[nodiscard]] bool continues_world(const Session& later, const Session& earlier);

}  // namespace gridbox::graph

namespace gridbox::host {

template <>
struct MergeRules<graph::ClassicMode> : DefaultMergeRules<graph::ClassicMode> {
  static std::vector<Work> work_in_play(const State& classic) { return {classic.attempt}; }
  static void put_in_slot(State& classic, Work world) { classic.attempt = std::move(world); }
  static bool continues(const Work& later, const Work& earlier) {
    return later.progress.opened >= earlier.progress.opened && continues_world(later, earlier);
  }
};

template <>
struct MergeRules<graph::CampaignMode> : DefaultMergeRules<graph::CampaignMode> {
  using Progress = graph::CampaignProgress;
  static Progress progress(const State& campaign);
  static void add_progress(State& campaign, const Progress& other);
  static void add_extras(State& campaign, const SaveContents<graph::CampaignMode>& other);

  static std::vector<Work> work_in_play(const State& campaign);
  static bool is_same_slot(const Work& one, const Work& other);
  static void put_in_slot(State& campaign, Work work);
  static bool continues(const Work& later, const Work& earlier);
  static bool has_result(const State& campaign, const Work& work) {
    return work.day && !work.attempt.is_won && campaign.daily.is_done_on(*work.day);
  }
  /// A winning network is kept, but for that of a daily level, which the next day replaces anyway.
  static bool is_blank(const Work& work) {
    return !work.attempt.has_edits() || (work.day && work.attempt.is_won);
  }
  static ItemCounts count(const State& campaign);
};

template <>
struct MergeRules<graph::FrontierMode> : DefaultMergeRules<graph::FrontierMode> {
  using Progress = graph::FrontierProgress;
  static Progress progress(const State& frontier) {
    return {frontier.records, frontier.runs, frontier.daily};
  }
  static void add_progress(State& frontier, const Progress& other);

  static std::vector<Work> work_in_play(const State& frontier) { return {frontier.attempt}; }
  static void put_in_slot(State& frontier, Work run) { frontier.attempt = std::move(run); }
  static bool continues(const Work& later, const Work& earlier) {
    return later.key == earlier.key && continues_world(later, earlier);
  }
  static bool has_result(const State& frontier, const Work& session) {
    return !session.run.lost_beacon() && frontier.runs.has(session.key);
  }
  static ItemCounts count(const State& frontier) { return {.games = frontier.runs.played()}; }
};

}  // namespace gridbox::host
