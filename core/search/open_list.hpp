#pragma once

#include <array>
#include <bit>
#include <vector>

#include "search/cost.hpp"

namespace starmaze {

/// A cell's place in the open list: lowest key first, then lowest tie, then the latest pushed.
struct Rank {
  /// The key that makes the list a stack: the cells pushed since the last pop lie on top, the earliest
  /// uppermost. A search uses it for all of its cells or for none.
  static constexpr Cost kStacked = -1;

  Cost key = 0;
  std::uint32_t tie = 0;
};

/// A Point in four bytes.
class PackedPoint {
 public:
  PackedPoint() = default;
  explicit PackedPoint(Point at) : bits_(static_cast<std::uint32_t>(at.y << 16 | at.x)) {}
  [[nodiscard]] Point point() const {
    return {static_cast<int>(bits_ & 0xFFFFU), static_cast<int>(bits_ >> 16U)};
  }

 private:
  std::uint32_t bits_ = 0;
};

/// A priority queue of cells. A cell may be in it more than once; callers skip the stale entries.
///
/// With a consistent heuristic, f rises by less than three cells' length from a cell to its neighbour.
/// So keys just above the last one taken go into a ring of narrow buckets, in constant time. Everything
/// else goes into a binary heap. Both sort by the same rule, so where an entry went never shows.
/// Depth-first search keeps most of the map waiting, so it gets a plain stack, at four bytes an entry.
class OpenList {
 public:
  struct Entry {
    Cost key;
    /// The tie, then the push count inverted.
    std::uint64_t order;
    PackedPoint cell;

    [[nodiscard]] bool precedes(const Entry& other) const {
      // Without branches: a heap's comparisons are coin tosses.
      return key < other.key + static_cast<Cost>(order < other.order);
    }
  };

  void clear();
  [[nodiscard]] std::size_t size() const { return inRing_ + heap_.size() + stack_.size(); }

  [[gnu::always_inline]] void push(Point cell, Rank rank) {
    const std::uint32_t recency = --recency_;
    const Cost bucket = rank.key >> kBucketBits;
    if (rank.tie == 0 && static_cast<std::uint64_t>(bucket - cursor_) < kBuckets) [[likely]] {
      if (pushToRing(slotOf(bucket), {static_cast<std::uint32_t>(rank.key & kWithinBucket), recency,
                                      PackedPoint(cell), kEnd})) {
        return;
      }
    }
    pushToHeap({rank.key, std::uint64_t{rank.tie} << 32U | recency, PackedPoint(cell)});
  }

  /// The list is not empty, and is no stack.
  [[nodiscard]] Entry top() const {
    if (inRing_ == 0) return heap_.front();
    const Cost bucket = firstBucket();
    const Entry first = entryOf(bucket, links_[heads_[slotOf(bucket)]]);
    return heap_.empty() || first.precedes(heap_.front()) ? first : heap_.front();
  }

  /// The list is not empty.
  [[gnu::always_inline]] Point pop() {
    if (inRing_ == 0) [[unlikely]] {
      return popWithoutRing();
    }
    const Cost bucket = firstBucket();
    const std::uint32_t slot = slotOf(bucket);
    const std::uint32_t id = heads_[slot];
    Link& first = links_[id];
    if (!heap_.empty() && heap_.front().precedes(entryOf(bucket, first))) return popFromHeap();

    cursor_ = bucket;
    heads_[slot] = first.next;
    filled_[slot / 64] ^= static_cast<std::uint64_t>(first.next == kEnd) << (slot % 64);
    first.next = spare_;
    spare_ = id;
    --inRing_;
    return first.cell.point();
  }

  /// In no order, stale entries included. If there are more than `enough`, later ones may be left out.
  [[nodiscard]] std::vector<Entry> entries(std::size_t enough = SIZE_MAX) const;

  /// Visits the cell of every entry, in no order.
  template <class Visit>
  void forEachCell(Visit visit) const {
    for (const PackedPoint cell : stack_) visit(cell.point());
    for (const Entry& entry : entries(0)) visit(entry.cell.point());
  }

