// RUN: %respell %s > %t.mlir
// RUN: prefold-opt %t.mlir --prefold-pipeline="fold-all" --verify-diagnostics | FileCheck %s
// RUN: prefold-opt %t.mlir --prefold-pipeline="fold-all evaluator=general" --verify-diagnostics | FileCheck %s

// Each function has an op that just passes a check, and some that just fail it.

// CHECK-LABEL: @elements
// CHECK-DAG: arith.constant 3 : i8
// CHECK-DAG: dense<[1, 2, 9]>
// CHECK-COUNT-2: tensor.extract
// CHECK-NEXT: tensor.insert
// CHECK-NEXT: return
func.func @elements() -> (i8, tensor<3xi8>, i8, i8, tensor<3xi8>) {
  %x = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %e = arith.constant 9 : i8
  %last = arith.constant 2 : index
  %end = arith.constant 3 : index
  %before = arith.constant -1 : index
  %0 = tensor.extract %x[%last] : tensor<3xi8>
  %1 = tensor.insert %e into %x[%last] : tensor<3xi8>
  // expected-warning @+1 {{'tensor.extract' stays at run time (traps). It reads or writes out of bounds.}}
  %2 = tensor.extract %x[%end] : tensor<3xi8>
  // expected-warning @+1 {{out of bounds}}
  %3 = tensor.extract %x[%before] : tensor<3xi8>
  // expected-warning @+1 {{out of bounds}}
  %4 = tensor.insert %e into %x[%end] : tensor<3xi8>
  return %0, %1, %2, %3, %4 : i8, tensor<3xi8>, i8, i8, tensor<3xi8>
}

// CHECK-LABEL: @slices
// CHECK-DAG: dense<[2, 4]>
// CHECK-DAG: dense<[1, 8, 3, 9]>
// CHECK-COUNT-3: tensor.extract_slice
// CHECK-NEXT: tensor.insert_slice
// CHECK-NEXT: return
func.func @slices() -> (tensor<2xi8>, tensor<4xi8>, tensor<2xi8>, tensor<2xi8>, tensor<?xi8>, tensor<4xi8>) {
  %x = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi8>
  %part = arith.constant dense<[8, 9]> : tensor<2xi8>
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %minus = arith.constant -1 : index
  %huge = arith.constant 0x7FFFFFFFFFFFFFFF : index
  %0 = tensor.extract_slice %x[%c1] [2] [2] : tensor<4xi8> to tensor<2xi8>
  %1 = tensor.insert_slice %part into %x[%c1] [2] [2] : tensor<2xi8> into tensor<4xi8>
  // expected-warning @+1 {{out of bounds}}
  %2 = tensor.extract_slice %x[%c2] [2] [2] : tensor<4xi8> to tensor<2xi8>
  // expected-warning @+1 {{out of bounds}}
  %3 = tensor.extract_slice %x[%c2] [2] [%huge] : tensor<4xi8> to tensor<2xi8>
  // expected-warning @+1 {{(traps)}}
  %4 = tensor.extract_slice %x[%c2] [%minus] [1] : tensor<4xi8> to tensor<?xi8>
  // expected-warning @+1 {{out of bounds}}
  %5 = tensor.insert_slice %part into %x[%c2] [2] [2] : tensor<2xi8> into tensor<4xi8>
  return %0, %1, %2, %3, %4, %5 : tensor<2xi8>, tensor<4xi8>, tensor<2xi8>, tensor<2xi8>, tensor<?xi8>, tensor<4xi8>
}

