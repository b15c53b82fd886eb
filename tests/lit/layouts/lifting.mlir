// What moves the elements of a widened weight rises to the narrow one, or has a reason.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors a:I8:32x64 b:I8:32x64 c:I8:32x64 d:I8:32x64 e:I8:32x64 f:I8:32x64 g:I8:32x64 s:F32:32x2 t:F32:32x2
// RUN: prefold fold %s -o out.mlir --weights=in.safetensors --weights-out=out.safetensors --report=report.json --max-growth=512
// RUN: %decisions report.json > decisions
// RUN: cat decisions out.mlir | FileCheck %s
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors

// CHECK-DAG: lift-to-narrow refused @shared tensor.extract_slice: The rearranged constants would add 1.5 KiB, which is over the budget.
// CHECK-DAG: lift-to-narrow refused @parts_groups linalg.generic: It parts the elements that share a scale
// CHECK-DAG: lift-to-narrow refused @could_trap tensor.extract_slice: {{.*}} might trap.

!q = tensor<32x64xi8>
!f = tensor<32x64xf32>
!s = tensor<32x2xf32>
!quantized = tensor<32x64x!quant.uniform<i8:f32, 0.5:3>>
#all = affine_map<(i, j) -> (i, j)>
#dequantize = {indexing_maps = [#all, affine_map<(i, j) -> (i, j floordiv 32)>, #all], iterator_types = ["parallel", "parallel"]}
#each = {indexing_maps = [#all], iterator_types = ["parallel", "parallel"]}

// Shards free the weight only between them.
// CHECK-LABEL: func @shards
// CHECK-SAME: xi8> {{.*}}xf32> {{.*}}xi8> {{.*}}xf32> {
// CHECK-NOT: extract_slice
func.func @shards(%q: !q {prefold.weight = "a"}, %s: !s {prefold.weight = "s"}) -> (tensor<32x32xf32>, tensor<32x32xf32>) {
  %e = tensor.empty() : !f
  %w = linalg.generic #dequantize ins(%q, %s : !q, !s) outs(%e : !f) {
  ^bb0(%x: i8, %scale: f32, %o: f32):
    %real = arith.sitofp %x : i8 to f32
    %y = arith.mulf %real, %scale : f32
    linalg.yield %y : f32
  } -> !f
  %left = tensor.extract_slice %w[0, 0] [32, 32] [1, 1] : !f to tensor<32x32xf32>
  %right = tensor.extract_slice %w[0, 32] [32, 32] [1, 1] : !f to tensor<32x32xf32>
  return %left, %right : tensor<32x32xf32>, tensor<32x32xf32>
}

// CHECK-LABEL: func @swizzled_dcast
// CHECK-SAME: xi8>
// CHECK-NOT: {{tensor.extract|quant}}
func.func @swizzled_dcast(%q: !q {prefold.weight = "b"}) -> !f {
  %typed = quant.scast %q : !q to !quantized
  %w = quant.dcast %typed : !quantized to !f
  %e = tensor.empty() : !f
  %m = linalg.generic #each outs(%e : !f) {
  ^bb0(%o: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %k = arith.xori %i, %j : index
    %x = tensor.extract %w[%i, %k] : !f
    linalg.yield %x : f32
  } -> !f
  return %m : !f
}

// Parts that are made alike need no mask.
// CHECK-LABEL: func @joined
// CHECK-SAME: tensor<64x64xi8>
// CHECK-NEXT: arith.sitofp
// CHECK-NEXT: return
func.func @joined(%p: !q {prefold.weight = "c"}, %q: !q {prefold.weight = "d"}) -> tensor<64x64xf32> {
  %v = arith.sitofp %p : !q to !f
  %w = arith.sitofp %q : !q to !f
  %m = tensor.concat dim(0) %v, %w : (!f, !f) -> tensor<64x64xf32>
  return %m : tensor<64x64xf32>
}

// CHECK-LABEL: func @shared
func.func @shared(%q: !q {prefold.weight = "e"}) -> (!f, tensor<24x64xf32>) {
  %w = arith.sitofp %q : !q to !f
  %m = tensor.extract_slice %w[0, 0] [24, 64] [1, 1] : !f to tensor<24x64xf32>
  return %w, %m : !f, tensor<24x64xf32>
}

func.func @parts_groups(%q: !q {prefold.weight = "f"}, %s: !s {prefold.weight = "t"}) -> !f {
  %e = tensor.empty() : !f
  %w = linalg.generic #dequantize ins(%q, %s : !q, !s) outs(%e : !f) {
  ^bb0(%x: i8, %scale: f32, %o: f32):
    %real = arith.sitofp %x : i8 to f32
    %y = arith.mulf %real, %scale : f32
    linalg.yield %y : f32
  } -> !f
  %m = linalg.generic #each outs(%e : !f) {
  ^bb0(%o: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %c5 = arith.constant 5 : index
    %c64 = arith.constant 64 : index
    %far = arith.muli %j, %c5 : index
    %k = arith.remui %far, %c64 : index
    %x = tensor.extract %w[%i, %k] : !f
    linalg.yield %x : f32
  } -> !f
  return %m : !f
}

func.func @could_trap(%q: !q {prefold.weight = "g"}) -> tensor<24x64xi32> {
  %w = arith.extui %q : !q to tensor<32x64xi32>
  %one = arith.constant dense<1> : tensor<32x64xi32>
  %odd = arith.ori %w, %one : tensor<32x64xi32>
  %d = arith.divui %w, %odd : tensor<32x64xi32>
  %m = tensor.extract_slice %d[0, 0] [24, 64] [1, 1] : tensor<32x64xi32> to tensor<24x64xi32>
  return %m : tensor<24x64xi32>
}
