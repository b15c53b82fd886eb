#include "prefold/hoisting/analysis/Hoistability.h"

#include "prefold/hoisting/analysis/OpModel.h"
#include "prefold/interfaces/Dialect.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace prefold;

/// Evaluation inlines calls, so these bound its stack and its compile time.
static constexpr unsigned kMaxCallDepth = 64;
static constexpr uint64_t kMaxInlinedOps = 1'000'000;

void prefold::keepFirstListed(std::optional<Obstacle> &first,
                              std::optional<Obstacle> other) {
  if (other && (!first || other->reason < first->reason))
    first = std::move(other);
}

std::optional<Obstacle> Hoistability::findObstacle(const ConstantSource &source,
                                                   Type type) {
  if (source.isMutable)
    return Obstacle{Reason::MutableGlobal,
                    "The global is mutable, so its first value may change."};
  if (isa_and_nonnull<ub::PoisonAttr>(source.data))
    return Obstacle{Reason::UndefinedContents, "Its value is poison."};
  auto resource = dyn_cast_if_present<DenseResourceElementsAttr>(source.data);
  if (!source.weight &&
      (!source.data || (resource && !resource.getRawHandle().getBlob())))
    return Obstacle{Reason::MissingData, "Its data is elided or absent."};

  auto shaped = dyn_cast<ShapedType>(type);
  if (source.weight && !(shaped && shaped.hasStaticShape()))
    return Obstacle{Reason::DynamicShape, "The weight has no static shape."};
  if (shaped && !getStorageType(type))
    return Obstacle{Reason::NotHoistable,
                    llvm::formatv("A {0} cannot be stored.", type)};
  if (source.data && !isa<DenseIntOrFPElementsAttr, DenseResourceElementsAttr,
                          IntegerAttr, FloatAttr, ArrayAttr>(source.data))
    return Obstacle{Reason::NotHoistable, "Its data is in an unknown form."};
  return std::nullopt;
}

std::optional<Obstacle> Hoistability::findOwnObstacle(Operation *op) {
  if (!ignorePins && op->getDiscardableAttr(kKeepAttr))
    return Obstacle{Reason::Pinned, "It is marked prefold.keep."};

  if (auto source = getConstantSource(op, symbols);
      source && !isa<ub::PoisonOp>(op)) {
    if (source->weight && !source->isMutable)
      return Obstacle{Reason::NotHoistable, "It loads a named weight."};
    return findObstacle(*source, op->getResult(0).getType());
  }

  OpModel model(op);
  if (Verdict verdict = model.isHoistable(); !verdict)
    return Obstacle{verdict.getReason(), verdict.getDetail().str()};
  for (Region &region : op->getRegions())
    if (!region.empty() && !region.hasOneBlock())
      return Obstacle{Reason::NotHoistable, "It has unstructured branches."};
  for (Type type : op->getResultTypes()) {
    if (isa<UnrankedTensorType>(type))
      return Obstacle{Reason::DynamicShape, "Its result has no static rank."};
    if (!getStorageType(type))
      return Obstacle{Reason::NotHoistable,
                      llvm::formatv("A {0} cannot be stored.", type)};
  }
  if (exact && !model.isExact())
    return Obstacle{Reason::Inexact,
                    "Its rounding may differ from that of a back end."};
  return isa<func::CallOp>(op) ? findInCallee(op) : std::nullopt;
}

std::optional<Obstacle> Hoistability::findInCallee(Operation *call) {
  auto function = symbols.lookupNearestSymbolFrom<func::FuncOp>(
      call, cast<func::CallOp>(call).getCalleeAttr());
  if (!function || function.isExternal())
    return Obstacle{Reason::SideEffects,
                    "The callee has no body, so it may have side effects."};
  if (callDepth == kMaxCallDepth)
    return Obstacle{Reason::NotHoistable, "Calls nest more than 64 deep."};

  // The placeholder is what a recursive call finds.
  Callee callee{Obstacle{Reason::NotHoistable, "The callee is recursive."}};
  if (callees.try_emplace(function, callee).second) {
    callee.obstacle.reset();
    if (!ignorePins && function->getDiscardableAttr(kKeepAttr))
      callee.obstacle = {Reason::Pinned, "The callee is marked prefold.keep."};
    else if (!function.getBody().hasOneBlock())
      callee.obstacle = {Reason::NotHoistable,
                         "The callee has unstructured branches."};
    uint64_t callerSize = std::exchange(inlinedSize, 0);
    ++callDepth;
    for (Operation &op : function.front()) {
      std::optional<Obstacle> obstacle = findObstacle(&op);
      if (obstacle && !isa<func::CallOp>(op))
        obstacle->detail =
            llvm::formatv("It calls {0}. {1}", op.getName(), obstacle->detail);
      keepFirstListed(callee.obstacle, std::move(obstacle));
    }
    --callDepth;
    callee.size = std::exchange(inlinedSize, callerSize);
    if (callee.size > kMaxInlinedOps)
      keepFirstListed(callee.obstacle,
                      Obstacle{Reason::CostLimit,
                               "The callee has over a million ops, inlined."});
    callees[function] = callee;
  }
  inlinedSize = llvm::SaturatingAdd(inlinedSize, callees[function].size);
  return callees[function].obstacle;
}

std::optional<Obstacle> Hoistability::findObstacle(Operation *op) {
  std::optional<Obstacle> first;
  op->walk<WalkOrder::PreOrder>([&](Operation *nested) {
    inlinedSize = llvm::SaturatingAdd<uint64_t>(inlinedSize, 1);
    std::optional<Obstacle> obstacle = findOwnObstacle(nested);
    if (obstacle && nested != op)
      obstacle->detail = llvm::formatv("Its body holds {0}. {1}",
                                       nested->getName(), obstacle->detail);
    keepFirstListed(first, std::move(obstacle));
  });
  return first;
}
