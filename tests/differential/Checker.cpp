#include "prefold/tests/differential/Checker.h"

#include "prefold/consteval/Prefold.h"
#include "prefold/hoisting/rewrites/Rewrites.h"
#include "prefold/interfaces/Inputs.h"
#include "prefold/interfaces/OptionTable.h"
#include "prefold/jit/runtime/Literals.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassManager.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;
using llvm::Error;

static func::FuncOp getFunction(ModuleOp module) {
  return *module.getOps<func::FuncOp>().begin();
}

static Options parseFlags(StringRef flags) {
  Options options;
  for (StringRef flag : llvm::split(flags, ' '))
    for (const OptionInfo &info : getOptionTable())
      if (auto [name, value] = flag.split('='); name == info.flag)
        cantFail(info.set(options, value.empty() ? "true" : value));
  return options;
}

static Error within(const Twine &context, Error error) {
  return error ? mismatch(context + ": " + toString(std::move(error)))
               : Error::success();
}

Checker::Checker(MLIRContext *context, Tally &tally)
    : tally(tally), fast(context, Options(), untimed),
      general(context, parseFlags("evaluator=general"), untimed) {}

Checker::Evaluation Checker::evaluate(func::FuncOp function, Road road) {
  jit::Evaluator &evaluator = road == Road::Fast ? fast : general;
  jit::Runtime &runtime = evaluator.getRuntime();
  Evaluation evaluation;
  evaluation.results.resize(function.getNumResults());
  auto getArgument = [&](unsigned index) {
    return jit::importAttribute(runtime, function.getArgAttr(index, kValueAttr),
                                function.getArgumentTypes()[index]);
  };
  auto takeResult = [&](unsigned index, jit::Tensor tensor) -> Error {
    if (Error error = runtime.makeDense(tensor))
      return error;
    Array array{Shape(ArrayRef(tensor.shape)), {}};
    size_t bytes = tensor.getElementBytes();
    unsigned width = getWidth(tensor.elementType);
    SmallVector<uint64_t> words(llvm::divideCeil(bytes, 8));
    for (int64_t i = 0; i < tensor.getCount(); ++i) {
      std::memcpy(words.data(), &tensor.getData()[i * bytes], bytes);
      // Stray bits above the width would make equal values unequal.
      APInt stored(8 * bytes, words);
      array.elements.push_back({stored.trunc(width), stored.isIntN(width)
                                                         ? State::Defined
                                                         : State::Poison});
    }
    evaluation.results[index] = std::move(array);
    return Error::success();
  };
  SymbolTableCollection symbols;
  evaluation.refusals = cantFail(
      evaluator.run({&function.front(), getArgument, takeResult}, symbols));
  return evaluation;
}

Error Checker::checkRoad(func::FuncOp function, const Outcome &wanted,
                         Road road) {
  DenseSet<Operation *> afterFault;
  for (Operation &op : function.front())
    for (Value input : getInputs(&op))
      if (Operation *producer = input.getDefiningOp();
          wanted.faulty.contains(producer) || afterFault.contains(producer))
        afterFault.insert(&op);

  Evaluation found = evaluate(function, road);
  DenseSet<Operation *> refused;
  for (const jit::Refusal &refusal : found.refusals) {
    if (refusal.reason != Reason::Traps || !wanted.faulty.contains(refusal.op))
      return mismatch(refusal.op->getName().getStringRef() +
                      " is wrongly refused: " + refusal.detail);
    refused.insert(refusal.op);
  }
  // The fast road may skip the work for elements that no result needs.
  for (Operation *op : wanted.faulty)
    if (road == Road::General &&
        refused.contains(op) == afterFault.contains(op))
      return mismatch(op->getName().getStringRef() +
                      " is not refused just if it is the first to trap");

  for (auto [index, value, want, result] :
       llvm::enumerate(function.front().back().getOperands(), wanted.results,
                       found.results)) {
    Operation *producer = value.getDefiningOp();
    if (!result &&
        (wanted.faulty.contains(producer) || afterFault.contains(producer)))
      continue;
    if (Error error = !result ? mismatch("it is missing")
                      : !want.isDefined()
                          ? mismatch("it should trap")
                          : compare(want, *result, value.getType()))
      return within("result " + Twine(index), std::move(error));
  }
  return Error::success();
}

