#pragma once

#include "common/message.hpp"
#include "graph/frontier/debrief.hpp"
#include "graph/frontier/records.hpp"

namespace gridbox::graph {

constexpr const auto& names_of(As<Grant> /*as*/) { return kGrantNames; }

BOOST_DESCRIBE_STRUCT(Terms, (), (seed, is_calm, day))
inline void limit(const Terms& terms, Limits& limits) { limits.range(0, kLastDay, terms.day); }

BOOST_DESCRIBE_STRUCT(Frontier::Frame, (), (tick, layout))
inline void limit(const Frontier::Frame& frame, Limits& limits) {
  limits.range<std::int64_t>(0, kMaxTicks, frame.tick);
}

BOOST_DESCRIBE_STRUCT(Frontier, (), (terms, tick, grants, strain, burned, film))
inline void limit(const Frontier& run, Limits& limits) {
  limits.range<std::int64_t>(0, kMaxTicks, run.tick);
  limits.range<std::int64_t>(0, kHighestTotal, run.burned);
  const std::int64_t milestones =
      std::min(run.tick, Frontier::kLastEventTick) / Frontier::kTicksPerMilestone;
  const std::int64_t waiting = milestones - std::ssize(run.grants);
  limits.require(run.grants, waiting == 0 || waiting == 1, "must be one for each milestone");
  const auto is_possible = [&run](int strain) {
    return strain >= 0 && strain <= run.most_strain();
  };
  limits.require(run.strain,
                 run.strain.size() == Frontier::burns_at(run.terms.seed, run.tick).size(),
                 "must be one for each beacon");
  limits.require(run.strain, std::ranges::all_of(run.strain, is_possible), "is out of range");
  limits.require(run.film, run.film.size() <= Frontier::kMostFrames, "is too long");
}

BOOST_DESCRIBE_STRUCT(FrontierRecords, (), (best_score, longest, old_best, daily, daily_score))
inline void limit(const FrontierRecords& records, Limits& limits) {
  limits.range<std::int64_t>(0, kHighestTotal, records.best_score, records.longest,
                             records.old_best, records.daily_score);
}

/// In a save, the records stand among the fields of the session.
struct RecordsForm {
  std::optional<FrontierRecords> records;
};
BOOST_DESCRIBE_STRUCT(RecordsForm, (), (records))

BOOST_DESCRIBE_STRUCT(Rescue, (), (network, dark))

}  // namespace gridbox::graph
