// Lifts whatever moves the elements of a widened weight to the narrow one:
//
//   %d = dequantize(%words : i32, %scales)
//   %m = any layout, slice, pad or concat of %d
// =>
//   %m = dequantize(the same of the fields of %words, and of %scales)
//
// `lift-layouts` has had its turn, and has taken the transposes and packs that
// it can pass op by op.
//
//   1. Draft: for each last such op, read its `Chain` and build that aside.
//   2. Weigh the drafts of each weight together. Shards, or functions that lay
//      it out alike, free it only between them.
//   3. Put the drafts in place of their ops, or drop them.

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/hoisting/rewrites/narrow/ChainReader.h"
#include "prefold/hoisting/rewrites/narrow/Draft.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/upstream/Ranges.h"

using namespace mlir;
using namespace prefold;

namespace {
/// The new form of one op.
struct Lifted {
  Operation *op;
  Draft draft{op->getLoc()};
  Value result;
  /// What is to be stored, without its copies in other functions.
  uint64_t bytes = 0;
};

/// The ops of one node.
struct Root {
  const Term *term;
  std::vector<Lifted> ops;
};
} // namespace

/// Packs the fields of `leaf` into words, and returns those. The leaf then
/// unpacks them.
static Value packFields(Emitter &b, Repeated &leaf, Chain::Field field) {
  SmallVector<int64_t> shape(getShapeOf(leaf.tensor)), split = shape;
  int64_t count = llvm::product_of(shape);
  while (field.wordBits > 8 && count % (field.wordBits / field.bits) != 0)
    field.wordBits /= 2;
  unsigned bits = count % (field.wordBits / field.bits) != 0 ? 8 : field.bits;
  int64_t perWord = field.wordBits / bits, last = 1;
  while (last % perWord != 0)
    last *= split.pop_back_val();
  if (last != perWord)
    split.push_back(last / perWord);
  split.push_back(perWord);
  Type type = getElementTypeOrSelf(leaf.tensor);
  Value words = buildWords(b, buildReshape(b, leaf.tensor, split), bits);
  leaf.tensor = buildReshape(
      b, restoreSign(b, buildFields(b, words, bits, type), field), shape);
  return words;
}

/// Returns why there is no draft, which may be empty.
static std::optional<std::string> draft(RewriteContext &context, Lifted &lifted,
                                        DenseSet<Operation *> &passed) {
  Emitter &b = lifted.draft.b;
  Value old = lifted.op->getResult(0);
  ChainReader reader(context, b);
  std::optional<Chain> chain = reader.read(old);
  if (!chain || !reader.hasMoved)
    return chain ? "" : reader.whyNot;

  chain->align(b, getShapeOf(old));
  for (Chain::Node &node : chain->getLeaves()) {
    Value held =
        node.field ? packFields(b, *node.leaf, *node.field) : node.leaf->tensor;
    uint64_t bytes = getByteSize(held.getType());
    lifted.bytes += bytes;
    if (std::string limit = context.budget.findPassedLimit(
            getElementCount(getShapeOf(held)), 0);
        !limit.empty())
      return "Rearranging the constants " + limit + ".";
    if (!context.constants.canHold(old, held.getType()))
      return formatv("The checkpoint cannot hold a {0}.", held.getType()).str();
    if (!context.constants.lookup(held) &&
        held.getDefiningOp()->getNumOperands() != 0)
      setRequest(held.getDefiningOp(), OpRequest::Store);
  }
  // What is quantized again is as well stored as it is.
  if (lifted.bytes >= getByteSize(old.getType()))
    return context.constants.isWidened(old)
               ? "It parts the elements that share a scale, so that the narrow "
                 "form would take " +
                     formatBytes(lifted.bytes) + "."
               : "";
  lifted.result = chain->build(b, getShapeOf(old));
  passed.insert_range(reader.passed);
  return std::nullopt;
}

static bool movesData(RewriteContext &context, Operation *op) {
  Movement::Kind kind = getMovementKind(op);
  if (kind != Movement::None)
    return kind != Movement::Reshape && kind != Movement::Broadcast &&
           kind != Movement::Fill;
  return llvm::any_of(getCaptures(op), [&](Value captured) {
    return context.constants.isDequantized(captured);
  });
}

