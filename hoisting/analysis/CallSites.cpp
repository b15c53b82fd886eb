#include "prefold/hoisting/analysis/CallSites.h"

#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/OpModel.h"

using namespace mlir;
using namespace prefold;

/// So many are cheap in a program of any size.
static constexpr uint64_t kLeastSpareOperands = 1 << 15;

static StringRef findWhyOpen(FunctionOpInterface function,
                             ArrayRef<CallOpInterface> calls,
                             SymbolUses &uses) {
  if (!function.isPrivate())
    return "is public";
  if (uses.count(function) != calls.size())
    return "has its address taken";
  if (function->getDiscardableAttr(kKeepAttr))
    return "is marked prefold.keep";
  if (OpModel model(function); !model.isUnknown() && !model.isHoistable())
    return "may be replaced";
  for (CallOpInterface call : calls)
    if (call->getParentWithTrait<OpTrait::SymbolTable>() !=
            function->getParentOp() ||
        !llvm::equal(call.getArgOperands().getTypes(),
                     function.front().getArgumentTypes()))
      return "is called from another module, or with other types";
  return "";
}

CallSites::CallSites(Operation *module, SymbolUses &uses) {
  SymbolTableCollection symbols;
  DenseMap<Operation *, SmallVector<Operation *>> callees;
  module->walk([&](CallOpInterface call) {
    if (FunctionOpInterface callee = getCallee(call, symbols);
        callee && !callee.isExternal()) {
      calls[callee].push_back(call);
      operandCount += call->getNumOperands();
      callees[functions.get(call)].push_back(callee);
    }
  });

  // A function is ready once none of its calls is in one that still waits.
  DenseMap<Operation *, size_t> waiting;
  for (auto &[function, sites] : calls) {
    waiting[function] = llvm::count_if(sites, [&](CallOpInterface call) {
      return calls.contains(functions.get(call));
    });
    if (waiting[function] == 0)
      topDown.push_back(cast<FunctionOpInterface>(function));
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows in the loop.
  for (size_t next = 0; next < topDown.size(); ++next)
    for (Operation *callee : callees.lookup(topDown[next]))
      if (--waiting[callee] == 0)
        topDown.push_back(cast<FunctionOpInterface>(callee));

  for (auto &[op, sites] : calls) {
    auto function = cast<FunctionOpInterface>(op);
    whyOpen[op] = waiting[op] != 0 ? "is reached by recursion"
                                   : ::findWhyOpen(function, sites, uses);
    if (waiting[op] != 0)
      topDown.push_back(function);
  }
  for (FunctionOpInterface function : topDown) {
    unsigned deepest = 0;
    for (CallOpInterface call : get(function))
      deepest = std::max(deepest, getDepth(functions.get(call)));
    depths[function] = deepest + 1;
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
