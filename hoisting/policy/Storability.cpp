#include "prefold/hoisting/policy/Storability.h"

#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"

using namespace mlir;
using namespace prefold;

Storability::Storability(const ConstantGraph &graph)
    : input(graph.getInput()), choices(findChoices(graph)), moveLegality(graph),
      widening(graph, [&](const Term &term) {
        return isGiven(term) && !term.node->isVaryingSource();
      }) {
  for (const Term &term : graph.getTerms())
    leafVerdicts.push_back(isGiven(term) ? Verdict::yes() : findLeaf(term));
}

std::vector<Storability::Choice>
Storability::findChoices(const ConstantGraph &graph) const {
  auto choose = [&](Value value) {
    Operation *op = value.getDefiningOp();
    bool isMarked = prefold::isForced(op);
    if (input.earlierChoices) {
      if (!input.earlierChoices->hoisted.contains(value))
        return isMarked && input.getEarlierPolicy(op) ? Choice::Forced
                                                      : Choice::Policy;
      return isMarked ? Choice::Forced : Choice::Hoisted;
    }
    if (isMarked)
      return Choice::Forced;
    if (getRequest(op) == OpRequest::StoreMoved)
      return Choice::Hoisted;
    StorageChoice asked = input.chooseStorage ? input.chooseStorage(value)
                                              : StorageChoice::AskPolicy;
    if (asked == StorageChoice::AskPolicy)
      return Choice::Policy;
    return asked == StorageChoice::Force ? Choice::Forced : Choice::Refused;
  };
  std::vector<Choice> found(graph.getTerms().size(), Choice::Policy);
  for (const Term &term : graph.getTerms())
    if (!term.node->source)
      for (Value value : term.values)
        found[term.id] = std::max(found[term.id], choose(value));
  return found;
}

const Options *Storability::getPolicy(const Term &term) const {
  if (!input.earlierChoices)
    return &input.options;
  for (Operation *op : term.node->ops)
    if (const Options *policy = input.getEarlierPolicy(op))
      return policy;
  return nullptr;
}

const Options &Storability::getOptions(const Term &term) const {
  const Options *policy = getPolicy(term);
  return policy ? *policy : input.options;
}

Verdict Storability::findLeaf(const Term &term) const {
  Operation *op = term.node->getOp();
  const Term *viewed = isView(op) ? term.node->inputs[0] : nullptr;
  if (viewed && isReshape(op) &&
      (viewed->node->isVaryingSource() ||
       (viewed->node->variation && !isLeaf(*viewed))))
    return Verdict::no(
        Reason::NotLeaf,
        "It only gives a constant that is passed in or sliced another shape.");
  // A cast that only hides a shape is no leaf, but a view of it may be.
  if (viewed && !viewed->node->source && isReshape(viewed->node->getOp()) &&
      !getElementCount(viewed->getType()))
    viewed = viewed->node->inputs[0];
  if (viewed && !isLeaf(*viewed))
    return Verdict::no(Reason::NotLeaf,
                       "It is a view of a fill or a broadcast, and is cheaper "
                       "fused with its consumer than stored.");
  return OpModel(op).isLeaf(cast<OpResult>(term.values.front()));
}

/// The size of work on a marked argument of dynamic shape is never known, so
/// its elements alone must tell.
static bool hasWiderElements(const Term &term) {
  const Node *source = term.node->largestSource;
  Type storage = getStorageType(term.getType());
  Type compact = source ? getStorageType(source->datum->type) : Type();
  return term.node->needsArguments && storage && compact &&
         getElementBits(storage) > getElementBits(compact);
}

bool Storability::isWidened(const Term &term) const {
  if (term.isSplat ||
      (term.elementCount ? !widening.getNarrow(term) : !hasWiderElements(term)))
    return false;
  const Options &options = getOptions(term);
  return !options.foldAll && !options.foldWidening;
}

bool Storability::isForced(const Term &term) const {
  return choices[term.id] == Choice::Forced && !findObstacle(term);
}

bool Storability::wasHoisted(const Term &term) const {
  return choices[term.id] == Choice::Hoisted && !findObstacle(term);
}

std::optional<Obstacle> Storability::findObstacle(const Term &term) const {
  Type storage = getStorageType(term.getType());
  if (choices[term.id] == Choice::Refused)
    return Obstacle{Reason::Pinned,
                    "The compiler's chooseStorage callback refuses it.",
                    "Change that callback."};
  if (term.isUndefined())
    return Obstacle{Reason::NotLeaf, "It has no contents to store."};
  if (term.contents == Contents::HasHoles)
    return Obstacle{
        Reason::UndefinedContents,
        "Parts of it still hold the contents of a tensor.empty.",
        "Join the constant parts by themselves first, as with tensor.concat."};
  if (term.node->largestWeight && !isa<ShapedType>(storage))
    return Obstacle{Reason::NotLeaf, "A checkpoint holds no scalars.",
                    "Compute it as a 0-d tensor, if it takes much work."};
  if (Verdict leaf = leafVerdicts[term.id]; !leaf && !getOptions(term).foldAll)
    return Obstacle::of(leaf);
  if (isWidened(term) && !term.elementCount)
    return Obstacle{Reason::WidensWeights,
                    "Its elements are wider than those of the argument that it "
                    "comes from."};
  if (isWidened(term)) {
    WideningAnalysis::Narrow narrow = widening.getNarrow(term);
    return Obstacle{
        Reason::WidensWeights,
        formatv("It would take {0}, and is widened from a {1} of {2}.",
                formatBytes(term.getBytes()), narrow.type,
                formatBytes(narrow.words ? narrow.words->getBytes()
                                         : narrow.bytes))};
  }
  if (term.node->largestWeight && !input.fitsStore(storage))
    return Obstacle{Reason::NoLowering,
                    formatv("The checkpoint cannot hold a {0}.", storage),
                    "Pass --weights-as=inline, or pack its elements into a "
                    "type that the checkpoint has."};
  if (!term.node->variation)
    return std::nullopt;
  if (!isa<RankedTensorType>(term.getType()))
    return Obstacle{
        Reason::NotLeaf,
        "A scalar is not worth moving out of its function or loop."};
  if (std::optional<Obstacle> obstacle = moveLegality.findObstacle(term.node))
    return obstacle;
  if (!input.storesVarying)
    return Obstacle{
        Reason::Boundary,
        formatv("It has {0} values of {1}, one for each caller or slice, "
                "and was not moved to where they are constant.",
                term.node->copies, formatBytes(term.getBytes())),
        "Raise --max-growth, unless a refused rewrite names another cause."};
  return std::nullopt;
}
