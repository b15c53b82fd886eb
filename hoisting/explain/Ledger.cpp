#include "prefold/hoisting/explain/Ledger.h"

#include "mlir/IR/DialectResourceBlobManager.h"

using namespace mlir;
using namespace prefold;

/// How far a line looks into work that an earlier line has listed already. In
/// full, that would be quadratic.
static constexpr unsigned kMaxRevisits = 64;

static std::vector<unsigned> findSources(const Term &term,
                                         DenseSet<const Node *> &listed) {
  SetVector<unsigned> sources;
  if (term.node->largestSource)
    sources.insert(term.node->largestSource->datum->id);
  unsigned revisits = 0;
  auto descends = [&](const Node &node) {
    return listed.insert(&node).second || ++revisits <= kMaxRevisits;
  };
  for (const Node *node : findAncestors(term.node, descends))
    if (node->datum)
      sources.insert(node->datum->id);
  return {sources.begin(), sources.end()};
}

Ledger::Ledger(const Plan &plan, Report &report) : report(report) {
  DecisionWriter decisions(plan, report);
  const Inventory &inventory = plan.getGraph().getInventory();
  report.bytesBefore = inventory.getTotalBytes();
  for (const Datum &datum : inventory.getData()) {
    sourceKeys.push_back(datum.key);
    if (!datum.isWeight && !datum.arguments.empty() &&
        plan.getLiveness().isLive(datum))
      passedThrough.insert(datum.key);
  }

  DenseSet<const Node *> listed;
  for (const Term *term : plan.getStoredTerms()) {
    std::optional<unsigned> decision = decisions.getIndex(term->values.front());
    if (!decision)
      continue;
    lines[term] = report.tensors.size();
    StoredTensor &line = report.tensors.emplace_back();
    line.type = decisions.print(term->getType());
    line.decision = decision;
    line.sources = findSources(*term, listed);
    if (term->node->needsArguments) {
      line.form = "argument";
      line.bytesAdded = term->getBytes();
    }
  }
  storedKeys.resize(report.tensors.size());
}

void Ledger::record(const Term &term, const ConstantSource &stored) {
  auto found = lines.find(&term);
  if (found == lines.end())
    return;
  StoredTensor &line = report.tensors[found->second];
  storedKeys[found->second] = getDatumKey(stored);
  line.form = storedKeys[found->second] ? "dense" : "splat";
  if (stored.weight) {
    line.form = "weight";
    line.name = stored.weight.str();
  } else if (auto resource = dyn_cast<DenseResourceElementsAttr>(stored.data)) {
    line.form = "resource";
    line.name = resource.getRawHandle().getKey().str();
  }
}

void Ledger::close(Operation *module) {
  SymbolTableCollection symbols;
  Inventory after(module, symbols);
  report.bytesAfter = after.getTotalBytes();

  DenseSet<unsigned> uncredited;
  for (auto [index, key] : llvm::enumerate(sourceKeys)) {
    if (passedThrough.contains(key)) {
      report.bytesAfter += report.sources[index].bytes;
    } else if (!after.lookup(key)) {
      uncredited.insert(index);
      report.sources[index].keptAliveBy.reset();
    }
  }

  DenseSet<const void *> counted(sourceKeys.begin(), sourceKeys.end());
  for (auto [line, key] : llvm::zip_equal(report.tensors, storedKeys)) {
    report.bytesAfter += line.bytesAdded;
    if (const Datum *datum = after.lookup(key);
        datum && counted.insert(key).second)
      line.bytesAdded = datum->bytes;
    for (unsigned source : line.sources)
      if (uncredited.erase(source))
        line.bytesFreed += report.sources[source].bytes;
  }

  if (uncredited.empty())
    return;
  StoredTensor &dropped = report.tensors.emplace_back();
  dropped.form = "dropped";
  dropped.sources.assign(uncredited.begin(), uncredited.end());
  llvm::sort(dropped.sources);
  for (unsigned source : dropped.sources)
    dropped.bytesFreed += report.sources[source].bytes;
}
