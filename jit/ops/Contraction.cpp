// The result is cut into blocks of a fixed size, and each block sums over all
// of the inner dimension, in runs of a fixed length. So no sum depends on the
// number of threads.

#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/upstream/Ranges.h"
#include "prefold/jit/dense/DenseKernels.h"
#include "prefold/jit/dense/PanelProduct.h"
#include "prefold/jit/dense/WideSums.h"
#include "prefold/jit/lowering/LongSums.h"
#include "prefold/jit/ops/LoopNest.h"
#include "prefold/jit/ops/OrderedProduct.h"
#include "prefold/jit/runtime/TileProgram.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

static constexpr int64_t kBlockRows = 128;
static constexpr int64_t kBlockColumns = 512;
static constexpr uint64_t kMaxWholeBytes = 16 << 20;
/// A row that fills less of a panel would swell more than fourfold in it.
static constexpr int64_t kMinRowBytes = kPanelBytes / 4;

static bool isFloatContraction(linalg::LinalgOp op) {
  Block &body = *op.getBlock();
  if (op->getNumOperands() != 3 || op->getNumResults() != 1 ||
      body.getOperations().size() != 3)
    return false;
  auto product = dyn_cast<arith::MulFOp>(body.front());
  auto sum = body.back().getOperand(0).getDefiningOp<arith::AddFOp>();
  auto joins = [](Operation *binary, Value lhs, Value rhs) {
    return llvm::equal(binary->getOperands(), std::array{lhs, rhs}) ||
           llvm::equal(binary->getOperands(), std::array{rhs, lhs});
  };
  return product && sum && (sum.getType().isF32() || sum.getType().isF64()) &&
         joins(product, body.getArgument(0), body.getArgument(1)) &&
         joins(sum, product, body.getArgument(2)) &&
         llvm::all_of(op.getIndexingMapsArray(), [](AffineMap map) {
           return map.isProjectedPermutation();
         });
}

static bool isPositiveZero(const Tensor &tensor) {
  return tensor.isSplat() && tensor.getFirst().isDense() &&
         llvm::all_of(tensor.getFirst().getData(),
                      [](char byte) { return byte == 0; });
}

/// Adds the product to `sums`, or overwrites them. Each run of terms is summed
/// in `T`, and the runs in the wide form of LongSums.h.
template <typename T>
static void multiplyInRuns(const MatrixBlock &lhs, const MatrixBlock &rhs,
                           const MatrixBlock &sums, bool overwrite) {
  DenseKernels kernels = getDenseKernels(std::is_same_v<T, double>);
  if (lhs.columns <= kMaxPlainTerms)
    return kernels.multiply(lhs, rhs, sums, overwrite);
  WideSums<T> wide(sums, overwrite);
  for (int64_t first = 0; first < lhs.columns; first += kMaxPlainTerms) {
    int64_t terms = std::min(kMaxPlainTerms, lhs.columns - first);
    kernels.multiply(
        {static_cast<T *>(lhs.data) + first, lhs.rows, terms, lhs.stride},
        {static_cast<T *>(rhs.data) + first * rhs.stride, terms, rhs.columns,
         rhs.stride},
        wide.getRun(), true);
    wide.addRun();
  }
  wide.finish();
}

static Expected<Tensor> multiplyWhole(Runtime &runtime,
                                      std::array<Tensor, 3> matrices,
                                      bool overwrite) {
  for (Tensor &factor : MutableArrayRef(matrices).take_front(2))
    if (Error error = runtime.makeDense(factor))
      return error;
  Tensor &sums = matrices[2];
  if (Error error =
          overwrite
              ? runtime.allocate(sums.elementType, sums.shape).moveInto(sums)
              : runtime.makeWritable(sums))
    return error;

  int64_t m = sums.shape[1], n = sums.shape[2], k = matrices[0].shape[2];
  auto multiply =
      sums.elementType.isF64() ? multiplyInRuns<double> : multiplyInRuns<float>;
  Grid grid{sums.shape, {1, kBlockRows, kBlockColumns}};
  auto multiplyBlock = [&](int64_t index, Scratch &) {
    Tile tile = grid.getTile(index);
    auto at = [&](unsigned i, ArrayRef<int64_t> strides) {
      return matrices[i].getData().data() +
             tile.getOffset(strides) * matrices[i].getElementBytes();
    };
    multiply({at(0, {m * k, k, 0}), tile.extents[1], k, k},
             {at(1, {k * n, 0, 1}), k, tile.extents[2], n},
             {at(2, {m * n, n, 1}), tile.extents[1], tile.extents[2], n},
             overwrite);
  };
  runtime.workers.run(grid.getCount(), sums.getCount() * k / 4, multiplyBlock);
  return std::move(sums);
}