/// Returns whether `roots` fit the budget together. If not, and they are
/// `final`, it says so.
static bool commit(RewriteContext &context, Liveness &liveness,
                   llvm::MutableArrayRef<Root> roots, bool isFinal) {
  auto terms = llvm::map_to_vector(roots, std::mem_fn(&Root::term));
  uint64_t added = 0, freed = liveness.preview(terms).freed;
  for (const Root &root : roots) {
    added +=
        llvm::SaturatingMultiply(root.ops[0].bytes, root.term->node->copies);
    freed += liveness.isStored(*root.term) ? getStoredBytes(*root.term) : 0;
  }
  // The form of a layer has paid for its padding, but not for a second copy.
  const Node *source = terms[0]->node->largestSource;
  bool isPaid =
      freed >= (source ? source->datum->bytes : 0) &&
      llvm::all_of(roots, [](const Root &root) {
        return getRequest(root.ops[0].op) == OpRequest::StoreOnceLifted;
      });
  uint64_t growth = isPaid ? 0 : added - std::min(added, freed);
  if (!context.budget.spend(growth)) {
    if (isFinal)
      for (const Lifted &lifted : roots[0].ops)
        context.log.refuse(lifted.op, "The rearranged constants would add " +
                                          formatBytes(growth) +
                                          ", which is over the budget.");
    return false;
  }
  ReservedGrowth{growth}.addTo(context.module);
  liveness.store(terms);
  for (Root &root : roots)
    for (Lifted &lifted : root.ops) {
      context.log.accept(lifted.op, "It rises to the narrow weight, of which " +
                                        formatBytes(lifted.bytes) +
                                        " are stored in the new order.");
      lifted.draft.place(lifted.op, lifted.result);
    }
  return true;
}

void prefold::liftToNarrow(RewriteContext &context) {
  if (context.options.skippedRewrites.count("lift-layouts"))
    return;
  const ConstantGraph &graph = context.constants.getGraph();
  const Plan &plan = context.constants.getPlan();
  llvm::MapVector<const Node *, std::vector<Root>> byWeight;
  DenseSet<Operation *> passed;
  for (const Node &node : llvm::reverse(graph.getNodes())) {
    const Term *term =
        node.source || node.results.size() != 1 ? nullptr : node.results[0];
    if (!term || !context.constants.isDequantized(term->values[0]) ||
        !isa<TensorType>(term->getType()) ||
        term->elementCount < kMinNarrowElements ||
        !(plan.isStored(*term) || (plan.getLiveness().isLive(node) &&
                                   movesData(context, node.getOp()))) ||
        (node.variation &&
         context.constants.getMoveLegality().findObstacle(&node)) ||
        llvm::any_of(
            node.ops,
            [&](Operation *op) {
              return passed.contains(op) || !context.editor.mayChange(op) ||
                     getRequest(op) == OpRequest::PackAtRunTime;
            }))
      continue;
    Root root{term};
    std::optional<std::string> why;
    for (Operation *op : node.ops)
      if (!why &&
          (why = draft(context, root.ops.emplace_back(Lifted{op}), passed)) &&
          !why->empty())
        context.log.refuse(op, *why, /*wasCandidate=*/getMovementKind(op) !=
                                             Movement::None ||
                                         !plan.isStored(*term));
    if (!why)
      byWeight[node.largestSource].push_back(std::move(root));
  }
  if (byWeight.empty())
    return;

  // A draft may read the old result of another, so the ops are replaced last.
  Liveness liveness = plan.getLiveness();
  SmallVector<const Root *> committed;
  for (std::vector<Root> &roots : llvm::make_second_range(byWeight)) {
    bool fitTogether =
        commit(context, liveness, roots, /*isFinal=*/roots.size() == 1);
    for (Root &root : roots)
      if (fitTogether || (roots.size() > 1 &&
                          commit(context, liveness, root, /*isFinal=*/true)))
        committed.push_back(&root);
  }
  for (const Root *root : committed)
    for (const Lifted &lifted : root->ops)
      context.editor.replace(lifted.op, lifted.result);
}
