include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "prefold/interfaces/Interfaces.td"

def AcmeDialect : Dialect {
  let name = "acme";
  let cppNamespace = "::acme";
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::linalg::LinalgDialect",
    "::mlir::tensor::TensorDialect"
  ];
  let useDefaultTypePrinterParser = 1;
}

def Table : TypeDef<AcmeDialect, "Table", [
    DeclareTypeInterfaceMethods<HoistableTypeInterface>]> {
  let summary = "floats in ascending order, stored as a tensor";
  let mnemonic = "table";
  let parameters = (ins "int64_t":$size);
  let assemblyFormat = "`<` $size `>`";
}

def QuantizedType : TypeDef<AcmeDialect, "Code", [
    DeclareTypeInterfaceMethods<HoistableTypeInterface, ["buildToStorage"]>]> {
  let summary = "a quantized number, stored as an i8";
  let mnemonic = "code";
}

defvar Floats = StaticShapeTensorOf<[F32]>;
defvar Bytes = StaticShapeTensorOf<[I8]>;
defvar Codes = StaticShapeTensorOf<[QuantizedType]>;

class AcmeOp<string name, list<Trait> traits> : Op<AcmeDialect, name, traits> {
  let assemblyFormat = "operands attr-dict `:` functional-type(operands, results)";
}

def ConstantOp : AcmeOp<"constant", [
    Pure, ConstantLike, AllTypesMatch<["value", "result"]>]> {
  let arguments = (ins ElementsAttr:$value);
  let results = (outs AnyStaticShapeTensor:$result);
  let assemblyFormat = "attr-dict $value";
  let hasFolder = 1;
}

def GlobalOp : AcmeOp<"global", [Symbol]> {
  let summary = "data; without a value, the weight of its name";
  let arguments = (ins SymbolNameAttr:$sym_name,
                       OptionalAttr<StrAttr>:$sym_visibility,
                       OptionalAttr<ElementsAttr>:$value);
  let assemblyFormat = "($sym_visibility^)? $sym_name (`=` $value^)? attr-dict";
}

def LoadOp : AcmeOp<"load", [
    Pure, DeclareOpInterfaceMethods<ConstantSourceOpInterface>]> {
  let arguments = (ins FlatSymbolRefAttr:$global);
  let results = (outs AnyStaticShapeTensor);
  let assemblyFormat = "$global attr-dict `:` type(results)";
}

def SquareOp : AcmeOp<"square", [
    Pure, SameOperandsAndResultType,
    DeclareOpInterfaceMethods<HoistableOpInterface, ["isLayoutTransparent", "getHazard"]>,
    DeclareOpInterfaceMethods<EvaluableOpInterface, ["lower"]>]> {
  let arguments = (ins Floats:$input);
  let results = (outs Floats:$result);
  let assemblyFormat = "$input attr-dict `:` type($result)";
}

def FlipOp : AcmeOp<"flip", [
    Pure, DeclareOpInterfaceMethods<HoistableOpInterface, ["getMovement"]>]> {
  let summary = "transposes a matrix";
  let arguments = (ins 2DTensorOf<[AnyType]>:$input);
  let results = (outs 2DTensorOf<[AnyType]>);
}

def ViewOp : AcmeOp<"view", [
    Pure, DeclareOpInterfaceMethods<HoistableOpInterface, ["getMovement"]>]> {
  let summary = "gives the elements another shape";
  let arguments = (ins AnyStaticShapeTensor:$input);
  let results = (outs AnyStaticShapeTensor);
}

def TileOp : AcmeOp<"tile", [
    Pure, DeclareOpInterfaceMethods<HoistableOpInterface, ["getMovement"]>]> {
  let summary = "cuts a matrix into panels of columns";
  let arguments = (ins 2DTensorOf<[AnyType]>:$input);
  let results = (outs 3DTensorOf<[AnyType]>);
}

def MatmulOp : AcmeOp<"matmul", [
    Pure,
    DeclareOpInterfaceMethods<HoistableOpInterface, ["getLayer"]>,
    DeclareOpInterfaceMethods<EvaluableOpInterface, ["lower"]>]> {
  let arguments = (ins Floats:$lhs, Floats:$rhs);
  let results = (outs Floats:$result);
}

def NegateOp : AcmeOp<"negate", [Pure, SameOperandsAndResultType]> {
  let summary = "negates each element; only the dialect speaks for it";
  let arguments = (ins Floats:$input);
  let results = (outs Floats);
}

def SortOp : AcmeOp<"sort", [
    Pure,
    DeclareOpInterfaceMethods<EvaluableOpInterface, ["hasKernel", "runKernel"]>]> {
  let summary = "makes a table; the accelerator cannot, so it must be folded";
  let arguments = (ins Floats);
  let results = (outs Table);
}

def AsTableOp : AcmeOp<"as_table", [
    Pure,
    DeclareOpInterfaceMethods<HoistableOpInterface, ["isLeaf"]>,
    DeclareOpInterfaceMethods<EvaluableOpInterface, ["lower"]>]> {
  let summary = "views sorted floats as a table";
  let arguments = (ins Floats);
  let results = (outs Table);
}

def OffsetOp : AcmeOp<"offset", [
    Pure, AllTypesMatch<["input", "result"]>,
    DeclareOpInterfaceMethods<HoistableOpInterface, ["isOperandHoistable"]>,
    DeclareOpInterfaceMethods<EvaluableOpInterface, ["lower"]>]> {
  let summary = "adds one entry of a table to each element";
  let arguments = (ins Floats:$input, Table:$table, 0DTensorOf<[Index]>:$entry);
  let results = (outs Floats:$result);
}

class CastOp<string name, Type from, Type to> : AcmeOp<name, [
    Pure,
    DeclareOpInterfaceMethods<HoistableOpInterface, ["isLeaf"]>,
    DeclareOpInterfaceMethods<EvaluableOpInterface, ["lower"]>]> {
  let arguments = (ins from:$input);
  let results = (outs to);
}
def AsCodesOp : CastOp<"as_codes", Bytes, Codes>;
def AsBytesOp : CastOp<"as_bytes", Codes, Bytes>;

def DequantizeOp : AcmeOp<"dequantize", [
    Pure, DeclareOpInterfaceMethods<EvaluableOpInterface, ["lower"]>]> {
  let summary = "multiplies each row of codes by its scale";
  let arguments = (ins Codes:$codes, Floats:$scales);
  let results = (outs Floats);
}

def DeltaOp : AcmeOp<"delta", [
    Pure, SameOperandsAndResultType,
    DeclareOpInterfaceMethods<EvaluableOpInterface,
                              ["hasKernel", "isReadByRow", "runKernel"]>]> {
  let summary = "takes its left neighbour from each element, with wrap-around";
  let arguments = (ins 2DTensorOf<[I<4>, I8]>:$input);
  let results = (outs 2DTensorOf<[I<4>, I8]>);
}

def PickOp : AcmeOp<"pick", [
    Pure,
    DeclareOpInterfaceMethods<HoistableOpInterface, ["getMovement"]>,
    DeclareOpInterfaceMethods<EvaluableOpInterface, ["lower"]>]> {
  let summary = "takes one matrix of a stack; a large index takes the last";
  let arguments = (ins 3DTensorOf<[AnyType]>:$stack, 0DTensorOf<[Index]>:$index);
  let results = (outs 2DTensorOf<[AnyType]>);
}
