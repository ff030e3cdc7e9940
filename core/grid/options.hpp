#pragma once

#include <vector>

#include <cstdint>

#include "engine/ordering.hpp"
#include "grid/moves.hpp"
#include "grid/neighbour_order.hpp"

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
  IterativeDeepening,
  IdaStar,
};

/// Moves of 1 and √2, of 10 and 14, or all of 1.
enum class CostModel : std::uint8_t { Exact, Textbook, Moves };

/// Squared is dx² + dy², a popular mistake. Landmarks raise what Auto gives.
enum class Heuristic : std::uint8_t {
  Auto,
  Manhattan,
  Octile,
  Chebyshev,
  Euclidean,
  Zero,
  Squared,
  Landmarks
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
  /// Iterative deepening finds a shortest path only under Reopen or Tree.
  Revisit revisit = Revisit::Never;
};

/// What a cell of one value costs in a query, to a thousandth. Infinity makes it a wall.
struct Price {
  std::uint8_t value = 0;
  double price = 1;

  friend bool operator==(const Price&, const Price&) = default;
};

/// The options that decide which ways there are, and what they cost.
struct Rules {
  Diagonal diagonal = Diagonal::Never;
  CostModel costModel = CostModel::Exact;
  int size = 1;
  /// As a Query's.
  std::vector<Point> blocked{};
  std::vector<Price> prices{};

  friend bool operator==(const Rules&, const Rules&) = default;
};

}  // namespace starmaze
