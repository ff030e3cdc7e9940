#include "grid/space/neighbours.hpp"

#include "grid/space/silent_loop.hpp"

namespace starmaze {

void reportBlocked(Recorder& recorder, const Grid& grid, Point from, Direction direction, Diagonal rule) {
  const Point to = from + kSteps[direction];
  const bool isNeighbour = grid.bounds().contains(to) && !(isDiagonal(direction) && rule == Diagonal::Never);
  if (!isNeighbour || recorder.isPaused()) return;
  recorder.considered(grid.isFree(to) ? Event::Kind::SkipCorner : Event::Kind::SkipWall, nodeAt(from),
                      nodeAt(to), kNoPath, kNoPath);
}

template Progress runSilently(const Neighbours&, Frontier&, PlainCellStrategy, Progress, std::int64_t);
template Progress runSilently(const Neighbours&, Frontier&, LandmarkStrategy, Progress, std::int64_t);
template Progress runSilently(const Neighbours&, Frontier&, OneGoalStrategy, Progress, std::int64_t);
template Progress runSilently<CellStrategy&>(const Neighbours&, Frontier&, CellStrategy&, Progress,
                                             std::int64_t);

}  // namespace starmaze
