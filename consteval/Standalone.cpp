#include "prefold/consteval/Standalone.h"

#include "prefold/consteval/Constants.h"
#include "prefold/consteval/weights/References.h"
#include "prefold/hoisting/extraction/DeadCode.h"
#include "prefold/hoisting/extraction/Initializers.h"
#include "prefold/jit/runtime/Literals.h"

using namespace mlir;
using namespace prefold;
using jit::Refusal;

/// Other passes may have changed the body since it was hoisted.
static std::vector<Refusal> findObstacles(Block &body,
                                          SymbolTableCollection &symbols) {
  Hoistability hoistability(symbols, /*exact=*/false);
  std::vector<Refusal> refusals;
  for (Operation &op : body.without_terminator()) {
    std::optional<ConstantSource> source = getConstantSource(&op, symbols);
    if (std::optional<Obstacle> obstacle =
            source
                ? Hoistability::findObstacle(*source, op.getResult(0).getType())
                : hoistability.findObstacle(&op))
      refusals.emplace_back(obstacle->reason, obstacle->detail, &op);
  }
  return refusals;
}

/// Makes the body load its named weights from globals, as a function would.
static void loadWeightsInBody(InitializerOp initializer) {
  Block &body = initializer.getBody().front();
  auto builder = OpBuilder::atBlockBegin(&body);
  WeightReferences references;
  for (auto [argument, name] :
       llvm::zip_equal(body.getArguments(),
                       initializer.getWeightsAttr().getAsRange<StringAttr>()))
    argument.replaceAllUsesWith(references.build(
        builder, argument.getLoc(), name, argument.getType(), false));
}

FailureOr<bool> prefold::evaluateInitializers(ModuleOp module,
                                              jit::Evaluator &evaluator,
                                              Findings &findings) {
  SymbolTableCollection symbols;
  llvm::MapVector<InitializerOp, SmallVector<LoadOp, 1>> initializers;
  module.walk([&](Operation *op) {
    if (auto initializer = dyn_cast<InitializerOp>(op))
      initializers[initializer];
    else if (auto load = dyn_cast<LoadOp>(op))
      initializers[symbols.lookupNearestSymbolFrom<InitializerOp>(
                       load, load.getInitializerAttr())]
          .push_back(load);
  });
  for (auto &[initializer, loads] : initializers)
    for (LoadOp load : loads)
      if (load->getParentOfType<InitializerOp>())
        return load.emitOpError(
            "is inside an initializer; only functions may load one");

  bool wasPutBack = false;
  for (auto &[initializer, loads] : initializers) {
    Block &body = initializer.getBody().front();
    SmallVector<ElementsAttr> values(initializer.getYieldedValues().size());
    auto takeResult = [&](unsigned index, jit::Tensor tensor) {
      return jit::exportTensor(evaluator.getRuntime(), std::move(tensor),
                               "folded")
          .moveInto(values[index]);
    };
    std::vector<Refusal> refusals = findObstacles(body, symbols);
    if (body.getNumArguments() != 0)
      loadWeightsInBody(initializer);
    else if (refusals.empty() && !loads.empty())
      refusals = llvm::cantFail(
          runInitializer(evaluator, {&body, {}, takeResult}, symbols));

    if (refusals.empty() && body.getNumArguments() == 0) {
      for (LoadOp load : loads) {
        OpBuilder builder(load);
        load.replaceAllUsesWith(buildConstant(
            builder, load.getLoc(), values[load.getIndex()], load.getType(),
            initializer.getYieldedValues()[load.getIndex()].getDefiningOp()));
        load.erase();
      }
      continue;
    }

    wasPutBack = true;
    DenseMap<Operation *, const Refusal *> byOp;
    for (const Refusal &refusal : refusals) {
      byOp[refusal.op] = &refusal;
      warnKept(refusal.op, refusal);
    }
    inlineInitializer(
        initializer, loads, [&](Operation *original, Operation *copy) {
          if (const Refusal *refusal = byOp.lookup(original))
            findings.failures[copy] = {refusal->reason, refusal->detail};
        });
  }

  Eraser eraser(module);
  for (auto &[initializer, loads] : initializers)
    eraser.erase(initializer);
  eraser.eraseDeadSymbols();
  return wasPutBack;
}
