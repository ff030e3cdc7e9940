// The module behind `starmaze/prepared`. Every call takes and gives plain numbers, since a query takes
// less time than a call through embind. web/solver/prepared/wire.ts is the other side.
#include <emscripten.h>
#include <malloc.h>

#include <cstddef>
#include <new>

#include "prepared/preparation.hpp"

namespace starmaze::prepared {
namespace {

/// The last query's result, as JavaScript reads it.
struct Answer {
  double cost;
  std::int32_t status;
  std::int32_t expanded;
  std::int32_t steps;
  std::int32_t waypointCount;
  const Point* waypoints;
};

/// One maze, on its way from cells through a preparation to a prepared map.
struct Job {
  Maze maze;
  PrepareOptions options;
  std::optional<Preparation> preparation{};
  std::optional<PreparedMap> map{};
  Answer answer{};
};

enum Outcome : std::uint8_t { OutOfMemory, Working, Ready };

/// Gives 0 in place of the call's value if memory runs out.
template <class Call>
auto orZero(Call call) -> decltype(call()) {
  try {
    return call();
  } catch (const std::bad_alloc&) {
    return {};
  }
}

}  // namespace

extern "C" {

/// The rule cuts no corners. A negative `bytes` asks for the usual size of index.
EMSCRIPTEN_KEEPALIVE Job* createJob(int width, int height, Diagonal diagonal, CostModel model, double bytes) {
  return orZero([&] {
    Maze maze{width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height), {}, {}};
    PrepareOptions options{diagonal, model};
    if (bytes >= 0) options.bytes = static_cast<std::int64_t>(bytes);
    return new Job{std::move(maze), options};
  });
}

/// To be filled before the first `advanceJob`.
EMSCRIPTEN_KEEPALIVE std::uint8_t* cellsOfJob(Job* job) { return job->maze.costs.data(); }

/// Call it again only after Working.
EMSCRIPTEN_KEEPALIVE Outcome advanceJob(Job* job, int work) {
  return orZero([&] {
    auto& preparation = job->preparation;
    if (!preparation) preparation.emplace(std::move(job->maze), job->options);
    preparation->advance(work);
    if (!preparation->done()) return Working;
    job->map.emplace(preparation->finish());
    preparation.reset();
    return Ready;
  });
}

EMSCRIPTEN_KEEPALIVE double progressOfJob(const Job* job) {
  return job->preparation ? job->preparation->progress() : 1;
}

EMSCRIPTEN_KEEPALIVE const Answer* solveJob(Job* job, int startX, int startY, int goalX, int goalY) {
  return orZero([&] {
    const Result& result = job->map->solve({startX, startY}, {goalX, goalY});
    job->answer = {result.cost,
                   static_cast<std::int32_t>(result.status),
                   static_cast<std::int32_t>(result.expanded),
                   job->map->steps(),
                   static_cast<std::int32_t>(result.waypoints.size()),
                   result.waypoints.data()};
    return &job->answer;
  });
}

EMSCRIPTEN_KEEPALIVE void destroyJob(Job* job) { delete job; }

/// For the tests and the benchmark.
EMSCRIPTEN_KEEPALIVE double bytesInUse() { return static_cast<double>(mallinfo().uordblks); }

}  // extern "C"

}  // namespace starmaze::prepared
