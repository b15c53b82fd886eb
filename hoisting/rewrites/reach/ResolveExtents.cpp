// Takes a static extent of a dynamic tensor as the constant that it is, where
// that makes work on a weight or a condition constant:
//
//   %n = tensor.dim %x, %c1 : tensor<?x64xf32>
// =>
//   %n = arith.constant 64 : index
//
// Front ends also gather all extents into a shape tensor and take one out
// again, so the elements of small integer tensors are followed one by one.

#include "prefold/hoisting/rewrites/RewriteTable.h"

#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

using namespace mlir;
using namespace prefold;

static constexpr uint64_t kMaxRank = 16;

/// Unknown elements are `ShapedType::kDynamic`.
using Elements = SmallVector<int64_t, 4>;

/// Extents are below 2^31 here, so no conversion between such types changes
/// one.
static bool mayHoldExtents(Type type) {
  Type element = getElementTypeOrSelf(type);
  auto tensor = dyn_cast<RankedTensorType>(type);
  return (element.isIndex() || element.isSignlessInteger(32) ||
          element.isSignlessInteger(64)) &&
         (type == element ||
          (tensor && !tensor.getEncoding() &&
           getElementCount(type).value_or(kUnlimited) <= kMaxRank));
}

static Elements getExtents(Value tensor) {
  auto type = dyn_cast<RankedTensorType>(tensor.getType());
  return llvm::map_to_vector<4>(
      type ? type.getShape() : ArrayRef<int64_t>(), [](int64_t extent) {
        return extent > INT32_MAX ? ShapedType::kDynamic : extent;
      });
}

static bool readsExtents(Operation *op) {
  return OpModel(op).getIndexRule().kind == IndexRule::Extents;
}

namespace {
class ExtentFinder {
public:
  /// `op` comes after the producers of its operands.
  void visit(Operation *op);
  /// Null unless every element of `value` is known, and some is an extent.
  const Elements *getComplete(Value value) const {
    auto found = known.find(value);
    return found == known.end() || found->second.empty() ||
                   ShapedType::isDynamicShape(found->second)
               ? nullptr
               : &found->second;
  }

private:
  Elements get(Value value) const;
  Elements follow(Operation *op) const;

  DenseMap<Value, Elements> known;
};
} // namespace

Elements ExtentFinder::get(Value value) const {
  if (!mayHoldExtents(value.getType()))
    return {};
  return known.contains(value) ? known.at(value)
                               : Elements(*getElementCount(value.getType()),
                                          ShapedType::kDynamic);
}

/// The positions in a tensor of rank 0 or 1 that `op` reads or writes.
static std::optional<Elements> getPositions(Operation *op, size_t count) {
  if (auto slice = dyn_cast<OffsetSizeAndStrideOpInterface>(op)) {
    if (slice.getStaticSizes().size() != 1 || !slice.getOffsets().empty() ||
        !slice.getSizes().empty() || !slice.getStrides().empty())
      return std::nullopt;
    Elements positions;
    for (int64_t index : llvm::seq(slice.getStaticSize(0)))
      positions.push_back(slice.getStaticOffset(0) +
                          index * slice.getStaticStride(0));
    return positions;
  }
  ValueRange indices = op->getOperands().drop_front(
      getMovementKind(op) == Movement::Insert ? 2 : 1);
  std::optional<int64_t> index =
      indices.empty() ? 0 : getConstantIntValue(indices[0]);
  if (indices.size() > 1 || !index || static_cast<size_t>(*index) >= count)
    return std::nullopt;
  return Elements{*index};
}

