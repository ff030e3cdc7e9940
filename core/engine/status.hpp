#pragma once

#include <cstdint>

namespace starmaze {

enum class Status : std::uint8_t { Found, Partial, Unreachable, StartBlocked, GoalBlocked };

}  // namespace starmaze
