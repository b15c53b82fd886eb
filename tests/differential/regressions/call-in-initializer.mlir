// An initializer may hold a call.
#map = affine_map<(d0) -> (-d0 + 3)>
#map1 = affine_map<(d0) -> (d0)>
module attributes {differential.flags = ""} {
  func.func @main(%arg0: tensor<index> {differential.value = dense<1> : tensor<index>}, %arg1: tensor<2x3xi8> {differential.value = dense<[[2, 1, 3], [1, 3, 2]]> : tensor<2x3xi8>}) -> (tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>) {
    %cst = arith.constant dense<[1, 3, 2, 3, 1, 2, 3, 2, 2]> : tensor<9xi64>
    %cst_0 = arith.constant dense<[3, 2, 3, 1, 2, 3, 2, 2, 1]> : tensor<9xi64>
    %cst_1 = arith.constant dense<[[2, 1, 3, 2, 3, 1, 2, 3, 2]]> : tensor<1x9xi64>
    %cst_2 = arith.constant dense<[2, 3, 1, 2, 3, 2, 2, 1, 3]> : tensor<9xi64>
    %cast = tensor.cast %arg1 : tensor<2x3xi8> to tensor<?x3xi8>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %cast, %c0 : tensor<?x3xi8>
    %c1 = arith.constant 1 : index
    %dim_3 = tensor.dim %cast, %c1 : tensor<?x3xi8>
    %from_elements = tensor.from_elements %dim, %dim_3 : tensor<2xindex>
    %c1_4 = arith.constant 1 : index
    %extracted = tensor.extract %from_elements[%c1_4] : tensor<2xindex>
    %c2 = arith.constant 2 : index
    %0 = arith.cmpi eq, %extracted, %c2 : index
    %1:4 = scf.if %0 -> (tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>) {
      %cst_5 = arith.constant dense<[3, 2, 2, 1, 3, 2, 3, 1, 2]> : tensor<9xi64>
      %cst_6 = arith.constant dense<[3, 1, 2, 3, 2, 2, 1, 3, 2]> : tensor<9xi64>
      %cst_7 = arith.constant dense<[3, 2, 2, 1, 3, 2, 3, 1, 2]> : tensor<9xi64>
      %cst_8 = arith.constant dense<[2, 1, 3, 2, 3, 1, 2, 3, 2]> : tensor<9xi64>
      %2 = tensor.empty() : tensor<1x4xi64>
      %3 = tensor.empty() : tensor<1x4xi64>
      %4 = tensor.empty() : tensor<1x4xi64>
      %5 = tensor.empty() : tensor<1x4xi64>
      %extracted_9 = tensor.extract %arg0[] : tensor<index>
      %c0_10 = arith.constant 0 : index
      %c1_11 = arith.constant 1 : index
      %6:8 = scf.for %arg2 = %c0_10 to %extracted_9 step %c1_11 iter_args(%arg3 = %cst_7, %arg4 = %cst_2, %arg5 = %cst_6, %arg6 = %cst_8, %arg7 = %2, %arg8 = %3, %arg9 = %4, %arg10 = %5) -> (tensor<9xi64>, tensor<9xi64>, tensor<9xi64>, tensor<9xi64>, tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>) {
        %extracted_slice = tensor.extract_slice %cst_1[%arg2, 0] [1, 9] [1, 1] : tensor<1x9xi64> to tensor<9xi64>
        %7:2 = func.call @f1(%extracted_slice) : (tensor<9xi64>) -> (tensor<4xi64>, tensor<4xi64>)
        %8:2 = func.call @f1(%arg3) : (tensor<9xi64>) -> (tensor<4xi64>, tensor<4xi64>)
        %inserted_slice = tensor.insert_slice %7#0 into %arg7[%arg2, 0] [1, 4] [1, 1] : tensor<4xi64> into tensor<1x4xi64>
        %inserted_slice_12 = tensor.insert_slice %7#1 into %arg8[%arg2, 0] [1, 4] [1, 1] : tensor<4xi64> into tensor<1x4xi64>
        %inserted_slice_13 = tensor.insert_slice %8#0 into %arg9[%arg2, 0] [1, 4] [1, 1] : tensor<4xi64> into tensor<1x4xi64>
        %inserted_slice_14 = tensor.insert_slice %8#1 into %arg10[%arg2, 0] [1, 4] [1, 1] : tensor<4xi64> into tensor<1x4xi64>
        scf.yield %arg3, %arg4, %arg6, %arg5, %inserted_slice, %inserted_slice_12, %inserted_slice_13, %inserted_slice_14 : tensor<9xi64>, tensor<9xi64>, tensor<9xi64>, tensor<9xi64>, tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>
      }
      scf.yield %6#4, %6#5, %6#6, %6#7 : tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>
    } else {
      %cst_5 = arith.constant dense<[3, 2, 2, 1, 3, 2, 3, 1, 2]> : tensor<9xi64>
      %cst_6 = arith.constant dense<[3, 1, 2, 3, 2, 2, 1, 3, 2]> : tensor<9xi64>
      %cst_7 = arith.constant dense<[3, 2, 2, 1, 3, 2, 3, 1, 2]> : tensor<9xi64>
      %cst_8 = arith.constant dense<[2, 1, 3, 2, 3, 1, 2, 3, 2]> : tensor<9xi64>
      %2 = tensor.empty() : tensor<1x4xi64>
      %3 = tensor.empty() : tensor<1x4xi64>
      %4 = tensor.empty() : tensor<1x4xi64>
      %5 = tensor.empty() : tensor<1x4xi64>
      %extracted_9 = tensor.extract %arg0[] : tensor<index>
      %c0_10 = arith.constant 0 : index
      %c1_11 = arith.constant 1 : index
      %6:8 = scf.for %arg2 = %c0_10 to %extracted_9 step %c1_11 iter_args(%arg3 = %cst_7, %arg4 = %cst_6, %arg5 = %cst_0, %arg6 = %cst_8, %arg7 = %2, %arg8 = %3, %arg9 = %4, %arg10 = %5) -> (tensor<9xi64>, tensor<9xi64>, tensor<9xi64>, tensor<9xi64>, tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>) {
        %extracted_slice = tensor.extract_slice %cst_1[%arg2, 0] [1, 9] [1, 1] : tensor<1x9xi64> to tensor<9xi64>
        %7:2 = func.call @f1(%extracted_slice) : (tensor<9xi64>) -> (tensor<4xi64>, tensor<4xi64>)
        %8:2 = func.call @f1(%arg3) : (tensor<9xi64>) -> (tensor<4xi64>, tensor<4xi64>)
        %inserted_slice = tensor.insert_slice %7#0 into %arg7[%arg2, 0] [1, 4] [1, 1] : tensor<4xi64> into tensor<1x4xi64>
        %inserted_slice_12 = tensor.insert_slice %7#1 into %arg8[%arg2, 0] [1, 4] [1, 1] : tensor<4xi64> into tensor<1x4xi64>
        %inserted_slice_13 = tensor.insert_slice %8#0 into %arg9[%arg2, 0] [1, 4] [1, 1] : tensor<4xi64> into tensor<1x4xi64>
        %inserted_slice_14 = tensor.insert_slice %8#1 into %arg10[%arg2, 0] [1, 4] [1, 1] : tensor<4xi64> into tensor<1x4xi64>
        scf.yield %arg3, %arg4, %arg6, %arg5, %inserted_slice, %inserted_slice_12, %inserted_slice_13, %inserted_slice_14 : tensor<9xi64>, tensor<9xi64>, tensor<9xi64>, tensor<9xi64>, tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>
      }
      scf.yield %6#4, %6#5, %6#6, %6#7 : tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>
    }
    return %1#0, %1#1, %1#2, %1#3 : tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>, tensor<1x4xi64>
  }
  func.func private @f1(%arg0: tensor<9xi64>) -> (tensor<4xi64>, tensor<4xi64>) {
    %c3_i64 = arith.constant 3 : i64
    %splat = tensor.splat %c3_i64 : tensor<4xi64>
    %extracted_slice = tensor.extract_slice %arg0[1] [4] [2] : tensor<9xi64> to tensor<4xi64>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<4xi64>) outs(%extracted_slice : tensor<4xi64>) {
    ^bb0(%in: i64, %out: i64):
      %3 = arith.addi %in, %out : i64
      linalg.yield %3 : i64
    } -> tensor<4xi64>
    %c3 = arith.constant 3 : index
    %extracted = tensor.extract %splat[%c3] : tensor<4xi64>
    %1 = arith.trunci %extracted : i64 to i1
    %2 = scf.if %1 -> (tensor<4xi64>) {
      scf.yield %0 : tensor<4xi64>
    } else {
      %c1 = arith.constant 1 : index
      %extracted_slice_2 = tensor.extract_slice %0[%c1] [3] [1] : tensor<4xi64> to tensor<3xi64>
      %c0_3 = arith.constant 0 : index
      %inserted_slice = tensor.insert_slice %extracted_slice_2 into %splat[%c0_3] [3] [1] : tensor<3xi64> into tensor<4xi64>
      %c3_4 = arith.constant 3 : index
      %extracted_5 = tensor.extract %0[%c3_4] : tensor<4xi64>
      %c3_6 = arith.constant 3 : index
      %inserted_7 = tensor.insert %extracted_5 into %inserted_slice[%c3_6] : tensor<4xi64>
      scf.yield %extracted_slice : tensor<4xi64>
    }
    %c3_0 = arith.constant 3 : index
    %extracted_1 = tensor.extract %2[%c3_0] : tensor<4xi64>
    %c0 = arith.constant 0 : index
    %inserted = tensor.insert %extracted_1 into %2[%c0] : tensor<4xi64>
    return %2, %inserted : tensor<4xi64>, tensor<4xi64>
  }
}
