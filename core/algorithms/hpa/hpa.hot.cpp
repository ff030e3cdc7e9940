#include "algorithms/hpa/hpa.hpp"

#include "search/plain_loop.hpp"

namespace starmaze {

template Progress runPlainAStar(Frontier&, PlainStrategy, const ChunkEntrances&, Progress, std::int64_t);

}  // namespace starmaze
