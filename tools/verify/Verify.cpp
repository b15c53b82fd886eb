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

/// A public function of the original, in any dialect.
struct EntryPoint {
  Operation *original;
  /// The module that should hold its counterpart.
  ModuleOp folded;
  /// Such as "@inner::@main".
  std::string name;
};

class Verifier {
public:
  Verifier(MLIRContext *context, const VerifyOptions &given,
           const Options &options, TimingScope &timing)
      : given(given), evaluator(context, options, timing) {}

  /// Takes the guards out of `module`, and puts its weights in.
  LogicalResult prepare(ModuleOp module, WeightSource *weights,
                        StringRef weightArguments);
  LogicalResult compareAll(ModuleOp original, ModuleOp folded);

private:
  LogicalResult compare(func::FuncOp original, ModuleOp folded, StringRef name);
  /// Runs `function` on the first kind of samples on which it does not trap.
  LogicalResult callOriginal(func::FuncOp function, StringRef name,
                             Tensors &arguments, Tensors &results);
  /// Takes fractions for floats instead, if fewer results are then all NaN.
  LogicalResult retryNans(func::FuncOp function, ArrayRef<StringRef> files,
                          SampleKind kind, Tensors &arguments,
                          Tensors &results);
  /// `files` has a path for each argument, which is empty for a sample.
  LogicalResult makeArguments(func::FuncOp function, ArrayRef<StringRef> files,
                              SampleKind kind, Tensors &arguments);
  LogicalResult call(func::FuncOp function, ArrayRef<Tensor> arguments,
                     Tensors &results, bool *hasTrapped = nullptr);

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

/// Gives the file of each argument, or an empty path if it has none.
static FailureOr<SmallVector<StringRef>>
assignInputs(func::FuncOp function, ArrayRef<std::string> inputs) {
  SmallVector<StringRef> files(function.getNumArguments());
  size_t next = 0;
  for (StringRef file : inputs) {
    if (size_t index = 0;
        file.contains('=') && !file.split('=').first.getAsInteger(10, index))
      std::tie(next, file) = std::pair(index, file.split('=').second);
    if (next >= files.size())
      return emitError(function.getLoc())
             << "'" << file << "' is for argument " << next << ", but @"
             << function.getName() << " has " << files.size() << " at run time";
    files[next++] = file;
  }
  return files;
}

LogicalResult Verifier::makeArguments(func::FuncOp function,
                                      ArrayRef<StringRef> files,
                                      SampleKind kind, Tensors &arguments) {
  arguments.clear();
  for (auto [index, argument, file] :
       llvm::enumerate(function.getArguments(), files)) {
    Type type = getStorageType(argument.getType());
    if (failed(diagnose(function.getContext(),
                        (file.empty()
                             ? makeSample(evaluator.getRuntime(), type, kind,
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
                             Tensors &results, bool *hasTrapped) {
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
  FailureOr<Tensors> returned = judge.call(
      function, Tensors(arguments),
      [&](Operation *op) {
        showProgress(done = llvm::SaturatingAdd(done, estimateWork(op)));
      },
      hasTrapped);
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

/// The type of a complex element's halves, or else of the element.
static Type getPartType(const Tensor &tensor) {
  auto complex = dyn_cast<ComplexType>(tensor.elementType);
  return complex ? complex.getElementType() : tensor.elementType;
}

static bool hasOnlyNans(const Tensor &tensor) {
  Type part = getPartType(tensor);
  for (size_t at = 0; at < tensor.getBytes(); at += getElementStride(part))
    if (!std::isnan(toNumber(part, &tensor.getData()[at])))
      return false;
  return tensor.getCount() != 0;
}

LogicalResult Verifier::retryNans(func::FuncOp function,
                                  ArrayRef<StringRef> files, SampleKind kind,
                                  Tensors &arguments, Tensors &results) {
  auto nans = llvm::count_if(results, hasOnlyNans);
  if (nans == 0)
    return success();
  kind.hasFractions = true;
  Tensors fractions;
  Tensors retried;
  bool hasTrapped = false;
  if (failed(makeArguments(function, files, kind, fractions)) ||
      failed(call(function, fractions, retried, &hasTrapped)))
    return success(hasTrapped);
  if (llvm::count_if(retried, hasOnlyNans) < nans) {
    arguments = std::move(fractions);
    results = std::move(retried);
  }
  return success();
}

LogicalResult Verifier::callOriginal(func::FuncOp function, StringRef name,
                                     Tensors &arguments, Tensors &results) {
  FailureOr<SmallVector<StringRef>> files =
      assignInputs(function, given.inputs);
  if (failed(files))
    return failure();
  SmallVector<Type> sampled;
  for (auto [argument, file] :
       llvm::zip_equal(function.getArguments(), *files)) {
    Type type = getStorageType(argument.getType());
    if (!type)
      return emitError(argument.getLoc())
             << "cannot make a value of " << argument.getType();
    if (file.empty())
      sampled.push_back(type);
  }

  SmallVector<SampleKind> kinds = getSampleKinds(sampled);
  for (auto [index, kind] : llvm::enumerate(kinds)) {
    bool hasTrapped = false;
    bool isLast = index + 1 == kinds.size();
    if (failed(makeArguments(function, *files, kind, arguments)))
      return failure();
    LogicalResult result =
        call(function, arguments, results, isLast ? nullptr : &hasTrapped);
    if (hasTrapped)
      continue;
    if (succeeded(result))
      result = retryNans(function, *files, kind, arguments, results);
    if (index == 0)
      return result;
    InFlightDiagnostic warning = emitWarning(function.getLoc());
    warning << name << " traps on random arguments, so it got ";
    if (kind.extent != kinds.front().extent)
      warning << "dynamic extents of " << kind.extent
              << (kind.risesTo ? " and " : "");
    if (kind.risesTo)
      warning << "integers that rise to " << *kind.risesTo;
    warning << "; pass --input to choose others";
    return result;
  }
  llvm_unreachable("the last kind reports its trap");
}

/// Any NaN equals any NaN. Integers have no tolerance.
static Difference measure(const Tensor &wanted, const Tensor &got) {
  Type part = getPartType(wanted);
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

/// Storage does not tell a scalar from a 0-d tensor, nor a quantized element
/// from its integer.
static bool areAlike(Type left, Type right) {
  return left.getTypeID() == right.getTypeID() &&
         getElementTypeOrSelf(left) == getElementTypeOrSelf(right);
}

LogicalResult Verifier::compare(func::FuncOp original, ModuleOp module,
                                StringRef name) {
  auto folded = module.lookupSymbol<func::FuncOp>(original.getName());
  if (!folded || !folded.isPublic())
    return emitError(module.getLoc()) << name << " is missing";
  Tensors arguments;
  Tensors wanted;
  if (failed(callOriginal(original, name, arguments, wanted)))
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
        areAlike(original.getResultTypes()[index],
                 folded.getResultTypes()[index]) &&
        wanted[index].shape == got[index].shape &&
        wanted[index].elementType == got[index].elementType) {
      auto [error, largest, hasEqualBits] = measure(wanted[index], got[index]);
      double tolerance = given.tolerance;
      isClose = hasEqualBits || (tolerance > 0 && std::isfinite(error) &&
                                 error <= tolerance * largest);
      verdict = hasEqualBits
                    ? "equal bits"
                    : formatv("largest error {0:e2}, which is {1:e2} of "
                              "the largest value",
                              error, error == 0 ? 0 : error / largest)
                          .str();
      if (hasEqualBits && hasOnlyNans(wanted[index]) && !arguments.empty()) {
        verdict = "only NaNs";
        // If no result has a number, nothing at all was compared.
        isClose = !llvm::all_of(wanted, hasOnlyNans);
        Location loc = original.getLoc();
        (isClose ? emitWarning(loc) : emitError(loc))
            << "result " << index << " of " << name
            << " has only NaNs, which could hide any difference; pass --input "
               "to choose other arguments";
      }
    }
    if (given.onResult)
      given.onResult({name.str(), index, isClose, verdict});
    agree &= isClose;
  }
  return success(agree);
}

/// The function of an unknown dialect has no interface, so this goes by its
/// attributes. A transform script is no part of the program.
static bool isEntryPoint(Operation &op) {
  return op.hasAttr("function_type") &&
         op.getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName()) &&
         SymbolTable::getSymbolVisibility(&op) ==
             SymbolTable::Visibility::Public &&
         op.getNumRegions() != 0 && !op.getRegion(0).empty() &&
         op.getName().getDialectNamespace() != "transform";
}

/// `prefix` is the path of a nested module, such as "@inner::".
static LogicalResult findEntryPoints(ModuleOp original, ModuleOp folded,
                                     const std::string &prefix,
                                     std::vector<EntryPoint> &found) {
  for (Operation &op : original.getOps())
    if (isEntryPoint(op))
      found.push_back(
          {&op, folded, prefix + "@" + SymbolTable::getSymbolName(&op).str()});
  // Modules need have no name, so they are paired by their order.
  for (auto [left, right] : llvm::zip_longest(original.getOps<ModuleOp>(),
                                              folded.getOps<ModuleOp>())) {
    if (!left || !right)
      return emitError(folded.getLoc(), "the nested modules differ");
    if (failed(findEntryPoints(
            *left, *right,
            prefix + "@" + left->getName().value_or("").str() + "::", found)))
      return failure();
  }
  return success();
}

/// Keeps the entry points that `names` lists, or all if it is empty.
static LogicalResult keepNamed(std::vector<EntryPoint> &entries,
                               ArrayRef<std::string> names, Location loc) {
  auto matches = [](const EntryPoint &entry, const std::string &name) {
    return entry.name == name || entry.name == "@" + name;
  };
  for (const std::string &name : names) {
    if (llvm::any_of(entries, [&](const EntryPoint &entry) {
          return matches(entry, name);
        }))
      continue;
    InFlightDiagnostic error = emitError(loc);
    error << "there is no public function '" << name << "'";
    for (auto [index, entry] : llvm::enumerate(entries))
      error << (index == 0 ? "; the module has " : ", ") << entry.name;
    return error;
  }
  if (!names.empty())
    llvm::erase_if(entries, [&](const EntryPoint &entry) {
      return llvm::none_of(
          names, [&](const std::string &name) { return matches(entry, name); });
    });
  return success();
}

LogicalResult Verifier::compareAll(ModuleOp original, ModuleOp folded) {
  std::vector<EntryPoint> entries;
  if (failed(findEntryPoints(original, folded, "", entries)) ||
      failed(keepNamed(entries, given.functions, original.getLoc())))
    return failure();
  bool agree = true;
  bool hasCompared = false;
  for (const EntryPoint &entry : entries) {
    auto function = dyn_cast<func::FuncOp>(entry.original);
    if (!function) {
      emitError(entry.original->getLoc())
          << "cannot run " << entry.name << ", which is no 'func.func'; "
          << "choose the other functions with --function";
      agree = false;
    } else if (function.getNumResults() == 0) {
      emitWarning(function.getLoc())
          << entry.name << " has no results, so it is not compared";
    } else {
      hasCompared = true;
      agree &= succeeded(compare(function, entry.folded, entry.name));
    }
  }
  if (agree && !hasCompared)
    return emitError(original.getLoc(),
                     "there is no public function with results to compare");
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
  return result;
}
