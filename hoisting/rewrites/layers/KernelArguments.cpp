#include "prefold/hoisting/rewrites/layers/KernelArguments.h"

#include "prefold/interfaces/Sizes.h"

using namespace mlir;
using namespace prefold;
using Role = StoredWeight::Role;

/// Does `op` give the number that `leaf` holds in another type, but for
/// rounding?
static bool converts(Operation &op, const Chain::Node &leaf) {
  if (!isa<CastOpInterface>(op) ||
      isa<arith::BitcastOp, UnrealizedConversionCastOp>(op))
    return false;
  Type to = op.getResult(0).getType();
  if (isa<FloatType>(to) || isa<FloatType>(op.getOperand(0).getType()))
    return isWideFloat(to);
  return getElementBits(to) >=
         (leaf.field ? leaf.field->bits : getElementBits(leaf.type));
}

/// Is the one step of `chain` no more than conversions, and perhaps products of
/// different leaves?
static bool isAsStored(const Chain &chain, bool mayMultiply) {
  const Chain::Node &step = chain.nodes.back();
  if (!step.body)
    return true;
  return llvm::all_of(
      step.body->front().without_terminator(), [&](Operation &op) {
        return llvm::all_of(op.getOperands(), std::mem_fn(&Value::hasOneUse)) &&
               ((mayMultiply && isa<arith::MulFOp>(op)) ||
                converts(op, chain.nodes.front()));
      });
}

/// Integers are codes, which a kernel has to decode.
static bool isCoded(Chain &scale) {
  return llvm::any_of(scale.getLeaves(), [](const Chain::Node &leaf) {
    return !isa<FloatType>(leaf.type);
  });
}

Error prefold::checkKernelArguments(Emitter &b, StoredWeight &weight) {
  Layout::Shape shape = weight.toMatrix.getShape();
  for (Role wanted : {Role::Scales, Role::ZeroPoints}) {
    StringRef name = wanted == Role::Scales ? "scales" : "zero points";
    if (llvm::count(weight.roles, wanted) > 1)
      return createStringError("it has several tensors of " + name);
    for (auto [node, role] :
         llvm::zip_equal(weight.chain.nodes, weight.roles)) {
      if (role != wanted)
        continue;
      Repeated::Dims dims = node.leaf->split(b, shape);
      if (dims.end()[-2].getHeld() !=
              shape.end()[-2] / weight.storage.groupSize ||
          dims.back().getHeld() != shape.back())
        return createStringError("its " + name +
                                 " are not one for each group and output");
    }
  }
  if (llvm::is_contained(weight.roles, Role::Scales) &&
      !(weight.scale && (isCoded(*weight.scale) ||
                         isAsStored(*weight.scale, /*mayMultiply=*/true))))
    return createStringError("its scales are not used as they are stored");
  if (weight.storage.hasZeroPoints &&
      !(llvm::is_contained(weight.roles, Role::ZeroPoints) &&
        weight.zeroPoint &&
        isAsStored(*weight.zeroPoint, /*mayMultiply=*/false)))
    return createStringError("its zero points are not used as they are stored");
  return Error::success();
}
