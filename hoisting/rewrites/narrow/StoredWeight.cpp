#include "prefold/hoisting/rewrites/narrow/StoredWeight.h"

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/narrow/ChainReader.h"
#include "prefold/hoisting/rewrites/narrow/Draft.h"
#include "prefold/interfaces/Sizes.h"

#include <cmath>
#include <numeric>

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using Role = StoredWeight::Role;

/// A product takes off the literal zero point and the stored one in turn, in
/// f32. Larger ones could cancel, and take the element with them.
static constexpr double kMaxLiteralBesideZeroPoints = 256;

namespace {
/// All steps of a chain in one block, whose arguments are the leaves.
class Formula {
public:
  Formula(Emitter &b, StoredWeight &weight);

  void assignRoles();
  /// Matches `(convert(element) - zero point) * scale`.
  bool matchLinear();
  /// Matches `decode(element) * scale`, for any way to decode.
  void matchScaled();

private:
  bool readsElement(Value value) const { return tainted.contains(value); }
  /// The operand of a binary `op` that comes from the element, and the other.
  /// Null if both do.
  std::pair<Value, Value> split(Operation *op) const;
  /// Follows an integer down to the element. `isSigned` says how it is read.
  bool matchInteger(Value value, bool isSigned);
  bool addZeroPoint(Value value, bool isSubtracted);
  BodySlice getSlice(ValueRange values) const {
    return findSlice(llvm::to_vector(llvm::make_pointer_range(region->front())),
                     values);
  }
  /// The product of `values` in f32, as a chain over the weight's leaves.
  Chain multiply(ValueRange values);

  Emitter &b;
  StoredWeight &weight;
  std::shared_ptr<Region> region = makeLooseRegion(b.getLoc());
  SmallVector<int> leaves;
  Value element, result;
  DenseSet<Value> tainted;
  IntegerRanges ranges;
  SmallVector<Value> scales;
  Value zeroPoint;
};
} // namespace

Formula::Formula(Emitter &b, StoredWeight &weight) : b(b), weight(weight) {
  OpBuilder::InsertionGuard guard(b);
  Block *block = b.createBlock(region.get());
  SmallVector<Value> values;
  for (auto [index, node] : llvm::enumerate(weight.chain.nodes)) {
    if (node.leaf) {
      values.push_back(block->addArgument(node.type, b.getLoc()));
      leaves.push_back(static_cast<int>(index));
      if (node.range)
        ranges.set(values.back(), *node.range);
      continue;
    }
    auto operands = llvm::map_to_vector(
        node.operands, [&](int operand) { return values[operand]; });
    // Only a bitcast has no lowering.
    values.push_back(
        node.body ? node.cloneBody(b, operands)
                  : b.emit<UnrealizedConversionCastOp>(node.type, operands));
  }
  result = values.back();
  tainted.insert(element = values[weight.elements]);
  for (Operation &op : *block) {
    ranges.visit(&op);
    if (llvm::any_of(getInputs(&op),
                     [&](Value input) { return readsElement(input); }))
      tainted.insert_range(op.getResults());
  }
}

void Formula::assignRoles() {
  DenseMap<Value, Role> roles = {{element, Role::Elements}};
  for (Operation &op : llvm::reverse(region->front()))
    for (Value own : op.getResults()) {
      Role role = !readsElement(own) ? roles.lookup(own)
                  : isa<AddFOp, SubFOp>(op) || !isa<FloatType>(own.getType())
                      ? Role::ZeroPoints
                      : Role::Scales;
      if (role == Role::None)
        continue;
      // A zero point that is scaled ahead of time does not make a zero point of
      // the scale.
      for (Value input : getInputs(&op))
        if (!readsElement(input) && roles.lookup(input) != Role::Scales)
          roles[input] = role;
    }
  weight.roles.assign(weight.chain.nodes.size(), Role::None);
  for (auto [leaf, argument] : llvm::zip_equal(leaves, region->getArguments()))
    if (argument == element ||
        getElementCount(weight.chain.nodes[leaf].leaf->tensor.getType()) != 1U)
      weight.roles[leaf] = roles.lookup(argument);
}

std::pair<Value, Value> Formula::split(Operation *op) const {
  Value lhs = op->getOperand(0), rhs = op->getOperand(1);
  if (!readsElement(lhs) && op->hasTrait<OpTrait::IsCommutative>())
    std::swap(lhs, rhs);
  return readsElement(rhs) ? std::pair(Value(), Value()) : std::pair(lhs, rhs);
}

