#include "graph/graph_space.hpp"

namespace starmaze {

void GraphSearch::advance(std::int64_t budget, Recorder& recorder) {
  if (!recorder.isIdle()) {
    BestFirst::advance(budget, recorder);
    return;
  }
  Silent silent;
  frontier_->tidy(space_);
  progress_ = runAStar(space_, *frontier_, strategy_, silent, progress_, allowed(budget));
}

}  // namespace starmaze
