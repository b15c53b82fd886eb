// With `w = (q - zero) * scale`:
//
//   Narrow:            y = unpack(mmt4d(pack x, pack q)) * scale
//   Words, one row:    y = one generic op over the words of q
//   Words, more rows:  y = unpack(mmt4d(pack x, w)), with w decoded straight
//   into its tiles
//
// The words are a few tensors of [tiles, groups, words of a group, lanes], each
// for one part of the columns. A word has eight consecutive k of one column.
// Both forms read that one stored copy. Each input that is loaded serves a sum
// of every part, so that the loads do not set the pace.

#include "prefold/hoisting/rewrites/layers/NarrowProduct.h"

#include "prefold/hoisting/rewrites/layers/TiedLookups.h"
#include "prefold/hoisting/rewrites/narrow/Draft.h"
#include "prefold/hoisting/rewrites/narrow/StoredWeight.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Math/IR/Math.h"

#include <cmath>

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;

namespace {
/// The scale or the zero point, as stored tensors and the scalar ops on those.
struct Parameter {
  /// Takes its own from the front of `scalars`. Null if there is no such
  /// parameter.
  Value compute(Emitter &b, ValueRange &scalars) const;

  const Chain *chain = nullptr;
  /// One for each leaf. That of a leaf which does not vary has rank 0.
  SmallVector<Value, 1> leaves;
};

/// Some of the columns, in words.
struct Part {
  /// Reads the words along `loops`, and the rest along all but the third of
  /// those.
  void addReads(SmallVectorImpl<Access> &reads, std::array<int64_t, 4> loops,
                unsigned rank) const;

  Value words;
  Parameter zero, scale;
};

class NarrowBuilder {
public:
  NarrowBuilder(RewriteContext &context, const Choice &choice)
      : context(context), layer(choice.layer), form(choice.form), op(choice.op),
        draft(op->getLoc()), b(op),
        weight(*StoredWeight::read(context, draft.b, layer)),
        k(layer.getExtent(layer.k)), n(layer.getExtent(layer.n)),
        lanes(form.tiles[1]), numParts(countParts(layer, form)),
        groups(weight.storage.groupSize == 0 ? 1
                                             : k / weight.storage.groupSize),
        product(context, b, layer, form) {}

  Value buildNarrow();
  Value buildInWords();

private:
  Value store(Value tensor);
  /// `arrange` gets each leaf that varies, as a matrix of n x groups.
  Parameter prepare(const std::optional<Chain> &chain,
                    function_ref<Value(Value)> arrange);
  /// Adds the layer's init to `sums`, which have its shape, after the scale if
  /// there is one.
  Value finish(Value sums, const Parameter &scale = {});
  Value makeWords();
  Value spreadInput(double zeroPoint);
  Value multiplyRow(ArrayRef<Part> parts, double zeroPoint);
  Value decodeTiles(ArrayRef<Part> parts, double zeroPoint);

  RewriteContext &context;
  const Layer &layer;
  const Form &form;
  Operation *op;
  /// The work on the weight, which is all placed before `b` builds anything.
  Draft draft;
  Emitter b;
  StoredWeight weight;
  int64_t k, n, lanes, numParts, groups;
  PackedProduct product;
  SmallVector<Value> stored;
};
} // namespace

Value Parameter::compute(Emitter &b, ValueRange &scalars) const {
  if (!chain)
    return {};
  ValueRange own = scalars.take_front(leaves.size());
  scalars = scalars.drop_front(leaves.size());
  const Chain::Node &last = chain->nodes.back();
  return last.body ? last.cloneBody(b, own) : own[0];
}

void Part::addReads(SmallVectorImpl<Access> &reads,
                    std::array<int64_t, 4> loops, unsigned rank) const {
  reads.push_back(readAlong(words, loops, rank));
  std::array grid = {loops[0], loops[1], loops[3]};
  for (Value leaf : llvm::concat<const Value>(zero.leaves, scale.leaves))
    reads.push_back(readAlong(
        leaf, ArrayRef(grid).take_front(getShapeOf(leaf).size()), rank));
}

Value NarrowBuilder::store(Value tensor) {
  if (!context.constants.lookup(tensor))
    setRequest(tensor.getDefiningOp(), OpRequest::Store);
  return stored.emplace_back(tensor);
}

