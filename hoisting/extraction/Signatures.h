// Changes what functions, calls and loops take and give.

#ifndef PREFOLD_HOISTING_EXTRACTION_SIGNATURES_H
#define PREFOLD_HOISTING_EXTRACTION_SIGNATURES_H

#include "prefold/hoisting/analysis/CarriedValues.h"

#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace prefold {

void appendArguments(mlir::CallOpInterface call, ValueRange values);

/// Puts the last arguments of the entry block, one for each of `attrs`, into
/// the signature. Doing so for each new argument would take quadratic time.
void declareArguments(FunctionOpInterface function,
                      ArrayRef<mlir::DictionaryAttr> attrs);

void eraseSenders(ArrayRef<const Forwarding *> forwardings);

/// Erases block arguments and results that have neither senders nor uses. An op
/// that loses results is built anew.
LogicalResult eraseReceivers(ArrayRef<Value> receivers);

} // namespace prefold

#endif // PREFOLD_HOISTING_EXTRACTION_SIGNATURES_H
