// `verify` runs each public function of both modules, and compares the results.
//
// All work on constants and weights goes through the general evaluator, which
// shares no kernel with the fast one that folded them. Work on the run-time
// inputs is in both modules. It takes the fast kernels, in the program's order.
// Control flow goes through neither: the `Judge` follows it.

#include "prefold/tools/Verify.h"

#include "prefold/consteval/Driver.h"
#include "prefold/consteval/evaluation/Constants.h"
#include "prefold/consteval/iree/Guards.h"
#include "prefold/consteval/run/Checkpoints.h"
#include "prefold/consteval/weights/ArgumentNames.h"
#include "prefold/consteval/weights/Loading.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/tools/verify/Judge.h"
#include "prefold/tools/verify/Samples.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::verification;
using jit::Tensor;

namespace {
struct Difference {
  double largestError = 0;
  double largestValue = 0;
  bool hasEqualBits = true;
};

class Verifier {
public:
  Verifier(MLIRContext *context, const VerifyOptions &given,
           const Options &options, TimingScope &timing)
      : given(given), evaluator(context, options, timing) {}

  /// Takes the guards out of `module`, and puts its weights in.
  LogicalResult prepare(ModuleOp module, WeightSource *weights,
                        StringRef weightArguments);
  /// `prefix` is the path of a nested module, such as "@inner::".
  LogicalResult compareAll(ModuleOp original, ModuleOp folded,
                           const std::string &prefix = "");

  bool hasCompared = false;

private:
  LogicalResult compare(func::FuncOp original, ModuleOp folded, StringRef name);
  LogicalResult makeArguments(func::FuncOp function, Tensors &arguments);
  LogicalResult call(func::FuncOp function, ArrayRef<Tensor> arguments,
                     Tensors &results);

  const VerifyOptions &given;
  jit::Evaluator evaluator;
  Judge judge{evaluator};
};
} // namespace

LogicalResult Verifier::prepare(ModuleOp module, WeightSource *weights,
                                StringRef weightArguments) {
  if (failed(checkResources(module)) ||
      failed(nameWeightArguments(module, weightArguments)))
    return failure();
  removeTileProbes(module);
  removeCheckpointMark(module);
  std::vector<WeightUse> uses = findWeightUses(module);
  if (uses.empty())
    return success();
  if (!weights)
    return emitError(uses.front().loc) << "weight " << uses.front().name
                                       << " needs a checkpoint; pass --weights";
  if (failed(checkWeights(uses, *weights, given.options)))
    return failure();
  return inlineWeights(module, *weights, evaluator);
}

LogicalResult Verifier::makeArguments(func::FuncOp function,
                                      Tensors &arguments) {
  SmallVector<StringRef> files(function.getNumArguments());
  size_t next = 0;
  for (StringRef file : given.inputs) {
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
    if (failed(diagnose(function.getContext(),
                        (file.empty()
                             ? makeSample(evaluator.getRuntime(), type,
                                          (given.seed << 20) + index)
                             : readNpy(evaluator.getRuntime(), file, type))
                            .moveInto(arguments.emplace_back()))))
      return failure();
    arguments.back().isRunTime =
        given.options.evaluator == EvaluatorKind::Fast &&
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
  uint64_t done = 0, total = 0;
  for (Operation &op : function.front().without_terminator())
    total = llvm::SaturatingAdd(total, estimateWork(&op));
  auto showProgress = [&](uint64_t now) {
    if (given.onProgress)
      given.onProgress(now, total);
  };
  showProgress(0);
  FailureOr<Tensors> returned =
      judge.call(function, Tensors(arguments), [&](Operation *op) {
        showProgress(done = llvm::SaturatingAdd(done, estimateWork(op)));
      });
  showProgress(total);
  if (succeeded(returned))
    results.append(*returned);
  return returned;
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
      double tolerance = given.tolerance;
      isClose = hasEqualBits || (tolerance > 0 && error <= tolerance * largest);
      verdict = hasEqualBits
                    ? "equal bits"
                    : formatv("largest error {0:e2}, which is {1:e2} of "
                              "the largest value",
                              error, error == 0 ? 0 : error / largest)
                          .str();
    }
    if (given.onResult)
      given.onResult({name.str(), index, isClose, verdict});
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

LogicalResult prefold::verifyFold(VerifiedProgram original,
                                  VerifiedProgram folded,
                                  const VerifyOptions &options) {
  MLIRContext *context = original.module.getContext();
  loadFoldDialects(context);
  Options general = options.options;
  general.evaluator = EvaluatorKind::General;
  general.maxWork = kUnlimited;
  OwningOpRef<ModuleOp> left = original.module.clone();
  OwningOpRef<ModuleOp> right = folded.module.clone();
  TimingScope untimed;
  Verifier verifier(context, options, general,
                    options.timing ? *options.timing : untimed);
  StringRef pattern = general.weightArguments;
  LogicalResult result =
      success(succeeded(verifier.prepare(*left, original.weights, pattern)) &&
              succeeded(verifier.prepare(
                  *right, folded.weights,
                  folded.module == original.module ? pattern : "")) &&
              succeeded(verifier.compareAll(*left, *right)));
  // The context would keep the weights that were put in for good.
  releaseUnusedBlobs(original.module, findResources(*left));
  releaseUnusedBlobs(folded.module, findResources(*right));
  if (succeeded(result) && !verifier.hasCompared)
    return emitError(left->getLoc(),
                     "there is no public function with results to compare");
  return result;
}
