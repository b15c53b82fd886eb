#include "prefold/consteval/evaluation/Constants.h"

#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/runtime/Literals.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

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

std::vector<DenseResourceElementsHandle>
prefold::findResources(Operation *module) {
  std::vector<DenseResourceElementsHandle> handles;
  AttrTypeWalker walker;
  walker.addWalk([&](DenseResourceElementsAttr resource) {
    handles.push_back(resource.getRawHandle());
  });
  module->walk([&](Operation *op) { walker.walk(op->getAttrDictionary()); });
  return handles;
}

void prefold::releaseUnusedBlobs(
    Operation *module, ArrayRef<DenseResourceElementsHandle> resources) {
  // Another pass may be working on the rest of an enclosing module, which may
  // need any blob.
  if (resources.empty() || module->getParentOp())
    return;
  DenseSet<const void *> used;
  for (const DenseResourceElementsHandle &handle : findResources(module))
    used.insert(handle.getResource());
  for (DenseResourceElementsHandle handle : resources)
    if (!used.contains(handle.getResource()) && handle.getBlob())
      handle.getResource()->setBlob(AsmResourceBlob());
}

Value prefold::buildFromStorage(OpBuilder &builder, Location loc, Value stored,
                                Type type) {
  Type storage = getStorageType(type);
  if (stored.getType() != storage)
    stored = tensor::CastOp::create(builder, loc, storage, stored);
  if (storage == type)
    return stored;
  if (auto custom = dyn_cast<HoistableTypeInterface>(type);
      custom && custom.getStorageType())
    return custom.buildFromStorage(builder, loc, stored);
  auto tensor = cast<RankedTensorType>(type);
  if (tensor.getElementType() != getElementTypeOrSelf(storage))
    stored = cast<HoistableTypeInterface>(tensor.getElementType())
                 .buildFromStorage(builder, loc, stored);
  if (Attribute encoding = tensor.getEncoding())
    stored = cast<HoistableEncodingInterface>(encoding).buildFromStorage(
        builder, loc, stored);
  return stored;
}

/// What the first of the ops' dialects builds, or null.
static Value
askDialects(ArrayRef<Operation *> ops,
            function_ref<Value(const HoistableDialectInterface &)> build) {
  for (Operation *op : ops)
    if (const auto *dialect = dyn_cast_if_present<HoistableDialectInterface>(
            op ? op->getDialect() : nullptr))
      if (Value constant = build(*dialect))
        return constant;
  return {};
}

static Value buildLiteral(OpBuilder &builder, Location loc, TypedAttr value,
                          ArrayRef<Operation *> askFirst) {
  Value own =
      askDialects(askFirst, [&](const HoistableDialectInterface &dialect) {
        return dialect.buildConstant(builder, loc, value);
      });
  return own ? own : arith::ConstantOp::create(builder, loc, value);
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
  if (getStorageType(type) != type)
    if (Value own = askDialects(
            askFirst, [&](const HoistableDialectInterface &dialect) {
              return dialect.buildTypedConstant(builder, loc, elements, type);
            }))
      return own;
  Value stored =
      isa<ShapedType>(getStorageType(type))
          ? buildLiteral(builder, loc, cast<TypedAttr>(elements), askFirst)
          : buildScalar(builder, loc, cast<DenseElementsAttr>(elements),
                        askFirst);
  return buildFromStorage(builder, loc, stored, type);
}

static StringRef describeChange(const Node *node) {
  // Look through the reshapes that end an expression.
  while (isReshape(node->getOp()) && !node->inputs[0]->node->source)
    node = node->inputs[0]->node;
  Operation *op = node->getOp();
  // A loop that stacks its results is named after what it does to each.
  if (auto loop = dyn_cast<LoopLikeOpInterface>(op);
      loop && loop.getYieldedValues().size() == 1)
    if (Operation *last = loop.getYieldedValues()[0].getDefiningOp())
      if (Value part = getInsertedPart(last); part && part.getDefiningOp())
        op = part.getDefiningOp();
  switch (getMovementKind(op)) {
  case Movement::Transpose:
    return "transposed";
  case Movement::Pack:
    return "packed";
  case Movement::Reshape:
    return "reshaped";
  case Movement::Slice:
    return "sliced";
  default:
    return isa<linalg::WinogradFilterTransformOp>(op) ? "winograd" : "folded";
  }
}

/// The nodes that `term` is computed from, as far as a name need look.
static SetVector<const Node *> findNearAncestors(const Term &term) {
  constexpr size_t maxNodes = 32;
  SetVector<const Node *> nodes;
  nodes.insert(term.node);
  for (size_t next = 0; next < std::min(nodes.size(), maxNodes); ++next)
    for (const Term *input : ArrayRef(nodes[next]->inputs).take_front(maxNodes))
      nodes.insert(input->node);
  return nodes;
}

/// Does it join several weights by a product or a concat, as an adapter or a
/// fused projection does?
static bool mergesWeights(const Node *node) {
  auto structured = dyn_cast_if_present<linalg::LinalgOp>(node->getOp());
  return (getMovementKind(node->getOp()) == Movement::Concat ||
          (structured && structured.getNumReductionLoops() != 0)) &&
         llvm::any_of(node->inputs, [&](const Term *input) {
           return input->node->largestSource &&
                  input->node->largestSource != node->largestSource;
         });
}

Location prefold::addIngredients(const Term &term, Location loc) {
  SmallVector<Location> locations = {loc};
  for (const Node *node : findNearAncestors(term))
    if (node->datum && !node->datum->name.empty())
      locations.push_back(
          NameLoc::get(StringAttr::get(loc.getContext(), node->datum->name)));
  return locations.size() > 2 ? FusedLoc::get(loc.getContext(), locations)
                              : loc;
}

std::string prefold::suggestName(const Term &term) {
  const Node &node = *term.node;
  const Node *source =
      node.largestWeight ? node.largestWeight : node.largestSource;
  std::string change = describeChange(&node).str();
  if (llvm::any_of(findNearAncestors(term), mergesWeights))
    change = change == "folded" ? "merged" : "merged." + change;
  if (!source || source->datum->name.empty())
    return change;
  return source->datum->name.str() + "." + change;
}
