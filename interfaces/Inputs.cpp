#include "prefold/interfaces/Inputs.h"

#include "llvm/ADT/SmallPtrSet.h"

using namespace mlir;

SmallVector<Value> prefold::getInputs(Operation *op) {
  SmallVector<Value> inputs(op->getOperands());
  SmallPtrSet<Value, 4> captured;
  for (Region &region : op->getRegions())
    region.walk([&](Operation *nested) {
      for (Value value : nested->getOperands())
        if (!region.isAncestor(value.getParentRegion()) &&
            captured.insert(value).second)
          inputs.push_back(value);
    });
  return inputs;
}
