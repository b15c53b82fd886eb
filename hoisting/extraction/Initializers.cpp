#include "prefold/hoisting/extraction/Initializers.h"

#include "prefold/interfaces/Inputs.h"
#include "prefold/interfaces/OpModel.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/IntEqClasses.h"

using namespace mlir;
using namespace prefold;

/// Front ends share one fill, `tensor.empty` or scalar among many layers.
/// Copying such an expression keeps those layers in initializers of their own.
static constexpr unsigned kMaxCopiedOps = 32;

static bool isScalarStep(const Node &node) {
  return OpModel(node.getOp()).isLayoutTransparent() &&
         llvm::all_of(node.inputs, [](const Term *input) {
           return input->elementCount == 1U;
         });
}

static std::vector<bool> findCheapNodes(const Plan &plan) {
  std::vector<unsigned> sizes;
  std::vector<bool> cheap;
  for (const Node &node : plan.getGraph().getNodes()) {
    unsigned size = 1;
    for (const Term *input : node.inputs)
      size = std::min(size + sizes[input->node->id], kMaxCopiedOps + 1);
    if (!node.source && plan.getStorability().isLeaf(*node.results[0]) &&
        !isScalarStep(node))
      size = kMaxCopiedOps + 1;
    sizes.push_back(size);
    cheap.push_back(size <= kMaxCopiedOps);
  }
  return cheap;
}

/// Splits `terms` into the sets that share no costly work.
static std::vector<SmallVector<const Term *, 1>>
groupTerms(const Plan &plan, ArrayRef<const Term *> terms) {
  std::vector<bool> cheap = findCheapNodes(plan);
  llvm::IntEqClasses classes(terms.size());
  DenseMap<std::pair<const Node *, unsigned>, unsigned> owners;
  for (auto [index, term] : llvm::enumerate(terms)) {
    unsigned needsWeights = term->node->largestWeight ? 1 : 0;
    SmallVector<const Node *> worklist = {term->node};
    while (!worklist.empty()) {
      const Node *node = worklist.pop_back_val();
      if (cheap[node->id])
        continue;
      auto [owner, isFirst] = owners.try_emplace({node, needsWeights}, index);
      classes.join(owner->second, index);
      if (isFirst)
        for (const Term *input : node->inputs)
          worklist.push_back(input->node);
    }
  }
  classes.compress();
  std::vector<SmallVector<const Term *, 1>> groups(classes.getNumClasses());
  for (auto [index, term] : llvm::enumerate(terms))
    groups[classes[index]].push_back(term);
  return groups;
}

/// A source that reads its data through an operand, such as the address of a
/// global, is copied as a literal.
static Operation *copyAsLiteral(OpBuilder &builder, const Node *node) {
  if (!node || !node->source || !node->source->data ||
      node->getOp()->getNumOperands() == 0)
    return nullptr;
  return arith::ConstantOp::create(builder, node->getOp()->getLoc(),
                                   cast<TypedAttr>(node->source->data));
}

static void fillBody(const Initializer &initializer, Extraction &extraction,
                     WeightLoads loads) {
  InitializerOp op = initializer.op;
  OpBuilder builder(op.getContext());
  Block *body = builder.createBlock(&op.getBody());
  DenseMap<const Term *, Value> copies;
  SmallVector<Attribute> weights;
  auto nodes = findAncestors(initializer.results).takeVector();
  llvm::sort(nodes, [](const Node *lhs, const Node *rhs) {
    return lhs->id < rhs->id;
  });
  for (const Node *node : nodes) {
    if (node->source && node->source->weight &&
        (loads == WeightLoads::AsArguments || !node->getOp())) {
      Value weight = node->results[0]->values.front();
      copies[node->results[0]] =
          body->addArgument(weight.getType(), weight.getLoc());
      weights.push_back(node->source->weight);
      continue;
    }
    Operation *copy = copyAsLiteral(builder, node);
    if (!copy) {
      IRMapping mapping;
      for (auto [value, term] :
           llvm::zip_equal(getInputs(node->getOp()), node->inputs))
        mapping.map(value, copies.at(term));
      copy = builder.clone(*node->getOp(), mapping);
    }
    extraction.origins[copy] = node;
    for (auto [term, result] :
         llvm::zip_equal(node->results, copy->getResults()))
      copies[term] = result;
  }
  YieldOp::create(
      builder, op.getLoc(),
      llvm::map_to_vector(initializer.results,
                          [&](const Term *term) { return copies.at(term); }));
  if (!weights.empty())
    op.setWeightsAttr(builder.getArrayAttr(weights));
}

Extraction prefold::extractInitializers(const Plan &plan,
                                        ArrayRef<const Term *> terms,
                                        WeightLoads loads) {
  Extraction extraction;
  SymbolTableCollection symbols;
  for (SmallVector<const Term *, 1> &group : groupTerms(plan, terms)) {
    Operation *root = group.front()->node->getOp();
    Operation *scope = root->getParentWithTrait<OpTrait::SymbolTable>();
    OpBuilder builder(root->getContext());
    auto op = InitializerOp::create(
        builder, root->getLoc(),
        "init_" + std::to_string(extraction.initializers.size()), ArrayAttr());
    Operation *user = scope->getRegion(0).front().findAncestorOpInBlock(*root);
    symbols.getSymbolTable(scope).insert(op, user->getIterator());
    extraction.initializers.push_back({op, std::move(group)});
    fillBody(extraction.initializers.back(), extraction, loads);
  }
  return extraction;
}

void prefold::replaceTerm(const Term &term,
                          function_ref<Value(OpBuilder &, Location)> build) {
  for (Value value : term.values) {
    if (value.use_empty())
      continue;
    OpBuilder builder(value.getDefiningOp());
    value.replaceAllUsesWith(build(builder, value.getLoc()));
  }
}

Value prefold::copyExpression(OpBuilder &builder, Value value,
                              IRMapping &mapping, const ConstantGraph *graph,
                              function_ref<Value(Value)> findEqual) {
  // The flag says whether the inputs have been copied.
  SmallVector<std::pair<Value, bool>> stack = {{value, false}};
  while (!stack.empty()) {
    auto [next, isReady] = stack.pop_back_val();
    if (mapping.contains(next))
      continue;
    if (Value equal = findEqual ? findEqual(next) : Value()) {
      mapping.map(next, equal);
      continue;
    }
    if (Value origin = graph ? graph->getOrigin(next) : Value()) {
      if (isReady)
        mapping.map(next, mapping.lookup(origin));
      else
        stack.append({{next, true}, {origin, false}});
      continue;
    }
    Operation *op = next.getDefiningOp();
    if (Operation *literal =
            copyAsLiteral(builder, graph ? graph->lookup(op) : nullptr)) {
      mapping.map(next, literal->getResult(0));
      continue;
    }
    if (isReady) {
      builder.clone(*op, mapping);
      continue;
    }
    stack.emplace_back(next, true);
    SmallVector<Value> inputs = getInputs(op);
    for (Value input : llvm::reverse(inputs))
      stack.emplace_back(input, false);
  }
  return mapping.lookup(value);
}

void Extraction::erase() {
  for (Initializer &initializer : initializers)
    initializer.op.erase();
  initializers.clear();
}
