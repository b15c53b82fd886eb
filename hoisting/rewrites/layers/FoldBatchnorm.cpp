// Moves a constant scale and shift into the convolution or matmul before it:
//
//   %y = conv(%x, %w, %init)
//   %z = (%y - %mean) * %k + %beta
// =>
//   %z = conv(%x, %w * %scale, %init * %scale + %shift)
//
// or, as for the gain of a layer norm, into all the products after it:
//
//   %y = matmul(%x * %gain + %beta, %w, %init)
// =>
//   %y = matmul(%x, %gain * %w, %init + matmul(%beta, %w))
//
// Reshapes, transposes and conversions on the way stay where they are. All new
// constants are built first, and a layer changes only if their ranges pass.

#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/hoisting/rewrites/layers/ScaledProduct.h"

using namespace mlir;
using namespace prefold;

namespace {
/// Some products, and the chain that they take in together.
struct Fold {
  std::vector<ScaledProduct> products;
  std::vector<AffineSteps> chain;
  bool isForwards = false;
};

class BatchnormFolder {
public:
  explicit BatchnormFolder(RewriteContext &context) : context(context) {}
  void considerBackwards(linalg::LinalgOp op);
  void considerForwards(Operation *op);
  void commit();

private:
  std::vector<AffineSteps> findChainAfter(const ScaledProduct &product,
                                          Operation *&otherReader,
                                          Precision &entering);
  bool findProducts(Value value, AffineMap position,
                    SmallVectorImpl<std::pair<OpOperand *, AffineMap>> &uses);
  void claim(Fold fold);

  RewriteContext &context;
  std::vector<Fold> folds;
  /// Each op takes part in one fold. Others wait for the next round.
  DenseSet<Operation *> claimed;
};
} // namespace

static bool isAffine(const AffineSteps &part) {
  return part.scales() || part.shifts();
}

void BatchnormFolder::claim(Fold fold) {
  for (const ScaledProduct &product : fold.products)
    claimed.insert(product.op);
  for (const AffineSteps &part : fold.chain)
    claimed.insert(part.op);
  folds.push_back(std::move(fold));
}

/// Sets `otherReader` if a scale would follow, but for a second reader, and
/// `entering` to what the result is rounded to before the first part changes
/// it.
std::vector<AffineSteps>
BatchnormFolder::findChainAfter(const ScaledProduct &product,
                                Operation *&otherReader, Precision &entering) {
  Value value = product.op->getResult(0);
  AffineMap position = readWhole(value).map;
  std::vector<AffineSteps> chain;
  size_t usable = 0;
  Precision least = Precision::of(value.getType());
  for (bool goesOn = true; goesOn;) {
    SmallVector<Operation *, 2> readers = getReaders(value);
    auto follow = [&](Operation *op) {
      std::optional<AffineSteps> part = AffineSteps::match(context, op);
      if (part) {
        part->position = position;
        goesOn = part->followFrom(value, product.getChannels());
      }
      return part;
    };
    if (readers.size() != 1) {
      for (auto [index, op] : llvm::enumerate(readers))
        if (std::optional<AffineSteps> part = follow(op);
            part && part->scales() && usable == 0)
          otherReader = readers[index == 0 ? 1 : 0];
      break;
    }
    Operation *op = readers.front();
    if (op->getBlock() != product.op->getBlock() || claimed.contains(op) ||
        !hasPlainTypes(op))
      break;
    if (std::optional<Layout> layout = getReshape(op);
        layout && op->getOperand(0) == value) {
      position = composeIndices(
          layout->inverse().getSourceIndices(op->getContext()), position);
    } else if (std::optional<AffineSteps> part = follow(op)) {
      position = part->position;
      if (llvm::none_of(chain, isAffine))
        entering = least.meet(part->getFirstPrecision());
      least = least.meet(part->getLeastPrecision());
      chain.push_back(std::move(*part));
      // The scaled value passes through each type on the way, so it must be
      // known to fit the narrowest.
      if (least.covers(Precision::of(op->getResult(0).getType())) &&
          llvm::any_of(chain, isAffine))
        usable = chain.size();
    } else {
      break;
    }
    value = op->getResult(0);
  }
  chain.erase(chain.begin() + usable, chain.end());
  llvm::erase_if(chain, std::not_fn(isAffine));
  return chain;
}

