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

RectangleBorders::RectangleBorders(const Task& task, const Frontier& /*frontier*/, const Goals& goals)
    : grid_(&task.map.grid()),
      rectangles_(&task.map.cache<RectangleCache>().upToDate()),
      goalsByRectangle_(goals.all(), [&](Point goal) { return rectangleKey(goal); }),
      rule_(task.options.diagonal),
      distance_(openFloorDistance(task.options, grid_->cheapest())) {}

Structure RectangleBorders::structure(const Map& map, const Options& /*options*/, const Area& area) {
  return {map.cache<RectangleCache>().upToDate().within(area), 0, {}};
}

int RectangleBorders::rectangleKey(Point at) const {
  const Area* const rectangle = rectangles_->at(grid_->indexOf(at));
  return grid_->indexOf(rectangle == nullptr ? at : Point{rectangle->left, rectangle->top});
}

void RectangleBorders::findTargets(const Taken& cell) const {
  targets_.clear();
  const Area* const rectangle = rectangles_->at(grid_->indexOf(cell.at));
  const Area inside = rectangle == nullptr ? Area{}
                                           : Area{rectangle->left + 1, rectangle->top + 1,
                                                  rectangle->right - 1, rectangle->bottom - 1};
  forEachDirection(grid_->moves(cell.at, rule_), [&](Direction direction) {
    const Point next = cell.at + kSteps[direction];
    if (!inside.contains(next)) targets_.push_back(next);
  });
  if (rectangle == nullptr) return;

  forEachDirection(0xF, [&](Direction side) { aimAtSide(cell.at, *rectangle, side); });
  for (const auto& goal : goalsByRectangle_.under(grid_->indexOf({rectangle->left, rectangle->top}))) {
    if (inside.contains(goal.at)) targets_.push_back(goal.at);
  }
}

// The cells of one side that no walk along the border reaches as cheaply: those within 45° of straight
// ahead. From a cell that can walk along its own side first, just the one at 45°.
void RectangleBorders::aimAtSide(Point from, const Area& rectangle, Direction side) const {
  const std::array depths{rectangle.right - from.x, rectangle.bottom - from.y, from.x - rectangle.left,
                          from.y - rectangle.top};
  const int depth = depths[side];
  if (depth < 2) return;

  const auto across = static_cast<Direction>((side + 1) % 4);
  const int roomAcross = depths[across];
  const int roomBack = depths[opposite(across)];
  const bool alongBorder = roomAcross == 0 || roomBack == 0;
  const int spread = rule_ == Diagonal::Never ? 0 : depth;
  for (int offset = -std::min(spread, roomBack); offset <= std::min(spread, roomAcross); ++offset) {
    if (alongBorder && std::abs(offset) != depth) continue;
    targets_.push_back(from + kSteps[side] * depth + kSteps[across] * offset);
  }
}

}  // namespace starmaze
