#include "prefold/interfaces/OpaqueText.h"

#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/Scanner.h"
#include "prefold/interfaces/Walks.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/Interfaces/IndexingMapOpInterface.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace prefold;

/// Most types are these, and setting up a walk for each would be slow.
static bool isPlain(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return (tensor && !tensor.getEncoding() ? tensor.getElementType() : type)
      .isIntOrIndexOrFloat();
}

void prefold::forEachOpaqueText(Operation *op, ArrayRef<NamedAttribute> attrs,
                                function_ref<void(StringRef)> visit) {
  auto search = [&](auto element) {
    element.walk([&](OpaqueAttr attr) { visit(attr.getAttrData()); },
                 [&](OpaqueType type) { visit(type.getTypeData()); });
  };
  auto searchTypes = [&](TypeRange types) {
    for (Type type : types)
      if (!isPlain(type))
        search(type);
  };
  searchTypes(op->getResultTypes());
  for (Region &region : op->getRegions())
    for (Block &block : region)
      searchTypes(block.getArgumentTypes());
  for (NamedAttribute attr : attrs)
    search(attr.getValue());
}

/// `token` is a word or a string.
static StringAttr unquote(StringRef token, MLIRContext *context) {
  return token.starts_with("\"")
             ? dyn_cast_if_present<StringAttr>(parseAttribute(token, context))
             : StringAttr::get(context, token);
}

SmallVector<SymbolRefAttr> prefold::findSymbolRefs(StringRef text,
                                                   MLIRContext *context) {
  SmallVector<SymbolRefAttr> refs;
  Scanner scanner(text, /*isInBody=*/true);
  for (StringRef token; !(token = scanner.next()).empty();) {
    SmallVector<FlatSymbolRefAttr> path;
    while (token.consume_front("@")) {
      if (StringAttr name = unquote(token, context))
        path.push_back(FlatSymbolRefAttr::get(name));
      token =
          scanner.consume(":") && scanner.consume(":") ? scanner.next() : "";
    }
    if (!path.empty())
      refs.push_back(SymbolRefAttr::get(path.front().getAttr(),
                                        ArrayRef(path).drop_front()));
  }
  return refs;
}

static bool isAliasOfPrinter(StringRef token) {
  return llvm::is_contained({"#map", "#set", "#loc", "#distinct", "!tuple"},
                            token.rtrim("0123456789"));
}

/// The printer numbers the distinct attributes that it sees from zero.
static bool hasDistinctAttr(ModuleOp module) {
  auto stop = [](DistinctAttr) { return WalkResult::interrupt(); };
  return containsOp(module, [&](Operation *op) {
    return op->getAttrDictionary().walk(stop).wasInterrupted();
  });
}

LogicalResult prefold::secureOpaqueText(ModuleOp module) {
  MLIRContext *context = module.getContext();
  if (!context->allowsUnregisteredDialects())
    return success();
  SetVector<StringAttr> keys;
  DenseSet<const char *> seen;
  std::optional<bool> hasDistinct;
  WalkResult walked = module.walk([&](Operation *op) {
    StringRef renumbered;
    forEachOpaqueText(op, getAttributesThatMayRefer(op), [&](StringRef text) {
      if (!seen.insert(text.data()).second)
        return;
      Scanner scanner(text, /*isInBody=*/true);
      for (StringRef token; !(token = scanner.next()).empty();) {
        bool isDistinct = token == "distinct" && scanner.peek() == "[";
        if (isDistinct && !hasDistinct)
          hasDistinct = hasDistinctAttr(module);
        if (isAliasOfPrinter(token) || (isDistinct && hasDistinct == true))
          renumbered = token;
        else if (token == "dense_resource" && scanner.consume("<"))
          keys.insert(unquote(scanner.next(), context));
      }
    });
    if (renumbered.empty())
      return WalkResult::advance();
    emitError(op->getLoc())
        << "an attribute or a type of an unknown dialect refers to '"
        << renumbered
        << "', which would mean something else once it is printed; register "
           "the dialect"
        << (renumbered == "distinct"
                ? ""
                : ", or give the module to the prefold command as text");
    return WalkResult::interrupt();
  });

  SmallVector<Attribute> resources;
  auto &manager = DenseResourceElementsHandle::getManagerInterface(context);
  for (StringAttr key : keys)
    if (auto *entry = key ? manager.getBlobManager().lookup(key) : nullptr;
        entry && entry->getBlob())
      resources.push_back(DenseResourceElementsAttr::get(
          RankedTensorType::get(
              static_cast<int64_t>(entry->getBlob()->getData().size()),
              IntegerType::get(context, 8)),
          DenseResourceElementsHandle(
              entry, context->getLoadedDialect<BuiltinDialect>())));
  if (!resources.empty())
    module->setAttr(kResourcesAttr, ArrayAttr::get(context, resources));
  return failure(walked.wasInterrupted());
}

NamedAttrList prefold::getAttributesThatMayRefer(Operation *op) {
  // A dictionary of all attributes would be uniqued in the context, which is
  // slow. The ops that are passed over make up most programs.
  NamedAttrList all(op->getRawDictionaryAttrs());
  if (!op->isRegistered()) {
    if (Attribute properties = op->getPropertiesAsAttribute())
      all.append("properties", properties);
  } else if (!OpTrait::hasElementwiseMappableTraits(op) &&
             !isa<IndexingMapOpInterface>(op) &&
             op->getPropertiesStorageSize() != 0) {
    op->getName().populateInherentAttrs(op, all);
  }
  NamedAttrList some;
  for (NamedAttribute attr : all) {
    if (auto dense = dyn_cast<DenseElementsAttr>(attr.getValue())) {
      if (!isPlain(dense.getType()))
        some.append(attr.getName(), TypeAttr::get(dense.getType()));
    } else if (!isa<StringAttr, DenseArrayAttr, IntegerAttr, FloatAttr>(
                   attr.getValue())) {
      some.push_back(attr);
    }
  }
  return some;
}
