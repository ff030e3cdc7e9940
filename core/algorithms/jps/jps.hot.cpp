#include "algorithms/jps/jps.hpp"

#include "grid/space/silent_loop.hpp"

namespace starmaze {
namespace {

[[gnu::cold]] [[gnu::noinline]] Directions unpruned(Direction arrival, Directions free, bool cutsCorners) {
  const Point ahead = kSteps[arrival];
  const auto towards = [](Point step) { return only(directionOf(step)); };
  const auto isWall = [&](Point step) { return (free & towards(step)) == 0; };
  Directions onward = only(arrival);

  if (isDiagonal(arrival)) {
    for (const Point part : {Point{ahead.x, 0}, Point{0, ahead.y}}) {
      onward |= towards(part);
      if (cutsCorners && isWall(part * -1)) onward |= towards(ahead - part * 2);
    }
    return onward;
  }
  for (const Point side : {Point{ahead.y, ahead.x}, Point{-ahead.y, -ahead.x}}) {
    if (cutsCorners && isWall(side)) onward |= towards(side + ahead);
    if (!cutsCorners && isWall(side - ahead)) onward |= towards(side) | towards(side + ahead);
  }
  return onward;
}

auto tabulate(bool cutsCorners) {
  std::array<MoveTable, kDirections> table{};
  for (int entry = 0; entry < kDirections * 256; ++entry) {
    table[entry / 256][entry % 256] =
        unpruned(static_cast<Direction>(entry / 256), static_cast<Directions>(entry), cutsCorners);
  }
  return table;
}

const auto& pruningTable(bool cutsCorners) {
  static const std::array kTables{tabulate(false), tabulate(true)};
  return kTables[cutsCorners ? 1 : 0];
}

/// Where a scan ends: at a jump point, or else at a wall.
struct Stop {
  int steps = 0;
  bool isJumpPoint = false;
};

/// Scans in one straight direction, from a cell that moves along with a sweep.
template <Direction kWay>
class Scanner {
 public:
  Scanner(const JumpBoards& boards, Point at, Point sweepStep = {}) {
    const JumpBoards::Axis& axis = kAlongRow ? boards.rows() : boards.columns();
    const JumpBoards::Way& way = kForward ? axis.forward : axis.backward;
    stops_ = way.stops.bits();
    fruitful_ = way.fruitful.bits();
    const auto bitAt = [&](Point cell) {
      return kAlongRow ? axis.free.bitAt(cell.y, cell.x) : axis.free.bitAt(cell.x, cell.y);
    };
    here_ = bitAt(at);
    stride_ = bitAt(sweepStep) - bitAt({});
  }

  [[nodiscard]] bool isFruitful() const { return fruitful_.test(kForward ? here_ + 1 : here_ - 1); }
  void moveOn() { here_ += stride_; }

  [[nodiscard]] Stop scan() const {
    const int stop = kForward ? stops_.nextSet(here_) : stops_.previousSet(here_);
    return {kForward ? stop - here_ : here_ - stop, isFruitful()};
  }

  JumpPoints::Leap* list(JumpPoints::Leap at, JumpPoints::Leap* out) const {
    if (isFruitful()) *out++ = at + JumpPoints::leapTo(kSteps[kWay]) * scan().steps + kWay;
    return out;
  }

 private:
  static constexpr bool kAlongRow = kWay == East || kWay == West;
  static constexpr bool kForward = kWay == East || kWay == South;

