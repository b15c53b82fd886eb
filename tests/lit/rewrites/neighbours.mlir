// What one layer becomes must fit what becomes of the ops beside it.
// RUN: prefold split %s --optimize-for=avx512 --merge-matmuls --recipe=/dev/null --quiet | FileCheck %s

!x = tensor<64x64xf32>

// A layer that reads another directly does not keep the old one alive.
// CHECK-LABEL: @chain
// CHECK-COUNT-2: linalg.mmt4d
// CHECK-NOT: linalg.m{{atmul|mt4d}}
func.func @chain(%x: !x, %a: !x {prefold.weight = "a"}, %b: !x {prefold.weight = "b"},
                 %c: !x {prefold.weight = "c"}, %d: !x {prefold.weight = "d"}) -> (!x, !x, !x, !x) {
  %zero = arith.constant dense<0.0> : !x
  %0 = linalg.matmul ins(%x, %a : !x, !x) outs(%zero : !x) -> !x
  %1 = linalg.matmul ins(%x, %b : !x, !x) outs(%zero : !x) -> !x
  %2 = linalg.matmul ins(%0, %c : !x, !x) outs(%zero : !x) -> !x
  %3 = linalg.matmul ins(%0, %d : !x, !x) outs(%zero : !x) -> !x
  return %0, %1, %2, %3 : !x, !x, !x, !x
}

// CHECK-LABEL: @convolutions
// CHECK-COUNT-2: linalg.mmt4d
// CHECK-NOT: linalg.{{mmt4d|transpose}}
// The mean takes the channels last, although its result keeps its rank.
// CHECK: ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]
// CHECK-NOT: linalg.transpose
// CHECK: return
!image = tensor<1x8x4x4xf32>
!filter = tensor<8x8x1x1xf32>
func.func @convolutions(%x: !image, %a: !filter {prefold.weight = "e"}, %b: !filter {prefold.weight = "f"})
    -> tensor<1x8x1x1xf32> {
  %zero = arith.constant dense<0.0> : !image
  %0 = linalg.conv_2d_nchw_fchw ins(%x, %a : !image, !filter) outs(%zero : !image) -> !image
  %1 = linalg.conv_2d_nchw_fchw ins(%0, %b : !image, !filter) outs(%zero : !image) -> !image
  %init = arith.constant dense<0.0> : tensor<1x8x1x1xf32>
  %sum = linalg.generic {
      indexing_maps = [affine_map<(n, c, y, x) -> (n, c, y, x)>, affine_map<(n, c, y, x) -> (n, c, 0, 0)>],
      iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
      ins(%1 : !image) outs(%init : tensor<1x8x1x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %next = arith.addf %in, %out : f32
    linalg.yield %next : f32
  } -> tensor<1x8x1x1xf32>
  return %sum : tensor<1x8x1x1xf32>
}

// A weight whose scaled copy is stored anyway is packed at no cost, and so is the copy.
// CHECK-LABEL: @scaled_copy
// CHECK-COUNT-2: linalg.mmt4d
!w = tensor<256x512xf32>
func.func @scaled_copy(%x: tensor<1x256xf32>, %w: !w {prefold.weight = "w"}) -> (tensor<1x512xf32>, tensor<1x512xf32>) {
  %zero = arith.constant dense<0.0> : tensor<1x512xf32>
  %square = arith.mulf %w, %w : !w
  %y = math.tanh %x : tensor<1x256xf32>
  %0 = linalg.matmul ins(%x, %w : tensor<1x256xf32>, !w) outs(%zero : tensor<1x512xf32>) -> tensor<1x512xf32>
  %1 = linalg.matmul ins(%y, %square : tensor<1x256xf32>, !w) outs(%zero : tensor<1x512xf32>) -> tensor<1x512xf32>
  return %0, %1 : tensor<1x512xf32>, tensor<1x512xf32>
}
