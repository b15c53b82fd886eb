// Layouts as compilers spell them, and the ways to decode a narrow weight. Some
// are near misses: they repeat an element, leave the bounds, or are off by a
// bit.

#include "prefold/interfaces/upstream/Ranges.h"
#include "prefold/tests/differential/generator/Ops.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::differential;

namespace {
/// Builds generic ops whose bodies are written with the program's own builder.
struct Loops {
  Value build(ValueRange inputs, ArrayRef<AffineMap> maps, Value init,
              function_ref<Value(ValueRange)> body) {
    SmallVector<utils::IteratorType> iterators;
    for (unsigned loop : llvm::seq(maps.back().getNumDims()))
      iterators.push_back(maps.back().isFunctionOfDim(loop)
                              ? utils::IteratorType::parallel
                              : utils::IteratorType::reduction);
    return linalg::GenericOp::create(
               p, init.getType(), inputs, init, maps, iterators,
               [&](OpBuilder &inner, Location, ValueRange scalars) {
                 OpBuilder::InsertionGuard guard(p);
                 p.setInsertionPointToEnd(inner.getBlock());
                 linalg::YieldOp::create(p, body(scalars));
               })
        .getResult(0);
  }
  Value literal(Type type, int64_t value) {
    return ConstantOp::create(p, p.getIntegerAttr(type, value));
  }
  template <typename Op>
  Value with(Value lhs, int64_t rhs) {
    return Op::create(p, lhs, literal(lhs.getType(), rhs));
  }
  Value makeTable(ArrayRef<int64_t> values, Type type) {
    auto elements =
        llvm::map_to_vector(values, [&](int64_t value) -> Attribute {
          return p.getIntegerAttr(type, value);
        });
    return ConstantOp::create(
        p, DenseElementsAttr::get(
               RankedTensorType::get(static_cast<int64_t>(values.size()), type),
               elements));
  }
  AffineMap getAll(size_t rank) { return p.getMultiDimIdentityMap(rank); }
  int64_t pickDivisor(int64_t extent) {
    return std::gcd(extent, p.pick<int64_t>({2, 3, 4, 8, 16, 32}));
  }

  /// An order of so many indices: digits that are swapped, an XOR, or any.
  Shape pickOrder(int64_t extent) {
    Shape order = p.pickPermutation(extent);
    int64_t low = pickDivisor(extent), kind = p.between(0, 3);
    for (int64_t i = 0; i < extent && kind != 0; ++i)
      order[i] = kind == 1 ? i % low * (extent / low) + i / low
                 : kind == 2 || !llvm::isPowerOf2_64(extent) ? extent - 1 - i
                                                             : i ^ (i >> 1);
    if (p.oneIn(8))
      order[p.between(0, extent - 1)] =
          p.between(0, extent - (p.oneIn(4) ? 0 : 1));
    return order;
  }

  /// Where each of so many fields starts in a word.
  Value makeShifts(int64_t count, int64_t bits, Type word) {
    Shape shifts = p.oneIn(2) ? pickOrder(count)
                              : Shape(llvm::to_vector(llvm::seq(count)));
    for (int64_t &shift : shifts)
      shift = std::min(shift, count - 1) * bits;
    if (p.oneIn(10))
      shifts[0] = 1;
    return makeTable(shifts, word);
  }

  Program &p;
};
} // namespace

