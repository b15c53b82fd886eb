#include "prefold/hoisting/rewrites/narrow/ChainReader.h"

#include "prefold/interfaces/GenericForm.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/interfaces/upstream/Ranges.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;
using namespace prefold;
using MaybeChain = std::optional<Chain>;
using Dim = Repeated::Dim;

/// A value that is read twice is followed twice, so the walk needs a bound.
static constexpr unsigned kMaxValuesRead = 512;
static constexpr size_t kMaxNodes = 64;

std::nullopt_t ChainReader::fail(Operation *op, const Twine &why) {
  whyNot = ("It cannot rise above '" + op->getName().getStringRef() +
            "', which " + why + ".")
               .str();
  return std::nullopt;
}

/// The policy would store a few zero points wide, but a kernel may want them in
/// their words.
static bool growsFromIntegers(const Term &term) {
  const Node *source = term.node->largestSource;
  return source && source->datum->bytes < getByteSize(term.getType()) &&
         getElementTypeOrSelf(source->results[0]->getType()).isInteger();
}

MaybeChain ChainReader::read(Value value) {
  ConstantQueries &constants = context.constants;
  const Term *term = constants.lookup(value);
  Operation *op = value.getDefiningOp();
  ArrayRef<int64_t> shape = getShapeOf(value);
  if (term && term->contents != Contents::Defined) {
    whyNot = "A part of what it reads has no contents.";
    return std::nullopt;
  }
  if ((term && term->isSplat) ||
      matchPattern(value, m_Constant<SplatElementsAttr>(nullptr))) {
    Sizes zeros(shape.size(), b.getIndexAttr(0)),
        ones(shape.size(), b.getIndexAttr(1));
    return Chain({b.emit<tensor::ExtractSliceOp>(value, zeros, ones, ones),
                  Dim::repeated(llvm::product_of(shape))});
  }
  bool mustPass = constants.isDequantized(value);
  if (term ? !mustPass && !(lowersAll && growsFromIntegers(*term)) &&
                 constants.getPlan().getStorability().isLeaf(*term)
           : op->getNumOperands() == 0)
    return Chain(Repeated(value));
  if (!op) {
    whyNot = "Its weight is widened outside of this function or loop.";
    return mustPass ? std::nullopt : MaybeChain(Repeated(value));
  }
  // What only repeats a scale moves no widened weight.
  bool hadMoved = hasMoved;
  MaybeChain chain = pass(op);
  hasMoved = hasMoved && (hadMoved || mustPass || !term);
  if (chain && chain->nodes.size() > kMaxNodes)
    chain = fail(op, "ends a chain of too many steps");
  if (chain && term)
    passed.push_back(op);
  return chain || mustPass ? chain : Chain(Repeated(value));
}

MaybeChain ChainReader::pass(Operation *op) {
  if (!context.editor.mayChange(op))
    return fail(op, "is marked, or cannot be evaluated");
  if (++numRead > kMaxValuesRead)
    return fail(op, "ends a chain of too many steps");
  if (op->getNumResults() != 1 || !hasPlainTypes(op) ||
      hasType(op, [](Type type) {
        return getElementCount(type).value_or(0) == 0 ||
               !llvm::isUInt<52>(*getElementCount(type));
      }))
    return fail(
        op,
        "has several results, or a shape that is dynamic, empty or encoded");
  OpModel model(op);
  if (hasType(op, [](Type type) {
        return isa<TensorType>(type) && getStorageType(type) != type;
      }))
    return passLowered(op);
  if (isa<linalg::LinalgOp>(op) || hasGenericForm(op))
    return passLoops(op);
  if (Movement movement = model.getMovement())
    return passMovement(op, movement);
  return model.isLayoutTransparent() && op->getNumRegions() == 0
             ? passElementwise(op)
             : passLowered(op);
}

