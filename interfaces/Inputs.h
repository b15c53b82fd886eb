// What an op computes from: its operands, and the values that its regions
// capture from outside.

#ifndef PREFOLD_INTERFACES_INPUTS_H
#define PREFOLD_INTERFACES_INPUTS_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/Operation.h"

namespace prefold {

/// Remembers the captures of nested ops, so that asking at each level of a deep
/// nest takes linear time. It is valid until the IR changes.
using CaptureCache = DenseMap<Operation *, SmallVector<Value, 0>>;

/// The operands of `op`, then each value that its regions capture, once.
SmallVector<Value> getInputs(Operation *op, CaptureCache *cache = nullptr);

} // namespace prefold

#endif // PREFOLD_INTERFACES_INPUTS_H
