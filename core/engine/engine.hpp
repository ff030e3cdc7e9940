#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <span>

#include "engine/observer.hpp"
#include "engine/status.hpp"

namespace starmaze {

struct NodeState {
  enum class Kind : std::uint8_t { Unseen, Closed, Open };

  Kind kind = Kind::Unseen;
  Cost g = kNoPath;
  /// The node itself where it has none.
  NodeId parent{};
};

struct OpenNode {
  NodeId node{};
  NodeState state;
};

/// One side of a running search, for display.
class Inspector {
 public:
  [[nodiscard]] virtual NodeState stateOf(NodeId node) const = 0;
  [[nodiscard]] virtual Slot slotOf(NodeId node) const = 0;
  /// Sets looks[i] to `look` where nodes[i] is closed.
  virtual void paintClosed(std::span<const NodeId> nodes, std::uint8_t look,
                           std::span<std::uint8_t> looks) const = 0;
  /// Before weighting.
  [[nodiscard]] virtual Cost estimate(NodeId node) const = 0;
  [[nodiscard]] virtual int openCount() const = 0;
  /// The first open nodes, in the order in which they would be taken.
  [[nodiscard]] virtual std::vector<OpenNode> open(int limit) const = 0;
  /// Visits every open node, in no order, and perhaps some twice or that are no longer open.
  virtual void forEachQueued(const std::function<void(NodeId)>& visit) const = 0;
  [[nodiscard]] virtual std::size_t queuedCount() const = 0;
  /// The node that this side took last, if it has taken one.
  [[nodiscard]] virtual std::optional<NodeId> tip() const = 0;
  /// The way to the tip, from a search in which a closed node's parent may still change.
  [[nodiscard]] virtual std::optional<std::vector<NodeId>> changingWay() const { return std::nullopt; }
  /// Of iterative deepening: the most moves, or the highest f, that this round allows.
  [[nodiscard]] virtual Cost bound() const { return kNoPath; }
  /// The way through `nodes`, each of which is the parent of the next, with its leaps filled in.
  [[nodiscard]] virtual std::vector<NodeId> refine(std::vector<NodeId> nodes) const { return nodes; }

 protected:
  ~Inspector() = default;
};

/// The inspector of a search whose open nodes wait in an OpenList.
class QueueInspector : public Inspector {
 public:
  [[nodiscard]] std::vector<OpenNode> open(int limit) const final;
  void forEachQueued(const std::function<void(NodeId)>& visit) const final { queue().forEachNode(visit); }
  [[nodiscard]] std::size_t queuedCount() const final { return queue().size(); }

 protected:
  ~QueueInspector() = default;
  [[nodiscard]] virtual const OpenList& queue() const = 0;
};

inline constexpr std::int64_t kUnlimited = std::numeric_limits<std::int64_t>::max();

/// A search that takes nodes again could go on for ever, for all that its user can tell. It stops after this
/// many steps; one that only reopens has kStepsPerNode more for each node.
inline constexpr std::int64_t kMostSteps = 1'000'000;
inline constexpr std::int64_t kStepsPerNode = 16;

/// Browsers swap in optimised wasm only between calls, so a long search goes this many expansions at a time.
inline constexpr std::int64_t kSlice = 4096;

/// A search that goes a few expansions at a time, and can be looked into between them.
class Stepping {
 public:
  Stepping() = default;
  Stepping(Stepping&&) = delete;
  virtual ~Stepping() = default;

  /// Makes up to `budget` expansions.
  virtual void advance(std::int64_t budget, Recorder& recorder) = 0;
  /// Has the next expansion take this open node, whatever its rank. False if the algorithm cannot be driven.
  virtual bool putFirst(NodeId /*node*/) { return false; }
  [[nodiscard]] virtual std::int64_t expanded() const = 0;
  [[nodiscard]] virtual bool done() const = 0;
  /// Null for a side that the search lacks or cannot show.
  [[nodiscard]] virtual const Inspector* inspector(Side side) const = 0;
};

/// One run of an algorithm. It holds until its space is edited.
class Engine : public Stepping {
 public:
  [[nodiscard]] bool done() const final { return outcome().has_value(); }
  /// Found, Partial, Unreachable or Limit; nothing while there is more to do.
  [[nodiscard]] virtual std::optional<Status> outcome() const = 0;
  /// Once there is one. In a space that has straight lines, it may name only their ends.
  [[nodiscard]] virtual std::vector<NodeId> path() const = 0;
  /// Whether a way was left out for costing more than the query allows.
  [[nodiscard]] virtual bool wasCut() const { return false; }
  /// Where no goal is reached: the taken node that `path` would lead to.
  [[nodiscard]] virtual std::optional<NodeId> nearest() const { return std::nullopt; }
};

}  // namespace starmaze
