#include "prefold/hoisting/rewrites/layers/TiedLookups.h"

#include "prefold/interfaces/Builders.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace prefold;

SmallVector<tensor::ExtractOp> prefold::findLookups(RewriteContext &context,
                                                    Value table) {
  SmallVector<tensor::ExtractOp> lookups;
  for (Operation *user : table.getUsers()) {
    Operation *outer = table.getParentBlock()->findAncestorOpInBlock(*user);
    if (auto lookup = dyn_cast<tensor::ExtractOp>(user);
        lookup && outer && context.editor.mayChange(user) &&
        context.editor.mayChange(outer) &&
        !context.constants.getGraph().lookup(outer))
      lookups.push_back(lookup);
  }
  return lookups;
}

void prefold::redirectLookups(RewriteContext &context, Value table,
                              Value packed) {
  auto pack = packed.getDefiningOp<linalg::PackOp>();
  SmallVector<tensor::ExtractOp> lookups = findLookups(context, table);
  if (!pack || pack.getSource() != table || lookups.empty())
    return;

  // The pack and its own small operands move up, to where every lookup sees
  // them.
  pack->moveBefore(table.getParentBlock(),
                   table.getDefiningOp()
                       ? std::next(table.getDefiningOp()->getIterator())
                       : table.getParentBlock()->begin());
  for (Value operand : pack->getOperands().drop_front())
    operand.getDefiningOp()->moveBefore(pack);

  Layout layout = *OpModel(pack).getLayout();
  for (tensor::ExtractOp lookup : lookups) {
    Emitter b(lookup);
    SmallVector<Value> digits(pack.getDestRank());
    for (auto [dim, whole] :
         llvm::zip_equal(layout.getSource(), lookup.getIndices())) {
      Value index = whole;
      for (unsigned digit : llvm::reverse(llvm::drop_begin(dim.digits))) {
        Value radix = b.index(layout.getRadices()[digit]);
        digits[digit] = arith::RemUIOp::create(b, index, radix);
        index = arith::DivUIOp::create(b, index, radix);
      }
      digits[dim.digits[0]] = index;
    }
    lookup.getTensorMutable().assign(packed);
    lookup.getIndicesMutable().assign(
        applyPermutation(digits, layout.getOrder()));
    context.log.accept(
        lookup, "It reads the packed table, so that the table is stored once.");
  }
}
