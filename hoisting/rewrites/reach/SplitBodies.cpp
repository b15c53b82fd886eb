// Splits off the part of a fused body that reads only constants, so that it
// folds at its own size:
//
//   generic ins(%x : 8x64, %var : 64) { %x / sqrt(%var + eps) }
// =>
//   %root = generic ins(%var : 64) { sqrt(%var + eps) }
//   generic ins(%x : 8x64, %root : 64) { %x / %root }
//
// Like the plan, it starts from what the rest of the body needs, and goes on to
// the operands of a value that is not worth storing.

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Analysis/SliceAnalysis.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace prefold;

namespace {
class BodySplitter {
public:
  BodySplitter(RewriteContext &context, OpSummaries &summaries,
               linalg::GenericOp op)
      : context(context), summaries(summaries), op(op), body(*op.getBlock()),
        loops(op.getStaticLoopRanges()) {}
  void run();

private:
  /// What a constant scalar of the body is computed from.
  struct Origin {
    llvm::SmallSetVector<Value, 4> arguments;
    /// The largest constant tensor that it reads.
    const Term *weight = nullptr;
    bool isEvaluableNow = true, isWidened = false, decodes = false,
         isOnlyWidened = true;
  };

  void findConstants();
  std::optional<Origin> getOrigin(Value value);
  SmallVector<Access> getReads(const Origin &origin) const;
  std::string findWhyNotStored(Value value);
  /// Computes the results of `root` over the loops that they depend on.
  Access build(Operation *root, Value result, const Origin &origin);
  bool removePassedChecks();
  void eraseUnused();

  RewriteContext &context;
  OpSummaries &summaries;
  linalg::GenericOp op;
  Block &body;
  SmallVector<int64_t> loops;
  DenseMap<Value, Access> reads;
  llvm::MapVector<Operation *, Origin> constants;
  /// The inputs whose bytes a stored value has already been credited with.
  DenseSet<Value> freed;
};
} // namespace

std::optional<BodySplitter::Origin> BodySplitter::getOrigin(Value value) {
  if (constants.contains(value.getDefiningOp()))
    return constants.lookup(value.getDefiningOp());
  Origin origin;
  if (reads.contains(value)) {
    origin.arguments.insert(value);
    value = reads.at(value).value;
  }
  if (!isa<ShapedType>(value.getType()) && matchPattern(value, m_Constant()))
    return origin;
  const Term *term = context.constants.lookup(value);
  if (!term || term->contents != Contents::Defined)
    return std::nullopt;
  origin.weight = isa<ShapedType>(value.getType()) ? term : nullptr;
  origin.isEvaluableNow = term->node->isEvaluableNow();
  origin.isWidened = context.constants.isWidened(value);
  return origin;
}

void BodySplitter::findConstants() {
  for (OpOperand *input : op.getDpsInputOperands())
    reads.try_emplace(op.getMatchingBlockArgument(input),
                      lookThroughBroadcasts(
                          {input->get(), op.getMatchingIndexingMap(input)}));
  bool alwaysRuns =
      llvm::all_of(loops, [](int64_t extent) { return extent > 0; });
  for (Operation &nested : body.without_terminator()) {
    if (nested.getNumOperands() == 0 || nested.getNumRegions() != 0)
      continue;
    auto origins =
        llvm::map_to_vector(nested.getOperands(),
                            [&](Value operand) { return getOrigin(operand); });
    if (llvm::is_contained(origins, std::nullopt) ||
        (!alwaysRuns && mayTrap(&nested)) || summaries.findObstacle(&nested))
      continue;
    Origin merged;
    Widening widening = OpModel(&nested).getWidening();
    merged.decodes = widening == Widening::Decodes;
    merged.isOnlyWidened = widening == Widening::Converts &&
                           getElementBits(nested.getResult(0).getType()) >=
                               getElementBits(nested.getOperand(0).getType());
    for (const std::optional<Origin> &origin : origins) {
      merged.arguments.insert_range(origin->arguments);
      if (origin->weight && (!merged.weight || origin->weight->getBytes() >
                                                   merged.weight->getBytes()))
        merged.weight = origin->weight;
      merged.isEvaluableNow &= origin->isEvaluableNow;
      merged.isWidened |= origin->isWidened;
      merged.decodes |= origin->decodes;
      merged.isOnlyWidened &= origin->isOnlyWidened;
    }
    constants[&nested] = std::move(merged);
  }
}

