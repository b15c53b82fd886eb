// Moves the transposes that the rewrites of convolutions have made downwards,
// until they meet the next one and cancel:
//
//   transpose(pad(relu(transpose %y)))  =>  pad(relu(%y))
//
// A transpose moves only along ops that lead to another transpose or to a
// reduction. So a network changes its layout where it enters and where it
// leaves.

#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/hoisting/rewrites/layers/Convolution.h"
#include "prefold/hoisting/rewrites/layout/LayoutPropagation.h"
#include "prefold/interfaces/upstream/Ranges.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace prefold;

static bool changesLayout(Operation *op) {
  return getRequest(op) == OpRequest::ChangeLayout;
}

/// The transpose that undoes the change of layout which gives `value`, if one
/// does.
static std::optional<Layout> getWayBack(Value value) {
  Operation *op = value.getDefiningOp();
  std::optional<Layout> layout = changesLayout(op) && isTranspose(op)
                                     ? OpModel(op).getLayout()
                                     : std::nullopt;
  return layout ? layout->inverse().resize(getShapeOf(value)) : std::nullopt;
}

static Value getTransposed(Emitter &b, OpOperand &operand,
                           const Layout &transpose) {
  Value value = operand.get();
  if (std::optional<Layout> back = getWayBack(value)) {
    Value source = value.getDefiningOp()->getOperand(0);
    if (back == transpose)
      return source;
    if (auto both = back->inverse().then(transpose);
        both && mayRead(operand) &&
        both->getSourceShape() == getShapeOf(source))
      return changeLayout(b, source, both->getOrder());
  }
  if (!mayRead(operand))
    value = buildEmpty(b, getSizes(b, value), getElementTypeOrSelf(value));
  Value uniform = rebuildIfUniform(b, value, transpose);
  if (value != operand.get())
    value.getDefiningOp()->erase();
  return uniform ? uniform : changeLayout(b, value, transpose.getOrder());
}

static void sink(RewriteContext &context, OpOperand &main) {
  Operation *op = main.getOwner();
  std::optional<LayoutPropagation> propagation =
      LayoutPropagation::findFrom(main, *getWayBack(main.get()));
  if (!propagation)
    return;
  Emitter b(op);
  SmallVector<Value> operands;
  for (auto [operand, layout] :
       llvm::zip_equal(op->getOpOperands(), propagation->operands)) {
    propagation->readAs(operand, getWayBack(operand.get()));
    operands.push_back(layout ? getTransposed(b, operand, *layout)
                              : operand.get());
  }
  Value result = changeLayout(b, propagation->build(b, operands),
                              propagation->result.inverse().getOrder());
  context.editor.replace(
      op, buildShapeCast(b, result, getShapeOf(op->getResult(0))));
}

/// Joins the transpose `op` and the change of layout before it.
static void cancel(RewriteContext &context, Operation *op) {
  Value changed = op->getOperand(0),
        source = changed.getDefiningOp()->getOperand(0);
  std::optional<Layout> both = OpModel(op).getLayout();
  if (!both || !(both = getWayBack(changed)->inverse().then(*both)) ||
      both->getSourceShape() != getShapeOf(source) ||
      both->getShape() != getShapeOf(op->getResult(0)))
    return;
  Emitter b(op);
  Value result = changesLayout(op)
                     ? changeLayout(b, source, both->getOrder())
                     : buildTranspose(b, source, both->getOrder());
  if (result != source)
    inheritAttributes(op, result.getDefiningOp());
  context.log.accept(op, result == source
                             ? "It undoes the change of layout before it."
                             : "It takes in the change of layout before it.");
  context.editor.replace(op, result);
}

/// A rewrite's pad only fills tiles, with values that reach no result unless
/// they are multiplied by zero. So it can be part of a pad with zeros before
/// it.
static void joinPads(RewriteContext &context, tensor::PadOp op) {
  auto above = op.getSource().getDefiningOp<tensor::PadOp>();
  Value padding = above ? above.getConstantPaddingValue() : Value();
  if (!padding ||
      !(matchPattern(padding, m_PosZeroFloat()) ||
        matchPattern(padding, m_Zero())) ||
      !context.editor.mayChange(above) || above.getNofold() ||
      !above.getHigh().empty())
    return;
  Emitter b(op);
  Sizes high;
  for (auto [first, second] :
       llvm::zip_equal(above.getStaticHigh(), op.getStaticHigh()))
    high.push_back(b.getIndexAttr(first + second));
  Operation *joined = tensor::PadOp::create(b, op.getType(), above.getSource(),
                                            above.getMixedLowPad(), high,
                                            makeVisible(b, padding));
  inheritAttributes(above, joined);
  context.editor.replace(op, joined->getResults());
}

static bool reduces(Operation *op) {
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  return structured && structured.getNumReductionLoops() != 0 &&
         !OpModel(op).getLayer();
}

static bool mayPass(Operation *op) {
  return isa<RankedTensorType>(op->getResult(0).getType()) &&
         hasPlainTypes(op) &&
         (OpModel(op).isLayoutTransparent() || reduces(op) ||
          llvm::is_contained({Movement::Concat, Movement::Insert,
                              Movement::Reshape, Movement::Slice,
                              Movement::Transpose},
                             getMovementKind(op)));
}

void prefold::sinkTransposes(RewriteContext &context) {
  if (context.editor.collect(changesLayout).empty())
    return;
  SmallVector<Operation *> ops = context.editor.collect(mayPass);
  DenseSet<Operation *> leadsOn;
  for (Operation *op : llvm::reverse(ops))
    if (isTranspose(op) || reduces(op) ||
        llvm::any_of(getReaders(op->getResult(0)),
                     [&](Operation *user) { return leadsOn.contains(user); }))
      leadsOn.insert(op);

  for (Operation *op : ops) {
    OpOperand *main =
        llvm::find_if(op->getOpOperands(), [&](OpOperand &operand) {
          return getWayBack(operand.get()) && mayRead(operand);
        });
    if (auto pad = dyn_cast<tensor::PadOp>(op); pad && changesLayout(op))
      joinPads(context, pad);
    else if (main != op->getOpOperands().end() && leadsOn.contains(op))
      isTranspose(op) ? cancel(context, op) : sink(context, *main);
  }

  // A transpose that moves only extents of 1 is a reshape.
  for (Operation *op : context.editor.collect(changesLayout)) {
    ArrayRef<int64_t> shape = getShapeOf(op->getResult(0));
    std::optional<Layout> layout = OpModel(op).getLayout();
    if (Emitter b(op); layout && !layout->movesData() && !op->use_empty() &&
                       !ShapedType::isDynamicShape(layout->getShape()) &&
                       layout->getShape() == shape)
      context.editor.replace(op, buildReshape(b, op->getOperand(0), shape));
  }
}
