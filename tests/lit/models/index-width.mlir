// RUN: %fold %s %t | FileCheck %s

// CHECK-LABEL: module @narrow
// CHECK: arith.constant dense<[0, 65536]> : tensor<2xi64>
module @narrow attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @wraps() -> tensor<2xi64> {
    %a = arith.constant dense<[65536, 256]> : tensor<2xindex>
    %square = arith.muli %a, %a : tensor<2xindex>
    %y = arith.index_cast %square : tensor<2xindex> to tensor<2xi64>
    return %y : tensor<2xi64>
  }
}

// CHECK-LABEL: module @wide
// CHECK: arith.constant dense<[4294967296, 65536]> : tensor<2xi64>
module @wide {
  func.func @fits() -> tensor<2xi64> {
    %a = arith.constant dense<[65536, 256]> : tensor<2xindex>
    %square = arith.muli %a, %a : tensor<2xindex>
    %y = arith.index_cast %square : tensor<2xindex> to tensor<2xi64>
    return %y : tensor<2xi64>
  }
}
