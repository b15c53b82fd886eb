// Runs one initializer, and makes sure that nothing undefined gets into a
// result.

#ifndef PREFOLD_CONSTEVAL_EVALUATION_RUNINITIALIZER_H
#define PREFOLD_CONSTEVAL_EVALUATION_RUNINITIALIZER_H

#include "prefold/jit/Evaluator.h"

namespace prefold {

/// Like `Evaluator::run`. Where it cannot be proved that a body overwrites all
/// of a `tensor.empty`, it runs several times with different contents for that,
/// and a result that differs is refused.
Expected<std::vector<jit::Refusal>>
runInitializer(jit::Evaluator &evaluator, const jit::Job &job,
               mlir::SymbolTableCollection &symbols);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_EVALUATION_RUNINITIALIZER_H
