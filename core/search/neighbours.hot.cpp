#include "search/neighbours.hpp"

#include "search/plain_loop.hpp"

namespace starmaze {

template Progress runPlainAStar(Frontier&, PlainStrategy, const Neighbours&, Progress, std::int64_t);

}  // namespace starmaze