bool ChainReader::slice(Operation *op, Chain &chain, Layout::Shape &shape,
                        size_t dim, int64_t offset, int64_t size,
                        int64_t step) {
  if (size == shape[dim] && (step == 1 || size == 1) && offset == 0)
    return true;
  if (offset < 0 || step < 1 || offset + (size - 1) * step >= shape[dim]) {
    fail(op, "reads backwards or out of bounds");
    return false;
  }
  if (chain.mayTrap()) {
    fail(op, "drops elements for which the ops before it might trap");
    return false;
  }
  chain.moveLeaves([&](Repeated &leaf) {
    leaf.slice(b, Repeated::around(shape, dim), offset, size, step);
  });
  shape[dim] = size;
  return hasMoved = true;
}

/// New elements are zeros in each leaf, and only numbers have such a literal.
bool ChainReader::mayExtend(Operation *op, const Chain &chain) {
  if (chain.mayTrap())
    fail(op, "adds elements for which the ops before it might trap");
  else if (llvm::any_of(chain.nodes, [](const Chain::Node &node) {
             return !node.type.isIntOrIndexOrFloat();
           }))
    fail(op, "adds elements of a type that has no zero");
  else
    return true;
  return false;
}

MaybeChain ChainReader::join(Operation *op, ArrayRef<Chain::Part> parts,
                             Repeated::Around shape) {
  for (const Chain::Part &part : parts)
    if (parts.size() > 1 && !mayExtend(op, part.chain))
      return std::nullopt;
  hasMoved = true;
  return parts.size() == 1 ? parts[0].chain : Chain::join(b, parts, shape);
}

bool ChainReader::pad(Operation *op, Chain &chain, Layout::Shape &shape,
                      size_t dim, int64_t low, int64_t high, Value filler) {
  if (low == 0 && high == 0)
    return true;
  if (!mayExtend(op, chain))
    return false;
  // The padding is a step, so that it needs no leaf of the wide type.
  Chain padding;
  padding.addStep(b, {}, [&](ValueRange) {
    return filler ? makeVisible(b, filler)
                  : buildZeroBits(b, chain.nodes.back().type);
  });
  std::vector<Chain::Part> parts = {
      {padding, low}, {chain, shape[dim]}, {padding, high}};
  llvm::erase_if(parts,
                 [](const Chain::Part &part) { return part.extent == 0; });
  MaybeChain joined = join(op, parts, Repeated::around(shape, dim));
  if (joined)
    chain = std::move(*joined);
  shape[dim] += low + high;
  return joined.has_value();
}

MaybeChain ChainReader::passLayout(Operation *op, const Layout &layout,
                                   Value filler) {
  MaybeChain chain = read(op->getOperand(0));
  if (!chain)
    return chain;
  Layout::Shape shape = layout.getSourceShape();
  for (auto [dim, extent] : llvm::enumerate(layout.getPaddedShape()))
    if (!pad(op, *chain, shape, dim, 0, extent - shape[dim], filler))
      return std::nullopt;
  chain->moveLeaves([&](Repeated &leaf) { leaf.permute(b, layout); });
  hasMoved |= layout.reorders();
  shape = layout.inverse().getPaddedShape();
  for (auto [dim, extent] : llvm::enumerate(layout.getShape()))
    if (!slice(op, *chain, shape, dim, 0, extent))
      return std::nullopt;
  return chain;
}

