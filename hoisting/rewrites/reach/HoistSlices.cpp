// Does the work on an indexed slice once for all slices, where it folds:
//
//   %w = tensor.extract_slice %stack[%i]
//   %t = linalg.transpose %w
// =>
//   %all = scf.for %j { insert (linalg.transpose %stack[%j]) at %j }
//   %t = tensor.extract_slice %all[%i]
//
// A loop takes any ops as they are, those of a downstream dialect too, and
// keeps every bit.

#include "prefold/hoisting/extraction/Initializers.h"
#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/hoisting/rewrites/reach/Expressions.h"
#include "prefold/hoisting/rewrites/reach/ForeignSlices.h"
#include "prefold/interfaces/Builders.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace prefold;

/// Maps the arguments of the function in which `slice` is taken, if any.
static IRMapping enterCallee(const IndexedSlice &slice,
                             SymbolTableCollection &symbols) {
  IRMapping mapping;
  if (FunctionOpInterface callee = getCallee(slice.op, symbols))
    mapping.map(callee.getArguments(),
                cast<CallOpInterface>(slice.op).getArgOperands());
  return mapping;
}

/// Which of all slices the program picks, counted in row-major order.
static Value buildPosition(Emitter &b, const IndexedSlice &slice,
                           SymbolTableCollection &symbols) {
  IRMapping mapping = enterCallee(slice, symbols);
  Value position;
  for (const IndexedSlice::Axis &axis : slice.axes) {
    Value index =
        OffsetSizeAndStrideOpInterface(slice.slice).getDynamicOffset(axis.dim);
    if (slice.op != slice.slice)
      index = copyExpression(b, index, mapping);
    if (axis.step != 1)
      index = b.with<arith::DivUIOp>(index, axis.step);
    position = position
                   ? b.emit<arith::AddIOp>(
                         b.with<arith::MulIOp>(position, axis.count), index)
                   : index;
  }
  return position;
}

/// What `slice` gives at `position`.
static Value buildSliceAt(Emitter &b, IndexedSlice slice, Value position,
                          SymbolTableCollection &symbols) {
  // The other offsets are constant, but their ops may stand in the callee.
  SmallVector<OpFoldResult> offsets = slice.slice.getMixedOffsets();
  (void)foldDynamicIndexList(offsets);
  for (const IndexedSlice::Axis &axis : llvm::reverse(slice.axes)) {
    Value index = position;
    if (&axis != slice.axes.begin()) {
      Value count = b.index(axis.count);
      index = arith::RemUIOp::create(b, position, count);
      position = arith::DivUIOp::create(b, position, count);
    }
    offsets[axis.dim] =
        axis.step == 1 ? index : b.with<arith::MulIOp>(index, axis.step);
  }
  Value taken = tensor::ExtractSliceOp::create(
      b, cast<RankedTensorType>(slice.slice->getResult(0).getType()),
      slice.stack->get(), offsets, slice.slice.getMixedSizes(),
      slice.slice.getMixedStrides());
  if (slice.op == slice.slice)
    return taken;
  IRMapping mapping = enterCallee(slice, symbols);
  mapping.map(slice.slice->getResult(0), taken);
  return copyExpression(b, slice.slice->getBlock()->back().getOperand(0),
                        mapping);
}

namespace {
/// One element of a stack of tensors of `type`.
struct StackElement {
  StackElement(Builder &builder, RankedTensorType type, Value position)
      : offsets(type.getRank() + 1, builder.getIndexAttr(0)),
        sizes(getAsIndexOpFoldResult(builder.getContext(), type.getShape())),
        strides(type.getRank() + 1, builder.getIndexAttr(1)) {
    offsets[0] = position;
    sizes.insert(sizes.begin(), strides[0]);
  }
  SmallVector<OpFoldResult> offsets, sizes, strides;
};
} // namespace

static std::string findWhyNot(RewriteContext &context, Expressions &expressions,
                              ArrayRef<Operation *> ops, RankedTensorType type,
                              uint64_t count) {
  if (type.getEncoding())
    return "Its result has an encoding.";
  uint64_t work = 0;
  for (Operation *op : ops)
    if (!expressions.isSlice(op))
      work = llvm::SaturatingMultiplyAdd(estimateWork(op), count, work);
  std::string limit = context.budget.findPassedLimit(
      work, llvm::SaturatingMultiply(getByteSize(type), count));
  return limit.empty() ? "" : "Doing it for all slices " + limit + ".";
}

static OpRequest chooseRequest(RewriteContext &context, const Term &term,
                               ArrayRef<Operation *> ops) {
  if (llvm::any_of(ops, isCheck))
    return OpRequest::Check;
  return context.constants.getPlan().getStorability().isForced(term)
             ? OpRequest::Store
             : OpRequest::StoreMoved;
}

