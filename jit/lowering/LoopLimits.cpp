#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/upstream/Versions.h"
#include "prefold/jit/lowering/Ownership.h"
#include "prefold/jit/lowering/Transforms.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::jit;
using Test = Emitter::IntTest;

/// The work of one pass through the regions of `op`. Loops inside, and ops of
/// dynamic shape, charge the rest themselves.
static uint64_t getBodyWork(Operation *op) {
  uint64_t work = 1;
  for (Region &region : op->getRegions())
    for (Operation &nested : region.getOps())
      work =
          llvm::SaturatingAdd(work, isBranch(&nested) ? getBodyWork(&nested)
                                                      : estimateWork(&nested));
  return work;
}

static void charge(Emitter &e, Value count, uint64_t work) {
  Value weight = e.integer(e.getI64Type(), APInt(64, work));
  Value isAllowed =
      callExternal(e, kChargeHook, {count, weight}, e.getI32Type())[0];
  e.check(e.test(Test::ne, isAllowed, 0),
          "It takes more scalar operations than --max-work allows.",
          Reason::CostLimit);
}

/// In i64. It saturates.
static Value multiply(Emitter &e, Value lhs, Value rhs) {
  auto product = MulUIExtendedOp::create(e, lhs, rhs);
  return e.select(e.test(Test::eq, product.getHigh(), 0), product.getLow(),
                  e.integer(lhs.getType(), -1));
}

/// Charges `work` for each point of a box. A negative size is left to the check
/// of its allocation.
static void chargeBox(Emitter &e, ArrayRef<OpFoldResult> sizes, uint64_t work) {
  Value count = e.integer(e.getI64Type(), 1);
  for (Value size : e.toIndices(sizes))
    count = multiply(e, count, e.with<MaxSIOp>(e.resize(size, 64, true), 0));
  charge(e, count, work);
}

static Value countTrips(Emitter &e, Value lower, Value upper, Value step,
                        bool isSigned) {
  // In twice the width nothing overflows.
  unsigned width = getElementBits(step.getType());
  auto widen = [&](Value value) { return e.resize(value, 128, isSigned); };
  Value stride = widen(step);
  e.check(e.test(Test::sgt, stride, 0), "The step of a loop is not positive.");
  Value span = e.with<MaxSIOp>(e.emit<SubIOp>(widen(upper), widen(lower)), 0);
  Value trips = e.emit<CeilDivUIOp>(e.resize(span, 64, false),
                                    e.resize(stride, 64, false));
  Value end = e.emit<AddIOp>(
      widen(lower), e.emit<MulIOp>(e.resize(trips, 128, false), stride));
  e.check(e.test(Test::eq, end, widen(e.resize(end, width, isSigned))),
          "The induction variable of a loop overflows.");
  return trips;
}

static Error limitCountedLoop(LoopLikeOpInterface loop) {
  Emitter e(loop);
  auto single = dyn_cast<scf::ForOp>(*loop);
  if (single && getElementBits(single.getStep().getType()) > 64)
    return refuse(Reason::NoLowering, "A loop counts in more than 64 bits.");
  auto materialize = [&](std::optional<SmallVector<OpFoldResult>> bounds) {
    return e.toIndices(bounds.value_or(SmallVector<OpFoldResult>()));
  };
  Value count = e.integer(e.getI64Type(), 1);
  for (auto [lower, upper, step] :
       llvm::zip_equal(materialize(loop.getLoopLowerBounds()),
                       materialize(loop.getLoopUpperBounds()),
                       materialize(loop.getLoopSteps())))
    count =
        multiply(e, count,
                 countTrips(e, lower, upper, step,
                            !single || !upstream::comparesUnsigned(single)));
  charge(e, count, getBodyWork(loop));
  return Error::success();
}

static void limitWhile(scf::WhileOp loop) {
  uint64_t work = getBodyWork(loop);
  Emitter e(&loop.getAfterBody()->front());
  Value isAllowed = callExternal(e, kIterateHook, {}, e.getI32Type())[0];
  e.check(e.test(Test::ne, isAllowed, 0),
          "A loop of unknown length runs for more than 10,000,000 iterations.",
          Reason::CostLimit);
  charge(e, e.integer(e.getI64Type(), 1), work);
}

static void limitDynamicNest(linalg::LinalgOp op) {
  Emitter e(op);
  chargeBox(e,
            llvm::map_to_vector(op.createLoopRanges(e, e.getLoc()),
                                std::mem_fn(&Range::size)),
            getBodyWork(op));
}

static bool buildsDynamicTensor(Operation *op) {
  return isa<tensor::ExtractSliceOp, tensor::GenerateOp, tensor::PadOp,
             tensor::ConcatOp, tensor::SplatOp>(op) &&
         !getElementCount(op->getResult(0).getType());
}

/// Where its sizes are operands, before it runs.
static void limitDynamicResult(Operation *op) {
  Emitter e(op);
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  SmallVector<OpFoldResult> sizes;
  if (auto generate = dyn_cast<tensor::GenerateOp>(op)) {
    sizes = getMixedValues(type.getShape(), generate.getDynamicExtents(), e);
  } else {
    e.setInsertionPointAfter(op);
    sizes = tensor::getMixedSizes(e, e.getLoc(), op->getResult(0));
  }
  chargeBox(e, sizes, getBodyWork(op));
}

Error jit::limitLoops(ModuleOp module) {
  for (Operation *op : collectOps(module)) {
    if (buildsDynamicTensor(op))
      limitDynamicResult(op);
    if (auto loop = dyn_cast<scf::WhileOp>(op))
      limitWhile(loop);
    if (auto nest = dyn_cast<linalg::LinalgOp>(op);
        nest && nest.hasDynamicShape())
      limitDynamicNest(nest);
    if (isa<scf::ForOp, scf::ForallOp, scf::ParallelOp>(op))
      if (Error error = limitCountedLoop(cast<LoopLikeOpInterface>(op)))
        return error;
  }
  return Error::success();
}

void jit::limitCopies(ModuleOp module) {
  for (memref::CopyOp copy : collectOps<memref::CopyOp>(module)) {
    if (!copy->getParentOfType<LoopLikeOpInterface>())
      continue;
    Emitter e(copy);
    chargeBox(e, memref::getMixedSizes(e, e.getLoc(), copy.getSource()), 1);
  }
}
