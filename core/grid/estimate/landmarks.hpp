#pragma once

#include <memory>

#include "grid/estimate/cost_packing.hpp"
#include "grid/space/task.hpp"

namespace starmaze {

/// An order of a map's cells in which near ones stay together: by bands of eight rows, then by columns.
struct Bands {
  int width = 0;
  int height = 0;

  [[nodiscard]] [[gnu::always_inline]] int placeOf(Point cell) const {
    const int top = cell.y & -8;
    return top * width + cell.x * std::min(height - top, 8) + cell.y - top;
  }
};

/// The true costs from eight cells round the edge of a map to every cell (Goldberg and Harrelson, 2005).
/// If a landmark is 50 from the goal and 20 from a cell, that cell is at least 30 from the goal.
struct Landmarks {
  static constexpr int kCount = 8;
  /// An estimate looks at every goal, and with many a search is short anyway.
  static constexpr std::size_t kMostGoals = 16;
  struct alignas(32) Costs : std::array<std::int32_t, kCount> {};

  /// kCount for each large part of the map in turn.
  std::vector<Point> cells;
  Bands bands;
  /// In that order; 0 where no landmark leads.
  std::vector<Costs> costs;
  CostPacking packing;
  /// Whether every way costs the same in reverse, so that these are also the costs to the landmarks.
  bool isSymmetric = false;
};

/// Landmarks still give a sound estimate after walls and prices have risen, if a weaker one.
enum class Freshness : std::uint8_t { Sound, Current };

/// Those of the task's map, built if it has none that will do. Null if the task asks for none, or has too
/// many goals.
std::shared_ptr<const Landmarks> landmarksFor(const Task& task, Freshness freshness);
/// Does a part of the work of current ones, for a caller that must not stall. True once none is left.
bool advanceLandmarks(const Task& task, std::int64_t budget);

}  // namespace starmaze
