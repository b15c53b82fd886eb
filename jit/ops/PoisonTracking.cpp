// An elementwise or linalg op runs as a `linalg.generic` that takes and yields
// a flag beside each scalar; lowering then follows the flags through its body.
// An op that moves data moves the masks in the same way.

#include "prefold/jit/ops/PoisonTracking.h"

#include "prefold/interfaces/Builders.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/jit/lowering/Transforms.h"
#include "prefold/jit/ops/ForeignOps.h"
#include "prefold/jit/ops/Isolate.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;
using Masks = SmallVector<std::shared_ptr<const Poison>>;

static Error attachMask(Runtime &runtime, Tensor &tensor, Tensor mask,
                        ArrayRef<Refusal> causes) {
  if (Error error = runtime.makeDense(mask))
    return error;
  if (llvm::is_contained(mask.getData(), 1))
    tensor.poison = std::make_shared<Poison>(Poison{std::move(mask), causes});
  return Error::success();
}

/// Can the op be copied out of its module, and run one element at a time?
static bool hasScalarBody(Operation *op, const Masks &masks,
                          ValueRange inputs) {
  if (!isa<linalg::LinalgOp>(op))
    return op->getNumRegions() == 0 && op->getNumOperands() != 0 &&
           op->getNumResults() != 0 &&
           (op->hasTrait<OpTrait::Elementwise>() ||
            !hasType(op, llvm::IsaPred<ShapedType>));
  for (size_t index = op->getNumOperands(); index < inputs.size(); ++index)
    if (masks[index] && isa<ShapedType>(inputs[index].getType()))
      return false;
  return !containsOp<CallOpInterface, ConstantSourceOpInterface>(op);
}

/// The body of a generic op that computes the results of `op` from `scalars`.
/// In both, each value is followed by its flag.
static Scalars buildShadowBody(Emitter &b, Operation *op, ValueRange scalars,
                               IRMapping &mapping) {
  SmallVector<Value> operands, results;
  for (size_t index = 0; index < scalars.size(); index += 2)
    operands.push_back(buildPoisonIf(b, scalars[index], scalars[index + 1]));
  if (isa<linalg::LinalgOp>(op)) {
    Block &body = op->getRegion(0).front();
    mapping.map(body.getArguments(), operands);
    for (Operation &nested : body.without_terminator())
      b.clone(nested, mapping);
    for (Value value : body.back().getOperands())
      results.push_back(mapping.lookup(value));
  } else {
    results = b.cloneOnScalars(op, operands);
  }
  Scalars yielded;
  for (Value result : results)
    llvm::append_range(yielded, buildFreeze(b, result));
  return yielded;
}

/// A function that computes each result of the op, and then its mask. `clean`
/// is one flag that is not set.
static Isolated buildShadow(Invocation &call, const Masks &masks,
                            const Tensor &clean) {
  Emitter b(call.op->getLoc(), call.op->getContext());
  Isolated shadow(b);
  auto structured = dyn_cast<linalg::LinalgOp>(call.op);
  Shape shape;
  for (const Tensor &input : call.inputs)
    if (!input.shape.empty())
      shape = input.shape;
  AffineMap identity = b.getMultiDimIdentityMap(shape.size());

  SmallVector<Access> reads, inits;
  for (auto [operand, input, mask] :
       llvm::zip(call.op->getOpOperands(), call.inputs, masks)) {
    AffineMap map = structured ? structured.getMatchingIndexingMap(&operand)
                    : input.shape.empty() ? identity.getSubMap({})
                                          : identity;
    for (const Tensor &each :
         {input, mask ? mask->mask : Tensor::splat(clean, input.shape)})
      (structured && structured.isDpsInit(&operand) ? inits : reads)
          .push_back({shadow.addArgument(each), map});
  }
  if (!structured)
    for (Type type : call.op->getResultTypes())
      inits.append(
          {{buildEmpty(b, shape, getElementTypeOrSelf(type)), identity},
           {shadow.addArgument(Tensor::splat(clean, shape)), identity}});

  IRMapping mapping;
  SmallVector<std::pair<Value, Value>> poisonCaptures;
  for (size_t index :
       llvm::seq<size_t>(call.op->getNumOperands(), call.inputs.size())) {
    Value value = call.inputValues[index];
    bool isScalar = !isa<ShapedType>(value.getType());
    mapping.map(value,
                castTo(b, shadow.addArgument(call.inputs[index], isScalar),
                       value.getType()));
    if (masks[index])
      poisonCaptures.emplace_back(
          value, shadow.addArgument(masks[index]->mask, isScalar));
  }
  auto buildBody = [&](ValueRange scalars) {
    for (auto [value, flag] : poisonCaptures)
      mapping.map(value, buildPoisonIf(b, mapping.lookup(value), flag));
    return buildShadowBody(b, call.op, scalars, mapping);
  };
  func::ReturnOp::create(
      b, buildGeneric(b, reads, inits, buildBody,
                      structured ? structured.getIteratorTypesArray()
                                 : SmallVector<utils::IteratorType>())
             .getResults());
  return shadow;
}