SmallVector<Access> BodySplitter::getReads(const Origin &origin) const {
  return llvm::map_to_vector(
      origin.arguments, [&](Value argument) { return reads.at(argument); });
}

std::string BodySplitter::findWhyNotStored(Value value) {
  const Origin &origin = constants.find(value.getDefiningOp())->second;
  auto shape = llvm::map_to_vector(getUsedDims(getReads(origin), loops.size()),
                                   [&](int64_t dim) { return loops[dim]; });
  if (ShapedType::isDynamicShape(shape))
    return "has a dynamic size";
  auto type = RankedTensorType::get(shape, value.getType());
  uint64_t bytes = getByteSize(type);
  const Options &options = context.options;
  bool widens =
      origin.isWidened ||
      (origin.weight->elementCount >= kMinNarrowElements &&
       !origin.weight->isSplat &&
       (origin.decodes ||
        getElementBits(type) >
            getElementBits(getStorageType(origin.weight->getType()))));
  if (widens && !options.foldWidening && !options.foldAll)
    return "widens a weight; --fold-widening would store it";
  if (!origin.isEvaluableNow && !context.input.analysis.fitsStore(type))
    return "has a type that the checkpoint cannot hold";

  uint64_t growth = bytes;
  for (Value argument : origin.arguments) {
    Value input = reads.at(argument).value;
    if (const Term *term = context.constants.lookup(input);
        term &&
        llvm::all_of(
            argument.getUsers(),
            [&](Operation *user) { return constants.contains(user); }) &&
        context.constants.getGrowthOfCopy(input) == 0 && !term->isSplat &&
        freed.insert(input).second)
      growth -= std::min(growth, term->getBytes());
  }
  return context.budget.spend(growth) ? ""
                                      : "would add " + formatBytes(growth) +
                                            ", which is over the budget";
}

Access BodySplitter::build(Operation *root, Value result,
                           const Origin &origin) {
  SetVector<Operation *> ops;
  BackwardSliceOptions options(
      [&](Operation *each) { return each->getBlock() == &body; });
  options.inclusive = options.omitBlockArguments = true;
  (void)getBackwardSlice(root, &ops, options);
  Pointwise part{getReads(origin), llvm::to_vector(origin.arguments),
                 llvm::to_vector(ops), result};
  Emitter b(op);
  SmallVector<int64_t> dims = getUsedDims(part.reads, loops.size());
  return readAlong(
      buildAlong(b, loops, dims, part.reads, result.getType(),
                 [&](ValueRange x) { return part.cloneBody(b, x); })[0],
      dims, loops.size());
}

bool BodySplitter::removePassedChecks() {
  bool hasRemoved = false;
  for (auto &[check, origin] : constants) {
    if (check->getNumResults() != 0 || !origin.isEvaluableNow || !origin.weight)
      continue;
    Operation *trial =
        build(check, check->getOperand(0), origin).value.getDefiningOp();
    context.editor.discard(trial);
    if (context.evaluate(trial).front().failure)
      continue;
    check->dropAllReferences();
    hasRemoved = true;
  }
  constants.remove_if([](auto &entry) {
    Operation *check = entry.first;
    bool hasPassed = !check->getOperand(0);
    if (hasPassed)
      check->erase();
    return hasPassed;
  });
  return hasRemoved;
}

