#include "graph/plan/planner.hpp"

#include <algorithm>

#include "graph/plan/annealer.hpp"
#include "graph/plan/bounds.hpp"
#include "graph/plan/building.hpp"
#include "graph/plan/shortest_paths.hpp"
#include "graph/plan/tidy.hpp"

namespace gridbox::graph::plan {
namespace {

/// Once the cost is settled, the search for a network more like the model takes this many more.
constexpr int kRoundsForLikeness = 20;

/// The least sum of the pieces' costs that is at least `cost`, if that many fit on the map.
int next_possible_cost(const Field& field, int cost) {
  int dearest = 0;
  for (const Kind kind : field.puzzle().pieces) dearest = std::max(dearest, traits(kind).cost);
  const int sites = field.carriers().empty() ? 0 : field.sites(field.carriers().front()).count();
  std::vector<int> fewest_pieces(static_cast<std::size_t>(sites * dearest) + 1, kEndless);
  fewest_pieces[0] = 0;
  for (int total = 0; total < std::ssize(fewest_pieces); ++total) {
    for (const Kind kind : field.puzzle().pieces) {
      const int rest = total - traits(kind).cost;
      if (rest >= 0) fewest_pieces[total] = std::min(fewest_pieces[total], fewest_pieces[rest] + 1);
    }
    if (total >= cost && fewest_pieces[total] <= sites) return total;
  }
  return kEndless;
}

/// Annealers bring the cost down, while a prover rules out one cost after another from below.
class Search {
public:
  Search(const Level::Puzzle& puzzle, const Options& options)
      : options_(&options), field_(puzzle), harvest_(field_) {}

  Verdict run() {
    for (const auto bound : {supply_bound, steiner_bound, flow_bound}) {
      if (bound_ < kEndless) bound_ = std::max(bound_, bound(field_, harvest_));
    }
    bound_ = next_possible_cost(field_, bound_);
    if (bound_ == kEndless) return {};

    prepare();
    for (int round = 0; round < options_->rounds && !is_settled() && !is_stopped(); ++round) {
      play_round(std::max(bound_, options_->enough));
    }
    const bool has_model = options_->model != Patch{} && best().cost < kEndless;
    for (int round = 0; has_model && round < kRoundsForLikeness && !is_stopped(); ++round) {
      annealers_.front().run_until(annealers_.front().work() + kWorkPerRound, -1);
    }
    return verdict();
  }

private:
  [[nodiscard]] Judge judge() const {
    return [this](const Design& design) {
      return wins(field_, design) && (!options_->allows || options_->allows(design.patch(field_)));
    };
  }

  [[nodiscard]] bool is_braid() const {
    return field_.beacons() == 1 && field_.carriers().size() == 1 &&
           field_.carriers().front() == Kind::Relay && !options_->allows;
  }

  void prepare() {
    const Judge accepts = judge();
    prover_ = (is_braid() ? braid_prover : general_prover)(field_, harvest_, accepts);
    prover_->begin(bound_);

    const Design model =
        options_->model == Patch{} ? Design{} : Design::of(field_, options_->model);
    for (int seed = 0; seed < std::max(1, options_->threads - 1); ++seed) {
      annealers_.emplace_back(field_, harvest_, accepts, model, seed);
    }
    if (const auto plain = shortest_paths(field_, harvest_); plain && accepts(*plain)) {
      share(*plain);
    }
    if (!model.nodes.empty() && accepts(model)) share(model);
  }

  void play_round(int enough) {
    std::optional<Design> proved;
    const int cheapest = best().cost;
    const auto task = [&](int index) {
      if (index == 0) {
        proved = prove(cheapest);
      } else {
        Annealer& annealer = annealers_[index - 1];
        // A braid is nearly always found by its prover, which gets most of the time.
        annealer.run_until(annealer.work() + (kWorkPerRound / (is_braid() ? 3 : 1)), enough);
      }
    };
    const int tasks = 1 + static_cast<int>(annealers_.size());
    if (options_->run_tasks) {
      options_->run_tasks(tasks, task);
    } else {
      for (int index = 0; index < tasks && !proved && bound_ < cheapest; ++index) task(index);
    }
    if (proved) share(*proved);
    if (best().cost < kEndless) share(Design(best().design));
  }

  /// Raises the bound as far as a round's work goes. A design that it finds is a cheapest one.
  std::optional<Design> prove(int cheapest) {
    const Work limit = prover_->work() + kWorkPerRound;
    while (bound_ < cheapest) {
      if (std::optional<Design> design = prover_->run_until(limit)) return design;
      if (!prover_->is_exhausted()) break;
      bound_ = next_possible_cost(field_, bound_ + 1);
      if (bound_ < kEndless) prover_->begin(bound_);
    }
    return std::nullopt;
  }

  void share(const Design& design) {
    for (Annealer& annealer : annealers_) annealer.offer(design);
  }

  [[nodiscard]] const Annealer::Find& best() const {
    const auto beats = [](const Annealer& a, const Annealer& b) {
      return a.best().beats(b.best());
    };
    return std::ranges::min_element(annealers_, beats)->best();
  }

  [[nodiscard]] bool is_settled() const {
    return best().cost <= std::max(bound_, options_->enough);
  }
  [[nodiscard]] bool is_stopped() const { return options_->should_stop && options_->should_stop(); }

  [[nodiscard]] Verdict verdict() const {
    if (bound_ == kEndless) return {};
    if (best().cost == kEndless) return {.plan = std::nullopt, .lower_bound = bound_};
    return {.plan = plan_for(field_, tidied(field_, best().design, options_->model, judge())),
            .lower_bound = bound_};
  }

  const Options* options_;
  Field field_;
  Harvest harvest_;
  int bound_ = 0;
  std::unique_ptr<Prover> prover_;
  std::vector<Annealer> annealers_;
};

}  // namespace

Verdict solve(const Level::Puzzle& puzzle, const Options& options) {
  return Search(puzzle, options).run();
}

}  // namespace gridbox::graph::plan
