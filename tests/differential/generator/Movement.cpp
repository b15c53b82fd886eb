// Ops that only move data. Now and then an index is out of bounds.

#include "prefold/tests/differential/generator/Ops.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;

static RankedTensorType withShape(Value x, ArrayRef<int64_t> shape) {
  return RankedTensorType::get(shape, getElementTypeOrSelf(x));
}

/// A destination, whose contents must not matter.
static Value makeDestination(Program &p, Value x, ArrayRef<int64_t> shape) {
  Type type = getElementTypeOrSelf(x);
  return p.oneIn(8) ? p.operand(shape, type) : p.empty(shape, type);
}

static OpFoldResult makeIndex(Program &p, int64_t value) {
  return !p.isModel && p.oneIn(6) ? OpFoldResult(p.index(value))
                                  : p.getIndexAttr(value);
}

Value differential::addTranspose(Program &p, Value x) {
  // Upstream's verifier crashes on a transpose of rank 0.
  if (getShape(x).empty())
    return {};
  Shape order = p.pickPermutation(getShape(x).size());
  Value destination =
      makeDestination(p, x, applyPermutation(getShape(x), order));
  return p.vary(linalg::TransposeOp::create(p, x, destination, order));
}

Value differential::addBroadcast(Program &p, Value x) {
  Shape shape = getShape(x);
  int64_t dim = p.between(0, std::size(shape));
  shape.insert(shape.begin() + dim, p.pickExtent());
  return linalg::BroadcastOp::create(p, x, makeDestination(p, x, shape),
                                     Shape{dim})
      ->getResult(0);
}

Value differential::addPack(Program &p, Value x) {
  Shape shape = getShape(x);
  if (shape.empty())
    return {};
  Shape dims = p.pickPermutation(shape.size());
  dims.truncate(p.between(1, std::size(dims)));
  Shape order = p.oneIn(2) ? p.pickPermutation(shape.size()) : Shape();
  Shape tiles;
  bool mayPad = p.oneIn(2);
  for (int64_t dim : dims) {
    int64_t tile = p.pick({1, 2, 2, 3, 4, dims.size() < 3 ? 16 : 2});
    tiles.push_back(mayPad ? tile : std::gcd(tile, shape[dim]));
    shape[dim] = llvm::divideCeilSigned(shape[dim], tiles.back());
  }
  if (!order.empty())
    applyPermutationToVector(shape, order);
  shape.append(tiles);
  std::optional<Value> padding;
  if (mayPad)
    padding = p.scalar(getElementTypeOrSelf(x));
  return linalg::PackOp::create(p, x, makeDestination(p, x, shape), dims,
                                getAsIndexOpFoldResult(p.getContext(), tiles),
                                padding, order)
      ->getResult(0);
}

Value differential::addUnpack(Program &p, Value x) {
  Shape shape = getShape(x);
  if (shape.size() < 2 || llvm::is_contained(shape, 0))
    return {};
  Shape tiles(ArrayRef(shape).take_back(p.between(1, shape.size() / 2)));
  shape.pop_back_n(tiles.size());
  Shape dims = p.pickPermutation(shape.size());
  dims.truncate(tiles.size());
  Shape order = p.oneIn(2) ? p.pickPermutation(shape.size()) : Shape();
  if (!order.empty())
    applyPermutationToVector(shape, invertPermutationVector(order));
  for (auto [dim, tile] : llvm::zip_equal(dims, tiles))
    shape[dim] = shape[dim] * tile - (p.oneIn(3) ? p.between(0, tile - 1) : 0);
  return linalg::UnPackOp::create(p, x, makeDestination(p, x, shape), dims,
                                  getAsIndexOpFoldResult(p.getContext(), tiles),
                                  order)
      ->getResult(0);
}

Value differential::addReshape(Program &p, Value x) {
  Shape from = getShape(x);
  Shape to;
  SmallVector<ReassociationIndices> groups;
  if (p.oneIn(2) && from.size() > 1) {
    for (auto [dim, extent] : llvm::enumerate(from)) {
      if (dim == 0 || p.oneIn(2)) {
        groups.emplace_back();
        to.push_back(1);
      }
      groups.back().push_back(static_cast<int64_t>(dim));
      to.back() *= extent;
    }
    return tensor::CollapseShapeOp::create(p, withShape(x, to), x, groups);
  }
  for (int64_t extent : from) {
    groups.emplace_back();
    int64_t factor = std::gcd(extent, p.pick({2, 3, 4, 6, 12}));
    for (int64_t part : p.oneIn(3)   ? Shape{extent}
                        : p.oneIn(2) ? Shape{factor, extent / factor}
                                     : Shape{extent / factor, factor}) {
      groups.back().push_back(std::size(to));
      to.push_back(part);
    }
  }
  if (p.isModel || to.empty() || !p.oneIn(3))
    return tensor::ExpandShapeOp::create(p, withShape(x, to), x, groups);
  applyPermutationToVector(to, p.pickPermutation(to.size()));
  return tensor::ReshapeOp::create(
      p, withShape(x, to), x,
      arith::ConstantOp::create(p, p.getI64TensorAttr(to)));
}

