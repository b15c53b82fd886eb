// Rewrites the tensor ops that do not bufferize into ones that do, by
// upstream's decompositions where those are right.

#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/upstream/Versions.h"
#include "prefold/jit/lowering/Transforms.h"

#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::jit;

static LogicalResult decomposeWithUpstream(Operation *op) {
  IRRewriter rewriter(op);
  auto decompose = [&](auto typed) -> LogicalResult {
    FailureOr<SmallVector<Value>> results = typed.decomposeOperation(rewriter);
    if (succeeded(results))
      rewriter.replaceOp(op, *results);
    return results;
  };
  return TypeSwitch<Operation *, LogicalResult>(op)
      .Case([&](linalg::WinogradFilterTransformOp filter) {
        return linalg::decomposeWinogradFilterTransformOp(rewriter, filter);
      })
      .Case([&](linalg::WinogradInputTransformOp input) {
        return linalg::decomposeWinogradInputTransformOp(rewriter, input);
      })
      .Case([&](linalg::WinogradOutputTransformOp output) {
        return linalg::decomposeWinogradOutputTransformOp(rewriter, output);
      })
      .Case<linalg::SoftmaxOp>(decompose)
      .Case([&](tensor::ConcatOp concat) {
        checkConcatParts(concat);
        return decompose(concat);
      })
      .Default([](Operation *) { return success(); });
}

/// Upstream builds these from float matrices, and misbehaves on anything else.
static bool isSoundToDecompose(Operation *op) {
  if (!isa<linalg::WinogradFilterTransformOp, linalg::WinogradInputTransformOp,
           linalg::WinogradOutputTransformOp, linalg::SoftmaxOp>(op))
    return true;
  Type element = getElementTypeOrSelf(op->getResult(0));
  return isa<FloatType>(element) &&
         (isa<linalg::SoftmaxOp>(op) ||
          upstream::canDecomposeWinograd(element)) &&
         llvm::all_of(op->getOperandTypes(), [&](Type type) {
           return getElementTypeOrSelf(type) == element &&
                  (isa<linalg::SoftmaxOp>(op) || getElementCount(type));
         });
}

Error jit::decomposeTensorOps(ModuleOp module) {
  for (Operation *op : collectOps<Operation *, WalkOrder::PostOrder>(module)) {
    StringRef name = op->getName().getStringRef();
    if (!decomposeByElement(op) &&
        (!isSoundToDecompose(op) || failed(decomposeWithUpstream(op))))
      return refuse(Reason::NoLowering,
                    name + " does not lower for these types.");
  }

  // What is left are the decompositions' small matrices. Kernels have no
  // globals.
  for (ConstantOp constant : collectOps<ConstantOp>(module)) {
    auto elements = dyn_cast<DenseElementsAttr>(constant.getValue());
    if (!elements)
      continue;
    Emitter e(constant);
    auto scalars = llvm::map_to_vector(
        elements.getValues<TypedAttr>(),
        [&](TypedAttr attr) { return e.emit<ConstantOp>(attr); });
    replaceOp(constant,
              e.emit<tensor::FromElementsOp>(constant.getType(), scalars));
  }

  RewritePatternSet patterns(module.getContext());
  linalg::populateElementwiseToLinalgConversionPatterns(patterns);
  walkAndApplyPatterns(module, std::move(patterns));
  return Error::success();
}
