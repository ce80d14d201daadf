#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dig/expedition/route.hpp"

namespace gridbox::dig::expedition {

/// The most of a missed quota that the purse can make up. So no purse is large enough to be safe.
inline constexpr int kMostMadeUp = 10;

enum class Stage : std::uint8_t {
  Digging,
  Tally,  ///< The site is over, and the run goes on.
  Tools,
  Fork,
  Won,
  Lost,
};

/// How a site went.
struct Visit {
  Shape shape = Shape::Wide;
  Pattern pattern = {};
  int quota = 0;
  int won = 0;

  bool operator==(const Visit&) const = default;
};

/// What a player knows between sites.
struct Camp {
  int stop = 0;  ///< The one to come.
  int purse = 0;
  Outfit outfit;
  int belt_size = 0;
  std::vector<Ware> wares = {};
  Plot wide = {};  ///< These two are known only at the fork.
  Plot deep = {};
};

/// One expedition. An action that is refused changes nothing.
struct Run {
  Route route;
  std::optional<Day> day = std::nullopt;  ///< Of a daily expedition.
  Stage stage = Stage::Digging;
  Shape shape = Shape::Wide;
  Site site = {};  ///< The one being dug, or else the last.
  std::vector<Visit> visits = {};
  /// Pebble won beyond the quotas. It buys tools and makes up a near miss, and what is left at
  /// the end is the score.
  int purse = 0;
  Outfit outfit = {};  ///< For the next site.
  /// At the fork, the site of each `Shape`. Both are dealt, so that their terms are final.
  std::vector<Site> ahead = {};
  int hints = 0;

  [[nodiscard]] static Run begin(Route route, Analyst& analyst);

  Result<Effects> play(Move move);
  Result<> make_camp();
  /// With a full belt, `instead_of` names the tool that makes room.
  Result<> take(Tool tool, std::optional<Tool> instead_of, Analyst& analyst);
  Result<> take_nothing(Analyst& analyst);
  Result<> go(Shape chosen);

  [[nodiscard]] bool is_over() const { return stage == Stage::Won || stage == Stage::Lost; }
  [[nodiscard]] bool is_in_camp() const { return stage == Stage::Tools || stage == Stage::Fork; }
  /// The number of `site`, from 0.
  [[nodiscard]] int stop() const {
    return static_cast<int>(visits.size()) - (stage == Stage::Digging ? 0 : 1);
  }
  [[nodiscard]] int sites_passed() const;
  [[nodiscard]] Camp camp() const;

  bool operator==(const Run&) const = default;
};

}  // namespace gridbox::dig::expedition
