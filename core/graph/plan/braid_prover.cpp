// With one beacon and only Relays, a network wins exactly if it holds as many paths from the
// Command Node, with no connection in common, as the beacon's burn rounded up. A Relay can serve
// two of these strands, so the cheapest network braids them.
//
// The search adds Relays from the Command Node outwards. Its state is the front: for each node at
// which strands end, their number and the spots where that node might stand. A front that could not
// be finished rules out each front with fewer spots and no more Relays to spend.
//
// A front forgets how its spots depend on each other, so a braid that seems finished may not fit on
// the map. The search then finds the shortest stretch of it that does not fit. It jumps back to the
// end of that stretch, and the fronts up to its start can still be dead ends.

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include "graph/plan/prover.hpp"

namespace gridbox::graph::plan {
namespace {

// Each takes about 40 MB.
constexpr std::size_t kMostDeadEnds = 40'000;
constexpr std::size_t kMostShapes = 200'000;

/// A node at which strands end.
struct Tip {
  int strands = 0;
  int hops = 0;  ///< To the beacon, from the best of its spots.
  Spots spots = {};
  int node = 0;
  int ancestry = 0;  ///< The same for nodes that were reached in the same way.
};

using Front = std::vector<Tip>;

/// The Relays that the strands need at least. Each must pass every number of hops below its own.
int fewest_relays(const Front& front) {
  int relays = 0;
  int nearer = 0;
  for (int hops = 1;; ++hops) {
    int strands = 0;
    for (const Tip& tip : front) {
      // A node has only one connection to the beacon.
      if (tip.hops > hops) strands += tip.strands;
      if (tip.hops == 1 && hops == 1) relays += tip.strands - 1;
    }
    if (strands == 0) return relays;
    // Two strands cannot share a Relay twice in a row.
    nearer = hops == 1 || (strands == 2 && nearer == 1) ? strands : (strands + 1) / 2;
    relays += nearer;
  }
}

class BraidProver final : public Prover {
public:
  BraidProver(const Field& field, const Harvest& harvest, Judge judge)
      : Prover(field, harvest, std::move(judge)), field_(&field) {
    Spots seen;
    Spots ring = field.reach(Kind::Relay, field.beacon(0)) & field.sites(Kind::Relay);
    for (within_hops_.emplace_back(); ring.any();) {
      within_hops_.push_back(seen |= ring);
      ring = (field.spread(Kind::Relay, ring) & field.sites(Kind::Relay)) - seen;
    }
  }

private:
  /// The next Relay takes a strand from one tip, or from each of two.
  struct Move {
    int first = 0;
    int second = 0;
    Front front;
    int fewest = 0;
  };

  struct Frame {
    Front front;
    int relays = 0;                ///< Still to spend.
    std::vector<int> shape = {};   ///< The ancestries of all its Relays, in order.
    std::array<int, 2> senders{};  ///< Of the newest node.
    std::vector<Move> moves = {};
    std::int64_t serial = 0;
    /// The depth of the earliest front that the failures so far depend on. If that lies before this
    /// one, this front is no dead end, as it might be finished after another start.
    int blame = kEndless;
  };

  /// A shape that has been searched, with its frame's `serial` and `blame`.
  struct Visit {
    std::int64_t serial;
    int blame;
  };

  struct DeadEnd {
    int relays;
    std::vector<Spots> spots;
  };

  // Nodes are numbered in this order: the beacon, the Command Node, and then the Relays.
  static constexpr int kCommandNode = 1;

  void start(int cost) override {
    path_.clear();
    shapes_.clear();
    ancestries_.clear();
    const Spots& first = field_->within(0);
    const Tip command{.strands = static_cast<int>(std::ceil(field_->burn(0))),
                      .hops = first.has(field_->beacon(0)) ? 1 : 1 + hops_from(first),
                      .spots = Spots(field_->command()),
                      .node = kCommandNode};
    path_.push_back({.front = {command}, .relays = cost / traits(Kind::Relay).cost});
    is_new_ = true;
  }

  [[nodiscard]] bool has_drafts() const override { return !path_.empty(); }

  std::optional<Draft> step(Placer& placer) override {
    Frame& frame = path_.back();
    if (std::exchange(is_new_, false)) {
      const auto is_home = [](const Tip& tip) { return tip.strands == 1 && tip.hops == 1; };
      if (frame.relays > 0) frame.moves = moves_from(frame, placer.work);
      if (std::ranges::all_of(frame.front, is_home)) return finish(placer);
    } else if (frame.moves.empty()) {
      retreat();
    } else {
      Move move = std::move(frame.moves.back());
      frame.moves.pop_back();
      advance(std::move(move), placer.work);
    }
    return std::nullopt;
  }

