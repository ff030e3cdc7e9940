#pragma once

#include <memory>
#include <optional>

#include "prepared/corners/corner_builder.hpp"
#include "prepared/lattice/lattice_builder.hpp"
#include "prepared/prepared_map.hpp"

namespace starmaze {

struct PrepareOptions {
  /// Never or NoCorners.
  Diagonal diagonal = Diagonal::Never;
  CostModel costModel = CostModel::Exact;
  /// The memory that it may use, though never less than a lattice needs. With less, queries are slower and
  /// as short. The default depends on the size of the maze.
  std::optional<std::int64_t> bytes{};
};

/// Makes a PreparedMap, a slice at a time: `advance` until `done`, then `finish`. Even ground gets a
/// hierarchy of its corners, which answers fastest. Terrain gets a lattice, as does a maze that is too much
/// for the hierarchy. After std::bad_alloc it can only be destroyed.
class Preparation {
 public:
  /// The maze is withinLimits. Throws std::invalid_argument for a rule that cuts corners.
  Preparation(Maze maze, const PrepareOptions& options);
  Preparation(const Preparation&) = delete;
  Preparation& operator=(const Preparation&) = delete;

  /// Without a limit it runs to the end. 100,000 units of work take up to about a millisecond.
  void advance(prepared::Work limit = kNoPath);
  [[nodiscard]] bool done() const { return corners_ ? corners_->done() : lattice_ && lattice_->done(); }
  /// From 0 to 1. It never falls.
  [[nodiscard]] double progress() const;
  /// Call it once.
  [[nodiscard]] PreparedMap finish();

 private:
  prepared::Work step();
  prepared::Work comparePrices();
  void beginLattice();

  Maze maze_;
  PrepareOptions options_;
  /// So many rows are known to have no price but this one. It is 0 until there is a free cell.
  int evenRows_ = 0;
  int price_ = 0;
  std::unique_ptr<prepared::CornerBuilder> corners_;
  std::unique_ptr<prepared::LatticeBuilder> lattice_;
  /// The progress when the lattice was begun.
  double spent_ = 0;
};

}  // namespace starmaze
