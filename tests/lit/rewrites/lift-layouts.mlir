// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors q:I8:32x32 scale:F32:32 groups:I8:32x2x16 cube:F32:4x2x3 w:F32:4x6 odd:I8:33x32
// RUN: prefold-opt %s --prefold-lift-layouts | FileCheck %s --check-prefix=PASS
// RUN: prefold fold %s -o out.mlir --weights=in.safetensors --weights-out=out.safetensors --report=report.json
// RUN: %decisions report.json > decisions
// RUN: cat decisions out.mlir | FileCheck %s
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors

// CHECK-DAG: lift made @dequantize linalg.pack: It rises above 1 op, and rearranges 0 B at run time in place of 4.0 KiB.
// CHECK-DAG: lift refused @no_gain linalg.transpose: It would rearrange 96 B at run time, in place of 96 B.
// CHECK-DAG: lift refused @no_constant linalg.transpose: It would reach no constant.
// CHECK-DAG: lift refused @traps_on_padding linalg.pack

#id = affine_map<(i, j) -> (i, j)>
#rows = affine_map<(i, j) -> (i)>

// The weight is packed at its own width. The op takes the pack's destination.
// CHECK-LABEL: func @dequantize
// CHECK-SAME: %[[DEST:arg0]]: tensor<4x8x8x4xf32>
// CHECK-SAME: tensor<4x8x8x4xi8> {bufferization.writable = false, prefold.weight = "q.packed"}
// CHECK-NEXT: linalg.generic {{.*}} outs(%[[DEST]] :
// CHECK-NOT: linalg.pack
func.func @dequantize(%dest: tensor<4x8x8x4xf32>, %q: tensor<32x32xi8> {prefold.weight = "q"},
                      %scale: tensor<32xf32> {prefold.weight = "scale"}) -> tensor<4x8x8x4xf32> {
  %e = tensor.empty() : tensor<32x32xf32>
  %d = linalg.generic {indexing_maps = [#id, #rows, #id], iterator_types = ["parallel", "parallel"]}
      ins(%q, %scale : tensor<32x32xi8>, tensor<32xf32>) outs(%e : tensor<32x32xf32>) {
  ^bb0(%in: i8, %s: f32, %out: f32):
    %wide = arith.sitofp %in : i8 to f32
    %v = arith.mulf %wide, %s : f32
    linalg.yield %v : f32
  } -> tensor<32x32xf32>
  %y = linalg.pack %d inner_dims_pos = [0, 1] inner_tiles = [8, 4] into %dest : tensor<32x32xf32> -> tensor<4x8x8x4xf32>
  return %y : tensor<4x8x8x4xf32>
}

// CHECK-LABEL: func @through_reshape
// CHECK-SAME: xi8> {bufferization.writable = false, prefold.weight = "groups.transposed"}
// CHECK-NOT: linalg.transpose
func.func @through_reshape(%q: tensor<32x2x16xi8> {prefold.weight = "groups"}) -> tensor<32x32xf32> {
  %wide = arith.sitofp %q : tensor<32x2x16xi8> to tensor<32x2x16xf32>
  %flat = tensor.collapse_shape %wide [[0], [1, 2]] : tensor<32x2x16xf32> into tensor<32x32xf32>
  %e = tensor.empty() : tensor<32x32xf32>
  %y = linalg.transpose ins(%flat : tensor<32x32xf32>) outs(%e : tensor<32x32xf32>) permutation = [1, 0]
  return %y : tensor<32x32xf32>
}

// CHECK-LABEL: func @above_reduction
// CHECK-NOT: linalg.transpose
func.func @above_reduction(%v: f32, %w: tensor<4x2x3xf32> {prefold.weight = "cube"}) -> tensor<3x4xf32> {
  %init = tensor.splat %v : tensor<4x3xf32>
  %max = linalg.reduce { arith.maximumf } ins(%w : tensor<4x2x3xf32>) outs(%init : tensor<4x3xf32>) dimensions = [1]
  %e = tensor.empty() : tensor<3x4xf32>
  %y = linalg.transpose ins(%max : tensor<4x3xf32>) outs(%e : tensor<3x4xf32>) permutation = [1, 0]
  return %y : tensor<3x4xf32>
}

// The padding must be 7, and not what the chain makes of 7 or of 0.
// CHECK-LABEL: func @padding
// CHECK-NOT: linalg.pack
// CHECK: arith.select
func.func @padding(%q: tensor<33x32xi8> {prefold.weight = "odd"}) -> tensor<5x32x8xf32> {
  %seven = arith.constant 7.0 : f32
  %e = tensor.empty() : tensor<33x32xf32>
  %d = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]} ins(%q : tensor<33x32xi8>) outs(%e : tensor<33x32xf32>) {
  ^bb0(%in: i8, %out: f32):
    %j = linalg.index 0 : index
    %offset = arith.index_cast %j : index to i8
    %sum = arith.addi %in, %offset : i8
    %wide = arith.sitofp %sum : i8 to f32
    linalg.yield %wide : f32
  } -> tensor<33x32xf32>
  %dest = tensor.empty() : tensor<5x32x8xf32>
  %y = linalg.pack %d padding_value(%seven : f32) inner_dims_pos = [0] inner_tiles = [8] into %dest : tensor<33x32xf32> -> tensor<5x32x8xf32>
  return %y : tensor<5x32x8xf32>
}

