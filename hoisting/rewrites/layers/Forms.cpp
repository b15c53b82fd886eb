#include "prefold/hoisting/rewrites/layers/Forms.h"

#include "prefold/hoisting/rewrites/layers/Convolution.h"
#include "prefold/hoisting/rewrites/layers/TiedLookups.h"
#include "prefold/interfaces/Sizes.h"

#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace prefold;
using Origin = Layer::Origin;

/// A form that adds weights must save this much for each MiB.
static constexpr double kMillisecondsPerMebibyte = 0.5;

static std::string findWhyNotRewritable(Operation *op, const Layer &layer) {
  if (!hasPlainTypes(op) || !llvm::all_of(op->getOperandTypes(), [](Type type) {
        return getElementTypeOrSelf(type).isSignlessIntOrFloat() &&
               !isEmptyTensor(type);
      }))
    return "Its shapes are empty or encoded, or its elements are not plain "
           "numbers.";
  if (layer.arithmetic == Layer::Arithmetic::OtherCasts)
    return "It converts its factors in a way that no form can, as from "
           "unsigned integers.";
  if (layer.isConvolution())
    return findWhyNoConvolution(op, layer);
  if (layer.arithmetic == Layer::Arithmetic::ZeroPoints &&
      !(getElementTypeOrSelf(layer.init.value).isInteger(32) &&
        llvm::all_of(op->getOperandTypes(), [](Type type) {
          return getElementTypeOrSelf(type).isInteger();
        })))
    return "It does not sum integers in i32.";
  return layer.isRegular ? "" : "It is not one product of two matrices.";
}

int64_t prefold::countParts(const Layer &layer, const Form &form) {
  uint64_t words =
      layer.getExtent(layer.n) * layer.getExtent(layer.k) / kFieldsPerWord;
  int64_t parts = std::min<int64_t>(form.parts, words / kMinNarrowElements);
  // A divisor needs no more padding than the form has counted.
  while (parts > 1 && form.parts % parts != 0)
    --parts;
  return parts;
}

std::string prefold::findWhyNotInForm(RewriteContext &context, Operation *op,
                                      const Layer &layer, const Form &form) {
  std::string why = findWhyNotRewritable(op, layer);
  if (!why.empty() || !(why = form.findWhyNotPossible(layer)).empty())
    return why;
  if (form.kind == Form::Words && countParts(layer, form) == 0)
    return "Its weight is too small to stay in words.";
  Value filter = layer.rhs.value;
  if (form.kind == Form::Winograd) {
    if (context.options.exact)
      return "Its filter transform is not exact, so --exact would not fold it.";
    // Two products with three taps, for each transformed element.
    uint64_t bytes = getByteSize(filter.getType()) + form.growth;
    if (!(why = context.budget.findPassedLimit(12 * (bytes / sizeof(float)),
                                               bytes))
             .empty())
      return "Its filter transform " + why + ".";
  }
  if (layer.isConvolution() &&
      (form.kind == Form::Winograd || layer.rhsOrigin == Origin::RunTime) &&
      !(why = context.constants.findWhyNotFoldable(filter)).empty())
    return "Its filter " + why + ".";
  if (layer.isConvolution() && layer.rhsOrigin == Origin::RunTime)
    return "Its filter is only a fill.";
  for (Value factor : {layer.lhs.value, filter})
    if (context.constants.isWeight(factor) &&
        !(why = context.budget.findPassedLimit(
              getElementCount(factor.getType()).value_or(0),
              getByteSize(factor.getType())))
             .empty())
      return "Packing its weight " + why + ".";
  return "";
}

/// The packed form with `tiles`. It computes as the target's own does.
static Form withTiles(const Layer &layer, Tiles tiles, ArrayRef<Form> offered) {
  Form form = Form::packed(layer, tiles);
  for (const Form &own : offered) {
    if (own.kind != Form::Packed)
      continue;
    form.factorType = own.factorType;
    form.addsBiasLast = own.addsBiasLast;
    form.changesRounding |= own.changesRounding;
  }
  return form;
}

/// The forms that flags ask for, the strongest first.
static SmallVector<Form, 2> getRequired(const Options &options,
                                        const Layer &layer,
                                        ArrayRef<Form> offered) {
  SmallVector<Form, 2> forms;
  if (!layer.isConvolution()) {
    if (options.packMatmul && (layer.lhsOrigin != Origin::RunTime ||
                               layer.rhsOrigin != Origin::RunTime))
      forms.push_back(withTiles(layer, *options.packMatmul, offered));
    return forms;
  }
  if (options.winograd != 0)
    forms.push_back(Form::winograd(layer, options.winograd));
  if (!options.packConv)
    return forms;
  llvm::copy_if(offered, std::back_inserter(forms),
                [](const Form &form) { return form.kind == Form::SumOfTaps; });
  if (layer.isDepthwise())
    forms.push_back(Form::depthwise(layer, Form::ChannelsLast));
  forms.push_back(withTiles(layer, *options.packConv, offered));
  return forms;
}

