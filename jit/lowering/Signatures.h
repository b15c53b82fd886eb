// Gives a function the calling convention that Pipeline.h describes.

#ifndef PREFOLD_JIT_LOWERING_SIGNATURES_H
#define PREFOLD_JIT_LOWERING_SIGNATURES_H

#include "prefold/jit/lowering/Pipeline.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace prefold::jit {

void wrapInLoop(mlir::func::FuncOp function, ScalarSignature signature);

void passTensorsByPointer(mlir::func::FuncOp function);

} // namespace prefold::jit

#endif // PREFOLD_JIT_LOWERING_SIGNATURES_H