/// Front ends write a concat as inserts into an empty tensor, and a pad as one
/// into a fill.
MaybeChain ChainReader::passInserts(Operation *op) {
  ArrayRef<int64_t> whole = getShapeOf(op->getResult(0));
  std::map<int64_t, std::pair<Value, int64_t>> pieces;
  std::optional<Repeated::Around> around;
  Value base = op->getResult(0);
  while (auto insert = base.getDefiningOp<tensor::InsertSliceOp>()) {
    ArrayRef<int64_t> sizes = insert.getStaticSizes();
    auto dims =
        llvm::filter_to_vector(llvm::seq(whole.size()), [&](size_t dim) {
          return sizes[dim] != whole[dim] ||
                 (sizes[dim] != 1 && insert.getStaticStride(dim) != 1);
        });
    if (insert->getNumOperands() != 2 || dims.size() != 1 ||
        !context.editor.mayChange(insert))
      return fail(op, "does not put parts side by side");
    int64_t size = sizes[dims[0]],
            step = size == 1 ? 1 : insert.getStaticStride(dims[0]);
    Repeated::Around own = Repeated::around(whole, dims[0]);
    // Parts that take turns lie side by side along the lowest digit.
    if (step > 1 && size * step == own[1])
      own = {own[0] * std::exchange(size, 1), std::exchange(step, 1), own[2]};
    if (step != 1 || size == 0 || around.value_or(own) != own ||
        !pieces
             .try_emplace(insert.getStaticOffset(dims[0]), insert.getSource(),
                          size)
             .second)
      return fail(op, "does not put parts side by side");
    around = own;
    base = insert.getDest();
    if (insert != op && context.constants.lookup(insert.getResult()))
      passed.push_back(insert);
  }
  std::vector<Chain::Part> parts;
  int64_t done = 0;
  pieces[(*around)[1]];
  for (auto &[offset, piece] : pieces) {
    if (offset < done)
      return fail(op, "does not put parts side by side");
    if (Layout::Shape shape(around->begin(), around->end()); offset > done) {
      MaybeChain gap = read(base);
      if (!gap || !slice(op, *gap, shape, 1, done, offset - done))
        return std::nullopt;
      parts.push_back({*gap, offset - done});
    }
    if (!piece.first)
      break;
    MaybeChain part = read(piece.first);
    if (!part)
      return part;
    parts.push_back({*part, piece.second});
    done = offset + piece.second;
  }
  return join(op, parts, *around);
}

MaybeChain ChainReader::passMovement(Operation *op, const Movement &movement) {
  Value source = op->getNumOperands() != 0 ? op->getOperand(0) : nullptr;
  if (!source || !isa<TensorType>(source.getType()))
    return fail(op, "makes a tensor of scalars");
  ArrayRef<int64_t> result = getShapeOf(op->getResult(0));
  Layout::Shape shape(getShapeOf(source));
  if (movement.kind == Movement::Reshape)
    return read(source);
  if (std::optional<Layout> layout =
          movement.layout ? movement.layout : OpModel(op).getLayout();
      layout && layout->getSourceShape() == shape &&
      layout->getShape() == Layout::Shape(result))
    return passLayout(op, *layout, movement.filler);
  if (isa<tensor::InsertSliceOp>(op))
    return passInserts(op);

  if (auto concat = dyn_cast<tensor::ConcatOp>(op);
      concat || (movement.kind == Movement::Concat && movement.dims)) {
    size_t dim = concat ? concat.getDim() : movement.dims->front();
    std::vector<Chain::Part> parts;
    for (Value operand : op->getOperands()) {
      MaybeChain part = read(operand);
      if (!part)
        return part;
      parts.push_back({*part, getShapeOf(operand)[dim]});
    }
    return join(op, parts, Repeated::around(result, dim));
  }

  auto view = dyn_cast<tensor::ExtractSliceOp>(op);
  auto border = dyn_cast<tensor::PadOp>(op);
  if (!view && !border && !movement.offsets)
    return passLowered(op);
  std::optional<SmallVector<int64_t>> offsets = movement.offsets,
                                      sizes(std::in_place, result),
                                      steps(std::in_place, shape.size(), 1);
  if (view) {
    offsets = getConstantIntValues(view.getMixedOffsets());
    sizes = getConstantIntValues(view.getMixedSizes());
    steps = getConstantIntValues(view.getMixedStrides());
  } else if (border) {
    offsets = getConstantIntValues(border.getMixedLowPad());
  }
  if (!offsets || !sizes || !steps ||
      llvm::any_of(*offsets, [](int64_t offset) { return offset < 0; }))
    return fail(op, "has bounds that are not literals");
  MaybeChain chain = read(source);
  for (auto [dim, offset, size, step] :
       llvm::enumerate(*offsets, *sizes, *steps)) {
    if (border && size < offset + shape[dim])
      return fail(op, "has a negative padding");
    if (!chain || !(border ? pad(op, *chain, shape, dim, offset,
                                 size - offset - shape[dim], movement.filler)
                           : slice(op, *chain, shape, dim, offset, size, step)))
      return std::nullopt;
  }
  return chain;
}

