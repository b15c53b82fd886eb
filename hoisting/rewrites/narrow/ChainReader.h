// Reads the ops that make a widened weight as a `Chain`. Each op on the way
// that moves data is done to the leaves instead, so that none is left among the
// steps.

#ifndef PREFOLD_HOISTING_REWRITES_NARROW_CHAINREADER_H
#define PREFOLD_HOISTING_REWRITES_NARROW_CHAINREADER_H

#include "prefold/hoisting/rewrites/RewriteContext.h"
#include "prefold/hoisting/rewrites/narrow/Chain.h"
#include "prefold/interfaces/IndexAnalysis.h"

namespace prefold {

class ChainReader {
public:
  /// It builds with `b`, which should be a draft's. With `lowersAll`, each step
  /// has a body.
  ChainReader(RewriteContext &context, Emitter &b, bool lowersAll = false)
      : context(context), b(b), lowersAll(lowersAll) {}

  /// For a constant tensor. After nothing, `whyNot` is a sentence.
  std::optional<Chain> read(Value value);

  std::string whyNot;
  /// The program's ops that the chain stands for.
  SmallVector<Operation *> passed;
  /// Has an op moved the elements of a widened weight?
  bool hasMoved = false;

private:
  class Body;
  using MaybeChain = std::optional<Chain>;

  std::nullopt_t fail(Operation *op, const Twine &why);
  MaybeChain pass(Operation *op);
  MaybeChain passMovement(Operation *op, const Movement &movement);
  MaybeChain passLayout(Operation *op, const Layout &layout, Value filler);
  MaybeChain passInserts(Operation *op);
  MaybeChain passElementwise(Operation *op);
  MaybeChain passLowered(Operation *op);
  MaybeChain passLoops(Operation *op);

  // These move the elements of `chain`, which has `shape`, for `op`. They
  // update the shape.
  bool slice(Operation *op, Chain &chain, Layout::Shape &shape, size_t dim,
             int64_t offset, int64_t size, int64_t step = 1);
  bool pad(Operation *op, Chain &chain, Layout::Shape &shape, size_t dim,
           int64_t low, int64_t high, Value filler);
  bool mayExtend(Operation *op, const Chain &chain);
  MaybeChain join(Operation *op, ArrayRef<Chain::Part> parts,
                  Repeated::Around shape);

  RewriteContext &context;
  Emitter &b;
  bool lowersAll;
  unsigned numRead = 0;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_NARROW_CHAINREADER_H
