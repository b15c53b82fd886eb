// Convolutions and matmuls of a model, for the rewrites that must be asked for.

#include "prefold/tests/differential/generator/Ops.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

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
      flags = p.oneIn(2) ? "winograd=2" : "winograd=4";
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
    }
    for (StringRef separator : {"pack-matmul=", ",", ","})
      flags += (separator + Twine(p.pick({1, 2, 3, 4, 8}))).str();
    x = p.oneIn(2) ? buildMatmul<linalg::MatmulOp>(p, type, sumType, 2)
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
