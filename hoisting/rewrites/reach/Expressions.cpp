#include "prefold/hoisting/rewrites/reach/Expressions.h"

#include "prefold/hoisting/extraction/Initializers.h"
#include "prefold/interfaces/OpModel.h"

using namespace mlir;
using namespace prefold;

Value Expressions::resolve(Value value) const {
  while (Value origin = graph.getOrigin(value)) {
    if (isa<BlockArgument>(value) &&
        isa<FunctionOpInterface>(value.getParentBlock()->getParentOp()))
      break;
    value = origin;
  }
  return value;
}

SmallVector<Operation *>
Expressions::collect(Value value,
                     function_ref<bool(Operation *)> isWanted) const {
  SmallVector<Operation *> ops;
  DenseSet<Operation *> seen;
  // The flag says whether the inputs are done.
  SmallVector<std::pair<Operation *, bool>> stack = {
      {resolve(value).getDefiningOp(), false}};
  while (!stack.empty()) {
    auto [op, isReady] = stack.pop_back_val();
    if (isReady) {
      ops.push_back(op);
      continue;
    }
    if (!op || !seen.insert(op).second || !isWanted(op))
      continue;
    stack.emplace_back(op, true);
    if (const Node *node = graph.lookup(op); !node || !node->source)
      for (Value input : getInputs(op))
        stack.emplace_back(resolve(input).getDefiningOp(), false);
  }
  return ops;
}

void Expressions::Ancestry::add(const Ancestry &input) {
  variesAt = std::max(variesAt, input.variesAt);
  constantAt = std::min(constantAt, input.constantAt);
  mayTrap |= input.mayTrap;
  hasUnsettledCall |= input.hasUnsettledCall;
}

Expressions::Ancestry Expressions::getOwnAncestry(Operation *op) {
  Ancestry ancestry;
  ancestry.mayTrap = graph.getSummaries().mayTrap(op);
  if (FunctionOpInterface callee = getCallee(op, symbols))
    ancestry.hasUnsettledCall =
        llvm::any_of(callee.getArguments(),
                     [&](Value argument) { return graph.lookup(argument); });
  return ancestry;
}

Expressions::Ancestry Expressions::getAncestry(const Node &wanted) {
  while (ancestries.size() <= wanted.id) {
    const Node &node = graph.getNodes()[ancestries.size()];
    Ancestry ancestry;
    for (const Term *input : node.inputs)
      ancestry.add(ancestries[input->node->id]);
    if (node.isVaryingSource()) {
      unsigned depth =
          graph.getCallSites().getDepthAt(node.results[0]->values[0]);
      // The work on a slice stays in its function, and that on an argument
      // leaves it. What made either of them is not copied.
      ancestry = {depth, std::min(ancestry.constantAt,
                                  node.getOp() ? depth : depth - 1)};
    } else if (!node.source) {
      for (Operation *op : node.ops)
        ancestry.add(getOwnAncestry(op));
    }
    ancestries.push_back(ancestry);
  }
  return ancestries[wanted.id];
}

bool Expressions::canPassOver(Operation *call, const Ancestry &ancestry) const {
  // A call that is constant may itself be copied. It must then have all its
  // operands, and each must be an expression that can be copied too.
  if (ancestry.hasUnsettledCall || graph.lookup(call))
    return false;
  return ancestry.variesAt <
             graph.getCallSites().getDepth(graph.getFunctions().get(call)) &&
         (!ancestry.mayTrap || alwaysRuns(call));
}

Expressions::Summary Expressions::summarize(Value value) {
  auto get = [&](Value input) {
    input = resolve(input);
    if (Operation *op = input.getDefiningOp())
      return summaries.at(op);
    const Node *node = graph.lookup(input)->node;
    return Summary{false, node->variation != nullptr, false,
                   getAncestry(*node)};
  };
  for (Operation *op :
       collect(value, [&](Operation *op) { return !summaries.contains(op); })) {
    Summary summary{isSlice(op)};
    if (const Node *node = graph.lookup(op); node && node->source) {
      summary.ancestry = getAncestry(*node);
    } else {
      summary.ancestry = getOwnAncestry(op);
      summary.trapsConditionally = summary.ancestry.mayTrap && !alwaysRuns(op);
      for (Value input : getInputs(op)) {
        Summary above = get(input);
        summary.readsSlice |= above.readsSlice;
        summary.readsVaryingArgument |= above.readsVaryingArgument;
        summary.ancestry.add(above.ancestry);
        summary.trapsConditionally |= above.trapsConditionally;
      }
    }
    summaries[op] = summary;
  }
  return get(value);
}

void Expressions::replace(ArrayRef<std::pair<Value, Value>> replacements) {
  DenseSet<Operation *> discarded;
  auto isWork = [&](Operation *op) {
    return !getConstantSource(op, symbols) && discarded.insert(op).second;
  };
  for (Value value : llvm::make_first_range(replacements))
    for (Operation *op : collect(value, isWork))
      context.editor.discard(op);
  for (auto [value, replacement] : replacements)
    value.replaceAllUsesWith(replacement);
}

CallerCopier::CallerCopier(RewriteContext &context,
                           FunctionOpInterface function, CallOpInterface call)
    : context(context), builder(call) {
  for (auto [argument, operand] :
       llvm::zip(function.getArguments(), call.getArgOperands())) {
    mapping.map(argument, operand);
    if (const Term *term = context.constants.lookup(argument))
      passed[term] = operand;
  }
}

/// The origin of an argument further down may lie on another chain of calls.
/// Every chain computes the same terms, so the copy ends at those.
Value CallerCopier::copy(Value value) {
  return copyExpression(builder, value, mapping, &context.constants.getGraph(),
                        [&](Value input) {
                          return passed.lookup(context.constants.lookup(input));
                        });
}
