// The check of a scale moves out of a loop, two calls and another loop.
#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> (-d0 + 1, d1)>
module attributes {differential.flags = " merge-matmuls fold-batchnorm exact weights-as=arguments", differential.tolerance = 1.000000e-04 : f64} {
  func.func @main(%arg0: tensor<5x1xf32> {differential.value = dense<[[-3.000000e+00], [-1.000000e+00], [1.000000e+00], [-2.000000e+00], [2.000000e+00]]> : tensor<5x1xf32>}, %arg1: tensor<5x3xf32> {differential.value = dense<[[3.000000e+00, -2.000000e+00, -2.000000e+00], [2.000000e+00, -1.000000e+00, 2.000000e+00], [3.000000e+00, 5.000000e-01, 1.000000e+00], [1.000000e+00, -1.000000e+00, 3.000000e+00], [3.000000e+00, -1.000000e+00, -2.000000e+00]]> : tensor<5x3xf32>}, %arg2: tensor<i1> {differential.value = dense<false> : tensor<i1>}, %arg3: tensor<1x2xf32> {differential.value = dense<[[-2.000000e+00, 1.500000e+00]]> : tensor<1x2xf32>}, %arg4: tensor<2x6xf32> {differential.value = dense<[[-1.000000e+00, -1.000000e+00, 1.000000e+00, -3.000000e+00, -1.000000e+00, -1.000000e+00], [2.000000e+00, 1.000000e+00, 5.000000e-01, -2.000000e+00, -1.000000e+00, -1.000000e+00]]> : tensor<2x6xf32>}, %arg5: tensor<index> {differential.value = dense<1> : tensor<index>}, %arg6: tensor<2x3xf32> {differential.value = dense<[[1.500000e+00, 1.500000e+00, -2.000000e+00], [2.000000e+00, 5.000000e-01, 2.000000e+00]]> : tensor<2x3xf32>}, %arg7: tensor<index> {differential.value = dense<1> : tensor<index>}) -> (tensor<1x1x5x3xf32>, tensor<1x1x5x6xf32>, tensor<1x2x3xf32>, tensor<1x1x5x3xf32>, tensor<1x1x5x6xf32>, tensor<1x3x2xf32>) {
    %cst = arith.constant dense<[[-2.000000e+00, 2.000000e+00, 5.000000e-01], [2.000000e+00, 1.500000e+00, 1.500000e+00]]> : tensor<2x3xf32>
    %cst_0 = arith.constant dense<[[2.000000e+00, 2.000000e+00, -2.000000e+00, 5.000000e-01, -1.000000e+00]]> : tensor<1x5xf32>
    %cst_1 = arith.constant dense<1.500000e+00> : tensor<1x1x2xf32>
    %cst_2 = arith.constant dense<[[5.000000e-01, 2.000000e+00, 1.500000e+00], [1.500000e+00, -2.000000e+00, 2.000000e+00]]> : tensor<2x3xf32>
    %cst_3 = arith.constant dense<[[2.000000e+00, 1.500000e+00, 1.500000e+00], [-2.000000e+00, 2.000000e+00, 5.000000e-01]]> : tensor<2x3xf32>
    %cst_4 = arith.constant dense<[[[2.000000e+00, 2.000000e+00, -2.000000e+00, 5.000000e-01, -1.000000e+00]]]> : tensor<1x1x5xf32>
    %cst_5 = arith.constant dense<1.500000e+00> : tensor<1x1x2xf32>
    %cst_6 = arith.constant dense<[[[2.000000e+00, 1.500000e+00, 1.500000e+00], [-2.000000e+00, 2.000000e+00, 5.000000e-01]]]> : tensor<1x2x3xf32>
    %0 = tensor.empty() : tensor<1x1x5x3xf32>
    %1 = tensor.empty() : tensor<1x1x5x6xf32>
    %2 = tensor.empty() : tensor<1x2x3xf32>
    %3 = tensor.empty() : tensor<1x1x5x3xf32>
    %4 = tensor.empty() : tensor<1x1x5x6xf32>
    %5 = tensor.empty() : tensor<1x3x2xf32>
    %extracted = tensor.extract %arg7[] : tensor<index>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %6:8 = scf.for %arg8 = %c0 to %extracted step %c1 iter_args(%arg9 = %cst, %arg10 = %cst_3, %arg11 = %0, %arg12 = %1, %arg13 = %2, %arg14 = %3, %arg15 = %4, %arg16 = %5) -> (tensor<2x3xf32>, tensor<2x3xf32>, tensor<1x1x5x3xf32>, tensor<1x1x5x6xf32>, tensor<1x2x3xf32>, tensor<1x1x5x3xf32>, tensor<1x1x5x6xf32>, tensor<1x3x2xf32>) {
      %extracted_slice = tensor.extract_slice %cst_4[%arg8, 0, 0] [1, 1, 5] [1, 1, 1] : tensor<1x1x5xf32> to tensor<1x5xf32>
      %c1_7 = arith.constant 1 : index
      %7 = arith.muli %arg8, %c1_7 : index
      %extracted_slice_8 = tensor.extract_slice %cst_5[%7, 0, 0] [1, 1, 2] [1, 1, 1] : tensor<1x1x2xf32> to tensor<1x1x2xf32>
      %extracted_slice_9 = tensor.extract_slice %cst_6[%arg8, 0, 0] [1, 2, 3] [1, 1, 1] : tensor<1x2x3xf32> to tensor<2x3xf32>
      %cst_10 = arith.constant dense<1.500000e+00> : tensor<1x2xf32>
      %8:6 = func.call @f2(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %cst_10, %arg9, %extracted_slice, %extracted_slice_8, %extracted_slice_9) : (tensor<5x1xf32>, tensor<5x3xf32>, tensor<i1>, tensor<1x2xf32>, tensor<2x6xf32>, tensor<index>, tensor<1x2xf32>, tensor<2x3xf32>, tensor<1x5xf32>, tensor<1x1x2xf32>, tensor<2x3xf32>) -> (tensor<1x5x3xf32>, tensor<1x5x6xf32>, tensor<2x3xf32>, tensor<1x5x3xf32>, tensor<1x5x6xf32>, tensor<2x3xf32>)
      %9 = tensor.empty() : tensor<3x2xf32>
      %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%8#5 : tensor<2x3xf32>) outs(%9 : tensor<3x2xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<3x2xf32>
      %cst_11 = arith.constant dense<1.500000e+00> : tensor<1x2xf32>
      %inserted_slice = tensor.insert_slice %8#0 into %arg11[%arg8, 0, 0, 0] [1, 1, 5, 3] [1, 1, 1, 1] : tensor<1x5x3xf32> into tensor<1x1x5x3xf32>
      %inserted_slice_12 = tensor.insert_slice %8#1 into %arg12[%arg8, 0, 0, 0] [1, 1, 5, 6] [1, 1, 1, 1] : tensor<1x5x6xf32> into tensor<1x1x5x6xf32>
      %inserted_slice_13 = tensor.insert_slice %8#2 into %arg13[%arg8, 0, 0] [1, 2, 3] [1, 1, 1] : tensor<2x3xf32> into tensor<1x2x3xf32>
      %inserted_slice_14 = tensor.insert_slice %8#3 into %arg14[%arg8, 0, 0, 0] [1, 1, 5, 3] [1, 1, 1, 1] : tensor<1x5x3xf32> into tensor<1x1x5x3xf32>
      %inserted_slice_15 = tensor.insert_slice %8#4 into %arg15[%arg8, 0, 0, 0] [1, 1, 5, 6] [1, 1, 1, 1] : tensor<1x5x6xf32> into tensor<1x1x5x6xf32>
      %inserted_slice_16 = tensor.insert_slice %10 into %arg16[%arg8, 0, 0] [1, 3, 2] [1, 1, 1] : tensor<3x2xf32> into tensor<1x3x2xf32>
      scf.yield %arg9, %arg10, %inserted_slice, %inserted_slice_12, %inserted_slice_13, %inserted_slice_14, %inserted_slice_15, %inserted_slice_16 : tensor<2x3xf32>, tensor<2x3xf32>, tensor<1x1x5x3xf32>, tensor<1x1x5x6xf32>, tensor<1x2x3xf32>, tensor<1x1x5x3xf32>, tensor<1x1x5x6xf32>, tensor<1x3x2xf32>
    }
    return %6#2, %6#3, %6#4, %6#5, %6#6, %6#7 : tensor<1x1x5x3xf32>, tensor<1x1x5x6xf32>, tensor<1x2x3xf32>, tensor<1x1x5x3xf32>, tensor<1x1x5x6xf32>, tensor<1x3x2xf32>
  }
  func.func private @f1(%arg0: tensor<5x1xf32>, %arg1: tensor<5x3xf32>, %arg2: tensor<i1>, %arg3: tensor<1x2xf32>, %arg4: tensor<2x6xf32>, %arg5: tensor<index>, %arg6: tensor<1x2xf32>, %arg7: tensor<2x3xf32>, %arg8: tensor<1x5xf32>, %arg9: tensor<1x1x2xf32>, %arg10: tensor<2x3xf32>) -> (tensor<1x5x3xf32>, tensor<1x5x6xf32>, tensor<2x3xf32>) {
    %cst = arith.constant dense<[5.000000e-01, -1.000000e+00, 2.000000e+00, 2.000000e+00, -2.000000e+00]> : tensor<5xf32>
    %0 = tensor.empty() : tensor<1x5x3xf32>
    %1 = tensor.empty() : tensor<1x5x6xf32>
    %extracted = tensor.extract %arg5[] : tensor<index>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %2:2 = scf.for %arg11 = %c0 to %extracted step %c1 iter_args(%arg12 = %0, %arg13 = %1) -> (tensor<1x5x3xf32>, tensor<1x5x6xf32>) {
      %c0_0 = arith.constant 0 : index
      %3 = arith.subi %c0_0, %arg11 : index
      %extracted_slice = tensor.extract_slice %arg8[%3, 0] [1, 5] [1, 1] : tensor<1x5xf32> to tensor<5xf32>
      %c0_1 = arith.constant 0 : index
      %4 = arith.subi %c0_1, %arg11 : index
      %extracted_slice_2 = tensor.extract_slice %arg9[%4, 0, 0] [1, 1, 2] [1, 1, 1] : tensor<1x1x2xf32> to tensor<1x2xf32>
      %c2 = arith.constant 2 : index
      %5 = arith.muli %arg11, %c2 : index
      %extracted_slice_3 = tensor.extract_slice %arg10[%5, 0] [2, 3] [1, 1] : tensor<2x3xf32> to tensor<2x3xf32>
      %cst_4 = arith.constant dense<3.000000e+00> : tensor<1xf32>
      %6 = tensor.empty() : tensor<5x1xf32>
      %broadcasted = linalg.broadcast ins(%cst_4 : tensor<1xf32>) outs(%6 : tensor<5x1xf32>) dimensions = [0] 
      %7 = arith.mulf %arg0, %broadcasted : tensor<5x1xf32>
      %8 = tensor.empty() : tensor<5x1xf32>
      %broadcasted_5 = linalg.broadcast ins(%extracted_slice : tensor<5xf32>) outs(%8 : tensor<5x1xf32>) dimensions = [1] 
      %9 = arith.addf %7, %broadcasted_5 : tensor<5x1xf32>
      %cst_6 = arith.constant dense_resource<blob6868137177443431639> : tensor<1x3xf32>
      %10 = linalg.matmul ins(%9, %cst_6 : tensor<5x1xf32>, tensor<1x3xf32>) outs(%arg1 : tensor<5x3xf32>) -> tensor<5x3xf32>
      %cst_7 = arith.constant 0.000000e+00 : f32
      %11 = tensor.empty() : tensor<5x2xf32>
      %12 = linalg.fill ins(%cst_7 : f32) outs(%11 : tensor<5x2xf32>) -> tensor<5x2xf32>
      %13 = linalg.matmul ins(%9, %extracted_slice_2 : tensor<5x1xf32>, tensor<1x2xf32>) outs(%12 : tensor<5x2xf32>) -> tensor<5x2xf32>
      %cst_8 = arith.constant 0.000000e+00 : f32
      %splat = tensor.splat %cst_8 : tensor<5x3xf32>
      %14 = linalg.matmul ins(%13, %extracted_slice_3 : tensor<5x2xf32>, tensor<2x3xf32>) outs(%splat : tensor<5x3xf32>) -> tensor<5x3xf32>
      %cst_9 = arith.constant 2.000000e+00 : f32
      %15 = tensor.empty() : tensor<5x3xf32>
      %16 = linalg.fill ins(%cst_9 : f32) outs(%15 : tensor<5x3xf32>) -> tensor<5x3xf32>
      %17 = arith.mulf %14, %16 : tensor<5x3xf32>
      %18 = arith.addf %10, %17 : tensor<5x3xf32>
      %cst_10 = arith.constant dense_resource<blob14897358035835088430> : tensor<1x6xf32>
      %cst_11 = arith.constant 0.000000e+00 : f32
      %splat_12 = tensor.splat %cst_11 : tensor<5x6xf32>
      %19 = linalg.generic {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%9, %cst_10 : tensor<5x1xf32>, tensor<1x6xf32>) outs(%splat_12 : tensor<5x6xf32>) {
      ^bb0(%in: f32, %in_15: f32, %out: f32):
        %21 = arith.mulf %in, %in_15 : f32
        %22 = arith.addf %out, %21 : f32
        linalg.yield %22 : f32
      } -> tensor<5x6xf32>
      %extracted_13 = tensor.extract %arg2[] : tensor<i1>
      %20 = scf.if %extracted_13 -> (tensor<5x6xf32>) {
        %cst_15 = arith.constant 0.000000e+00 : f32
        %splat_16 = tensor.splat %cst_15 : tensor<5x2xf32>
        %21 = linalg.matmul ins(%9, %arg3 : tensor<5x1xf32>, tensor<1x2xf32>) outs(%splat_16 : tensor<5x2xf32>) -> tensor<5x2xf32>
        %cst_17 = arith.constant dense<[5.000000e-01, -3.000000e+00, 5.000000e-01, -2.000000e+00, 1.500000e+00, -1.000000e+00]> : tensor<6xf32>
        %22 = tensor.empty() : tensor<5x6xf32>
        %broadcasted_18 = linalg.broadcast ins(%cst_17 : tensor<6xf32>) outs(%22 : tensor<5x6xf32>) dimensions = [0] 
        %23 = linalg.matmul ins(%21, %arg4 : tensor<5x2xf32>, tensor<2x6xf32>) outs(%broadcasted_18 : tensor<5x6xf32>) -> tensor<5x6xf32>
        %cst_19 = arith.constant -1.000000e+00 : f64
        %24 = tensor.empty() : tensor<5x6xf32>
        %mapped = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%23 : tensor<5x6xf32>) outs(%24 : tensor<5x6xf32>) {
        ^bb0(%in: f32, %init: f32):
          %28 = arith.truncf %cst_19 : f64 to f32
          %29 = arith.mulf %in, %28 : f32
          linalg.yield %29 : f32
        } -> tensor<5x6xf32>
        %cst_20 = arith.constant dense<-2.000000e+00> : tensor<6xf32>
        %25 = tensor.empty() : tensor<5x6xf32>
        %broadcasted_21 = linalg.broadcast ins(%cst_20 : tensor<6xf32>) outs(%25 : tensor<5x6xf32>) dimensions = [0] 
        %26 = arith.addf %19, %broadcasted_21 : tensor<5x6xf32>
        %27 = arith.addf %26, %mapped : tensor<5x6xf32>
        scf.yield %27 : tensor<5x6xf32>
      } else {
        %cst_15 = arith.constant dense_resource<blob2450203953889483620> : tensor<6xf32>
        %21 = tensor.empty() : tensor<5x6xf32>
        %broadcasted_16 = linalg.broadcast ins(%cst_15 : tensor<6xf32>) outs(%21 : tensor<5x6xf32>) dimensions = [0] 
        scf.yield %broadcasted_16 : tensor<5x6xf32>
      }
      %inserted_slice = tensor.insert_slice %18 into %arg12[%arg11, 0, 0] [1, 5, 3] [1, 1, 1] : tensor<5x3xf32> into tensor<1x5x3xf32>
      %inserted_slice_14 = tensor.insert_slice %20 into %arg13[%arg11, 0, 0] [1, 5, 6] [1, 1, 1] : tensor<5x6xf32> into tensor<1x5x6xf32>
      scf.yield %inserted_slice, %inserted_slice_14 : tensor<1x5x3xf32>, tensor<1x5x6xf32>
    }
    return %2#0, %2#1, %arg10 : tensor<1x5x3xf32>, tensor<1x5x6xf32>, tensor<2x3xf32>
  }
  func.func private @f2(%arg0: tensor<5x1xf32>, %arg1: tensor<5x3xf32>, %arg2: tensor<i1>, %arg3: tensor<1x2xf32>, %arg4: tensor<2x6xf32>, %arg5: tensor<index>, %arg6: tensor<1x2xf32>, %arg7: tensor<2x3xf32>, %arg8: tensor<1x5xf32>, %arg9: tensor<1x1x2xf32>, %arg10: tensor<2x3xf32>) -> (tensor<1x5x3xf32>, tensor<1x5x6xf32>, tensor<2x3xf32>, tensor<1x5x3xf32>, tensor<1x5x6xf32>, tensor<2x3xf32>) {
    %0 = tensor.empty() : tensor<2x3xf32>
    %1 = linalg.generic {indexing_maps = [#map5, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg7 : tensor<2x3xf32>) outs(%0 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x3xf32>
    %2 = tensor.empty() : tensor<2x3xf32>
    %3 = linalg.generic {indexing_maps = [#map5, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg10 : tensor<2x3xf32>) outs(%2 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x3xf32>
    %4:3 = call @f1(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %1, %arg8, %arg9, %3) : (tensor<5x1xf32>, tensor<5x3xf32>, tensor<i1>, tensor<1x2xf32>, tensor<2x6xf32>, tensor<index>, tensor<1x2xf32>, tensor<2x3xf32>, tensor<1x5xf32>, tensor<1x1x2xf32>, tensor<2x3xf32>) -> (tensor<1x5x3xf32>, tensor<1x5x6xf32>, tensor<2x3xf32>)
    %5:3 = call @f1(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %1, %arg8, %arg9, %3) : (tensor<5x1xf32>, tensor<5x3xf32>, tensor<i1>, tensor<1x2xf32>, tensor<2x6xf32>, tensor<index>, tensor<1x2xf32>, tensor<2x3xf32>, tensor<1x5xf32>, tensor<1x1x2xf32>, tensor<2x3xf32>) -> (tensor<1x5x3xf32>, tensor<1x5x6xf32>, tensor<2x3xf32>)
    return %4#0, %4#1, %4#2, %5#0, %5#1, %5#2 : tensor<1x5x3xf32>, tensor<1x5x6xf32>, tensor<2x3xf32>, tensor<1x5x3xf32>, tensor<1x5x6xf32>, tensor<2x3xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      blob6868137177443431639: "0x40000000000080BF00000040000080BF",
      blob14897358035835088430: "0x400000000000803F0000C03F000000400000803F0000003F0000803F",
      blob2450203953889483620: "0x40000000000040C00000803F0000003F00004040000080BF000040C0"
    }
  }
#-}
