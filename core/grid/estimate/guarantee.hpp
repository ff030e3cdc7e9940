#pragma once

#include "grid/grid.hpp"
#include "grid/options.hpp"

namespace starmaze {

/// The settings that stand between a query and a guaranteed shortest path.
struct Doubts {
  bool algorithm = false;
  bool diagonal = false;
  bool terrain = false;
  bool heuristic = false;
  bool weight = false;
  bool mistakes = false;
  bool revisit = false;

  friend bool operator==(const Doubts&, const Doubts&) = default;
};

/// `room` is how many times steeper than its move's length h can fall, and still be consistent.
Doubts doubtsAbout(const Options& options, int room, bool isEven);

inline Doubts doubtsAbout(const Options& options, const Grid& grid) {
  return doubtsAbout(options, grid.cheapest(), grid.isEven());
}

/// The most that one move can lower h, as a share of the move's length. Up to 1, h is consistent.
double steepness(const Options& options);

/// Never Auto; Zero for the algorithms that use no estimate.
Heuristic heuristicOf(const Options& options);
/// The same, but for Landmarks the distance that they raise.
Heuristic distanceOf(const Options& options);

}  // namespace starmaze
