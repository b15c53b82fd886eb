// An insert rises to the narrow weight only if it keeps the order along the dimensions that it fills.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors q:I8:64x64 p:I8:64x64
// RUN: prefold fold %s -o out.mlir --report=report.json --weights=in.safetensors --weights-out=out.safetensors
// RUN: %decisions report.json | FileCheck %s --implicit-check-not='lift-to-narrow made'
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors

// CHECK: lift-to-narrow made @forwards tensor.insert_slice
func.func @forwards(%x: tensor<72x64xf32>, %q: tensor<64x64xi8> {prefold.weight = "q"}) -> tensor<72x64xf32> {
  %w = arith.sitofp %q : tensor<64x64xi8> to tensor<64x64xf32>
  %filler = arith.constant dense<1.5> : tensor<72x64xf32>
  %padded = tensor.insert_slice %w into %filler[0, 0] [64, 64] [1, 1] : tensor<64x64xf32> into tensor<72x64xf32>
  %y = arith.addf %padded, %x : tensor<72x64xf32>
  return %y : tensor<72x64xf32>
}

// CHECK: @backwards tensor.insert_slice: {{.*}}does not put parts side by side
func.func @backwards(%x: tensor<72x64xf32>, %q: tensor<64x64xi8> {prefold.weight = "p"}) -> tensor<72x64xf32> {
  %w = arith.sitofp %q : tensor<64x64xi8> to tensor<64x64xf32>
  %filler = arith.constant dense<1.5> : tensor<72x64xf32>
  %padded = tensor.insert_slice %w into %filler[0, 63] [64, 64] [1, -1] : tensor<64x64xf32> into tensor<72x64xf32>
  %y = arith.addf %padded, %x : tensor<72x64xf32>
  return %y : tensor<72x64xf32>
}
