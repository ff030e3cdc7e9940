#pragma once

#include <memory>
#include <optional>

#include "prepared/corners/contraction.hpp"
#include "prepared/corners/corner_routes.hpp"

namespace starmaze::prepared {

/// Makes CornerRoutes, a step at a time. It gives up on a maze whose corners are too many or see too many
/// others for its budgets of memory and time.
class CornerBuilder {
 public:
  /// Every free cell of the maze costs `price`. The maze outlives the builder.
  CornerBuilder(const Maze& maze, Diagonal rule, CostModel model, int price,
                std::optional<std::int64_t> bytes);

  /// Call it until it is done or has given up.
  Work step();
  [[nodiscard]] bool done() const { return stage_ == Stage::Done; }
  [[nodiscard]] bool hasGivenUp() const { return isOverBudget() && freed_ == std::ssize(index_->graph); }
  [[nodiscard]] double progress() const;
  [[nodiscard]] CornerRoutes finish() { return CornerRoutes(std::move(index_)); }

 private:
  enum class Stage : std::uint8_t {
    FindCorners,
    ListCorners,
    Link,
    Contract,
    ListTop,
    Label,
    StorePaths,
    Done
  };

  /// How many rows or nodes the stage has to go through, at most.
  [[nodiscard]] int stageLength() const;
  [[nodiscard]] bool isStageOver() const;
  [[nodiscard]] bool isOverBudget() const;
  void beginNextStage();
  void endContraction();
  Work stepInStage();
  Work link(CornerId node);

  const Maze& maze_;
  std::unique_ptr<Index> index_;
  std::optional<Contraction> contraction_;
  std::vector<Point> neighbours_;

  Stage stage_ = Stage::FindCorners;
  /// The rows or nodes that the stage is through with.
  int position_ = 0;
  /// The nodes whose links it has freed in giving up. All at once, that could take a second.
  int freed_ = 0;

  /// The budgets: of all the memory, of the part that the stage fills, and of the time up to the labels.
  std::int64_t bytes_;
  std::int64_t stageBytes_ = 0;
  Work workLeft_;
};

}  // namespace starmaze::prepared
