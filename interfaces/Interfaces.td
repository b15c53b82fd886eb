#ifndef PREFOLD_INTERFACES_INTERFACES_TD
#define PREFOLD_INTERFACES_INTERFACES_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

def HoistableOpInterface : OpInterface<"HoistableOpInterface"> {
  let cppNamespace = "::prefold";
  let description = [{
    Says what Prefold may do with an op. Hoisting is opt-in: an op that has
    neither this interface nor a `HoistableDialectInterface` on its dialect is
    never hoisted. Its operands may still become constants, and expressions that
    lie wholly inside its regions fold in place.
  }];
  let methods = [
    InterfaceMethod<[{
        May the op be part of a constant expression? It must give the same
        result on every target, and have no effect but to abort. Ops in its
        regions are asked too. The conservative answer is no; the default is
        yes, if the op declares no memory effects.
      }], "::prefold::Verdict", "isHoistable", (ins), "", [{
        return ::prefold::requireNoEffects($_op.getOperation());
      }]>,
    InterfaceMethod<[{
        May `result` be the value that is stored? Say no if the op is cheaper
        fused with its consumer. It is then hoisted only inside a larger
        expression. Either answer is safe; the default is yes.
      }], "::prefold::Verdict", "isLeaf", (ins "::mlir::OpResult":$result), "",
      "return ::prefold::Verdict::yes();">,
    InterfaceMethod<[{
        May a stored value be made for `operand`? If not, the op that computes
        it stays. The conservative answer is no; the default, which unknown ops
        get too, is yes.
      }], "::prefold::Verdict", "isOperandHoistable",
      (ins "::mlir::OpOperand &":$operand), "",
      "return ::prefold::Verdict::yes();">,
    InterfaceMethod<[{
        Do the op's regions move only as a whole? The conservative answer and
        the default are yes.
      }], "bool", "isAtomic", (ins), "", "return true;">,
    InterfaceMethod<[{
        Does the op move no data, so that a change of layout may pass through
        it? Outside linalg, this promises that each element of the result
        depends only on scalars and on the elements at its own position, and
        that the op is valid at any shape. The conservative answer and the
        default are no.
      }], "bool", "isLayoutTransparent", (ins), "", "return false;">,
    InterfaceMethod<[{
        Does evaluation give the same bits as every correct back end? `--exact`
        folds only such ops. The conservative answer and the default are no.
      }], "bool", "isExact", (ins), "", "return false;">,
    InterfaceMethod<[{
        Does the op only move data, and how? If so it counts as exact, a fill or
        a broadcast is no leaf, layouts are lifted through a reshape and from a
        transpose or a pack, and evaluation may need no lowering. The
        conservative answer and the default are that it computes.
      }], "::prefold::Movement", "getMovement", (ins), "", "return {};">,
    InterfaceMethod<[{
        May some operands make the op trap, or yield poison? Ops in its regions
        are asked too. An op that may trap is never run on padding or on a path
        that the program might not take. The conservative answer and the default
        are `Trap`; a movement that needs no lowering never traps.
      }], "::prefold::Hazard", "getHazard", (ins), "",
      "return ::prefold::Hazard::Trap;">,
    InterfaceMethod<[{
        What does the op do with the elements of `operand`? The conservative
        answer and the default are `MayRead`, which for the data of a movement
        stands for `Moved`.
      }], "::prefold::OperandUse", "getOperandUse",
      (ins "::mlir::OpOperand &":$operand), "",
      "return ::prefold::OperandUse::MayRead;">,
    InterfaceMethod<[{
        Does the op widen a compact weight in a way that its types do not show?
        Every answer is safe; the default is `ByType`.
      }], "::prefold::Widening", "getWidening", (ins), "",
      "return ::prefold::Widening::ByType;">,
    InterfaceMethod<[{
        Are all elements of a result equal if those of each operand are? Such a
        result costs no space. The conservative answer and the default are no,
        but movements and elementwise ops need not say so.
      }], "bool", "preservesSplats", (ins), "", "return false;">,
    InterfaceMethod<[{
        Is the op a product or a convolution, and with which loops? If so it is
        timed as one, and a flag or a target that would rewrite it has it
        lowered to linalg first. The conservative answer and the default are
        that it is none.
      }], "::std::optional<::prefold::Layer>", "getLayer", (ins), "",
      "return std::nullopt;">,
    InterfaceMethod<[{
        What does the op do with indices? Static extents are followed through
        such ops, and the offsets of slices are bounded by them. The
        conservative answer and the default are that nothing is known.
      }], "::prefold::IndexRule", "getIndexRule", (ins), "", "return {};">,
  ];
}

