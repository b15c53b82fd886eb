#include "prefold/hoisting/analysis/OpSummaries.h"

#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Requests.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/interfaces/upstream/Versions.h"

#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"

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

bool prefold::widens(Operation *op, Type input, Type result) {
  Type from = getStorageType(input);
  Type to = getStorageType(result);
  if (!from || !to || getElementBits(from) >= getElementBits(to))
    return false;
  // A mask that selects between wider values is not widened.
  return getElementBits(from) != 1 || containsOp(op, [](Operation *nested) {
           return OpModel(nested).getWidening() == Widening::Converts &&
                  getElementTypeOrSelf(nested->getOperand(0)).isInteger(1);
         });
}

bool prefold::decodesFields(Operation *op) {
  return containsOp(op, [](Operation *nested) {
    return OpModel(nested).getWidening() == Widening::Decodes;
  });
}

Operation *prefold::getSoleReturn(FunctionOpInterface function) {
  if (!function || !function.getFunctionBody().hasOneBlock() ||
      !OpModel(function).isHoistable())
    return nullptr;
  Operation &exit = function.front().back();
  return exit.hasTrait<OpTrait::ReturnLike>() ? &exit : nullptr;
}

static Obstacle describeUnstorable(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (tensor && tensor.getEncoding() && getStorageType(tensor.getElementType()))
    return {Reason::NotHoistable,
            formatv("Nothing says how to store a tensor with the encoding {0}.",
                    tensor.getEncoding()),
            "Fold before the encoding is set, or attach "
            "HoistableEncodingInterface to it."};
  return {
      Reason::NotHoistable, formatv("A {0} cannot be stored.", type),
      isa<VectorType>(type)
          ? "Fold before the program is vectorized."
          : "Lower the type first, or attach HoistableTypeInterface to it."};
}

std::optional<Obstacle> OpSummaries::findObstacle(const ConstantSource &source,
                                                  Type type) {
  if (source.isMutable)
    return Obstacle{Reason::MutableGlobal,
                    "The global is mutable, so its first value may change."};
  auto resource = dyn_cast_if_present<DenseResourceElementsAttr>(source.data);
  if (!source.weight &&
      (!source.data || (resource && !resource.getRawHandle().getBlob())))
    return Obstacle{Reason::MissingData, "Its data is elided or absent."};

  auto shaped = dyn_cast<ShapedType>(type);
  if (source.weight && !(shaped && shaped.hasStaticShape()))
    return Obstacle{Reason::DynamicShape, "The weight has no static shape."};
  if (shaped && !getStorageType(type))
    return describeUnstorable(type);
  if (source.data && !upstream::asDenseNumbers(source.data) &&
      !isa<DenseResourceElementsAttr, SparseElementsAttr, IntegerAttr,
           FloatAttr, ArrayAttr>(source.data))
    return Obstacle{Reason::NotHoistable, "Its data is in an unknown form."};
  return std::nullopt;
}

std::optional<Obstacle> OpSummaries::findOwnObstacle(Operation *op) {
  if (!ignorePins && isPinned(op))
    return Obstacle{Reason::Pinned, "It is marked prefold.keep."};

  if (auto source = getConstantSource(op, symbols);
      source && OpModel(op).getHazard() != Hazard::Poison) {
    if (source->weight && !source->isMutable)
      return Obstacle{Reason::NotHoistable, "It loads a named weight."};
    return findObstacle(*source, op->getResult(0).getType());
  }

  OpModel model(op);
  if (Verdict verdict = model.isHoistable();
      !verdict && !(ignorePins && verdict.getReason() == Reason::Pinned))
    return Obstacle::of(verdict);
  for (Region &region : op->getRegions())
    if (!region.empty() && !region.hasOneBlock())
      return Obstacle{Reason::NotHoistable, "It has unstructured branches."};
  for (Type type : op->getResultTypes()) {
    if (isa<UnrankedTensorType>(type))
      return Obstacle{Reason::DynamicShape, "Its result has no static rank."};
    if (!getStorageType(type))
      return describeUnstorable(type);
  }
  for (Type type : op->getOperandTypes())
    if (getElementTypeOrSelf(type).isInteger(0))
      return describeUnstorable(type);
  if (exact && !model.isExact())
    return Obstacle{Reason::Inexact,
                    "Its rounding may differ from that of a back end."};
  return std::nullopt;
}

