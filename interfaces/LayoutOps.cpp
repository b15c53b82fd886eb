// Builds the ops that apply a `Layout`.

#include "prefold/interfaces/Builders.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace prefold;

/// For each dimension of the result of `layout`, the dimension of the source
/// that it is part of. Empty unless `layout` is a pack with at least one tile.
static SmallVector<int64_t> matchPack(const Layout &layout) {
  size_t rank = layout.getSource().size();
  Layout::Shape positions = invertPermutationVector(layout.getOrder());
  if (positions.size() == rank || !(layout == layout.splitDigits()))
    return {};
  SmallVector<int64_t> sourceDims(positions.size());
  for (auto [index, dim] : llvm::enumerate(layout.getSource())) {
    if (dim.digits.empty() || dim.digits.size() > 2 ||
        positions[dim.digits[0]] >= static_cast<int64_t>(rank))
      return {};
    // A pack pads only to the end of the last tile.
    int64_t tile =
        dim.digits.size() == 2 ? layout.getRadices()[dim.digits[1]] : 1;
    if (tile <= 0 ||
        (dim.extent >= 0 && layout.getRadices()[dim.digits[0]] !=
                                llvm::divideCeilSigned(dim.extent, tile)))
      return {};
    for (unsigned digit : dim.digits)
      sourceDims[positions[digit]] = static_cast<int64_t>(index);
  }
  return sourceDims;
}

/// `sizes` for the dynamic extents of `shape`, and literals for the others.
static Sizes alignSizes(Emitter &b, ArrayRef<int64_t> shape,
                        function_ref<OpFoldResult(size_t)> getSize) {
  return llvm::map_to_vector(llvm::seq(shape.size()),
                             [&](size_t dim) -> OpFoldResult {
                               if (ShapedType::isDynamic(shape[dim]))
                                 return b.toIndex(getSize(dim));
                               return b.getIndexAttr(shape[dim]);
                             });
}

/// Null unless `layout` is a pack or an unpack.
static Value buildPack(Emitter &b, const Layout &layout, Value tensor,
                       const Layout::BuildOptions &options) {
  Type type = getElementTypeOrSelf(tensor);
  Layout::Shape from = layout.getSourceShape(), to = layout.getShape();
  size_t rank = std::min(from.size(), to.size());
  SmallVector<int64_t> dims =
      matchPack(rank == from.size() ? layout : layout.inverse());
  if (dims.empty() || (rank == from.size() && !layout.movesData()))
    return {};
  ArrayRef<int64_t> outer = ArrayRef(dims).take_front(rank);
  ArrayRef<int64_t> tiled = ArrayRef(dims).drop_front(rank);
  if (rank != from.size()) {
    Sizes sizes =
        alignSizes(b, to, [&](size_t dim) { return options.sizes[dim]; });
    return b.emit<linalg::UnPackOp>(
        tensor, buildEmpty(b, sizes, type), tiled,
        toSizes(b, ArrayRef(from).drop_front(rank)),
        isIdentityPermutation(outer) ? ArrayRef<int64_t>() : outer);
  }
  Sizes tiles = toSizes(b, ArrayRef(to).drop_front(rank));
  Value destination = linalg::PackOp::createDestinationTensor(
      b, b.getLoc(), tensor, tiles, tiled, outer);
  std::optional<Value> padding;
  if (layout.pads())
    padding = options.padding ? options.padding : b.zero(type);
  return b.emit<linalg::PackOp>(tensor, destination, tiled, tiles, padding,
                                outer);
}

/// The digits of each dimension are next to each other once they are numbered
/// along `dims`.
static SmallVector<ReassociationIndices> getGroups(ArrayRef<Layout::Dim> dims) {
  int64_t next = 0;
  return llvm::map_to_vector(dims, [&](const Layout::Dim &dim) {
    int64_t first = std::exchange(next, next + dim.digits.size());
    return llvm::to_vector<2>(llvm::seq(first, next));
  });
}

/// Gives `tensor`, which has the padded shape, a dimension for each digit.
static Value buildDigits(Emitter &b, const Layout &layout, Value tensor,
                         const Layout::BuildOptions &options) {
  ArrayRef<int64_t> radices = layout.getRadices();
  if (!ShapedType::isDynamicShape(radices))
    return buildReshape(b, tensor, radices, options.dialect);
  if (radices.size() == layout.getSource().size())
    return tensor;
  // A dynamic digit is alone in a dimension on one side, but for radices of 1.
  Sizes known =
      options.sizes.empty() ? getSizes(b, tensor) : Sizes(options.sizes);
  ArrayRef<Layout::Dim> dims =
      options.sizes.empty() ? layout.getSource() : layout.getResult();
  Sizes sizes = alignSizes(b, radices, [&](size_t digit) {
    const auto *holder = llvm::find_if(dims, [&](const Layout::Dim &dim) {
      return llvm::is_contained(dim.digits, digit);
    });
    return known[holder - dims.begin()];
  });
  return tensor::ExpandShapeOp::create(
      b, cast<ShapedType>(tensor.getType()).clone(radices), tensor,
      getGroups(layout.getSource()), sizes);
}

