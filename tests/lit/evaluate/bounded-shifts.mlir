// A large op's shift has no check if its amount stays below the width. The
// memory limit makes these ops large.
// RUN: prefold fold %s -o %t.mlir --fold-all --memory-limit=64KiB --report=%t.json
// RUN: %decisions %t.json | FileCheck %s
// RUN: prefold verify %s %t.mlir --function=up_to_seven

#each = {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}

// CHECK-DAG: @up_to_seven linalg.generic hoisted
func.func @up_to_seven() -> tensor<4096x2xi8> {
  %empty = tensor.empty() : tensor<4096x2xi8>
  %y = linalg.generic #each outs(%empty : tensor<4096x2xi8>) {
  ^bb0(%unused: i8):
    %row = linalg.index 0 : index
    %column = linalg.index 1 : index
    %byte = arith.index_cast %row : index to i8
    %place = arith.index_cast %column : index to i8
    %first = arith.constant 6 : i8
    %bits = arith.addi %place, %first : i8
    %field = arith.shrui %byte, %bits : i8
    linalg.yield %field : i8
  } -> tensor<4096x2xi8>
  return %y : tensor<4096x2xi8>
}

// CHECK-DAG: @up_to_eight linalg.generic kept traps
func.func @up_to_eight() -> tensor<4096x2xi8> {
  %empty = tensor.empty() : tensor<4096x2xi8>
  %y = linalg.generic #each outs(%empty : tensor<4096x2xi8>) {
  ^bb0(%unused: i8):
    %row = linalg.index 0 : index
    %column = linalg.index 1 : index
    %byte = arith.index_cast %row : index to i8
    %place = arith.index_cast %column : index to i8
    %first = arith.constant 7 : i8
    %bits = arith.addi %place, %first : i8
    %field = arith.shrui %byte, %bits : i8
    linalg.yield %field : i8
  } -> tensor<4096x2xi8>
  return %y : tensor<4096x2xi8>
}

// CHECK-DAG: @from_minus_one linalg.generic kept traps
func.func @from_minus_one() -> tensor<4096x2xi8> {
  %empty = tensor.empty() : tensor<4096x2xi8>
  %y = linalg.generic #each outs(%empty : tensor<4096x2xi8>) {
  ^bb0(%unused: i8):
    %row = linalg.index 0 : index
    %column = linalg.index 1 : index
    %byte = arith.index_cast %row : index to i8
    %place = arith.index_cast %column : index to i8
    %first = arith.constant -1 : i8
    %bits = arith.addi %place, %first : i8
    %field = arith.shrui %byte, %bits : i8
    linalg.yield %field : i8
  } -> tensor<4096x2xi8>
  return %y : tensor<4096x2xi8>
}
