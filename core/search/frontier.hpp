#pragma once

#include <memory>

#include "search/node_table.hpp"
#include "search/open_list.hpp"

namespace starmaze {

/// A cell just taken from the open list.
struct Taken {
  Point at;
  /// Where its node is kept.
  CellIndex index = 0;
  Cost g = 0;
  Direction arrival = East;

  /// Every move costs something, so only the cells that a search starts from have no g.
  [[nodiscard]] bool isSource() const { return g == 0; }
};

/// A way on from a taken cell: to a neighbour, or in one leap to a cell farther off.
struct Move {
  /// The parent that the move offers.
  Point from;
  Point to;
  CellIndex index;
  Cost cost;
  /// Of the move's last step.
  Direction direction;
};

/// A leap's direction matters only to jump point search.
inline Move leap(const Grid& grid, Point from, Point to, Cost cost, Direction direction = East) {
  return {from, to, bandedSlot(to, grid.width()), cost, direction};
}

/// The open list and the closed list of one search.
class Frontier {
 public:
  /// A search that leaps needs each cell's parent, at four more bytes a cell; others follow arrivals back.
  void reset(const Grid& grid, bool leaps) {
    nodes_.reset(grid);
    if (leaps) parents_.resize(slotCount(grid));
    queue_.clear();
    width_ = grid.width();
    leaps_ = leaps;
    openCount_ = 0;
  }

  [[nodiscard]] bool hasOpen() const { return openCount_ != 0; }
  [[nodiscard]] int openCount() const { return openCount_; }
  [[nodiscard]] Node node(CellIndex cell) const { return nodes_[cell]; }
  [[nodiscard]] Node node(Point at) const { return nodes_[indexOf(at)]; }
  [[nodiscard]] const NodeTable& nodes() const { return nodes_; }
  [[nodiscard]] const OpenList& queue() const { return queue_; }
  /// For an algorithm with a loop of its own.
  NodeTable& nodes() { return nodes_; }
  OpenList& queue() { return queue_; }
  /// Room for a successor rule's lists, so that no query has to allocate it.
  std::vector<std::int32_t>& buffer() { return buffer_; }
  /// Room for a number a cell, kept where its node is. It holds leftovers.
  std::span<std::uint32_t> numbers(const Grid& grid) {
    numbers_.resize(slotCount(grid));
    return numbers_;
  }
  /// Room for eraseLoops.
  std::vector<std::uint8_t>& marks() { return marks_; }

  /// Of a seen cell. A source is its own parent.
  [[nodiscard]] Point parent(Point at) const {
    const Node known = node(at);
    if (known.g() == 0) return at;
    return leaps_ ? parents_[indexOf(at)].point() : at - kSteps[known.arrival()];
  }

  /// Adds the cell, or gives it a new g and parent. Its old entry stays queued, and is skipped later.
  template <bool kLeaps>
  [[gnu::always_inline]] void open(const Move& move, Cost g, Rank rank) {
    openCount_ += static_cast<int>(!nodes_[move.index].isSeen());
    nodes_.open(move.index, g, move.direction);
    if constexpr (kLeaps) parents_[move.index] = PackedPoint(move.from);
    queue_.push(move.to, rank);
  }

  [[nodiscard]] Move sourceAt(Point at) const { return {at, at, indexOf(at), 0, East}; }
  void openSource(const Move& source, Rank rank) { open<false>(source, 0, rank); }

  /// Closes the first open cell.
  template <bool kLeaps>
  [[gnu::always_inline]] Taken takeFirst() {
    while (true) {
      const Point at = queue_.pop();
      const CellIndex index = indexOf(at, kLeaps);
      const Node known = nodes_[index];
      if (known.isClosed()) continue;
      nodes_.close(index);
      --openCount_;
      return {at, index, known.g(), known.arrival()};
    }
  }

  /// Between expansions.
  void tidy() {
    queue_.tidyStack([&](Point at) { return node(at).isClosed(); });
  }

  /// The key of the first open cell.
  [[gnu::always_inline]] Cost firstKey() {
    for (;; queue_.pop()) {
      const OpenList::Entry& first = queue_.top();
      if (!node(first.cell.point()).isClosed()) return first.key;
    }
  }

 private:
  [[nodiscard]] CellIndex indexOf(Point at, bool leaps) const {
    return leaps ? bandedSlot(at, width_) : at.y * width_ + at.x;
  }
  [[nodiscard]] CellIndex indexOf(Point at) const { return indexOf(at, leaps_); }

  int width_ = 0;
  int openCount_ = 0;
  bool leaps_ = false;
  NodeTable nodes_;
  std::vector<PackedPoint> parents_;
  OpenList queue_;
  std::vector<std::int32_t> buffer_;
  std::vector<std::uint32_t> numbers_;
  std::vector<std::uint8_t> marks_;
};

/// Lends frontiers to the searches of one map. Making one costs the map's size and reusing one costs nothing,
/// so the pool keeps as many as were ever in use at once.
class Scratch {
 public:
  /// The frontier is the caller's until it drops the pointer.
  std::shared_ptr<Frontier> borrow(const Grid& grid, bool leaps) {
    const auto idle =
        std::ranges::find_if(frontiers_, [](const auto& each) { return each.use_count() == 1; });
    const auto& frontier =
        idle != frontiers_.end() ? *idle : frontiers_.emplace_back(std::make_shared<Frontier>());
    frontier->reset(grid, leaps);
    return frontier;
  }

 private:
  std::vector<std::shared_ptr<Frontier>> frontiers_;
};

}  // namespace starmaze
