#pragma once

#include <algorithm>
#include <vector>

#include "grid/grid.hpp"
#include "search/cost.hpp"

namespace starmaze {

/// What a search knows about one cell.
class Node {
 public:
  static constexpr unsigned kFlagBits = 4;
  static constexpr std::uint64_t kClosed = 8;

  explicit Node(std::uint64_t bits) : bits_(bits) {}

  /// At least kNoPath for an unseen cell.
  [[nodiscard]] Cost g() const { return static_cast<Cost>(bits_ >> kFlagBits); }
  [[nodiscard]] bool isSeen() const { return g() < kNoPath; }
  [[nodiscard]] bool isClosed() const { return (bits_ & (kUnseen | kClosed)) == kClosed; }
  /// The direction of the move that reached the cell.
  [[nodiscard]] Direction arrival() const { return static_cast<Direction>(bits_ & 7U); }

 private:
  static constexpr std::uint64_t kUnseen = std::uint64_t{1} << 63U;

  std::uint64_t bits_;
};

/// A Node for every cell, in eight bytes, forgotten all at once in constant time.
///
/// Each search stores its records on top of a floor that lies above every earlier record. Subtracting
/// the floor from a leftover wraps round to a huge number, so it reads as a cell with an infinite g.
class NodeTable {
 public:
  /// Forgets every cell. Allocates on first use only.
  void reset(const Grid& grid) {
    // The margins let a search read all eight neighbours of an edge cell without looking first.
    const int margin = grid.width() + 1;
    if (storage_.empty()) storage_.resize(grid.cellCount() + 2 * margin);
    records_ = &storage_[margin];
    floor_ = ((highest_ >> Node::kFlagBits) + 1) << Node::kFlagBits;
    if (floor_ > kHighestFloor) [[unlikely]] {
      std::ranges::fill(storage_, 0);
      floor_ = 1U << Node::kFlagBits;
    }
    highest_ = floor_;
  }

  [[nodiscard]] Node operator[](CellIndex cell) const { return Node(records_[cell] - floor_); }

  /// `g` is below kNoPath.
  void open(CellIndex cell, Cost g, Direction arrival = East) {
    const std::uint64_t record = floor_ + (static_cast<std::uint64_t>(g) << Node::kFlagBits) + arrival;
    records_[cell] = record;
    highest_ = std::max(highest_, record);
  }
  void close(CellIndex cell) { records_[cell] |= Node::kClosed; }
  void forget(CellIndex cell) { records_[cell] = 0; }

 private:
  /// Reached after searches whose path costs add up to about 18 billion.
  static constexpr std::uint64_t kHighestFloor = std::uint64_t{1} << 62U;

  std::vector<std::uint64_t> storage_;
  std::uint64_t* records_ = nullptr;
  std::uint64_t floor_ = 0;
  std::uint64_t highest_ = 0;
};

}  // namespace starmaze
