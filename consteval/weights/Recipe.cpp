#include "prefold/consteval/weights/Recipe.h"

#include "prefold/consteval/evaluation/Constants.h"
#include "prefold/interfaces/Inputs.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Printing.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/WorkLedger.h"

#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/raw_sha1_ostream.h"

using namespace mlir;
using namespace prefold;

DenseMap<const Term *, StringAttr>
prefold::nameWeights(const Plan &plan, ArrayRef<const Term *> terms) {
  Operation *module = plan.getGraph().getModule();
  llvm::StringSet<> taken;
  for (const Datum &datum : plan.getGraph().getInventory().getData())
    if (datum.isWeight)
      taken.insert(datum.name);
  for (Operation *op : plan.getGraph().getOps())
    if (auto symbol =
            op->getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName()))
      taken.insert(symbol);

  llvm::StringMap<unsigned> repeats;
  DenseMap<const Term *, StringAttr> names;
  for (const Term *term : terms) {
    std::string stem = suggestName(*term);
    std::string name = stem;
    while (!taken.insert(name).second)
      name = stem + "." + std::to_string(++repeats[stem]);
    names[term] = StringAttr::get(module->getContext(), name);
  }
  return names;
}

namespace {
class RecipeBuilder {
public:
  explicit RecipeBuilder(Operation *module)
      : builder(module->getContext()),
        recipe(ModuleOp::create(module->getLoc())) {
    addScope(module, *recipe);
  }

  void addStep(InitializerOp initializer, ArrayRef<Attribute> results);
  void addCopy(const Datum &weight);
  OwningOpRef<ModuleOp> take() { return std::move(recipe); }

private:
  void addScope(Operation *scope, ModuleOp copy);
  void copySymbols(Operation *user, ModuleOp into);
  func::FuncOp addFunction(ModuleOp into, Location loc, TypeRange inputs,
                           TypeRange outputs, ArrayRef<Attribute> inputNames,
                           ArrayRef<Attribute> outputNames);

  OpBuilder builder;
  OwningOpRef<ModuleOp> recipe;
  SymbolTableCollection symbols;
  /// Each symbol table of the program has a module of its own in the recipe.
  DenseMap<Operation *, ModuleOp> scopes;
  DenseSet<std::pair<Operation *, ModuleOp>> copied;
  unsigned numSteps = 0;
};
} // namespace

void RecipeBuilder::addScope(Operation *scope, ModuleOp copy) {
  scopes[scope] = copy;
  // The width of `index` may be inherited from any enclosing op.
  SmallVector<DataLayoutSpecInterface> specs;
  for (Operation *op = scope; op; op = op->getParentOp())
    for (NamedAttribute attr : op->getAttrs())
      if (auto spec = dyn_cast<DataLayoutSpecInterface>(attr.getValue()))
        specs.insert(specs.begin(), spec);
  if (!specs.empty())
    copy->setAttr("dlti.dl_spec",
                  specs.size() == 1
                      ? specs[0]
                      : specs.back().combineWith(ArrayRef(specs).drop_back()));
}

void RecipeBuilder::copySymbols(Operation *user, ModuleOp into) {
  SmallVector<Operation *> worklist = {user};
  while (!worklist.empty()) {
    forEachSymbolRef(worklist.pop_back_val(), [&](Operation *from,
                                                  SymbolRefAttr ref) {
      Operation *symbol = resolveSymbol(from, ref.getRootReference(), symbols);
      if (!symbol || !copied.insert({symbol, into}).second)
        return;
      symbols.getSymbolTable(into).insert(symbol->clone());
      worklist.push_back(symbol);
    });
  }
}

func::FuncOp RecipeBuilder::addFunction(ModuleOp into, Location loc,
                                        TypeRange inputs, TypeRange outputs,
                                        ArrayRef<Attribute> inputNames,
                                        ArrayRef<Attribute> outputNames) {
  auto step = func::FuncOp::create(loc, getStepName(numSteps++),
                                   builder.getFunctionType(inputs, outputs));
  auto toAttrs = [&](ArrayRef<Attribute> names) {
    return llvm::map_to_vector(names, [&](Attribute name) {
      return builder.getDictionaryAttr(builder.getNamedAttr(kWeightAttr, name));
    });
  };
  step.setAllArgAttrs(toAttrs(inputNames));
  step.setAllResultAttrs(toAttrs(outputNames));
  symbols.getSymbolTable(into).insert(step);
  return step;
}