/// `digits` has a dimension for each digit of the source, and the result one
/// for each of the result.
static Value buildSwizzle(Emitter &b, const Layout &layout, Value digits) {
  Layout::Shape order = layout.getOrder();
  Value empty = buildEmpty(b, applyPermutation(layout.getRadices(), order),
                           getElementTypeOrSelf(digits));
  return buildPointwise(b, empty, {}, [&](ValueRange) {
    SmallVector<Value> indices(order.size());
    for (auto [loop, digit] : llvm::enumerate(order)) {
      Value own = linalg::IndexOp::create(b, loop);
      for (auto [index, row] : llvm::zip_equal(indices, layout.getXors()))
        if ((row >> digit & 1) != 0)
          index = index ? b.emit<arith::XOrIOp>(index, own) : own;
    }
    return b.emit<tensor::ExtractOp>(digits, indices);
  });
}

/// In the body of an op whose loop `loop` runs over the fields of a word.
static Value buildShift(Emitter &b, Type word, unsigned loop, unsigned bits) {
  return b.with<arith::MulIOp>(
      b.emit<arith::IndexCastOp>(word, linalg::IndexOp::create(b, loop)), bits);
}

Value prefold::buildFields(Emitter &b, Value words, unsigned bits, Type type) {
  Type word = getElementTypeOrSelf(words);
  Layout::Shape shape(getShapeOf(words));
  size_t rank = shape.size();
  shape.push_back(word.getIntOrFloatBitWidth() / bits);
  unsigned width = type.getIntOrFloatBitWidth();
  Value fields = buildPointwise(
      b,
      buildEmpty(b, shape,
                 isa<FloatType>(type) ? type : b.getIntegerType(width)),
      readAlong(words, llvm::to_vector(llvm::seq<int64_t>(rank)), rank + 1),
      [&](ValueRange x) {
        Value field =
            b.emit<arith::ShRUIOp>(x[0], buildShift(b, word, rank, bits));
        if (width > bits)
          field = b.with<arith::AndIOp>(field, llvm::maxUIntN(bits));
        return b.bitcast(b.resize(field, width, /*isSigned=*/false),
                         x[1].getType());
      });
  return buildBitcast(b, fields, type);
}

Value prefold::buildWords(Emitter &b, Value fields, unsigned bits) {
  ArrayRef<int64_t> shape = getShapeOf(fields);
  size_t rank = shape.size() - 1;
  IntegerType word = b.getIntegerType(bits * shape.back());
  Type type = getElementTypeOrSelf(fields);
  unsigned width = type.getIntOrFloatBitWidth();
  fields = buildBitcast(b, fields,
                        isa<FloatType>(type) ? type : b.getIntegerType(width));
  Access init = readAlong(buildZeros(b, shape.drop_back(), word),
                          llvm::to_vector(llvm::seq<int64_t>(rank)), rank + 1);
  auto insert = [&](ValueRange x) {
    Value field = b.resize(b.toBits(x[0]), word.getWidth(), /*isSigned=*/false);
    if (width > bits)
      field = b.with<arith::AndIOp>(field, llvm::maxUIntN(bits));
    return b.either(
        x[1], b.emit<arith::ShLIOp>(field, buildShift(b, word, rank, bits)));
  };
  return buildGeneric(b, readWhole(fields), init, insert).getResult(0);
}

Value Layout::build(ImplicitLocOpBuilder &builder, Value tensor,
                    const BuildOptions &options) const {
  Emitter b(builder.getLoc(), builder);
  if (sourceFieldBits != 0) {
    unsigned width = getElementTypeOrSelf(tensor).getIntOrFloatBitWidth();
    tensor = buildFields(b, buildBitcast(b, tensor, b.getIntegerType(width)),
                         sourceFieldBits,
                         options.fieldType ? options.fieldType
                                           : b.getIntegerType(sourceFieldBits));
  }
  tensor = buildShapeCast(b, tensor, getSourceShape());
  if (Value packed = options.prefersPack && isPlain()
                         ? buildPack(b, *this, tensor, options)
                         : Value())
    return packed;

  tensor = buildResize(b, tensor, getPaddedShape(), options.padding);
  bool isStatic = !ShapedType::isDynamicShape(radices);
  if (!xors.empty())
    tensor = buildSwizzle(b, *this, buildDigits(b, *this, tensor, options));
  else if (!isStatic || reorders())
    tensor = buildTranspose(b, buildDigits(b, *this, tensor, options),
                            getOrder(), options.dialect);
  if (isStatic)
    tensor =
        buildReshape(b, tensor, inverse().getPaddedShape(), options.dialect);
  else if (result.size() != radices.size())
    tensor = tensor::CollapseShapeOp::create(b, tensor, getGroups(result));
  tensor = buildResize(b, tensor, getShape());
  return resultFieldBits == 0 ? tensor : buildWords(b, tensor, resultFieldBits);
}
