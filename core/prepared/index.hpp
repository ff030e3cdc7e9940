#pragma once

#include "prepared/corners.hpp"
#include "prepared/labels.hpp"
#include "prepared/unpacker.hpp"

namespace starmaze::prepared {

/// All that is worked out from a maze ahead of the queries.
struct Index {
  Index(const Maze& maze, Diagonal diagonal, CostModel model)
      : rule(diagonal),
        costModel(model),
        metric(diagonal, model),
        corners(maze.width, maze.height, diagonal),
        unpacker(diagonal) {}

  Diagonal rule;
  CostModel costModel;
  Metric metric;
  /// Of every free cell; 0 if there is none.
  int price = 0;
  Corners corners;
  CornerGraph graph;
  /// How many nodes were left when the contraction ran out of memory or time. On most maps, none.
  int summit = 0;
  /// The top nodes, by rank.
  std::vector<CornerId> top;
  Labels labels;
  Unpacker unpacker;
};

}  // namespace starmaze::prepared
