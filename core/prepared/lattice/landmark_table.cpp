#include "prepared/lattice/landmark_table.hpp"

#include <algorithm>
#include <bit>

namespace starmaze::prepared {
namespace {

using Line = LandmarkTable::Line;

// Inlined into its loop, each of these would be vectorised the wrong way, with a read for every number.

/// A landmark's number takes the place of its bound's lowest bits.
[[gnu::noinline]] void keepBest(Line& picks, const std::int32_t* toGoal, const Line& costs, int first) {
  Line best{};
  for (int each = 0; each < kPitch; ++each) {
    best[each] =
        std::max(picks[each], ((toGoal[each] - costs[each]) & -LandmarkTable::kMost) | (first + each));
  }
  picks = best;
}

[[gnu::noinline]] void raiseTo(Line& estimates, std::int32_t toGoal, const Line& costs) {
  Line raised{};
  for (int each = 0; each < kPitch; ++each) raised[each] = std::max(estimates[each], toGoal - costs[each]);
  estimates = raised;
}

}  // namespace

LandmarkTable::LandmarkTable(int sides, std::int64_t bytes) : lines_(sides) {
  const std::int64_t groups = bytes / sides / std::int64_t{sizeof(Line)} / (kPitch + 1);
  landmarks_ = static_cast<int>(std::clamp<std::int64_t>(groups * kPitch, kPitch, kMost));
}

// A landmark's costs are up to about twice that. One that still does not fit is cut short, which only
// weakens a bound.
void LandmarkTable::fitCosts(Cost dearest) {
  shift_ = std::max(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(dearest))) - 29, 0);
}

void LandmarkTable::record(int side, int landmark, std::span<const Cost, kPitch> costs) {
  if (landmark == 0) lines_[side] = std::make_unique<Line[]>(landmarks_ + landmarks_ / kPitch);
  Line* const lines = lines_[side].get();
  std::array<std::int32_t, kPitch> reached{};
  int count = 0;
  for (int each = 0; each < kPitch; ++each) {
    lines[landmark][each] = static_cast<std::int32_t>(std::min<Cost>(costs[each] >> shift_, INT32_MAX));
    if (costs[each] < kNoPath) reached[count++] = lines[landmark][each];
  }
  lines[landmarks_ + landmark / kPitch][landmark % kPitch] = reached[count / 2];
}

LandmarkTable::Aim LandmarkTable::aimAt(std::span<const Gate> exits) const {
  // A rim has four sides, and two corners that belong to others.
  struct Side {
    const Line* lines;
    std::array<std::uint32_t, kPitch> rest;
  };
  std::array<Side, 6> sides{};
  int count = 0;
  for (const Gate& exit : exits) {
    const Line* const lines = lines_[exit.node / kPitch].get();
    const auto side = std::find_if(sides.begin(), sides.begin() + count,
                                   [&](const Side& each) { return each.lines == lines; });
    if (side == sides.begin() + count) {
      side->lines = lines;
      side->rest.fill(INT32_MAX);
      ++count;
    }
    side->rest[exit.node % kPitch] =
        static_cast<std::uint32_t>(std::min<Cost>(exit.cost >> shift_, INT32_MAX));
  }

  Aim aim{};
  for (int landmark = 0; landmark < landmarks_; ++landmark) {
    std::array<std::uint32_t, kPitch> least{};
    least.fill(INT32_MAX);
    for (const Side& side : std::span(sides).first(count)) {
      for (int each = 0; each < kPitch; ++each) {
        least[each] =
            std::min(least[each], static_cast<std::uint32_t>(side.lines[landmark][each]) + side.rest[each]);
      }
    }
    // Less one, for what was rounded off the cost that this is compared with.
    aim[landmark] = static_cast<std::int32_t>(std::ranges::min(least)) - 1;
  }
  return aim;
}

LandmarkTable::Line LandmarkTable::estimate(int side, const Aim& aim) const {
  const Line* const lines = lines_[side].get();
  Line picks{};
  for (int first = 0; first < landmarks_; first += kPitch) {
    keepBest(picks, &aim[first], lines[landmarks_ + first / kPitch], first);
  }
  // The best of every fourth landmark.
  Line estimates{};
  for (int each = 0; each < 4; ++each) {
    const int landmark = std::max({picks[each], picks[each + 4], picks[each + 8], picks[each + 12]}) % kMost;
    raiseTo(estimates, aim[landmark], lines[landmark]);
  }
  return estimates;
}

}  // namespace starmaze::prepared
