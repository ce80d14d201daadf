#include "dig/workshop/lab.hpp"

#include <algorithm>
#include <limits>
#include <string_view>

#include "dig/json/report.hpp"
#include "dig/json/values.hpp"
#include "dig/round/round.hpp"
#include "dig/workshop/judge.hpp"

namespace gridbox::dig::workshop {
namespace {

constexpr int kNumbersPerDraw = 512;

/// Enough tiles for steady figures, and few enough to take a fraction of a second.
constexpr int kTilesPerSurvey = 1'000'000;

std::vector<Pile> read_piles(const JsonReader& from) {
  std::vector<Pile> piles;
  for (const JsonReader& pile : from.objects("piles", kMaxPlayable.volume())) {
    piles.push_back({.cell = pile.integer("cell"),
                     .amount = pile.has("amount") ? pile.number("amount")
                                                  : std::numeric_limits<double>::quiet_NaN(),
                     .written = std::string(pile.text("written")),
                     .line = pile.has("line") ? pile.integer("line") : 0});
  }
  return piles;
}

Json preview_of(const Land& land, const Setup& setup) {
  Json hoards = Json::array();
  for (int z = 0; z < land.size().depth; ++z) {
    const Hoard hoard = hoard_of(land.layer(z));
    hoards.push_back({{"pebble", hoard.pebble}, {"tiles", hoard.loot_tiles}});
  }
  const Round trial(setup.terms, {}, harden(land, setup.terms.hardness, setup.seed));
  return {{"layers", json::write(land)}, {"hoards", hoards}, {"round", json::write(trial)}};
}

}  // namespace

Result<Json> Lab::handle(const JsonReader& request) {
  const std::string_view type = request.text("type");
  if (type == "random") return draw(request);
  if (type == "judge") return inspect(request);
  if (type == "surveyBuiltIn") return survey_built_in(request);
  if (type == "report") {
    if (!survey_) return fail("no stack has passed");
    return json::write(survey_->report());
  }
  if (type != "begin") request.reject("type", "is not a request");
  const Result<Setup> setup = request.finish(read_setup(request.object("setup")));
  if (!setup) return fail(setup.error());
  setup_ = *setup;
  survey_.reset();
  return Json();
}

Result<Json> Lab::draw(const JsonReader& request) {
  Random random(request.integer<std::uint32_t>("seed"));
  random.skip(request.integer<std::int64_t>("drawn", 0));
  numbers_.resize(kNumbersPerDraw);
  std::ranges::generate(numbers_, [&random] { return random.fraction(); });
  return request.finish(Json());
}

/// A script's fault is an answer, not a refusal, since it has a line to point at.
Result<Json> Lab::inspect(const JsonReader& request) {
  const std::vector<Pile> piles = read_piles(request);
  const bool wants_preview = request.flag("preview");
  if (auto ok = request.status(); !ok) return fail(ok.error());

  const Result<Land> land = judge(setup_.terms.size, setup_.terms.total, piles);
  if (!land) {
    return Json{{"fault", {{"message", land.error().message}, {"line", land.error().line}}}};
  }
  if (wants_preview) return Json{{"preview", preview_of(*land, setup_)}};
  if (!survey_) survey_.emplace(setup_.terms);
  survey_->add(*land);
  return Json::object();
}

Result<Json> Lab::survey_built_in(const JsonReader& request) const {
  const Result<const HideMethod*> method = find_method(request.text("method"));
  if (!method) return fail(method.error());
  const int stacks = std::min(5000, kTilesPerSurvey / setup_.terms.size.volume());
  return json::write(survey(**method, setup_.params, setup_.terms, /*first_seed=*/1, stacks));
}

}  // namespace gridbox::dig::workshop