  Bits stops_;
  Bits fruitful_;
  int here_ = 0;
  int stride_ = 0;
};

/// Whether the cell shares a row or a column with the box.
bool isInLineWith(const Area& box, Point at) {
  return static_cast<unsigned>(at.x - box.left) <= static_cast<unsigned>(box.right - box.left) ||
         static_cast<unsigned>(at.y - box.top) <= static_cast<unsigned>(box.bottom - box.top);
}

/// After how many steps a sweep next shares a row or a column with the box; 0 if it never does.
int stepsUntilInLine(const Area& box, Point from, Point step) {
  const auto along = [](int at, int way, int low, int high) -> unsigned {
    if (at + way >= low && at + way <= high) return 0;
    const int ahead = way > 0 ? low - at : at - high;
    return way != 0 && ahead > 0 ? ahead - 1 : UINT32_MAX;
  };
  return static_cast<int>(
      std::min(along(from.x, step.x, box.left, box.right), along(from.y, step.y, box.top, box.bottom)) + 1);
}

}  // namespace

JumpPoints::JumpPoints(const Task& task, Frontier& frontier, const GoalCells& destination)
    : LeptCells(task.map.grid()),
      boards_(&task.map.cache<JumpBoards>(cutsCorners(task.options.diagonal))),
      goals_(&destination.goals()),
      rule_(task.options.diagonal),
      legal_(&moveTable(rule_)),
      pruning_(&pruningTable(cutsCorners(rule_))),
      distance_(openFloorDistance(task.options, grid_->cheapest())) {
  // The sweeps from one cell cross each row twice at most, and each crossing has two scans.
  frontier.buffer().resize(4 * grid_->height() + kDirections + 1);
  leaps_ = frontier.buffer().data();
}

[[gnu::noinline]] JumpPoints::Leap* JumpPoints::scanWithCare(Point from, Direction way, Leap* out,
                                                             Recorder* recorder) const {
  Stop stop;
  if (way == East) stop = Scanner<East>(*boards_, from).scan();
  if (way == South) stop = Scanner<South>(*boards_, from).scan();
  if (way == West) stop = Scanner<West>(*boards_, from).scan();
  if (way == North) stop = Scanner<North>(*boards_, from).scan();

  const int toGoal = goals_->stepsAlong(from, way);
  const bool found = stop.isJumpPoint || toGoal < stop.steps;
  const Point end = from + kSteps[way] * (found ? std::min(stop.steps, toGoal) : stop.steps - 1);
  if (recorder != nullptr) recorder->scanned(nodeAt(from), nodeAt(end));
  if (found) *out++ = leapTo(end, way);
  return out;
}

template <Direction kWay, Direction kScan, Direction kOtherScan>
[[gnu::noinline]] JumpPoints::Leap* JumpPoints::sweep(Point start, Leap* out, Recorder* recorder) const {
  constexpr Point kStep = kSteps[kWay];
  constexpr Directions kNatural = only(kWay) | only(kScan) | only(kOtherScan);
  // With nothing blocked ahead, and nothing behind to force a turn, every movement rule agrees.
  const Directions behind = only(opposite(kScan)) | only(opposite(kOtherScan));
  const Directions clear = isDiagonal(kWay) ? kNatural | (cutsCorners(rule_) ? behind : 0) : only(kWay);
  const CellIndex stride = grid_->indexOf(kStep);
  const Directions* free = grid_->freeNeighbours().data() + grid_->indexOf(start);
  Scanner<kScan> scanner(*boards_, start, kStep);
  Scanner<kOtherScan> otherScanner(*boards_, start, kStep);
  Leap here = leapTo(start);
  Directions legal = 0;
  // The next cell that needs care. Where the sweep has none, it is one that has been passed.
  Leap careful = here;

  do {
    if (here == careful) {
      const Point from = targetOf(here);
      const int steps = recorder != nullptr ? 1 : stepsUntilInLine(goals_->box(), from, kStep);
      if (grid_->bounds().contains(from + kStep * steps)) careful = leapTo(from + kStep * steps);
    }
    // Away from goals, a sweep has only to scan and move on.
    while (true) {
      here += leapTo(kStep);
      free += stride;
      scanner.moveOn();
      otherScanner.moveOn();
      if (here == careful || (*free & clear) != clear) break;
      out = otherScanner.list(here, scanner.list(here, out));
    }

    const Point at = targetOf(here);
    legal = (*legal_)[*free];
    // Past a cut corner the sweep itself has a forced neighbour.
    const bool turns = isDiagonal(kWay) && ((*pruning_)[kWay][*free] & legal & ~kNatural) != 0;
    if (turns || (here == careful && goals_->contains(at))) {
      *out++ = here + kWay;
      break;
    }
    out = here == careful ? scanWithCare(at, kOtherScan, scanWithCare(at, kScan, out, recorder), recorder)
                          : otherScanner.list(here, scanner.list(here, out));
  } while (has(legal, kWay));
  if (recorder != nullptr) recorder->scanned(nodeAt(start), nodeAt(targetOf(here)));
  return out;
}

JumpPoints::Leap* JumpPoints::findLeaps(const Taken& cell, Recorder* recorder) const {
  const Point start = cellOf(cell.id);
  const Directions free = grid_->freeNeighbours()[grid_->indexOf(start)];
  const Directions onward = (*legal_)[free] & (isSource(cell) ? 0xFF : (*pruning_)[cell.arrival][free]);
  const Directions swept = rule_ == Diagonal::Never ? only(South) | only(North) : 0xF0;
  const Directions scanned = onward & ~swept;
  Leap* out = leaps_;

  if (recorder != nullptr || isInLineWith(goals_->box(), start)) [[unlikely]] {
    forEachDirection(scanned, [&](Direction way) { out = scanWithCare(start, way, out, recorder); });
  } else {
    if (has(scanned, East)) out = Scanner<East>(*boards_, start).list(leapTo(start), out);
    if (has(scanned, South)) out = Scanner<South>(*boards_, start).list(leapTo(start), out);
    if (has(scanned, West)) out = Scanner<West>(*boards_, start).list(leapTo(start), out);
    if (has(scanned, North)) out = Scanner<North>(*boards_, start).list(leapTo(start), out);
  }

  forEachDirection(onward & swept, [&](Direction way) {
    switch (way) {
      case South:
        out = sweep<South, East, West>(start, out, recorder);
        break;
      case North:
        out = sweep<North, East, West>(start, out, recorder);
        break;
      case SouthEast:
        out = sweep<SouthEast, East, South>(start, out, recorder);
        break;
      case SouthWest:
        out = sweep<SouthWest, West, South>(start, out, recorder);
        break;
      case NorthWest:
        out = sweep<NorthWest, West, North>(start, out, recorder);
        break;
      default:
        out = sweep<NorthEast, East, North>(start, out, recorder);
    }
  });
  return out;
}

template Progress runSilently(const JumpPoints&, Frontier&, PlainCellStrategy, Progress, std::int64_t);

}  // namespace starmaze
