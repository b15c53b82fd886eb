//   %y = conv(%x, %w, %init)                  %scale, %shift = per channel //
//   folds %z = (%y - %mean) * %k + %beta      =>    %z = conv(%x, %w * %scale,
//   // folds
//                                                       %init * %scale +
//                                                       %shift)
//
// The ops after the convolution may be one or many, in any order. Each is run
// symbolically, on a value that stands for `scale * y + shift`.

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/Rewrites.h"
#include "prefold/interfaces/Inputs.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace prefold;

namespace {
struct Link {
  Operation *op;
  Pointwise pointwise;
  /// The result of the link before.
  Value activation;
};

struct Line {
  Value scale, shift;
};
} // namespace

/// Is the link's result `a * activation + b`? Sets `scales` if `a` need not
/// be 1.
static bool isAffine(const Link &link, bool &scales) {
  DenseSet<Value> varying;
  for (auto [read, argument] :
       llvm::zip_equal(link.pointwise.reads, link.pointwise.arguments))
    if (read.value == link.activation)
      varying.insert(argument);
  for (Operation *op : link.pointwise.ops) {
    auto count = llvm::count_if(
        getInputs(op), [&](Value value) { return varying.contains(value); });
    if (count == 0)
      continue;
    bool isFirst = varying.contains(op->getOperand(0));
    if (count > 1 ||
        !isa<arith::AddFOp, arith::SubFOp, arith::MulFOp, arith::DivFOp,
             arith::NegFOp>(op) ||
        (isa<arith::DivFOp>(op) && !isFirst))
      return false;
    scales |= !isa<arith::AddFOp>(op) && !(isa<arith::SubFOp>(op) && isFirst);
    varying.insert(op->getResult(0));
  }
  return varying.contains(link.pointwise.result);
}

/// Is all else that the link reads constant, and the same along each dimension
/// that is not one of `channels`?
static bool readsChannelConstants(RewriteContext &context, const Link &link,
                                  ArrayRef<int64_t> channels) {
  unsigned rank = cast<ShapedType>(link.activation.getType()).getRank();
  for (const Access &read : link.pointwise.reads) {
    bool fits = read.value == link.activation
                    ? read.map == lookThroughBroadcasts(link.activation).map
                    : llvm::all_of(getUsedDims(read, rank), [&](int64_t dim) {
                        return llvm::is_contained(channels, dim);
                      });
    if (!fits)
      return false;
  }
  SmallVector<Value> inputs = getInputs(link.op);
  return llvm::all_of(llvm::enumerate(inputs), [&](auto input) {
    auto structured = dyn_cast<linalg::LinalgOp>(link.op);
    bool isOperand = input.index() < link.op->getNumOperands();
    return (isOperand && input.value() == link.activation) ||
           (isOperand && structured &&
            !structured.payloadUsesValueFromOperand(
                &link.op->getOpOperand(input.index()))) ||
           context.findWhyNotFoldable(input.value()).empty();
  });
}

static SmallVector<Link> findChain(RewriteContext &context, Operation *producer,
                                   ArrayRef<int64_t> channels, bool &scales) {
  SmallVector<Link> chain;
  for (Value value = producer->getResult(0);
       !value.use_empty() && llvm::all_equal(value.getUsers());) {
    Operation *op = *value.user_begin();
    std::optional<Pointwise> pointwise = Pointwise::match(op);
    if (!pointwise || op->getBlock() != producer->getBlock() ||
        !context.mayChange(op) || op->getResult(0).getType() != value.getType())
      break;
    Link link{op, std::move(*pointwise), value};
    bool linkScales = false;
    if (!isAffine(link, linkScales) ||
        !readsChannelConstants(context, link, channels))
      break;
    scales |= linkScales;
    chain.push_back(std::move(link));
    value = op->getResult(0);
  }
  return chain;
}

/// `scalars` start with those of the link's constant reads, which it drops.
static Line applyLink(OpBuilder &builder, const Link &link, Line input,
                      ValueRange &scalars) {
  IRMapping constants;
  DenseMap<Value, Line> lines;
  for (auto [read, argument] :
       llvm::zip_equal(link.pointwise.reads, link.pointwise.arguments)) {
    if (read.value == link.activation) {
      lines[argument] = input;
      continue;
    }
    constants.map(argument, scalars.front());
    scalars = scalars.drop_front();
  }
  for (Operation *op : link.pointwise.ops) {
    auto varying = llvm::find_if(
        op->getOperands(), [&](Value value) { return lines.contains(value); });
    if (varying == op->operand_end()) {
      Pointwise::cloneScalar(builder, op, constants);
      continue;
    }
    auto applyTo = [&](Value part) {
      constants.map(*varying, part);
      Pointwise::cloneScalar(builder, op, constants);
      return constants.lookup(op->getResult(0));
    };
    Line line = lines.at(*varying);
    if (!isa<arith::AddFOp, arith::SubFOp>(op))
      line.scale = applyTo(line.scale);
    else if (isa<arith::SubFOp>(op) && varying != op->operand_begin())
      line.scale = arith::NegFOp::create(builder, op->getLoc(), line.scale);
    line.shift = applyTo(line.shift);
    lines[op->getResult(0)] = line;
  }
  return lines.at(link.pointwise.result);
}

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
  bool scales = false;
  SmallVector<Link> chain = findChain(context, op, channels, scales);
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
