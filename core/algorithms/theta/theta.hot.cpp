#include "algorithms/theta/theta.hpp"

#include "grid/sight.hpp"

namespace starmaze {

Move SightLines::moveTo(Point next, const Taken& cell, Point parent, bool isShown) const {
  const Move step = leap(cell.id, next, costOfLeg(cellOf(cell.id), next));
  const Record known = frontier_->record(step.slot);
  if (known.isClosed()) return step;
  // The loop adds a move's cost to the g of the taken cell, not of its parent.
  const Cost straight = record(parent).g() + costOfLeg(parent, next) - cell.g;
  const bool matters = isShown || cell.g + std::min(straight, step.cost) < known.g();
  return matters && sees(parent, next) ? leap(nodeAt(parent), next, straight) : step;
}

// Looking all the way back would make a search of open floor cubic in the map's side. But a parent sees its
// children, and no wall fits between the lines to two that are side by side. So the look can end where it
// passes between such a pair.
bool SightLines::sees(Point parent, Point next) const {
  const Point leg = next - parent;
  const bool isWide = std::abs(leg.x) >= std::abs(leg.y);
  const auto isChild = [&](Point at) { return record(at).isSeen() && parentOf(at) == parent; };
  return canSee(*grid_, next, parent, [&](Point at) {
    const Point offset = at - parent;
    const int side = offset.x * leg.y - offset.y * leg.x;
    const Point towardsLine =
        stepTowards({}, isWide ? Point{0, leg.x > 0 ? side : -side} : Point{leg.y > 0 ? -side : side, 0});
    return isChild(at) && isChild(at + towardsLine);
  });
}

}  // namespace starmaze
