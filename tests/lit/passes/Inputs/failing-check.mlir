func.func @main() -> tensor<2xi1> {
  %fits = arith.constant dense<[true, false]> : tensor<2xi1>
  %checked = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%fits : tensor<2xi1>) attrs = {prefold.request = "check"} {
  ^bb0(%fit: i1):
    cf.assert %fit, "--fold-batchnorm would make a weight overflow f32"
    linalg.yield %fit : i1
  } -> tensor<2xi1>
  return %checked : tensor<2xi1>
}
