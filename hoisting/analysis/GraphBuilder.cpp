#include "prefold/hoisting/analysis/GraphBuilder.h"

#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Analysis/TopologicalSortUtils.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace prefold;

ConstantGraph::ConstantGraph(Operation *module, const AnalysisInput &input)
    : module(module), input(input),
      inventory(module, symbols, input.options.outlineArguments),
      symbolUses(module), callSites(module, symbolUses),
      summaries(symbols, input.options.exact) {
  GraphBuilder(*this).build();
}

GraphBuilder::GraphBuilder(ConstantGraph &graph)
    : graph(graph), input(graph.input),
      lenientSummaries(graph.symbols, /*exact=*/false), expressions(graph),
      carried(graph.module, graph.callSites) {}

void GraphBuilder::build() {
  visitRegions(graph.module);
  for (FunctionOpInterface function : graph.callSites.getTopDown()) {
    if (!deferred.contains(function))
      continue;
    scope = function->getParentWithTrait<OpTrait::SymbolTable>();
    size_t begin = graph.ops.size();
    visitRegions(function);
    graph.deferredBodies[function] = {begin, graph.ops.size()};
  }
  spreadElementCounts();
  recordRuntimeUses();
  findPins();
}

bool GraphBuilder::isOpaque(Operation *op) const {
  if (input.earlierChoices && input.earlierChoices->containers.contains(op))
    return false;
  return isPinned(op) || OpModel(op).isAtomic();
}

Term *GraphBuilder::findTerm(Value value) const {
  Term *term = graph.termOf.lookup(value);
  return term && container &&
                 !container->isAncestor(value.getParentBlock()->getParentOp())
             ? nullptr
             : term;
}

void GraphBuilder::visitRegions(Operation *parent) {
  llvm::SaveAndRestore enter(
      scope, parent->hasTrait<OpTrait::SymbolTable>() ? parent : scope);
  llvm::SaveAndRestore enclose(container,
                               isOpaque(parent) ? parent : container);
  if (auto function = dyn_cast<FunctionOpInterface>(parent);
      function && !function.isExternal()) {
    for (BlockArgument argument : function.getArguments())
      visitArgument(argument);
    visitParameters(function);
  }
  visitCarried(parent);
  for (Region &region : parent->getRegions())
    for (Block *block : getBlocksSortedByDominance(region))
      for (Operation &op : *block)
        visitOp(&op);
}

void GraphBuilder::visitOp(Operation *op) {
  graph.ops.push_back(op);
  bool isConstant = false;
  if (auto source = getConstantSource(op, graph.symbols))
    isConstant = visitSource(op, *source);
  else if (op->getNumResults() != 0)
    isConstant = visitComputation(op) || visitSlice(op);
  if (auto call = dyn_cast<CallOpInterface>(op))
    visitCall(call);

  if (isConstant || op->getNumRegions() == 0 ||
      (isOpaque(op) && (isPinned(op) || !OpModel(op).isUnknown())))
    return;
  if (llvm::all_of(graph.callSites.get(op),
                   [&](CallOpInterface call) { return passed.contains(call); }))
    visitRegions(op);
  else
    deferred.insert(op);
}

std::optional<Obstacle>
GraphBuilder::findWeightObstacle(const ConstantSource &source,
                                 Type type) const {
  if (source.weight && !source.isMutable && !input.namedWeights)
    return Obstacle{Reason::MissingData,
                    formatv("The weight '{0}' is in a checkpoint, and "
                            "none was given.",
                            source.weight.getValue())};
  return OpSummaries::findObstacle(source, type);
}

void GraphBuilder::visitArgument(BlockArgument argument) {
  ConstantSource source;
  source.weight = getWeightName(argument);
  if (!source.weight && !isMarkedConstant(argument))
    return;

  // Folding changes the signature, and a caller may pass anything.
  Operation *function = argument.getOwner()->getParentOp();
  std::optional<Obstacle> obstacle;
  if (graph.symbolUses.count(function) != 0 || !isa<func::FuncOp>(function))
    obstacle = {Reason::RuntimeInput,
                "It is marked constant, but only a func.func without callers "
                "can change its signature."};
  else if (source.weight)
    obstacle = findWeightObstacle(source, argument.getType());
  else if (!input.options.outlineArguments)
    obstacle = {Reason::MissingData,
                "It is constant, but known only when the model is loaded."};
  else if (graph.symbols.getSymbolTable(scope).lookup(
               SymbolTable::getSymbolName(function).str() + "_prepare"))
    obstacle = {Reason::MissingData,
                "It is constant, but the name of its function's _prepare "
                "function is taken."};
  if (obstacle) {
    graph.blocked[argument].obstacle = std::move(*obstacle);
    return;
  }

  if (!source.weight) {
    Node &node = addSource(argument, source, argument.getAsOpaquePointer());
    node.needsArguments = true;
    return;
  }
  Node *&node = weightArguments[{scope, source.weight, argument.getType()}];
  if (node)
    return addValues(*node, argument);
  node = &addSource(argument, source, getDatumKey(source));
}

