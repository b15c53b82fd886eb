#include "prefold/interfaces/upstream/Versions.h"

#include "mlir/Transforms/DialectConversion.h"
#include "llvm/Config/llvm-config.h"

#if LLVM_VERSION_MAJOR >= 22
#include "mlir/IR/Remarks.h"
#endif

using namespace mlir;
using namespace prefold;
using Arguments = ArrayRef<std::pair<StringRef, StringRef>>;

bool upstream::hasMode(Operation *op, StringRef name, StringRef mode) {
  std::string text;
  if (Attribute attribute = op->getAttr(name))
    llvm::raw_string_ostream(text) << attribute;
  return StringRef(text).contains(mode);
}

DenseElementsAttr upstream::asDenseNumbers(Attribute attribute) {
  auto dense = dyn_cast_if_present<DenseElementsAttr>(attribute);
  return dense && !isa<DenseStringElementsAttr>(attribute) &&
                 (dense.getElementType().isIntOrIndexOrFloat() ||
                  isa<ComplexType>(dense.getElementType()))
             ? dense
             : nullptr;
}

bool upstream::canDecomposeWinograd(Type elementType) {
  return LLVM_VERSION_MAJOR >= 22 || elementType.isF32();
}

#if LLVM_VERSION_MAJOR >= 22

upstream::Forwardings upstream::getForwardings(RegionBranchOpInterface op) {
  Forwardings forwardings;
  op.getSuccessorOperandInputMapping(forwardings);
  return forwardings;
}

SmallVector<RegionSuccessor>
upstream::getSuccessors(RegionBranchOpInterface op,
                        RegionBranchTerminatorOpInterface terminator) {
  SmallVector<RegionSuccessor> successors;
  op.getSuccessorRegions(terminator, successors);
  return successors;
}

void upstream::eraseResults(Operation *op, const BitVector &dead) {
  IRRewriter(op->getContext()).eraseOpResults(op, dead);
}

void upstream::disableFolding(ConversionConfig &config) {
  config.foldingMode = DialectConversionFoldingMode::Never;
}

bool upstream::wantsRemarks(MLIRContext *context) {
  return context->getRemarkEngine() != nullptr;
}

void upstream::emitRemark(Location loc, bool hasPassed, StringRef name,
                          StringRef function, Arguments arguments) {
  auto options =
      remark::RemarkOpts::name(name).category("prefold").function(function);
  auto remark =
      hasPassed ? remark::passed(loc, options) : remark::missed(loc, options);
  for (auto [key, value] : arguments)
    if (!value.empty())
      remark << remark::metric(key, value);
}

#else

upstream::Forwardings upstream::getForwardings(RegionBranchOpInterface op) {
  Forwardings forwardings;
  auto add = [&](OperandRange senders, const RegionSuccessor &successor) {
    for (auto [index, receiver] :
         llvm::enumerate(successor.getSuccessorInputs()))
      forwardings[senders.getBase() + index].push_back(receiver);
  };
  SmallVector<RegionSuccessor> entries;
  op.getSuccessorRegions(RegionBranchPoint::parent(), entries);
  for (const RegionSuccessor &entry : entries)
    if (!entry.getSuccessorInputs().empty())
      add(op.getEntrySuccessorOperands(entry), entry);
  for (Region &region : op->getRegions())
    for (Block &block : region)
      if (auto terminator =
              dyn_cast<RegionBranchTerminatorOpInterface>(block.back()))
        for (const RegionSuccessor &successor : getSuccessors(op, terminator))
          add(terminator.getSuccessorOperands(successor), successor);
  return forwardings;
}

SmallVector<RegionSuccessor>
upstream::getSuccessors(RegionBranchOpInterface op,
                        RegionBranchTerminatorOpInterface terminator) {
  SmallVector<RegionSuccessor> successors;
  op.getSuccessorRegions(terminator->getParentRegion(), successors);
  return successors;
}

void upstream::eraseResults(Operation *op, const BitVector &dead) {
  SmallVector<Value> live;
  for (OpResult result : op->getResults())
    if (!dead[result.getResultNumber()])
      live.push_back(result);
  Operation *replacement = OpBuilder(op).insert(Operation::create(
      op->getLoc(), op->getName(), TypeRange(ValueRange(live)),
      op->getOperands(), op->getDiscardableAttrDictionary(),
      op->getPropertiesStorage(), op->getSuccessors(), op->getNumRegions()));
  for (auto [to, from] :
       llvm::zip_equal(replacement->getRegions(), op->getRegions()))
    to.takeBody(from);
  for (auto [to, from] : llvm::zip_equal(replacement->getResults(), live))
    from.replaceAllUsesWith(to);
  op->erase();
}

void upstream::disableFolding(ConversionConfig &) {}

bool upstream::wantsRemarks(MLIRContext *) { return false; }

void upstream::emitRemark(Location, bool, StringRef, StringRef, Arguments) {}

#endif
