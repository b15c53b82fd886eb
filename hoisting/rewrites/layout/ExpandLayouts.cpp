// Writes out the layouts that a program states, as upstream ops:
//
//   %m = prefold.relayout %w by <"...">       =>  the ops of that layout
//   %e = a constant with a #prefold.layout    =>  prefold.encoded (those ops on
//   it)

#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/interfaces/Builders.h"
#include "prefold/interfaces/LayoutPattern.h"
#include "prefold/interfaces/Sizes.h"

using namespace mlir;
using namespace prefold;

static LayoutAttr getLayoutEncoding(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return dyn_cast_if_present<LayoutAttr>(tensor ? tensor.getEncoding()
                                                : nullptr);
}

/// Lets `user` read the constant `value` from its physical order. The budget
/// already holds the padding of the terms in `paid`.
static void encode(RewriteContext &context, Operation *user, Value value,
                   DenseSet<const Term *> &paid) {
  auto type = cast<RankedTensorType>(value.getType());
  Expected<Layout> layout =
      LayoutPattern::apply(getLayoutEncoding(type).getPattern(), type);
  if (!layout)
    return context.log.refuse(user,
                              "Its operand stays in row-major order, since " +
                                  toString(layout.takeError()) + ".");
  if (layout->getSourceFieldBits() != 0 ||
      (layout->getFieldBits() != 0 &&
       layout->getFieldBits() != type.getElementTypeBitWidth()))
    return context.log.refuse(
        user, "Its operand stays in row-major order, since the fields of its "
              "layout are not as wide as its elements.");

  Type plain = RankedTensorType::get(type.getShape(), type.getElementType());
  const Term *term = context.constants.lookup(value);
  if (!context.constants.isWidened(value) && !paid.contains(term)) {
    uint64_t own = getByteSize(plain),
             padded = getByteSize(layout->getType(type.getElementType())),
             growth = padded - std::min(padded, own);
    // Unless a budget is given, padding may double a constant.
    uint64_t granted = context.options.maxGrowth ? 0 : std::min(growth, own);
    if (!context.budget.spend(growth - granted))
      return context.log.refuse(
          user, "Its operand stays in row-major order, since its padding "
                "would add " +
                    formatBytes(growth) + ", which is over the budget.");
    ReservedGrowth{growth, granted}.addTo(context.module);
    paid.insert(term);
  }

  Emitter b(user);
  auto cast = value.getDefiningOp<tensor::CastOp>();
  Value source = cast && cast.getSource().getType() == plain
                     ? cast.getSource()
                     : b.emit<tensor::CastOp>(plain, value);
  Value stored = layout->build(b, source, {});
  if (stored != source && !context.constants.isWidened(value))
    setRequest(stored.getDefiningOp(), OpRequest::Store);
  Value encoded = b.emit<EncodedOp>(type, stored);
  user->walk(
      [&](Operation *nested) { nested->replaceUsesOfWith(value, encoded); });
  if (cast)
    context.editor.discard(cast);
  context.log.accept(user,
                     "Its operand is stored in the order of its encoding.");
}

void prefold::expandLayouts(RewriteContext &context) {
  // The plan would not know the ops that replace these, so encodings wait for
  // the next turn.
  SmallVector<Operation *> stated =
      context.editor.collect(llvm::IsaPred<RelayoutOp>);
  for (Operation *op : stated) {
    Emitter b(op);
    context.log.accept(op, "It is written as upstream ops.");
    context.editor.replace(
        op, *cast<EvaluableOpInterface>(op).lower(b, op->getOperands()));
  }
  auto readsEncoded = [](Operation *op) {
    return llvm::any_of(op->getOperandTypes(), getLayoutEncoding);
  };
  if (!stated.empty() || context.editor.collectAny(readsEncoded).empty())
    return;
  llvm::SetVector<std::pair<Operation *, Value>> uses;
  for (const RuntimeUse &use : context.constants.getGraph().getRuntimeUses())
    for (Value value : use.user->getOperands())
      if (context.constants.lookup(value) == use.term &&
          getLayoutEncoding(value.getType()) &&
          use.term->contents == Contents::Defined &&
          !value.getDefiningOp<EncodedOp>())
        uses.insert({use.user, value});
  DenseSet<const Term *> paid;
  for (auto [user, value] : uses)
    encode(context, user, value, paid);
}
