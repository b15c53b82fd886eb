// RUN: prefold split %s -o %t.mlir --recipe=%t.recipe.mlir --quiet
// RUN: FileCheck %s < %t.mlir

// Padding needs a literal zero of each leaf, which a complex number has not.
// CHECK: complex.re
// CHECK: tensor.pad
#all = affine_map<(i, j) -> (i, j)>
#column = affine_map<(i, j) -> (j)>
ml_program.global private @q(#ml_program.extern<tensor<1024x3xi8>>) : tensor<1024x3xi8>
func.func @main() -> tensor<1024x4xf32> {
  %q = ml_program.global_load_const @q : tensor<1024x3xi8>
  %s = arith.constant dense<[(1.0, 2.0), (3.0, 4.0), (5.0, 6.0)]> : tensor<3xcomplex<f32>>
  %empty = tensor.empty() : tensor<1024x3xf32>
  %w = linalg.generic {indexing_maps = [#all, #column, #all], iterator_types = ["parallel", "parallel"]}
      ins(%q, %s : tensor<1024x3xi8>, tensor<3xcomplex<f32>>) outs(%empty : tensor<1024x3xf32>) {
  ^bb0(%level: i8, %scale: complex<f32>, %out: f32):
    %wide = arith.sitofp %level : i8 to f32
    %real = complex.re %scale : complex<f32>
    %y = arith.mulf %wide, %real : f32
    linalg.yield %y : f32
  } -> tensor<1024x3xf32>
  %zero = arith.constant 0.0 : f32
  %p = tensor.pad %w low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<1024x3xf32> to tensor<1024x4xf32>
  return %p : tensor<1024x4xf32>
}
