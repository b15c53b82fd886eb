#include "prefold/interfaces/IreeGlobals.h"

#include "prefold/interfaces/OpModel.h"

#include "mlir/AsmParser/AsmParser.h"

using namespace mlir;
using namespace prefold;

static constexpr StringLiteral kGlobal = "util.global";
static constexpr StringLiteral kLoad = "util.global.load";
static constexpr StringLiteral kValue = "initial_value";

bool iree::isGlobal(Operation *op) {
  return !op->isRegistered() && op->getName().getStringRef() == kGlobal &&
         getType(op) &&
         op->getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName());
}

Type iree::getType(Operation *global) {
  auto type = global->getAttrOfType<TypeAttr>("type");
  return type ? type.getValue() : Type();
}

/// The scope and the key of `parameter.named<"SCOPE"::"KEY">`. The key is null
/// for any other attribute, and the scope if there is none.
static std::pair<StringAttr, StringAttr> getParameter(Operation *global) {
  auto opaque = global->getAttrOfType<OpaqueAttr>(kValue);
  StringRef text = opaque ? opaque.getAttrData() : "";
  if (!text.consume_front("parameter.named<\"") || !text.consume_back("\">"))
    return {};
  auto unquote = [&](StringRef part) {
    return dyn_cast_if_present<StringAttr>(
        parseAttribute(("\"" + part + "\"").str(), global->getContext()));
  };
  if (!text.contains("\"::\""))
    return {nullptr, unquote(text)};
  auto [scope, key] = text.split("\"::\"");
  return {unquote(scope), unquote(key)};
}

ConstantSource iree::getContents(Operation *global) {
  ConstantSource source;
  source.global = global;
  source.isMutable = global->getAttr("is_mutable") != nullptr;
  source.weight = getParameter(global).second;
  if (Attribute value = global->getAttr(kValue);
      !isa_and_nonnull<OpaqueAttr>(value))
    source.data = value;
  return source;
}

StringRef iree::getScope(Operation *global) {
  StringAttr scope = getParameter(global).first;
  return scope ? scope.getValue() : "";
}

void iree::setData(Operation *global, Attribute data) {
  global->setAttr(kValue, data);
}

std::optional<ConstantSource> iree::getLoaded(Operation *op,
                                              SymbolTableCollection &symbols) {
  if (op->getName().getStringRef() != kLoad || op->getNumResults() != 1 ||
      op->getNumOperands() != 0)
    return std::nullopt;
  auto name = op->getAttrOfType<FlatSymbolRefAttr>("global");
  Operation *global = name ? lookupSymbol(op, name, symbols) : nullptr;
  return global && isGlobal(global) ? getContents(global) : ConstantSource();
}

static Operation *build(OpBuilder &builder, Location loc, StringRef name,
                        TypeRange results,
                        ArrayRef<NamedAttribute> properties) {
  OperationState state(loc, name);
  state.addTypes(results);
  state.propertiesAttr = builder.getDictionaryAttr(properties);
  return builder.create(state);
}

Operation *iree::buildGlobal(OpBuilder &builder, Location loc, StringRef scope,
                             StringAttr name, Type type, bool keep) {
  std::string text = "parameter.named<\"";
  llvm::raw_string_ostream os(text);
  llvm::printEscapedString(scope, os);
  os << (scope.empty() ? "" : "\"::\"");
  llvm::printEscapedString(name, os);
  os << "\">";
  SmallVector<NamedAttribute> properties = {
      {kValue, OpaqueAttr::get(builder.getStringAttr("flow"), text, type)},
      {SymbolTable::getSymbolAttrName(), name},
      {SymbolTable::getVisibilityAttrName(),
       builder.getStringAttr(keep ? "public" : "private")},
      {"type", TypeAttr::get(type)}};
  // IREE 3.10 tries forever to fold a public global that is not mutable.
  if (keep)
    properties.emplace_back("is_mutable", builder.getUnitAttr());
  return build(builder, loc, kGlobal, {}, properties);
}

Value iree::buildLoad(OpBuilder &builder, Location loc, Operation *global) {
  return build(builder, loc, kLoad, getType(global),
               {{"global", SymbolRefAttr::get(global)}})
      ->getResult(0);
}

Operation *iree::buildInitializer(OpBuilder &builder, Location loc) {
  OperationState state(loc, "util.initializer");
  state.propertiesAttr = builder.getDictionaryAttr(builder.getNamedAttr(
      "function_type", TypeAttr::get(builder.getFunctionType({}, {}))));
  state.addRegion();
  Operation *initializer = builder.create(state);
  builder.createBlock(&initializer->getRegion(0));
  builder.setInsertionPoint(builder.create(OperationState(loc, "util.return")));
  return initializer;
}

Value iree::buildBarrier(OpBuilder &builder, Value value) {
  return builder
      .create(value.getLoc(),
              builder.getStringAttr("util.optimization_barrier"), value,
              value.getType())
      ->getResult(0);
}
