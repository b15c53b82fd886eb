#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/Globals.h"
#include "prefold/interfaces/IreeGlobals.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;
using namespace prefold;

MLIR_DEFINE_EXPLICIT_TYPE_ID(prefold::HoistableDialectInterface)
MLIR_DEFINE_EXPLICIT_TYPE_ID(prefold::EvaluableDialectInterface)
MLIR_DEFINE_EXPLICIT_TYPE_ID(prefold::GlobalsDialectInterface)

#include "prefold/interfaces/AttrInterfaces.cpp.inc"
#include "prefold/interfaces/OpInterfaces.cpp.inc"
#include "prefold/interfaces/TypeInterfaces.cpp.inc"
#include "prefold/interfaces/upstream/Versions.h"

Verdict prefold::requireNoEffects(Operation *op) {
  auto effects = dyn_cast<MemoryEffectOpInterface>(op);
  if (effects ? effects.hasNoEffect()
              : op->hasTrait<OpTrait::HasRecursiveMemoryEffects>())
    return Verdict::yes();
  return Verdict::no(Reason::SideEffects, "It may have side effects.");
}

std::optional<ConstantSource>
prefold::getConstantSource(Operation *op, SymbolTableCollection &symbols) {
  if (auto source = dyn_cast<ConstantSourceOpInterface>(op);
      source && source.isConstantSource(symbols))
    return source.getConstantSource(symbols);
  if (!op->isRegistered())
    return iree::getLoaded(op, symbols);
  ConstantSource source;
  if (matchPattern(op, m_Constant(&source.data)))
    return source;
  return std::nullopt;
}

static bool isStorableScalar(Type type) {
  if (auto complex = dyn_cast<ComplexType>(type))
    return complex.getElementType().getIntOrFloatBitWidth() >= 8;
  return type.isIntOrIndexOrFloat() && !type.isInteger(0);
}

/// Is it a type that is stored as it is?
static bool isStorable(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor ? !tensor.getEncoding() &&
                      isStorableScalar(tensor.getElementType())
                : isStorableScalar(type);
}

Type prefold::getStorageType(Type type) {
  // This comes first, because an interface on a builtin type is there for some
  // of its instances and must not change the others.
  if (isStorable(type))
    return type;
  if (auto custom = dyn_cast<HoistableTypeInterface>(type))
    if (Type storage = custom.getStorageType())
      return isStorable(storage) ? storage : Type();

  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || (tensor.getEncoding() &&
                  !isa<HoistableEncodingInterface>(tensor.getEncoding())))
    return {};
  Type element = getStorageType(tensor.getElementType());
  if (!element || isa<ShapedType>(element))
    return {};
  return RankedTensorType::get(tensor.getShape(), element);
}

LogicalResult EvaluableDialectInterface::lower(ModuleOp module) const {
  MLIRContext *context = module.getContext();
  PassManager passes(context, ModuleOp::getOperationName(),
                     PassManager::Nesting::Implicit);
  buildLoweringPipeline(passes);
  if (!passes.empty() && failed(passes.run(module)))
    return failure();

  TypeConverter converter;
  converter.addConversion([](Type type) { return type; });
  auto cast = [](OpBuilder &builder, Type type, ValueRange inputs,
                 Location loc) {
    return UnrealizedConversionCastOp::create(builder, loc, type, inputs)
        .getResult(0);
  };
  converter.addSourceMaterialization(cast);
  converter.addTargetMaterialization(cast);

  // An op that no pattern takes stays, and the evaluator then names it.
  ConversionTarget target(*context);
  target.markUnknownOpDynamicallyLegal(
      [&](Operation *op) -> std::optional<bool> {
        if (op->getDialect() == getDialect())
          return std::nullopt;
        return true;
      });
  RewritePatternSet patterns(context);
  populateLoweringPatterns(target, converter, patterns);

  ConversionConfig config;
  upstream::disableFolding(config);
  return applyPartialConversion(module, target, std::move(patterns), config);
}
