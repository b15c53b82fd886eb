#include "prefold/tests/differential/Checker.h"

#include "prefold/consteval/Driver.h"
#include "prefold/consteval/OptionTable.h"
#include "prefold/consteval/Prefold.h"
#include "prefold/consteval/evaluation/Trial.h"
#include "prefold/consteval/weights/Apply.h"
#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/interfaces/Inputs.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/jit/ops/ForeignOps.h"
#include "prefold/jit/runtime/Literals.h"
#include "prefold/tests/differential/NamedWeights.h"

#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;
using llvm::Error;

static func::FuncOp getFunction(ModuleOp module) {
  return *module.getOps<func::FuncOp>().begin();
}

static Options parseFlags(StringRef flags) {
  Options options;
  cantFail(parseOptions(flags, options));
  return options;
}

static bool isFailedCheck(Diagnostic &diagnostic) {
  return diagnostic.getSeverity() == DiagnosticSeverity::Error &&
         StringRef(diagnostic.str()).contains(" would make ");
}

static LogicalResult runSeparatePasses(ModuleOp module,
                                       const Options &options) {
  PassManager manager(module.getContext());
  buildHoistPipeline(manager, options);
  buildEvaluatePipeline(manager, options);
  return manager.run(module);
}

static Error within(const Twine &context, Error error) {
  return error ? mismatch(context + ": " + toString(std::move(error)))
               : Error::success();
}

static bool hasStrayBits(DenseElementsAttr dense) {
  unsigned width = getWidth(dense.getElementType());
  ArrayRef<char> data = dense.getRawData();
  for (size_t end = width / 8;
       width != 1 && width % 8 != 0 && end < data.size(); end += width / 8 + 1)
    if (static_cast<uint8_t>(data[end]) >> width % 8 != 0)
      return true;
  return false;
}

/// Does the evaluator promise to follow poison through every op of `function`?
static bool tracksAllPoison(func::FuncOp function) {
  return !function
              .walk([&](Operation *op) {
                bool isPlain =
                    op == function ||
                    (op->getNumRegions() == 0 ? op->getParentOp() == function ||
                                                    !isa<tensor::ExtractOp>(op)
                                              : isa<linalg::LinalgOp>(op));
                return isPlain && !isa<func::CallOp>(op)
                           ? WalkResult::advance()
                           : WalkResult::interrupt();
              })
              .wasInterrupted();
}

Checker::Checker(MLIRContext *context, Tally &tally)
    : tally(tally), fast(context, Options(), untimed),
      general(context, parseFlags("evaluator=general"), untimed),
      cramped(context, parseFlags("memory-limit=2048"), untimed) {}

Checker::Evaluation Checker::evaluate(func::FuncOp function,
                                      EvaluatorKind kind) {
  jit::Evaluator &evaluator = kind == EvaluatorKind::Fast ? fast : general;
  jit::Runtime &runtime = evaluator.getRuntime();
  Evaluation evaluation;
  evaluation.results.resize(function.getNumResults());
  auto getArgument = [&](unsigned index) {
    return jit::importAttribute(runtime, function.getArgAttr(index, kValueAttr),
                                function.getArgumentTypes()[index]);
  };
  auto takeResult = [&](unsigned index, jit::Tensor tensor) -> Error {
    // A result goes the whole way, into an attribute and back.
    auto type = RankedTensorType::get(tensor.shape, tensor.elementType);
    ElementsAttr stored;
    if (Error error = jit::exportTensor(runtime, std::move(tensor), "result")
                          .moveInto(stored))
      return error;
    evaluation.results[index] = Array::of(stored, type);
    // Stray bits above the width would make equal values unequal.
    if (auto dense = dyn_cast<DenseElementsAttr>(stored);
        dense && hasStrayBits(dense))
      evaluation.results[index] =
          Array::of(type.getShape(), type.getElementType());
    return Error::success();
  };
  SymbolTableCollection symbols;
  evaluation.refusals = cantFail(
      evaluator.run({&function.front(), getArgument, takeResult}, symbols));
  return evaluation;
}

