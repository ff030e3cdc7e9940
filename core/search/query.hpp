#pragma once

#include <cstdint>
#include <vector>

#include "map/moves.hpp"
#include "search/neighbour_order.hpp"

namespace starmaze {

enum class Algorithm : std::uint8_t {
  AStar,
  Dijkstra,
  BreadthFirst,
  DepthFirst,
  Greedy,
  JumpPoint,
  Bidirectional,
  Rectangles,
  Hierarchical,
  DStarLite,
  Theta,
};

/// Moves of 1 and √2, of 10 and 14, or all of 1.
enum class CostModel : std::uint8_t { Exact, Textbook, Moves };

/// Squared is dx² + dy², a popular mistake.
enum class Heuristic : std::uint8_t { Auto, Manhattan, Octile, Chebyshev, Euclidean, Zero, Squared };

/// Among equal f: latest added or improved, earliest added, lowest h, nearest the start-goal line,
/// lowest row and then column.
enum class TieBreak : std::uint8_t { Last, First, Closest, Straight, Reading };

/// Slips that are common in published tutorials, made on purpose.
struct Mistakes {
  bool gIsDistance = false;
  bool noReparent = false;
  bool stopOnSight = false;

  [[nodiscard]] bool any() const { return gIsDistance || noReparent || stopOnSight; }
};

struct Options {
  Algorithm algorithm = Algorithm::AStar;
  Diagonal diagonal = Diagonal::Never;
  CostModel costModel = CostModel::Exact;
  Heuristic heuristic = Heuristic::Auto;
  /// Multiplies h. Finite, from 0 up.
  double weight = 1;
  TieBreak tieBreak = TieBreak::Last;
  Mistakes mistakes;
  /// When no goal can be reached, go to the reachable cell nearest one in a straight line.
  bool nearest = false;
  NeighbourOrder order{};
  /// The unit is a square of this side, placed by its top-left cell.
  int size = 1;
};

/// The options that decide which ways there are, and what they cost.
struct Rules {
  Diagonal diagonal = Diagonal::Never;
  CostModel costModel = CostModel::Exact;
  int size = 1;
};

struct Query {
  Point start;
  std::vector<Point> goals;
  Options options;
};

enum class Status : std::uint8_t { Found, Partial, Unreachable, StartBlocked, GoalBlocked };

struct Result {
  Status status = Status::Unreachable;
  /// The true cost of the path; infinite without one.
  double cost = 0;
  /// The ends and the turning points. A leg of the path joins each to the next.
  std::vector<Point> waypoints;
  std::int64_t expanded = 0;
  bool guaranteed = false;
};

}  // namespace starmaze
