// Lifts a transpose or pack to the constants above it, where it folds:
//
//   %d = dequantize(%w : i8, %scale)
//   %p = linalg.pack %d
// =>
//   %p = dequantize(linalg.pack %w, reshape %scale)
//
// For each transpose or pack that would stay at run time:
//   1. Survey: walk up from it, latest op first, through each op that the
//      layout passes and whose result nothing else needs. Nothing changes yet.
//   2. Weigh what would be rearranged at run time where the walk stopped.
//   3. Rebuild the whole slice in the new layout, or leave it all.

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/RewriteContext.h"
#include "prefold/hoisting/rewrites/layout/LayoutPropagation.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace prefold;

namespace {
/// The lifting of one transpose or pack, through its three phases.
class Lift {
public:
  /// `roots` are equal ops of one block, the earliest first.
  Lift(RewriteContext &context, ArrayRef<Operation *> roots, Relayout layout)
      : context(context), roots(roots), root(roots.front()),
        layout(std::move(layout)), source(root->getOperand(0)),
        pending(IsEarlier{&context.getMotion()}) {}

  /// Adds the ops that need no further look to `settled`.
  void run(DenseSet<Operation *> &settled);

private:
  /// The layouts in which the rebuilt ops read one value.
  struct LayoutRequest {
    SmallVector<Relayout, 1> layouts;
    unsigned uses = 0;
    std::optional<LayoutPropagation> propagation;
    /// For each layout.
    SmallVector<Value, 1> rebuilt;
  };

  void request(Value value, const Relayout &relayout);
  void survey();
  bool willBeHeld(Value value);
  Value findPacked(Value value, const Relayout &relayout) const;
  void weigh();
  Value rebuild(OpBuilder &builder);
  Value getRebuilt(OpBuilder &builder, Value value, const Relayout &relayout);
  Value getPadding() const;
  /// Is the root in a loop or a branch, and its source outside?
  bool isNested() { return source.getParentBlock() != root->getBlock(); }
  bool isRequested() const {
    return context.getRequest(root) == StorageRequest::StoreOnceLifted;
  }
  std::string findWhyNot();

  struct IsEarlier {
    bool operator()(Operation *lhs, Operation *rhs) const {
      return motion->isBefore(lhs, rhs);
    }
    const Motion *motion;
  };

  RewriteContext &context;
  ArrayRef<Operation *> roots;
  Operation *root;
  Relayout layout;
  Value source;
  llvm::MapVector<Value, LayoutRequest> requests;
  std::priority_queue<Operation *, SmallVector<Operation *>, IsEarlier> pending;
  /// Latest first.
  SmallVector<Operation *> passed;
  uint64_t bytesBefore = 0, bytesAfter = 0, growth = 0;
  /// Of the largest constant that is rearranged.
  uint64_t mostElements = 0, mostBytes = 0;
  bool reachesConstant = false;
};
} // namespace

void Lift::request(Value value, const Relayout &relayout) {
  LayoutRequest &wanted = requests[value];
  if (!llvm::is_contained(wanted.layouts, relayout))
    wanted.layouts.push_back(relayout);
  Operation *op = value.getDefiningOp();
  if (wanted.uses++ == 0 && op && op->getBlock() == source.getParentBlock() &&
      op->getNumResults() == 1)
    pending.push(op);
}

/// Is it a constant that the folded program will hold?
bool Lift::willBeHeld(Value value) {
  const Term *term = context.lookup(value);
  return term && (term->node->source || context.getPlan().isStored(*term));
}

/// What `value` was unpacked from, if the rewrites of layers are on and that
/// has the layout already. Its padding is as good as any, since the last op
/// masks it.
Value Lift::findPacked(Value value, const Relayout &relayout) const {
  const Options &options = context.getOptions();
  auto unpack = value.getDefiningOp<linalg::UnPackOp>();
  if (!unpack || !(options.packMatmul || options.packConv) ||
      !unpack.getSourceType().hasStaticShape() || !context.mayChange(unpack))
    return {};
  return Relayout::of(unpack) == relayout ? unpack.getSource() : Value();
}

