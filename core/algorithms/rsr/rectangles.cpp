#include "algorithms/rsr/rectangles.hpp"

namespace starmaze {

Rectangles::Rectangles(const Grid& grid) : grid_(&grid), owners_(grid.cellCount(), kNone) {
  // Large squares first, so that a doorway's thin strip cannot cut a room in two.
  for (const int side : {64, 24, 10, 5, 3}) coverWithSquares(side);
}

void Rectangles::coverWithSquares(int side) {
  if (std::min(grid_->width(), grid_->height()) < side) return;
  std::vector<int> spareAbove(grid_->width());
  for (int y = 0; y < grid_->height(); ++y) {
    int tallColumns = 0;
    for (int x = 0; x < grid_->width(); ++x) {
      int& spare = spareAbove[x];
      spare = isSpare({x, y}) ? spare + 1 : 0;
      tallColumns = spare >= side ? tallColumns + 1 : 0;
      if (tallColumns < side) continue;

      const Area area = grown({x - side + 1, y - side + 1, x, y});
      claim(area, static_cast<std::uint32_t>(areas_.size()));
      areas_.push_back(area);
      std::fill_n(&spareAbove[area.left], area.width(), 0);
      tallColumns = 0;
    }
  }
}

bool Rectangles::isSpare(Point at) const {
  const CellIndex cell = grid_->indexOf(at);
  return grid_->cost(cell) != 0 && owners_[cell] == kNone;
}

// The four sides move out in turn, which keeps the rectangle near a square: the most inside for its border.
Area Rectangles::grown(Area area) const {
  const Area bounds = grid_->bounds();
  for (Directions growing = 0xF; growing != 0;) {
    forEachDirection(growing, [&](Direction side) {
      Area larger = area;
      Area strip = area;
      if (side == East) strip.left = strip.right = ++larger.right;
      if (side == South) strip.top = strip.bottom = ++larger.bottom;
      if (side == West) strip.left = strip.right = --larger.left;
      if (side == North) strip.top = strip.bottom = --larger.top;
      bool fits = bounds.contains({strip.left, strip.top});
      strip.forEach([&](Point at) { fits = fits && isSpare(at); });
      if (fits) {
        area = larger;
      } else {
        growing ^= only(side);
      }
    });
  }
  return area;
}

void Rectangles::claim(const Area& area, std::uint32_t owner) {
  for (int y = area.top; y <= area.bottom; ++y) {
    std::fill_n(&owners_[grid_->indexOf({area.left, y})], area.width(), owner);
  }
}

std::vector<Area> Rectangles::within(const Area& area) const {
  std::vector<Area> found;
  for (const Area& each : areas_) {
    const Area shared = each.overlap(area);
    if (shared.width() > 0 && shared.height() > 0) found.push_back(each);
  }
  return found;
}

}  // namespace starmaze
