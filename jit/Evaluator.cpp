#include "prefold/jit/Evaluator.h"

#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/jit/ops/Isolate.h"

#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

void jit::getEvaluatorDialects(DialectRegistry &registry) {
  registry.insert<arith::ArithDialect, cf::ControlFlowDialect,
                  complex::ComplexDialect, func::FuncDialect,
                  index::IndexDialect, linalg::LinalgDialect, math::MathDialect,
                  scf::SCFDialect, tensor::TensorDialect>();
}

bool jit::mayRefuse(Operation *op) {
  return findHazard(op) != Hazard::None ||
         containsOp(op, [&](Operation *nested) {
           return !isCompilable(nested) || !hasStorageTypes(nested) ||
                  hasWideType(nested);
         });
}

Evaluator::Evaluator(MLIRContext *context, const Options &options,
                     TimingScope &timing)
    : options(options), runtime(context, options.memoryLimit),
      compiler(context, timing), scalarKernels(compiler) {}

Expected<std::vector<Refusal>> Evaluator::run(const Job &job,
                                              SymbolTableCollection &symbols) {
  Operation *owner = job.body->getParentOp();
  auto indexBits =
      static_cast<unsigned>(DataLayout::closest(owner).getTypeSizeInBits(
          IndexType::get(owner->getContext())));
  if (indexBits == 0 || indexBits > 64) {
    std::vector<Refusal> refusals;
    for (Operation &op : job.body->without_terminator())
      if (!getConstantSource(&op, symbols))
        refusals.emplace_back(Reason::NoLowering,
                              "Its index type is wider than 64 bits.", &op);
    if (!refusals.empty())
      return refusals;
  }
  EvaluationContext context{runtime,       compiler,          scalarKernels,
                            symbols,       options.evaluator, indexBits,
                            job.emptyByte, options.maxWork};
  return interpret(context, job);
}

Expected<Tensor> Evaluator::convert(Tensor tensor, Type type) {
  SymbolTableCollection symbols;
  EvaluationContext context{
      runtime, compiler, scalarKernels, symbols, EvaluatorKind::Fast,
      64,      false,    kUnlimited};
  return convertFloats(context, std::move(tensor), type);
}
