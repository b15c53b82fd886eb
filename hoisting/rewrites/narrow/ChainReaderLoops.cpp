// How `ChainReader` passes a parallel linalg op. What the op reads, by a map or
// by `tensor.extract`, is moved to the points of its result. A narrow integer
// that it takes out of a wider one becomes a leaf, and the rest a step.

#include "prefold/hoisting/rewrites/narrow/ChainReader.h"

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/interfaces/GenericForm.h"
#include "prefold/interfaces/Inputs.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/interfaces/upstream/Ranges.h"

using namespace mlir;
using namespace prefold;
using Sum = IndexAnalysis::Sum;
using Dim = Repeated::Dim;

/// As large a table is still worth evaluating, whatever the size of the weight.
static constexpr int64_t kSmallTable = 1024;

class ChainReader::Body {
public:
  Body(ChainReader &reader, linalg::LinalgOp op, Operation *written)
      : reader(reader), b(reader.b), op(op), written(written),
        block(*op.getBlock()),
        ops(llvm::make_pointer_range(block.without_terminator())),
        extents(op.getStaticLoopRanges()), count(llvm::product_of(extents)),
        indices(op, extents, reader.context.getIndexBits(),
                [&](Value value) { return readTable(value); }) {
    for (AffineExpr loop : op.getIndexingMapsArray().back().getResults())
      loops.push_back(cast<AffineDimExpr>(loop).getPosition());
  }

  MaybeChain run();

private:
  std::optional<IndexAnalysis::Table> readTable(Value value) const;
  bool isGather(Value value) const;
  bool addInput(Value value);
  MaybeChain readAt(Value tensor, ArrayRef<Sum> sums, ValueRange computed);
  std::optional<unsigned> take(Chain &source, Layout::Shape &shape, size_t dim,
                               Value index);
  int addStep(Value result, ArrayRef<Operation *> checks = {});
  void cutFields(ArrayRef<Operation *> kept);

  ChainReader &reader;
  Emitter &b;
  linalg::LinalgOp op;
  /// The op of the program, which reasons name.
  Operation *written;
  Block &block;
  SmallVector<Operation *> ops;
  SmallVector<int64_t> extents;
  int64_t count;
  IndexAnalysis indices;
  /// In the order of the result.
  SmallVector<unsigned> loops;
  Chain chain;
  /// The scalars of the body that are nodes of the chain.
  llvm::MapVector<Value, int> nodes;
};

std::optional<IndexAnalysis::Table>
ChainReader::Body::readTable(Value value) const {
  auto type = dyn_cast<ShapedType>(value.getType());
  const Term *term = reader.context.constants.lookup(value);
  if (!term || !reader.context.constants.isEvaluableNow(value) ||
      !getElementCount(value.getType()) || *term->elementCount == 0 ||
      (!term->isSplat && static_cast<int64_t>(*term->elementCount) >
                             std::clamp(count / 64, kSmallTable,
                                        IndexAnalysis::kMaxTableElements)))
    return std::nullopt;
  IndexAnalysis::Table table{
      SmallVector<int64_t, 4>(type ? type.getShape() : ArrayRef<int64_t>()),
      reader.context.evaluate(term->node->getOp())[0].elements};
  return table.elements.empty() || term->node->results.size() != 1
             ? std::nullopt
             : std::optional(table);
}

/// Is it an extract that moves a weight or its scales? A lookup in a codebook
/// is none.
bool ChainReader::Body::isGather(Value value) const {
  auto extract = value.getDefiningOp<tensor::ExtractOp>();
  return extract && extract->getBlock() == &block &&
         extract.getTensor().getParentBlock() != &block &&
         getElementCount(extract.getTensor().getType()).value_or(0) != 0 &&
         (reader.context.constants.isDequantized(extract.getTensor()) ||
          llvm::all_of(extract.getIndices(), [&](Value index) {
            return indices.lookup(index).has_value();
          }));
}

