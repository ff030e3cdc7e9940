#pragma once

#include "grid/space/traits.hpp"
#include "inspect/trace.hpp"
#include "search/graph_finder.hpp"

namespace starmaze {

/// A search of a graph on show. It must not outlive the finder.
class GraphTrace final : public Trace {
 public:
  GraphTrace(GraphFinder& finder, GraphQuery query)
      : Trace(scoringOf(finder.graph().unit(), orderingOf(query.options))),
        finder_(&finder),
        query_(std::move(query)) {
    restart();
  }

  /// Once done.
  [[nodiscard]] GraphResult result() const { return finder_->resultOf(*search_, query_); }
  [[nodiscard]] Doubts doubts() const { return finder_->doubtsAbout(query_); }

  [[nodiscard]] std::vector<Move> moves(NodeId node) const override {
    std::vector<Move> all;
    for (const auto& [to, cost] : finder_->graph().arcsFrom(node))
      all.push_back({node, to, numberOf(to), cost});
    return all;
  }

 protected:
  Stepping& begin(Recorder& /*recorder*/) override {
    // First, so that the new search can have its memory.
    search_.reset();
    search_ = finder_->start(query_);
    return *search_;
  }

 private:
  GraphFinder* finder_;
  GraphQuery query_;
  std::unique_ptr<Engine> search_;
};

}  // namespace starmaze
