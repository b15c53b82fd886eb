#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;
using namespace prefold;

namespace {
/// The analysis asks the ops of a callee as it asks those of a region.
template <typename Op>
struct PassThroughModel
    : HoistableOpInterface::ExternalModel<PassThroughModel<Op>, Op> {
  Verdict isHoistable(Operation *op) const { return Verdict::yes(); }
  bool isExact(Operation *op) const { return true; }
};
} // namespace

void models::registerFunc(DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *context, func::FuncDialect *) {
    func::CallOp::attachInterface<PassThroughModel<func::CallOp>>(*context);
    func::ReturnOp::attachInterface<PassThroughModel<func::ReturnOp>>(*context);
  });
}
