#include "engine/observer.hpp"

namespace starmaze {

void Recorder::taken(NodeId node, NodeId parent, Cost g, std::int32_t path) {
  if (!detailed) return;
  neighbours_ = 0;
  events_.clear();
  events_.push_back({Event::Kind::Take, side, node, parent, g, g, path});
  if (takenCount_ < kRemembered) taken_.push_back(events_.front());
  taken_[takenCount_++ % kRemembered] = events_.front();
}

void Recorder::considered(Event::Kind kind, NodeId from, NodeId to, Cost g, Cost oldG, std::int32_t path) {
  if (!detailed) return;
  ++neighbours_;
  events_.push_back({kind, side, to, from, g, oldG, path});
}

void Recorder::scanned(NodeId from, NodeId to) {
  if (from != to) events_.push_back({Event::Kind::Scan, side, to, from});
}

void Recorder::met(NodeId node, Cost total) {
  meeting = node;
  if (detailed) events_.push_back({Event::Kind::Meet, side, node, node, total});
}

}  // namespace starmaze
