// Keeps the error of a float sum from growing with its length.
//
// Added one by one in f32, ones stop counting at 2^24. So a long sum is carried
// as two f64: the rounded sum so far, and all that rounding has dropped from it
// (Knuth's TwoSum). The terms keep their own rounding and their order, and the
// result is rounded once at the end.

#ifndef PREFOLD_JIT_LOWERING_LONGSUMS_H
#define PREFOLD_JIT_LOWERING_LONGSUMS_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace prefold::jit {

/// Sums of up to this many terms are taken as the program writes them.
inline constexpr int64_t kMaxPlainTerms = 256;

/// Does it only add terms to some result of floats, and never read the sum?
bool hasFloatSum(mlir::linalg::LinalgOp op);

/// Replaces `op` by ops that take those sums in the wide form.
void widenSums(mlir::linalg::LinalgOp op);

/// Widens each long sum under `root`. Where the length is dynamic, a branch
/// chooses the form.
void widenLongSums(Operation *root);

} // namespace prefold::jit

#endif // PREFOLD_JIT_LOWERING_LONGSUMS_H