Value differential::addIndexedRead(Program &p, Value x) {
  Shape shape = getShape(x);
  if (shape.empty() || ShapedType::isDynamicShape(shape) ||
      llvm::is_contained(shape, 0))
    return {};
  Loops loops{p};
  auto rank = static_cast<int64_t>(shape.size());
  int64_t dim = p.between(0, rank - 1), other = p.between(0, rank - 1),
          extent = shape[dim];
  int64_t low = loops.pickDivisor(extent), kind = p.between(0, 5);
  Value empty = p.empty(shape, getElementTypeOrSelf(x));
  AffineMap all = loops.getAll(rank);
  if (kind == 0) {
    SmallVector<AffineExpr> indices(all.getResults());
    AffineExpr own = indices[dim];
    indices[dim] = p.pick({own % low * (extent / low) + own.floorDiv(low),
                           own.floorDiv(low) * low, own % low});
    return loops.build(x,
                       {AffineMap::get(rank, 0, indices, p.getContext()), all},
                       empty, [](ValueRange scalars) { return scalars[0]; });
  }
  SmallVector<Value> tables;
  SmallVector<AffineMap> maps;
  if (kind == 1) {
    tables = {loops.makeTable(loops.pickOrder(extent), p.getI64Type())};
    maps = {all.getSubMap(dim)};
  }
  maps.push_back(all);
  auto read = [&](SmallVector<Value> indices, ValueRange scalars) -> Value {
    Value &index = indices[dim];
    int64_t bits = (int64_t{1} << llvm::countr_zero<uint64_t>(extent)) - 1;
    if (kind == 1) {
      index = IndexCastOp::create(p, p.getIndexType(), scalars[0]);
    } else if (kind == 2) {
      index = SubIOp::create(
          p, loops.literal(index.getType(), extent - (p.oneIn(12) ? 0 : 1)),
          index);
    } else if (kind == 3) {
      Value high =
          loops.with<MulIOp>(loops.with<RemUIOp>(index, low), extent / low);
      index = AddIOp::create(p, high, loops.with<DivUIOp>(index, low));
    } else {
      Value moved = p.oneIn(2)
                        ? loops.with<ShLIOp>(indices[other], p.between(0, 2))
                        : loops.with<ShRUIOp>(indices[other], p.between(0, 2));
      if (p.oneIn(4)) {
        Type narrow = p.getIntegerType(p.between(1, 3));
        moved = TruncIOp::create(p, narrow,
                                 IndexCastOp::create(p, p.getI32Type(), moved));
        moved = p.oneIn(4)
                    ? IndexCastOp::create(p, index.getType(), moved).getResult()
                    : IndexCastUIOp::create(p, index.getType(), moved);
      } else if (p.oneIn(4)) {
        moved = loops.with<MinUIOp>(moved, p.pick<int64_t>({-1, 1, 1000}));
      }
      moved = loops.with<AndIOp>(moved, p.between(0, 63) & bits);
      index = p.oneIn(8) ? OrIOp::create(p, index, moved).getResult()
                         : XOrIOp::create(p, index, moved);
    }
    return tensor::ExtractOp::create(p, x, indices);
  };
  if (kind != 1 && p.oneIn(3))
    return tensor::GenerateOp::create(
        p, empty.getType(), ValueRange(),
        [&](OpBuilder &, Location, ValueRange indices) {
          tensor::YieldOp::create(p, read(indices, {}));
        });
  return loops.build(tables, maps, empty, [&](ValueRange scalars) {
    SmallVector<Value> indices;
    for (int64_t loop : llvm::seq(rank))
      indices.push_back(linalg::IndexOp::create(p, loop));
    return read(indices, scalars);
  });
}

/// Adds a last dimension for the fields of `words`.
static Value unpack(Program &p, Value words, int64_t bits, Type type) {
  Loops loops{p};
  Type word = getElementTypeOrSelf(words);
  int64_t width = word.getIntOrFloatBitWidth();
  Shape shape = getShape(words);
  shape.push_back(width / bits);
  AffineMap all = loops.getAll(shape.size());
  Value shifts = loops.makeShifts(shape.back(), bits, word);
  return loops.build(
      {words, shifts},
      {all.getMajorSubMap(shape.size() - 1), all.getMinorSubMap(1), all},
      p.empty(shape, type), [&](ValueRange x) -> Value {
        Value field = p.oneIn(2) ? ShRUIOp::create(p, x[0], x[1]).getResult()
                                 : ShRSIOp::create(p, x[0], x[1]);
        if (p.oneIn(5))
          field = loops.with<ShRSIOp>(loops.with<ShLIOp>(field, width - bits),
                                      width - bits);
        else if (type.getIntOrFloatBitWidth() > bits)
          field =
              loops.with<AndIOp>(field, (1 << bits) - (p.oneIn(10) ? 2 : 1));
        return type == word ? field : TruncIOp::create(p, type, field);
      });
}

static Value reshape(Program &p, Value x, ArrayRef<int64_t> shape) {
  auto type = cast<RankedTensorType>(x.getType());
  SmallVector<ReassociationIndices> all = {
      llvm::to_vector<2>(llvm::seq(type.getRank()))};
  Value flat =
      type.getRank() == 1 ? x : tensor::CollapseShapeOp::create(p, x, all);
  all[0] = llvm::to_vector<2>(llvm::seq<int64_t>(shape.size()));
  return shape.size() == 1
             ? flat
             : tensor::ExpandShapeOp::create(p, type.clone(shape), flat, all);
}