bool Formula::addZeroPoint(Value value, bool isSubtracted) {
  APFloat real(0.0);
  APInt integer;
  if (matchPattern(value, m_ConstantInt(&integer)) && integer.isSignedIntN(32))
    real = APFloat(static_cast<double>(integer.getSExtValue()));
  else if (!matchPattern(value, m_ConstantFloat(&real)))
    return isSubtracted && !std::exchange(zeroPoint, value);
  weight.storage.zeroPoint +=
      isSubtracted ? real.convertToDouble() : -real.convertToDouble();
  return true;
}

bool Formula::matchInteger(Value value, bool isSigned) {
  IntegerRanges::Range range = ranges.get(value);
  unsigned width = range.smin().getBitWidth();
  if (value == element) {
    const std::optional<Chain::Field> &field =
        weight.chain.nodes[weight.elements].field;
    bool fills = !field || field->bits == width;
    weight.storage.type = IntegerType::get(
        b.getContext(), field ? field->bits : width,
        (fills ? isSigned : field->isSigned) ? IntegerType::Signed
                                             : IntegerType::Unsigned);
    return width > 1 && (fills || isSigned || !field->isSigned);
  }
  Operation *op = value.getDefiningOp();
  if (width > 64 || (!isSigned && range.smin().isNegative()))
    return false;
  if (isa<ExtSIOp, ExtUIOp>(op))
    return matchInteger(op->getOperand(0), isa<ExtSIOp>(op));
  if (isa<TruncIOp>(op)) {
    IntegerRanges::Range wide = ranges.get(op->getOperand(0));
    return wide.smin().isSignedIntN(width) && wide.smax().isSignedIntN(width) &&
           matchInteger(op->getOperand(0), /*isSigned=*/true);
  }
  if (!isa<AddIOp, SubIOp>(op))
    return false;
  auto [own, other] = split(op);
  // Upstream gives the whole range to a result that may wrap, but not to one
  // that always does. One that may be poison has the whole range too.
  return own && !range.smin().isMinSignedValue() && !ranges.mayWrap(op) &&
         addZeroPoint(other, isa<SubIOp>(op)) &&
         matchInteger(own, /*isSigned=*/true);
}

Chain Formula::multiply(ValueRange values) {
  BodySlice slice = getSlice(values);
  SmallVector<Value> arguments;
  SmallVector<int> operands;
  for (auto [leaf, argument] : llvm::zip_equal(leaves, region->getArguments()))
    if (slice.values.contains(argument)) {
      arguments.push_back(argument);
      operands.push_back(leaf);
    }
  Chain chain = weight.chain;
  return chain.endAt(chain.addStep(b, operands, [&](ValueRange scalars) {
    IRMapping mapping;
    mapping.map(arguments, scalars);
    for (Operation *op : slice.ops)
      b.clone(*op, mapping);
    Value all;
    for (Value value : values) {
      value =
          buildConversion(b, mapping.lookupOrDefault(value), b.getF32Type());
      all = all ? b.emit<MulFOp>(all, value) : value;
    }
    return all;
  }));
}

/// The digits that a float needs to hold each integer of `range`.
static unsigned countDigits(const IntegerRanges::Range &range, bool isSigned) {
  return isSigned ? std::max(range.smin().getSignificantBits(),
                             range.smax().getSignificantBits()) -
                        1
                  : range.umax().getActiveBits();
}

bool Formula::matchLinear() {
  if (weight.chain.mayTrap() ||
      !region->getOps<UnrealizedConversionCastOp>().empty())
    return false;
  // A shift can magnify any rounding before it, as in `q + 2^26 - 2^26`. So
  // there is at most one among the floats, and what it shifts is exact.
  bool isShifted = false;
  unsigned exactDigits = UINT_MAX;
  Value value = result;
  while (value != element && isa<FloatType>(value.getType())) {
    Operation *op = value.getDefiningOp();
    auto type = cast<FloatType>(value.getType());
    // A scale of more bits may not fit f32.
    if (!readsElement(value) || !isWideFloat(type) || type.getWidth() > 32)
      return false;
    if (isShifted)
      exactDigits = std::min(exactDigits, type.getFPMantissaWidth());
    if (isa<SIToFPOp, UIToFPOp>(op)) {
      Value integer = op->getOperand(0);
      bool isSigned = isa<SIToFPOp>(op);
      if (!matchInteger(integer, isSigned) ||
          countDigits(ranges.get(integer), isSigned) > exactDigits)
        return false;
      value = element;
    } else if (isa<ExtFOp, TruncFOp>(op)) {
      value = op->getOperand(0);
    } else if (isa<MulFOp>(op) && !isShifted && split(op).first) {
      std::tie(value, scales.emplace_back()) = split(op);
    } else if (isa<AddFOp, SubFOp>(op) && !isShifted && split(op).first &&
               addZeroPoint(split(op).second, isa<SubFOp>(op))) {
      isShifted = true;
      value = split(op).first;
    } else {
      return false;
    }
  }
  if (value != element || !isa<FloatType>(result.getType()) ||
      (zeroPoint &&
       std::abs(weight.storage.zeroPoint) > kMaxLiteralBesideZeroPoints))
    return false;
  // In any order but the program's, their product could leave the range of f32.
  std::reverse(scales.begin(), scales.end());
  if (!scales.empty())
    weight.scale = multiply(scales);
  if (zeroPoint)
    weight.zeroPoint = multiply(zeroPoint);
  return true;
}

