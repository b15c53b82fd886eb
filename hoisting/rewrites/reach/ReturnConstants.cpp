// Lets a caller work on a weight that a function returns beside values of the
// run time:
//
//   func @step(%x, %w) { %y = matmul %x, %w; return %y, %w }
//   %y, %same = call @step(%x, %a); transpose %same
// =>
//   func @step(%x, %w) { %y = matmul %x, %w; return %y }
//   %y = call @step(%x, %a); transpose %a

#include "prefold/hoisting/extraction/Signatures.h"
#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/hoisting/rewrites/reach/Expressions.h"

#include "mlir/Interfaces/ControlFlowInterfaces.h"

using namespace mlir;
using namespace prefold;

namespace {
class Returner {
public:
  explicit Returner(RewriteContext &context)
      : context(context), graph(context.constants.getGraph()),
        callSites(graph.getCallSites()), expressions(context),
        carried(context.module, callSites) {}

  void run();

private:
  /// Null if the results of `function` must stay as they are.
  Operation *getExit(FunctionOpInterface function) const;
  /// Would more be constant in a caller, if this result of its call were?
  bool leadsToWork(Value result) const;
  bool holdsWeight(Value value);
  void visitCalls(FunctionOpInterface function);
  /// What the callers can compute instead of the returned `value`, or null.
  Value findReplacement(Value value);
  /// Can the callers of the call's function compute `value` in its place? A
  /// copy at each level of a chain would take quadratic time.
  bool canPassOver(OpResult result, Value value);
  void bypassResults(FunctionOpInterface function);

  RewriteContext &context;
  const ConstantGraph &graph;
  const CallSites &callSites;
  Expressions expressions;
  CarriedValues carried;
  /// The operands of returns that lead to work in a caller.
  DenseSet<OpOperand *> wanted;
  /// What the graph does not know to hold a weight: the arguments for which
  /// some caller passes one, and the copies that are made here.
  DenseSet<Value> weights;
  /// Results that their caller only returns again, with what they stand for.
  DenseMap<Value, Value> passedOver;
  SmallVector<Value> dropped;
};
} // namespace

Operation *Returner::getExit(FunctionOpInterface function) const {
  Operation *exit = &function.front().back();
  bool isPlain =
      context.editor.mayChange(function) &&
      (callSites.isClosed(function) || OpModel(function).isHoistable()) &&
      function.getFunctionBody().hasOneBlock() &&
      exit->hasTrait<OpTrait::ReturnLike>() &&
      llvm::all_of(callSites.get(function), [&](CallOpInterface call) {
        return context.editor.mayChange(call) &&
               !graph.getEnclosingConstant(call) &&
               isPlainCall(call, function) &&
               call->getResultTypes() == exit->getOperandTypes();
      });
  return isPlain ? exit : nullptr;
}

bool Returner::leadsToWork(Value result) const {
  return llvm::any_of(result.getUses(), [&](OpOperand &use) {
    Operation *user = use.getOwner();
    if (user->hasTrait<OpTrait::IsTerminator>())
      return !isa<FunctionOpInterface>(user->getParentOp()) ||
             wanted.contains(&use);
    return isa<CallOpInterface>(user) ||
           (user->getNumResults() != 0 &&
            llvm::all_of(graph.getInputs(user), [&](Value input) {
              return input.getDefiningOp() == result.getDefiningOp() ||
                     graph.lookup(input);
            }));
  });
}

bool Returner::holdsWeight(Value value) {
  const Term *term = graph.lookup(value);
  return term ? term->node->largestSource && term->contents == Contents::Defined
              : weights.contains(value);
}

void Returner::visitCalls(FunctionOpInterface function) {
  Operation *exit = getExit(function);
  for (CallOpInterface call : callSites.get(function)) {
    for (auto [argument, operand] :
         llvm::zip(function.getArguments(), call.getArgOperands()))
      if (holdsWeight(carried.resolve(operand)))
        weights.insert(argument);
    for (OpResult result : call->getResults())
      if (exit && leadsToWork(result))
        wanted.insert(&exit->getOpOperand(result.getResultNumber()));
  }
}

Value Returner::findReplacement(Value value) {
  if (Value inner = passedOver.lookup(value))
    return inner;
  if (!holdsWeight(value))
    value = carried.resolve(value);
  if (!holdsWeight(value))
    return {};
  if (isa<BlockArgument>(value))
    return value;
  Expressions::Summary summary = expressions.summarize(value);
  return summary.readsSlice || summary.trapsConditionally ? Value() : value;
}

bool Returner::canPassOver(OpResult result, Value value) {
  Operation *call = result.getOwner();
  return !isa<BlockArgument>(value) && result.hasOneUse() &&
         wanted.contains(&*result.use_begin()) &&
         callSites.isClosed(call->getParentOp()) &&
         expressions.canPassOver(call, expressions.summarize(value).ancestry);
}

void Returner::bypassResults(FunctionOpInterface function) {
  Operation *exit = &function.front().back();
  BitVector bypassed(exit->getNumOperands());
  SmallVector<Value> values;
  for (OpOperand &operand : exit->getOpOperands())
    if (Value value = wanted.contains(&operand) ? findReplacement(operand.get())
                                                : Value()) {
      bypassed.set(operand.getOperandNumber());
      values.push_back(value);
    }
  if (values.empty())
    return;

  for (CallOpInterface call : callSites.get(function)) {
    context.log.accept(call,
                       "It returns a constant, which is now computed here.");
    CallerCopier copier(context, function, call);
    for (auto [index, value] : llvm::zip(bypassed.set_bits(), values)) {
      OpResult result = call->getResult(index);
      if (callSites.isClosed(function))
        dropped.push_back(result);
      if (canPassOver(result, value)) {
        passedOver[result] = value;
        continue;
      }
      Value copy = copier.copy(value);
      if (!isa<BlockArgument>(value))
        weights.insert(copy);
      result.replaceAllUsesWith(copy);
    }
  }
  if (callSites.isClosed(function)) {
    exit->eraseOperands(bypassed);
    // A function type with fewer results is always valid.
    (void)function.eraseResults(bypassed);
  }
}

void Returner::run() {
  for (FunctionOpInterface function : callSites.getTopDown())
    visitCalls(function);
  // Callees come first, so that a weight rises through a whole chain of calls.
  for (FunctionOpInterface function : llvm::reverse(callSites.getTopDown()))
    bypassResults(function);
  (void)eraseReceivers(dropped);
}

void prefold::returnConstants(RewriteContext &context) {
  if (!context.editor.collectAny(llvm::IsaPred<CallOpInterface>).empty())
    Returner(context).run();
}
