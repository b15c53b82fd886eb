#include "prefold/hoisting/rewrites/AffineChain.h"

#include "prefold/hoisting/analysis/Hoistability.h"
#include "prefold/interfaces/Inputs.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace prefold;

/// Is the link's result `a * activation + b`? Sets `scales` if `a` need not
/// be 1.
static bool isAffine(const Link &link, bool &scales) {
  DenseSet<Value> varying;
  for (auto [read, argument] :
       llvm::zip_equal(link.pointwise.reads, link.pointwise.arguments))
    if (read.value == link.activation)
      varying.insert(argument);
  for (Operation *op : link.pointwise.ops) {
    auto count = llvm::count_if(
        getInputs(op), [&](Value value) { return varying.contains(value); });
    if (count == 0)
      continue;
    if (count > 1 || !isa<arith::AddFOp, arith::SubFOp, arith::MulFOp,
                          arith::DivFOp, arith::NegFOp, math::FmaOp>(op))
      return false;
    bool isFirst = varying.contains(op->getOperand(0));
    if (isa<arith::DivFOp>(op) && !isFirst)
      return false;
    bool isAddend = isa<math::FmaOp>(op) && varying.contains(op->getOperand(2));
    scales |= !isa<arith::AddFOp>(op) && !isAddend &&
              !(isa<arith::SubFOp>(op) && isFirst);
    varying.insert(op->getResult(0));
  }
  return varying.contains(link.pointwise.result);
}

/// Is all else that the link reads constant, and the same along each dimension
/// that is not one of `channels`?
static bool readsChannelConstants(RewriteContext &context, const Link &link,
                                  ArrayRef<int64_t> channels) {
  unsigned rank = cast<ShapedType>(link.activation.getType()).getRank();
  for (const Access &read : link.pointwise.reads) {
    bool fits = read.value == link.activation
                    ? read.map == lookThroughBroadcasts(link.activation).map
                    : llvm::all_of(getUsedDims(read, rank), [&](int64_t dim) {
                        return llvm::is_contained(channels, dim);
                      });
    if (!fits)
      return false;
  }
  SmallVector<Value> inputs = getInputs(link.op);
  return llvm::all_of(llvm::enumerate(inputs), [&](auto input) {
    auto structured = dyn_cast<linalg::LinalgOp>(link.op);
    bool isOperand = input.index() < link.op->getNumOperands();
    return (isOperand && input.value() == link.activation) ||
           (isOperand && structured &&
            !structured.payloadUsesValueFromOperand(
                &link.op->getOpOperand(input.index()))) ||
           context.findWhyNotFoldable(input.value()).empty();
  });
}

SmallVector<Link> prefold::findAffineChain(RewriteContext &context,
                                           Operation *producer,
                                           ArrayRef<int64_t> channels,
                                           bool &scales) {
  SmallVector<Link> chain;
  for (Value value = producer->getResult(0);
       !value.use_empty() && llvm::all_equal(value.getUsers());) {
    Operation *op = *value.user_begin();
    std::optional<Pointwise> pointwise = Pointwise::match(op);
    if (!pointwise || op->getBlock() != producer->getBlock() ||
        !context.mayChange(op) || op->getResult(0).getType() != value.getType())
      break;
    // Its work on constants must fold, or the weights are scaled at run time.
    if (SymbolTableCollection symbols;
        Hoistability(symbols, context.getOptions().exact).findObstacle(op))
      break;
    Link link{op, std::move(*pointwise), value};
    bool linkScales = false;
    if (!isAffine(link, linkScales) ||
        !readsChannelConstants(context, link, channels))
      break;
    scales |= linkScales;
    chain.push_back(std::move(link));
    value = op->getResult(0);
  }
  return chain;
}

Line prefold::applyLink(OpBuilder &builder, const Link &link, Line input,
                        ValueRange &scalars) {
  IRMapping constants;
  DenseMap<Value, Line> lines;
  for (auto [read, argument] :
       llvm::zip_equal(link.pointwise.reads, link.pointwise.arguments)) {
    if (read.value == link.activation) {
      lines[argument] = input;
      continue;
    }
    constants.map(argument, scalars.front());
    scalars = scalars.drop_front();
  }
  for (Operation *op : link.pointwise.ops) {
    auto varying = llvm::find_if(
        op->getOperands(), [&](Value value) { return lines.contains(value); });
    if (varying == op->operand_end()) {
      Pointwise::cloneScalar(builder, op, constants);
      continue;
    }
    auto applyTo = [&](Value part) {
      constants.map(*varying, part);
      Pointwise::cloneScalar(builder, op, constants);
      return constants.lookup(op->getResult(0));
    };
    Line line = lines.at(*varying);
    size_t position = varying - op->operand_begin();
    if (isa<math::FmaOp>(op) && position != 2)
      line.scale = arith::MulFOp::create(
          builder, op->getLoc(), line.scale,
          constants.lookupOrDefault(op->getOperand(1 - position)));
    else if (!isa<arith::AddFOp, arith::SubFOp, math::FmaOp>(op))
      line.scale = applyTo(line.scale);
    else if (isa<arith::SubFOp>(op) && position != 0)
      line.scale = arith::NegFOp::create(builder, op->getLoc(), line.scale);
    line.shift = applyTo(line.shift);
    lines[op->getResult(0)] = line;
  }
  return lines.at(link.pointwise.result);
}
