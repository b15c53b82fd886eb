#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/interfaces/Walks.h"

using namespace mlir;
using namespace prefold;

static constexpr RewriteInfo kTable[] = {
    {"expand-layouts", "expand-layout",
     "Write prefold.relayout as upstream ops, and store encoded constants in "
     "their layout",
     RewriteInfo::Reach, expandLayouts},
    {"resolve-extents", "extent",
     "Take the static extents of a dynamic tensor as constants",
     RewriteInfo::Reach, resolveExtents},
    {"resolve-branches", "branch",
     "Replace a branch on a constant condition by its live arm",
     RewriteInfo::Reach, resolveBranches},
    {"return-constants", "return",
     "Compute the constants that a function returns in its callers",
     RewriteInfo::Reach, returnConstants},
    {"remove-checks", "check",
     "Remove assertions, and unused ops that could trap, if they pass on "
     "constants",
     RewriteInfo::Reach, removePassedChecks},
    {"lift-scalars", "scalar",
     "Take work on constant scalars out of the body of an op",
     RewriteInfo::Reach, liftScalars},
    {"lower-layers", "lower",
     "Lower a layer of another dialect that a rewrite would change",
     RewriteInfo::Layers, lowerLayers, nullptr, "", RewriteInfo::Assists},
    {"merge-matmuls", "merge-matmuls",
     "Join products that share their input, and merge low-rank branches",
     RewriteInfo::Layers, mergeMatmuls,
     [](const Options &options) { return options.mergeMatmuls; },
     "merge-matmuls"},
    {"fold-batchnorm", "fold-batchnorm",
     "Move a constant scale and shift into a convolution or matmul",
     RewriteInfo::Layers, foldBatchnorm,
     [](const Options &options) { return options.foldBatchnorm; },
     "fold-batchnorm"},
    {"lay-out-weights", "lay-out",
     "Store weights in the layouts that the target names", RewriteInfo::Layers,
     layOutWeights, [](const Options &) { return false; }, "",
     RewriteInfo::BuildsForms},
    {"winograd", "winograd",
     "Turn 3x3 convolutions with constant filters into Winograd form",
     RewriteInfo::Layers, convertToWinograd,
     [](const Options &options) { return options.winograd != 0; }, "winograd=4",
     RewriteInfo::BuildsForms},
    {"pack-conv", "pack-conv",
     "Turn convolutions with constant filters into linalg.mmt4d",
     RewriteInfo::Layers, packConvolutions,
     [](const Options &options) { return options.packConv.has_value(); },
     "pack-conv=4,8,1", RewriteInfo::BuildsForms},
    {"sink-transposes", "sink-transpose",
     "Keep activations channels-last between rewritten convolutions",
     RewriteInfo::Layers, sinkTransposes, nullptr, "", RewriteInfo::Assists},
    {"expand-winograd", "expand-winograd",
     "Write Winograd's input and output transforms as ordinary linalg ops",
     RewriteInfo::Layers, expandWinograd,
     [](const Options &options) { return options.expandWinograd; },
     "expand-winograd"},
    {"pack-matmul", "pack-matmul",
     "Turn matmuls with a constant operand into linalg.mmt4d",
     RewriteInfo::Layers, packMatmuls,
     [](const Options &options) { return options.packMatmul.has_value(); },
     "pack-matmul=4,8,1", RewriteInfo::BuildsForms},
    {"keep-packed", "keep-packed",
     "Leave the scores of attention in tiles between its two products",
     RewriteInfo::Layers, keepPacked, [](const Options &) { return false; }},
    {"simplify-fills", "fill",
     "Turn a transpose, reshape, slice, copy, pad or pack of a fill into a "
     "fill",
     RewriteInfo::Motion, simplifyFills},
    {"sink-broadcasts", "sink-broadcast",
     "Do elementwise work on constants before they are broadcast",
     RewriteInfo::Motion, sinkBroadcasts},
    {"lift-layouts", "lift",
     "Raise transposes and packs until they reach constants",
     RewriteInfo::Motion, liftLayouts},
    {"lift-to-narrow", "lift-to-narrow",
     "Raise layouts, slices, pads and concats of a widened weight to the "
     "narrow one",
     RewriteInfo::Motion, liftToNarrow},
    {"split-bodies", "split-body",
     "Split off the part of a linalg body that reads only constants",
     RewriteInfo::Motion, splitBodies},
    {"move-to-callers", "call",
     "Move work on constant arguments into the callers", RewriteInfo::Motion,
     moveToCallers},
    {"hoist-slices", "slice",
     "Do work on an indexed slice once, for all slices", RewriteInfo::Motion,
     hoistSlices},
    {"share-blobs", "share", "Store resources with equal bytes once",
     RewriteInfo::Final, shareBlobs},
};

