// A divisor that wraps in an index reads what the wrapped one does, or traps.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors radix:I8:64x64 product:I8:64x64 modulus:I8:64x64 divisor:I8:64x64
// RUN: prefold fold %s -o out.mlir --report=report.json --weights=in.safetensors --weights-out=out.safetensors
// RUN: %decisions report.json | FileCheck %s
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors --function=radix
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors --function=modulus

!t = tensor<64x64xf32>

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {

func.func @radix(%q: tensor<64x64xi8> {prefold.weight = "radix"}) -> !t {
  %w = arith.sitofp %q : tensor<64x64xi8> to !t
  %y = tensor.generate {
  ^bb0(%i: index, %j: index):
    %k:2 = affine.delinearize_index %j into (4294967304) : index, index
    %x = tensor.extract %w[%k#1, %i] : !t
    tensor.yield %x : f32
  } : !t
  return %y : !t
}

// CHECK-DAG: @product {{.*}} kept traps
func.func @product(%q: tensor<64x64xi8> {prefold.weight = "product"}) -> !t {
  %w = arith.sitofp %q : tensor<64x64xi8> to !t
  %y = tensor.generate {
  ^bb0(%i: index, %j: index):
    %k:3 = affine.delinearize_index %j into (65536, 65536) : index, index, index
    %x = tensor.extract %w[%k#2, %i] : !t
    tensor.yield %x : f32
  } : !t
  return %y : !t
}

func.func @modulus(%q: tensor<64x64xi8> {prefold.weight = "modulus"}) -> !t {
  %w = arith.sitofp %q : tensor<64x64xi8> to !t
  %y = tensor.generate {
  ^bb0(%i: index, %j: index):
    %k = affine.apply affine_map<(j) -> (j mod 4294967304)>(%j)
    %x = tensor.extract %w[%k, %i] : !t
    tensor.yield %x : f32
  } : !t
  return %y : !t
}

// CHECK-DAG: @divisor {{.*}} kept traps
func.func @divisor(%q: tensor<64x64xi8> {prefold.weight = "divisor"}) -> !t {
  %w = arith.sitofp %q : tensor<64x64xi8> to !t
  %y = tensor.generate {
  ^bb0(%i: index, %j: index):
    %k = affine.apply affine_map<(j) -> ((j - 63) ceildiv 4294967304 + j)>(%j)
    %x = tensor.extract %w[%k, %i] : !t
    tensor.yield %x : f32
  } : !t
  return %y : !t
}

}
