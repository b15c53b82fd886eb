// Blocks, and the ops that have them.

#include "prefold/tests/differential/reference/Interpreter.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;
using Point = ArrayRef<int64_t>;

static Element makeIndex(int64_t value) { return {APInt(64, value, true)}; }

SmallVector<Element, 2> Interpreter::runScalars(Block &body) {
  bool hadTrapped = std::exchange(hasTrapped, false);
  SmallVector<Element, 2> results;
  for (Value value : runBlock(body)) {
    results.push_back(get(value).elements[0]);
    if (hasTrapped)
      results.back().state = State::Trapped;
  }
  hasTrapped |= hadTrapped;
  return results;
}

void Interpreter::runElementwise(Operation *op) {
  auto inputs = llvm::map_to_vector<3>(op->getOperands(),
                                       [&](Value v) { return &get(v); });
  SmallVector<Element, 3> operands(inputs.size());
  for (OpResult value : op->getResults()) {
    Array &result = get(value);
    result = *inputs.back();
    for (auto [position, element] : llvm::enumerate(result.elements)) {
      for (auto [operand, input] : llvm::zip_equal(operands, inputs))
        operand = input->elements[input->shape.empty() ? 0 : position];
      element = computeElement(op, operands, value.getResultNumber());
    }
    if (auto real = dyn_cast<FloatType>(getElementTypeOrSelf(value));
        real &&
        (!APFloat::semanticsHasNaN(real.getFloatSemantics()) ||
         !APFloat::semanticsHasSignedRepr(real.getFloatSemantics())) &&
        !isa<arith::SelectOp>(op))
      mayHaveTrapped |= !result.isDefined();
  }
}

void Interpreter::runGenerate(tensor::GenerateOp op) {
  Array result{Shape(op.getType().getShape()), {}};
  forEachPoint(result.shape, [&](Point point) {
    for (auto [argument, index] :
         llvm::zip_equal(op.getBody().getArguments(), point))
      setScalar(argument, makeIndex(index));
    result.elements.push_back(runScalars(op.getBody().front())[0]);
  });
  get(op) = std::move(result);
}

void Interpreter::assign(ValueRange to, ValueRange from) {
  auto arrays = llvm::map_to_vector<2>(from, [&](Value v) { return get(v); });
  for (auto [value, array] : llvm::zip_equal(to, arrays))
    get(value) = std::move(array);
}

ValueRange Interpreter::runBlock(Block &block) {
  for (Operation &op : block.without_terminator())
    runOp(&op);
  for (Value value : block.back().getOperands())
    hasYieldedPoison |= !get(value).isDefined();
  return block.back().getOperands();
}

void Interpreter::runLoop(scf::ForOp op) {
  auto read = [&](Value v) { return get(v).elements[0].bits.getSExtValue(); };
  assign(op.getRegionIterArgs(), op.getInitArgs());
  for (int64_t i = read(op.getLowerBound()); i < read(op.getUpperBound());
       i += read(op.getStep())) {
    setScalar(op.getInductionVar(), makeIndex(i));
    assign(op.getRegionIterArgs(), runBlock(*op.getBody()));
  }
  assign(op.getResults(), op.getRegionIterArgs());
}

void Interpreter::runWhile(scf::WhileOp op) {
  assign(op.getBeforeArguments(), op.getInits());
  for (;;) {
    ValueRange handed = runBlock(*op.getBeforeBody());
    if (get(handed[0]).elements[0].bits.isZero())
      return assign(op.getResults(), handed.drop_front());
    assign(op.getAfterArguments(), handed.drop_front());
    assign(op.getBeforeArguments(), runBlock(*op.getAfterBody()));
  }
}

/// Its threads start from 0, and write slices of one dimension.
void Interpreter::runForall(scf::ForallOp op) {
  assign(op.getResults(), op.getOutputs());
  assign(op.getRegionIterArgs(), op.getOutputs());
  forEachPoint(op.getStaticUpperBound(), [&](Point thread) {
    for (auto [counter, index] : llvm::zip_equal(op.getInductionVars(), thread))
      setScalar(counter, makeIndex(index));
    runBlock(*op.getBody());
    for (auto insert :
         op.getTerminator().getRegion().getOps<tensor::ParallelInsertSliceOp>())
      llvm::copy(
          get(insert.getSource()).elements,
          get(op.getTiedOpResult(
                  op.getTiedOpOperand(cast<BlockArgument>(insert.getDest()))))
              .find(
                  get(insert.getOffsets()[0]).elements[0].bits.getSExtValue()));
  });
}

void Interpreter::runSwitch(scf::IndexSwitchOp op) {
  Block *arm = &op.getDefaultBlock();
  for (auto [index, value] : llvm::enumerate(op.getCases()))
    if (get(op.getArg()).elements[0].bits.getSExtValue() == value)
      arm = &op.getCaseBlock(index);
  assign(op.getResults(), runBlock(*arm));
}

