#include "grid/grid.hpp"

#include <utility>

namespace starmaze {

Grid::Grid(int width, int height, std::vector<std::uint8_t> costs)
    : width_(width), height_(height), costs_(std::move(costs)), freeNeighbours_(costs_.size()) {
  findFreeNeighbours();
  // Walls and plain floor are nearly every cell, and counting one value vectorises.
  cellsByPrice_[0] = static_cast<std::int32_t>(std::ranges::count(costs_, std::uint8_t{0}));
  cellsByPrice_[1] = static_cast<std::int32_t>(std::ranges::count(costs_, std::uint8_t{1}));
  if (cellsByPrice_[0] + cellsByPrice_[1] < cellCount()) {
    for (const std::uint8_t price : costs_) {
      if (price > 1) ++cellsByPrice_[price];
    }
  }
  summarisePrices();
}

// A row and a direction at a time, so that the compiler can use SIMD.
void Grid::findFreeNeighbours() {
  for (int y = 0; y < height_; ++y) {
    Directions* const out = &freeNeighbours_[indexOf({0, y})];
    forEachDirection(0xFF, [&](Direction direction) {
      const Point step = kSteps[direction];
      if (y + step.y < 0 || y + step.y >= height_) return;
      const std::uint8_t* const next = row(y + step.y).data();
      const Directions bit = only(direction);
      const int end = width_ - std::max(step.x, 0);
      for (int x = std::max(-step.x, 0); x < end; ++x) out[x] |= next[x + step.x] != 0 ? bit : 0;
    });
  }
}

void Grid::summarisePrices() {
  cheapest_ = dearest_ = 1;
  for (int price = 255; price >= 1; --price) {
    if (cellsByPrice_[price] == 0) continue;
    cheapest_ = price;
    dearest_ = std::max(dearest_, price);
  }
}

void Grid::setCost(Point at, std::uint8_t cost) {
  const std::uint8_t old = std::exchange(costs_[indexOf(at)], cost);
  const bool lastOfItsPrice = --cellsByPrice_[old] == 0;
  const bool firstOfItsPrice = ++cellsByPrice_[cost] == 1;
  if (lastOfItsPrice || firstOfItsPrice) summarisePrices();
  if ((old == 0) == (cost == 0)) return;
  forEachDirection(0xFF, [&](Direction direction) {
    const Point neighbour = at + kSteps[direction];
    if (bounds().contains(neighbour)) freeNeighbours_[indexOf(neighbour)] ^= only(opposite(direction));
  });
}

}  // namespace starmaze
