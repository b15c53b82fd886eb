#include "prefold/jit/ops/DigitReads.h"

#include "prefold/jit/runtime/Gather.h"

#include "mlir/IR/BuiltinTypes.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

/// The terms with an XOR become a table of at most this size.
static constexpr int64_t kMaxXorPoints = 1 << 16;

/// The terms of `index` whose digits `isKept` takes, without its offset.
static DigitSum filterTerms(const DigitSum &index,
                            function_ref<bool(DigitSum::Digits)> isKept) {
  DigitSum part;
  for (auto [digits, scale] : index.terms)
    if (isKept(digits))
      part.terms[digits] = scale;
  return part;
}

static DigitSum getXorTerms(const DigitSum &index) {
  return filterTerms(index, [](DigitSum::Digits digits) {
    return !llvm::has_single_bit(digits);
  });
}

/// The range of XORs is a bound that they may not reach, so a table of them
/// decides.
static bool isInBounds(const LoopDigits &digits, const DigitSum &index,
                       int64_t extent) {
  DigitSum::Digits mixed = getXorTerms(index).getDigits();
  auto isMixed = [&](DigitSum::Digits own) { return (own & mixed) != 0; };
  std::vector<int64_t> near =
      digits.tabulate(filterTerms(index, isMixed), mixed);
  LoopDigits::Range rest =
      digits.getRange(filterTerms(index, std::not_fn(isMixed)));
  return index.offset + rest.least + *llvm::min_element(near) >= 0 &&
         index.offset + rest.most + *llvm::max_element(near) < extent;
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
    if (!isInBounds(digits, *index, extent))
      return refuseBounds();
    own.linear.offset = index->offset;
    for (auto [digit, scale] : index->terms)
      if (llvm::has_single_bit(digit))
        own.linear.terms.push_back({places[llvm::countr_zero(digit)], scale});
    DigitSum mixed = getXorTerms(*index);
    DigitSum::Digits shared = mixed.getDigits();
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
