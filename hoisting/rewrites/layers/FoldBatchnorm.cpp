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

#include "prefold/hoisting/rewrites/Positions.h"
#include "prefold/hoisting/rewrites/layers/ScaledProduct.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"

using namespace mlir;
using namespace prefold;

namespace {
/// Some products, and the chain that they take in together.
struct Fold {
  std::vector<ScaledProduct> products;
  std::vector<Link> links;
  bool isForwards = false;
};

class BatchnormFolder {
public:
  explicit BatchnormFolder(RewriteContext &context) : context(context) {}
  void considerBackwards(linalg::LinalgOp op);
  void considerForwards(Operation *op);
  void commit();

private:
  std::vector<Link> findLinksAfter(const ScaledProduct &product,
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

static bool isAffine(const Link &link) {
  return link.scales() || link.shifts();
}

void BatchnormFolder::claim(Fold fold) {
  for (const ScaledProduct &product : fold.products)
    claimed.insert(product.op);
  for (const Link &link : fold.links)
    claimed.insert(link.op);
  folds.push_back(std::move(fold));
}

/// Sets `otherReader` if a scale would follow, but for a second reader, and
/// `entering` to what the result is rounded to before the first link changes
/// it.
std::vector<Link> BatchnormFolder::findLinksAfter(const ScaledProduct &product,
                                                  Operation *&otherReader,
                                                  Precision &entering) {
  Value value = product.op->getResult(0);
  AffineMap position = readWhole(value).map;
  std::vector<Link> links;
  size_t usable = 0;
  Precision least = Precision::of(value.getType());
  for (bool goesOn = true; goesOn;) {
    SmallVector<Operation *, 2> readers = getReaders(value);
    auto follow = [&](Operation *op) {
      std::optional<Link> link = Link::match(context, op);
      if (link) {
        link->position = position;
        goesOn = link->followFrom(value, product.getChannels());
      }
      return link;
    };
    if (readers.size() != 1) {
      for (auto [index, op] : llvm::enumerate(readers))
        if (std::optional<Link> link = follow(op);
            link && link->scales() && usable == 0)
          otherReader = readers[index == 0 ? 1 : 0];
      break;
    }
    Operation *op = readers.front();
    if (op->getBlock() != product.op->getBlock() || claimed.contains(op) ||
        !hasPlainTypes(op))
      break;
    if (isReshape(op) && op->getOperand(0) == value) {
      position =
          composePositions(mapAcrossReshape(op, Direction::ToResult), position);
    } else if (std::optional<Link> link = follow(op)) {
      position = link->position;
      if (llvm::none_of(links, isAffine))
        entering = least.meet(link->getFirstPrecision());
      least = least.meet(link->getLeastPrecision());
      links.push_back(std::move(*link));
      // The scaled value passes through each type on the way, so it must be
      // known to fit the narrowest.
      if (least.covers(Precision::of(op->getResult(0).getType())) &&
          llvm::any_of(links, isAffine))
        usable = links.size();
    } else {
      break;
    }
    value = op->getResult(0);
  }
  links.erase(links.begin() + usable, links.end());
  llvm::erase_if(links, std::not_fn(isAffine));
  return links;
}

void BatchnormFolder::considerBackwards(linalg::LinalgOp op) {
  ScaledProduct product(context, op);
  Operation *otherReader = nullptr;
  Precision entering;
  std::vector<Link> links = findLinksAfter(product, otherReader, entering);
  if (otherReader)
    return context.refuse(op, "A scale follows it, but " +
                                  otherReader->getName().getStringRef() +
                                  " reads the unscaled result too.");
  bool scales = llvm::any_of(links, std::mem_fn(&Link::scales));
  // A shift alone is where it should be after a narrow sum.
  if (links.empty() || (!scales && product.hasNarrowSum()))
    return;
  auto ops =
      llvm::map_to_vector(links, [](const Link &link) { return link.op; });
  ops.push_back(op);
  if (haveConflictingAttributes(ops))
    return context.refuse(
        op, "It and the ops after it have different values for one attribute.");
  // A shift may cancel most of the sum, and leave the error of the weight.
  if (Type weight = getElementTypeOrSelf(product.getWeight());
      scales && llvm::any_of(links, std::mem_fn(&Link::shifts)) &&
      !Precision::of(weight).isQuantized() &&
      Precision::of(weight).digits < entering.digits)
    return context.refuse(
        op, "Its result is shifted in a more precise type than its weight has, "
            "which could magnify the rounding of a scaled weight.");
  if (std::string why = scales ? product.findWhyNotScalable() : "";
      !why.empty())
    return context.refuse(op, why);
  OpBuilder builder(links.back().op);
  product.prepare(builder, links);
  claim({{product}, std::move(links)});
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
             context.mayChange(user))
      uses.emplace_back(&use, position);
    else if (isReshape(user) && use.getOperandNumber() == 0)
      isAll &= findProducts(
          user->getResult(0),
          composePositions(position,
                           mapAcrossReshape(user, Direction::ToSource)),
          uses);
    else if (copy && copy->reads.size() == 1 && use.getOperandNumber() == 0)
      isAll &= findProducts(
          user->getResult(0),
          composePositions(position,
                           getDirectRead(cast<linalg::LinalgOp>(user), 0).map),
          uses);
    else
      isAll = false;
  }
  return isAll;
}

void BatchnormFolder::considerForwards(Operation *op) {
  std::optional<Link> first =
      claimed.contains(op) || context.lookup(op->getResult(0))
          ? std::nullopt
          : Link::match(context, op);
  if (!first)
    return;
  first->followBack();
  if (!first->scales())
    return;
  Fold fold{{}, {*first}, /*isForwards=*/true};
  Value value = op->getResult(0);
  ArrayRef<int64_t> shape = getShapeOf(value);
  SmallVector<int64_t> staticDims;
  llvm::copy_if(llvm::seq<int64_t>(shape.size()),
                std::back_inserter(staticDims),
                [&](int64_t dim) { return shape[dim] > 0; });
  Precision least = first->getLeastPrecision();
  for (SmallVector<Operation *, 2> readers;
       (readers = getReaders(value)).size() == 1;
       value = readers[0]->getResult(0)) {
    std::optional<Link> link =
        claimed.contains(readers[0]) || readers[0]->getBlock() != op->getBlock()
            ? std::nullopt
            : Link::match(context, readers[0]);
    if (link)
      link->position = first->position;
    if (!link || getShapeOf(readers[0]->getResult(0)) != shape ||
        !link->followFrom(value, staticDims) ||
        link->position.getResults() !=
            lookThroughBroadcasts(value).map.getResults())
      break;
    least = least.meet(link->getLeastPrecision());
    fold.links.push_back(std::move(*link));
  }

  SmallVector<int64_t> dims = Line::getDims(fold.links);
  SmallVector<std::pair<OpOperand *, AffineMap>> uses;
  bool isAll =
      findProducts(value, readAlong(value, dims, shape.size()).map, uses);
  SmallVector<AffineMap> toLines;
  for (auto [use, position] : uses) {
    ScaledProduct product(context, cast<linalg::LinalgOp>(use->getOwner()));
    if (claimed.contains(product.op))
      return;
    AffineMap weights = product.getWeightMap();
    SmallVector<int64_t> loops;
    for (AffineExpr index : weights.getResults())
      if (auto loop = dyn_cast<AffineDimExpr>(index))
        loops.push_back(loop.getPosition());
    AffineMap toLine = restrictTo(
        composePositions(position, product.op.getMatchingIndexingMap(use)),
        loops);
    if (use != &product.getInput() || !toLine || !product.hasConstantWeight()) {
      isAll = false;
      continue;
    }
    toLines.push_back(toLine);
    fold.products.push_back(product);
  }
  if (fold.products.empty())
    return;

  Operation *firstProduct = fold.products.front().op;
  if (!isAll)
    return context.refuse(
        firstProduct,
        "Its input is scaled, but other ops read the scaled value too.");
  if (first->getFirstPrecision().maxExponent > least.maxExponent)
    return context.refuse(firstProduct,
                          "Its input is scaled before it is narrowed, and "
                          "might not fit unscaled.");
  bool shifts = llvm::any_of(fold.links, std::mem_fn(&Link::shifts));
  for (auto [product, toLine] : llvm::zip_equal(fold.products, toLines))
    if (std::string why = product.findWhyNotScalableBy(toLine, shifts);
        !why.empty())
      return context.refuse(product.op, why);

  OpBuilder builder(fold.links.back().op);
  Line line = Line::build(builder, op->getLoc(), shape, dims, fold.links);
  for (auto [product, toLine] : llvm::zip_equal(fold.products, toLines)) {
    builder.setInsertionPoint(product.op);
    product.prepare(builder, line, toLine, shifts);
  }
  claim(std::move(fold));
}

void BatchnormFolder::commit() {
  SmallVector<Operation *> checks;
  for (const Fold &fold : folds)
    for (const ScaledProduct &product : fold.products)
      if (product.isAtHand())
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
      context.refuse(failed->op, findWhyNot(*failed));
      for (const ScaledProduct &product : fold.products)
        context.discard(product.getCheck());
      continue;
    }
    size_t count = llvm::count_if(fold.links, isAffine);
    for (const Link &link : llvm::reverse(fold.links))
      link.removeSteps(context, fold.isForwards
                                    ? nullptr
                                    : fold.products.front().op.getOperation());

    for (ScaledProduct &product : fold.products) {
      context.accept(product.op, "It takes in the scale and shift of " +
                                     Twine(count) +
                                     (count == 1 ? " op" : " ops") +
                                     (fold.isForwards ? " before it." : "."));
      product.commit(outcomes.contains(product.getCheck()));
    }
  }
}

namespace prefold {

void foldBatchnorm(RewriteContext &context) {
  context.refuseForeignLayers({LayerKind::Matmul, LayerKind::Convolution});
  SmallVector<Operation *> products = context.collect(ScaledProduct::isProduct);
  if (products.empty())
    return;
  SmallVector<Operation *> others = context.collect([](Operation *op) {
    return isa<RankedTensorType>(op->getResult(0).getType());
  });
  BatchnormFolder folder(context);
  for (Operation *op : products)
    if (!context.lookup(op->getResult(0)))
      folder.considerBackwards(cast<linalg::LinalgOp>(op));
  for (Operation *op : others)
    folder.considerForwards(op);
  folder.commit();
}

} // namespace prefold
