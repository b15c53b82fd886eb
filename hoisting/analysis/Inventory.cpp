#include "prefold/hoisting/analysis/Inventory.h"

#include "prefold/hoisting/analysis/SymbolUses.h"
#include "prefold/interfaces/IreeGlobals.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/upstream/Versions.h"

#include "mlir/IR/DialectResourceBlobManager.h"

using namespace mlir;
using namespace prefold;

static Attribute getArgumentAttr(BlockArgument argument, StringRef name) {
  Block *block = argument.getOwner();
  auto function = dyn_cast<FunctionOpInterface>(block->getParentOp());
  if (!function || !block->isEntryBlock())
    return {};
  return function.getArgAttr(argument.getArgNumber(), name);
}

StringAttr prefold::getWeightName(BlockArgument argument) {
  return dyn_cast_if_present<StringAttr>(
      getArgumentAttr(argument, kWeightAttr));
}

bool prefold::isMarkedConstant(BlockArgument argument) {
  return llvm::any_of(kConstMarks, [&](StringRef name) {
    Attribute mark = getArgumentAttr(argument, name);
    auto flag = dyn_cast_if_present<BoolAttr>(mark);
    return flag ? flag.getValue() : mark != nullptr;
  });
}

std::optional<Global> prefold::getGlobal(Operation *op) {
  if (iree::isGlobal(op))
    return Global{iree::getContents(op), iree::getType(op)};
  if (auto global = dyn_cast<GlobalOpInterface>(op))
    return Global{global.getContents(), global.getContentType()};
  return std::nullopt;
}

const void *prefold::getDatumKey(const ConstantSource &source) {
  if (source.weight)
    return source.weight.getAsOpaquePointer();
  if (auto resource =
          dyn_cast_if_present<DenseResourceElementsAttr>(source.data))
    return resource.getRawHandle().getBlob()
               ? resource.getRawHandle().getResource()
               : nullptr;
  if (isa_and_nonnull<SparseElementsAttr>(source.data))
    return source.data.getAsOpaquePointer();
  DenseElementsAttr dense = upstream::asDenseNumbers(source.data);
  return dense && !dense.isSplat() && getStorageType(dense.getType())
             ? dense.getAsOpaquePointer()
             : nullptr;
}

Inventory::Inventory(Operation *module, SymbolTableCollection &symbols,
                     bool countMarkedArguments) {
  module->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (auto source = getConstantSource(op, symbols)) {
      // Without a storage type it is an operand such as a TOSA shape.
      if (Type type = op->getResult(0).getType(); getStorageType(type))
        add(*source, type, op);
    } else if (std::optional<Global> global = getGlobal(op)) {
      add(global->contents, global->type, op);
    } else if (auto function = dyn_cast<FunctionOpInterface>(op)) {
      if (!function.isExternal())
        for (BlockArgument argument : function.getArguments())
          add(argument, countMarkedArguments);
    } else if (!op->isRegistered() || op->getDiscardableAttr(kResourcesAttr)) {
      getAllAttributes(op).walk([&](ElementsAttr elements) {
        ConstantSource held;
        held.data = elements;
        add(held, elements.getType(), op);
      });
    }
  });
}

Datum &Inventory::add(const void *key, Type type) {
  Datum *&datum = byKey[key];
  if (!datum) {
    datum = &data.emplace_back();
    datum->id = data.size() - 1;
    datum->key = key;
    datum->type = type;
    datum->bytes = getByteSize(type);
  }
  return *datum;
}

void Inventory::add(const ConstantSource &source, Type type,
                    Operation *holder) {
  const void *key = getDatumKey(source);
  if (!key)
    return;
  Datum &datum = add(key, type);
  datum.holders.push_back(holder);
  datum.isWeight = source.weight != nullptr;
  if (auto resource =
          dyn_cast_if_present<DenseResourceElementsAttr>(source.data)) {
    datum.bytes = resource.getData().size();
    if (datum.name.empty())
      datum.name = resource.getRawHandle().getKey();
  }
  if (auto sparse = dyn_cast_if_present<SparseElementsAttr>(source.data))
    datum.bytes = getByteSize(sparse.getIndices().getType()) +
                  getByteSize(sparse.getValues().getType());
  if (source.global)
    datum.name = SymbolTable::getSymbolName(source.global);
  if (source.weight)
    datum.name = source.weight;
}

void Inventory::add(BlockArgument argument, bool countMarkedArguments) {
  if (StringAttr name = getWeightName(argument)) {
    Datum &datum = add(name.getAsOpaquePointer(), argument.getType());
    datum.name = name;
    datum.isWeight = true;
    datum.arguments.push_back(argument);
  } else if (countMarkedArguments && isMarkedConstant(argument)) {
    add(argument.getAsOpaquePointer(), argument.getType())
        .arguments.push_back(argument);
  }
}

uint64_t Inventory::getTotalBytes() const {
  uint64_t total = 0;
  for (const Datum &datum : data)
    total = llvm::SaturatingAdd(total, datum.bytes);
  return total;
}
