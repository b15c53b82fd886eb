#ifndef PREFOLD_INTERFACES_DIALECT_TD
#define PREFOLD_INTERFACES_DIALECT_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Prefold_Dialect : Dialect {
  let name = "prefold";
  let cppNamespace = "::prefold";
  let summary = "Layouts, and constant expressions between hoisting and evaluation";
  let description = [{
    `prefold-hoist` makes initializers and `prefold-evaluate` removes them. The
    dialect also owns the attributes that steer the policy:

    | Attribute | On | Meaning |
    |---|---|---|
    | `prefold.keep` | an op | It stays at run time. |
    | `prefold.fold` | an op | It is stored, whatever that costs. |
    | `prefold.request = "kind"` | an op | What a rewrite asks of the passes after it, such as `"store"` or `"check"`. |
    | `prefold.reserved` | a module | The bytes of the budget that rewrites have taken, and those of them that a target chose. |
    | `prefold.runs_once` | a function | It prepares marked arguments, and is no part of an inference. |
    | `prefold.guard` | an op | Prefold added it, to stop a run that would give wrong values. |
    | `prefold.kernel = "target"` | a function | It is one layer, for that back end to replace by its kernel. |
    | `prefold.milliseconds = 0.5` | such a function | The time that its target estimates. |
    | `prefold.layout = "pattern"` | a layer, or an argument of its function | The weight has that layout. |
    | `prefold.holds = "weight"` | an argument of such a function | It is the `"weight"`, its `"scales"` or its `"zero_points"`. |
    | `prefold.folder` | a recipe | What it does to a model's folder besides its tensors. |
    | `prefold.checkpoints = 2` | a recipe | It reads so many checkpoints, which may share names. |
    | `prefold.stored_as = type` | a result of a recipe | The checkpoint gives its bytes that type. |
    | `prefold.weight = "name"` | an argument | It is that weight of the checkpoint. |
    | `prefold.const` | an argument | It is constant, but known only at load. |
    | `prefold.fingerprint` | a module | The recipe that its checkpoint comes from. |
    | `prefold.recipe` | a module | It is a recipe, of this format version. |
    | `prefold.resources` | a module | The resources that attributes of unknown dialects name. |
  }];
  let hasOperationAttrVerify = 1;
  let hasRegionArgAttrVerify = 1;
  let useDefaultAttributePrinterParser = 1;
}

def Prefold_LayoutAttr : AttrDef<Prefold_Dialect, "Layout"> {
  let mnemonic = "layout";
  let summary = "A layout for tensors of any size";
  let description = [{
    It holds a pattern, or a name from the catalogue. As the encoding of a
    tensor, it has a constant stored in that order.

    ```mlir
    #prefold.layout<"(k k0:2) (n n0:32) -> n k n0 k0">
    ```
  }];
  let parameters = (ins StringRefParameter<>:$pattern);
  let assemblyFormat = "`<` $pattern `>`";
  let genVerifyDecl = 1;
}

def Prefold_RelayoutOp : Op<Prefold_Dialect, "relayout", [Pure]> {
  let summary = "Lays a tensor out";
  let description = [{
    Folding first replaces it by upstream ops. A field takes the low bits of an
    integer that is wider.

    ```mlir
    %m = prefold.relayout %w by <"marlin-int4">
        : tensor<128x64xi4> -> tensor<8x128xi32>
    ```
  }];
  let arguments = (ins AnyStaticShapeTensor:$source, Prefold_LayoutAttr:$layout);
  let results = (outs AnyStaticShapeTensor:$result);
  let assemblyFormat = [{
    $source `by` $layout attr-dict `:` type($source) `->` type($result)
  }];
  let hasVerifier = 1;
}

def Prefold_EncodedOp : Op<Prefold_Dialect, "encoded", [Pure]> {
  let summary = "Gives laid-out data the type that has its layout as encoding";
  let description = [{
    A constant with such an encoding becomes this op, on data in the physical
    order. A back end that holds encoded tensors in that order just drops it.

    ```mlir
    %w = prefold.encoded %data
        : tensor<8x128xi32> -> tensor<128x64xi4, #prefold.layout<"marlin-int4">>
    ```
  }];
  let arguments = (ins AnyStaticShapeTensor:$source);
  let results = (outs AnyStaticShapeTensor:$result);
  let assemblyFormat = "$source attr-dict `:` type($source) `->` type($result)";
  let hasVerifier = 1;
}

def Prefold_InitializerOp : Op<Prefold_Dialect, "initializer",
    [IsolatedFromAbove, Symbol]> {
  let summary = "A pure computation that runs once, ahead of time";
  let description = [{
    The body yields the values that `prefold.load` reads. It has one argument
    for each name in `weights`. `policy` holds the options that it was hoisted
    under, which decide what is stored if one of its ops cannot be evaluated.

    ```mlir
    prefold.initializer @init {
      %w = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
      %n = arith.negf %w : tensor<2xf32>
      prefold.yield %n : tensor<2xf32>
    }
    ```
  }];
  let arguments = (ins SymbolNameAttr:$sym_name,
                       OptionalAttr<StrArrayAttr>:$weights,
                       OptionalAttr<StrAttr>:$policy);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = [{
    $sym_name (`weights` $weights^)? (`policy` $policy^)?
    attr-dict-with-keyword $body
  }];
  let builders = [
    OpBuilder<(ins "::llvm::StringRef":$name, "::mlir::ArrayAttr":$weights), [{
      build($_builder, $_state, name, weights, ::mlir::StringAttr());
    }]>,
    OpBuilder<(ins "::mlir::StringAttr":$name, "::mlir::ArrayAttr":$weights), [{
      build($_builder, $_state, name, weights, ::mlir::StringAttr());
    }]>
  ];
  let hasRegionVerifier = 1;
  let extraClassDeclaration = [{
    ::mlir::OperandRange getYieldedValues();
  }];
}

def Prefold_YieldOp : Op<Prefold_Dialect, "yield",
    [Pure, Terminator, HasParent<"InitializerOp">]> {
  let summary = "The values of an initializer";
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
}

def Prefold_LoadOp : Op<Prefold_Dialect, "load",
    [Pure, DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "Reads one value of an initializer";
  let description = [{
    ```mlir
    %n = prefold.load @init[0] : tensor<2xf32>
    ```
  }];
  let arguments = (ins FlatSymbolRefAttr:$initializer, I32Attr:$index);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    $initializer `` `[` $index `]` attr-dict `:` type($result)
  }];
}

#endif // PREFOLD_INTERFACES_DIALECT_TD
