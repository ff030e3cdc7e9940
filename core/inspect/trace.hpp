#pragma once

#include <array>

#include "engine/ordering.hpp"
#include "inspect/route_trail.hpp"

namespace starmaze {

/// A node of one side of a search.
struct Sighting {
  NodeId node{};
  Side side = Side::Forward;
  NodeState state;
};

/// How a trace's numbers are shown.
struct Scoring {
  /// What users see as 1.
  double unit = 1;
  double weight = 1;
  /// Whether g is a part of f.
  bool countsG = true;
  /// Whether a bound is a number of moves, and not a cost.
  bool boundsDepth = false;
};

inline Scoring scoringOf(double unit, const Ordering& ordering) {
  return {unit, ordering.weight, ordering.ranking != Ranking::H, ordering.bound == Bound::Depth};
}

/// A search on show, in any space. Searches are deterministic and quick, so going back is running again:
/// nothing is logged, and memory does not grow with the steps. `seek` before reading it, and after an edit.
class Trace {
 public:
  explicit Trace(const Scoring& scoring) : scoring_(scoring) {}
  Trace(Trace&&) = delete;
  virtual ~Trace() = default;

  /// To the state after `step` expansions, the last of them cut short after `neighbours`.
  /// Returns how many expansions that took.
  std::int64_t seek(std::int64_t step, int neighbours = Recorder::kEveryNeighbour);
  /// Makes one expansion, of this node in place of the first. False, and nothing changes, unless the node is
  /// open and the search can be driven. Going back forgets every such choice.
  bool take(NodeId node);

  [[nodiscard]] const Scoring& scoring() const { return scoring_; }
  [[nodiscard]] std::int64_t step() const { return search_->expanded(); }
  [[nodiscard]] bool done() const { return search_->done() && !recorder_.wasInterrupted(); }

  /// What the rules allow from a node, wherever the search has got to. An algorithm that leaps makes several.
  [[nodiscard]] virtual std::vector<Move> moves(NodeId node) const = 0;
  /// What a result would say of a path whose moves add up to this.
  [[nodiscard]] virtual double costOf(Cost moves) const { return static_cast<double>(moves) / scoring_.unit; }
  /// The cost that users see of each beginning of a path, up to its first step that is no move.
  [[nodiscard]] std::vector<double> walk(std::span<const NodeId> path) const;

  /// Where both sides have seen the node, the one that is further with it.
  [[nodiscard]] Sighting sight(NodeId node) const;
  [[nodiscard]] Cost estimate(NodeId node, Side side) const;
  [[nodiscard]] int openCount() const;
  /// In the order they would be taken.
  [[nodiscard]] std::vector<Sighting> open(int limit) const;
  /// Of this round of iterative deepening, as users see it; infinite for any other search.
  [[nodiscard]] double bound() const;
  /// Every node taken so far, in order. It runs the search again.
  std::vector<NodeId> history();
  /// The last step's events, and the nodes taken before it.
  const Recorder& recent();
  /// The way from that side's end to the node that it took last, as a change since the last call.
  RouteChange route(Side side);
  [[nodiscard]] std::optional<NodeId> meeting() const { return recorder_.meeting; }

 protected:
  /// Starts the search from nothing, and may give the recorder a listener.
  virtual Stepping& begin(Recorder& recorder) = 0;
  /// Whether the space has changed since `begin`.
  [[nodiscard]] virtual bool isStale() const { return false; }
  /// What to draw of a route.
  [[nodiscard]] virtual std::vector<NodeId> outline(std::vector<NodeId> route) const { return route; }

  void restart();
  [[nodiscard]] const Inspector* inspector(Side side) const { return search_->inspector(side); }
  /// For when another search has taken over.
  void forgetRoutes() { trails_ = {}; }

 private:
  /// A node that `take` was given, and the step before it.
  struct Choice {
    std::int64_t before;
    NodeId node;
  };

  /// To the present state, by the same choices.
  void runAgain(std::vector<NodeId>* log);

  Scoring scoring_;
  Stepping* search_ = nullptr;
  Recorder recorder_;
  int neighbours_ = Recorder::kEveryNeighbour;
  /// Whether the search ended before its last steps were due to be recorded.
  bool endedUnobserved_ = false;
  std::array<RouteTrail, 2> trails_;
  std::vector<Choice> choices_;
  std::vector<NodeId> history_;
};

}  // namespace starmaze
