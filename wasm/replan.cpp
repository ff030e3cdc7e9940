#include "search/replanner.hpp"
#include "wire.hpp"

namespace starmaze {
namespace {

std::shared_ptr<Replanner> newReplanner(Pathfinder& finder) { return Replanner::create(finder, sentQuery()); }

void moveTo(Replanner& replanner, int x, int y) { replanner.moveTo({x, y}); }
bool advanceRepair(Replanner& replanner, int budget) { return replanner.advance(budget); }
int solveRepair(Replanner& replanner) { return sendResult(replanner.solve()); }
Js<CellIndex> repaired(Replanner& replanner) {
  return copyOf(replanner.repaired().data(), replanner.repaired().size());
}

}  // namespace

EMSCRIPTEN_BINDINGS(replan) {
  emscripten::class_<Replanner>("Replanner")
      .smart_ptr<std::shared_ptr<Replanner>>("ReplannerPointer")
      .function("moveTo", &moveTo)
      .function("advance", &advanceRepair)
      .function("solve", &solveRepair)
      .function("repaired", &repaired);
  emscripten::function("replanner", &newReplanner);
}

}  // namespace starmaze
