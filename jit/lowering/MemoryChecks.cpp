// Stock runtime verification aborts the process, and misses several ops. These
// checks only report. They compute in i128, where nothing overflows.

#include "prefold/interfaces/Emitter.h"
#include "prefold/jit/lowering/Pipeline.h"
#include "prefold/jit/lowering/Transforms.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::jit;
using Test = Emitter::IntTest;

static Value widen(Emitter &e, OpFoldResult value) {
  return e.resize(e.toIndex(value), 128, true);
}

static OpFoldResult getExtent(Emitter &e, Value buffer, int64_t dim) {
  return memref::getMixedSize(e, e.getLoc(), buffer, dim);
}

static void checkEqual(Emitter &e, OpFoldResult lhs, OpFoldResult rhs) {
  if (lhs != rhs)
    e.check(e.test(Test::eq, widen(e, lhs), widen(e, rhs)), kShapesDetail);
}

static void checkAccess(Emitter &e, Value buffer, ValueRange indices) {
  for (auto [dim, index] : llvm::enumerate(indices))
    e.check(e.test(Test::ult, index, e.toIndex(getExtent(e, buffer, dim))),
            kBoundsDetail);
}

static void checkSubview(Emitter &e, memref::SubViewOp view) {
  // Without elements it touches nothing, wherever it starts.
  Value isEmpty = e.integer(e.getI1Type(), 0);
  for (OpFoldResult size : view.getMixedSizes())
    isEmpty = e.either(isEmpty, e.test(Test::eq, widen(e, size), 0));
  for (auto [dim, offset, size, stride] :
       llvm::enumerate(view.getMixedOffsets(), view.getMixedSizes(),
                       view.getMixedStrides())) {
    Value extent = widen(e, getExtent(e, view.getSource(), dim));
    Value count = widen(e, size);
    Value first = widen(e, offset);
    Value last = e.emit<AddIOp>(
        first, e.emit<MulIOp>(e.with<SubIOp>(count, 1), widen(e, stride)));
    Value isInside = e.both(e.test(Test::sgt, count, 0),
                            e.both(e.test(Test::ult, first, extent),
                                   e.test(Test::ult, last, extent)));
    e.check(e.either(e.both(isEmpty, e.test(Test::sge, count, 0)), isInside),
            kBoundsDetail);
  }
}

/// The product of `extents`, checked to stay below what any machine can hold.
static Value checkProduct(Emitter &e, ArrayRef<OpFoldResult> extents) {
  Value product = e.integer(e.getIntegerType(128), 1);
  for (OpFoldResult extent : extents) {
    Value wide = widen(e, extent);
    e.check(e.test(Test::sge, wide, 0), "It makes a tensor of negative size.");
    product = e.emit<MulIOp>(product, wide);
    e.check(e.test(Test::slt, product, int64_t{1} << 52),
            "It makes a tensor that no memory can hold.", Reason::CostLimit);
  }
  return product;
}

static void checkExpand(Emitter &e, memref::ExpandShapeOp expand) {
  SmallVector<OpFoldResult> shape = expand.getMixedOutputShape();
  for (auto [dim, group] : llvm::enumerate(expand.getReassociationIndices())) {
    Value product =
        checkProduct(e, ArrayRef(shape).slice(group[0], group.size()));
    e.check(
        e.test(Test::eq, product, widen(e, getExtent(e, expand.getSrc(), dim))),
        kShapesDetail);
  }
}

static void checkCast(Emitter &e, memref::CastOp op) {
  auto type = dyn_cast<MemRefType>(op.getType());
  if (!type || !isa<MemRefType>(op.getSource().getType()))
    return;
  for (auto [dim, extent] : llvm::enumerate(type.getShape()))
    if (ShapedType::isStatic(extent))
      checkEqual(e, getExtent(e, op.getSource(), dim), e.getIndexAttr(extent));
}

void jit::checkMemoryOps(ModuleOp module) {
  // Only the kernel can report. The helpers that stock passes add are safe.
  for (Operation *op : collectOps(module.lookupSymbol(kKernelName))) {
    if (!isa<memref::MemRefDialect>(op->getDialect()))
      continue;
    Emitter e(op);
    TypeSwitch<Operation *>(op)
        .Case<memref::LoadOp, memref::StoreOp>([&](auto access) {
          checkAccess(e, access.getMemRef(), access.getIndices());
        })
        .Case([&](memref::SubViewOp view) { checkSubview(e, view); })
        .Case([&](memref::ExpandShapeOp expand) { checkExpand(e, expand); })
        .Case([&](memref::CastOp cast) { checkCast(e, cast); })
        .Case([&](memref::AllocOp alloc) {
          checkProduct(e, alloc.getMixedSizes());
        })
        .Case([&](memref::DimOp dim) {
          e.check(e.test(Test::ult, dim.getIndex(),
                         cast<MemRefType>(dim.getSource().getType()).getRank()),
                  kBoundsDetail);
        });
  }
}

void jit::checkLinalgShapes(ModuleOp module) {
  for (linalg::LinalgOp op : collectOps<linalg::LinalgOp>(module)) {
    if (!op.hasDynamicShape())
      continue;
    Emitter e(op);
    SmallVector<OpFoldResult> loops(op.getNumLoops());
    for (OpOperand &operand : op->getOpOperands()) {
      AffineMap map = op.getMatchingIndexingMap(&operand);
      for (auto [dim, expr] : llvm::enumerate(map.getResults())) {
        auto loop = dyn_cast<AffineDimExpr>(expr);
        if (!loop)
          continue;
        OpFoldResult extent = getExtent(e, operand.get(), dim);
        if (OpFoldResult &known = loops[loop.getPosition()])
          checkEqual(e, known, extent);
        else
          known = extent;
      }
    }
  }
}
