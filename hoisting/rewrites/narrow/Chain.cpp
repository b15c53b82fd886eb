#include "prefold/hoisting/rewrites/narrow/Chain.h"

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/context/Editor.h"
#include "prefold/hoisting/rewrites/narrow/Draft.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/upstream/Ranges.h"

#include <numeric>

using namespace mlir;
using namespace prefold;
using Dim = Repeated::Dim;

Value Chain::Node::cloneBody(Emitter &b, ValueRange scalars) const {
  return cloneBlock(b, body->front(), scalars);
}

int Chain::addLeaf(Repeated leaf, std::optional<Field> field) {
  Node &node = nodes.emplace_back(
      Node{getElementTypeOrSelf(leaf.tensor), std::move(leaf), field});
  if (unsigned width = field ? node.type.getIntOrFloatBitWidth() : 0;
      field && field->isSigned)
    node.range = IntegerRanges::Range::fromSigned(
        APInt::getSignedMinValue(field->bits).sext(width),
        APInt::getSignedMaxValue(field->bits).sext(width));
  else if (field)
    node.range = IntegerRanges::Range::fromUnsigned(
        APInt(width, 0), APInt::getLowBitsSet(width, field->bits));
  return static_cast<int>(nodes.size()) - 1;
}

static bool isSameStep(const Chain::Node &lhs, const Chain::Node &rhs) {
  if (lhs.leaf || rhs.leaf || lhs.operands != rhs.operands ||
      lhs.type != rhs.type || !lhs.body != !rhs.body ||
      (lhs.op && rhs.op && haveConflictingAttributes({lhs.op, rhs.op})))
    return false;
  if (lhs.body)
    return OperationEquivalence::isRegionEquivalentTo(
        lhs.body.get(), rhs.body.get(), OperationEquivalence::IgnoreLocations);
  return lhs.op->getName() == rhs.op->getName() &&
         lhs.op->getAttrDictionary() == rhs.op->getAttrDictionary() &&
         llvm::all_of(llvm::seq(lhs.operands.size()), [&](size_t index) {
           return lhs.operands[index] >= 0 ||
                  lhs.op->getOperand(index) == rhs.op->getOperand(index);
         });
}

int Chain::addUnique(Node step) {
  auto found = llvm::find_if(
      nodes, [&](const Node &node) { return isSameStep(node, step); });
  if (found == nodes.end())
    found = nodes.insert(found, std::move(step));
  return static_cast<int>(found - nodes.begin());
}

int Chain::addStep(Emitter &b, ArrayRef<int> operands,
                   function_ref<Value(ValueRange)> build, Operation *origin) {
  Node step{{},     {},
            {},     makeLooseRegion(b.getLoc()),
            origin, SmallVector<int, 2>(operands)};
  OpBuilder::InsertionGuard guard(b);
  Block *block = b.createBlock(step.body.get());
  IntegerRanges ranges;
  for (int operand : operands)
    if (Value argument = block->addArgument(nodes[operand].type, b.getLoc());
        nodes[operand].range)
      ranges.set(argument, *nodes[operand].range);
  Value result = build(block->getArguments());
  if (auto argument = dyn_cast<BlockArgument>(result);
      argument && argument.getOwner() == block && block->empty())
    return operands[argument.getArgNumber()];
  for (Operation &op : *block) {
    ranges.visit(&op);
    step.mayTrap |= ranges.mayTrap(&op);
  }
  linalg::YieldOp::create(b, result);
  step.type = result.getType();
  if (step.type.isSignlessIntOrIndex())
    step.range = ranges.get(result);
  return addUnique(std::move(step));
}

int Chain::addForeignStep(Operation *op, ArrayRef<int> operands) {
  Node step{getElementTypeOrSelf(op->getResult(0)), {}, {}, nullptr, op,
            SmallVector<int, 2>(operands)};
  step.mayTrap = prefold::mayTrap(op);
  return addUnique(std::move(step));
}