void BodySplitter::eraseUnused() {
  for (Operation &nested : llvm::make_early_inc_range(llvm::reverse(body)))
    if (nested.use_empty() && nested.getNumResults() != 0 &&
        (constants.contains(&nested) || matchPattern(&nested, m_Constant())))
      nested.erase();
  if (op->getNumResults() == 0 && body.without_terminator().empty())
    return context.editor.discard(op);

  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  for (unsigned index :
       llvm::reverse(llvm::seq<unsigned>(op.getNumDpsInputs()))) {
    SmallVector<AffineMap> rest = maps;
    rest.erase(rest.begin() + index);
    // Some operand must give each loop its extent.
    BlockArgument argument = body.getArgument(index);
    if (!argument.use_empty() || !reads.contains(argument) ||
        !getOrigin(argument) || rest.empty() ||
        !inversePermutation(concatAffineMaps(rest, op.getContext())))
      continue;
    if (Operation *producer = op->getOperand(index).getDefiningOp();
        producer && !context.constants.getGraph().lookup(producer) &&
        isa<linalg::LinalgOp>(producer) && isMemoryEffectFree(producer))
      context.editor.discard(producer);
    op.getInputsMutable().erase(index);
    body.eraseArgument(index);
    maps = std::move(rest);
  }
  op.setIndexingMapsAttr(Builder(op).getAffineMapArrayAttr(maps));
}

void BodySplitter::run() {
  findConstants();
  bool hasChanged = removePassedChecks();

  DenseSet<Operation *> demanded;
  for (auto &[nested, origin] : llvm::reverse(constants)) {
    bool isNeeded =
        nested->getNumResults() == 0 ||
        llvm::any_of(nested->getUsers(), [&](Operation *user) {
          return !constants.contains(user) || demanded.contains(user);
        });
    if (!isNeeded)
      continue;
    demanded.insert(nested);
    // Back ends fold scalars themselves, a conversion is as cheap as a load,
    // and some cannot hold a tensor of indices.
    if (nested->getNumResults() != 1 || !origin.weight ||
        origin.isOnlyWidened ||
        !isa<IntegerType, FloatType, ComplexType>(
            nested->getResult(0).getType()))
      continue;
    Value value = nested->getResult(0);
    if (std::string why = findWhyNotStored(value); !why.empty()) {
      if (llvm::none_of(nested->getUsers(), [&](Operation *user) {
            return demanded.contains(user);
          }))
        context.log.refuse(op, "Its " + nested->getName().getStringRef() +
                                   " reads only constants, but " + why + ".");
      continue;
    }
    demanded.erase(nested);
    Access stored = build(nested, value, origin);
    unsigned position = op.getNumDpsInputs();
    SmallVector<AffineMap> maps = op.getIndexingMapsArray();
    maps.insert(maps.begin() + position, stored.map);
    op.getInputsMutable().append(stored.value);
    op.setIndexingMapsAttr(Builder(op).getAffineMapArrayAttr(maps));
    value.replaceAllUsesWith(
        body.insertArgument(position, value.getType(), value.getLoc()));
    hasChanged = true;
  }
  if (!hasChanged)
    return;
  context.log.accept(
      op, "The part of its body that reads only constants is done by itself.");
  eraseUnused();
}

void prefold::splitBodies(RewriteContext &context) {
  SymbolTableCollection symbols;
  for (Operation *op :
       context.editor.collectAny(llvm::IsaPred<linalg::GenericOp>)) {
    auto generic = cast<linalg::GenericOp>(op);
    // Back ends match a layer by its body.
    std::optional<Layer> layer = OpModel(op).getLayer();
    if (!generic.hasPureTensorSemantics() || !hasPlainTypes(op) ||
        !llvm::hasNItemsOrMore(*generic.getBlock(), 3) ||
        context.constants.getGraph().lookup(op) ||
        (layer && layer->arithmetic != Layer::Arithmetic::Fused))
      continue;
    OpSummaries summaries(symbols, context.options.exact);
    BodySplitter(context, summaries, generic).run();
  }
}
