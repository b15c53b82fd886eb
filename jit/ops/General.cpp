// Any op, as it is: isolate, bufferize, lower to loops with checks, compile,
// run.

#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/compile/HostCalls.h"
#include "prefold/jit/ops/ControlFlow.h"
#include "prefold/jit/ops/Isolate.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

/// Below this much work, optimizing takes longer than it saves.
static constexpr uint64_t kMinWorkToOptimize = 200'000;

/// Gives each `tensor.empty` inside the op the contents of those outside.
static Error fillEmptyTensors(EvaluationContext &context, Isolated &isolated) {
  func::FuncOp function = isolated.function;
  for (tensor::EmptyOp empty : collectOps<tensor::EmptyOp>(function)) {
    Type type = empty.getType().getElementType();
    Expected<Tensor> element = makeUndefined(context, type);
    if (!element)
      return element.takeError();
    Value argument =
        isolated.addArgument(std::move(*element), /*isScalar=*/true);
    Emitter e(empty);
    replaceOp(empty, e.emit<tensor::GenerateOp>(
                         empty.getType(), empty.getDynamicSizes(),
                         [&](OpBuilder &builder, Location loc, ValueRange) {
                           tensor::YieldOp::create(builder, loc, argument);
                         }));
  }
  return Error::success();
}

/// Makes each scalar argument and result a tensor of rank 0.
static void boxScalars(func::FuncOp function) {
  Block &body = function.front();
  auto box = [](Type type) { return RankedTensorType::get({}, type); };
  Emitter e(&body.back());
  for (OpOperand &result : body.back().getOpOperands())
    if (Type type = result.get().getType(); !isa<TensorType>(type))
      result.set(e.emit<tensor::FromElementsOp>(box(type), result.get()));
  e.setInsertionPointToStart(&body);
  for (BlockArgument argument : body.getArguments()) {
    if (isa<TensorType>(argument.getType()))
      continue;
    argument.setType(box(argument.getType()));
    Value scalar = e.emit<tensor::ExtractOp>(argument, ValueRange());
    argument.replaceAllUsesExcept(scalar, scalar.getDefiningOp());
  }
}

/// The work outside loops. Loops charge their own as they start.
static uint64_t getFixedWork(Block &block, bool &hasLoops) {
  uint64_t work = 0;
  for (Operation &op : block) {
    work = llvm::SaturatingAdd(work, estimateWork(&op));
    op.walk([&](LoopLikeOpInterface) { hasLoops = true; });
    if (!isa<LoopLikeOpInterface, linalg::LinalgOp>(op))
      for (Region &region : op.getRegions())
        for (Block &nested : region)
          work = llvm::SaturatingAdd(work, getFixedWork(nested, hasLoops));
  }
  return work;
}

/// A store of an i17 or an f80 leaves the rest of its slot as it was, but equal
/// elements must have equal bytes.
static void clearUnusedBits(const Buffer &buffer, Type type) {
  if (auto complex = dyn_cast<ComplexType>(type))
    type = complex.getElementType();
  size_t bits = getElementBits(type);
  size_t stride = getElementStride(type);
  if (bits == 8 * stride)
    return;
  for (size_t start = 0; start + stride <= buffer.size; start += stride) {
    char *last = buffer.data + start + bits / 8;
    *last = static_cast<char>(*last & ((1 << bits % 8) - 1));
    std::fill(last + 1, buffer.data + start + stride, 0);
  }
}

/// Reads one result from the record, and advances past it.
static Expected<Tensor> readResult(Runtime &runtime, ArrayRef<int64_t> &record,
                                   ShapedType type, const HostState &state,
                                   ArrayRef<Tensor> arguments) {
  size_t rank = type.getRank();
  const auto *address = llvm::bit_cast<const char *>(record[0]);
  View view{nullptr, getElementStride(type), record[1], {}};
  for (const BufferRef &buffer : state.buffers)
    if (buffer->data == address)
      view.buffer = buffer;
  Shape shape(record.slice(2, rank));
  for (auto [size, stride] :
       llvm::zip_equal(shape, record.slice(2 + rank, rank)))
    view.axes.push_back({size, stride});
  view.normalize();
  record = record.drop_front(2 + 2 * rank);
  if (getElementCount(shape) == 0)
    return runtime.allocate(type.getElementType(), shape);

  if (view.buffer)
    clearUnusedBits(*view.buffer, type.getElementType());
  for (const Tensor &argument : arguments) {
    if (!view.buffer && argument.getCount() != 0 &&
        argument.getData().data() == address) {
      view.buffer = argument.views[0].buffer;
      view.offset += argument.views[0].offset;
    }
  }
  if (!view.buffer)
    return refuseLowering();
  return Tensor{shape, type.getElementType(), {view}, {}};
}

Error jit::compileAndRun(EvaluationContext &context, Invocation &call) {
  Expected<Isolated> isolated = isolate(context, call);
  if (!isolated)
    return isolated.takeError();
  func::FuncOp function = isolated->function;
  if (Error error = checkNesting(function))
    return error;
  bool hasLoops = false;
  uint64_t work = getFixedWork(function.front(), hasLoops);
  if (Error error = context.charge(work))
    return error;
  if (Error error = fillEmptyTensors(context, *isolated))
    return error;
  if (Error error = liftConstants(context, *isolated))
    return error;
  boxScalars(function);
  isolated->updateType();
  for (const Tensor &argument : isolated->arguments)
    work = std::max<uint64_t>(work, argument.getCount());
  Effort effort =
      hasLoops || work >= kMinWorkToOptimize ? Effort::Loops : Effort::Minimal;
  Expected<const Kernel *> kernel = context.compiler.compile(
      function, {context.indexBits, effort, std::nullopt});
  if (!kernel)
    return kernel.takeError();

  HostState state{context.runtime.allocator, context.workLeft};
  SmallVector<int64_t> record;
  for (Type type : function.getResultTypes())
    record.append(2 + 2 * cast<ShapedType>(type).getRank(), 0);
  SmallVector<void *> pointers = {&state, record.data()};
  for (Tensor &argument : isolated->arguments) {
    if (Error error = context.runtime.makeDense(argument))
      return error;
    pointers.push_back(argument.getData().data());
  }
  DefaultFloatEnvironment environment;
  if (uint32_t status = (*kernel)->run(pointers.data()))
    return status == kOutOfMemory
               ? refuse(Reason::CostLimit, state.allocationError)
               : (*kernel)->getRefusal(status);

  ArrayRef<int64_t> unread = record;
  for (Type type : function.getResultTypes())
    if (Error error =
            readResult(context.runtime, unread, cast<ShapedType>(type), state,
                       isolated->arguments)
                .moveInto(call.results.emplace_back()))
      return error;
  return Error::success();
}
