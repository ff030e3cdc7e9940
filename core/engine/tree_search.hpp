#pragma once

#include "engine/best_first.hpp"
#include "engine/path_forest.hpp"

namespace starmaze {

/// Tree search: the A* loop on a space whose nodes are the paths of another.
///
/// With a bound it is iterative deepening (Korf, "Depth-First Iterative-Deepening", 1985). Each round is a
/// depth-first search that leaves out what lies past the bound, and the next round's bound is the least that
/// was left out. Under Revisit::Reopen it also leaves out a way to a node that is no cheaper than one it
/// knows, and under Revisit::Never any second way within a round.
template <Space Base, Destination Goals>
class TreeSearch final : public Engine, public Inspector {
 public:
  TreeSearch(const Ordering& ordering, const auto& task, NodeId source)
      : ordering_(ordering),
        goals_(task),
        base_(task, frontier_, goals_),
        strategy_(ofPaths(ordering), frontier_, this) {
    if constexpr (requires { goals_.spread(); }) frontier_.queue().expect(goals_.spread());
    source_ = {source, base_.slotOf(source)};
    bound_ = ordering.bound == Bound::None ? kNoPath : measure(source, 0, 0);
    beginRound();
  }

  void advance(std::int64_t budget, Recorder& recorder) override {
    recorder.side = Side::Forward;
    Watcher watcher{this, &recorder};
    for (; budget > 0 && !done(); --budget) {
      // Only now, so that the end of the last round could be seen.
      if (!frontier_.hasOpen()) {
        bound_ = nextBound_;
        beginRound();
      }
      progress_ = runAStar(Paths{this}, frontier_, strategy_, watcher, progress_, 1);
    }
  }

  [[nodiscard]] std::int64_t expanded() const override { return progress_.expanded; }
  [[nodiscard]] std::optional<Status> outcome() const override {
    if (progress_.arrived) return Status::Found;
    if (!frontier_.hasOpen() && nextBound_ == kNoBound) return Status::Unreachable;
    const bool isSpent = expanded() >= kMostSteps || paths_.size() >= PathForest::kMostPaths;
    return isSpent ? std::optional(Status::Limit) : std::nullopt;
  }
  [[nodiscard]] std::vector<NodeId> path() const override { return paths_.wayToTip(); }
  [[nodiscard]] const Inspector* inspector(Side side) const override {
    return side == Side::Forward ? this : nullptr;
  }

  [[nodiscard]] NodeState stateOf(NodeId node) const override { return paths_.stateOf(node); }
  [[nodiscard]] Slot slotOf(NodeId node) const override { return base_.slotOf(node); }
  void paintClosed(std::span<const NodeId> nodes, std::uint8_t look,
                   std::span<std::uint8_t> looks) const override {
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      if (stateOf(nodes[i]).kind == NodeState::Kind::Closed) looks[i] = look;
    }
  }
  [[nodiscard]] Cost estimate(NodeId node) const override { return goals_.estimate(node); }
  [[nodiscard]] int openCount() const override { return frontier_.openCount(); }
  [[nodiscard]] std::vector<OpenNode> open(int limit) const override {
    // No path is queued twice, so none of these is stale.
    std::vector<OpenList::Entry> entries = frontier_.queue().entries(limit);
    const auto end = entries.begin() + std::min<std::ptrdiff_t>(limit, std::ssize(entries));
    std::ranges::partial_sort(entries, end, &OpenList::Entry::precedes);
    std::vector<OpenNode> listed;
    for (const OpenList::Entry& entry : std::span(entries.begin(), end)) {
      listed.push_back({endOf(entry.node), paths_.stateOf(numberOf(entry.node), NodeState::Kind::Open)});
    }
    return listed;
  }
  void forEachQueued(const std::function<void(NodeId)>& visit) const override { paths_.forEachOpen(visit); }
  [[nodiscard]] std::size_t queuedCount() const override { return frontier_.queue().size(); }
  [[nodiscard]] std::optional<NodeId> tip() const override {
    return expanded() > 0 ? std::optional(endOf(progress_.lastTaken)) : std::nullopt;
  }
  [[nodiscard]] std::optional<std::vector<NodeId>> changingWay() const override { return paths_.wayToTip(); }
  [[nodiscard]] Cost bound() const override { return bound_; }

 private:
  /// A weighted f can be above kNoPath.
  static constexpr Cost kNoBound = kUnlimited;

  /// Tells the recorder of nodes, where the loop speaks of paths.
  struct Watcher {
    TreeSearch* search;
    Recorder* recorder;