Parameter NarrowBuilder::prepare(const std::optional<Chain> &chain,
                                 function_ref<Value(Value)> arrange) {
  Parameter parameter{chain ? &*chain : nullptr};
  Emitter &e = draft.b;
  for (const Chain::Node &node :
       chain ? ArrayRef(chain->nodes) : ArrayRef<Chain::Node>()) {
    if (!node.leaf)
      continue;
    Repeated leaf = *node.leaf;
    if (getElementCount(leaf.tensor.getType()) == 1U) {
      parameter.leaves.push_back(store(buildReshape(e, leaf.tensor, {})));
      continue;
    }
    for (size_t dim : {0, 2})
      leaf.spread(e, {groups, k / groups, n}, dim);
    parameter.leaves.push_back(store(arrange(
        buildTranspose(e, buildReshape(e, leaf.tensor, {groups, n}), {1, 0}))));
  }
  return parameter;
}

Value NarrowBuilder::finish(Value sums, const Parameter &scale) {
  Value init = layer.init.value;
  if (scale.chain) {
    Layout::Dims dims = layer.getDims(layer.init, layer.n);
    unsigned rank = getShapeOf(sums).size();
    // The weight knows these extents even if the result does not.
    auto extents = llvm::map_to_vector(dims, [&](int64_t dim) {
      return layer.extents[layer.init.map.getDimPosition(dim)];
    });
    SmallVector<Access> reads = {readWhole(sums)};
    for (Value leaf : scale.leaves)
      reads.push_back(
          getShapeOf(leaf).empty()
              ? readAlong(leaf, {}, rank)
              : readAlong(buildReshape(b, leaf, extents), dims, rank));
    sums = buildPointwise(b, buildEmpty(b, getSizes(b, init), b.getF32Type()),
                          reads, [&](ValueRange x) {
                            ValueRange rest = x.drop_front();
                            return b.emit<MulFOp>(x[0], scale.compute(b, rest));
                          });
  }
  return isZeroFill(init) ? sums
                          : buildSum(b, sums, lookThroughBroadcasts(init));
}

Value NarrowBuilder::buildNarrow() {
  // A table that is also looked up must be packed straight from itself.
  Value table = weight.chain.nodes[weight.elements].leaf->tensor;
  Layout toTiles =
      *Layout::transpose({k, n}, {1, 0}).then(form.getLayouts(layer).rhs);
  if (weight.storage.type.isInteger(8))
    table = buildConversion(draft.b, table, b.getI8Type());
  table = buildReshape(draft.b, table, {k, n});
  while (!context.constants.lookup(table) &&
         isTranspose(table.getDefiningOp())) {
    std::optional<Layout> whole =
        OpModel(table.getDefiningOp()).getLayout()->then(toTiles);
    if (!whole)
      break;
    toTiles = *whole;
    table = table.getDefiningOp()->getOperand(0);
  }
  if (Emitter &e = draft.b; weight.storage.type.isUnsignedInteger())
    table = buildMap(e, table, e.getI8Type(), [&](ValueRange x) {
      return e.with<XOrIOp>(x[0], INT8_MIN);
    });
  Value packed = store(toTiles.build(draft.b, table, {/*prefersPack=*/true}));
  Parameter scale = prepare(weight.scale, [&](Value column) {
    return buildReshape(draft.b, column, n);
  });
  draft.place(op, stored);
  if (context.constants.lookup(table))
    redirectLookups(context, table, packed);

  Value lhs = product.packLhs();
  Value sums = product.multiply(lhs, packed, b.zero(b.getF32Type()));
  inheritAttributes(op, sums.getDefiningOp());
  return finish(product.unpack(sums), scale);
}

/// Each field is unsigned but for the top one, which is 8 less. So any field
/// can be masked where it is and converted as a signed integer.
Value NarrowBuilder::makeWords() {
  Emitter &e = draft.b;
  Layout::Shape shape = {groups, k / groups / kFieldsPerWord, kFieldsPerWord,
                         n};
  Value fields =
      buildReshape(e, weight.chain.nodes[weight.elements].leaf->tensor, shape);
  // Words are made before they are moved, as that is eight times less to move.
  Value words = buildWords(e, buildTranspose(e, fields, {3, 0, 1, 2}), 4);
  auto flipped = static_cast<int32_t>(
      weight.storage.type.isSignedInteger() ? 0x08888888U : 0x80000000U);
  return buildMap(e, words, e.getI32Type(),
                  [&](ValueRange x) { return e.with<XOrIOp>(x[0], flipped); });
}

