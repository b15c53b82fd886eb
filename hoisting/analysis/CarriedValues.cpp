#include "prefold/hoisting/analysis/CarriedValues.h"

#include "prefold/hoisting/analysis/OpSummaries.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/upstream/Versions.h"

#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace prefold;

CarriedValues::CarriedValues(Operation *module, const CallSites &callSites) {
  // Callees and inner ops come first, so that a value is followed through a
  // whole chain of calls or nest of loops.
  auto visitInside = [&](Operation *root) {
    root->walk([&](RegionBranchOpInterface op) {
      if (!found.contains(op))
        visit(op);
    });
  };
  for (FunctionOpInterface function : llvm::reverse(callSites.getTopDown())) {
    visitInside(function);
    visitExit(function);
  }
  visitInside(module);
}

void CarriedValues::visitExit(FunctionOpInterface function) {
  Operation *exit = getSoleReturn(function);
  if (!exit)
    return;
  for (auto [index, value] : llvm::enumerate(exit->getOperands()))
    if (auto argument = dyn_cast<BlockArgument>(resolve(value)))
      returned[{function, index}] = argument.getArgNumber();
}

Value CarriedValues::getPassedThrough(Value value) {
  auto call = value.getDefiningOp<CallOpInterface>();
  if (!call || returned.empty())
    return {};
  FunctionOpInterface callee = getCallee(call, symbols);
  if (!callee || callee.getNumResults() != call->getNumResults())
    return {};
  auto argument =
      returned.find({callee, cast<OpResult>(value).getResultNumber()});
  return argument == returned.end() ? Value()
                                    : call.getArgOperands()[argument->second];
}

Value CarriedValues::resolve(Value value) {
  llvm::SmallSetVector<Value, 4> path;
  for (Value next = value; next && path.insert(next);) {
    value = next;
    next =
        origins.contains(value) ? origins.at(value) : getPassedThrough(value);
  }
  for (Value step : path.getArrayRef().drop_back())
    origins[step] = value;
  return value;
}

void CarriedValues::visit(Operation *op) {
  upstream::Forwardings targets =
      upstream::getForwardings(cast<RegionBranchOpInterface>(op));
  // If one operand may go to several values, either all of them are unchanged
  // or none is, so they form one class.
  llvm::EquivalenceClasses<Value> tied;
  for (auto &[sender, receivers] : targets)
    for (Value receiver : receivers)
      tied.unionSets(receivers.front(), receiver);
  // A value that is handed from one region to the next joins the class of its
  // receivers.
  for (auto &[sender, receivers] : targets)
    if (Value sent = resolve(sender->get()); tied.contains(sent))
      tied.unionSets(receivers.front(), sent);

  llvm::MapVector<Value, Forwarding> classes;
  auto addReceivers = [&](ValueRange values) {
    for (Value value : values)
      if (tied.contains(value))
        classes[tied.getLeaderValue(value)].receivers.push_back(value);
  };
  for (Region &region : op->getRegions())
    addReceivers(region.getArguments());
  addReceivers(op->getResults());
  for (auto &[sender, receivers] : targets)
    classes[tied.getLeaderValue(receivers.front())].senders.push_back(sender);

  SmallVector<Forwarding, 0> &unchanged = found[op];
  for (auto &[leader, forwarding] : classes) {
    llvm::SmallSetVector<Value, 2> sent;
    for (Sender sender : forwarding.senders)
      if (Value value = resolve(sender.get()); !tied.contains(value))
        sent.insert(value);
    auto hasSameType = [&](Value value) {
      return value.getType() == sent[0].getType();
    };
    if (sent.size() != 1 ||
        Value(sent[0]).getParentBlock()->getParentOp() == op ||
        !llvm::all_of(forwarding.receivers, hasSameType))
      continue;
    forwarding.origin = sent[0];
    unchanged.push_back(forwarding);
  }
  for (const Forwarding &forwarding : unchanged)
    for (Value receiver : forwarding.receivers)
      origins[receiver] = forwarding.origin;
}

ArrayRef<Forwarding> CarriedValues::get(Operation *op) const {
  auto entry = found.find(op);
  return entry == found.end() ? ArrayRef<Forwarding>()
                              : ArrayRef(entry->second);
}
