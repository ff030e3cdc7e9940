#include "prepared/corners/unpacker.hpp"

namespace starmaze::prepared {
namespace {

/// Only the first point can be in line with the path so far.
template <class Iterator>
void appendSpots(Iterator first, Iterator last, std::vector<Point>& path) {
  if (first == last) return;
  extend(path, *first);
  path.insert(path.end(), first + 1, last);
}

}  // namespace

void Unpacker::cross(Point to, std::vector<Point>& path) const {
  const Point from = path.back();
  const Point slant = slantOf(to - from, diagonals_);
  // Keeping to the path's heading saves a turn.
  const Point heading = path.size() > 1 ? from - path[path.size() - 2] : Point{};
  const bool slantsFirst = heading.x * slant.y == heading.y * slant.x;
  extend(path, slantsFirst ? from + slant : to - slant);
  extend(path, to);
}

void Unpacker::follow(const CornerGraph& graph, CornerId from, CornerId to, std::vector<Point>& path) {
  ahead_.assign(1, to);
  while (!ahead_.empty()) {
    const CornerId next = ahead_.back();
    const bool climbs = graph[from].rank > graph[next].rank;
    const CornerNode& lower = graph[climbs ? from : next];
    const auto link = std::ranges::find(lower.links, climbs ? next : from, &Link::to);
    if (lower.rank < count()) {
      const auto& [spots, bounds] = stored_[lower.rank];
      const auto place = link - lower.links.begin();
      const auto turns = std::span(spots).subspan(bounds[place], bounds[place + 1] - bounds[place]);
      if (climbs) {
        appendSpots(turns.begin(), turns.end(), path);
      } else {
        appendSpots(turns.rbegin(), turns.rend(), path);
      }
      extend(path, graph[next].at);
    } else if (link->via() == kNoCorner) {
      cross(graph[next].at, path);
    } else {
      ahead_.push_back(link->via());
      continue;
    }
    from = next;
    ahead_.pop_back();
  }
}

Work Unpacker::store(const CornerGraph& graph, CornerId node) {
  Stored stored;
  stored.bounds.reserve(graph[node].links.size() + 1);
  stored.bounds.push_back(0);
  std::vector<Point> path;
  for (const Link& link : graph[node].links) {
    path.assign(1, graph[node].at);
    follow(graph, node, link.to(), path);
    for (std::size_t turn = 1; turn + 1 < path.size(); ++turn) stored.spots.emplace_back(path[turn]);
    stored.bounds.push_back(static_cast<std::int32_t>(stored.spots.size()));
  }
  stored.spots.shrink_to_fit();
  storedBytes_ += heapBytes(stored.spots) + heapBytes(stored.bounds);
  const Work work = 16 * (std::ssize(stored.spots) + std::ssize(stored.bounds));
  stored_.push_back(std::move(stored));
  return work;
}

}  // namespace starmaze::prepared
