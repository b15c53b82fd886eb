#include "prefold/jit/ops/BitFields.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::jit;

static unsigned getWidth(Value value) {
  return value.getType().isSignlessInteger()
             ? value.getType().getIntOrFloatBitWidth()
             : 0;
}

/// The producer of `value`, if it is one of `Ops` and has no flag that could
/// make poison.
template <typename... Ops>
static Operation *getPlain(Value value) {
  Operation *op = value.getDefiningOp();
  auto flags = dyn_cast_if_present<ArithIntegerOverflowFlagsInterface>(op);
  return isa_and_present<Ops...>(op) && !op->hasAttr("isExact") &&
                 !(flags &&
                   (flags.hasNoSignedWrap() || flags.hasNoUnsignedWrap()))
             ? op
             : nullptr;
}

/// Walks up through casts and masks that keep the low nibble. Notes whether all
/// else is cleared.
static Value skipCasts(Value value, const IndexAnalysis &indices,
                       Nibble &nibble) {
  while (getWidth(value) >= 4) {
    nibble.isMasked |= getWidth(value) == 4;
    Operation *op = getPlain<AndIOp, ExtUIOp, TruncIOp>(value);
    if (!op && nibble.isMasked)
      op = getPlain<ExtSIOp>(value);
    auto isMask = [&](Value operand) {
      IndexAnalysis::Sum sum = indices.lookup(operand);
      return sum && sum->isConstant() && sum->offset == 15;
    };
    if (!op || (isa<AndIOp>(op) && llvm::none_of(op->getOperands(), isMask)))
      return value;
    nibble.isMasked |= isa<AndIOp>(op);
    nibble.ops.push_back(op);
    value =
        op->getOperand(isa<AndIOp>(op) && isMask(op->getOperand(0)) ? 1 : 0);
  }
  return {};
}

bool jit::isBoundedShift(Operation *op, const IndexAnalysis &indices) {
  return isa<ShLIOp, ShRSIOp, ShRUIOp>(op) &&
         indices.isIndexInto(indices.lookup(op->getOperand(1)),
                             getWidth(op->getResult(0)));
}

static bool setPlace(Nibble &nibble, Operation *shift, unsigned width,
                     const IndexAnalysis &indices) {
  IndexAnalysis::Sum bits = indices.lookup(shift->getOperand(1));
  if (!bits || bits->isConstant() || bits->hasXor() || bits->offset % 4 != 0 ||
      !llvm::is_contained({8U, 16U, 32U, 64U}, width) ||
      !indices.isIndexInto(bits, width))
    return false;
  nibble.place.offset = bits->offset / 4;
  for (auto [digit, scale] : bits->terms) {
    if (scale % 4 != 0)
      return false;
    nibble.place.terms[digit] = scale / 4;
  }
  nibble.ops.push_back(shift);
  return true;
}

std::optional<Nibble> Nibble::matchTaken(Value value,
                                         const IndexAnalysis &indices) {
  Nibble nibble;
  Value shifted = skipCasts(value, indices, nibble);
  Operation *shift = shifted && nibble.isMasked
                         ? getPlain<ShRSIOp, ShRUIOp>(shifted)
                         : nullptr;
  if (!shift)
    return std::nullopt;
  Value word = shift->getOperand(0);
  if (Operation *extension = getPlain<ExtSIOp, ExtUIOp>(word)) {
    nibble.ops.push_back(extension);
    word = extension->getOperand(0);
  }
  // The two halves of a byte are taken faster by a kernel, tile by tile.
  nibble.argument = dyn_cast<BlockArgument>(word);
  if (!nibble.argument || getWidth(word) == 8 ||
      word.getParentBlock() != value.getParentBlock() ||
      !setPlace(nibble, shift, getWidth(word), indices))
    return std::nullopt;
  return nibble;
}

std::optional<Nibble> Nibble::matchInserted(Value value,
                                            const IndexAnalysis &indices) {
  Operation *join = getPlain<AddIOp, OrIOp, XOrIOp>(value);
  if (!join || !isa<linalg::LinalgOp>(join->getParentOp()))
    return std::nullopt;
  Value word = join->getBlock()->getArguments().back();
  Operation *shift =
      getPlain<ShLIOp>(join->getOperand(join->getOperand(0) == word ? 1 : 0));
  if (!shift || !llvm::is_contained(join->getOperands(), word))
    return std::nullopt;
  Nibble nibble;
  nibble.ops = {join};
  nibble.argument = dyn_cast_if_present<BlockArgument>(
      skipCasts(shift->getOperand(0), indices, nibble));
  if (!nibble.argument || nibble.argument == word ||
      nibble.argument.getOwner() != join->getBlock() ||
      !setPlace(nibble, shift, getWidth(word), indices))
    return std::nullopt;
  return nibble;
}
