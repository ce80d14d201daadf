#include "dig/json/report.hpp"

namespace gridbox::dig::json {
namespace {

Json write_payoff(const Payoff& payoff) {
  return {{"plan", payoff.plan},
          {"mean", payoff.mean},
          {"spread", payoff.spread},
          {"chance_of_nothing", payoff.nothing}};
}

}  // namespace

Json write(const Report& report) {
  Json layers = Json::array();
  for (const LayerReport& layer : report.layers) {
    layers.push_back({{"pebble", layer.pebble},
                      {"loot_tiles", layer.loot_tiles},
                      {"per_loot_tile", layer.per_loot_tile()},
                      {"largest", layer.largest}});
  }
  const Inequality& inequality = report.inequality;
  return {{"stacks", report.stacks},
          {"layers", layers},
          {"inequality",
           {{"gini", inequality.gini},
            {"loot_gini", inequality.loot_gini},
            {"richest_share", inequality.richest_share},
            {"lorenz", inequality.lorenz}}},
          {"trend", {{"name", kTrendNames.of(report.trend())}, {"text", explain(report.trend())}}},
          {"players",
           {{"lateral", write_payoff(report.lateral)},
            {"linear", write_payoff(report.linear)},
            {"best", write_payoff(report.best)}}},
          {"verdict",
           {{"name", kVerdictNames.of(report.verdict())}, {"text", explain(report.verdict())}}}};
}

Json write(const HideMethod& method) {
  Json parameters = Json::array();
  for (const Parameter& parameter : method.parameters) {
    parameters.push_back({{"name", parameter.name},
                          {"about", parameter.about},
                          {"least", parameter.least},
                          {"most", parameter.most},
                          {"default", parameter.usual}});
  }
  return {{"name", method.name}, {"summary", method.summary}, {"parameters", parameters}};
}

}  // namespace gridbox::dig::json
