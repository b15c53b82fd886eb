// Finds what the argument of `--why` names.

#ifndef PREFOLD_TOOLS_REPORT_QUERY_H
#define PREFOLD_TOOLS_REPORT_QUERY_H

#include "prefold/interfaces/LLVM.h"
#include "prefold/interfaces/Report.h"

#include <vector>

namespace prefold::report {

/// Indices into the report's lists of the same names, in order.
struct Matches {
  std::vector<unsigned> sources, tensors, decisions, rewrites;
};

/// Returns at least one match, or an error that lists the nearest valid
/// queries. `renderWhy` describes the syntax.
Expected<Matches> resolveQuery(const Report &report, StringRef query);

} // namespace prefold::report

#endif // PREFOLD_TOOLS_REPORT_QUERY_H
