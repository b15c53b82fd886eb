// Puts the whole of a program behind a boundary that its weights must cross:
// into a function, a loop or a branch. Each comes with near misses, in which a
// value only looks constant.

#include "prefold/interfaces/Sizes.h"
#include "prefold/tests/differential/generator/Ops.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;

namespace {
/// The ops so far, taken out of the function, but for some of their constants.
class Body {
public:
  explicit Body(Program &p) : p(p), results(std::exchange(p.results, {})) {
    p.pool.clear();
    for (Operation &op : llvm::make_early_inc_range(*p.getBlock())) {
      DenseElementsAttr data;
      if (matchPattern(&op, m_Constant(&data)) && data.size() > 1 &&
          !data.getElementType().isIndex() && !p.oneIn(6))
        weights.push_back(cast<arith::ConstantOp>(op));
      else
        op.moveBefore(&block, block.end());
    }
  }

  /// The data of a weight in another order, so that it stays in its range.
  DenseElementsAttr shuffle(arith::ConstantOp weight) {
    auto data = cast<DenseElementsAttr>(weight.getValue());
    auto elements = llvm::to_vector(data.getValues<Attribute>());
    std::rotate(elements.begin(),
                elements.begin() + p.between(0, elements.size() - 1),
                elements.end());
    return DenseElementsAttr::get(data.getType(), elements);
  }

  /// Copies the ops to where `p` inserts, and gives their results.
  SmallVector<Value> build(IRMapping &mapping) {
    for (Operation &op : block)
      p.clone(op, mapping);
    return llvm::map_to_vector(
        results, [&](Value value) { return mapping.lookupOrDefault(value); });
  }

  SmallVector<arith::ConstantOp> weights;

private:
  Program &p;
  Block block;
  SmallVector<Value> results;
};
} // namespace

/// Builds a private function, whose results are those that `fill` gives.
static func::FuncOp
addFunction(Program &p, TypeRange inputs,
            function_ref<SmallVector<Value>(ValueRange)> fill) {
  OpBuilder::InsertionGuard guard(p);
  Block *symbols = p.getModule().getBody();
  p.setInsertionPointToEnd(symbols);
  auto function = func::FuncOp::create(
      p, "f" + std::to_string(symbols->getOperations().size()),
      p.getFunctionType(inputs, {}));
  function.setPrivate();
  p.setInsertionPointToEnd(function.addEntryBlock());
  SmallVector<Value> results = fill(function.getArguments());
  func::ReturnOp::create(p, results);
  function.setType(p.getFunctionType(inputs, ValueRange(results).getTypes()));
  return function;
}

/// Work on a weight that keeps it in its range.
static Value addReversal(Program &p, Value weight) {
  Shape shape = getShape(weight);
  AffineMap whole = p.getMultiDimIdentityMap(shape.size());
  auto reversed = llvm::to_vector(whole.getResults());
  reversed[0] = shape[0] - 1 - reversed[0];
  return linalg::GenericOp::create(
             p, weight.getType(), weight,
             p.empty(shape, getElementTypeOrSelf(weight)),
             ArrayRef{AffineMap::get(shape.size(), 0, reversed, p.getContext()),
                      whole},
             SmallVector<utils::IteratorType>(shape.size(),
                                              utils::IteratorType::parallel),
             [&](OpBuilder &, Location, ValueRange scalars) {
               linalg::YieldOp::create(p, scalars[0]);
             })
      .getResult(0);
}

/// Puts functions above `callee`, each of which calls one or two of those below
/// it and returns all their results. Some change a weight on its way.
static func::FuncOp addCallers(Program &p, func::FuncOp callee,
                               size_t firstWeight) {
  SmallVector<func::FuncOp> functions = {callee};
  auto fill = [&](ValueRange arguments) {
    SmallVector<Value> results;
    SmallVector<Value> operands(arguments);
    // Each fork doubles the time that the program takes.
    bool forks = functions.back().getNumResults() <= 4 && p.oneIn(2);
    for (int64_t left = forks ? 2 : 1; left > 0; --left) {
      for (Value &weight : llvm::drop_begin(operands, firstWeight))
        if (p.oneIn(3))
          weight = addReversal(p, weight);
      func::FuncOp next = left == 1 ? functions.back() : p.pickFrom(functions);
      llvm::append_range(results,
                         func::CallOp::create(p, next, operands).getResults());
    }
    return results;
  };
  for (int64_t left = p.oneIn(2) ? 0 : p.between(1, 3); left > 0; --left) {
    functions.push_back(addFunction(p, callee.getArgumentTypes(), fill));
    if (p.oneIn(16))
      functions.back().setPublic();
  }
  return functions.back();
}

