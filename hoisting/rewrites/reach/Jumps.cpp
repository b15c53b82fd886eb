#include "prefold/hoisting/rewrites/reach/Jumps.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

LogicalResult prefold::takeEdge(BranchOpInterface branch, Attribute condition) {
  SmallVector<Attribute> operands(branch->getNumOperands());
  operands[0] = condition;
  // The interface names the block, but not the edge.
  Block *target = branch.getSuccessorForOperands(operands);
  SmallVector<SmallVector<Value>> passed;
  for (auto [index, successor] : llvm::enumerate(branch->getSuccessors()))
    if (successor == target)
      passed.emplace_back(
          branch.getSuccessorOperands(index).getForwardedOperands());
  if (passed.empty() || !llvm::all_equal(passed))
    return failure();

  Block *block = branch->getBlock();
  block->splitBlock(branch);
  OpBuilder builder = OpBuilder::atBlockEnd(block);
  cf::BranchOp::create(builder, branch.getLoc(), target, passed.front());
  return success();
}

/// Takes the one block that `block` jumps to into it, if that is possible.
static Block *absorbSuccessor(Block *block) {
  auto jump = dyn_cast<cf::BranchOp>(block->back());
  Block *next = jump ? jump.getDest() : nullptr;
  if (!next || !next->hasOneUse() || !jump->getDiscardableAttrs().empty())
    return nullptr;
  for (auto [argument, operand] :
       llvm::zip_equal(next->getArguments(), jump.getDestOperands()))
    argument.replaceAllUsesWith(operand);
  jump.erase();
  block->getOperations().splice(block->end(), next->getOperations());
  return next;
}

Operation *prefold::pruneBlocks(Region &region) {
  SetVector<Block *> reachable(llvm::from_range,
                               llvm::depth_first(&region.front()));

  OpBuilder builder = OpBuilder::atBlockBegin(&region.front());
  auto holder =
      scf::ExecuteRegionOp::create(builder, region.getLoc(), TypeRange());
  for (Block &block : llvm::make_early_inc_range(region)) {
    if (reachable.contains(&block))
      continue;
    for (BlockOperand &edge : block.back().getBlockOperands())
      edge.set(&block);
    holder.getRegion().getBlocks().splice(holder.getRegion().end(),
                                          region.getBlocks(), block);
  }

  // A chain is joined from its head, so that each op moves once.
  SmallVector<Block *> emptied;
  for (Block *block : reachable)
    while (Block *next = block->empty() ? nullptr : absorbSuccessor(block))
      emptied.push_back(next);
  for (Block *block : emptied)
    block->erase();
  return holder;
}
