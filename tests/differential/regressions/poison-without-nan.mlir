// Poison in a type without NaN need not trap, if nothing reads it.
#id = affine_map<(i) -> (i)>
!narrow = tensor<2xf4E2M1FN>
func.func @main() -> !narrow {
  %x = arith.constant dense<[1.0, 1.0e+30]> : tensor<2xf32>
  %init = arith.constant dense<[-3.0, 6.0]> : !narrow
  %y = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
      ins(%x : tensor<2xf32>) outs(%init : !narrow) {
  ^bb0(%in: f32, %out: f4E2M1FN):
    %whole = arith.fptosi %in : f32 to i8
    %unread = arith.sitofp %whole : i8 to f4E2M1FN
    %negated = arith.negf %out : f4E2M1FN
    linalg.yield %negated : f4E2M1FN
  } -> !narrow
  return %y : !narrow
}
