#pragma once

#include <array>
#include <vector>

#include "grid/bitboard.hpp"
#include "maze/maze.hpp"
#include "prepared/corners/graph.hpp"

namespace starmaze::prepared {

/// The two slopes that a way can have: between north-west and south-east, or north-east and south-west.
enum Slope : std::uint8_t { Falling, Rising };
/// One bit for each Slope.
using Slopes = unsigned;
inline constexpr Slopes kBothSlopes = 3;

/// The nodes of the graph, and which of them a cell is joined to (Uras, Koenig and Hernández, "Subgoal
/// Graphs for Optimal Pathfinding in Eight-Neighbor Grids", 2013).
///
/// A shortest path need only bend at a corner: a free cell with a wall diagonally next to it, and free
/// cells on both sides of that wall. Pulled taut, it never heads into that wall or straight away from
/// it. So a corner serves only the slope that passes its wall by, and scans of the other slope ignore it.
class Corners {
 public:
  Corners(int width, int height, Diagonal rule);

  /// Call for each row in turn.
  void addRow(const Maze& maze, int y);
  [[nodiscard]] int count() const { return count_; }
  /// Appends the corners of a row, in the order of their numbers.
  void listRow(int y, CornerGraph& graph) const;

  /// `at` may be one cell off the map.
  [[nodiscard]] bool isFree(Point at) const { return !walls_.bits().test(bitOf(at)); }
  /// Whether one may walk from a free cell to another on its row, column or diagonal.
  [[nodiscard]] bool isOpenLine(Point from, Point to) const;

  /// Whether a wall touches the corner inside the angle between the lines from it to two other cells.
  [[nodiscard]] bool hasWallInside(Point corner, Point one, Point other) const;

  /// The slopes that a corner serves.
  [[nodiscard]] Slopes slopesAt(Point corner) const;
  [[nodiscard]] CornerId nodeAt(Point corner) const;

  /// Lists the nearest corner along each axis, and each corner of these slopes that has nothing but open
  /// floor on every shortest way to it: no wall, and no other such corner.
  Work findNeighbours(Point from, Slopes slopes, std::vector<Point>& found) const;

  [[nodiscard]] std::int64_t bytes() const;

 private:
  /// Where a scan ends: at the walls, and at the corners that serve one slope.
  struct Stops {
    Bitboard rows;
    Bitboard columns;
  };

  [[nodiscard]] int bitOf(Point at) const { return walls_.bitAt(at.y, at.x); }
  [[nodiscard]] bool canStep(Point from, Point step) const;
  void addWall(Point at);
  void addStop(Point at, Slope slope);

  template <int kX, int kY>
  [[nodiscard]] int stepsToStop(Point from, Slope slope) const;
  template <int kX, int kY>
  Work scanQuadrant(Point from, int wide, int high, std::vector<Point>& found) const;

  int width_;
  int height_;
  bool diagonals_;
  int count_ = 0;
  Bitboard walls_;
  std::array<Stops, 2> stops_;
  Bitboard corners_;
  /// The number of the first corner in each word of `corners_`.
  std::vector<CornerId> firstInWord_;
};

}  // namespace starmaze::prepared
