// RUN: prefold-opt %s --prefold-pipeline="fold-all max-work=1e6" --verify-diagnostics | FileCheck %s
// RUN: prefold-opt %s --prefold-pipeline="fold-all max-work=1e6 evaluator=general" --verify-diagnostics | FileCheck %s

// Work is counted where no type shows how much it is.

// CHECK-LABEL: @growing
// CHECK: scf.while
func.func @growing() -> tensor<?xi32> {
  %pair = arith.constant dense<[1, 2]> : tensor<2xi32>
  %true = arith.constant true
  %first = tensor.cast %pair : tensor<2xi32> to tensor<?xi32>
  // expected-warning @+1 {{--max-work}}
  %y = scf.while (%x = %first) : (tensor<?xi32>) -> tensor<?xi32> {
    scf.condition(%true) %x : tensor<?xi32>
  } do {
  ^bb0(%x: tensor<?xi32>):
    %longer = tensor.concat dim(0) %x, %pair : (tensor<?xi32>, tensor<2xi32>) -> tensor<?xi32>
    scf.yield %longer : tensor<?xi32>
  }
  return %y : tensor<?xi32>
}

// CHECK-LABEL: @generated
// CHECK: tensor.generate
func.func @generated() -> tensor<?xindex> {
  %n = arith.constant 2000000 : index
  // expected-warning @+1 {{--max-work}}
  %y = tensor.generate %n {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex>
  return %y : tensor<?xindex>
}

// CHECK-LABEL: @long_but_empty
// CHECK-NEXT: arith.constant dense<>
func.func @long_but_empty() -> tensor<1000000000000x0xf32> {
  %x = arith.constant dense<> : tensor<1000000000000x0xf32>
  %y = arith.negf %x : tensor<1000000000000x0xf32>
  return %y : tensor<1000000000000x0xf32>
}
