#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Requests.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace prefold;

#include "prefold/interfaces/Dialect.cpp.inc"

#define GET_OP_CLASSES
#include "prefold/interfaces/Ops.cpp.inc"

void PrefoldDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "prefold/interfaces/Ops.cpp.inc"
      >();
}

LogicalResult PrefoldDialect::verifyOperationAttribute(Operation *op,
                                                       NamedAttribute attr) {
  StringRef name = attr.getName();
  if (name == kFingerprintAttr || name == kRecipeAttr ||
      name == kResourcesAttr || name == kReservedAttr ||
      name == "prefold.folder")
    return success();
  if (name == kRequestAttr)
    return getRequest(op) != OpRequest::None
               ? success()
               : op->emitError()
                     << attr.getValue() << " is no request of a rewrite";
  if (!llvm::is_contained({kKeepAttr, kFoldAttr, kRunsOnceAttr, kGuardAttr},
                          name))
    return op->emitError() << "unknown attribute '" << name
                           << "'; an op takes '" << kKeepAttr << "' or '"
                           << kFoldAttr << "'";
  if (!isa<UnitAttr>(attr.getValue()))
    return op->emitError() << "'" << name << "' takes no value";
  return success();
}

LogicalResult PrefoldDialect::verifyRegionArgAttribute(Operation *op,
                                                       unsigned regionIndex,
                                                       unsigned argIndex,
                                                       NamedAttribute attr) {
  StringRef name = attr.getName();
  if (name == kConstAttr)
    return success();
  if (name != kWeightAttr)
    return op->emitError() << "unknown attribute '" << name
                           << "'; an argument takes '" << kWeightAttr
                           << "' or '" << kConstAttr << "'";
  auto weight = dyn_cast<StringAttr>(attr.getValue());
  if (!weight || weight.empty())
    return op->emitError() << "'" << name << "' of argument " << argIndex
                           << " must be a name in quotes";
  auto function = dyn_cast<FunctionOpInterface>(op);
  if (function && !isa<TensorType>(function.getArgumentTypes()[argIndex]))
    return op->emitError() << "weight " << weight << " must be a tensor";
  return success();
}

OperandRange InitializerOp::getYieldedValues() {
  return getBody().front().back().getOperands();
}

LogicalResult InitializerOp::verifyRegions() {
  Block &body = getBody().front();
  if (body.empty() || !isa<YieldOp>(body.back()))
    return emitOpError("must end in 'prefold.yield'");
  size_t names = getWeightsAttr() ? getWeightsAttr().size() : 0;
  if (names != body.getNumArguments())
    return emitOpError() << "names " << names << " weights, but its body takes "
                         << body.getNumArguments();
  return success();
}

LogicalResult LoadOp::verifySymbolUses(SymbolTableCollection &symbols) {
  auto initializer = dyn_cast_if_present<InitializerOp>(
      lookupSymbol(*this, getInitializerAttr(), symbols));
  if (!initializer)
    return emitOpError() << getInitializerAttr() << " is not an initializer";
  OperandRange values = initializer.getYieldedValues();
  if (getIndex() >= values.size())
    return emitOpError() << "reads value " << getIndex() << ", but "
                         << getInitializerAttr() << " yields " << values.size();
  if (values[getIndex()].getType() != getType())
    return emitOpError() << "has type " << getType() << ", but the value is "
                         << values[getIndex()].getType();
  return success();
}
