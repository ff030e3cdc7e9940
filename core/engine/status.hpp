#pragma once

#include <cstdint>

namespace starmaze {

/// Limit: it was stopped, with no answer, at the most steps or the highest cost that it may have.
enum class Status : std::uint8_t { Found, Partial, Unreachable, StartBlocked, GoalBlocked, Limit };

}  // namespace starmaze
