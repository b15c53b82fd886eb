// RUN: %fold %s %t | FileCheck %s
// RUN: prefold verify %s %t

// CHECK-NOT: func private @square
func.func private @square(%a: tensor<2xi32>) -> tensor<2xi32> {
  %y = arith.muli %a, %a : tensor<2xi32>
  return %y : tensor<2xi32>
}

// CHECK: func private @twice
func.func private @twice(%a: tensor<2xi32>) -> tensor<2xi32> {
  %y = arith.addi %a, %a : tensor<2xi32>
  return %y : tensor<2xi32>
}

// CHECK-LABEL: func @calls
// CHECK-NEXT: arith.constant dense<[8, 18]>
// CHECK-NEXT: call @twice(%arg0)
// CHECK-NEXT: return
func.func @calls(%x: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
  %w = arith.constant dense<[2, 3]> : tensor<2xi32>
  %a = call @square(%w) : (tensor<2xi32>) -> tensor<2xi32>
  %b = call @twice(%a) : (tensor<2xi32>) -> tensor<2xi32>
  %c = call @twice(%x) : (tensor<2xi32>) -> tensor<2xi32>
  return %b, %c : tensor<2xi32>, tensor<2xi32>
}

// CHECK-LABEL: func @constant_loop_and_branch
// CHECK-NEXT: arith.constant dense<[16, 81]>
// CHECK-NEXT: return
func.func @constant_loop_and_branch() -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %w = arith.constant dense<[2, 3]> : tensor<2xi32>
  %power = scf.for %i = %c0 to %c2 step %c1 iter_args(%a = %w) -> tensor<2xi32> {
    %next = arith.muli %a, %a : tensor<2xi32>
    scf.yield %next : tensor<2xi32>
  }
  %less = arith.cmpi ult, %c1, %c2 : index
  %y = scf.if %less -> tensor<2xi32> {
    scf.yield %power : tensor<2xi32>
  } else {
    scf.yield %w : tensor<2xi32>
  }
  return %y : tensor<2xi32>
}

// CHECK-LABEL: func @runtime_loop
// CHECK: scf.for
// CHECK-NEXT: %[[STEP:.*]] = arith.constant dense<[25, 36]>
// CHECK-NEXT: arith.addi %{{.*}}, %[[STEP]]
func.func @runtime_loop(%x: tensor<2xi32>, %n: index) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %w = arith.constant dense<[5, 6]> : tensor<2xi32>
  %y = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x) -> tensor<2xi32> {
    %step = arith.muli %w, %w : tensor<2xi32>
    %next = arith.addi %a, %step : tensor<2xi32>
    scf.yield %next : tensor<2xi32>
  }
  return %y : tensor<2xi32>
}

// CHECK-LABEL: func @passing_assert
// CHECK-NEXT: arith.constant dense<[2, 4]>
// CHECK-NEXT: return
func.func @passing_assert() -> tensor<2xi32> {
  %w = arith.constant dense<[1, 2]> : tensor<2xi32>
  %zero = arith.constant 0 : i32
  %y = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%w : tensor<2xi32>) {
  ^bb0(%v: i32):
    %positive = arith.cmpi sgt, %v, %zero : i32
    cf.assert %positive, "not positive"
    %sum = arith.addi %v, %v : i32
    linalg.yield %sum : i32
  } -> tensor<2xi32>
  return %y : tensor<2xi32>
}
