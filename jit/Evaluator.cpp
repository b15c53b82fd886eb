#include "prefold/jit/Evaluator.h"

#include "prefold/jit/Interpreter.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;
using llvm::Expected;

void jit::getEvaluatorDialects(DialectRegistry &registry) {
  registry.insert<arith::ArithDialect, cf::ControlFlowDialect,
                  complex::ComplexDialect, func::FuncDialect,
                  index::IndexDialect, linalg::LinalgDialect, math::MathDialect,
                  scf::SCFDialect, tensor::TensorDialect>();
}

Evaluator::Evaluator(MLIRContext *context, const Options &options,
                     TimingScope &timing)
    : options(options), runtime(context, options.memoryLimit), compiler(timing),
      scalarKernels(compiler) {}

Expected<std::vector<Refusal>> Evaluator::run(const Job &job,
                                              SymbolTableCollection &symbols) {
  Operation *owner = job.body->getParentOp();
  auto indexBits =
      static_cast<unsigned>(DataLayout::closest(owner).getTypeSizeInBits(
          IndexType::get(owner->getContext())));
  if (indexBits == 0 || indexBits > 64)
    return std::vector{Refusal(Reason::NoLowering,
                               "Its index type is wider than 64 bits.",
                               job.body->back().getOperand(0).getDefiningOp())};
  Machine machine{runtime,           compiler,  scalarKernels, symbols,
                  options.evaluator, indexBits, job.emptyByte, options.maxWork};
  return interpret(machine, job);
}

Expected<Tensor> Evaluator::convert(Tensor tensor, Type type) {
  SymbolTableCollection symbols;
  Machine machine{runtime,    compiler, scalarKernels, symbols,
                  Road::Fast, 64,       false,         kUnlimited};
  return convertFloats(machine, std::move(tensor), type);
}
