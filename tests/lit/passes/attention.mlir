// The scale, rotary table, mask, keys and values of an attention block fold.

// RUN: prefold fold %s -o %t --quiet
// RUN: FileCheck %s < %t --implicit-check-not=math. --implicit-check-not=linalg.transpose \
// RUN:   --implicit-check-not=tensor.generate --implicit-check-not=linalg.matmul
// RUN: prefold verify %s %t --tolerance=1e-6

// CHECK: linalg.matmul
// CHECK: linalg.softmax
// CHECK: linalg.matmul
!m = tensor<2x2xf32>
func.func @main(%query: !m) -> !m {
  %zero = arith.constant dense<0.0> : !m
  %empty = tensor.empty() : !m
  %context = arith.constant dense<[[0.5, -1.0], [2.0, 0.25]]> : !m
  %toKeys = arith.constant dense<[[1.0, 0.5], [-0.5, 1.5]]> : !m
  %toValues = arith.constant dense<[[2.0, -1.0], [0.75, 1.0]]> : !m
  %keys = linalg.matmul ins(%context, %toKeys : !m, !m) outs(%zero : !m) -> !m
  %values = linalg.matmul ins(%context, %toValues : !m, !m) outs(%zero : !m) -> !m
  %columns = linalg.transpose ins(%keys : !m) outs(%empty : !m) permutation = [1, 0]

  %angles = arith.constant dense<[[0.0, 0.1], [1.0, 0.2]]> : !m
  %rotary = math.cos %angles : !m
  %width = arith.constant dense<2.0> : !m
  %scale = math.rsqrt %width : !m
  %mask = tensor.generate {
  ^bb0(%row: index, %column: index):
    %isAhead = arith.cmpi ugt, %column, %row : index
    %never = arith.constant 0xFF800000 : f32
    %free = arith.constant 0.0 : f32
    %bias = arith.select %isAhead, %never, %free : f32
    tensor.yield %bias : f32
  } : !m

  %turned = arith.mulf %query, %rotary : !m
  %scores = linalg.matmul ins(%turned, %columns : !m, !m) outs(%zero : !m) -> !m
  %scaled = arith.mulf %scores, %scale : !m
  %masked = arith.addf %scaled, %mask : !m
  %weights = linalg.softmax dimension(1) ins(%masked : !m) outs(%empty : !m) -> !m
  %result = linalg.matmul ins(%weights, %values : !m, !m) outs(%zero : !m) -> !m
  return %result : !m
}
