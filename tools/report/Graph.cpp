// Follows the edges between decisions: `via` to causes, `operands` to sources.

#include "prefold/tools/report/Graph.h"

#include <algorithm>

using namespace llvm;
using namespace prefold;
using namespace prefold::report;

std::vector<unsigned> report::findFirstCauses(const Report &report) {
  ArrayRef<Decision> decisions = report.decisions;
  constexpr unsigned unknown = ~0u;
  std::vector<unsigned> causes(decisions.size(), unknown);
  // A cause may come later in the program, so one pass in order would not do.
  for (unsigned start = 0; start < decisions.size(); ++start) {
    SmallVector<unsigned> path;
    unsigned id = start;
    while (causes[id] == unknown) {
      causes[id] = id;
      path.push_back(id);
      std::optional<unsigned> via = decisions[id].via;
      if (via && decisions[*via].reason == decisions[id].reason)
        id = *via;
    }
    for (unsigned hop : path)
      causes[hop] = causes[id];
  }
  return causes;
}

std::vector<SourceList> report::findMainSources(const Report &report) {
  constexpr size_t maxSources = 3;
  std::vector<SourceList> lists(report.decisions.size());
  for (auto [decision, slot] : zip_equal(report.decisions, lists)) {
    SourceList &list = slot;
    auto add = [&](unsigned source) {
      if (is_contained(list, source))
        return;
      auto isLarger = [&](unsigned a, unsigned b) {
        return report.sources[a].bytes > report.sources[b].bytes;
      };
      list.insert(upper_bound(list, source, isLarger), source);
      list.truncate(std::min(list.size(), maxSources));
    };
    for_each(decision.sources, add);
    for (unsigned operand : decision.operands)
      if (report.decisions[operand].reason != Reason::RuntimeInput)
        for_each(lists[operand], add);
  }
  return lists;
}

Walk::Walk(ArrayRef<unsigned> starts,
           llvm::function_ref<ArrayRef<unsigned>(unsigned)> getNext) {
  for (unsigned start : starts)
    parents.try_emplace(start, start);
  for (size_t done = 0; done < parents.size(); ++done) {
    unsigned id = parents.begin()[done].first;
    for (unsigned next : getNext(id))
      parents.try_emplace(next, id);
  }
}

std::vector<unsigned> Walk::getPathTo(unsigned end) const {
  std::vector<unsigned> path = {end};
  while (parents.lookup(path.back()) != path.back())
    path.push_back(parents.lookup(path.back()));
  std::reverse(path.begin(), path.end());
  return path;
}
