#include "grid/rules/blocked_cells.hpp"

#include <algorithm>

namespace starmaze {

namespace {

/// As many tables as were ever in use at once.
struct MarkTables final : Derived {
  using Table = std::vector<BlockedCells::Mark>;

  explicit MarkTables(const Grid& grid) : cells(grid.cellCount()) {}

  std::shared_ptr<Table> borrow() {
    const auto idle = std::ranges::find_if(tables, [](const auto& each) { return each.use_count() == 1; });
    return idle != tables.end() ? *idle : tables.emplace_back(std::make_shared<Table>(cells));
  }

  void follow(const Edit& /*edit*/) noexcept override {}

  int cells;
  std::vector<std::shared_ptr<Table>> tables;
};

}  // namespace

BlockedCells::BlockedCells(const Map& map, std::span<const Point> points, int size,
                           std::optional<Point> start)
    : width_(map.grid().width()) {
  if (points.empty()) return;
  marked_.reserve(points.size());
  marks_ = map.cache<MarkTables>().borrow();
  const int reach = std::min(size, kMaxSide) - 1;
  for (const Point point : points) {
    const Area places{point.x - reach, point.y - reach, point.x, point.y};
    if (start && places.contains(*start)) continue;
    marked_.push_back(
        map.grid().bounds().overlap({places.left - 1, places.top - 1, point.x + 1, point.y + 1}));
    marked_.back().forEach([&](Point at) {
      Mark& mark = markAt(at);
      if (places.contains(at)) mark |= kItself;
      forEachDirection(0xFF,
                       [&](Direction way) { mark |= places.contains(at + kSteps[way]) ? only(way) : 0; });
    });
  }
}

BlockedCells::~BlockedCells() {
  for (const Area& area : marked_) area.forEach([&](Point at) { markAt(at) = 0; });
}

}  // namespace starmaze
