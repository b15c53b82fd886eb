#include "prefold/consteval/weights/Loading.h"

#include "prefold/consteval/evaluation/Constants.h"
#include "prefold/consteval/weights/References.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/IreeGlobals.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/runtime/Literals.h"

#include "mlir/Dialect/MLProgram/IR/MLProgram.h"

using namespace mlir;
using namespace prefold;

/// Each search compares with every name, so only so many are made.
static constexpr size_t kMaxNameComparisons = 2'000'000;

std::vector<WeightUse> prefold::findWeightUses(ModuleOp module) {
  SymbolTableCollection symbols;
  Inventory inventory(module, symbols);
  std::vector<WeightUse> uses;
  for (const Datum &datum : inventory.getData()) {
    if (!datum.isWeight)
      continue;
    auto name = StringAttr::get(module.getContext(), datum.name);
    for (BlockArgument argument : datum.arguments)
      uses.push_back({name, argument.getType(), argument.getLoc()});
    for (Operation *holder : datum.holders) {
      std::optional<Global> global = getGlobal(holder);
      uses.push_back({name,
                      global ? global->type : holder->getResult(0).getType(),
                      holder->getLoc()});
    }
  }
  return uses;
}

static StringRef findNearest(StringRef name, ArrayRef<std::string> names) {
  StringRef nearest;
  unsigned best = UINT_MAX;
  for (StringRef other : names) {
    // A prefix on one side is the usual mistake, however long it is.
    bool sharesEnd = other.ends_with(("." + name).str()) ||
                     name.ends_with(("." + other).str());
    unsigned distance =
        sharesEnd
            ? 0
            : name.edit_distance(other, true, best == UINT_MAX ? 0 : best);
    if (distance < best)
      std::tie(best, nearest) = std::pair(distance, other);
    if (best == 0)
      break;
  }
  return nearest;
}

/// Checkpoints have no signless integers, and no index.
static bool hasSameBits(Type lhs, Type rhs) {
  return lhs == rhs || (lhs.isIntOrIndex() && rhs.isIntOrIndex() &&
                        getElementBits(lhs) == getElementBits(rhs));
}

/// What a weight that is `held` in one type stands for. A checkpoint for IREE
/// holds a 0-d weight with the shape [1], and most files hold elements of four
/// bits as bytes.
static RankedTensorType reinterpret(RankedTensorType held,
                                    RankedTensorType wanted) {
  if (getElementBits(wanted) == 4 && wanted.hasStaticShape() &&
      held.getElementType().isInteger(8) &&
      held.getShape() == ArrayRef<int64_t>(getShapeOfPairs(wanted.getShape())))
    return wanted;
  return wanted.getRank() == 0 && held.getShape() == ArrayRef<int64_t>(1)
             ? held.clone(ArrayRef<int64_t>())
             : held;
}

LogicalResult prefold::checkWeights(ArrayRef<WeightUse> uses,
                                    const WeightSource &source,
                                    const Options &options) {
  DenseSet<std::pair<StringAttr, Type>> seen;
  std::vector<std::string> names;
  size_t comparisons = 0;
  bool isSound = true;
  for (const WeightUse &use : uses) {
    if (!seen.insert({use.name, use.type}).second)
      continue;
    RankedTensorType held = source.getType(use.name, use.name.getContext());
    auto wanted =
        dyn_cast_if_present<RankedTensorType>(getStorageType(use.type));
    RankedTensorType seen =
        held && wanted ? reinterpret(held, wanted) : nullptr;
    bool fitsShape = seen && succeeded(verifyCompatibleShape(seen, wanted));
    bool canCast = fitsShape && isa<FloatType>(held.getElementType()) &&
                   isa<FloatType>(wanted.getElementType());
    if ((fitsShape &&
         hasSameBits(seen.getElementType(), wanted.getElementType())) ||
        (canCast && options.castWeights))
      continue;

    isSound = false;
    InFlightDiagnostic error = emitError(use.loc)
                               << "weight '" << use.name.getValue() << "' is ";
    if (held) {
      error << held << " in " << source.describe(use.name)
            << ", but the program needs " << use.type
            << (canCast ? "; pass --cast-weights to convert it" : "");
      continue;
    }
    error << "missing from " << source.describe(use.name);
    if (names.empty())
      names = source.getNames();
    if (!names.empty() && (comparisons += names.size()) <= kMaxNameComparisons)
      error << "; the nearest name is '" << findNearest(use.name, names) << "'";
  }
  return success(isSound);
}

