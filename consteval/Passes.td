#ifndef PREFOLD_CONSTEVAL_PASSES_TD
#define PREFOLD_CONSTEVAL_PASSES_TD

include "mlir/Pass/PassBase.td"

// Every pass takes every option of interfaces/Options.cpp.
class PrefoldPass<string name> : Pass<"prefold-" # name, "::mlir::ModuleOp">;

def Pipeline : PrefoldPass<"pipeline"> {
  let summary = "Expose, hoist and evaluate the computation on constants";
  let description = [{
    Runs the layout rewrites, hoists what the policy chooses, and evaluates it.
    If an op cannot be evaluated, the policy decides again without it. No
    `prefold` op is left, and code that is not folded stays as written.
  }];
}

def Hoist : PrefoldPass<"hoist"> {
  let summary = "Move the constant expressions worth storing into initializers";
  let description = [{
    Each chosen value becomes a `prefold.load` of a `prefold.initializer`. No
    data is read. Named weights and results of dynamic shape are left alone.
  }];
}

def Evaluate : PrefoldPass<"evaluate"> {
  let summary = "Replace initializers by constants";
  let description = [{
    An initializer that cannot be evaluated goes back to its loads, and the
    module is folded again without the op at fault.
  }];
}

def SimplifyFills : PrefoldPass<"simplify-fills"> {
  let summary = "Turn a transpose, reshape, slice, copy, pad or pack of a fill into a fill";
}

def SinkBroadcasts : PrefoldPass<"sink-broadcasts"> {
  let summary = "Do elementwise work on constants before they are broadcast";
}

def LiftLayouts : PrefoldPass<"lift-layouts"> {
  let summary = "Raise transposes and packs until they reach constants";
}

def FoldBatchnorm : PrefoldPass<"fold-batchnorm"> {
  let summary = "Move a constant scale and shift into a convolution or matmul";
}

def Winograd : PrefoldPass<"winograd"> {
  let summary = "Turn 3x3 convolutions with constant filters into Winograd form";
  let description = [{ The option `winograd` defaults to 4 here. }];
}

def PackMatmul : PrefoldPass<"pack-matmul"> {
  let summary = "Turn matmuls with a constant operand into linalg.mmt4d";
  let description = [{ The option `pack-matmul` defaults to 16,16,1 here. }];
}

#endif // PREFOLD_CONSTEVAL_PASSES_TD
