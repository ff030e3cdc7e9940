#include "search/distance.hpp"

namespace starmaze {

Distance::Distance(Heuristic heuristic, const Options& options)
    : linear_(heuristic, lengthsOf(options.costModel)),
      heuristic_(heuristic),
      grain_(options.costModel == CostModel::Textbook ? kTextbookLengths.unit : 1),
      grainsPerCell_(lengthsOf(options.costModel).straight / grain_),
      keepsEveryTie_(options.tieBreak == TieBreak::Reading || options.costModel == CostModel::Moves) {}

Cost Distance::curved(Point offset) const {
  const int squared = squaredDistance(offset, {});
  if (heuristic_ == Heuristic::Squared) return squared * grainsPerCell_ * grain_;
  // Rounding down would put a multiple of √2 one below as many diagonal moves, and so break true ties.
  const int diagonals = keepsEveryTie_ ? static_cast<int>(std::sqrt(squared / 2.0)) : std::abs(offset.x);
  if (grain_ == 1 && 2 * diagonals * diagonals == squared) return diagonals * kExactLengths.diagonal;
  return static_cast<Cost>(std::sqrt(squared) * static_cast<double>(grainsPerCell_)) * grain_;
}

}  // namespace starmaze
