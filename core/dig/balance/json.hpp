#pragma once

// The JSON form of a balance report, for the workshop and `gridbox dig balance --json`.

#include <string_view>
#include <vector>

#include "common/message.hpp"
#include "dig/balance/report.hpp"

namespace gridbox::dig {

struct LayerReportJson : LayerReport {
  double per_loot_tile = 0;
};
BOOST_DESCRIBE_STRUCT(LayerReportJson, (), (pebble, loot_tiles, largest, per_loot_tile))
BOOST_DESCRIBE_STRUCT(PebbleInequality, (), (gini, loot_gini, richest_share, lorenz))
BOOST_DESCRIBE_STRUCT(PlanPayoff, (), (plan, mean, spread, chance_of_nothing))
void keep_field_names(TypeTag<LayerReportJson>);
void keep_field_names(TypeTag<PebbleInequality>);
void keep_field_names(TypeTag<PlanPayoff>);

/// One of a report's conclusions, as a name for programs and as a sentence for people.
struct ReportConclusion {
  std::string_view name;
  Phrase text;
};
BOOST_DESCRIBE_STRUCT(ReportConclusion, (), (name, text))

struct PayoffsOfThreePlans {
  PlanPayoff lateral;
  PlanPayoff linear;
  PlanPayoff best;
};
BOOST_DESCRIBE_STRUCT(PayoffsOfThreePlans, (), (lateral, linear, best))

struct BalanceReportJson {
  int stacks = 0;
  std::vector<LayerReportJson> layers = {};
  PebbleInequality inequality;
  ReportConclusion trend;
  PayoffsOfThreePlans players;
  ReportConclusion verdict;
};
BOOST_DESCRIBE_STRUCT(BalanceReportJson, (), (stacks, layers, inequality, trend, players, verdict))

inline BalanceReportJson to_dto(const BalanceReport& report, TypeTag<BalanceReport> /*tag*/) {
  const PebbleDepthTrend trend = report.trend();
  const DiveOrStayVerdict verdict = report.verdict();
  BalanceReportJson json{
      .stacks = report.stacks,
      .inequality = report.inequality,
      .trend = {.name = kTrendNames.of(trend), .text = description_of(trend)},
      .players = {.lateral = report.lateral, .linear = report.linear, .best = report.best},
      .verdict = {.name = kVerdictNames.of(verdict), .text = description_of(verdict)}};
  for (const LayerReport& layer : report.layers) {
    json.layers.push_back({layer, layer.per_loot_tile()});
  }
  return json;
}

}  // namespace gridbox::dig
