// Copies the expressions of a plan into initializers:
//
//   %w = arith.constant ...                 prefold.initializer @init {
//   %t = linalg.transpose ins(%w) ...  =>     %w = arith.constant ...
//   linalg.matmul ins(%x, %t) ...             %t = linalg.transpose ins(%w) ...
//                                             prefold.yield %t
//                                           }
//
// The originals stay until `replaceTerm` takes their uses, so an initializer
// that cannot be evaluated is put back by erasing it.

#ifndef PREFOLD_HOISTING_EXTRACTION_INITIALIZERS_H
#define PREFOLD_HOISTING_EXTRACTION_INITIALIZERS_H

#include "prefold/hoisting/policy/Plan.h"
#include "prefold/interfaces/Dialect.h"

namespace prefold {

struct Initializer {
  InitializerOp op;
  /// What it yields.
  SmallVector<const Term *, 1> results;
};

struct Extraction {
  std::vector<Initializer> initializers;
  /// The node that each op of an initializer's body was copied from.
  DenseMap<Operation *, const Node *> origins;
  /// Removes the initializers from the module.
  void erase();
};

/// How an initializer gets a named weight that the program loads from a global.
enum class WeightLoads : uint8_t { AsArguments, Copied };

/// Expressions that share work share an initializer, but those that need named
/// weights are kept apart from those that do not. `terms` are in program order.
Extraction extractInitializers(const Plan &plan, ArrayRef<const Term *> terms,
                               WeightLoads loads = WeightLoads::AsArguments);

/// Gives the uses of each value of `term` to what `build` makes in its place.
void replaceTerm(const Term &term,
                 function_ref<Value(OpBuilder &, Location)> build);

/// Copies the ops that compute `value` and are not in `mapping` yet. With a
/// `graph`, it follows a carried value or an argument to its origin. It also
/// stops wherever `findEqual` gives a value.
Value copyExpression(OpBuilder &builder, Value value, mlir::IRMapping &mapping,
                     const ConstantGraph *graph = nullptr,
                     function_ref<Value(Value)> findEqual = {});

} // namespace prefold

#endif // PREFOLD_HOISTING_EXTRACTION_INITIALIZERS_H
