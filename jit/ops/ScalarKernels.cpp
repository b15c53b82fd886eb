#include "prefold/jit/ops/ScalarKernels.h"

#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/Walks.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

/// Unoptimized code takes about as long for these as optimizing would.
static constexpr uint64_t kMinPointsToVectorize = 1 << 16;

static bool isShapedOrCustom(Type type) {
  return isa<ShapedType>(type) || getStorageType(type) != type;
}

std::optional<ScalarBody> ScalarBody::analyze(Block &block,
                                              unsigned numCarried) {
  return analyze(
      block,
      llvm::to_vector(llvm::make_pointer_range(block.without_terminator())),
      block.back().getOperands(), numCarried);
}

std::optional<ScalarBody> ScalarBody::analyze(Block &block,
                                              ArrayRef<Operation *> ops,
                                              ValueRange results,
                                              unsigned numCarried) {
  ScalarBody body;
  llvm::append_range(body.carried, block.getArguments().take_back(numCarried));
  llvm::append_range(body.results, results);
  SmallPtrSet<Value, 8> seen(llvm::from_range, body.carried);
  auto isLiteral = [](Operation *op) {
    return op && op->hasTrait<OpTrait::ConstantLike>() &&
           !isa<ub::PoisonOp>(op);
  };
  auto use = [&](ValueRange values) {
    for (Value value : values)
      if (seen.insert(value).second)
        (value.getParentBlock() != &block || isLiteral(value.getDefiningOp())
             ? body.uniforms
             : body.inputs)
            .push_back(value);
  };

  for (Operation *op : ops) {
    if (op->getNumRegions() != 0 || !isCompilable(op) ||
        isa<func::CallOp>(op) || hasType(op, isShapedOrCustom))
      return std::nullopt;
    if (isLiteral(op) || isa<linalg::IndexOp>(op))
      continue;
    use(op->getOperands());
    seen.insert_range(op->getResults());
    body.ops.push_back(op);
  }
  use(results);
  return llvm::any_of(results.getTypes(), isShapedOrCustom)
             ? std::nullopt
             : std::optional(body);
}

static SmallVector<Value> getArguments(const ScalarBody &body) {
  return llvm::to_vector(
      llvm::concat<const Value>(body.inputs, body.carried, body.uniforms));
}

static OwningOpRef<func::FuncOp> makeFunction(const ScalarBody &body) {
  MLIRContext *context = body.results.front().getContext();
  Emitter builder(UnknownLoc::get(context), context);
  SmallVector<Value> arguments = getArguments(body);
  SmallVector<Type> types(ValueRange(arguments).getTypes());
  for (auto [type, input] : llvm::zip(types, body.inputs))
    if (body.positionType && input.getDefiningOp<linalg::IndexOp>())
      type = body.positionType;
  auto function = func::FuncOp::create(
      builder.getLoc(), kKernelName,
      builder.getFunctionType(types, ValueRange(body.results).getTypes()));
  builder.setInsertionPointToEnd(function.addEntryBlock());
  IRMapping mapping;
  for (auto [value, argument] :
       llvm::zip_equal(arguments, function.getArguments()))
    mapping.map(value, value.getType() == argument.getType()
                           ? argument
                           : builder.emit<arith::IndexCastUIOp>(value.getType(),
                                                                argument));
  for (Operation *op : body.ops) {
    Operation *copy = builder.clone(*op, mapping);
    if (!llvm::is_contained(body.boundedShifts, op))
      continue;
    // This changes no value, and shows the bound to the lowering.
    Emitter before(copy);
    Value amount = copy->getOperand(1);
    copy->setOperand(1,
                     before.with<arith::MinUIOp>(
                         amount, amount.getType().getIntOrFloatBitWidth() - 1));
  }
  func::ReturnOp::create(builder,
                         llvm::map_to_vector(body.results, [&](Value value) {
                           return mapping.lookup(value);
                         }));
  return function;
}

Expected<const Kernel *> ScalarKernels::get(const ScalarBody &body,
                                            unsigned indexBits,
                                            uint64_t points) {
  Key key = {indexBits, body.inputs.size(), body.carried.size(),
             body.uniforms.size(), body.ops.size()};
  llvm::SmallDenseMap<Value, uintptr_t, 16> numbers;
  auto addPointer = [&](const void *pointer) {
    key.push_back(reinterpret_cast<uintptr_t>(pointer));
  };
  auto define = [&](ValueRange values) {
    for (Value value : values) {
      numbers.try_emplace(value, numbers.size());
      addPointer(value.getType().getAsOpaquePointer());
    }
  };
  auto use = [&](ValueRange values) {
    key.push_back(values.size());
    for (Value value : values)
      key.push_back(numbers.at(value));
  };
  define(getArguments(body));
  for (Value input : body.inputs)
    addPointer(input.getDefiningOp<linalg::IndexOp>()
                   ? body.positionType.getAsOpaquePointer()
                   : nullptr);
  for (Operation *op : body.ops) {
    addPointer(op->getName().getAsOpaquePointer());
    addPointer(op->getPropertiesAsAttribute().getAsOpaquePointer());
    key.push_back(llvm::is_contained(body.boundedShifts, op));
    use(op->getOperands());
    define(op->getResults());
  }
  use(body.results);

  Entry &entry = kernels[key];
  entry.points = llvm::SaturatingAdd(entry.points, points);
  Effort effort = entry.points < kMinPointsToVectorize ? Effort::Minimal
                                                       : Effort::Vectorize;
  if (!entry.kernel || effort != entry.effort) {
    ScalarSignature signature{static_cast<unsigned>(body.inputs.size()),
                              !body.carried.empty()};
    if (Error error =
            compiler
                .compile(*makeFunction(body), {indexBits, effort, signature})
                .moveInto(entry.kernel))
      return error;
    entry.effort = effort;
  }
  return entry.kernel;
}
