// Walks a block in order, sends each op down a road, and drops each value at
// its last use.

#ifndef PREFOLD_JIT_INTERPRETER_H
#define PREFOLD_JIT_INTERPRETER_H

#include "prefold/jit/Evaluator.h"

namespace prefold::jit {

/// See `Evaluator::run`.
llvm::Expected<std::vector<Refusal>> interpret(Machine &machine,
                                               const Job &job);

} // namespace prefold::jit

#endif // PREFOLD_JIT_INTERPRETER_H
