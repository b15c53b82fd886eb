#include "prefold/consteval/Constants.h"

#include "prefold/hoisting/analysis/OpFacts.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/runtime/Literals.h"

#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"

using namespace mlir;
using namespace prefold;

LogicalResult prefold::checkResources(Operation *module) {
  SymbolTableCollection symbols;
  bool isSound = true;
  module->walk([&](Operation *op) {
    std::optional<ConstantSource> source = getConstantSource(op, symbols);
    auto resource = dyn_cast_if_present<DenseResourceElementsAttr>(
        source ? source->data : nullptr);
    if (!resource || !resource.getRawHandle().getBlob() ||
        !getStorageType(resource.getType()))
      return;
    // Some producers pack elements below a byte. Those are kept, not wrong.
    ShapedType type = resource.getType();
    uint64_t needed =
        getElementBits(type) < 8 ? getByteSize(type) : jit::getBlobSize(type);
    if (resource.getData().size() >= needed)
      return;
    isSound = false;
    emitError(op->getLoc()) << "resource '" << resource.getRawHandle().getKey()
                            << "' holds " << resource.getData().size()
                            << " bytes, but " << type << " needs " << needed;
  });
  return success(isSound);
}

Value prefold::buildFromStorage(OpBuilder &builder, Location loc, Value stored,
                                Type type) {
  if (Type storage = getStorageType(type); stored.getType() != storage)
    stored = tensor::CastOp::create(builder, loc, storage, stored);
  auto custom = dyn_cast<HoistableTypeInterface>(type);
  return custom ? custom.buildFromStorage(builder, loc, stored) : stored;
}

static Value buildLiteral(OpBuilder &builder, Location loc, TypedAttr value,
                          ArrayRef<Operation *> askFirst) {
  for (Operation *op : askFirst)
    if (const auto *dialect = dyn_cast_if_present<HoistableDialectInterface>(
            op ? op->getDialect() : nullptr))
      if (Value constant = dialect->buildConstant(builder, loc, value))
        return constant;
  return arith::ConstantOp::create(builder, loc, value);
}

static Value buildScalar(OpBuilder &builder, Location loc,
                         DenseElementsAttr box,
                         ArrayRef<Operation *> askFirst) {
  Type type = box.getElementType();
  Attribute value = box.getSplatValue<Attribute>();
  if (isa<ComplexType>(type))
    return complex::ConstantOp::create(builder, loc, type,
                                       cast<ArrayAttr>(value));
  // arith.constant takes signed and unsigned integers only inside a tensor.
  if (!type.isSignlessIntOrIndexOrFloat())
    return tensor::ExtractOp::create(
        builder, loc, buildLiteral(builder, loc, box, askFirst), ValueRange());
  return buildLiteral(builder, loc, cast<TypedAttr>(value), askFirst);
}

Value prefold::buildConstant(OpBuilder &builder, Location loc,
                             ElementsAttr elements, Type type,
                             ArrayRef<Operation *> askFirst) {
  Value stored =
      isa<ShapedType>(getStorageType(type))
          ? buildLiteral(builder, loc, cast<TypedAttr>(elements), askFirst)
          : buildScalar(builder, loc, cast<DenseElementsAttr>(elements),
                        askFirst);
  return buildFromStorage(builder, loc, stored, type);
}

static StringRef describeChange(const Node *node) {
  // Look through the reshapes that end an expression.
  while (getReshapedOperand(node->getOp()) && !node->inputs[0]->node->source)
    node = node->inputs[0]->node;
  Operation *op = node->getOp();
  if (isa<linalg::TransposeOp, tosa::TransposeOp>(op))
    return "transposed";
  if (isa<linalg::PackOp>(op))
    return "packed";
  if (isa<linalg::WinogradFilterTransformOp>(op))
    return "winograd";
  if (getViewedOperand(op))
    return getReshapedOperand(op) ? "reshaped" : "sliced";
  return "folded";
}

std::string prefold::suggestName(const Term &term) {
  const Node &node = *term.node;
  const Node *source =
      node.largestWeight ? node.largestWeight : node.largestSource;
  if (!source || source->datum->name.empty())
    return describeChange(&node).str();
  return (source->datum->name + "." + describeChange(&node)).str();
}
