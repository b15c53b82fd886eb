// Tiles a product with a constant operand, so that the pack of that one folds:
//
//   %y = linalg.matmul ins(%x, %w) outs(%c)
// =>
//   %y = unpack(linalg.mmt4d ins(pack %x, pack %w) outs(pack %c))
//
// Under `--optimize-for` the cost model picks the tiles, and also packs
// products of two activations where that pays.

#include "prefold/hoisting/rewrites/layers/CostModel.h"
#include "prefold/hoisting/rewrites/layers/Product.h"
#include "prefold/hoisting/rewrites/layers/TiedLookups.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace prefold;

static bool isQuantized(Operation *op) {
  return isa<linalg::QuantizedMatmulOp, linalg::QuantizedBatchMatmulOp>(op);
}

static bool isProduct(Operation *op) {
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  if (!structured || isa<linalg::Mmt4DOp, linalg::BatchMmt4DOp,
                         linalg::ConvolutionOpInterface>(op))
    return false;
  return isQuantized(op) || isa<linalg::ContractionOpInterface>(op) ||
         (structured.getNumReductionLoops() != 0 && isMultiplyAdd(structured) &&
          !linalg::isaConvolutionOpInterface(structured));
}

/// Takes the zero points out of the sum, which is exact where integers wrap:
///
///   sum (x - a)(w - b)  =  sum x w  -  a sum (w - b)  -  b sum x
static void separateZeroPoints(RewriteContext &context, linalg::LinalgOp op) {
  Emitter b(op.getLoc(), op);
  Value init = op->getOperand(4);
  Type type = getElementTypeOrSelf(init);
  ValueRange factors = op->getOperands().take_front(2);
  Operation *plain =
      isa<linalg::QuantizedMatmulOp>(op)
          ? linalg::MatmulOp::create(b, factors, init).getOperation()
          : linalg::BatchMatmulOp::create(b, factors, init);
  inheritAttributes(op, plain);

  Value result = plain->getResult(0);
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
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
    Value zeros = buildZeroFill(b, b.getLoc(), buildEmpty(b, sizes, type));
    auto subtract = [&](OpBuilder &builder,
                        ValueRange scalars) -> SmallVector<Value> {
      Emitter inner(b.getLoc(), builder);
      auto widen = [&](Value value) {
        return convertScalarToDtype(inner, b.getLoc(), value, type,
                                    /*isUnsignedCast=*/false);
      };
      Value element = widen(scalars[0]);
      if (own)
        element = arith::SubIOp::create(inner, element, widen(own));
      return {arith::SubIOp::create(
          inner, scalars[1],
          arith::MulIOp::create(inner, element, widen(other)))};
    };
    Value term = buildReduction(b, b.getLoc(), readWhole(factors[side]),
                                readAlong(zeros, kept, rank), subtract);
    result = buildSum(b, result, readAlong(term, kept, rank));
  }
  context.accept(op, "Its zero points become sums of rows and columns.");
  context.replace(op, result);
}

static ProductShape getShape(const Product &product) {
  return {product.getExtent(product.batch),
          product.getExtent(product.rows),
          product.getExtent(product.columns),
          product.getExtent(product.sums),
          getElementTypeOrSelf(product.lhs.value),
          getElementTypeOrSelf(product.rhs.value),
          getElementTypeOrSelf(product.init.value)};
}

namespace {
class Packer {
public:
  Packer(RewriteContext &context, linalg::LinalgOp op, Product product,
         const std::optional<CostModel> &model)
      : context(context), op(op), product(std::move(product)), model(model) {}
  void run();

private:
  bool hasWeight() {
    return isWeight(context, product.lhs.value) ||
           isWeight(context, product.rhs.value);
  }
  /// Returns why the product stays, or else nothing.
  std::string choose();
  uint64_t getGrowth(Tiles tiles);
  Value pack(Emitter &b, Access factor, const Product::Loops &outer,
             int64_t outerTile);

  RewriteContext &context;
  linalg::LinalgOp op;
  Product product;
  const std::optional<CostModel> &model;
  Tiles tiles{};
  std::string numbers;
};
} // namespace

uint64_t Packer::getGrowth(Tiles chosen) {
  Value weight = product.rhs.value;
  if (!isWeight(context, weight) || !context.findWhyNotFoldable(weight).empty())
    return 0;
  // Another product that reads the weight is likely to be packed alike.
  unsigned goneUses =
      findLookups(context, weight).size() +
      llvm::count_if(weight.getUsers(), [&](Operation *user) {
        return isProduct(user) || context.getGraph().lookup(user);
      });
  return CostModel::getPadding(getShape(product), chosen) +
         (weight.hasNUses(goneUses) ? 0 : getByteSize(weight.getType()));
}

std::string Packer::choose() {
  const Options &options = context.getOptions();
  std::optional<Tiles> usual = options.packMatmul;
  if (model && !usual) {
    // Kernels have tiles of few rows, but none of few columns.
    ProductShape shape = getShape(product);
    Product swapped = product;
    swapped.swapFactors();
    usual = model->chooseTiles(shape);
    if (!usual)
      return "The CPU has no kernel for its types.";
    if (Tiles other = *model->chooseTiles(getShape(swapped));
        CostModel::getTypical(shape.columns) < (*usual)[1] &&
        model->timePacked(getShape(swapped), other) <
            model->timePacked(shape, *usual)) {
      product = std::move(swapped);
      usual = other;
    }
  }
  std::optional<Tiles> chosen = context.chooseTiles(op, usual);
  if (!chosen)
    return "It has no valid tiles.";
  tiles = *chosen;
  if (!model || (options.packMatmul && hasWeight()))
    return "";

  ProductShape shape = getShape(product);
  Estimate unpacked{model->timeUnpacked(shape)};
  Estimate packed{model->timePacked(shape, tiles), getGrowth(tiles)};
  if (!context.findWhyNotFoldable(product.rhs.value).empty() ||
      model->getKernelType(shape) != shape.rhs)
    packed.milliseconds += model->timeMoving(
        static_cast<double>(CostModel::getTypical(shape.batch) *
                            CostModel::getTypical(shape.columns) *
                            CostModel::getTypical(shape.sums)),
        shape.result);
  numbers = llvm::formatv(" Estimates: packed {0}, as it is {1}.",
                          packed.describe(), unpacked.describe());
  // Padding is small, and never outweighs a faster kernel.
  packed.growth -= std::min(packed.growth, CostModel::getPadding(shape, tiles));
  if (packed.getScore() >= unpacked.getScore())
    return "Packing would not pay.";
  return options.maxGrowth && !context.reserve(packed.growth)
             ? "A second copy of its weight is over the budget."
             : "";
}