void Lift::survey() {
  request(source, layout);
  requests[source].uses = roots.size();
  while (!pending.empty()) {
    Operation *op = pending.top();
    pending.pop();
    Value value = op->getResult(0);
    const LayoutRequest &wanted = requests[value];
    // Work that something else needs too would be done twice, unless it is only
    // a broadcast.
    bool isShared = !value.hasNUses(wanted.uses) &&
                    OpModel(op).isLeaf(op->getResult(0)) &&
                    context.countLastingUses(value) != wanted.uses;
    if (isShared || wanted.layouts.size() != 1 || !context.mayChange(op) ||
        getFillValue(value) || willBeHeld(value) ||
        !wanted.layouts[0].movesData(
            cast<ShapedType>(value.getType()).getShape()))
      continue;
    std::optional<LayoutPropagation> propagation =
        LayoutPropagation::find(op, wanted.layouts[0]);
    if (!propagation)
      continue;
    passed.push_back(op);
    for (auto [operand, relayout] :
         llvm::zip_equal(op->getOperands(), propagation->operands))
      if (relayout)
        request(operand, *relayout);
    requests[value].propagation = std::move(propagation);
  }
}

void Lift::weigh() {
  bytesBefore = getByteSize(root->getResult(0).getType());
  for (auto &[value, wanted] : requests) {
    auto type = cast<ShapedType>(value.getType());
    if (wanted.propagation && isTranspose(value.getDefiningOp()))
      bytesBefore += getByteSize(type);
    if (wanted.propagation || value.getDefiningOp<tensor::EmptyOp>())
      continue;
    if (wanted.layouts.size() == 1 && findPacked(value, wanted.layouts[0])) {
      reachesConstant = true;
      continue;
    }
    if (getFillValue(value)) {
      reachesConstant = true;
      continue;
    }
    for (const Relayout &relayout : wanted.layouts) {
      uint64_t bytes = getByteSize(type.clone(relayout.getShape()));
      if (willBeHeld(value) && (!context.lookup(value)->node->largestWeight ||
                                context.getInput().analysis.fitsStore(
                                    type.clone(relayout.getShape())))) {
        reachesConstant = true;
        growth += bytes - getByteSize(type);
        growth += &relayout == wanted.layouts.begin()
                      ? context.getGrowthOfCopy(value, wanted.uses)
                      : getByteSize(type);
        mostElements =
            std::max(mostElements, getElementCount(relayout.getShape()));
        mostBytes = std::max(mostBytes, bytes);
      } else {

        bytesAfter += relayout.movesData(type.getShape()) ? bytes : 0;
      }
    }
  }
}

Value Lift::getPadding() const {
  auto pack = dyn_cast<linalg::PackOp>(root);
  return pack && layout.pads(pack.getSourceType().getShape())
             ? pack.getPaddingValue()
             : Value();
}

Value Lift::getRebuilt(OpBuilder &builder, Value value,
                       const Relayout &relayout) {
  LayoutRequest &wanted = requests[value];
  wanted.rebuilt.resize(wanted.layouts.size());
  Value &rebuilt = wanted.rebuilt[llvm::find(wanted.layouts, relayout) -
                                  wanted.layouts.begin()];
  if (rebuilt || (rebuilt = findPacked(value, relayout)))
    return rebuilt;
  Value filled = getFillValue(value);
  if (!filled && !value.getDefiningOp<tensor::EmptyOp>()) {
    rebuilt =
        relayout.build(builder, root->getLoc(), value, root->getDialect());
    if (rebuilt != value && !willBeHeld(value))
      inheritAttributes(root, rebuilt.getDefiningOp());
    else if (rebuilt != value && isRequested())
      context.request(rebuilt.getDefiningOp(), StorageRequest::Store);
    return rebuilt;
  }
  rebuilt = buildEmpty(builder, root->getLoc(), relayout.getShape(),
                       getElementTypeOrSelf(value));
  if (filled)
    rebuilt = linalg::FillOp::create(builder, value.getLoc(),
                                     makeVisible(builder, filled), rebuilt)
                  .getResult(0);
  return rebuilt;
}

Value Lift::rebuild(OpBuilder &builder) {
  Value padding = getPadding();
  // The work stays outside, where the root's operands may not be defined.
  if (isNested()) {
    builder.setInsertionPointAfterValue(source);
    if (padding)
      padding = builder.clone(*padding.getDefiningOp())->getResult(0);
  }
  bool hasDestination = !isNested() && isa<DestinationStyleOpInterface>(root);
  Value result;
  for (Operation *op : llvm::reverse(passed)) {
    const std::optional<LayoutPropagation> &propagation =
        requests[op->getResult(0)].propagation;
    if (!propagation)
      continue;
    bool isLast = op->getResult(0) == source;
    auto destinations = dyn_cast<DestinationStyleOpInterface>(op);
    SmallVector<Value> operands;
    for (auto [operand, relayout] :
         llvm::zip_equal(op->getOpOperands(), propagation->operands)) {
      // Any other init holds data or orders effects, so it is rearranged too.
      bool takesDestination = isLast && hasDestination && destinations &&
                              destinations.isDpsInit(&operand) &&
                              operand.get().getDefiningOp<tensor::EmptyOp>();
      if (takesDestination)
        operands.push_back(root->getOperand(1));
      else
        operands.push_back(relayout
                               ? getRebuilt(builder, operand.get(), *relayout)
                               : operand.get());
    }
    result = propagation->build(builder, operands, isLast ? padding : Value());
    requests[op->getResult(0)].rebuilt = {result};
  }
  return result;
}

