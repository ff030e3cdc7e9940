#pragma once

#include <optional>

#include "prepared/lattice/landmark_placer.hpp"
#include "prepared/lattice/lattice_routes.hpp"

namespace starmaze::prepared {

/// Makes LatticeRoutes, a step at a time. Its work and memory grow only with the cells, whatever they hold.
class LatticeBuilder {
 public:
  LatticeBuilder(Maze maze, Diagonal rule, CostModel model, std::optional<std::int64_t> bytes);

  /// Call it until it is done.
  Work step();
  [[nodiscard]] bool done() const { return placer_ && placer_->done(); }
  [[nodiscard]] double progress() const;
  [[nodiscard]] std::unique_ptr<LatticeRoutes> finish();

 private:
  Work addBlock();
  LatticeNode partOf(LatticeNode node);
  void beginLandmarks();

  Maze maze_;
  Diagonal rule_;
  CostModel model_;
  std::int64_t bytesLeft_;
  /// What a block may take with its ways.
  std::int64_t blockBytes_;
  Overlay overlay_;
  Surveyor surveyor_;
  /// The nodes before this one name their part directly.
  LatticeNode named_ = 0;
  std::optional<LandmarkPlacer> placer_;
};

}  // namespace starmaze::prepared
