#pragma once

#include "map/grid.hpp"
#include "search/query.hpp"

namespace starmaze {

/// Why a query cannot be run.
enum class Refusal : std::uint8_t {
  None,
  UnevenTerrain,
  Diagonal,
  Heuristic,
  Weight,
  TieBreak,
  Mistakes,
  Overestimate,
  BadWeight,
  BadEnds,
  Order,
  CostModel,
  BadSize,
};

Refusal refusalOf(const Options& options, bool evenTerrain);
/// `grid` is as the unit finds it.
Refusal refusalOf(const Query& query, const Grid& grid);

/// The settings that stand between a query and a guaranteed shortest path.
struct Doubts {
  bool algorithm = false;
  bool diagonal = false;
  bool terrain = false;
  bool heuristic = false;
  bool weight = false;
  bool mistakes = false;

  friend bool operator==(const Doubts&, const Doubts&) = default;
};

Doubts doubtsAbout(const Options& options, const Grid& grid);

/// The most that one move can lower h, as a share of the move's length. Up to 1, h is consistent.
double steepness(const Options& options);

/// Never Auto; Zero for the algorithms that use no estimate.
Heuristic heuristicOf(const Options& options);

/// For an algorithm that moves at any angle, those of the grid paths that it improves on.
Rules rulesOf(const Options& options);

}  // namespace starmaze
