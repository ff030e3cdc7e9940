#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <vector>

#include "engine/rank.hpp"

namespace starmaze {

/// A priority queue of nodes. A node may be in it more than once; callers skip the stale entries.
///
/// A move changes the key by little, so the keys near the last one taken go into a ring of narrow buckets,
/// and the few others into one more. Each bucket is a pairing heap (Fredman, Sedgewick, Sleator and Tarjan,
/// 1986). While each new entry is its bucket's first, as in plain A*, that is just a linked stack.
/// Depth-first search keeps most of a space waiting, so it gets a plain stack, at four bytes an entry.
class OpenList {
 public:
  struct Entry {
    Cost key;
    /// The tie, then the push count inverted.
    std::uint64_t order;
    NodeId node;

    [[nodiscard]] bool precedes(const Entry& other) const {
      // Without branches: a heap's comparisons are coin tosses.
      return key < other.key + static_cast<Cost>(order < other.order);
    }
  };

  OpenList() { heads_.fill(&end_); }
  /// Its links point into it.
  OpenList(OpenList&&) = delete;

  void clear();
  /// Sets the buckets' width. The list is empty.
  void expect(KeySpread spread);
  [[nodiscard]] std::size_t size() const { return taken_ - recency_ + stack_.size(); }

  [[gnu::always_inline]] void push(NodeId node, Rank rank) {
    const Cost bucket = rank.key >> bucketBits_;
    if (static_cast<std::uint64_t>(bucket - floor_) >= kBuckets) [[unlikely]] {
      pushOutside(node, rank.key, rank.tie);
      return;
    }
    insert(use(bucket), node, rank);
  }

  /// The list is not empty, and is no stack.
  [[nodiscard]] [[gnu::always_inline]] const Entry& top() {
    while (heads_[slotOf(cursor_)] == &end_) moveOn();
    return *heads_[slotOf(cursor_)];
  }

  /// The list is not empty.
  [[gnu::always_inline]] NodeId pop() {
    while (heads_[slotOf(cursor_)] == &end_) {
      if (!stack_.empty()) [[unlikely]] {
        return popStack();
      }
      moveOn();
    }
    Link* const first = removeFirst(heads_[slotOf(cursor_)]);
    first->child = nullptr;
    first->sibling = spare_;
    spare_ = first;
    --taken_;
    return first->node;
  }

  /// In no order, stale entries included. If there are more than `enough`, later ones may be left out.
  [[nodiscard]] std::vector<Entry> entries(std::size_t enough = SIZE_MAX) const;

  /// Visits the node of every entry, in no order.
  template <class Visit>
  void forEachNode(Visit&& visit) const {
    for (const NodeId node : stack_) visit(node);
    for (const Entry& entry : entries(0)) visit(entry.node);
  }

  /// Queues the node again, ahead of every other. The next call is `pop`.
  void putFirst(NodeId node) {
    if (stack_.empty()) {
      push(node, {});
    } else {
      stack_.push_back(node);
    }
  }

  /// Stale entries sink in a stack and would pile up, so this drops them whenever it has grown by half.
  /// The next call is `pop`.
  template <class IsStale>
  void tidyStack(IsStale isStale) {
    if (stack_.size() <= tidySize_ + tidySize_ / 2) return;
    std::erase_if(stack_, [&](NodeId node) { return isStale(node); });
    tidySize_ = stack_.size();
  }

 private:
  static constexpr std::uint32_t kBuckets = 4096;
  static constexpr Cost kNowhere = INT64_MAX - 1;

  /// An entry that precedes all its children. `end_` stands for none, and a spare link's child is null.
  struct Link : Entry {
    Link* child;
    Link* sibling;
  };
  using Block = std::array<Link, 32>;

  static std::uint32_t slotOf(Cost bucket) { return static_cast<std::uint32_t>(bucket) % kBuckets; }