static Error runShadowed(Runtime &runtime, Invocation &call, const Masks &masks,
                         ArrayRef<Refusal> causes, RunRegion runBlock) {
  Expected<Tensor> clean =
      runtime.makeZeros(IntegerType::get(call.op->getContext(), 1), {});
  if (!clean)
    return clean.takeError();
  Isolated shadow = buildShadow(call, masks, *clean);
  SmallVector<Tensor, 1> pairs;
  if (Error error =
          runBlock(shadow.function.front(), shadow.arguments).moveInto(pairs))
    return error;
  for (size_t index = 0; index < pairs.size(); index += 2)
    if (Error error = attachMask(
            runtime, call.results.emplace_back(std::move(pairs[index])),
            std::move(pairs[index + 1]), causes))
      return error;
  return Error::success();
}

/// The op runs on zeros, and on tensors that are not zero where the mask is
/// set. Where the two results differ, poison has been moved. This needs no copy
/// of the op on other types.
static Error runMovement(Runtime &runtime, Invocation &call, const Masks &masks,
                         ArrayRef<Refusal> causes, RunOp runOp) {
  std::array<Invocation, 2> probes = {call, call};
  for (auto [isMarked, probe] : llvm::enumerate(probes)) {
    for (auto [input, mask] : llvm::zip_equal(probe.inputs, masks)) {
      if (!mask)
        continue;
      if (Error error =
              runtime.makeZeros(input.elementType, input.shape).moveInto(input))
        return error;
      for (auto [position, flag] : llvm::enumerate(mask->mask.getData()))
        input.getData()[position * input.getElementBytes()] =
            isMarked ? flag : '\0';
    }
    if (Error error = runOp(probe))
      return error;
    if (Error error = runtime.makeDense(probe.results[0]))
      return error;
  }
  if (Error error = runOp(call))
    return error;
  Tensor &result = call.results[0];
  Expected<Tensor> mask = runtime.allocate(
      IntegerType::get(call.op->getContext(), 1), result.shape);
  if (!mask)
    return mask.takeError();
  for (auto [position, flag] : llvm::enumerate(mask->getData())) {
    size_t byte = position * result.getElementBytes();
    flag = static_cast<char>(probes[0].results[0].getData()[byte] !=
                             probes[1].results[0].getData()[byte]);
  }
  return attachMask(runtime, result, std::move(*mask), causes);
}

Expected<bool> jit::runTrackingPoison(EvaluationContext &context,
                                      Invocation &call, RunRegion runBlock,
                                      RunOp runOp) {
  Masks masks;
  std::vector<Refusal> causes;
  bool isOnlyMoved = true;
  for (auto [index, input] : llvm::enumerate(call.inputs)) {
    OperandUse use = index < call.op->getNumOperands()
                         ? getUse(call.op->getOpOperand(index))
                         : OperandUse::MayRead;
    masks.push_back(std::exchange(input.poison, nullptr));
    if (use == OperandUse::Unread)
      masks.back().reset();
    if (!masks.back())
      continue;
    isOnlyMoved &= use == OperandUse::Moved;
    for (const Refusal &cause : masks.back()->causes)
      if (llvm::none_of(causes, [&](const Refusal &known) {
            return known.op == cause.op;
          }))
        causes.push_back(cause);
  }
  bool readsPoison = !causes.empty();
  if (!readsPoison && findHazard(call.op) == Hazard::None)
    return false;

  if (hasScalarBody(call.op, masks, call.inputValues)) {
    if (!readsPoison)
      causes.emplace_back(Reason::Traps, kPoisonDetail.str(), call.blamed);
    return doneUnless(
        runShadowed(context.runtime, call, masks, causes, runBlock));
  }
  if (!readsPoison)
    return false;
  if (isOnlyMoved)
    return doneUnless(runMovement(context.runtime, call, masks, causes, runOp));
  Error error = Error::success();
  for (const Refusal &cause : causes)
    error = joinErrors(std::move(error), llvm::make_error<Refusal>(cause));
  return error;
}
