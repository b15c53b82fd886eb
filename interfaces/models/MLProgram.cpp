#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/MLProgram/IR/MLProgram.h"

using namespace mlir;
using namespace prefold;

namespace {
struct GlobalModel
    : GlobalOpInterface::ExternalModel<GlobalModel, ml_program::GlobalOp> {
  ConstantSource getContents(Operation *op) const {
    auto global = cast<ml_program::GlobalOp>(op);
    if (isa_and_nonnull<ml_program::ExternAttr>(global.getValueAttr()))
      return {{}, global.getSymNameAttr(), op, global.getIsMutable()};
    return {global.getValueAttr(), {}, op, global.getIsMutable()};
  }
  Type getContentType(Operation *op) const {
    return cast<ml_program::GlobalOp>(op).getType();
  }
};

template <typename Load>
struct LoadModel
    : ConstantSourceOpInterface::ExternalModel<LoadModel<Load>, Load> {
  ConstantSource getConstantSource(Operation *op,
                                   SymbolTableCollection &symbols) const {
    Operation *global = cast<Load>(op).getGlobalOp(symbols);
    return global ? cast<GlobalOpInterface>(global).getContents()
                  : ConstantSource();
  }
};
} // namespace

void models::registerMLProgram(DialectRegistry &registry) {
  using namespace ml_program;
  registry.addExtension(+[](MLIRContext *context, MLProgramDialect *) {
    GlobalOp::attachInterface<GlobalModel>(*context);
    GlobalLoadOp::attachInterface<LoadModel<GlobalLoadOp>>(*context);
    GlobalLoadConstOp::attachInterface<LoadModel<GlobalLoadConstOp>>(*context);
  });
}
