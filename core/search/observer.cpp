#include "search/observer.hpp"

namespace starmaze {

void Recorder::taken(Point at, Point parent, Cost g) {
  if (!detailed) return;
  neighbours_ = 0;
  events_.clear();
  events_.push_back({Event::Kind::Take, side, at, parent, g, g});
  if (takenCount_ < kRemembered) taken_.push_back(events_.front());
  taken_[takenCount_++ % kRemembered] = events_.front();
}

void Recorder::considered(Event::Kind kind, Point from, Point to, Cost g, Cost oldG) {
  if (!detailed) return;
  ++neighbours_;
  events_.push_back({kind, side, to, from, g, oldG});
}

void Recorder::blocked(const Grid& grid, Point from, Direction direction, Diagonal rule) {
  const Point to = from + kSteps[direction];
  const bool isNeighbour = grid.bounds().contains(to) && !(isDiagonal(direction) && rule == Diagonal::Never);
  if (!isNeighbour || isPaused()) return;
  considered(grid.isFree(to) ? Event::Kind::SkipCorner : Event::Kind::SkipWall, from, to, kNoPath, kNoPath);
}

void Recorder::scanned(Point from, Point to) {
  if (from != to) events_.push_back({Event::Kind::Scan, side, to, from});
}

void Recorder::met(Point at, Cost total) {
  meeting = at;
  if (detailed) events_.push_back({Event::Kind::Meet, side, at, at, total});
}

}  // namespace starmaze
