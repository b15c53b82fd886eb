#include "prefold/interfaces/OpModel.h"

#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/Walks.h"

#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/IndexingMapOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;
using namespace prefold;

OpModel::OpModel(Operation *op)
    : op(op), own(dyn_cast<HoistableOpInterface>(op)),
      dialect(op->isRegistered()
                  ? dyn_cast<HoistableDialectInterface>(op->getDialect())
                  : nullptr) {}

const HoistableDialectInterface &OpModel::askDialect() const {
  static const HoistableDialectInterface defaults(/*dialect=*/nullptr);
  return dialect ? *dialect : defaults;
}

bool OpModel::isUnknown() const {
  return !own && !dialect && !isa<InitializerOp>(op);
}

Verdict OpModel::isHoistable() {
  if (own)
    return own.isHoistable();
  if (dialect)
    return dialect->isHoistable(op);
  if (auto effects = dyn_cast<MemoryEffectOpInterface>(op);
      effects && !effects.hasNoEffect())
    return requireNoEffects(op);
  return Verdict::no(Reason::NotHoistable,
                     "Neither the op nor its dialect opts in to hoisting.");
}

Verdict OpModel::isLeaf(OpResult result) {
  Verdict verdict = own ? own.isLeaf(result) : askDialect().isLeaf(result);
  if (!verdict)
    return verdict;
  switch (getMovement().kind) {
  case Movement::Empty:
    return Verdict::no(Reason::NotLeaf, "It has no contents to store.");
  case Movement::Fill:
    return Verdict::no(
        Reason::NotLeaf,
        "A fill is cheaper fused with its consumer than stored.");
  case Movement::Broadcast:
    return Verdict::no(
        Reason::NotLeaf,
        "A broadcast is cheaper fused with its consumer than stored.");
  default:
    return verdict;
  }
}

Verdict OpModel::isOperandHoistable(OpOperand &operand) {
  return own ? own.isOperandHoistable(operand)
             : askDialect().isOperandHoistable(operand);
}

bool OpModel::isAtomic() {
  if (own)
    return own.isAtomic();
  if (isa<FunctionOpInterface>(op) || op->hasTrait<OpTrait::SymbolTable>())
    return false;
  return dialect ? dialect->isAtomic(op) : !isa<RegionBranchOpInterface>(op);
}

bool OpModel::isLayoutTransparent() {
  return own ? own.isLayoutTransparent() : askDialect().isLayoutTransparent(op);
}

bool OpModel::isExact() {
  return (own ? own.isExact() : askDialect().isExact(op)) || getMovement();
}

Movement OpModel::getMovement() {
  if (op->getNumResults() != 1)
    return {};
  return own ? own.getMovement() : askDialect().getMovement(op);
}

bool OpModel::isDescribedMovement() {
  Movement movement = getMovement();

  if (!movement || op->getNumOperands() == 0 || op->getNumRegions() != 0 ||
      hasType(op, [](Type type) { return !getElementCount(type); }))
    return false;
  return movement.kind == Movement::Reshape ||
         movement.kind == Movement::Fill || movement.dims || movement.offsets ||
         movement.layout;
}

Hazard OpModel::getHazard() {
  Hazard hazard = own ? own.getHazard() : askDialect().getHazard(op);
  bool isHarmless =
      hazard == Hazard::Trap &&
      (op->hasTrait<OpTrait::ConstantLike>() ||
       isa<ConstantSourceOpInterface>(op) || isDescribedMovement());
  return isHarmless ? Hazard::None : hazard;
}

OperandUse OpModel::getOperandUse(OpOperand &operand) {
  OperandUse use =
      own ? own.getOperandUse(operand) : askDialect().getOperandUse(operand);
  if (use != OperandUse::MayRead)
    return use;
  if (Movement movement = getMovement()) {
    bool isData =
        movement.kind == Movement::Concat || operand.get() == movement.filler ||
        (movement.kind != Movement::Empty && operand.getOperandNumber() == 0);
    return isData ? OperandUse::Moved : use;
  }
  return op->getNumRegions() == 0 && isLayoutTransparent() ? OperandUse::Read
                                                           : use;
}

Widening OpModel::getWidening() {
  return own ? own.getWidening() : askDialect().getWidening(op);
}

bool OpModel::preservesSplats() {
  if (own ? own.preservesSplats() : askDialect().preservesSplats(op))
    return true;
  // An elementwise op keeps splats, but a loop nest may not, since its body can
  // read the loop indices.
  return !isa<IndexingMapOpInterface>(op) && isLayoutTransparent();
}

std::optional<Layer> OpModel::getLayer() {
  return own ? own.getLayer() : askDialect().getLayer(op);
}

IndexRule OpModel::getIndexRule() {
  return own ? own.getIndexRule() : askDialect().getIndexRule(op);
}

std::optional<Layout> OpModel::getLayout() {
  Movement movement = getMovement();
  if (!movement || op->getNumOperands() == 0)
    return std::nullopt;
  auto from = dyn_cast<RankedTensorType>(op->getOperand(0).getType());
  auto to = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  if (!from || !to || isEmptyTensor(from) || isEmptyTensor(to))
    return std::nullopt;
  if (movement.kind == Movement::Transpose && movement.dims)
    return Layout::transpose(from.getShape(), *movement.dims);
  if (movement.kind == Movement::Reshape && !movement.layout &&
      from.hasStaticShape() && to.hasStaticShape())
    return Layout::reshape(from.getShape(), to.getShape());
  return movement.layout && movement.layout->isPlain() ? movement.layout
                                                       : std::nullopt;
}

Hazard prefold::findHazard(Operation *op) {
  Hazard worst = Hazard::None;
  op->walk<WalkOrder::PreOrder>([&](Operation *nested) {
    if (!nested->hasTrait<OpTrait::ReturnLike>())
      worst = std::max(worst, OpModel(nested).getHazard());
    return worst == Hazard::Trap ? WalkResult::interrupt()
                                 : WalkResult::advance();
  });
  return worst;
}

Operation *prefold::lookupSymbol(Operation *user, SymbolRefAttr name,
                                 SymbolTableCollection &symbols) {
  Operation *table = user->hasTrait<OpTrait::SymbolTable>()
                         ? user
                         : user->getParentWithTrait<OpTrait::SymbolTable>();
  return table ? symbols.lookupSymbolIn(table, name) : nullptr;
}

FunctionOpInterface prefold::getCallee(Operation *op,
                                       SymbolTableCollection &symbols) {
  auto call = dyn_cast<CallOpInterface>(op);
  if (!call || !isa<SymbolRefAttr>(call.getCallableForCallee()))
    return {};
  return dyn_cast_if_present<FunctionOpInterface>(
      call.resolveCallableInTable(&symbols));
}
