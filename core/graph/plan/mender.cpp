#include "graph/plan/mender.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "graph/plan/annealer.hpp"
#include "graph/plan/changes.hpp"

namespace gridbox::graph::plan {
namespace {

// A design's energy, in units of cost. These were tuned with `bench/frontier.js`.
constexpr double kPerDarkBeacon = 8;
constexpr double kPerShortfall = 12;  ///< Of all that a beacon burns.
constexpr double kPerNewStruct = 0.8;
constexpr double kPerNewConnection = 0.15;
constexpr double kPerCost = 0.25;  ///< A piece that is left over may be needed later.
constexpr double kPerUnpaidStruct = 5;
constexpr double kPerMissingPiece = 7;
constexpr double kFirstBeaconWeight = 5;

constexpr double kHottestMending = 1.6;
constexpr double kColdestMending = 0.15;
constexpr int kRoundsPerMending = 4;

/// Judges designs against the network that stands.
class Appraiser {
public:
  struct Appraisal {
    double energy = 0;
    bool can_be_built = true;
    bool feeds_all = true;
  };

  explicit Appraiser(const Situation& situation)
      : situation_(&situation),
        field_(situation.puzzle),
        harvest_(field_),
        model_(Design::of(field_, situation.standing)),
        model_at_(field_.size(), -1),
        weights_(field_.beacons(), 1) {
    for (int i = 0; i < model_.size(); ++i) model_at_[model_.nodes[i].spot] = i;
    built_.add(field_.command());
    for (const StructRecord& record : situation.standing.structs) {
      if (record.balance >= 0) built_.add(field_.spot(record.tile));
    }
    if (situation.first) weigh_for_rescue(*situation.first);
  }

  [[nodiscard]] const Field& field() const { return field_; }
  [[nodiscard]] const Harvest& harvest() const { return harvest_; }
  [[nodiscard]] const Design& model() const { return model_; }

  Appraisal appraise(const Design& design, Work& work) {
    intake_.resize(design.size());
    work += 25 * harvest_.count(design, intake_);
    const int unpaid = count_unpaid(design);
    const int missing = count_missing(design);
    work += design.size() * (3 + design.settle(intake_));

    Appraisal appraisal{
        .energy = upheaval(design) + (kPerUnpaidStruct * unpaid) + (kPerMissingPiece * missing),
        .can_be_built = unpaid + missing == 0};
    for (int i = 0; i < field_.beacons(); ++i) {
      const double shortfall = field_.burn(i) - intake_[i];
      if (shortfall <= kLeeway || weights_[i] == 0) continue;
      appraisal.energy +=
          weights_[i] * (kPerDarkBeacon + (kPerShortfall * shortfall / field_.burn(i)));
      appraisal.feeds_all = false;
    }
    return appraisal;
  }

private:
  /// A rescue is one lesson, so it leaves alone the other beacons that were dark already.
  void weigh_for_rescue(int lost) {
    intake_.resize(model_.size());
    std::ignore = harvest_.count(model_, intake_);
    std::ignore = model_.settle(intake_);
    for (int i = 0; i < field_.beacons(); ++i) {
      if (field_.burn(i) - intake_[i] > kLeeway) weights_[i] = 0;
    }
    weights_[lost] = kFirstBeaconWeight;
  }

  /// The node of the model that this one is, or -1.
  [[nodiscard]] int twin_of(const Design::Node& node) const {
    const int twin = model_at_[node.spot];
    return twin >= 0 && model_.nodes[twin].kind == node.kind ? twin : -1;
  }

  [[nodiscard]] bool is_built(const Design::Node& node) const {
    return node.kind == Kind::Beacon || (twin_of(node) >= 0 && built_.has(node.spot));
  }

  /// To save one beacon the least change is best, and so what is kept counts in its favour.
  [[nodiscard]] double upheaval(const Design& design) const {
    const double kept = situation_->first ? -1 : 0;
    double energy = situation_->first ? 0 : kPerCost * design.cost();
    for (const Design::Node& node : design.nodes) {
      const int twin = twin_of(node);
      energy += kPerNewStruct * (twin < 0 ? 1 : kept);
      for (const int to : node.receivers()) {
        const bool is_kept = twin >= 0 && model_.is_linked(twin, twin_of(design.nodes[to]));
        energy += kPerNewConnection * (is_kept ? kept : 1);
      }
    }
    return energy;
  }

  /// The new structs that no currency would reach. `intake_` holds the outputs.
  int count_unpaid(const Design& design) {
    is_paid_.assign(design.size(), 0);
    for (int i = 0; i < design.size(); ++i) {
      if (intake_[i] > kLeastUsefulYield && is_built(design.nodes[i])) pending_.push_back(i);
    }
    while (!pending_.empty()) {
      const Design::Node& node = design.nodes[pending_.back()];
      pending_.pop_back();
      for (const int to : node.receivers()) {
        if (std::exchange(is_paid_[to], 1) == 0) pending_.push_back(to);
      }
    }
    int unpaid = 0;
    for (int i = 0; i < design.size(); ++i) {
      unpaid += is_paid_[i] == 0 && !is_built(design.nodes[i]) ? 1 : 0;
    }
    return unpaid;
  }

