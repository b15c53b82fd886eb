// Brings the names of LLVM and MLIR that are used everywhere into Prefold's
// namespace, as mlir/Support/LLVM.h does for MLIR. Installed headers do without
// it, so that they add no names to their users' code.

#ifndef PREFOLD_INTERFACES_LLVM_H
#define PREFOLD_INTERFACES_LLVM_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlir {
class AffineMap;
class FunctionOpInterface;
class Location;
class MLIRContext;
class ModuleOp;
class OpBuilder;
class Operation;
class RankedTensorType;
class Type;
class Value;
class ValueRange;
} // namespace mlir

namespace prefold {
using llvm::ArrayRef;
using llvm::createStringError;
using llvm::Error;
using llvm::Expected;
using llvm::FailureOr;
using llvm::formatv;
using llvm::LogicalResult;
using llvm::SmallVector;
using llvm::StringLiteral;
using llvm::StringRef;
using llvm::Twine;
using mlir::AffineMap;
using mlir::DenseMap;
using mlir::function_ref;
using mlir::FunctionOpInterface;
using mlir::Location;
using mlir::MLIRContext;
using mlir::ModuleOp;
using mlir::OpBuilder;
using mlir::Operation;
using mlir::RankedTensorType;
using mlir::Type;
using mlir::Value;
using mlir::ValueRange;
} // namespace prefold

#endif // PREFOLD_INTERFACES_LLVM_H