MaybeChain ChainReader::passElementwise(Operation *op) {
  Value result = op->getResult(0);
  ArrayRef<int64_t> shape = getShapeOf(result);
  // Only a body shows the fields that come out of words.
  if (OpTrait::hasElementwiseMappableTraits(op) &&
      (lowersAll || OpModel(op).getWidening() == Widening::Decodes ||
       isa<arith::TruncIOp>(op))) {
    auto reads = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
      return isa<TensorType>(operand.getType())
                 ? readWhole(operand)
                 : readAlong(operand, {}, shape.size());
    });
    Value generic = buildPointwise(
        b, buildEmpty(b, shape, getElementTypeOrSelf(result)), reads,
        [&](ValueRange scalars) { return b.cloneOnScalars(op, scalars)[0]; });
    generic.getDefiningOp()->setLoc(op->getLoc());
    inheritAttributes(op, generic.getDefiningOp());
    return passLoops(generic.getDefiningOp<linalg::LinalgOp>());
  }
  if (lowersAll && !isa<tensor::BitcastOp>(op))
    return passLowered(op);

  Chain chain;
  SmallVector<int> operands;
  for (OpOperand &operand : op->getOpOperands()) {
    auto type = dyn_cast<RankedTensorType>(operand.get().getType());
    // Such as the shift of a tosa.mul.
    if (!type || (type.getNumElements() == 1 &&
                  !OpModel(op).isOperandHoistable(operand))) {
      operands.push_back(-1);
      continue;
    }
    if (type.getShape().size() != shape.size())
      return fail(op, "has operands of different ranks");
    MaybeChain input = read(operand.get());
    if (!input)
      return input;
    auto present = llvm::map_to_vector(
        type.getShape(), [](int64_t extent) { return extent != 1; });
    input->moveLeaves(
        [&](Repeated &leaf) { leaf.broadcast(b, shape, present); });
    operands.push_back(chain.append(*input));
  }
  return chain.endAt(chain.addForeignStep(op, operands));
}

MaybeChain ChainReader::passLowered(Operation *op) {
  SmallVector<Value> results;
  if (auto evaluable = dyn_cast<EvaluableOpInterface>(op)) {
    SmallVector<Value> operands;
    for (Value operand : op->getOperands()) {
      auto custom =
          dyn_cast<HoistableTypeInterface>(getElementTypeOrSelf(operand));
      if (getStorageType(operand.getType()) != operand.getType() &&
          !(operand = custom ? custom.buildToStorage(b, b.getLoc(), operand)
                             : Value()))
        return fail(op, "reads a type that does not give its storage");
      operands.push_back(operand);
    }
    // A cast to the storage type lowers to its operand, and is a leaf.
    results = evaluable.lower(b, operands).value_or(results);
  } else if (isa<EvaluableDialectInterface>(op->getDialect())) {
    llvm::consumeError(context.input.lower(b.clone(*op), results));
  }
  if (results.size() != 1 ||
      results[0].getType() != op->getResult(0).getType() ||
      (results[0].getDefiningOp() &&
       results[0].getDefiningOp()->getName() == op->getName()))
    return fail(op, "is not known to work element by element");
  return read(results[0]);
}