// CHECK-LABEL: @lookups
// CHECK: dense<[3, 1]>
// CHECK-NEXT: tensor.gather
// CHECK-NEXT: tensor.scatter
// CHECK-NEXT: linalg.map
func.func @lookups() -> (tensor<2xi8>, tensor<2xi8>, tensor<3xi8>, tensor<2xi8>) {
  %x = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %part = arith.constant dense<[8, 3]> : tensor<2xi8>
  %fine = arith.constant dense<[[2], [0]]> : tensor<2x1xi32>
  %bad = arith.constant dense<[[0], [3]]> : tensor<2x1xi32>
  %0 = tensor.gather %x[%fine] gather_dims([0]) : (tensor<3xi8>, tensor<2x1xi32>) -> tensor<2xi8>
  // expected-warning @+1 {{out of bounds}}
  %1 = tensor.gather %x[%bad] gather_dims([0]) : (tensor<3xi8>, tensor<2x1xi32>) -> tensor<2xi8>
  // expected-warning @+1 {{out of bounds}}
  %2 = tensor.scatter %part into %x[%bad] scatter_dims([0]) unique : (tensor<2xi8>, tensor<3xi8>, tensor<2x1xi32>) -> tensor<3xi8>
  // expected-warning @+1 {{out of bounds}}
  %3 = linalg.map ins(%part : tensor<2xi8>) outs(%part : tensor<2xi8>) (%e: i8, %out: i8) {
    %i = arith.index_cast %e : i8 to index
    %found = tensor.extract %x[%i] : tensor<3xi8>
    linalg.yield %found : i8
  }
  return %0, %1, %2, %3 : tensor<2xi8>, tensor<2xi8>, tensor<3xi8>, tensor<2xi8>
}

// CHECK-LABEL: @shapes
// CHECK: dense<[2, 4, 6]>
func.func @shapes() -> (tensor<?xi8>, tensor<?xi8>, tensor<?xi8>, tensor<2xi8>, tensor<?x2xi8>, tensor<?x?xi8>, tensor<?xi8>, index) {
  %a = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %b = arith.constant dense<[1, 2]> : tensor<2xi8>
  %c2 = arith.constant 2 : index
  %three = tensor.cast %a : tensor<3xi8> to tensor<?xi8>
  %two = tensor.cast %b : tensor<2xi8> to tensor<?xi8>
  %0 = arith.addi %three, %three : tensor<?xi8>
  // expected-warning @+1 {{The shapes of its operands do not agree.}}
  %1 = arith.addi %two, %three : tensor<?xi8>
  // expected-warning @+1 {{out of bounds}}
  %2 = linalg.conv_1d ins(%three, %two : tensor<?xi8>, tensor<?xi8>) outs(%three : tensor<?xi8>) -> tensor<?xi8>
  // expected-warning @+1 {{do not agree}}
  %3 = tensor.cast %three : tensor<?xi8> to tensor<2xi8>
  // expected-warning @+1 {{do not agree}}
  %4 = tensor.expand_shape %three [[0, 1]] output_shape [%c2, 2] : tensor<?xi8> into tensor<?x2xi8>
  // expected-warning @+1 {{do not agree}}
  %5 = tensor.reshape %three(%b) : (tensor<?xi8>, tensor<2xi8>) -> tensor<?x?xi8>
  // expected-warning @+1 {{do not agree}}
  %6 = tensor.insert_slice %three into %three[0] [%c2] [1] : tensor<?xi8> into tensor<?xi8>
  // expected-warning @+1 {{out of bounds}}
  %7 = tensor.dim %three, %c2 : tensor<?xi8>
  return %0, %1, %2, %3, %4, %5, %6, %7 : tensor<?xi8>, tensor<?xi8>, tensor<?xi8>, tensor<2xi8>, tensor<?x2xi8>, tensor<?x?xi8>, tensor<?xi8>, index
}

