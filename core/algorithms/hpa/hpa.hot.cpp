#include "algorithms/hpa/hpa.hpp"

#include "grid/space/silent_loop.hpp"

namespace starmaze {

template Progress runSilently(const ChunkEntrances&, Frontier&, PlainCellStrategy, Progress, std::int64_t);

}  // namespace starmaze
