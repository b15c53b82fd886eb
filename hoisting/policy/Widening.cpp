#include "prefold/hoisting/policy/Widening.h"

#include "prefold/hoisting/analysis/OpFacts.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace prefold;
using Narrow = Widening::Narrow;

/// Smaller narrow values are scales and indices, not weights.
static constexpr uint64_t kMinNarrowElements = 1024;

static bool contains(Operation *op, function_ref<bool(Operation *)> matches) {
  return op
      ->walk([&](Operation *nested) {
        return matches(nested) ? WalkResult::interrupt()
                               : WalkResult::advance();
      })
      .wasInterrupted();
}

static bool converts(Operation *op, Type input, Type result) {
  Type from = getStorageType(input);
  Type to = getStorageType(result);
  if (!from || !to || getElementBits(from) >= getElementBits(to))
    return false;
  // A mask that selects between wider values is not widened.
  return getElementBits(from) != 1 || contains(op, [](Operation *nested) {
           return isa<CastOpInterface, tosa::CastOp>(nested) &&
                  nested->getNumOperands() == 1 &&
                  getElementTypeOrSelf(nested->getOperand(0)).isInteger(1);
         });
}

/// As when each i32 of `words` holds eight int4 weights.
static bool unpacks(Operation *op, const Term &words, const Term &result) {
  return getElementTypeOrSelf(words.getType()).isInteger() &&
         words.elementCount < result.elementCount &&
         contains(op, llvm::IsaPred<arith::ShRSIOp, arith::ShRUIOp,
                                    tosa::ArithmeticRightShiftOp,
                                    tosa::LogicalRightShiftOp>);
}

static void keepLarger(Narrow &largest, Narrow other) {
  if (other.bytes > largest.bytes)
    largest = other;
}

/// The recursion ends, since only calls of bounded depth are constant.
Narrow Widening::findInside(Operation *root) {
  Narrow narrow;
  root->walk([&](Operation *op) {
    if (auto call = dyn_cast<func::CallOp>(op)) {
      Operation *callee =
          symbols.lookupNearestSymbolFrom(call, call.getCalleeAttr());
      if (!callees.contains(callee)) {
        Narrow inside = findInside(callee);
        callees[callee] = inside;
      }
      keepLarger(narrow, callees[callee]);
    }
    if (op == root || op->getNumResults() == 0)
      return;
    for (OpOperand &operand : op->getOpOperands())
      if (Type type = operand.get().getType();
          getElementCount(type) >= kMinNarrowElements && mayRead(operand) &&
          converts(op, type, op->getResult(0).getType()))
        keepLarger(narrow, {type, getByteSize(type)});
  });
  return narrow;
}

void Widening::add(const Term &term, bool isGiven, bool isLeaf) {
  facts.push_back({{}, &term});
  if (isGiven)
    return;
  Operation *op = term.node->getOp();
  Narrow narrow = findInside(op);
  for (auto [index, input] : llvm::enumerate(term.node->inputs)) {
    if (index < op->getNumOperands() && !mayRead(op->getOpOperand(index)))
      continue;
    const Facts &above = facts[input->id];
    if (index == 0 && (!isLeaf || getReshapedOperand(op)))
      facts.back().compact = above.compact;
    auto isWeight = [](const Term *value) {
      return !value->isSplat && value->elementCount >= kMinNarrowElements;
    };
    if (above.narrow)
      keepLarger(narrow, above.narrow);
    else if (isWeight(above.compact) && unpacks(op, *above.compact, term))
      keepLarger(narrow, {above.compact->getType(), above.compact->getBytes()});
    else if (isWeight(input) && converts(op, input->getType(), term.getType()))
      keepLarger(narrow, {input->getType(), input->getBytes()});
  }
  if (!term.elementCount || term.getBytes() > narrow.bytes)
    facts.back().narrow = narrow;
}