// CHECK-LABEL: @layout_shapes
// CHECK: tensor.concat
// CHECK: linalg.pack
// CHECK: linalg.pack
// CHECK: linalg.unpack
// CHECK: tensor.pad
// CHECK: tensor.splat
func.func @layout_shapes() -> (tensor<?x?xi8>, tensor<?x?xi8>, tensor<?x?xi8>, tensor<?xi8>, tensor<?xi8>, tensor<?xi8>) {
  %a = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
  %b = arith.constant dense<[[1, 2, 3]]> : tensor<1x3xi8>
  %c = arith.constant dense<[1, 2, 3, 4, 5]> : tensor<5xi8>
  %e = arith.constant 9 : i8
  %c2 = arith.constant 2 : index
  %minus = arith.constant -1 : index
  %square = tensor.cast %a : tensor<2x2xi8> to tensor<?x?xi8>
  %row = tensor.cast %b : tensor<1x3xi8> to tensor<?x?xi8>
  %five = tensor.cast %c : tensor<5xi8> to tensor<?xi8>
  // expected-warning @+1 {{(traps)}}
  %0 = tensor.concat dim(0) %row, %square : (tensor<?x?xi8>, tensor<?x?xi8>) -> tensor<?x?xi8>
  // expected-warning @+1 {{(traps)}}
  %1 = linalg.pack %five padding_value(%e : i8) inner_dims_pos = [0] inner_tiles = [%c2] into %square : tensor<?xi8> -> tensor<?x?xi8>
  // expected-warning @+1 {{(traps)}}
  %2 = linalg.pack %five padding_value(%e : i8) inner_dims_pos = [0] inner_tiles = [%minus] into %square : tensor<?xi8> -> tensor<?x?xi8>
  // expected-warning @+1 {{(traps)}}
  %3 = linalg.unpack %square inner_dims_pos = [0] inner_tiles = [%c2] into %five : tensor<?x?xi8> -> tensor<?xi8>
  // expected-warning @+1 {{(traps)}}
  %4 = tensor.pad %five low[%minus] high[0] {
  ^bb0(%i: index):
    tensor.yield %e : i8
  } : tensor<?xi8> to tensor<?xi8>
  // expected-warning @+1 {{negative size}}
  %5 = tensor.splat %e[%minus] : tensor<?xi8>
  return %0, %1, %2, %3, %4, %5 : tensor<?x?xi8>, tensor<?x?xi8>, tensor<?x?xi8>, tensor<?xi8>, tensor<?xi8>, tensor<?xi8>
}

// CHECK-LABEL: @empty_contents
// CHECK: dense<[1, 2, 1, 2]>
// CHECK: tensor.insert_slice
func.func @empty_contents() -> (tensor<4xi8>, tensor<4xi8>) {
  %x = arith.constant dense<[1, 2]> : tensor<2xi8>
  %e = tensor.empty() : tensor<4xi8>
  %half = tensor.insert_slice %x into %e[0] [2] [1] : tensor<2xi8> into tensor<4xi8>
  %0 = tensor.insert_slice %x into %half[2] [2] [1] : tensor<2xi8> into tensor<4xi8>
  // Half of this one is undefined, so it stays.
  %1 = tensor.insert_slice %x into %e[1] [2] [1] : tensor<2xi8> into tensor<4xi8>
  return %0, %1 : tensor<4xi8>, tensor<4xi8>
}

// The stride is near the limit up to which indices are analysed.
// CHECK-LABEL: @huge_stride
// CHECK: linalg.generic
func.func @huge_stride() -> tensor<8xi8> {
  %x = arith.constant dense<[1, 2, 3, 4, 5, 6, 7, 8]> : tensor<8xi8>
  %e = tensor.empty() : tensor<8xi8>
  // expected-warning @+1 {{out of bounds}}
  %y = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%e : tensor<8xi8>) {
  ^bb0(%unused: i8):
    %i = linalg.index 0 : index
    %c28 = arith.constant 28 : index
    %c29 = arith.constant 29 : index
    %far = arith.shli %i, %c28 : index
    %farther = arith.shli %far, %c29 : index
    %element = tensor.extract %x[%farther] : tensor<8xi8>
    linalg.yield %element : i8
  } -> tensor<8xi8>
  return %y : tensor<8xi8>
}
