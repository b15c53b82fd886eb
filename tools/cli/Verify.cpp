// `verify` runs each public function of both modules, and compares the results.
//
// All work on constants and weights goes through the general evaluator, which
// shares no kernel with the fast one that folded them. Work on the run-time
// inputs is in both modules. It takes the fast kernels, in the program's order.
// Control flow goes through neither: the `Judge` follows it.

#include "prefold/consteval/evaluation/Constants.h"
#include "prefold/consteval/iree/Guards.h"
#include "prefold/consteval/weights/ArgumentNames.h"
#include "prefold/consteval/weights/Loading.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/tools/cli/Judge.h"
#include "prefold/tools/cli/Output.h"
#include "prefold/tools/cli/Samples.h"
#include "prefold/tools/cli/Session.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::cli;
using jit::Tensor;

namespace {
struct Difference {
  double largestError = 0;
  double largestValue = 0;
  bool hasEqualBits = true;
};

class Verifier {
public:
  Verifier(Session &session, const Options &options)
      : session(session), evaluator(&session.context, options, session.timing) {
  }

  ModuleOp load(StringRef path, ArrayRef<std::string> weights,
                const CheckpointNaming &naming);
  /// `prefix` is the path of a nested module, such as "@inner::".
  LogicalResult compareAll(ModuleOp original, ModuleOp folded,
                           const std::string &prefix = "");

  bool hasCompared = false;

private:
  LogicalResult compare(func::FuncOp original, ModuleOp folded, StringRef name);
  LogicalResult makeArguments(func::FuncOp function, Tensors &arguments);
  LogicalResult call(func::FuncOp function, ArrayRef<Tensor> arguments,
                     Tensors &results);

  Session &session;
  jit::Evaluator evaluator;
  Judge judge{evaluator};
};
} // namespace

ModuleOp Verifier::load(StringRef path, ArrayRef<std::string> weights,
                        const CheckpointNaming &naming) {
  ModuleOp module = session.readModule(path);
  if (!module || failed(checkResources(module)) ||
      (path == session.flags.input &&
       failed(
           nameWeightArguments(module, session.flags.options.weightArguments))))
    return {};
  removeTileProbes(module);
  removeCheckpointMark(module);
  std::vector<WeightUse> uses = findWeightUses(module);
  if (uses.empty())
    return module;
  if (weights.empty()) {
    emitError(uses.front().loc) << "weight " << uses.front().name
                                << " needs a checkpoint; pass --weights";
    return {};
  }
  std::unique_ptr<CheckpointReader> reader =
      session.openCheckpoint(weights, naming, module);
  if (!reader || failed(checkWeights(uses, *reader, session.flags.options)) ||
      failed(inlineWeights(module, *reader, evaluator)))
    return {};
  return module;
}

LogicalResult Verifier::makeArguments(func::FuncOp function,
                                      Tensors &arguments) {
  SmallVector<StringRef> files(function.getNumArguments());
  size_t next = 0;
  for (StringRef file : session.flags.inputs) {
    if (size_t index = 0;
        file.contains('=') && !file.split('=').first.getAsInteger(10, index))
      std::tie(next, file) = std::pair(index, file.split('=').second);
    if (next >= files.size())
      return emitError(function.getLoc())
             << "'" << file << "' is for argument " << next << ", but @"
             << function.getName() << " has " << files.size() << " at run time";
    files[next++] = file;
  }
  for (auto [index, argument, file] :
       llvm::enumerate(function.getArguments(), files)) {
    Type type = getStorageType(argument.getType());
    if (!type)
      return emitError(argument.getLoc())
             << "cannot make a value of " << argument.getType();
    if (failed(
            check((file.empty() ? makeSample(evaluator.getRuntime(), type,
                                             (session.flags.seed << 20) + index)
                                : readNpy(evaluator.getRuntime(), file, type))
                      .moveInto(arguments.emplace_back()))))
      return failure();
    arguments.back().isRunTime =
        session.flags.options.evaluator == EvaluatorKind::Fast &&
        !isMarkedConstant(argument);
  }
  return success();
}

static bool holds(Type type, const Tensor &tensor) {
  Type storage = getStorageType(type);
  if (!storage || getElementTypeOrSelf(storage) != tensor.elementType)
    return false;
  auto shaped = dyn_cast<ShapedType>(storage);
  return succeeded(verifyCompatibleShape(
      shaped ? shaped.getShape() : ArrayRef<int64_t>(), tensor.shape));
}

LogicalResult Verifier::call(func::FuncOp function, ArrayRef<Tensor> arguments,
                             Tensors &results) {
  bool fits =
      !function.isExternal() && function.getNumArguments() == arguments.size();
  for (auto [type, argument] :
       llvm::zip(function.getArgumentTypes(), arguments))
    fits &= holds(type, argument);
  if (!fits)
    return emitError(function.getLoc())
           << "@" << function.getName()
           << " must have a body, and the same arguments in both modules";
  ProgressBar progress(!session.flags.quiet, ProgressBar::Unit::Work);
  uint64_t done = 0, total = 0;
  for (Operation &op : function.front().without_terminator())
    total = llvm::SaturatingAdd(total, estimateWork(&op));
  auto onOp = [&](Operation *op) {
    progress.update(done = llvm::SaturatingAdd(done, estimateWork(op)), total);
  };
  FailureOr<Tensors> given = judge.call(function, Tensors(arguments), onOp);
  progress.clear();
  if (succeeded(given))
    results.append(*given);
  return given;
}