void OpSummaries::Summary::addWidened(Type type) {
  if (type && (!widened || getByteSize(type) > getByteSize(widened)))
    widened = type;
}

void OpSummaries::Summary::add(Summary part) {
  size = llvm::SaturatingAdd(size, part.size);
  callDepth = std::max(callDepth, part.callDepth);
  mayTrap |= part.mayTrap;
  addWidened(part.widened);
  if (part.obstacle &&
      (!obstacle || part.obstacle->reason < obstacle->reason)) {
    obstacle = std::move(part.obstacle);
    culprit = part.culprit;
  }
}

OpSummaries::Summary OpSummaries::summarizeCallee(Operation *call) {
  auto refuse = [&](Reason reason, StringRef detail) {
    return Summary{Obstacle{reason, detail.str()}, call, 1, 0,
                   /*mayTrap=*/true};
  };
  FunctionOpInterface function = getCallee(call, symbols);
  if (!function || function.isExternal())
    return refuse(Reason::SideEffects,
                  "The callee has no body, so it may have side effects.");
  if (!ignorePins && isPinned(function))
    return refuse(Reason::Pinned, "The callee is marked prefold.keep.");
  if (Verdict verdict = OpModel(function).isHoistable();
      !verdict && !ignorePins)
    return {Obstacle::of(verdict), call};
  if (!function.getFunctionBody().hasOneBlock())
    return refuse(Reason::NotHoistable,
                  "The callee has unstructured branches.");
  if (callStack.contains(function))
    return refuse(Reason::NotHoistable, "The callee is recursive.");

  Summary tooDeep =
      refuse(Reason::NotHoistable, "Calls nest more than 64 deep.");
  if (!summaries.contains(function)) {
    if (callStack.size() == kMaxCallDepth)
      return tooDeep;
    callStack.insert(function);
    Summary body;
    for (Operation &op : function.front())
      body.add(summarizeNested(&op));
    callStack.erase(function);
    if (body.obstacle && !isa<CallOpInterface>(body.culprit))
      body.obstacle->detail = formatv(
          "It calls {0}. {1}", body.culprit->getName(), body.obstacle->detail);
    summaries[function] = std::move(body);
  }
  Summary summary = summaries.at(function);
  summary.culprit = call;
  if (++summary.callDepth > kMaxCallDepth)
    summary.add(tooDeep);
  if (summary.size > kMaxInlinedOps)
    summary.add(refuse(Reason::CostLimit,
                       "The callee has over a million ops, inlined."));
  return summary;
}

OpSummaries::Summary OpSummaries::summarize(Operation *op) {
  if (auto known = summaries.find(op); known != summaries.end())
    return known->second;
  Summary summary{findOwnObstacle(op), op};
  if (isa<CallOpInterface>(op) && !summary.obstacle)
    summary.add(summarizeCallee(op));
  else
    summary.mayTrap = !op->hasTrait<OpTrait::ReturnLike>() &&
                      OpModel(op).getHazard() == Hazard::Trap;
  bool isNest = false;
  for (Region &region : op->getRegions()) {
    for (Operation &nested : region.getOps()) {
      isNest |= nested.getNumRegions() != 0;
      summary.add(summarizeNested(&nested));
    }
  }
  summary.mayTrap &= !llvm::is_contained(
      {OpRequest::Store, OpRequest::StoreMoved, OpRequest::Check},
      getRequest(op));
  if (isNest)
    summaries[op] = summary;
  return summary;
}

OpSummaries::Summary OpSummaries::summarizeNested(Operation *op) {
  Summary summary = summarize(op);
  for (OpOperand &operand : op->getOpOperands())
    if (Type type = operand.get().getType();
        op->getNumResults() != 0 &&
        getElementCount(type) >= kMinNarrowElements && mayRead(operand) &&
        widens(op, type, op->getResult(0).getType()))
      summary.addWidened(type);
  return summary;
}

std::optional<Obstacle> OpSummaries::findObstacle(Operation *op) {
  Summary summary = summarize(op);
  if (summary.obstacle && summary.culprit != op)
    summary.obstacle->detail =
        formatv("Its body holds {0}. {1}", summary.culprit->getName(),
                summary.obstacle->detail);
  return summary.obstacle;
}