bool GraphBuilder::visitSource(Operation *op, const ConstantSource &source) {
  Value result = op->getResult(0);
  std::optional<Obstacle> obstacle =
      findWeightObstacle(source, result.getType());
  if (obstacle && OpModel(op).getHazard() == Hazard::Poison)
    obstacle = {Reason::UndefinedContents, "Its value is poison."};
  if (isPinned(op) || (source.global && isPinned(source.global)))
    obstacle = {Reason::Pinned, "It is marked prefold.keep."};
  if (const Obstacle *failure = input.getFailure(op))
    keepFirstListed(obstacle, *failure);
  if (obstacle) {
    graph.blocked[result].obstacle = std::move(*obstacle);
    return false;
  }

  Node *&node = expressions.findSlot(op, {}, scope);
  if (node) {
    addValues(*node, result);
  } else {
    node = &addSource(result, source, getDatumKey(source));
    node->results[0]->isSplat =
        isa_and_nonnull<SplatElementsAttr>(source.data) ||
        !isa<ShapedType>(result.getType());
  }
  node->ops.push_back(op);
  return true;
}

bool GraphBuilder::visitComputation(Operation *op) {
  std::optional<Obstacle> own =
      (input.getEarlierPolicy(op) ? lenientSummaries : graph.summaries)
          .findObstacle(op);
  if (const Obstacle *failure = input.getFailure(op))
    keepFirstListed(own, *failure);
  if (auto opened = input.opened.find(op); opened != input.opened.end())
    keepFirstListed(own, opened->second);

  SmallVector<Value> values = graph.getInputs(op);
  SmallVector<Term *, 3> inputs;
  Value via;
  for (Value value : values) {
    if (Term *term = findTerm(value))
      inputs.push_back(term);
    else if (graph.lookup(value))
      keepFirstListed(
          own, Obstacle{Reason::Boundary,
                        formatv("It reads a constant from outside {0}, "
                                "of whose regions nothing is known.",
                                container->getName()),
                        "Move the work out of that op or the constant into it, "
                        "or attach HoistableOpInterface to it."});
    else if (!via || graph.getReason(value) < graph.getReason(via))
      via = value;
  }
  if (inputs.size() == values.size())
    keepFirstListed(own, findInputObstacle(op, inputs));

  if (via) {
    const Blocked &inherited = graph.getBlocked(via);
    if (!own || inherited.obstacle.reason < own->reason) {
      Blocked blocked{{inherited.obstacle.reason, {}},
                      inherited.cause ? inherited.cause : via,
                      via};
      graph.blocked[op->getResult(0)] = std::move(blocked);
      return false;
    }
  }
  if (own) {
    graph.blocked[op->getResult(0)].obstacle = std::move(*own);
    return false;
  }

  definedness.visit(op, values);
  Node *&node = expressions.findSlot(op, inputs, scope);
  if (node) {
    addValues(*node, op->getResults());
    node->ops.push_back(op);
    return true;
  }
  node = &addNode(op->getResults(), inputs);
  node->ops.push_back(op);
  bool isSplat = isProvableSplat(*node);
  for (Term *result : node->results) {
    result->isSplat = isSplat;
    result->contents = definedness.get(result->values.front());
  }
  return true;
}

/// Do the results certainly depend on the elements of `operand`? For a view
/// that depends on its users, and what a concat or an insert copies may still
/// be overwritten.
static bool mustRead(OpOperand &operand) {
  OperandUse use = getUse(operand);
  return use == OperandUse::Read ||
         (use == OperandUse::Moved &&
          !llvm::is_contained({Movement::Reshape, Movement::Slice,
                               Movement::Concat, Movement::Insert},
                              getMovementKind(operand.getOwner())));
}