std::string Lift::findWhyNot() {
  if (!reachesConstant)
    return "It would reach no constant.";
  if (bytesAfter >= bytesBefore)
    return "It would rearrange " + formatBytes(bytesAfter) +
           " at run time, in place of " + formatBytes(bytesBefore) + ".";
  if (Value padding = getPadding();
      padding && isNested() && !matchPattern(padding, m_Constant()))
    return "Its padding value may not be known where its source is.";
  if (std::string limit = context.findPassedLimit(mostElements, mostBytes);
      !limit.empty())
    return "Rearranging the constants " + limit + ".";
  if (!isRequested() && !context.spend(growth))
    return "The rearranged constants would add " + formatBytes(growth) +
           ", which is over the budget.";
  return "";
}

void Lift::run(DenseSet<Operation *> &settled) {
  const Term *term = context.lookup(root->getResult(0));
  if (term && !context.getPlan().getLiveness().isLive(*term->node))
    return;
  // Under the cost model, a widened weight is packed while it is widened.
  if (term && isa<linalg::PackOp>(root) &&
      context.getOptions().optimizeFor != Cpu::None &&
      context.getPlan().getStorability().isWidened(*term))
    return;
  if (Value packed = findPacked(source, layout); packed && !getPadding()) {
    context.accept(root, "It undoes the unpack before it.");
    for (Operation *op : roots)
      context.replace(op, packed);
    return;
  }
  survey();
  if (!requests[source].propagation) {
    if (getPadding() && !willBeHeld(source) &&
        OpModel(source.getDefiningOp()).isLayoutTransparent())
      context.refuse(
          root, "The op above it is shared, or cannot run on the padding.");
    return;
  }

  weigh();
  std::string why = findWhyNot();
  if (why.empty() || !reachesConstant)
    settled.insert_range(passed);
  if (!why.empty())
    return reachesConstant ? context.refuse(root, why)
                           : context.passOver(root, why);
  context.accept(root, "It rises above " + Twine(passed.size()) +
                           (passed.size() == 1 ? " op" : " ops") +
                           ", and rearranges " + formatBytes(bytesAfter) +
                           " at run time in place of " +
                           formatBytes(bytesBefore) + ".");
  for (Operation *op : llvm::reverse(passed))
    context.discard(op);
  OpBuilder builder(root);
  Value lifted = rebuild(builder);
  for (Operation *op : roots)
    context.replace(op, lifted);
}

/// `root`, and the constant ops beside it that rearrange its source alike.
static SmallVector<Operation *, 1> findTwins(RewriteContext &context,
                                             Operation *root) {
  const ConstantGraph &graph = context.getPlan().getGraph();
  const Node *node = graph.lookup(root);
  SmallVector<Operation *, 1> twins = {root};
  if (!node || node->ops.size() == 1)
    return twins;
  for (OpOperand &use : root->getOperand(0).getUses())
    if (Operation *user = use.getOwner();
        user != root && use.getOperandNumber() == 0 &&
        user->getBlock() == root->getBlock() && graph.lookup(user) == node)
      twins.push_back(user);
  llvm::sort(twins, [&](Operation *lhs, Operation *rhs) {
    return context.getMotion().isBefore(lhs, rhs);
  });
  return twins;
}

namespace prefold {

void liftLayouts(RewriteContext &context) {
  SmallVector<Operation *> roots = context.collect([](Operation *op) {
    Operation *producer = isa<linalg::PackOp>(op) || isTranspose(op)
                              ? op->getOperand(0).getDefiningOp()
                              : nullptr;
    return producer && !op->use_empty() &&
           (isReshape(producer) || isTranspose(producer) ||
            isa<linalg::UnPackOp>(producer) ||
            OpModel(producer).isLayoutTransparent());
  });
  // Latest first, so that a pack takes the transposes above it along.
  DenseSet<Operation *> settled;
  for (Operation *root : llvm::reverse(roots)) {
    std::optional<Relayout> layout = Relayout::of(root);
    if (!layout || settled.contains(root))
      continue;
    SmallVector<Operation *, 1> twins = findTwins(context, root);
    settled.insert_range(twins);
    Lift(context, twins, std::move(*layout)).run(settled);
  }
}

} // namespace prefold
