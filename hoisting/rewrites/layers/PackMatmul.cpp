// Tiles a product with a constant operand, so that the pack of that one folds:
//
//   %y = linalg.matmul ins(%x, %w) outs(%c)
// =>
//   %y = unpack(linalg.mmt4d ins(pack %x, pack %w) outs(pack %c))
//
// A target may also have products of two activations packed.

#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/hoisting/rewrites/layers/Forms.h"

#include "mlir/IR/Matchers.h"
#include "prefold/hoisting/rewrites/layers/NarrowProduct.h"

using namespace mlir;
using namespace prefold;

/// Takes the zero points out of the sum, which is exact where integers wrap:
///
///   sum (x - a)(w - b)  =  sum x w  -  a sum (w - b)  -  b sum x
static void separateZeroPoints(RewriteContext &context, linalg::LinalgOp op) {
  Emitter b(op);
  Value init = op->getOperand(4);
  Type type = getElementTypeOrSelf(init);
  ValueRange factors = op->getOperands().take_front(2);
  Operation *plain =
      isa<linalg::QuantizedMatmulOp>(op)
          ? linalg::MatmulOp::create(b, factors, init).getOperation()
          : linalg::BatchMatmulOp::create(b, factors, init);
  inheritAttributes(op, plain);

  Value result = plain->getResult(0);
  unsigned rank = getShapeOf(init).size();
  auto getZeroPoint = [&](unsigned side) -> Value {
    Value point = op->getOperand(2 + side);
    return isa<TensorType>(point.getType())
               ? tensor::ExtractOp::create(b, point, ValueRange())
               : point;
  };
  for (unsigned side : {1, 0}) {
    if (matchPattern(op->getOperand(3 - side), m_Zero()))
      continue;
    Value other = getZeroPoint(1 - side);
    Value own = side == 1 ? getZeroPoint(1) : Value();
    // The left factor is summed along its last dimension, and the right one
    // along that before.
    SmallVector<int64_t> kept = llvm::to_vector(llvm::seq<int64_t>(rank));
    kept.erase(kept.end() - 1 - side);
    Sizes sizes = getSizes(b, factors[side]);
    sizes.erase(sizes.end() - 1 - side);
    auto subtract = [&](ValueRange x) {
      Value element = buildConversion(b, x[0], type);
      if (own)
        element =
            arith::SubIOp::create(b, element, buildConversion(b, own, type));
      return b.emit<arith::SubIOp>(
          x[1],
          b.emit<arith::MulIOp>(element, buildConversion(b, other, type)));
    };
    Value term = buildGeneric(b, readWhole(factors[side]),
                              readAlong(buildZeros(b, sizes, type), kept, rank),
                              subtract)
                     .getResult(0);
    result = buildSum(b, result, readAlong(term, kept, rank));
  }
  context.log.accept(op, "Its zero points become sums of rows and columns.");
  context.editor.replaceLayer(op, result);
}

static Value buildPacked(RewriteContext &context, const Choice &choice) {
  Emitter b(choice.op);
  Value oldInit = choice.layer.init.value;
  PackedProduct product(context, b, choice.layer, choice.form);
  Value lhs = product.packLhs();
  Value rhs = product.packRhs();
  bool addsBias = choice.form.addsBiasLast && choice.layer.hasBias;
  Value init =
      addsBias ? b.zero(getElementTypeOrSelf(oldInit)) : getFillValue(oldInit);
  Value sums = product.multiply(lhs, rhs, init ? init : product.packInit());
  inheritAttributes(choice.op, sums.getDefiningOp());
  Value result = product.unpack(sums);
  return addsBias ? buildSum(b, result, lookThroughBroadcasts(oldInit))
                  : result;
}

void prefold::packMatmuls(RewriteContext &context) {
  for (const Choice &choice : chooseForms(context, /*takesWinograd=*/false)) {
    auto op = dyn_cast<linalg::LinalgOp>(choice.op);
    if (choice.layer.isConvolution() || choice.form.kind == Form::LaidOut)
      continue;
    if (choice.form.kind == Form::AsWritten)
      choice.refuse(context);
    else if (op && choice.layer.arithmetic == Layer::Arithmetic::ZeroPoints)
      separateZeroPoints(context, op);
    else if (op && choice.form.kind != Form::Packed)
      choice.commit(
          context,
          formatv("It reads its weight as {0}, {1} columns at a time.",
                  choice.layer.rhsStorage.type, choice.form.tiles[1]),
          buildNarrowProduct(context, choice));
    else if (op)
      choice.commit(context, describePacked(choice.form),
                    buildPacked(context, choice));
  }
}
