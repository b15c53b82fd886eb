#include "prefold/interfaces/Dialect.h"

#include "prefold/interfaces/LayoutPattern.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Requests.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace prefold;

#include "prefold/interfaces/Dialect.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "prefold/interfaces/Attrs.cpp.inc"

#define GET_OP_CLASSES
#include "prefold/interfaces/Ops.cpp.inc"

void PrefoldDialect::initialize() {
  addAttributes<LayoutAttr>();
  addOperations<
#define GET_OP_LIST
#include "prefold/interfaces/Ops.cpp.inc"
      >();
}

LogicalResult PrefoldDialect::verifyOperationAttribute(Operation *op,
                                                       NamedAttribute attr) {
  StringRef name = attr.getName();
  if (name == kFingerprintAttr || name == kRecipeAttr ||
      name == kResourcesAttr || name == kReservedAttr || name == kKernelAttr ||
      name == kLayoutAttr || name == kMillisecondsAttr ||
      name == "prefold.folder" || name == "prefold.checkpoints")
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
  if (name == kConstAttr || name == kLayoutAttr || name == kHoldsAttr)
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

LogicalResult LayoutAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                                 StringRef pattern) {
  if (Error error = LayoutPattern::parse(pattern).takeError())
    return emitError() << toString(std::move(error));
  return success();
}

static LogicalResult verifyLaidOut(Operation *op, LayoutAttr attr,
                                   RankedTensorType source,
                                   RankedTensorType laidOut) {
  Expected<Layout> layout = LayoutPattern::apply(attr.getPattern(), source);
  if (!layout)
    return op->emitOpError(toString(layout.takeError()));
  Type expected = layout->getType(layout->getSourceFieldBits() == 0
                                      ? source.getElementType()
                                      : laidOut.getElementType());
  if (expected != laidOut)
    return op->emitOpError()
           << "has " << laidOut << ", but the layout gives " << expected;
  Type field = laidOut.getElementType();
  if (layout->getSourceFieldBits() != 0 && layout->getFieldBits() == 0 &&
      !LayoutPattern::holdsField(field, layout->getSourceFieldBits()))
    return op->emitOpError()
           << "cannot hold a field of " << layout->getSourceFieldBits()
           << " bits in " << field;
  return success();
}

LogicalResult RelayoutOp::verify() {
  if (getSource().getType().getEncoding())
    return emitOpError("takes a tensor without an encoding");
  return verifyLaidOut(*this, getLayout(), getSource().getType(), getType());
}

LogicalResult EncodedOp::verify() {
  auto layout = dyn_cast_if_present<LayoutAttr>(getType().getEncoding());
  if (!layout)
    return emitOpError(
        "must give a tensor with a #prefold.layout as its encoding");
  return verifyLaidOut(*this, layout, getType(), getSource().getType());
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
