#include "prefold/consteval/evaluation/RunInitializer.h"

#include "prefold/hoisting/analysis/Definedness.h"
#include "prefold/interfaces/Inputs.h"
#include "prefold/interfaces/OpModel.h"

using namespace mlir;
using namespace prefold;
using jit::Refusal;
using jit::Tensor;

/// As a float or an integer, these bytes make zero, then a NaN or -1, then a
/// positive number.
static constexpr std::array<uint8_t, 3> kEmptyBytes = {0x00, 0xFF, 0x42};

/// Might the contents of a `tensor.empty` leave one of the blocks that `body`
/// holds or calls?
static bool mayExposeUndefined(Block &body, SymbolTableCollection &symbols) {
  SetVector<Block *> blocks;
  blocks.insert(&body);
  Definedness definedness;
  CaptureCache captures;
  for (size_t next = 0; next < blocks.size(); ++next) {
    for (Operation &op : *blocks[next]) {
      if (FunctionOpInterface callee = getCallee(&op, symbols))
        blocks.insert(&callee.front());
      for (Region &region : op.getRegions())
        blocks.insert_range(llvm::make_pointer_range(region));
      definedness.visit(&op, getInputs(&op, &captures));
    }
    // A terminator such as scf.forall.in_parallel yields through its region.
    if (llvm::any_of(getInputs(&blocks[next]->back()), [&](Value value) {
          return definedness.get(value) != Contents::Defined;
        }))
      return true;
  }
  return false;
}

Expected<std::vector<Refusal>>
prefold::runInitializer(jit::Evaluator &evaluator, const jit::Job &job,
                        SymbolTableCollection &symbols) {
  if (!mayExposeUndefined(*job.body, symbols))
    return evaluator.run(job, symbols);

  jit::Runtime &runtime = evaluator.getRuntime();
  DenseMap<unsigned, Tensor> firstResults;
  for (uint8_t byte : kEmptyBytes) {
    auto compare = [&](unsigned index, Tensor tensor) -> Error {
      if (Error error = runtime.makeDense(tensor))
        return error;
      const Tensor &first =
          firstResults.try_emplace(index, tensor).first->second;
      if (first.shape != tensor.shape || first.getData() != tensor.getData())
        return jit::refuse(Reason::UndefinedContents,
                           "The contents of a tensor.empty reach its result.");
      if (byte != kEmptyBytes.back())
        return Error::success();
      firstResults.erase(index);
      return job.takeResult(index, std::move(tensor));
    };
    auto refusals =
        evaluator.run({job.body, job.getArgument, compare, byte}, symbols);
    if (!refusals || !refusals->empty())
      return refusals;
  }
  return std::vector<Refusal>();
}
