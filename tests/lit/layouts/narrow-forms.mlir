// Products read narrow weights at their stored width, for one row and for many. No tile divides 72.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors half:F16:72x512 bytes:I8:72x512 shifted:I8:72x512 scale:F32:72 words:I32:72x8x8:305419896,-1698898192,253635900,-19088744,1985229328,7,-8 groups:F32:72x8
// DEFINE: %{cpu} = avx2
// DEFINE: %{check} = prefold fold %s --optimize-for=%{cpu} -o out.mlir --report=report.json \
// DEFINE:     --weights=in.safetensors --weights-out=out.safetensors && \
// DEFINE:   %decisions report.json > decisions && FileCheck %s < decisions && \
// DEFINE:   FileCheck %s --check-prefix=STORED < decisions && \
// DEFINE:   prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors --tolerance=1e-5
// RUN: %{check}
// REDEFINE: %{cpu} = avx512
// RUN: %{check}

// CHECK-COUNT-2: pack-matmul made @half linalg.matmul: It reads its weight as f16
// CHECK-COUNT-2: pack-matmul made @bytes linalg.matmul: It reads its weight as si8
// CHECK-NOT: made @shifted linalg.matmul: It reads its weight as
// CHECK-COUNT-2: pack-matmul made @words linalg.matmul: It reads its weight as ui4

// Both products of a function share one copy, and none is wide.
// STORED: weight 'half.{{.*}}xf16>
// STORED-NEXT: weight 'bytes.{{.*}}xi8>
// STORED-NOT: weight '{{(half|bytes|words).*}}xf32>

#all = affine_map<(n, k) -> (n, k)>
#row = affine_map<(n, k) -> (n)>
#x = affine_map<(m, n, k) -> (m, k)>
#w = affine_map<(m, n, k) -> (n, k)>
#y = affine_map<(m, n, k) -> (m, n)>

