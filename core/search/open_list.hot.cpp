#include "search/open_list.hpp"

#include <algorithm>

namespace starmaze {

void OpenList::clear() {
  heap_.clear();
  stack_.clear();
  poppedSize_ = 0;
  tidySize_ = 0;
  cursor_ = 0;
  recency_ = 0;
  clearRing();
}

void OpenList::clearRing() {
  for (std::uint32_t word = 0; word < filled_.size(); ++word) {
    for (std::uint64_t& bits = filled_[word]; bits != 0; bits &= bits - 1) {
      heads_[word * 64 + std::countr_zero(bits)] = kEnd;
    }
  }
  links_.resize(1);
  spare_ = kEnd;
  inRing_ = 0;
  popsBelowRing_ = 0;
}

void OpenList::moveRingToHeap() {
  for (Cost bucket = cursor_; inRing_ > 0; ++bucket) {
    for (std::uint32_t id = heads_[slotOf(bucket)]; id != kEnd; id = links_[id].next, --inRing_) {
      pushToHeap(entryOf(bucket, links_[id]));
    }
  }
  clearRing();
}

void OpenList::addSpareLinks() {
  constexpr std::uint32_t kBatch = 32;
  const auto first = static_cast<std::uint32_t>(links_.size());
  links_.resize(first + kBatch);
  for (std::uint32_t id = first; id + 1 < first + kBatch; ++id) links_[id].next = id + 1;
  spare_ = first;
}

void OpenList::pushToHeap(Entry entry) {
  if (entry.key == Rank::kStacked) {
    stack_.push_back(entry.cell);
    for (std::size_t at = stack_.size() - 1; at > poppedSize_; --at) std::swap(stack_[at], stack_[at - 1]);
    return;
  }
  heap_.push_back(entry);
  std::ranges::push_heap(heap_, kTakenLater);
}

Point OpenList::popFromHeap() {
  std::ranges::pop_heap(heap_, kTakenLater);
  const Entry first = heap_.back();
  heap_.pop_back();
  const Cost bucket = first.key >> kBucketBits;
  // Where keys fall, as in greedy search, a few entries would hold the ring far above all the work.
  if (bucket < cursor_ - kBuckets && ++popsBelowRing_ > inRing_ + kPatience) moveRingToHeap();
  // The ring may slide up to this key, since all it holds is above; back down, only while it is empty.
  cursor_ = inRing_ == 0 ? bucket : std::max(cursor_, bucket);
  return first.cell.point();
}

Point OpenList::popWithoutRing() {
  if (stack_.empty()) return popFromHeap();
  const Point top = stack_.back().point();
  stack_.pop_back();
  poppedSize_ = stack_.size();
  return top;
}

std::vector<OpenList::Entry> OpenList::entries(std::size_t enough) const {
  std::vector<Entry> all = heap_;
  const std::size_t stacked = std::min(enough, stack_.size());
  const std::size_t count = heap_.size() + inRing_ + stacked;
  all.reserve(count);
  for (std::size_t depth = 0; depth < stacked; ++depth) {
    all.push_back({Rank::kStacked, depth, stack_[stack_.size() - 1 - depth]});
  }
  for (Cost bucket = cursor_; all.size() < count; ++bucket) {
    for (std::uint32_t id = heads_[slotOf(bucket)]; id != kEnd; id = links_[id].next) {
      all.push_back(entryOf(bucket, links_[id]));
    }
  }
  return all;
}

}  // namespace starmaze
