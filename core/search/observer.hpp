#pragma once

#include <limits>
#include <optional>

#include "map/bitboard.hpp"
#include "search/frontier.hpp"

namespace starmaze {

class Recorder;

/// The observer of a search at full speed.
struct Silent {
  static void taken(const Taken& /*cell*/, const Frontier& /*frontier*/) {}
  static void considered(const Move& /*move*/, Cost /*g*/, Node /*known*/, bool /*opened*/) {}
  static Recorder* listener() { return nullptr; }
  static constexpr bool isPaused() { return false; }
};

/// Bidirectional search has both sides; D* Lite has only the one that grows from the goals.
enum class Side : std::uint8_t { Forward, Backward };

struct Event {
  enum class Kind : std::uint8_t {
    Take,
    Add,
    Improve,
    SkipClosed,
    SkipOpen,
    SkipWall,
    SkipCorner,
    Scan,
    Meet
  };

  Kind kind = Kind::Take;
  Side side = Side::Forward;
  Point at;
  Point from;
  Cost g = kNoPath;
  Cost oldG = kNoPath;
};

/// The step, counted from 1, at which each cell was last taken.
class TakeOrder {
 public:
  explicit TakeOrder(const Grid& grid)
      : grid_(&grid), steps_(static_cast<std::size_t>(grid.width()) * grid.height()) {}

  /// Leaves the old steps in place: only those of closed cells are ever read.
  void restart() { step_ = 0; }
  void add(Point at) { steps_[grid_->indexOf(at)] = ++step_; }
  [[nodiscard]] std::int32_t stepOf(Point at) const { return steps_[grid_->indexOf(at)]; }

 private:
  const Grid* grid_;
  std::vector<std::int32_t> steps_;
  std::int32_t step_ = 0;
};

/// The observer of a search on show. It keeps the events of one step and the last few cells taken,
/// so its memory does not grow with the search.
class Recorder {
 public:
  static constexpr int kEveryNeighbour = std::numeric_limits<int>::max();
  static constexpr int kRemembered = 256;

  /// Without it the recorder only marks cells, and the search loses little speed.
  bool detailed = false;
  Side side = Side::Forward;
  /// If set, gets a bit for every cell taken.
  Bitboard* marks = nullptr;
  /// If set, is told of every cell taken.
  TakeOrder* order = nullptr;

  /// Where the two sides of a search have met most cheaply.
  std::optional<Point> meeting;

  [[nodiscard]] bool isIdle() const { return !detailed && marks == nullptr && order == nullptr; }

  /// The next step considers only this many neighbours, which leaves the search unfit to go on.
  void pauseAfter(int neighbours) {
    neighbourLimit_ = neighbours;
    interrupted_ = false;
  }
  [[nodiscard]] bool wasInterrupted() const { return interrupted_; }

  [[nodiscard]] const std::vector<Event>& events() const { return events_; }
  [[nodiscard]] int rememberedCount() const { return std::min(takenCount_, kRemembered); }
  /// 0 is the latest.
  [[nodiscard]] const Event& takenAgo(int steps) const {
    return taken_[(takenCount_ - 1 - steps) % kRemembered];
  }

  void taken(Point at, Point parent, Cost g);
  void taken(const Taken& cell, const Frontier& frontier) {
    if (marks != nullptr) marks->set(marks->bitAt(cell.at.y, cell.at.x), true);
    if (order != nullptr) order->add(cell.at);
    if (detailed) taken(cell.at, frontier.parent(cell.at), cell.g);
  }

  void considered(Event::Kind kind, Point from, Point to, Cost g, Cost oldG);
  void considered(const Move& move, Cost g, Node known, bool opened) {
    using enum Event::Kind;
    if (!detailed) return;
    const Event::Kind ifOpened = known.isSeen() ? Improve : Add;
    const Event::Kind ifSkipped = known.isClosed() ? SkipClosed : SkipOpen;
    considered(opened ? ifOpened : ifSkipped, move.from, move.to, g, known.g());
  }

  /// For a move that the grid or the movement rule forbids.
  void blocked(const Grid& grid, Point from, Direction direction, Diagonal rule);
  /// Whom to tell of scans, if anyone.
  Recorder* listener() { return detailed ? this : nullptr; }
  void scanned(Point from, Point to);
  void met(Point at, Cost total);

  /// Asked when there is another event to report.
  bool isPaused() {
    interrupted_ = neighbours_ >= neighbourLimit_;
    return interrupted_;
  }

 private:
  std::vector<Event> events_;
  /// A ring, once it is full.
  std::vector<Event> taken_;
  int takenCount_ = 0;
  int neighbours_ = 0;
  int neighbourLimit_ = kEveryNeighbour;
  bool interrupted_ = false;
};

}  // namespace starmaze
