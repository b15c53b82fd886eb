// Walks over the decisions of a report. Each is linear in the report's size,
// and none recurses, since a chain can be as long as the program.

#ifndef PREFOLD_TOOLS_REPORT_GRAPH_H
#define PREFOLD_TOOLS_REPORT_GRAPH_H

#include "prefold/interfaces/LLVM.h"
#include "prefold/interfaces/Report.h"

#include "llvm/ADT/MapVector.h"

#include <vector>

namespace prefold::report {

/// For each decision, the one that it inherits its reason from in the end, or
/// else itself.
std::vector<unsigned> findFirstCauses(const Report &report);

using SourceList = SmallVector<unsigned, 4>;

/// For each decision, the largest three of the sources that it is computed
/// from, largest first. What reaches it through run-time values does not count.
std::vector<SourceList> findMainSources(const Report &report);

/// A breadth-first search over decisions.
class Walk {
public:
  Walk(ArrayRef<unsigned> starts,
       function_ref<ArrayRef<unsigned>(unsigned)> getNext);

  /// The decisions that were reached, nearest first.
  auto getReached() const { return llvm::make_first_range(parents); }
  /// A shortest path from a start to `end`, with both.
  std::vector<unsigned> getPathTo(unsigned end) const;

private:
  /// A start is its own parent.
  llvm::MapVector<unsigned, unsigned> parents;
};

} // namespace prefold::report

#endif // PREFOLD_TOOLS_REPORT_GRAPH_H
