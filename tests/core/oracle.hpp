#pragma once

// An independent Dijkstra and a path checker. They share nothing with the core but its plain types.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <numbers>
#include <random>
#include <set>

#include "grid/space/traits.hpp"
#include "maze/maze.hpp"
#include "search/query.hpp"

namespace starmaze::oracle {

inline constexpr double kInfinite = std::numeric_limits<double>::infinity();

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}
  int operator()(int bound) { return static_cast<int>(engine_() % static_cast<unsigned>(bound)); }
  Point cellOf(const Maze& maze) { return {(*this)(maze.width), (*this)(maze.height)}; }

 private:
  std::mt19937 engine_;
};

inline Grid openFloor(int width, int height) {
  return {width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height, 1)};
}

inline Maze randomMaze(Dice& roll, int side, bool terrain) {
  Maze maze;
  maze.width = 1 + roll(side);
  maze.height = 1 + roll(side);
  const int walls = roll(7) * roll(8);
  for (int cell = 0; cell < maze.width * maze.height; ++cell) {
    const int price = terrain && roll(3) == 0 ? 1 + roll(255) : 1;
    maze.costs.push_back(static_cast<std::uint8_t>(roll(100) < walls ? 0 : price));
  }
  return maze;
}

inline int priceAt(const Maze& maze, Point at) {
  const bool inside = at.x >= 0 && at.y >= 0 && at.x < maze.width && at.y < maze.height;
  return inside ? maze.costs[at.y * maze.width + at.x] : 0;
}

inline double moveCost(const Maze& maze, const Options& options, Point from, Point to) {
  const int price = priceAt(maze, to);
  const bool textbook = options.costModel == CostModel::Textbook;
  if (price == 0) return kInfinite;
  if (from.x == to.x || from.y == to.y) return price * (textbook ? 10 : 1);
  const int freeSides = static_cast<int>(priceAt(maze, {to.x, from.y}) > 0) +
                        static_cast<int>(priceAt(maze, {from.x, to.y}) > 0);
  if (freeSides < 3 - static_cast<int>(options.diagonal)) return kInfinite;
  if (options.costModel == CostModel::Moves) return price;
  return price * (textbook ? 14 : std::numbers::sqrt2);
}

/// The maze on which a unit of that size is one cell, straight from its definition.
inline Maze forUnit(const Maze& maze, int size) {
  Maze unit = maze;
  for (int cell = 0; cell < maze.width * maze.height; ++cell) {
    std::set<int> prices;
    for (int at = 0; at < size * size; ++at) {
      prices.insert(priceAt(maze, {cell % maze.width + at % size, cell / maze.width + at / size}));
    }
    unit.costs[cell] = static_cast<std::uint8_t>(prices.contains(0) ? 0 : *prices.rbegin());
  }
  return unit;
}

/// A segment misses a square in its box only if all four corners lie on one side of it.
inline bool sees(const Maze& maze, Point a, Point b) {
  const Point leg = b - a;
  for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
    for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) {
      const int twiceOff = 2 * std::abs((x - a.x) * leg.y - (y - a.y) * leg.x);
      if (priceAt(maze, {x, y}) == 0 && twiceOff <= std::abs(leg.x) + std::abs(leg.y)) return false;
    }
  }
  return true;
}

/// Infinite without a path.
inline double shortest(const Maze& maze, const Query& query) {
  if (priceAt(maze, query.start) == 0) return kInfinite;
  std::vector<bool> settled(maze.costs.size());
  std::set<std::pair<double, int>> pending{{0, query.start.y * maze.width + query.start.x}};
  while (!pending.empty()) {
    const auto [cost, cell] = pending.extract(pending.begin()).value();
    if (settled[cell]) continue;
    settled[cell] = true;
    const Point from{cell % maze.width, cell / maze.width};
    if (std::ranges::count(query.goals, from) > 0) return cost;
    for (int near = 0; near < 9; ++near) {
      const Point to{from.x + near % 3 - 1, from.y + near / 3 - 1};
      const double step = moveCost(maze, query.options, from, to);
      if (step < kInfinite && !settled[to.y * maze.width + to.x]) {
        pending.emplace(cost + step, to.y * maze.width + to.x);
      }
    }
  }
  return kInfinite;
}

/// Infinite if a move is illegal.
inline double walk(const Maze& maze, const Options& options, const std::vector<Point>& waypoints) {
  double cost = 0;
  Point at = waypoints.front();
  for (const Point corner : waypoints) {
    if (options.algorithm == Algorithm::Theta) {
      cost += sees(maze, at, corner) ? std::hypot(corner.x - at.x, corner.y - at.y) * priceAt(maze, at)
                                     : kInfinite;
      at = corner;
    }
    while (at != corner) {
      const Point next{at.x + std::clamp(corner.x - at.x, -1, 1), at.y + std::clamp(corner.y - at.y, -1, 1)};
      cost += moveCost(maze, options, at, next);
      at = next;
    }
  }
  return cost;
}

inline bool isRight(const Maze& maze, const Query& query, const Result& result, double best) {
  constexpr double kRounding = 1e-6;
  if (result.status == Status::Limit) {
    const bool mayGiveUp =
        traitsOf(query.options.algorithm).bound != Bound::None || query.options.revisit == Revisit::Tree;
    return mayGiveUp && result.expanded == kMostSteps && result.waypoints.empty();
  }
  if (result.waypoints.empty()) {
    const bool owedPartial = query.options.nearest && priceAt(maze, query.start) > 0;
    return best == kInfinite && result.cost == kInfinite && !owedPartial;
  }
  if (result.waypoints.front() != query.start) return false;
  if (!(std::abs(walk(maze, query.options, result.waypoints) - result.cost) < kRounding)) return false;
  if (best == kInfinite) return result.status == Status::Partial && query.options.nearest;
  return result.status == Status::Found && std::ranges::count(query.goals, result.waypoints.back()) > 0 &&
         (!result.guaranteed || result.cost < best + kRounding);
}

}  // namespace starmaze::oracle
