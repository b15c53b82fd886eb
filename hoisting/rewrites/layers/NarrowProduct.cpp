// With `w = (q - zero) * scale`:
//
//   Narrow:            y = unpack(mmt4d(pack x, pack q)) * scale
//   Words, one row:    y = one generic op over the words of q
//   Words, more rows:  y = unpack(mmt4d(pack x, w)), with w decoded straight
//   into its tiles
//
// The words are [n / lanes, groups, words of a group, lanes]. Each has eight
// consecutive k of one column, so both forms for words read one stored copy.

#include "prefold/hoisting/rewrites/layers/NarrowProduct.h"

#include "prefold/hoisting/rewrites/layers/TiedLookups.h"
#include "prefold/hoisting/rewrites/narrow/Draft.h"
#include "prefold/hoisting/rewrites/narrow/StoredWeight.h"

#include "mlir/Dialect/Math/IR/Math.h"

#include <cmath>

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;

static constexpr int64_t kFieldsPerWord = 8;

namespace {
/// The scale or the zero point, as reads of stored tensors and the scalar ops
/// on those.
struct Parameter {
  /// Takes its own from the front of `scalars`. Null if there is no such
  /// parameter.
  Value compute(Emitter &b, ValueRange &scalars) const;

  const Chain *chain = nullptr;
  /// One for each leaf, and the dimensions of the grid that it has.
  SmallVector<std::pair<Value, SmallVector<int64_t>>> leaves;
};

class NarrowBuilder {
public:
  NarrowBuilder(RewriteContext &context, const Choice &choice)
      : context(context), layer(choice.layer), form(choice.form), op(choice.op),
        draft(op->getLoc()), b(op),
        weight(*StoredWeight::read(context, draft.b, layer)),
        k(layer.getExtent(layer.k)), n(layer.getExtent(layer.n)),
        lanes(form.tiles[1]), product(context, b, layer, form) {}

  Value buildNarrow();
  Value buildInWords();

private:
  Value store(Value tensor);
  Parameter prepare(const std::optional<Chain> &chain, int64_t groups,
                    bool isTiled);
  void addReads(SmallVectorImpl<Access> &reads, const Parameter &parameter,
                ArrayRef<int64_t> loops, unsigned rank);
  /// Adds the layer's init to `sums`, which have its shape, after the scale if
  /// there is one.
  Value finish(Value sums, const Parameter &scale);
  Value storeWords(int64_t groups);
  Value spreadInput(int64_t groups, double zeroPoint);
  Value multiplyRow(Value words, const Parameter &scale, const Parameter &zero,
                    double zeroPoint);
  Value decodeTiles(Value words, const Parameter &scale, const Parameter &zero,
                    double zeroPoint);

