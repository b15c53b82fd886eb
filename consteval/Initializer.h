// Runs one initializer, and makes sure that nothing undefined gets into a
// result.

#ifndef PREFOLD_CONSTEVAL_INITIALIZER_H
#define PREFOLD_CONSTEVAL_INITIALIZER_H

#include "prefold/hoisting/policy/Plan.h"
#include "prefold/jit/Evaluator.h"

namespace prefold {

/// Like `Evaluator::run`. A body that writes only parts of a `tensor.empty`
/// runs twice, with different contents for it, and a result that differs is
/// refused.
llvm::Expected<std::vector<jit::Refusal>>
runInitializer(jit::Evaluator &evaluator, const jit::Job &job,
               mlir::SymbolTableCollection &symbols);

/// The stored terms whose data is at hand and whose evaluation could be refused
/// for what they compute.
std::vector<const Term *> findFallibleTerms(const Plan &plan);

void warnKept(mlir::Operation *op, const jit::Refusal &refusal);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_INITIALIZER_H
