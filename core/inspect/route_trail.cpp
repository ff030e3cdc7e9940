#include "inspect/route_trail.hpp"

#include "search/path.hpp"

namespace starmaze {
namespace {

constexpr std::size_t kAnchorSpacing = 512;

}  // namespace

RouteChange RouteTrail::follow(const Inspector* inspector, const Grid& grid, bool refined) {
  const std::optional<Point> tip = inspector != nullptr ? inspector->tip() : std::nullopt;
  if (!tip) return {};
  const auto bitOf = [&](Point at) { return isAnchor_.bitAt(at.y, at.x); };
  const auto isAnchored = [&] { return !anchors_.empty(); };

  std::vector<Point> cells{*tip};
  while (!isAnchored() || !isAnchor_.bits().test(bitOf(cells.back()))) {
    const Point parent = inspector->cell(cells.back()).parent;
    if (parent == cells.back()) break;
    cells.push_back(parent);
  }
  for (; isAnchored() && anchors_.back().at != cells.back(); anchors_.pop_back()) {
    isAnchor_.set(bitOf(anchors_.back().at), false);
  }

  RouteChange change{isAnchored() ? anchors_.back().corners : 0, {}};
  while (true) {
    std::vector<Point> piece{cells.back()};
    while (cells.size() > 1 && piece.size() <= kAnchorSpacing) {
      cells.pop_back();
      piece.push_back(cells.back());
    }
    if (refined) {
      piece = inspector->refine(std::move(piece));
      keepTurningPoints(piece);
    }
    for (const Point corner : std::span(piece).subspan(isAnchored() ? 1 : 0)) change.added.push_back(corner);
    if (cells.size() == 1) return change;

    if (isAnchor_.wordsPerLine() == 0) isAnchor_ = Bitboard(grid.height(), grid.width());
    anchors_.push_back({cells.back(), change.kept + static_cast<int>(change.added.size())});
    isAnchor_.set(bitOf(cells.back()), true);
  }
}

}  // namespace starmaze
