#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "graph/game.hpp"
#include "graph/words.hpp"

namespace gridbox::graph {

/// A kind of struct, and the currency that it takes to open it in Classic.
struct Milestone {
  Kind opens;
  std::int64_t price;
};

/// A farm makes up to 26 a second. So ten farms pay for the first in some seconds, and 500 for the
/// last in a quarter of an hour.
inline constexpr std::array kMilestones{Milestone{.opens = Kind::Relay, .price = 2'000},
                                        Milestone{.opens = Kind::Hub, .price = 15'000},
                                        Milestone{.opens = Kind::Lens, .price = 75'000},
                                        Milestone{.opens = Kind::Trunk, .price = 250'000},
                                        Milestone{.opens = Kind::Pump, .price = 1'000'000},
                                        Milestone{.opens = Kind::Tower, .price = 10'000'000}};

/// The endless plain. It begins with farms alone.
struct Classic {
  int opened = 0;  ///< How many of the milestones have been paid for.

  [[nodiscard]] Setting setting() const {
    Setting setting;
    for (int i = 0; i < opened; ++i) setting.pieces.push_back(kMilestones[i].opens);
    return setting;
  }

  [[nodiscard]] World start() const { return World(setting()); }

  [[nodiscard]] std::optional<Milestone> next() const {
    return opened < std::ssize(kMilestones) ? std::optional(kMilestones[opened]) : std::nullopt;
  }

  /// Pays for the next milestone from what the structs hold.
  Result<Kind> open_next(Game& game) {
    const std::optional<Milestone> milestone = next();
    if (!milestone) return fail(words::kAllOpen);
    if (game.world().wealth() < static_cast<double>(milestone->price)) return fail(words::kTooDear);
    ++opened;
    game.alter([&](World& world) {
      world.spend(milestone->price * kOne);
      world.refit(setting());
    });
    return milestone->opens;
  }
};

}  // namespace gridbox::graph
