// The range of a folded scale is checked even without any budget.
#map = affine_map<(d0, d1, d2) -> (d2, d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module attributes {differential.flags = "pack-matmul=8,8,3 fold-batchnorm max-growth=0", differential.tolerance = 1.000000e-04 : f64} {
  func.func @main(%arg0: tensor<2x1x2xf32> {differential.value = dense<[[[-3.000000e+00, -3.000000e+00]], [[1.000000e+00, 1.000000e+00]]]> : tensor<2x1x2xf32>}, %arg1: tensor<index> {differential.value = dense<2> : tensor<index>}, %arg2: tensor<2x3xi8> {differential.value = dense<[[2, 1, 1], [1, 1, 3]]> : tensor<2x3xi8>}) -> tensor<2x1x2xf32> {
    %cst = arith.constant dense<[[-1.000000e+00, 1.000000e+00], [1.500000e+00, 3.000000e+00]]> : tensor<2x2xf32>
    %cst_0 = arith.constant dense<[[[3.000000e+00, -1.000000e+00], [1.000000e+00, 1.500000e+00]], [[1.500000e+00, 3.000000e+00], [-1.000000e+00, 1.000000e+00]]]> : tensor<2x2x2xf32>
    %cast = tensor.cast %arg2 : tensor<2x3xi8> to tensor<?x3xi8>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %cast, %c0 : tensor<?x3xi8>
    %c1 = arith.constant 1 : index
    %dim_1 = tensor.dim %cast, %c1 : tensor<?x3xi8>
    %from_elements = tensor.from_elements %dim, %dim_1 : tensor<2xindex>
    %c1_2 = arith.constant 1 : index
    %extracted = tensor.extract %from_elements[%c1_2] : tensor<2xindex>
    %c3 = arith.constant 3 : index
    %0 = arith.cmpi eq, %extracted, %c3 : index
    %1 = scf.if %0 -> (tensor<2x1x2xf32>) {
      %cst_3 = arith.constant dense<[[-1.000000e+00, 1.000000e+00], [1.500000e+00, 3.000000e+00]]> : tensor<2x2xf32>
      %cst_4 = arith.constant dense<[[[1.500000e+00, 1.500000e+00], [3.000000e+00, -1.000000e+00]], [[1.000000e+00, 3.000000e+00], [-1.000000e+00, 1.000000e+00]]]> : tensor<2x2x2xf32>
      %2 = tensor.empty() : tensor<2x1x2xf32>
      %extracted_5 = tensor.extract %arg1[] : tensor<index>
      %c0_6 = arith.constant 0 : index
      %c1_7 = arith.constant 1 : index
      %3 = scf.for %arg3 = %c0_6 to %extracted_5 step %c1_7 iter_args(%arg4 = %2) -> (tensor<2x1x2xf32>) {
        %c1_8 = arith.constant 1 : index
        %4 = arith.subi %c1_8, %arg3 : index
        %extracted_slice = tensor.extract_slice %cst_4[%4, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<2x2x2xf32> to tensor<2x2xf32>
        %cast_9 = tensor.cast %arg0 : tensor<2x1x2xf32> to tensor<2x?x2xf32>
        %cst_10 = arith.constant 1.000000e+00 : f32
        %5 = tensor.empty() : tensor<1x2xf32>
        %6 = linalg.fill ins(%cst_10 : f32) outs(%5 : tensor<1x2xf32>) -> tensor<1x2xf32>
        %cast_11 = tensor.cast %6 : tensor<1x2xf32> to tensor<?x?xf32>
        %7 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%cast_9, %extracted_slice : tensor<2x?x2xf32>, tensor<2x2xf32>) outs(%cast_11 : tensor<?x?xf32>) {
        ^bb0(%in: f32, %in_14: f32, %out: f32):
          %10 = arith.mulf %in, %in_14 : f32
          %11 = arith.addf %out, %10 : f32
          linalg.yield %11 : f32
        } -> tensor<?x?xf32>
        %cast_12 = tensor.cast %7 : tensor<?x?xf32> to tensor<1x2xf32>
        %cst_13 = arith.constant dense_resource<blob15492467729492334539> : tensor<2xf32>
        %8 = tensor.empty() : tensor<1x2xf32>
        %broadcasted = linalg.broadcast ins(%cst_13 : tensor<2xf32>) outs(%8 : tensor<1x2xf32>) dimensions = [0] 
        %9 = arith.negf %cast_12 : tensor<1x2xf32>
        %inserted_slice = tensor.insert_slice %9 into %arg4[%arg3, 0, 0] [1, 1, 2] [1, 1, 1] : tensor<1x2xf32> into tensor<2x1x2xf32>
        scf.yield %inserted_slice : tensor<2x1x2xf32>
      }
      scf.yield %3 : tensor<2x1x2xf32>
    } else {
      %cst_3 = arith.constant dense<[[1.500000e+00, 3.000000e+00], [-1.000000e+00, 1.000000e+00]]> : tensor<2x2xf32>
      %cst_4 = arith.constant dense<[[[3.000000e+00, -1.000000e+00], [1.000000e+00, 3.000000e+00]], [[-1.000000e+00, 1.000000e+00], [1.500000e+00, 1.500000e+00]]]> : tensor<2x2x2xf32>
      %2 = tensor.empty() : tensor<2x1x2xf32>
      %extracted_5 = tensor.extract %arg1[] : tensor<index>
      %c0_6 = arith.constant 0 : index
      %c1_7 = arith.constant 1 : index
      %3 = scf.for %arg3 = %c0_6 to %extracted_5 step %c1_7 iter_args(%arg4 = %2) -> (tensor<2x1x2xf32>) {
        %c1_8 = arith.constant 1 : index
        %4 = arith.subi %c1_8, %arg3 : index
        %extracted_slice = tensor.extract_slice %cst_4[%4, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<2x2x2xf32> to tensor<2x2xf32>
        %cast_9 = tensor.cast %arg0 : tensor<2x1x2xf32> to tensor<2x?x2xf32>
        %cst_10 = arith.constant 1.000000e+00 : f32
        %5 = tensor.empty() : tensor<1x2xf32>
        %6 = linalg.fill ins(%cst_10 : f32) outs(%5 : tensor<1x2xf32>) -> tensor<1x2xf32>
        %cast_11 = tensor.cast %6 : tensor<1x2xf32> to tensor<?x?xf32>
        %7 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%cast_9, %extracted_slice : tensor<2x?x2xf32>, tensor<2x2xf32>) outs(%cast_11 : tensor<?x?xf32>) {
        ^bb0(%in: f32, %in_14: f32, %out: f32):
          %10 = arith.mulf %in, %in_14 : f32
          %11 = arith.addf %out, %10 : f32
          linalg.yield %11 : f32
        } -> tensor<?x?xf32>
        %cast_12 = tensor.cast %7 : tensor<?x?xf32> to tensor<1x2xf32>
        %cst_13 = arith.constant dense_resource<blob15492467729492334539> : tensor<2xf32>
        %8 = tensor.empty() : tensor<1x2xf32>
        %broadcasted = linalg.broadcast ins(%cst_13 : tensor<2xf32>) outs(%8 : tensor<1x2xf32>) dimensions = [0] 
        %9 = arith.negf %cast_12 : tensor<1x2xf32>
        %inserted_slice = tensor.insert_slice %9 into %arg4[%arg3, 0, 0] [1, 1, 2] [1, 1, 1] : tensor<1x2xf32> into tensor<2x1x2xf32>
        scf.yield %inserted_slice : tensor<2x1x2xf32>
      }
      scf.yield %3 : tensor<2x1x2xf32>
    }
    return %1 : tensor<2x1x2xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      blob15492467729492334539: "0x010000000000004000004040"
    }
  }
#-}
