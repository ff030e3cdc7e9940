#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/area.hpp"
#include "grid/moves.hpp"

namespace starmaze {

/// A cell's position in row-major order.
using CellIndex = std::int32_t;

/// Walls and terrain, at two bytes a cell. Each cell also knows which of its neighbours are free, so
/// a search needs neither bounds checks nor padding.
class Grid {
 public:
  /// The size is withinLimits and `costs` has width × height cells: 0 for a wall, else the price of entering.
  Grid(int width, int height, std::vector<std::uint8_t> costs);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] int cellCount() const { return width_ * height_; }
  [[nodiscard]] Area bounds() const { return {0, 0, width_ - 1, height_ - 1}; }
  [[nodiscard]] CellIndex indexOf(Point at) const { return at.y * width_ + at.x; }

  [[nodiscard]] int cost(CellIndex cell) const { return costs_[cell]; }
  [[nodiscard]] int cost(Point at) const { return costs_[indexOf(at)]; }
  [[nodiscard]] std::span<const std::uint8_t> row(int y) const {
    return std::span(costs_).subspan(indexOf({0, y}), width_);
  }
  /// False off the grid.
  [[nodiscard]] bool isFree(Point at) const { return bounds().contains(at) && cost(at) != 0; }
  /// By CellIndex.
  [[nodiscard]] std::span<const Directions> freeNeighbours() const { return freeNeighbours_; }
  [[nodiscard]] Directions moves(Point from, Diagonal rule) const {
    return moveTable(rule)[freeNeighbours()[indexOf(from)]];
  }

  [[nodiscard]] bool holds(int value) const { return cellsByPrice_[value] != 0; }
  /// The lowest price of any free cell.
  [[nodiscard]] int cheapest() const { return cheapest_; }
  [[nodiscard]] int dearest() const { return dearest_; }
  /// Whether all free cells have the same price.
  [[nodiscard]] bool isEven() const { return cheapest_ == dearest_; }

  /// Takes constant time. `at` is on the grid.
  void setCost(Point at, std::uint8_t cost);

 private:
  void findFreeNeighbours();
  void summarisePrices();

  int width_;
  int height_;
  std::vector<std::uint8_t> costs_;
  std::vector<Directions> freeNeighbours_;
  std::array<std::int32_t, 256> cellsByPrice_{};
  int cheapest_ = 1;
  int dearest_ = 1;
};

}  // namespace starmaze
