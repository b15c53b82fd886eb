#include "prefold/consteval/weights/LowerRecipe.h"

#include "prefold/interfaces/Builders.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/jit/ops/ForeignOps.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/InitAllDialects.h"

using namespace mlir;
using namespace prefold;

/// Does the stock command have the dialect of `op`, or read it without one?
static bool isKnownToStock(Operation *op) {
  static const DialectRegistry stock = [] {
    DialectRegistry registry;
    registerAllDialects(registry);
    registry.insert<PrefoldDialect>();
    return registry;
  }();
  return !op->isRegistered() ||
         stock.getDialectAllocator(op->getName().getDialectNamespace());
}

static SmallVector<Operation *> collectDownstreamOps(ModuleOp recipe) {
  auto ops = collectOps<Operation *, WalkOrder::PostOrder>(recipe);
  llvm::erase_if(ops, isKnownToStock);
  return ops;
}

/// Null unless `op` is a source with data of its storage type.
static Value buildLiteral(Operation *op, SymbolTableCollection &symbols) {
  std::optional<ConstantSource> source = getConstantSource(op, symbols);
  auto data = dyn_cast_if_present<TypedAttr>(source ? source->data : nullptr);
  Type type = data ? op->getResult(0).getType() : nullptr;
  if (!data || data.getType() != getStorageType(type) ||
      !(isa<ElementsAttr>(data) ||
        arith::ConstantOp::isBuildableWith(data, data.getType())))
    return {};
  OpBuilder builder(op);
  return jit::castTo(
      builder, arith::ConstantOp::create(builder, op->getLoc(), data), type);
}

static bool hasCustomType(Operation *op) {
  auto isCustom = [](Type type) {
    return getStorageType(type) && getStorageType(type) != type;
  };
  auto function = dyn_cast<func::FuncOp>(op);
  return hasType(op, isCustom) ||
         (function && llvm::any_of(function.getArgumentTypes(), isCustom));
}

/// Without `changesTypes`, only ops on upstream types are lowered.
static void lowerOps(ModuleOp recipe, bool changesTypes) {
  SymbolTableCollection symbols;
  auto mayLower = [&](Operation *op) {
    return op->getNumResults() != 0 &&
           (changesTypes || !containsOp(op, hasCustomType));
  };
  for (Operation *op : collectDownstreamOps(recipe))
    if (SmallVector<Value> results;
        mayLower(op) && !getConstantSource(op, symbols) &&
        !llvm::errorToBool(jit::lowerOnStorage(op, results)))
      replaceOp(op, results);
  // Sources come last, since a lowering may need to see one as a literal.
  for (Operation *op : collectDownstreamOps(recipe))
    if (Value literal = mayLower(op) ? buildLiteral(op, symbols) : Value())
      replaceOp(op, literal);
  for (Operation *op : collectDownstreamOps(recipe))
    if (isa<SymbolOpInterface>(op) && op->getNumRegions() == 0 &&
        SymbolTable::symbolKnownUseEmpty(op, op->getParentOp()))
      op->erase();
}

void prefold::lowerRecipe(ModuleOp recipe) {
  if (collectDownstreamOps(recipe).empty() &&
      !containsOp(recipe, hasCustomType))
    return;
  // Types change everywhere or nowhere, so that is tried on a copy.
  OwningOpRef<ModuleOp> copy = recipe.clone();
  lowerOps(*copy, /*changesTypes=*/true);
  if (!collectDownstreamOps(*copy).empty())
    return lowerOps(recipe, /*changesTypes=*/false);
  jit::useStorageTypes(*copy);
  if (containsOp<UnrealizedConversionCastOp>(*copy))
    return lowerOps(recipe, /*changesTypes=*/false);
  copy->walk([](func::FuncOp function) {
    if (function.getBody().hasOneBlock())
      function.setType(FunctionType::get(
          function.getContext(), function.front().getArgumentTypes(),
          function.front().back().getOperandTypes()));
  });
  recipe.getBodyRegion().takeBody(copy->getBodyRegion());
}
