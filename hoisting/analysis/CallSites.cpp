#include "prefold/hoisting/analysis/CallSites.h"

#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Requests.h"

#include "mlir/Analysis/CallGraph.h"
#include "llvm/ADT/SCCIterator.h"

using namespace mlir;
using namespace prefold;

/// So many are cheap in a program of any size.
static constexpr uint64_t kLeastSpareOperands = 1 << 15;

bool prefold::isPlainCall(CallOpInterface call, FunctionOpInterface callee) {
  return call->getParentWithTrait<OpTrait::SymbolTable>() ==
             callee->getParentOp() &&
         llvm::equal(call.getArgOperands().getTypes(),
                     callee.front().getArgumentTypes());
}

static StringRef findWhyOpen(FunctionOpInterface function,
                             ArrayRef<CallOpInterface> calls,
                             SymbolUses &uses) {
  if (!function.isPrivate())
    return "is public";
  if (uses.count(function) != calls.size())
    return "has its address taken";
  if (isPinned(function))
    return "is marked prefold.keep";
  if (OpModel model(function); !model.isUnknown() && !model.isHoistable())
    return "may be replaced";
  for (CallOpInterface call : calls)
    if (!isPlainCall(call, function))
      return "is called from another module, or with other types";
  return "";
}

CallSites::CallSites(Operation *module, SymbolUses &uses) {
  SymbolTableCollection symbols;
  module->walk([&](CallOpInterface call) {
    if (FunctionOpInterface callee = getCallee(call, symbols);
        callee && !callee.isExternal()) {
      calls[callee].push_back(call);
      operandCount += call->getNumOperands();
    }
  });

  if (calls.empty())
    return;

  // Upstream's components come callees first.
  const CallGraph graph(module);
  DenseSet<Operation *> recursive;
  for (auto component = llvm::scc_begin(&graph); !component.isAtEnd();
       ++component)
    for (const CallGraphNode *node : *component)
      if (Operation *op = node->isExternal()
                              ? nullptr
                              : node->getCallableRegion()->getParentOp();
          calls.contains(op)) {
        topDown.push_back(cast<FunctionOpInterface>(op));
        if (component.hasCycle())
          recursive.insert(op);
      }
  std::reverse(topDown.begin(), topDown.end());

  for (FunctionOpInterface function : topDown) {
    unsigned deepest = 0;
    for (CallOpInterface call : get(function)) {
      deepest = std::max(deepest, getDepth(functions.get(call)));
      if (recursive.contains(functions.get(call)))
        recursive.insert(function);
    }
    depths[function] = deepest + 1;
    whyOpen[function] = recursive.contains(function)
                            ? "is reached by recursion"
                            : ::findWhyOpen(function, get(function), uses);
  }
}

uint64_t CallSites::getSpareOperands() const {
  return std::max(kNearCalls * operandCount, kLeastSpareOperands);
}

bool prefold::alwaysRuns(Operation *op) {
  return isa<FunctionOpInterface>(op->getParentOp()) &&
         op->getBlock()->isEntryBlock();
}

ArrayRef<CallOpInterface> CallSites::get(Operation *function) const {
  const auto *found = calls.find(function);
  return found == calls.end() ? ArrayRef<CallOpInterface>()
                              : ArrayRef(found->second);
}
