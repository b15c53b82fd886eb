// Each of these appends a random op that reads `x`, and returns its result.
// Those that return null did not find `x` suitable.

#ifndef PREFOLD_TESTS_DIFFERENTIAL_GENERATOR_OPS_H
#define PREFOLD_TESTS_DIFFERENTIAL_GENERATOR_OPS_H

#include "prefold/tests/differential/generator/Program.h"

namespace prefold::differential {

/// Gives another operand like `x`, with the element type asked for.
using OperandSource = llvm::function_ref<mlir::Value(mlir::Type)>;

/// An op with one right answer, on a scalar or a tensor.
mlir::Value addArithmetic(Program &p, mlir::Value x, OperandSource other);
/// A transcendental function.
mlir::Value addLibm(Program &p, mlir::Value x, OperandSource other);
/// The step of a reduction.
mlir::Value addCombiner(Program &p, mlir::Value sum, mlir::Value x);
/// Is it a type that arithmetic is evaluated in?
bool hasArithmetic(mlir::Type type);

mlir::Value addTranspose(Program &p, mlir::Value x);
mlir::Value addBroadcast(Program &p, mlir::Value x);
mlir::Value addPack(Program &p, mlir::Value x);
mlir::Value addUnpack(Program &p, mlir::Value x);
mlir::Value addReshape(Program &p, mlir::Value x);
mlir::Value addExtractSlice(Program &p, mlir::Value x);
mlir::Value addInsertSlice(Program &p, mlir::Value x);
mlir::Value addPad(Program &p, mlir::Value x);
mlir::Value addConcat(Program &p, mlir::Value x);
/// Cuts `x` into slices that cover it, and joins them in reverse.
mlir::Value addShuffle(Program &p, mlir::Value x);
mlir::Value addElementAccess(Program &p, mlir::Value x);
mlir::Value addGather(Program &p, mlir::Value x);
/// Reads `x` by index arithmetic, an indexing map or a table.
mlir::Value addIndexedRead(Program &p, mlir::Value x);
/// Unpacks the nibbles of some words, moves them and packs them again.
mlir::Value addRepack(Program &p, mlir::Value x);

mlir::Value addElementwise(Program &p, mlir::Value x);
mlir::Value addNamedElementwise(Program &p, mlir::Value x);
mlir::Value addGeneric(Program &p, mlir::Value x);
mlir::Value addReduction(Program &p, mlir::Value x);
/// Combines `x` along `dims`, which `init` keeps with any extent. Only the
/// first element along those is written.
mlir::Value reduceKeepingRank(
    Program &p, mlir::Value x, mlir::Value init, mlir::ArrayRef<int64_t> dims,
    llvm::function_ref<mlir::Value(mlir::Value, mlir::Value)> combine);
mlir::Value addLookup(Program &p, mlir::Value x);
mlir::Value addLoop(Program &p, mlir::Value x);
mlir::Value addCall(Program &p, mlir::Value x);
/// Makes some elements poison, moves them about, and mostly drops them again.
mlir::Value addMaskedPoison(Program &p, mlir::Value x);
/// Adds a product to a constant that nothing else reads, or inserts into it.
mlir::Value addUpdate(Program &p, mlir::Value x);
/// An assertion on the elements of `x`, which mostly holds.
mlir::Value addCheck(Program &p, mlir::Value x);
/// An `scf.if` on the scalar `x`.
mlir::Value addBranch(Program &p, mlir::Value x, OperandSource other);
/// An op of TOSA, or casts of the quant dialect.
mlir::Value addTosa(Program &p, mlir::Value x);
mlir::Value addQuant(Program &p, mlir::Value x);
/// Makes the op that was just added work on dynamic shapes, if it can.
mlir::Value hideShapes(Program &p, mlir::Value result);

/// These may round sums differently, so nothing may compute on their results.
mlir::Value addContraction(Program &p, mlir::Value x);
mlir::Value addConvolution(Program &p, mlir::Value x);

/// Gives an operand of a product: 0 and 1 are the factors, and 2 the init.
using FactorSource =
    llvm::function_ref<mlir::Value(unsigned, mlir::ArrayRef<int64_t>)>;
/// A convolution in one of the three usual layouts. `channel` is set to the
/// dimension of the result that has the filters.
mlir::Value buildConvolution(Program &p, FactorSource factor, bool isPlain3x3,
                             int64_t &channel);

/// A product with a weight, and perhaps a batch norm. Adds the `flags` that
/// would rewrite it.
mlir::Value buildLayer(Program &p, std::string &flags);

/// A few convolutions with the ops that usually stand between them.
mlir::Value buildNetwork(Program &p, std::string &flags);
/// Products with weights, in the forms that transformers have.
mlir::Value buildProjections(Program &p, std::string &flags);
/// Three tile sizes, as a flag spells them.
std::string pickTiles(Program &p);
/// A product in a narrow type with a scale and a shift, whose values lie near
/// the ends of that type's range.
mlir::Value buildExtremeLayer(Program &p, std::string &flags);
/// Two products of run-time values, with a reduction of the scores between.
mlir::Value buildAttention(Program &p, std::string &flags);
/// A product with narrow or quantized weights, and a scale or an adapter.
mlir::Value buildNarrowLayer(Program &p, std::string &flags);
/// A product with such a weight as `buildWidenedWeight` gives, for a target.
mlir::Value buildQuantizedLayer(Program &p, std::string &flags);
/// A generic with the body of a matmul, and maps that are only nearly those.
mlir::Value buildNearProduct(Program &p, mlir::Type type);

/// A matrix of f32 from bytes or words, with scales and perhaps zero points.
mlir::Value buildWidenedWeight(Program &p, mlir::ArrayRef<int64_t> shape);
/// Such a weight, after layouts, slices, pads and concats.
mlir::Value buildMovedWeight(Program &p);

/// One body with work on constants of smaller shapes beside that on an input.
mlir::Value buildFusedBody(Program &p);

/// Loops and branches of every kind, which update a few tensors.
mlir::Value buildTangle(Program &p);

/// These move all ops so far behind a boundary, and replace the results.
void wrapInCalls(Program &p);
void wrapInLoop(Program &p);
void wrapInBranch(Program &p);

} // namespace prefold::differential

#endif // PREFOLD_TESTS_DIFFERENTIAL_GENERATOR_OPS_H
