#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/MLProgram/IR/MLProgram.h"

using namespace mlir;
using namespace prefold;

namespace {
template <typename Load>
struct LoadModel
    : ConstantSourceOpInterface::ExternalModel<LoadModel<Load>, Load> {
  ConstantSource getConstantSource(Operation *op,
                                   SymbolTableCollection &symbols) const {
    ml_program::GlobalOp global = cast<Load>(op).getGlobalOp(symbols);
    ConstantSource source;
    if (!global)
      return source;
    source.global = global;
    source.isMutable = global.getIsMutable();
    if (isa_and_nonnull<ml_program::ExternAttr>(global.getValueAttr()))
      source.weight = global.getSymNameAttr();
    else
      source.data = global.getValueAttr();
    return source;
  }
};
} // namespace

void models::registerMLProgram(DialectRegistry &registry) {
  using namespace ml_program;
  registry.addExtension(+[](MLIRContext *context, MLProgramDialect *) {
    GlobalLoadOp::attachInterface<LoadModel<GlobalLoadOp>>(*context);
    GlobalLoadConstOp::attachInterface<LoadModel<GlobalLoadConstOp>>(*context);
  });
}
