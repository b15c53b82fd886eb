// Convolutions and matmuls of a model, for the rewrites that must be asked for.

#include "prefold/interfaces/upstream/Ranges.h"
#include "prefold/tests/differential/generator/Ops.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;

/// A constant that varies only along `dim`.
static Value spread(Program &p, ArrayRef<int64_t> shape, int64_t dim,
                    Type type) {
  Shape added = llvm::to_vector(llvm::seq<int64_t>(shape.size()));
  llvm::erase(added, dim);
  Value line = p.constant(shape[dim], type);
  return linalg::BroadcastOp::create(p, line, p.empty(shape, type), added)
      ->getResult(0);
}

static Value pickFactor(Program &p, unsigned index, ArrayRef<int64_t> shape,
                        Type type) {
  if (index == 0)
    return p.oneIn(8) ? p.constant(shape, type) : p.argument(shape, type);
  if (index == 1 && shape.size() == 3 && !p.oneIn(4)) {
    Value weight = p.constant(shape.drop_front(), type);
    return linalg::BroadcastOp::create(p, weight, p.empty(shape, type),
                                       Shape{0})
        ->getResult(0);
  }
  if (index == 1 && isa<FloatType>(type) && p.oneIn(6))
    return arith::SIToFPOp::create(p, RankedTensorType::get(shape, type),
                                   p.constant(shape, p.getI8Type()));
  if (index == 2 && p.oneIn(3))
    return spread(p, shape, p.between(0, shape.size() - 1), type);
  if (index == 2 && p.oneIn(2))
    return p.fill(shape, p.scalar(type));
  return p.operand(shape, type);
}

template <typename Op>
static Value buildMatmul(Program &p, Type type, Type sumType, unsigned rank) {
  Shape extents = {p.between(1, 3), p.pickExtent(), p.pickExtent(),
                   p.pickExtent()};
  extents.erase(extents.begin(), extents.end() - rank - 1);
  SmallVector<AffineMap> maps = Op::getDefaultIndexingMaps(p.getContext());
  SmallVector<Value> operands;
  for (auto [index, map] : llvm::enumerate(maps)) {
    SmallVector<unsigned> order = llvm::to_vector(llvm::seq(rank));
    if (index != 2 && p.oneIn(3))
      std::swap(order[rank - 1], order[rank - 2]);
    map = map.getSubMap(order);
    operands.push_back(pickFactor(p, index, map.compose(extents),
                                  index == 2 ? sumType : type));
  }
  auto op = Op::create(p, ArrayRef(operands).take_front(2), operands[2]);
  op.setIndexingMapsAttr(p.getAffineMapArrayAttr(maps));
  return p.vary(op);
}

/// A rewrite must have it lowered first.
static Value buildTosaMatmul(Program &p) {
  Type type = p.getF32Type();
  int64_t batch = p.between(1, 3), m = p.between(1, 9), n = p.between(1, 9),
          k = p.between(1, 9);
  Value zero = tosa::createZeroPointTensor(p, p.getLoc(), type, 0).value();
  return tosa::MatMulOp::create(p, RankedTensorType::get({batch, m, n}, type),
                                pickFactor(p, 0, {batch, m, k}, type),
                                pickFactor(p, 1, {batch, k, n}, type), zero,
                                zero);
}

