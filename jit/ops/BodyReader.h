// Gives the body of a linalg op its inputs. Besides the operands, those are
// what it extracts from other tensors and the nibbles that it takes out of
// words. Each becomes a view or a deferred source, so that the kernel only
// computes.

#ifndef PREFOLD_JIT_OPS_BODYREADER_H
#define PREFOLD_JIT_OPS_BODYREADER_H

#include "prefold/jit/ops/BitFields.h"
#include "prefold/jit/ops/LoopNest.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/MapVector.h"

namespace prefold::jit {

class BodyReader {
public:
  BodyReader(EvaluationContext &context, Invocation &call,
             const LoopNest &nest);

  /// Evaluates the op if all that it does is to pack nibbles into words.
  Expected<bool> runPacking();

  /// What is left for a kernel, if one can take it.
  std::optional<ScalarBody> analyze(unsigned numCarried);
  /// Over the reductions and then the parallel loops. It takes the operands of
  /// the call.
  Expected<SmallVector<Tensor>> readInputs(const ScalarBody &body);

private:
  std::optional<IndexAnalysis::Table> readTable(Value value);
  /// The ops that `results` need, and with `keepsChecks` all that could trap.
  std::optional<ScalarBody> slice(ValueRange results, unsigned numCarried,
                                  bool keepsChecks);
  Expected<SmallVector<Tensor>> read(const ScalarBody &body,
                                     bool takesOperands);
  Expected<Tensor> readExtract(mlir::tensor::ExtractOp extract);
  Expected<Tensor> readNibbles(const Nibble &nibble, Type type);

  EvaluationContext &context;
  Invocation &call;
  const LoopNest &nest;
  mlir::linalg::LinalgOp op;
  SmallVector<unsigned> loops;
  std::optional<IndexAnalysis> indices;
  /// The values that the kernel does not compute, in the order of the body.
  llvm::MapVector<Value, std::optional<Tensor>> given;
  DenseMap<Value, Nibble> nibbles;
  /// How each index of an extract is computed, unless it is a sum of digits.
  DenseMap<Value, ScalarBody> indexBodies;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_OPS_BODYREADER_H