def ConstantSourceOpInterface : OpInterface<"ConstantSourceOpInterface"> {
  let cppNamespace = "::prefold";
  let description = [{
    An op whose one result is data that a constant expression may start from,
    such as the load of a global. `ConstantLike` ops are sources without it.
  }];
  let methods = [
    InterfaceMethod<[{
        Where the data is. With no field set, the data is missing and whatever
        reads it stays.
      }], "::prefold::ConstantSource", "getConstantSource",
      (ins "::mlir::SymbolTableCollection &":$symbols)>,
    InterfaceMethod<[{
        Is this instance of the op a source? If not, it is asked what any other
        op is asked. The default is yes.
      }], "bool", "isConstantSource",
      (ins "::mlir::SymbolTableCollection &":$symbols), "", "return true;">,
  ];
}

def GlobalOpInterface : OpInterface<"GlobalOpInterface"> {
  let cppNamespace = "::prefold";
  let description = [{
    A symbol that holds data or names a weight. With this interface it counts
    towards the size of the model even if nothing loads it.
  }];
  let methods = [
    InterfaceMethod<"What it holds.", "::prefold::ConstantSource", "getContents">,
    InterfaceMethod<"The type of that.", "::mlir::Type", "getContentType">,
  ];
}

def EvaluableOpInterface : OpInterface<"EvaluableOpInterface"> {
  let cppNamespace = "::prefold";
  let description = [{
    Says how a hoistable op of a downstream dialect is evaluated: by a native
    kernel, or by lowering it. Both see each value in its storage type. An op
    with neither goes through the `EvaluableDialectInterface` of its dialect, or
    else is kept, as `no-lowering`.
  }];
  let methods = [
    InterfaceMethod<[{
        Builds upstream ops that compute the results from `operands`, without
        changing this op. Their dialects must be loaded. The default fails.
      }], "::mlir::FailureOr<::llvm::SmallVector<::mlir::Value>>", "lower",
      (ins "::mlir::OpBuilder &":$builder, "::mlir::ValueRange":$operands), "",
      "return ::mlir::failure();">,
    InterfaceMethod<[{
        Is there a native kernel? It is used where the results have static
        shapes and the op is not inside a loop or a body. The default is no.
      }], "bool", "hasKernel", (ins), "", "return false;">,
    InterfaceMethod<[{
        May the kernel get just some rows of `operand`, and make the same rows
        of the result? A row is one index of the first dimension. If so for any
        operand, a large result is made in slabs, by several threads at once,
        and the other operands are passed whole. The conservative answer and
        the default are no.
      }], "bool", "isReadByRow", (ins "::mlir::OpOperand &":$operand), "",
      "return false;">,
    InterfaceMethod<[{
        Fills `results` from `operands`. Each is row-major and aligned for its
        elements. An element narrower than a byte takes a byte, with the high
        bits zero. Failure keeps the op, as `traps`.
      }], "::mlir::LogicalResult", "runKernel",
      (ins "::llvm::ArrayRef<::llvm::ArrayRef<char>>":$operands,
           "::llvm::ArrayRef<::llvm::MutableArrayRef<char>>":$results), "",
      "return ::mlir::failure();">,
  ];
}

def HoistableTypeInterface : TypeInterface<"HoistableTypeInterface"> {
  let cppNamespace = "::prefold";
  let description = [{
    Says whether a downstream type can be stored, and how. Integers, floats,
    complex numbers and ranked tensors of them are stored as they are. Any other
    type without this interface keeps the op that makes it. On an element type,
    the interface also covers the ranked tensors of that type.
  }];
  let methods = [
    InterfaceMethod<[{
        The builtin type that holds a value of this type, during evaluation and
        in the output. The conservative answer is null: it cannot be stored.
      }], "::mlir::Type", "getStorageType">,
    InterfaceMethod<[{
        Builds a value of this type from its stored form, or for an element
        type, a tensor of it from a tensor of the storage type. The ops that it
        builds should not be leaves.
      }], "::mlir::Value", "buildFromStorage",
      (ins "::mlir::OpBuilder &":$builder, "::mlir::Location":$loc,
           "::mlir::Value":$stored)>,
    InterfaceMethod<[{
        For an element type: builds the inverse of `buildFromStorage`, so that
        a layout can rise through an op that reads a tensor of it. The
        conservative answer and the default are null.
      }], "::mlir::Value", "buildToStorage",
      (ins "::mlir::OpBuilder &":$builder, "::mlir::Location":$loc,
           "::mlir::Value":$tensor), "", "return {};">,
  ];
}

def HoistableEncodingInterface : AttrInterface<"HoistableEncodingInterface"> {
  let cppNamespace = "::prefold";
  let description = [{
    Says that a tensor with this encoding holds the same values as one without,
    so that it can be evaluated and stored without it. A tensor with any other
    encoding keeps the op that makes it.
  }];
  let methods = [
    InterfaceMethod<[{
        Builds a tensor with this encoding from `stored`, which has none. The
        ops that it builds should not be leaves.
      }], "::mlir::Value", "buildFromStorage",
      (ins "::mlir::OpBuilder &":$builder, "::mlir::Location":$loc,
           "::mlir::Value":$stored)>,
  ];
}

#endif // PREFOLD_INTERFACES_INTERFACES_TD
