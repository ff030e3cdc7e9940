#pragma once

#include <limits>

#include "search/support.hpp"
#include "search/workspace.hpp"

namespace starmaze {

class Replanner;

inline constexpr std::int64_t kUnlimited = std::numeric_limits<std::int64_t>::max();

/// A grid, and one search on it at a time: `start`, then `advance` until `done`, then `result`.
/// No search changes the grid. After std::bad_alloc, `start` again.
class Pathfinder {
 public:
  explicit Pathfinder(Grid grid) : grid_(std::move(grid)), workspace_(grid_) {}
  Pathfinder(const Pathfinder&) = delete;
  Pathfinder& operator=(const Pathfinder&) = delete;
  Pathfinder(Pathfinder&&) = delete;
  Pathfinder& operator=(Pathfinder&&) = delete;
  ~Pathfinder() = default;

  [[nodiscard]] const Grid& grid() const { return grid_; }
  /// Ends the running search. `at` is on the grid; 0 makes a wall.
  void setCost(Point at, std::uint8_t cost);

  /// `start` and an unlimited `advance`.
  [[nodiscard]] Refusal solve(const Query& query);

  [[nodiscard]] Refusal start(const Query& query);
  /// Makes up to `budget` expansions.
  void advance(std::int64_t budget);
  [[nodiscard]] std::int64_t expanded() const {
    return expandedBefore_ + (engine_ ? engine_->expanded() : 0);
  }
  [[nodiscard]] bool done() const { return done_; }
  /// Once done, and until the next `start`.
  [[nodiscard]] const Result& result() const { return result_; }

 private:
  friend class CostField;
  friend class Replanner;
  friend class Trace;

  void stop();
  void startEngine();
  void finish(Status status);
  /// An algorithm that skips cells cannot tell which is nearest, so when it fails A* takes over.
  [[nodiscard]] bool mustHandOver() const;

  Grid grid_;
  Workspace workspace_;
  Recorder recorder_;
  Query query_;
  /// Null when the query is answered without a search.
  std::unique_ptr<Engine> engine_;
  bool handedOver_ = false;
  std::int64_t expandedBefore_ = 0;
  bool done_ = true;
  Result result_;
  std::vector<std::weak_ptr<Replanner>> replanners_;
};

/// StartBlocked or GoalBlocked, if the query is either.
std::optional<Status> blockedStatus(const Query& query, const Grid& grid);

/// `corners` is empty where there is no path.
Result makeResult(Status status, std::vector<Point> corners, std::int64_t expanded, const Options& options,
                  const Grid& grid);

/// The query without the goals that are walls, unless all are.
Query withFreeGoals(Query query, const Grid& grid);

}  // namespace starmaze
