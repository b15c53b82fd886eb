#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"

using namespace mlir;
using namespace prefold;

namespace {
/// The answer of a function says whether calls of it may be evaluated.
struct FunctionModel
    : HoistableOpInterface::ExternalModel<FunctionModel, func::FuncOp> {
  Verdict isHoistable(Operation *op) const {
    using LLVM::Linkage;
    auto linkage = op->getAttrOfType<LLVM::LinkageAttr>("llvm.linkage");
    if (linkage && llvm::is_contained({Linkage::Weak, Linkage::Linkonce,
                                       Linkage::ExternWeak, Linkage::Common},
                                      linkage.getLinkage()))
      return Verdict::no(
          Reason::NotHoistable,
          "The callee is weak, so the linker may replace it.",
          "Give it internal or weak_odr linkage, if this body is final.");
    return Verdict::yes();
  }
  bool isAtomic(Operation *op) const { return false; }
};
} // namespace

void models::registerFunc(DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *context, func::FuncDialect *) {
    func::FuncOp::attachInterface<FunctionModel>(*context);
    // The analysis checks the ops of a callee, as it does those of a region.
    func::CallOp::attachInterface<PassThroughModel<func::CallOp>>(*context);
    func::ReturnOp::attachInterface<PassThroughModel<func::ReturnOp>>(*context);
  });
}
