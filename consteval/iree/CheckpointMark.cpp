#include "prefold/consteval/iree/Guards.h"

#include "prefold/consteval/weights/Recipe.h"
#include "prefold/interfaces/IreeGlobals.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;
using namespace prefold;

/// IREE shows this name to a user who gives it another checkpoint.
static StringAttr getMarkName(ModuleOp recipe) {
  return StringAttr::get(recipe.getContext(),
                         "prefold.checkpoint_of_recipe." +
                             getFingerprint(recipe).getValue());
}

static RankedTensorType getMarkType(MLIRContext *context) {
  return RankedTensorType::get({1}, IntegerType::get(context, 8));
}

/// The first global that is a parameter of IREE, or null.
static Operation *findParameter(ModuleOp module) {
  Operation *found = nullptr;
  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (iree::isGlobal(op) && iree::getContents(op).weight)
      found = op;
    return found               ? WalkResult::interrupt()
           : isa<ModuleOp>(op) ? WalkResult::advance()
                               : WalkResult::skip();
  });
  return found;
}

void prefold::markCheckpoint(ModuleOp recipe, ModuleOp module,
                             WeightForm form) {
  SmallVector<func::FuncOp> steps = getSteps(recipe);
  if (steps.empty() ||
      (form == WeightForm::AsBefore ? !findParameter(module)
                                    : form != WeightForm::Iree))
    return;
  // IREE 3.10 cannot read an empty shape in a header.
  for (func::FuncOp step : steps)
    for (auto [index, type] : llvm::enumerate(step.getResultTypes()))
      if (auto stored = cast<RankedTensorType>(getStorageType(type));
          stored.getRank() == 0)
        step.setResultAttr(index, kStoredAsAttr,
                           TypeAttr::get(stored.clone(ArrayRef<int64_t>(1))));

  auto builder = OpBuilder::atBlockEnd(recipe.getBody());
  RankedTensorType type = getMarkType(recipe.getContext());
  auto step =
      func::FuncOp::create(builder, recipe.getLoc(), getStepName(steps.size()),
                           builder.getFunctionType({}, type));
  step.setResultAttr(0, kWeightAttr, getMarkName(recipe));
  builder.setInsertionPointToEnd(step.addEntryBlock());
  Value zero = arith::ConstantOp::create(builder, step.getLoc(),
                                         builder.getZeroAttr(type));
  func::ReturnOp::create(builder, step.getLoc(), zero);
}

void prefold::requireCheckpointMark(ModuleOp module, ModuleOp recipe) {
  Operation *parameter = findParameter(module);
  SmallVector<func::FuncOp> steps = getSteps(recipe);
  if (!parameter || steps.empty() ||
      steps.back().getResultAttr(0, kWeightAttr) != getMarkName(recipe))
    return;
  OpBuilder builder(parameter);
  iree::buildGlobal(builder, module.getLoc(), iree::getScope(parameter),
                    getMarkName(recipe), getMarkType(module.getContext()),
                    /*keep=*/true)
      ->setDiscardableAttr(kGuardAttr, builder.getUnitAttr());
}

void prefold::removeCheckpointMark(ModuleOp module) {
  module.walk<WalkOrder::PreOrder>([](Operation *op) {
    if (isa<ModuleOp>(op))
      return WalkResult::advance();
    if (iree::isGlobal(op) && op->getDiscardableAttr(kGuardAttr))
      op->erase();
    return WalkResult::skip();
  });
}
