#include "algorithms/hpa/hpa.hpp"

#include "search/silent_loop.hpp"

namespace starmaze {

template Progress runSilently(Frontier&, PlainStrategy, const ChunkEntrances&, Progress, std::int64_t);

}  // namespace starmaze
