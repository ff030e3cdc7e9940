#pragma once

#include <functional>

#include "grid/rules/blocked_cells.hpp"
#include "grid/rules/tariff.hpp"

namespace starmaze {

/// Whether a query needs a RuledGrid to find its ways.
inline bool isRuled(const Map& map, const Rules& rules) {
  return !rules.blocked.empty() || !rules.prices.empty() || !map.moves().isEmpty();
}

/// A map as one query finds it: with the game's own moves, the query's prices and blocked cells, and the
/// unit's size. It holds until the map is edited.
class RuledGrid {
 public:
  /// The blocked points are on the grid, and the prices arePrices.
  RuledGrid(const Map& map, const Rules& rules, std::optional<Point> start = {}, double turnCost = 0);

  [[nodiscard]] const Map& ground() const { return *ground_; }
  /// As the unit finds it. Under prices, its values are only this class's to read.
  [[nodiscard]] const std::shared_ptr<const Map>& map() const { return map_; }
  [[nodiscard]] const Tariff& tariff() const { return tariff_; }
  [[nodiscard]] Cost turnCost() const { return turnCost_; }
  [[nodiscard]] bool hasPrices() const { return hasPrices_; }
  [[nodiscard]] bool hasLinks() const { return !moves_->stations().empty(); }
  [[nodiscard]] int cellCount() const { return grid_->cellCount(); }
  /// The most parts that every cell costs for each 1 of its value in `map`. 0 if the map's own ways say
  /// nothing of the query's, since it crosses walls or has moves with costs of their own.
  [[nodiscard]] Cost leastMarkUp() const;

  /// False off the grid.
  [[nodiscard]] bool isFree(Point at) const {
    if (!places_.contains(at) || priceAt(grid_->indexOf(at)) == 0) return false;
    return blocked_ == nullptr || (blocked_[grid_->indexOf(at)] & BlockedCells::kItself) == 0;
  }

  /// In parts.
  [[nodiscard]] [[gnu::always_inline]] std::uint32_t priceAt(CellIndex cell) const {
    return prices_[values_[cell]];
  }

  /// The moves to neighbours that walls, gates and the diagonal rule allow from a free cell.
  [[nodiscard]] [[gnu::always_inline]] Directions stepsFrom(Point at, CellIndex cell) const {
    if (isPlain_) return (*legal_)[free_[cell]];
    Directions free = keepsWalls_ ? free_[cell] : pricedNeighbours(at, cell);
    if (blocked_ != nullptr) free &= ~blocked_[cell];
    if (gates_ == nullptr) return (*legal_)[free];
    const unsigned gate = gateAt(cell);
    const unsigned first = free & ~(gate >> 8U) & 0xFU;
    const unsigned second = ((free >> 1U & 7U) | (free & 1U) << 3U) & ~(gate >> 12U);
    const std::array<unsigned, 4> passable{0, first & second, first | second, 0xF};
    return free & ~gate & (passable[static_cast<int>(diagonal_)] << 4U | 0xFU);
  }

  /// Null unless a move with a cost of its own leaves or enters the cell.
  [[nodiscard]] [[gnu::always_inline]] const SetMoves::Station* stationAt(CellIndex cell) const {
    return moves_->stationAt(cell);
  }

  /// Visits the other end and the cost of every move from a free cell, or backwards of every move into it.
  void forEachMove(Point at, Side side, const std::function<void(Point, Cost)>& visit) const;
  /// Of a move that can be made.
  [[nodiscard]] Cost costOf(Point from, Point to) const;

 private:
  /// A large unit is barred wherever one of its cells is.
  [[nodiscard]] [[gnu::always_inline]] SetMoves::Gate gateAt(CellIndex cell) const {
    return size_ == 1 ? gates_[cell] : gateUnderSquare(cell);
  }

  [[nodiscard]] [[gnu::always_inline]] Directions pricedNeighbours(Point at, CellIndex cell) const {
    if (!inner_.contains(at)) [[unlikely]] {
      return pricedAtEdge(at);
    }
    const auto test = [&](Direction way) {
      return static_cast<unsigned>(priceAt(cell + kSteps[way].y * width_ + kSteps[way].x) != 0) << way;
    };
    return test(East) | test(South) | test(West) | test(North) | test(SouthEast) | test(SouthWest) |
           test(NorthWest) | test(NorthEast);
  }

  [[nodiscard]] Directions pricedAtEdge(Point at) const;
  [[nodiscard]] SetMoves::Gate gateUnderSquare(CellIndex cell) const;
  [[nodiscard]] bool allowsLink(Point from, Point to) const;

  const Map* ground_;
  const SetMoves* moves_;
  Tariff tariff_;
  bool hasPrices_;
  int size_;
  std::shared_ptr<const Map> map_;
  const Grid* grid_ = nullptr;
  BlockedCells blockedCells_;
  Diagonal diagonal_;
  Cost turnCost_;
  /// By the values of `map_`.
  std::array<std::uint32_t, 256> prices_;
  bool keepsWalls_;
  /// Whether the map's own walls are all that bars a step.
  bool isPlain_ = false;
  int width_;
  /// Where the unit is on the grid, and where it is so after any step.
  Area places_;
  Area inner_;
  const std::uint8_t* values_ = nullptr;
  const Directions* free_ = nullptr;
  const BlockedCells::Mark* blocked_ = blockedCells_.marks();
  const SetMoves::Gate* gates_ = moves_->gates();
  const MoveTable* legal_ = &moveTable(diagonal_);
};

}  // namespace starmaze
