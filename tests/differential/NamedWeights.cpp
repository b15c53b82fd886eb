#include "prefold/tests/differential/NamedWeights.h"

#include "prefold/interfaces/Dialect.h"
#include "prefold/tests/differential/reference/Reference.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/IR/DialectResourceBlobManager.h"

#include <sys/mman.h>

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;

AsmResourceBlob differential::makeBlob(ArrayRef<char> data,
                                       unsigned misalignment) {
  // Like a file's, a shared mapping keeps its bytes when its pages are dropped.
  size_t length = misalignment + data.size() + 1;
  void *base = mmap(nullptr, length, PROT_READ | PROT_WRITE,
                    MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (base == MAP_FAILED)
    llvm::report_bad_alloc_error("mmap failed");
  MutableArrayRef<char> copy(static_cast<char *>(base) + misalignment,
                             data.size());
  llvm::copy(data, copy.begin());
  return {copy, llvm::MinAlign(64, misalignment),
          [=](void *, size_t, size_t) { munmap(base, length); },
          /*dataIsMutable=*/false};
}

void MemoryCheckpoint::takeConstants(func::FuncOp function, unsigned given) {
  misalignment = given;
  for (auto constant :
       llvm::make_early_inc_range(function.getOps<arith::ConstantOp>())) {
    auto type = dyn_cast<RankedTensorType>(constant.getType());
    if (!type || type.getNumElements() < 2 || !canHold(type) ||
        getWidth(type.getElementType()) < 8 ||
        isa<SplatElementsAttr>(constant.getValue()))
      continue;
    auto dense = dyn_cast<DenseElementsAttr>(constant.getValue());
    std::string name = "w" + std::to_string(tensors.size());
    tensors[name] = {
        type,
        dense ? dense.getRawData()
              : cast<DenseResourceElementsAttr>(constant.getValue()).getData()};
    Builder builder(function);
    (void)function.insertArgument(
        function.getNumArguments(), type,
        builder.getDictionaryAttr({{kWeightAttr, builder.getStringAttr(name)}}),
        constant.getLoc());
    constant.replaceAllUsesWith(function.getArguments().back());
    constant.erase();
  }
}

void MemoryCheckpoint::giveValues(func::FuncOp function) const {
  auto getValue = [&](StringRef name, Type type) {
    return DenseResourceElementsAttr::get(
        cast<ShapedType>(type), name,
        makeBlob(tensors.at(name.str()).second, 0));
  };
  for (auto [index, type] : llvm::enumerate(function.getArgumentTypes()))
    if (auto name = function.getArgAttrOfType<StringAttr>(index, kWeightAttr))
      function.setArgAttr(index, kValueAttr, getValue(name, type));
  auto module = function->getParentOfType<ModuleOp>();
  for (auto global : module.getOps<ml_program::GlobalOp>())
    if (isa<ml_program::ExternAttr>(global.getValueAttr()))
      global.setValueAttr(getValue(global.getSymName(), global.getType()));
  // Each of IREE's globals is named after its parameter.
  module.walk([&](Operation *op) {
    if (op->getName().getStringRef() != "util.global.load")
      return;
    OpBuilder builder(op);
    op->replaceAllUsesWith(arith::ConstantOp::create(
        builder, op->getLoc(),
        getValue(op->getAttrOfType<FlatSymbolRefAttr>("global").getValue(),
                 op->getResult(0).getType())));
    op->erase();
  });
}

RankedTensorType MemoryCheckpoint::getType(StringRef name,
                                           MLIRContext *) const {
  return tensors.at(name.str()).first;
}

llvm::Expected<AsmResourceBlob> MemoryCheckpoint::read(StringRef name) {
  return makeBlob(tensors.at(name.str()).second, misalignment);
}

llvm::Error MemoryCheckpoint::begin(ArrayRef<WeightEntry> entries, StringRef) {
  tensors.clear();
  for (const auto &[name, type] : entries)
    tensors[name] = {type,
                     std::vector<char>(
                         type.getNumElements() *
                         llvm::divideCeil(getWidth(type.getElementType()), 8))};
  return llvm::Error::success();
}

llvm::Error MemoryCheckpoint::write(StringRef name, uint64_t offset,
                                    ArrayRef<char> data) {
  llvm::copy(data, tensors.at(name.str()).second.data() + offset);
  return llvm::Error::success();
}
