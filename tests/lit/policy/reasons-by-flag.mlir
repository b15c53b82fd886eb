// The reasons that a flag brings or lifts.
// RUN: split-file %s %t && cd %t

// RUN: %fold exact.mlir out --exact | FileCheck %s --check-prefix=EXACT
// RUN: %fold exact.mlir out | FileCheck %s --check-prefix=FOLDS
// EXACT: math.exp kept inexact: {{.*}} [suggestion: Drop --exact.]
// EXACT: math.sqrt hoisted
// EXACT: linalg.reduce kept inexact
// EXACT: linalg.reduce hoisted
// FOLDS-NOT: kept
// FOLDS: module

// RUN: %fold work.mlir out --max-work=100 | FileCheck %s --check-prefix=WORK
// RUN: %fold work.mlir out --memory-limit=1KiB | FileCheck %s --check-prefix=WORK
// RUN: %fold work.mlir out --max-work=1e5 | FileCheck %s --check-prefix=FOLDS
// WORK: tensor.generate kept cost-limit

// RUN: prefold explain named.mlir --format=json | %decisions | FileCheck %s --check-prefix=NAMED
// NAMED: @types arith.trunci kept no-lowering: The checkpoint cannot hold a tensor<4xi3>.
// NAMED: @types arith.trunci hoisted
// NAMED: @shapes tensor.extract_slice kept dynamic-shape
// NAMED: @shapes tensor.extract_slice hoisted

//--- exact.mlir
func.func @main() -> (tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<f32>) {
  %w = arith.constant dense<[1.0, 4.0]> : tensor<2xf32>
  %zero = arith.constant dense<0.0> : tensor<f32>
  %exp = math.exp %w : tensor<2xf32>
  %sqrt = math.sqrt %w : tensor<2xf32>
  %sum = linalg.reduce { arith.addf } ins(%w : tensor<2xf32>) outs(%zero : tensor<f32>) dimensions = [0]
  %max = linalg.reduce { arith.maximumf } ins(%w : tensor<2xf32>) outs(%zero : tensor<f32>) dimensions = [0]
  return %exp, %sqrt, %sum, %max : tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<f32>
}

//--- work.mlir
func.func @main() -> tensor<1000xindex> {
  %iota = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<1000xindex>
  return %iota : tensor<1000xindex>
}

//--- named.mlir
func.func @types(%w: tensor<4xi32> {prefold.weight = "w"}) -> (tensor<4xi3>, tensor<4xi8>) {
  %nibbles = arith.trunci %w : tensor<4xi32> to tensor<4xi3>
  %bytes = arith.trunci %w : tensor<4xi32> to tensor<4xi8>
  return %nibbles, %bytes : tensor<4xi3>, tensor<4xi8>
}
func.func @shapes(%w: tensor<4xi32> {prefold.weight = "w"}) -> (tensor<?xi32>, tensor<2xi32>) {
  %n = arith.constant 2 : index
  %dynamic = tensor.extract_slice %w[0] [%n] [1] : tensor<4xi32> to tensor<?xi32>
  %static = tensor.extract_slice %w[0] [2] [1] : tensor<4xi32> to tensor<2xi32>
  return %dynamic, %static : tensor<?xi32>, tensor<2xi32>
}
