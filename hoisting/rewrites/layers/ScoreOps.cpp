#include "prefold/hoisting/rewrites/layers/ScoreOps.h"

#include "prefold/interfaces/Walks.h"

using namespace mlir;
using namespace prefold;

/// A softmax with a mask, a bias and a soft cap has about a dozen ops.
static constexpr size_t kMaxSteps = 48;

static bool isPackedProduct(Operation *op) {
  return isa_and_present<linalg::Mmt4DOp, linalg::BatchMmt4DOp>(op);
}

/// Does `op` cut the last two dimensions into `tiles`, and keep all in order?
template <typename PackOrUnpack>
static bool hasTiles(PackOrUnpack op, ArrayRef<int64_t> tiles) {
  int64_t rank = std::min(op.getSourceRank(), op.getDestRank());
  return op.getStaticInnerTiles() == tiles &&
         op.getInnerDimsPos() == ArrayRef<int64_t>{rank - 2, rank - 1} &&
         llvm::is_sorted(op.getOuterDimsPerm());
}

namespace {
class Finder {
public:
  Finder(RewriteContext &context, ScoreOps scores)
      : context(context), scores(std::move(scores)) {}

  std::optional<ScoreOps> run();

private:
  bool mayChange(Operation *op) const;
  bool addReshape(Operation *op);
  bool addLinalg(linalg::LinalgOp op);
  bool addReads(ScoreOps::Step &step) const;
  bool setSecond(linalg::PackOp pack);

  RewriteContext &context;
  ScoreOps scores;
  /// For each value between the products: has it an element for each key, or
  /// only one for each row?
  DenseMap<Value, bool> between;
};
} // namespace

bool Finder::mayChange(Operation *op) const {
  return op->getBlock() == scores.first->getBlock() &&
         op->getNumResults() != 0 && context.editor.mayChange(op) &&
         hasPlainTypes(op) && !context.constants.lookup(op->getResult(0)) &&
         !hasType(op, [](Type type) {
           auto tensor = dyn_cast<ShapedType>(type);
           return tensor &&
                  (!tensor.hasStaticShape() ||
                   !tensor.getElementType().isSignlessIntOrIndexOrFloat() ||
                   llvm::is_contained(tensor.getShape(), 0));
         });
}

bool Finder::addReshape(Operation *op) {
  Value source = op->getOperand(0), result = op->getResult(0);
  if (!between.contains(source) || result.use_empty() ||
      getElementTypeOrSelf(source) != getElementTypeOrSelf(result))
    return false;
  bool hasKeys = between.at(source);
  between[result] = hasKeys;
  scores.steps.push_back({result, {{source}}});
  Layout::Shape shape = dropUnitExtents(getShapeOf(result));
  if (hasKeys && (shape.empty() || shape.pop_back_val() != scores.keys))
    return false;
  return !shape.empty() && shape.back() == scores.rows;
}

/// Nothing unless each dimension has a loop of its own.
static std::optional<ScoreOps::Read> toRead(const Access &access,
                                            ArrayRef<int64_t> extents) {
  ScoreOps::Read read{access.value};
  for (auto [dim, index] : llvm::enumerate(access.map.getResults())) {
    int64_t size = getShapeOf(access.value)[dim];
    auto loop = dyn_cast<AffineDimExpr>(index);
    if (size == 1)
      continue;
    if (!loop || extents[loop.getPosition()] != size ||
        llvm::is_contained(read.loops, loop.getPosition()))
      return std::nullopt;
    read.loops.push_back(loop.getPosition());
  }
  return read;
}

/// Also finds the loops over the rows and the keys, on which all must agree.
bool Finder::addReads(ScoreOps::Step &step) const {
  SmallVector<int64_t> extents = step.op.getStaticLoopRanges();
  std::optional<unsigned> row;
  for (OpOperand *operand : step.op.getDpsInputOperands()) {
    auto known = between.find(operand->get());
    Access access{operand->get(), step.op.getMatchingIndexingMap(operand)};
    std::optional<ScoreOps::Read> read;
    // A mask is cheaper to pack before it is broadcast.
    if (known == between.end() && isa<TensorType>(access.value.getType()))
      read = toRead(lookThroughBroadcasts(access), extents);
    if (!read && !(read = toRead(access, extents)))
      return false;
    step.reads.push_back(*read);
    step.arguments.push_back(step.op.getMatchingBlockArgument(operand));
    if (known == between.end())
      continue;
    auto agrees = [&](std::optional<unsigned> &loop) {
      unsigned own = read->loops.pop_back_val();
      return std::exchange(loop, own).value_or(own) == own;
    };
    if ((known->second && !agrees(step.key)) || !agrees(row))
      return false;
  }
  step.row = row.value_or(0);
  return row && row != step.key;
}

