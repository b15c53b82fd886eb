// Work sinks below a broadcast of any dialect that describes it.
// RUN: prefold fold %s -o %t --quiet && FileCheck %s < %t
// RUN: prefold verify %s %t --quiet

// CHECK-LABEL: @repeats_a_row
// CHECK: dense<[1.000000e+00, 2.000000e+00]>
// CHECK-NEXT: tensor.empty
// CHECK-NEXT: linalg.broadcast
func.func @repeats_a_row() -> tensor<3x2xf32> {
  %c = arith.constant dense<[[1.0, 4.0]]> : tensor<1x2xf32>
  %m = tosa.const_shape {values = dense<[3, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.tile %c, %m : (tensor<1x2xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  %y = math.sqrt %b : tensor<3x2xf32>
  return %y : tensor<3x2xf32>
}

// No index of the result is an index of the operand here.
// CHECK-LABEL: @repeats_a_period
// CHECK-NOT: linalg.broadcast
func.func @repeats_a_period() -> tensor<3x4xf32> {
  %c = arith.constant dense<[[1.0, 4.0]]> : tensor<1x2xf32>
  %m = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.tile %c, %m : (tensor<1x2xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  %y = math.sqrt %b : tensor<3x4xf32>
  return %y : tensor<3x4xf32>
}
