// Nests of loops and branches in which a few tensors are updated, carried,
// captured and handed on in every order. A lowering that reuses one buffer too
// many, or a fold that takes one value for another, shows here.

#include "prefold/tests/differential/generator/Ops.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::differential;

namespace {
/// Its arithmetic wraps and its indices are in bounds, so nothing traps.
class Tangle {
public:
  explicit Tangle(Program &p) : p(p), size(p.between(2, 4)) {
    for (int64_t left = p.between(1, 3); left > 0; --left)
      tensors.push_back(p.operand(size, p.getI64Type()));
  }

  void addSteps(int64_t count) {
    while (count-- > 0)
      (this->*(depth < 3 && p.oneIn(depth + 2)
                   ? p.pick({&Tangle::addFor, &Tangle::addWhile,
                             &Tangle::addWhile, &Tangle::addIf,
                             &Tangle::addSwitch, &Tangle::addForall})
                   : p.pick({&Tangle::addInsert, &Tangle::addInsert,
                             &Tangle::addShift, &Tangle::addSum,
                             &Tangle::addSum, &Tangle::addReversal})))();
  }

  /// Mostly a recent one.
  Value pickTensor() {
    return p.oneIn(2) ? tensors.back() : p.pickFrom(tensors);
  }

private:
  SmallVector<Value> pickTensors(size_t count) {
    SmallVector<Value> picked(count);
    for (Value &tensor : picked)
      tensor = pickTensor();
    return picked;
  }

  /// Below `end`.
  Value pickIndex(int64_t end) {
    if (counters.empty() || p.oneIn(3))
      return p.index(p.between(0, end - 1));
    Value counter = p.pickFrom(counters);
    return RemUIOp::create(p, counter, p.index(end));
  }

  Value pickElement() {
    Value tensor = pickTensor();
    return tensor::ExtractOp::create(p, tensor, pickIndex(size));
  }

  /// Fills a region that sees `carried` and `counter`, and gives `count`
  /// tensors for it to yield.
  SmallVector<Value> buildBody(ValueRange carried, Value counter,
                               size_t count) {
    llvm::SaveAndRestore nest(depth, depth + 1);
    llvm::SaveAndRestore outerTensors(tensors);
    llvm::SaveAndRestore outerCounters(counters);
    llvm::append_range(tensors, carried);
    if (counter)
      counters.push_back(counter);
    addSteps(p.between(0, 3));
    return pickTensors(count);
  }

  void addInsert() {
    Value element = p.oneIn(3) ? p.scalar(p.getI64Type()) : pickElement();
    // Each conversion rounds, and one in place of two gives another number.
    if (p.oneIn(6)) {
      Value tie = ConstantOp::create(
          p, p.getI64IntegerAttr((1LL << 60) + (1LL << 36) + 1));
      Value low = AndIOp::create(p, element,
                                 ConstantOp::create(p, p.getI64IntegerAttr(7)));
      element =
          SIToFPOp::create(p, p.getF64Type(), AddIOp::create(p, tie, low));
      element = FPToSIOp::create(p, p.getI64Type(),
                                 TruncFOp::create(p, p.getF32Type(), element));
    }
    Value into = pickTensor();
    tensors.push_back(
        tensor::InsertOp::create(p, element, into, pickIndex(size)));
  }

  Value takeSlice(Value tensor, OpFoldResult offset, int64_t length) {
    return tensor::ExtractSliceOp::create(
        p, tensor, ArrayRef(offset),
        ArrayRef<OpFoldResult>(p.getIndexAttr(length)),
        ArrayRef<OpFoldResult>(p.getIndexAttr(1)));
  }

  void addShift() {
    Value from = pickTensor();
    Value part = takeSlice(from, pickIndex(2), size - 1);
    // The slice must keep its elements while its source changes.
    if (p.oneIn(2))
      addInsert();
    Value into = pickTensor();
    tensors.push_back(tensor::InsertSliceOp::create(
        p, part, into, ArrayRef<OpFoldResult>(pickIndex(2)),
        ArrayRef<OpFoldResult>(p.getIndexAttr(size - 1)),
        ArrayRef<OpFoldResult>(p.getIndexAttr(1))));
  }

  void addSum() {
    SmallVector<Value> terms = pickTensors(2);
    tensors.push_back(
        p.make(p.pick({"arith.addi", "arith.subi"}), terms, terms[0].getType())
            ->getResult(0));
  }

  /// In place, it would read what it has written.
  void addReversal() {
    SmallVector<Value> operands = pickTensors(2);
    tensors.push_back(
        linalg::GenericOp::create(
            p, operands[1].getType(), operands[0], operands[1],
            {AffineMap::get(1, 0, size - 1 - p.getAffineDimExpr(0)),
             p.getMultiDimIdentityMap(1)},
            utils::IteratorType::parallel,
            [&](OpBuilder &, Location, ValueRange scalars) {
              linalg::YieldOp::create(
                  p, AddIOp::create(p, scalars[0], scalars[1]).getResult());
            })
            .getResult(0));
  }

