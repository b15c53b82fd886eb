#include "prefold/hoisting/analysis/EnclosingFunctions.h"

using namespace mlir;
using namespace prefold;

FunctionOpInterface EnclosingFunctions::get(Region *region) const {
  SmallVector<Region *> passed;
  FunctionOpInterface function;
  for (; region && region->getParentOp(); region = region->getParentRegion()) {
    function = dyn_cast<FunctionOpInterface>(region->getParentOp());
    if (function)
      break;
    if (auto found = known.find(region); found != known.end()) {
      function = found->second;
      break;
    }
    passed.push_back(region);
  }
  for (Region *inner : passed)
    known[inner] = function;
  return function;
}
