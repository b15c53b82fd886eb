#include "prefold/consteval/weights/References.h"

#include "prefold/hoisting/extraction/DeadCode.h"
#include "prefold/hoisting/extraction/Prepare.h"
#include "prefold/hoisting/extraction/Signatures.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/OpModel.h"

#include "mlir/Dialect/MLProgram/IR/MLProgram.h"

using namespace mlir;
using namespace prefold;

WeightForm prefold::getForm(const ConstantSource &source) {
  if (!source.global)
    return WeightForm::Arguments;
  return iree::isGlobal(source.global) ? WeightForm::Iree : WeightForm::Globals;
}

FunctionOpInterface WeightReferences::getExtensible(Operation *op) {
  if (!callSites) {
    callSites.emplace(module, uses);
    for (FunctionOpInterface function : callSites->getTopDown())
      if (callSites->isClosed(function) &&
          llvm::all_of(callSites->get(function), [&](CallOpInterface call) {
            return getExtensible(call->getParentOp());
          }))
        extensibleCallees.insert(function);
  }
  while (op && !op->mightHaveTrait<OpTrait::IsIsolatedFromAbove>())
    op = op->getParentOp();
  auto function = dyn_cast_if_present<FunctionOpInterface>(op);
  return function && (extensibleCallees.contains(function) ||
                      (isa<func::FuncOp>(op) && uses.count(op) == 0))
             ? function
             : nullptr;
}

Value WeightReferences::getArgument(FunctionOpInterface function,
                                    StringAttr name, Type type, Location loc) {
  bool isFar = callSites->getDepth(function) > CallSites::kNearCalls;
  if (isFar && farOperands > callSites->getSpareOperands())
    return {};
  SmallVector<FunctionOpInterface> unfed;
  auto get = [&](FunctionOpInterface of) {
    auto [known, isNew] = arguments.try_emplace(of);
    if (isNew && callSites->get(of).empty())
      for (BlockArgument argument : of.getArguments())
        if (StringAttr weight = getWeightName(argument))
          known->second[{weight, argument.getType()}] = argument;
    BlockArgument &argument = known->second[{name, type}];
    if (!argument) {
      argument = of.front().addArgument(type, loc);
      unfed.push_back(of);
    }
    return argument;
  };
  Value argument = get(function);
  while (!unfed.empty())
    for (CallOpInterface call : callSites->get(unfed.pop_back_val())) {
      appendArguments(call,
                      Value(get(call->getParentOfType<FunctionOpInterface>())));
      farOperands += isFar ? 1 : 0;
    }
  return argument;
}

Value WeightReferences::build(OpBuilder &builder, Location loc, StringAttr name,
                              Type type, WeightForm form, StringRef scope) {
  Operation *parent = builder.getBlock()->getParentOp();
  if (FunctionOpInterface function =
          form == WeightForm::Arguments ? getExtensible(parent) : nullptr)
    if (Value argument = getArgument(function, name, type, loc))
      return argument;

  Operation *tableOp = parent->hasTrait<OpTrait::SymbolTable>()
                           ? parent
                           : parent->getParentWithTrait<OpTrait::SymbolTable>();
  SymbolTable &table = symbols.getSymbolTable(tableOp);
  // IREE's global may have any symbol, and so can stand beside one that it
  // replaces.
  Operation *&global = globals[{tableOp, name}];
  if (!global && form != WeightForm::Iree)
    global = table.lookup<ml_program::GlobalOp>(name);
  if (!global) {
    OpBuilder detached(builder.getContext());
    global = form == WeightForm::Iree
                 ? iree::buildGlobal(detached, loc, scope, name, type)
                 : ml_program::GlobalOp::create(
                       detached, loc, name, type, /*is_mutable=*/false,
                       ml_program::ExternAttr::get(type.getContext(), type),
                       builder.getStringAttr("private"));
    table.insert(global,
                 tableOp->getRegion(0)
                     .front()
                     .findAncestorOpInBlock(*builder.getInsertionPoint())
                     ->getIterator());
  }
  if (iree::isGlobal(global))
    return iree::buildLoad(builder, loc, global);
  return ml_program::GlobalLoadConstOp::create(builder, loc, type,
                                               SymbolRefAttr::get(global));
}