  [[nodiscard]] int depth() const { return static_cast<int>(path_.size()) - 1; }

  /// Every strand has come within reach of the beacon.
  std::optional<Draft> finish(Placer& placer) {
    const int whole = depth() + 1;
    const auto fits = [&](int first, int last) {
      Draft draft = stretch(first, last);
      placer.work += 20 * draft.design.size();
      return placer.propagate_all(draft);
    };
    if (path_.back().relays > 0 || fits(0, whole)) {
      path_.back().blame = 0;
      return path_.back().relays > 0 ? std::nullopt : std::optional(stretch(0, whole));
    }
    const int last = *std::ranges::partition_point(std::views::iota(0, whole),
                                                   [&](int end) { return fits(0, end); });
    const int first = *std::ranges::partition_point(std::views::iota(1, last), [&](int start) {
      return !fits(start, last);
    }) - 1;
    path_.resize(std::min(last + 1, whole));
    path_.back().moves.clear();
    path_.back().blame = first;
    return std::nullopt;
  }

  void advance(Move move, Work& work) {
    Frame& frame = path_.back();
    std::vector<int> shape = frame.shape;
    const int ancestry = move.front.back().ancestry = ancestry_of(frame.front, move);
    shape.insert(std::ranges::upper_bound(shape, ancestry), ancestry);
    work += 40;
    if (const auto visited = shapes_.find(shape); visited != shapes_.end()) {
      // That path and this one are the same only as far as the frames that are older than it.
      const auto newer =
          std::ranges::upper_bound(path_, visited->second.serial, {}, &Frame::serial);
      const int shared = static_cast<int>(newer - path_.begin()) - 1;
      frame.blame = std::min({frame.blame, visited->second.blame, shared});
      return;
    }
    trim(move.front, frame.relays - 1);
    std::ranges::sort(move.front, {}, [](const Tip& tip) {
      return std::tuple(tip.strands, tip.hops, tip.spots.count(), tip.node);
    });
    if (is_dead_end(move.front, frame.relays - 1, work)) return;
    path_.push_back({.front = std::move(move.front),
                     .relays = frame.relays - 1,
                     .shape = std::move(shape),
                     .senders = {frame.front[move.first].node, frame.front[move.second].node},
                     .serial = ++frames_});
    is_new_ = true;
  }

  void retreat() {
    const Frame frame = std::move(path_.back());
    path_.pop_back();
    if (frame.blame <= depth()) {
      if (shapes_.size() == kMostShapes) shapes_.clear();
      shapes_.emplace(frame.shape, Visit{.serial = frame.serial, .blame = frame.blame});
      path_.back().blame = std::min(path_.back().blame, frame.blame);
      return;
    }
    if (++dead_end_count_ % kMostDeadEnds == 0) dead_ends_.clear();
    DeadEnd& dead_end = dead_ends_[outline_of(frame.front)].emplace_back(
        DeadEnd{.relays = frame.relays, .spots = {}});
    for (const Tip& tip : frame.front) dead_end.spots.push_back(tip.spots);
  }

  /// The most promising last.
  std::vector<Move> moves_from(const Frame& frame, Work& work) const {
    const Front& front = frame.front;
    std::vector<Spots> reached;
    for (const Tip& tip : front) {
      reached.push_back(field_->spread(kind_of(tip), tip.spots) & within_hops_.back());
      work += 50 + tip.spots.count();
    }
    std::vector<Move> moves;
    for (int first = 0; first < std::ssize(front); ++first) {
      for (int second = first; second < std::ssize(front); ++second) {
        Spots spots = reached[first] & reached[second];
        if (first != second) keep_two_senders(spots, front[first], front[second], work);
        if (!spots.any()) continue;
        Move move{.first = first, .second = second, .front = after(front, first, second, spots)};
        move.fewest = fewest_relays(move.front);
        work += 30;
        if (move.fewest < frame.relays) moves.push_back(std::move(move));
      }
    }
    // Among equals, the strands that lag go first, so that all stay close enough to braid.
    std::ranges::sort(moves, {}, [](const Move& move) {
      const Tip& tip = move.front.back();
      return std::tuple(-move.fewest, tip.strands, tip.hops, move.first, move.second);
    });
    return moves;
  }

  /// Two senders cannot stand on the same spot.
  void keep_two_senders(Spots& spots, const Tip& a, const Tip& b, Work& work) const {
    if (a.node == kCommandNode || b.node == kCommandNode || !a.spots.meets(b.spots)) return;
    Spots either = a.spots;
    either |= b.spots;
    work += 2 * spots.count();
    spots.keep_if(
        [&](Spot spot) { return (field_->reach(Kind::Relay, spot) & either).count() > 1; });
  }

