#include "algorithms/rsr/rsr.hpp"

#include "grid/space/silent_loop.hpp"

namespace starmaze {
namespace {

/// The cells of one side that no walk along the border reaches as cheaply: those within 45° of straight
/// ahead. From a cell that can walk along its own side first, just the one at 45°.
template <class Aim>
[[gnu::always_inline]] inline void aimAtSide(const std::array<int, 4>& depths, Direction side, Diagonal rule,
                                             Aim& aim) {
  const int depth = depths[side];
  if (depth < 2) return;

  const auto across = static_cast<Direction>((side + 1) % 4);
  const int roomAcross = depths[across];
  const int roomBack = depths[opposite(across)];
  const int spread = rule == Diagonal::Never ? 0 : depth;
  const auto aimAt = [&](int offset) {
    aim(kSteps[side] * depth + kSteps[across] * offset, depth, std::abs(offset));
  };
  if (roomAcross != 0 && roomBack != 0) {
    for (int offset = -std::min(spread, roomBack); offset <= std::min(spread, roomAcross); ++offset)
      aimAt(offset);
  } else if (spread != 0 && depth <= roomAcross + roomBack) {
    aimAt(roomBack == 0 ? depth : -depth);
  }
}

}  // namespace

template <bool kSilent>
RectangleBorders::Target* RectangleBorders::findTargets(const Taken& cell) const {
  const int width = grid_->width();
  const LinearDistance distance = distance_;
  const Point from = cellOf(cell.id);
  const Cost g = cell.g;
  const NodeReader known = frontier_->records().reader();
  Target* out = targets_;
  // Without a branch, since the processor cannot tell which targets are kept.
  const auto aim = [&] [[gnu::always_inline]] (Point offset, int longer, int shorter) {
    const Point to = from + offset;
    *out = to.y << 16 | to.x;
    out += static_cast<int>(!kSilent || g + distance.over(longer, shorter) < known[slotAt(to, width)].g());
  };
  const auto aimAtNeighbours = [&] [[gnu::always_inline]] (Directions ways) {
    forEachDirection(ways, [&](Direction way) { aim(kSteps[way], 1, static_cast<int>(isDiagonal(way))); });
  };

  const Directions legal = grid_->moves(from, rule_);
  const Area* const rectangle = rectangles_->at(grid_->indexOf(from));
  if (rectangle == nullptr) {
    aimAtNeighbours(legal);
    return out;
  }

  const std::array depths{rectangle->right - from.x, rectangle->bottom - from.y, from.x - rectangle->left,
                          from.y - rectangle->top};
  // A neighbour is inside unless it is on or past one of the sides.
  const auto reaching = [&](Direction side, Directions towards, Directions away) {
    return depths[side] == 0 ? ~away : (depths[side] == 1 ? towards : 0);
  };
  constexpr Directions kEastward = only(East) | only(SouthEast) | only(NorthEast);
  constexpr Directions kSouthward = only(South) | only(SouthEast) | only(SouthWest);
  constexpr Directions kWestward = only(West) | only(SouthWest) | only(NorthWest);
  constexpr Directions kNorthward = only(North) | only(NorthWest) | only(NorthEast);
  aimAtNeighbours(legal & (reaching(East, kEastward, kWestward) | reaching(South, kSouthward, kNorthward) |
                           reaching(West, kWestward, kEastward) | reaching(North, kNorthward, kSouthward)));

  aimAtSide(depths, East, rule_, aim);
  aimAtSide(depths, South, rule_, aim);
  aimAtSide(depths, West, rule_, aim);
  aimAtSide(depths, North, rule_, aim);

  const int key = grid_->indexOf({rectangle->left, rectangle->top});
  if (!goalsByRectangle_.has(key)) return out;
  const Area inside{rectangle->left + 1, rectangle->top + 1, rectangle->right - 1, rectangle->bottom - 1};
  for (const auto& goal : goalsByRectangle_.under(key)) {
    if (inside.contains(goal.at)) *out++ = goal.at.y << 16 | goal.at.x;
  }
  return out;
}

template RectangleBorders::Target* RectangleBorders::findTargets<false>(const Taken&) const;
template Progress runSilently(const RectangleBorders&, Frontier&, PlainCellStrategy, Progress, std::int64_t);

}  // namespace starmaze
