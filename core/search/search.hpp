#pragma once

#include "engine/engine.hpp"
#include "grid/estimate/landmarks.hpp"
#include "search/approach.hpp"
#include "search/refusal.hpp"

namespace starmaze {

/// One query at a time on a map: `start`, then `advance` until `done`, then `result`. It holds its own
/// scratch memory, so searches on one map never disturb each other. After std::bad_alloc, `start` again.
class Search final : public Stepping {
 public:
  /// When `nearest` is aimed at walls, the search ends once no cell can be nearer. One on show goes on
  /// through every cell to the same path, because links name those steps.
  enum class Purpose : std::uint8_t { Answer, Show };

  Search(const Map& map, Scratch& scratch, Purpose purpose = Purpose::Answer)
      : ground_(&map), scratch_(&scratch), purpose_(purpose) {}

  [[nodiscard]] Refusal start(const Query& query);
  /// Makes up to `budget` expansions. The map has not been edited since `start`.
  void advance(std::int64_t budget, Recorder& recorder) override;
  bool putFirst(NodeId node) override { return engine_ && engine_->putFirst(node); }
  /// Ends the search and gives back its scratch memory. `expanded` and `result` stay.
  void stop();

  [[nodiscard]] std::int64_t expanded() const override {
    return expandedBefore_ + (engine_ ? engine_->expanded() : 0);
  }
  /// After `start`: the map as the unit finds it.
  [[nodiscard]] const Map& map() const { return *map_; }
  /// Until `stop`: whether the query's unit can stand there.
  [[nodiscard]] bool isFree(Point at) const { return ruled_ ? ruled_->isFree(at) : map_->grid().isFree(at); }
  /// Until `stop`: those that its estimate uses.
  [[nodiscard]] std::span<const Point> landmarks() const {
    return landmarks_ ? landmarks_->cells : std::span<const Point>();
  }
  [[nodiscard]] bool done() const override { return done_; }
  /// Once done, and until the next `start`.
  [[nodiscard]] const Result& result() const { return result_; }
  /// An algorithm that skips cells cannot tell which is nearest, so when it fails A* takes over.
  [[nodiscard]] bool isSeekingNearest() const { return handedOver_; }
  /// Null where there is nothing to show.
  [[nodiscard]] const Inspector* inspector(Side side) const override {
    return engine_ ? engine_->inspector(side) : nullptr;
  }

 private:
  void startEngine();
  [[nodiscard]] std::optional<Status> outcome() const;
  void finish(Status status);
  [[nodiscard]] bool mustHandOver() const;

  const Map* ground_;
  Scratch* scratch_;
  Purpose purpose_;
  std::shared_ptr<const Map> map_;
  Query query_;
  /// As the engine was given it.
  Query running_;
  /// Null unless the search runs under a game's rules.
  std::unique_ptr<RuledGrid> ruled_;
  std::shared_ptr<const Landmarks> landmarks_;
  /// Null when the query is answered without a search.
  std::unique_ptr<Engine> engine_;
  std::unique_ptr<Approach> approach_;
  bool handedOver_ = false;
  std::int64_t expandedBefore_ = 0;
  bool done_ = true;
  Result result_;
};

/// StartBlocked or GoalBlocked, if the query is either.
std::optional<Status> blockedStatus(const Query& query, const auto& grid) {
  if (!grid.isFree(query.start)) return Status::StartBlocked;
  if (std::ranges::none_of(query.goals, [&](Point at) { return grid.isFree(at); }))
    return Status::GoalBlocked;
  return std::nullopt;
}

/// `path` is empty where there is none.
Result makeResult(Status status, std::span<const NodeId> path, std::int64_t expanded, const Options& options,
                  const Grid& grid);

/// The query without the goals that are walls, unless all are.
Query withFreeGoals(Query query, const auto& grid) {
  const auto isWall = [&](Point at) { return !grid.isFree(at); };
  if (!std::ranges::all_of(query.goals, isWall)) std::erase_if(query.goals, isWall);
  return query;
}

}  // namespace starmaze