void RecipeBuilder::addStep(InitializerOp initializer,
                            ArrayRef<Attribute> results) {
  Operation *scope = initializer->getParentOp();
  if (!scopes.contains(scope)) {
    auto nested = ModuleOp::create(scope->getLoc());
    recipe->push_back(nested);
    addScope(scope, nested);
  }
  copySymbols(initializer, scopes[scope]);
  Block &body = initializer.getBody().front();
  Operation *yield = body.getTerminator();
  func::FuncOp step =
      addFunction(scopes[scope], initializer.getLoc(), body.getArgumentTypes(),
                  yield->getOperandTypes(),
                  initializer.getWeightsAttr().getValue(), results);
  step.getBody().takeBody(initializer.getBody());
  OpBuilder end(yield);
  func::ReturnOp::create(end, yield->getLoc(), yield->getOperands());
  yield->erase();
}

void RecipeBuilder::addCopy(const Datum &weight) {
  Attribute name = builder.getStringAttr(weight.name);
  func::FuncOp step = addFunction(*recipe, recipe->getLoc(), weight.type,
                                  weight.type, name, name);
  auto end = OpBuilder::atBlockEnd(step.addEntryBlock());
  func::ReturnOp::create(end, step.getLoc(), step.getArguments());
}

static std::string computeFingerprint(ModuleOp recipe) {
  llvm::raw_sha1_ostream hash;
  recipe.print(hash, getFaithfulPrintingFlags());
  return llvm::toHex(hash.sha1(), /*LowerCase=*/true).substr(0, 32);
}

StringAttr prefold::getFingerprint(ModuleOp recipe) {
  auto carried = recipe->getAttrOfType<StringAttr>(kFingerprintAttr);
  return carried
             ? carried
             : StringAttr::get(recipe.getContext(), computeFingerprint(recipe));
}

std::string prefold::getStepName(size_t number) {
  return "prefold.step." + std::to_string(number);
}

OwningOpRef<ModuleOp>
prefold::makeRecipe(const Plan &plan, Extraction &extraction,
                    const DenseMap<const Term *, StringAttr> &names) {
  Operation *module = plan.getGraph().getModule();
  RecipeBuilder builder(module);
  for (Initializer &initializer : extraction.initializers)
    builder.addStep(initializer.op,
                    llvm::map_to_vector(initializer.results,
                                        [&](const Term *term) -> Attribute {
                                          return names.at(term);
                                        }));
  bool derivesWeights = !extraction.initializers.empty();
  extraction.erase();
  for (const Datum &datum : plan.getGraph().getInventory().getData())
    if (datum.isWeight && plan.getLiveness().isLive(datum))
      builder.addCopy(datum);

  OwningOpRef<ModuleOp> recipe = builder.take();
  removeRequests(*recipe);
  Builder attrs(module->getContext());
  (*recipe)->setAttr(kRecipeAttr, attrs.getI64IntegerAttr(kRecipeVersion));
  // Folding a folded program again leaves it as it is.
  auto fingerprint = module->getAttrOfType<StringAttr>(kFingerprintAttr);
  if (!fingerprint || derivesWeights)
    fingerprint = attrs.getStringAttr(computeFingerprint(*recipe));
  (*recipe)->setAttr(kFingerprintAttr, fingerprint);
  return recipe;
}

SmallVector<func::FuncOp> prefold::getSteps(ModuleOp recipe) {
  SmallVector<func::FuncOp> steps;
  recipe.walk<WalkOrder::PreOrder>([&](func::FuncOp function) {
    if (function.getNumResults() != 0 && function.getResultAttr(0, kWeightAttr))
      steps.push_back(function);
    return WalkResult::skip();
  });
  return steps;
}

