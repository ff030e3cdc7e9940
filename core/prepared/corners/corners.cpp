#include "prepared/corners/corners.hpp"

#include <span>

namespace starmaze::prepared {

Corners::Corners(int width, int height, Diagonal rule)
    : width_(width),
      height_(height),
      diagonals_(rule != Diagonal::Never),
      walls_(height, width),
      stops_{{{walls_, {width, height}}, {walls_, {width, height}}}},
      corners_(walls_),
      firstInWord_(static_cast<std::size_t>(bitOf({0, height}) / kWordBits)) {
  for (int x = -1; x <= width; ++x) {
    addWall({x, -1});
    addWall({x, height});
  }
  for (int y = 0; y < height; ++y) {
    addWall({-1, y});
    addWall({width, y});
  }
}

void Corners::addWall(Point at) {
  walls_.set(bitOf(at), true);
  addStop(at, Falling);
  addStop(at, Rising);
}

void Corners::addStop(Point at, Slope slope) {
  auto& [rows, columns] = stops_[slope];
  rows.set(bitOf(at), true);
  columns.set(columns.bitAt(at.x, at.y), true);
}

void Corners::addRow(const Maze& maze, int y) {
  for (int x = 0; x < width_; ++x) {
    const std::uint8_t* const cell = &maze.costs[y * width_ + x];
    if (*cell == 0) {
      addWall({x, y});
      continue;
    }
    const auto roundsWall = [&](int dx, int dy) {
      if (x + dx < 0 || x + dx >= width_ || y + dy < 0 || y + dy >= height_) return false;
      return cell[dy * width_ + dx] == 0 && cell[dx] != 0 && cell[dy * width_] != 0;
    };
    const bool falling = roundsWall(1, -1) || roundsWall(-1, 1);
    const bool rising = roundsWall(1, 1) || roundsWall(-1, -1);
    if (falling) addStop({x, y}, Falling);
    if (rising) addStop({x, y}, Rising);
    if (!falling && !rising) continue;
    const int bit = bitOf({x, y});
    if (corners_.word(bit / kWordBits) == 0) firstInWord_[bit / kWordBits] = count_;
    corners_.set(bit, true);
    ++count_;
  }
}

void Corners::listRow(int y, CornerGraph& graph) const {
  const int first = bitOf({0, y});
  corners_.forEachSet(first, first + width_ - 1,
                      [&](int bit) { graph.push_back({.links = {}, .at = Spot({bit - first, y})}); });
}

Slopes Corners::slopesAt(Point corner) const {
  const auto serves = [&](Slope slope) {
    return stops_[slope].rows.bits().test(bitOf(corner)) ? 1U << slope : 0U;
  };
  return serves(Falling) | serves(Rising);
}

CornerId Corners::nodeAt(Point corner) const {
  const auto bit = static_cast<unsigned>(bitOf(corner));
  const auto word = static_cast<int>(bit / kWordBits);
  const std::uint64_t before = (std::uint64_t{1} << (bit % kWordBits)) - 1;
  return firstInWord_[word] + std::popcount(corners_.word(word) & before);
}

bool Corners::canStep(Point from, Point step) const {
  return isFree(from + step) && isFree(from + Point{step.x, 0}) && isFree(from + Point{0, step.y});
}

bool Corners::isOpenLine(Point from, Point to) const {
  const Point step = stepTowards(from, to);
  for (Point at = from; at != to; at = at + step) {
    if (!canStep(at, step)) return false;
  }
  return true;
}

bool Corners::hasWallInside(Point corner, Point one, Point other) const {
  const auto turn = [](Point a, Point b) { return std::int64_t{a.x * b.y - a.y * b.x}; };
  const Point a = one - corner;
  const Point b = other - corner;
  return std::ranges::any_of(std::span(kSteps).subspan(SouthEast), [&](Point step) {
    return turn(a, step) * turn(a, b) > 0 && turn(step, b) * turn(a, b) > 0 && !canStep(corner, step);
  });
}

template <int kX, int kY>
int Corners::stepsToStop(Point from, Slope slope) const {
  const Bitboard& board = kX != 0 ? stops_[slope].rows : stops_[slope].columns;
  const int bit = kX != 0 ? board.bitAt(from.y, from.x) : board.bitAt(from.x, from.y);
  return kX + kY > 0 ? board.bits().nextSet(bit) - bit : bit - board.bits().previousSet(bit);
}

// Walks out along the diagonal (with four directions, the column) and sends rays from each cell. A ray may
// reach no further than the one before it: `wide` and `high` are the steps at which that one stopped.
template <int kX, int kY>
Work Corners::scanQuadrant(Point from, int wide, int high, std::vector<Point>& found) const {
  const Stops& stops = stops_[kX == kY ? Falling : Rising];
  const Bits walls = walls_.bits();
  const Bits rows = stops.rows.bits();
  const Bits columns = stops.columns.bits();
  const Point step{diagonals_ ? kX : 0, kY};
  const int nextRow = kY * stops.rows.bitsPerLine();
  const int nextColumn = kX * stops.columns.bitsPerLine();
  int inRow = bitOf(from);
  int inColumn = stops.columns.bitAt(from.x, from.y);
  if (!diagonals_) high = 1;

  for (int steps = 1;; ++steps) {
    // While both rays are alive, the cells beside the step are known to be free.
    const bool isTight = wide == 1 || (high == 1 && diagonals_);
    if (isTight && (!diagonals_ || walls.test(inRow + kX) || walls.test(inRow + nextRow))) return steps;
    inRow += nextRow + step.x;
    inColumn += nextColumn + kY;
    if (rows.test(inRow)) {
      if (diagonals_ && !walls.test(inRow)) found.push_back(from + step * steps);
      return steps;
    }
    if (const int gap = kX > 0 ? rows.gapAfter(inRow, wide) : rows.gapBefore(inRow, wide); gap < wide) {
      wide = gap;
      if (!walls.test(inRow + kX * gap)) found.push_back(from + step * steps + Point{kX * gap, 0});
    }
    if (const int gap = kY > 0 ? columns.gapAfter(inColumn, high) : columns.gapBefore(inColumn, high);
        gap < high) {
      high = gap;
      if (!walls.test(inRow + nextRow * gap)) found.push_back(from + step * steps + Point{0, kY * gap});
    }
  }
}

Work Corners::findNeighbours(Point from, Slopes slopes, std::vector<Point>& found) const {
  found.clear();
  const auto scanAxis = [&]<int kX, int kY>() {
    const std::array steps{stepsToStop<kX, kY>(from, Falling), stepsToStop<kX, kY>(from, Rising)};
    const Point nearest = from + Point{kX, kY} * std::min(steps[Falling], steps[Rising]);
    if (isFree(nearest)) found.push_back(nearest);
    return steps;
  };
  const auto east = scanAxis.operator()<1, 0>();
  const auto south = scanAxis.operator()<0, 1>();
  const auto west = scanAxis.operator()<-1, 0>();
  const auto north = scanAxis.operator()<0, -1>();
  Work work = 16;
  if ((slopes & 1U << Falling) != 0) {
    work += scanQuadrant<1, 1>(from, east[Falling], south[Falling], found);
    work += scanQuadrant<-1, -1>(from, west[Falling], north[Falling], found);
  }
  if ((slopes & 1U << Rising) != 0) {
    work += scanQuadrant<1, -1>(from, east[Rising], north[Rising], found);
    work += scanQuadrant<-1, 1>(from, west[Rising], south[Rising], found);
  }
  return 4 * work;
}

std::int64_t Corners::bytes() const {
  const std::int64_t byRows = bitOf({0, height_ + 2}) / 8;
  const std::int64_t byColumns = stops_[Falling].columns.bitAt(width_ + 2, 0) / 8;
  return 4 * byRows + 2 * byColumns + heapBytes(firstInWord_);
}

}  // namespace starmaze::prepared