void Formula::matchScaled() {
  SmallVector<Value> factors;
  Value decoded = result;
  while (Operation *op = decoded.getDefiningOp()) {
    // Of any other scale, this op takes only the exponent.
    bool scalesExactly = isa<ScalingExtFOp>(op) &&
                         isa<Float8E8M0FNUType>(op->getOperand(1).getType());
    if (!isWideFloat(decoded.getType()))
      break;
    if (isa<ExtFOp, TruncFOp>(op))
      decoded = op->getOperand(0);
    else if ((isa<MulFOp>(op) || scalesExactly) && split(op).first)
      std::tie(decoded, factors.emplace_back()) = split(op);
    else
      break;
  }
  BodySlice decoding = getSlice(decoded);
  for (auto [leaf, argument] : llvm::zip_equal(leaves, region->getArguments()))
    if (weight.roles[leaf] == Role::Scales &&
        decoding.values.contains(argument))
      return;
  if (!factors.empty())
    weight.scale = multiply(factors);
}

std::optional<StoredWeight> StoredWeight::read(RewriteContext &context,
                                               Emitter &b, const Layer &layer) {
  Value factor = layer.rhs.value;
  if (!layer.isRegular || layer.rhsOrigin == Layer::Origin::RunTime ||
      getElementCount(factor.getType()).value_or(0) == 0 ||
      getStorageType(factor.getType()) != factor.getType())
    return std::nullopt;
  std::optional<Chain> chain =
      layer.rhsOrigin == Layer::Origin::Stored
          ? Chain(Repeated(factor))
          : ChainReader(context, b, /*lowersAll=*/true).read(factor);
  if (!chain || chain->getLeaves().empty())
    return std::nullopt;

  SmallVector<Layout::Dims> groups;
  Layer::Loops inputs = layer.k;
  if (!layer.getDims(layer.rhs, layer.batch).empty())
    groups.push_back(layer.getDims(layer.rhs, layer.batch));
  for (unsigned tap : layer.getTaps()) {
    groups.push_back(layer.getDims(layer.rhs, tap));
    llvm::erase(inputs, tap);
  }
  groups.append(
      {layer.getDims(layer.rhs, inputs), layer.getDims(layer.rhs, layer.n)});
  StoredWeight weight{Layout::join(getShapeOf(factor), groups),
                      std::move(*chain)};
  weight.chain.moveLeaves(
      [&](Repeated &leaf) { leaf.permute(b, weight.toMatrix); });

  auto isWhole = [](const Chain::Node &node) {
    return node.leaf && node.leaf->repeats.empty();
  };
  const std::vector<Chain::Node> &nodes = weight.chain.nodes;
  weight.elements =
      static_cast<int>(llvm::find_if(nodes, isWhole) - nodes.begin());
  if (llvm::count_if(nodes, isWhole) != 1)
    return std::nullopt;
  Formula formula(b, weight);
  formula.assignRoles();
  Layer::Storage &storage = weight.storage;
  storage.isLinear = formula.matchLinear();
  if (!storage.isLinear)
    formula.matchScaled();
  storage.hasZeroPoints = weight.zeroPoint.has_value();
  if (const Chain::Node &own = nodes[weight.elements];
      !storage.isLinear || !storage.type)
    storage.type = own.field ? IntegerType::get(b.getContext(), own.field->bits)
                             : own.type;
  for (auto [node, role] : llvm::zip_equal(weight.chain.nodes, weight.roles)) {
    storage.hasZeroPoints |= role == Role::ZeroPoints;
    if (role != Role::Scales && role != Role::ZeroPoints)
      continue;
    storage.bitsPerGroup += getElementBits(node.type);
    Repeated::Dim k = node.leaf->split(b, weight.toMatrix.getShape()).end()[-2];
    int64_t group =
        k.repeats.empty() || k.repeats[0].inner != 1 ? 1 : k.repeats[0].outer;
    storage.groupSize = std::gcd(storage.groupSize, group);
  }
  return weight;
}