void differential::wrapInCalls(Program &p) {
  SmallVector<Value> inputs(p.getBlock()->getArguments());
  size_t firstWeight = inputs.size();
  Body body(p);
  llvm::append_range(inputs, body.weights);
  bool returnsWeight = !body.weights.empty() && p.oneIn(4);
  func::FuncOp callee =
      addFunction(p, ValueRange(inputs).getTypes(), [&](ValueRange arguments) {
        IRMapping mapping;
        mapping.map(inputs, arguments);
        SmallVector<Value> results = body.build(mapping);
        if (returnsWeight)
          results.push_back(p.oneIn(2) ? arguments.back()
                                       : addReversal(p, arguments.back()));
        return results;
      });
  if (p.oneIn(12))
    callee.setPublic();
  callee = addCallers(p, callee, firstWeight);

  for (int64_t left = p.between(1, 3); left > 0; --left) {
    llvm::append_range(p.results,
                       func::CallOp::create(p, callee, inputs).getResults());
    Value returned = returnsWeight ? p.results.back() : Value();
    if (returned)
      p.results.back() = addTranspose(p, returned);
    for (auto [index, weight] : llvm::enumerate(body.weights))
      if (!p.oneIn(3))
        inputs[firstWeight + index] =
            p.oneIn(8) ? p.argument(body.shuffle(weight))
                       : arith::ConstantOp::create(p, body.shuffle(weight));
    if (returned && p.oneIn(2))
      inputs.back() = returned;
  }
}

/// Slice `index` along the first dimension, as a tensor of `type`.
static Value pickSlice(Program &p, Value stack, Value index,
                       RankedTensorType type, bool isTile) {
  Shape sizes(type.getShape());
  if (isTile)
    index = arith::MulIOp::create(p, index, p.index(sizes[0]));
  else
    sizes.insert(sizes.begin(), 1);
  SmallVector<OpFoldResult> offsets(sizes.size(), p.getIndexAttr(0));
  SmallVector<OpFoldResult> strides(sizes.size(), p.getIndexAttr(1));
  offsets[0] = index;
  return tensor::ExtractSliceOp::create(
      p, type, stack, offsets, getAsIndexOpFoldResult(p.getContext(), sizes),
      strides);
}

void differential::wrapInLoop(Program &p) {
  SmallVector<Value> outputs = p.results;
  auto types = llvm::to_vector(ValueRange(outputs).getTypes());
  if (!llvm::all_of(types, [](Type type) {
        return isa<RankedTensorType>(type) &&
               getElementCount(type).value_or(0) != 0;
      }))
    return;
  Body body(p);
  int64_t count = p.between(1, 3);
  // Each weight is either a stack, or carried with a second value to swap with.
  SmallVector<Value> carried;
  SmallVector<Value> stacks;
  for (arith::ConstantOp weight : body.weights) {
    auto type = cast<RankedTensorType>(weight.getType());
    if (p.oneIn(3)) {
      carried.append(
          {weight, arith::ConstantOp::create(p, body.shuffle(weight))});
      stacks.emplace_back();
      continue;
    }
    SmallVector<Attribute> elements;
    for (int64_t left = count; left > 0; --left)
      llvm::append_range(elements, body.shuffle(weight).getValues<Attribute>());
    Shape shape(type.getShape());
    if (p.oneIn(4))
      shape[0] *= count;
    else
      shape.insert(shape.begin(), count);
    stacks.push_back(arith::ConstantOp::create(
        p, DenseElementsAttr::get(type.clone(shape), elements)));
  }
  size_t firstResult = carried.size();
  for (Type type : types) {
    Shape shape(cast<ShapedType>(type).getShape());
    shape.insert(shape.begin(), count);
    carried.push_back(p.empty(shape, getElementTypeOrSelf(type)));
  }

  // The end is known only at run time, so that the loop never folds as a whole.
  Value end = tensor::ExtractOp::create(
      p,
      p.argument(DenseElementsAttr::get(
          RankedTensorType::get({}, p.getIndexType()), p.getIndexAttr(count))),
      ValueRange());
  auto loop = scf::ForOp::create(
      p, p.index(0), end, p.index(1), carried,
      [&](OpBuilder &, Location, Value round, ValueRange state) {
        IRMapping mapping;
        SmallVector<Value> next;
        for (auto [weight, stack] : llvm::zip_equal(body.weights, stacks)) {
          auto type = cast<RankedTensorType>(weight.getType());
          if (!stack) {
            ValueRange pair = state.slice(next.size(), 2);
            mapping.map(weight.getResult(), pair[0]);
            bool swaps = p.oneIn(4);
            next.append({pair[swaps ? 1 : 0], pair[swaps ? 0 : 1]});
            continue;
          }
          Value index =
              p.oneIn(8) ? arith::SubIOp::create(p, p.index(count - 1), round)
                         : round;
          bool isTile = getShape(stack).size() == type.getShape().size();
          auto pick = [&](ValueRange from) {
            return SmallVector<Value>{
                pickSlice(p, from[0], from[1], type, isTile)};
          };
          SmallVector<Value> from = {stack, index};
          mapping.map(
              weight.getResult(),
              p.oneIn(3)
                  ? func::CallOp::create(
                        p, addFunction(p, ValueRange(from).getTypes(), pick),
                        from)
                        .getResult(0)
                  : pick(from)[0]);
        }
        for (auto [result, all] : llvm::zip_equal(
                 body.build(mapping), state.drop_front(firstResult))) {
          Shape sizes = getShape(all);
          sizes[0] = 1;
          SmallVector<OpFoldResult> offsets(sizes.size(), p.getIndexAttr(0));
          offsets[0] = round;
          next.push_back(tensor::InsertSliceOp::create(
              p, result, all, offsets,
              getAsIndexOpFoldResult(p.getContext(), sizes),
              SmallVector<OpFoldResult>(sizes.size(), p.getIndexAttr(1))));
        }
        scf::YieldOp::create(p, next);
      });
  llvm::append_range(p.results, loop.getResults().drop_front(firstResult));
}