Error Checker::checkLarge(func::FuncOp function) {
  Evaluation evaluation = evaluate(function, Road::General);
  // Only the reference could tell whether the fast road must trap too.
  if (!evaluation.refusals.empty())
    return Error::success();
  ++tally["large"];
  Outcome wanted;
  for (std::optional<Array> &result : evaluation.results)
    wanted.results.push_back(std::move(*result));
  return checkRoad(function, wanted, Road::Fast);
}

Error Checker::checkEquivalent(ModuleOp changed, const Outcome &wanted) {
  if (failed(verify(changed)))
    return mismatch("it does not verify");
  if (wanted.traps)
    return Error::success();
  func::FuncOp function = getFunction(changed);
  Outcome found;
  if (function.getOps<linalg::WinogradOutputTransformOp>().empty()) {
    found = runReference(function);
  } else {
    // Their matrices are upstream's choice, so no reference can know them.
    for (std::optional<Array> &result : evaluate(function, Road::Fast).results)
      found.results.push_back(result.value_or(Array()));
  }
  if (found.traps)
    return mismatch("it traps, and the original does not");
  auto tolerance = changed->getAttrOfType<FloatAttr>(kToleranceAttr);
  for (auto [index, type, want, result] : llvm::enumerate(
           function.getResultTypes(), wanted.results, found.results))
    if (Error error = compare(want, result, type,
                              tolerance ? tolerance.getValueAsDouble() : 0))
      return within("result " + Twine(index), std::move(error));
  return Error::success();
}

Error Checker::checkChange(ModuleOp module, const Outcome &wanted,
                           function_ref<LogicalResult(ModuleOp)> change) {
  OwningOpRef<ModuleOp> changed = module.clone();
  Error error = succeeded(change(*changed)) ? checkEquivalent(*changed, wanted)
                                            : mismatch("it fails");
  if (!error)
    return error;
  std::string text = toString(std::move(error)) + ", as\n";
  llvm::raw_string_ostream os(text);
  changed->print(os, OpPrintingFlags().elideLargeElementsAttrs());
  return mismatch(text);
}

Error Checker::check(ModuleOp module, bool runsPipeline) {
  if (failed(verify(module)))
    return mismatch("the case does not verify");
  func::FuncOp function = getFunction(module);
  if (module->hasAttr(kLargeAttr))
    return within("fast road", checkLarge(function));
  Outcome wanted = runReference(function);
  auto flags = module->getAttrOfType<StringAttr>(kFlagsAttr);
  Options options = parseFlags(flags ? flags.getValue() : "fold-all");
  ++tally[flags ? "patterns" : "expressions"];

  if (flags) {
    if (Error error = checkChange(module, wanted, [&](ModuleOp copy) {
          std::vector<Rewrite> log;
          RewriteContext context(copy, {options}, log);
          exposeConstants(context);
          for (const Rewrite &rewrite : log)
            tally[rewrite.kind] += rewrite.made && !wanted.traps ? 1 : 0;
          return success();
        }))
      return within("rewritten", std::move(error));
  } else {
    tally["traps"] += wanted.faulty.empty() ? 0 : 1;
    if (Error error = checkRoad(function, wanted, Road::Fast))
      return within("fast road", std::move(error));
    if (Error error = checkRoad(function, wanted, Road::General))
      return within("general road", std::move(error));
  }
  if (!runsPipeline)
    return Error::success();
  ++tally["pipelines"];
  return within("folded", checkChange(module, wanted, [&](ModuleOp copy) {
                  PassManager manager(copy.getContext());
                  buildPipeline(manager, options);
                  return manager.run(copy);
                }));
}
