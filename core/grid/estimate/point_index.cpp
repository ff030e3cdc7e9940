#include "grid/estimate/point_index.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace starmaze {

void PointIndex::sort() {
  for (const Entry& entry : entries_) {
    lowest_ = std::min(lowest_, entry.key);
    highest_ = std::max(highest_, entry.key);
  }
  if (lowest_ >= highest_) return;

  // A radix sort, a byte at a time.
  std::vector<Entry> sorted(entries_.size());
  for (int shift = 0; shift < 32 && (highest_ - lowest_) >> shift != 0; shift += 8) {
    const auto digit = [&](const Entry& entry) { return ((entry.key - lowest_) >> shift) & 0xFF; };
    std::array<int, 257> places{};
    for (const Entry& entry : entries_) ++places[digit(entry) + 1];
    std::partial_sum(places.begin(), places.end(), places.begin());
    for (const Entry& entry : entries_) sorted[places[digit(entry)]++] = entry;
    entries_.swap(sorted);
  }

  while (bucketOf(highest_) > std::ssize(entries_)) ++bucketBits_;
  starts_.resize(bucketOf(highest_) + 2);
  for (const Entry& entry : entries_) ++starts_[bucketOf(entry.key) + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

std::size_t PointIndex::countBelow(int key) const {
  if (key <= lowest_) return 0;
  if (key > highest_) return entries_.size();
  const auto first = entries_.begin();
  const int bucket = bucketOf(key);
  return std::ranges::lower_bound(first + starts_[bucket], first + starts_[bucket + 1], key, {},
                                  &Entry::key) -
         first;
}

}  // namespace starmaze