std::optional<Obstacle>
GraphBuilder::findInputObstacle(Operation *op, ArrayRef<Term *> inputs) {
  bool needsWeights = llvm::any_of(
      inputs, [](Term *term) { return term->node->largestWeight; });
  bool needsArguments = llvm::any_of(
      inputs, [](Term *term) { return term->node->needsArguments; });
  if (needsWeights && needsArguments)
    return Obstacle{Reason::MissingData,
                    "It needs both a checkpoint and an argument that is known "
                    "only at load."};

  const Node *slice = nullptr;
  bool varies = false;
  for (const Term *term : inputs) {
    const Node *variation = term->node->variation;
    varies |= variation != nullptr;
    if (!variation || !variation->getOp())
      continue;
    if (slice && slice != variation)
      return describeUnlikeSlices();
    slice = variation;
  }

  // Only evaluation can measure a dynamic result. Work on marked arguments
  // needs no size, since it is not stored.
  bool mayBeDynamic =
      !needsWeights && !varies &&
      (input.findings || needsArguments || input.options.foldAll);
  if (!mayBeDynamic)
    for (Type type : op->getResultTypes())
      if (Type storage = getStorageType(type);
          storage && !getElementCount(storage))
        return Obstacle{
            Reason::DynamicShape,
            "The size of its result is not known without its data."};

  for (OpOperand &operand : op->getOpOperands()) {
    const Term *term = inputs[operand.getOperandNumber()];
    if (term->isUndefined() && term->elementCount != 0U && mustRead(operand))
      return Obstacle{Reason::UndefinedContents,
                      "It reads the contents of a tensor.empty."};
  }

  if (op->use_empty() && !input.getFailure(op) && !isMemoryEffectFree(op) &&
      mayTrap(op))
    return Obstacle{Reason::SideEffects,
                    "Nothing reads its result, but it may abort the program."};
  // A _prepare function runs all its ops unconditionally, so an op that may
  // trap must not move there from inside a branch or a loop.
  if (needsArguments && !varies && !alwaysRuns(op) &&
      getRequest(op) == OpRequest::None && mayTrap(op))
    return Obstacle{Reason::Traps,
                    "It could trap at load, on a path that the program may "
                    "never take."};
  return std::nullopt;
}

static const Node *getLarger(const Node *lhs, const Node *rhs) {
  return !lhs || (rhs && rhs->datum->bytes > lhs->datum->bytes) ? rhs : lhs;
}

Node &GraphBuilder::addNode(ValueRange results, ArrayRef<Term *> inputs) {
  Node &node = graph.nodes.emplace_back();
  node.id = graph.nodes.size() - 1;
  node.inputs.assign(inputs.begin(), inputs.end());
  for (const Term *term : inputs) {
    node.largestSource =
        getLarger(node.largestSource, term->node->largestSource);
    node.largestWeight =
        getLarger(node.largestWeight, term->node->largestWeight);
    node.needsArguments |= term->node->needsArguments;
    node.copies = std::max(node.copies, term->node->copies);
    // If the inputs vary both by slice and by caller, record the slice. Work
    // moves out of a loop before it can move out of the function around that
    // loop.
    if (const Node *variation = term->node->variation;
        variation && (!node.variation || variation->getOp()))
      node.variation = variation;
  }
  for (Value value : results) {
    Term &term = graph.terms.emplace_back();
    term.node = &node;
    term.id = graph.terms.size() - 1;
    Type storage = getStorageType(value.getType());
    term.elementCount = storage ? getElementCount(storage) : 1;
    if (!term.elementCount && input.findings &&
        input.findings->elementCounts.contains(value))
      term.elementCount = input.findings->elementCounts.at(value);
    node.results.push_back(&term);
  }
  addValues(node, results);
  return node;
}

Node &GraphBuilder::addSource(Value value, const ConstantSource &source,
                              const void *key) {
  Node &node = addNode(value, {});
  node.source = source;
  node.datum = graph.inventory.lookup(key);
  if (node.datum)
    node.largestSource = &node;
  if (source.weight)
    node.largestWeight = &node;
  return node;
}

void GraphBuilder::addValues(Node &node, ValueRange values) {
  for (auto [term, value] : llvm::zip_equal(node.results, values)) {
    term->values.push_back(value);
    graph.termOf[value] = term;
  }
}

