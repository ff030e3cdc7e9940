#include "games/smooth.hpp"

#include <numeric>

#include "map/sight.hpp"
#include "map/unit_map.hpp"
#include "search/distance.hpp"
#include "search/path.hpp"

namespace starmaze {
namespace {

/// Infinite if the leg enters a wall.
double priceOfLeg(const Grid& grid, Point from, Point to) {
  double meanPrice = 0;
  double entered = 0;
  for (Segment segment(from, to); !segment.isDone(); segment.advance()) {
    if (grid.cost(segment.at()) == 0) return std::numeric_limits<double>::infinity();
    const double left = segment.leavesAt();
    meanPrice += (left - entered) * grid.cost(segment.at());
    entered = left;
  }
  return (meanPrice + (1 - entered) * grid.cost(to)) * std::sqrt(squaredDistance(from, to));
}

/// A centre that a path runs through.
struct Station {
  Point at;
  /// The price of the path up to here. Even terrain needs none: a straight line is always cheapest.
  double paid = 0;
};

class Smoother {
 public:
  explicit Smoother(const Grid& grid) : grid_(&grid) {}

  /// False if the path enters a wall. The corners are on the grid.
  bool lay(std::span<const Point> corners) {
    stations_.reserve(countSteps(corners) + 1);
    stations_.push_back({corners.front()});
    for (const Point corner : corners.subspan(1)) {
      Station station = stations_.back();
      const Point leg = corner - station.at;
      const int parts = std::gcd(leg.x, leg.y);
      const Point step{leg.x / parts, leg.y / parts};
      const bool skipsCells = squaredDistance(step, {}) > 2;
      while (station.at != corner) {
        const Point next = station.at + step;
        if (skipsCells || !grid_->isEven()) station.paid += priceOfLeg(*grid_, station.at, next);
        if (grid_->cost(next) == 0) return false;
        station.at = next;
        stations_.push_back(station);
      }
      legEnds_.push_back(stations_.size() - 1);
    }
    return std::isfinite(stations_.back().paid);
  }

  [[nodiscard]] std::vector<Point> pullTight() const {
    std::vector<Station> kept{stations_.front()};
    auto legEnd = legEnds_.begin();
    for (std::size_t from = 0; from + 1 < stations_.size();) {
      while (*legEnd <= from) ++legEnd;
      from = farthestFrom(from, *legEnd);
      Station next{stations_[from].at, paidAfterLeg(kept.back(), stations_[from].at)};
      // Sight can come back after it was lost, and then a waypoint is spare.
      while (kept.size() >= 2 && isShortcut(kept[kept.size() - 2], next)) {
        kept.pop_back();
        next.paid = paidAfterLeg(kept.back(), next.at);
      }
      if (next.at != kept.back().at) kept.push_back(next);
    }
    std::vector<Point> waypoints(kept.size());
    std::ranges::transform(kept, waypoints.begin(), &Station::at);
    return waypoints;
  }

 private:
  [[nodiscard]] double paidAfterLeg(const Station& from, Point to) const {
    return grid_->isEven() ? 0 : from.paid + priceOfLeg(*grid_, from.at, to);
  }

  [[nodiscard]] bool isShortcut(const Station& from, const Station& to) const {
    // A leg costs what its parts do, but for rounding.
    constexpr double kRounding = 1 + 1e-12;
    return canSee(*grid_, from.at, to.at) && paidAfterLeg(from, to.at) <= to.paid * kRounding;
  }

  /// Strides that double and then halve, since trying every station would take the square of the leg's
  /// length.
  [[nodiscard]] std::size_t farthestFrom(std::size_t from, std::size_t legEnd) const {
    std::size_t best = canSee(*grid_, stations_[from].at, stations_[legEnd].at) ? legEnd : from + 1;
    const auto tryStride = [&](std::size_t stride) {
      const bool works =
          best + stride < stations_.size() && isShortcut(stations_[from], stations_[best + stride]);
      if (works) best += stride;
      return works;
    };
    std::size_t stride = 1;
    while (tryStride(stride)) stride *= 2;
    while ((stride /= 2) > 0) tryStride(stride);
    return best;
  }

  const Grid* grid_;
  std::vector<Station> stations_;
  /// In stations_.
  std::vector<std::size_t> legEnds_;
};

}  // namespace

bool canSee(const Pathfinder& finder, Point from, Point to, int size) {
  return canSee(mapForUnit(finder.map(), size)->grid(), from, to);
}

std::optional<std::vector<Point>> smooth(const Pathfinder& finder, std::vector<Point> path, int size) {
  const std::shared_ptr<const Map> map = mapForUnit(finder.map(), size);
  if (!std::ranges::all_of(path, [&](Point at) { return map->grid().isFree(at); })) return std::nullopt;
  if (path.empty()) return path;
  keepTurningPoints(path);
  Smoother smoother(map->grid());
  return smoother.lay(path) ? std::optional(smoother.pullTight()) : std::nullopt;
}

}  // namespace starmaze
