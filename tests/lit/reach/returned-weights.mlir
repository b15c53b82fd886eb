// RUN: prefold fold %s -o %t --quiet && FileCheck %s < %t
// RUN: prefold verify %s %t

!t = tensor<2xi32>

// A weight of the callee's own rises through a function that only returns it again.
// CHECK-LABEL: func private @owns(%arg0: tensor<2xi32>) -> tensor<2xi32>
func.func private @owns(%x: !t) -> (!t, !t) {
  %w = arith.constant dense<[6, 7]> : !t
  return %x, %w : !t, !t
}
// CHECK-LABEL: func private @wraps(%arg0: tensor<2xi32>) -> tensor<2xi32>
func.func private @wraps(%x: !t) -> (!t, !t) {
  %r:2 = call @owns(%x) : (!t) -> (!t, !t)
  return %r#0, %r#1 : !t, !t
}

// Each call takes the weight that the last one returned.
// CHECK-LABEL: func private @step(%arg0: tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT: dense<[4, 9]>
func.func private @step(%x: !t, %w: !t) -> (!t, !t) {
  %square = arith.muli %w, %w : !t
  %y = arith.addi %x, %square : !t
  return %y, %w : !t, !t
}

// CHECK-LABEL: func @public(%arg0: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>)
func.func @public(%x: !t) -> (!t, !t) {
  %w = arith.constant dense<[8, 9]> : !t
  return %x, %w : !t, !t
}

// What comes back has been changed at run time.
// CHECK-LABEL: func private @updates({{.*}}) -> (tensor<2xi32>, tensor<2xi32>)
func.func private @updates(%x: !t, %w: !t) -> (!t, !t) {
  %new = arith.addi %x, %w : !t
  return %x, %new : !t, !t
}

// No weight goes through this one.
// CHECK-LABEL: func private @swaps({{.*}}) -> (tensor<2xi32>, tensor<2xi32>)
func.func private @swaps(%a: !t, %b: !t) -> (!t, !t) {
  return %b, %a : !t, !t
}

// CHECK-LABEL: func @main
// CHECK: dense<[36, 49]>
// CHECK: dense<[64, 81]>
// CHECK: %[[R:.*]]:2 = call @updates
// CHECK-NEXT: arith.muli %[[R]]#1, %[[R]]#1
func.func @main(%x: !t) -> (!t, !t, !t, !t) {
  %w = arith.constant dense<[2, 3]> : !t
  %0:2 = call @wraps(%x) : (!t) -> (!t, !t)
  %a = arith.muli %0#1, %0#1 : !t
  %1:2 = call @step(%0#0, %w) : (!t, !t) -> (!t, !t)
  %2:2 = call @step(%1#0, %1#1) : (!t, !t) -> (!t, !t)
  %3:2 = call @step(%2#0, %2#1) : (!t, !t) -> (!t, !t)
  %4:2 = call @public(%3#0) : (!t) -> (!t, !t)
  %b = arith.muli %4#1, %4#1 : !t
  %5:2 = call @updates(%4#0, %w) : (!t, !t) -> (!t, !t)
  %c = arith.muli %5#1, %5#1 : !t
  %6:2 = call @swaps(%x, %5#0) : (!t, !t) -> (!t, !t)
  %d = arith.muli %6#1, %6#1 : !t
  return %a, %b, %c, %d : !t, !t, !t, !t
}
