#include "prefold/jit/ops/DigitReads.h"

#include "prefold/jit/runtime/Gather.h"

#include "mlir/IR/BuiltinTypes.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

/// The terms with an XOR become a table of at most this size.
static constexpr int64_t kMaxXorPoints = 1 << 16;

static DigitSum getXorTerms(const DigitSum &index) {
  DigitSum mixed;
  for (auto [digits, scale] : index.terms)
    if (!llvm::has_single_bit(digits))
      mixed.terms[digits] = scale;
  return mixed;
}

bool jit::isCheapToRead(const LoopDigits &digits,
                        const LoopDigits::Sum &index) {
  return index &&
         digits.countPoints(getXorTerms(*index).getDigits()) <= kMaxXorPoints;
}

Expected<Tensor>
jit::readByDigits(Runtime &runtime, Tensor tensor, const LoopDigits &digits,
                  ArrayRef<unsigned> loops, ArrayRef<LoopDigits::Sum> indices,
                  function_ref<Expected<Tensor>(unsigned)> computeIndex,
                  Operation *blamed) {
  ArrayRef<int64_t> radices = digits.getRadices();
  SmallVector<unsigned> places(radices.size());
  Shape shape;
  for (unsigned loop : loops)
    for (auto [digit, radix] : llvm::enumerate(radices))
      if ((digits.getDigitsOf(loop) >> digit & 1) != 0) {
        places[digit] = shape.size();
        shape.push_back(radix);
      }

  SmallVector<GatherIndex, 0> gathered;
  for (auto [dim, index, extent] : llvm::enumerate(indices, tensor.shape)) {
    GatherIndex &own = gathered.emplace_back();
    if (!isCheapToRead(digits, index)) {
      own.isInBounds = false;
      if (Error error = computeIndex(dim).moveInto(own.added))
        return error;
      continue;
    }
    // The range of XORs is a bound that they may not reach, so a table of them
    // decides.
    DigitSum mixed = getXorTerms(*index), plain = *digits.add(index, mixed, -1);
    own.linear.offset = plain.offset;
    for (auto [digit, scale] : plain.terms)
      own.linear.terms.push_back({places[llvm::countr_zero(digit)], scale});
    DigitSum::Digits shared = mixed.getDigits();
    DigitSum apart = plain;
    for (auto [digit, scale] : plain.terms)
      apart.terms[digit] = (digit & shared) == 0 ? scale : 0;
    std::vector<int64_t> near =
        digits.tabulate(*digits.add(index, apart, -1), shared);
    LoopDigits::Range range = digits.getRange(apart);
    if (range.least + *llvm::min_element(near) < 0 ||
        range.most + *llvm::max_element(near) >= extent)
      return refuseBounds();
    if (shared == 0)
      continue;

    auto table =
        std::make_shared<std::vector<int64_t>>(digits.tabulate(mixed, shared));
    Shape tableShape;
    SmallVector<Subscript> subscripts;
    for (auto [digit, radix] : llvm::enumerate(radices))
      if ((shared >> digit & 1) != 0) {
        tableShape.push_back(radix);
        subscripts.push_back(Subscript::ofLoop(places[digit]));
      }
    BufferRef buffer =
        borrowBuffer({reinterpret_cast<const char *>(table->data()),
                      table->size() * sizeof(int64_t)},
                     [table] {});
    own.added =
        Tensor::dense(buffer, IndexType::get(tensor.elementType.getContext()),
                      tableShape)
            .reindex(subscripts, shape);
  }
  return gather(runtime, std::move(tensor), gathered, shape, blamed);
}