func.func @half(%one: tensor<1x512xf32>, %many: tensor<21x512xf32>,
    %h: tensor<72x512xf16> {prefold.weight = "half"}) -> (tensor<1x72xf32>, tensor<21x72xf32>) {
  %empty = tensor.empty() : tensor<72x512xf32>
  %w = linalg.generic {indexing_maps = [#all, #all], iterator_types = ["parallel", "parallel"]}
      ins(%h : tensor<72x512xf16>) outs(%empty : tensor<72x512xf32>) {
  ^bb0(%element: f16, %unused: f32):
    %real = arith.extf %element : f16 to f32
    linalg.yield %real : f32
  } -> tensor<72x512xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x72xf32>
  %step = linalg.matmul indexing_maps = [#x, #w, #y] ins(%one, %w : tensor<1x512xf32>, tensor<72x512xf32>) outs(%zeros : tensor<1x72xf32>) -> tensor<1x72xf32>
  %more = arith.constant dense<0.0> : tensor<21x72xf32>
  %prefill = linalg.matmul indexing_maps = [#x, #w, #y] ins(%many, %w : tensor<21x512xf32>, tensor<72x512xf32>) outs(%more : tensor<21x72xf32>) -> tensor<21x72xf32>
  return %step, %prefill : tensor<1x72xf32>, tensor<21x72xf32>
}

func.func @bytes(%one: tensor<1x512xf32>, %many: tensor<21x512xf32>,
    %q: tensor<72x512xi8> {prefold.weight = "bytes"}, %s: tensor<72xf32> {prefold.weight = "scale"}) -> (tensor<1x72xf32>, tensor<21x72xf32>) {
  %empty = tensor.empty() : tensor<72x512xf32>
  %w = linalg.generic {indexing_maps = [#all, #row, #all], iterator_types = ["parallel", "parallel"]}
      ins(%q, %s : tensor<72x512xi8>, tensor<72xf32>) outs(%empty : tensor<72x512xf32>) {
  ^bb0(%element: i8, %scale: f32, %unused: f32):
    %real = arith.sitofp %element : i8 to f32
    %scaled = arith.mulf %real, %scale : f32
    linalg.yield %scaled : f32
  } -> tensor<72x512xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x72xf32>
  %step = linalg.matmul indexing_maps = [#x, #w, #y] ins(%one, %w : tensor<1x512xf32>, tensor<72x512xf32>) outs(%zeros : tensor<1x72xf32>) -> tensor<1x72xf32>
  %more = arith.constant dense<0.0> : tensor<21x72xf32>
  %prefill = linalg.matmul indexing_maps = [#x, #w, #y] ins(%many, %w : tensor<21x512xf32>, tensor<72x512xf32>) outs(%more : tensor<21x72xf32>) -> tensor<21x72xf32>
  return %step, %prefill : tensor<1x72xf32>, tensor<21x72xf32>
}

// A zero point cannot move to the result with the scale.
func.func @shifted(%one: tensor<1x512xf32>, %many: tensor<21x512xf32>,
    %q: tensor<72x512xi8> {prefold.weight = "shifted"}, %s: tensor<72xf32> {prefold.weight = "scale"}) -> (tensor<1x72xf32>, tensor<21x72xf32>) {
  %empty = tensor.empty() : tensor<72x512xf32>
  %w = linalg.generic {indexing_maps = [#all, #row, #all], iterator_types = ["parallel", "parallel"]}
      ins(%q, %s : tensor<72x512xi8>, tensor<72xf32>) outs(%empty : tensor<72x512xf32>) {
  ^bb0(%element: i8, %scale: f32, %unused: f32):
    %real = arith.sitofp %element : i8 to f32
    %point = arith.constant 3.0 : f32
    %centred = arith.subf %real, %point : f32
    %scaled = arith.mulf %centred, %scale : f32
    linalg.yield %scaled : f32
  } -> tensor<72x512xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x72xf32>
  %step = linalg.matmul indexing_maps = [#x, #w, #y] ins(%one, %w : tensor<1x512xf32>, tensor<72x512xf32>) outs(%zeros : tensor<1x72xf32>) -> tensor<1x72xf32>
  %more = arith.constant dense<0.0> : tensor<21x72xf32>
  %prefill = linalg.matmul indexing_maps = [#x, #w, #y] ins(%many, %w : tensor<21x512xf32>, tensor<72x512xf32>) outs(%more : tensor<21x72xf32>) -> tensor<21x72xf32>
  return %step, %prefill : tensor<1x72xf32>, tensor<21x72xf32>
}

func.func @words(%one: tensor<1x512xf32>, %many: tensor<21x512xf32>,
    %q: tensor<72x8x8xi32> {prefold.weight = "words"}, %s: tensor<72x8xf32> {prefold.weight = "groups"}) -> (tensor<1x72xf32>, tensor<21x72xf32>) {
  %empty = tensor.empty() : tensor<72x8x8x8xf32>
  %wide = linalg.generic {iterator_types = ["parallel", "parallel", "parallel", "parallel"], indexing_maps = [
      affine_map<(n, g, w, i) -> (n, g, w)>, affine_map<(n, g, w, i) -> (n, g)>, affine_map<(n, g, w, i) -> (n, g, w, i)>]}
      ins(%q, %s : tensor<72x8x8xi32>, tensor<72x8xf32>) outs(%empty : tensor<72x8x8x8xf32>) {
  ^bb0(%word: i32, %scale: f32, %unused: f32):
    %c4 = arith.constant 4 : i32
    %c8 = arith.constant 8.0 : f32
    %i = linalg.index 3 : index
    %place = arith.index_cast %i : index to i32
    %shift = arith.muli %place, %c4 : i32
    %shifted = arith.shrui %word, %shift : i32
    %field = arith.trunci %shifted : i32 to i4
    %real = arith.uitofp %field : i4 to f32
    %centred = arith.subf %real, %c8 : f32
    %scaled = arith.mulf %centred, %scale : f32
    linalg.yield %scaled : f32
  } -> tensor<72x8x8x8xf32>
  %w = tensor.collapse_shape %wide [[0], [1, 2, 3]] : tensor<72x8x8x8xf32> into tensor<72x512xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x72xf32>
  %step = linalg.matmul indexing_maps = [#x, #w, #y] ins(%one, %w : tensor<1x512xf32>, tensor<72x512xf32>) outs(%zeros : tensor<1x72xf32>) -> tensor<1x72xf32>
  %more = arith.constant dense<0.0> : tensor<21x72xf32>
  %prefill = linalg.matmul indexing_maps = [#x, #w, #y] ins(%many, %w : tensor<21x512xf32>, tensor<72x512xf32>) outs(%more : tensor<21x72xf32>) -> tensor<21x72xf32>
  return %step, %prefill : tensor<1x72xf32>, tensor<21x72xf32>
}
