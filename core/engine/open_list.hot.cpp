#include "engine/open_list.hpp"

#include <utility>

namespace starmaze {

template <class Keep>
void OpenList::emptyRing(Keep keep) {
  for (std::uint32_t word = 0; word < used_.size(); ++word) {
    for (std::uint64_t& bits = used_[word]; bits != 0; bits &= bits - 1) {
      Link* const head = std::exchange(heads_[word * 64 + std::countr_zero(bits)], &end_);
      if (head != &end_) keep(head);
    }
  }
}

void OpenList::clear() {
  emptyRing([](Link* /*head*/) {});
  stack_.clear();
  others_ = &end_;
  spare_ = nullptr;
  blocksInUse_ = poppedSize_ = tidySize_ = 0;
  recency_ = taken_ = 0;
  floor_ = cursor_ = 0;
  firstOutside_ = kNowhere;
}

void OpenList::expect(KeySpread spread) {
  bucketBits_ = std::bit_width(static_cast<std::uint64_t>(spread.below + spread.above) / kBuckets);
  bucketsBelow_ = spread.below >> bucketBits_;
}

[[gnu::always_inline]] inline OpenList::Link* OpenList::meld(Link* one, Link* other) {
  const bool swaps = other->precedes(*one);
  Link* const parent = swaps ? other : one;
  Link* const child = swaps ? one : other;
  child->sibling = parent->child;
  parent->child = child;
  return parent;
}

// In pairs from the front, and then the pairs from the back.
[[gnu::noinline]] OpenList::Link* OpenList::pairUp(Link* first) {
  Link* pairs = nullptr;
  do {
    Link* const next = first->sibling->sibling;
    Link* const pair = meld(first, first->sibling);
    pair->sibling = pairs;
    pairs = pair;
    first = next;
  } while (first->sibling != &end_);
  if (first == &end_) first = std::exchange(pairs, pairs->sibling);
  while (pairs != nullptr) first = meld(std::exchange(pairs, pairs->sibling), first);
  first->sibling = &end_;
  return first;
}

[[gnu::noinline]] void OpenList::addSpareLinks() {
  if (blocksInUse_ == blocks_.size()) blocks_.push_back(std::make_unique<Block>());
  for (Link& link : *blocks_[blocksInUse_++]) {
    link.child = nullptr;
    link.sibling = std::exchange(spare_, &link);
  }
}

[[gnu::noinline]] void OpenList::pushOutside(NodeId node, Cost key, std::uint32_t tie) {
  if (key == Rank::kStacked) {
    stack_.push_back(node);
    for (std::size_t at = stack_.size() - 1; at > poppedSize_; --at) std::swap(stack_[at], stack_[at - 1]);
    return;
  }
  const Cost bucket = key >> bucketBits_;
  if (bucket > floor_) {
    insert(others_, node, {key, tie});
  } else {
    // The ring follows a key that falls below it, as in greedy search, and leaves its entries behind.
    emptyRing([&](Link* head) { others_ = others_ == &end_ ? head : meld(others_, head); });
    floor_ = std::max(bucket - bucketsBelow_, Cost{0});
    insert(use(bucket), node, {key, tie});
  }
  firstOutside_ = others_->key >> bucketBits_;
}

// The ring has nothing before them, so it can slide up to the first entries outside it.
[[gnu::noinline]] void OpenList::takeFromOutside() {
  cursor_ = firstOutside_;
  floor_ = std::max(floor_, cursor_ - bucketsBelow_);
  Link*& head = use(cursor_);
  while (firstOutside_ == cursor_) {
    Link* const link = removeFirst(others_);
    link->child = &end_;
    head = head == &end_ ? link : meld(head, link);
    head->sibling = &end_;
    firstOutside_ = others_->key >> bucketBits_;
  }
}

[[gnu::noinline]] NodeId OpenList::popStack() {
  const NodeId top = stack_.back();
  stack_.pop_back();
  poppedSize_ = stack_.size();
  return top;
}

std::vector<OpenList::Entry> OpenList::entries(std::size_t enough) const {
  const std::size_t stacked = std::min(enough, stack_.size());
  std::vector<Entry> all;
  all.reserve(taken_ - recency_ + stacked);
  for (std::size_t depth = 0; depth < stacked; ++depth) {
    all.push_back({Rank::kStacked, depth, stack_[stack_.size() - 1 - depth]});
  }
  for (std::size_t block = 0; block < blocksInUse_; ++block) {
    for (const Link& link : *blocks_[block]) {
      if (link.child != nullptr) all.push_back(link);
    }
  }
  return all;
}

}  // namespace starmaze
