#pragma once

#include <memory>
#include <span>

#include "engine/node_table.hpp"
#include "engine/open_list.hpp"

namespace starmaze {

/// The open list and the closed list of one search.
class Frontier {
 public:
  void reset(const Room& room) {
    records_.reset(room);
    if (room.keepsParents) parents_.resize(room.slots + 1);
    queue_.clear();
    slots_ = room.slots;
    openCount_ = 0;
  }

  [[nodiscard]] bool hasOpen() const { return openCount_ != 0; }
  [[nodiscard]] int openCount() const { return openCount_; }
  [[nodiscard]] Record record(Slot slot) const { return records_[slot]; }
  [[nodiscard]] const NodeTable& records() const { return records_; }
  [[nodiscard]] const OpenList& queue() const { return queue_; }
  /// For an algorithm with a loop of its own.
  NodeTable& records() { return records_; }
  OpenList& queue() { return queue_; }
  /// Room for a space's lists of moves, so that no query has to allocate it.
  std::vector<std::int32_t>& buffer() { return buffer_; }
  /// Room for a number in each slot. It holds leftovers.
  std::span<std::uint32_t> numbers() {
    numbers_.resize(slots_);
    return numbers_;
  }
  /// Room for marking the nodes of a path.
  std::vector<std::uint8_t>& marks() { return marks_; }

  /// Of a seen node. A source is its own parent.
  template <Space AnySpace>
  [[nodiscard]] NodeId parentOf(const AnySpace& space, NodeId node) const {
    if constexpr (KeepsSomeParents<AnySpace>) {
      const Record known = records_[space.slotOf(node)];
      if (known.arrival() != AnySpace::kKeptArrival) return space.parentOf(node, known);
    }
    if constexpr (AnySpace::kKeepsParents) {
      return parents_[space.slotOf(node)];
    } else {
      return space.parentOf(node, records_[space.slotOf(node)]);
    }
  }

  /// Adds the node, or gives it a new g and parent. Its old entry stays queued, and is skipped later.
  template <Space AnySpace>
  [[gnu::always_inline]] void open(const AnySpace& /*space*/, const Move& move, Cost g, Rank rank) {
    openCount_ += static_cast<int>(!records_[move.slot].isOpen());
    records_.open(move.slot, g, move.arrival);
    if constexpr (KeepsSomeParents<AnySpace>) {
      // The others go to one spare place, which costs neither a branch nor a cache miss.
      parents_[move.arrival == AnySpace::kKeptArrival ? move.slot : slots_] = move.from;
    } else if constexpr (AnySpace::kKeepsParents) {
      parents_[move.slot] = move.from;
    }
    queue_.push(move.to, rank);
  }

  /// Closes the first open node.
  [[gnu::always_inline]] Taken takeFirst(const Space auto& space) {
    while (true) {
      const NodeId node = queue_.pop();
      const Slot slot = space.slotOf(node);
      const Record known = records_[slot];
      if (known.isClosed()) continue;
      records_.close(slot);
      --openCount_;
      return {node, slot, known.g(), known.arrival()};
    }
  }

  /// Between expansions.
  void tidy(const Space auto& space) {
    queue_.tidyStack([&](NodeId node) { return records_[space.slotOf(node)].isClosed(); });
  }

  /// The key of the first open node.
  [[gnu::always_inline]] Cost firstKey(const Space auto& space) {
    for (;; queue_.pop()) {
      const OpenList::Entry& first = queue_.top();
      if (!records_[space.slotOf(first.node)].isClosed()) return first.key;
    }
  }

 private:
  int slots_ = 0;
  int openCount_ = 0;
  NodeTable records_;
  std::vector<NodeId> parents_;
  OpenList queue_;
  std::vector<std::int32_t> buffer_;
  std::vector<std::uint32_t> numbers_;
  std::vector<std::uint8_t> marks_;
};

/// Lends frontiers to the searches of one space. Making one costs the space's size and reusing one costs
/// nothing, so the pool keeps as many as were ever in use at once.
class Scratch {
 public:
  /// The frontier is the caller's until it drops the pointer.
  std::shared_ptr<Frontier> borrow(const Room& room) {
    const auto idle =
        std::ranges::find_if(frontiers_, [](const auto& each) { return each.use_count() == 1; });
    const auto& frontier =
        idle != frontiers_.end() ? *idle : frontiers_.emplace_back(std::make_shared<Frontier>());
    frontier->reset(room);
    return frontier;
  }

 private:
  std::vector<std::shared_ptr<Frontier>> frontiers_;
};

}  // namespace starmaze