void BatchnormFolder::considerBackwards(linalg::LinalgOp op) {
  ScaledProduct product(context, op);
  Operation *otherReader = nullptr;
  Precision entering;
  std::vector<AffineSteps> chain =
      findChainAfter(product, otherReader, entering);
  if (otherReader)
    return context.log.refuse(op, "A scale follows it, but " +
                                      otherReader->getName().getStringRef() +
                                      " reads the unscaled result too.");
  bool scales = llvm::any_of(chain, std::mem_fn(&AffineSteps::scales));
  // A shift alone is where it should be after a narrow sum.
  if (chain.empty() || (!scales && product.hasNarrowSum()))
    return;
  auto ops = llvm::map_to_vector(chain, std::mem_fn(&AffineSteps::op));
  ops.push_back(op);
  if (haveConflictingAttributes(ops))
    return context.log.refuse(
        op, "It and the ops after it have different values for one attribute.");
  bool shifts = llvm::any_of(chain, std::mem_fn(&AffineSteps::shifts));
  if (std::string why = scales ? product.findWhyNotScalable(
                                     shifts ? entering : Precision{0, 0})
                               : "";
      !why.empty())
    return context.log.refuse(op, why);
  Emitter b(op.getLoc(), chain.back().op);
  product.prepare(b, chain);
  claim({{product}, std::move(chain)});
}

/// Collects the uses of `value` by products, through reshapes and transposes,
/// each with the map from the product's operand to the scaled value. Returns
/// whether nothing else reads it.
bool BatchnormFolder::findProducts(
    Value value, AffineMap position,
    SmallVectorImpl<std::pair<OpOperand *, AffineMap>> &uses) {
  bool isAll = true;
  for (OpOperand &use : value.getUses()) {
    Operation *user = use.getOwner();
    if (!mayRead(use))
      continue;
    std::optional<Pointwise> copy = getMovementKind(user) != Movement::None
                                        ? Pointwise::match(user)
                                        : std::nullopt;
    if (user->getBlock() != value.getParentBlock() || !hasPlainTypes(user))
      isAll = false;
    else if (ScaledProduct::isProduct(user) && use.getOperandNumber() != 2 &&
             context.editor.mayChange(user))
      uses.emplace_back(&use, position);
    else if (std::optional<Layout> layout = getReshape(user);
             layout && use.getOperandNumber() == 0)
      isAll &= findProducts(user->getResult(0),
                            composeIndices(position, layout->getSourceIndices(
                                                         user->getContext())),
                            uses);
    else if (copy && copy->reads.size() == 1 && use.getOperandNumber() == 0)
      isAll &= findProducts(
          user->getResult(0),
          composeIndices(position,
                         getDirectRead(cast<linalg::LinalgOp>(user), 0).map),
          uses);
    else
      isAll = false;
  }
  return isAll;
}

