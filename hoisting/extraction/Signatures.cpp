#include "prefold/hoisting/extraction/Signatures.h"

#include "prefold/interfaces/upstream/Versions.h"

#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace prefold;

void prefold::appendArguments(CallOpInterface call, ValueRange values) {
  call.getArgOperandsMutable().append(values);
  if (ArrayAttr old = call.getArgAttrsAttr()) {
    auto attrs = llvm::to_vector(old);
    attrs.append(values.size(), DictionaryAttr::get(call->getContext()));
    call.setArgAttrsAttr(ArrayAttr::get(call->getContext(), attrs));
  }
}

void prefold::declareArguments(FunctionOpInterface function,
                               ArrayRef<DictionaryAttr> attrs) {
  SmallVector<DictionaryAttr> all;
  function.getAllArgAttrs(all);
  llvm::append_range(all, attrs);
  function.setFunctionTypeAttr(TypeAttr::get(function.cloneTypeWith(
      function.front().getArgumentTypes(), function.getResultTypes())));
  function.setAllArgAttrs(all);
}

/// The first element of `attrs` belongs to bit `first`.
static ArrayAttr dropMarked(ArrayAttr attrs, const BitVector &marked,
                            unsigned first = 0) {
  SmallVector<Attribute> kept;
  for (auto [index, attr] : llvm::enumerate(attrs))
    if (first + index >= marked.size() || !marked[first + index])
      kept.push_back(attr);
  return ArrayAttr::get(attrs.getContext(), kept);
}

static void eraseOperands(Operation *op, const BitVector &dead) {
  if (auto call = dyn_cast<CallOpInterface>(op); call && call.getArgAttrsAttr())
    call.setArgAttrsAttr(
        dropMarked(call.getArgAttrsAttr(), dead,
                   call.getArgOperands().getBeginOperandIndex()));
  StringRef name =
      OpTrait::AttrSizedOperandSegments<void>::getOperandSegmentSizeAttr();
  if (auto old = op->getAttrOfType<DenseI32ArrayAttr>(name)) {
    SmallVector<int32_t> sizes;
    unsigned next = 0;
    for (int32_t size : old.asArrayRef()) {
      sizes.push_back(0);
      for (; size > 0; --size)
        sizes.back() += dead[next++] ? 0 : 1;
    }
    op->setAttr(name, DenseI32ArrayAttr::get(op->getContext(), sizes));
  }
  op->eraseOperands(dead);
}

template <typename Owner>
static void mark(llvm::MapVector<Owner *, BitVector> &marks, Owner *owner,
                 unsigned index, unsigned count) {
  marks[owner].resize(count);
  marks[owner].set(index);
}

void prefold::eraseSenders(ArrayRef<const Forwarding *> forwardings) {
  llvm::MapVector<Operation *, BitVector> operands;
  for (const Forwarding *forwarding : forwardings)
    for (Sender sender : forwarding->senders)
      mark(operands, sender.op, sender.index, sender.op->getNumOperands());
  for (auto &[op, dead] : operands)
    eraseOperands(op, dead);
}

LogicalResult prefold::eraseReceivers(ArrayRef<Value> receivers) {
  llvm::MapVector<Block *, BitVector> arguments;
  llvm::MapVector<Operation *, BitVector> results;
  for (Value value : receivers) {
    if (auto argument = dyn_cast<BlockArgument>(value))
      mark(arguments, argument.getOwner(), argument.getArgNumber(),
           argument.getOwner()->getNumArguments());
    else
      mark(results, value.getDefiningOp(),
           cast<OpResult>(value).getResultNumber(),
           value.getDefiningOp()->getNumResults());
  }
  for (auto &[block, dead] : arguments) {
    auto function = dyn_cast<FunctionOpInterface>(block->getParentOp());
    if (!function)
      block->eraseArguments(dead);
    else if (failed(function.eraseArguments(dead)))
      return function->emitOpError("cannot drop its weight arguments");
  }
  for (auto &[op, dead] : results) {
    if (auto call = dyn_cast<CallOpInterface>(op);
        call && call.getResAttrsAttr())
      call.setResAttrsAttr(dropMarked(call.getResAttrsAttr(), dead));
    upstream::eraseResults(op, dead);
  }
  return success();
}
