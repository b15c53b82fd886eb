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

#include "prefold/hoisting/analysis/OpModel.h"
#include "prefold/hoisting/rewrites/Passage.h"
#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/Rewrites.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace prefold;

namespace {
class Lift {
public:
  Lift(RewriteContext &context, Operation *root, Relayout layout)
      : context(context), root(root), layout(std::move(layout)),
        source(root->getOperand(0)) {}

  /// Adds the ops that need no further look to `settled`.
  void run(DenseSet<Operation *> &settled);

private:
  /// What the slice wants of one value.
  struct Wish {
    SmallVector<Relayout, 1> layouts;
    unsigned uses = 0;
    std::optional<Passage> passage;
    /// For each layout.
    SmallVector<Value, 1> rebuilt;
  };

  void wish(Value value, const Relayout &relayout);
  void survey();
  bool isAtHand(Value value);
  void weigh();
  Value rebuild(OpBuilder &builder);
  Value getRebuilt(OpBuilder &builder, Value value, const Relayout &relayout);
  Value getPadding() const;

  struct IsEarlier {
    bool operator()(Operation *lhs, Operation *rhs) const {
      return lhs->isBeforeInBlock(rhs);
    }
  };

  RewriteContext &context;
  Operation *root;
  Relayout layout;
  Value source;
  llvm::MapVector<Value, Wish> wishes;
  std::priority_queue<Operation *, SmallVector<Operation *>, IsEarlier> pending;
  /// Latest first.
  SmallVector<Operation *> passed;
  uint64_t bytesBefore = 0, bytesAfter = 0, growth = 0;
  bool reachesConstant = false;
};
} // namespace

void Lift::wish(Value value, const Relayout &relayout) {
  Wish &wanted = wishes[value];
  if (!llvm::is_contained(wanted.layouts, relayout))
    wanted.layouts.push_back(relayout);
  Operation *op = value.getDefiningOp();
  if (wanted.uses++ == 0 && op && op->getBlock() == root->getBlock() &&
      op->getNumResults() == 1)
    pending.push(op);
}

/// Is it a constant that the folded program will hold?
bool Lift::isAtHand(Value value) {
  const Term *term = context.lookup(value);
  return term && (term->node->source || context.getPlan().isStored(*term));
}

void Lift::survey() {
  wish(source, layout);
  while (!pending.empty()) {
    Operation *op = pending.top();
    pending.pop();
    Value value = op->getResult(0);
    const Wish &wanted = wishes[value];
    // Work that something else needs too would be done twice, unless it is only
    // a broadcast.
    bool isShared = !value.hasNUses(wanted.uses) &&
                    OpModel(op).isLeaf(op->getResult(0)) &&
                    context.countLastingUses(value) != wanted.uses;
    if (isShared || wanted.layouts.size() != 1 || !context.mayChange(op) ||
        getFillValue(value) || isAtHand(value) ||
        !wanted.layouts[0].movesData(
            cast<ShapedType>(value.getType()).getShape()))
      continue;
    std::optional<Passage> passage = Passage::find(op, wanted.layouts[0]);
    if (!passage)
      continue;
    passed.push_back(op);
    for (auto [operand, relayout] :
         llvm::zip_equal(op->getOperands(), passage->operands))
      if (relayout)
        wish(operand, *relayout);
    wishes[value].passage = std::move(passage);
  }
}

