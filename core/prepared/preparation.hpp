#pragma once

#include <memory>
#include <optional>

#include "prepared/contraction.hpp"
#include "prepared/prepared_map.hpp"
#include "search/refusal.hpp"

namespace starmaze {

struct PrepareOptions {
  /// Never or NoCorners.
  Diagonal diagonal = Diagonal::Never;
  CostModel costModel = CostModel::Exact;
  /// The memory that it may use, though never less than the graph of corners needs. With less, queries are
  /// slower and as short. The default depends on the size of the maze.
  std::optional<std::int64_t> bytes{};
};

/// Makes a PreparedMap, a slice at a time: `advance` until `done`, then `finish` unless there is a `refusal`.
/// After std::bad_alloc it can only be destroyed.
class Preparation {
 public:
  /// The maze is withinLimits.
  Preparation(Maze maze, const PrepareOptions& options);

  /// Without a limit it runs to the end. 100,000 units of work take up to about a millisecond.
  void advance(prepared::Work limit = kNoPath);
  [[nodiscard]] bool done() const { return stage_ == Stage::Done; }
  /// From 0 to 1. It never falls.
  [[nodiscard]] double progress() const;
  /// None, Diagonal or UnevenTerrain.
  [[nodiscard]] Refusal refusal() const { return refusal_; }
  /// Call it once.
  [[nodiscard]] PreparedMap finish() { return PreparedMap(std::move(index_)); }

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
  void beginNextStage();
  void endContraction();
  prepared::Work step();

  prepared::Work findCorners(int y);
  prepared::Work link(prepared::CornerId node);

  Maze maze_;
  std::unique_ptr<prepared::Index> index_;
  std::optional<prepared::Contraction> contraction_;
  std::vector<Point> neighbours_;

  Stage stage_ = Stage::FindCorners;
  /// The rows or nodes that the stage is through with.
  int position_ = 0;
  Refusal refusal_ = Refusal::None;

  /// The budgets: of all the memory, of the part that the stage fills, and of the contraction's time.
  std::int64_t bytes_;
  std::int64_t stageBytes_ = 0;
  prepared::Work workLeft_;
};

}  // namespace starmaze
