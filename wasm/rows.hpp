#pragma once

#include "wire.hpp"

namespace starmaze {

/// A cost in the units that users see.
inline double shown(Cost cost, double unit) {
  return cost >= kNoPath ? std::numeric_limits<double>::infinity() : static_cast<double>(cost) / unit;
}

/// Nodes or events, as rows of Columns. They last until the next are made.
class Rows {
 public:
  explicit Rows(const Trace& trace) : trace_(&trace) { numbers_.clear(); }

  void add(const Sighting& seen) {
    add(static_cast<int>(seen.state.kind), seen.side, seen.node, seen.state.parent, seen.state.g, kNoPath,
        -1);
  }
  void add(const Event& event) {
    add(static_cast<int>(event.kind), event.side, event.node, event.from, event.g, event.oldG, event.path);
  }
  [[nodiscard]] static Js<double> send() { return viewOf(numbers_.data(), numbers_.size()); }

 private:
  void add(int kind, Side side, NodeId node, NodeId from, Cost g, Cost oldG, int path) {
    const Scoring& scoring = trace_->scoring();
    const bool countsG = scoring.countsG || g >= kNoPath;
    const double h = shown(trace_->estimate(node, side), scoring.unit);
    numbers_.resize(numbers_.size() + std::to_underlying(Column::Count));
    double* const row = &numbers_[numbers_.size() - std::to_underlying(Column::Count)];
    row[std::to_underlying(Column::Kind)] = kind;
    row[std::to_underlying(Column::Side)] = std::to_underlying(side);
    row[std::to_underlying(Column::Node)] = std::to_underlying(node);
    row[std::to_underlying(Column::From)] = std::to_underlying(from);
    row[std::to_underlying(Column::G)] = shown(g, scoring.unit);
    row[std::to_underlying(Column::H)] = h;
    row[std::to_underlying(Column::F)] = (countsG ? shown(g, scoring.unit) : 0) + scoring.weight * h;
    row[std::to_underlying(Column::Path)] = path;
    row[std::to_underlying(Column::OldG)] = shown(oldG, scoring.unit);
  }

  const Trace* trace_;
  static inline std::vector<double> numbers_;
};

}  // namespace starmaze
