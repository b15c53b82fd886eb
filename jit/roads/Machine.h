// What the roads share while one block is evaluated.

#ifndef PREFOLD_JIT_ROADS_MACHINE_H
#define PREFOLD_JIT_ROADS_MACHINE_H

#include "prefold/jit/compile/Compiler.h"
#include "prefold/jit/roads/ScalarKernels.h"
#include "prefold/jit/runtime/Runtime.h"

#include "mlir/IR/SymbolTable.h"

namespace prefold::jit {

struct Machine {
  Runtime &runtime;
  Compiler &compiler;
  ScalarKernels &scalarKernels;
  mlir::SymbolTableCollection &symbols;
  Road road;
  unsigned indexBits;
  /// Each byte of a `tensor.empty`.
  uint8_t emptyByte;
  uint64_t workLeft;

  llvm::Error charge(uint64_t work) {
    if (work > workLeft)
      return refuse(Reason::CostLimit,
                    "It takes " + llvm::Twine(work) +
                        " scalar operations, and --max-work leaves " +
                        llvm::Twine(workLeft) + ".");
    workLeft -= work;
    return llvm::Error::success();
  }
};

/// One op, with the values of its inputs.
struct Step {
  mlir::Operation *op;
  /// The op to blame: `op`, or the call or lowered op that it is part of.
  mlir::Operation *blamed;
  /// See `getInputs`. The step holds the only reference to one that dies here.
  llvm::SmallVector<mlir::Value> inputValues;
  llvm::SmallVector<Tensor, 3> inputs;
  llvm::SmallVector<Tensor, 1> results;

  Tensor &get(mlir::Value value) {
    return inputs[llvm::find(inputValues, value) - inputValues.begin()];
  }
  /// Makes `result` the only result, and says that the op is done.
  llvm::Expected<bool> finish(llvm::Expected<Tensor> result) {
    if (!result)
      return result.takeError();
    results.push_back(std::move(*result));
    return true;
  }
};

/// Each of these evaluates the op and returns true, or returns false and leaves
/// the step to another road.

/// Sources, `tensor.empty`, reshapes and questions about shapes. They compute
/// nothing, so both roads take them.
llvm::Expected<bool> runFreeOp(Machine &machine, Step &step);
/// Slices, packs, pads and the like.
llvm::Expected<bool> runLayoutOp(Machine &machine, Step &step);
/// Linalg ops with linear indexing, and elementwise ops.
llvm::Expected<bool> runStructuredOp(Machine &machine, Step &step);
llvm::Expected<bool> runWinogradFilter(Machine &machine, Step &step);

/// Bufferizes and compiles the op as it is.
llvm::Error runOnGeneralRoad(Machine &machine, Step &step);

/// The integers in a tensor or a scalar, sign-extended.
llvm::Expected<Shape> readIntegers(Runtime &runtime, Tensor tensor);
llvm::Expected<Shape> readIntegers(Machine &machine, Step &step,
                                   llvm::ArrayRef<mlir::OpFoldResult> values);

/// Refuses a shape that is negative or absurdly large.
llvm::Error checkExtents(llvm::ArrayRef<int64_t> shape);

/// One element of what a `tensor.empty` holds.
llvm::Expected<Tensor> makeUndefined(Machine &machine, mlir::Type elementType);

/// Converts between float types, rounding once.
llvm::Expected<Tensor> convertFloats(Machine &machine, Tensor tensor,
                                     mlir::Type type);

} // namespace prefold::jit

#endif // PREFOLD_JIT_ROADS_MACHINE_H
