#include "prefold/jit/ops/Pieces.h"

#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/runtime/Runtime.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::jit;

/// Each window looks at every piece, so they must not be tiny on average.
static constexpr uint64_t kMinAverageElements = 16 << 10;
static constexpr size_t kAlwaysAccepted = 64;

static std::optional<Tile> intersect(const Tile &lhs, const Tile &rhs) {
  Tile common;
  for (size_t dim = 0; dim < lhs.origin.size(); ++dim) {
    int64_t begin = std::max(lhs.origin[dim], rhs.origin[dim]);
    int64_t end = std::min(lhs.origin[dim] + lhs.extents[dim],
                           rhs.origin[dim] + rhs.extents[dim]);
    if (begin >= end)
      return std::nullopt;
    common.origin.push_back(begin);
    common.extents.push_back(end - begin);
  }
  return common;
}

/// `inner` as seen from the corner of `outer`.
static Tile relativeTo(const Tile &outer, Tile inner) {
  for (auto [origin, corner] : zip_equal(inner.origin, outer.origin))
    origin -= corner;
  return inner;
}

Pieces *Pieces::getSoleOwner(const Tensor &tensor) {
  const View &view = tensor.views[0];
  if (view.deferred.use_count() != 1 || !view.deferred->isPieces())
    return nullptr;
  auto *list = static_cast<Pieces *>(view.deferred.get());
  bool isWhole = tensor.pending.empty() && view.isContiguous() &&
                 list->shape == tensor.shape &&
                 list->elementType == tensor.elementType;
  return isWhole ? list : nullptr;
}

bool Pieces::accepts(const Tile &box) const {
  auto hidesTrap = [&](const Piece &piece) {
    return intersect(piece.box, box) && piece.tensor.mayTrap();
  };
  return pieces.size() <
             kAlwaysAccepted + getElementCount(shape) / kMinAverageElements &&
         !(mayTrap && any_of(pieces, hidesTrap));
}

Error Pieces::add(Runtime &runtime, Tensor piece, Tile box) {
  if (box.getCount() == 0)
    return Error::success();
  piece.shape = box.extents;
  if (Error error = adopt(runtime, piece))
    return error;
  pieces.push_back({std::move(piece), std::move(box)});
  return Error::success();
}

SmallVector<Pieces::Piece, 2> Pieces::findVisible(const Tile &box) const {
  SmallVector<Piece, 2> visible;
  for (const Piece &piece : reverse(pieces)) {
    std::optional<Tile> common = intersect(piece.box, box);
    if (!common)
      continue;
    visible.push_back({getBox(piece.tensor, relativeTo(piece.box, *common)),
                       relativeTo(box, *common)});
    if (common->extents == box.extents)
      break;
  }
  return visible;
}

std::optional<Tensor> Pieces::find(const Tile &box) const {
  SmallVector<Piece, 2> visible = findVisible(box);
  if (visible.size() != 1 || !visible[0].tensor.isDense())
    return std::nullopt;
  return std::move(visible[0].tensor);
}

Error Pieces::produce(Runtime &runtime, const Tile &box,
                      const Tensor &to) const {
  SmallVector<Piece, 2> visible = findVisible(box);
  for (Piece &piece : reverse(visible))
    if (Error error = runtime.write(std::move(piece.tensor),
                                    getBox(to, piece.box).views[0]))
      return error;
  return Error::success();
}
