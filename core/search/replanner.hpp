#pragma once

#include "algorithms/dstar_lite/dstar_lite.hpp"
#include "grid/unit_map.hpp"
#include "search/pathfinder.hpp"

namespace starmaze {

/// A D* Lite search that follows its Pathfinder's edits and a moving start. It has its own memory, so
/// other queries can run between its calls. It must not be used after the Pathfinder is gone.
class Replanner final : public Derived {
 public:
  /// The query's algorithm is DStarLite, and refusalOf has nothing against it.
  static std::shared_ptr<Replanner> create(Pathfinder& finder, Query query);

  /// `start` is on the grid.
  void moveTo(Point start);
  /// Does up to `budget` expansions of the next solve. True once none are left.
  bool advance(std::int64_t budget);
  /// `expanded` counts the work since the last solve. While the map has set moves, which D* Lite cannot
  /// follow, A* answers afresh.
  Result solve();
  /// The cells that the last solve expanded.
  [[nodiscard]] const std::vector<CellIndex>& repaired() const { return repaired_; }

 private:
  Replanner(Pathfinder& finder, Query query)
      : finder_(&finder), map_(mapForUnit(finder.map(), query.options.size)), query_(std::move(query)) {}
  void follow(const Edit& edit) noexcept override;

  Pathfinder* finder_;
  /// As the unit finds it.
  std::shared_ptr<const Map> map_;
  Query query_;
  /// Not the finder's, so that the memory goes when the replanner does.
  Scratch scratch_;
  /// Null until needed, and after running out of memory; the next solve then starts afresh.
  std::unique_ptr<DStarLite> search_;
  std::vector<CellIndex> expanding_;
  std::vector<CellIndex> repaired_;
};

}  // namespace starmaze
