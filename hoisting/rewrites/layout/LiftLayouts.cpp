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
#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/hoisting/rewrites/layout/LayoutPropagation.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/upstream/Ranges.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace prefold;

namespace {
/// The lifting of one transpose or pack, through its three phases.
class Lift {
public:
  /// `roots` are equal ops of one block, the earliest first.
  Lift(RewriteContext &context, ArrayRef<Operation *> roots,
       const Layout &layout)
      : context(context), roots(roots), root(roots.front()),
        layout(layout.splitDigits()), source(root->getOperand(0)),
        pending(IsEarlier{&context.constants.getMotion()}) {}

  /// Adds the ops that need no further look to `settled`.
  void run(DenseSet<Operation *> &settled);

private:
  /// The layouts in which the rebuilt ops read one value.
  struct Wanted {
    SmallVector<Layout, 1> layouts;
    unsigned uses = 0;
    std::optional<LayoutPropagation> propagation;
    /// For each layout.
    SmallVector<Value, 1> rebuilt;
  };

  void request(Value value, const Layout &each);
  void survey();
  Value findPacked(Value value, const Layout &each) const;
  void weigh();
  Value rebuild(Emitter &b);
  Value getRebuilt(Emitter &b, Value value, const Layout &each);
  /// Is the root in a loop or a branch, and its source outside?
  bool isNested() { return source.getParentBlock() != root->getBlock(); }
  bool isRequested() const {
    return getRequest(root) == OpRequest::StoreOnceLifted;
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
  Layout layout;
  Value source;
  /// Null if the root pads with zeros, or not at all.
  Value filler = OpModel(root).getMovement().filler;
  llvm::MapVector<Value, Wanted> requests;
  std::priority_queue<Operation *, SmallVector<Operation *>, IsEarlier> pending;
  /// Latest first.
  SmallVector<Operation *> passed;
  uint64_t bytesBefore = 0, bytesAfter = 0, growth = 0;
  /// Of the largest constant that is rearranged.
  uint64_t mostElements = 0, mostBytes = 0;
  bool reachesConstant = false;
};
} // namespace

static bool isStatic(Type type) { return getElementCount(type).has_value(); }

static bool passesAnyLayout(Operation *op) {
  return isReshape(op) || isTranspose(op) || OpModel(op).isLayoutTransparent();
}

/// Does it take fields out of words, or read scales by group? Those must move
/// too, which `lift-to-narrow` does.
static bool decodesWeight(RewriteContext &context, Operation *root,
                          Operation *op) {
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  if (!context.constants.lookup(root->getResult(0)) ||
      !context.constants.isDequantized(op->getResult(0)) ||
      context.options.skippedRewrites.count("lift-to-narrow") ||
      !(structured || OpTrait::hasElementwiseMappableTraits(op)))
    return false;
  return decodesFields(op) ||
         (structured &&
          !llvm::all_of(structured.getIndexingMapsArray(), [](AffineMap map) {
            return map.isProjectedPermutation(/*allowZeroInResults=*/true);
          }));
}

void Lift::request(Value value, const Layout &each) {
  Wanted &wanted = requests[value];
  if (!llvm::is_contained(wanted.layouts, each))
    wanted.layouts.push_back(each);
  Operation *op = value.getDefiningOp();
  if (wanted.uses++ == 0 && op && op->getBlock() == source.getParentBlock() &&
      op->getNumResults() == 1)
    pending.push(op);
}

/// What `value` was unpacked from, if the rewrites of layers are on and that
/// has the layout already. Its padding is as good as any, since the last op
/// masks it.
Value Lift::findPacked(Value value, const Layout &each) const {
  const Options &options = context.options;
  auto unpack = value.getDefiningOp<linalg::UnPackOp>();
  if (!unpack || !(options.packMatmul || options.packConv) ||
      !context.editor.mayChange(unpack))
    return {};
  std::optional<Layout> undone = OpModel(unpack).getLayout();
  return undone && hasPlainTypes(unpack) && undone->inverse() == each
             ? unpack.getSource()
             : Value();
}

void Lift::survey() {
  request(source, layout);
  requests[source].uses = roots.size();
  while (!pending.empty()) {
    Operation *op = pending.top();
    pending.pop();
    Value value = op->getResult(0);
    const Wanted &wanted = requests[value];
    // Work that something else needs too would be done twice, unless it is only
    // a broadcast.
    bool isShared = !value.hasNUses(wanted.uses) &&
                    OpModel(op).isLeaf(op->getResult(0)) &&
                    context.constants.countLastingUses(value) != wanted.uses;
    if (isShared || wanted.layouts.size() != 1 ||
        !context.editor.mayChange(op) || getFillValue(value) ||
        context.constants.willBeHeld(value) || !wanted.layouts[0].movesData() ||
        !llvm::all_of(op->getOperandTypes(), isStatic) ||
        decodesWeight(context, root, op) ||
        // Above a slice or a pad, an activation may be larger.
        (!context.constants.lookup(value) && !passesAnyLayout(op)))
      continue;
    std::optional<LayoutPropagation> propagation =
        LayoutPropagation::find(op, wanted.layouts[0]);
    if (!propagation)
      continue;
    passed.push_back(op);
    for (auto [operand, each] :
         llvm::zip_equal(op->getOperands(), propagation->operands))
      if (each)
        request(operand, *each);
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
    if (getFillValue(value) ||
        (wanted.layouts.size() == 1 && findPacked(value, wanted.layouts[0]))) {
      reachesConstant = true;
      continue;
    }
    for (const Layout &each : wanted.layouts) {
      uint64_t bytes = getByteSize(type.clone(each.getShape()));
      if (context.constants.willBeHeld(value) &&
          context.constants.canHold(value, type.clone(each.getShape()))) {
        reachesConstant = true;
        growth += bytes - getByteSize(type);
        growth += &each == wanted.layouts.begin()
                      ? context.constants.getGrowthOfCopy(value, wanted.uses)
                      : getByteSize(type);
        mostElements = std::max(mostElements, getElementCount(each.getShape()));
        mostBytes = std::max(mostBytes, bytes);
      } else {
        bytesAfter += each.movesData() ? bytes : 0;
      }
    }
  }
}

Value Lift::getRebuilt(Emitter &b, Value value, const Layout &each) {
  Wanted &wanted = requests[value];
  wanted.rebuilt.resize(wanted.layouts.size());
  Value &rebuilt =
      wanted.rebuilt[llvm::find(wanted.layouts, each) - wanted.layouts.begin()];
  if (rebuilt || (rebuilt = findPacked(value, each)) ||
      (rebuilt = rebuildIfUniform(b, value, each)))
    return rebuilt;
  // Only linalg has a pack.
  Dialect *dialect = root->getDialect();
  bool prefersPack = isa<linalg::LinalgDialect>(dialect) || !isTranspose(root);
  rebuilt = each.build(b, value, {prefersPack, {}, {}, dialect});
  if (rebuilt != value && !context.constants.willBeHeld(value))
    inheritAttributes(root, rebuilt.getDefiningOp());
  if (rebuilt != value && isRequested())
    setRequest(rebuilt.getDefiningOp(), context.constants.willBeHeld(value)
                                            ? OpRequest::Store
                                            : OpRequest::StoreOnceLifted);
  return rebuilt;
}

Value Lift::rebuild(Emitter &b) {
  // The work stays outside, where the root's operands may not be defined.
  if (isNested())
    b.setInsertionPointAfterValue(source);
  Value padding;
  if (layout.pads())
    padding = !filler      ? b.zero(getElementTypeOrSelf(source))
              : isNested() ? b.clone(*filler.getDefiningOp())->getResult(0)
                           : filler;
  ArrayRef<int64_t> shape = getShapeOf(root->getResult(0));
  bool hasDestination = !isNested() && isa<DestinationStyleOpInterface>(root) &&
                        layout.getShape() == shape;
  Value result;
  for (Operation *op : llvm::reverse(passed)) {
    const LayoutPropagation &propagation =
        *requests[op->getResult(0)].propagation;
    bool isLast = op->getResult(0) == source;
    auto destinations = dyn_cast<DestinationStyleOpInterface>(op);
    SmallVector<Value> operands;
    for (auto [operand, each] :
         llvm::zip_equal(op->getOpOperands(), propagation.operands)) {
      // Any other init holds data or orders effects, so it is rearranged too.
      bool takesDestination = isLast && hasDestination && destinations &&
                              destinations.isDpsInit(&operand) &&
                              operand.get().getDefiningOp<tensor::EmptyOp>();
      if (takesDestination)
        operands.push_back(
            cast<DestinationStyleOpInterface>(root).getDpsInits()[0]);
      else
        operands.push_back(each ? getRebuilt(b, operand.get(), *each)
                                : operand.get());
    }
    result = propagation.build(b, operands, isLast ? padding : Value());
    requests[op->getResult(0)].rebuilt = {result};
  }
  return buildReshape(b, result, shape, root->getDialect());
}

std::string Lift::findWhyNot() {
  if (!reachesConstant)
    return "It would reach no constant.";
  if (bytesAfter >= bytesBefore)
    return "It would rearrange " + formatBytes(bytesAfter) +
           " at run time, in place of " + formatBytes(bytesBefore) + ".";
  if (layout.pads() && filler && isNested() &&
      !matchPattern(filler, m_Constant()))
    return "Its padding value may not be known where its source is.";
  if (std::string limit =
          context.budget.findPassedLimit(mostElements, mostBytes);
      !limit.empty())
    return "Rearranging the constants " + limit + ".";
  if (!isRequested() && !context.budget.spend(growth))
    return "The rearranged constants would add " + formatBytes(growth) +
           ", which is over the budget.";
  return "";
}

void Lift::run(DenseSet<Operation *> &settled) {
  const Term *term = context.constants.lookup(root->getResult(0));
  if (term && !context.constants.getPlan().getLiveness().isLive(*term->node))
    return;
  if (Value packed = findPacked(source, layout);
      packed && !layout.pads() &&
      packed.getType() == root->getResult(0).getType()) {
    context.log.accept(root, "It undoes the unpack before it.");
    for (Operation *op : roots)
      context.editor.replace(op, packed);
    return;
  }
  survey();
  if (!requests[source].propagation) {
    if (layout.pads() && !context.constants.willBeHeld(source) &&
        !decodesWeight(context, root, source.getDefiningOp()) &&
        OpModel(source.getDefiningOp()).isLayoutTransparent())
      context.log.refuse(
          root, "The op above it is shared, or cannot run on the padding.");
    return;
  }

  weigh();
  std::string why = findWhyNot();
  if (why.empty() || !reachesConstant)
    settled.insert_range(passed);
  if (!why.empty())
    return context.log.refuse(root, why, /*wasCandidate=*/reachesConstant);
  context.log.accept(root, "It rises above " + Twine(passed.size()) +
                               (passed.size() == 1 ? " op" : " ops") +
                               ", and rearranges " + formatBytes(bytesAfter) +
                               " at run time in place of " +
                               formatBytes(bytesBefore) + ".");
  for (Operation *op : llvm::reverse(passed))
    context.editor.discard(op);
  Emitter b(root);
  Value lifted = rebuild(b);
  for (Operation *op : roots)
    context.editor.replace(op, lifted);
}

/// `root`, and the constant ops beside it that rearrange its source alike.
static SmallVector<Operation *, 1> findTwins(RewriteContext &context,
                                             Operation *root) {
  const ConstantGraph &graph = context.constants.getGraph();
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
    return context.constants.getMotion().isBefore(lhs, rhs);
  });
  return twins;
}

void prefold::liftLayouts(RewriteContext &context) {
  SmallVector<Operation *> roots = context.editor.collect([](Operation *op) {
    Movement::Kind kind = getMovementKind(op);
    Operation *producer = kind == Movement::Pack || kind == Movement::Transpose
                              ? op->getOperand(0).getDefiningOp()
                              : nullptr;
    return producer && !op->use_empty() && hasPlainTypes(op) &&
           llvm::all_of(op->getOperandTypes(), isStatic) &&
           isStatic(op->getResult(0).getType()) &&
           getRequest(op) != OpRequest::PackAtRunTime &&
           (getMovementKind(producer) != Movement::None ||
            passesAnyLayout(producer));
  });
  // Latest first, so that a pack takes the transposes above it along.
  DenseSet<Operation *> settled;
  for (Operation *root : llvm::reverse(roots)) {
    std::optional<Layout> layout = OpModel(root).getLayout();
    if (!layout || settled.contains(root))
      continue;
    SmallVector<Operation *, 1> twins = findTwins(context, root);
    settled.insert_range(twins);
    Lift(context, twins, *layout).run(settled);
  }
}
