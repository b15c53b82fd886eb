// The rewrites that make more of a program constant, and the order in which
// they run. Each entry of the table also becomes a pass, `prefold-NAME`.

#ifndef PREFOLD_HOISTING_REWRITES_REWRITETABLE_H
#define PREFOLD_HOISTING_REWRITES_REWRITETABLE_H

#include "prefold/hoisting/rewrites/RewriteContext.h"

namespace prefold {

// Each is defined in a file of its own.
using RewriteFunction = void(RewriteContext &);
RewriteFunction lowerLayers, mergeMatmuls, packConvolutions, sinkTransposes,
    expandWinograd, resolveExtents, resolveBranches, returnConstants,
    liftScalars, splitBodies, moveToCallers, hoistSlices, shareBlobs,
    removePassedChecks, foldBatchnorm, convertToWinograd, packMatmuls,
    simplifyFills, sinkBroadcasts, liftLayouts, liftToNarrow, expandLayouts,
    layOutWeights, keepPacked;

struct RewriteInfo {
  /// The phases run in this order.
  enum Phase : uint8_t {
    /// Brings constants within reach. These keep every bit, and take turns
    /// until none changes anything.
    Reach,
    /// Changes how a layer is computed, on request. Each is done before the
    /// next starts.
    Layers,
    /// Moves work to where it folds. These take turns like the first.
    Motion,
    /// Runs once on the folded program.
    Final,
  };

  StringLiteral name;
  /// What the report calls it.
  StringLiteral kind;
  StringLiteral summary;
  Phase phase;
  void (*run)(RewriteContext &);
  /// For a rewrite that must be asked for: do the options ask? `--optimize-for`
  /// asks for all.
  bool (*isRequested)(const Options &) = nullptr;
  /// For such a rewrite: the options that its pass starts with, as flags.
  StringLiteral defaults = "";

  enum Role : uint8_t {
    Plain,
    /// It builds forms, and so is asked for by any target.
    BuildsForms,
    /// It also runs with the pass of any one rewrite of layers.
    Assists,
  };
  Role role = Plain;
};

ArrayRef<RewriteInfo> getRewriteTable();

/// Runs the rewrites that the options enable, or else `only` that one. Before
/// any rewrite of layers, `updateFindings` gets to look for failures.
std::vector<Rewrite> runRewrites(Operation *module, const RewriteInput &input,
                                 const RewriteInfo *only,
                                 function_ref<void()> updateFindings);

/// Runs the rewrites of the last phase that the options enable.
std::vector<Rewrite> runFinalRewrites(Operation *module,
                                      const Options &options);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_REWRITETABLE_H