Error Checker::checkEvaluator(func::FuncOp function, const Outcome &wanted,
                              EvaluatorKind kind) {
  DenseSet<Operation *> afterFault;
  for (Operation &op : function.front())
    for (Value input : getInputs(&op))
      if (Operation *producer = input.getDefiningOp();
          wanted.faulty.contains(producer) || afterFault.contains(producer))
        afterFault.insert(&op);

  Evaluation found = evaluate(function, kind);
  DenseSet<Operation *> refused;
  for (const jit::Refusal &refusal : found.refusals) {
    if (refusal.reason != Reason::Traps || !wanted.faulty.contains(refusal.op))
      return mismatch(refusal.op->getName().getStringRef() +
                      " is wrongly refused: " + refusal.detail);
    refused.insert(refusal.op);
  }
  // The fast evaluator may skip the work for elements that no result needs.
  for (Operation *op : wanted.trapping)
    if (kind == EvaluatorKind::General && !refused.contains(op) &&
        !afterFault.contains(op))
      return mismatch(op->getName().getStringRef() +
                      " is the first to trap, and is not refused");
  bool masksPoison = !wanted.traps && tracksAllPoison(function);
  for (auto [index, value, want, result] :
       llvm::enumerate(function.front().back().getOperands(), wanted.results,
                       found.results)) {
    Operation *producer = value.getDefiningOp();
    if (!result && !(masksPoison && want.isDefined()) &&
        (wanted.faulty.contains(producer) || afterFault.contains(producer)))
      continue;
    if (Error error = !result ? mismatch("it is missing")
                      : !want.isDefined()
                          ? mismatch("it should trap")
                          : compare(want, *result, value.getType()))
      return within("result " + Twine(index), std::move(error));
    tally["masked poison"] +=
        kind == EvaluatorKind::Fast && afterFault.contains(producer) ? 1 : 0;
  }
  return Error::success();
}

Error Checker::checkLarge(func::FuncOp function) {
  Evaluation evaluation = evaluate(function, EvaluatorKind::General);
  // Only the reference could tell whether the fast evaluator must trap too.
  if (!evaluation.refusals.empty())
    return Error::success();
  ++tally["large"];
  Outcome wanted;
  for (std::optional<Array> &result : evaluation.results)
    wanted.results.push_back(std::move(*result));
  return checkEvaluator(function, wanted, EvaluatorKind::Fast);
}

Error Checker::checkEquivalent(ModuleOp changed, const Outcome &wanted) {
  if (failed(verify(changed)))
    return mismatch("it does not verify");
  if (wanted.traps)
    return Error::success();
  func::FuncOp function = getFunction(changed);
  Outcome found;
  if (!containsOp<linalg::WinogradFilterTransformOp,
                  linalg::WinogradInputTransformOp>(changed)) {
    found = runReference(function);
  } else if (containsOp<BranchOpInterface>(changed)) {
    // The evaluator, which alone knows those ops, takes no jumps.
    ++tally["not comparable"];
    return Error::success();
  } else {
    // Their matrices are upstream's choice, so no reference can know them.
    for (std::optional<Array> &result :
         evaluate(function, EvaluatorKind::Fast).results)
      found.results.push_back(result.value_or(Array()));
  }
  if (found.traps)
    return mismatch("it traps, and the original does not");
  auto tolerance = changed->getAttrOfType<FloatAttr>(kToleranceAttr);
  for (auto [index, type, want, result] : llvm::enumerate(
           function.getResultTypes(), wanted.results, found.results))
    if (Error error = compare(want, result, type,
                              tolerance ? tolerance.getValueAsDouble() : 0,
                              changed->hasAttr(kPositiveAttr) ? 0 : 1))
      return within("result " + Twine(index), std::move(error));
  return Error::success();
}

Error Checker::checkChange(
    ModuleOp module, const Outcome &wanted,
    function_ref<LogicalResult(OwningOpRef<ModuleOp> &)> change) {
  OwningOpRef<ModuleOp> changed = module.clone();
  // A named weight is checked later, and may fail the whole run.
  bool hasFailedCheck = false;
  ScopedDiagnosticHandler expected(
      module.getContext(), [&](Diagnostic &diagnostic) {
        hasFailedCheck |= isFailedCheck(diagnostic);
        return success(isFailedCheck(diagnostic));
      });
  bool isChanged = succeeded(change(changed));
  if (!isChanged && hasFailedCheck && module->hasAttr(kOutOfRangeAttr)) {
    ++tally["failed range checks"];
    return Error::success();
  }
  Error error =
      isChanged ? checkEquivalent(*changed, wanted)
                : mismatch(hasFailedCheck
                               ? "a check fails on weights that are in range"
                               : "it fails");
  if (!error)
    return error;
  std::string text = toString(std::move(error)) + ", as\n";
  llvm::raw_string_ostream os(text);
  changed->print(os, OpPrintingFlags().elideLargeElementsAttrs());
  return mismatch(text);
}

