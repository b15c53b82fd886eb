// Programs get the warnings and several reports as files.
// RUN: rm -f %t.json %t.report.json %t.html
// RUN: prefold fold %s -o /dev/null --warnings=%t.json --report=%t.report.json --report=%t.html --quiet
// RUN: FileCheck %s < %t.json
// RUN: grep '"reason": "traps"' %t.report.json
// RUN: grep -i '<!doctype html>' %t.html

// CHECK: "location": "{{.*}}warnings.mlir:[[@LINE+4]]:8"
// CHECK-NEXT: "message": "{{.*}}divides an integer by zero
func.func @main() -> tensor<2xi32> {
  %w = arith.constant dense<[0, 1]> : tensor<2xi32>
  %y = arith.divsi %w, %w : tensor<2xi32>
  return %y : tensor<2xi32>
}
