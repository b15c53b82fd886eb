#include "prefold/jit/ops/BodyReader.h"

#include "prefold/interfaces/Interfaces.h"
#include "prefold/jit/ops/DigitReads.h"
#include "prefold/jit/ops/PendingOps.h"
#include "prefold/jit/runtime/Nibbles.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

/// A table is worth analysing if it is this small, or each entry is read so
/// often.
static constexpr int64_t kSmallTable = 1024, kMinReadsPerEntry = 64;

BodyReader::BodyReader(EvaluationContext &context, Invocation &call,
                       const LoopNest &nest)
    : context(context), call(call), nest(nest),
      op(cast<linalg::LinalgOp>(call.op)),
      loops(llvm::to_vector(llvm::concat<const unsigned>(
          nest.getReductionLoops(), nest.getParallelLoops()))) {
  uint64_t points = getElementCount(nest.getExtents());
  bool isLarge = context.runtime.isLarge(points);
  if (points != 0 && llvm::any_of(*op.getBlock(), [&](Operation &nested) {
        return isa<tensor::ExtractOp>(nested) ||
               (isLarge &&
                isa<arith::ShLIOp, arith::ShRSIOp, arith::ShRUIOp>(nested));
      }))
    indices.emplace(op, nest.getExtents(), context.indexBits,
                    [&](Value value) { return readTable(value); });
}

std::optional<IndexAnalysis::Table> BodyReader::readTable(Value value) {
  const Tensor &tensor = call.get(value);
  auto points = static_cast<int64_t>(getElementCount(nest.getExtents()));
  if (tensor.mayTrap() || tensor.getCount() == 0 ||
      (!tensor.isSplat() &&
       tensor.getCount() > std::clamp(points / kMinReadsPerEntry, kSmallTable,
                                      IndexAnalysis::kMaxTableElements)))
    return std::nullopt;
  std::optional<Shape> elements = llvm::expectedToOptional(readIntegers(
      context.runtime, tensor.isSplat() ? tensor.getFirst() : tensor));
  if (!elements)
    return std::nullopt;
  return IndexAnalysis::Table{tensor.shape, std::move(*elements)};
}

Expected<bool> BodyReader::runPacking() {
  std::optional<Nibble> nibble =
      indices && op->getNumResults() == 1
          ? Nibble::matchInserted(op.getBlock()->back().getOperand(0), *indices)
          : std::nullopt;
  const Tensor &init = call.inputs[op->getNumOperands() - 1];
  if (!nibble || !init.isSplat() || init.isPending() || !init.views[0].buffer ||
      llvm::any_of(init.getFirst().getData(),
                   [](char byte) { return byte != 0; }) ||
      !llvm::all_of(op.getBlock()->without_terminator(),
                    [&](Operation &nested) {
                      return indices->isKnown(&nested) ||
                             llvm::is_contained(nibble->ops, &nested);
                    }))
    return false;

  // The digits of the reductions must count through the nibbles of a word, in
  // any order.
  const LoopDigits &digits = indices->getDigits();
  Shape shape = {static_cast<int64_t>(
      getElementCount(nest.getExtents(nest.getParallelLoops())))};
  std::map<int64_t, int64_t, std::greater<>> dimsByScale;
  for (unsigned loop : nest.getReductionLoops()) {
    DigitSum index = digits.getIndex(loop);
    for (DigitSum::Digits digit : llvm::make_first_range(index.terms)) {
      dimsByScale[nibble->place.terms[digit]] =
          static_cast<int64_t>(shape.size());
      shape.push_back(digits.countPoints(digit));
    }
  }
  Type word = init.elementType;
  Shape order = {0};
  int64_t left = getElementBits(word) / 4;
  for (auto [scale, own] : dimsByScale) {
    if (scale * shape[own] != std::exchange(left, scale))
      return false;
    order.push_back(own);
  }
  unsigned operand = nibble->argument.getArgNumber();
  Tensor bytes =
      call.inputs[operand].getUnextended().value_or(call.inputs[operand]);
  bool holdsNibbles = bytes.pending.empty() && bytes.views[0].deferred &&
                      bytes.views[0].deferred->holdsNibbles;
  if (left != 1 || order.size() != shape.size() ||
      nibble->place.terms.size() + 1 != shape.size() ||
      !(nibble->isMasked || holdsNibbles))
    return false;

  Runtime &runtime = context.runtime;
  if (Error error = context.charge(getElementCount(shape)))
    return error;
  if (bytes.getElementBytes() != 1)
    if (Error error = resizeIntegers(context, std::move(bytes),
                                     IntegerType::get(op.getContext(), 8))
                          .moveInto(bytes))
      return error;
  std::rotate(loops.begin(), loops.begin() + nest.getReductionLoops().size(),
              loops.end());
  if (Error error =
          nest.read(runtime, std::move(bytes), operand, loops).moveInto(bytes))
    return error;
  bytes.shape = shape;
  if (Error error = runtime.transpose(std::move(bytes), order).moveInto(bytes))
    return error;
  Expected<Tensor> words = packNibbles(runtime, std::move(bytes), word);
  if (!words)
    return words.takeError();
  return call.finish(nest.restore(runtime, std::move(*words),
                                  op->getNumOperands() - 1,
                                  nest.getParallelLoops()));
}

