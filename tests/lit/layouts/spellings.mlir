// Layouts rise in these spellings of their indices, and their near misses stay.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors tiles:I8:64x64 beyond_the_basis:I8:64x64 low_bits:I8:64x64 signed_low_bits:I8:64x64 rounded_up:I8:64x64 rows:I8:64x64 scattered:I8:64x64 halves:I8:64x32 by_group:I8:64x64 by_group.s:F32:64x2 by_group.g:I32:64:0,1,1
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

// CHECK-DAG: lift-to-narrow made @rows tensor.gather
func.func @rows(%q: tensor<64x64xi8> {prefold.weight = "rows"}) -> tensor<4x8x64xf32> {
  %w = arith.sitofp %q : tensor<64x64xi8> to !t
  %order = arith.constant dense<[[[0], [4], [8], [12], [16], [20], [24], [28]], [[1], [5], [9], [13], [17], [21], [25], [29]], [[2], [6], [10], [14], [18], [22], [26], [30]], [[3], [7], [11], [15], [19], [23], [27], [31]]]> : tensor<4x8x1xi32>
  %y = tensor.gather %w[%order] gather_dims([0]) : (!t, tensor<4x8x1xi32>) -> tensor<4x8x64xf32>
  return %y : tensor<4x8x64xf32>
}

// CHECK-DAG: lift-to-narrow refused @scattered tensor.gather
func.func @scattered(%q: tensor<64x64xi8> {prefold.weight = "scattered"}) -> tensor<2x2x16x64xf32> {
  %w = arith.sitofp %q : tensor<64x64xi8> to !t
  %cube = tensor.expand_shape %w [[0, 1], [2]] output_shape [4, 16, 64] : !t into tensor<4x16x64xf32>
  %order = arith.constant dense<[[[0], [3]], [[3], [1]]]> : tensor<2x2x1xindex>
  %y = tensor.gather %cube[%order] gather_dims([0]) : (tensor<4x16x64xf32>, tensor<2x2x1xindex>) -> tensor<2x2x16x64xf32>
  return %y : tensor<2x2x16x64xf32>
}

// CHECK-DAG: lift-to-narrow made @halves linalg.transpose: {{.*}} 2.0 KiB
func.func @halves(%q: tensor<64x32xi8> {prefold.weight = "halves"}) -> !t {
  %pairs = tensor.empty() : tensor<64x32x2xf32>
  %wide = linalg.generic {iterator_types = ["parallel", "parallel", "parallel"], indexing_maps = [
      affine_map<(i, j, h) -> (i, j)>, affine_map<(i, j, h) -> (i, j, h)>]}
      ins(%q : tensor<64x32xi8>) outs(%pairs : tensor<64x32x2xf32>) {
  ^bb0(%byte: i8, %unused: f32):
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : i8
    %c15 = arith.constant 15 : i8
    %h = linalg.index 2 : index
    %is_low = arith.cmpi eq, %h, %c0 : index
    %low = arith.andi %byte, %c15 : i8
    %high = arith.shrui %byte, %c4 : i8
    %field = arith.select %is_low, %low, %high : i8
    %real = arith.uitofp %field : i8 to f32
    linalg.yield %real : f32
  } -> tensor<64x32x2xf32>
  %w = tensor.collapse_shape %wide [[0], [1, 2]] : tensor<64x32x2xf32> into !t
  %empty = tensor.empty() : !t
  %y = linalg.transpose ins(%w : !t) outs(%empty : !t) permutation = [1, 0]
  return %y : !t
}

// A list gives each column its group, as in GPTQ.
// CHECK-DAG: lift-to-narrow made @by_group tensor.generate
func.func @by_group(%q: tensor<64x64xi8> {prefold.weight = "by_group"}, %s: tensor<64x2xf32> {prefold.weight = "by_group.s"},
                    %g: tensor<64xi32> {prefold.weight = "by_group.g"}) -> !t {
  %empty = tensor.empty() : !t
  %w = linalg.generic {iterator_types = ["parallel", "parallel"], indexing_maps = [
      affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>]}
      ins(%q, %g : tensor<64x64xi8>, tensor<64xi32>) outs(%empty : !t) {
  ^bb0(%element: i8, %group: i32, %unused: f32):
    %i = linalg.index 0 : index
    %j = arith.index_cast %group : i32 to index
    %scale = tensor.extract %s[%i, %j] : tensor<64x2xf32>
    %real = arith.sitofp %element : i8 to f32
    %x = arith.mulf %real, %scale : f32
    linalg.yield %x : f32
  } -> !t
  %y = tensor.generate {
  ^bb0(%i: index, %j: index):
    %k = affine.apply affine_map<(i) -> (63 - i)>(%i)
    %x = tensor.extract %w[%k, %j] : !t
    tensor.yield %x : f32
  } : !t
  return %y : !t
}
