// An exact shift is part of a layout only if it drops no bit, which would be poison.
// REQUIRES: mlir22
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors drops_zeros:I8:64x64 drops_a_bit:I8:64x64
// RUN: prefold fold %s -o out.mlir --report=report.json --weights=in.safetensors --weights-out=out.safetensors
// RUN: %decisions report.json | FileCheck %s
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors --function=drops_zeros

!t = tensor<64x64xf32>

// CHECK-DAG: lift-to-narrow made @drops_zeros tensor.generate
func.func @drops_zeros(%q: tensor<64x64xi8> {prefold.weight = "drops_zeros"}) -> !t {
  %w = arith.sitofp %q : tensor<64x64xi8> to !t
  %y = tensor.generate {
  ^bb0(%i: index, %j: index):
    %mask = arith.constant 56 : index
    %three = arith.constant 3 : index
    %high = arith.andi %i, %mask : index
    %bits = arith.shrui %high, %three exact : index
    %k = arith.xori %bits, %j : index
    %x = tensor.extract %w[%i, %k] : !t
    tensor.yield %x : f32
  } : !t
  return %y : !t
}

// CHECK-DAG: lift-to-narrow refused @drops_a_bit tensor.generate
func.func @drops_a_bit(%q: tensor<64x64xi8> {prefold.weight = "drops_a_bit"}) -> !t {
  %w = arith.sitofp %q : tensor<64x64xi8> to !t
  %y = tensor.generate {
  ^bb0(%i: index, %j: index):
    %mask = arith.constant 60 : index
    %three = arith.constant 3 : index
    %high = arith.andi %i, %mask : index
    %bits = arith.shrui %high, %three exact : index
    %k = arith.xori %bits, %j : index
    %x = tensor.extract %w[%i, %k] : !t
    tensor.yield %x : f32
  } : !t
  return %y : !t
}
