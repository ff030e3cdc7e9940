#pragma once

#include <memory>
#include <optional>
#include <span>

#include "engine/open_list.hpp"
#include "grid/lengths.hpp"
#include "grid/map.hpp"

namespace starmaze {

/// The cheapest ways from one cell to the rest of its chunk, at four bits a cell.
class PathTree {
 public:
  static constexpr int kLargestSide = 16;

  PathTree() { arrivals_.fill(kUnreached << 4U | kUnreached); }

  [[nodiscard]] bool reaches(Point at) const { return code(at) != kUnreached; }
  /// Of a cell that is reached and is not the root.
  [[nodiscard]] Direction arrival(Point at) const { return static_cast<Direction>(code(at)); }
  void setArrival(Point at, Direction direction) {
    std::uint8_t& pair = arrivals_[slotOf(at) / 2];
    const int shift = slotOf(at) % 2 * 4;
    pair = static_cast<std::uint8_t>((pair & ~(0xFU << shift)) | (direction << shift));
  }

  /// Distinct for the cells of one chunk.
  static int slotOf(Point at) {
    return (at.y & (kLargestSide - 1)) * kLargestSide + (at.x & (kLargestSide - 1));
  }

 private:
  static constexpr unsigned kUnreached = 0xF;

  [[nodiscard]] unsigned code(Point at) const {
    return (arrivals_[slotOf(at) / 2] >> (slotOf(at) % 2 * 4)) & 0xFU;
  }

  std::array<std::uint8_t, kLargestSide * kLargestSide / 2> arrivals_{};
};

struct Entrance {
  Point at;
  /// The moves into other chunks.
  Directions crossings = 0;
};

/// The cost of a way within a chunk, in four bytes: the prices paid on straight moves, and on diagonal ones.
struct Fare {
  std::uint16_t straight = 0;
  std::uint16_t diagonal = 0;

  [[nodiscard]] Cost cost(Lengths lengths) const {
    return straight * lengths.straight + diagonal * lengths.diagonal;
  }
};
static_assert(PathTree::kLargestSide * PathTree::kLargestSide * 255 <= UINT16_MAX);

struct Chunk {
  std::vector<Entrance> entrances;
  /// From entrance i to entrance j at i × count + j; nothing where the chunk has no way.
  std::vector<Fare> fares;
  /// One from each entrance, or none if there are very many.
  std::vector<PathTree> trees;

  /// -1 if the cell is no entrance.
  [[nodiscard]] int entranceAt(Point at) const {
    const auto found = std::ranges::find(entrances, at, &Entrance::at);
    return found == entrances.end() ? -1 : static_cast<int>(found - entrances.begin());
  }
};

/// The abstract graph of HPA*: square chunks, their entrances, and the ways between those.
/// A chunk is worked out when a search first enters it, and again after an edit touches it.
class Hierarchy final : public Derived {
 public:
  Hierarchy(const Grid& grid, Diagonal rule, CostModel model);

  [[nodiscard]] int chunkSide() const { return 1 << sideBits_; }
  [[nodiscard]] std::size_t chunkCount() const { return chunks_.size(); }
  [[nodiscard]] int chunkIndex(Point at) const {
    return (at.y >> sideBits_) * columns_ + (at.x >> sideBits_);
  }

  const Chunk& chunkAt(Point at) {
    std::unique_ptr<Chunk>& chunk = chunks_[chunkIndex(at)];
    if (!chunk) chunk = build(at);
    return *chunk;
  }
  [[nodiscard]] std::vector<Entrance> findEntrances(Point inChunk) const;
  /// The ways from any free cell. It holds until the next call.
  const PathTree& treeFrom(Point root);

  /// Works out every chunk, the first time it is called, so that later queries take a steady time.
  /// On a huge map that would take seconds, and does nothing.
  void prepare();
  void follow(const Edit& edit) noexcept override;

 private:
  [[nodiscard]] Area areaAround(Point at) const;
  const PathTree& growTree(Point root);
  std::unique_ptr<Chunk> build(Point inChunk);

  const Grid* grid_;
  Diagonal rule_;
  CostModel model_;
  int sideBits_;
  int columns_;
  std::vector<std::unique_ptr<Chunk>> chunks_;
  bool prepared_ = false;
  OpenList queue_;
  /// The latest tree grown, its root if it is still true, and the fares from there by PathTree::slotOf.
  PathTree tree_;
  std::optional<Point> root_;
  std::array<Fare, PathTree::kLargestSide * PathTree::kLargestSide> fares_{};
};

}  // namespace starmaze
