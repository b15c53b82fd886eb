// An explicit budget is spent once, although rewrites run several times. It has
// room for one of these filter transforms, and the report counts that, with the
// small matrices of the other two transforms.
// RUN: prefold explain %s --optimize-for=avx512 --max-growth=500KiB | FileCheck %s
// CHECK: Growth budget: 439.3 KiB used of 500.0 KiB.
// CHECK: Rewrites made: 1 winograd

!x = tensor<1x64x58x58xf32>
!w = tensor<64x64x3x3xf32>
!y = tensor<1x64x56x56xf32>
func.func @main(%x: !x, %a: !w {prefold.weight = "a"}, %b: !w {prefold.weight = "b"}, %c: !w {prefold.weight = "c"}) -> (!y, !y, !y) {
  %z = arith.constant dense<0.0> : !y
  %0 = linalg.conv_2d_nchw_fchw ins(%x, %a : !x, !w) outs(%z : !y) -> !y
  %1 = linalg.conv_2d_nchw_fchw ins(%x, %b : !x, !w) outs(%z : !y) -> !y
  %2 = linalg.conv_2d_nchw_fchw ins(%x, %c : !x, !w) outs(%z : !y) -> !y
  return %0, %1, %2 : !y, !y, !y
}
