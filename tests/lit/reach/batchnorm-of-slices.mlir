// A scale goes into a sliced weight only if one index picks both, since only then can their product be made and checked ahead.
// RUN: prefold fold %s --fold-batchnorm --report=%t.txt | FileCheck %s --implicit-check-not=cf.assert
// RUN: FileCheck %s --check-prefix=WHY < %t.txt

!t = tensor<2x2xf32>
!s = tensor<2xf32>

// CHECK-LABEL: func private @alike
// CHECK-NOT: arith.mulf
// CHECK: return
func.func private @alike(%x: !t, %w: !t, %scale: !s) -> !t {
  %zeros = arith.constant dense<0.0> : !t
  %y = linalg.matmul ins(%x, %w : !t, !t) outs(%zeros : !t) -> !t
  %spread = linalg.broadcast ins(%scale : !s) outs(%zeros : !t) dimensions = [0]
  %scaled = arith.mulf %y, %spread : !t
  return %scaled : !t
}

// CHECK-LABEL: func private @unlike
// CHECK: arith.mulf
// WHY: fold-batchnorm: {{.*}} in @unlike, and 1 like it
// WHY-NEXT: Its scale varies by caller or by slice in another way than the weight.
func.func private @unlike(%x: !t, %w: !t, %scale: !s) -> !t {
  %zeros = arith.constant dense<0.0> : !t
  %y = linalg.matmul ins(%x, %w : !t, !t) outs(%zeros : !t) -> !t
  %spread = linalg.broadcast ins(%scale : !s) outs(%zeros : !t) dimensions = [0]
  %scaled = arith.mulf %y, %spread : !t
  return %scaled : !t
}

// One index picks both, but from stacks that two indices have picked.
// CHECK-LABEL: func @nested
// CHECK: arith.mulf
func.func @nested(%x: !t, %i: index, %j: index, %k: index) -> !t {
  %weights = arith.constant dense<[[[[1.0, 2.0], [3.0, 4.0]]], [[[5.0, 6.0], [7.0, 9.0]]]]> : tensor<2x1x2x2xf32>
  %scales = arith.constant dense<[[[2.0, 3.0]], [[4.0, 6.0]]]> : tensor<2x1x2xf32>
  %some = tensor.extract_slice %weights[%i, 0, 0, 0] [1, 1, 2, 2] [1, 1, 1, 1] : tensor<2x1x2x2xf32> to tensor<1x2x2xf32>
  %others = tensor.extract_slice %scales[%j, 0, 0] [1, 1, 2] [1, 1, 1] : tensor<2x1x2xf32> to tensor<1x2xf32>
  %w = tensor.extract_slice %some[%k, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<1x2x2xf32> to !t
  %scale = tensor.extract_slice %others[%k, 0] [1, 2] [1, 1] : tensor<1x2xf32> to !s
  %zeros = arith.constant dense<0.0> : !t
  %y = linalg.matmul ins(%x, %w : !t, !t) outs(%zeros : !t) -> !t
  %spread = linalg.broadcast ins(%scale : !s) outs(%zeros : !t) dimensions = [0]
  %scaled = arith.mulf %y, %spread : !t
  return %scaled : !t
}

// Only the init is picked by another index. The scale folds, and what joins it with the init is left to the run.
// CHECK-LABEL: func @other_init
// CHECK-NOT: scf.for
// CHECK: return
func.func @other_init(%x: !t, %i: index, %j: index, %k: index) -> !t {
  %weights = arith.constant dense<[[[[1.0, 2.0], [3.0, 4.0]]], [[[5.0, 6.0], [7.0, 10.0]]]]> : tensor<2x1x2x2xf32>
  %inits = arith.constant dense<[[[[2.0, 2.0], [3.0, 4.0]]], [[[5.0, 6.0], [7.0, 11.0]]]]> : tensor<2x1x2x2xf32>
  %scale = arith.constant dense<[2.0, 7.0]> : !s
  %some = tensor.extract_slice %weights[%i, 0, 0, 0] [1, 1, 2, 2] [1, 1, 1, 1] : tensor<2x1x2x2xf32> to tensor<1x2x2xf32>
  %others = tensor.extract_slice %inits[%j, 0, 0, 0] [1, 1, 2, 2] [1, 1, 1, 1] : tensor<2x1x2x2xf32> to tensor<1x2x2xf32>
  %w = tensor.extract_slice %some[%k, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<1x2x2xf32> to !t
  %init = tensor.extract_slice %others[%k, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<1x2x2xf32> to !t
  %y = linalg.matmul ins(%x, %w : !t, !t) outs(%init : !t) -> !t
  %empty = tensor.empty() : !t
  %spread = linalg.broadcast ins(%scale : !s) outs(%empty : !t) dimensions = [0]
  %scaled = arith.mulf %y, %spread : !t
  return %scaled : !t
}

// The init could trap on the slice that is not picked, so it stays too.
// CHECK-LABEL: func @trapping_init
// CHECK-NOT: scf.for
// CHECK: arith.divsi
func.func @trapping_init(%x: !t, %i: index) -> !t {
  %weights = arith.constant dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 12.0]]]> : tensor<2x2x2xf32>
  %inits = arith.constant dense<[[[2, 2], [3, 4]], [[5, 6], [7, 0]]]> : tensor<2x2x2xi32>
  %scale = arith.constant dense<[2.0, 9.0]> : tensor<2xf32>
  %w = tensor.extract_slice %weights[%i, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<2x2x2xf32> to !t
  %n = tensor.extract_slice %inits[%i, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<2x2x2xi32> to tensor<2x2xi32>
  %q = arith.divsi %n, %n : tensor<2x2xi32>
  %init = arith.sitofp %q : tensor<2x2xi32> to !t
  %y = linalg.matmul ins(%x, %w : !t, !t) outs(%init : !t) -> !t
  %empty = tensor.empty() : !t
  %spread = linalg.broadcast ins(%scale : tensor<2xf32>) outs(%empty : !t) dimensions = [0]
  %scaled = arith.mulf %y, %spread : !t
  return %scaled : !t
}

func.func @main(%x: !t, %i: index, %j: index) -> !t {
  %firsts = arith.constant dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf32>
  %seconds = arith.constant dense<[[[2.0, 1.0], [4.0, 3.0]], [[6.0, 5.0], [8.0, 7.0]]]> : tensor<2x2x2xf32>
  %scales = arith.constant dense<[[2.0, 3.0], [4.0, 5.0]]> : !t
  %first = tensor.extract_slice %firsts[%i, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<2x2x2xf32> to !t
  %second = tensor.extract_slice %seconds[%i, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<2x2x2xf32> to !t
  %own = tensor.extract_slice %scales[%i, 0] [1, 2] [1, 1] : !t to !s
  %other = tensor.extract_slice %scales[%j, 0] [1, 2] [1, 1] : !t to !s
  %a = call @alike(%x, %first, %own) : (!t, !t, !s) -> !t
  %b = call @alike(%a, %second, %own) : (!t, !t, !s) -> !t
  %c = call @unlike(%b, %first, %other) : (!t, !t, !s) -> !t
  %d = call @unlike(%c, %second, %other) : (!t, !t, !s) -> !t
  return %d : !t
}
