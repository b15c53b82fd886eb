// Under this limit, each function has a tensor that is too large to hold whole.
// RUN: prefold fold %s --fold-all --memory-limit=64KiB | FileCheck %s --implicit-check-not=linalg

#vector = affine_map<(i) -> (i)>
#matrix = affine_map<(i, j) -> (i, j)>

// CHECK-LABEL: func @terms_are_a_pending_splat
// CHECK: dense<[23, 24, 25, 26]>
func.func @terms_are_a_pending_splat() -> tensor<4xi32> {
  %empty = tensor.empty() : tensor<8192xi32>
  %init = linalg.generic {indexing_maps = [#vector], iterator_types = ["parallel"]} outs(%empty : tensor<8192xi32>) {
  ^bb0(%unused: i32):
    %i = linalg.index 0 : index
    %value = arith.index_cast %i : index to i32
    linalg.yield %value : i32
  } -> tensor<8192xi32>
  %threes = arith.constant dense<3> : tensor<8192x2xi32>
  %terms = arith.muli %threes, %threes : tensor<8192x2xi32>
  %sums = linalg.reduce {arith.addi} ins(%terms : tensor<8192x2xi32>) outs(%init : tensor<8192xi32>) dimensions = [1]
  %y = tensor.extract_slice %sums[5] [4] [1] : tensor<8192xi32> to tensor<4xi32>
  return %y : tensor<4xi32>
}

// CHECK-LABEL: func @terms_read_many_deferred_sources
// CHECK: dense<[83, 99, 115, 131]>
func.func @terms_read_many_deferred_sources() -> tensor<4xi32> {
  %empty = tensor.empty() : tensor<2560x2xi32>
  %half = linalg.generic {indexing_maps = [#matrix], iterator_types = ["parallel", "parallel"]} outs(%empty : tensor<2560x2xi32>) {
  ^bb0(%unused: i32):
    %i = linalg.index 0 : index
    %value = arith.index_cast %i : index to i32
    linalg.yield %value : i32
  } -> tensor<2560x2xi32>
  %x1 = tensor.concat dim(0) %half, %half : (tensor<2560x2xi32>, tensor<2560x2xi32>) -> tensor<5120x2xi32>
  %x2 = arith.addi %x1, %x1 : tensor<5120x2xi32>
  %x4 = arith.addi %x2, %x2 : tensor<5120x2xi32>
  %x8 = arith.addi %x4, %x4 : tensor<5120x2xi32>
  %init = arith.constant dense<3> : tensor<5120xi32>
  %sums = linalg.reduce {arith.addi} ins(%x8 : tensor<5120x2xi32>) outs(%init : tensor<5120xi32>) dimensions = [1]
  %y = tensor.extract_slice %sums[5] [4] [1] : tensor<5120xi32> to tensor<4xi32>
  return %y : tensor<4xi32>
}

// Consecutive results lie far apart in the source, and so do their terms.
// CHECK-LABEL: func @source_lies_crosswise
// CHECK: dense<[28692, 94228, 159764, 225300]>
func.func @source_lies_crosswise() -> tensor<4xi32> {
  %empty = tensor.empty() : tensor<16384xi32>
  %half = linalg.generic {indexing_maps = [#vector], iterator_types = ["parallel"]} outs(%empty : tensor<16384xi32>) {
  ^bb0(%unused: i32):
    %i = linalg.index 0 : index
    %value = arith.index_cast %i : index to i32
    linalg.yield %value : i32
  } -> tensor<16384xi32>
  %offset = arith.constant dense<16384> : tensor<16384xi32>
  %rest = arith.addi %half, %offset : tensor<16384xi32>
  %all = tensor.concat dim(0) %half, %rest : (tensor<16384xi32>, tensor<16384xi32>) -> tensor<32768xi32>
  %cube = tensor.expand_shape %all [[0, 1, 2]] output_shape [4, 8, 1024] : tensor<32768xi32> into tensor<4x8x1024xi32>
  %init = arith.constant dense<4> : tensor<1024x4xi32>
  %sums = linalg.generic {iterator_types = ["parallel", "parallel", "reduction"],
      indexing_maps = [affine_map<(i, j, k) -> (j, k, i)>, affine_map<(i, j, k) -> (i, j)>]}
      ins(%cube : tensor<4x8x1024xi32>) outs(%init : tensor<1024x4xi32>) {
  ^bb0(%term: i32, %sum: i32):
    %next = arith.addi %sum, %term : i32
    linalg.yield %next : i32
  } -> tensor<1024x4xi32>
  %y = tensor.extract_slice %sums[2, 0] [1, 4] [1, 1] : tensor<1024x4xi32> to tensor<4xi32>
  return %y : tensor<4xi32>
}

// CHECK-LABEL: func @large_gather
// CHECK: dense<[12286, 12287, 4096, 4097]>
func.func @large_gather() -> tensor<4xi32> {
  %table = tensor.generate {
  ^bb0(%i: index, %j: index):
    %place = affine.apply affine_map<(i, j) -> (i * 4096 + j)>(%i, %j)
    %value = arith.index_cast %place : index to i32
    tensor.yield %value : i32
  } : tensor<3x4096xi32>
  %rows = arith.constant dense<[[2], [1], [0], [0], [1]]> : tensor<5x1xi8>
  %picked = tensor.gather %table[%rows] gather_dims([0]) : (tensor<3x4096xi32>, tensor<5x1xi8>) -> tensor<5x1x4096xi32>
  %flat = tensor.collapse_shape %picked [[0, 1, 2]] : tensor<5x1x4096xi32> into tensor<20480xi32>
  %y = tensor.extract_slice %flat[4094] [4] [1] : tensor<20480xi32> to tensor<4xi32>
  return %y : tensor<4xi32>
}