/// An operand that has as many elements as `result`, or null.
static OpOperand *getOperandOfEqualSize(OpResult result) {
  Operation *op = result.getOwner();
  if (auto destinations = dyn_cast<DestinationStyleOpInterface>(op))
    return destinations.getTiedOpOperand(result);
  if (isReshape(op))
    return &op->getOpOperand(0);
  if (OpTrait::hasElementwiseMappableTraits(op))
    for (OpOperand &operand : op->getOpOperands())
      if (isa<ShapedType>(operand.get().getType()))
        return &operand;
  return nullptr;
}

/// Measuring a dynamic size costs a round of evaluation, so each measurement
/// serves every value that must have the same size.
void GraphBuilder::spreadElementCounts() {
  std::vector<Term *> leaders;
  for (Term &term : graph.terms) {
    auto result = dyn_cast<OpResult>(term.values.front());
    OpOperand *operand =
        result && !term.node->source ? getOperandOfEqualSize(result) : nullptr;
    Term *leader = operand ? leaders[graph.lookup(operand->get())->id] : &term;
    leaders.push_back(leader);
    if (!leader->elementCount)
      leader->elementCount = term.elementCount;
  }
  for (Term &term : graph.terms)
    if (!term.elementCount)
      term.elementCount = leaders[term.id]->elementCount;
}

void GraphBuilder::recordRuntimeUses() {
  DenseSet<OpOperand *> senders;
  for (const Forwarding &forwarding : graph.forwardings)
    // A forwarded operand is no run-time use, unless an op that does other work
    // too, such as a call, hands the value back to the loop.
    for (Sender sender : forwarding.senders)
      if (!forwarding.origin ||
          graph.lookup(sender.get()) == graph.lookup(forwarding.origin))
        senders.insert(&sender.op->getOpOperand(sender.index));
  for (auto &[op, slice] : graph.slices)
    senders.insert(slice.stack);

  for (Operation *op : graph.ops) {
    if (graph.lookup(op) && !graph.slices.contains(op))
      continue;
    OpModel model(op);
    for (OpOperand &operand : op->getOpOperands())
      if (Term *term = graph.termOf.lookup(operand.get());
          term && !senders.contains(&operand))
        graph.runtimeUses.push_back(
            {term, op, model.isOperandHoistable(operand)});
    if (op->getNumRegions() == 0 || !isOpaque(op))
      continue;
    // `visitUsedValuesDefinedAbove` takes time for each region around `op`.
    llvm::SmallDenseSet<Value> inputs(llvm::from_range, graph.getInputs(op));
    op->walk([&](Operation *nested) {
      for (OpOperand &use : nested->getOpOperands())
        if (Term *term = graph.termOf.lookup(use.get());
            term && nested != op && inputs.contains(use.get()))
          graph.runtimeUses.push_back(
              {term, op, OpModel(nested).isOperandHoistable(use)});
    });
  }
}

void GraphBuilder::findPins() {
  DenseMap<Operation *, unsigned> loads;
  for (const Node &node : graph.nodes)
    // A load may reach its global through an address, such as
    // memref.get_global. It counts only if nothing else uses that address.
    if (node.source && node.source->global)
      loads[node.source->global] +=
          llvm::count_if(node.ops, [](Operation *load) {
            return llvm::all_of(load->getOperands(),
                                std::mem_fn(&Value::hasOneUse));
          });
  auto outlivesLoads = [&](Operation *global) {
    std::optional<Global> own = getGlobal(global);
    return SymbolTable::getSymbolVisibility(global) !=
               SymbolTable::Visibility::Private ||
           (own && own->contents.isMutable) || isPinned(global) ||
           graph.symbolUses.count(global) > loads.lookup(global);
  };

  for (const Datum &datum : graph.inventory.getData()) {
    Operation *&pin = graph.pins.emplace_back();
    for (BlockArgument argument : datum.arguments)
      if (!graph.lookup(argument))
        pin = argument.getOwner()->getParentOp();
    for (Operation *holder : datum.holders) {
      const Node *node = graph.lookup(holder);
      Operation *global = node ? node->source->global : holder;
      if (!node && !getGlobal(holder))
        pin = holder;
      else if (global && outlivesLoads(global))
        pin = global;
    }
    if (!pin && datum.isWeight && !input.namedWeights)
      pin = datum.holders.front();
  }
}