Value Packer::pack(Emitter &b, Access factor, const Product::Loops &outer,
                   int64_t outerTile) {
  Value original = factor.value;
  bool isStored = isWeight(context, original);
  Type type = model ? model->getKernelType(getShape(product)) : Type();
  // A kernel must not widen its own weights, or IREE does so for each tile
  // anew. They are widened and packed in one pass at run time, and stored in
  // the order that suits that best.
  if (type && (type != getElementTypeOrSelf(original) ||
               (isStored && !context.findWhyNotFoldable(original).empty()))) {
    Product::Loops order = product.batch;
    order.append(isStored ? product.sums : outer);
    order.append(isStored ? outer : product.sums);
    auto groups = llvm::map_to_vector(
        order, [](unsigned loop) { return Product::Loops{loop}; });
    factor = {buildConversion(b, product.buildMatrix(b, factor, groups), type),
              AffineMap::getMultiDimMapWithTargets(product.extents.size(),
                                                   order, b.getContext())};
    isStored = false;
  }
  Value packed =
      product.buildPacked(b, factor, outer, product.sums, outerTile, tiles[2]);
  if (isStored) {
    requestPacked(context, original, packed);
    if (context.findWhyNotFoldable(original).empty())
      redirectLookups(context, original, packed);
  }
  return packed;
}

void Packer::run() {
  if (!hasWeight() && !model)
    return context.passOver(op, "Neither operand is a constant weight.");
  for (Value factor : {product.lhs.value, product.rhs.value})
    if (std::string limit = context.findPassedLimit(
            getElementCount(factor.getType()).value_or(0),
            getByteSize(factor.getType()));
        !limit.empty() && isWeight(context, factor))
      return context.refuse(op, "Packing its weight " + limit + ".");
  if (std::string why = choose(); !why.empty())
    return context.refuse(op, why + numbers);

  Emitter b(op.getLoc(), op);
  Value lhs = pack(b, product.lhs, product.rows, tiles[0]);
  Value rhs = pack(b, product.rhs, product.columns, tiles[1]);
  // A bias is cheaper to add while the result is unpacked, but that rounds
  // differently.
  Value init = getFillValue(product.init.value);
  Access bias = lookThroughBroadcasts(product.init.value);
  Type type = getElementTypeOrSelf(product.init.value);
  bool addsBias = !init && model && bias.value != product.init.value &&
                  (type.isF32() || type.isInteger(32));
  if (addsBias)
    init = arith::ConstantOp::create(b, b.getZeroAttr(type));
  if (!init)
    init = product.buildPacked(b, product.init, product.rows, product.columns,
                               tiles[0], tiles[1]);
  Value sums = buildMmt4d(b, lhs, rhs, init);
  inheritAttributes(op, sums.getDefiningOp());
  Value result = product.buildUnpacked(b, sums);
  context.accept(op,
                 llvm::formatv("It becomes an mmt4d with tiles {0},{1},{2}.{3}",
                               tiles[0], tiles[1], tiles[2], numbers));
  context.replace(op, addsBias ? buildSum(b, result, bias) : result);
}

static bool hasPlainElements(Operation *op) {
  return hasPlainTypes(op) &&
         llvm::all_of(op->getOperandTypes(), [](Type type) {
           return getElementTypeOrSelf(type).isSignlessIntOrFloat() &&
                  !isEmptyTensor(type);
         });
}

namespace prefold {

void packMatmuls(RewriteContext &context) {
  context.refuseForeignLayers(LayerKind::Matmul);
  std::optional<CostModel> model =
      CostModel::get(context.getOptions().optimizeFor);
  for (Operation *each : context.collect(isProduct)) {
    auto op = cast<linalg::LinalgOp>(each);
    if (context.lookup(op->getResult(0)))
      continue;
    if (!hasPlainElements(op)) {
      context.refuse(
          op, "Its shapes are empty or encoded, or its elements are complex.");
    } else if (isQuantized(op)) {
      if (!getElementTypeOrSelf(op->getResult(0)).isInteger(32) ||
          !llvm::all_of(op->getOperands(), [](Value operand) {
            return getElementTypeOrSelf(operand).isInteger();
          }))
        context.refuse(op, "It does not sum integers in i32.");
      else if (model || isWeight(context, op->getOperand(0)) ||
               isWeight(context,
                        lookThroughBroadcasts(op->getOperand(1)).value))
        separateZeroPoints(context, op);
      else
        context.passOver(op, "Neither operand is a constant weight.");
    } else if (!isMultiplyAdd(op)) {
      context.refuse(op, "It converts unsigned integers, which mmt4d cannot.");
    } else if (std::optional<Product> product = Product::match(context, op)) {
      Packer(context, op, std::move(*product), model).run();
    } else {
      context.refuse(op, "It is not one product of two matrices.");
    }
  }
}

} // namespace prefold
