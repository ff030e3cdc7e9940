#include "search/jps.hpp"

namespace starmaze {
namespace {

Directions unpruned(Direction arrival, Directions free, bool cutsCorners) {
  const Point ahead = kSteps[arrival];
  const auto towards = [](Point step) { return only(directionOf(step)); };
  const auto isWall = [&](Point step) { return (free & towards(step)) == 0; };
  Directions onward = only(arrival);

  if (isDiagonal(arrival)) {
    for (const Point part : {Point{ahead.x, 0}, Point{0, ahead.y}}) {
      onward |= towards(part);
      if (cutsCorners && isWall(part * -1)) onward |= towards(ahead - part * 2);
    }
    return onward;
  }
  for (const Point side : {Point{ahead.y, ahead.x}, Point{-ahead.y, -ahead.x}}) {
    if (cutsCorners && isWall(side)) onward |= towards(side + ahead);
    if (!cutsCorners && isWall(side - ahead)) onward |= towards(side) | towards(side + ahead);
  }
  return onward;
}

PruningTable tabulate(bool cutsCorners) {
  PruningTable table{};
  forEachDirection(0xFF, [&](Direction arrival) {
    for (int free = 0; free < 256; ++free) {
      table[arrival][free] = unpruned(arrival, static_cast<Directions>(free), cutsCorners);
    }
  });
  return table;
}

}  // namespace

const PruningTable& pruningTable(bool cutsCorners) {
  static const std::array kTables{tabulate(false), tabulate(true)};
  return kTables[cutsCorners ? 1 : 0];
}

}  // namespace starmaze
