#pragma once

#include <utility>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "grid/estimate/landmarks.hpp"

namespace starmaze {

/// What landmarks say of the cost from any cell to one goal. It is small enough for a loop to keep at hand.
class GoalByLandmarks {
 public:
  GoalByLandmarks(const Task& task, Point goal);

  [[nodiscard]] [[gnu::always_inline]] Cost from(Point at) const {
    return packing_.unpack(gapBetween(costs_[bands_.placeOf(at)], range_));
  }

  /// The squares of cells that were fetched lately.
  using Fetched = std::array<int, 256>;
  /// Reads the whole square round a cell, unless it has lately. The processor then waits for memory once,
  /// and not for every cell in turn.
  [[gnu::always_inline]] void fetch(Point at, Fetched& fetched) const {
    constexpr int kSquare = 64;
    const int first = bands_.placeOf(at) & -kSquare;
    int& latest = fetched[static_cast<unsigned>(at.y / 8 * 19 + first / kSquare) % fetched.size()];
    if (std::exchange(latest, first) == first) return;
    const int end = std::min(first + kSquare, bands_.width * bands_.height);
    for (int place = first; place < end; place += 2) {
      [[maybe_unused]] const std::int32_t read =
          *static_cast<const volatile std::int32_t*>(costs_[place].data());
    }
  }

 private:
  /// A cell is at least as far from a goal as a landmark's cost to the cell is outside this range.
  struct Range {
    std::array<std::int32_t, Landmarks::kCount> least;
    std::array<std::int32_t, Landmarks::kCount> most;
  };

  [[gnu::always_inline]] static std::int32_t gapBetween(const Landmarks::Costs& costs, const Range& goal) {
#ifdef __wasm_simd128__
    const auto four = [&](int lane) {
      const v128_t here = wasm_v128_load(&costs[lane]);
      return wasm_i32x4_max(wasm_i32x4_sub(wasm_v128_load(&goal.least[lane]), here),
                            wasm_i32x4_sub(here, wasm_v128_load(&goal.most[lane])));
    };
    v128_t gaps = wasm_i32x4_max(four(0), four(4));
    gaps = wasm_i32x4_max(gaps, wasm_i32x4_shuffle(gaps, gaps, 2, 3, 0, 1));
    gaps = wasm_i32x4_max(gaps, wasm_i32x4_shuffle(gaps, gaps, 1, 0, 3, 2));
    return std::max(wasm_i32x4_extract_lane(gaps, 0), 0);
#else
    std::int32_t gap = 0;
    for (int lane = 0; lane < Landmarks::kCount; ++lane) {
      gap = std::max(gap, std::max(goal.least[lane] - costs[lane], costs[lane] - goal.most[lane]));
    }
    return gap;
#endif
  }

  const Landmarks::Costs* costs_;
  Bands bands_;
  CostPacking packing_;
  Range range_{};
};

/// The same for the nearest of a task's goals.
class LandmarkBound {
 public:
  explicit LandmarkBound(const Task& task);

  /// It is if the task has no landmarks or no goals.
  [[nodiscard]] bool isEmpty() const { return goals_.empty(); }
  /// It is not empty.
  [[nodiscard]] Cost from(Point at) const;
  [[nodiscard]] const GoalByLandmarks& first() const { return goals_.front(); }

 private:
  std::shared_ptr<const Landmarks> landmarks_;
  std::vector<GoalByLandmarks> goals_;
};

}  // namespace starmaze
