// Turns tensors into buffers. `Ownership.h` says where copies go. With those in
// place, loops and branches only change their types, and upstream rewrites each
// other op with no analysis of its own.

#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/jit/lowering/Ownership.h"
#include "prefold/jit/lowering/Transforms.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/Transforms/Bufferize.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

/// Runs the threads one after the other, each on the results of the last.
static void sequentialize(scf::ForallOp forall) {
  Emitter e(forall);
  auto buildBody = [&](OpBuilder &builder, Location loc, ValueRange indices,
                       ValueRange outputs) {
    Block &body = *forall.getBody();
    scf::ValueVector results(outputs.begin(), outputs.end());
    builder.getBlock()->getOperations().splice(
        builder.getInsertionPoint(), body.getOperations(), body.begin(),
        body.getTerminator()->getIterator());
    for (auto insert : forall.getTerminator()
                           .getRegion()
                           .getOps<tensor::ParallelInsertSliceOp>()) {
      Value &result =
          results[cast<BlockArgument>(insert.getDest()).getArgNumber() -
                  indices.size()];
      result = tensor::InsertSliceOp::create(
          builder, loc, insert.getSource(), result, insert.getMixedOffsets(),
          insert.getMixedSizes(), insert.getMixedStrides());
    }
    for (auto [argument, value] : llvm::zip_equal(
             body.getArguments(), llvm::concat<Value>(indices, outputs)))
      argument.replaceAllUsesWith(value);
    return results;
  };
  SmallVector<Value> lower = forall.getLowerBound(e);
  SmallVector<Value> upper = forall.getUpperBound(e);
  SmallVector<Value> steps = forall.getStep(e);
  replaceOp(forall, scf::buildLoopNest(e, e.getLoc(), lower, upper, steps,
                                       forall.getOutputs(), buildBody)
                        .results);
}

static MemRefType getBufferType(RankedTensorType type) {
  return MemRefType::get(type.getShape(), type.getElementType());
}

/// Makes `values` buffers, which their users see as tensors.
static void retype(OpBuilder builder, ValueRange values) {
  for (Value value : values) {
    auto type = dyn_cast<RankedTensorType>(value.getType());
    if (!type)
      continue;
    value.setType(getBufferType(type));
    auto tensor =
        bufferization::ToTensorOp::create(builder, value.getLoc(), type, value);
    value.replaceAllUsesExcept(tensor, tensor);
  }
}

/// What they hand on is owned, and so is a whole buffer in row-major order.
static void bufferizeControlFlow(ModuleOp module) {
  for (Operation *op : collectOps(module)) {
    if (!forwardsTensors(op))
      continue;
    Emitter e(op);
    for (OpOperand &use : op->getOpOperands())
      if (auto type = dyn_cast<RankedTensorType>(use.get().getType()))
        use.set(
            e.emit<bufferization::ToBufferOp>(getBufferType(type), use.get()));
    for (Region &region : op->getRegions())
      for (Block &block : region)
        retype(OpBuilder::atBlockBegin(&block), block.getArguments());
    e.setInsertionPointAfter(op);
    retype(e, op->getResults());
  }
}

Error jit::bufferize(ModuleOp module) {
  for (scf::ForallOp forall : collectOps<scf::ForallOp>(module))
    sequentialize(forall);
  for (tensor::EmptyOp empty : collectOps<tensor::EmptyOp>(module))
    replaceOp(empty, Emitter(empty).emit<bufferization::AllocTensorOp>(
                         empty.getType(), empty.getDynamicSizes()));

  bufferization::BufferizationOptions options;
  options.bufferAlignment = 0;
  copyUnownedOperands(module, bufferization::AnalysisState(options));
  bufferizeControlFlow(module);
  bufferization::BufferizationState state;
  return checkLowered(bufferization::bufferizeOp(module, options, state));
}

void jit::freeBuffersOfLoops(ModuleOp module) {
  for (LoopLikeOpInterface loop : collectOps<LoopLikeOpInterface>(module)) {
    if (!containsOp<memref::AllocOp>(loop))
      continue;
    Emitter e(loop);
    Value mark = callExternal(e, kMarkHook, {}, e.getI64Type())[0];
    Operation *end = loop->getRegions().back().front().getTerminator();
    e.setInsertionPoint(end);
    for (Value carried : end->getOperands())
      if (isa<MemRefType>(carried.getType()))
        callExternal(e, kKeepHook,
                     e.emit<memref::ExtractAlignedPointerAsIndexOp>(carried),
                     {});
    callExternal(e, kSweepHook, mark, {});
  }
}