namespace {
struct Slice {
  Slice(Program &p, ArrayRef<int64_t> whole) {
    bool dropsUnits = p.oneIn(2);
    for (int64_t extent : whole) {
      bool isWhole = extent == 0 || p.oneIn(3);
      int64_t stride = isWhole ? 1 : p.pick({1, 1, 1, 2, 3, -1});
      int64_t offset = isWhole ? 0 : p.between(0, extent - 1);
      int64_t room = stride < 0
                         ? offset + 1
                         : llvm::divideCeilSigned(extent - offset, stride);
      int64_t size = isWhole || p.oneIn(2) ? room : p.between(1, room);
      bool strays = !p.isModel && p.oneIn(40);
      if (strays)
        offset += p.pick({-1, 1, 1 << 30});
      // The verifier takes no literal offset into an empty dimension.
      offsets.push_back(strays || extent == 0 ? p.index(offset)
                                              : makeIndex(p, offset));
      sizes.push_back(p.getIndexAttr(size));
      strides.push_back(makeIndex(p, stride));
      if (size != 1 || !dropsUnits)
        shape.push_back(size);
    }
  }

  SmallVector<OpFoldResult> offsets, sizes, strides;
  Shape shape;
};
} // namespace

Value differential::addExtractSlice(Program &p, Value x) {
  Slice slice(p, getShape(x));
  return tensor::ExtractSliceOp::create(p, withShape(x, slice.shape),
                                        p.loosen(x), slice.offsets, slice.sizes,
                                        slice.strides);
}

Value differential::addInsertSlice(Program &p, Value x) {
  Slice slice(p, getShape(x));
  return tensor::InsertSliceOp::create(
      p, p.operand(slice.shape, getElementTypeOrSelf(x)), x, slice.offsets,
      slice.sizes, slice.strides);
}

Value differential::addPad(Program &p, Value x) {
  Shape shape = getShape(x);
  SmallVector<OpFoldResult> low;
  SmallVector<OpFoldResult> high;
  for (int64_t &extent : shape) {
    for (SmallVector<OpFoldResult> *side : {&low, &high}) {
      int64_t amount = p.pick({0, 0, 1, 2});
      side->push_back(makeIndex(p, amount));
      extent += amount;
    }
  }
  Value padding = p.scalar(getElementTypeOrSelf(x));
  return tensor::PadOp::create(p, withShape(x, shape), p.loosen(x), low, high,
                               padding);
}

Value differential::addConcat(Program &p, Value x) {
  Shape shape = getShape(x);
  if (shape.empty())
    return {};
  int64_t dim = p.between(0, std::size(shape) - 1);
  SmallVector<Value> parts = {x};
  for (int64_t left = p.between(0, 2); left > 0; --left) {
    shape[dim] = p.pickExtent();
    Value part = p.oneIn(3) ? x : p.operand(shape, getElementTypeOrSelf(x));
    parts.insert(parts.begin() + p.between(0, 1), part);
  }
  return tensor::ConcatOp::create(p, dim, parts);
}

Value differential::addShuffle(Program &p, Value x) {
  Shape shape = getShape(x);
  // The verifier takes no literal offset into a dimension without elements.
  if (shape.empty() || llvm::is_contained(shape, 0))
    return {};
  int64_t dim = p.between(0, std::size(shape) - 1);
  int64_t count = std::min<int64_t>(p.between(2, 3), shape[dim]);
  bool interleaves = p.oneIn(2);
  SmallVector<Value> parts;
  Shape offsets(shape.size(), 0);
  Shape sizes = shape;
  Shape strides(shape.size(), 1);
  strides[dim] = interleaves ? count : 1;
  for (int64_t part = 0; part < count; ++part) {
    sizes[dim] = llvm::divideCeilSigned(shape[dim] - part, count);
    auto literals = [&](const Shape &values) {
      return getAsIndexOpFoldResult(p.getContext(), values);
    };
    parts.insert(parts.begin(), tensor::ExtractSliceOp::create(
                                    p, x, literals(offsets), literals(sizes),
                                    literals(strides)));
    offsets[dim] += interleaves ? 1 : sizes[dim];
  }
  return tensor::ConcatOp::create(p, dim, parts);
}

Value differential::addElementAccess(Program &p, Value x) {
  auto pickPoint = [&] {
    return llvm::map_to_vector(getShape(x), [&](int64_t extent) {
      return p.index(extent == 0 || p.oneIn(30) ? p.pick<int64_t>({-1, extent})
                                                : p.between(0, extent - 1));
    });
  };
  Value element = tensor::ExtractOp::create(p, x, pickPoint());
  if (p.oneIn(2))
    element = addArithmetic(p, element, [&](Type t) { return p.scalar(t); });
  if (element.getType() == getElementTypeOrSelf(x) && p.oneIn(2))
    return tensor::InsertOp::create(p, element, x, pickPoint());
  if (p.oneIn(2))
    return p.fill(p.pickShape(), element);
  return tensor::FromElementsOp::create(
      p, ValueRange{element, p.scalar(element.getType()), element});
}

Value differential::addGather(Program &p, Value x) {
  Shape from = getShape(x);
  Shape dims = p.pickDims(from.size());
  if (dims.empty())
    return {};
  int64_t count = p.between(1, 4);
  Shape coordinates;
  for (int64_t i = 0; i < count; ++i)
    for (int64_t dim : dims)
      coordinates.push_back(from[dim] == 0 || p.oneIn(40)
                                ? from[dim]
                                : p.between(0, from[dim] - 1));
  auto type = RankedTensorType::get({count, static_cast<int64_t>(dims.size())},
                                    p.getIndexType());
  Value indices = arith::ConstantOp::create(
      p, DenseElementsAttr::get(type, ArrayRef(coordinates)));
  return tensor::GatherOp::create(
      p,
      tensor::GatherOp::inferResultType(withShape(x, from), type, dims,
                                        /*rankReduced=*/p.oneIn(2)),
      x, indices, dims);
}