/// Reorders `source` along `dim` by an `index` that depends on just one loop,
/// and returns that loop.
std::optional<unsigned> ChainReader::Body::take(Chain &source,
                                                Layout::Shape &shape,
                                                size_t dim, Value index) {
  BodySlice slice = findSlice(ops, index);
  SmallVector<Value> arguments;
  SmallVector<Access> reads;
  for (Value value : slice.values)
    if (auto argument = dyn_cast<BlockArgument>(value);
        argument && argument.getOwner() == &block) {
      arguments.push_back(argument);
      reads.push_back({op->getOperand(argument.getArgNumber()),
                       op.getIndexingMapsArray()[argument.getArgNumber()]});
    }
  llvm::SmallSetVector<int64_t, 2> used;
  for (Operation *nested : slice.ops)
    if (auto loop = dyn_cast<linalg::IndexOp>(nested))
      used.insert(static_cast<int64_t>(loop.getDim()));
  used.insert_range(getUsedDims(reads, extents.size()));
  if (used.size() != 1 || source.mayTrap() ||
      llvm::any_of(slice.ops, [](Operation *nested) {
        return nested->getNumRegions() != 0;
      }))
    return std::nullopt;
  Value list = buildAlong(
      b, extents, used[0], reads, index.getType(), [&](ValueRange scalars) {
        IRMapping mapping;
        mapping.map(arguments, scalars);
        for (Operation *nested : slice.ops)
          if (auto loop = dyn_cast<linalg::IndexOp>(b.clone(*nested, mapping)))
            loop.setDim(0);
        return mapping.lookupOrDefault(index);
      })[0];
  source.moveLeaves([&](Repeated &leaf) {
    leaf.take(b, Repeated::around(shape, dim), list);
  });
  shape[dim] = extents[used[0]];
  reader.hasMoved = true;
  return used[0];
}

/// The elements of `tensor` at `sums`, at the points of the result. Where a sum
/// is unknown, `computed` has the index.
std::optional<Chain> ChainReader::Body::readAt(Value tensor, ArrayRef<Sum> sums,
                                               ValueRange computed) {
  bool isWeight = reader.context.constants.isDequantized(tensor) ||
                  !reader.context.constants.lookup(tensor);
  MaybeChain source = reader.read(tensor);
  if (!source)
    return source;
  bool hadMoved = reader.hasMoved;
  auto fail = [&] {
    return reader.fail(
        written, "reads in an order that is no layout, slice or list of rows");
  };
  const LoopDigits &digits = indices.getDigits();
  Layout::Shape shape(getShapeOf(tensor)), radices;
  SmallVector<std::pair<DigitSum::Digits, int64_t>> terms;
  for (auto [dim, known] : llvm::enumerate(sums)) {
    Sum sum = known;
    if (std::optional<unsigned> loop =
            sum || computed.empty() ? std::nullopt
                                    : take(*source, shape, dim, computed[dim]))
      sum = digits.getIndex(*loop);
    if (!sum)
      return fail();
    // The terms must count through a slice, as its digits.
    SmallVector<std::pair<DigitSum::Digits, int64_t>> own(sum->terms.begin(),
                                                          sum->terms.end());
    llvm::sort(own, [](auto lhs, auto rhs) {
      return std::abs(lhs.second) < std::abs(rhs.second);
    });
    int64_t step = own.empty() ? 1 : std::abs(own[0].second), size = 1;
    size_t first = terms.size();
    for (auto [mixed, scale] : own) {
      if (std::abs(scale) != step * size)
        return fail();
      int64_t radix = digits.getRadices()[llvm::countr_zero(mixed)];
      terms.insert(terms.begin() + first, {mixed, scale});
      radices.insert(radices.begin() + first, radix);
      size *= radix;
    }
    if (!reader.slice(written, *source, shape, dim, digits.getRange(*sum).least,
                      size, step))
      return std::nullopt;
  }

  // Each digit of the loops that is used gets the place of one digit of the
  // source.
  DigitSum::Digits used = 0;
  for (auto [place, term] : llvm::enumerate(terms)) {
    used |= term.first;
    if (term.second < 0)
      source->moveLeaves([&, place = place](Repeated &leaf) {
        leaf.reverse(b, Repeated::around(radices, place));
      });
    reader.hasMoved |= term.second < 0;
  }
  if (static_cast<size_t>(llvm::popcount(used)) != terms.size())
    return fail();
  SmallVector<unsigned> digitAt(terms.size(), UINT_MAX);
  DigitSum::Digits unplaced = used;
  for (bool takesAny : {false, true})
    for (auto [digit, term] : llvm::zip_equal(digitAt, terms))
      if (DigitSum::Digits left = takesAny ? unplaced
                                  : llvm::has_single_bit(term.first)
                                      ? term.first & unplaced
                                      : 0;
          digit == UINT_MAX && left != 0) {
        digit = llvm::countr_zero((left & term.first) != 0 ? left & term.first
                                                           : left);
        unplaced &= ~(DigitSum::Digits{1} << digit);
      }
  Layout::Xors xors(terms.size());
  for (auto [row, term, radix, own] :
       llvm::zip_equal(xors, terms, radices, digitAt)) {
    if (digits.getRadices()[own] != radix)
      return fail();
    for (auto [place, digit] : llvm::enumerate(digitAt))
      row |= (term.first >> digit & 1) << place;
  }
  Layout::Dim whole{llvm::product_of(radices),
                    llvm::to_vector<3>(llvm::seq<unsigned>(terms.size()))},
      moved{whole.extent};
  SmallVector<int64_t> all;
  SmallVector<bool> present;
  for (unsigned loop : loops)
    for (auto [digit, radix] : llvm::enumerate(digits.getRadices()))
      if ((digits.getDigitsOf(loop) >> digit & 1) != 0) {
        all.push_back(radix);
        present.push_back(llvm::is_contained(digitAt, digit));
        if (present.back())
          moved.digits.push_back(llvm::find(digitAt, digit) - digitAt.begin());
      }
  std::optional<Layout> layout = Layout::get(radices, whole, moved, xors);
  if (!layout)
    return fail();
  source->moveLeaves([&](Repeated &leaf) {
    leaf.permute(b, *layout);
    leaf.broadcast(b, all, present);
  });
  reader.hasMoved =
      hadMoved || (isWeight && (reader.hasMoved || layout->reorders()));
  return source;
}