  /// The new tip is the last.
  [[nodiscard]] Front after(Front front, int first, int second, const Spots& spots) const {
    const int strands = first == second ? 1 : 2;
    --front[first].strands;
    if (strands == 2) --front[second].strands;
    std::erase_if(front, [](const Tip& tip) { return tip.strands == 0; });
    front.push_back({.strands = strands,
                     .hops = hops_from(spots),
                     .spots = spots,
                     .node = kCommandNode + static_cast<int>(path_.size())});
    return front;
  }

  /// A second child of the same senders is told from the first by the strands that they had left.
  int ancestry_of(const Front& front, const Move& move) {
    const Tip& a = front[move.first];
    const Tip& b = front[move.second];
    const std::array key{std::min(a.ancestry, b.ancestry), std::max(a.ancestry, b.ancestry),
                         a.strands + b.strands};
    return ancestries_.try_emplace(key, ancestries_.size() + 1).first->second;
  }

  /// Drops each spot that is too far from the beacon for the Relays that are left.
  void trim(Front& front, int relays) const {
    for (Tip& tip : front) {
      if (tip.node == kCommandNode) continue;
      const int hops = tip.hops;
      while (tip.hops < std::ssize(within_hops_) && fewest_relays(front) <= relays) ++tip.hops;
      tip.spots &= within_hops_[std::exchange(tip.hops, hops) - 1];
    }
  }

  bool is_dead_end(const Front& front, int relays, Work& work) const {
    const auto alike = dead_ends_.find(outline_of(front));
    if (alike == dead_ends_.end()) return false;
    return std::ranges::any_of(alike->second, [&](const DeadEnd& dead_end) {
      ++work;
      const auto is_within = [](const Tip& tip, const Spots& spots) {
        return tip.spots.is_within(spots);
      };
      return relays <= dead_end.relays && std::ranges::equal(front, dead_end.spots, is_within);
    });
  }

  /// The front at depth `first`, and the Relays that follow it up to depth `last`. One past the
  /// last frame stands for the connections to the beacon.
  [[nodiscard]] Draft stretch(int first, int last) const {
    Draft draft = Draft::of_beacons(*field_);
    std::vector<int> place(path_.size() + kCommandNode);  // In the draft, by node.
    for (int at = first; at <= std::min(last, depth()); ++at) {
      const Frame& frame = path_[at];
      for (const Tip& tip : frame.front) {
        if (place[tip.node] == 0) place[tip.node] = draft.add(kind_of(tip), tip.spots);
        draft.domains[place[tip.node]] &= tip.spots;
      }
      if (at == first) continue;
      const auto [one, other] = frame.senders;
      draft.design.link(place[one], place[kCommandNode + at]);
      if (other != one) draft.design.link(place[other], place[kCommandNode + at]);
    }
    if (last <= depth()) return draft;
    for (const Tip& tip : path_.back().front) draft.design.link(place[tip.node], 0);
    return draft;
  }

  [[nodiscard]] int hops_from(const Spots& spots) const {
    const auto is_short = [&spots](const Spots& near) { return !near.meets(spots); };
    return static_cast<int>(std::ranges::partition_point(within_hops_, is_short) -
                            within_hops_.begin());
  }

  static Kind kind_of(const Tip& tip) {
    return tip.node == kCommandNode ? Kind::Command : Kind::Relay;
  }

  /// Only fronts with the same outline are compared.
  static std::vector<int> outline_of(const Front& front) {
    std::vector<int> outline;
    for (const Tip& tip : front) outline.push_back((8 * tip.hops) + tip.strands);
    return outline;
  }

  const Field* field_;
  std::vector<Spots> within_hops_;  ///< The sites within so many hops of the beacon.
  std::vector<Frame> path_;
  bool is_new_ = false;  ///< Whether the last frame has yet to list its moves.
  std::map<std::vector<int>, std::vector<DeadEnd>> dead_ends_;
  std::size_t dead_end_count_ = 0;
  std::map<std::array<int, 3>, int> ancestries_;
  std::int64_t frames_ = 0;
  std::map<std::vector<int>, Visit> shapes_;  ///< Those that failed, and are no dead ends.
};

}  // namespace

std::unique_ptr<Prover> braid_prover(const Field& field, const Harvest& harvest, Judge judge) {
  return std::make_unique<BraidProver>(field, harvest, std::move(judge));
}

}  // namespace gridbox::graph::plan