  /// Stale entries sink in a stack and would pile up, so this drops them whenever it has grown by half.
  /// The next call is `pop`.
  template <class IsStale>
  void tidyStack(IsStale isStale) {
    if (stack_.size() <= tidySize_ + tidySize_ / 2) return;
    std::erase_if(stack_, [&](PackedPoint cell) { return isStale(cell.point()); });
    tidySize_ = stack_.size();
  }

 private:
  /// A bucket is about a thousandth of a cell's length, and the ring a little over four lengths.
  static constexpr int kBucketBits = 14;
  static constexpr Cost kWithinBucket = (1 << kBucketBits) - 1;
  static constexpr std::uint32_t kBuckets = 4096;
  /// Past this many lower keys in one bucket, the heap is quicker.
  static constexpr int kLongestWalk = 12;
  /// Moving the ring takes about as long as this many pops from the heap, and one more for each entry.
  static constexpr std::uint32_t kPatience = 64;
  static constexpr std::uint32_t kEnd = 0;

  /// An entry of a bucket's sorted list.
  struct Link {
    std::uint32_t keyWithinBucket;
    std::uint32_t recency;
    PackedPoint cell;
    std::uint32_t next;
  };

  static std::uint32_t slotOf(Cost bucket) { return static_cast<std::uint32_t>(bucket) % kBuckets; }
  static Entry entryOf(Cost bucket, const Link& link) {
    return {bucket << kBucketBits | link.keyWithinBucket, link.recency, link.cell};
  }

  [[nodiscard]] [[gnu::always_inline]] Cost firstBucket() const {
    Cost bucket = cursor_;
    std::uint64_t ahead = filled_[slotOf(bucket) / 64] >> (slotOf(bucket) % 64);
    while (ahead == 0) {
      bucket = (bucket | 63) + 1;
      ahead = filled_[slotOf(bucket) / 64];
    }
    return bucket + std::countr_zero(ahead);
  }

  [[gnu::always_inline]] bool pushToRing(std::uint32_t slot, Link link) {
    if (spare_ == kEnd) [[unlikely]] {
      addSpareLinks();
    }
    std::uint32_t* place = &heads_[slot];
    for (int walked = 0; links_[*place].keyWithinBucket < link.keyWithinBucket; ++walked) [[unlikely]] {
      if (walked == kLongestWalk) return false;
      place = &links_[*place].next;
    }
    const std::uint32_t id = spare_;
    spare_ = links_[id].next;
    link.next = *place;
    links_[id] = link;
    *place = id;
    filled_[slot / 64] |= std::uint64_t{1} << (slot % 64);
    ++inRing_;
    return true;
  }

  void clearRing();
  void moveRingToHeap();
  void addSpareLinks();
  void pushToHeap(Entry entry);
  Point popFromHeap();
  Point popWithoutRing();

  /// The ring holds the kBuckets buckets from this one on.
  Cost cursor_ = 0;
  std::uint32_t recency_ = 0;
  std::uint32_t inRing_ = 0;
  std::uint32_t popsBelowRing_ = 0;
  std::uint32_t spare_ = kEnd;
  /// links_[kEnd] has the highest key, so a walk needs no test for the end of its list.
  std::vector<Link> links_{Link{UINT32_MAX, 0, {}, kEnd}};
  std::vector<Entry> heap_;
  std::vector<PackedPoint> stack_;
  /// The stack's size after the last pop, and after it was last tidied.
  std::size_t poppedSize_ = 0;
  std::size_t tidySize_ = 0;
  std::array<std::uint64_t, kBuckets / 64> filled_{};
  std::array<std::uint32_t, kBuckets> heads_{};
};

/// For the std heap algorithms, which put the greatest first.
inline constexpr auto kTakenLater = [](const OpenList::Entry& a, const OpenList::Entry& b) {
  return b.precedes(a);
};

}  // namespace starmaze
