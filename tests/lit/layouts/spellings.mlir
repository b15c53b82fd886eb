// Layouts rise in these spellings of their indices, and their near misses stay.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors tiles:I8:64x64 beyond_the_basis:I8:64x64 low_bits:I8:64x64 signed_low_bits:I8:64x64 rounded_up:I8:64x64
// RUN: prefold fold %s -o out.mlir --report=report.json --weights=in.safetensors --weights-out=out.safetensors
// RUN: %decisions report.json | FileCheck %s
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors

!t = tensor<64x64xf32>

// CHECK-DAG: lift-to-narrow made @tiles tensor.generate
func.func @tiles(%q: tensor<64x64xi8> {prefold.weight = "tiles"}) -> !t {
  %w = arith.sitofp %q : tensor<64x64xi8> to !t
  %y = tensor.generate {
  ^bb0(%i: index, %j: index):
    %row:2 = affine.delinearize_index %i into (8) : index, index
    %column:2 = affine.delinearize_index %j into (8, 8) : index, index
    %k = affine.linearize_index disjoint [%row#1, %column#1] by (8, 8) : index
    %l = affine.linearize_index [%row#0, %column#0] by (8) : index
    %x = tensor.extract %w[%k, %l] : !t
    tensor.yield %x : f32
  } : !t
  return %y : !t
}

// CHECK-DAG: lift-to-narrow refused @beyond_the_basis tensor.generate
func.func @beyond_the_basis(%q: tensor<64x64xi8> {prefold.weight = "beyond_the_basis"}) -> !t {
  %w = arith.sitofp %q : tensor<64x64xi8> to !t
  %y = tensor.generate {
  ^bb0(%i: index, %j: index):
    %row:2 = affine.delinearize_index %i into (8) : index, index
    %column:2 = affine.delinearize_index %j into (7, 8) : index, index
    %k = affine.linearize_index disjoint [%row#1, %column#1] by (8, 8) : index
    %l = affine.linearize_index [%row#0, %column#0] by (8) : index
    %x = tensor.extract %w[%k, %l] : !t
    tensor.yield %x : f32
  } : !t
  return %y : !t
}

// CHECK-DAG: lift-to-narrow made @low_bits tensor.generate
func.func @low_bits(%q: tensor<64x64xi8> {prefold.weight = "low_bits"}) -> !t {
  %w = arith.sitofp %q : tensor<64x64xi8> to !t
  %y = tensor.generate {
  ^bb0(%i: index, %j: index):
    %word = arith.index_cast %i : index to i32
    %low = arith.trunci %word : i32 to i3
    %bits = arith.index_castui %low : i3 to index
    %mixed = arith.xori %bits, %j : index
    %last = arith.constant 63 : index
    %k = arith.andi %mixed, %last : index
    %x = tensor.extract %w[%i, %k] : !t
    tensor.yield %x : f32
  } : !t
  return %y : !t
}

// CHECK-DAG: lift-to-narrow refused @signed_low_bits tensor.generate
func.func @signed_low_bits(%q: tensor<64x64xi8> {prefold.weight = "signed_low_bits"}) -> !t {
  %w = arith.sitofp %q : tensor<64x64xi8> to !t
  %y = tensor.generate {
  ^bb0(%i: index, %j: index):
    %word = arith.index_cast %i : index to i32
    %low = arith.trunci %word : i32 to i3
    %bits = arith.index_cast %low : i3 to index
    %mixed = arith.xori %bits, %j : index
    %last = arith.constant 63 : index
    %k = arith.andi %mixed, %last : index
    %x = tensor.extract %w[%i, %k] : !t
    tensor.yield %x : f32
  } : !t
  return %y : !t
}

// CHECK-DAG: lift-to-narrow made @rounded_up tensor.generate
func.func @rounded_up(%q: tensor<64x64xi8> {prefold.weight = "rounded_up"}) -> !t {
  %w = arith.sitofp %q : tensor<64x64xi8> to !t
  %y = tensor.generate {
  ^bb0(%i: index, %j: index):
    %k = affine.apply affine_map<(j) -> ((j - 7) ceildiv 8 + j mod 8 * 8)>(%j)
    %x = tensor.extract %w[%i, %k] : !t
    tensor.yield %x : f32
  } : !t
  return %y : !t
}