  [[nodiscard]] int count_missing(const Design& design) const {
    Stock left = situation_->stock;
    int missing = 0;
    for (const Design::Node& node : design.nodes) {
      if (!traits(node.kind).is_fixed && --left[std::to_underlying(node.kind)] < 0) ++missing;
    }
    return missing;
  }

  const Situation* situation_;
  Field field_;
  Harvest harvest_;
  Design model_;
  std::vector<int> model_at_;    ///< By spot: the model's node, or -1.
  std::vector<double> weights_;  ///< By beacon.
  Spots built_;

  // Kept between calls, to spare allocations.
  std::vector<double> intake_;
  std::vector<std::uint8_t> is_paid_;
  std::vector<int> pending_;
};

/// The best design so far that can be built.
struct Keeper {
  Design design;
  Appraiser::Appraisal appraisal;

  bool offer(const Design& other, const Appraiser::Appraisal& its) {
    if (!its.can_be_built || (appraisal.can_be_built && its.energy >= appraisal.energy)) {
      return false;
    }
    *this = {.design = other, .appraisal = its};
    return true;
  }
};

/// The free spot where a farm would make most, clear of the others, and not too far from a beacon.
Spot farmland_near(const Workbench& bench, const Harvest& harvest, int beacon) {
  const Field& field = bench.field();
  Spots free = bench.free_sites(Kind::Farm) & field.around(field.beacon(beacon), 9);
  for (const Design::Node& node : bench.design.nodes) {
    if (node.kind == Kind::Farm) free = free - field.around(node.spot, 2);
  }
  Spot best = kNowhere;
  free.for_each([&](Spot spot) {
    if (best == kNowhere || harvest.most_at(spot, 0) > harvest.most_at(best, 0)) best = spot;
  });
  return best;
}

/// Tries each line to a beacon: straight from a struct, or by way of a new farm that it pays for.
bool add_best_line(Appraiser& appraiser, Workbench& bench, Keeper& best) {
  const Design start = best.design;
  bool has_gained = false;
  const auto offer = [&] {
    has_gained |= best.offer(bench.design, appraiser.appraise(bench.design, bench.work));
  };
  for (int beacon = 0; beacon < appraiser.field().beacons(); ++beacon) {
    bench.take_up(start);
    const Spot farmland = farmland_near(bench, appraiser.harvest(), beacon);
    for (int from = 0; from < start.size(); ++from) {
      if (!start.nodes[from].has_outlet()) continue;
      bench.take_up(start);
      if (bench.lay_line(from, beacon)) offer();
      if (farmland == kNowhere) continue;
      bench.take_up(start);
      const int farm = bench.design.add(Kind::Farm);
      bench.put(farm, farmland);
      if (bench.lay_line(from, farm) && bench.lay_line(farm, beacon)) offer();
    }
  }
  return has_gained;
}

Keeper with_lines_added(Appraiser& appraiser, Workbench& bench) {
  Keeper best{.design = appraiser.model(),
              .appraisal = appraiser.appraise(appraiser.model(), bench.work)};
  for (bool goes_on = true; goes_on && !best.appraisal.feeds_all;) {
    goes_on = add_best_line(appraiser, bench, best);
  }
  return best;
}

void anneal(Appraiser& appraiser, Workbench& bench, Keeper& best) {
  Design current = best.design;
  double energy = best.appraisal.energy;
  const Work length = kRoundsPerMending * kWorkPerRound;
  for (const Work end = bench.work + length; bench.work < end;) {
    const double left = static_cast<double>(end - bench.work) / length;
    const double temperature = kColdestMending + ((kHottestMending - kColdestMending) * left);
    bench.take_up(current);
    if (!change_at_random(bench, appraiser.model())) continue;
    const Appraiser::Appraisal appraisal = appraiser.appraise(bench.design, bench.work);
    best.offer(bench.design, appraisal);
    if (appraisal.energy > energy + (temperature * any_threshold(bench.random))) continue;
    std::swap(current, bench.design);
    energy = appraisal.energy;
  }
}

}  // namespace

Patch mended(const Situation& situation, int rounds) {
  Appraiser appraiser(situation);
  Workbench bench(appraiser.field(), appraiser.harvest(), situation.standing.connections.size());
  Keeper best = with_lines_added(appraiser, bench);
  for (int round = 0; round < rounds && (round == 0 || !best.appraisal.feeds_all);
       round += kRoundsPerMending) {
    anneal(appraiser, bench, best);
  }
  return best.design.patch(appraiser.field());
}

Patch extended(const Situation& situation) {
  Appraiser appraiser(situation);
  Workbench bench(appraiser.field(), appraiser.harvest(), 0);
  return with_lines_added(appraiser, bench).design.patch(appraiser.field());
}

}  // namespace gridbox::graph::plan
