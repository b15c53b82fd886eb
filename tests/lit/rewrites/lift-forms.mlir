// The forms that a transpose or a pack may take, and the places it may be in.

// RUN: %fold %s %t | FileCheck %s
// RUN: prefold verify %s %t
// RUN: prefold fold %s --max-work=10 --quiet | FileCheck %s --check-prefix=LIMITED
// LIMITED-LABEL: func @generic
// LIMITED: tensor<64x16xi8> to tensor<64x16xf32>

!q = tensor<64x16xi8>
!w = tensor<64x16xf32>
!t = tensor<16x64xf32>
#same = affine_map<(i, j) -> (i, j)>

func.func private @weight() -> !q {
  %q = tensor.generate {
  ^bb0(%i: index, %j: index):
    %sum = arith.subi %i, %j : index
    %byte = arith.index_cast %sum : index to i8
    tensor.yield %byte : i8
  } : !q
  return %q : !q
}

// CHECK-LABEL: func @generic
// CHECK-NEXT: arith.constant {{.*}} : tensor<16x64xi8>
// CHECK-NEXT: arith.sitofp
// CHECK-NEXT: return
func.func @generic() -> !t {
  %q = call @weight() : () -> !q
  %w = arith.sitofp %q : !q to !w
  %e = tensor.empty() : !t
  %y = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>, #same],
      iterator_types = ["parallel", "parallel"]} ins(%w : !w) outs(%e : !t) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> !t
  return %y : !t
}

// CHECK-LABEL: func @tosa
// CHECK-NOT: {{transpose|linalg|tensor\.}}
// CHECK: tosa.mul {{.*}} (tensor<16x64xf32>, tensor<1x64xf32>, tensor<1xi8>)
// CHECK-NEXT: return
func.func @tosa() -> !t {
  %q = call @weight() : () -> !q
  %w = tosa.cast %q : (!q) -> !w
  %scale = "tosa.const"() <{values = dense<0.5> : tensor<64x1xf32>}> : () -> tensor<64x1xf32>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %scaled = tosa.mul %w, %scale, %shift : (!w, tensor<64x1xf32>, tensor<1xi8>) -> !w
  %y = tosa.transpose %scaled {perms = array<i32: 1, 0>} : (!w) -> !t
  return %y : !t
}

// CHECK-LABEL: func @twins
// CHECK-NEXT: arith.constant {{.*}} : tensor<16x64xi8>
// CHECK-NEXT: %[[Y:.*]] = arith.sitofp
// CHECK-NEXT: return %[[Y]], %[[Y]]
func.func @twins() -> (!t, !t) {
  %q = call @weight() : () -> !q
  %w = arith.sitofp %q : !q to !w
  %e = tensor.empty() : !t
  %y = linalg.transpose ins(%w : !w) outs(%e : !t) permutation = [1, 0]
  %z = linalg.transpose ins(%w : !w) outs(%e : !t) permutation = [1, 0]
  return %y, %z : !t, !t
}

// CHECK-LABEL: func @in_a_branch
// CHECK: %[[Y:.*]] = arith.sitofp {{.*}} to tensor<16x64xf32>
// CHECK-NEXT: scf.if
// CHECK-NEXT: scf.yield %[[Y]]
func.func @in_a_branch(%is: i1, %x: !t) -> !t {
  %q = call @weight() : () -> !q
  %w = arith.sitofp %q : !q to !w
  %y = scf.if %is -> !t {
    %e = tensor.empty() : !t
    %t = linalg.transpose ins(%w : !w) outs(%e : !t) permutation = [1, 0]
    scf.yield %t : !t
  } else {
    scf.yield %x : !t
  }
  return %y : !t
}

// CHECK-LABEL: func @below_a_padded_pack
// CHECK-NOT: linalg.{{pack|transpose}}
// CHECK: arith.select
// CHECK-NOT: linalg.{{pack|transpose}}
// CHECK: return
func.func @below_a_padded_pack(%padding: f32) -> tensor<5x16x13xf32> {
  %q = call @weight() : () -> !q
  %w = arith.sitofp %q : !q to !w
  %e = tensor.empty() : tensor<13x16x5xf32>
  %p = linalg.pack %w padding_value(%padding : f32) inner_dims_pos = [0] inner_tiles = [5]
      into %e : !w -> tensor<13x16x5xf32>
  %f = tensor.empty() : tensor<5x16x13xf32>
  %y = linalg.transpose ins(%p : tensor<13x16x5xf32>) outs(%f : tensor<5x16x13xf32>) permutation = [2, 1, 0]
  return %y : tensor<5x16x13xf32>
}

// CHECK-LABEL: func @group_scales_with_padded_rows
// CHECK-NOT: linalg.pack
// CHECK: ins({{.*}} : tensor<13x16x5xi8>, tensor<13x5x2xi8>)
// CHECK-NOT: linalg.pack
func.func @group_scales_with_padded_rows(%padding: f32) -> tensor<13x16x5xf32> {
  %q = call @weight() : () -> !q
  %scales = tensor.extract_slice %q[0, 3] [64, 2] [1, 1] : !q to tensor<64x2xi8>
  %d = tensor.empty() : !w
  %w = linalg.generic {indexing_maps = [#same, affine_map<(i, j) -> (i, j floordiv 8)>, #same],
      iterator_types = ["parallel", "parallel"]} ins(%q, %scales : !q, tensor<64x2xi8>) outs(%d : !w) {
  ^bb0(%code: i8, %scale: i8, %out: f32):
    %a = arith.sitofp %code : i8 to f32
    %b = arith.sitofp %scale : i8 to f32
    %product = arith.mulf %a, %b : f32
    linalg.yield %product : f32
  } -> !w
  %e = tensor.empty() : tensor<13x16x5xf32>
  %y = linalg.pack %w padding_value(%padding : f32) inner_dims_pos = [0] inner_tiles = [5]
      into %e : !w -> tensor<13x16x5xf32>
  return %y : tensor<13x16x5xf32>
}