/// Cuts `scalars` into `parts`, and gives the one at which the outermost loop
/// is.
static SmallVector<Value> chooseByLoop(Emitter &b, ValueRange scalars,
                                       size_t parts) {
  size_t count = scalars.size() / parts;
  SmallVector<Value> chosen(scalars.take_front(count));
  for (size_t part = 1; part < parts; ++part) {
    Value isOwn = b.test(CmpIPredicate::eq, linalg::IndexOp::create(b, 0),
                         static_cast<int64_t>(part));
    for (auto [value, own] :
         llvm::zip_equal(chosen, scalars.slice(part * count, count)))
      value = b.select(isOwn, own, value);
  }
  return chosen;
}

/// `tensor` at `index` of `dim`, without that dimension.
static Value pick(Emitter &b, Value tensor, size_t dim, int64_t index) {
  Layout::Shape sizes(getShapeOf(tensor)),
      rest = sizes, offsets(sizes.size(), 0), steps(sizes.size(), 1);
  sizes[dim] = 1;
  offsets[dim] = index;
  rest.erase(rest.begin() + dim);
  return tensor::ExtractSliceOp::create(
      b, RankedTensorType::get(rest, getElementTypeOrSelf(tensor)), tensor,
      toSizes(b, offsets), toSizes(b, sizes), toSizes(b, steps));
}

/// [rows, groups, words, lanes]: for each word, the input of field j times
/// 16^-j, then what the literal zero point adds, and minus the sum of its
/// inputs. IREE is fast only if the lanes repeat them.
Value NarrowBuilder::spreadInput(double zeroPoint) {
  Type f32 = b.getF32Type();
  int64_t rows = kFieldsPerWord + (weight.zeroPoint ? 2 : 1),
          words = k / groups / kFieldsPerWord;
  Value input = buildReshape(
      b, buildConversion(b, buildMatrix(b, layer, layer.lhs, {layer.k}), f32),
      {groups, words, kFieldsPerWord});
  // IREE would run a reduction over the fields element by element.
  SmallVector<Access> reads;
  for (int64_t field : llvm::seq(kFieldsPerWord))
    reads.push_back(readAlong(pick(b, input, 2, field), {1, 2}, 4));
  return buildPointwise(
      b, buildEmpty(b, {rows, groups, words, lanes}, f32), reads,
      [&](ValueRange x) {
        SmallVector<Value> all;
        Value sum;
        for (int field = 0; field < kFieldsPerWord; ++field) {
          all.push_back(b.emit<MulFOp>(
              x[field], b.real(f32, std::ldexp(1.0, -4 * field))));
          sum = sum ? b.emit<AddFOp>(sum, x[field]) : x[field];
        }
        Value top = b.emit<MulFOp>(x[kFieldsPerWord - 1], b.real(f32, 8));
        all.push_back(b.emit<math::FmaOp>(sum, b.real(f32, -zeroPoint), top));
        if (weight.zeroPoint)
          all.push_back(b.emit<NegFOp>(sum));
        return chooseByLoop(b, all, all.size())[0];
      });
}

static Value maskField(Emitter &b, Value word, int field) {
  return b.emit<SIToFPOp>(
      b.getF32Type(),
      b.with<AndIOp>(word, static_cast<int32_t>(15U << 4 * field)));
}

Value NarrowBuilder::multiplyRow(ArrayRef<Part> parts, double zeroPoint) {
  ArrayRef<int64_t> shape = getShapeOf(parts[0].words);
  Value inputs = spreadInput(zeroPoint);
  // (tile, lane, group, word). A constant in an indexing map would make it
  // seven times slower.
  SmallVector<Access> reads;
  for (int64_t row : llvm::seq(getShapeOf(inputs)[0]))
    reads.push_back(readAlong(pick(b, inputs, 0, row), {2, 3, 1}, 4));
  size_t numInputs = reads.size();
  for (const Part &part : parts)
    part.addReads(reads, {0, 2, 3, 1}, 4);
  Access init =
      readAlong(buildZeros(b, {shape[0], lanes}, b.getF32Type()), {0, 1}, 4);
  Operation *generic = buildGeneric(
      b, reads, SmallVector<Access>(parts.size(), init), [&](ValueRange x) {
        Scalars sums;
        ValueRange rest = x.drop_front(numInputs);
        for (auto [part, earlier] :
             llvm::zip_equal(parts, x.take_back(parts.size()))) {
          Value sum = x[kFieldsPerWord];
          for (int field = 0; field < kFieldsPerWord; ++field)
            sum = b.emit<math::FmaOp>(maskField(b, rest[0], field), x[field],
                                      sum);
          rest = rest.drop_front();
          if (Value point = part.zero.compute(b, rest))
            sum = b.emit<math::FmaOp>(point, x[kFieldsPerWord + 1], sum);
          // IREE would take a body that ends in a product and a sum for a plain
          // contraction.
          if (Value factor = part.scale.compute(b, rest))
            sum = b.emit<math::FmaOp>(sum, factor, b.zero(b.getF32Type()));
          sums.push_back(b.emit<AddFOp>(sum, earlier));
        }
        return sums;
      });
  inheritAttributes(op, generic);
  Value row = tensor::ConcatOp::create(b, 0, generic->getResults());
  row = buildResize(b, buildReshape(b, row, numParts * shape[0] * lanes), n);
  return restoreResult(b, layer, getMatrixLayout(layer, layer.init, {layer.n}),
                       row);
}

