#pragma once

#include "prepared/corners/corners.hpp"
#include "prepared/corners/labels.hpp"
#include "prepared/corners/unpacker.hpp"

namespace starmaze::prepared {

/// All that is worked out from a maze of even ground ahead of the queries.
struct Index {
  Index(const Maze& maze, Diagonal diagonal, CostModel model, int evenPrice)
      : rule(diagonal),
        metric(diagonal, model),
        price(evenPrice),
        corners(maze.width, maze.height, diagonal),
        unpacker(diagonal) {}

  Diagonal rule;
  Metric metric;
  /// Of every free cell; 0 if there is none.
  int price;
  Corners corners;
  CornerGraph graph;
  /// The top nodes, by rank.
  std::vector<CornerId> top;
  Labels labels;
  Unpacker unpacker;
};

}  // namespace starmaze::prepared
