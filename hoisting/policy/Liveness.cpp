#include "prefold/hoisting/policy/Liveness.h"

#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"

using namespace mlir;
using namespace prefold;
using llvm::SaturatingAdd;

uint64_t prefold::estimateCost(Operation *op) {
  if (isReshape(op))
    return 0;
  if (Value part = getInsertedPart(op))
    return llvm::SaturatingMultiplyAdd<uint64_t>(getByteSize(part.getType()), 2,
                                                 estimateWork(op));
  Movement::Kind kind = getMovementKind(op);
  uint64_t cost = estimateWork(op);
  for (OpOperand &operand : op->getOpOperands()) {
    bool isSampled = operand.getOperandNumber() == 0 &&
                     (kind == Movement::Slice || kind == Movement::Gather);
    Value read = isSampled ? op->getResult(0) : operand.get();
    if (mayRead(operand))
      cost = SaturatingAdd(cost, getByteSize(read.getType()));
  }
  for (Type type : op->getResultTypes())
    cost = SaturatingAdd(cost, getByteSize(type));
  return cost;
}

bool prefold::sharesBlob(const Term &term) {
  const Node &node = *term.node;
  if (node.source || !isReshape(node.getOp()) ||
      term.getBytes() <= kMaxDenseBytes || !fitsResource(term.getType()))
    return false;
  const std::optional<ConstantSource> &source = node.inputs[0]->node->source;
  return source && isa_and_nonnull<DenseResourceElementsAttr>(source->data);
}

uint64_t prefold::getStoredBytes(const Term &term) {
  return term.isSplat || sharesBlob(term)
             ? 0
             : llvm::SaturatingMultiply(term.getBytes(), term.node->copies);
}

/// Is `input` still needed even if `node` is stored? Work on marked arguments
/// only moves to a _prepare function, which still reads its other inputs.
static bool holdsForGood(const Node &node, const Term &input) {
  return node.isForPrepare() && !input.node->needsArguments;
}

Liveness::Liveness(const ConstantGraph &graph)
    : termUses(graph.getTerms().size()), stored(graph.getTerms().size()),
      liveResults(graph.getNodes().size()) {
  for (const Datum &datum : graph.getInventory().getData())
    datumUses.push_back(graph.getPin(datum) ? 1 : 0);
  for (const RuntimeUse &use : graph.getRuntimeUses())
    ++termUses[use.term->id];
  for (const Node &node : llvm::reverse(graph.getNodes())) {
    liveResults[node.id] = llvm::count_if(
        node.results, [&](const Term *term) { return isUsed(*term); });
    if (!isLive(node))
      continue;
    for (const Term *input : node.inputs)
      ++termUses[input->id];
    if (node.datum)
      ++datumUses[node.datum->id];
  }
}

unsigned Liveness::change(unsigned &counter, int by) {
  undoLog.emplace_back(&counter, by);
  return counter += by;
}

void Liveness::dropResult(const Node &first, Effect &effect) {
  SmallVector<const Node *> worklist = {&first};
  while (!worklist.empty()) {
    const Node &node = *worklist.pop_back_val();
    if (change(liveResults[node.id], -1) != 0)
      continue;
    if (node.datum && change(datumUses[node.datum->id], -1) == 0)
      effect.freed = SaturatingAdd(effect.freed, node.datum->bytes);
    if (!node.source)
      effect.saved = llvm::SaturatingMultiplyAdd<uint64_t>(
          estimateCost(node.getOp()), node.ops.size(), effect.saved);
    for (const Term *input : node.inputs) {
      if (holdsForGood(node, *input) || change(termUses[input->id], -1) != 0)
        continue;
      if (isStored(*input))
        effect.freed = SaturatingAdd(effect.freed, getStoredBytes(*input));
      else
        worklist.push_back(input->node);
    }
  }
}

Effect Liveness::store(ArrayRef<const Term *> terms) {
  undoLog.clear();
  Effect effect;
  for (const Term *term : terms) {
    if (!isUsed(*term) || isStored(*term))
      continue;
    change(stored[term->id], 1);
    effect.added = SaturatingAdd(effect.added, getStoredBytes(*term));
    if (sharesBlob(*term))
      change(datumUses[term->node->inputs[0]->node->datum->id], 1);
    dropResult(*term->node, effect);
  }
  return effect;
}

Effect Liveness::preview(ArrayRef<const Term *> terms) {
  Effect effect = store(terms);
  for (auto [counter, by] : undoLog)
    *counter -= by;
  return effect;
}