/// Makes blocks of the arms of `branch`. Sometimes the second passes through
/// the first, so that both edges lead to it.
static Operation *unstructure(Program &p, scf::IfOp branch) {
  auto whole = scf::ExecuteRegionOp::create(p, branch.getResultTypes());
  Region &region = whole.getRegion();
  OpBuilder::InsertionGuard guard(p);
  Block *exit =
      p.createBlock(&region, {}, branch.getResultTypes(),
                    SmallVector<Location>(branch.getNumResults(), p.getLoc()));
  scf::YieldOp::create(p, exit->getArguments());
  SmallVector<Block *, 2> arms = {branch.thenBlock(), branch.elseBlock()};
  for (Block *arm : arms) {
    arm->moveBefore(exit);
    Operation *yield = arm->getTerminator();
    p.setInsertionPoint(yield);
    if (arm == arms[1] && p.oneIn(4))
      cf::BranchOp::create(p, arms[0]);
    else
      cf::BranchOp::create(p, exit, yield->getOperands());
    yield->erase();
  }
  p.createBlock(arms[0]);
  cf::CondBranchOp::create(p, branch.getCondition(), arms[0], arms[1]);
  branch.erase();
  return whole;
}

void differential::wrapInBranch(Program &p) {
  auto types = llvm::to_vector(ValueRange(p.results).getTypes());
  Body body(p);
  // The second extent is static, and the first only looks so.
  Value input = tensor::CastOp::create(
      p, RankedTensorType::get({ShapedType::kDynamic, 3}, p.getI8Type()),
      p.argument({2, 3}, p.getI8Type()));
  SmallVector<Value> extents = {tensor::DimOp::create(p, input, 0),
                                tensor::DimOp::create(p, input, 1)};
  Value extent =
      tensor::ExtractOp::create(p, tensor::FromElementsOp::create(p, extents),
                                p.index(p.oneIn(4) ? 0 : 1));
  Value condition = arith::CmpIOp::create(p, arith::CmpIPredicate::eq, extent,
                                          p.index(p.between(2, 3)));

  Operation *branch =
      scf::IfOp::create(p, types, condition, /*withElseRegion=*/true);
  for (Region &region : branch->getRegions()) {
    IRMapping mapping;
    OpBuilder::InsertionGuard guard(p);
    p.setInsertionPointToEnd(&region.front());
    for (arith::ConstantOp weight : body.weights)
      if (p.oneIn(2))
        mapping.map(
            weight.getResult(),
            arith::ConstantOp::create(p, body.shuffle(weight)).getResult());
    scf::YieldOp::create(p, body.build(mapping));
  }
  if (p.oneIn(2))
    branch = unstructure(p, cast<scf::IfOp>(branch));
  llvm::append_range(p.results, branch->getResults());
}

Value differential::buildFusedBody(Program &p) {
  Shape shape = {p.between(1, 3), p.between(1, 4), p.between(1, 3)};
  Type type = p.pick<Type>({p.getF32Type(), p.getF16Type(), p.getI32Type()});
  SmallVector<Value> inputs;
  SmallVector<AffineMap> maps;
  for (int64_t index : llvm::seq<int64_t>(p.between(2, 4))) {
    Shape dims = index == 0 ? Shape{0, 1, 2} : p.pickDims(3);
    maps.push_back(AffineMap::getMultiDimMapWithTargets(
        3, SmallVector<unsigned>(ArrayRef(dims)), p.getContext()));
    Shape own = maps.back().compose(shape);
    inputs.push_back(index == 0 || p.oneIn(6) ? p.argument(own, type)
                                              : p.constant(own, type));
  }
  maps.push_back(maps.front());
  return linalg::GenericOp::create(
             p, inputs[0].getType(), inputs, p.empty(shape, type), maps,
             SmallVector<utils::IteratorType>(3, utils::IteratorType::parallel),
             [&](OpBuilder &, Location, ValueRange scalars) {
               SmallVector<Value> parts(scalars.slice(1, inputs.size() - 1));
               for (int64_t left = p.between(1, 4); left > 0; --left) {
                 Value part =
                     addArithmetic(p, p.pickFrom(parts), [&](Type wanted) {
                       return wanted == type ? p.pickFrom(parts)
                                             : p.scalar(wanted);
                     });
                 if (part.getType() == type)
                   parts.push_back(part);
               }
               linalg::YieldOp::create(
                   p, addCombiner(p, addCombiner(p, scalars[0], parts.back()),
                                  p.pickFrom(parts)));
             })
      .getResult(0);
}