Expected<jit::BufferRef> prefold::readWeight(WeightSource &source,
                                             StringRef name,
                                             RankedTensorType held) {
  Expected<AsmResourceBlob> blob = source.read(name);
  if (!blob)
    return blob.takeError();
  ArrayRef<char> data = blob->getData();
  if (data.size() != jit::getBlobSize(held) &&
      !(jit::isPackedBlob(held, data.size()) &&
        data.size() == getByteSize(held)))
    return createStringError("weight '" + name + "' has " + Twine(data.size()) +
                             " bytes in " + source.describe(name) +
                             ", but its type needs " +
                             Twine(jit::getBlobSize(held)));
  return jit::borrowBuffer(
      data, [owner = std::move(*blob)] {}, {}, source.isMapped(name));
}

Expected<jit::Tensor> prefold::loadWeight(WeightSource &source, StringRef name,
                                          RankedTensorType type,
                                          jit::Evaluator &evaluator) {
  RankedTensorType held =
      reinterpret(source.getType(name, type.getContext()), type);
  Expected<jit::BufferRef> buffer = readWeight(source, name, held);
  if (!buffer)
    return buffer.takeError();
  bool needsCast = !hasSameBits(held.getElementType(), type.getElementType());
  Expected<jit::Tensor> tensor =
      jit::importBlob(evaluator.getRuntime(), std::move(*buffer),
                      needsCast ? held : held.clone(type.getElementType()));
  if (!tensor || !needsCast)
    return tensor;
  tensor = evaluator.convert(std::move(*tensor), type.getElementType());
  // A check that fails later would be put down to the op that reads the weight.
  if (Error error = tensor && tensor->mayTrap()
                        ? evaluator.getRuntime().settle(*tensor)
                        : Error::success())
    return createStringError("cannot cast weight '" + name + "'. " +
                             toString(std::move(error)));
  return tensor;
}

LogicalResult prefold::inlineWeights(ModuleOp module, WeightSource &source,
                                     jit::Evaluator &evaluator) {
  DenseMap<std::pair<StringAttr, Type>, ElementsAttr> loaded;
  for (const WeightUse &use : findWeightUses(module)) {
    ElementsAttr &elements = loaded[{use.name, use.type}];
    if (elements)
      continue;
    Expected<jit::Tensor> tensor =
        loadWeight(source, use.name,
                   cast<RankedTensorType>(getStorageType(use.type)), evaluator);
    if (Error error = tensor ? jit::exportTensor(evaluator.getRuntime(),
                                                 std::move(*tensor), use.name)
                                   .moveInto(elements)
                             : tensor.takeError())
      return emitError(use.loc) << toString(std::move(error));
  }

  if (failed(
          replaceWeightReferences(module, [&](OpBuilder &builder, Location loc,
                                              StringAttr name, Value old) {
            return buildConstant(builder, loc, loaded.at({name, old.getType()}),
                                 old.getType(), {});
          })))
    return failure();
  // Those that are public or mutable.
  module.walk([&](Operation *op) {
    std::optional<Global> global = getGlobal(op);
    if (!global || !global->contents.weight)
      return;
    ElementsAttr data = loaded.at({global->contents.weight, global->type});
    if (auto own = dyn_cast<ml_program::GlobalOp>(op))
      own.setValueAttr(data);
    else
      iree::setData(op, data);
  });
  module->removeAttr(kFingerprintAttr);
  return success();
}
