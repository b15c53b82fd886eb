#include "prefold/hoisting/analysis/Definedness.h"

#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"

using namespace mlir;
using namespace prefold;

/// Each new slice is compared with all that could not be merged.
static constexpr size_t kMaxBoxes = 4096;

/// `op` writes its defined first operand into its second, which is not.
Contents Definedness::insert(OffsetSizeAndStrideOpInterface op) {
  Value destination = op->getOperand(1);
  std::optional<Box> box = Box::of(op);
  std::optional<uint64_t> total = getElementCount(destination.getType());
  if (!box || !total)
    return Contents::Unknown;
  if (static_cast<uint64_t>(box->getElementCount()) == *total)
    return Contents::Defined;

  // The list moves along the chain, since copying it would be quadratic.
  Coverage coverage;
  if (get(destination) != Contents::Undefined) {
    auto earlier = coverages.find(destination);
    if (earlier == coverages.end())
      return Contents::Unknown;
    coverage =
        destination.hasOneUse() ? std::move(earlier->second) : earlier->second;
  }
  if (coverage.boxes.size() == kMaxBoxes ||
      !llvm::all_of(coverage.boxes, [&](const Box &other) {
        return box->isDisjointFrom(other);
      }))
    return Contents::Unknown;
  coverage.elements += box->getElementCount();
  if (static_cast<uint64_t>(coverage.elements) == *total)
    return Contents::Defined;
  if (coverage.boxes.empty() || !coverage.boxes.back().append(*box))
    coverage.boxes.push_back(std::move(*box));
  coverages[op->getResult(0)] = std::move(coverage);
  return Contents::HasHoles;
}

void Definedness::visit(Operation *op, ValueRange inputs) {
  auto setResults = [&](Contents value) {
    for (Value result : op->getResults())
      if (value != Contents::Defined && getElementCount(result.getType()) != 0U)
        contents[result] = value;
  };
  Movement::Kind kind = getMovementKind(op);
  if (kind == Movement::Empty)
    return setResults(Contents::Undefined);
  bool readsUndefined = llvm::any_of(llvm::enumerate(inputs), [&](auto input) {
    return get(input.value()) != Contents::Defined &&
           mayReadInput(op, input.index());
  });
  if (!readsUndefined)
    return;

  Contents first = get(inputs.front());
  auto slice = dyn_cast<OffsetSizeAndStrideOpInterface>(op);
  if (kind == Movement::Reshape ||
      (kind == Movement::Slice && first == Contents::Undefined))
    setResults(first == Contents::Defined ? Contents::Unknown : first);
  else if (kind == Movement::Insert && slice && first == Contents::Defined)
    setResults(insert(slice));
  else
    setResults(Contents::Unknown);
}
