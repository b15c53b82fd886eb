// Replaces a branch on a constant condition by the arm that it takes:
//
//   %r = scf.if %true { ...; scf.yield %w } else { ...; scf.yield %x }
// =>
//   ...; %r is %w
//
// A `cf.cond_br` or `cf.switch` becomes a jump, and the blocks behind its other
// edges go.
//
// A condition that depends on a named weight cannot be evaluated now, so its
// branch stays: one program serves every checkpoint.

#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/hoisting/rewrites/reach/Jumps.h"
#include "prefold/interfaces/upstream/Versions.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace prefold;

static bool isBranch(Operation *op) {
  // Only the jumps of `cf` count, since each is replaced by a `cf.br`.
  if (isa_and_nonnull<cf::ControlFlowDialect>(op->getDialect()))
    return op->getNumSuccessors() > 1 || isa<cf::SwitchOp>(op);
  bool chooses =
      isa<arith::SelectOp>(op)
          ? isa<TensorType>(op->getResult(0).getType())
          : isa<RegionBranchOpInterface>(op) && !isa<LoopLikeOpInterface>(op);
  return chooses && op->getNumOperands() != 0 &&
         op->getOperand(0).getType().isIntOrIndex();
}

/// The sources of a dead arm outlive it, so that the ledger can account for
/// them.
static void rescueSources(Operation *op, RewriteContext &context) {
  SmallVector<Operation *> sources;
  op->walk([&](Operation *nested) {
    if (const Node *node = context.constants.getGraph().lookup(nested);
        node && node->datum && nested->getNumOperands() == 0)
      sources.push_back(nested);
  });
  for (Operation *source : sources)
    source->moveBefore(op);
}

/// Moves the live arm of `op` before it, and gives what that yields.
static std::optional<SmallVector<Value>> inlineArm(RegionBranchOpInterface op,
                                                   Attribute condition) {
  SmallVector<Attribute> operands(op->getNumOperands());
  operands[0] = condition;
  SmallVector<RegionSuccessor> entries;
  op.getEntrySuccessorRegions(operands, entries);
  if (entries.size() != 1)
    return std::nullopt;
  SmallVector<Value> entering = op.getEntrySuccessorOperands(entries[0]);
  Region *arm = entries[0].getSuccessor();
  if (!arm)
    return entering.size() == op->getNumResults() ? std::optional(entering)
                                                  : std::nullopt;

  auto exit =
      arm->hasOneBlock()
          ? dyn_cast<RegionBranchTerminatorOpInterface>(arm->front().back())
          : nullptr;
  SmallVector<RegionSuccessor> exits;
  if (exit)
    exits = upstream::getSuccessors(op, exit);
  if (exits.size() != 1 || !upstream::exitsParent(exits[0]) ||
      !llvm::equal(ValueRange(entering).getTypes(), arm->getArgumentTypes()) ||
      !llvm::equal(exit.getSuccessorOperands(exits[0]).getTypes(),
                   op->getResultTypes()))
    return std::nullopt;
  for (auto [argument, value] : llvm::zip_equal(arm->getArguments(), entering))
    argument.replaceAllUsesWith(value);
  op->getBlock()->getOperations().splice(
      op->getIterator(), arm->front().getOperations(), arm->front().begin(),
      exit->getIterator());
  return llvm::to_vector_of<Value>(exit.getSuccessorOperands(exits[0]));
}

void prefold::resolveBranches(RewriteContext &context) {
  SmallVector<Operation *> branches;
  SetVector<Operation *> conditions;
  for (Operation *op : context.editor.collectAny(isBranch)) {
    // A branch that is constant as a whole folds without help.
    const Node *whole = context.constants.getGraph().lookup(op);
    if (!context.constants.isEvaluableNow(op->getOperand(0)) ||
        (whole && whole->isEvaluableNow()))
      continue;
    if (const Node *node = context.constants.lookup(op->getOperand(0))->node;
        node->results.size() == 1) {
      branches.push_back(op);
      conditions.insert(node->getOp());
    }
  }
  if (branches.empty())
    return;

  DenseMap<Operation *, std::optional<APInt>> integers;
  for (auto [op, outcome] :
       llvm::zip_equal(conditions, context.evaluate(conditions.getArrayRef())))
    integers[op] = outcome.failure ? std::nullopt : outcome.integer;
  auto values = llvm::map_to_vector(branches, [&](Operation *op) {
    return integers.at(
        context.constants.lookup(op->getOperand(0))->node->getOp());
  });

  constexpr StringLiteral onlyOneArm =
      "Its condition is constant, so only one arm can run.";
  DenseSet<Operation *> dead;
  SetVector<Region *> jumpedIn;
  for (auto [op, value] : llvm::zip_equal(branches, values)) {
    if (!value || dead.contains(op))
      continue;
    auto condition = IntegerAttr::get(op->getOperand(0).getType(), *value);
    if (auto branch = dyn_cast<BranchOpInterface>(op)) {
      if (failed(takeEdge(branch, condition))) {
        context.log.refuse(op, "Several of its edges lead to one block with "
                               "different values. Canonicalize it first.");
        continue;
      }
      context.log.accept(op, onlyOneArm);
      jumpedIn.insert(op->getParentRegion());
      continue;
    }
    std::optional<SmallVector<Value>> results;
    if (auto branch = dyn_cast<RegionBranchOpInterface>(op))
      results = inlineArm(branch, condition);
    else
      results = {op->getOperand(value->isOne() ? 1 : 2)};
    if (!results)
      continue;
    context.log.accept(op, onlyOneArm);
    rescueSources(op, context);
    op->walk([&](Operation *nested) { dead.insert(nested); });
    context.editor.replace(op, *results);
  }
  for (Region *region : jumpedIn) {
    Operation *unreachable = pruneBlocks(*region);
    rescueSources(unreachable, context);
    context.editor.discard(unreachable);
  }
}