Value differential::buildNearProduct(Program &p, Type type) {
  bool hasBatch = p.oneIn(2);
  Shape extents = {p.between(1, 3), p.between(1, 3), p.between(1, 3),
                   p.between(1, 3)};
  extents.erase(extents.begin(), extents.end() - (hasBatch ? 4 : 3));
  SmallVector<AffineMap> maps =
      hasBatch ? linalg::BatchMatmulOp::getDefaultIndexingMaps(p.getContext())
               : linalg::MatmulOp::getDefaultIndexingMaps(p.getContext());
  // Hiding the extent of a loop hides it in every operand but the weight.
  Shape hidden = p.oneIn(2) ? p.pickDims(extents.size()) : Shape();
  SmallVector<Value> operands;
  for (auto [index, map] : llvm::enumerate(maps)) {
    SmallVector<AffineExpr> indices(map.getResults());
    Shape shape = map.compose(extents);
    if (index != 2 && hasBatch && p.oneIn(3)) {
      indices.erase(indices.begin());
      shape.erase(shape.begin());
    }
    if (index != 2 && p.oneIn(3)) {
      int64_t loop = p.between(0, std::size(extents) - 1);
      int64_t count = p.oneIn(2) ? p.between(1, 2) : 0;
      size_t position = p.oneIn(3) ? p.between(0, std::size(shape)) : 0;
      indices.insert(indices.begin() + position,
                     count != 0 ? p.getAffineConstantExpr(count - 1)
                                : p.getAffineDimExpr(loop));
      shape.insert(shape.begin() + position,
                   count != 0 ? count : extents[loop]);
    }
    map = AffineMap::get(extents.size(), 0, indices, p.getContext());
    operands.push_back(index == 1 ? p.constant(shape, type)
                                  : pickFactor(p, index, shape, type));
    for (auto [expr, extent] : llvm::zip_equal(indices, shape))
      if (auto loop = dyn_cast<AffineDimExpr>(expr);
          loop && index != 1 && llvm::is_contained(hidden, loop.getPosition()))
        extent = ShapedType::kDynamic;
    if (ShapedType::isDynamicShape(shape))
      operands.back() = tensor::CastOp::create(
          p, RankedTensorType::get(shape, type), operands.back());
  }
  SmallVector iterators(extents.size(), utils::IteratorType::parallel);
  iterators.back() = utils::IteratorType::reduction;
  Value sums =
      linalg::GenericOp::create(
          p, operands[2].getType(), ArrayRef(operands).take_front(2),
          operands[2], maps, iterators,
          [&](OpBuilder &, Location, ValueRange scalars) {
            Value product =
                p.make(type.isInteger() ? "arith.muli" : "arith.mulf",
                       scalars.take_front(2), type)
                    ->getResult(0);
            linalg::YieldOp::create(
                p, p.make(type.isInteger() ? "arith.addi" : "arith.addf",
                          {scalars[2], product}, type)
                       ->getResults());
          })
          .getResult(0);
  return tensor::CastOp::create(
      p, RankedTensorType::get(maps[2].compose(extents), type), sums);
}

/// Each value is a power of two times 1 or 1.5, so that the program itself
/// neither cancels nor leaves the range of its type. Weight times scale may.
Value differential::buildExtremeLayer(Program &p, std::string &flags) {
  auto type = p.pick<FloatType>(
      {p.getF16Type(), p.getF16Type(), p.getBF16Type(), p.getF32Type()});
  int64_t reach = APFloat::semanticsMaxExponent(type.getFloatSemantics()) - 2;
  int64_t terms = p.pick({2, 4, 64});
  auto pickPower = [&](int64_t around, int64_t room) {
    return p.between(std::max(-reach, -reach + room - around),
                     std::min(reach, reach - room - around));
  };
  int64_t weightPower = pickPower(0, 0);
  int64_t inputPower = pickPower(weightPower, 7);
  int64_t scalePower = pickPower(weightPower + inputPower, 8);
  auto makeData = [&](ArrayRef<int64_t> shape, int64_t power,
                      bool isPowerOfTwo) {
    SmallVector<Attribute> elements;
    for (int64_t left = llvm::product_of(shape); left > 0; --left)
      elements.push_back(
          p.getFloatAttr(type, std::ldexp(isPowerOfTwo || p.oneIn(2) ? 1 : 1.5,
                                          power - p.between(0, 1))));
    return DenseElementsAttr::get(RankedTensorType::get(shape, type), elements);
  };
  auto makeChannels = [&](int64_t power) {
    return linalg::BroadcastOp::create(
               p, arith::ConstantOp::create(p, makeData({3}, power, true)),
               p.empty({2, 3}, type), Shape{0})
        ->getResult(0);
  };
  Value input = p.argument(makeData({2, terms}, inputPower, false));
  Value weight =
      arith::ConstantOp::create(p, makeData({terms, 3}, weightPower, false));
  Value x =
      linalg::MatmulOp::create(
          p, {input, weight},
          p.fill({2, 3}, arith::ConstantOp::create(p, p.getZeroAttr(type))))
          .getResult(0);
  x = arith::MulFOp::create(p, x, makeChannels(scalePower));
  // A channel that underflows may hide behind its shift, for moderate inputs.
  if (p.oneIn(2) && inputPower + llvm::Log2_64(terms) < reach / 2)
    x = arith::AddFOp::create(
        p, x,
        makeChannels(weightPower + inputPower + scalePower + p.between(0, 8)));

  flags = p.pick<std::string>({"fold-batchnorm", "fold-batchnorm",
                               "fold-batchnorm pack-matmul=2,2,1",
                               "pack-matmul=2,2,1"});
  if (std::abs(weightPower + scalePower) >= reach)
    p.getModule()->setAttr(kOutOfRangeAttr, p.getUnitAttr());
  p.getModule()->setAttr(kPositiveAttr, p.getUnitAttr());
  p.getModule()->setAttr(kToleranceAttr,
                         p.getF64FloatAttr(std::ldexp(
                             type.isF32() ? 64 : 4,
                             -static_cast<int>(type.getFPMantissaWidth()))));
  return x;
}

