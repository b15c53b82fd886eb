#include "prefold/consteval/weights/ArgumentNames.h"

#include "prefold/consteval/text/NamePattern.h"
#include "prefold/hoisting/analysis/Inventory.h"
#include "prefold/hoisting/analysis/SymbolUses.h"
#include "prefold/interfaces/Dialect.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace prefold;

static std::string toWeightName(StringRef path) {
  SmallVector<StringRef> keys;
  llvm::SplitString(path, keys, "[]'\".");
  return llvm::join(keys, ".");
}

LogicalResult prefold::nameWeightArguments(ModuleOp module, StringRef pattern) {
  if (pattern.empty())
    return success();
  Expected<NamePattern> compiled = NamePattern::compile(pattern);
  if (!compiled)
    return emitError(module.getLoc(), toString(compiled.takeError()));
  bool isSound = true;
  auto matches = [&](NameLoc name) {
    Expected<bool> found = compiled->search(name.getName());
    if (found)
      return *found;
    emitError(name, toString(found.takeError()));
    return isSound = false;
  };
  SymbolUses uses(module);
  bool hasWeight = false;
  StringRef example;
  module.walk([&](FunctionOpInterface function) {
    if (function.isExternal() || uses.count(function) != 0)
      return;
    for (BlockArgument argument : function.getArguments()) {
      auto name = argument.getLoc()->findInstanceOf<NameLoc>();
      if (name && example.empty())
        example = name.getName();
      if (name && !getWeightName(argument) &&
          isa<RankedTensorType>(argument.getType()) && isSound && matches(name))
        function.setArgAttr(
            argument.getArgNumber(), kWeightAttr,
            StringAttr::get(module.getContext(), toWeightName(name.getName())));
      hasWeight |= getWeightName(argument) != nullptr;
    }
  });
  if (hasWeight || !isSound)
    return success(isSound);
  InFlightDiagnostic error = emitError(module.getLoc())
                             << "--weight-arguments='" << pattern
                             << "' matches no argument; ";
  if (example.empty())
    return error << "none has a name, so print the program with its locations "
                    "(--mlir-print-debuginfo)";
  return error << "the first is named " << example;
}