static std::string describe(const Form &form) {
  static constexpr std::array kNames = {"as it is",
                                        "packed",
                                        "F({0},3)",
                                        "channels last",
                                        "as a sum of taps",
                                        "laid out",
                                        "packed at its own width",
                                        "in words"};
  return formatv(/*Validate=*/false, kNames[form.kind], form.outputTile).str() +
         formatv(" {0:F3} ms", form.milliseconds).str() +
         (form.growth == 0 ? "" : " and " + formatBytes(form.growth) + " more");
}

/// What a kernel would have to take, as a sentence after another.
static std::string describeWeight(Layer layer) {
  if (!layer.isConvolution() && layer.rhsOrigin == Origin::RunTime)
    layer.swapFactors();
  const Layer::Storage &storage = layer.rhsStorage;
  if (layer.rhsOrigin == Origin::RunTime)
    return "";
  if (!storage.type)
    return " Its weight is not decoded element by element from one tensor.";
  return formatv(
      " Its weight is {0} x {1} of {2}, with {3}, {4}zero points, "
      "and {5}.",
      layer.getExtent(layer.k) / layer.getExtent(layer.getTaps()),
      layer.getExtent(layer.n), storage.type,
      storage.groupSize == 0 ? "no groups"
                             : "groups of " + std::to_string(storage.groupSize),
      storage.hasZeroPoints ? "" : "no tensor of ",
      storage.isLinear ? formatv("{0} subtracted", storage.zeroPoint).str()
                       : "a decoding that is not known to be linear");
}

std::string prefold::describePacked(const Form &form) {
  return formatv("It becomes an mmt4d with tiles {0},{1},{2}.", form.tiles[0],
                 form.tiles[1], form.tiles[2]);
}

namespace {
/// How a form stores one weight. Forms that agree in this share one copy.
using Storage =
    std::tuple<const Term *, Form::Kind, int64_t, int64_t, Layout::Dims>;

/// A form that a layer could take.
struct Bid {
  size_t choice;
  Form form;
  /// Of each weight that it lays out anew, with the value that the layer reads.
  SmallVector<std::pair<Storage, Value>, 1> storages;
  /// The bytes of the weights that would be held twice.
  uint64_t copies = 0;

  /// Time and growth on one scale. Padding is small, and never outweighs a
  /// faster kernel.
  double getScore() const {
    uint64_t priced = copies + (form.kind == Form::Winograd ? form.growth : 0);
    return form.milliseconds +
           kMillisecondsPerMebibyte * static_cast<double>(priced) / (1 << 20);
  }
};

class Chooser {
public:
  Chooser(RewriteContext &context, bool takesWinograd)
      : context(context), takesWinograd(takesWinograd) {}
  std::vector<Choice> run();

private:
  bool isEnabled(const Layer &layer, const Form &form) const;
  void addLayer(Operation *op, const Layer &layer);
  void addBid(Form form);
  void countCopies();
  void awardBids();

  RewriteContext &context;
  bool takesWinograd;
  std::vector<Choice> choices;
  std::vector<Bid> bids;
};
} // namespace

bool Chooser::isEnabled(const Layer &layer, const Form &form) const {
  bool isWinograd = form.kind == Form::Winograd;
  return (takesWinograd || !isWinograd) &&
         !context.options.skippedRewrites.count(
             isWinograd                   ? "winograd"
             : form.kind == Form::LaidOut ? "lay-out-weights"
             : layer.isConvolution()      ? "pack-conv"
                                          : "pack-matmul");
}