void WeightReferences::finish() {
  for (auto &[function, all] : arguments) {
    Builder builder(function);
    SmallVector<DictionaryAttr> attrs;
    for (auto &[key, argument] : all) {
      if (argument.getArgNumber() < function.getNumArguments())
        continue;
      // Only the outermost function names the weight.
      attrs.push_back(
          callSites->get(function).empty()
              ? markReadOnly(builder.getDictionaryAttr(
                                 builder.getNamedAttr(kWeightAttr, key.first)),
                             function.getContext())
              : builder.getDictionaryAttr({}));
    }
    declareArguments(function, attrs);
  }
  arguments.clear();
}

using Replace = function_ref<Value(OpBuilder &, Location, StringAttr, Value)>;

/// Does not yet erase the arguments, since `replace` may be adding others.
static LogicalResult
replaceUses(ModuleOp module, Replace replace, Eraser &eraser,
            llvm::MapVector<Operation *, BitVector> &deadArguments) {
  SymbolTableCollection symbols;
  SymbolUses callers(module);
  Inventory inventory(module, symbols);
  for (const Datum &datum : inventory.getData()) {
    if (!datum.isWeight)
      continue;
    auto name = StringAttr::get(module.getContext(), datum.name);
    for (BlockArgument argument : datum.arguments) {
      auto builder = OpBuilder::atBlockBegin(argument.getOwner());
      Value value = replace(builder, argument.getLoc(), name, argument);
      if (!value)
        continue;
      Operation *function = argument.getOwner()->getParentOp();
      if (callers.count(function) != 0)
        return emitError(argument.getLoc())
               << "weight '" << datum.name
               << "' must stay an argument, since its function has callers";
      argument.replaceAllUsesWith(value);
      BitVector &dead = deadArguments[function];
      dead.resize(argument.getOwner()->getNumArguments());
      dead.set(argument.getArgNumber());
    }
    for (Operation *holder : datum.holders) {
      std::optional<ConstantSource> source = getConstantSource(holder, symbols);
      OpBuilder builder(holder);
      if (!source && !getGlobal(holder)->contents.isMutable)
        eraser.consider(holder);
      if (!source || source->isMutable)
        continue;
      if (Value value =
              replace(builder, holder->getLoc(), name, holder->getResult(0))) {
        holder->getResult(0).replaceAllUsesWith(value);
        eraser.erase(holder);
      }
    }
  }
  return success();
}

static LogicalResult replaceAll(ModuleOp module, Replace replace,
                                WeightReferences &references) {
  Eraser eraser(module);
  llvm::MapVector<Operation *, BitVector> deadArguments;
  LogicalResult result = replaceUses(module, replace, eraser, deadArguments);
  references.finish();
  for (auto &[function, dead] : deadArguments)
    if (failed(cast<FunctionOpInterface>(function).eraseArguments(dead)))
      return function->emitOpError("cannot drop its weight arguments");
  eraser.eraseDeadSymbols();
  return result;
}

LogicalResult prefold::replaceWeightReferences(ModuleOp module,
                                               Replace replace) {
  WeightReferences none(module);
  return replaceAll(module, replace, none);
}

LogicalResult prefold::convertWeightReferences(ModuleOp module,
                                               WeightForm form) {
  if (form == WeightForm::AsBefore || form == WeightForm::Inline)
    return success();
  if (form == WeightForm::Iree &&
      !module.getContext()->allowsUnregisteredDialects())
    return emitError(
        module.getLoc(),
        "IREE's globals need a context that allows unregistered dialects");
  WeightReferences references(module);
  SymbolTableCollection symbols;
  bool isSound = true;
  auto convert = [&](OpBuilder &builder, Location loc, StringAttr name,
                     Value old) -> Value {
    if (form == (old.getDefiningOp()
                     ? getForm(*getConstantSource(old.getDefiningOp(), symbols))
                     : WeightForm::Arguments))
      return {};
    Operation *taken = lookupSymbol(old.getParentRegion()->getParentOp(),
                                    SymbolRefAttr::get(name), symbols);
    auto global = dyn_cast_if_present<ml_program::GlobalOp>(taken);
    if (form == WeightForm::Globals && taken &&
        !(global &&
          isa_and_nonnull<ml_program::ExternAttr>(global.getValueAttr()))) {
      emitError(loc) << "weight '" << name.getValue()
                     << "' cannot be a global: its name is taken";
      isSound = false;
      return {};
    }
    return references.build(builder, loc, name, old.getType(), form);
  };
  return success(succeeded(replaceAll(module, convert, references)) && isSound);
}