void BatchnormFolder::considerForwards(Operation *op) {
  std::optional<AffineSteps> first =
      claimed.contains(op) || context.constants.lookup(op->getResult(0))
          ? std::nullopt
          : AffineSteps::match(context, op);
  if (!first)
    return;
  first->followBack();
  if (!first->scales())
    return;
  Fold fold{{}, {*first}, /*isForwards=*/true};
  Value value = op->getResult(0);
  ArrayRef<int64_t> shape = getShapeOf(value);
  SmallVector<int64_t> staticDims = first->getStaticDims();
  Precision least = first->getLeastPrecision();
  for (SmallVector<Operation *, 2> readers;
       (readers = getReaders(value)).size() == 1;
       value = readers[0]->getResult(0)) {
    std::optional<AffineSteps> part =
        claimed.contains(readers[0]) || readers[0]->getBlock() != op->getBlock()
            ? std::nullopt
            : AffineSteps::match(context, readers[0]);
    if (part)
      part->position = first->position;
    if (!part || getShapeOf(readers[0]->getResult(0)) != shape ||
        !part->followFrom(value, staticDims) ||
        part->position.getResults() !=
            lookThroughBroadcasts(value).map.getResults())
      break;
    least = least.meet(part->getLeastPrecision());
    fold.chain.push_back(std::move(*part));
  }

  SmallVector<int64_t> dims = ScaleAndShift::getDims(fold.chain);
  SmallVector<std::pair<OpOperand *, AffineMap>> uses;
  bool isAll =
      findProducts(value, readAlong(value, dims, shape.size()).map, uses);
  SmallVector<AffineMap> toAffines;
  for (auto [use, position] : uses) {
    ScaledProduct product(context, cast<linalg::LinalgOp>(use->getOwner()));
    if (claimed.contains(product.op))
      return;
    AffineMap weights = product.getWeightMap();
    SmallVector<int64_t> loops;
    for (AffineExpr index : weights.getResults())
      if (auto loop = dyn_cast<AffineDimExpr>(index))
        loops.push_back(loop.getPosition());
    AffineMap toAffine = restrictTo(
        composeIndices(position, product.op.getMatchingIndexingMap(use)),
        loops);
    if (use != &product.getInput() || !toAffine ||
        !product.hasConstantWeight()) {
      isAll = false;
      continue;
    }
    toAffines.push_back(toAffine);
    fold.products.push_back(product);
  }
  if (fold.products.empty())
    return;

  Operation *firstProduct = fold.products.front().op;
  if (!isAll)
    return context.log.refuse(
        firstProduct,
        "Its input is scaled, but other ops read the scaled value too.");
  if (first->getFirstPrecision().maxExponent > least.maxExponent)
    return context.log.refuse(firstProduct,
                              "Its input is scaled before it is narrowed, and "
                              "might not fit unscaled.");
  bool shifts = llvm::any_of(fold.chain, std::mem_fn(&AffineSteps::shifts));
  for (auto [product, toAffine] : llvm::zip_equal(fold.products, toAffines))
    if (std::string why = product.findWhyNotScalableBy(toAffine, shifts);
        !why.empty())
      return context.log.refuse(product.op, why);

  Emitter b(op->getLoc(), fold.chain.back().op);
  ScaleAndShift affine = ScaleAndShift::build(b, shape, dims, fold.chain);
  for (auto [product, toAffine] : llvm::zip_equal(fold.products, toAffines)) {
    b.setInsertionPoint(product.op);
    b.setLoc(product.op.getLoc());
    product.prepare(b, affine, toAffine, shifts);
  }
  claim(std::move(fold));
}

void BatchnormFolder::commit() {
  SmallVector<Operation *> checks;
  for (const Fold &fold : folds)
    for (const ScaledProduct &product : fold.products)
      if (product.isEvaluableNow())
        checks.push_back(product.getCheck());
  DenseMap<Operation *, std::optional<Obstacle>> outcomes;
  for (auto [check, outcome] :
       llvm::zip_equal(checks, context.evaluate(checks)))
    outcomes[check] = outcome.failure;

  auto findWhyNot = [&](const ScaledProduct &product) {
    std::optional<Obstacle> failure = outcomes.lookup(product.getCheck());
    return failure ? failure->detail : product.findWhyNotReachable();
  };
  for (Fold &fold : folds) {
    auto failed =
        llvm::find_if(fold.products, [&](const ScaledProduct &product) {
          return !findWhyNot(product).empty();
        });
    if (failed != fold.products.end()) {
      context.log.refuse(failed->op, findWhyNot(*failed));
      for (const ScaledProduct &product : fold.products)
        context.editor.discard(product.getCheck());
      continue;
    }
    size_t count = llvm::count_if(fold.chain, isAffine);
    for (const AffineSteps &part : llvm::reverse(fold.chain))
      part.removeSteps(context, fold.isForwards
                                    ? nullptr
                                    : fold.products.front().op.getOperation());

    for (ScaledProduct &product : fold.products) {
      context.log.accept(product.op,
                         "It takes in the scale and shift of " + Twine(count) +
                             (count == 1 ? " op" : " ops") +
                             (fold.isForwards ? " before it." : "."),
                         /*changesRounding=*/true);
      product.commit(outcomes.contains(product.getCheck()));
    }
  }
}

void prefold::foldBatchnorm(RewriteContext &context) {
  SmallVector<Operation *> products =
      context.editor.collect(ScaledProduct::isProduct);
  if (products.empty())
    return;
  SmallVector<Operation *> others = context.editor.collect([](Operation *op) {
    return isa<RankedTensorType>(op->getResult(0).getType());
  });
  BatchnormFolder folder(context);
  for (Operation *op : products)
    if (!context.constants.lookup(op->getResult(0)))
      folder.considerBackwards(cast<linalg::LinalgOp>(op));
  for (Operation *op : others)
    folder.considerForwards(op);
  folder.commit();
}
