// A transpose sinks through the gather of a single window, which is smaller than its image.
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d1)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 + d5, d3 * 2 + d6)>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1, d4, d5, d6)>
#map4 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
module attributes {differential.flags = "winograd=2 pack-matmul=1,1,3 pack-conv=3,8,8", differential.tolerance = 1.000000e-03 : f64} {
  func.func @main(%arg0: tensor<2x4x2x4xf32> {differential.value = dense<[[[[-3.000000e+00, 2.000000e+00, 1.000000e+00, 1.500000e+00], [5.000000e-01, 2.000000e+00, 3.000000e+00, 1.000000e+00]], [[-2.000000e+00, -2.000000e+00, 5.000000e-01, -3.000000e+00], [2.000000e+00, 2.000000e+00, 2.000000e+00, -1.000000e+00]], [[-2.000000e+00, 3.000000e+00, -2.000000e+00, -2.000000e+00], [3.000000e+00, -1.000000e+00, 5.000000e-01, -1.000000e+00]], [[1.000000e+00, -1.000000e+00, 1.000000e+00, 1.000000e+00], [-2.000000e+00, -3.000000e+00, 1.000000e+00, 5.000000e-01]]], [[[-2.000000e+00, 1.500000e+00, 3.000000e+00, -3.000000e+00], [-3.000000e+00, 1.500000e+00, 5.000000e-01, 5.000000e-01]], [[1.000000e+00, -1.000000e+00, 5.000000e-01, 3.000000e+00], [1.500000e+00, 2.000000e+00, 1.500000e+00, 5.000000e-01]], [[3.000000e+00, -1.000000e+00, -1.000000e+00, -1.000000e+00], [1.000000e+00, -3.000000e+00, -3.000000e+00, -1.000000e+00]], [[1.000000e+00, 1.000000e+00, 5.000000e-01, 3.000000e+00], [1.000000e+00, -1.000000e+00, 1.000000e+00, 5.000000e-01]]]]> : tensor<2x4x2x4xf32>}, %arg1: tensor<4x4x2x4xf32> {differential.value = dense<"0x0000803F0000803F000080BF0000803F000040400000003F0000003F000080BF000000400000003F00000040000080BF0000803F0000803F000080BF0000803F000040400000803F00000040000040C00000C03F000000C0000040C000000040000000400000003F0000803F000040C00000C03F0000803F0000C03F0000803F0000803F000040400000C03F000080BF000040C00000803F000000400000003F000040400000803F0000803F000000C00000803F0000803F000000C0000040C0000040400000404000000040000040C0000080BF000040400000003F00004040000000C00000803F000080BF00000040000080BF000040C0000000C00000803F000040400000803F0000C03F0000003F000080BF0000003F0000803F0000803F000000C0000080BF0000803F000040C0000080BF0000803F000000C0000040C0000080BF000040C00000803F0000803F0000404000000040000080BF0000003F000080BF00004040000040C000000040000000C0000000C00000C03F000080BF0000803F000080BF0000003F0000003F0000404000000040000040C00000803F000040C0000080BF0000003F00000040000000400000003F000080BF000080BF0000C03F0000003F00004040000000C00000C03F000000400000803F0000803F0000003F000040400000803F000080BF0000803F000000400000003F00000040"> : tensor<4x4x2x4xf32>}, %arg2: tensor<3xi8> {differential.value = dense<[2, 3, 2]> : tensor<3xi8>}) -> tensor<2x2x1x1xf32> {
    %0 = tensor.empty() : tensor<2x4x1x1xf32>
    %cst = arith.constant -2.000000e+00 : f32
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<2x4x1x1xf32>) -> tensor<2x4x1x1xf32>
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x4x2x4xf32>, tensor<4x4x2x4xf32>) outs(%1 : tensor<2x4x1x1xf32>) -> tensor<2x4x1x1xf32>
    %cst_0 = arith.constant 1.500000e+00 : f32
    %padded = tensor.pad %2 low[0, 0, 1, 1] high[0, 0, 0, 1] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index, %arg6: index):
      tensor.yield %cst_0 : f32
    } : tensor<2x4x1x1xf32> to tensor<2x4x2x3xf32>
    %cst_1 = arith.constant dense<[1.000000e+00, 1.000000e+00, -1.000000e+00, 1.000000e+00]> : tensor<4xf32>
    %3 = tensor.empty() : tensor<2x4x2x3xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%padded, %cst_1 : tensor<2x4x2x3xf32>, tensor<4xf32>) outs(%3 : tensor<2x4x2x3xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32):
      %14 = arith.addf %in, %in_7 : f32
      linalg.yield %14 : f32
    } -> tensor<2x4x2x3xf32>
    %cst_2 = arith.constant dense_resource<blob9593714567567931693> : tensor<4xf32>
    %5 = tensor.empty() : tensor<2x4x2x3xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%4, %cst_2 : tensor<2x4x2x3xf32>, tensor<4xf32>) outs(%5 : tensor<2x4x2x3xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32):
      %14 = arith.maximumf %in, %in_7 : f32
      linalg.yield %14 : f32
    } -> tensor<2x4x2x3xf32>
    %cst_3 = arith.constant dense<[[[[3.000000e+00, 2.000000e+00], [-1.000000e+00, 1.000000e+00]], [[3.000000e+00, 1.000000e+00], [1.000000e+00, 2.000000e+00]], [[-3.000000e+00, 3.000000e+00], [3.000000e+00, 1.000000e+00]], [[2.000000e+00, 1.000000e+00], [1.500000e+00, 1.500000e+00]]], [[[2.000000e+00, -1.000000e+00], [-2.000000e+00, 1.000000e+00]], [[1.000000e+00, -2.000000e+00], [1.000000e+00, -3.000000e+00]], [[2.000000e+00, 3.000000e+00], [1.500000e+00, 2.000000e+00]], [[5.000000e-01, -2.000000e+00], [1.000000e+00, 1.500000e+00]]]]> : tensor<2x4x2x2xf32>
    %7 = tensor.empty() : tensor<2x2x1x1xf32>
    %cst_4 = arith.constant -1.000000e+00 : f32
    %8 = linalg.fill ins(%cst_4 : f32) outs(%7 : tensor<2x2x1x1xf32>) -> tensor<2x2x1x1xf32>
    %9 = linalg.generic {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%6, %cst_3 : tensor<2x4x2x3xf32>, tensor<2x4x2x2xf32>) outs(%8 : tensor<2x2x1x1xf32>) {
    ^bb0(%in: f32, %in_7: f32, %out: f32):
      %14 = arith.mulf %in, %in_7 : f32
      %15 = arith.addf %out, %14 : f32
      linalg.yield %15 : f32
    } -> tensor<2x2x1x1xf32>
    %cst_5 = arith.constant dense_resource<blob14742549087948200731> : tensor<2x1x1xf32>
    %10 = tensor.empty() : tensor<2x2x1x1xf32>
    %cst_6 = arith.constant -1.000000e+00 : f32
    %11 = linalg.fill ins(%cst_6 : f32) outs(%10 : tensor<2x2x1x1xf32>) -> tensor<2x2x1x1xf32>
    %12 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%9, %cst_5 : tensor<2x2x1x1xf32>, tensor<2x1x1xf32>) outs(%11 : tensor<2x2x1x1xf32>) -> tensor<2x2x1x1xf32>
    %c0 = arith.constant 0 : index
    %extracted = tensor.extract %arg2[%c0] : tensor<3xi8>
    %c3_i8 = arith.constant 3 : i8
    %13 = arith.cmpi ne, %extracted, %c3_i8 : i8
    cf.assert %13, "check"
    return %12 : tensor<2x2x1x1xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      blob9593714567567931693: "0x010000000000803F000040C000000040000080BF",
      blob14742549087948200731: "0x4000000000000040000040C0"
    }
  }
#-}
