#include "search/neighbours.hpp"

#include "search/silent_loop.hpp"

namespace starmaze {

template Progress runSilently(Frontier&, PlainStrategy, const Neighbours&, Progress, std::int64_t);
template Progress runSilently(Frontier&, OneGoalStrategy, const Neighbours&, Progress, std::int64_t);
template Progress runSilently<Strategy&>(Frontier&, Strategy&, const Neighbours&, Progress, std::int64_t);

}  // namespace starmaze
