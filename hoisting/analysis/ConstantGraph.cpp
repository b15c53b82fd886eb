#include "prefold/hoisting/analysis/ConstantGraph.h"

#include "prefold/interfaces/Sizes.h"

using namespace mlir;
using namespace prefold;

uint64_t Term::getBytes() const {
  Type storage = getStorageType(getType());
  return storage && elementCount ? getByteSize(storage, *elementCount) : 0;
}

SetVector<const Node *>
prefold::findAncestors(ArrayRef<const Node *> nodes,
                       function_ref<bool(const Node &)> descends) {
  SetVector<const Node *> found(llvm::from_range, nodes);
  for (size_t next = 0; next < found.size(); ++next)
    if (descends(*found[next]))
      for (const Term *input : found[next]->inputs)
        found.insert(input->node);
  return found;
}

SetVector<const Node *> prefold::findAncestors(ArrayRef<const Term *> terms) {
  return findAncestors(llvm::map_to_vector(terms, std::mem_fn(&Term::node)),
                       [](const Node &) { return true; });
}

const Node *ConstantGraph::lookup(Operation *op) const {
  const Term *term = op->getNumResults() ? lookup(op->getResult(0)) : nullptr;
  return term && !origins.contains(op->getResult(0)) ? term->node : nullptr;
}

std::vector<Operation *> ConstantGraph::getOpsInProgramOrder() const {
  size_t firstDeferred = ops.size();
  for (auto [function, body] : deferredBodies)
    firstDeferred = std::min(firstDeferred, body.first);
  std::vector<Operation *> ordered;
  for (Operation *op : ArrayRef(ops).take_front(firstDeferred)) {
    auto [begin, end] = deferredBodies.lookup(op);
    ordered.push_back(op);
    llvm::append_range(ordered, ArrayRef(ops).slice(begin, end - begin));
  }
  return ordered;
}

const Blocked &ConstantGraph::getBlocked(Value value) const {
  static const Blocked argument{
      {Reason::RuntimeInput, "It is known only at run time."}, {}, {}};
  if (Operation *producer = value.getDefiningOp())
    value = producer->getResult(0);
  auto found = blocked.find(value);
  return found == blocked.end() ? argument : found->second;
}

void ConstantGraph::print(raw_ostream &os) const {
  auto printTerm = [&](const Term *term) { os << '%' << term->id; };
  for (const Node &node : nodes) {
    llvm::interleaveComma(node.results, os, printTerm);
    os << " = "
       << (node.getOp() ? node.getOp()->getName().getStringRef() : "argument")
       << '(';
    llvm::interleaveComma(node.inputs, os, printTerm);
    os << ") : " << node.results[0]->getType();
    if (node.datum && !node.datum->name.empty())
      os << " '" << node.datum->name << "'";
    if (node.ops.size() > 1)
      os << ", " << node.ops.size() << " times";
    os << (node.results[0]->isSplat ? ", splat\n" : "\n");
  }
  for (const RuntimeUse &use : runtimeUses)
    os << use.user->getName() << " reads %" << use.term->id << " at run time\n";
}

void ConstantGraph::dump() const { print(llvm::errs()); }
