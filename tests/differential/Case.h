// A case is a module with one function, and says all about itself in
// attributes. So the text that a failure prints can be run again as it is.

#ifndef PREFOLD_TESTS_DIFFERENTIAL_CASE_H
#define PREFOLD_TESTS_DIFFERENTIAL_CASE_H

#include "mlir/IR/BuiltinOps.h"

namespace prefold::differential {

using Shape = llvm::SmallVector<int64_t>;

/// On each argument: the value that it has at run time.
inline constexpr llvm::StringLiteral kValueAttr = "differential.value";
/// On the module: options of `prefold-pipeline`. With it, the case tests the
/// rewrites, and without it the evaluator.
inline constexpr llvm::StringLiteral kFlagsAttr = "differential.flags";
/// On the module: the error that a rewrite may make, relative to the largest
/// value of a result. Without it, all bits must stay.
inline constexpr llvm::StringLiteral kToleranceAttr = "differential.tolerance";

/// On the module: no sum cancels, so that the tolerance holds for results of
/// any magnitude. Without it, results below 1 count as 1.
inline constexpr llvm::StringLiteral kPositiveAttr = "differential.positive";
/// On the module: a changed weight would leave the range of its type. Only then
/// may the check of a rewrite fail the run.
inline constexpr llvm::StringLiteral kOutOfRangeAttr =
    "differential.out_of_range";
/// On the module: it is too large for the reference, so the general evaluator
/// takes that part.
inline constexpr llvm::StringLiteral kLargeAttr = "differential.large";

/// A few ops of any kind, on constants.
mlir::OwningOpRef<mlir::ModuleOp> generateExpression(mlir::MLIRContext *context,
                                                     uint64_t seed);
/// The same, on enough elements for blocked copies and products that are made
/// where they are read.
mlir::OwningOpRef<mlir::ModuleOp>
generateLargeExpression(mlir::MLIRContext *context, uint64_t seed);
/// What one of the layout rewrites looks for, or something close to it.
mlir::OwningOpRef<mlir::ModuleOp> generatePattern(mlir::MLIRContext *context,
                                                  uint64_t seed);

} // namespace prefold::differential

#endif // PREFOLD_TESTS_DIFFERENTIAL_CASE_H
