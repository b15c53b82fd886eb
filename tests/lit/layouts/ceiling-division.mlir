// For -128 the result is -1, so it is no unsigned field of four bits.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors q:I8:64x64:-128,127,0,-17,16
// RUN: prefold fold %s -o out.mlir --report=report.json --weights=in.safetensors --weights-out=out.safetensors
// RUN: %decisions report.json | FileCheck %s
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors

!t = tensor<64x64xf32>

// CHECK: lift-to-narrow made @main
func.func @main(%q: tensor<64x64xi8> {prefold.weight = "q"}) -> !t {
  %empty = tensor.empty() : !t
  %w = linalg.generic {iterator_types = ["parallel", "parallel"], indexing_maps = [
      affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>]}
      ins(%q : tensor<64x64xi8>) outs(%empty : !t) {
  ^bb0(%byte: i8, %unused: f32):
    %c7 = arith.constant 7 : i8
    %c16 = arith.constant 16 : i8
    %quotient = arith.ceildivsi %byte, %c16 : i8
    %sum = arith.addi %quotient, %c7 : i8
    %real = arith.sitofp %sum : i8 to f32
    linalg.yield %real : f32
  } -> !t
  %y = tensor.generate {
  ^bb0(%i: index, %j: index):
    %k = affine.apply affine_map<(j) -> (63 - j)>(%j)
    %x = tensor.extract %w[%k, %i] : !t
    tensor.yield %x : f32
  } : !t
  return %y : !t
}