  /// The head of a bucket of the ring, which is about to get an entry.
  [[gnu::always_inline]] Link*& use(Cost bucket) {
    const std::uint32_t slot = slotOf(bucket);
    used_[slot / 64] |= std::uint64_t{1} << (slot % 64);
    cursor_ = std::min(cursor_, bucket);
    return heads_[slot];
  }

  /// From an empty bucket to the next one that was used.
  [[gnu::always_inline]] void moveOn() {
    Cost bucket = cursor_;
    std::uint64_t& word = used_[slotOf(bucket) / 64];
    word &= ~(std::uint64_t{1} << (slotOf(bucket) % 64));
    std::uint64_t ahead = word >> (slotOf(bucket) % 64);
    const Cost limit = std::min(firstOutside_, floor_ + kBuckets);
    while (ahead == 0 && bucket < limit) {
      bucket = (bucket | 63) + 1;
      ahead = used_[slotOf(bucket) / 64];
    }
    bucket += std::countr_zero(ahead);
    if (bucket >= limit) [[unlikely]] {
      takeFromOutside();
      return;
    }
    cursor_ = bucket;
    floor_ = std::max(floor_, bucket - bucketsBelow_);
  }

  [[gnu::always_inline]] void insert(Link*& head, NodeId node, Rank rank) {
    if (spare_ == nullptr) [[unlikely]] {
      addSpareLinks();
    }
    Link* const link = spare_;
    Link* const first = head;
    spare_ = link->sibling;
    link->key = rank.key;
    link->order = std::uint64_t{rank.tie} << 32U | --recency_;
    link->node = node;
    // No entry is later than this one, so it wins where keys and ties are equal.
    if (first->key < rank.key + static_cast<Cost>(first->order >> 32U < rank.tie)) {
      link->child = &end_;
      link->sibling = first->child;
      first->child = link;
    } else {
      link->child = first;
      link->sibling = &end_;
      head = link;
    }
  }

  [[gnu::always_inline]] Link* removeFirst(Link*& head) {
    Link* const first = head;
    Link* const rest = first->child;
    head = rest->sibling == &end_ ? rest : pairUp(rest);
    return first;
  }

  static Link* meld(Link* one, Link* other);
  /// Makes one heap of a link and its siblings, of which it has one at least.
  Link* pairUp(Link* first);
  void addSpareLinks();
  /// Empties the ring, and gives the head of each bucket that had entries to `keep`.
  template <class Keep>
  void emptyRing(Keep keep);
  void pushOutside(NodeId node, Cost key, std::uint32_t tie);
  void takeFromOutside();
  NodeId popStack();

  /// The ring holds the kBuckets buckets from `floor_` on, and those before `cursor_` are empty.
  Cost floor_ = 0;
  Cost cursor_ = 0;
  Cost bucketBits_ = 14;
  /// The room that it keeps for falling keys.
  Cost bucketsBelow_ = 0;
  /// The bucket that the first entry outside the ring would have. It is past the cursor.
  Cost firstOutside_ = kNowhere;
  /// These count down the links pushed and popped.
  std::uint32_t recency_ = 0;
  std::uint32_t taken_ = 0;
  Link end_{{kNowhere, 0, {}}, &end_, &end_};
  /// The entries outside the ring.
  Link* others_ = &end_;
  Link* spare_ = nullptr;
  std::vector<std::unique_ptr<Block>> blocks_;
  std::size_t blocksInUse_ = 0;
  std::vector<NodeId> stack_;
  /// The stack's size after the last pop, and after it was last tidied.
  std::size_t poppedSize_ = 0;
  std::size_t tidySize_ = 0;
  std::array<std::uint64_t, kBuckets / 64> used_{};
  std::array<Link*, kBuckets> heads_;
};

/// For the std heap algorithms, which put the greatest first.
inline constexpr auto kTakenLater = [](const OpenList::Entry& a, const OpenList::Entry& b) {
  return b.precedes(a);
};

}  // namespace starmaze
