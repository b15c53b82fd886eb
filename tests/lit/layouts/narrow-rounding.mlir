// A product reads its weight at the stored width only if no rounding in the decoding is magnified.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors exact:I8:128x64 small:I8:64x64 twice:I8:128x64 rounded:I8:128x64 cancelling:I8:128x64 tiny:I8:128x64 scales:F32:64 points:I32:64:100000003,100000009
// RUN: prefold fold %s --optimize-for=avx2 --max-growth=0 -o out.mlir --report=report.json --weights=in.safetensors --weights-out=out.safetensors
// RUN: %decisions report.json | FileCheck %s --implicit-check-not='It reads its weight as'
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors --tolerance=1e-5

#all = affine_map<(k, n) -> (k, n)>
#by_column = {indexing_maps = [#all, affine_map<(k, n) -> (n)>, #all], iterator_types = ["parallel", "parallel"]}

// CHECK: pack-matmul made @exact linalg.matmul: It reads its weight as ui4
func.func @exact(%x: tensor<1x128xf32>, %q: tensor<128x64xi8> {prefold.weight = "exact"},
    %s: tensor<64xf32> {prefold.weight = "scales"}) -> tensor<1x64xf32> {
  %empty = tensor.empty() : tensor<128x64xf32>
  %w = linalg.generic #by_column ins(%q, %s : tensor<128x64xi8>, tensor<64xf32>) outs(%empty : tensor<128x64xf32>) {
  ^bb0(%byte: i8, %scale: f32, %unused: f32):
    %field = arith.trunci %byte : i8 to i4
    %c8 = arith.constant 8.0 : bf16
    %real = arith.uitofp %field : i4 to bf16
    %centred = arith.subf %real, %c8 : bf16
    %wide = arith.extf %centred : bf16 to f32
    %r = arith.mulf %wide, %scale : f32
    linalg.yield %r : f32
  } -> tensor<128x64xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x64xf32>
  %y = linalg.matmul ins(%x, %w : tensor<1x128xf32>, tensor<128x64xf32>) outs(%zeros : tensor<1x64xf32>) -> tensor<1x64xf32>
  return %y : tensor<1x64xf32>
}

// CHECK: pack-matmul refused @small linalg.matmul: {{.*}}too small to stay in words
func.func @small(%x: tensor<1x64xf32>, %q: tensor<64x64xi8> {prefold.weight = "small"},
    %s: tensor<64xf32> {prefold.weight = "scales"}) -> tensor<1x64xf32> {
  %empty = tensor.empty() : tensor<64x64xf32>
  %w = linalg.generic #by_column ins(%q, %s : tensor<64x64xi8>, tensor<64xf32>) outs(%empty : tensor<64x64xf32>) {
  ^bb0(%byte: i8, %scale: f32, %unused: f32):
    %field = arith.trunci %byte : i8 to i4
    %c8 = arith.constant 8.0 : bf16
    %real = arith.uitofp %field : i4 to bf16
    %centred = arith.subf %real, %c8 : bf16
    %wide = arith.extf %centred : bf16 to f32
    %r = arith.mulf %wide, %scale : f32
    linalg.yield %r : f32
  } -> tensor<64x64xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x64xf32>
  %y = linalg.matmul ins(%x, %w : tensor<1x64xf32>, tensor<64x64xf32>) outs(%zeros : tensor<1x64xf32>) -> tensor<1x64xf32>
  return %y : tensor<1x64xf32>
}

// Adding 2^26 and taking it off rounds to multiples of 8.
func.func @twice(%x: tensor<1x128xf32>, %q: tensor<128x64xi8> {prefold.weight = "twice"},
    %s: tensor<64xf32> {prefold.weight = "scales"}) -> tensor<1x64xf32> {
  %empty = tensor.empty() : tensor<128x64xf32>
  %w = linalg.generic #by_column ins(%q, %s : tensor<128x64xi8>, tensor<64xf32>) outs(%empty : tensor<128x64xf32>) {
  ^bb0(%byte: i8, %scale: f32, %unused: f32):
    %field = arith.trunci %byte : i8 to i4
    %large = arith.constant 67108864.0 : f32
    %real = arith.uitofp %field : i4 to f32
    %up = arith.addf %real, %large : f32
    %down = arith.subf %up, %large : f32
    %r = arith.mulf %down, %scale : f32
    linalg.yield %r : f32
  } -> tensor<128x64xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x64xf32>
  %y = linalg.matmul ins(%x, %w : tensor<1x128xf32>, tensor<128x64xf32>) outs(%zeros : tensor<1x64xf32>) -> tensor<1x64xf32>
  return %y : tensor<1x64xf32>
}

