// RUN: prefold-opt --prefold-keep-packed %s | FileCheck %s

// Only an unused reshape reads the reduction, so the pack reads the product itself.
// CHECK-LABEL: func @unused_reduction
// CHECK: linalg.mmt4d ins(%arg0, %arg1
func.func @unused_reduction(%a0: tensor<2x3x4x1xf32>, %a1: tensor<2x3x4x1xf32>, %a2: tensor<2x8x4x1xf32>) -> tensor<8x6xf32> {
  %v1 = arith.constant 0.0 : f32
  %v2 = tensor.empty() : tensor<2x2x4x4xf32>
  %v3 = linalg.fill ins(%v1 : f32) outs(%v2 : tensor<2x2x4x4xf32>) -> tensor<2x2x4x4xf32>
  %v4 = linalg.mmt4d ins(%a0, %a1 : tensor<2x3x4x1xf32>, tensor<2x3x4x1xf32>) outs(%v3 : tensor<2x2x4x4xf32>) -> tensor<2x2x4x4xf32>
  %v5 = tensor.empty() : tensor<8x8xf32>
  %v6 = linalg.unpack %v4 inner_dims_pos = [0, 1] inner_tiles = [4, 4] into %v5 : tensor<2x2x4x4xf32> -> tensor<8x8xf32>
  %v7 = arith.constant 1.0 : f32
  %v8 = tensor.empty() : tensor<8xf32>
  %v9 = linalg.fill ins(%v7 : f32) outs(%v8 : tensor<8xf32>) -> tensor<8xf32>
  %v10 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%v6 : tensor<8x8xf32>) outs(%v9 : tensor<8xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    %r = arith.maximumf %x0, %x1 : f32
    linalg.yield %r : f32
  } -> tensor<8xf32>
  %v11 = tensor.expand_shape %v10 [[0, 1]] output_shape [8, 1] : tensor<8xf32> into tensor<8x1xf32>
  %v12 = arith.constant 0.0 : f32
  %v13 = tensor.empty() : tensor<2x8x4x1xf32>
  %v14 = linalg.pack %v6 padding_value(%v12 : f32) inner_dims_pos = [0, 1] inner_tiles = [4, 1] into %v13 : tensor<8x8xf32> -> tensor<2x8x4x1xf32>
  %v15 = arith.constant 0.0 : f32
  %v16 = tensor.empty() : tensor<2x2x4x4xf32>
  %v17 = linalg.fill ins(%v15 : f32) outs(%v16 : tensor<2x2x4x4xf32>) -> tensor<2x2x4x4xf32>
  %v18 = linalg.mmt4d ins(%v14, %a2 : tensor<2x8x4x1xf32>, tensor<2x8x4x1xf32>) outs(%v17 : tensor<2x2x4x4xf32>) -> tensor<2x2x4x4xf32>
  %v19 = tensor.empty() : tensor<8x6xf32>
  %v20 = linalg.unpack %v18 inner_dims_pos = [0, 1] inner_tiles = [4, 4] into %v19 : tensor<2x2x4x4xf32> -> tensor<8x6xf32>
  return %v20 : tensor<8x6xf32>
}

// Complex numbers have no literal zero to pad with.
// CHECK-LABEL: func @complex_mask
// CHECK: linalg.mmt4d ins(%arg0, %arg1
func.func @complex_mask(%a0: tensor<2x3x4x1xf32>, %a1: tensor<2x3x4x1xf32>, %a2: tensor<5xf32>, %a3: tensor<7x6xcomplex<f32>>, %a4: tensor<2x6x4x1xf32>) -> tensor<7x6xf32> {
  %v1 = arith.constant 0.0 : f32
  %v2 = tensor.empty() : tensor<2x2x4x4xf32>
  %v3 = linalg.fill ins(%v1 : f32) outs(%v2 : tensor<2x2x4x4xf32>) -> tensor<2x2x4x4xf32>
  %v4 = linalg.mmt4d ins(%a0, %a1 : tensor<2x3x4x1xf32>, tensor<2x3x4x1xf32>) outs(%v3 : tensor<2x2x4x4xf32>) -> tensor<2x2x4x4xf32>
  %v5 = tensor.empty() : tensor<7x6xf32>
  %v6 = linalg.unpack %v4 inner_dims_pos = [0, 1] inner_tiles = [4, 4] into %v5 : tensor<2x2x4x4xf32> -> tensor<7x6xf32>
  %v7 = tensor.empty() : tensor<7x6xf32>
  %v8 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%v6, %a3 : tensor<7x6xf32>, tensor<7x6xcomplex<f32>>) outs(%v7 : tensor<7x6xf32>) {
  ^bb0(%x0: f32, %x1: complex<f32>, %x2: f32):
    %c = complex.re %x1 : complex<f32>
 %r = arith.addf %x0, %c : f32
    linalg.yield %r : f32
  } -> tensor<7x6xf32>
  %v9 = arith.constant 1.0 : f32
  %v10 = tensor.empty() : tensor<7xf32>
  %v11 = linalg.fill ins(%v9 : f32) outs(%v10 : tensor<7xf32>) -> tensor<7xf32>
  %v12 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%v8 : tensor<7x6xf32>) outs(%v11 : tensor<7xf32>) {
  ^bb0(%x0: f32, %x1: f32):
    %r = arith.maximumf %x0, %x1 : f32
    linalg.yield %r : f32
  } -> tensor<7xf32>
  %v13 = tensor.empty() : tensor<7x6xf32>
  %v14 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%v8, %v12 : tensor<7x6xf32>, tensor<7xf32>) outs(%v13 : tensor<7x6xf32>) {
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    %r = arith.divf %x0, %x1 : f32
    linalg.yield %r : f32
  } -> tensor<7x6xf32>
  %v15 = arith.constant 0.0 : f32
  %v16 = tensor.empty() : tensor<2x6x4x1xf32>
  %v17 = linalg.pack %v14 padding_value(%v15 : f32) inner_dims_pos = [0, 1] inner_tiles = [4, 1] into %v16 : tensor<7x6xf32> -> tensor<2x6x4x1xf32>
  %v18 = arith.constant 0.0 : f32
  %v19 = tensor.empty() : tensor<2x2x4x4xf32>
  %v20 = linalg.fill ins(%v18 : f32) outs(%v19 : tensor<2x2x4x4xf32>) -> tensor<2x2x4x4xf32>
  %v21 = linalg.mmt4d ins(%v17, %a4 : tensor<2x6x4x1xf32>, tensor<2x6x4x1xf32>) outs(%v20 : tensor<2x2x4x4xf32>) -> tensor<2x2x4x4xf32>
  %v22 = tensor.empty() : tensor<7x6xf32>
  %v23 = linalg.unpack %v21 inner_dims_pos = [0, 1] inner_tiles = [4, 4] into %v22 : tensor<2x2x4x4xf32> -> tensor<7x6xf32>
  return %v23 : tensor<7x6xf32>
}
