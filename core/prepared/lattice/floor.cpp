#include "prepared/lattice/floor.hpp"

#include <algorithm>

namespace starmaze::prepared {

void Floor::load(const Maze& maze, Point origin) {
  static constexpr auto kPrices = [] {
    std::array<double, 256> prices{kBarred};
    for (int price = 1; price < 256; ++price) prices[price] = price;
    return prices;
  }();
  const auto straight = static_cast<double>(lengths_.straight);
  const auto diagonal = static_cast<double>(lengths_.diagonal);
  for (int y = 0; y <= kPitch; ++y) {
    const int onMap = origin.y + y < maze.height ? maze.width - origin.x : 0;
    const int first = (origin.y + y) * maze.width + origin.x;
    for (int x = 0; x <= kPitch; ++x) {
      const double price = kPrices[x < onMap ? maze.costs[first + x] : 0];
      straight_[blockCellAt({x, y})] = price * straight;
      diagonal_[blockCellAt({x, y})] = price * diagonal;
    }
  }
  for (const Point at : kRim) {
    straight_[blockCellAt(at)] -= kRimDiscount;
    diagonal_[blockCellAt(at)] -= kRimDiscount;
  }
  if (!hasDiagonals_) return;
  for (BlockCell cell = blockCellAt({0, 0}); cell < blockCellAt({0, kPitch}); ++cell) {
    const double all = straight_[cell] + straight_[cell + 1] + straight_[cell + kBlockStride] +
                       straight_[cell + kBlockStride + 1];
    squares_[cell] = all < kBarred ? 0 : kBarred;
  }
}

}  // namespace starmaze::prepared
