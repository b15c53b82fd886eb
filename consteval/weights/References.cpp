#include "prefold/consteval/weights/References.h"

#include "prefold/hoisting/extraction/DeadCode.h"
#include "prefold/hoisting/extraction/Prepare.h"
#include "prefold/hoisting/extraction/Signatures.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/Globals.h"
#include "prefold/interfaces/IreeGlobals.h"
#include "prefold/interfaces/OpModel.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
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
  auto [own, isNew] = named.try_emplace(function);
  if (isNew && callSites->get(function).empty())
    for (BlockArgument argument : function.getArguments())
      own->second[{getWeightName(argument), argument.getType()}] = argument;
  Value argument = own->second.lookup({name, type});
  return argument ? argument
                  : threader.getArgument(function, {name, type}, type, loc);
}

static const GlobalsDialectInterface *getGlobalsModel(Operation *global) {
  return dyn_cast_if_present<GlobalsDialectInterface>(
      global ? global->getDialect() : nullptr);
}

/// It is in no block yet.
static Operation *buildGlobal(Location loc, StringAttr name, Type type,
                              WeightForm form, Operation *like) {
  OpBuilder builder(loc.getContext());
  if (form == WeightForm::Iree)
    return iree::buildGlobal(builder, loc,
                             like ? iree::getScope(like)
                                  : StringRef(iree::kDefaultScope),
                             name, type);
  if (const GlobalsDialectInterface *model = getGlobalsModel(like))
    if (Operation *own = model->buildGlobal(builder, loc, name, type, like))
      return own;
  return ml_program::GlobalOp::create(
      builder, loc, name, type, /*is_mutable=*/false,
      ml_program::ExternAttr::get(type.getContext(), type),
      builder.getStringAttr("private"));
}

Value WeightReferences::build(OpBuilder &builder, Location loc, StringAttr name,
                              Type type, WeightForm form, Operation *like) {
  Operation *parent = builder.getBlock()->getParentOp();
  if (FunctionOpInterface function =
          form == WeightForm::Arguments ? getExtensible(parent) : nullptr)
    // Only so many weights may be handed down a long way.
    if (unsigned depth = callSites->getDepth(function);
        depth <= CallSites::kNearCalls ||
        (farOperands += depth) <= callSites->getSpareOperands())
      return getArgument(function, name, type, loc);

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
    global = buildGlobal(loc, name, type, form, like);
    table.insert(global,
                 tableOp->getRegion(0)
                     .front()
                     .findAncestorOpInBlock(*builder.getInsertionPoint())
                     ->getIterator());
  }
  if (iree::isGlobal(global))
    return iree::buildLoad(builder, loc, global);
  if (const GlobalsDialectInterface *model = getGlobalsModel(global))
    return model->buildLoad(builder, loc, global, type);
  return ml_program::GlobalLoadConstOp::create(builder, loc, type,
                                               SymbolRefAttr::get(global));
}

void WeightReferences::finish() {
  auto pass = [&](CallOpInterface call, auto, const auto &arguments) {
    return llvm::map_to_vector(arguments, [&](const auto &entry) {
      return getArgument(callSites->getFunctions().get(call), entry.first.first,
                         entry.first.second, entry.second.getLoc());
    });
  };
  // Only the outermost function names the weight.
  auto getAttrs = [&](FunctionOpInterface function, Key key) {
    return callSites->get(function).empty()
               ? markReadOnly(ArrayRef(NamedAttribute(kWeightAttr, key.first)),
                              function.getContext())
               : DictionaryAttr();
  };
  if (callSites)
    threader.finish(*callSites, pass, getAttrs);
}

using Replace = function_ref<Value(OpBuilder &, Location, StringAttr, Value)>;

/// Does not yet erase the arguments, since `replace` may be adding others.
static LogicalResult replaceUses(ModuleOp module, Replace replace,
                                 Eraser &eraser,
                                 SmallVectorImpl<Value> &deadArguments) {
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
      deadArguments.push_back(argument);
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

LogicalResult prefold::replaceWeightReferences(ModuleOp module, Replace replace,
                                               WeightReferences *references) {
  Eraser eraser(module);
  SmallVector<Value> deadArguments;
  LogicalResult result = replaceUses(module, replace, eraser, deadArguments);
  if (references)
    references->finish();
  if (failed(eraseReceivers(deadArguments)))
    return failure();
  eraser.eraseDeadSymbols();
  return result;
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
  return success(
      succeeded(replaceWeightReferences(module, convert, &references)) &&
      isSound);
}
