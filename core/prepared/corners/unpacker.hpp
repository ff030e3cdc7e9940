#pragma once

#include <span>
#include <vector>

#include "prepared/corners/graph.hpp"
#include "prepared/waypoints.hpp"

namespace starmaze::prepared {

/// Turns links back into waypoints. Those of the top nodes' links, which most paths use, are stored and
/// only copied. Any other shortcut is split at its middle node until its parts cross open floor.
class Unpacker {
 public:
  explicit Unpacker(Diagonal rule) : diagonals_(rule != Diagonal::Never) {}

  /// Continues a path across open floor, where every shortest way is free.
  void cross(Point to, std::vector<Point>& path) const;
  /// Continues a path that ends at the node `from` along the link to `to`.
  void follow(const CornerGraph& graph, CornerId from, CornerId to, std::vector<Point>& path);

  /// The nodes of a lower rank than this have their links' waypoints stored.
  [[nodiscard]] int count() const { return static_cast<int>(stored_.size()); }
  /// Stores them for the highest node that has none yet.
  Work store(const CornerGraph& graph, CornerId node);
  [[nodiscard]] std::int64_t bytes() const { return storedBytes_ + heapBytes(stored_); }

 private:
  /// The waypoints of one node's links, without the node itself.
  struct Stored {
    std::vector<Spot> spots;
    /// Where each link's begin, and where the last one's end.
    std::vector<std::int32_t> bounds;
  };

  bool diagonals_;
  std::vector<Stored> stored_;
  std::int64_t storedBytes_ = 0;
  /// The nodes that the path has yet to pass, the next one last.
  std::vector<CornerId> ahead_;
};

/// The part of a way across open floor that is diagonal (with four directions, vertical).
inline Point slantOf(Point offset, bool diagonals) {
  if (!diagonals) return {0, offset.y};
  return stepTowards({}, offset) * std::min(std::abs(offset.x), std::abs(offset.y));
}

}  // namespace starmaze::prepared
