#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;

namespace {
struct ArithModel : models::ExactDialectModel {
  using ExactDialectModel::ExactDialectModel;

  // MLIR calls some of the divisions speculatable, although they trap.
  Hazard getHazard(Operation *op) const override {
    if ((isa<CeilDivSIOp, CeilDivUIOp, DivSIOp, DivUIOp, FloorDivSIOp, RemSIOp,
             RemUIOp>(op) &&
         !models::dividesBySafeLiteral(op)) ||
        models::hasDynamicShapes(op) ||
        (!isa<BitcastOp, ConstantOp, SelectOp>(op) &&
         models::mayLeaveItsType(op)))
      return Hazard::Trap;
    auto flagged = dyn_cast<ArithIntegerOverflowFlagsInterface>(op);
    if (isa<FPToSIOp, FPToUIOp, ShLIOp, ShRSIOp, ShRUIOp>(op) ||
        op->hasAttr("isExact") ||
        (flagged && (flagged.hasNoSignedWrap() || flagged.hasNoUnsignedWrap())))
      return Hazard::Poison;
    return Hazard::None;
  }

  Widening getWidening(Operation *op) const override {
    if (isa<AndIOp, DivUIOp, FloorDivSIOp, RemSIOp, RemUIOp, ShLIOp, ShRSIOp,
            ShRUIOp, TruncIOp>(op))
      return Widening::Decodes;
    return isa<CastOpInterface>(op) ? Widening::Converts : Widening::ByType;
  }

  IndexRule getIndexRule(Operation *op) const override {
    if (isa<IndexCastOp>(op) && op->getResult(0).getType().isIndex())
      return IndexRule::SignedCast;
    if (isa<ExtSIOp, ExtUIOp, IndexCastOp, IndexCastUIOp, TruncIOp>(op))
      return IndexRule::Cast;
    if (isa<AddIOp, MaxSIOp, MinSIOp>(op))
      return IndexRule::SumOrChoice;
    return isa<MulIOp>(op) ? IndexRule::Product : IndexRule::Other;
  }
};
} // namespace

void models::registerArith(DialectRegistry &registry) {
  addDialectModel<ArithDialect, ArithModel>(registry);
}
