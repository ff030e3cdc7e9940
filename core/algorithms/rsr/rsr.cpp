#include "algorithms/rsr/rsr.hpp"

namespace starmaze {
namespace {

/// Rectangles that were patched after an edit would differ from those of the same maze opened afresh, and so
/// would the search's steps. So after any change of walls the next search merges them all again.
class RectangleCache final : public Derived {
 public:
  explicit RectangleCache(const Grid& grid) : grid_(&grid) {}

  const Rectangles& upToDate() {
    if (!rectangles_) rectangles_ = std::make_unique<Rectangles>(*grid_);
    return *rectangles_;
  }

  void follow(const Edit& edit) noexcept override {
    if (edit.togglesWall) rectangles_.reset();
  }

 private:
  const Grid* grid_;
  std::unique_ptr<Rectangles> rectangles_;
};

}  // namespace

RectangleBorders::RectangleBorders(const Task& task, Frontier& frontier, const GoalCells& destination)
    : LeptCells(task.map.grid()),
      rectangles_(&task.map.cache<RectangleCache>().upToDate()),
      goalsByRectangle_(destination.goals().all(), [&](Point goal) { return rectangleKey(goal); }),
      rule_(task.options.diagonal),
      distance_(openFloorDistance(task.options, grid_->cheapest())),
      frontier_(&frontier) {
  // A cell aims at each cell of its rectangle's border twice at most, and at its neighbours and the goals.
  frontier.buffer().resize(4 * (grid_->width() + grid_->height()) + kDirections +
                           destination.goals().all().size() + 1);
  targets_ = frontier.buffer().data();
}

Structure RectangleBorders::structure(const Map& map, const Options& /*options*/, const Area& area) {
  return {map.cache<RectangleCache>().upToDate().within(area), 0, {}};
}

int RectangleBorders::rectangleKey(Point at) const {
  const Area* const rectangle = rectangles_->at(grid_->indexOf(at));
  return grid_->indexOf(rectangle == nullptr ? at : Point{rectangle->left, rectangle->top});
}

}  // namespace starmaze
