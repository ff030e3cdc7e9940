#include "algorithms/rsr/rsr.hpp"

namespace starmaze {
namespace {

/// One rectangle can be most of the map, so repairs wait until a search needs them.
class RectangleCache final : public Derived {
 public:
  explicit RectangleCache(const Grid& grid) : grid_(&grid) { edits_.reserve(kMostEdits); }

  const Rectangles& upToDate() {
    // Held aside, so that running out of memory halfway leaves none rather than broken ones.
    std::unique_ptr<Rectangles> merged = std::move(rectangles_);
    if (merged) {
      for (const Point at : edits_) merged->repair(at);
    } else {
      merged = std::make_unique<Rectangles>(*grid_);
    }
    edits_.clear();
    rectangles_ = std::move(merged);
    return *rectangles_;
  }

  void follow(const Edit& edit) noexcept override {
    if (!edit.togglesWall) return;
    if (edits_.size() == kMostEdits) rectangles_.reset();
    if (rectangles_) edits_.push_back(edit.at);
  }

 private:
  /// Past this many, merging afresh is quicker than repairing.
  static constexpr std::size_t kMostEdits = 4096;

  const Grid* grid_;
  std::unique_ptr<Rectangles> rectangles_;
  std::vector<Point> edits_;
};

}  // namespace

RectangleBorders::RectangleBorders(const Task& task, Frontier& frontier, const Goals& goals)
    : grid_(&task.map.grid()),
      rectangles_(&task.map.cache<RectangleCache>().upToDate()),
      goalsByRectangle_(goals.all(), [&](Point goal) { return rectangleKey(goal); }),
      rule_(task.options.diagonal),
      distance_(openFloorDistance(task.options, grid_->cheapest())),
      frontier_(&frontier) {
  // A cell aims at each cell of its rectangle's border twice at most, and at its neighbours and the goals.
  frontier.buffer().resize(4 * (grid_->width() + grid_->height()) + kDirections + goals.all().size() + 1);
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
