#include "prefold/hoisting/extraction/DeadCode.h"

#include "prefold/hoisting/extraction/Signatures.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/Inputs.h"
#include "prefold/interfaces/OpModel.h"

using namespace mlir;
using namespace prefold;

void Eraser::erase(Operation *op) {
  forEachSymbolRef(op, [&](Operation *user, SymbolRefAttr ref) {
    if (Operation *symbol = lookupSymbol(user, ref, symbols))
      consider(symbol);
  });
  uses.forget(op);
  op->erase();
}

void Eraser::eraseDeadSymbols() {
  while (!candidates.empty()) {
    Operation *symbol = candidates.pop_back_val();
    if (SymbolTable::getSymbolVisibility(symbol) ==
            SymbolTable::Visibility::Private &&
        !isPinned(symbol) && uses.count(symbol) == 0)
      erase(symbol);
  }
}

/// The forwardings whose value no op would read, once dead constant ops are
/// gone.
static SmallVector<const Forwarding *> findUnused(const ConstantGraph &graph) {
  if (graph.getForwardings().empty())
    return {};
  DenseMap<Value, const Forwarding *> unread;
  DenseSet<std::pair<Operation *, unsigned>> senders;
  for (const Forwarding &forwarding : graph.getForwardings()) {
    for (Value receiver : forwarding.receivers)
      unread[receiver] = &forwarding;
    for (Sender sender : forwarding.senders)
      senders.insert({sender.op, sender.index});
  }

  SetVector<Value> read;
  SymbolTableCollection symbols;
  graph.getModule()->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (graph.lookup(op))
      return WalkResult::skip();
    // A call in a new initializer is no sender, and keeps all its operands.
    if (FunctionOpInterface callee = getCallee(op, symbols);
        callee && op->getParentOfType<InitializerOp>())
      read.insert_range(callee.getArguments());
    for (OpOperand &operand : op->getOpOperands())
      if (!senders.contains({op, operand.getOperandNumber()}))
        read.insert(operand.get());
    return WalkResult::advance();
  });
  for (size_t next = 0; next < read.size(); ++next) {
    Operation *producer = read[next].getDefiningOp();
    if (const Forwarding *forwarding = unread.lookup(read[next])) {
      for (Value receiver : forwarding->receivers)
        unread.erase(receiver);
      // A call that is constant as a whole reads its operands only if its own
      // results are read.
      for (Sender sender : forwarding->senders)
        if (!graph.lookup(sender.op))
          read.insert(sender.get());
    } else if (producer && graph.lookup(producer)) {
      read.insert_range(getInputs(producer));
    }
  }

  SmallVector<const Forwarding *> unused;
  for (const Forwarding &forwarding : graph.getForwardings())
    if (unread.contains(forwarding.receivers[0]))
      unused.push_back(&forwarding);
  return unused;
}

void prefold::eraseDeadConstants(const ConstantGraph &graph,
                                 bool keepsWeightArguments) {
  Eraser eraser(graph.getModule());
  for (const Datum &datum : graph.getInventory().getData())
    for (Operation *holder : datum.holders)
      if (!graph.getPin(datum) && getGlobal(holder))
        eraser.consider(holder);

  // Calls and loops stop passing a constant that nothing inside them reads any
  // more.
  SmallVector<const Forwarding *> unused = findUnused(graph);
  SmallVector<Value> receivers;
  for (const Forwarding *forwarding : unused)
    llvm::append_range(receivers, forwarding->receivers);

  SmallVector<Operation *> constantOps;
  llvm::copy_if(graph.getOps(), std::back_inserter(constantOps),
                [&](Operation *op) { return graph.lookup(op); });
  // A stored value has replaced every equal value, including those that only
  // dead ops read. Collect such replacements, to erase the ones left without a
  // use.
  SetVector<Value> replacements;
  auto eraseIfUnused = [&](Operation *op) {
    if (!op->use_empty())
      return;
    const Node *node = graph.lookup(op);
    for (Value input : getInputs(op))
      if (!graph.lookup(input) && !(node && node->isVaryingSource()))
        replacements.insert(input);
    eraser.erase(op);
  };
  SymbolTableCollection symbols;
  for (const Forwarding *forwarding : unused)
    for (Sender sender : forwarding->senders)
      if (Value sent = sender.get();
          !graph.lookup(sent) &&
          (!sent.getDefiningOp() ||
           getConstantSource(sent.getDefiningOp(), symbols)))
        replacements.insert(sent);
  eraseSenders(unused);
  for (Operation *op : llvm::reverse(constantOps))
    eraseIfUnused(op);

  auto dropIfUnused = [&](BlockArgument argument) {
    if (argument.use_empty() &&
        !(keepsWeightArguments && getWeightName(argument)))
      receivers.push_back(argument);
  };
  while (!replacements.empty()) {
    Value value = replacements.pop_back_val();
    if (auto argument = dyn_cast<BlockArgument>(value)) {
      if (getWeightName(argument))
        dropIfUnused(argument);
    } else if (value.getDefiningOp()->getNumResults() == 1) {
      eraseIfUnused(value.getDefiningOp());
    }
  }
  for (const Node &node : graph.getNodes())
    if (!node.getOp() && !node.variation)
      for (Value value : node.results[0]->values)
        dropIfUnused(cast<BlockArgument>(value));
  // A function type with fewer arguments is always valid.
  (void)eraseReceivers(receivers);
  eraser.eraseDeadSymbols();
}
