#include "prefold/hoisting/policy/WideningAnalysis.h"

#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/BitVector.h"

#include <cmath>

using namespace mlir;
using namespace prefold;
using Narrow = WideningAnalysis::Narrow;

static bool isWeight(const Term *term) {
  return !term->isSplat && term->elementCount >= kMinNarrowElements;
}

static void keepLarger(Narrow &largest, Narrow other) {
  if (other.bytes > largest.bytes)
    largest = other;
}

SmallVector<const Term *, 1>
WideningAnalysis::getDecoded(const Term &term) const {
  Operation *op = term.node->getOp();
  SmallVector<const Term *, 1> decoded;
  for (auto [index, input] : llvm::enumerate(term.node->inputs)) {
    const Term *words = compacts[input->id];
    // In a body, any integer input may be the one that is decoded.
    if (isWeight(words) && mayReadInput(op, index) &&
        !llvm::is_contained(decoded, words) &&
        (op->getNumRegions() == 0
             ? index == 0
             : getElementTypeOrSelf(words->getType()).isInteger()))
      decoded.push_back(words);
  }
  if (!decoded.empty() && !decodesFields(op))
    decoded.clear();
  return decoded;
}

Narrow WideningAnalysis::find(const Term &term) {
  // A parameter or slice that stands for several constants is widened by the
  // same ratio as they are.
  if (term.node->isVaryingSource()) {
    Narrow narrow;
    for (const Term *input : term.node->inputs)
      if (Narrow above = narrows[input->id]; above && input->getBytes() != 0)
        keepLarger(narrow, {above.type,
                            llvm::divideCeil(term.getBytes(),
                                             llvm::divideCeil(input->getBytes(),
                                                              above.bytes))});
    return narrow;
  }
  Operation *op = term.node->getOp();
  Type inside = summaries.getWidenedInside(op);
  Narrow narrow{inside, inside ? getByteSize(inside) : 0};
  SmallVector<const Term *, 1> decoded = getDecoded(term);
  // Where the decoded fields of one weight are joined, as the two halves of
  // int4 are by a concat, their shares of that weight are summed.
  llvm::SmallMapVector<const Term *, uint64_t, 2> shares;
  llvm::SmallPtrSet<const Term *, 4> seen;
  for (auto [index, input] : llvm::enumerate(term.node->inputs)) {
    if (!mayReadInput(op, index) || !seen.insert(input).second)
      continue;
    const Term *words = compacts[input->id];
    if (Narrow above = narrows[input->id]; above.words)
      shares[above.words] += above.bytes;
    else if (above)
      keepLarger(narrow, above);
    else if (llvm::is_contained(decoded, words) &&
             fieldBytes.lookup(words) > words->getBytes())
      shares[words] +=
          std::ceil(double(words->getBytes()) * double(term.getBytes()) /
                    double(fieldBytes.at(words)));
    else if (isWeight(input) && widens(op, input->getType(), term.getType()))
      keepLarger(narrow, {input->getType(), input->getBytes()});
  }
  for (auto [words, share] : shares)
    keepLarger(narrow,
               {words->getType(), std::min(share, words->getBytes()), words});
  return !term.elementCount || term.getBytes() > narrow.bytes ? narrow
                                                              : Narrow();
}

WideningAnalysis::WideningAnalysis(const ConstantGraph &graph,
                                   function_ref<bool(const Term &)> isGiven)
    : summaries(graph.getSummaries()) {
  for (const Term &term : graph.getTerms()) {
    compacts.push_back(&term);
    if (term.node->source || isGiven(term))
      continue;
    Movement::Kind kind = getMovementKind(term.node->getOp());
    if (kind == Movement::Reshape || kind == Movement::Broadcast)
      compacts.back() = compacts[term.node->inputs[0]->id];
  }

  // Only decoded fields that the program uses count towards the decoded size.
  llvm::BitVector isUsed(graph.getNodes().size());
  for (const RuntimeUse &use : graph.getRuntimeUses())
    isUsed.set(use.term->node->id);
  for (const Term &term : llvm::reverse(graph.getTerms())) {
    if (!isUsed[term.node->id])
      continue;
    for (const Term *input : term.node->inputs)
      isUsed.set(input->node->id);
    if (!term.node->source && !isGiven(term))
      for (const Term *words : getDecoded(term))
        fieldBytes[words] =
            llvm::SaturatingAdd(fieldBytes[words], term.getBytes());
  }
  for (const Term &term : graph.getTerms())
    narrows.push_back(isGiven(term) ? Narrow() : find(term));
}
