#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "dig/custom/design.hpp"
#include "dig/hide/method.hpp"
#include "dig/workshop/judge.hpp"

namespace gridbox::dig::custom {

/// Has a mode's hide methods hide their shares in turn. It runs the built-in ones itself, and waits
/// for the piles of each that is in the script.
class Dealer {
public:
  Dealer(Design design, Params params, std::uint64_t seed);

  /// The script's method that must run next, if any must.
  [[nodiscard]] const Hider* waits_for() const;
  [[nodiscard]] Pebble share() const;
  Result<> take(std::span<const workshop::Pile> piles);

  [[nodiscard]] const Design& design() const { return design_; }
  [[nodiscard]] const Land& land() const { return land_; }
  [[nodiscard]] std::uint64_t seed() const { return seed_; }

  /// Of the first method that hid more or less than its share. The original game allows that.
  [[nodiscard]] const std::optional<std::string>& warning() const { return warning_; }

private:
  void add(const Land& part);
  void run_built_in_methods();

  Design design_;
  Params params_;
  std::uint64_t seed_;
  Land land_;
  int done_ = 0;
  std::optional<std::string> warning_;
};

}  // namespace gridbox::dig::custom