// PASS-LABEL: func @real_init
// PASS: %[[INIT:.*]] = linalg.transpose ins(%{{.*}} : tensor<2x3xi32>)
// PASS: linalg.generic {{.*}} outs(%[[INIT]] :
// PASS-NOT: linalg.transpose
// PASS: return
// CHECK-LABEL: func @real_init
// CHECK: %[[INIT:.*]] = arith.constant dense<{{\[}}[1, 4], [2, 5], [3, 6]]>
// CHECK: linalg.generic {{.*}} outs(%[[INIT]] :
func.func @real_init(%v: i32) -> tensor<3x2xi32> {
  %w = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %sum = linalg.generic {indexing_maps = [#id], iterator_types = ["parallel", "parallel"]} outs(%w : tensor<2x3xi32>) {
  ^bb0(%out: i32):
    %s = arith.addi %out, %v : i32
    linalg.yield %s : i32
  } -> tensor<2x3xi32>
  %e = tensor.empty() : tensor<3x2xi32>
  %y = linalg.transpose ins(%sum : tensor<2x3xi32>) outs(%e : tensor<3x2xi32>) permutation = [1, 0]
  return %y : tensor<3x2xi32>
}

// CHECK-LABEL: func @no_gain
// CHECK: arith.addf
// CHECK: linalg.transpose
func.func @no_gain(%x: tensor<4x6xf32>, %w: tensor<4x6xf32> {prefold.weight = "w"}) -> tensor<6x4xf32> {
  %sum = arith.addf %x, %w : tensor<4x6xf32>
  %e = tensor.empty() : tensor<6x4xf32>
  %y = linalg.transpose ins(%sum : tensor<4x6xf32>) outs(%e : tensor<6x4xf32>) permutation = [1, 0]
  return %y : tensor<6x4xf32>
}

// CHECK-LABEL: func @no_constant
// CHECK: arith.extsi
// CHECK: linalg.transpose
func.func @no_constant(%x: tensor<4x6xi8>) -> tensor<6x4xi32> {
  %wide = arith.extsi %x : tensor<4x6xi8> to tensor<4x6xi32>
  %e = tensor.empty() : tensor<6x4xi32>
  %y = linalg.transpose ins(%wide : tensor<4x6xi32>) outs(%e : tensor<6x4xi32>) permutation = [1, 0]
  return %y : tensor<6x4xi32>
}

// CHECK-LABEL: func @literal_divisors_on_padding
// CHECK: arith.divsi
// CHECK: linalg.pack
func.func @literal_divisors_on_padding(%v: i32) -> tensor<2x2xi32> {
  %w = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %twos = arith.constant dense<2> : tensor<3xi32>
  %fill = tensor.splat %v : tensor<3xi32>
  %sum = arith.addi %fill, %w : tensor<3xi32>
  %quotient = arith.divsi %sum, %twos : tensor<3xi32>
  %e = tensor.empty() : tensor<2x2xi32>
  %y = linalg.pack %quotient padding_value(%v : i32) inner_dims_pos = [0] inner_tiles = [2] into %e : tensor<3xi32> -> tensor<2x2xi32>
  return %y : tensor<2x2xi32>
}

// CHECK-LABEL: func @traps_on_padding
// CHECK: arith.divsi
// CHECK: linalg.pack
func.func @traps_on_padding(%v: i32) -> tensor<2x2xi32> {
  %w = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %fill = tensor.splat %v : tensor<3xi32>
  %quotient = arith.divsi %fill, %w : tensor<3xi32>
  %e = tensor.empty() : tensor<2x2xi32>
  %y = linalg.pack %quotient padding_value(%v : i32) inner_dims_pos = [0] inner_tiles = [2] into %e : tensor<3xi32> -> tensor<2x2xi32>
  return %y : tensor<2x2xi32>
}
