// `prefold arguments`: tells a runtime which tensors to pass to each function,
// after checking that the checkpoint is the one for the program.

#include "prefold/consteval/run/Output.h"
#include "prefold/consteval/weights/Loading.h"
#include "prefold/hoisting/analysis/Inventory.h"
#include "prefold/tools/cli/Session.h"

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/Support/JSON.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::cli;
namespace json = llvm::json;

LogicalResult cli::runArguments(Session &session) {
  const Flags &flags = session.flags;
  ModuleOp module = session.readModule(flags.input);
  if (!module)
    return failure();
  std::unique_ptr<CheckpointReader> reader =
      session.openCheckpoint(flags.weights, flags.naming, module);
  std::vector<WeightUse> uses = findWeightUses(module);
  if (!reader || failed(checkWeights(uses, *reader, flags.options)))
    return failure();

  if (!module.getOps<ModuleOp>().empty())
    return emitError(module.getLoc(),
                     "arguments takes no program with nested modules");

  json::Object listing;
  bool takesWeights = false;
  for (auto function : module.getOps<FunctionOpInterface>()) {
    if (!function.isPublic())
      continue;
    json::Array weights;
    for (BlockArgument argument : function.getArguments())
      if (StringAttr name = getWeightName(argument))
        weights.push_back(json::Object{{"index", argument.getArgNumber()},
                                       {"name", reader->getStoredName(name)},
                                       {"file", reader->getFileOf(name)}});
    takesWeights |= !weights.empty();
    listing[function.getName()] = std::move(weights);
  }
  if (!takesWeights && !uses.empty())
    return emitError(module.getLoc(),
                     "the program loads its weights from globals; fold it with "
                     "--weights-as=arguments");

  return check(Output("-").writeJson(std::move(listing)));
}
