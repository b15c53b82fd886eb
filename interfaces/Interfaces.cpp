#include "prefold/interfaces/Interfaces.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;
using namespace prefold;

MLIR_DEFINE_EXPLICIT_TYPE_ID(prefold::HoistableDialectInterface)

#include "prefold/interfaces/OpInterfaces.cpp.inc"
#include "prefold/interfaces/TypeInterfaces.cpp.inc"

Verdict prefold::requireNoEffects(Operation *op) {
  auto effects = dyn_cast<MemoryEffectOpInterface>(op);
  if (effects ? effects.hasNoEffect()
              : op->hasTrait<OpTrait::HasRecursiveMemoryEffects>())
    return Verdict::yes();
  return Verdict::no(Reason::SideEffects, "It may have side effects.");
}

std::optional<ConstantSource>
prefold::getConstantSource(Operation *op, SymbolTableCollection &symbols) {
  if (auto source = dyn_cast<ConstantSourceOpInterface>(op))
    return source.getConstantSource(symbols);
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

Type prefold::getStorageType(Type type) {
  if (auto custom = dyn_cast<HoistableTypeInterface>(type))
    return custom.getStorageType();
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (tensor && tensor.getEncoding())
    return {};
  return isStorableScalar(tensor ? tensor.getElementType() : type) ? type
                                                                   : Type();
}