// Near 1024, bf16 holds only multiples of 8.
func.func @rounded(%x: tensor<1x128xf32>, %q: tensor<128x64xi8> {prefold.weight = "rounded"},
    %s: tensor<64xf32> {prefold.weight = "scales"}) -> tensor<1x64xf32> {
  %empty = tensor.empty() : tensor<128x64xf32>
  %w = linalg.generic #by_column ins(%q, %s : tensor<128x64xi8>, tensor<64xf32>) outs(%empty : tensor<128x64xf32>) {
  ^bb0(%byte: i8, %scale: f32, %unused: f32):
    %field = arith.trunci %byte : i8 to i4
    %offset = arith.constant 1024 : i32
    %large = arith.constant 1024.0 : bf16
    %word = arith.extui %field : i4 to i32
    %up = arith.addi %word, %offset : i32
    %real = arith.sitofp %up : i32 to bf16
    %down = arith.subf %real, %large : bf16
    %wide = arith.extf %down : bf16 to f32
    %r = arith.mulf %wide, %scale : f32
    linalg.yield %r : f32
  } -> tensor<128x64xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x64xf32>
  %y = linalg.matmul ins(%x, %w : tensor<1x128xf32>, tensor<128x64xf32>) outs(%zeros : tensor<1x64xf32>) -> tensor<1x64xf32>
  return %y : tensor<1x64xf32>
}

// These zero points cancel exactly as integers, but not in f32.
func.func @cancelling(%x: tensor<1x128xf32>, %q: tensor<128x64xi8> {prefold.weight = "cancelling"},
    %s: tensor<64xi32> {prefold.weight = "points"}) -> tensor<1x64xf32> {
  %empty = tensor.empty() : tensor<128x64xf32>
  %w = linalg.generic #by_column ins(%q, %s : tensor<128x64xi8>, tensor<64xi32>) outs(%empty : tensor<128x64xf32>) {
  ^bb0(%byte: i8, %point: i32, %unused: f32):
    %field = arith.trunci %byte : i8 to i4
    %offset = arith.constant 100000000 : i64
    %word = arith.extui %field : i4 to i64
    %up = arith.addi %word, %offset : i64
    %long = arith.extsi %point : i32 to i64
    %down = arith.subi %up, %long : i64
    %r = arith.sitofp %down : i64 to f32
    linalg.yield %r : f32
  } -> tensor<128x64xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x64xf32>
  %y = linalg.matmul ins(%x, %w : tensor<1x128xf32>, tensor<128x64xf32>) outs(%zeros : tensor<1x64xf32>) -> tensor<1x64xf32>
  return %y : tensor<1x64xf32>
}

// Neither of these factors fits f32.
func.func @tiny(%x: tensor<1x128xf32>, %q: tensor<128x64xi8> {prefold.weight = "tiny"},
    %s: tensor<64xf32> {prefold.weight = "scales"}) -> tensor<1x64xf32> {
  %empty = tensor.empty() : tensor<128x64xf32>
  %w = linalg.generic #by_column ins(%q, %s : tensor<128x64xi8>, tensor<64xf32>) outs(%empty : tensor<128x64xf32>) {
  ^bb0(%byte: i8, %scale: f32, %unused: f32):
    %field = arith.trunci %byte : i8 to i4
    %small = arith.constant 1.0e-60 : f64
    %large = arith.constant 1.0e60 : f64
    %real = arith.uitofp %field : i4 to f64
    %down = arith.mulf %real, %small : f64
    %up = arith.mulf %down, %large : f64
    %rounded = arith.truncf %up : f64 to f32
    %r = arith.mulf %rounded, %scale : f32
    linalg.yield %r : f32
  } -> tensor<128x64xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x64xf32>
  %y = linalg.matmul ins(%x, %w : tensor<1x128xf32>, tensor<128x64xf32>) outs(%zeros : tensor<1x64xf32>) -> tensor<1x64xf32>
  return %y : tensor<1x64xf32>
}