void Interpreter::runBranch(scf::IfOp op) {
  const Element &condition = get(op.getCondition()).elements[0];
  hasTrapped |= condition.state != State::Defined;
  assign(op.getResults(),
         runBlock(condition.bits.isOne() ? *op.thenBlock() : *op.elseBlock()));
}

void Interpreter::runJumps(scf::ExecuteRegionOp op) {
  Block *block = &op.getRegion().front();
  while (auto jump = dyn_cast<BranchOpInterface>(block->back())) {
    for (Operation &inner : block->without_terminator())
      runOp(&inner);
    unsigned edge = 0;
    if (auto branch = dyn_cast<cf::CondBranchOp>(*jump)) {
      const Element &condition = get(branch.getCondition()).elements[0];
      hasTrapped |= condition.state != State::Defined;
      edge = condition.bits.isOne() ? 0 : 1;
    }
    block = jump->getSuccessor(edge);
    assign(block->getArguments(),
           jump.getSuccessorOperands(edge).getForwardedOperands());
  }
  assign(op.getResults(), runBlock(*block));
}

void Interpreter::runCall(func::CallOp op) {
  auto callee = SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
      op, op.getCalleeAttr());
  assign(callee.getArguments(), op.getOperands());
  assign(op.getResults(), runBlock(callee.front()));
}

void Interpreter::runOp(Operation *op) {
  if (auto assertion = dyn_cast<cf::AssertOp>(op)) {
    const Element &holds = get(assertion.getArg()).elements[0];
    hasTrapped |= holds.state != State::Defined || holds.bits.isZero();
    return;
  }
  if (auto call = dyn_cast<func::CallOp>(op); call && op->getNumResults() == 0)
    return runCall(call);
  Value result = op->getResult(0);
  auto lookup = [&](Value v) -> Array & { return get(v); };
  if (auto dim = dyn_cast<tensor::DimOp>(op))
    setScalar(
        dim,
        makeIndex(
            get(dim.getSource())
                .shape[get(dim.getIndex()).elements[0].bits.getZExtValue()]));
  else if (auto apply = dyn_cast<affine::AffineApplyOp>(op))
    setScalar(apply,
              makeIndex(evaluateAffine(
                  apply.getMap().getResult(0), apply.getMap().getNumDims(),
                  llvm::map_to_vector(apply.getOperands(), [&](Value v) {
                    return get(v).elements[0].bits.getSExtValue();
                  }))));
  else if (auto values = op->getAttrOfType<TypedAttr>("values"))
    get(result) = Array::of(values, values.getType());
  else if (op->hasTrait<OpTrait::ConstantLike>())
    get(result) = Array::of(op->getAttr("value"), result.getType());
  else if (auto index = dyn_cast<linalg::IndexOp>(op))
    setScalar(index, makeIndex(loopPoint[index.getDim()]));
  else if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    runLinalg(structured);
  else if (auto generate = dyn_cast<tensor::GenerateOp>(op))
    runGenerate(generate);
  else if (auto loop = dyn_cast<scf::ForOp>(op))
    runLoop(loop);
  else if (auto repeat = dyn_cast<scf::WhileOp>(op))
    runWhile(repeat);
  else if (auto threads = dyn_cast<scf::ForallOp>(op))
    runForall(threads);
  else if (auto cases = dyn_cast<scf::IndexSwitchOp>(op))
    runSwitch(cases);
  else if (auto branch = dyn_cast<scf::IfOp>(op))
    runBranch(branch);
  else if (auto jumps = dyn_cast<scf::ExecuteRegionOp>(op))
    runJumps(jumps);
  else if (auto call = dyn_cast<func::CallOp>(op))
    runCall(call);
  else if (std::optional<Array> other = runOtherDialect(op, lookup))
    get(result) = std::move(*other);
  else if (std::optional<Array> moved = moveData(op, lookup))
    get(result) = std::move(*moved);
  else
    runElementwise(op);
  for (const Element &element : get(result).elements)
    hasTrapped |= element.state == State::Trapped;
}

Outcome Interpreter::run(func::FuncOp function) {
  for (BlockArgument argument : function.getArguments())
    get(argument) =
        Array::of(function.getArgAttr(argument.getArgNumber(), kValueAttr),
                  argument.getType());
  Outcome outcome;
  for (Operation &op : function.front().without_terminator()) {
    hasTrapped = mayHaveTrapped = hasYieldedPoison = false;
    runOp(&op);
    outcome.traps |= hasTrapped || mayHaveTrapped;
    if (hasTrapped)
      outcome.trapping.insert(&op);
    if (hasTrapped || mayHaveTrapped || hasYieldedPoison ||
        (!isa<tensor::EmptyOp, tensor::CastOp>(op) &&
         llvm::any_of(op.getResults(),
                      [&](Value result) { return !get(result).isDefined(); })))
      outcome.faulty.insert(&op);
  }
  for (Value result : function.front().back().getOperands())
    outcome.results.push_back(get(result));
  return outcome;
}

Outcome differential::runReference(func::FuncOp function) {
  return Interpreter().run(function);
}