  void addFor() {
    SmallVector<Value> inits = pickTensors(p.between(1, 3));
    Value end = p.index(p.between(0, 3));
    Value zero = p.index(0);
    llvm::append_range(
        tensors,
        scf::ForOp::create(
            p, zero, end, p.index(1), inits,
            [&](OpBuilder &, Location, Value i, ValueRange carried) {
              scf::YieldOp::create(p, buildBody(carried, i, inits.size()));
            })
            .getResults());
  }

  void addWhile() {
    SmallVector<Value> inits = pickTensors(p.between(1, 2));
    inits.insert(inits.begin(), p.index(0));
    size_t count = p.between(1, 3);
    SmallVector<Type> types(count + 2, inits.back().getType());
    types[0] = types[1] = p.getIndexType();
    auto buildBefore = [&](OpBuilder &, Location, ValueRange carried) {
      Value goesOn = CmpIOp::create(p, CmpIPredicate::ult, carried[0],
                                    p.index(p.between(0, 3)));
      Value next = AddIOp::create(p, carried[0], p.index(1));
      if (auto yield =
              [&](Value value) {
                return [&, value](OpBuilder &, Location) {
                  scf::YieldOp::create(p, value);
                };
              };
          p.oneIn(2)) {
        Value last = p.index(7);
        next =
            scf::IfOp::create(p, goesOn, yield(next), yield(last)).getResult(0);
      }
      SmallVector<Value> handed =
          buildBody(carried.drop_front(), carried[0], count);
      handed.insert(handed.begin(), 2, next);
      scf::ConditionOp::create(p, goesOn, handed);
    };
    auto buildAfter = [&](OpBuilder &, Location, ValueRange handed) {
      SmallVector<Value> next =
          buildBody(handed.drop_front(2), handed[1], inits.size() - 1);
      next.insert(next.begin(), handed[0]);
      scf::YieldOp::create(p, next);
    };
    llvm::append_range(
        tensors, scf::WhileOp::create(p, types, inits, buildBefore, buildAfter)
                     .getResults()
                     .drop_front(2));
  }

  void fillArms(Operation *branch) {
    for (Region &arm : branch->getRegions()) {
      OpBuilder::InsertionGuard guard(p);
      p.setInsertionPointToEnd(arm.empty() ? &arm.emplaceBlock()
                                           : &arm.front());
      scf::YieldOp::create(p, buildBody({}, {}, branch->getNumResults()));
    }
    llvm::append_range(tensors, branch->getResults());
  }

  SmallVector<Type> pickResultTypes() {
    return SmallVector<Type>(p.between(1, 2), tensors[0].getType());
  }

  void addIf() {
    Value condition = TruncIOp::create(p, p.getI1Type(), pickElement());
    fillArms(scf::IfOp::create(p, pickResultTypes(), condition,
                               /*withElseRegion=*/true));
  }

  void addSwitch() {
    Value selector = pickIndex(3);
    fillArms(scf::IndexSwitchOp::create(p, pickResultTypes(), selector,
                                        ArrayRef<int64_t>{1, 0}, 2));
  }

  /// Each thread reads and writes only its own element of the output.
  void addForall() {
    SmallVector<OpFoldResult> threads(p.oneIn(8) ? 0 : 1, p.getIndexAttr(size));
    auto loop = scf::ForallOp::create(p, threads, pickTensor(), std::nullopt);
    OpBuilder::InsertionGuard guard(p);
    p.setInsertionPointToStart(loop.getBody());
    Value own = threads.empty() ? p.index(0) : loop.getInductionVar(0);
    Value output = loop.getRegionIterArgs()[0];
    Value part = takeSlice(buildBody({}, own, 1)[0], own, 1);
    part = AddIOp::create(p, part, takeSlice(output, own, 1));
    p.setInsertionPointToEnd(loop.getTerminator().getBody());
    OpFoldResult one = p.getIndexAttr(1);
    tensor::ParallelInsertSliceOp::create(p, part, output,
                                          ArrayRef<OpFoldResult>(own),
                                          ArrayRef(one), ArrayRef(one));
    tensors.push_back(loop.getResult(0));
  }

  Program &p;
  int64_t size;
  unsigned depth = 0;
  /// What the op in hand can see.
  SmallVector<Value> tensors, counters;
};
} // namespace

Value differential::buildTangle(Program &p) {
  Tangle tangle(p);
  tangle.addSteps(p.between(2, 5));
  p.results.push_back(tangle.pickTensor());
  return tangle.pickTensor();
}