Value differential::addRepack(Program &p, Value x) {
  Loops loops{p};
  Type word = p.getIntegerType(p.pick({8, 16, 32, 32, 64}));
  int64_t perWord = word.getIntOrFloatBitWidth() / 4;
  Shape shape = {p.pick<int64_t>({4, 16, 32}), p.pick<int64_t>({2, 6, 16})};
  Type type = p.pick<Type>({word, p.getI8Type(), p.getI4Type()});
  x = unpack(p, p.operand(shape, word), 4, type);
  for (int64_t moves = p.between(0, 2); moves > 0; --moves) {
    int64_t count = llvm::product_of(getShape(x)),
            first = loops.pickDivisor(count),
            second = loops.pickDivisor(count / first);
    x = reshape(p, x, {count / first / second, second, first});
    if (Value moved =
            p.pick({addTranspose, addTranspose, addIndexedRead})(p, x))
      x = moved;
  }
  x = reshape(p, x, {shape[0], shape[1], perWord});
  AffineMap all = loops.getAll(3);
  Value shifts = loops.makeShifts(perWord, 4, word);
  Value init = p.fill(shape, loops.literal(word, p.oneIn(8) ? 1 : 0));
  return loops.build(
      {x, shifts}, {all, all.getMinorSubMap(1), all.getMajorSubMap(2)}, init,
      [&](ValueRange s) -> Value {
        Value field = type == word ? s[0]
                      : p.oneIn(6) ? ExtSIOp::create(p, word, s[0]).getResult()
                                   : ExtUIOp::create(p, word, s[0]);
        field = ShLIOp::create(
            p, p.oneIn(3) ? loops.with<AndIOp>(field, 15) : field, s[1]);
        return p.oneIn(2) ? OrIOp::create(p, field, s[2]).getResult()
                          : AddIOp::create(p, s[2], field);
      });
}

Value differential::buildWidenedWeight(Program &p, ArrayRef<int64_t> shape) {
  Loops loops{p};
  int64_t rows = shape[0], columns = shape[1], bits = p.pick({8, 8, 4, 4, 2});
  Type byte = p.getI8Type(),
       word = p.oneIn(2) || columns % 16 != 0 ? byte : p.getI32Type(),
       real = p.getF32Type();
  int64_t perWord = word.getIntOrFloatBitWidth() / bits;
  Value q = perWord == 1
                ? p.constant(shape, byte)
                : reshape(p,
                          unpack(p, p.constant({rows, columns / perWord}, word),
                                 bits, p.oneIn(2) ? word : byte),
                          shape);
  int64_t group = p.pick<int64_t>({columns, loops.pickDivisor(columns)}),
          block = p.oneIn(4) ? loops.pickDivisor(rows) : 1;
  Shape grid = {rows / block, columns / group};
  AffineMap all = loops.getAll(2);
  AffineMap toGrid = AffineMap::get(
      2, 0,
      {all.getResult(0).floorDiv(block), all.getResult(1).floorDiv(group)},
      p.getContext());
  if (block == 1 && p.oneIn(2)) {
    q = reshape(p, q, {rows, grid[1], group});
    all = loops.getAll(3);
    toGrid = all.getMajorSubMap(2);
  }
  bool wasTame = std::exchange(p.isTame, true);
  Value scales = p.constant(grid, real),
        zeros = p.constant(grid, getElementTypeOrSelf(q)),
        book = p.constant(16, real);
  p.isTame = wasTame;
  Value wide = loops.build(
      {q, scales, zeros}, {all, toGrid, toGrid, all},
      p.empty(getShape(q), real), [&](ValueRange x) -> Value {
        Value element = p.oneIn(4)   ? SubIOp::create(p, x[0], x[2])
                        : p.oneIn(3) ? loops.with<SubIOp>(x[0], 8)
                                     : x[0];
        if (p.oneIn(8))
          element = tensor::ExtractOp::create(
              p, book,
              IndexCastUIOp::create(p, p.getIndexType(),
                                    p.oneIn(2) ? x[0]
                                               : loops.with<AndIOp>(x[0], 15))
                  .getResult());
        else
          element = p.oneIn(3) ? UIToFPOp::create(p, real, element).getResult()
                               : SIToFPOp::create(p, real, element);
        return MulFOp::create(p, element, x[1]);
      });
  return reshape(p, wide, shape);
}

Value differential::buildMovedWeight(Program &p) {
  Shape shape = {p.pick<int64_t>({32, 48}), p.pick<int64_t>({32, 48, 64})};
  Value x = buildWidenedWeight(p, shape);
  if (p.oneIn(5)) {
    int64_t dim = p.between(0, 1);
    shape[dim] = 32;
    x = tensor::ConcatOp::create(p, dim,
                                 ValueRange{x, buildWidenedWeight(p, shape)});
  }
  for (int64_t moves = p.between(1, 3); moves > 0; --moves) {
    Value moved =
        p.pick({addIndexedRead, addIndexedRead, addIndexedRead, addTranspose,
                addPack, addUnpack, addReshape, addExtractSlice, addInsertSlice,
                addPad, addShuffle})(p, x);
    if (moved && p.oneIn(8))
      p.results.push_back(x);
    x = moved ? moved : x;
  }
  return x;
}
