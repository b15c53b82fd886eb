// What a rewrite works with: an editor, the constants, a budget and a log.

#ifndef PREFOLD_HOISTING_REWRITES_REWRITECONTEXT_H
#define PREFOLD_HOISTING_REWRITES_REWRITECONTEXT_H

#include "prefold/hoisting/rewrites/context/ConstantQueries.h"
#include "prefold/hoisting/rewrites/context/Editor.h"
#include "prefold/hoisting/rewrites/context/RewriteLog.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Target.h"

#include "mlir/Interfaces/DataLayoutInterfaces.h"

namespace prefold {

/// What came of evaluating one constant op.
struct Evaluated {
  /// Set if it, or an op that feeds it, could not be evaluated.
  std::optional<Obstacle> failure;
  /// Its first result, if that is one integer.
  std::optional<llvm::APInt> integer;
  /// The elements of its first result, if that is a small table of integers.
  /// They are sign-extended, and a splat has just one.
  SmallVector<int64_t, 0> elements;
};

struct RewriteInput {
  AnalysisInput analysis;
  /// Evaluates ops that depend on no named weight, and changes nothing. They
  /// may be newer than the plan.
  std::function<std::vector<Evaluated>(ArrayRef<Operation *>,
                                       const ConstantGraph &)>
      evaluate;
  /// Builds upstream ops before an op of another dialect, that give its
  /// results.
  std::function<Error(Operation *, llvm::SmallVectorImpl<Value> &)> lower;
  /// Offers the forms of layers, if there is one.
  const Target *target = nullptr;
  /// The compiler's tiles for a product, if it chooses any.
  std::function<std::optional<Tiles>(Operation *)> chooseTiles;
};

/// The growth that the running rewrite may still cause.
class Budget {
public:
  explicit Budget(ConstantQueries &constants) : constants(constants) {}

  /// Sets `growth` aside from what the plan leaves, if that suffices. The next
  /// plan counts it anew, unless the rewrite forces the value. It must then add
  /// a `ReservedGrowth`.
  bool spend(uint64_t growth) {
    const Plan &plan = constants.getPlan();
    bool fits = growth <= plan.getBudget() - plan.getBudgetUsed() - spent;
    spent += fits ? growth : 0;
    return fits;
  }
  void reset() { spent = 0; }

  /// Why a result that takes `work` would not fold, or empty.
  std::string findPassedLimit(uint64_t work, uint64_t bytes) const {
    const Options &options = constants.getGraph().getInput().options;
    return work > options.maxWork ? "takes more than --max-work"
           : bytes > options.memoryLimit.value_or(kUnlimited)
               ? "takes more than --memory-limit"
               : "";
  }

private:
  ConstantQueries &constants;
  uint64_t spent = 0;
};

struct RewriteContext {
  std::vector<Evaluated> evaluate(ArrayRef<Operation *> ops) {
    return input.evaluate(ops, constants.getGraph());
  }

  unsigned getIndexBits() const {
    return mlir::DataLayout::closest(module).getTypeSizeInBits(
        mlir::IndexType::get(module->getContext()));
  }

  Operation *module;
  RewriteInput input;
  const Options &options = input.analysis.options;
  Editor editor{module, input.analysis};
  ConstantQueries constants{module, input.analysis};
  Budget budget{constants};
  RewriteLog log;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_REWRITECONTEXT_H