void Chooser::addLayer(Operation *op, const Layer &layer) {
  Choice &choice = choices.emplace_back(Choice{op, layer});
  const Target *target = context.input.target;
  if (!(choice.whyNot = findWhyNotInForm(context, op, layer, {})).empty())
    return;
  SmallVector<Form> offered =
      target ? target->getForms(layer) : SmallVector<Form>();
  // The compiler's hook wins over a flag, and a flag over the target.
  auto retile = [&](Form &form, std::optional<Tiles> tiles) {
    if (form.kind != Form::Packed)
      return;
    if (auto own = context.input.chooseTiles ? context.input.chooseTiles(op)
                                             : std::nullopt)
      tiles = own;
    double milliseconds = form.milliseconds;
    form = tiles ? withTiles(layer, *tiles, form) : form;
    form.milliseconds = milliseconds;
  };
  SmallVector<Form, 2> required = getRequired(context.options, layer, offered);
  for (Form &form : required) {
    retile(form, std::nullopt);
    if (isEnabled(layer, form) &&
        (choice.whyNot = findWhyNotInForm(context, op, layer, form)).empty()) {
      choice.form = form;
      return;
    }
  }
  if (!target && required.empty()) {
    choice.whyNot = "Neither operand is a constant weight.";
    choice.wasCandidate = false;
  }
  if (!target || (!required.empty() && required.back().kind == Form::Packed))
    return;

  choice.whyNot = offered.empty() ? "The target has no kernel for it." +
                                        describeWeight(layer)
                                  : "No other form would pay.";
  SmallVector<std::string> estimates;
  if (!offered.empty() && offered[0].kind != Form::AsWritten &&
      !layer.isDepthwise())
    estimates.push_back(describe({Form::AsWritten, target->getTime(layer)}));
  for (Form &form : offered) {
    retile(form,
           layer.isConvolution() ? std::nullopt : context.options.packMatmul);
    std::string why = findWhyNotInForm(context, op, layer, form);
    if (why.empty())
      estimates.push_back(describe(form));
    else if (form.kind == Form::Packed || offered.size() == 1)
      choice.whyNot = why;
    if (why.empty() && isEnabled(layer, form))
      addBid(form);
  }
  if (estimates.size() > 1)
    choice.estimates = " Estimates: " + llvm::join(estimates, ", ") + ".";
}

void Chooser::addBid(Form form) {
  Layer layer = choices.back().layer;
  if (form.swapsFactors)
    layer.swapFactors();
  Bid &bid = bids.emplace_back(Bid{choices.size() - 1, form});
  bool keepsWidth = form.readsStoredWidth();
  int64_t shape =
      form.kind == Form::LaidOut
          ? static_cast<int64_t>(llvm::xxh3_64bits(form.weightLayout))
          : form.tiles[1] * form.parts + form.outputTile;
  for (auto [factor, origin, tile] :
       {std::tuple(layer.lhs, keepsWidth ? Origin::RunTime : layer.lhsOrigin,
                   form.tiles[0]),
        {layer.rhs, layer.rhsOrigin, shape}})
    if (keepsWidth ? origin != Origin::RunTime
                   : form.kind != Form::AsWritten && origin == Origin::Stored &&
                         !form.packsAtRunTime(factor.value, origin))
      bid.storages.push_back(
          {{context.constants.lookup(factor.value), form.kind, tile,
            form.tiles[2],
            layer.isConvolution() ? Layout::Dims()
                                  : layer.getDims(factor, layer.k)},
           factor.value});
}

/// Would the narrow weight behind the widened `value` stay? Lookups can follow
/// a packed table.
static bool isReadElsewhere(RewriteContext &context, Value value,
                            const Form &form) {
  const Node *source = context.constants.lookup(value)->node->largestSource;
  if (context.constants.getFreedByStoring(value) >= source->datum->bytes)
    return false;
  if (form.kind != Form::Narrow ||
      context.constants.getGraph().getPin(*source->datum))
    return true;
  return llvm::any_of(source->results[0]->values, [&](Value table) {
    return table.hasNUsesOrMore(findLookups(context, table).size() + 2);
  });
}

/// A weight is held twice unless all that read it would store it alike.
void Chooser::countCopies() {
  const Plan &plan = context.constants.getPlan();
  DenseMap<Operation *, const Bid *> favourites;
  for (const Bid &bid : bids)
    if (const Bid *&best = favourites[choices[bid.choice].op];
        !best || bid.getScore() < best->getScore())
      best = &bid;
  auto agrees = [&](Operation *reader, const Storage &storage) {
    const Bid *favourite = favourites.lookup(reader);
    return favourite &&
           llvm::is_contained(llvm::make_first_range(favourite->storages),
                              storage);
  };
  // For each way to store a weight, how many of its uses would remain.
  std::map<Storage, size_t> remaining;
  auto countUses = [&](const Storage &storage) {
    const Term &term = *std::get<0>(storage);
    size_t uses = 0;
    for (Value value : term.values) {
      uses -=
          llvm::is_contained({Form::Packed, Form::Narrow}, std::get<1>(storage))
              ? findLookups(context, value).size()
              : 0;
      for (Operation *user : value.getUsers()) {
        // A layer may read it through a broadcast or a transpose.
        while (getMovementKind(user) != Movement::None && user->hasOneUse())
          user = *user->user_begin();
        uses += agrees(user, storage) || context.constants.isFoldedAway(user)
                    ? 0
                    : 1;
      }
    }
    return uses;
  };
  for (Bid &bid : bids)
    for (auto &[storage, value] : bid.storages) {
      auto [known, isNew] = remaining.try_emplace(storage);
      known->second = isNew ? countUses(storage) : known->second;
      // A weight that is computed at run time frees its source only if nothing
      // else holds that.
      const Term &term = *std::get<0>(storage);
      const Node *node = term.node, *source = node->largestSource;
      bool isWidened = source && context.constants.isWidened(value);
      bool isKept =
          source && !plan.isStored(term) &&
          (node->source ? plan.getGraph().getPin(*source->datum) != nullptr
           : isWidened  ? isReadElsewhere(context, value, bid.form)
                        : plan.getLiveness().isLive(*source->datum));
      if (isKept ||
          known->second > (agrees(choices[bid.choice].op, storage) ? 0U : 1U))
        bid.copies += isWidened ? source->datum->bytes : getStoredBytes(term);
    }
}

