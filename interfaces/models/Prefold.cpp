// The ops and the encoding by which a program states a layout.

#include "prefold/interfaces/Builders.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/LayoutPattern.h"
#include "prefold/interfaces/models/Common.h"

using namespace mlir;
using namespace prefold;

namespace {
template <typename Op>
struct LayoutOpModel
    : HoistableOpInterface::ExternalModel<LayoutOpModel<Op>, Op> {
  Verdict isLeaf(Operation *op, OpResult) const {
    return isa<RelayoutOp>(op)
               ? Verdict::yes()
               : Verdict::no(Reason::NotLeaf,
                             "It only gives laid-out data its encoded type.");
  }
  bool isExact(Operation *) const { return true; }
  Hazard getHazard(Operation *) const { return Hazard::None; }
};

template <typename Op>
struct LayoutLowering
    : EvaluableOpInterface::ExternalModel<LayoutLowering<Op>, Op> {
  FailureOr<SmallVector<Value>> lower(Operation *op, OpBuilder &builder,
                                      ValueRange operands) const {
    auto type = cast<RankedTensorType>(op->getResult(0).getType());
    auto relayout = dyn_cast<RelayoutOp>(op);
    Layout layout = llvm::cantFail(
        relayout
            ? LayoutPattern::apply(relayout.getLayout().getPattern(),
                                   relayout.getSource().getType())
            : LayoutPattern::apply(
                  cast<LayoutAttr>(type.getEncoding()).getPattern(), type));
    Layout::BuildOptions options;
    if (!relayout)
      layout = layout.inverse();
    if (layout.getFieldBits() == 0)
      options.fieldType = type.getElementType();
    Emitter b(op->getLoc(), builder);
    return SmallVector<Value>{buildBitcast(
        b, layout.build(b, operands[0], options), type.getElementType())};
  }
};

struct EncodingModel
    : HoistableEncodingInterface::ExternalModel<EncodingModel, LayoutAttr> {
  Value buildFromStorage(Attribute layout, OpBuilder &builder, Location loc,
                         Value stored) const {
    auto type = cast<RankedTensorType>(stored.getType());
    return tensor::CastOp::create(
        builder, loc,
        RankedTensorType::get(type.getShape(), type.getElementType(), layout),
        stored);
  }
};
} // namespace

void models::registerPrefold(DialectRegistry &registry) {
  addModels<PrefoldDialect, LayoutOpModel, EncodedOp, RelayoutOp>(registry);
  addModels<PrefoldDialect, LayoutLowering, EncodedOp, RelayoutOp>(registry);
  registry.addExtension(+[](MLIRContext *context, PrefoldDialect *) {
    LayoutAttr::attachInterface<EncodingModel>(*context);
  });
}
