// RUN: prefold fold %s --optimize-for=avx2 -o %t.mlir --quiet
// RUN: FileCheck %s < %t.mlir
// RUN: prefold verify %s %t.mlir --tolerance=1e-5

!scores = tensor<2x13x13xf32>
!totals = tensor<2x13xf32>
!q = tensor<2x13x8xf32>
!k = tensor<2x8x13xf32>
#all = affine_map<(h, r, k) -> (h, r, k)>
#row = affine_map<(h, r, k) -> (h, r)>
#key = affine_map<(h, r, k) -> (h, k)>
#mask = affine_map<(h, r, k) -> (r, k)>
#sumRows = {indexing_maps = [#all, #row], iterator_types = ["parallel", "parallel", "reduction"]}
#byRow = {indexing_maps = [#all, #row, #all], iterator_types = ["parallel", "parallel", "parallel"]}

// The padding of the last tile would add exp(0) to each sum.
// CHECK-LABEL: func @attention
// CHECK:      %[[Q:.*]] = linalg.pack %arg0
// CHECK:      %[[K:.*]] = linalg.pack %arg1
// CHECK:      linalg.batch_mmt4d ins(%[[K]], %[[Q]]
// CHECK-NOT:  linalg.unpack
// CHECK:      linalg.pack %arg3 {{.*}} -> tensor<2x2x8x8xf32>
// CHECK-NOT:  linalg.unpack
// CHECK:      linalg.batch_mmt4d ins({{.*}} : tensor<2x2x16x8x1xf32>, tensor<2x1x16x8x1xf32>)
func.func @attention(%q: !q, %k: !k, %v: !q, %mask: tensor<13x13xf32>) -> !q {
  %c0 = arith.constant 0.0 : f32
  %square = tensor.empty() : !scores
  %none = linalg.fill ins(%c0 : f32) outs(%square : !scores) -> !scores
  %s = linalg.batch_matmul ins(%q, %k : !q, !k) outs(%none : !scores) -> !scores
  %e = linalg.generic {indexing_maps = [#all, #mask, #all], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%s, %mask : !scores, tensor<13x13xf32>) outs(%none : !scores) {
  ^bb0(%x: f32, %m: f32, %out: f32):
    %masked = arith.addf %x, %m : f32
    %y = math.exp %masked : f32
    linalg.yield %y : f32
  } -> !scores
  %column = tensor.empty() : !totals
  %zero = linalg.fill ins(%c0 : f32) outs(%column : !totals) -> !totals
  %t = linalg.reduce { arith.addf } ins(%e : !scores) outs(%zero : !totals) dimensions = [2]
  %p = linalg.generic #byRow ins(%e, %t : !scores, !totals) outs(%none : !scores) {
  ^bb0(%x: f32, %total: f32, %out: f32):
    %y = arith.divf %x, %total : f32
    linalg.yield %y : f32
  } -> !scores
  %init = arith.constant dense<0.0> : !q
  %y = linalg.batch_matmul ins(%p, %v : !scores, !q) outs(%init : !q) -> !q
  return %y : !q
}

