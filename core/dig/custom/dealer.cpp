#include "dig/custom/dealer.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "dig/words.hpp"

namespace gridbox::dig::custom {

Dealer::Dealer(Design design, Params params, std::uint64_t seed)
    : design_(std::move(design)),
      params_(std::move(params)),
      seed_(seed),
      land_(design_.terms.size) {
  run_built_in_methods();
}

const Hider* Dealer::waits_for() const {
  return done_ < std::ssize(design_.hiders) ? &design_.hiders[done_] : nullptr;
}

Pebble Dealer::share() const {
  return part_of(design_.terms.total, done_, static_cast<int>(design_.hiders.size()));
}

Result<> Dealer::take(std::span<const workshop::Pile> piles) {
  const Result<Land> part = workshop::judge(land_.size(), piles);
  if (!part) return fail(part.error());
  const Pebble hidden = hoard_of(part->all()).pebble;
  if (hidden + hoard_of(land_.all()).pebble > kMaxPebble) return fail(words::kHidTooMuch);
  if (hidden != share() && !warning_) warning_ = words::wrong_sum(hidden, share());
  add(*part);
  run_built_in_methods();
  return {};
}

void Dealer::add(const Land& part) {
  std::ranges::transform(land_.all(), part.all(), land_.all().begin(), std::plus{});
  ++done_;
}

void Dealer::run_built_in_methods() {
  while (waits_for() != nullptr && !waits_for()->is_scripted) {
    // Each has a seed of its own, which is not the one of the script's Math.random.
    Random seeds(seed_);
    seeds.skip(done_);
    add((*find_method(waits_for()->name).value())(land_.size(), share(), seeds.next(), params_));
  }
}

}  // namespace gridbox::dig::custom
