#pragma once

#include <span>
#include <vector>

#include "grid/point.hpp"

namespace starmaze {

/// Points filed under whole numbers. Filing takes linear time, and a lookup about constant time.
class PointIndex {
 public:
  struct Entry {
    /// From 0 up.
    int key = 0;
    Point at;
  };

  PointIndex() = default;
  template <class KeyOf>
  PointIndex(std::span<const Point> points, KeyOf keyOf) : entries_(points.size()) {
    for (std::size_t i = 0; i < points.size(); ++i) entries_[i] = {keyOf(points[i]), points[i]};
    sort();
  }

  /// By key, and among equal keys in the order given.
  [[nodiscard]] std::span<const Entry> all() const { return entries_; }
  [[nodiscard]] std::size_t countBelow(int key) const;
  [[nodiscard]] bool has(int key) const {
    return key >= lowest_ && key <= highest_ && entries_[countBelow(key)].key == key;
  }
  [[nodiscard]] std::span<const Entry> under(int key) const {
    const std::size_t first = countBelow(key);
    return all().subspan(first, countBelow(key + 1) - first);
  }

 private:
  void sort();
  [[nodiscard]] int bucketOf(int key) const { return (key - lowest_) >> bucketBits_; }

  std::vector<Entry> entries_;
  /// Where each bucket of keys begins. There are about as many buckets as entries.
  std::vector<std::int32_t> starts_;
  int bucketBits_ = 0;
  int lowest_ = INT32_MAX;
  int highest_ = -1;
};

}  // namespace starmaze
