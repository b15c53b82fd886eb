// Under this limit, each reduction has a result that is too large to hold whole.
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
