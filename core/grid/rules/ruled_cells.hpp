#pragma once

#include "engine/observer.hpp"
#include "grid/rules/ruled_goals.hpp"
#include "grid/space/costlier_neighbours.hpp"

namespace starmaze {

/// The space of a grid under a game's rules. Where turns cost something, a node is a cell and the heading of
/// the last step into it. A portal leaves the heading as it is.
class RuledCells {
 public:
  static constexpr bool kKeepsParents = true;
  /// A plain step's Arrival is its direction, which leads back to its parent. The last has to serve the rest
  /// too.
  static constexpr Arrival kKeptArrival = NorthEast;

  RuledCells(const RuledTask& ruled, const Frontier& frontier, const RuledGoals& goals);

  /// How many records a search keeps for each cell. One that is not after the cheapest way needs only one.
  static int headingsOf(const RuledTask& ruled);

  [[nodiscard]] int headings() const { return headings_; }
  [[nodiscard]] NodeId sourceAt(Point at) const {
    return withHeading(nodeAt(at), turnCost_ == 0 ? 0 : kNoHeadingYet);
  }
  /// Whether a move was left out for its cost.
  [[nodiscard]] bool wasCut() const { return wasCut_; }

  [[nodiscard]] [[gnu::always_inline]] Slot slotOf(NodeId node) const {
    const Point at = cellOf(node);
    const CellIndex cell = at.y * width_ + at.x;
    return headings_ == 1 ? cell : cell * headings_ + headingOf(node) - kNoHeadingYet;
  }

  static NodeId parentOf(NodeId node, Record known) { return nodeAt(cellOf(node) - kSteps[known.arrival()]); }

  template <class Visit>
  void forEachMove(const Taken& node, Recorder& /*recorder*/, Visit&& visit) const {
    for (const Move& move : movesFrom(node)) visit(move);
  }

  /// Leaves out most of the neighbours that cannot be reached more cheaply.
  template <class Visit>
  [[gnu::always_inline]] void forEachMove(const Taken& node, Silent& /*silent*/, Visit&& visit) const {
    const Point at = cellOf(node.id);
    const CellIndex cell = at.y * width_ + at.x;
    if (isWary_ ? !isUsual(node, cell) : node.g > surelyWithin_) [[unlikely]] {
      for (const Move& move : movesFrom(node)) visit(move);
      return;
    }
    const Directions steps = grid_->stepsFrom(at, cell) & improvable(at, cell, node.g);
    forEachDirection(order_.placesOf(steps), [&] [[gnu::always_inline]] (int place) {
      const Step& step = steps_[place];
      const CellIndex next = cell + step.indexOffset;
      const Cost cost = isEven_ ? step.length : step.length * grid_->priceAt(next);
      visit(Move{node.id, shifted(node.id, step.offset), next, cost, step.direction});
    });
  }

 private:
  /// The headings are this, and then the directions.
  static constexpr int kNoHeadingYet = 1;

  struct Step {
    NodeId offset{};
    CellIndex indexOffset = 0;
    Direction direction = East;
    Cost length = 0;
  };

  [[nodiscard]] [[gnu::always_inline]] bool isUsual(const Taken& node, CellIndex cell) const {
    const Cost least = node.g + (bounding_ != nullptr ? leastToGoal(node.id) : 0);
    return least <= surelyWithin_ &&
           (departures_ == nullptr || (departures_[cell >> 3] >> (cell & 7) & 1) == 0);
  }

  [[nodiscard]] [[gnu::always_inline]] Directions improvable(Point at, CellIndex cell, Cost g) const {
    if (isEven_ || !inner_.contains(at)) return costlierNeighbours(records_, cell, width_, g, least_);
    return costlierAtPrices(records_, cell, width_, g, lengths_,
                            [&](CellIndex next) { return grid_->priceAt(next); });
  }

  /// Every move within the limit on cost: the steps in the query's order, and then the portals.
  [[nodiscard]] std::span<const Move> movesFrom(const Taken& node) const;
  /// Backwards, or where moves have costs of their own.
  void offerUnusual(const Taken& node) const;
  [[nodiscard]] Cost leastToGoal(NodeId node) const;
  void offer(const Taken& node, Point to, Cost cost) const;

  const RuledGrid* grid_;
  /// Set if the estimate is sure enough to tell that a way will go over the limit.
  const RuledGoals* bounding_;
  NodeReader records_;
  NeighbourOrder order_;
  Lengths lengths_;
  /// The cheapest moves on the map.
  Lengths least_;
  Area inner_;
  int width_;
  int headings_;
  /// On even ground the price is in the steps, which spares a cache miss or three.
  bool isEven_;
  /// Whether g alone cannot tell that a cell's moves are plain steps.
  bool isWary_ = false;
  const std::uint8_t* departures_;
  bool isForward_;
  Cost turnCost_;
  Cost most_;
  /// Up to this g, with the bounding estimate, the moves from a cell need neither headings nor the limit.
  Cost surelyWithin_;
  std::array<Step, kDirections> steps_;
  mutable std::vector<Move> moves_;
  mutable bool wasCut_ = false;
};

}  // namespace starmaze
