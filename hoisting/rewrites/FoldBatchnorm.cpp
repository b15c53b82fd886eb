// Moves a per-channel scale and shift into the convolution or matmul before it:
//
//   %y = conv(%x, %w, %init)
//   %z = (%y - %mean) * %k + %beta
// =>
//   %z = conv(%x, %w * %scale, %init * %scale + %shift)

#include "prefold/hoisting/rewrites/AffineChain.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace prefold;

/// `tensor * scale + shift`, where `map` leads from `tensor` to the channels.
/// Either part may be null.
static Value applyLine(OpBuilder &builder, Location loc, Value tensor,
                       Line line, AffineMap map) {
  auto type = cast<RankedTensorType>(tensor.getType());
  SmallVector<Access> reads = {
      {tensor, builder.getMultiDimIdentityMap(type.getRank())}};
  for (Value part : {line.scale, line.shift})
    if (part)
      reads.push_back({part, map});
  return buildPointwise(
             builder, loc, type.getShape(),
             llvm::to_vector(llvm::seq(type.getRank())), reads,
             type.getElementType(),
             [&](OpBuilder &inner, ValueRange scalars) -> SmallVector<Value> {
               Value value = scalars.front();
               if (line.scale)
                 value = arith::MulFOp::create(inner, loc, value, scalars[1]);
               if (line.shift)
                 value =
                     arith::AddFOp::create(inner, loc, value, scalars.back());
               return {value};
             })
      .front();
}

static void rewrite(RewriteContext &context, linalg::LinalgOp op,
                    unsigned weight, ArrayRef<Link> chain, bool scales) {
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  SmallVector<Access> reads;
  for (const Link &link : chain)
    llvm::copy_if(
        link.pointwise.reads, std::back_inserter(reads),
        [&](const Access &read) { return read.value != link.activation; });
  SmallVector<int64_t> dims = getUsedDims(reads, type.getRank());

  OpBuilder builder(chain.back().op);
  Location loc = chain.back().op->getLoc();
  Type element = type.getElementType();
  ValueRange parts = buildPointwise(
      builder, loc, type.getShape(), dims, reads, {element, element},
      [&](OpBuilder &inner, ValueRange scalars) -> SmallVector<Value> {
        Line line{arith::ConstantOp::create(inner, loc,
                                            inner.getFloatAttr(element, 1)),
                  arith::ConstantOp::create(inner, loc,
                                            inner.getFloatAttr(element, 0))};
        for (const Link &link : chain)
          line = applyLink(inner, link, line, scalars);
        return {line.scale, line.shift};
      });

  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  SmallVector<unsigned> inWeight;
  for (int64_t dim : dims)
    inWeight.push_back(
        maps[weight].getResultPosition(maps[2].getResult(dim)).value_or(0));
  auto select = [&](unsigned rank, ArrayRef<unsigned> kept) {
    return AffineMap::getMultiDimMapWithTargets(rank, kept, op.getContext());
  };
  Value scale = scales ? parts[0] : Value();
  Value init = applyLine(
      builder, loc, op->getOperand(2), {scale, parts[1]},
      select(type.getRank(), SmallVector<unsigned>(dims.begin(), dims.end())));
  Value scaled =
      scales ? applyLine(builder, loc, op->getOperand(weight), {scale, {}},
                         select(maps[weight].getNumResults(), inWeight))
             : op->getOperand(weight);
  Operation *copy = builder.clone(*op);
  copy->setOperand(weight, scaled);
  copy->setOperand(2, init);
  context.replace(chain.back().op, copy->getResult(0));
}

static void consider(RewriteContext &context, linalg::LinalgOp op) {
  if (context.lookup(op->getResult(0)))
    return;
  unsigned weight =
      !context.lookup(op->getOperand(1)) && context.lookup(op->getOperand(0))
          ? 0
          : 1;
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  SmallVector<int64_t> channels;
  for (auto [dim, expr] : llvm::enumerate(maps[2].getResults()))
    if (isa<AffineDimExpr>(expr) && maps[weight].getResultPosition(expr))
      channels.push_back(static_cast<int64_t>(dim));
  llvm::erase_if(channels, [&](int64_t dim) {
    return cast<ShapedType>(op->getResult(0).getType()).isDynamicDim(dim);
  });
  bool scales = false;
  SmallVector<Link> chain = findAffineChain(context, op, channels, scales);
  if (chain.empty())
    return;

  auto refuse = [&](const Twine &why) {
    context.record(op, "fold-batchnorm", false, why);
  };
  Value weights = op->getOperand(weight);
  if (scales) {
    if (std::string why = context.findWhyNotFoldable(weights); !why.empty())
      return refuse("Its weight " + why + ".");
    if (getElementTypeOrSelf(weights) !=
            getElementTypeOrSelf(op->getResult(0)) ||
        !cast<ShapedType>(weights.getType()).hasStaticShape())
      return refuse(
          "Its weight has a dynamic shape, or another type than its sums.");
    if (!context.spend(context.getGrowthOfCopy(weights)))
      return refuse(
          "Its weight is shared, and a scaled copy is over the budget.");
  }
  context.record(op, "fold-batchnorm", true,
                 "It takes in the scale and shift of " + Twine(chain.size()) +
                     (chain.size() == 1 ? " op." : " ops."));
  rewrite(context, op, weight, chain, scales);
}

void prefold::foldBatchnorm(RewriteContext &context) {
  for (Operation *op : context.collect([](Operation *op) {
         auto structured = dyn_cast<linalg::LinalgOp>(op);
         // The last step of the body must add a product to the sum.
         return structured && op->getNumOperands() == 3 &&
                llvm::all_of(op->getOperandTypes(),
                             llvm::IsaPred<RankedTensorType>) &&
                structured.getNumReductionLoops() != 0 &&
                isa<FloatType>(getElementTypeOrSelf(op->getResult(0))) &&
                linalg::detail::isContractionBody(
                    *structured.getBlock(),
                    [](Operation *product, Operation *sum) {
                      return isa<arith::MulFOp>(product) &&
                             isa<arith::AddFOp>(sum);
                    }) &&
                llvm::all_of(
                    structured.getBlock()->without_terminator(),
                    llvm::IsaPred<arith::AddFOp, arith::ExtFOp, arith::MulFOp>);
       }))
    consider(context, cast<linalg::LinalgOp>(op));
  context.finish();
}