/// Makes `value` a node, if it differs from point to point and the body does
/// not compute it.
bool ChainReader::Body::addInput(Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  auto loop = value.getDefiningOp<linalg::IndexOp>();
  if (value.getParentBlock() != &block || nodes.contains(value) ||
      !(argument || loop || isGather(value)))
    return true;
  MaybeChain input(std::in_place);
  Value operand = argument ? op->getOperand(argument.getArgNumber()) : nullptr;
  if (Sum known = indices.lookup(value); known && known->isConstant()) {
    input->addStep(b, {}, [&](ValueRange) {
      return b.integer(value.getType(), known->offset);
    });
  } else if (argument && !isa<TensorType>(operand.getType())) {
    input->addStep(b, {}, [&](ValueRange) { return makeVisible(b, operand); });
  } else if (argument) {
    input = readAt(operand, indices.getIndices(argument.getArgNumber()), {});
  } else if (loop) {
    // A checkpoint has no type for an index.
    Value iota = buildPointwise(
        b, buildEmpty(b, ArrayRef(extents[loop.getDim()]), b.getI64Type()), {},
        [&](ValueRange) {
          return b.emit<arith::IndexCastOp>(b.getI64Type(),
                                            b.emit<linalg::IndexOp>(0));
        });
    input = Chain({iota, llvm::map_to_vector<0>(loops, [&](unsigned each) {
                     return each == loop.getDim()
                                ? Dim{extents[each]}
                                : Dim::repeated(extents[each]);
                   })});
    input->addStep(b, 0, [&](ValueRange x) {
      return b.emit<arith::IndexCastOp>(b.getIndexType(), x[0]);
    });
  } else {
    auto extract = value.getDefiningOp<tensor::ExtractOp>();
    input = readAt(extract.getTensor(),
                   llvm::map_to_vector<0>(
                       extract.getIndices(),
                       [&](Value index) { return indices.lookup(index); }),
                   extract.getIndices());
  }
  if (input)
    nodes[value] = chain.append(*input);
  return input.has_value();
}

int ChainReader::Body::addStep(Value result, ArrayRef<Operation *> checks) {
  BodySlice slice = findSlice(
      ops, result, [&](Value value) { return nodes.contains(value); }, checks);
  SmallVector<Value> inputs, literals;
  for (Value value : slice.values) {
    // A step without operands is a scalar, which may as well stand in the body.
    if (nodes.contains(value)) {
      const Chain::Node &node = chain.nodes[nodes[value]];
      (node.body && node.operands.empty() ? literals : inputs).push_back(value);
    } else if (value.getParentBlock() != &block &&
               matchPattern(value, m_Constant()) &&
               !isa<ShapedType>(value.getType())) {
      literals.push_back(value);
    }
  }
  auto buildBody = [&](ValueRange scalars) {
    IRMapping mapping;
    mapping.map(inputs, scalars);
    for (Value literal : literals)
      mapping.map(literal,
                  nodes.contains(literal)
                      ? chain.nodes[nodes[literal]].cloneBody(b, {})
                      : b.clone(*literal.getDefiningOp())->getResult(0));
    for (Operation *nested : slice.ops)
      b.clone(*nested, mapping);
    return mapping.lookupOrDefault(result);
  };
  return chain.addStep(
      b, llvm::map_to_vector(inputs, [&](Value input) { return nodes[input]; }),
      buildBody, op);
}