  RewriteContext &context;
  const Layer &layer;
  const Form &form;
  Operation *op;
  /// The work on the weight, which is all placed before `b` builds anything.
  Draft draft;
  Emitter b;
  StoredWeight weight;
  int64_t k, n, lanes;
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
  if (!last.body)
    return own[0];
  IRMapping mapping;
  mapping.map(last.body->getArguments(), own);
  for (Operation &op : last.body->front().without_terminator())
    b.clone(op, mapping);
  return mapping.lookupOrDefault(last.body->front().back().getOperand(0));
}

Value NarrowBuilder::store(Value tensor) {
  if (!context.constants.lookup(tensor))
    setRequest(tensor.getDefiningOp(), OpRequest::Store);
  return stored.emplace_back(tensor);
}

/// The grid is [groups, n], or if tiled [n / lanes, groups, lanes].
Parameter NarrowBuilder::prepare(const std::optional<Chain> &chain,
                                 int64_t groups, bool isTiled) {
  Parameter parameter{chain ? &*chain : nullptr};
  for (const Chain::Node &node :
       chain ? ArrayRef(chain->nodes) : ArrayRef<Chain::Node>()) {
    if (!node.leaf)
      continue;
    Repeated leaf = *node.leaf;
    std::array shape = {groups, k / groups, n};
    Repeated::Dims dims = leaf.split(draft.b, shape, {0, 2});
    if (dims[0].getHeld() == 1 && dims[2].getHeld() == 1) {
      parameter.leaves.push_back(
          {store(buildReshape(draft.b, leaf.tensor, {})), {}});
      continue;
    }
    leaf.spread(draft.b, shape, 0);
    leaf.spread(draft.b, shape, 2);
    if (isTiled)
      parameter.leaves.push_back(
          {store(Layout::pack({groups, n}, {1}, {lanes}, {1, 0})
                     .build(draft.b,
                            buildReshape(draft.b, leaf.tensor, {groups, n}),
                            {})),
           {0, 1, 2}});
    else
      parameter.leaves.push_back(
          {store(buildReshape(draft.b, leaf.tensor, n)), {0}});
  }
  return parameter;
}

void NarrowBuilder::addReads(SmallVectorImpl<Access> &reads,
                             const Parameter &parameter,
                             ArrayRef<int64_t> loops, unsigned rank) {
  for (const auto &[tensor, dims] : parameter.leaves)
    reads.push_back(readAlong(tensor, loops.take_front(dims.size()), rank));
}

Value NarrowBuilder::finish(Value sums, const Parameter &scale) {
  Value init = layer.init.value;
  if (scale.chain) {
    Layout::Dims dims = layer.getDims(layer.init, layer.n);
    unsigned rank = getShapeOf(sums).size();
    auto extents = llvm::map_to_vector(
        dims, [&](int64_t dim) { return getShapeOf(sums)[dim]; });
    SmallVector<Access> reads = {readWhole(sums)};
    for (const auto &[tensor, own] : scale.leaves)
      reads.push_back(own.empty() ? readAlong(tensor, {}, rank)
                                  : readAlong(buildReshape(b, tensor, extents),
                                              dims, rank));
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
  if (Type byte = b.getI8Type();
      weight.storage.type.isInteger(8) && getElementTypeOrSelf(table) != byte)
    table = buildConversion(draft.b, table, byte);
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
  Value packed = store(toTiles.build(draft.b, table, {/*prefersPack=*/true}));
  Parameter scale = prepare(weight.scale, 1, /*isTiled=*/false);
  draft.place(op, stored);
  if (context.constants.lookup(table))
    redirectLookups(context, table, packed);

  Value sums =
      product.multiply(product.packLhs(), packed, b.zero(b.getF32Type()));
  inheritAttributes(op, sums.getDefiningOp());
  return finish(product.unpack(sums), scale);
}

/// Each field is unsigned but for the top one, which is 8 less. So any field
/// can be masked where it is and converted as a signed integer.
Value NarrowBuilder::storeWords(int64_t groups) {
  Emitter &e = draft.b;
  Layout::Shape shape = {groups, k / groups / kFieldsPerWord, kFieldsPerWord,
                         n};
  Value fields =
      buildReshape(e, weight.chain.nodes[weight.elements].leaf->tensor, shape);
  // Words are made before they are moved, as that is eight times less to move.
  Value words = buildWords(e, buildTranspose(e, fields, {3, 0, 1, 2}), 4);
  auto flipped = static_cast<int32_t>(
      weight.storage.type.isSignedInteger() ? 0x08888888U : 0x80000000U);
  words = buildMap(e, words, e.getI32Type(),
                   [&](ValueRange x) { return e.with<XOrIOp>(x[0], flipped); });
  return store(Layout::pack(getShapeOf(words), {0}, {lanes})
                   .build(e, words, {/*prefersPack=*/true}));
}

/// [10, groups, words, lanes]: for each word, the input of field j times 16^-j,
/// then what the literal zero point adds, and minus the sum of its inputs. IREE
/// is fast only if the lanes repeat them.
Value NarrowBuilder::spreadInput(int64_t groups, double zeroPoint) {
  SmallVector<float> factors(kFieldsPerWord * kFieldsPerWord);
  for (int field = 0; field < kFieldsPerWord; ++field)
    factors[field * kFieldsPerWord + field] = std::ldexp(1.0F, -4 * field);
  factors.append(kFieldsPerWord, static_cast<float>(-zeroPoint));
  factors.back() += 8;
  factors.append(weight.zeroPoint ? kFieldsPerWord : 0, -1);
  int64_t rows = std::size(factors) / kFieldsPerWord,
          words = k / groups / kFieldsPerWord;
  Value table = b.emit<ConstantOp>(DenseElementsAttr::get(
      RankedTensorType::get({rows, kFieldsPerWord}, b.getF32Type()),
      ArrayRef(factors)));
  Value input = buildConversion(b, buildMatrix(b, layer, layer.lhs, {layer.k}),
                                b.getF32Type());
  // (row, group, word, field)
  Value sums =
      buildGeneric(
          b,
          {readAlong(buildReshape(b, input, {groups, words, kFieldsPerWord}),
                     {1, 2, 3}, 4),
           readAlong(table, {0, 3}, 4)},
          readAlong(buildZeros(b, {rows, groups, words}, b.getF32Type()),
                    {0, 1, 2}, 4),
          [&](ValueRange x) { return b.emit<math::FmaOp>(x[0], x[1], x[2]); })
          .getResult(0);
  return buildBroadcast(b, sums, {rows, groups, words, lanes},
                        {true, true, true, false});
}

static Value maskField(Emitter &b, Value word, int field) {
  return b.emit<SIToFPOp>(
      b.getF32Type(),
      b.with<AndIOp>(word, static_cast<int32_t>(15U << 4 * field)));
}

Value NarrowBuilder::multiplyRow(Value words, const Parameter &scale,
                                 const Parameter &zero, double zeroPoint) {
  ArrayRef<int64_t> shape = getShapeOf(words);
  Value inputs = spreadInput(shape[1], zeroPoint);
  // (tile, lane, group, word). A constant in an indexing map would make it
  // seven times slower.
  SmallVector<Access> reads;
  for (int64_t row : llvm::seq(getShapeOf(inputs)[0])) {
    Value part = tensor::ExtractSliceOp::create(
        b, RankedTensorType::get(shape.drop_front(), b.getF32Type()), inputs,
        toSizes(b, {row, 0, 0, 0}), toSizes(b, {1, shape[1], shape[2], lanes}),
        toSizes(b, {1, 1, 1, 1}));
    reads.push_back(readAlong(part, {2, 3, 1}, 4));
  }
  size_t numInputs = reads.size();
  reads.push_back(readAlong(words, {0, 2, 3, 1}, 4));
  addReads(reads, zero, {0, 2, 1}, 4);
  addReads(reads, scale, {0, 2, 1}, 4);
  Value init = buildZeros(b, {shape[0], lanes}, b.getF32Type());
  Operation *generic =
      buildGeneric(b, reads, readAlong(init, {0, 1}, 4), [&](ValueRange x) {
        Value sum = x[kFieldsPerWord];
        for (int field = 0; field < kFieldsPerWord; ++field)
          sum = b.emit<math::FmaOp>(maskField(b, x[numInputs], field), x[field],
                                    sum);
        ValueRange rest = x.drop_front(numInputs + 1);
        if (Value point = zero.compute(b, rest))
          sum = b.emit<math::FmaOp>(point, x[kFieldsPerWord + 1], sum);
        // IREE would take a body that ends in a product and a sum for a plain
        // contraction.
        if (Value factor = scale.compute(b, rest))
          sum = b.emit<math::FmaOp>(sum, factor, b.zero(b.getF32Type()));
        return b.emit<AddFOp>(sum, x.back());
      });
  inheritAttributes(op, generic);
  Value row = buildResize(
      b, buildReshape(b, generic->getResult(0), shape[0] * lanes), n);
  return restoreResult(b, layer, getMatrixLayout(layer, layer.init, {layer.n}),
                       row);
}

Value NarrowBuilder::decodeTiles(Value words, const Parameter &scale,
                                 const Parameter &zero, double zeroPoint) {
  ArrayRef<int64_t> shape = getShapeOf(words);
  // (tile, group, word, field, lane)
  SmallVector<Access> reads = {readAlong(words, {0, 1, 2, 4}, 5)};
  addReads(reads, zero, {0, 1, 4}, 5);
  addReads(reads, scale, {0, 1, 4}, 5);
  Value empty = buildEmpty(
      b, {shape[0], shape[1], shape[2], kFieldsPerWord, lanes}, b.getF32Type());
  Value wide = buildPointwise(b, empty, reads, [&](ValueRange x) {
    Value shift = b.with<MulIOp>(
        b.emit<IndexCastOp>(b.getI32Type(), linalg::IndexOp::create(b, 3)), 4);
    Value field = b.with<AndIOp>(
        b.emit<ShRUIOp>(b.with<XOrIOp>(x[0], INT32_MIN), shift), 15);
    Value value = b.emit<SubFOp>(b.emit<SIToFPOp>(b.getF32Type(), field),
                                 b.real(b.getF32Type(), zeroPoint));
    ValueRange rest = x.drop_front();
    if (Value point = zero.compute(b, rest))
      value = b.emit<SubFOp>(value, point);
    Value factor = scale.compute(b, rest);
    return factor ? b.emit<MulFOp>(value, factor) : value;
  });
  return buildReshape(b, wide, {shape[0], k, lanes, 1});
}

Value NarrowBuilder::buildInWords() {
  int64_t groups =
      weight.storage.groupSize == 0 ? 1 : k / weight.storage.groupSize;
  Value words = storeWords(groups);
  Parameter scale = prepare(weight.scale, groups, /*isTiled=*/true);
  Parameter zero = prepare(weight.zeroPoint, groups, /*isTiled=*/true);
  draft.place(op, stored);
  double zeroPoint = weight.storage.zeroPoint +
                     (weight.storage.type.isSignedInteger() ? 8 : 0);
  if (layer.getExtent(layer.m) == 1)
    return finish(multiplyRow(words, scale, zero, zeroPoint), {});
  Value sums = product.multiply(product.packLhs(),
                                decodeTiles(words, scale, zero, zeroPoint),
                                b.zero(b.getF32Type()));
  inheritAttributes(op, sums.getDefiningOp());
  return finish(product.unpack(sums), {});
}

Value prefold::buildNarrowProduct(RewriteContext &context,
                                  const Choice &choice) {
  NarrowBuilder builder(context, choice);
  return choice.form.kind == Form::Narrow ? builder.buildNarrow()
                                          : builder.buildInWords();
}
