#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;
using namespace prefold;

namespace {
/// An assertion moves with the body that holds it, and is checked when that
/// body is evaluated.
struct AssertModel
    : HoistableOpInterface::ExternalModel<AssertModel, cf::AssertOp> {
  Verdict isHoistable(Operation *op) const { return Verdict::yes(); }
  bool isExact(Operation *op) const { return true; }
};
} // namespace

void models::registerControlFlow(DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *context, cf::ControlFlowDialect *) {
    cf::AssertOp::attachInterface<AssertModel>(*context);
  });
}