ArrayRef<RewriteInfo> prefold::getRewriteTable() { return kTable; }

/// A round may analyse the whole module anew, so their number is bounded.
static constexpr unsigned kMaxRounds = 8;

/// Returns whether it changed the module.
static bool run(RewriteContext &context, const RewriteInfo &rewrite) {
  size_t before = context.log.countAccepted();
  context.log.start(rewrite.kind);
  context.budget.reset();
  rewrite.run(context);
  bool hasChanged = context.log.countAccepted() != before;
  if (hasChanged || context.editor.hasDiscarded()) {
    context.constants.invalidate();
    context.editor.eraseDiscarded();
  }
  return hasChanged;
}

/// One rewrite can clear the way for another, or for itself. They take turns
/// until each has seen the module as it is and left it so. Returns whether the
/// rounds sufficed.
static bool runToFixpoint(RewriteContext &context,
                          ArrayRef<const RewriteInfo *> rewrites) {
  size_t idle = 0;
  for (size_t turn = 0;
       idle < rewrites.size() && turn < kMaxRounds * rewrites.size(); ++turn)
    idle = run(context, *rewrites[turn % rewrites.size()]) ? 0 : idle + 1;
  return idle == rewrites.size();
}

static bool isEnabled(const RewriteInfo &rewrite,
                      const RewriteContext &context) {
  const Options &options = context.options;
  return !options.skippedRewrites.count(rewrite.name.str()) &&
         (!rewrite.isRequested || rewrite.isRequested(options) ||
          options.optimizeFor != Cpu::None ||
          (rewrite.role == RewriteInfo::BuildsForms && context.input.target));
}

static SmallVector<const RewriteInfo *> select(RewriteInfo::Phase phase,
                                               const RewriteContext &context,
                                               const RewriteInfo *only) {
  SmallVector<const RewriteInfo *> chosen;
  for (const RewriteInfo &rewrite : kTable)
    if (rewrite.phase == phase &&
        (only && (rewrite.role != RewriteInfo::Assists || only->phase != phase)
             ? only == &rewrite
             : isEnabled(rewrite, context)))
      chosen.push_back(&rewrite);
  return chosen;
}

std::vector<Rewrite> prefold::runRewrites(Operation *module,
                                          const RewriteInput &input,
                                          const RewriteInfo *only,
                                          function_ref<void()> updateFindings) {
  RewriteContext context{module, input};
  context.input.analysis.storesVarying = true;
  // What lies behind a boundary that is left looks like work of the run time,
  // so no decision would mention it.
  if (!runToFixpoint(context, select(RewriteInfo::Reach, context, only)))
    emitWarning(module->getLoc())
        << "constants were followed through branches and returns for "
        << kMaxRounds
        << " rounds, and more may lie behind; fold the output again to go on";
  SmallVector<const RewriteInfo *> layers =
      select(RewriteInfo::Layers, context, only);
  if (only || llvm::any_of(layers, std::mem_fn(&RewriteInfo::isRequested))) {
    context.constants.invalidate();
    if (!layers.empty())
      updateFindings();
    for (const RewriteInfo *rewrite : layers)
      runToFixpoint(context, rewrite);
  }
  // A check inside a callee or a loop must move to where it is evaluated.
  runToFixpoint(context,
                select(RewriteInfo::Motion, context,
                       only && containsOp(module, isCheck) ? nullptr : only));
  if (only && only->phase == RewriteInfo::Final)
    run(context, *only);
  return context.log.take();
}

std::vector<Rewrite> prefold::runFinalRewrites(Operation *module,
                                               const Options &options) {
  RewriteContext context{module, {{options}}};
  for (const RewriteInfo *rewrite :
       select(RewriteInfo::Final, context, nullptr))
    run(context, *rewrite);
  return context.log.take();
}
