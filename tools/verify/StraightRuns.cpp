#include "prefold/tools/verify/StraightRuns.h"

#include "prefold/hoisting/analysis/OpSummaries.h"
#include "prefold/interfaces/Inputs.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Interfaces/CallInterfaces.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::verification;

static bool isControlFlow(Operation *op) {
  return isa<affine::AffineForOp, affine::AffineIfOp, CallOpInterface,
             scf::ExecuteRegionOp, scf::ForallOp, scf::ForOp, scf::IfOp,
             scf::IndexSwitchOp, scf::WhileOp, tosa::IfOp, tosa::WhileOp>(op);
}

namespace {
class Copier {
public:
  Copier(StraightRun &run, Operation *beside)
      : run(run), builder(beside->getContext()) {
    builder.setInsertionPointToEnd(
        beside->getParentOfType<ModuleOp>().getBody());
    run.copy = builder.createBlock(
        &scf::ExecuteRegionOp::create(builder, beside->getLoc(), TypeRange())
             .getRegion());
  }

  void add(Operation *op) {
    llvm::for_each(getInputs(op), [&](Value input) { read(input); });
    builder.clone(*op, mapping);
  }

  void insert(tensor::ParallelInsertSliceOp op, Value result) {
    auto readAll = [&](SmallVector<OpFoldResult> indices) {
      for (OpFoldResult &index : indices)
        if (auto value = dyn_cast<Value>(index))
          index = read(value);
      return indices;
    };
    Value updated = tensor::InsertSliceOp::create(
        builder, op.getLoc(), read(op.getSource()), read(result),
        readAll(op.getMixedOffsets()), readAll(op.getMixedSizes()),
        readAll(op.getMixedStrides()));
    mapping.map(result, updated);
  }

  void finish() {
    scf::YieldOp::create(builder, builder.getUnknownLoc(),
                         llvm::map_to_vector(run.outputs, [&](Value output) {
                           return read(output);
                         }));
  }

private:
  /// A literal that is no tensor or number, such as a TOSA shape, is copied.
  Value read(Value value) {
    if (mapping.contains(value))
      return mapping.lookup(value);
    if (Operation *literal = value.getDefiningOp();
        literal && !getStorageType(value.getType()))
      return builder.clone(*literal, mapping)->getResult(0);
    run.inputs.push_back(value);
    mapping.map(value, run.copy->addArgument(value.getType(), value.getLoc()));
    return mapping.lookup(value);
  }

  StraightRun &run;
  OpBuilder builder;
  IRMapping mapping;
};
} // namespace

static StraightRun copyInserts(scf::ForallOp loop) {
  StraightRun run;
  Copier copier(run, loop);
  for (auto insert :
       loop.getTerminator().getRegion().getOps<tensor::ParallelInsertSliceOp>())
    copier.insert(
        insert,
        loop.getResult(cast<BlockArgument>(insert.getDest()).getArgNumber() -
                       loop.getRank()));
  run.outputs = loop.getResults();
  run.next = loop.getTerminator();
  copier.finish();
  return run;
}

const std::vector<StraightRun> *StraightRuns::get(Block &block) {
  if (auto found = known.find(&block); found != known.end())
    return &found->second;
  OpSummaries summaries(symbols, /*exact=*/false, /*ignorePins=*/true);
  std::vector<StraightRun> runs(1);
  DenseMap<Operation *, size_t> runOf;
  for (Operation &op : block) {
    runOf[&op] = runs.size() - 1;
    runs.back().next = &op;
    if (isControlFlow(&op)) {
      runs.emplace_back();
    } else if (&op != &block.back() && !op.hasTrait<OpTrait::ConstantLike>()) {
      if (std::optional<Obstacle> obstacle = summaries.findObstacle(&op)) {
        emitError(op.getLoc())
            << "cannot run '" << op.getName() << "'. " << obstacle->detail;
        return nullptr;
      }
    }
  }

  std::optional<Copier> copier;
  for (Operation &op : block) {
    StraightRun &run = runs[runOf[&op]];
    for (Value result : op.getResults()) {
      size_t last = runOf[&op];
      bool isNeeded = false;
      for (Operation *user : result.getUsers()) {
        Operation *reader = block.findAncestorOpInBlock(*user);
        last = std::max(last, reader ? runOf[reader] : runs.size());
        isNeeded |= last != runOf[&op] || reader == run.next;
      }
      if (isNeeded && &op != run.next && getStorageType(result.getType()))
        run.outputs.push_back(result);
      if (last + 1 < runs.size() && (isNeeded || &op == run.next))
        runs[last].dying.push_back(result);
    }
    if (&op != run.next) {
      (copier ? *copier : copier.emplace(run, &op)).add(&op);
    } else if (copier) {
      copier->finish();
      copier.reset();
    }
  }
  if (auto loop = dyn_cast<scf::ForallOp>(block.getParentOp()))
    runs.push_back(copyInserts(loop));
  return &(known[&block] = std::move(runs));
}
