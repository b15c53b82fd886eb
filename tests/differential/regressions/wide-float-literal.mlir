// This f128 prints as a decimal, which the parser would read as an infinite f64.
func.func @main() -> tensor<2xf128> {
  %generated = tensor.generate {
  ^bb0(%i: index):
    %huge = arith.constant 0x57DE6EEEACD47AE0ED799E9F19A4A875 : f128
    tensor.yield %huge : f128
  } : tensor<2xf128>
  return %generated : tensor<2xf128>
}
