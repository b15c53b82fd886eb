#include "prefold/consteval/evaluation/Trial.h"

#include "prefold/consteval/evaluation/RunInitializer.h"
#include "prefold/hoisting/extraction/Initializers.h"
#include "prefold/interfaces/IndexAnalysis.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/runtime/Literals.h"

#include "mlir/IR/IRMapping.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/IndexingMapOpInterface.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace prefold;
using jit::Tensor;

static Expected<Tensor> makeZeros(jit::Runtime &runtime, Type type) {
  Type storage = getStorageType(type);
  Expected<Tensor> zero = runtime.makeZeros(getElementTypeOrSelf(storage), {});
  auto shaped = dyn_cast<ShapedType>(storage);
  return zero && shaped ? Tensor::splat(*zero, shaped.getShape())
                        : std::move(zero);
}

/// Runs the checks of `tensor`, and notes its value if that is one integer or a
/// small table.
static Error inspect(jit::Runtime &runtime, Tensor tensor, Evaluated &outcome) {
  if (tensor.elementType.isIntOrIndex() &&
      getElementBits(tensor.elementType) <= 64 && outcome.elements.empty() &&
      (tensor.isSplat() ||
       tensor.getCount() <= IndexAnalysis::kMaxTableElements))
    outcome.elements =
        llvm::expectedToOptional(
            jit::readIntegers(runtime,
                              tensor.isSplat() ? tensor.getFirst() : tensor))
            .value_or(jit::Shape());
  if (tensor.getCount() != 1 || !tensor.elementType.isIntOrIndex())
    return runtime.runChecks(tensor);
  Expected<DenseElementsAttr> element =
      jit::exportDense(runtime, std::move(tensor));
  if (element && !outcome.integer)
    outcome.integer = element->getSplatValue<APInt>();
  return element.takeError();
}

/// `indices` are those of the `ops` in the symbol table `scope`.
static void runInScope(jit::Evaluator &evaluator, const ConstantGraph &graph,
                       Operation *scope, ArrayRef<Operation *> ops,
                       ArrayRef<size_t> indices,
                       function_ref<bool(Value)> isUnknown,
                       TrialResult &result) {
  auto builder = OpBuilder::atBlockBegin(&scope->getRegion(0).front());
  OwningOpRef<InitializerOp> holder = InitializerOp::create(
      builder, scope->getLoc(), "prefold.trial", ArrayAttr());
  Block *body = builder.createBlock(&holder->getBody());
  IRMapping mapping;
  SmallVector<Value> yielded;
  SmallVector<size_t> owners;
  for (size_t index : indices) {
    IRMapping inputs;
    for (Value input : getInputs(ops[index]))
      inputs.map(input, isUnknown && isUnknown(input)
                            ? body->addArgument(input.getType(), input.getLoc())
                            : copyExpression(builder, input, mapping, &graph));
    if (!mapping.contains(ops[index])) {
      Operation *copy = builder.clone(*ops[index], inputs);
      mapping.map(ops[index], copy);
      mapping.map(ops[index]->getResults(), copy->getResults());
    }
    llvm::append_range(yielded, mapping.lookup(ops[index])->getResults());
    owners.resize(yielded.size(), index);
  }
  YieldOp::create(builder, scope->getLoc(), yielded);

  jit::Runtime &runtime = evaluator.getRuntime();
  auto getArgument = [&](unsigned index) {
    return makeZeros(runtime, body->getArgument(index).getType());
  };
  auto takeResult = [&](unsigned index, Tensor tensor) {
    return inspect(runtime, std::move(tensor), result.outcomes[owners[index]]);
  };
  SymbolTableCollection symbols;
  std::vector<jit::Refusal> refusals = llvm::cantFail(
      runInitializer(evaluator, {body, getArgument, takeResult}, symbols));

  DenseMap<Operation *, const jit::Refusal *> causes;
  for (const jit::Refusal &refusal : refusals)
    causes.try_emplace(refusal.op, &refusal);
  DenseMap<Operation *, Operation *> originals;
  for (auto [original, copy] : mapping.getOperationMap())
    originals[copy] = original;
  for (Operation &op : body->without_terminator())
    for (Value input : getInputs(&op))
      if (const jit::Refusal *cause = causes.lookup(input.getDefiningOp()))
        causes.try_emplace(&op, cause);
  for (size_t index : indices)
    if (const jit::Refusal *cause = causes.lookup(mapping.lookup(ops[index])))
      result.outcomes[index].failure = {cause->reason, cause->detail};
  for (const jit::Refusal &refusal : refusals)
    if (Operation *original = originals.lookup(refusal.op))
      result.refusals.emplace_back(refusal.reason, refusal.detail, original);
}

TrialResult prefold::runTrial(jit::Evaluator &evaluator,
                              const ConstantGraph &graph,
                              ArrayRef<Operation *> ops,
                              function_ref<bool(Value)> isUnknown) {
  llvm::MapVector<Operation *, SmallVector<size_t>> byScope;
  for (auto [index, op] : llvm::enumerate(ops))
    byScope[op->getParentWithTrait<OpTrait::SymbolTable>()].push_back(index);
  TrialResult result;
  result.outcomes.resize(ops.size());
  for (auto &[scope, indices] : byScope)
    runInScope(evaluator, graph, scope, ops, indices, isUnknown, result);
  return result;
}

bool prefold::mayFailOn(Operation *root, function_ref<bool(Value)> isUnknown) {
  DenseSet<Value> tainted;
  for (Value input : getInputs(root))
    if (isUnknown(input))
      tainted.insert(input);
  auto isTainted = [&](Value value) { return tainted.contains(value); };
  return root
      ->walk<WalkOrder::PreOrder>([&](Operation *op) {
        if (llvm::none_of(getInputs(op), isTainted))
          return WalkResult::skip();
        tainted.insert_range(op->getResults());
        // A loop nest hands each operand's elements to one argument of its
        // body, and its inits carry what the body has yielded.
        auto destinations = dyn_cast<DestinationStyleOpInterface>(op);
        if (isa<IndexingMapOpInterface>(op) && destinations &&
            op->getNumRegions() == 1) {
          for (auto [operand, argument] :
               llvm::zip(op->getOpOperands(), op->getRegion(0).getArguments()))
            if (isTainted(operand.get()) || destinations.isDpsInit(&operand))
              tainted.insert(argument);
          return WalkResult::advance();
        }
        bool decides =
            llvm::any_of(op->getOpOperands(), [&](OpOperand &operand) {
              return isTainted(operand.get()) &&
                     getUse(operand) > OperandUse::Moved;
            });
        if ((decides || isa<LoopLikeOpInterface>(op)) &&
            findHazard(op) != Hazard::None)
          return WalkResult::interrupt();
        return WalkResult::advance();
      })
      .wasInterrupted();
}