void Lift::weigh() {
  bytesBefore = getByteSize(root->getResult(0).getType());
  for (auto &[value, wanted] : wishes) {
    auto type = cast<ShapedType>(value.getType());
    if (wanted.passage && value.getDefiningOp<linalg::TransposeOp>())
      bytesBefore += getByteSize(type);
    if (wanted.passage || value.getDefiningOp<tensor::EmptyOp>())
      continue;
    if (getFillValue(value)) {
      reachesConstant = true;
      continue;
    }
    for (const Relayout &relayout : wanted.layouts) {
      uint64_t bytes = getByteSize(type.clone(relayout.getShape()));
      if (isAtHand(value) && (!context.lookup(value)->node->largestWeight ||
                              fitsCheckpoint(type))) {
        reachesConstant = true;
        growth += context.getGrowthOfCopy(value) + bytes - getByteSize(type);
      } else if (relayout.movesData(type.getShape())) {
        bytesAfter += bytes;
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
  Wish &wanted = wishes[value];
  wanted.rebuilt.resize(wanted.layouts.size());
  Value &rebuilt = wanted.rebuilt[llvm::find(wanted.layouts, relayout) -
                                  wanted.layouts.begin()];
  if (rebuilt)
    return rebuilt;
  Value filled = getFillValue(value);
  if (!filled && !value.getDefiningOp<tensor::EmptyOp>())
    return rebuilt = relayout.build(builder, root->getLoc(), value);
  rebuilt = buildEmpty(builder, root->getLoc(), relayout.getShape(),
                       getElementTypeOrSelf(value));
  if (filled)
    rebuilt = linalg::FillOp::create(builder, value.getLoc(),
                                     makeVisible(builder, filled), rebuilt)
                  .getResult(0);
  return rebuilt;
}

Value Lift::rebuild(OpBuilder &builder) {
  Value result;
  for (Operation *op : llvm::reverse(passed)) {
    const std::optional<Passage> &passage = wishes[op->getResult(0)].passage;
    if (!passage)
      continue;
    bool isLast = op->getResult(0) == source;
    auto destinations = dyn_cast<DestinationStyleOpInterface>(op);
    SmallVector<Value> operands;
    for (auto [operand, relayout] :
         llvm::zip_equal(op->getOpOperands(), passage->operands)) {
      // Any other init holds data or orders effects, so it is rearranged too.
      bool takesDestination = isLast && destinations &&
                              destinations.isDpsInit(&operand) &&
                              operand.get().getDefiningOp<tensor::EmptyOp>();
      if (takesDestination)
        operands.push_back(root->getOperand(1));
      else
        operands.push_back(relayout
                               ? getRebuilt(builder, operand.get(), *relayout)
                               : operand.get());
    }
    result = passage->build(builder, operands, isLast ? getPadding() : Value());
    wishes[op->getResult(0)].rebuilt = {result};
  }
  return result;
}

void Lift::run(DenseSet<Operation *> &settled) {
  const Term *term = context.lookup(root->getResult(0));
  if (term && !context.getPlan().getLiveness().isLive(*term->node))
    return;
  survey();
  auto refuse = [&](const Twine &why) {
    context.record(root, "lift", false, why);
  };
  const std::optional<Passage> &last = wishes[source].passage;
  if (!last) {
    if (Operation *producer = source.getDefiningOp();
        getPadding() && !isAtHand(source) &&
        OpModel(producer).isLayoutTransparent())
      refuse("The op above it is shared, or could trap on the padding.");
    return;
  }
  if (getPadding() && !last->canMask())
    return refuse("The op above it cannot put the padding value in its place.");

  weigh();
  if (!reachesConstant) {
    settled.insert_range(passed);
    return refuse("It would reach no constant.");
  }
  if (bytesAfter >= bytesBefore)
    return refuse("It would rearrange " + formatBytes(bytesAfter) +
                  " at run time, in place of " + formatBytes(bytesBefore) +
                  ".");
  if (!context.spend(growth))
    return refuse("The rearranged constants would add " + formatBytes(growth) +
                  ", which is over the budget.");

  context.record(root, "lift", true,
                 "It rises above " + Twine(passed.size()) +
                     (passed.size() == 1 ? " op" : " ops") +
                     ", and rearranges " + formatBytes(bytesAfter) +
                     " at run time in place of " + formatBytes(bytesBefore) +
                     ".");
  OpBuilder builder(root);
  settled.insert_range(passed);
  for (Operation *op : llvm::reverse(passed))
    context.discard(op);
  context.replace(root, rebuild(builder));
}

void prefold::liftLayouts(RewriteContext &context) {
  SmallVector<Operation *> roots = context.collect([](Operation *op) {
    Operation *producer = isa<linalg::TransposeOp, linalg::PackOp>(op)
                              ? op->getOperand(0).getDefiningOp()
                              : nullptr;
    return producer && !op->use_empty() &&
           (isa<tensor::ExpandShapeOp, tensor::CollapseShapeOp>(producer) ||
            OpModel(producer).isLayoutTransparent());
  });
  // Latest first, so that a pack takes the transposes above it along.
  DenseSet<Operation *> settled;
  for (Operation *root : llvm::reverse(roots))
    if (std::optional<Relayout> layout = Relayout::of(root);
        layout && !settled.contains(root))
      Lift(context, root, std::move(*layout)).run(settled);
  context.finish();
}