bool Finder::addLinalg(linalg::LinalgOp op) {
  // PyTorch's maximum also gives its position, which nothing reads.
  auto used = llvm::filter_to_vector(
      op->getResults(), [](Value result) { return !result.use_empty(); });
  ScoreOps::Step step;
  step.op = op;
  if (used.size() != 1 || findHazard(op) != Hazard::None ||
      !isMemoryEffectFree(op) || !addReads(step))
    return false;
  step.result = used[0];
  unsigned number = used[0].getResultNumber();
  OpOperand *init = op.getDpsInitOperand(number);
  SmallVector<int64_t> extents = op.getStaticLoopRanges();
  std::optional<ScoreOps::Read> written =
      toRead({init->get(), op.getMatchingIndexingMap(init)}, extents);
  if (!written || written->loops.empty())
    return false;

  // The result has the batch in the order of its loops, then the rows, and
  // perhaps the keys. Those may be new, as in a broadcast.
  bool hasKeys = written->loops.back() != step.row;
  if (hasKeys && !step.key)
    step.key = written->loops.back();
  for (auto [loop, extent] : llvm::enumerate(extents))
    if (extent != 1 && loop != step.row && loop != step.key)
      step.batch.push_back(loop);
  SmallVector<unsigned> expected = step.batch;
  expected.push_back(step.row);
  if (hasKeys)
    expected.push_back(*step.key);
  if (written->loops != expected ||
      (step.key && extents[*step.key] != scores.keys))
    return false;
  // The batch is not in tiles, so it cannot be read along the keys.
  for (const ScoreOps::Read &read : step.reads)
    if (step.key && between.contains(read.value) && !between.at(read.value) &&
        llvm::is_contained(read.loops, *step.key))
      return false;
  between[step.result] = hasKeys;

  Block &body = *op.getBlock();
  if (step.key && !hasKeys) {
    if (!(step.fill = getFillValue(init->get())) ||
        op.getNumReductionLoops() == 0)
      return false;
    step.arguments.push_back(op.getMatchingBlockArgument(init));
  }
  step.yielded = body.back().getOperand(number);
  BodySlice slice = findSlice(
      llvm::to_vector(llvm::make_pointer_range(body.without_terminator())),
      step.yielded);
  step.body = slice.ops;
  scores.steps.push_back(step);
  auto isLost = [&](Value value) {
    return isa<BlockArgument>(value) && value.getParentBlock() == &body
               ? !llvm::is_contained(step.arguments, value)
               : between.contains(value);
  };
  return llvm::none_of(slice.values, isLost) &&
         llvm::none_of(slice.ops, [](Operation *scalarOp) {
           return containsOp<linalg::IndexOp>(scalarOp);
         });
}

/// Rows of padding will hold any value, so the result must drop them.
bool Finder::setSecond(linalg::PackOp pack) {
  Operation *second = pack->hasOneUse() ? *pack->user_begin() : nullptr;
  if (scores.second || !isPackedProduct(second) || !mayChange(second) ||
      second->getOperand(0) != pack.getResult() ||
      context.constants.lookup(second->getOperand(1)) ||
      !between.lookup(pack.getSource()) || !hasTiles(pack, {scores.tile, 1}) ||
      pack.getSourceType().getShape().take_back(2) !=
          ArrayRef{scores.rows, scores.keys} ||
      pack.getDestType().getShape().take_back(4).take_front(2) !=
          ArrayRef{llvm::divideCeilSigned(scores.rows, scores.tile),
                   scores.keys})
    return false;
  scores.second = second;
  return llvm::all_of(second->getUsers(), [&](Operation *user) {
    auto unpack = dyn_cast<linalg::UnPackOp>(user);
    return unpack &&
           hasTiles(unpack, getShapeOf(second->getResult(0)).take_back(2)) &&
           unpack.getDestType().getShape().end()[-2] == scores.rows;
  });
}

std::optional<ScoreOps> Finder::run() {
  Operation *first = scores.first;
  if (!mayChange(first) || !mayChange(scores.unpacked.getDefiningOp()) ||
      getElementTypeOrSelf(first->getOperand(0)) !=
          getElementTypeOrSelf(first->getOperand(1)) ||
      !getFillValue(first->getOperand(2)) ||
      getShapeOf(first->getResult(0)).take_back(4).take_front(2) !=
          ArrayRef{llvm::divideCeilSigned(scores.rows, scores.tile),
                   llvm::divideCeilSigned(scores.keys, scores.tile)})
    return std::nullopt;

  llvm::SetVector<Operation *> found(llvm::from_range,
                                     scores.unpacked.getUsers());
  for (size_t next = 0; next < found.size(); ++next) {
    if (found.size() > kMaxSteps || !mayChange(found[next]) ||
        isPackedProduct(found[next]))
      return std::nullopt;
    if (!isa<linalg::PackOp>(found[next]))
      found.insert_range(found[next]->getUsers());
  }
  SmallVector<Operation *> ops = found.takeVector();
  llvm::sort(ops, std::mem_fn(&Operation::isBeforeInBlock));

  between[scores.unpacked] = true;
  for (Operation *op : ops) {
    auto pack = dyn_cast<linalg::PackOp>(op);
    auto structured = dyn_cast<linalg::LinalgOp>(op);
    if (!(pack ? setSecond(pack)
          : structured
              ? addLinalg(structured)
              : getMovementKind(op) == Movement::Reshape && addReshape(op)))
      return std::nullopt;
  }
  // Without a reduction, a back end fuses it all into one pass anyway.
  bool reduces = llvm::any_of(scores.steps, [](const ScoreOps::Step &step) {
    return step.isReduction();
  });
  return scores.second && reduces ? std::optional(scores) : std::nullopt;
}

std::optional<ScoreOps> ScoreOps::find(RewriteContext &context,
                                       linalg::UnPackOp unpack) {
  Operation *first = unpack.getSource().getDefiningOp();
  if (!isPackedProduct(first) || !first->hasOneUse())
    return std::nullopt;
  int64_t tile = getShapeOf(unpack.getSource()).back();
  ArrayRef<int64_t> shape = unpack.getDestType().getShape();
  // A single row or key would be lost among the extents of 1.
  if (!hasTiles(unpack, {tile, tile}) || shape.end()[-2] <= 1 ||
      shape.back() <= 1)
    return std::nullopt;
  return Finder(context, {first, nullptr, unpack->getResult(0), shape.end()[-2],
                          shape.back(), tile})
      .run();
}