static Chain::Node renumber(Chain::Node node, ArrayRef<int> numbers) {
  for (int &operand : node.operands)
    operand = operand < 0 ? operand : numbers[operand];
  return node;
}

int Chain::append(const Chain &other) {
  SmallVector<int> numbers;
  for (const Node &node : other.nodes)
    numbers.push_back(addUnique(renumber(node, numbers)));
  return numbers.back();
}

Chain Chain::endAt(int result) const {
  SmallVector<bool> isNeeded(result + 1);
  isNeeded.back() = true;
  for (int index = result; index >= 0; --index)
    for (int operand : nodes[index].operands)
      if (isNeeded[index] && operand >= 0)
        isNeeded[operand] = true;
  Chain pruned;
  SmallVector<int> numbers;
  for (auto [node, needed] : llvm::zip(nodes, isNeeded)) {
    numbers.push_back(static_cast<int>(pruned.nodes.size()));
    if (needed)
      pruned.nodes.push_back(renumber(node, numbers));
  }
  return pruned;
}

bool Chain::mayTrap() const {
  return llvm::any_of(nodes, std::mem_fn(&Node::mayTrap));
}

void Chain::moveLeaves(function_ref<void(Repeated &)> move) {
  for (Node &node : getLeaves())
    move(*node.leaf);
}

namespace {
/// Leaves of different parts that become one. Any could share, since each is
/// only read in its own part.
struct Slot {
  Type type;
  std::optional<Chain::Field> field;
  Dim outer, inner;
  SmallVector<std::optional<Repeated>, 0> leaves;

  Repeated build(Emitter &b, ArrayRef<int64_t> extents);
};
} // namespace

Repeated Slot::build(Emitter &b, ArrayRef<int64_t> extents) {
  int64_t total = llvm::sum_of(extents);
  auto getShape = [&](int64_t extent) {
    return Repeated::Around{outer.extent, extent, inner.extent};
  };
  Value only;
  bool isUniform = true;
  for (auto [leaf, extent] : llvm::zip_equal(leaves, extents))
    if (leaf) {
      isUniform &= leaf->split(b, getShape(extent))[1].getHeld() == 1 &&
                   (!only || only == leaf->tensor);
      only = leaf->tensor;
    }
  if (isUniform)
    return {only, {outer, Dim::repeated(total), inner}};
  SmallVector<Value> parts;
  for (auto [leaf, extent] : llvm::zip_equal(leaves, extents)) {
    std::array held = {outer.getHeld(), extent, inner.getHeld()};
    if (leaf)
      leaf->spread(b, getShape(extent), 1);
    parts.push_back(leaf ? buildReshape(b, leaf->tensor, held)
                         : buildFill(b, buildZeroBits(b, type),
                                     buildEmpty(b, ArrayRef(held), type)));
  }
  return {b.emit<tensor::ConcatOp>(1, parts), {outer, Dim{total}, inner}};
}

