// Moves the work on arguments that are marked constant into a function that the
// host calls once:
//
//   func @f(%w {prefold.const}, %x) {       func @f_prepare(%w) {
//     %t = linalg.transpose ins(%w)     =>    return linalg.transpose ins(%w)
//     linalg.matmul ins(%x, %t)             }
//   }                                       func @f(%x, %t) { ... }

#ifndef PREFOLD_HOISTING_EXTRACTION_PREPARE_H
#define PREFOLD_HOISTING_EXTRACTION_PREPARE_H

#include "prefold/hoisting/policy/Plan.h"

namespace prefold {

/// `attrs`, and the mark that stops bufferization from writing to an argument
/// which the caller passes again in each call.
mlir::DictionaryAttr markReadOnly(mlir::NamedAttrList attrs,
                                  MLIRContext *context);

/// Leaves the marked arguments and their work in place, without uses.
void outlineMarkedArguments(const Plan &plan);

} // namespace prefold

#endif // PREFOLD_HOISTING_EXTRACTION_PREPARE_H
