#pragma once

#include <cstdint>

namespace starmaze {

/// Limit: it was stopped, with no answer, after as many steps as it may take.
enum class Status : std::uint8_t { Found, Partial, Unreachable, StartBlocked, GoalBlocked, Limit };

}  // namespace starmaze
