// Moves constant work across the boundary of a private function, which stays
// one function:
//
//   func @layer(%x, %w) { %t = transpose %w; matmul %x, %t }
//   call @layer(%x, %a); call @layer(%y, %b)
// =>
//   func @layer(%x, %t) { matmul %x, %t }
//   call @layer(%x, transpose %a); call @layer(%y, transpose %b)
//
// If all callers pass the same constant, nothing need move: the analysis sees
// it inside. Likewise, a function on the way whose callers agree only hands the
// result on, and gets no copy of the work. Arguments that are left without a
// use go when the plan is committed.

#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/hoisting/rewrites/reach/Expressions.h"

#include "prefold/hoisting/extraction/CallThreader.h"
#include <map>

using namespace mlir;
using namespace prefold;

namespace {
/// Values with the same identity are equal. The first identities are the ids of
/// terms.
using Threader = CallThreader<unsigned>;

class Mover {
public:
  explicit Mover(RewriteContext &context)
      : context(context), graph(context.constants.getGraph()),
        callSites(graph.getCallSites()), expressions(context),
        nextIdentity(graph.getTerms().size()) {}

  void run();

private:
  /// The number of calls between `value` and the place where it is constant.
  unsigned getDistance(Value value);
  void addStoredValues();
  /// Makes `value` a parameter of its function, if it may and need be one.
  void add(Value value, unsigned identity);
  Value getParameter(FunctionOpInterface function, Value value,
                     unsigned identity);
  /// What `call` passes for the new `parameters` of `function`.
  SmallVector<Value> feed(CallOpInterface call, FunctionOpInterface function,
                          const Threader::Arguments &parameters);

  RewriteContext &context;
  const ConstantGraph &graph;
  const CallSites &callSites;
  Expressions expressions;
  unsigned nextIdentity;
  Threader threader;
  /// The value that each new parameter stands for.
  DenseMap<Value, Value> moved;
  /// Calls that pass the same constants compute the same values from them.
  std::map<std::pair<Operation *, std::vector<const Term *>>, unsigned>
      firstIdentities;
  SmallVector<std::pair<Value, Value>> replacements;
};
} // namespace

unsigned Mover::getDistance(Value value) {
  Expressions::Summary summary = expressions.summarize(value);
  return summary.readsSlice
             ? 0
             : callSites.getDepthAt(value) - summary.ancestry.constantAt;
}

void Mover::addStoredValues() {
  SmallVector<std::pair<Value, unsigned>> values;
  uint64_t farOperands = 0;
  for (const Term *term : context.constants.getPlan().getStoredTerms()) {
    unsigned farthest = 0;
    for (Value value : term->values)
      if (term->node->variation &&
          context.constants.countLastingUses(value) != 0)
        farthest = std::max(
            farthest, values.emplace_back(value, getDistance(value)).second);
    if (farthest > CallSites::kNearCalls)
      farOperands += farthest;
  }
  // The far values move all or none, so that a later round decides the same.
  for (auto [value, distance] : values) {
    if (distance > CallSites::kNearCalls &&
        farOperands > callSites.getSpareOperands())
      context.log.refuse(
          value.getDefiningOp(),
          "It would be handed down through " + Twine(distance) +
              " calls, and too many values go that far. Inline some "
              "of the functions.");
    else
      add(value, graph.lookup(value)->id);
  }
}

void Mover::add(Value value, unsigned identity) {
  Expressions::Summary summary = expressions.summarize(value);
  if (summary.readsSlice || !summary.readsVaryingArgument ||
      isa<BlockArgument>(value))
    return;
  if (summary.trapsConditionally) {
    context.log.refuse(
        value.getDefiningOp(),
        "It could trap in a caller for which it would never have run.");
    return;
  }
  FunctionOpInterface function = graph.getFunctions().get(value);
  context.log.accept(value.getDefiningOp(),
                     "Every caller of @" + function.getName() +
                         " passes constants for it, and now computes it.");
  replacements.emplace_back(value, getParameter(function, value, identity));
}

Value Mover::getParameter(FunctionOpInterface function, Value value,
                          unsigned identity) {
  Value parameter =
      threader.getArgument(function, identity, value.getType(), value.getLoc());
  moved.try_emplace(parameter, value);
  return parameter;
}

SmallVector<Value> Mover::feed(CallOpInterface call,
                               FunctionOpInterface function,
                               const Threader::Arguments &parameters) {
  std::vector<const Term *> passed;
  for (auto [argument, operand] :
       llvm::zip(function.getArguments(), call.getArgOperands()))
    if (graph.lookup(argument))
      passed.push_back(graph.lookup(operand));
  unsigned first = firstIdentities.try_emplace({function, passed}, nextIdentity)
                       .first->second;
  nextIdentity += parameters.size();

  CallerCopier copier(context, function, call);
  SmallVector<Value> operands;
  for (auto [identity, parameter] : parameters) {
    Value value = moved.at(parameter);
    Expressions::Ancestry ancestry = expressions.summarize(value).ancestry;
    if (expressions.canPassOver(call, ancestry)) {
      operands.push_back(
          getParameter(graph.getFunctions().get(call), value, identity));
      continue;
    }
    bool differs = ancestry.variesAt == callSites.getDepth(function);
    operands.push_back(copier.copy(value));
    add(operands.back(), differs ? first + operands.size() - 1 : identity);
  }
  return operands;
}

void Mover::run() {
  addStoredValues();
  threader.finish(
      callSites, [&](auto &&...given) { return feed(given...); },
      [](auto...) { return DictionaryAttr(); });
  // The copies are made from the originals, so uses move only in the end.
  expressions.replace(replacements);
}

void prefold::moveToCallers(RewriteContext &context) {
  if (!context.editor.collectAny(llvm::IsaPred<CallOpInterface>).empty())
    Mover(context).run();
}
