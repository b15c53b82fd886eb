#include "prefold/jit/ops/LoopNest.h"
#include "prefold/jit/ops/DigitReads.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

/// Adds `scale * expr` to `subscript`, if that is linear.
static bool addLinear(AffineExpr expr, int64_t scale, Subscript &subscript) {
  if (auto dim = dyn_cast<AffineDimExpr>(expr)) {
    subscript.terms.push_back({dim.getPosition(), scale});
    return true;
  }
  int64_t product = 0;
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return !llvm::MulOverflow(scale, constant.getValue(), product) &&
           !llvm::AddOverflow(subscript.offset, product, subscript.offset);
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (expr.getKind() == AffineExprKind::Add)
    return addLinear(binary.getLHS(), scale, subscript) &&
           addLinear(binary.getRHS(), scale, subscript);
  auto factor =
      binary ? dyn_cast<AffineConstantExpr>(binary.getRHS()) : nullptr;
  return expr.getKind() == AffineExprKind::Mul && factor &&
         !llvm::MulOverflow(scale, factor.getValue(), product) &&
         addLinear(binary.getLHS(), product, subscript);
}

static std::optional<Subscript> toSubscript(AffineExpr expr, int64_t extent,
                                            ArrayRef<int64_t> loops) {
  Subscript subscript;
  if (addLinear(expr, 1, subscript))
    return subscript;
  // Per-group scales: each element serves a run of one loop.
  if (expr.getKind() != AffineExprKind::FloorDiv)
    return std::nullopt;
  auto loop = dyn_cast<AffineDimExpr>(cast<AffineBinaryOpExpr>(expr).getLHS());
  auto group =
      dyn_cast<AffineConstantExpr>(cast<AffineBinaryOpExpr>(expr).getRHS());
  if (!loop || !group || group.getValue() <= 0 ||
      loops[loop.getPosition()] % group.getValue() != 0 ||
      loops[loop.getPosition()] / group.getValue() != extent)
    return std::nullopt;
  return Subscript{0, {{loop.getPosition(), 1}}, group.getValue()};
}

/// Empty if strides cannot follow the loops as they are.
static SmallVector<Subscript, 2>
toSubscripts(AffineMap map, ArrayRef<int64_t> shape, ArrayRef<int64_t> loops) {
  SmallVector<Subscript, 2> subscripts;
  for (auto [expr, extent] : llvm::zip_equal(map.getResults(), shape)) {
    std::optional<Subscript> subscript = toSubscript(expr, extent, loops);
    // A loop cannot run through groups and along another dimension at once.
    if (!subscript || (subscript->divisor != 1 &&
                       llvm::count_if(map.getResults(), [&](AffineExpr other) {
                         return other.isFunctionOfDim(subscript->terms[0].loop);
                       }) != 1))
      return {};
    subscripts.push_back(*subscript);
  }
  return subscripts;
}

Expected<std::optional<LoopNest>> LoopNest::analyze(linalg::LinalgOp op,
                                                    ArrayRef<Tensor> operands) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  LoopNest nest;
  nest.extents.assign(maps.front().getNumDims(), -1);
  for (auto [map, operand] : llvm::zip(maps, operands))
    for (auto [expr, extent] : llvm::zip_equal(map.getResults(), operand.shape))
      if (auto dim = dyn_cast<AffineDimExpr>(expr)) {
        int64_t &known = nest.extents[dim.getPosition()];
        if (known >= 0 && known != extent)
          return refuseShapes();
        known = extent;
      }
  if (llvm::is_contained(nest.extents, -1))
    return std::nullopt;

  for (auto [index, map] : llvm::enumerate(maps)) {
    nest.subscripts.push_back(
        toSubscripts(map, operands[index].shape, nest.extents));
    if (nest.subscripts.back().size() == map.getNumResults())
      continue;
    if (llvm::is_contained(nest.extents, 0) ||
        !llvm::isUInt<52>(getElementCount(nest.extents)))
      return std::nullopt;
    if (!nest.byDigits)
      nest.byDigits.emplace(op, nest.extents, 64,
                            [](Value) { return std::nullopt; });
    if (!llvm::all_of(nest.byDigits->getIndices(index),
                      std::mem_fn(&IndexAnalysis::Sum::has_value)))
      return std::nullopt;
  }

  for (size_t init = op.getNumDpsInputs(); init < maps.size(); ++init) {
    SmallVector<unsigned> loops;
    for (auto [expr, extent] :
         llvm::zip_equal(maps[init].getResults(), operands[init].shape)) {
      auto dim = dyn_cast<AffineDimExpr>(expr);
      if (dim && !llvm::is_contained(loops, dim.getPosition()))
        loops.push_back(dim.getPosition());
      else if (expr != 0 || extent != 1)
        return std::nullopt;
    }
    if (init == static_cast<size_t>(op.getNumDpsInputs()))
      nest.parallels = loops;
    else if (!std::is_permutation(loops.begin(), loops.end(),
                                  nest.parallels.begin(), nest.parallels.end()))
      return std::nullopt;
  }
  for (unsigned loop = 0; loop < nest.extents.size(); ++loop)
    if (!llvm::is_contained(nest.parallels, loop))
      nest.reductions.push_back(loop);
  return nest;
}

Shape LoopNest::getExtents(ArrayRef<unsigned> loops) const {
  return llvm::map_to_vector<4>(loops,
                                [&](unsigned loop) { return extents[loop]; });
}

bool LoopNest::usesLoop(unsigned operand, unsigned loop) const {
  return llvm::any_of(subscripts[operand], [&](const Subscript &subscript) {
    return llvm::any_of(subscript.terms, [&](Subscript::Term term) {
      return term.loop == loop;
    });
  });
}

Expected<Tensor> LoopNest::read(Runtime &runtime, Tensor tensor,
                                unsigned operand,
                                ArrayRef<unsigned> loops) const {
  SmallVector<Subscript, 2> renumbered = subscripts[operand];
  if (renumbered.size() != tensor.shape.size()) {
    Expected<Tensor> read =
        readByDigits(runtime, std::move(tensor), byDigits->getDigits(), loops,
                     byDigits->getIndices(operand));
    if (read)
      read->shape = getExtents(loops);
    return read;
  }
  for (Subscript &subscript : renumbered)
    for (Subscript::Term &term : subscript.terms)
      term.loop = llvm::find(loops, term.loop) - loops.begin();
  return runtime.reindex(std::move(tensor), renumbered, getExtents(loops));
}

Expected<Tensor> LoopNest::restore(Runtime &runtime, Tensor tensor,
                                   unsigned operand,
                                   ArrayRef<unsigned> loops) const {
  Shape permutation;
  Shape shape;
  for (const Subscript &subscript : subscripts[operand]) {
    shape.push_back(subscript.terms.empty() ? 1
                                            : extents[subscript.terms[0].loop]);
    if (!subscript.terms.empty())
      permutation.push_back(llvm::find(loops, subscript.terms[0].loop) -
                            loops.begin());
  }
  tensor.shape = getExtents(loops);
  Expected<Tensor> result =
      llvm::is_sorted(permutation)
          ? std::move(tensor)
          : runtime.transpose(std::move(tensor), permutation);
  if (result)
    result->shape = shape;
  return result;
}