RankedTensorType prefold::getStoredAs(Attribute given, RankedTensorType own) {
  auto attr = dyn_cast_if_present<TypeAttr>(given);
  if (attr && attr.getValue().isIntOrFloat())
    return own.clone(attr.getValue());
  return attr ? dyn_cast<RankedTensorType>(attr.getValue()) : nullptr;
}

static bool canStoreAs(RankedTensorType own, Attribute given) {
  RankedTensorType other = getStoredAs(given, own);
  auto isPlain = [](RankedTensorType type) {
    return type && type.hasStaticShape() &&
           type.getElementType().isIntOrFloat() &&
           getElementBits(type) == 8 * getElementStride(type);
  };
  if (other && other.getElementType() == own.getElementType())
    return other.hasStaticShape() &&
           getElementCount(other) == getElementCount(own);
  return isPlain(own) && isPlain(other) &&
         getByteSize(own) == getByteSize(other);
}

LogicalResult prefold::verifyRecipe(ModuleOp recipe) {
  auto version = recipe->getAttrOfType<IntegerAttr>(kRecipeAttr);
  if (!version)
    return emitError(
        recipe.getLoc(),
        "this is not a recipe; `prefold split --recipe` makes one");
  if (version.getValue() != kRecipeVersion &&
      version.getValue() != kFolderRecipeVersion)
    return emitError(recipe.getLoc())
           << "the recipe has format version " << version
           << ", and this Prefold reads versions up to "
           << kFolderRecipeVersion;
  SymbolTableCollection symbols;
  OpSummaries summaries(symbols, /*exact=*/false);
  for (func::FuncOp step : getSteps(recipe)) {
    bool isSound = step.getBody().hasOneBlock();
    for (unsigned i = 0; i < step.getNumArguments(); ++i)
      isSound &= step.getArgAttr(i, kWeightAttr) != nullptr;
    bool isCopy = isSound && llvm::hasSingleElement(step.front());
    for (auto [i, type] : llvm::enumerate(step.getResultTypes())) {
      auto stored = dyn_cast_if_present<RankedTensorType>(getStorageType(type));
      isSound &= step.getResultAttrOfType<StringAttr>(i, kWeightAttr) &&
                 stored && (isCopy || stored.hasStaticShape());
      if (Attribute given = step.getResultAttr(i, kStoredAsAttr);
          given && stored && !canStoreAs(stored, given))
        return emitError(step.getLoc())
               << kStoredAsAttr
               << " takes a static tensor type with as many bytes as the "
                  "result, and both need elements of whole bytes";
    }
    if (!isSound)
      return emitError(step.getLoc(),
                       "a step must have one block, name each tensor that it "
                       "takes or returns, and compute only static shapes");
    for (Operation &op : step.front())
      if (std::optional<Obstacle> obstacle = summaries.findObstacle(&op))
        return emitError(op.getLoc())
               << "'" << op.getName() << "' cannot be evaluated. "
               << obstacle->detail;
  }
  return success();
}

std::vector<jit::Refusal> prefold::findExcessWork(ModuleOp recipe,
                                                  uint64_t maxWork) {
  std::vector<jit::Refusal> refusals;
  for (func::FuncOp step : getSteps(recipe)) {
    jit::WorkLedger ledger(maxWork);
    DenseSet<Operation *> refused;
    for (Operation &op : step.front()) {
      if (llvm::any_of(getInputs(&op), [&](Value input) {
            return refused.contains(input.getDefiningOp());
          })) {
        refused.insert(&op);
        continue;
      }
      uint64_t allowance = ledger.getAllowance(getInputs(&op));
      uint64_t work = op.getNumOperands() == 0 ? 0 : estimateWork(&op);
      if (work <= allowance) {
        ledger.record(&op, allowance, work);
        continue;
      }
      uint64_t total = llvm::SaturatingAdd(maxWork - allowance, work);
      refused.insert(&op);
      refusals.emplace_back(Reason::CostLimit,
                            "With what feeds it, it takes " +
                                std::to_string(total) +
                                " scalar operations, and --max-work is " +
                                std::to_string(maxWork) + ".",
                            &op);
    }
  }
  return refusals;
}
