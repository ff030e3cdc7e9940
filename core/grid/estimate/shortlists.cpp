#include "grid/estimate/shortlists.hpp"

#include <bit>

namespace starmaze {

[[gnu::noinline]] std::span<const Point> Shortlists::descendTo(Point at) const {
  if (tiles_.empty()) tiles_.push_back({goals_->distinct()});
  std::uint32_t tile = 0;
  int side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(side_)));
  while (side > kSmallestTile && tiles_[tile].goals.size() > 1) {
    side /= 2;
    const int quarter = static_cast<int>((at.x & side) != 0) + 2 * static_cast<int>((at.y & side) != 0);
    if (tiles_[tile].quarters[quarter] == 0) [[unlikely]] {
      tiles_.push_back({contenders(tiles_[tile].goals, {at.x & -side, at.y & -side}, side)});
      tiles_[tile].quarters[quarter] = static_cast<std::uint32_t>(tiles_.size() - 1);
    }
    tile = tiles_[tile].quarters[quarter];
  }
  return tiles_[tile].goals;
}

// Drops each goal that one favourite beats all over the tile. Testing the corners is enough: the difference
// of two squared distances is linear, and a distance less a linear bound on another is convex.
std::vector<Point> Shortlists::contenders(std::span<const Point> goals, Point origin, int side) const {
  const std::array corners{origin, origin + Point{side - 1, 0}, origin + Point{0, side - 1},
                           origin + Point{side - 1, side - 1}};
  const auto measure = [&](Point corner, Point goal) -> Cost {
    return euclidean_ ? squaredDistance(corner, goal) : linear_.between(corner, goal);
  };
  const Point centre = origin + Point{side / 2, side / 2};
  Point favourite;
  Cost least = kNoPath;
  for (const Point goal : goals) {
    if (const Cost distance = measure(centre, goal); distance < least) {
      least = distance;
      favourite = goal;
    }
  }
  std::array<Cost, 4> toBeat{};
  for (std::size_t i = 0; i < corners.size(); ++i) toBeat[i] = measure(corners[i], favourite);

  std::vector<Point> kept;
  for (const Point goal : goals) {
    bool contends = goal == favourite;
    for (std::size_t i = 0; i < corners.size() && !contends; ++i) {
      // Euclidean ties are kept, since rounding can part them.
      contends = euclidean_ ? squaredDistance(corners[i], goal) <= toBeat[i]
                            : linear_.tangent(centre - goal, corners[i] - goal) < toBeat[i];
    }
    if (contends) kept.push_back(goal);
  }
  return kept;
}

}  // namespace starmaze