Elements ExtentFinder::follow(Operation *op) const {
  Movement::Kind kind = getMovementKind(op);
  IndexRule::Kind rule = OpModel(op).getIndexRule().kind;
  Value operand = op->getOperand(0);
  Elements first = readsExtents(op) ? getExtents(operand) : get(operand);
  bool isSlice = isa<OffsetSizeAndStrideOpInterface>(op);
  bool takesScalar = !isa<ShapedType>(operand.getType());
  bool givesScalar = !isa<ShapedType>(op->getResult(0).getType());
  Elements result;
  if (kind == Movement::Slice
          ? isSlice
          : givesScalar && (kind == Movement::Gather || readsExtents(op))) {
    for (int64_t position :
         first.empty() ? Elements()
                       : getPositions(op, first.size()).value_or(Elements()))
      result.push_back(first[position]);
  } else if (kind == Movement::Insert && (isSlice || takesScalar)) {
    Elements whole = get(op->getOperand(1));
    std::optional<Elements> positions = getPositions(op, whole.size());
    if (!positions || positions->size() != first.size() || whole.empty())
      return {};
    for (auto [position, element] : llvm::zip_equal(*positions, first))
      whole[position] = element;
    result = whole;
  } else if (kind == Movement::Concat) {
    for (Value part : op->getOperands())
      llvm::append_range(result, get(part));
    if (cast<ShapedType>(op->getResult(0).getType()).getRank() > 1)
      return {};
  } else if (kind == Movement::Fill && first.size() == 1 &&
             getUse(op->getOpOperand(0)) == OperandUse::Moved) {
    result.assign(*getElementCount(op->getResult(0).getType()), first[0]);
  } else if (kind == Movement::Reshape || readsExtents(op) ||
             rule == IndexRule::Cast || rule == IndexRule::SignedCast) {
    result = first;
  }
  return result;
}

void ExtentFinder::visit(Operation *op) {
  if (op->getNumResults() != 1 || op->getNumOperands() == 0 ||
      !mayHoldExtents(op->getResult(0).getType()) ||
      !(readsExtents(op) || llvm::any_of(op->getOperands(), [&](Value operand) {
          return known.contains(operand);
        })))
    return;
  if (Elements elements = follow(op);
      elements.size() == getElementCount(op->getResult(0).getType()))
    known[op->getResult(0)] = std::move(elements);
}

static Value buildLiteral(Operation *op, ArrayRef<int64_t> elements) {
  OpBuilder builder(op);
  Type type = op->getResult(0).getType();
  auto attrs = llvm::map_to_vector(elements, [&](int64_t element) -> Attribute {
    return builder.getIntegerAttr(getElementTypeOrSelf(type), element);
  });
  auto shaped = dyn_cast<ShapedType>(type);
  return arith::ConstantOp::create(
      builder, op->getLoc(),
      shaped ? TypedAttr(DenseElementsAttr::get(shaped, attrs))
             : cast<TypedAttr>(attrs[0]));
}

void prefold::resolveExtents(RewriteContext &context) {
  if (context.editor.collect(readsExtents).empty())
    return;
  const ConstantGraph &graph = context.constants.getGraph();
  ExtentFinder finder;
  // The values that would be constant, and those of them that are worth it.
  DenseSet<Value> gained;
  DenseSet<Value> wanted;
  for (Operation *op : graph.getOps()) {
    if (graph.lookup(op) || op->getNumOperands() == 0)
      continue;
    finder.visit(op);
    if (op->getNumResults() == 1 && finder.getComplete(op->getResult(0))) {
      gained.insert(op->getResult(0));
      continue;
    }
    if (isa<RegionBranchOpInterface, arith::SelectOp>(op) &&
        !isa<LoopLikeOpInterface>(op) && gained.contains(op->getOperand(0)) &&
        (op->getNumRegions() != 0 ||
         isa<TensorType>(op->getResult(0).getType())))
      wanted.insert(op->getOperand(0));
    SmallVector<Value> inputs = graph.getInputs(op);
    if (!llvm::all_of(inputs, [&](Value input) {
          return graph.lookup(input) || gained.contains(input);
        }))
      continue;
    gained.insert_range(op->getResults());
    if (llvm::any_of(inputs, [&](Value input) {
          return graph.lookup(input) &&
                 graph.lookup(input)->node->largestSource;
        }))
      wanted.insert_range(inputs);
  }

  for (Operation *op : llvm::reverse(graph.getOps())) {
    if (graph.lookup(op) || !context.editor.mayChange(op) ||
        llvm::none_of(op->getResults(),
                      [&](Value result) { return wanted.contains(result); }))
      continue;
    if (const Elements *elements = finder.getComplete(op->getResult(0))) {
      context.log.accept(op, "It reads only extents that are static.");
      context.editor.replace(op, buildLiteral(op, *elements));
    } else {
      wanted.insert_range(graph.getInputs(op));
    }
  }
}