// A NaN may stand in for the padding, unless a flag rules NaNs out.
// CHECK-LABEL: func @largest_number
// CHECK:      %[[MAX:.*]] = arith.maxnumf %{{.*}} : f32
// CHECK-NEXT: linalg.yield %[[MAX]]
// CHECK:      arith.maxnumf {{.*}} fastmath<nnan>
// CHECK:      arith.select
// CHECK-NEXT: linalg.yield
func.func @largest_number(%q: !q, %k: !k, %v: !q) -> !q {
  %low = arith.constant -50.0 : f32
  %lowest = arith.constant -1.0e3 : f32
  %square = tensor.empty() : !scores
  %start = linalg.fill ins(%low : f32) outs(%square : !scores) -> !scores
  %s = linalg.batch_matmul ins(%q, %k : !q, !k) outs(%start : !scores) -> !scores
  %column = tensor.empty() : !totals
  %first = linalg.fill ins(%lowest : f32) outs(%column : !totals) -> !totals
  %t = linalg.reduce { arith.maxnumf } ins(%s : !scores) outs(%first : !totals) dimensions = [2]
  %u = linalg.reduce { arith.maxnumf {fastmath = #arith.fastmath<nnan>} } ins(%s : !scores) outs(%first : !totals) dimensions = [2]
  %p = linalg.generic {indexing_maps = [#all, #row, #row, #all], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%s, %t, %u : !scores, !totals, !totals) outs(%square : !scores) {
  ^bb0(%x: f32, %one: f32, %other: f32, %out: f32):
    %shifted = arith.subf %x, %one : f32
    %y = arith.divf %shifted, %other : f32
    linalg.yield %y : f32
  } -> !scores
  %init = arith.constant dense<0.0> : !q
  %y = linalg.batch_matmul ins(%p, %v : !scores, !q) outs(%init : !q) -> !q
  return %y : !q
}

// CHECK-LABEL: func @totals_are_returned
// CHECK: linalg.unpack {{.*}} -> tensor<2x13x13xf32>
func.func @totals_are_returned(%q: !q, %k: !k, %v: !q) -> (!q, !totals) {
  %c0 = arith.constant 0.0 : f32
  %square = tensor.empty() : !scores
  %none = linalg.fill ins(%c0 : f32) outs(%square : !scores) -> !scores
  %s = linalg.batch_matmul ins(%q, %k : !q, !k) outs(%none : !scores) -> !scores
  %column = tensor.empty() : !totals
  %zero = linalg.fill ins(%c0 : f32) outs(%column : !totals) -> !totals
  %t = linalg.reduce { arith.maximumf } ins(%s : !scores) outs(%zero : !totals) dimensions = [2]
  %p = linalg.generic #byRow ins(%s, %t : !scores, !totals) outs(%none : !scores) {
  ^bb0(%x: f32, %total: f32, %out: f32):
    %y = arith.subf %x, %total : f32
    linalg.yield %y : f32
  } -> !scores
  %init = arith.constant dense<0.0> : !q
  %y = linalg.batch_matmul ins(%p, %v : !scores, !q) outs(%init : !q) -> !q
  return %y, %t : !q, !totals
}

// CHECK-LABEL: func @totals_of_rows_go_along_columns
// CHECK: linalg.unpack {{.*}} -> tensor<2x13x13xf32>
func.func @totals_of_rows_go_along_columns(%q: !q, %k: !k, %v: !q) -> !q {
  %c0 = arith.constant 0.0 : f32
  %square = tensor.empty() : !scores
  %none = linalg.fill ins(%c0 : f32) outs(%square : !scores) -> !scores
  %s = linalg.batch_matmul ins(%q, %k : !q, !k) outs(%none : !scores) -> !scores
  %column = tensor.empty() : !totals
  %zero = linalg.fill ins(%c0 : f32) outs(%column : !totals) -> !totals
  %t = linalg.reduce { arith.maximumf } ins(%s : !scores) outs(%zero : !totals) dimensions = [2]
  %p = linalg.generic {indexing_maps = [#all, #key, #all], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%s, %t : !scores, !totals) outs(%none : !scores) {
  ^bb0(%x: f32, %total: f32, %out: f32):
    %y = arith.subf %x, %total : f32
    linalg.yield %y : f32
  } -> !scores
  %init = arith.constant dense<0.0> : !q
  %y = linalg.batch_matmul ins(%p, %v : !scores, !q) outs(%init : !q) -> !q
  return %y : !q
}

// CHECK-LABEL: func @reads_the_position
// CHECK: linalg.unpack {{.*}} -> tensor<2x13x13xf32>
func.func @reads_the_position(%q: !q, %k: !k, %v: !q) -> !q {
  %c0 = arith.constant 0.0 : f32
  %square = tensor.empty() : !scores
  %none = linalg.fill ins(%c0 : f32) outs(%square : !scores) -> !scores
  %s = linalg.batch_matmul ins(%q, %k : !q, !k) outs(%none : !scores) -> !scores
  %column = tensor.empty() : !totals
  %zero = linalg.fill ins(%c0 : f32) outs(%column : !totals) -> !totals
  %t = linalg.generic #sumRows ins(%s : !scores) outs(%zero : !totals) {
  ^bb0(%x: f32, %out: f32):
    %row = linalg.index 1 : index
    %key = linalg.index 2 : index
    %isOwn = arith.cmpi eq, %row, %key : index
    %y = arith.select %isOwn, %x, %out : f32
    linalg.yield %y : f32
  } -> !totals
  %p = linalg.generic #byRow ins(%s, %t : !scores, !totals) outs(%none : !scores) {
  ^bb0(%x: f32, %total: f32, %out: f32):
    %y = arith.subf %x, %total : f32
    linalg.yield %y : f32
  } -> !scores
  %init = arith.constant dense<0.0> : !q
  %y = linalg.batch_matmul ins(%p, %v : !scores, !q) outs(%init : !q) -> !q
  return %y : !q
}

// CHECK-LABEL: func @totals_of_heads_go_along_keys
// CHECK: linalg.unpack {{.*}} -> tensor<16x16x16xf32>
func.func @totals_of_heads_go_along_keys(%q: tensor<16x16x8xf32>, %k: tensor<16x8x16xf32>, %v: tensor<16x16x8xf32>) -> tensor<16x16x8xf32> {
  %none = tensor.empty() : tensor<16x16x16xf32>
  %c0 = arith.constant 0.0 : f32
  %square = linalg.fill ins(%c0 : f32) outs(%none : tensor<16x16x16xf32>) -> tensor<16x16x16xf32>
  %s = linalg.batch_matmul ins(%q, %k : tensor<16x16x8xf32>, tensor<16x8x16xf32>) outs(%square : tensor<16x16x16xf32>) -> tensor<16x16x16xf32>
  %column = tensor.empty() : tensor<16x16xf32>
  %zero = linalg.fill ins(%c0 : f32) outs(%column : tensor<16x16xf32>) -> tensor<16x16xf32>
  %t = linalg.reduce { arith.maximumf } ins(%s : tensor<16x16x16xf32>) outs(%zero : tensor<16x16xf32>) dimensions = [2]
  %p = linalg.generic {iterator_types = ["parallel", "parallel", "parallel"], indexing_maps = [
      affine_map<(h, r, k) -> (h, r, k)>, affine_map<(h, r, k) -> (k, r)>, affine_map<(h, r, k) -> (h, r, k)>]}
      ins(%s, %t : tensor<16x16x16xf32>, tensor<16x16xf32>) outs(%square : tensor<16x16x16xf32>) {
  ^bb0(%x: f32, %total: f32, %out: f32):
    %y = arith.subf %x, %total : f32
    linalg.yield %y : f32
  } -> tensor<16x16x16xf32>
  %init = arith.constant dense<0.0> : tensor<16x16x8xf32>
  %y = linalg.batch_matmul ins(%p, %v : tensor<16x16x16xf32>, tensor<16x16x8xf32>) outs(%init : tensor<16x16x8xf32>) -> tensor<16x16x8xf32>
  return %y : tensor<16x16x8xf32>
}