/// The narrowest type that holds the indices which `body` reads, or null.
static Type getPositionType(const ScalarBody &body, const LoopNest &nest) {
  int64_t longest = 0;
  for (Value input : body.inputs)
    if (auto index = input.getDefiningOp<linalg::IndexOp>())
      longest = std::max(longest, nest.getExtents()[index.getDim()]);
  if (body.ops.empty() || longest > UINT32_MAX)
    return {};
  return IntegerType::get(body.ops.front()->getContext(),
                          longest <= UINT8_MAX ? 8 : 32);
}

std::optional<ScalarBody>
BodyReader::slice(ValueRange results, unsigned numCarried, bool keepsChecks) {
  // These have run by the time that the kernel does, or cannot fail.
  DenseSet<Operation *> covered;
  for (const auto &entry : nibbles)
    covered.insert_range(entry.second.ops);
  for (const auto &entry : indexBodies)
    covered.insert_range(entry.second.ops);
  DenseSet<Value> needed(results.begin(), results.end());
  SmallVector<Operation *> ops;
  for (Operation &nested : llvm::reverse(op.getBlock()->without_terminator())) {
    bool isNeeded = llvm::any_of(
        nested.getResults(), [&](Value own) { return needed.contains(own); });
    bool isCheck = keepsChecks && !covered.contains(&nested) &&
                   !(indices && indices->isKnown(&nested));
    if ((isNeeded || isCheck) &&
        !(nested.getNumResults() == 1 && given.contains(nested.getResult(0)))) {
      ops.push_back(&nested);
      needed.insert_range(nested.getOperands());
    }
  }
  std::reverse(ops.begin(), ops.end());
  std::optional<ScalarBody> body =
      ScalarBody::analyze(*op.getBlock(), ops, results, numCarried);
  if (!body)
    return body;
  body->positionType = getPositionType(*body, nest);
  for (Operation *nested : body->ops)
    if (indices && isBoundedShift(nested, *indices))
      body->boundedShifts.push_back(nested);
  return body;
}

std::optional<ScalarBody> BodyReader::analyze(unsigned numCarried) {
  Block &block = *op.getBlock();
  auto isCarried = [&](Value value) {
    return llvm::is_contained(block.getArguments().take_back(numCarried),
                              value);
  };
  for (Operation &nested : block) {
    if (!indices || nested.getNumResults() != 1)
      continue;
    Value result = nested.getResult(0);
    if (auto extract = dyn_cast<tensor::ExtractOp>(nested)) {
      Value tensor = extract.getTensor();
      if (tensor.getParentBlock() == &block ||
          getStorageType(tensor.getType()) != tensor.getType())
        return std::nullopt;
      for (Value index : extract.getIndices()) {
        if (isCheapToRead(indices->getDigits(), indices->lookup(index)))
          continue;
        std::optional<ScalarBody> body = slice(index, 0, /*keepsChecks=*/false);
        if (!body || llvm::any_of(body->inputs, isCarried))
          return std::nullopt;
        indexBodies[index] = *body;
      }
      given[result];
    } else if (std::optional<Nibble> nibble =
                   Nibble::matchTaken(result, *indices);
               nibble && !isCarried(nibble->argument) &&
               llvm::all_of(
                   indices->getIndices(nibble->argument.getArgNumber()),
                   std::mem_fn(&IndexAnalysis::Sum::has_value))) {
      nibbles[result] = *nibble;
      given[result];
    }
  }
  return slice(block.back().getOperands(), numCarried, /*keepsChecks=*/true);
}

