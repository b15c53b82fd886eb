// What is known to be one repeated element, without evaluating it.

#ifndef PREFOLD_HOISTING_ANALYSIS_SPLATS_H
#define PREFOLD_HOISTING_ANALYSIS_SPLATS_H

#include "prefold/hoisting/analysis/ConstantGraph.h"

namespace prefold {

/// Of each result of `node`, whose inputs have been judged.
bool isProvableSplat(const Node &node);

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_SPLATS_H
