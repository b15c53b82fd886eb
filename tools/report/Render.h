// The viewers of a report. Each only renders the record, so that they cannot
// disagree, and each treats the names from the user's program as mere text.

#ifndef PREFOLD_TOOLS_REPORT_RENDER_H
#define PREFOLD_TOOLS_REPORT_RENDER_H

#include "prefold/interfaces/LLVM.h"
#include "prefold/interfaces/Report.h"

#include "llvm/Support/raw_ostream.h"

namespace prefold {

/// The overview for a terminal, in about a screen: what folding gained, what to
/// do next, what was kept, what grew and what was rewritten. In colour if `os`
/// has colours.
void renderText(const Report &report, llvm::raw_ostream &os);

/// The same with every group, also those that are kept by design and the
/// rewrites that had no candidate.
void renderFullText(const Report &report, llvm::raw_ostream &os);

/// Explains what `query` names, hop by hop: a weight, a stored tensor, a symbol
/// with or without its `@`, or FILE:LINE[:COLUMN], where the last components of
/// the path are enough. If nothing matches, nothing is written, and the error
/// lists what would be valid, nearest first.
Error renderWhy(const Report &report, StringRef query, llvm::raw_ostream &os);

/// The whole record, for programs. Its keys are a public contract.
void renderJson(const Report &report, llvm::raw_ostream &os);

/// The graph of sources, ops and stored tensors, for Graphviz.
void renderDot(const Report &report, llvm::raw_ostream &os);

/// An interactive page that needs no other file and no network.
void renderHtml(const Report &report, llvm::raw_ostream &os);

/// The lines that end `prefold fold`.
void renderSummary(const Report &report, double seconds, llvm::raw_ostream &os);

} // namespace prefold

#endif // PREFOLD_TOOLS_REPORT_RENDER_H
