#pragma once

#include <gtest/gtest.h>

#include "hosted.hpp"
#include "spill/app/color_spill.hpp"
#include "spill/balance/par.hpp"

namespace gridbox::spill {

inline constexpr Day kChristmas = 20'812;

/// Plays Color Spill through its host, and answers each question for the solver at once.
class Playing : public ::testing::Test {
protected:
  void send(const auto& request) {
    testing::must(spill.handle(request));
    while (const std::optional<Board> board = player.question()) {
      testing::must(spill.handle(action::Answer{*board, find_par(*board)}));
    }
  }

  [[nodiscard]] const Game::State& state() const { return player.played().state(); }

  void win() {
    for (const Color move : solve(player.played().shown().snapshot()).moves) {
      send(action::Pick{move});
    }
  }

  void lose() {
    while (player.played().status() == GameStatus::Playing) {
      send(action::Pick{static_cast<Color>(player.played().shown().color() == 0 ? 1 : 0)});
    }
  }

  void deal_small(Difficulty level, std::uint32_t seed) {
    send(action::DealBoard{seed, DealOptions{{6, 6, 4}, level}});
  }

  host::Host<ColorSpill> spill = testing::started<ColorSpill>();
  const PlayerState& player = spill.state();
  const ModeProgress& progress = player.progress;
};

}  // namespace gridbox::spill
