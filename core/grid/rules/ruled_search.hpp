#pragma once

#include "engine/best_first.hpp"
#include "grid/estimate/guarantee.hpp"
#include "grid/rules/ruled_cells.hpp"

namespace starmaze {

/// The A* loop on a grid under a game's rules.
class RuledSearch final : public BestFirst<RuledCells, RuledGoals> {
 public:
  explicit RuledSearch(const RuledTask& ruled);

  void advance(std::int64_t budget, Recorder& recorder) override;
  [[nodiscard]] bool wasCut() const override { return space_.wasCut(); }
  [[nodiscard]] std::optional<NodeId> nearest() const override { return destination().cells().nearest(); }
  /// A cell without a heading stands for the heading that the search is furthest with.
  [[nodiscard]] NodeState stateOf(NodeId node) const override;
};

Doubts doubtsAbout(const Options& options, const RuledGrid& grid);

}  // namespace starmaze