Value NarrowBuilder::decodeTiles(ArrayRef<Part> parts, double zeroPoint) {
  ArrayRef<int64_t> shape = getShapeOf(parts[0].words);
  // (part, tile, group, word, field, lane)
  SmallVector<Access> reads;
  for (const Part &part : parts)
    part.addReads(reads, {1, 2, 3, 5}, 6);
  Value empty = buildEmpty(
      b, {numParts, shape[0], groups, shape[2], kFieldsPerWord, lanes},
      b.getF32Type());
  Value wide = buildPointwise(b, empty, reads, [&](ValueRange x) {
    SmallVector<Value> own =
        chooseByLoop(b, x.take_front(reads.size()), parts.size());
    Value shift = b.with<MulIOp>(
        b.emit<IndexCastOp>(b.getI32Type(), linalg::IndexOp::create(b, 4)), 4);
    Value field = b.with<AndIOp>(
        b.emit<ShRUIOp>(b.with<XOrIOp>(own[0], INT32_MIN), shift), 15);
    Value value = b.emit<SIToFPOp>(b.getF32Type(), field);
    value = b.emit<SubFOp>(value, b.real(b.getF32Type(), zeroPoint));
    ValueRange rest = ValueRange(own).drop_front();
    if (Value point = parts[0].zero.compute(b, rest))
      value = b.emit<SubFOp>(value, point);
    Value factor = parts[0].scale.compute(b, rest);
    return factor ? b.emit<MulFOp>(value, factor) : value;
  });
  wide =
      buildResize(b, buildReshape(b, wide, {numParts * shape[0], k, lanes, 1}),
                  {llvm::divideCeilSigned(n, lanes), k, lanes, 1});
  setRequest(wide.getDefiningOp(), OpRequest::PackAtRunTime);
  return wide;
}

Value NarrowBuilder::buildInWords() {
  Emitter &e = draft.b;
  int64_t columns = llvm::divideCeilSigned(n, numParts * lanes) * lanes;
  Value words = makeWords();
  SmallVector<Part, 4> parts;
  for (int64_t first = 0; first < numParts * columns; first += columns) {
    auto arrange = [&](Value byColumn) {
      Layout::Shape shape(getShapeOf(byColumn)), offsets(shape.size(), 0),
          steps(shape.size(), 1);
      shape[0] = numParts * columns;
      byColumn = buildResize(e, byColumn, shape);
      shape[0] = columns;
      offsets[0] = first;
      Value slice =
          tensor::ExtractSliceOp::create(e, byColumn, toSizes(e, offsets),
                                         toSizes(e, shape), toSizes(e, steps));
      return Layout::pack(shape, {0}, {lanes})
          .build(e, slice, {/*prefersPack=*/true});
    };
    parts.push_back({store(arrange(words)), prepare(weight.zeroPoint, arrange),
                     prepare(weight.scale, arrange)});
  }
  draft.place(op, stored);
  double zeroPoint = weight.storage.zeroPoint +
                     (weight.storage.type.isSignedInteger() ? 8 : 0);
  if (layer.getExtent(layer.m) == 1)
    return finish(multiplyRow(parts, zeroPoint));
  Value lhs = product.packLhs(), rhs = decodeTiles(parts, zeroPoint);
  Value sums = product.multiply(lhs, rhs, b.zero(b.getF32Type()));
  inheritAttributes(op, sums.getDefiningOp());
  return finish(product.unpack(sums));
}

Value prefold::buildNarrowProduct(RewriteContext &context,
                                  const Choice &choice) {
  NarrowBuilder builder(context, choice);
  return choice.form.kind == Form::Narrow ? builder.buildNarrow()
                                          : builder.buildInWords();
}
