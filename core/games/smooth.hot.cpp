#include "games/smooth.hpp"

#include <numeric>

#include "grid/estimate/distance.hpp"
#include "grid/path.hpp"
#include "grid/sight.hpp"
#include "grid/unit_map.hpp"

namespace starmaze {
namespace {

/// Infinite if the leg enters a wall.
double priceOfLeg(const Grid& grid, Point from, Point to) {
  const Point heading = stepTowards(from, to);
  // Places along the leg are whole numbers, so that passing exactly through a corner is never missed.
  const int halfRow = std::max(std::abs(to.x - from.x), 1);
  const int halfColumn = std::max(std::abs(to.y - from.y), 1);
  const int whole = 2 * halfRow * halfColumn;
  int nextColumn = heading.x == 0 ? whole : halfColumn;
  int nextRow = heading.y == 0 ? whole : halfRow;
  std::int64_t paid = 0;
  Point at = from;
  for (int entered = 0; entered < whole;) {
    if (grid.cost(at) == 0) return std::numeric_limits<double>::infinity();
    const int left = std::min({nextColumn, nextRow, whole});
    paid += std::int64_t{left - entered} * grid.cost(at);
    if (left == nextColumn) {
      at.x += heading.x;
      nextColumn += 2 * halfColumn;
    }
    if (left == nextRow) {
      at.y += heading.y;
      nextRow += 2 * halfRow;
    }
    entered = left;
  }
  return static_cast<double>(paid) / whole * std::sqrt(squaredDistance(from, to));
}

/// A centre that a path runs through.
struct Station {
  Point at;
  /// The price of the path up to here. Even terrain needs none: a straight line is always cheapest.
  double paid = 0;
  /// The last station that is known to be in sight along the path's own leg.
  int legEnd = 0;
};

class Smoother {
 public:
  explicit Smoother(const Grid& grid) : grid_(&grid), even_(grid.isEven()) {}

  /// False if the path enters a wall. The corners are free.
  bool lay(std::span<const Point> corners) {
    stations_.resize(countSteps(corners) + 1);
    const MoveTable& clearMoves = moveTable(Diagonal::NoCorners);
    const std::span<const Directions> free = grid_->freeNeighbours();
    Station station{corners.front()};
    for (const Point corner : corners.subspan(1)) {
      const Point leg = corner - station.at;
      const bool keepsToGrid = leg.x == 0 || leg.y == 0 || std::abs(leg.x) == std::abs(leg.y);
      const int parts = keepsToGrid ? std::max(std::abs(leg.x), std::abs(leg.y)) : std::gcd(leg.x, leg.y);
      const Point step = keepsToGrid ? stepTowards({}, leg) : Point{leg.x / parts, leg.y / parts};
      const Direction direction = directionOf(stepTowards({}, leg));
      const int first = last_;
      bool isClear = keepsToGrid || canSee(*grid_, station.at, corner);
      for (; last_ < first + parts; ++last_) {
        // A single move is in sight just when it cuts no corner, and that is quicker to ask.
        if (keepsToGrid) isClear &= has(clearMoves[free[grid_->indexOf(station.at)]], direction);
        stations_[last_] = {station.at, station.paid, first + parts};
        station = onwards(station, station.at + step);
      }
      if (isClear) continue;
      if (!std::isfinite(priceOfLeg(*grid_, stations_[first].at, corner))) return false;
      for (int each = first; each < last_; ++each) stations_[each].legEnd = each + 1;
    }
    stations_[last_] = station;
    return true;
  }

  /// Replaces `waypoints`, to use their room.
  void pullTight(std::vector<Point>& waypoints) {
    // Those kept so far are written over the stations that have been passed.
    int top = 0;
    for (int reached = farthestFrom(0); reached > 0;) {
      const Point at = stations_[reached].at;
      reached = farthestFrom(reached);
      Station next = onwards(stations_[top], at);
      // Sight can come back after it was lost, and then a waypoint is spare.
      while (top > 0 && isShortcut(stations_[top - 1], next)) next = onwards(stations_[--top], at);
      if (at != stations_[top].at) stations_[++top] = next;
    }
    waypoints.resize(top + 1);
    for (int each = 0; each <= top; ++each) waypoints[each] = stations_[each].at;
  }

 private:
  [[nodiscard]] Station onwards(const Station& from, Point to) const {
    return {to, even_ ? 0 : from.paid + priceOfLeg(*grid_, from.at, to)};
  }

  [[nodiscard]] [[gnu::always_inline]] bool isShortcut(const Station& from, const Station& to) const {
    // A leg costs what its parts do, but for rounding.
    constexpr double kRounding = 1 + 1e-12;
    // Backwards, since the wall that a path has just turned round is near the far end.
    return canSee(*grid_, to.at, from.at) && (even_ || onwards(from, to.at).paid <= to.paid * kRounding);
  }

  /// 0 from the last. Its strides double and then halve, since trying every station would take the square
  /// of the leg's length.
  [[nodiscard]] int farthestFrom(int from) const {
    if (from == last_) return 0;
    int best = stations_[from].legEnd;
    bool isGrowing = true;
    for (int stride = 1; stride > 0; stride = isGrowing ? 2 * stride : stride / 2) {
      const bool works = best + stride <= last_ && isShortcut(stations_[from], stations_[best + stride]);
      if (works) best += stride;
      isGrowing &= works;
    }
    return best;
  }

  const Grid* grid_;
  bool even_;
  std::vector<Station> stations_;
  int last_ = 0;
};

}  // namespace

bool canSee(const Pathfinder& finder, Point from, Point to, int size) {
  return canSee(mapForUnit(finder.map(), size)->grid(), from, to);
}

std::optional<std::vector<Point>> smooth(const Pathfinder& finder, std::vector<Point> path, int size) {
  if (!finder.map().moves().isEmpty()) return std::nullopt;
  const std::shared_ptr<const Map> map = mapForUnit(finder.map(), size);
  if (!std::ranges::all_of(path, [&](Point at) { return map->grid().isFree(at); })) return std::nullopt;
  if (path.empty()) return path;
  keepTurningPoints(path);
  Smoother smoother(map->grid());
  if (!smoother.lay(path)) return std::nullopt;
  smoother.pullTight(path);
  return path;
}

}  // namespace starmaze
