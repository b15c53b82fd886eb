// RUN: %fold %s %t | FileCheck %s --implicit-check-not=@dead --implicit-check-not=@freed

// CHECK: dropped '' +0 -8

ml_program.global private @dead(dense<[1, 2]> : tensor<2xi32>) : tensor<2xi32>
ml_program.global private @freed(dense<[3, 4]> : tensor<2xi32>) : tensor<2xi32>
// CHECK: ml_program.global public @exported
ml_program.global public @exported(dense<[5, 6]> : tensor<2xi32>) : tensor<2xi32>
// CHECK: ml_program.global private @named_elsewhere
ml_program.global private @named_elsewhere(dense<[7, 8]> : tensor<2xi32>) : tensor<2xi32>

// CHECK-LABEL: func @loads
// CHECK-NEXT: arith.constant dense<[22, 32]>
// CHECK-NEXT: "other.user"
func.func @loads() -> tensor<2xi32> {
  %a = ml_program.global_load_const @freed : tensor<2xi32>
  %b = ml_program.global_load @exported : tensor<2xi32>
  %c = ml_program.global_load_const @named_elsewhere : tensor<2xi32>
  %product = arith.muli %a, %b : tensor<2xi32>
  %y = arith.addi %product, %c : tensor<2xi32>
  "other.user"() {symbol = @named_elsewhere} : () -> ()
  return %y : tensor<2xi32>
}

// Each table has a @w and an @f of its own.
// CHECK-LABEL: module @left
// CHECK-NEXT: func @main
// CHECK-NEXT: arith.constant dense<[100, 400]>
module @left {
  ml_program.global private @w(dense<[10, 20]> : tensor<2xi32>) : tensor<2xi32>
  func.func private @f(%a: tensor<2xi32>) -> tensor<2xi32> {
    %y = arith.muli %a, %a : tensor<2xi32>
    return %y : tensor<2xi32>
  }
  func.func @main() -> tensor<2xi32> {
    %w = ml_program.global_load_const @w : tensor<2xi32>
    %y = call @f(%w) : (tensor<2xi32>) -> tensor<2xi32>
    return %y : tensor<2xi32>
  }
}

// CHECK-LABEL: module @right
// CHECK: func @main
// CHECK-NEXT: ml_program.global_load_const @w
// CHECK-NEXT: arith.constant dense<[60, 80]>
module @right {
  ml_program.global private @w(dense<[30, 40]> : tensor<2xi32>) : tensor<2xi32>
  func.func private @f(%a: tensor<2xi32>) -> tensor<2xi32> {
    %y = arith.addi %a, %a : tensor<2xi32>
    return %y : tensor<2xi32>
  }
  func.func @main() -> (tensor<2xi32>, tensor<2xi32>) {
    %w = ml_program.global_load_const @w : tensor<2xi32>
    %y = call @f(%w) : (tensor<2xi32>) -> tensor<2xi32>
    return %w, %y : tensor<2xi32>, tensor<2xi32>
  }
}
