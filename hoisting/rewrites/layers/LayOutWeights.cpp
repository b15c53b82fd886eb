// Stores the weight of a layer in the layouts that the target names:
//
//   %y = linalg.matmul ins(%x, dequantize(%words, %scales))
// =>
//   %y = func.call @kernel(%x, lay out %words, lay out %scales)
//
// The function undoes the layouts, dequantizes, and holds the layer as it was.
// So any back end computes the same from it, and the target can replace it
// whole.

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/hoisting/rewrites/layers/Forms.h"
#include "prefold/hoisting/rewrites/layers/KernelArguments.h"
#include "prefold/hoisting/rewrites/narrow/Draft.h"
#include "prefold/hoisting/rewrites/narrow/StoredWeight.h"
#include "prefold/interfaces/LayoutPattern.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;
using namespace prefold;
using Role = StoredWeight::Role;

namespace {
/// What a kernel takes for the leaves of one role.
struct Argument {
  Role role;
  StringLiteral holds;
  std::string Form::*layout;
};

/// In the order of a kernel's signature.
constexpr Argument kArguments[] = {
    {Role::Elements, "weight", &Form::weightLayout},
    {Role::Scales, "scales", &Form::scaleLayout},
    {Role::ZeroPoints, "zero_points", &Form::zeroPointLayout}};

class KernelBuilder {
public:
  KernelBuilder(RewriteContext &context, const Choice &choice)
      : context(context), choice(choice), draft(choice.op->getLoc()),
        inside(choice.op->getLoc(), draft.b) {
    inside.createBlock(body.get());
  }

  /// Builds the body of the function, and the work on the weight before it.
  Error build();
  /// Puts both into the program, and returns the result of the call.
  Value place(SymbolTableCollection &symbols, unsigned number);

  /// In bytes, of the scales and zero points. The form knows only the weight's.
  uint64_t padding = 0;

private:
  Error layOut(Chain::Node &node, Role role, ArrayRef<int64_t> shape);
  /// `value`, made inside from the weight that `mapping` has.
  Value cloneFromWeight(Value value, IRMapping &mapping, unsigned depth);
  /// Makes arguments of the values that the body reads from outside, and
  /// returns those.
  SmallVector<Value> isolate();

  RewriteContext &context;
  const Choice &choice;
  Draft draft;
  std::shared_ptr<Region> body = makeLooseRegion(choice.op->getLoc());
  Emitter inside;
  DenseMap<Value, DictionaryAttr> argumentAttrs;
  StringAttr weightLayout;
};
} // namespace

Error KernelBuilder::layOut(Chain::Node &node, Role role,
                            ArrayRef<int64_t> shape) {
  Emitter &b = draft.b;
  Repeated &leaf = *node.leaf;
  auto held = llvm::map_to_vector(leaf.split(b, shape),
                                  std::mem_fn(&Repeated::Dim::getHeld));
  const Argument &argument = *llvm::find_if(
      kArguments, [&](const Argument &each) { return each.role == role; });
  const std::string &given = choice.form.*argument.layout;
  Expected<LayoutPattern> pattern =
      LayoutPattern::parse(given.empty() ? "k n -> k n" : given);
  if (!pattern)
    return pattern.takeError();
  // Fields are laid out as elements of their own width.
  Type type = node.field ? b.getIntegerType(node.field->bits) : node.type;
  Expected<Layout> layout = pattern->apply(RankedTensorType::get(held, type));
  if (!layout)
    return layout.takeError();
  unsigned bits = layout->getFieldBits();
  if (layout->getSourceFieldBits() != 0 ||
      (bits != 0 && bits != type.getIntOrFloatBitWidth()))
    return createStringError(
        formatv("the fields of the layout '{0}' would not hold each {1}",
                pattern->getText(), type));
  auto resize = [](Emitter &e, Value tensor, Type to) {
    return getElementTypeOrSelf(tensor) == to
               ? tensor
               : buildMap(e, tensor, to, [&](ValueRange x) {
                   return e.resize(x[0], to.getIntOrFloatBitWidth(),
                                   /*isSigned=*/false);
                 });
  };
  Value matrix = buildReshape(b, leaf.tensor, held);
  Value stored =
      layout->build(b, bits == 0 ? resize(b, matrix, type) : matrix, {});
  if (!context.constants.lookup(stored))
    setRequest(stored.getDefiningOp(), OpRequest::Store);
  if (!context.constants.canHold(choice.layer.rhs.value, stored.getType()))
    return createStringError(
        formatv("the checkpoint cannot hold a {0}", stored.getType()));
  if (role != Role::Elements)
    padding += getByteSize(RankedTensorType::get(layout->getShape(), type)) -
               getByteSize(RankedTensorType::get(held, type));

  StringAttr text = b.getStringAttr(pattern->getText());
  weightLayout = role == Role::Elements ? text : weightLayout;
  argumentAttrs[stored] = b.getDictionaryAttr(
      {b.getNamedAttr(kHoldsAttr, b.getStringAttr(argument.holds)),
       b.getNamedAttr(kLayoutAttr, text)});
  Layout::BuildOptions options;
  options.fieldType = node.type;
  leaf.tensor = resize(inside, layout->inverse().build(inside, stored, options),
                       node.type);
  if (node.field)
    leaf.tensor = restoreSign(inside, leaf.tensor, *node.field);
  return Error::success();
}

Value KernelBuilder::cloneFromWeight(Value value, IRMapping &mapping,
                                     unsigned depth) {
  Operation *op = value.getDefiningOp();
  if (mapping.contains(value) || !op || depth == 0 ||
      (op != choice.op && getMovementKind(op) == Movement::None))
    return mapping.lookupOrNull(value);
  bool readsWeight = false;
  for (Value operand : op->getOperands())
    readsWeight |= bool(cloneFromWeight(operand, mapping, depth - 1));
  return readsWeight ? inside.clone(*op, mapping)->getResult(0) : Value();
}