void ChainReader::Body::cutFields(ArrayRef<Operation *> kept) {
  auto isField = [&](Value value) {
    return nodes.contains(value) && chain.nodes[nodes[value]].field;
  };
  for (Operation *nested : kept) {
    if (nested->getNumResults() != 1 || nested->getNumOperands() == 0 ||
        nested->getNumRegions() != 0)
      continue;
    Value value = nested->getResult(0);
    Type from = nested->getOperand(0).getType();
    if (!value.getType().isSignlessInteger() || value.getType().isInteger(1) ||
        !from.isSignlessInteger() || indices.lookup(value) ||
        nodes.contains(value))
      continue;
    int step = addStep(value);
    Chain decoding = chain.endAt(step);
    IntegerRanges::Range range = *chain.nodes[step].range;
    unsigned signedBits = std::max(range.smin().getSignificantBits(),
                                   range.smax().getSignificantBits());
    bool isSigned = signedBits < range.umax().getActiveBits();
    auto bits = static_cast<unsigned>(llvm::PowerOf2Ceil(
        std::max(isSigned ? signedBits : range.umax().getActiveBits(), 1U)));
    // The words are the largest leaf, and are not yet taken apart.
    const Chain::Node *words = nullptr;
    for (const Chain::Node &leaf : decoding.getLeaves())
      if (!words || getElementCount(leaf.leaf->tensor.getType()) >
                        getElementCount(words->leaf->tensor.getType()))
        words = &leaf;
    if (!words || !words->type.isSignlessInteger() || decoding.mayTrap())
      continue;
    unsigned wordBits = words->field ? words->field->wordBits
                                     : words->type.getIntOrFloatBitWidth();
    bool picksField = isa<arith::SelectOp>(nested) &&
                      llvm::all_of(nested->getOperands().drop_front(), isField);
    if (bits > 8 || bits > value.getType().getIntOrFloatBitWidth() ||
        (bits >= (words->field ? words->field->bits : wordBits) &&
         !picksField) ||
        !llvm::is_contained({8U, 16U, 32U, 64U}, wordBits))
      continue;
    nodes[value] =
        chain.addLeaf(decoding.buildSteps(b, decoding.align(b, count)),
                      Chain::Field{bits, wordBits, isSigned});
  }
}

std::optional<Chain> ChainReader::Body::run() {
  auto isGathered = [&](Value value) { return isGather(value); };
  Value result = block.back().getOperand(0);
  // An op that no result needs must still run if it could trap.
  SmallVector<Operation *> needed = findSlice(ops, result).ops;
  auto checks = llvm::filter_to_vector(ops, [&](Operation *nested) {
    return !llvm::is_contained(needed, nested) && !indices.isKnown(nested) &&
           mayTrap(nested);
  });
  SmallVector<Operation *> kept =
      findSlice(ops, result, isGathered, checks).ops;
  if (!addInput(result))
    return std::nullopt;
  for (Operation *nested : kept) {
    if (nested->getNumRegions() != 0 && containsOp<linalg::IndexOp>(nested))
      return reader.fail(written, "reads its indices inside a region");
    // Upstream infers the range of an index as if it had 64 bits.
    if (reader.context.getIndexBits() < 64 && nested->getNumOperands() != 0 &&
        llvm::is_contained(nested->getResultTypes(), b.getIndexType()) &&
        !indices.isKnown(nested))
      return reader.fail(written, "computes on indices of fewer than 64 bits");
    for (Value input : getInputs(nested)) {
      if (isa<TensorType>(input.getType()) &&
          reader.context.constants.isDequantized(input))
        return reader.fail(written,
                           "reads a widened weight only under a condition");
      if (!addInput(input))
        return std::nullopt;
    }
  }
  cutFields(kept);
  Chain done = chain.endAt(addStep(result, checks));
  // A step that could trap must not be lost.
  if (chain.mayTrap() && !done.mayTrap())
    return reader.fail(written, "ignores a value that might trap");
  return done;
}

std::optional<Chain> ChainReader::passLoops(Operation *op) {
  Operation *loops =
      hasGenericForm(op) ? buildGenericForm(b, op).getDefiningOp() : op;
  if (!getParallelOp(loops))
    return fail(op, "does not work element by element");
  return Body(*this, cast<linalg::LinalgOp>(loops), op).run();
}
