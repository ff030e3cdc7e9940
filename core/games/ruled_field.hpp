#pragma once

#include "games/field.hpp"

namespace starmaze {

// fieldInStrips and reachable, where a game's rules decide the ways.

void ruledFieldInStrips(Pathfinder& finder, std::vector<Point> goals, const Rules& rules,
                        const std::function<void(const Field& strip)>& take);

std::vector<Reached> ruledReach(Pathfinder& finder, Point start, double budget, const Rules& rules,
                                bool* isComplete);

}  // namespace starmaze