Error KernelBuilder::build() {
  std::optional<StoredWeight> weight =
      StoredWeight::read(context, draft.b, choice.layer);
  if (Error error = checkKernelArguments(draft.b, *weight))
    return error;
  Layout::Shape shape = weight->toMatrix.getShape();
  for (auto [node, role] :
       llvm::zip_equal(weight->chain.nodes, weight->roles)) {
    if (role != Role::None) {
      if (Error error = layOut(node, role, shape))
        return error;
    } else if (node.leaf && !context.constants.lookup(node.leaf->tensor)) {
      setRequest(node.leaf->tensor.getDefiningOp(), OpRequest::Store);
    }
  }
  IRMapping mapping;
  mapping.map(choice.layer.rhs.value,
              weight->toMatrix.inverse().build(
                  inside, weight->chain.build(inside, shape), {}));
  // The layer may read its weight through a transpose and some broadcasts.
  Value result = cloneFromWeight(choice.op->getResult(0), mapping, /*depth=*/6);
  if (!result)
    return createStringError("it reads its weight through too many ops");
  result.getDefiningOp()->setDiscardableAttr(kLayoutAttr, weightLayout);
  func::ReturnOp::create(inside, result);
  return Error::success();
}

SmallVector<Value> KernelBuilder::isolate() {
  Block &block = body->front();
  SmallVector<Value> arguments;
  IRMapping mapping;
  inside.setInsertionPointToStart(&block);
  // A kernel would not take a literal, zeros or an empty tensor as an argument.
  std::function<void(Value)> bringIn = [&](Value value) {
    Operation *op = value.getDefiningOp();
    if (mapping.contains(value))
      return;
    if (!op || op->getNumRegions() > (isa<linalg::FillOp>(op) ? 1U : 0U) ||
        !context.editor.mayChange(op) ||
        !(getMovementKind(op) == Movement::Empty ||
          (getMovementKind(op) == Movement::Fill && isZeroFill(value)) ||
          (matchPattern(op, m_Constant()) &&
           !isa<RankedTensorType>(value.getType())))) {
      arguments.push_back(value);
      return mapping.map(value,
                         block.addArgument(value.getType(), value.getLoc()));
    }
    llvm::for_each(op->getOperands(), bringIn);
    inside.clone(*op, mapping);
  };
  SmallVector<OpOperand *> uses;
  block.walk([&](Operation *op) {
    for (OpOperand &use : op->getOpOperands())
      if (!body->isAncestor(use.get().getParentRegion()))
        uses.push_back(&use);
  });
  // A kernel has one signature, however its chain was spelled.
  for (const Argument &argument : kArguments)
    for (OpOperand *use : uses)
      if (DictionaryAttr attrs = argumentAttrs.lookup(use->get());
          attrs && attrs.getAs<StringAttr>(kHoldsAttr) == argument.holds)
        bringIn(use->get());
  for (OpOperand *use : uses) {
    bringIn(use->get());
    use->set(mapping.lookup(use->get()));
  }
  return arguments;
}

Value KernelBuilder::place(SymbolTableCollection &symbols, unsigned number) {
  Operation *op = choice.op,
            *table = op->getParentWithTrait<OpTrait::SymbolTable>();
  Emitter b(op);
  SmallVector<Value> arguments = isolate();
  StringRef target = context.input.target->getName();
  auto function = func::FuncOp::create(
      op->getLoc(), formatv("{0}_{1}", target, number).str(),
      b.getFunctionType(ValueRange(arguments).getTypes(),
                        op->getResultTypes()));
  function.getBody().takeBody(*body);
  function.setPrivate();
  function->setDiscardableAttr(kKernelAttr, b.getStringAttr(target));
  function->setDiscardableAttr(kMillisecondsAttr,
                               b.getF64FloatAttr(choice.form.milliseconds));
  function->setDiscardableAttr(kKeepAttr, b.getUnitAttr());
  for (auto [index, argument] : llvm::enumerate(arguments))
    if (DictionaryAttr attrs = argumentAttrs.lookup(argument))
      function.setArgAttrs(index, attrs);
  symbols.getSymbolTable(table).insert(function);
  draft.place(op, arguments);
  return b.emit<func::CallOp>(function, arguments);
}

void prefold::layOutWeights(RewriteContext &context) {
  SymbolTableCollection symbols;
  unsigned number = 0;
  std::vector<Choice> choices = chooseForms(context, /*takesWinograd=*/false);
  uint64_t charged = 0;
  for (const Choice &choice : choices)
    charged = llvm::SaturatingAdd(charged, choice.charge);
  bool hasRoom = choices.empty() || context.budget.spend(charged);
  for (const Choice &choice : choices) {
    if (choice.form.kind != Form::LaidOut)
      continue;
    KernelBuilder builder(context, choice);
    if (Error error = builder.build()) {
      context.log.refuse(choice.op, "It cannot be laid out, since " +
                                        toString(std::move(error)) + ".");
      continue;
    }
    if (builder.padding != 0 && context.options.maxGrowth &&
        !(hasRoom && context.budget.spend(builder.padding))) {
      context.log.refuse(choice.op, "The padding of its scales would add " +
                                        formatBytes(builder.padding) +
                                        ", which is over the budget.");
      continue;
    }
    ReservedGrowth{builder.padding, builder.padding}.addTo(context.module);
    choice.commit(context,
                  "Its weight is stored as '" + choice.form.weightLayout +
                      "', for " + context.input.target->getName() + ".",
                  builder.place(symbols, number++));
  }
}