static Value addBatchnorm(Program &p, Value x, int64_t channel) {
  Shape shape = getShape(x);
  for (int64_t left = p.between(1, 4); left > 0; --left) {
    int64_t dim = p.oneIn(8) ? p.between(0, shape.size() - 1) : channel;
    SmallVector<Value> operands = {
        x, p.oneIn(12) ? x : spread(p, shape, dim, getElementTypeOrSelf(x))};
    auto name = p.pick<StringRef>(
        {"arith.addf", "arith.subf", "arith.mulf", "arith.divf", "arith.negf"});
    if (name == "arith.negf" || (name == "arith.divf" && operands[1] == x)) {
      name = "arith.negf";
      operands.pop_back();
    } else if (name != "arith.divf" && p.oneIn(2)) {
      std::swap(operands[0], operands[1]);
    }
    if (name == "arith.mulf" && p.oneIn(2)) {
      name = "math.fma";
      operands.insert(operands.begin() + p.between(0, 2),
                      spread(p, shape, dim, getElementTypeOrSelf(x)));
    }
    if (p.oneIn(16))
      p.results.push_back(x);
    if (p.oneIn(2)) {
      x = p.make(name, operands, x.getType())->getResult(0);
      continue;
    }
    Type type = getElementTypeOrSelf(x);
    x = linalg::MapOp::create(
            p, operands, p.empty(shape, type),
            [&](OpBuilder &, Location, ValueRange scalars) {
              Operation *op =
                  p.make(name, scalars.take_front(operands.size()), type);
              linalg::YieldOp::create(p, op->getResults());
            })
            ->getResult(0);
  }
  return x;
}

std::string differential::pickTiles(Program &p) {
  std::string tiles;
  for (StringRef separator : {"", ",", ","})
    tiles += (separator + Twine(p.pick({1, 2, 3, 4, 8}))).str();
  return tiles;
}

Value differential::buildLayer(Program &p, std::string &flags) {
  // Sums of these are exact in any order. Quotients and Winograd are not.
  p.isTame = true;
  p.getModule()->setAttr(kToleranceAttr, p.getF64FloatAttr(1e-4));
  Type type = p.getF32Type();
  Value x;
  int64_t channel = 0;
  if (p.oneIn(3)) {
    bool isWinograd = p.oneIn(4);
    if (isWinograd)
      flags = p.pick({"winograd=2", "winograd=4", "winograd=2 expand-winograd",
                      "winograd=4 expand-winograd"});
    else if (p.oneIn(2))
      flags = "pack-conv=" + pickTiles(p);
    x = buildConvolution(
        p,
        [&](unsigned index, ArrayRef<int64_t> shape) {
          return pickFactor(p, index, shape, type);
        },
        isWinograd && !p.oneIn(8), channel);
  } else {
    Type sumType = type;
    if (p.oneIn(3)) {
      type = p.pick<Type>({p.getI8Type(), p.getI1Type(), p.getF16Type()});
      sumType = type.isInteger() ? p.getI32Type() : sumType;
      // A scaled weight is rounded to its own type.
      if (type.isF16())
        p.getModule()->setAttr(kToleranceAttr, p.getF64FloatAttr(2e-2));
    }
    flags = "pack-matmul=" + pickTiles(p);
    x = type.isF32() && p.oneIn(4) ? buildTosaMatmul(p)
        : p.oneIn(3)               ? buildNearProduct(p, sumType)
        : p.oneIn(2) ? buildMatmul<linalg::MatmulOp>(p, type, sumType, 2)
                     : buildMatmul<linalg::BatchMatmulOp>(p, type, sumType, 3);
    channel = std::size(getShape(x)) - 1;
  }
  if (p.oneIn(30))
    x = hideShapes(p, x);
  if (getElementTypeOrSelf(x).isInteger() || (!flags.empty() && p.oneIn(2)))
    return x;
  flags += " fold-batchnorm";
  return addBatchnorm(p, x, channel);
}
