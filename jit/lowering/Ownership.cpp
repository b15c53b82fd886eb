#include "prefold/jit/lowering/Ownership.h"

#include "prefold/interfaces/Emitter.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace prefold;
using bufferization::AnalysisState;

bool jit::isBranch(Operation *op) {
  return isa<scf::ExecuteRegionOp, scf::IfOp, scf::IndexSwitchOp>(op);
}

bool jit::forwardsTensors(Operation *op) {
  if (op->hasTrait<OpTrait::IsTerminator>())
    op = op->getParentOp();
  return isBranch(op) || isa<scf::ForOp, scf::WhileOp>(op);
}

static bool consumes(OpOperand &use, const AnalysisState &state) {
  return isa<TensorType>(use.get().getType()) &&
         (jit::forwardsTensors(use.getOwner()) ||
          state.bufferizesToMemoryWrite(use));
}

static bool isOwned(Value tensor, const AnalysisState &state) {
  Operation *producer = tensor.getDefiningOp();
  if (!producer)
    return jit::forwardsTensors(tensor.getParentBlock()->getParentOp());
  if (jit::forwardsTensors(producer))
    return true;
  return !isa<bufferization::ToTensorOp>(producer) &&
         llvm::all_of(state.getAliasingOpOperands(tensor),
                      [&](const bufferization::AliasingOpOperand &source) {
                        return consumes(*source.opOperand, state);
                      });
}

/// Can `reader` run at the same time as `op`, or after it? Both are in `home`,
/// and only branches lie between that and `op`.
static bool mayRunFrom(Operation *op, Operation *reader, Block *home) {
  for (Block *block = home;;) {
    Operation *own = block->findAncestorOpInBlock(*op);
    Operation *other = block->findAncestorOpInBlock(*reader);
    // A reader that is not in the block is in another arm of the branch.
    if (own != other)
      return other && own->isBeforeInBlock(other);
    if (own == op)
      return true;
    for (Region &arm : own->getRegions())
      if (arm.isAncestor(op->getParentRegion()))
        block = &arm.front();
  }
}

/// Is `use` the last access to its tensor's buffer?
static bool isLastAccess(OpOperand &use, const AnalysisState &state) {
  Operation *op = use.getOwner();
  Block *home = use.get().getParentBlock();
  for (Operation *inner = op; inner->getBlock() != home;)
    if (!jit::isBranch(inner = inner->getParentOp()))
      return false;

  SetVector<Value> views;
  views.insert(use.get());
  for (size_t next = 0; next < views.size(); ++next) {
    for (OpOperand &other : views[next].getUses()) {
      if (&other == &use || isa<tensor::DimOp>(other.getOwner()))
        continue;
      if (mayRunFrom(op, other.getOwner(), home))
        return false;
      if (isa<TensorType>(other.get().getType()) && !consumes(other, state))
        for (const bufferization::AliasingValue &view :
             state.getAliasingValues(other))
          views.insert(view.value);
    }
  }
  return true;
}

void jit::copyUnownedOperands(Operation *root, const AnalysisState &state) {
  for (Operation *op : collectOps(root)) {
    for (OpOperand &use : op->getOpOperands()) {
      auto type = dyn_cast<RankedTensorType>(use.get().getType());
      if (type && consumes(use, state) &&
          !(isOwned(use.get(), state) && isLastAccess(use, state)))
        use.set(Emitter(op).emit<bufferization::AllocTensorOp>(
            type, ValueRange(), use.get()));
    }
  }
}
