#include "prefold/consteval/Initializer.h"

#include "prefold/hoisting/analysis/OpFacts.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace prefold;
using jit::Refusal;
using jit::Tensor;
using llvm::Error;

/// They make zero; a NaN or a negative integer; and a positive number.
static constexpr std::array<uint8_t, 3> kEmptyBytes = {0x00, 0xFF, 0x42};

static bool mayExposeUndefined(Block &body, SymbolTableCollection &symbols) {
  SetVector<Block *> blocks;
  blocks.insert(&body);
  bool exposes = false;
  for (size_t next = 0; next < blocks.size() && !exposes; ++next) {
    blocks[next]->walk([&](Operation *op) {
      if (auto call = dyn_cast<func::CallOp>(op))
        if (auto callee = symbols.lookupNearestSymbolFrom<func::FuncOp>(
                call, call.getCalleeAttr()))
          blocks.insert(&callee.front());
      if (isa<tensor::EmptyOp>(op))
        exposes |= llvm::any_of(op->getUses(), mayRead);
    });
  }
  return exposes;
}

llvm::Expected<std::vector<Refusal>>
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

/// False only for the common ops on static shapes that no input can make fail.
static bool mayFail(Operation *root) {
  auto isSafe = [](Operation *op) {
    if (!llvm::all_of(op->getResultTypes(),
                      [](Type type) { return getElementCount(type); }))
      return false;
    if (isa<linalg::LinalgDialect>(op->getDialect()))
      return true;
    return isa<arith::AddFOp, arith::ConstantOp, arith::DivFOp, arith::ExtFOp,
               arith::ExtSIOp, arith::ExtUIOp, arith::MulFOp, arith::NegFOp,
               arith::SIToFPOp, arith::SubFOp, arith::TruncFOp, arith::UIToFPOp,
               math::RsqrtOp, math::SqrtOp, tensor::CollapseShapeOp,
               tensor::EmptyOp, tensor::ExpandShapeOp>(op);
  };
  return root
      ->walk([&](Operation *op) {
        return isSafe(op) ? WalkResult::advance() : WalkResult::interrupt();
      })
      .wasInterrupted();
}

std::vector<const Term *> prefold::findFallibleTerms(const Plan &plan) {
  std::vector<bool> isFallible;
  for (const Node &node : plan.getGraph().getNodes())
    isFallible.push_back((!node.source && mayFail(node.getOp())) ||
                         llvm::any_of(node.inputs, [&](const Term *input) {
                           return isFallible[input->node->id];
                         }));
  std::vector<const Term *> terms = plan.getStoredTerms();
  llvm::erase_if(terms, [&](const Term *term) {
    return !isFallible[term->node->id] || term->node->needsArguments ||
           term->node->largestWeight;
  });
  return terms;
}

void prefold::warnKept(Operation *op, const Refusal &refusal) {
  // Through the location: the op itself would be printed, with all its data.
  emitWarning(op->getLoc())
      << "'" << op->getName() << "' stays at run time ("
      << stringify(refusal.reason) << "). " << refusal.detail;
}
