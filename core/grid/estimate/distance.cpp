#include "grid/estimate/distance.hpp"

namespace starmaze {

Distance::Distance(Heuristic heuristic, const Options& options)
    : linear_(heuristic, lengthsOf(options.costModel)),
      heuristic_(heuristic),
      grain_(options.costModel == CostModel::Textbook ? kTextbookLengths.unit : 1),
      grainsPerCell_(lengthsOf(options.costModel).straight / grain_),
      keepsEveryTie_(options.tieBreak == TieBreak::Reading || options.costModel == CostModel::Moves) {}

}  // namespace starmaze
