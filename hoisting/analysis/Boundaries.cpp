// The part of the walk that follows constants into functions, loops and slices,
// or says what stops them there.

#include "prefold/hoisting/analysis/GraphBuilder.h"

using namespace mlir;
using namespace prefold;

/// Work on a parameter is copied to each caller, and nested calls multiply the
/// copies. This bounds their number.
static constexpr uint64_t kMaxCallerCopies = 1 << 16;
/// To keep the walk linear, a slice's index is compared with at most this many
/// earlier ones.
static constexpr size_t kMaxSelectors = 16;

static bool isDefined(const Term *term) {
  return term && term->contents == Contents::Defined;
}

void GraphBuilder::addAlias(Forwarding forwarding, Term *term) {
  for (Value receiver : forwarding.receivers) {
    graph.termOf[receiver] = term;
    graph.origins[receiver] = forwarding.origin;
  }
  graph.forwardings.push_back(std::move(forwarding));
}

void GraphBuilder::visitCarried(Operation *op) {
  for (const Forwarding &forwarding : carried.get(op))
    if (Term *term = findTerm(forwarding.origin); isDefined(term))
      addAlias(forwarding, term);
}

void GraphBuilder::visitCall(CallOpInterface call) {
  SmallVector<Term *, 0> &terms = passed[call];
  if (!isPinned(call))
    for (Value operand : call.getArgOperands())
      terms.push_back(findTerm(operand));
}

void GraphBuilder::visitParameters(FunctionOpInterface function) {
  ArrayRef<CallOpInterface> calls = graph.callSites.get(function);
  for (BlockArgument argument : function.getArguments()) {
    unsigned index = argument.getArgNumber();
    if (graph.blocked.contains(argument))
      continue;
    Forwarding forwarding{{argument}};
    SetVector<Term *> terms;
    // A call that is constant as a whole is evaluated as a whole.
    SetVector<Term *> live;
    bool getsWeight = false;
    for (CallOpInterface call : calls) {
      if (index >= call.getArgOperands().size())
        continue;
      auto known = passed.find(call);
      Term *term = known != passed.end() && index < known->second.size()
                       ? known->second[index]
                       : nullptr;
      OpOperand &sender = call.getArgOperandsMutable()[index];
      forwarding.senders.push_back(&sender);
      terms.insert(isDefined(term) ? term : nullptr);
      if (graph.lookup(call) && !graph.slices.contains(call))
        continue;
      live.insert(term);
      forwarding.origin = sender.get();
      getsWeight |=
          term ? term->node->largestSource && !graph.slices.contains(call)
               : graph.getReason(sender.get()) == Reason::Boundary;
    }

    // A function that only takes a slice is an accessor. Each call of it
    // already counts as that slice, so its parameters are not followed.
    bool isAccessor = llvm::any_of(calls, [&](CallOpInterface call) {
      return graph.slices.contains(call);
    });
    if (live.empty() || isAccessor)
      continue;
    uint64_t copies = 0;
    for (const Term *term : live)
      copies =
          llvm::SaturatingAdd<uint64_t>(copies, term ? term->node->copies : 0);
    StringRef why = graph.callSites.findWhyOpen(function);
    StringRef remedy =
        "Make the function private and call it only directly, or inline it.";
    if (why.empty() && terms.contains(nullptr)) {
      why = "also has a caller that passes no constant";
      remedy = "Give that caller a copy of the function, or inline it.";
    } else if (why.empty() && terms.size() > 1 && copies > kMaxCallerCopies) {
      why = "would see too many different constants";
      remedy = "Inline the function.";
    }
    if (!why.empty()) {
      if (getsWeight)
        graph.blocked[argument].obstacle = {
            Reason::Boundary,
            formatv("A caller passes a constant, but @{0} {1}.",
                    function.getName(), why),
            remedy};
      continue;
    }

    // A `prefold.const` argument gets no alias here, because work on it can
    // only be outlined from the function that has the mark.
    if (terms.size() == 1 && !terms[0]->node->needsArguments) {
      addAlias(std::move(forwarding), terms[0]);
      continue;
    }
    if (!isa<TensorType>(argument.getType()) &&
        !argument.getType().isIntOrIndexOrFloat())
      continue;
    Node &node = addNode(argument, live.getArrayRef());
    node.source.emplace();
    node.variation = &node;
    node.copies = copies;
    forwarding.origin = {};
    graph.forwardings.push_back(std::move(forwarding));
  }
}

bool GraphBuilder::visitSlice(Operation *op) {
  std::optional<IndexedSlice> slice = IndexedSlice::match(op, graph.symbols);
  Term *stack = slice ? findTerm(slice->stack->get()) : nullptr;
  // A rewrite builds a stack in a `tensor.empty`, and fills all of it.
  bool isFull =
      isDefined(stack) || (stack && stack->contents == Contents::Unknown &&
                           getRequest(stack->node->getOp()) != OpRequest::None);
  if (!isFull || !stack->node->largestSource ||
      graph.getReason(op->getResult(0)) != Reason::RuntimeInput || isPinned(op))
    return false;
  Node &node = addNode(op->getResults(), stack);
  node.ops.push_back(op);
  node.source.emplace();
  node.copies =
      llvm::SaturatingMultiply(stack->node->copies, slice->getCount());

  SmallVector<const Node *, 1> &earlier = selectors[op->getBlock()];
  ArrayRef<const Node *> recent =
      ArrayRef(earlier).take_back(std::min(earlier.size(), kMaxSelectors));
  const auto *like = llvm::find_if(recent, [&](const Node *other) {
    return slice->picksLike(graph.getSlice(other->getOp()));
  });
  node.variation = like != recent.end() ? *like : earlier.emplace_back(&node);
  graph.slices.try_emplace(op, std::move(*slice));
  return true;
}
