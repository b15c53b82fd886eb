// Runs the kernel that an op of another dialect brings, in slabs if it can.

#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/ops/EvaluationContext.h"
#include "prefold/jit/runtime/Deferred.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

static constexpr StringLiteral kFailureDetail = "Its kernel reports a failure.";

static Shape getStoredShape(Type type) {
  auto shaped = dyn_cast<ShapedType>(getStorageType(type));
  return Shape(shaped ? shaped.getShape() : ArrayRef<int64_t>());
}

namespace {
/// The result of a kernel, as a matrix of its rows.
class Slabs : public DeferredSource {
public:
  Slabs(EvaluableOpInterface op, Operation *blamed, int64_t rows, int64_t count,
        Type elementType)
      : DeferredSource({rows, count / rows}, elementType), op(op),
        blamed(blamed) {
    mayTrap = true;
  }

  Error prepare(Runtime &runtime, MutableArrayRef<Tensor> inputs) {
    for (auto [operand, input] : llvm::zip(op->getOpOperands(), inputs)) {
      isByRow.push_back(op.isReadByRow(operand));
      if (isByRow.back() &&
          (input.shape.empty() || input.shape[0] != shape[0] ||
           input.getCount() == 0))
        return refuseShapes();
      if (isByRow.back())
        input.shape = {shape[0], input.getCount() / shape[0]};
      if (Error error =
              isByRow.back() ? adopt(runtime, input) : runtime.makeDense(input))
        return error;
      operands.push_back(std::move(input));
    }
    return Error::success();
  }

private:
  Error produce(Runtime &runtime, const Tile &box,
                const Tensor &to) const override {
    SmallVector<Tensor> held;
    for (auto [operand, byRow] : llvm::zip_equal(operands, isByRow))
      if (!byRow)
        held.push_back(operand);
      else if (Error error = fetch(runtime, operand,
                                   {{box.origin[0], 0},
                                    {box.extents[0], operand.shape[1]}})
                                 .moveInto(held.emplace_back()))
        return error;
    // The kernel makes whole rows, of which the box may want only a part.
    Tensor rows = to;
    if (box.extents[1] != shape[1])
      if (Error error =
              runtime.allocateScratch(elementType, {box.extents[0], shape[1]})
                  .moveInto(rows))
        return error;
    auto data = llvm::map_to_vector(held, [](const Tensor &each) {
      return ArrayRef<char>(each.getData());
    });
    if (failed(EvaluableOpInterface(op).runKernel(data, rows.getData())))
      return llvm::make_error<Refusal>(Reason::Traps, kFailureDetail.str(),
                                       blamed);
    return box.extents[1] == shape[1]
               ? Error::success()
               : runtime.write(getBox(rows, {{0, box.origin[1]}, box.extents}),
                               to.views[0]);
  }

  EvaluableOpInterface op;
  Operation *blamed;
  SmallVector<Tensor, 2> operands;
  SmallVector<bool> isByRow;
};
} // namespace

Expected<bool> jit::runNativeKernel(EvaluationContext &context,
                                    Invocation &call) {
  auto op = dyn_cast<EvaluableOpInterface>(call.op);
  if (!op || !op.hasKernel() ||
      !llvm::all_of(op->getResultTypes(), [](Type type) {
        return getElementCount(getStorageType(type)).has_value();
      }))
    return false;
  Runtime &runtime = context.runtime;
  if (Error error = context.charge(estimateWork(op)))
    return error;
  // The source keeps the op, so it must be one of the job's own and no passing
  // copy.
  if (op->getNumResults() == 1 && call.blamed == call.op &&
      runtime.isLarge(getByteSize(op->getResult(0).getType())) &&
      llvm::any_of(op->getOpOperands(), [&](OpOperand &operand) {
        return op.isReadByRow(operand);
      })) {
    Type type = getStorageType(op->getResult(0).getType());
    Shape shape = getStoredShape(type);
    auto slabs = std::make_shared<Slabs>(op, call.blamed, shape[0],
                                         getElementCount(shape),
                                         getElementTypeOrSelf(type));
    if (Error error = slabs->prepare(runtime, call.inputs))
      return error;
    Tensor result = DeferredSource::toTensor(std::move(slabs));
    result.shape = shape;
    return call.finish(std::move(result));
  }

  SmallVector<ArrayRef<char>> operands;
  for (Tensor &input :
       MutableArrayRef(call.inputs).take_front(op->getNumOperands())) {
    if (Error error = runtime.makeDense(input))
      return error;
    operands.push_back(input.getData());
  }
  SmallVector<MutableArrayRef<char>> results;
  for (Type type : op->getResultTypes()) {
    if (Error error = runtime
                          .allocate(getElementTypeOrSelf(getStorageType(type)),
                                    getStoredShape(type))
                          .moveInto(call.results.emplace_back()))
      return error;
    results.push_back(call.results.back().getData());
  }
  if (failed(op.runKernel(operands, results)))
    return refuse(Reason::Traps, kFailureDetail);
  return true;
}
