// Turns a level without farms, on standard input, into an integer programme in CPLEX's LP format.
//
// x: a piece stands on a tile.  y: one tile is connected to another.  f: what that carries.
// s: what each of a tile's connections carries, since a struct pays them all alike.

#include <fmt/format.h>

#include <iostream>
#include <iterator>
#include <map>

#include "graph/level/level_file.hpp"

namespace gridbox::graph {
namespace {

class Model {
public:
  explicit Model(const Level& level) : puzzle_(&level.puzzle), world_(level.start()) {
    puzzle_->map.area.for_each_tile([this](Tile tile) {
      if (can_build_on(puzzle_->map.at(tile))) sites_.push_back(tile);
    });
    for (const StructKind kind : puzzle_->pieces) most_ = std::max(most_, spec_of(kind).payload);
  }

  void print() {
    for (const Tile from : sites_) {
      for (const Tile to : sites_) add_link(from, to);
    }
    std::string cost;
    for (const Tile tile : sites_) {
      add_site(tile);
      cost += sum(tile, "+", &StructSpec::cost);
    }
    fmt::print("Minimize\n{}\nSubject To\n{}Binary\n{}End\n", cost, rows_, binaries_);
  }

private:
  /// The links of one tile, as sums.
  struct Sums {
    std::string links_in;
    std::string links_out;
    std::string flow;  ///< In, less out.
  };

  [[nodiscard]] std::size_t number(Tile tile) const { return puzzle_->map.index_of(tile); }

  [[nodiscard]] std::vector<StructKind> kinds_at(Tile tile) const {
    const StructId id = world_.network().find(tile);
    return id == kNoStruct ? puzzle_->pieces : std::vector{world_.network().kind(id)};
  }

  [[nodiscard]] std::string x(Tile tile, StructKind kind) const {
    return fmt::format("x_{}_{}", number(tile), kKindNames.of(kind));
  }

  /// A trait of whatever stands on a tile.
  [[nodiscard]] std::string sum(Tile tile, std::string_view sign, int StructSpec::* trait) const {
    std::string terms;
    for (const StructKind kind : kinds_at(tile)) {
      terms += fmt::format(" {} {} {}\n", sign, spec_of(kind).*trait, x(tile, kind));
    }
    return terms;
  }

  void add_link(Tile from, Tile to) {
    std::string senders;
    for (const StructKind kind : kinds_at(from)) {
      if (world_.rules().terrain.can_reach(kind, from, to)) senders += " - " + x(from, kind);
    }
    if (from == to || senders.empty()) return;
    const std::string link = fmt::format("{}_{}", number(from), number(to));
    binaries_ += " y_" + link + "\n";
    rows_ += fmt::format(
        " y_{0}{1} <= 0\n f_{0} - {2} y_{0} <= 0\n f_{0} - s_{3} <= 0\n"
        " s_{3} - f_{0} + {2} y_{0} <= {2}\n",
        link, senders, most_, number(from));
    if (from < to) rows_ += fmt::format(" y_{} + y_{}_{} <= 1\n", link, number(to), number(from));
    sums_[from].links_out += " + y_" + link + "\n";
    sums_[from].flow += " - f_" + link + "\n";
    sums_[to].links_in += " + y_" + link + "\n";
    sums_[to].flow += " + f_" + link + "\n";
  }

  void add_site(Tile tile) {
    const StructId id = world_.network().find(tile);
    for (const StructKind kind : kinds_at(tile)) {
      binaries_ += " " + x(tile, kind) + "\n";
      rows_ += " + " + x(tile, kind);
    }
    rows_ += id == kNoStruct ? " <= 1\n" : " = 1\n";

    const auto& [links_in, links_out, flow] = sums_[tile];
    rows_ += links_in + sum(tile, "-", &StructSpec::max_inbound) + " <= 0\n";
    rows_ += links_out + sum(tile, "-", &StructSpec::max_outbound) + " <= 0\n";
    rows_ += fmt::format(" s_{}{} <= 0\n", number(tile), sum(tile, "-", &StructSpec::payload));
    const auto beacon = std::ranges::find(puzzle_->beacons, tile, &Level::Beacon::tile);
    TenthsPerSecond needs = tile == Tile{} ? -puzzle_->command_output : 0;
    if (beacon != puzzle_->beacons.end()) needs = beacon->burn;
    if (!flow.empty()) rows_ += fmt::format("{} >= {}\n", flow, needs / 10.0);
  }

  const Level::Puzzle* puzzle_;
  World world_;
  std::vector<Tile> sites_;
  int most_ = 1;  ///< That any connection carries.
  std::map<Tile, Sums> sums_;
  std::string rows_;
  std::string binaries_;
};

}  // namespace
}  // namespace gridbox::graph

int main() {
  const std::string file(std::istreambuf_iterator<char>(std::cin), {});
  const auto level = gridbox::graph::read_level(file);
  if (!level || std::ranges::count(level->puzzle.pieces, gridbox::graph::StructKind::Farm) > 0) {
    return 1;
  }
  gridbox::graph::Model(*level).print();
}
