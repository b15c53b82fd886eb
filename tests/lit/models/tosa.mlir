// RUN: %fold %s %t | FileCheck %s --implicit-check-not=arith. --implicit-check-not=linalg.
// RUN: prefold verify %s %t

// CHECK: @literal_operand tosa.bitwise_or kept operand-not-hoistable: It feeds tosa.mul
// CHECK: @data_operand tosa.bitwise_or hoisted feeds-runtime

// CHECK-LABEL: func @stays_tosa
// CHECK-NEXT: "tosa.const"() <{values = dense<[2, 8, 4, 10, 6, 12]> : tensor<6xi32>}>
// CHECK-NEXT: tosa.add
// CHECK-NEXT: return
func.func @stays_tosa(%x: tensor<6xi32>) -> tensor<6xi32> {
  %w = "tosa.const"() <{values = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %t = tosa.transpose %w {perms = array<i32: 1, 0>} : (tensor<2x3xi32>) -> tensor<3x2xi32>
  %shape = tosa.const_shape {values = dense<6> : tensor<1xindex>} : () -> !tosa.shape<1>
  %flat = tosa.reshape %t, %shape : (tensor<3x2xi32>, !tosa.shape<1>) -> tensor<6xi32>
  %twice = tosa.add %flat, %flat : (tensor<6xi32>, tensor<6xi32>) -> tensor<6xi32>
  %y = tosa.add %x, %twice : (tensor<6xi32>, tensor<6xi32>) -> tensor<6xi32>
  return %y : tensor<6xi32>
}

// CHECK-LABEL: func @literal_operand
// CHECK: tosa.bitwise_or
func.func @literal_operand(%x: tensor<1xi32>) -> tensor<1xi32> {
  %one = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %shift = tosa.bitwise_or %one, %one : (tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  %y = tosa.mul %x, %x, %shift : (tensor<1xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<1xi32>
  return %y : tensor<1xi32>
}

// CHECK-LABEL: func @data_operand
// CHECK-NOT: tosa.bitwise_or
// CHECK: tosa.mul
func.func @data_operand(%x: tensor<1xi8>) -> tensor<1xi32> {
  %two = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %factor = tosa.bitwise_or %two, %two : (tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  %y = tosa.mul %x, %factor, %shift : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi32>
  return %y : tensor<1xi32>
}

// CHECK-LABEL: func @tile_is_a_broadcast
// CHECK: "tosa.const"() <{values = dense<[1, 2]>
// CHECK: tosa.tile
func.func @tile_is_a_broadcast() -> tensor<6xi32> {
  %w = "tosa.const"() <{values = dense<[-1, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %abs = tosa.abs %w : (tensor<2xi32>) -> tensor<2xi32>
  %times = tosa.const_shape {values = dense<3> : tensor<1xindex>} : () -> !tosa.shape<1>
  %y = tosa.tile %abs, %times : (tensor<2xi32>, !tosa.shape<1>) -> tensor<6xi32>
  return %y : tensor<6xi32>
}

// CHECK-LABEL: func @from_a_global
// CHECK-NEXT: "tosa.const"() <{values = dense<[3, 4]>
ml_program.global private @w(dense<[-3, 4]> : tensor<2xi32>) : tensor<2xi32>
func.func @from_a_global() -> tensor<2xi32> {
  %w = ml_program.global_load_const @w : tensor<2xi32>
  %y = tosa.abs %w : (tensor<2xi32>) -> tensor<2xi32>
  return %y : tensor<2xi32>
}
