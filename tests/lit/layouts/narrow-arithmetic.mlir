// Integer arithmetic in a decoding, when a product is to read its weight at the stored width.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors words:I32:72x8x8:305419896,-1698898192,253635900,-19088744,1985229328,7,-8 codes:I32:72x8:70000,131072,200000
// RUN: prefold fold %s --optimize-for=avx2 -o out.mlir --report=report.json --weights=in.safetensors --weights-out=out.safetensors
// RUN: %decisions report.json | FileCheck %s --implicit-check-not='It reads its weight as'
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors --tolerance=1e-5

#word = affine_map<(n, g, w, i) -> (n, g, w)>
#group = affine_map<(n, g, w, i) -> (n, g)>
#all = affine_map<(n, g, w, i) -> (n, g, w, i)>
#x = affine_map<(m, n, k) -> (m, k)>
#w = affine_map<(m, n, k) -> (n, k)>
#y = affine_map<(m, n, k) -> (m, n)>

// CHECK: pack-matmul made @second_result linalg.matmul: It reads its weight as ui4
func.func @second_result(%x: tensor<1x512xf32>, %q: tensor<72x8x8xi32> {prefold.weight = "words"},
    %s: tensor<72x8xi32> {prefold.weight = "codes"}) -> tensor<1x72xf32> {
  %empty = tensor.empty() : tensor<72x8x8x8xf32>
  %wide = linalg.generic {iterator_types = ["parallel", "parallel", "parallel", "parallel"], indexing_maps = [#word, #group, #all]}
      ins(%q, %s : tensor<72x8x8xi32>, tensor<72x8xi32>) outs(%empty : tensor<72x8x8x8xf32>) {
  ^bb0(%word: i32, %code: i32, %unused: f32):
    %c4 = arith.constant 4 : i32
    %i = linalg.index 3 : index
    %place = arith.index_cast %i : index to i32
    %shift = arith.muli %place, %c4 : i32
    %shifted = arith.shrui %word, %shift : i32
    %field = arith.trunci %shifted : i32 to i4
    %real = arith.uitofp %field : i4 to f32
    %low, %high = arith.mului_extended %code, %code : i32
    %scale = arith.uitofp %high : i32 to f32
    %scaled = arith.mulf %real, %scale : f32
    linalg.yield %scaled : f32
  } -> tensor<72x8x8x8xf32>
  %w = tensor.collapse_shape %wide [[0], [1, 2, 3]] : tensor<72x8x8x8xf32> into tensor<72x512xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x72xf32>
  %y = linalg.matmul indexing_maps = [#x, #w, #y] ins(%x, %w : tensor<1x512xf32>, tensor<72x512xf32>) outs(%zeros : tensor<1x72xf32>) -> tensor<1x72xf32>
  return %y : tensor<1x72xf32>
}

// The second sum wraps for every field, so 200 is no zero point.
func.func @wrapping(%x: tensor<1x512xf32>, %q: tensor<72x8x8xi32> {prefold.weight = "words"},
    %s: tensor<72x8xi32> {prefold.weight = "codes"}) -> tensor<1x72xf32> {
  %empty = tensor.empty() : tensor<72x8x8x8xf32>
  %wide = linalg.generic {iterator_types = ["parallel", "parallel", "parallel", "parallel"], indexing_maps = [#word, #group, #all]}
      ins(%q, %s : tensor<72x8x8xi32>, tensor<72x8xi32>) outs(%empty : tensor<72x8x8x8xf32>) {
  ^bb0(%word: i32, %code: i32, %unused: f32):
    %c4 = arith.constant 4 : i32
    %i = linalg.index 3 : index
    %place = arith.index_cast %i : index to i32
    %shift = arith.muli %place, %c4 : i32
    %shifted = arith.shrui %word, %shift : i32
    %field = arith.trunci %shifted : i32 to i4
    %c100 = arith.constant 100 : i8
    %byte = arith.extui %field : i4 to i8
    %once = arith.addi %byte, %c100 : i8
    %twice = arith.addi %once, %c100 : i8
    %real = arith.sitofp %twice : i8 to f32
    %scale = arith.uitofp %code : i32 to f32
    %scaled = arith.mulf %real, %scale : f32
    linalg.yield %scaled : f32
  } -> tensor<72x8x8x8xf32>
  %w = tensor.collapse_shape %wide [[0], [1, 2, 3]] : tensor<72x8x8x8xf32> into tensor<72x512xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x72xf32>
  %y = linalg.matmul indexing_maps = [#x, #w, #y] ins(%x, %w : tensor<1x512xf32>, tensor<72x512xf32>) outs(%zeros : tensor<1x72xf32>) -> tensor<1x72xf32>
  return %y : tensor<1x72xf32>
}