Expected<Tensor> BodyReader::readExtract(tensor::ExtractOp extract) {
  auto sums = llvm::map_to_vector<0>(extract.getIndices(), [&](Value index) {
    return indices->lookup(index);
  });
  auto computeIndex = [&](unsigned dim) -> Expected<Tensor> {
    const ScalarBody &body = indexBodies.at(extract.getIndices()[dim]);
    Expected<SmallVector<Tensor>> inputs = read(body, /*takesOperands=*/false);
    if (!inputs)
      return inputs.takeError();
    return applyLazily(context, call, body, *inputs, nest.getExtents(loops));
  };
  return readByDigits(context.runtime, call.get(extract.getTensor()),
                      indices->getDigits(), loops, sums, computeIndex,
                      call.blamed);
}

Expected<Tensor> BodyReader::readNibbles(const Nibble &nibble, Type type) {
  Runtime &runtime = context.runtime;
  unsigned operand = nibble.argument.getArgNumber();
  Tensor words = call.inputs[operand];
  Shape shape = words.shape;
  shape.push_back(getElementBits(words.elementType) / 4);
  bool isSplat = words.isSplat();
  if (isSplat)
    words = words.getFirst();
  // An extension would stay pending.
  if (Error error = words.getUnextended() ? runtime.makeDense(words)
                                          : runtime.makeContiguous(words))
    return error;
  auto sums = llvm::to_vector<0>(indices->getIndices(operand));
  sums.emplace_back(nibble.place);
  Type byte =
      getElementBits(type) < 8 ? type : IntegerType::get(type.getContext(), 8);
  Tensor all = unpackNibbles(words.views[0], byte,
                             isSplat ? ArrayRef(shape.back()) : shape);
  if (isSplat)
    if (Error error = runtime
                          .reindex(std::move(all),
                                   Subscript::ofLoop(shape.size() - 1), shape)
                          .moveInto(all))
      return error;
  Expected<Tensor> picked =
      readByDigits(runtime, std::move(all), indices->getDigits(), loops, sums);
  return picked ? resizeIntegers(context, std::move(*picked), type)
                : std::move(picked);
}

Expected<SmallVector<Tensor>> BodyReader::read(const ScalarBody &body,
                                               bool takesOperands) {
  SmallVector<Tensor> inputs;
  for (Value value : body.inputs) {
    Tensor &input = inputs.emplace_back();
    if (auto index = value.getDefiningOp<linalg::IndexOp>()) {
      input =
          Tensor::iota(body.positionType ? body.positionType : index.getType(),
                       nest.getExtents(loops),
                       llvm::find(loops, index.getDim()) - loops.begin());
    } else if (auto argument = dyn_cast<BlockArgument>(value)) {
      Tensor &operand = call.inputs[argument.getArgNumber()];
      if (Error error = nest.read(context.runtime,
                                  takesOperands ? std::move(operand) : operand,
                                  argument.getArgNumber(), loops)
                            .moveInto(input))
        return error;
    } else {
      std::optional<Tensor> &known = given[value];
      if (!known)
        if (Error error =
                readNibbles(nibbles.at(value), value.getType()).moveInto(known))
          return error;
      input = *known;
      input.shape = nest.getExtents(loops);
    }
  }
  return inputs;
}

Expected<SmallVector<Tensor>> BodyReader::readInputs(const ScalarBody &body) {
  for (auto &[value, tensor] : given) {
    auto extract = value.getDefiningOp<tensor::ExtractOp>();
    bool isRead = llvm::is_contained(body.inputs, value);
    if (!extract && (tensor || !isRead))
      continue;
    if (Error error =
            (extract ? readExtract(extract)
                     : readNibbles(nibbles.at(value), value.getType()))
                .moveInto(tensor))
      return error;
    if (Error error =
            isRead ? Error::success() : context.runtime.runChecks(*tensor))
      return error;
  }
  // An operand that the kernel does not read may have checks of its own.
  for (auto [argument, operand] :
       llvm::zip(op.getBlock()->getArguments(), call.inputs))
    if (indices && !argument.use_empty() &&
        !llvm::is_contained(body.inputs, argument) &&
        !llvm::is_contained(body.carried, argument))
      if (Error error = context.runtime.runChecks(operand))
        return error;
  return read(body, /*takesOperands=*/true);
}
