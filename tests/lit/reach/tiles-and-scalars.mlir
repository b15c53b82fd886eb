// RUN: %fold %s %t | FileCheck %s
// RUN: prefold verify %s %t --quiet
// RUN: echo '%%0 = arith.constant dense<0> : tensor<i0>' | not prefold fold - 2>&1 | grep 'elements of type i0'

// CHECK: vector.transpose {{.*}}not-hoistable

// CHECK-LABEL: func.func @tiled_transpose
// CHECK-NOT: linalg.transpose
func.func @tiled_transpose(%x: tensor<1x3xf32>, %start: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %e = tensor.empty() : tensor<3x2xf32>
  %y = scf.forall (%i) in (2) shared_outs(%o = %start) -> tensor<1x2xf32> {
    %row = tensor.extract_slice %w[%i, 0] [1, 3] [1, 1] : tensor<2x3xf32> to tensor<1x3xf32>
    %dest = tensor.extract_slice %e[0, %i] [3, 1] [1, 1] : tensor<3x2xf32> to tensor<3x1xf32>
    %column = linalg.transpose ins(%row : tensor<1x3xf32>) outs(%dest : tensor<3x1xf32>) permutation = [1, 0]
    %init = tensor.extract_slice %o[0, %i] [1, 1] [1, 1] : tensor<1x2xf32> to tensor<1x1xf32>
    %sum = linalg.matmul ins(%x, %column : tensor<1x3xf32>, tensor<3x1xf32>) outs(%init : tensor<1x1xf32>) -> tensor<1x1xf32>
    scf.forall.in_parallel { tensor.parallel_insert_slice %sum into %o[0, %i] [1, 1] [1, 1] : tensor<1x1xf32> into tensor<1x2xf32> }
  }
  return %y : tensor<1x2xf32>
}

// An op that reads its destination keeps it.
// CHECK-LABEL: func.func @accumulates_into_a_slice
// CHECK: linalg.reduce
func.func @accumulates_into_a_slice(%sums: tensor<3xi32>, %i: index) -> tensor<1xi32> {
  %w = arith.constant dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
  %row = tensor.extract_slice %w[%i, 0] [1, 2] [1, 1] : tensor<3x2xi32> to tensor<1x2xi32>
  %init = tensor.extract_slice %sums[%i] [1] [1] : tensor<3xi32> to tensor<1xi32>
  %y = linalg.reduce { arith.addi } ins(%row : tensor<1x2xi32>) outs(%init : tensor<1xi32>) dimensions = [1]
  return %y : tensor<1xi32>
}

func.func private @pick(%stack: tensor<3x2xi32>, %i: index) -> tensor<2xi32> {
  %zero = arith.constant 0 : index
  %w = tensor.extract_slice %stack[%i, %zero] [1, 2] [1, 1] : tensor<3x2xi32> to tensor<2xi32>
  return %w : tensor<2xi32>
}

// CHECK-LABEL: func.func @constant_offset_in_a_callee
// CHECK: dense<{{\[\[}}1, 4], [9, 16], [25, 36]]>
func.func @constant_offset_in_a_callee(%i: index) -> tensor<2xi32> {
  %stack = arith.constant dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
  %w = func.call @pick(%stack, %i) : (tensor<3x2xi32>, index) -> tensor<2xi32>
  %y = arith.muli %w, %w : tensor<2xi32>
  return %y : tensor<2xi32>
}

// The division could trap although the body never reaches it, so it stays.
// CHECK-LABEL: func.func @scalars_in_a_body
// CHECK: arith.constant 49 : i32
// CHECK: linalg.generic
// CHECK-NOT: arith.muli
// CHECK: arith.divsi
func.func @scalars_in_a_body(%x: tensor<4xi32>) -> tensor<4xi32> {
  %k = arith.constant 7 : i32
  %zero = arith.constant 0 : i32
  %y = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%x : tensor<4xi32>) {
  ^bb0(%a: i32):
    %square = arith.muli %k, %k : i32
    %never = arith.cmpi eq, %a, %square : i32
    %r = scf.if %never -> i32 {
      %q = arith.divsi %k, %zero : i32
      scf.yield %q : i32
    } else {
      scf.yield %square : i32
    }
    linalg.yield %r : i32
  } -> tensor<4xi32>
  return %y : tensor<4xi32>
}

func.func private @unstorable() -> vector<2x2xi32> {
  %w = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  %t = vector.transpose %w, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
  %scalar = arith.constant 0 : i0
  %r = arith.extui %scalar : i0 to i16
  "acme.print"(%r) : (i16) -> ()
  return %t : vector<2x2xi32>
}