LogicalResult Checker::foldBytecode(OwningOpRef<ModuleOp> &module,
                                    const Options &options) {
  // The resources then lie wherever the rest of the file leaves them.
  std::string bytes;
  llvm::raw_string_ostream os(bytes);
  if (failed(writeBytecodeToFile(*module, os)))
    return failure();
  auto buffer = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(
      bytes.size(), "case", llvm::Align(64));
  llvm::copy(bytes, buffer->getBufferStart());
  auto sources = std::make_shared<llvm::SourceMgr>();
  sources->AddNewSourceBuffer(std::move(buffer), {});
  module = parseSourceFile<ModuleOp>(sources, module->getContext());
  PassManager manager(module->getContext());
  buildPipeline(manager, options);
  return manager.run(*module);
}

LogicalResult Checker::foldNamedWeights(OwningOpRef<ModuleOp> &module,
                                        const Options &options,
                                        unsigned variant) {
  MemoryCheckpoint input;
  input.takeConstants(getFunction(*module), variant % 16);
  OwningOpRef<ModuleOp> split = module->clone();
  FailureOr<RunResult> planned =
      fold(*split, {options, Hooks(), untimed, /*assumesWeights=*/true});
  if (failed(planned))
    return failure();
  MemoryCheckpoint applied;
  bool isRefused =
      !cantFail(applyRecipe(*planned->recipe, fast, {&input, &applied}))
           .empty();

  MemoryCheckpoint windowed;
  if (!isRefused && variant % 2 == 0 &&
      cantFail(applyRecipe(*planned->recipe, cramped, {&input, &windowed}))
          .empty()) {
    ++tally["windows"];
    if (!(windowed == applied))
      return module->emitError("a small memory limit changes the checkpoint");
  }

  // A weight may fail a check of the recipe, and then nothing is written.
  MemoryCheckpoint folded;
  OwningOpRef<ModuleOp> direct = module->clone();
  if (failed(fold(*direct, {options, {&input, &folded}, untimed})))
    return isRefused ? failure()
                     : module->emitError("fold fails, and apply does not");
  bool isSame = getFunction(*split).getFunctionType() ==
                getFunction(*direct).getFunctionType();
  module = std::move(direct);
  folded.giveValues(getFunction(*module));
  return success(isRefused || (applied == folded && isSame));
}

Error Checker::check(ModuleOp module, Pipeline pipeline, unsigned variant) {
  if (failed(verify(module)))
    return mismatch("the case does not verify");
  func::FuncOp function = getFunction(module);
  if (module->hasAttr(kLargeAttr))
    return within("fast evaluator", checkLarge(function));
  Outcome wanted = runReference(function);
  auto flags = module->getAttrOfType<StringAttr>(kFlagsAttr);
  Options options = parseFlags(flags ? flags.getValue() : "fold-all");
  ++tally[flags ? "patterns" : "expressions"];

  if (flags) {
    if (Error error =
            checkChange(module, wanted, [&](OwningOpRef<ModuleOp> &copy) {
              RewriteInput input{{options}};
              input.evaluate = [&](ArrayRef<Operation *> ops,
                                   const ConstantGraph &graph) {
                return runTrial(fast, graph, ops).outcomes;
              };
              input.lower = jit::lowerInPlace;
              std::shared_ptr<const Target> target =
                  llvm::cantFail(findTarget({options, Hooks(), untimed}));
              input.target = target.get();
              for (const Rewrite &rewrite :
                   runRewrites(*copy, input, nullptr, [] {}))
                tally[rewrite.kind] += rewrite.made && !wanted.traps ? 1 : 0;
              // Only the pipeline evaluates the checks that are left.
              if (containsOp(*copy, isCheck))
                return LogicalResult(fold(*(copy = module.clone()),
                                          {options, Hooks(), untimed}));
              return success();
            }))
      return within("rewritten", std::move(error));
  } else {
    tally["traps"] += wanted.faulty.empty() ? 0 : 1;
    if (Error error = checkEvaluator(function, wanted, EvaluatorKind::Fast))
      return within("fast evaluator", std::move(error));
    if (Error error = checkEvaluator(function, wanted, EvaluatorKind::General))
      return within("general evaluator", std::move(error));
  }
  if (pipeline == Pipeline::None)
    return Error::success();
  ++tally[pipeline == Pipeline::Bytecode       ? "bytecode"
          : pipeline == Pipeline::NamedWeights ? "named weights"
                                               : "separate passes"];
  return within(
      "folded", checkChange(module, wanted, [&](OwningOpRef<ModuleOp> &copy) {
        return pipeline == Pipeline::Bytecode ? foldBytecode(copy, options)
               : pipeline == Pipeline::NamedWeights
                   ? foldNamedWeights(copy, options, variant)
                   : runSeparatePasses(*copy, options);
      }));
}