void Chooser::awardBids() {
  // What the plan takes of the default budget stays with it.
  const Plan &plan = context.constants.getPlan();
  uint64_t left = kUnlimited,
           reserved = ReservedGrowth::of(context.module).total;
  if (context.options.maxGrowth)
    left = plan.getBudget() -
           std::min(plan.getBudgetUsed(),
                    reserved + getDefaultBudget(plan.getGraph()));
  auto getGrowth = [](const Bid &bid) {
    return bid.copies +
           bid.form.growth *
               (bid.storages.empty()
                    ? 1
                    : std::get<0>(bid.storages[0].first)->node->copies);
  };
  // Each layer's saving is measured from its fastest form that pays nothing.
  std::vector<double> baseline(choices.size(), HUGE_VAL);
  for (const Bid &bid : bids)
    if (bid.getScore() == bid.form.milliseconds)
      baseline[bid.choice] =
          std::min(baseline[bid.choice], bid.form.milliseconds);
  auto getRank = [&](const Bid &bid) {
    return bid.getScore() == bid.form.milliseconds
               ? std::pair(0, static_cast<double>(getGrowth(bid)))
               : std::pair(1, (bid.form.milliseconds - baseline[bid.choice]) /
                                  static_cast<double>(getGrowth(bid)));
  };
  llvm::sort(bids, [&](const Bid &lhs, const Bid &rhs) {
    return std::tuple(getRank(lhs), lhs.choice, lhs.getScore()) <
           std::tuple(getRank(rhs), rhs.choice, rhs.getScore());
  });

  std::vector<double> scores(choices.size(), HUGE_VAL);
  std::set<Storage> paid;
  for (const Bid &bid : bids) {
    Choice &choice = choices[bid.choice];
    bool isPaid = bid.storages.size() == 1 && paid.count(bid.storages[0].first);
    uint64_t growth = isPaid ? 0 : getGrowth(bid);
    if (bid.getScore() >= scores[bid.choice])
      continue;
    if (growth > llvm::SaturatingAdd(left, choice.charge)) {
      choice.whyNot = "A faster form would add " + formatBytes(growth) +
                      ", which is over the budget.";
      continue;
    }
    left = left == kUnlimited ? left : left + choice.charge - growth;
    for (const auto &[storage, value] : bid.storages)
      paid.insert(storage);
    scores[bid.choice] = bid.getScore();
    choice.form = bid.form;
    choice.charge = growth;
  }
}

std::vector<Choice> Chooser::run() {
  for (Operation *op : context.editor.collect([](Operation *op) {
         std::optional<Layer> layer = OpModel(op).getLayer();
         return layer && !layer->tiles &&
                layer->arithmetic != Layer::Arithmetic::Fused;
       }))
    if (!context.constants.lookup(op->getResult(0)))
      addLayer(op, matchLayer(context, op));
  if (!bids.empty()) {
    countCopies();
    awardBids();
  }
  for (Choice &choice : choices)
    if (choice.form.swapsFactors)
      choice.layer.swapFactors();
  return std::move(choices);
}

std::vector<Choice> prefold::chooseForms(RewriteContext &context,
                                         bool takesWinograd) {
  return Chooser(context, takesWinograd).run();
}

void Choice::commit(RewriteContext &context, const Twine &detail,
                    Value result) const {
  ReservedGrowth{charge, charge}.addTo(context.module);
  context.log.accept(op, detail + estimates, form.changesRounding);
  context.editor.replaceLayer(op, result);
}