/// Null if it stays.
static Value hoist(RewriteContext &context, Expressions &expressions,
                   const Term &term, Value value,
                   SymbolTableCollection &symbols) {
  SmallVector<Operation *> ops = expressions.collect(value, [&](Operation *op) {
    return expressions.summarize(op->getResult(0)).readsSlice;
  });
  if (ops.empty())
    return {};
  // Every slice behind it picks alike, and the first of `ops` is one.
  const ConstantGraph &graph = context.constants.getGraph();
  const IndexedSlice &first = graph.getSlice(ops.front());
  auto count = static_cast<int64_t>(first.getCount());
  auto type = cast<RankedTensorType>(value.getType());
  Operation *root = value.getDefiningOp();
  if (std::string why = findWhyNot(context, expressions, ops, type, count);
      !why.empty()) {
    context.log.refuse(root, why);
    return {};
  }

  Emitter b(root);
  SmallVector<int64_t> shape(type.getShape());
  shape.insert(shape.begin(), count);
  auto loop = scf::ForOp::create(
      b, b.index(0), b.index(count), b.index(1),
      buildEmpty(b, shape, type.getElementType()),
      [&](OpBuilder &builder, Location loc, Value position, ValueRange stack) {
        Emitter body(loc, builder);
        IRMapping mapping;
        for (Operation *op : ops) {
          if (expressions.isSlice(op)) {
            mapping.map(op->getResult(0), buildSliceAt(body, graph.getSlice(op),
                                                       position, symbols));
            continue;
          }
          for (Value input : getInputs(op))
            if (Value copy = mapping.lookupOrNull(expressions.resolve(input)))
              mapping.map(input, copy);
          body.clone(*op, mapping);
        }
        StackElement element(body, type, position);
        Value all = tensor::InsertSliceOp::create(
            body, mapping.lookup(value), stack[0], element.offsets,
            element.sizes, element.strides);
        scf::YieldOp::create(body, all);
      });
  setRequest(loop, chooseRequest(context, term, ops));
  context.log.accept(root, "It is done once for all " + Twine(count) +
                               " slices, and the index picks from the result.");
  StackElement element(b, type, buildPosition(b, first, symbols));
  return tensor::ExtractSliceOp::create(b, type, loop.getResult(0),
                                        element.offsets, element.sizes,
                                        element.strides);
}

/// Tiling makes an op write into a slice, whose index would keep the op from
/// being constant although it reads nothing of that slice.
static bool detachDestination(RewriteContext &context, OpOperand &destination) {
  Operation *op = destination.getOwner();
  auto type = cast<RankedTensorType>(destination.get().getType());
  SmallVector<Value> inputs = getInputs(op);
  inputs.erase(inputs.begin() + destination.getOperandNumber());
  auto terms = llvm::map_to_vector(
      inputs, [&](Value input) { return context.constants.lookup(input); });
  if (!isa<DestinationStyleOpInterface>(op) || mayRead(destination) ||
      !context.editor.mayChange(op) || !type.hasStaticShape() ||
      !hasPlainTypes(op) || context.constants.lookup(destination.get()) ||
      llvm::is_contained(terms, nullptr) ||
      llvm::none_of(terms, [](const Term *term) {
        return term->node->variation && term->node->largestSource;
      }))
    return false;
  Emitter b(op);
  context.editor.discard(destination.get().getDefiningOp());
  destination.set(buildEmpty(b, type.getShape(), type.getElementType()));
  context.log.accept(op, "It reads nothing of the slice that it writes to, and "
                         "gets a tensor of its own.");
  return true;
}

void prefold::hoistSlices(RewriteContext &context) {
  if (lowerForeignSlices(context))
    return;
  SmallVector<Operation *> slices = context.editor.collect([](Operation *op) {
    return isa<OffsetSizeAndStrideOpInterface>(op) &&
           op->getNumOperands() > 1 && isView(op);
  });
  bool hasDetached = false;
  for (Operation *slice : slices)
    for (OpOperand &use : llvm::make_early_inc_range(slice->getUses()))
      hasDetached |= detachDestination(context, use);
  // The plan does not know yet what has become constant.
  if (slices.empty() || hasDetached)
    return;
  Expressions expressions(context);
  SymbolTableCollection symbols;
  // One stored value may be computed from another, so uses move only in the
  // end.
  SmallVector<std::pair<Value, Value>> replacements;
  for (const Term *term : context.constants.getPlan().getStoredTerms())
    for (Value value : term->values)
      if (term->node->variation &&
          context.constants.countLastingUses(value) != 0)
        if (Value picked = hoist(context, expressions, *term, value, symbols))
          replacements.emplace_back(value, picked);
  expressions.replace(replacements);
}
