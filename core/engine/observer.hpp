#pragma once

#include <limits>
#include <optional>

#include "engine/frontier.hpp"

namespace starmaze {

class Recorder;

/// The observer of a search at full speed.
struct Silent {
  static void taken(const Taken& /*node*/, const Space auto& /*space*/, const Frontier& /*frontier*/) {}
  static void considered(const Move& /*move*/, Cost /*g*/, Record /*known*/, bool /*opened*/) {}
  static Recorder* listener() { return nullptr; }
  static constexpr bool isPaused() { return false; }
};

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
    Meet,
    Reopen,
    SkipLoop,
    SkipBound,
    SkipDearer
  };

  Kind kind = Kind::Take;
  Side side = Side::Forward;
  NodeId node{};
  NodeId from{};
  Cost g = kNoPath;
  Cost oldG = kNoPath;
  /// In a tree search, the number of the path that was taken or added, within its round.
  std::int32_t path = -1;
};

/// Is told of every node taken, whether or not the step is recorded in detail.
class TakeListener {
 public:
  virtual void taken(NodeId node) = 0;

 protected:
  ~TakeListener() = default;
};

/// The observer of a search on show. It keeps the events of one step and the last few nodes taken,
/// so its memory does not grow with the search.
class Recorder {
 public:
  static constexpr int kEveryNeighbour = std::numeric_limits<int>::max();
  static constexpr int kRemembered = 256;

  /// Without it the recorder only tells its listener, and the search loses little speed.
  bool detailed = false;
  Side side = Side::Forward;
  TakeListener* takeListener = nullptr;
  /// If set, gets every node taken.
  std::vector<NodeId>* log = nullptr;

  /// Where the two sides of a search have met most cheaply.
  std::optional<NodeId> meeting;

  [[nodiscard]] bool isIdle() const { return !detailed && takeListener == nullptr && log == nullptr; }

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

  /// Of every node taken, in detail or not.
  void count(NodeId node) const {
    if (takeListener != nullptr) takeListener->taken(node);
    if (log != nullptr) log->push_back(node);
  }
  void taken(NodeId node, NodeId parent, Cost g, std::int32_t path = -1);
  void taken(const Taken& node, const Space auto& space, const Frontier& frontier) {
    count(node.id);
    if (detailed) taken(node.id, frontier.parentOf(space, node.id), node.g);
  }

  void considered(Event::Kind kind, NodeId from, NodeId to, Cost g, Cost oldG, std::int32_t path = -1);
  void considered(const Move& move, Cost g, Record known, bool opened) {
    using enum Event::Kind;
    if (!detailed) return;
    const Event::Kind ifOpened = known.isClosed() ? Reopen : (known.isSeen() ? Improve : Add);
    const Event::Kind ifSkipped = known.isClosed() ? SkipClosed : SkipOpen;
    considered(opened ? ifOpened : ifSkipped, move.from, move.to, g, known.g());
  }

  /// Whom to tell of scans, if anyone.
  Recorder* listener() { return detailed ? this : nullptr; }
  void scanned(NodeId from, NodeId to);
  void met(NodeId node, Cost total);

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