Chain Chain::join(Emitter &b, ArrayRef<Part> parts, Repeated::Around shape) {
  // Each part has whole groups of this size.
  int64_t group = 0;
  for (const Part &part : parts)
    group = std::gcd(group, part.extent);
  auto extents = llvm::map_to_vector(
      parts, [&](const Part &part) { return part.extent / group; });
  std::vector<Slot> slots;
  SmallVector<SmallVector<int>> numbers;
  for (auto [index, part] : llvm::enumerate(parts)) {
    numbers.emplace_back(part.chain.nodes.size());
    for (auto [node, number] :
         llvm::zip_equal(part.chain.nodes, numbers.back())) {
      if (!node.leaf)
        continue;
      Repeated leaf = *node.leaf;
      Repeated::Dims dims =
          leaf.split(b, {shape[0], extents[index], group * shape[2]}, 1);
      auto slot = llvm::find_if(
          slots, [&, &node = node, index = index](const Slot &slot) {
            return !slot.leaves[index] && slot.type == node.type &&
                   slot.field == node.field &&
                   slot.outer.repeats == dims[0].repeats &&
                   slot.inner.repeats == dims[2].repeats;
          });
      if (slot == slots.end()) {
        slot = slots.insert(slot, {node.type, node.field, dims[0], dims[2]});
        slot->leaves.resize(parts.size());
      }
      slot->leaves[index] = leaf;
      number = static_cast<int>(slot - slots.begin());
    }
  }

  Chain joined;
  for (Slot &slot : slots)
    joined.addLeaf(slot.build(b, extents), slot.field);
  llvm::MapVector<int, SmallVector<int8_t>> masks;
  int64_t start = 0, total = llvm::sum_of(extents);
  for (auto [part, own, extent] : llvm::zip_equal(parts, numbers, extents)) {
    for (auto [node, number] : llvm::zip_equal(part.chain.nodes, own))
      number = node.leaf ? number : joined.addUnique(renumber(node, own));
    masks[own.back()].resize(total);
    std::fill_n(masks[own.back()].begin() +
                    std::exchange(start, start + extent),
                extent, 1);
  }
  int result = masks.front().first;
  for (auto &[node, mask] : llvm::drop_begin(masks)) {
    Value flags = b.emit<arith::ConstantOp>(DenseElementsAttr::get(
        RankedTensorType::get(total, b.getI8Type()), ArrayRef(mask)));
    int leaf = joined.addLeaf({flags,
                               {Dim::repeated(shape[0]), Dim{total},
                                Dim::repeated(group * shape[2])}});
    result = joined.addStep(b, {leaf, node, result}, [&](ValueRange x) {
      return b.select(b.test(arith::CmpIPredicate::ne, x[0], int64_t{0}), x[1],
                      x[2]);
    });
  }
  return joined.endAt(result);
}

/// Does the tensor that `leaf` holds have `dim`, once it is aligned?
static bool holds(const Repeated &leaf, const Dim &dim) {
  return dim.repeats.empty() && (dim.extent != 1 || leaf.repeats.empty());
}

SmallVector<int64_t> Chain::align(Emitter &b, ArrayRef<int64_t> shape) {
  SmallVector<int64_t> digits(shape);
  for (Node &node : getLeaves())
    for (const Dim &dim : node.leaf->split(b, std::exchange(digits, {}))) {
      size_t first = digits.size();
      int64_t done = 1;
      auto cutAt = [&](int64_t bound) {
        if (bound != done || dim.extent == 1)
          digits.insert(digits.begin() + first,
                        bound / std::exchange(done, bound));
      };
      for (auto [inner, outer] : dim.repeats) {
        cutAt(inner);
        cutAt(outer);
      }
      cutAt(dim.extent);
    }
  moveLeaves([&](Repeated &leaf) {
    SmallVector<int64_t> held;
    for (const Dim &dim : leaf.split(b, digits))
      if (holds(leaf, dim))
        held.push_back(dim.extent);
    leaf.tensor = buildReshape(b, leaf.tensor, held);
  });
  return digits;
}

namespace {
/// A node that has been built.
struct Built {
  Value value;
  SmallVector<bool> varies;

  /// The extents of `digits` along which it varies. With `keepsRank`, the
  /// others are 1.
  SmallVector<int64_t> getShape(ArrayRef<int64_t> digits,
                                bool keepsRank = false) const {
    SmallVector<int64_t> shape;
    for (auto [extent, isVarying] : llvm::zip_equal(digits, varies))
      if (isVarying || keepsRank)
        shape.push_back(isVarying ? extent : 1);
    return shape;
  }
  /// The digits along which it varies.
  SmallVector<int64_t> getDims() const {
    return llvm::filter_to_vector(llvm::seq<int64_t>(varies.size()),
                                  [&](int64_t digit) { return varies[digit]; });
  }
};
} // namespace

