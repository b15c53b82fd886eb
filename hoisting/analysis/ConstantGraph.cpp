#include "prefold/hoisting/analysis/ConstantGraph.h"

#include "prefold/hoisting/analysis/GraphBuilder.h"
#include "prefold/interfaces/Sizes.h"

using namespace mlir;
using namespace prefold;

uint64_t Term::getBytes() const {
  Type storage = getStorageType(getType());
  return storage && elementCount ? getByteSize(storage, *elementCount) : 0;
}

ConstantGraph::ConstantGraph(Operation *module, const AnalysisInput &input)
    : module(module), input(input),
      inventory(module, symbols, input.options.outlineArguments) {
  GraphBuilder(*this).build();
}

const Node *ConstantGraph::lookup(Operation *op) const {
  const Term *term = op->getNumResults() ? lookup(op->getResult(0)) : nullptr;
  return term ? term->node : nullptr;
}

const Blocked &ConstantGraph::getBlocked(Value value) const {
  static const Blocked argument{
      {Reason::RuntimeInput, "It is known only at run time."}, {}, {}};
  if (Operation *producer = value.getDefiningOp())
    value = producer->getResult(0);
  auto found = blocked.find(value);
  return found == blocked.end() ? argument : found->second;
}
