#pragma once

#include <algorithm>
#include <vector>

#include "engine/space.hpp"

namespace starmaze {

/// What a search knows about one node.
class Record {
 public:
  static constexpr unsigned kFlagBits = 4;
  static constexpr std::uint64_t kClosed = 8;

  explicit Record(std::uint64_t bits) : bits_(bits) {}

  /// At least kNoPath for an unseen node.
  [[nodiscard]] Cost g() const { return static_cast<Cost>(bits_ >> kFlagBits); }
  [[nodiscard]] bool isSeen() const { return g() < kNoPath; }
  [[nodiscard]] bool isOpen() const { return (bits_ & (kUnseen | kClosed)) == 0; }
  [[nodiscard]] bool isClosed() const { return (bits_ & (kUnseen | kClosed)) == kClosed; }
  [[nodiscard]] Arrival arrival() const { return static_cast<Arrival>(bits_ & 7U); }

 private:
  static constexpr std::uint64_t kUnseen = std::uint64_t{1} << 63U;

  std::uint64_t bits_;
};

/// A NodeTable to read from, small enough for a loop to keep in registers.
class NodeReader {
 public:
  NodeReader(const std::uint64_t* records, std::uint64_t floor) : records_(records), floor_(floor) {}

  [[nodiscard]] Record operator[](Slot slot) const { return Record(records_[slot] - floor_); }

  /// For a space that compares several records at once. Each lies on top of the floor.
  [[nodiscard]] const std::uint64_t* raw() const { return records_; }
  [[nodiscard]] std::uint64_t floor() const { return floor_; }

 private:
  const std::uint64_t* records_;
  std::uint64_t floor_;
};

/// A Record for every node, in eight bytes, forgotten all at once in constant time.
///
/// Each search stores its records on top of a floor that lies above every earlier record. Subtracting
/// the floor from a leftover wraps round to a huge number, so it reads as a node with an infinite g.
class NodeTable {
 public:
  /// Forgets every node. Allocates on first use only.
  void reset(const Room& room) {
    const std::size_t size = room.slots + 2 * room.margin;
    if (storage_.size() < size) storage_.resize(size);
    records_ = storage_.data() + room.margin;
    floor_ = ((highest_ >> Record::kFlagBits) + 1) << Record::kFlagBits;
    if (floor_ > kHighestFloor) [[unlikely]] {
      std::ranges::fill(storage_, 0);
      floor_ = 1U << Record::kFlagBits;
    }
    highest_ = floor_;
  }

  /// Of a table without margins. It keeps what it holds.
  void grow(int slots) {
    if (std::ssize(storage_) < slots) storage_.resize(2 * static_cast<std::size_t>(slots));
    records_ = storage_.data();
  }

  /// It holds until the next reset.
  [[nodiscard]] NodeReader reader() const { return {records_, floor_}; }
  [[nodiscard]] Record operator[](Slot slot) const { return reader()[slot]; }

  /// `g` is below kNoPath.
  void open(Slot slot, Cost g, Arrival arrival = 0) {
    const std::uint64_t record = floor_ + (static_cast<std::uint64_t>(g) << Record::kFlagBits) + arrival;
    records_[slot] = record;
    highest_ = std::max(highest_, record);
  }
  void close(Slot slot) { records_[slot] |= Record::kClosed; }
  void forget(Slot slot) { records_[slot] = 0; }

 private:
  /// On a grid, it is reached after paths that add up to about 18 billion.
  static constexpr std::uint64_t kHighestFloor = std::uint64_t{1} << 62U;

  std::vector<std::uint64_t> storage_;
  std::uint64_t* records_ = nullptr;
  std::uint64_t floor_ = 0;
  std::uint64_t highest_ = 0;
};

}  // namespace starmaze