static Value buildBodyStep(Emitter &b, const Chain::Node &step,
                           const Built &own, ArrayRef<Built> built,
                           ArrayRef<int64_t> digits) {
  auto reads = llvm::map_to_vector(step.operands, [&](int operand) {
    const Built &input = built[operand];
    return readAlong(buildReshape(b, input.value, input.getShape(digits)),
                     input.getDims(), digits.size());
  });
  Value result =
      buildAlong(b, digits, own.getDims(), reads, step.type,
                 [&](ValueRange x) { return step.cloneBody(b, x); })[0];
  if (step.op)
    inheritAttributes(step.op, result.getDefiningOp());
  return result;
}

static Value buildForeignStep(Emitter &b, const Chain::Node &step,
                              const Built &own, ArrayRef<Built> built,
                              ArrayRef<int64_t> digits) {
  // An op that took an extent of 1 beside a longer one is known to broadcast.
  Value old = step.op->getResult(0);
  bool broadcasts =
      llvm::any_of(llvm::seq(step.operands.size()), [&](size_t index) {
        return step.operands[index] >= 0 &&
               getShapeOf(step.op->getOperand(index)) != getShapeOf(old);
      });
  SmallVector<int64_t> shape = own.getShape(digits, /*keepsRank=*/true);
  SmallVector<Value> operands(step.op->getOperands());
  for (auto [operand, node] : llvm::zip_equal(operands, step.operands))
    if (node >= 0)
      operand =
          broadcasts || built[node].varies == own.varies
              ? buildReshape(b, built[node].value,
                             built[node].getShape(digits, /*keepsRank=*/true),
                             step.op->getDialect())
              : buildBroadcast(b, built[node].value, shape, built[node].varies);
  Operation *copy = b.clone(*step.op);
  copy->setOperands(operands);
  copy->getResult(0).setType(
      cast<RankedTensorType>(old.getType()).clone(shape));
  return copy->getResult(0);
}

Repeated Chain::buildSteps(Emitter &builder, ArrayRef<int64_t> digits) const {
  SmallVector<Built> built;
  for (const Node &node : nodes) {
    Emitter b(node.op ? node.op->getLoc() : builder.getLoc(), builder);
    Built own{{}, SmallVector<bool>(digits.size())};
    if (std::optional<Repeated> leaf = node.leaf) {
      for (auto [isVarying, dim] :
           llvm::zip_equal(own.varies, leaf->split(b, digits)))
        isVarying = holds(*leaf, dim);
      own.value = leaf->tensor;
    } else {
      for (int operand : node.operands)
        for (size_t digit = 0; operand >= 0 && digit < digits.size(); ++digit)
          own.varies[digit] |= built[operand].varies[digit];
      own.value = (node.body ? buildBodyStep : buildForeignStep)(b, node, own,
                                                                 built, digits);
    }
    built.push_back(own);
  }
  Repeated::Dims dims;
  for (auto [extent, isVarying] : llvm::zip_equal(digits, built.back().varies))
    dims.push_back(isVarying ? Dim{extent} : Dim::repeated(extent));
  return {built.back().value, dims};
}

Value Chain::build(Emitter &b, ArrayRef<int64_t> shape) {
  SmallVector<int64_t> digits = align(b, shape);
  Repeated result = buildSteps(b, digits);
  result.spread(b, result.count, 0);
  const Node &last = nodes.back();
  return buildReshape(b, result.tensor, shape,
                      last.op && !last.body ? last.op->getDialect() : nullptr);
}

Value prefold::restoreSign(Emitter &b, Value unpacked,
                           const Chain::Field &field) {
  Type type = getElementTypeOrSelf(unpacked);
  unsigned spare = type.getIntOrFloatBitWidth() - field.bits;
  if (!field.isSigned || spare == 0)
    return unpacked;
  return buildMap(b, unpacked, type, [&](ValueRange x) {
    return b.with<arith::ShRSIOp>(b.with<arith::ShLIOp>(x[0], spare), spare);
  });
}