    void taken(const Taken& path, const auto& /*space*/, const Frontier& /*frontier*/) const {
      search->paths_.take(path.slot);
      const NodeId node = search->endOf(path.id);
      recorder->count(node);
      recorder->taken(node, search->paths_.stateOf(path.slot, NodeState::Kind::Closed).parent, path.g,
                      path.slot);
    }
    void considered(const Move& move, Cost g, Record /*known*/, bool /*opened*/) const {
      recorder->considered(Event::Kind::Add, search->endOf(move.from), search->endOf(move.to), g, kNoPath,
                           move.slot);
    }
    /// `extend` has already asked.
    static constexpr bool isPaused() { return false; }
  };

  struct Paths {
    static constexpr bool kKeepsParents = false;
    TreeSearch* search;

    static Slot slotOf(NodeId path) { return numberOf(path); }
    void forEachMove(const Taken& path, const Watcher& watcher, auto&& visit) const {
      const Taken end = search->paths_[path.slot].end;
      search->base_.forEachMove(end, *watcher.recorder, [&](const Move& move) {
        const std::optional<Slot> longer = search->extend(move, end.g + move.cost, *watcher.recorder);
        if (longer) visit(Move{path.id, nodeNumbered(*longer), *longer, move.cost});
      });
    }
  };

  struct PathGoals {
    const TreeSearch* search;

    [[nodiscard]] bool isGoal(NodeId path) const { return search->goals_.isGoal(search->endOf(path)); }
    [[nodiscard]] Cost estimate(NodeId path) const { return search->estimate(search->endOf(path)); }
    [[nodiscard]] std::uint32_t tieOf(TieBreak /*rule*/, NodeId path, Cost h) const {
      const TieBreak rule = search->ordering_.tieBreak;
      return rule == TieBreak::First ? numberOf(path) : search->goals_.tieOf(rule, search->endOf(path), h);
    }
  };

  /// Paths are numbered as they are added, so the earliest needs no table: PathGoals breaks that tie too.
  static Ordering ofPaths(Ordering ordering) {
    if (ordering.tieBreak == TieBreak::First) ordering.tieBreak = TieBreak::Name;
    return ordering;
  }

  [[nodiscard]] NodeId endOf(NodeId path) const { return paths_[numberOf(path)].end.id; }

  /// What the bound is a limit on.
  [[nodiscard]] Cost measure(NodeId node, Cost g, int depth) const {
    return ordering_.bound == Bound::Depth ? depth : g + strategy_.weighted(goals_.estimate(node));
  }

  void beginRound() {
    nextBound_ = kNoBound;
    paths_.beginRound(source_);
    frontier_.reset({.slots = 1});
    const Move standing{NodeId{}, NodeId{}, 0, 0};
    frontier_.open(Paths{this}, standing, 0, strategy_.rank(standing, 0));
  }

  /// Why the path that was taken last does not go on to this node, if it does not.
  std::optional<Event::Kind> objection(NodeId node, Cost g, PathForest::Visits& visits) {
    if (visits.onPath >= 0) return Event::Kind::SkipLoop;
    if (ordering_.bound == Bound::None) return std::nullopt;
    const int depth = paths_[paths_.tip()].depth + 1;
    const bool hasWay = visits.lastAdded >= 0;
    if (ordering_.revisit == Revisit::Never && hasWay) return Event::Kind::SkipDearer;
    if (ordering_.revisit == Revisit::Reopen) {
      const Cost way = ordering_.bound == Bound::Depth ? depth : g;
      const Cost inThisRound = !hasWay                           ? kNoPath
                               : ordering_.bound == Bound::Depth ? paths_[visits.lastAdded].depth
                                                                 : paths_[visits.lastAdded].end.g;
      if (way > visits.cheapest || way >= inThisRound) return Event::Kind::SkipDearer;
      visits.cheapest = way;
    }
    const Cost measured = measure(node, g, depth);
    if (measured <= bound_) return std::nullopt;
    nextBound_ = std::min(nextBound_, measured);
    return Event::Kind::SkipBound;
  }

  /// The number of the path that the move makes, unless it is left out.
  std::optional<Slot> extend(const Move& move, Cost g, Recorder& recorder) {
    if (recorder.isPaused()) return std::nullopt;
    PathForest::Visits& visits = paths_.visitsTo(move.to);
    if (const auto kind = objection(move.to, g, visits)) {
      recorder.considered(*kind, move.from, move.to, g, kNoPath);
      return std::nullopt;
    }
    frontier_.records().grow(paths_.size() + 1);
    return paths_.extend({move.to, move.slot, g, move.arrival}, visits);
  }

  Ordering ordering_;
  Frontier frontier_;
  Goals goals_;
  Base base_;
  Strategy<PathGoals> strategy_;
  PathForest paths_;
  Taken source_;
  Progress progress_;
  Cost bound_ = kNoPath;
  Cost nextBound_ = kNoBound;
};

}  // namespace starmaze