static double toNumber(Type type, const char *bytes) {
  SmallVector<uint64_t, 2> words(llvm::divideCeil(getElementStride(type), 8),
                                 0);
  std::memcpy(words.data(), bytes, getElementStride(type));
  APInt bits(getElementBits(type), words);
  auto real = dyn_cast<FloatType>(type);
  if (!real)
    return bits.roundToDouble(!type.isUnsignedInteger());
  APFloat value(real.getFloatSemantics(), bits);
  bool isInexact = false;
  value.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven,
                &isInexact);
  return value.isNaN() ? NAN : value.convertToDouble();
}

/// Any NaN equals any NaN. Integers have no tolerance.
static Difference measure(const Tensor &wanted, const Tensor &got) {
  auto complex = dyn_cast<ComplexType>(wanted.elementType);
  Type part = complex ? complex.getElementType() : wanted.elementType;
  size_t stride = getElementStride(part);
  Difference difference;
  for (size_t at = 0; at < wanted.getBytes(); at += stride) {
    const char *left = &wanted.getData()[at];
    const char *right = &got.getData()[at];
    double expected = toNumber(part, left);
    if (isa<FloatType>(part) && std::isfinite(expected))
      difference.largestValue =
          std::max(difference.largestValue, std::abs(expected));
    if (std::memcmp(left, right, stride) == 0)
      continue;
    double actual = toNumber(part, right);
    if (std::isnan(expected) && std::isnan(actual))
      continue;
    double error =
        std::max(std::abs(expected - actual), isa<FloatType>(part) ? 0.0 : 1.0);
    difference.hasEqualBits = false;
    difference.largestError =
        std::isnan(error) ? HUGE_VAL : std::max(difference.largestError, error);
  }
  return difference;
}

LogicalResult Verifier::compare(func::FuncOp original, ModuleOp module,
                                StringRef name) {
  hasCompared = true;
  auto folded = module.lookupSymbol<func::FuncOp>(original.getName());
  if (!folded)
    return emitError(module.getLoc()) << name << " is missing";
  Tensors arguments;
  Tensors wanted;
  if (failed(makeArguments(original, arguments)) ||
      failed(call(original, arguments, wanted)))
    return failure();

  auto prepare = module.lookupSymbol<func::FuncOp>(
      (original.getName() + "_prepare").str());
  if (prepare && llvm::any_of(original.getArguments(), isMarkedConstant) &&
      llvm::none_of(folded.getArguments(), isMarkedConstant)) {
    Tensors marked;
    Tensors unmarked;
    for (auto [argument, tensor] :
         llvm::zip_equal(original.getArguments(), arguments))
      (isMarkedConstant(argument) ? marked : unmarked).push_back(tensor);
    if (failed(call(prepare, marked, unmarked)))
      return failure();
    arguments = unmarked;
  }
  Tensors got;
  if (failed(call(folded, arguments, got)))
    return failure();

  bool agree = true;
  for (size_t index = 0; index < std::max(wanted.size(), got.size()); ++index) {
    std::string verdict = "the types differ";
    bool isClose = false;
    if (wanted.size() == got.size() &&
        wanted[index].shape == got[index].shape &&
        wanted[index].elementType == got[index].elementType) {
      auto [error, largest, hasEqualBits] = measure(wanted[index], got[index]);
      double tolerance = session.flags.tolerance;
      isClose = hasEqualBits || (tolerance > 0 && error <= tolerance * largest);
      verdict = hasEqualBits
                    ? "equal bits"
                    : formatv("largest error {0:e2}, which is {1:e2} of "
                              "the largest value",
                              error, error == 0 ? 0 : error / largest)
                          .str();
    }
    if (!isClose || !session.flags.quiet)
      llvm::outs() << name << " result " << index << ": " << verdict
                   << (isClose ? "\n" : ": FAILED\n");
    agree &= isClose;
  }
  return success(agree);
}

LogicalResult Verifier::compareAll(ModuleOp original, ModuleOp folded,
                                   const std::string &prefix) {
  bool agree = true;
  for (auto function : original.getOps<func::FuncOp>())
    if (function.isPublic() && function.getNumResults() != 0)
      agree &= succeeded(
          compare(function, folded, prefix + "@" + function.getName().str()));
  // Modules need have no name, so they are paired by their order.
  for (auto [left, right] : llvm::zip_longest(original.getOps<ModuleOp>(),
                                              folded.getOps<ModuleOp>())) {
    if (!left || !right)
      return emitError(folded.getLoc(), "the nested modules differ");
    agree &= succeeded(
        compareAll(*left, *right,
                   prefix + "@" + left->getName().value_or("").str() + "::"));
  }
  return success(agree);
}

LogicalResult cli::runVerify(Session &session) {
  const Flags &flags = session.flags;
  Options options = flags.options;
  options.evaluator = EvaluatorKind::General;
  options.maxWork = kUnlimited;
  Verifier verifier(session, options);
  ModuleOp original = verifier.load(flags.input, flags.weights, flags.naming);
  if (!original)
    return failure();
  ModuleOp folded =
      flags.foldedWeights.empty()
          ? verifier.load(flags.folded, flags.weights, flags.naming)
          : verifier.load(flags.folded, flags.foldedWeights, {});
  if (!folded || failed(verifier.compareAll(original, folded)))
    return failure();
  if (!verifier.hasCompared)
    return emitError(original.getLoc(),
                     "there is no public function with results to compare");
  return success();
}
