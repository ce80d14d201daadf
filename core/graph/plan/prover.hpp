#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "graph/plan/draft.hpp"

namespace gridbox::graph::plan {

/// Whether a design that seems to win is accepted.
using Judge = std::function<bool(const Design&)>;

/// An exhaustive search through the networks of one cost, which can be paused.
class Prover {
public:
  Prover(const Field& field, const Harvest& harvest, Judge judge)
      : placer_(field, harvest), judge_(std::move(judge)) {}
  Prover(const Prover&) = delete;
  Prover& operator=(const Prover&) = delete;
  virtual ~Prover() = default;

  /// No cheaper network may win: the search counts on that.
  void begin(int cost) {
    layout_ = {};
    start(cost);
  }

  /// Whether the search is over, with no network found.
  [[nodiscard]] bool is_exhausted() const { return layout_.is_exhausted() && !has_drafts(); }

  /// All that it has done so far.
  [[nodiscard]] Work work() const { return placer_.work; }

  /// Goes on until it finds a design, is exhausted, or its `work` has reached `limit`.
  std::optional<Design> run_until(Work limit) {
    while (work() < limit && !is_exhausted()) {
      if (!layout_.is_exhausted()) {
        std::optional<Design> design = layout_.step(placer_);
        if (design && judge_(*design)) return design;
      } else if (std::optional<Draft> draft = step(placer_)) {
        layout_ = Layout(*std::move(draft), placer_);
      }
    }
    return std::nullopt;
  }

private:
  virtual void start(int cost) = 0;
  [[nodiscard]] virtual bool has_drafts() const = 0;
  /// Returns a draft whose connections are complete, if this step has led to one.
  virtual std::optional<Draft> step(Placer& placer) = 0;

  Placer placer_;
  Judge judge_;
  Layout layout_;
};

/// For any puzzle. It can exhaust networks of about six structs, and more where space is tight.
[[nodiscard]] std::unique_ptr<Prover> general_prover(const Field& field, const Harvest& harvest,
                                                     Judge judge);

/// For one beacon and only Relays, where it can exhaust networks of dozens.
[[nodiscard]] std::unique_ptr<Prover> braid_prover(const Field& field, const Harvest& harvest,
                                                   Judge judge);

}  // namespace gridbox::graph::plan