namespace {
/// The loops of the result, by the factors that they index.
struct ProductLoops {
  explicit ProductLoops(const LoopNest &nest) {
    for (unsigned loop : nest.getParallelLoops()) {
      bool inLeft = nest.usesLoop(0, loop);
      (inLeft == nest.usesLoop(1, loop) ? batch
       : inLeft                         ? rows
                                        : columns)
          .push_back(loop);
    }
  }
  SmallVector<unsigned> batch, rows, columns;
};
} // namespace

bool jit::isMatrixProduct(const Invocation &call, const LoopNest &nest) {
  if (!isFloatContraction(cast<linalg::LinalgOp>(call.op)) ||
      (call.inputs[0].isSplat() && call.inputs[1].isSplat()))
    return false;
  ProductLoops loops(nest);
  auto isSeveral = [&](ArrayRef<unsigned> some) {
    return getElementCount(nest.getExtents(some)) > 1;
  };
  // Without a sum the op is elementwise and must be exact. Many dot products
  // are faster side by side in vector lanes.
  return isSeveral(nest.getReductionLoops()) &&
         (isSeveral(loops.rows) || isSeveral(loops.columns) ||
          !isSeveral(loops.batch));
}

Expected<bool> jit::runContraction(EvaluationContext &context, Invocation &call,
                                   const LoopNest &nest) {
  if (!isMatrixProduct(call, nest))
    return false;
  ProductLoops sorted(nest);
  ArrayRef<unsigned> batch = sorted.batch, rows = sorted.rows,
                     columns = sorted.columns, inner = nest.getReductionLoops();
  auto count = [&](ArrayRef<unsigned> loops) {
    return llvm::product_of(nest.getExtents(loops));
  };
  int64_t m = count(rows);
  int64_t n = count(columns);
  int64_t k = count(inner);
  uint64_t work = getElementCount({2, count(batch), m, n, k});
  if (Error error = context.charge(work))
    return error;

  Runtime &runtime = context.runtime;
  auto join = [&](ArrayRef<unsigned> first, ArrayRef<unsigned> second) {
    return llvm::to_vector(llvm::concat<const unsigned>(batch, first, second));
  };
  std::array loops = {join(rows, inner), join(inner, columns),
                      join(rows, columns)};
  bool overwrite = isPositiveZero(call.inputs[2]);
  std::array<Shape, 3> shapes = {Shape{count(batch), m, k},
                                 Shape{count(batch), k, n},
                                 Shape{count(batch), m, n}};
  std::array<Tensor, 3> matrices;
  for (unsigned i = 0; i < 3; ++i) {
    if (Error error = nest.read(runtime, std::move(call.inputs[i]), i, loops[i])
                          .moveInto(matrices[i]))
      return error;
    matrices[i].shape = shapes[i];
  }

  bool keepsBits = context.evaluator == EvaluatorKind::General;
  // Sums are taken in order, so that a large product can be made where it is
  // read. Eigen is faster for long ones, but needs the matrices whole. The
  // memory limit must not choose the order of the sums. Panels would swell a
  // batch of narrow factors.
  uint64_t bytes =
      matrices[0].getBytes() + matrices[1].getBytes() + matrices[2].getBytes();
  bool isOrdered =
      (k <= kMaxPlainTerms || bytes > kMaxWholeBytes) &&
      (count(batch) == 1 || n * matrices[2].getElementBytes() >= kMinRowBytes);
  bool isDeferred = isOrdered && runtime.isLarge(matrices[2].getBytes()) &&
                    !call.readsRunTimeValue();
  Expected<Tensor> product =
      (isOrdered || keepsBits) && work != 0
          ? deferProduct(runtime, std::move(matrices[0]),
                         std::move(matrices[1]),
                         overwrite ? std::nullopt
                                   : std::optional(std::move(matrices[2])),
                         !keepsBits)
          : multiplyWhole(runtime, std::move(matrices), overwrite);
  if (!product)
    return product.takeError();
  if (Error error = isDeferred ? Error::success() : runtime.makeDense(*product))
    return error;
  return call.finish(nest.restore(runtime, std::move(*product), 2, loops[2]));
}
