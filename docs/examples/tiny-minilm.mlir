// Two layers of MiniLM (BERT), with tiny random weights.
// Made by tests/models/make_examples.py.
#loc1 = loc("transformers/models/bert/modeling_bert.py":85:0)
#loc2 = loc("transformers/models/bert/modeling_bert.py":657:0)
#loc3 = loc("tests/models/make_examples.py":33:0)
#loc4 = loc("transformers/models/bert/modeling_bert.py":665:0)
#loc5 = loc("torch/nn/modules/linear.py":134:0)
#loc6 = loc("transformers/models/bert/modeling_bert.py":465:0)
#loc7 = loc("transformers/models/bert/modeling_bert.py":685:0)
#loc8 = loc("torch/nn/modules/normalization.py":229:0)
#loc9 = loc("transformers/models/bert/modeling_bert.py":352:0)
#loc10 = loc("transformers/models/bert/modeling_bert.py":411:0)
#loc11 = loc("transformers/models/bert/modeling_bert.py":440:0)
#loc12 = loc("transformers/models/bert/modeling_bert.py":674:0)
#loc13 = loc("transformers/models/bert/modeling_bert.py":350:0)
#loc14 = loc("transformers/models/bert/modeling_bert.py":337:0)
#loc15 = loc("transformers/models/bert/modeling_bert.py":293:0)
#loc16 = loc("transformers/models/bert/modeling_bert.py":323:0)
#loc17 = loc("transformers/models/bert/modeling_bert.py":386:0)
#loc18 = loc("transformers/models/bert/modeling_bert.py":291:0)
#loc19 = loc("transformers/models/bert/modeling_bert.py":179:0)
#loc20 = loc("transformers/models/bert/modeling_bert.py":316:0)
#loc21 = loc("transformers/models/bert/modeling_bert.py":178:0)
#loc22 = loc("transformers/models/bert/modeling_bert.py":177:0)
#loc23 = loc("transformers/models/bert/modeling_bert.py":194:0)
#loc24 = loc("transformers/models/bert/modeling_bert.py":107:0)
#loc25 = loc("torch/nn/modules/sparse.py":191:0)
#loc26 = loc("transformers/models/bert/modeling_bert.py":104:0)
#loc27 = loc("transformers/models/bert/modeling_bert.py":101:0)
#loc28 = loc("transformers/models/bert/modeling_bert.py":100:0)
#loc29 = loc("transformers/models/bert/modeling_bert.py":94:0)
#loc30 = loc("transformers/models/bert/modeling_bert.py":102:0)
#loc31 = loc("transformers/models/bert/modeling_bert.py":105:0)
#loc32 = loc("transformers/activations.py":89:0)
#loc33 = loc("transformers/models/bert/modeling_bert.py":338:0)
#loc35 = loc("torch/nn/modules/activation.py":429:0)
#loc36 = loc("transformers/models/bert/modeling_bert.py":466:0)
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map4 = affine_map<(d0, d1, d2) -> (d2)>
#map5 = affine_map<(d0) -> (d0)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> ()>
#map8 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, 0)>
#map9 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map11 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map12 = affine_map<(d0, d1) -> (d1)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map14 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#loc37 = loc(callsite(#loc2 at #loc3))
#loc38 = loc(callsite(#loc4 at #loc3))
#loc39 = loc(callsite(#loc7 at #loc3))
#loc40 = loc(callsite(#loc12 at #loc3))
#loc41 = loc(callsite(#loc1 at #loc37))
#loc42 = loc(callsite(#loc6 at #loc39))
#loc43 = loc(callsite(#loc11 at #loc40))
#loc44 = loc(callsite(#loc24 at #loc37))
#loc45 = loc(callsite(#loc26 at #loc37))
#loc46 = loc(callsite(#loc27 at #loc37))
#loc47 = loc(callsite(#loc28 at #loc37))
#loc48 = loc(callsite(#loc29 at #loc37))
#loc49 = loc(callsite(#loc30 at #loc37))
#loc50 = loc(callsite(#loc31 at #loc37))
#loc52 = loc(callsite(#loc36 at #loc39))
#loc53 = loc(callsite(#loc5 at #loc42))
#loc54 = loc(callsite(#loc10 at #loc43))
#loc55 = loc(callsite(#loc17 at #loc43))
#loc56 = loc(callsite(#loc8 at #loc44))
#loc57 = loc(callsite(#loc25 at #loc45))
#loc58 = loc(callsite(#loc25 at #loc46))
#loc59 = loc(callsite(#loc25 at #loc47))
#loc60 = loc(callsite(#loc35 at #loc52))
#loc61 = loc(callsite(#loc9 at #loc54))
#loc62 = loc(callsite(#loc13 at #loc54))
#loc63 = loc(callsite(#loc14 at #loc54))
#loc64 = loc(callsite(#loc16 at #loc55))
#loc65 = loc(callsite(#loc20 at #loc55))
#loc66 = loc(callsite(#loc33 at #loc54))
#loc67 = loc(callsite(#loc8 at #loc61))
#loc68 = loc(callsite(#loc5 at #loc62))
#loc69 = loc(callsite(#loc5 at #loc63))
#loc70 = loc(callsite(#loc15 at #loc64))
#loc71 = loc(callsite(#loc18 at #loc64))
#loc72 = loc(callsite(#loc19 at #loc65))
#loc73 = loc(callsite(#loc21 at #loc65))
#loc74 = loc(callsite(#loc22 at #loc65))
#loc75 = loc(callsite(#loc23 at #loc65))
#loc76 = loc(callsite(#loc32 at #loc66))
#loc77 = loc(callsite(#loc8 at #loc70))
#loc78 = loc(callsite(#loc5 at #loc71))
#loc79 = loc(callsite(#loc5 at #loc72))
#loc80 = loc(callsite(#loc5 at #loc73))
#loc81 = loc(callsite(#loc5 at #loc74))
module {
  func.func @main(%arg0: tensor<1x8xi64> loc(callsite(#loc1 at #loc37)), %arg1: tensor<1x8xi64> loc(callsite(#loc1 at #loc37))) -> (tensor<1x8x16xf32>, tensor<1x16xf32>) {
    %c1_i64 = arith.constant 1 : i64 loc(#loc)
    %c0_i64 = arith.constant 0 : i64 loc(#loc)
    %c8_i64 = arith.constant 8 : i64 loc(#loc)
    %c16 = arith.constant 16 : index loc(#loc)
    %c32 = arith.constant 32 : index loc(#loc)
    %c2 = arith.constant 2 : index loc(#loc)
    %cst = arith.constant 0.000000e+00 : f64 loc(#loc)
    %cst_0 = arith.constant 0.000000e+00 : f32 loc(#loc)
    %cst_1 = arith.constant 0xFF800000 : f32 loc(#loc)
    %cst_2 = arith.constant 1.000000e+00 : f32 loc(#loc)
    %cst_3 = arith.constant 5.000000e-01 : f32 loc(#loc)
    %cst_4 = arith.constant dense<-3.40282347E+38> : tensor<f32> loc(#loc38)
    %cst_5 = arith.constant dense<0.000000e+00> : tensor<f32> loc(#loc38)
    %cst_6 = arith.constant dense<true> : tensor<i1> loc(#loc38)
    %cst_7 = arith.constant dense_resource<torch_tensor_16_torch.float32_20> : tensor<16xf32> loc(#loc53)
    %cst_8 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_9> : tensor<16x16xf32> loc(#loc53)
    %cst_9 = arith.constant dense_resource<torch_tensor_16_torch.float32_19> : tensor<16xf32> loc(#loc67)
    %cst_10 = arith.constant dense_resource<torch_tensor_16_torch.float32_18> : tensor<16xf32> loc(#loc67)
    %cst_11 = arith.constant dense_resource<torch_tensor_16_torch.float32_17> : tensor<16xf32> loc(#loc68)
    %cst_12 = arith.constant dense_resource<torch_tensor_16_64_torch.float32_1> : tensor<16x64xf32> loc(#loc68)
    %cst_13 = arith.constant dense_resource<torch_tensor_64_torch.float32_1> : tensor<64xf32> loc(#loc69)
    %cst_14 = arith.constant dense_resource<torch_tensor_64_16_torch.float32_1> : tensor<64x16xf32> loc(#loc69)
    %cst_15 = arith.constant dense_resource<torch_tensor_16_torch.float32_16> : tensor<16xf32> loc(#loc77)
    %cst_16 = arith.constant dense_resource<torch_tensor_16_torch.float32_15> : tensor<16xf32> loc(#loc77)
    %cst_17 = arith.constant dense_resource<torch_tensor_16_torch.float32_14> : tensor<16xf32> loc(#loc78)
    %cst_18 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_8> : tensor<16x16xf32> loc(#loc78)
    %cst_19 = arith.constant dense_resource<torch_tensor_16_torch.float32_13> : tensor<16xf32> loc(#loc79)
    %cst_20 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_7> : tensor<16x16xf32> loc(#loc79)
    %cst_21 = arith.constant dense_resource<torch_tensor_16_torch.float32_12> : tensor<16xf32> loc(#loc80)
    %cst_22 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_6> : tensor<16x16xf32> loc(#loc80)
    %cst_23 = arith.constant dense_resource<torch_tensor_16_torch.float32_11> : tensor<16xf32> loc(#loc81)
    %cst_24 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_5> : tensor<16x16xf32> loc(#loc81)
    %cst_25 = arith.constant dense_resource<torch_tensor_16_torch.float32_10> : tensor<16xf32> loc(#loc67)
    %cst_26 = arith.constant dense_resource<torch_tensor_16_torch.float32_9> : tensor<16xf32> loc(#loc67)
    %cst_27 = arith.constant dense_resource<torch_tensor_16_torch.float32_8> : tensor<16xf32> loc(#loc68)
    %cst_28 = arith.constant dense_resource<torch_tensor_16_64_torch.float32> : tensor<16x64xf32> loc(#loc68)
    %cst_29 = arith.constant dense_resource<torch_tensor_64_torch.float32> : tensor<64xf32> loc(#loc69)
    %cst_30 = arith.constant dense_resource<torch_tensor_64_16_torch.float32> : tensor<64x16xf32> loc(#loc69)
    %cst_31 = arith.constant dense_resource<torch_tensor_16_torch.float32_7> : tensor<16xf32> loc(#loc77)
    %cst_32 = arith.constant dense_resource<torch_tensor_16_torch.float32_6> : tensor<16xf32> loc(#loc77)
    %cst_33 = arith.constant dense_resource<torch_tensor_16_torch.float32_5> : tensor<16xf32> loc(#loc78)
    %cst_34 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_4> : tensor<16x16xf32> loc(#loc78)
    %cst_35 = arith.constant 0.35355339059327379 : f64 loc(#loc75)
    %cst_36 = arith.constant dense_resource<torch_tensor_16_torch.float32_4> : tensor<16xf32> loc(#loc79)
    %cst_37 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_3> : tensor<16x16xf32> loc(#loc79)
    %cst_38 = arith.constant dense_resource<torch_tensor_16_torch.float32_3> : tensor<16xf32> loc(#loc80)
    %cst_39 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_2> : tensor<16x16xf32> loc(#loc80)
    %cst_40 = arith.constant dense_resource<torch_tensor_16_torch.float32_2> : tensor<16xf32> loc(#loc81)
    %cst_41 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_1> : tensor<16x16xf32> loc(#loc81)
    %cst_42 = arith.constant dense_resource<torch_tensor_16_torch.float32_1> : tensor<16xf32> loc(#loc56)
    %cst_43 = arith.constant dense_resource<torch_tensor_16_torch.float32> : tensor<16xf32> loc(#loc56)
    %cst_44 = arith.constant 9.9999999999999998E-13 : f64 loc(#loc56)
    %cst_45 = arith.constant dense_resource<torch_tensor_16_16_torch.float32> : tensor<16x16xf32> loc(#loc57)
    %cst_46 = arith.constant dense_resource<torch_tensor_2_16_torch.float32> : tensor<2x16xf32> loc(#loc58)
    %cst_47 = arith.constant dense_resource<torch_tensor_32_16_torch.float32> : tensor<32x16xf32> loc(#loc59)
    %c0 = arith.constant 0 : index loc(#loc)
    %cst_48 = arith.constant 1.600000e+01 : f64 loc(#loc)
    %cst_49 = arith.constant 1.600000e+01 : f32 loc(#loc)
    %cst_50 = arith.constant 1.41421354 : f32 loc(#loc)
    %cst_51 = arith.constant dense_resource<torch_tensor_1_16_torch.int64_1> : tensor<1x16xi64> loc(#loc48)
    %cst_52 = arith.constant dense_resource<torch_tensor_1_16_torch.int64> : tensor<1x16xi64> loc(#loc41)
    %extracted_slice = tensor.extract_slice %cst_52[0, 0] [1, 8] [1, 1] : tensor<1x16xi64> to tensor<1x8xi64> loc(#loc41)
    %0 = tensor.empty() : tensor<1x8xi64> loc(#loc48)
    %1 = linalg.fill ins(%c0_i64 : i64) outs(%0 : tensor<1x8xi64>) -> tensor<1x8xi64> loc(#loc48)
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x8xi64>) outs(%1 : tensor<1x8xi64>) {
    ^bb0(%in: i64 loc(callsite(#loc1 at #loc37)), %out: i64 loc(callsite(#loc29 at #loc37))):
      %180 = arith.index_cast %in : i64 to index loc(#loc48)
      %181 = arith.cmpi slt, %180, %c16 : index loc(#loc48)
      cf.assert %181, "index must be smaller than dim size" loc(#loc48)
      %182 = arith.cmpi sge, %in, %c0_i64 : i64 loc(#loc48)
      cf.assert %182, "index must be larger or equal to 0" loc(#loc48)
      %extracted = tensor.extract %cst_51[%c0, %180] : tensor<1x16xi64> loc(#loc48)
      linalg.yield %extracted : i64 loc(#loc48)
    } -> tensor<1x8xi64> loc(#loc48)
    %3 = tensor.empty() : tensor<1x8x16xf32> loc(#loc59)
    %4 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x8xi64>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: i64 loc(callsite(#loc25 at #loc47)), %out: f32 loc(callsite(#loc25 at #loc47))):
      %180 = arith.index_cast %in : i64 to index loc(#loc59)
      %181 = linalg.index 2 : index loc(#loc59)
      %182 = arith.cmpi slt, %180, %c32 : index loc(#loc59)
      cf.assert %182, "index must be smaller than dim size" loc(#loc59)
      %183 = arith.cmpi sge, %in, %c0_i64 : i64 loc(#loc59)
      cf.assert %183, "index must be larger or equal to 0" loc(#loc59)
      %extracted = tensor.extract %cst_47[%180, %181] : tensor<32x16xf32> loc(#loc59)
      linalg.yield %extracted : f32 loc(#loc59)
    } -> tensor<1x8x16xf32> loc(#loc59)
    %5 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2 : tensor<1x8xi64>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: i64 loc(callsite(#loc29 at #loc37)), %out: f32 loc(callsite(#loc25 at #loc46))):
      %180 = arith.index_cast %in : i64 to index loc(#loc58)
      %181 = linalg.index 2 : index loc(#loc58)
      %182 = arith.cmpi slt, %180, %c2 : index loc(#loc58)
      cf.assert %182, "index must be smaller than dim size" loc(#loc58)
      %183 = arith.cmpi sge, %in, %c0_i64 : i64 loc(#loc58)
      cf.assert %183, "index must be larger or equal to 0" loc(#loc58)
      %extracted = tensor.extract %cst_46[%180, %181] : tensor<2x16xf32> loc(#loc58)
      linalg.yield %extracted : f32 loc(#loc58)
    } -> tensor<1x8x16xf32> loc(#loc58)
    %6 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4, %5 : tensor<1x8x16xf32>, tensor<1x8x16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc25 at #loc47)), %in_110: f32 loc(callsite(#loc25 at #loc46)), %out: f32 loc(callsite(#loc30 at #loc37))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc49)
      linalg.yield %180 : f32 loc(#loc49)
    } -> tensor<1x8x16xf32> loc(#loc49)
    %7 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<1x8xi64>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: i64 loc(callsite(#loc1 at #loc37)), %out: f32 loc(callsite(#loc25 at #loc45))):
      %180 = arith.index_cast %in : i64 to index loc(#loc57)
      %181 = linalg.index 2 : index loc(#loc57)
      %182 = arith.cmpi slt, %180, %c16 : index loc(#loc57)
      cf.assert %182, "index must be smaller than dim size" loc(#loc57)
      %183 = arith.cmpi sge, %in, %c0_i64 : i64 loc(#loc57)
      cf.assert %183, "index must be larger or equal to 0" loc(#loc57)
      %extracted = tensor.extract %cst_45[%180, %181] : tensor<16x16xf32> loc(#loc57)
      linalg.yield %extracted : f32 loc(#loc57)
    } -> tensor<1x8x16xf32> loc(#loc57)
    %8 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6, %7 : tensor<1x8x16xf32>, tensor<1x8x16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc30 at #loc37)), %in_110: f32 loc(callsite(#loc25 at #loc45)), %out: f32 loc(callsite(#loc31 at #loc37))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc50)
      linalg.yield %180 : f32 loc(#loc50)
    } -> tensor<1x8x16xf32> loc(#loc50)
    %9 = tensor.empty() : tensor<1x8x16xf64> loc(#loc56)
    %10 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8 : tensor<1x8x16xf32>) outs(%9 : tensor<1x8x16xf64>) {
    ^bb0(%in: f32 loc(callsite(#loc31 at #loc37)), %out: f64 loc(callsite(#loc8 at #loc44))):
      %180 = arith.extf %in : f32 to f64 loc(#loc56)
      linalg.yield %180 : f64 loc(#loc56)
    } -> tensor<1x8x16xf64> loc(#loc56)
    %11 = tensor.empty() : tensor<1x8x1xf64> loc(#loc56)
    %12 = linalg.fill ins(%cst : f64) outs(%11 : tensor<1x8x1xf64>) -> tensor<1x8x1xf64> loc(#loc56)
    %13 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%10 : tensor<1x8x16xf64>) outs(%12 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc44)), %out: f64 loc(callsite(#loc8 at #loc44))):
      %180 = arith.addf %in, %out : f64 loc(#loc56)
      linalg.yield %180 : f64 loc(#loc56)
    } -> tensor<1x8x1xf64> loc(#loc56)
    %14 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<1x8x1xf64>) outs(%11 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc44)), %out: f64 loc(callsite(#loc8 at #loc44))):
      %180 = arith.divf %in, %cst_48 : f64 loc(#loc56)
      linalg.yield %180 : f64 loc(#loc56)
    } -> tensor<1x8x1xf64> loc(#loc56)
    %15 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10, %14 : tensor<1x8x16xf64>, tensor<1x8x1xf64>) outs(%9 : tensor<1x8x16xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc44)), %in_110: f64 loc(callsite(#loc8 at #loc44)), %out: f64 loc(callsite(#loc8 at #loc44))):
      %180 = arith.subf %in, %in_110 : f64 loc(#loc56)
      linalg.yield %180 : f64 loc(#loc56)
    } -> tensor<1x8x16xf64> loc(#loc56)
    %16 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15, %15 : tensor<1x8x16xf64>, tensor<1x8x16xf64>) outs(%9 : tensor<1x8x16xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc44)), %in_110: f64 loc(callsite(#loc8 at #loc44)), %out: f64 loc(callsite(#loc8 at #loc44))):
      %180 = arith.mulf %in, %in_110 : f64 loc(#loc56)
      linalg.yield %180 : f64 loc(#loc56)
    } -> tensor<1x8x16xf64> loc(#loc56)
    %17 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%16 : tensor<1x8x16xf64>) outs(%12 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc44)), %out: f64 loc(callsite(#loc8 at #loc44))):
      %180 = arith.addf %in, %out : f64 loc(#loc56)
      linalg.yield %180 : f64 loc(#loc56)
    } -> tensor<1x8x1xf64> loc(#loc56)
    %18 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<1x8x1xf64>) outs(%11 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc44)), %out: f64 loc(callsite(#loc8 at #loc44))):
      %180 = arith.divf %in, %cst_48 : f64 loc(#loc56)
      linalg.yield %180 : f64 loc(#loc56)
    } -> tensor<1x8x1xf64> loc(#loc56)
    %19 = tensor.empty() : tensor<1x8x1xf32> loc(#loc56)
    %20 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<1x8x1xf64>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc44)), %out: f32 loc(callsite(#loc8 at #loc44))):
      %180 = arith.truncf %in : f64 to f32 loc(#loc56)
      linalg.yield %180 : f32 loc(#loc56)
    } -> tensor<1x8x1xf32> loc(#loc56)
    %21 = linalg.fill ins(%cst_0 : f32) outs(%19 : tensor<1x8x1xf32>) -> tensor<1x8x1xf32> loc(#loc56)
    %22 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%8 : tensor<1x8x16xf32>) outs(%21 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc31 at #loc37)), %out: f32 loc(callsite(#loc8 at #loc44))):
      %180 = arith.addf %in, %out : f32 loc(#loc56)
      linalg.yield %180 : f32 loc(#loc56)
    } -> tensor<1x8x1xf32> loc(#loc56)
    %23 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<1x8x1xf32>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc44)), %out: f32 loc(callsite(#loc8 at #loc44))):
      %180 = arith.divf %in, %cst_49 : f32 loc(#loc56)
      linalg.yield %180 : f32 loc(#loc56)
    } -> tensor<1x8x1xf32> loc(#loc56)
    %24 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<1x8x1xf32>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc44)), %out: f32 loc(callsite(#loc8 at #loc44))):
      %180 = arith.truncf %cst_44 : f64 to f32 loc(#loc56)
      %181 = arith.addf %in, %180 : f32 loc(#loc56)
      linalg.yield %181 : f32 loc(#loc56)
    } -> tensor<1x8x1xf32> loc(#loc56)
    %25 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24 : tensor<1x8x1xf32>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc44)), %out: f32 loc(callsite(#loc8 at #loc44))):
      %180 = math.rsqrt %in : f32 loc(#loc56)
      linalg.yield %180 : f32 loc(#loc56)
    } -> tensor<1x8x1xf32> loc(#loc56)
    %26 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %23 : tensor<1x8x16xf32>, tensor<1x8x1xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc31 at #loc37)), %in_110: f32 loc(callsite(#loc8 at #loc44)), %out: f32 loc(callsite(#loc8 at #loc44))):
      %180 = arith.subf %in, %in_110 : f32 loc(#loc56)
      linalg.yield %180 : f32 loc(#loc56)
    } -> tensor<1x8x16xf32> loc(#loc56)
    %27 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26, %25 : tensor<1x8x16xf32>, tensor<1x8x1xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc44)), %in_110: f32 loc(callsite(#loc8 at #loc44)), %out: f32 loc(callsite(#loc8 at #loc44))):
      %180 = arith.mulf %in, %in_110 : f32 loc(#loc56)
      linalg.yield %180 : f32 loc(#loc56)
    } -> tensor<1x8x16xf32> loc(#loc56)
    %28 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27, %cst_43 : tensor<1x8x16xf32>, tensor<16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc44)), %in_110: f32 loc(callsite(#loc8 at #loc44)), %out: f32 loc(callsite(#loc8 at #loc44))):
      %180 = arith.mulf %in, %in_110 : f32 loc(#loc56)
      linalg.yield %180 : f32 loc(#loc56)
    } -> tensor<1x8x16xf32> loc(#loc56)
    %29 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%28, %cst_42 : tensor<1x8x16xf32>, tensor<16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc44)), %in_110: f32 loc(callsite(#loc8 at #loc44)), %out: f32 loc(callsite(#loc8 at #loc44))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc56)
      linalg.yield %180 : f32 loc(#loc56)
    } -> tensor<1x8x16xf32> loc(#loc56)
    %30 = tensor.empty() : tensor<1x8xi1> loc(#loc38)
    %31 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<1x8xi64>) outs(%30 : tensor<1x8xi1>) {
    ^bb0(%in: i64 loc(callsite(#loc4 at #loc3)), %out: i1 loc(callsite(#loc4 at #loc3))):
      %180 = arith.cmpi ne, %in, %c0_i64 : i64 loc(#loc38)
      linalg.yield %180 : i1 loc(#loc38)
    } -> tensor<1x8xi1> loc(#loc38)
    %32 = tensor.empty() : tensor<1xi64> loc(#loc38)
    %33 = linalg.generic {indexing_maps = [#map5], iterator_types = ["parallel"]} outs(%32 : tensor<1xi64>) {
    ^bb0(%out: i64 loc(callsite(#loc4 at #loc3))):
      linalg.yield %c0_i64 : i64 loc(#loc38)
    } -> tensor<1xi64> loc(#loc38)
    %34 = tensor.empty() : tensor<8xi64> loc(#loc38)
    %35 = linalg.generic {indexing_maps = [#map5], iterator_types = ["parallel"]} outs(%34 : tensor<8xi64>) {
    ^bb0(%out: i64 loc(callsite(#loc4 at #loc3))):
      %180 = linalg.index 0 : index loc(#loc38)
      %181 = arith.index_cast %180 : index to i64 loc(#loc38)
      linalg.yield %181 : i64 loc(#loc38)
    } -> tensor<8xi64> loc(#loc38)
    %expanded = tensor.expand_shape %33 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : tensor<1xi64> into tensor<1x1x1x1xi64> loc(#loc38)
    %expanded_53 = tensor.expand_shape %35 [[0, 1, 2, 3]] output_shape [1, 1, 8, 1] : tensor<8xi64> into tensor<1x1x8x1xi64> loc(#loc38)
    %expanded_54 = tensor.expand_shape %35 [[0, 1, 2, 3]] output_shape [1, 1, 1, 8] : tensor<8xi64> into tensor<1x1x1x8xi64> loc(#loc38)
    %36 = tensor.empty() : tensor<1x1x8x1xi1> loc(#loc38)
    %37 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_53 : tensor<1x1x8x1xi64>) outs(%36 : tensor<1x1x8x1xi1>) {
    ^bb0(%in: i64 loc(callsite(#loc4 at #loc3)), %out: i1 loc(callsite(#loc4 at #loc3))):
      %180 = arith.cmpi sge, %in, %c0_i64 : i64 loc(#loc38)
      linalg.yield %180 : i1 loc(#loc38)
    } -> tensor<1x1x8x1xi1> loc(#loc38)
    %38 = linalg.generic {indexing_maps = [#map7, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_6, %37 : tensor<i1>, tensor<1x1x8x1xi1>) outs(%36 : tensor<1x1x8x1xi1>) {
    ^bb0(%in: i1 loc(callsite(#loc4 at #loc3)), %in_110: i1 loc(callsite(#loc4 at #loc3)), %out: i1 loc(callsite(#loc4 at #loc3))):
      %180 = arith.andi %in, %in_110 : i1 loc(#loc38)
      linalg.yield %180 : i1 loc(#loc38)
    } -> tensor<1x1x8x1xi1> loc(#loc38)
    %39 = tensor.empty() : tensor<1x1x1x8xi1> loc(#loc38)
    %40 = linalg.generic {indexing_maps = [#map8, #map9, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_54 : tensor<1x1x1x1xi64>, tensor<1x1x1x8xi64>) outs(%39 : tensor<1x1x1x8xi1>) {
    ^bb0(%in: i64 loc(callsite(#loc4 at #loc3)), %in_110: i64 loc(callsite(#loc4 at #loc3)), %out: i1 loc(callsite(#loc4 at #loc3))):
      %180 = arith.cmpi slt, %in, %c0_i64 : i64 loc(#loc38)
      %181 = arith.addi %in, %c1_i64 : i64 loc(#loc38)
      %182 = arith.select %180, %181, %in : i64 loc(#loc38)
      %183 = arith.index_cast %182 : i64 to index loc(#loc38)
      %184 = arith.cmpi slt, %in_110, %c0_i64 : i64 loc(#loc38)
      %185 = arith.addi %in_110, %c8_i64 : i64 loc(#loc38)
      %186 = arith.select %184, %185, %in_110 : i64 loc(#loc38)
      %187 = arith.index_cast %186 : i64 to index loc(#loc38)
      %extracted = tensor.extract %31[%183, %187] : tensor<1x8xi1> loc(#loc38)
      linalg.yield %extracted : i1 loc(#loc38)
    } -> tensor<1x1x1x8xi1> loc(#loc38)
    %41 = tensor.empty() : tensor<1x1x8x8xi1> loc(#loc38)
    %42 = linalg.generic {indexing_maps = [#map10, #map11, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38, %40 : tensor<1x1x8x1xi1>, tensor<1x1x1x8xi1>) outs(%41 : tensor<1x1x8x8xi1>) {
    ^bb0(%in: i1 loc(callsite(#loc4 at #loc3)), %in_110: i1 loc(callsite(#loc4 at #loc3)), %out: i1 loc(callsite(#loc4 at #loc3))):
      %180 = arith.andi %in, %in_110 : i1 loc(#loc38)
      linalg.yield %180 : i1 loc(#loc38)
    } -> tensor<1x1x8x8xi1> loc(#loc38)
    %43 = tensor.empty() : tensor<1x1x8x8xf32> loc(#loc38)
    %44 = linalg.generic {indexing_maps = [#map6, #map7, #map7, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%42, %cst_5, %cst_4 : tensor<1x1x8x8xi1>, tensor<f32>, tensor<f32>) outs(%43 : tensor<1x1x8x8xf32>) {
    ^bb0(%in: i1 loc(callsite(#loc4 at #loc3)), %in_110: f32 loc(callsite(#loc4 at #loc3)), %in_111: f32 loc(callsite(#loc4 at #loc3)), %out: f32 loc(callsite(#loc4 at #loc3))):
      %180 = arith.select %in, %in_110, %in_111 : f32 loc(#loc38)
      linalg.yield %180 : f32 loc(#loc38)
    } -> tensor<1x1x8x8xf32> loc(#loc38)
    %collapsed = tensor.collapse_shape %29 [[0, 1], [2]] : tensor<1x8x16xf32> into tensor<8x16xf32> loc(#loc81)
    %45 = tensor.empty() : tensor<16x16xf32> loc(#loc81)
    %transposed = linalg.transpose ins(%cst_41 : tensor<16x16xf32>) outs(%45 : tensor<16x16xf32>) permutation = [1, 0]  loc(#loc81)
    %46 = tensor.empty() : tensor<8x16xf32> loc(#loc81)
    %47 = linalg.fill ins(%cst_0 : f32) outs(%46 : tensor<8x16xf32>) -> tensor<8x16xf32> loc(#loc81)
    %48 = linalg.matmul ins(%collapsed, %transposed : tensor<8x16xf32>, tensor<16x16xf32>) outs(%47 : tensor<8x16xf32>) -> tensor<8x16xf32> loc(#loc81)
    %49 = linalg.generic {indexing_maps = [#map, #map12, #map], iterator_types = ["parallel", "parallel"]} ins(%48, %cst_40 : tensor<8x16xf32>, tensor<16xf32>) outs(%46 : tensor<8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc74)), %in_110: f32 loc(callsite(#loc5 at #loc74)), %out: f32 loc(callsite(#loc5 at #loc74))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc81)
      linalg.yield %180 : f32 loc(#loc81)
    } -> tensor<8x16xf32> loc(#loc81)
    %expanded_55 = tensor.expand_shape %49 [[0, 1], [2, 3]] output_shape [1, 8, 2, 8] : tensor<8x16xf32> into tensor<1x8x2x8xf32> loc(#loc74)
    %50 = tensor.empty() : tensor<1x2x8x8xf32> loc(#loc74)
    %transposed_56 = linalg.transpose ins(%expanded_55 : tensor<1x8x2x8xf32>) outs(%50 : tensor<1x2x8x8xf32>) permutation = [0, 2, 1, 3]  loc(#loc74)
    %transposed_57 = linalg.transpose ins(%cst_39 : tensor<16x16xf32>) outs(%45 : tensor<16x16xf32>) permutation = [1, 0]  loc(#loc80)
    %51 = linalg.matmul ins(%collapsed, %transposed_57 : tensor<8x16xf32>, tensor<16x16xf32>) outs(%47 : tensor<8x16xf32>) -> tensor<8x16xf32> loc(#loc80)
    %52 = linalg.generic {indexing_maps = [#map, #map12, #map], iterator_types = ["parallel", "parallel"]} ins(%51, %cst_38 : tensor<8x16xf32>, tensor<16xf32>) outs(%46 : tensor<8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc73)), %in_110: f32 loc(callsite(#loc5 at #loc73)), %out: f32 loc(callsite(#loc5 at #loc73))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc80)
      linalg.yield %180 : f32 loc(#loc80)
    } -> tensor<8x16xf32> loc(#loc80)
    %expanded_58 = tensor.expand_shape %52 [[0, 1], [2, 3]] output_shape [1, 8, 2, 8] : tensor<8x16xf32> into tensor<1x8x2x8xf32> loc(#loc73)
    %transposed_59 = linalg.transpose ins(%cst_37 : tensor<16x16xf32>) outs(%45 : tensor<16x16xf32>) permutation = [1, 0]  loc(#loc79)
    %53 = linalg.matmul ins(%collapsed, %transposed_59 : tensor<8x16xf32>, tensor<16x16xf32>) outs(%47 : tensor<8x16xf32>) -> tensor<8x16xf32> loc(#loc79)
    %54 = linalg.generic {indexing_maps = [#map, #map12, #map], iterator_types = ["parallel", "parallel"]} ins(%53, %cst_36 : tensor<8x16xf32>, tensor<16xf32>) outs(%46 : tensor<8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc72)), %in_110: f32 loc(callsite(#loc5 at #loc72)), %out: f32 loc(callsite(#loc5 at #loc72))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc79)
      linalg.yield %180 : f32 loc(#loc79)
    } -> tensor<8x16xf32> loc(#loc79)
    %expanded_60 = tensor.expand_shape %54 [[0, 1], [2, 3]] output_shape [1, 8, 2, 8] : tensor<8x16xf32> into tensor<1x8x2x8xf32> loc(#loc72)
    %transposed_61 = linalg.transpose ins(%expanded_60 : tensor<1x8x2x8xf32>) outs(%50 : tensor<1x2x8x8xf32>) permutation = [0, 2, 1, 3]  loc(#loc72)
    %transposed_62 = linalg.transpose ins(%expanded_58 : tensor<1x8x2x8xf32>) outs(%50 : tensor<1x2x8x8xf32>) permutation = [0, 2, 3, 1]  loc(#loc75)
    %collapsed_63 = tensor.collapse_shape %transposed_56 [[0, 1], [2], [3]] : tensor<1x2x8x8xf32> into tensor<2x8x8xf32> loc(#loc75)
    %collapsed_64 = tensor.collapse_shape %transposed_62 [[0, 1], [2], [3]] : tensor<1x2x8x8xf32> into tensor<2x8x8xf32> loc(#loc75)
    %55 = tensor.empty() : tensor<2x8x8xf32> loc(#loc75)
    %56 = linalg.fill ins(%cst_0 : f32) outs(%55 : tensor<2x8x8xf32>) -> tensor<2x8x8xf32> loc(#loc75)
    %57 = linalg.batch_matmul ins(%collapsed_63, %collapsed_64 : tensor<2x8x8xf32>, tensor<2x8x8xf32>) outs(%56 : tensor<2x8x8xf32>) -> tensor<2x8x8xf32> loc(#loc75)
    %expanded_65 = tensor.expand_shape %57 [[0, 1], [2], [3]] output_shape [1, 2, 8, 8] : tensor<2x8x8xf32> into tensor<1x2x8x8xf32> loc(#loc75)
    %58 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_65 : tensor<1x2x8x8xf32>) outs(%50 : tensor<1x2x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc23 at #loc65)), %out: f32 loc(callsite(#loc23 at #loc65))):
      %180 = arith.truncf %cst_35 : f64 to f32 loc(#loc75)
      %181 = arith.mulf %in, %180 : f32 loc(#loc75)
      linalg.yield %181 : f32 loc(#loc75)
    } -> tensor<1x2x8x8xf32> loc(#loc75)
    %59 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%58, %44 : tensor<1x2x8x8xf32>, tensor<1x1x8x8xf32>) outs(%50 : tensor<1x2x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc23 at #loc65)), %in_110: f32 loc(callsite(#loc4 at #loc3)), %out: f32 loc(callsite(#loc23 at #loc65))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc75)
      linalg.yield %180 : f32 loc(#loc75)
    } -> tensor<1x2x8x8xf32> loc(#loc75)
    %60 = tensor.empty() : tensor<1x2x8xi64> loc(#loc75)
    %61 = linalg.fill ins(%c0_i64 : i64) outs(%60 : tensor<1x2x8xi64>) -> tensor<1x2x8xi64> loc(#loc75)
    %62 = tensor.empty() : tensor<1x2x8xf32> loc(#loc75)
    %63 = linalg.fill ins(%cst_1 : f32) outs(%62 : tensor<1x2x8xf32>) -> tensor<1x2x8xf32> loc(#loc75)
    %64:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%59 : tensor<1x2x8x8xf32>) outs(%63, %61 : tensor<1x2x8xf32>, tensor<1x2x8xi64>) {
    ^bb0(%in: f32 loc(callsite(#loc23 at #loc65)), %out: f32 loc(callsite(#loc23 at #loc65)), %out_110: i64 loc(callsite(#loc23 at #loc65))):
      %180 = linalg.index 3 : index loc(#loc75)
      %181 = arith.index_cast %180 : index to i64 loc(#loc75)
      %182 = arith.maximumf %in, %out : f32 loc(#loc75)
      %183 = arith.cmpf ogt, %in, %out : f32 loc(#loc75)
      %184 = arith.select %183, %181, %out_110 : i64 loc(#loc75)
      linalg.yield %182, %184 : f32, i64 loc(#loc75)
    } -> (tensor<1x2x8xf32>, tensor<1x2x8xi64>) loc(#loc75)
    %expanded_66 = tensor.expand_shape %64#0 [[0], [1], [2, 3]] output_shape [1, 2, 8, 1] : tensor<1x2x8xf32> into tensor<1x2x8x1xf32> loc(#loc75)
    %65 = linalg.generic {indexing_maps = [#map6, #map10, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59, %expanded_66 : tensor<1x2x8x8xf32>, tensor<1x2x8x1xf32>) outs(%50 : tensor<1x2x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc23 at #loc65)), %in_110: f32 loc(callsite(#loc23 at #loc65)), %out: f32 loc(callsite(#loc23 at #loc65))):
      %180 = arith.subf %in, %in_110 : f32 loc(#loc75)
      linalg.yield %180 : f32 loc(#loc75)
    } -> tensor<1x2x8x8xf32> loc(#loc75)
    %66 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%65 : tensor<1x2x8x8xf32>) outs(%50 : tensor<1x2x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc23 at #loc65)), %out: f32 loc(callsite(#loc23 at #loc65))):
      %180 = math.exp %in : f32 loc(#loc75)
      linalg.yield %180 : f32 loc(#loc75)
    } -> tensor<1x2x8x8xf32> loc(#loc75)
    %67 = tensor.empty() : tensor<1x2x8x1xf32> loc(#loc75)
    %68 = linalg.fill ins(%cst_0 : f32) outs(%67 : tensor<1x2x8x1xf32>) -> tensor<1x2x8x1xf32> loc(#loc75)
    %69 = linalg.generic {indexing_maps = [#map6, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%66 : tensor<1x2x8x8xf32>) outs(%68 : tensor<1x2x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc23 at #loc65)), %out: f32 loc(callsite(#loc23 at #loc65))):
      %180 = arith.addf %in, %out : f32 loc(#loc75)
      linalg.yield %180 : f32 loc(#loc75)
    } -> tensor<1x2x8x1xf32> loc(#loc75)
    %70 = linalg.generic {indexing_maps = [#map6, #map10, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66, %69 : tensor<1x2x8x8xf32>, tensor<1x2x8x1xf32>) outs(%50 : tensor<1x2x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc23 at #loc65)), %in_110: f32 loc(callsite(#loc23 at #loc65)), %out: f32 loc(callsite(#loc23 at #loc65))):
      %180 = arith.divf %in, %in_110 : f32 loc(#loc75)
      linalg.yield %180 : f32 loc(#loc75)
    } -> tensor<1x2x8x8xf32> loc(#loc75)
    %collapsed_67 = tensor.collapse_shape %70 [[0, 1], [2], [3]] : tensor<1x2x8x8xf32> into tensor<2x8x8xf32> loc(#loc75)
    %collapsed_68 = tensor.collapse_shape %transposed_61 [[0, 1], [2], [3]] : tensor<1x2x8x8xf32> into tensor<2x8x8xf32> loc(#loc75)
    %71 = linalg.batch_matmul ins(%collapsed_67, %collapsed_68 : tensor<2x8x8xf32>, tensor<2x8x8xf32>) outs(%56 : tensor<2x8x8xf32>) -> tensor<2x8x8xf32> loc(#loc75)
    %expanded_69 = tensor.expand_shape %71 [[0, 1], [2], [3]] output_shape [1, 2, 8, 8] : tensor<2x8x8xf32> into tensor<1x2x8x8xf32> loc(#loc75)
    %72 = tensor.empty() : tensor<1x8x2x8xf32> loc(#loc75)
    %transposed_70 = linalg.transpose ins(%expanded_69 : tensor<1x2x8x8xf32>) outs(%72 : tensor<1x8x2x8xf32>) permutation = [0, 2, 1, 3]  loc(#loc75)
    %collapsed_71 = tensor.collapse_shape %transposed_70 [[0, 1], [2, 3]] : tensor<1x8x2x8xf32> into tensor<8x16xf32> loc(#loc78)
    %transposed_72 = linalg.transpose ins(%cst_34 : tensor<16x16xf32>) outs(%45 : tensor<16x16xf32>) permutation = [1, 0]  loc(#loc78)
    %73 = linalg.matmul ins(%collapsed_71, %transposed_72 : tensor<8x16xf32>, tensor<16x16xf32>) outs(%47 : tensor<8x16xf32>) -> tensor<8x16xf32> loc(#loc78)
    %74 = linalg.generic {indexing_maps = [#map, #map12, #map], iterator_types = ["parallel", "parallel"]} ins(%73, %cst_33 : tensor<8x16xf32>, tensor<16xf32>) outs(%46 : tensor<8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc71)), %in_110: f32 loc(callsite(#loc5 at #loc71)), %out: f32 loc(callsite(#loc5 at #loc71))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc78)
      linalg.yield %180 : f32 loc(#loc78)
    } -> tensor<8x16xf32> loc(#loc78)
    %expanded_73 = tensor.expand_shape %74 [[0, 1], [2]] output_shape [1, 8, 16] : tensor<8x16xf32> into tensor<1x8x16xf32> loc(#loc78)
    %75 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_73, %29 : tensor<1x8x16xf32>, tensor<1x8x16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc71)), %in_110: f32 loc(callsite(#loc8 at #loc44)), %out: f32 loc(callsite(#loc15 at #loc64))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc70)
      linalg.yield %180 : f32 loc(#loc70)
    } -> tensor<1x8x16xf32> loc(#loc70)
    %76 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75 : tensor<1x8x16xf32>) outs(%9 : tensor<1x8x16xf64>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc64)), %out: f64 loc(callsite(#loc8 at #loc70))):
      %180 = arith.extf %in : f32 to f64 loc(#loc77)
      linalg.yield %180 : f64 loc(#loc77)
    } -> tensor<1x8x16xf64> loc(#loc77)
    %77 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%76 : tensor<1x8x16xf64>) outs(%12 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc70)), %out: f64 loc(callsite(#loc8 at #loc70))):
      %180 = arith.addf %in, %out : f64 loc(#loc77)
      linalg.yield %180 : f64 loc(#loc77)
    } -> tensor<1x8x1xf64> loc(#loc77)
    %78 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%77 : tensor<1x8x1xf64>) outs(%11 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc70)), %out: f64 loc(callsite(#loc8 at #loc70))):
      %180 = arith.divf %in, %cst_48 : f64 loc(#loc77)
      linalg.yield %180 : f64 loc(#loc77)
    } -> tensor<1x8x1xf64> loc(#loc77)
    %79 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76, %78 : tensor<1x8x16xf64>, tensor<1x8x1xf64>) outs(%9 : tensor<1x8x16xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc70)), %in_110: f64 loc(callsite(#loc8 at #loc70)), %out: f64 loc(callsite(#loc8 at #loc70))):
      %180 = arith.subf %in, %in_110 : f64 loc(#loc77)
      linalg.yield %180 : f64 loc(#loc77)
    } -> tensor<1x8x16xf64> loc(#loc77)
    %80 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%79, %79 : tensor<1x8x16xf64>, tensor<1x8x16xf64>) outs(%9 : tensor<1x8x16xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc70)), %in_110: f64 loc(callsite(#loc8 at #loc70)), %out: f64 loc(callsite(#loc8 at #loc70))):
      %180 = arith.mulf %in, %in_110 : f64 loc(#loc77)
      linalg.yield %180 : f64 loc(#loc77)
    } -> tensor<1x8x16xf64> loc(#loc77)
    %81 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%80 : tensor<1x8x16xf64>) outs(%12 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc70)), %out: f64 loc(callsite(#loc8 at #loc70))):
      %180 = arith.addf %in, %out : f64 loc(#loc77)
      linalg.yield %180 : f64 loc(#loc77)
    } -> tensor<1x8x1xf64> loc(#loc77)
    %82 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%81 : tensor<1x8x1xf64>) outs(%11 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc70)), %out: f64 loc(callsite(#loc8 at #loc70))):
      %180 = arith.divf %in, %cst_48 : f64 loc(#loc77)
      linalg.yield %180 : f64 loc(#loc77)
    } -> tensor<1x8x1xf64> loc(#loc77)
    %83 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%82 : tensor<1x8x1xf64>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.truncf %in : f64 to f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x1xf32> loc(#loc77)
    %84 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%75 : tensor<1x8x16xf32>) outs(%21 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc64)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.addf %in, %out : f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x1xf32> loc(#loc77)
    %85 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84 : tensor<1x8x1xf32>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.divf %in, %cst_49 : f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x1xf32> loc(#loc77)
    %86 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%83 : tensor<1x8x1xf32>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.truncf %cst_44 : f64 to f32 loc(#loc77)
      %181 = arith.addf %in, %180 : f32 loc(#loc77)
      linalg.yield %181 : f32 loc(#loc77)
    } -> tensor<1x8x1xf32> loc(#loc77)
    %87 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%86 : tensor<1x8x1xf32>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = math.rsqrt %in : f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x1xf32> loc(#loc77)
    %88 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75, %85 : tensor<1x8x16xf32>, tensor<1x8x1xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc64)), %in_110: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.subf %in, %in_110 : f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x16xf32> loc(#loc77)
    %89 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%88, %87 : tensor<1x8x16xf32>, tensor<1x8x1xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc70)), %in_110: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.mulf %in, %in_110 : f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x16xf32> loc(#loc77)
    %90 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%89, %cst_32 : tensor<1x8x16xf32>, tensor<16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc70)), %in_110: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.mulf %in, %in_110 : f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x16xf32> loc(#loc77)
    %91 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90, %cst_31 : tensor<1x8x16xf32>, tensor<16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc70)), %in_110: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x16xf32> loc(#loc77)
    %collapsed_74 = tensor.collapse_shape %91 [[0, 1], [2]] : tensor<1x8x16xf32> into tensor<8x16xf32> loc(#loc69)
    %92 = tensor.empty() : tensor<16x64xf32> loc(#loc69)
    %transposed_75 = linalg.transpose ins(%cst_30 : tensor<64x16xf32>) outs(%92 : tensor<16x64xf32>) permutation = [1, 0]  loc(#loc69)
    %93 = tensor.empty() : tensor<8x64xf32> loc(#loc69)
    %94 = linalg.fill ins(%cst_0 : f32) outs(%93 : tensor<8x64xf32>) -> tensor<8x64xf32> loc(#loc69)
    %95 = linalg.matmul ins(%collapsed_74, %transposed_75 : tensor<8x16xf32>, tensor<16x64xf32>) outs(%94 : tensor<8x64xf32>) -> tensor<8x64xf32> loc(#loc69)
    %96 = linalg.generic {indexing_maps = [#map, #map12, #map], iterator_types = ["parallel", "parallel"]} ins(%95, %cst_29 : tensor<8x64xf32>, tensor<64xf32>) outs(%93 : tensor<8x64xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc63)), %in_110: f32 loc(callsite(#loc5 at #loc63)), %out: f32 loc(callsite(#loc5 at #loc63))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc69)
      linalg.yield %180 : f32 loc(#loc69)
    } -> tensor<8x64xf32> loc(#loc69)
    %expanded_76 = tensor.expand_shape %96 [[0, 1], [2]] output_shape [1, 8, 64] : tensor<8x64xf32> into tensor<1x8x64xf32> loc(#loc69)
    %97 = tensor.empty() : tensor<1x8x64xf32> loc(#loc76)
    %98 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_76 : tensor<1x8x64xf32>) outs(%97 : tensor<1x8x64xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc63)), %out: f32 loc(callsite(#loc32 at #loc66))):
      %180 = arith.divf %in, %cst_50 : f32 loc(#loc76)
      %181 = math.erf %180 : f32 loc(#loc76)
      %182 = arith.addf %181, %cst_2 : f32 loc(#loc76)
      %183 = arith.mulf %182, %cst_3 : f32 loc(#loc76)
      %184 = arith.mulf %in, %183 : f32 loc(#loc76)
      linalg.yield %184 : f32 loc(#loc76)
    } -> tensor<1x8x64xf32> loc(#loc76)
    %collapsed_77 = tensor.collapse_shape %98 [[0, 1], [2]] : tensor<1x8x64xf32> into tensor<8x64xf32> loc(#loc68)
    %99 = tensor.empty() : tensor<64x16xf32> loc(#loc68)
    %transposed_78 = linalg.transpose ins(%cst_28 : tensor<16x64xf32>) outs(%99 : tensor<64x16xf32>) permutation = [1, 0]  loc(#loc68)
    %100 = linalg.matmul ins(%collapsed_77, %transposed_78 : tensor<8x64xf32>, tensor<64x16xf32>) outs(%47 : tensor<8x16xf32>) -> tensor<8x16xf32> loc(#loc68)
    %101 = linalg.generic {indexing_maps = [#map, #map12, #map], iterator_types = ["parallel", "parallel"]} ins(%100, %cst_27 : tensor<8x16xf32>, tensor<16xf32>) outs(%46 : tensor<8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc62)), %in_110: f32 loc(callsite(#loc5 at #loc62)), %out: f32 loc(callsite(#loc5 at #loc62))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc68)
      linalg.yield %180 : f32 loc(#loc68)
    } -> tensor<8x16xf32> loc(#loc68)
    %expanded_79 = tensor.expand_shape %101 [[0, 1], [2]] output_shape [1, 8, 16] : tensor<8x16xf32> into tensor<1x8x16xf32> loc(#loc68)
    %102 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_79, %91 : tensor<1x8x16xf32>, tensor<1x8x16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc62)), %in_110: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc9 at #loc54))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc61)
      linalg.yield %180 : f32 loc(#loc61)
    } -> tensor<1x8x16xf32> loc(#loc61)
    %103 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102 : tensor<1x8x16xf32>) outs(%9 : tensor<1x8x16xf64>) {
    ^bb0(%in: f32 loc(callsite(#loc9 at #loc54)), %out: f64 loc(callsite(#loc8 at #loc61))):
      %180 = arith.extf %in : f32 to f64 loc(#loc67)
      linalg.yield %180 : f64 loc(#loc67)
    } -> tensor<1x8x16xf64> loc(#loc67)
    %104 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%103 : tensor<1x8x16xf64>) outs(%12 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc61)), %out: f64 loc(callsite(#loc8 at #loc61))):
      %180 = arith.addf %in, %out : f64 loc(#loc67)
      linalg.yield %180 : f64 loc(#loc67)
    } -> tensor<1x8x1xf64> loc(#loc67)
    %105 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104 : tensor<1x8x1xf64>) outs(%11 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc61)), %out: f64 loc(callsite(#loc8 at #loc61))):
      %180 = arith.divf %in, %cst_48 : f64 loc(#loc67)
      linalg.yield %180 : f64 loc(#loc67)
    } -> tensor<1x8x1xf64> loc(#loc67)
    %106 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103, %105 : tensor<1x8x16xf64>, tensor<1x8x1xf64>) outs(%9 : tensor<1x8x16xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc61)), %in_110: f64 loc(callsite(#loc8 at #loc61)), %out: f64 loc(callsite(#loc8 at #loc61))):
      %180 = arith.subf %in, %in_110 : f64 loc(#loc67)
      linalg.yield %180 : f64 loc(#loc67)
    } -> tensor<1x8x16xf64> loc(#loc67)
    %107 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106, %106 : tensor<1x8x16xf64>, tensor<1x8x16xf64>) outs(%9 : tensor<1x8x16xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc61)), %in_110: f64 loc(callsite(#loc8 at #loc61)), %out: f64 loc(callsite(#loc8 at #loc61))):
      %180 = arith.mulf %in, %in_110 : f64 loc(#loc67)
      linalg.yield %180 : f64 loc(#loc67)
    } -> tensor<1x8x16xf64> loc(#loc67)
    %108 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%107 : tensor<1x8x16xf64>) outs(%12 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc61)), %out: f64 loc(callsite(#loc8 at #loc61))):
      %180 = arith.addf %in, %out : f64 loc(#loc67)
      linalg.yield %180 : f64 loc(#loc67)
    } -> tensor<1x8x1xf64> loc(#loc67)
    %109 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%108 : tensor<1x8x1xf64>) outs(%11 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc61)), %out: f64 loc(callsite(#loc8 at #loc61))):
      %180 = arith.divf %in, %cst_48 : f64 loc(#loc67)
      linalg.yield %180 : f64 loc(#loc67)
    } -> tensor<1x8x1xf64> loc(#loc67)
    %110 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109 : tensor<1x8x1xf64>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.truncf %in : f64 to f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x1xf32> loc(#loc67)
    %111 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%102 : tensor<1x8x16xf32>) outs(%21 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc9 at #loc54)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.addf %in, %out : f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x1xf32> loc(#loc67)
    %112 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111 : tensor<1x8x1xf32>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.divf %in, %cst_49 : f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x1xf32> loc(#loc67)
    %113 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%110 : tensor<1x8x1xf32>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.truncf %cst_44 : f64 to f32 loc(#loc67)
      %181 = arith.addf %in, %180 : f32 loc(#loc67)
      linalg.yield %181 : f32 loc(#loc67)
    } -> tensor<1x8x1xf32> loc(#loc67)
    %114 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%113 : tensor<1x8x1xf32>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = math.rsqrt %in : f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x1xf32> loc(#loc67)
    %115 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102, %112 : tensor<1x8x16xf32>, tensor<1x8x1xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc9 at #loc54)), %in_110: f32 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.subf %in, %in_110 : f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x16xf32> loc(#loc67)
    %116 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%115, %114 : tensor<1x8x16xf32>, tensor<1x8x1xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc61)), %in_110: f32 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.mulf %in, %in_110 : f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x16xf32> loc(#loc67)
    %117 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%116, %cst_26 : tensor<1x8x16xf32>, tensor<16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc61)), %in_110: f32 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.mulf %in, %in_110 : f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x16xf32> loc(#loc67)
    %118 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%117, %cst_25 : tensor<1x8x16xf32>, tensor<16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc61)), %in_110: f32 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x16xf32> loc(#loc67)
    %collapsed_80 = tensor.collapse_shape %118 [[0, 1], [2]] : tensor<1x8x16xf32> into tensor<8x16xf32> loc(#loc81)
    %transposed_81 = linalg.transpose ins(%cst_24 : tensor<16x16xf32>) outs(%45 : tensor<16x16xf32>) permutation = [1, 0]  loc(#loc81)
    %119 = linalg.matmul ins(%collapsed_80, %transposed_81 : tensor<8x16xf32>, tensor<16x16xf32>) outs(%47 : tensor<8x16xf32>) -> tensor<8x16xf32> loc(#loc81)
    %120 = linalg.generic {indexing_maps = [#map, #map12, #map], iterator_types = ["parallel", "parallel"]} ins(%119, %cst_23 : tensor<8x16xf32>, tensor<16xf32>) outs(%46 : tensor<8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc74)), %in_110: f32 loc(callsite(#loc5 at #loc74)), %out: f32 loc(callsite(#loc5 at #loc74))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc81)
      linalg.yield %180 : f32 loc(#loc81)
    } -> tensor<8x16xf32> loc(#loc81)
    %expanded_82 = tensor.expand_shape %120 [[0, 1], [2, 3]] output_shape [1, 8, 2, 8] : tensor<8x16xf32> into tensor<1x8x2x8xf32> loc(#loc74)
    %transposed_83 = linalg.transpose ins(%expanded_82 : tensor<1x8x2x8xf32>) outs(%50 : tensor<1x2x8x8xf32>) permutation = [0, 2, 1, 3]  loc(#loc74)
    %transposed_84 = linalg.transpose ins(%cst_22 : tensor<16x16xf32>) outs(%45 : tensor<16x16xf32>) permutation = [1, 0]  loc(#loc80)
    %121 = linalg.matmul ins(%collapsed_80, %transposed_84 : tensor<8x16xf32>, tensor<16x16xf32>) outs(%47 : tensor<8x16xf32>) -> tensor<8x16xf32> loc(#loc80)
    %122 = linalg.generic {indexing_maps = [#map, #map12, #map], iterator_types = ["parallel", "parallel"]} ins(%121, %cst_21 : tensor<8x16xf32>, tensor<16xf32>) outs(%46 : tensor<8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc73)), %in_110: f32 loc(callsite(#loc5 at #loc73)), %out: f32 loc(callsite(#loc5 at #loc73))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc80)
      linalg.yield %180 : f32 loc(#loc80)
    } -> tensor<8x16xf32> loc(#loc80)
    %expanded_85 = tensor.expand_shape %122 [[0, 1], [2, 3]] output_shape [1, 8, 2, 8] : tensor<8x16xf32> into tensor<1x8x2x8xf32> loc(#loc73)
    %transposed_86 = linalg.transpose ins(%cst_20 : tensor<16x16xf32>) outs(%45 : tensor<16x16xf32>) permutation = [1, 0]  loc(#loc79)
    %123 = linalg.matmul ins(%collapsed_80, %transposed_86 : tensor<8x16xf32>, tensor<16x16xf32>) outs(%47 : tensor<8x16xf32>) -> tensor<8x16xf32> loc(#loc79)
    %124 = linalg.generic {indexing_maps = [#map, #map12, #map], iterator_types = ["parallel", "parallel"]} ins(%123, %cst_19 : tensor<8x16xf32>, tensor<16xf32>) outs(%46 : tensor<8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc72)), %in_110: f32 loc(callsite(#loc5 at #loc72)), %out: f32 loc(callsite(#loc5 at #loc72))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc79)
      linalg.yield %180 : f32 loc(#loc79)
    } -> tensor<8x16xf32> loc(#loc79)
    %expanded_87 = tensor.expand_shape %124 [[0, 1], [2, 3]] output_shape [1, 8, 2, 8] : tensor<8x16xf32> into tensor<1x8x2x8xf32> loc(#loc72)
    %transposed_88 = linalg.transpose ins(%expanded_87 : tensor<1x8x2x8xf32>) outs(%50 : tensor<1x2x8x8xf32>) permutation = [0, 2, 1, 3]  loc(#loc72)
    %transposed_89 = linalg.transpose ins(%expanded_85 : tensor<1x8x2x8xf32>) outs(%50 : tensor<1x2x8x8xf32>) permutation = [0, 2, 3, 1]  loc(#loc75)
    %collapsed_90 = tensor.collapse_shape %transposed_83 [[0, 1], [2], [3]] : tensor<1x2x8x8xf32> into tensor<2x8x8xf32> loc(#loc75)
    %collapsed_91 = tensor.collapse_shape %transposed_89 [[0, 1], [2], [3]] : tensor<1x2x8x8xf32> into tensor<2x8x8xf32> loc(#loc75)
    %125 = linalg.batch_matmul ins(%collapsed_90, %collapsed_91 : tensor<2x8x8xf32>, tensor<2x8x8xf32>) outs(%56 : tensor<2x8x8xf32>) -> tensor<2x8x8xf32> loc(#loc75)
    %expanded_92 = tensor.expand_shape %125 [[0, 1], [2], [3]] output_shape [1, 2, 8, 8] : tensor<2x8x8xf32> into tensor<1x2x8x8xf32> loc(#loc75)
    %126 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_92 : tensor<1x2x8x8xf32>) outs(%50 : tensor<1x2x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc23 at #loc65)), %out: f32 loc(callsite(#loc23 at #loc65))):
      %180 = arith.truncf %cst_35 : f64 to f32 loc(#loc75)
      %181 = arith.mulf %in, %180 : f32 loc(#loc75)
      linalg.yield %181 : f32 loc(#loc75)
    } -> tensor<1x2x8x8xf32> loc(#loc75)
    %127 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%126, %44 : tensor<1x2x8x8xf32>, tensor<1x1x8x8xf32>) outs(%50 : tensor<1x2x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc23 at #loc65)), %in_110: f32 loc(callsite(#loc4 at #loc3)), %out: f32 loc(callsite(#loc23 at #loc65))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc75)
      linalg.yield %180 : f32 loc(#loc75)
    } -> tensor<1x2x8x8xf32> loc(#loc75)
    %128:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%127 : tensor<1x2x8x8xf32>) outs(%63, %61 : tensor<1x2x8xf32>, tensor<1x2x8xi64>) {
    ^bb0(%in: f32 loc(callsite(#loc23 at #loc65)), %out: f32 loc(callsite(#loc23 at #loc65)), %out_110: i64 loc(callsite(#loc23 at #loc65))):
      %180 = linalg.index 3 : index loc(#loc75)
      %181 = arith.index_cast %180 : index to i64 loc(#loc75)
      %182 = arith.maximumf %in, %out : f32 loc(#loc75)
      %183 = arith.cmpf ogt, %in, %out : f32 loc(#loc75)
      %184 = arith.select %183, %181, %out_110 : i64 loc(#loc75)
      linalg.yield %182, %184 : f32, i64 loc(#loc75)
    } -> (tensor<1x2x8xf32>, tensor<1x2x8xi64>) loc(#loc75)
    %expanded_93 = tensor.expand_shape %128#0 [[0], [1], [2, 3]] output_shape [1, 2, 8, 1] : tensor<1x2x8xf32> into tensor<1x2x8x1xf32> loc(#loc75)
    %129 = linalg.generic {indexing_maps = [#map6, #map10, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%127, %expanded_93 : tensor<1x2x8x8xf32>, tensor<1x2x8x1xf32>) outs(%50 : tensor<1x2x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc23 at #loc65)), %in_110: f32 loc(callsite(#loc23 at #loc65)), %out: f32 loc(callsite(#loc23 at #loc65))):
      %180 = arith.subf %in, %in_110 : f32 loc(#loc75)
      linalg.yield %180 : f32 loc(#loc75)
    } -> tensor<1x2x8x8xf32> loc(#loc75)
    %130 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%129 : tensor<1x2x8x8xf32>) outs(%50 : tensor<1x2x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc23 at #loc65)), %out: f32 loc(callsite(#loc23 at #loc65))):
      %180 = math.exp %in : f32 loc(#loc75)
      linalg.yield %180 : f32 loc(#loc75)
    } -> tensor<1x2x8x8xf32> loc(#loc75)
    %131 = linalg.generic {indexing_maps = [#map6, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%130 : tensor<1x2x8x8xf32>) outs(%68 : tensor<1x2x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc23 at #loc65)), %out: f32 loc(callsite(#loc23 at #loc65))):
      %180 = arith.addf %in, %out : f32 loc(#loc75)
      linalg.yield %180 : f32 loc(#loc75)
    } -> tensor<1x2x8x1xf32> loc(#loc75)
    %132 = linalg.generic {indexing_maps = [#map6, #map10, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%130, %131 : tensor<1x2x8x8xf32>, tensor<1x2x8x1xf32>) outs(%50 : tensor<1x2x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc23 at #loc65)), %in_110: f32 loc(callsite(#loc23 at #loc65)), %out: f32 loc(callsite(#loc23 at #loc65))):
      %180 = arith.divf %in, %in_110 : f32 loc(#loc75)
      linalg.yield %180 : f32 loc(#loc75)
    } -> tensor<1x2x8x8xf32> loc(#loc75)
    %collapsed_94 = tensor.collapse_shape %132 [[0, 1], [2], [3]] : tensor<1x2x8x8xf32> into tensor<2x8x8xf32> loc(#loc75)
    %collapsed_95 = tensor.collapse_shape %transposed_88 [[0, 1], [2], [3]] : tensor<1x2x8x8xf32> into tensor<2x8x8xf32> loc(#loc75)
    %133 = linalg.batch_matmul ins(%collapsed_94, %collapsed_95 : tensor<2x8x8xf32>, tensor<2x8x8xf32>) outs(%56 : tensor<2x8x8xf32>) -> tensor<2x8x8xf32> loc(#loc75)
    %expanded_96 = tensor.expand_shape %133 [[0, 1], [2], [3]] output_shape [1, 2, 8, 8] : tensor<2x8x8xf32> into tensor<1x2x8x8xf32> loc(#loc75)
    %transposed_97 = linalg.transpose ins(%expanded_96 : tensor<1x2x8x8xf32>) outs(%72 : tensor<1x8x2x8xf32>) permutation = [0, 2, 1, 3]  loc(#loc75)
    %collapsed_98 = tensor.collapse_shape %transposed_97 [[0, 1], [2, 3]] : tensor<1x8x2x8xf32> into tensor<8x16xf32> loc(#loc78)
    %transposed_99 = linalg.transpose ins(%cst_18 : tensor<16x16xf32>) outs(%45 : tensor<16x16xf32>) permutation = [1, 0]  loc(#loc78)
    %134 = linalg.matmul ins(%collapsed_98, %transposed_99 : tensor<8x16xf32>, tensor<16x16xf32>) outs(%47 : tensor<8x16xf32>) -> tensor<8x16xf32> loc(#loc78)
    %135 = linalg.generic {indexing_maps = [#map, #map12, #map], iterator_types = ["parallel", "parallel"]} ins(%134, %cst_17 : tensor<8x16xf32>, tensor<16xf32>) outs(%46 : tensor<8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc71)), %in_110: f32 loc(callsite(#loc5 at #loc71)), %out: f32 loc(callsite(#loc5 at #loc71))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc78)
      linalg.yield %180 : f32 loc(#loc78)
    } -> tensor<8x16xf32> loc(#loc78)
    %expanded_100 = tensor.expand_shape %135 [[0, 1], [2]] output_shape [1, 8, 16] : tensor<8x16xf32> into tensor<1x8x16xf32> loc(#loc78)
    %136 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_100, %118 : tensor<1x8x16xf32>, tensor<1x8x16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc71)), %in_110: f32 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc15 at #loc64))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc70)
      linalg.yield %180 : f32 loc(#loc70)
    } -> tensor<1x8x16xf32> loc(#loc70)
    %137 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136 : tensor<1x8x16xf32>) outs(%9 : tensor<1x8x16xf64>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc64)), %out: f64 loc(callsite(#loc8 at #loc70))):
      %180 = arith.extf %in : f32 to f64 loc(#loc77)
      linalg.yield %180 : f64 loc(#loc77)
    } -> tensor<1x8x16xf64> loc(#loc77)
    %138 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%137 : tensor<1x8x16xf64>) outs(%12 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc70)), %out: f64 loc(callsite(#loc8 at #loc70))):
      %180 = arith.addf %in, %out : f64 loc(#loc77)
      linalg.yield %180 : f64 loc(#loc77)
    } -> tensor<1x8x1xf64> loc(#loc77)
    %139 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%138 : tensor<1x8x1xf64>) outs(%11 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc70)), %out: f64 loc(callsite(#loc8 at #loc70))):
      %180 = arith.divf %in, %cst_48 : f64 loc(#loc77)
      linalg.yield %180 : f64 loc(#loc77)
    } -> tensor<1x8x1xf64> loc(#loc77)
    %140 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%137, %139 : tensor<1x8x16xf64>, tensor<1x8x1xf64>) outs(%9 : tensor<1x8x16xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc70)), %in_110: f64 loc(callsite(#loc8 at #loc70)), %out: f64 loc(callsite(#loc8 at #loc70))):
      %180 = arith.subf %in, %in_110 : f64 loc(#loc77)
      linalg.yield %180 : f64 loc(#loc77)
    } -> tensor<1x8x16xf64> loc(#loc77)
    %141 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140, %140 : tensor<1x8x16xf64>, tensor<1x8x16xf64>) outs(%9 : tensor<1x8x16xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc70)), %in_110: f64 loc(callsite(#loc8 at #loc70)), %out: f64 loc(callsite(#loc8 at #loc70))):
      %180 = arith.mulf %in, %in_110 : f64 loc(#loc77)
      linalg.yield %180 : f64 loc(#loc77)
    } -> tensor<1x8x16xf64> loc(#loc77)
    %142 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%141 : tensor<1x8x16xf64>) outs(%12 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc70)), %out: f64 loc(callsite(#loc8 at #loc70))):
      %180 = arith.addf %in, %out : f64 loc(#loc77)
      linalg.yield %180 : f64 loc(#loc77)
    } -> tensor<1x8x1xf64> loc(#loc77)
    %143 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%142 : tensor<1x8x1xf64>) outs(%11 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc70)), %out: f64 loc(callsite(#loc8 at #loc70))):
      %180 = arith.divf %in, %cst_48 : f64 loc(#loc77)
      linalg.yield %180 : f64 loc(#loc77)
    } -> tensor<1x8x1xf64> loc(#loc77)
    %144 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%143 : tensor<1x8x1xf64>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.truncf %in : f64 to f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x1xf32> loc(#loc77)
    %145 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%136 : tensor<1x8x16xf32>) outs(%21 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc64)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.addf %in, %out : f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x1xf32> loc(#loc77)
    %146 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%145 : tensor<1x8x1xf32>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.divf %in, %cst_49 : f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x1xf32> loc(#loc77)
    %147 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%144 : tensor<1x8x1xf32>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.truncf %cst_44 : f64 to f32 loc(#loc77)
      %181 = arith.addf %in, %180 : f32 loc(#loc77)
      linalg.yield %181 : f32 loc(#loc77)
    } -> tensor<1x8x1xf32> loc(#loc77)
    %148 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%147 : tensor<1x8x1xf32>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = math.rsqrt %in : f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x1xf32> loc(#loc77)
    %149 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136, %146 : tensor<1x8x16xf32>, tensor<1x8x1xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc64)), %in_110: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.subf %in, %in_110 : f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x16xf32> loc(#loc77)
    %150 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%149, %148 : tensor<1x8x16xf32>, tensor<1x8x1xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc70)), %in_110: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.mulf %in, %in_110 : f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x16xf32> loc(#loc77)
    %151 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150, %cst_16 : tensor<1x8x16xf32>, tensor<16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc70)), %in_110: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.mulf %in, %in_110 : f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x16xf32> loc(#loc77)
    %152 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151, %cst_15 : tensor<1x8x16xf32>, tensor<16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc70)), %in_110: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc8 at #loc70))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc77)
      linalg.yield %180 : f32 loc(#loc77)
    } -> tensor<1x8x16xf32> loc(#loc77)
    %collapsed_101 = tensor.collapse_shape %152 [[0, 1], [2]] : tensor<1x8x16xf32> into tensor<8x16xf32> loc(#loc69)
    %transposed_102 = linalg.transpose ins(%cst_14 : tensor<64x16xf32>) outs(%92 : tensor<16x64xf32>) permutation = [1, 0]  loc(#loc69)
    %153 = linalg.matmul ins(%collapsed_101, %transposed_102 : tensor<8x16xf32>, tensor<16x64xf32>) outs(%94 : tensor<8x64xf32>) -> tensor<8x64xf32> loc(#loc69)
    %154 = linalg.generic {indexing_maps = [#map, #map12, #map], iterator_types = ["parallel", "parallel"]} ins(%153, %cst_13 : tensor<8x64xf32>, tensor<64xf32>) outs(%93 : tensor<8x64xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc63)), %in_110: f32 loc(callsite(#loc5 at #loc63)), %out: f32 loc(callsite(#loc5 at #loc63))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc69)
      linalg.yield %180 : f32 loc(#loc69)
    } -> tensor<8x64xf32> loc(#loc69)
    %expanded_103 = tensor.expand_shape %154 [[0, 1], [2]] output_shape [1, 8, 64] : tensor<8x64xf32> into tensor<1x8x64xf32> loc(#loc69)
    %155 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_103 : tensor<1x8x64xf32>) outs(%97 : tensor<1x8x64xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc63)), %out: f32 loc(callsite(#loc32 at #loc66))):
      %180 = arith.divf %in, %cst_50 : f32 loc(#loc76)
      %181 = math.erf %180 : f32 loc(#loc76)
      %182 = arith.addf %181, %cst_2 : f32 loc(#loc76)
      %183 = arith.mulf %182, %cst_3 : f32 loc(#loc76)
      %184 = arith.mulf %in, %183 : f32 loc(#loc76)
      linalg.yield %184 : f32 loc(#loc76)
    } -> tensor<1x8x64xf32> loc(#loc76)
    %collapsed_104 = tensor.collapse_shape %155 [[0, 1], [2]] : tensor<1x8x64xf32> into tensor<8x64xf32> loc(#loc68)
    %transposed_105 = linalg.transpose ins(%cst_12 : tensor<16x64xf32>) outs(%99 : tensor<64x16xf32>) permutation = [1, 0]  loc(#loc68)
    %156 = linalg.matmul ins(%collapsed_104, %transposed_105 : tensor<8x64xf32>, tensor<64x16xf32>) outs(%47 : tensor<8x16xf32>) -> tensor<8x16xf32> loc(#loc68)
    %157 = linalg.generic {indexing_maps = [#map, #map12, #map], iterator_types = ["parallel", "parallel"]} ins(%156, %cst_11 : tensor<8x16xf32>, tensor<16xf32>) outs(%46 : tensor<8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc62)), %in_110: f32 loc(callsite(#loc5 at #loc62)), %out: f32 loc(callsite(#loc5 at #loc62))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc68)
      linalg.yield %180 : f32 loc(#loc68)
    } -> tensor<8x16xf32> loc(#loc68)
    %expanded_106 = tensor.expand_shape %157 [[0, 1], [2]] output_shape [1, 8, 16] : tensor<8x16xf32> into tensor<1x8x16xf32> loc(#loc68)
    %158 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_106, %152 : tensor<1x8x16xf32>, tensor<1x8x16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc62)), %in_110: f32 loc(callsite(#loc8 at #loc70)), %out: f32 loc(callsite(#loc9 at #loc54))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc61)
      linalg.yield %180 : f32 loc(#loc61)
    } -> tensor<1x8x16xf32> loc(#loc61)
    %159 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%158 : tensor<1x8x16xf32>) outs(%9 : tensor<1x8x16xf64>) {
    ^bb0(%in: f32 loc(callsite(#loc9 at #loc54)), %out: f64 loc(callsite(#loc8 at #loc61))):
      %180 = arith.extf %in : f32 to f64 loc(#loc67)
      linalg.yield %180 : f64 loc(#loc67)
    } -> tensor<1x8x16xf64> loc(#loc67)
    %160 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%159 : tensor<1x8x16xf64>) outs(%12 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc61)), %out: f64 loc(callsite(#loc8 at #loc61))):
      %180 = arith.addf %in, %out : f64 loc(#loc67)
      linalg.yield %180 : f64 loc(#loc67)
    } -> tensor<1x8x1xf64> loc(#loc67)
    %161 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%160 : tensor<1x8x1xf64>) outs(%11 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc61)), %out: f64 loc(callsite(#loc8 at #loc61))):
      %180 = arith.divf %in, %cst_48 : f64 loc(#loc67)
      linalg.yield %180 : f64 loc(#loc67)
    } -> tensor<1x8x1xf64> loc(#loc67)
    %162 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%159, %161 : tensor<1x8x16xf64>, tensor<1x8x1xf64>) outs(%9 : tensor<1x8x16xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc61)), %in_110: f64 loc(callsite(#loc8 at #loc61)), %out: f64 loc(callsite(#loc8 at #loc61))):
      %180 = arith.subf %in, %in_110 : f64 loc(#loc67)
      linalg.yield %180 : f64 loc(#loc67)
    } -> tensor<1x8x16xf64> loc(#loc67)
    %163 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%162, %162 : tensor<1x8x16xf64>, tensor<1x8x16xf64>) outs(%9 : tensor<1x8x16xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc61)), %in_110: f64 loc(callsite(#loc8 at #loc61)), %out: f64 loc(callsite(#loc8 at #loc61))):
      %180 = arith.mulf %in, %in_110 : f64 loc(#loc67)
      linalg.yield %180 : f64 loc(#loc67)
    } -> tensor<1x8x16xf64> loc(#loc67)
    %164 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%163 : tensor<1x8x16xf64>) outs(%12 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc61)), %out: f64 loc(callsite(#loc8 at #loc61))):
      %180 = arith.addf %in, %out : f64 loc(#loc67)
      linalg.yield %180 : f64 loc(#loc67)
    } -> tensor<1x8x1xf64> loc(#loc67)
    %165 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%164 : tensor<1x8x1xf64>) outs(%11 : tensor<1x8x1xf64>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc61)), %out: f64 loc(callsite(#loc8 at #loc61))):
      %180 = arith.divf %in, %cst_48 : f64 loc(#loc67)
      linalg.yield %180 : f64 loc(#loc67)
    } -> tensor<1x8x1xf64> loc(#loc67)
    %166 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%165 : tensor<1x8x1xf64>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f64 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.truncf %in : f64 to f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x1xf32> loc(#loc67)
    %167 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%158 : tensor<1x8x16xf32>) outs(%21 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc9 at #loc54)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.addf %in, %out : f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x1xf32> loc(#loc67)
    %168 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167 : tensor<1x8x1xf32>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.divf %in, %cst_49 : f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x1xf32> loc(#loc67)
    %169 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%166 : tensor<1x8x1xf32>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.truncf %cst_44 : f64 to f32 loc(#loc67)
      %181 = arith.addf %in, %180 : f32 loc(#loc67)
      linalg.yield %181 : f32 loc(#loc67)
    } -> tensor<1x8x1xf32> loc(#loc67)
    %170 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%169 : tensor<1x8x1xf32>) outs(%19 : tensor<1x8x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = math.rsqrt %in : f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x1xf32> loc(#loc67)
    %171 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%158, %168 : tensor<1x8x16xf32>, tensor<1x8x1xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc9 at #loc54)), %in_110: f32 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.subf %in, %in_110 : f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x16xf32> loc(#loc67)
    %172 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%171, %170 : tensor<1x8x16xf32>, tensor<1x8x1xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc61)), %in_110: f32 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.mulf %in, %in_110 : f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x16xf32> loc(#loc67)
    %173 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%172, %cst_10 : tensor<1x8x16xf32>, tensor<16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc61)), %in_110: f32 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.mulf %in, %in_110 : f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x16xf32> loc(#loc67)
    %174 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%173, %cst_9 : tensor<1x8x16xf32>, tensor<16xf32>) outs(%3 : tensor<1x8x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc8 at #loc61)), %in_110: f32 loc(callsite(#loc8 at #loc61)), %out: f32 loc(callsite(#loc8 at #loc61))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc67)
      linalg.yield %180 : f32 loc(#loc67)
    } -> tensor<1x8x16xf32> loc(#loc67)
    %extracted_slice_107 = tensor.extract_slice %174[0, 0, 0] [1, 1, 16] [1, 1, 1] : tensor<1x8x16xf32> to tensor<1x1x16xf32> loc(#loc51)
    %collapsed_108 = tensor.collapse_shape %extracted_slice_107 [[0, 1], [2]] : tensor<1x1x16xf32> into tensor<1x16xf32> loc(#loc51)
    %transposed_109 = linalg.transpose ins(%cst_8 : tensor<16x16xf32>) outs(%45 : tensor<16x16xf32>) permutation = [1, 0]  loc(#loc53)
    %175 = tensor.empty() : tensor<1x16xf32> loc(#loc53)
    %176 = linalg.fill ins(%cst_0 : f32) outs(%175 : tensor<1x16xf32>) -> tensor<1x16xf32> loc(#loc53)
    %177 = linalg.matmul ins(%collapsed_108, %transposed_109 : tensor<1x16xf32>, tensor<16x16xf32>) outs(%176 : tensor<1x16xf32>) -> tensor<1x16xf32> loc(#loc53)
    %178 = linalg.generic {indexing_maps = [#map, #map12, #map], iterator_types = ["parallel", "parallel"]} ins(%177, %cst_7 : tensor<1x16xf32>, tensor<16xf32>) outs(%175 : tensor<1x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc42)), %in_110: f32 loc(callsite(#loc5 at #loc42)), %out: f32 loc(callsite(#loc5 at #loc42))):
      %180 = arith.addf %in, %in_110 : f32 loc(#loc53)
      linalg.yield %180 : f32 loc(#loc53)
    } -> tensor<1x16xf32> loc(#loc53)
    %179 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%178 : tensor<1x16xf32>) outs(%175 : tensor<1x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc5 at #loc42)), %out: f32 loc(callsite(#loc35 at #loc52))):
      %180 = math.tanh %in : f32 loc(#loc60)
      linalg.yield %180 : f32 loc(#loc60)
    } -> tensor<1x16xf32> loc(#loc60)
    return %174, %179 : tensor<1x8x16xf32>, tensor<1x16xf32> loc(#loc60)
  } loc(#loc41)
} loc(#loc)
#loc = loc(unknown)
#loc34 = loc("transformers/models/bert/modeling_bert.py":464:0)
#loc51 = loc(callsite(#loc34 at #loc39))

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_16_torch.float32_20: "0x040000008F1E6A3DB7A1DBBDE3541EBE727405BD351F5F3EB766E83D3F82AD3E305CE43E9B44633E2B02D8BD04CA343EBD116B3D0846ACBDBFEB34BD857CA1BE8B087B3D",
      torch_tensor_16_16_torch.float32_9: "0x04000000AF0F93BBD891723EA484353E9801F93DC150223E9BF256BD8B34143DD3B2E83B32F4F73C28EDD2BDDBFB0C3EC3D1A63D37A0DABB3327B1BD8446893E6883C93E82C87C3C066A033D8B9BD0BC4F70873D9823EC3E870054BE37B5A8BDC256F7B800DA6BBE7328B03D37D4B43E8C592FBE0D903D3E0771AF3EE56BD0BEF73F793D6AEA39BE866D8E3E9A94D4BD82CC393ED83E0F3DF08EAABD4BF03EBEE3713FBE838FE33E794385BE7C703FBDE7F7493E7964433B1734B03EFF9C5C3D6282563E6AAB51BE9FDAA6BD0EBCAA3D551A87BEDBB634BDC3978DBC583767BDF45043BC2A4B103DBD3DFF3DA7615DBEEE823CBE13D21BBEF3794C3EC530563E6042CDBEE0DFA4BE3FFB953EF7558ABE86B7AE3D3720AA3D4DC56EBE5D3AFA3D2957B2BE742F13BECF8BFFBBC3D8CE3DB32062BE1FE6003D50BCF33DCBCA7E3EEF8DACBADB8DE3BC2E231E3EE681903E669C9C3E4A4AF33D147433BE5F180C3E7FC80FBEA3C379BD8A20DB3C188CA23EFBD2803D63ABC9BED31085BE3256AB3E8FDF0ABD7A8DD3BE7ECABCBDCF4FCBBCB267C63D203F96BD439D59BEAA5503BE55CC4F3EC83D653EF341D83D1F50E93D87129CBCAE824C3E750EDE3E7723743EB368ACBDEE7F183D874617BEFDE0E63D9392243EF7C1A43E77D74C3E2D1CFA3D9FF0ACBE0A83013E36C4183FB5BF55BEC1F226BD99E12F3E22D8CB3EE9780C3E3283C03D356C563EC204BD3E3DBAE33C1D00CF3DEF0D1FBD1E4A013ECF7C7DBEA72F6B3ED8076D3D3C3D97BAF1748EBEE079283B7F59613E2ABB49BDA51755BDCA973A3E6F0002BE97C6FF3C1239773E6DDFA1BCA6D00CBED78E5DBEC9B0ACBD84133CBE8AD0B53DD7A75E3DB66B253EDA72193E2FA104BFD9EA3FBEC385F73D4B84B43E68DF1D3E81DBC8BC9C36B73DA0B8853D8771FEBD57F6273E8BA80C3EA2BD183E6889EF3DEB62EE3D6731013F345A99BCEC01353E33AE4D3E07D1443E81B6303E16B1AF3D8599F6BDD257DABC07BAA5BD78EAA63E4925C33C9DE96A3DB5C8B13EEFDB3EBE00CEE7BD85A8D7BD9672223E34AD8E3E9F79813D53FE5B3E95EAC8BE8F6972BE892ACB3CA2F75DBDBF5FE5BD8095B23E4F6D1C3EF34801BE3ABE6ABC5FE91B3C0740AEBD3FA7B5BD8E7A463E8B6755BA7BA452BEB80971BE99BF49BE824F433EBA4DB93D8F3E77BE83EAAD3D7B844ABBC06772BE5C06B73C455CE33EE70BA83EC3AB423E4B63E63D36FF26BE0FB63B3E0AE0503DC84BF1BDAC853C3EA3EBBE3DBB91ABBEB7DF3C3E52F467BE6F3CDA3DCDC021BEB51149BEC420BB3E0536023F4DB592BD95D56EBE35D784BD4F94AD3EB713D3BD61D01E3E365E343ECBC99A3D8B04253EAF8B6F3EB71E353E0D7D0ABD4A6FE83EA78EC23D5BE5C93D220068BE47C138BE1DBF94BE578912BE2A8AD53DD75BE7BD2E0A83BE82F9243E",
      torch_tensor_16_torch.float32_19: "0x0400000007B380BE2F70C73E3F5B12BD4739923DEB17423DC5B830BD16A227BD34FA063E206E55BDB7CFC7BB4946C73D75CA513EAE930C3E3F5F963E2BCC9C3CC3D909BE",
      torch_tensor_16_torch.float32_18: "0x0400000004DDA13F6281043F566D823FC5D5083FC8488F3FFF89673F92EB6F3F41C4153F8356A33FDA18313F786D6F3F0B110F3F7DA9AD3F54A88C3F7EFC853F66C9AF3F",
      torch_tensor_16_torch.float32_17: "0x04000000BBA182BEF3F127BE90045A3EC96F84BD6711EEBA3C508FBD975AA5BEEF8012BDEAA050BE2BBB67BEC93F093E1346E0BEFDF1533B29E0C73E5D918F3D5609B3BD",
      torch_tensor_16_64_torch.float32_1: "0x040000009C3A0EBE15AF033EF4488ABE3644A2BC8F0E96BDA88D593EC558FE3E56259DBCD008963E3F460A3EEAFD92BE6E80A1BE6B90623DD53DD83D478859BDD5ABBABE3F84F0BB431B93BD785B4ABE5512F53E4845A03D1F137C3ECE1C3CBEAF0B93BC0B4734BC42B96DBE82E859BC5ABA43BEE755A9BE19F00E3E17A4033D023CD63D17E8533CBF04D8BD0A37693E8E7EA33E9582913EF869983D70CF01BD0386EE3DCDC868BE177369BE2BE6F2BD78BE2F3E98BA853E9A8F6E3E03322EBE7856C8BDD55E1C3BD352403DB9A52CBD93689BBDF8ABAFBE0FAD603DEB84833EA2094DBEB53C63BEEAE28A3D231085BEF850D9BBACE50DBE4013B33D195838BD3E8D023ED0AB02BEBB0C23BEFBC136BEFB23FD3E681374BE0BBD6ABE17AE3BBEC2ED1F3DE3424ABDB839D0BD7858583DF08DF23EEB26A5BE8BBA693D130309BF88C66CBEFBF9CCBC3C50903DE392693E9CA99ABD9755E83ECEAE2B3DF3A7063E23725FBEFB6ECBBEE9858CBE28DEB13DDDC114BEDF66873E936E5FBDC982893D27680BBE3F2E173E55C2423E7C42983E9B9DC5BE230919BECAEDA5BDD2E252BEEA55EEBEF272603E03F77CBD2F41FDBD445C82BB24E284BEAD3C853E17D8113FABBD87BE631046BDFCE4C5BCB8356EBE06F42DBEF513E2BD503ED9BD1E8B13BE08DA603E936F1D3EBDE88F3EEDF3593E297A9FBE9BA46ABC2DB4DA3DB74517BEF5A2603E02DC1EBD4770B13E9DB4F2BEF4E313BE3485ACBE3854C63E722B76BEEB28533EE11B403CAD4C363D70B4D23D628D363E6D6F013D55EF58BD56AAC83EDE830E3E2748023E4F3F74BE83A0AD3C83CE783E7D5DCD3DF799B0BCDB1A00BF4D1BFA3D557CF63EDB704A3DE3F3FABD66B146BB5B19573E8427973E704AD93D720C993DF3FC5FBE8674CC3E6263F5BE7B128E3E1F9F463DEF631CBE65B7D83E71843FBE6967C6BCC7DAC8BD8BAFF93D895F92BE02784F3E883CE7BB11E81ABCB5153EBAAB00933DD321A03D571C1A3E4F03953EB308A63E79D9A0BD40528F3E01E1CA3E28E1CEBDEAEB85BECB5F033D4EF93C3E38C46FBE11D842BE4A15673EB90742BEC38A70BE306B583D5710C93D0F14A03D61CE06BE072D0E3CE1AF3BBE876190BDFD2B9C3D5D000FBD6F6C0CBEB2C3A93CDAF6F2BD33B8603E7750FD3DBFD14C3E3F84BFBD7BA533BDDFEDA93CDE8D3BBCBA450F3E06CD173D767D8EBED8A276BD9821F23DAB180DBEAD0B20BBCFB62FBEABDE163EEF4133BD6BFABB3D80C708BEE044EEBDF789F7BEB30D01BE4013A4BED30BD73E1A6A523DC2FAD33E0AE316BE3261743DEAA24FBE8A7608BCC1CD363EB710213E17F07CBE98376D3D28F0A6BE03F7183E2A2A793E5C451BBEE1B208BEBA2BFA3CAB8459BD7B6B01BE071C96BEE5BFBABD5AF51D3D444D073E99351EBDF7712E3E534C0FBD47553A3DEB7C2BBE52E424BDF32C4B3DAB3D45BE520F8E3ED34C76BE8D63CD3E42A0C9BDA87AD13E29270B3E60696ABD2FF2D0BDB26B873EBD3FCD3E959313BE6238653E9389733C58ED0C3FE77C593E281D2DBE9C021ABDE5539B3E2D11793E48E7883B13C75BBEF70817BECD524D3E23D35DBEF910213E8367C7BEC2D6BBBEC509B7BD056A713E1B3099BED73ED03C299AB83E7C13A2BE19CD80BD6956BB3DF58103BEC7C89FBD46FCA03E43BA46BE6D52E5BD9B7CA43D8F11713DC393B63D044E39BEF92F1ABD3FEA5A3E2898183DD294013E095C88BDC4A49C3DA4A5A6BE5FBFFC3C4D7CBABD008A6EBEC23F913DF86E55BE6AF9163E42A2F03DF221893DCDE3A63DAA7BC9BD19C7393EE3C9CB3CBF69B43DCF739A3D254E753EA281B0BE46B6C43EFBF4113E2DD8B2BE68D4C9BDD01CA33D9FD744BE2313DFBCFBAF9F3E104134BE5873BDBC2516033E9FC152BE45C8753D480D7D3E0B760B3FD34DD53DC337933E183DA03E13657F3ED77AF9BD8F44E13EEB3F983E8306F7BC5355903DBA8BA03DB4C939BE87D7AE3E72FCF0BD6BD5BEBECB23F03D2A0887BCD3073E3E8F68823E68C92CBD6A9FD13D8DEB7E3EB02F0EBEAB3057BE89083A3ED899CC3D9B45AD3DCEF4113B1B5A483D30BF48BE27E808BD9BF823BE43C3083DCAF4BC3D23BD7CBE678151BE52D9F3BDEB9D09BD25A0F6BDE1BF8EBE1D2A353EB20F8ABD779621BE4B52D23DBD1C5DBE198FB33EB67C3C3DD7736DBD826900BE52D3D0BC0D1B6F3D6106303EE380143EA1CEB0BE5F05CD3E130EE63EA5F478BDDAC1453EB491893E1B4C003ECC2BB4BE71DEB0BDABDBC53D1F35BF3E5723ACBC577A6EBECA7C6A3C64198FBDBF3115BE9C1A00BE371444BE69F912BB4FEF0EBDEB195A3C3F82213E651BAE3D0E4845BDB46B8F3A978E2FBD238D9F3E8B92803E45FAD13E2488193EE1DD88BEDC0716BD984970BDC9BBB8BD63606F3EEE03443EA38796BE031FB6BEA742903E4C60C4BD3F6DA43D7F579BBD94D736BE7D0EBEBBCD9AE4BD2C6C88BDDFCC2DBE4731CEBDB3D8A4BD779783BD7CD1173DEBD17FBED8145ABED9AC97BEFB0B453E33DA303CFB82A8BD99BDB03E93CD0BBEADBE803D4B19053E6A67DF3D350CAFBADDD5D73A2D7F203E4B9886BE8AC6EBBD440D0DBEC2A6CD3D6C14B1BE22BF023FECD2A33CF8EC26BE8D4AD7BDBF486A3EC1E21EBE27223ABDD25E09BE8E9FB7BC27CD02BE2B62393DA2F0B9BC7853353E36ADB1BEBF86EBBDCD3E8A3EFD09D23D016E15BD2DFBC3BE7B86823D8B2E9C3D5EA2C9BDF8E9183D0B8E49BEE70167BD45F9D63E10EFBB3D41240B3EC11A95BE9F0B073EB7F5FA3CF305ECBDDD9D61BD108743BE6786A2BD3BDEF93DF7C8363E531423BE6606C8BE28F6E63D77045B3E2F3CCFBBAA79833DEF99973E9E6695BC132F4FBD225940BEAE41AB3D48308EBE82C6433B14B224BEDA0E923D3826833E6EEF4BBC57D818BEDDBD99BEF6A2423BD35B6FBE8EE48D3E6D4FC0BEB8F0DCBDF381B53E32AE513DD7FCBE3D6BDD9FBE6AA3073E0274213EAC100E3EC8006FBE053AE93C7AD692BDCB05D6BE88F960BD6CFE2D3E8DC9673E4568D03D3BD5343E1DE8B5BEB998853E5D34CF3E4AA2F43E17D88CBDF07114BEC087AEBDEF96F73DD79A93BBE1D8933EAA0A3B3D732E38BDC25E8EBE07A66BBE75F4C63C7FF6B93D3A26573EFFD3D6BE61FF22BC38ADF4BC3C7E43BF6A2FD83E400B093B97618BBD384BF33D656C15BE592E203D4DD3ECBE0F5B94BDE275653D65F7643E13A5E13DC523A53D82CBEE3D9E2BA13D5D52F63E1B15D2BD6D8A6BBEEE8D19BDDB708F3E953F69BE1A5C5DBE7A84B7BE0A6D60BEB8A7953C6D0965BCFBC3E2BD2F97083E23DC22BE8A1966BD657EE13C958E7B3E008990BC1C6843BE42E054BC68494DBE306984BD00976D3E5FB97FBE49AE133E7E1D1B3E2055643EBAC8ED3D9BE76E3E2BD1683D919C26BEC5EAE7BCABC16BBD153910BE5BBBB73D22B6713D0C49A8BE9E729A3DBD06CB3E0446443E542D9DBECA42153E1B63103DC315413E5830C9BD7F68BB3D92F726BE104BDEBDC6AC923EFF828EBE025F81BEB4569F3DADAD7ABBFA64353DDD039EBD988861BE3212F4BD051B96BEF6F5103E17C853BEB990B2BCF513873D07E784BD19C141BD7656CABE62EC503ECF4031BEFE354A3DF81787BE353A5E3E28DB08BDFA3FD23EA7D19F3EA5D3193E13828BBD1D641BBE778BA63EAAE349BEBC6EBD3E9960B23DE59173BB403575BE25CED23E9391B0BE4FC401BD4FAD94BEA394E03E5C16893B4546693EE2B191BE73981B3E4818E8BD2AE893BD5334B73CC321853E9BF40EBE2AA70A3E59C28BBEAD0A773E0B1786BD3F89CF3DE561E4BDC823353E6B75213EC2B0233E2D0CD7BDD007F7BC8F1A703E82E9393DD21E05BEDFA274BD9BC4063C118083BDD0D8703ED88D46BE479B2A3E2BE5F03D686564BD04C3063ED228E5BDA85D5FBDD900A43EFAFA5DBE4E16A1BE839146BDD0A9BEBC6256F5BE6FE09FBE8F78E1BD62F9D93DC7BACD3D689E103F637A0CBCE64D3FBC978ED83D2F933ABD1FE445BEF00DDD3D678A2CBD2046103E76458BBED7AA813D24840D3E8A707EBE5771393E9024723DA70D4CBEABFC33BED03B5B3E794ACCBC696CC83DE6FE043EF121283E647B223E7D72B4BDB1C436BC050FF2BEDFC72ABD9FE418BE18A22F3EE0DDC0BDE0BC203D722EE93DD7DBA2BDA80BDBBD611EB53C7ECCA23E02F1583EEBA6FCBDC3F424BE638A50BE7A0696BE33552EBEE0AA42BE6ADB59BDE5C3ABBEC8214BBCCF53CB3D0A1DD13DF565F3BD37A5A33E16EB81BDF2C72ABE2D17DCBD3DD6723EFDF5803D3A92543E49E190BDA767B43E873433BEA2C33BBEEBCB973E382A3B3EFABD843ECAC0E7BD973D0D3E9146B83E27119CBE1523583E180B9CBEFA39D83C3BEA20BD0345AD3DC4A50ABF08BCC1BD327257BE2BA67D3E43883B3DCC5ACC3D4495AE3CB733C13EBBCD193E875CB0BE1002AABC84CFB93DEB09793C3A6D5DBE0E80AFBD7086EC3DFF85AEBD8472843E15BF0ABE239D993E55FE643EEF44813CB7982DBEA38317BED78B67BCB35F3D3EA9E6853D220C39BE6707F33ED543733D3E19C83D8B2FA23DA48EAFBE0329E9BDF3871D3E0D8AF33D6D17D73DFFE6813D290897BEFEBA27BED0863ABEC996A5BD035AAA3DAC8B893D2BC080BE8B46A63EF3FC9EBDEA1512BE31B7B83EA3F750BED0120B3E4DC22BBE9B3A0C3DB6BF36BE7813F3BDF76C0DBEE75C393EFD7E58BD258B363E9AD8FA3D6B6D983EB734A33E0739BC3DD795173F36A0A4BE520B953D23E65BBD7B3DE8BEB8C588BBF1F99EBE378C3CBEC7168E3EF9C4C2BDC7F0193F28A1D33D862A23BE478E613DB03BD6BB5700E0BC114BB6BEBFE6B03CA8FA053D522B58BE6F2B94BB37DB90BE001AAF3E6C6995BE56D68F3E92670DBD6F7A8D3BAAC868BE8B4C893E679A333D0F43813B7538703E7311F43D18E7073ED7955A3DD90B0BBD2567D8BB7E9700BEF1E343BEFB58A6BED5486CBEE1A0A63DE0E20ABECA8CA83EE3DF93BEBF809D3D1297D9BD33F3AABEC399C0BDBBCB84BE83D4293D885CE2BDFA76333E8E8089BE51049DBD20A7A93DC6879C3E5307A7BC2DA75E3CDAB4073EDC4E3EBC67DAF93D1FD7D8BC7D9351BDBF574CBC4D037E3DFC8A9E3D4B8BC83EFCF2043E73C8903CB3D1423EFDB8543EEF11B83D3FC2BEBCD3074DBE0D3CE4BD51CE05BE6A05003E4F188FBDB8063A3E866F263ED224F93CF7FE9B3DBD66FA3E1F1377BE5EED89BEF15B903D779E06BDA3ECD63DA72F6B3DA78DAD3DE6DC323E1707FC3DEFF3883DBACC593E44773E3DF51F06BE25B6EBBE23CECA3C1694A7BCAA17953EBDC33DBED502FA3E3F0374BDE3A3993E737A52BE171FDB3DB88ACA3D0B426D3E88F7CDBD2011E2BE057A27BE50C7AEBD51EC40B92ABF5A3D7061BFBE8E3B303E7A8B5DBEA3A8A73CFFFAFE3D2BA700BEB0EBB8BD6EE98BBD8373403EC20C543E7E6D363DB391933E9CD340BEF719CFBD1F2ECFBD30EBF23C9DC34FBE725FBA3C7B7E013EF1E6C0BE05D8BCBEEC2F943D934E22BE96DC91BE650181BEC80BE93DEFFEFBBD115A9C3E3C520ABE6DC05D3EE9C8C8BDF05E1E3ECEFA97BE1A82063E7C7D9EBE0B92F9BD0F4D023E815A193D7F0C9BBE7B3EBE3B3CFD043E677960BEC528D4BD3338B73D59C7B13DF01BCC3E2096CABDA56658BE42CA003D46A382BEDB25C33B97D7AD3EE2FFD1BD27B01BBE18D1D23D9DCE1BBE0FBA833E56453ABCFF6E74BEB53EEE3DB70F26BECA01CABE7B8229BDE1883BBD5FAF97BDA56AB23D4E67B6BD1426843E",
      torch_tensor_64_torch.float32_1: "0x040000002F2831BD18D491BEE7092EBE50C45A3E87D21D3FFFB5ED3D8DE369BEA3C8383D77579A3D4BC6343E05D5D2BD482E1CBE9F5A85BD63ED91BD770B90BD046D1DBD2F50BBBD2D74563DDF35333E5ED402BE22E342BEA58C2BBED0F8D63C45D9403DCF0D18BE5CAA283EE5E3EA3C37092A3D62D3FC3BBFFAF9BD189D13BE29D98B3EA64145BE3F43F7BCCF7A873D7CF198BDCDD2F8BE3B50A33CAE599B3E2D4A5DBEDB8F42BC7FE9083E417239BE97B322BD942FA53ECAC573BBA2F55C3D20BEFB3D21563B3DD0C263BED348BC3D3810BA3BDB547BBD715CA9BEA4932D3E4F2B683ECA0984B91F309DBE33EED2BD380882BE76F1303CEC32C53D4886D63DF4B2283E",
      torch_tensor_64_16_torch.float32_1: "0x040000007EF486BE38A598BD22DF2CBE0F77073E68479FBD615C8C3DD1C52A3E616CA1BEFBBFEB3EFC978B3E4BDD10BE6212DD3CBAC2103EEFB4C63D7BC04E3E5B09E13ED02C6EBC237976BE2BC5B5BDDFA7DF3E5C3FA5BE0330BE3C1756DCBDD0251ABECD40D6BE6A7B51BE19F28ABE0FB7B73D9BE9153EA2E66DBEB32E84BE916D19BED30A1DBE951E96BE7F593A3E2B5A13BE07F9D3BD65DCE33DEB86A6BD9F6EBBBEE46A8BBD1F976B3EF413A9BD128D013CBD3225BD284256BE529043BDC7ECBABBBAF5863E391D203A92F2A13ECD125E3E4A9C4ABE5F44903BDB73A63DA762E93D9FF4DA3E5067CB3DA75CCCBDF1A736BE927B8D3DE21B97BECAA271BEE2A97BBD40D311BEC918483EB5D61DBE2A598A3E0B15FDBC5A55A03D414233BE8260B13D97627ABEE852BABEABDCE6BDABE8153D164803BEDADFE0BCB77FC3BD4F23D93C94603B3E20CF533E9FC70B3ED24C67BD9E9DA53EF35A35BCF7742A3ECB00E5BE6F73AC3D630C0BBFCC7EC93C0E55A53D4A4277BE1B1ED53E85722D3EA65F8CBECAC304BF5791053E8AE463BD2B6296BEED31D5BE100CB03DA5899B3C774F9FBEDF84E2BEAA08ED3D8835203D1AD542BE3BCF0BBE7646BCBDA4F318BE3841D9BD3BA5C3BE673C423D4BAF0C3EE01F5DBE2378C3BD64561A3D1BEFEABC2B45203D828FBBBDC58403BA4BAA683EC2BDA63D317FAA3DF5764F3EC2CF3ABE9B7EAC3BE0648EBE6E0FABBD1F33953BE2ADCB3DAFF3FC3DA0B2D1BE77D93A3E3BF24A3E87F1093FBFD1BCBB650C5F3E770C58BD5DF5EA3BADF0813D3180B7BD41AE803EA7D2543EED883D3EC849F13E4BF45D3E364FB5BD5B70953CA308773E822ACEBEB56BD03CEF28453E1D3EA43E0370CC3DE350BBBCC708E6BD9D7BE03DC08F5A3E1AB222BEAA1B8ABEE79C863E274E483E5B0FF6BDED3023BCB313F6BAE5CE54BD552C6DBEDDACC6BD8FC634BE824DD4BCDA6A14BE59F9053E454662BDCF6B69BEA20C4DBEAFAEA63D722675BD206C453ECE42993D3057C2BE4464253D3439243EB37D663D068DAFBCA4B310BD73A6C93E9077AEBD5E89A6BE927F943D444847BBACA3C2BEEFC54D3DD2318ABD1785A73E82C772BE2F4A56BE9FBF0ABE8710093F824F673E4FFB61BE0BCA5D3E2F6F013E6F12A0BD05AADCBC59F486BEEA532C3E6DD0FE3C2F92643EC42C8C3EA74C183CE423A13C7570F83D98D7D03D0301C73EE69CC4BDBF34C3BD5834B8BD6A936DBDCB2FCC3D0889B93C3AA0EF3DD7161D3E9BF991BE1747133EE9A4BA3E87F3443EED26A4BDF55159BE8657163DD09362BE578AA5BEE84F433C70634F3D395842BD8799DBBD21201A3E4C823CBE223F903DEA7C723E0628823D021DA33C3AF6A6BDB38B48BE5FC0C6BDAD253FBE49349CBED1F329BE09D2BBBD8D470B3E5F9E923E4544233E75903E3EDFEBC93D5933AB3DFCD88E3EEAFEFB3D4A50D2BE90CDD43E2034EABE0D48BDBE6AA6083EDE0FB03D39DC85BEDF87323B130E85BEAA9A95BCF73B74BE77E2CBBDCA53933ED08F313D4D31543D83DFDA3D62CBC13DA53D5C3E224B903DEB64A63D5B37203E312FACBDC27082BEB2C7913E18CBD5BD676D0ABEB01774BE1F4DE33D47F261BEC29D82BB1FA20E3DE5E9833E1824D83C329823BE634E57BDEFC82B3EF0EE54BE4F7F443EC9948A3C6F26AD3E451E02BFF3EC8DBE034B983DB84DC03D691E933D5BBCE6BEABF6DEBE0410473EE7631E3C9CD5923E9AA2D0BE33EEB03DF11D89BE8801833ED392543E290D003E09E00A3E7AF0BA3C8D9F063D6042CFBD9AC1873D15CC70BE8AE7AEBDBAE20BBFAD968ABC2A2EF03D920895BDCA274BBEEAFB0CBE2F19A3BE88A1073D1F98AB3D39F140BEABBF94BC2230D83E5CB7BDBCFC152E3EAD1474BD08B1713E235E5B3E3D1D58BDF8CFDCBDD71E463CBCFDB0BDB7B87EBC8DB4E63DC9648C3EC1F9AA3EB03B48BEE4ADBEBDA470A7BEA02395BDB9B949BCF054F9BDD01857BECA98D63D360726BE32778D3E9F03BEBE7A6CD6BE8370D63DD54D5F3E34248DBE8F68233D5583F73EE5F9ED3DC19B9EBED3F518BE1EDA13BED0875A3DFB849EBEE3AE56BED06D4FBE998E1A3C18D3CBBD3C6611BD66C4BD3DA3B32DBE3A0C843EC2A1873EB3FD913CFACB3D3C50FC4FBEAA13343EB80DE93DA709653CCD46A1BD67D09E3DF365FE3E0385C5B917D6DC3EFF86A53D87617DBDD707C03DA2FF503E5EF530BC192721BEED39C1BD38A7C1BDD35477BEAB3FA2BDB1C703BD47515F3E1883813E5AB741BE48D809BE8036ABBDAE010C3D4A834E3EE739DF3D596D90BEC3309EBDD83471BEE3A9543EA21310BEB302A5BEB803843E2734B03E4E42CBBDD3FC863DE928063FF1019EBE43032A3E62E2C93CE7DD7ABE94B4183ECC8682BB93E7023EFB0B00BDA35C0DBEA272193E0A57DABD8A39193EC7A6623ECBE9DF3D8906353ED33D103EDF5AEE3CC2DB84BE0B47663E3350ED3DD7E23A3E235A023CE9C809BE2CC8243DED1CEE3DDFC3433E70770E3DE578583D41C7243E3B9DBABCAA4C48BEDF342CBE6A6AE1BD0321B6BCD1548B3DD2FA9DBE3E6880BCDB3E00BE435A5ABE04889B3E7D791DBD9F7CA6BE8B6515BE7A4583BE82B346BE927C933E3C0E423E9F45DF3DE98C90BDC56F63BEB03CA93E80CD153C550D84BE6F2822BD0E2DC4BE8DF72ABDB022173E98FD9DBD5B691BBE227ACF3CA215423E55CF1D3EC568CBBE74F180BE2AFF3FBD3C6ABABC12DA5BBE2F5B633E95DFC63D72DE453DDB92D2BDA29BD7BDFB3F3ABD380CCEBEC85AC5BEF03038BDE34EFF3E4FB41DBC273054BE383091BC27AC9A3DCE11C0BDF80BBE3D741997BD4CD7273E476A893E888372BE15A8BC3D28D21DBEFB66863BAFBF163E3BCA003E4023C23E28EB963E65DD3E3E7E81953E33E379BE281152BD1B19013C876CF23D25E4FC3D0B639F3CAFFDDC3E45D0143D01A50FBE3F74A4BD3F3781BE1B1A99BE2783563E1CC8913E970DA23E735725BE299F333AABB823BE392C0BBEA59194BD8211BA3EAA0178BD328AFABE29C600BD03C60A3CAF2ACCBD335BBB3D99C5CC3EDF75473E08E8E03EFAB2F5BC91DB32BE94E1353EBB00E63DACF72C3ED1540DBD1834FCBDB5FDFDBD5AF84ABDD36A993D25DF63BE102F9DBD3EEEBCBD83D4993D48BB7CBE6D7FF03DE73985BEBD87C33E9C1F0B3E5FC3D1BC9C8A26BD4AD4323DF3781BBEF5CE81BE4AAAB73D82B2FDBDBFB6C63D8274E53DF5BF9EBEF1488B3E07A14E3C9C1C0A3E0021E13C0F92FF3CB7714D3D6E2EA0BDD3E4843E38E5F9BD5F2319BE96A9153EE744C5BEB0535B3D6B18D03DF7871C3DCD12FD3BBDF3443E8B3174BDD740353E223468BE885BD5392351D3BD9553813E152B67BB5BD5563EA0BFCBBE571998BE575C963D11650A3F0E38353EC368333EE2EC00BE03FF33BD5637293E405B093ED345683E83EA8FBDCF4B4F3E0076C0BD98CFB9BC3CEDB9BD435C2E3ACF1DD0BC8DD622BF8ED720BEE845E7BB71EE96BD0B7DDE3EFDA07E3E30AA71BC3E72B33D6DB88EBE7AC904BE121E143EA715ADBC6BCA12BE5D49F73DCA075F3DB790E4BDA22280BE78E0643D9F9ED33E62544E3E7124C5BE2DA595BD2D00913EE014D33A6053F33D48D965BE9DA8F03D411028BECF430D3E403AF53D15E0EDBE58ED1D3E3D445D3D53A7D4BD1FBAE83D2BB27F3ED55CD63DF68A183E989509BE5D0D84BE4184363EE280E7BBB7F49CBD3F18833C4755A3BE1E4C2C3E23F401BE15FA45BED0C195BD6F3A1DBD32802DBDE538653E3FC0C43D19EFC7BD786894BED503F8BD93C2043EE90FAFBE6D5740BCFCEC2E3ED10F433E5DD8AEBD75BC4E3EA55A403C75A1D0BE2BCB70BC5D50113E438A37BE2FF56ABE305B9A3E97E97E3DABA30CBE00CB7ABDD069083E3F7386BD2278D2BDCA10923E38585C3EF83EE83D487F92BD239FB9BDF96D24BE30D8E73C0501953CA58F7E3D7D8ACB3C2FE6383EA23194BED5E7023EADDE243ED8C9803E1FE84CBC5A52DD3D41802D3E4C0200BE6F38373E6B869D3EED5681BEA2346EBE2AF5563E5DAD4EBD00E6B6BE92C51BBE729E1F3E56E2BD3DC7EA203E183F9CBE5751DBBDC3F3343EE3641FBD7349543EFCE4B83993AC9B3D334B54BE1A00C2BDDF83783DB3F5BC3E5279B93E231CF1BD1A02163EEADA5CBE3E7CA73EFB00C53D998599BD484887BE0301B33D9B19BDBE10E395BEBF14FFBDB222813E63B5C6BDC5E4263E813D133E4D324EBDB2719B3E2F30003F6DB2ECBD481CE83C5016373EE77453BC8B6EDFBD507D06BD1B767CBE4742533E8D6C3DBE8EF305BE4B1BAEBDB862513D5E7AB0BE2F93A6BE3FE5D33D028C823DB14DBC3E6CB92CBEE997113EBE509C3E9D6C893D73019DBB4563453E4A9778BE358A56BC3AA23C3E0AF2F6BD5E6809BDC26573BE930D38BE9D95D23D17F34F3DB8BD8B3C6B80D03EB5CC95BDDC839C3D405651BDBA94803DEFE934BD7D8A193EA8E8293EDA52D9BE7772813E994AA1BC0804373DFF4B313D3160CB3DC43E24BE3081B53D48D3DFBCDB4D673E25F2C13D450C3ABE3D4512BE1D82043EB31C9D3CCB289B3D63BD363D4A94AEBD8398BABC1A8140BDA00C03BE56F841BD5335F43EB26DD6BDE1ED013E024C45BD01D720BC3F7755BEB8CF223B6BDA663E3F1F96BEE7BFEEBDAF036CBE976849BEBD91EEBD2552DDBE5320DABEBCEBB8BDEDA984BED311763C59589ABE1322FE3E70AEDB3E5C878DBE4B1EF63D10F2D3BE59552BBEE086003EEE65123D835A13BF2A9CE63D7D26783EDF47FDBD302BF93EA00289BB93E63FBE6358663E499B443DD1D9143EB5956BBE6BD15D3EE7ED61BE37422CBEE5FF0F3DC2F043BEF01FB0BD2791593E8308263E80293ABE5A39933D25AC0E3EFD18D23D32DAF83DC59F22BE0AD726BE0555D6BED501D2BC8B0C473E8837F8BD00FA4C3E08171F3EF35AA23D5B7862BEADCB2B3ED8D8843E1D2F943E55E467BEBA9ACF3E7DD1753EED4285BE17EC1BBE0B05ACBED536C5BD25C11BBCDD9FA5BD1366DFBB279C16BDBD61F63E92DB113D8709C53E21BCA5BDD264DA3E26D7173E8CF7B93DB6139D3EADD429BDC98F3F3E0D4276BCAD2F523D880977BD0985043E9482C53DEB86433E4863D8BE60BA303EC85B6BBE33B9B7BD89AF483A7F64E5BD2E52A5BEF84D5C3D1FC7BBBE02F482BEFF9FBCBE60055EBCF3809B3E5811823ED6CD2FBE32F9F8BC583191BE1EDE11BF57E7D03E46162E3E2B194BBE8664AFBC53BA823E9F4E9FBD1D263F3EB068883CA860053EDCF701BE588D71BE02B073BD10C5993D57E6513E87DCE03C3A49D1BCE02C0B3D7F52683D4064E83DEF15DCBD6F18C4BE7FE69ABE5FF3AC3EFF3DBDBE859710BE488B5C3EDC75933ED988C13D6B42CE3DC8C6BDBDE4B19C3CE87A033EDB37643D03E97E3E89A3A5BE930B0CBD5120B33D0F2F093EC56E0DBE304B963E641A3D3EBDD22FBD122D423D7D0A7C3DE2E1133EEFBBA83E83A6643E2792D5BDA57C21BE2B9100BD6BD2CB3D5E0901BE4AC264BCA9BE343EFD43E63DDCF10E3E181C143E1FC797BE13D24CBE85A22F3DCAB41A3F6A3D3F3E45756A3E5A09DF3B526A20BD55D316BEDBC3C0BD9765963EB8897FBE25A11BBECD24923EFFCE733E879DFF3CD5005E3E1334113D181E913ECFB7623E14F515BE23B967BE6F10F73B00EBD03B98A3C03E1B0D063E52D494BE6E06293EBF893FBE9778823E3C488CBEB382C63D7457903EA0EE78BEFBB50BBFB22E283EFC46B43EC59005BE9559663EFA41E63D81D8163E3369383E",
      torch_tensor_16_torch.float32_16: "0x04000000AE1F93BE693E9C3DE3B7243E2A1ED2BEE16B843DA8636E3DEF3A073D982164BECE73A23DA031FF3BF849D53EE944C63D5B8EBBBA73F834BE645EB9BB82813EBD",
      torch_tensor_16_torch.float32_15: "0x040000002DA2723F45E9933F3091A23F4302B83FEB692B3FFED7813F3AC08E3FB480983F83F5A63F7253A73F6B35043FB2F0953FD8A4803F6CCF813F92EB103F8816B03F",
      torch_tensor_16_torch.float32_14: "0x040000004B40B7BB2FAD4C3E4B76243C8F7834BEC03128BE9C91263D7733E3BEBDC688BE88F7843D8AD4C7BC6E02BDBBD5D241BD52C4783DDE8A13BDD12D09BE68F3B9BD",
      torch_tensor_16_16_torch.float32_8: "0x040000001D5CB63D79193B3E875D64BD68104E3E2E8F8FBEBA2ECE3E0BE8C9BDFF3C0DBE531E3E3EDB8D20BE382E793E5ECFB1BE7B72293EADAF6E3E0BE6D23D879F8C3A3D4A843E74B4C7BC033AA13D4FE8A93E0A94E13D5CDE2F3D1F4EF93C49D2BABDA00F2DBE276B023DA6648CBC46ABA83D610C3A3EEFF54DBE1DBCCE3D9C0DAEBE9BA1F3BD6BA9A4BD0F9B9DBC2208A4BE9309DFBC40684F3EDF08E3BD23E8FF3E7695B2BDE3B37FBC53E8863EA3DBEF3D88EB0ABEA02AA6BDF768813EBA0FC3BEB858D3BDE517F8BDCF11B93C4652103FF10FC4BE9EC44CBD7D56963D2D29B9BD05566E3D0AFA8CBE611925BD7333A0BE97639EBD299AB7BEFD4D2E3EA9C494BE677FF33CB37BA93D9D59D63DEAD765BE1E341ABDD34A8C3D9A29FEBE38F8F9BE8F3A6EBE7A285D3E52C875BC98B1913E83C3C23C4D6904BEF939273EE98E0C3E9AD8CEBD48EC253E93DFB0BE7364D9BDA0C81D3E53F724BE56C9843E178768BEBEBC82BE4ECB033FF25D4F3EED063BBD97BB443EFBCF0DBE3B4EC03DF8FCFD3D0A1745BEAACE823D4509B53DDAB82C3EC2B9673EBF94BDBD6284CB3D0E1E1EBC26302DBD9BA0AA3E8F54CBBDFE6A1DBD47CB97BE0986A7BE7EEB023F0052553E1408473E6B53303D92EF533E37D5533EC5B8593EB41F3ABE60F08B3D6035FEBCFD8784BD3780B03E56F9A1BD1239803D476F3C3EB8CB7A3EF1AC44BE01EB09BE3A075FBEB02443BE8D4E0A3DA4F13E3B26E53B3EEDED833E7E4F1B3E6CEE06BF8980043EBBC8303EF5096B3E908DCABDEFEFA2BC26E3C8BDFA323A3D84C3173EA244443E16B145BE4B03913BCC1243BFF71184BEBF90E13D1563853EDB133C3E37855DBD0F4D933C022A82BD4C991A3E8496B23E37D2D73CF7BB843EFE9304BDA13489BE5B849FBEEEE3AEBEFB797EBD6B5437BDDB8F82BEA2B033BD81424C3E0A6DE1BE4782EE3E6AC352BEDA1163BC7A96F13DABB9CEBDA3140CBD7333E63DF7BF9BBE2AC4C9BE8B798C3CB4C825BE3D23E3BD98B85ABE4FC1F5BD7510F7BC9B2DD1BE2F490BBF7088ADBD0DE3E0BDA73F4FBEB4D8C33D1BFD043ED0EA7ABE7EBEC4BEE7306E3EFF45EDBCA82D953EB71A0BBC037B8DBE720D9A3E4597813C4C94363E719F3FBD7BD5BEBD53A227BDC242C23D0583D03D2DE1EA3E4522F13D17D3883ECF49A43EEFE4A33EA3F00CBE8D70D93E9891033CA8774FBD235A31BD00DC6EBD3F9195BE3053BA3E3386D83DC4A424BE623EE3BD68C75DBB666E823EACFDADBEF04931BE33770FBE2A29513EAF5DBC3C4D9600BDD7CFF83E88A56BBEAE8F11BE2DD2D5BE3480B03E0F3C753EB72F22BE16BD4C3C7373873D25EF1D3E1B440D3E956741BD830BC03D058400BEAA10293D0804F23D9338043D4B7D203E279F223ED438C63DEA03193B807F1B3E4519963D807BA0BEBB5D963C855EFCBC",
      torch_tensor_16_torch.float32_13: "0x04000000F70B1CBDAADD1CBE32C4513CF3EB89BD9FF0493EE731A53EC777013EE3DCABBE0802323E9F02EC3D69BCA8BD2E62043E8E561E3DDA0AA73D155D783E65906BBE",
      torch_tensor_16_16_torch.float32_7: "0x04000000DD21323E9F8ACCBD532B093D580F0F3EAED613BDE74EDFBD73CF96BD855C5E3E3B9F35BE310792BEF68205BE73119CBDA30484BA8BDEA63E34A915BBB759213E215AAD3DCFFF8CBE5F53883DA284683D7A132F3DD65D9EBCA9D0C03DEFA9193E83ACC43DC77547BE92ACBFBE9042A0BE457681BD7BF3EC3D4D66DBBEDB52473E68ADABBECEE6AB3D48F62E3D55EDF73E57DD54BEAF98CC3C48702C3E9B5475BC23383EBC62CB5DBD7B626EBE4FF7A4BCF987AE3E029FA4BEF53339BE2AFBB0BEE9E2A7BDF5E72C3E220B86BDD5315EBD8075CD3C6B7C393D82A17DBE8B1E313EC024E93DAB2C813EA0500D3E228C3DBD8502ED3E87D887BC9209CFBE9EE8C9BD8A438C3C6F5B023ECFBCF13D372F303E6306C93D42ADFEBDB32A8FBC25ECE7BDDF8CB3BD4AC7903DFBD34C3E676B84BDE7127BBD7AC8DDBD9CCE883D4BEDEFBE9B4E65BDE6241CBCED9CD0BD9888A13E5B924C3E5BB63EBDB8698A3E64870F3E352B92BE6AF6313EF712843EE85992BE41A8C4BE0B868BBDA9130DBEE682343E6309EF3E92AD133D15E404BE47B147BEB093BC3EBF98B43E8F89713E4555D73EA37B063E58A061BC5F559B3EB3068EBEA38A1B3ECF40713D138C9BBEC337B43DF7DA823EB83FC73E6A71AABC9F1808BD8AC47F3E5D8CC7BE25BC88BC053F5BBE520D123E6AA5EE3DFB9BC53EF3040C3EEC4CA3BAEF4288BCEBF7233DD3F93ABC1EDC19BED70F01BE51F1033E1D09E2BDBFA46C3EB1D01B3CB191B33BF423C9BC20B9913EAF4A013F32AC5C3E80CFCCBE1386C1BDF9ECBDBEB76086BD90EED73E04FE08BD4B746FBEEFB703BEE8F9AA3E38D4083D266EBD3C6147B3BDC8E6DCBD2B8DC13D2A3F43BDB7FE063E0222D3BD0A3A91BE27DF603E540381BDF3409E3EB3393E3EBB2FE1BBD8C9603DB36C6B3ED4C9C2BEAFCA8B3E2BF692BE789ABC3DB62EA1BD5B44BABEB50B5F3ED98FB13D5A686A3E4B50B43D1C7E1FBE9AEFE5BD19FAA03D4399753D0FA7A0BD001BFF3D8CFE203E5B95EC3C64AFA03E9552503EB208B3BDB478193B5F49B73E10BAA2BC29AC4CBE2FCE3D3E4261073E3F97C1BEC3C780BD20394B3E8AD87B3D4DF99C3E5554A9BE405496BD7C203F3EA208133FFC5740BEBF14A83E1D2211BEB12DC63E57B8743C2A2E383EC5D0CE3CE3F8BCBE6715ABBEFFED24BE24DD36BE82F8CABD81071DBE5368A43E4ABDB73E50689F3D656F8B3E8A80A1BEC4C4C43D349D10BE893DC1BD4DFF393EB76190BEA3E2DC3E322FC33DBC4507BE76F0123E3529C1BE5F322EBE3C69B1BE243B803D53889FBD6BF84A3EEF5EFA3C3D2CDBBDA3DE2EBE0B19BABE519C99BE92741E3D5A5CDE3E49B43A3EA70F57BE57CD6B3E33EDC7BD1B63B93ECD8254BE636A38BDDBF89FBD28DDCE3C9530C8BDC0582F3DBF78A3BDA538D6BD6FD00DBECCF59CBE3BB68CBE",
      torch_tensor_16_torch.float32_12: "0x04000000848A313E3F75983E750848BD6DDC983E80BDF83DB2D5E03C2F83E43DA6FCC6BDE5BF9FBEB284D63C2F1154BDB0A1673E1C3126BECE64253DF2BFF93D88C0363E",
      torch_tensor_16_16_torch.float32_6: "0x040000003D80553B950351BE10054FBE80C852BD16F241BEC3B886BB03E73FBEBF495ABDFB63A2BCC757CE3D4B7500BEBDCE3CBCE89843BEF0DE4CBE4529BA3D2BEB763D930E18BEB327793DAD8F64BE076F06BC7424813E07B3EEBE479915BD6BB2DD3DEE802F3EB8CE6FBD754A233EE78A2CBEA346A83E4648973EEBED8DBE8CF812BEC7C5433E3DF1F6BDCA9E98BD708FD53D906588BC8FD30ABED30A45BD917DB33E7333F7BDDF8F663E71B6313EA7CEF23D744D0CBF62AAC03D3AAE2E3E874C463ECE0D24BE3AED933D8FA09FBDDA725FBBF08FB2BD7CB819BE48E2463C2DA6F03E19D6C03DFD0E92BE02C69A3CDD9FA73EBA4B533D88040ABF9063EDBDD60A29BEE3424DBDBCAE8ABEC50674BE2F47243EDB1C79BD68D0A43E4C7A433E38627FBE3D2D71BE1CF6103E898E953E9DB33BBD87402FBEA06BF23C64F5143D9BB5103E777FF93DA8565BBE571F6B3C894637BB8D97B9BD5321B73E2FBFE1BE98B92F3DC7895FBD4F48BDBE0061CEBEF534BF3E006EDCBE76574A3E03DDCDBC8A76733E8381FD3DD9F69D3D328C363E8D1B923E78E13D3D234C863C626DDB3D7773EBBD3F59603E00D6763EAF74FFBD772D203F78B5EC3CAD39A5BC6D7D633E41012D3DBCA9443D12F9553E6FAAD9BE3EA0033E2F4E94BDBBCB8A3D0D1D98BD0E1A203D5834FEBD12724CBE38513ABE556C09BD3D37A53D8D3F9DBE4526E03D7BDD9B3E0F3973BE5ED4003EF6448CBE3F34A93EAF01D8BC234C9EBD264D9D3E415223BD6AAF293E51B6A3BE80F0343E5F7234BEC5BC6EBE6212993E32077DBE8029E23DFB0FFABD4355BFBE77C7C83DA6368BBDB2767D3E13BF13BCE3CCD43EA79730BC52A0B43EB72A493EC3AEB33EF72FD4BE7824F23C8CACA0BD9067883DD6EF803E3BAB0ABE4BE003BEFB70A63E2713483DB44A9F3D1FFC3C3EEEEACABD83F33BBE9DDAB7BE1BC0293E306A59BEAAF3D8BE5B142ABE71BC19BEB2FFABBC037EB83C234D1F3EA3D3CBBEC238583E735FBD3D0BE08E3E5D23E33D9522C8BE5E1D02BE5BDD043EFE72AABEA10BA53ED79621BD13AC7EBD97C51D3ED0CF6A3E9A2D5C3DA3A458BDA5A93BBDA7977F3DC754BB3E03771ABE789C9C3E3C830C3D88BB63BE6D2D383C5017BABD95DE033FEAAC2BBEE771BB3D7BDA63BCE7E7483E192B0F3E5951CA3E78A3853C07890C3EE2B765BEC548683E4B74CBBCCFD8E4BD577BD7BD9F50083D28BF603D20B274BE28C26E3EDC12A63C0765C63D84CC40BD3A289F3E320E5BBDBB280E3EED28C13EC6AB1E3DCA98DB3D285E0B3E0BB00C3FD3E5233EAC4215BEFC5C273B439580BEE038E23EADBE433D1C48B33ECBC4333DFAEA6CBD66251EBCF7AAA23AE9F48F3E653BA43E23E416BE6166823EBB2E223EC7B5CDBDA07A7BBDA57DA2BDA3A6943D8888113E95DE653D9F6D543E9A31183EE3D35BBD",
      torch_tensor_16_torch.float32_11: "0x04000000A09E283D3626A6BEE4CC16BEC8B8503D90C9663E3779853EA734B1BD35920FBD9F8F99BEABCA693E48EC823EEB19123EBDE61ABFBF666ABCD768C23D2255B0BE",
      torch_tensor_16_16_torch.float32_5: "0x04000000DE9528BE801B593E23843A3E49F6BBBCBDB0A93C4FDCD2BE230A89BD97745F3D7EFD27BED8A462BDD6E30B3E8AD0F43B6667333E3BA1983C9D82A83ED991B7BC5932A0BE8F9F263EAB6B69BDB7EB0D3E6BE33FBEE5947D3ED89F65BDD35406BE0917023E3233F93DA65A44BDB12F3C3DCF2AE33DDDEC0D3E1A67223E88DC92BB71C0C5BDDF41EFBDAD571CBE85E8FC3D735E103E359949BEB8AD50BEDE4E91BDD2D0F63D97A81D3DE02351BEEEA7AF3DE0FB4CBEBAE441BE95F49CBD1ACF57BCC2E5C4BDB49693BE097E1F3E8DACF7BDBAAF92BE60CC9DBEF2299E3E1B0B29BE06E33CBE9B5DBABD8A33B6BE3917253E6D4709BEAC6132BED5E0423DD01D2DBEE72E8FBD334EA43DEC4B443E7D943ABE47B5C13D5747A4BEC391BDBE4CD012BE5AA5BCBD5B06A53EEF4884BD08195EBE99508E3C5F66A53C49D407BDECAD87BEDF5DC8BDF2D7733D6871E63D785FB5BD90F867BE383BACBE955CF23C5857CD3EDB9C7F3ED2C8D5BE77E83E3E33B2403EA848D7BC2FC2033EE4A6843D6622023E758BF23CA8FC8A3E6D30AA3E08FA393E65E1ABBE070A26BEDB93053D17AABFBCFBA3A03D40B6EABE0F6624BAC068AC3B22C10DBE0D2D0DBE1DFA643EFB40053ECF7A6CBD10E6843ED03F0DBF47B839BEF5D94BBEA0098E3E4C6E243D37C2503D6162B2BDDFD1EDBD8DED523D43D2753E30097DBD9B82053B1A62F0BDE4700F3EE0951E3E24D5AA3DBABF873EEA9E73BC7BDA153EC605C1BDF415803E40967DBDC622BA3D88B8783C0739EABDBE4C26BE080A4D3E3EF3BC3D670067BE1F3DB6BD47EF06BE9C392DBE130F603E87B98B3E8BA135BED5387EBD9C0A423EFA11693D3BA9F4BE2FB4003E6B52683C33F799BE5787133E572A453DE2C065BDC3F9CCBEF292BD3B7DCC95BE6A896FBE1B05833D0254EBBDBD06553DC75CA3BEFD2443BD3D49953EFFF65BBD8B37423D6BDD753E0EC4BEBD82AF97BEC9A5B8BD1B0EAE3E4A2FDCBE22C9F53DC3BFF63DC83468BEBFC43DBE16E89BBE58D3FE3C8D0EDDBD952A763A9E6FAE3D3B3A91BEAF598CBD3B57713E915C2F3D721C29BDF0B6833EBD67DF3D85D331BE83BF223E025733BE2F694F3E3DF49A3D02B1983D97AC63BEC44BC0BD2A6D763D8898E7BDED3386BE8B1CE33C5055A13EEF4464BD3FFB033E58CCB53EA034ABBB23EEBABA2A72CDBE7F7D49BE25386C3DE27C8F3ECFCEDFBBCF39D53EF0AE05BDBBCB143E3777C63D00D7EF3E4ACB973CCF20BA3D4DECC5BCF32DB8BE6DE63E3BB2BDD23E26EBC53D73AA04BD932F79BDA3F9FEBEA76F2EBED7F712BDBD9B523E97680D3E1A6B1BBD576342BE0BFC203D294EB8BDFFD054BE0581F73D69E8B8BE5B30ADBDE2AA703EEF50ADBEA942883D8DA57C3EC577373ABB4BCB3DA5CBF03E38E07D3EE33E85BD5D2210BE019BCA3DF34C823E4237293E",
      torch_tensor_16_torch.float32_10: "0x040000008716D1BDB332D13EFB16CB3D1DC96DBDED109F3C2FF192BE5FBBC23B4552073DCD8467BD7372803E46822FBE1796B7BD3B8E4EBEAFE3D03D2FEED53DC2F4CE3E",
      torch_tensor_16_torch.float32_9: "0x04000000A8D8183FE3D8933FE899373FD5F1203FB89CBB3F98A1153F31880F3FB7031B3F0854A83F8B481F3F97C2993F183A1D3F2991903F6C3C9B3F5745213F621A713F",
      torch_tensor_16_torch.float32_8: "0x04000000AB27383ECA06FC3D21C0BA3DE2D1A9BD8374C73DBB8D193D7301113E44439F3E8D40903D45D06F3E634E213E1744313B88A051BE53D692BEB2C2D9BDA5CCAABD",
      torch_tensor_16_64_torch.float32: "0x04000000C2F8CFBD49A395BD673548BE138005BDD09E8F3D607641BEE37E2FBED40B0D3E23F4AA3E6B61C83C6E88BBBE480862BE1CBBA13B7A1E1E3D76992CBE63AAC3BDD95CA53EEC69183E589E1E3E628CBF3D8EC98C3DDC98043E766A923D8935473D676AA8BDDCB2B43EE8007ABECBDD4ABE3734FFBD3BB8D5BDEF3E923EE24D47BE65A89EBC9DADD6BDEA5E08BE438466BE37A643BE78F87DBD216D263B30BE1C3E35A097BB15C6CDBD0AE5243EC7F7C7BE05BA85BD6C7C893D2B2388BDE5833B3E85B0D0BD2AB5E93D8B3CAFBDDDFC04BD861114BE8024E4BA09C4213E18FBE73EE86EDDBD34AF823E736E2B3EE8986A3E9D47CD3DA290B33E1F0A02BFEEF9963D105B0D3E7B86CB3E3877B53DDF1B51BE636C9ABEBBA6AA3BE328EEBD6A2A7B3EBFB64C3E4F432FBBB76AF3BCC8D5ECBC57812BBED79B353E1FFDD5BD0F9E723E63193C3E7906223E873E753E4CABCB3EFBFF4D3E7AF3073F2FBFFABDC8A395BD8714673D8021CCBEB22524BE87F59DBC97EDA23E1B5617BEA254813EF854A0BD27A8C5BE16248CBD0F6717BD7E8BAFBE676E573DC2CA78BEC7EBC23DC3918C3E002AF0BC0609913D5C7F83BC3E27233EAC911D3CE7B263BED305AE3EC78595BEE8701E3EAF933DBE4D8BC13D6096EBBE2B15133EF99C19BED5B4EFBD4FA005BEFA6CDBBC526FAA3D5791C6BC1DCD5DBE7F50A5BEAAC9E43E1E39ABBE1BAB213B16CBA5BD8BE3D23E2FD6F33D95F9F5BD4871C1BE016B083D1A44773EEA1E223EA74F353D9E9A903D6832A53D63319A3C10A3523E58D842BD126634BEA7BBCF3E9388433EA0DA97BD801E8A3E1F68BC3EC530DEBDB4EF26BEFB01E9BD6D6E54BDFBFB78BC628874BDBBAC59BD2CDC233EF15E113EF3F4353E59B243BED0DA583D5F749CBD45A7D7BE9A3ED1BE060A00BF85B3CF3D33E2A7BE43FD6FBCC29C2FBEFDD5EB3DCDD4F83D63ECDABDD595F0BE2E69B03E49113C3E48F4F73D84E3373E068BA33D6BEEB13D2794E4BD9F7BD0BDC61F2E3E98A0793D0AEC3ABBF593483EBA97C53DF8BFF4BDB912CABC756D4E3D76EA15BE156B4D3D356031BD03BAACBEFA59533DA62B16BC817ABDBD2FE949BEC712C43CEFB0B3BD1BEC2A3EE77F843E5A98D93E3D47513D00BE66BEA368ABBDE0A1D1BD3E56BFBE6897F7BD9BA98F3E5B2349BE4F0A96BEAFC3173E4B82363D8999C5BED7A923BD07BADD3D32039E3DEBEC45BEF22A8FBE4F5E753D5DBDF7BD8D59F9BED97893BD2F04EC3BC334AE3C2289A2BDCD91033D880227BDF324973E4F46973DCDE92D3E42015C3E5B5C203D28AA0BBD7BFE273E8F8D5D3D274C213E13524C3E32BD63BB4240D43E65C782BE159A013D5E1B91BE05BEC5BE3AB6B2BE13EE1A3EA3B866BEC547F83DA8A9F53CB698C4BEBA797A3EB32A54BECF71993E280E9DBEBCDCB8BC379519BE1B8CF9BC47D554BED03C533E52FC74BE6B57323B057E9CBE53AAD53E1FAF83BE204F573EA08551BEFFD4A6BD884060BE31CA0A3E2031793E03BCB83C8A9DB13CC23C753DABFB97BD4ACF7FBD85B8F8BE458E86BD51033CBE6F51423E38BF24BED00EDCBD75D3873E0F00803E4B933BBEEF0C32BE330B08BEE0BA0DBE33EE893D30580FBEF74D7A3D28D824BD895EA33EF4480A3EA04BE1BD522EDABC426BD4BBCD3F503D933771BD0E90BABE23689DBEE5FB8CBE2582753DBA1A69BE0DC7A93D7AC4093DB763C8BC13595BBD15A50EBE60CB7DBD4841F6BE66A9A83DCD4687BE4CDF803E93D6543E1094FE3D4D5600BF4599813D95F54EBE6CC042BE07E924BD9A16CABE9F1CFE3C7F36343DE22072BE3418CC3CF6E31E3EBA4F6EBEEF69ECBDB61A90BEFF45233EFE069EBEDA8CB3BDAC56C43D3CFF1ABE4A2E4F3EB3CD7A3DF9B1B63ED862843C6F95B3BE2A162FBDAD5A843E7866E9BDFB45AFBE9386933E29C7913EA71B0E3CA706803D27BF1D3EAA937EBE3B109DBE5FEADBBCB538B43D485D973D87F19DBD9BBD0E3E9A7A053D2F478BBD476FA2BCDD3C60BEB0493CBED6D4413D7D08F03CBF2DBABEB6BBBABE57AE0A3C882F963DFA9FC63E3E75803EFF57F33DFD7EF7BD5FA047BD0E85863EBB9289BD52948BBDC9B287BEDB409BBE2737AFBE56E8883CDA50C73E6210FBBC254B933E3AAEAC3D007724BD820DC03ED6732E3D51D4053EABE87F3DB3F002BED380C7BD1A9FB9BCA9E510BD02916EBE476EDFBC0F0416BECACFF4BD29834CBED942983E9C1DACBC1C6198BEA2C5EF3D13BDFA3D2BB2D03D40605BBDC3FE98BC23E111BE6A009F3C359F1D3E5E910F3EA7FBBE3DAF145D3EDB4178BD5FECC7BE6864553E0C0E25BE1B334CBEB7DA393D785F403E6778503EE7048CBD4A556E3E60D6D73E2937073E52248D3D5B377C3E0C440B3EAFBE163E95B603BE610A983E4FDF563E376046BDD33E7DBE8E28193C522DDBBECA5F15BBDFB1833EC9F983BEA35EF23DFCA3073D69D444BE133067BE170EE53D3FD2E1BDA8FABE3E778367BD7B210E3E2D587F3E6A6194BD8F1A86BD9326093D179690BEA3F0363E2B99F83D4DEA65BE3CB20B3EAE6C1CBDD0ED323EA6B42D3E7B6E05BD751B6F3E6209D0BDC0FEF83D53065B3D785684BDE597E43DB03BACBE966A2D3E39E08D3E638C01BDD3AA52BD49E1063DD73F0DBE79EABEBD9F0582BD50A9583ED7A5A23DD46F813D29648EBE3FCC5EBECA7613BE7FC08A3E439600BC0D9793BDFFF6193E4BD9623BB7B82D3E0DA2FBBDA89E663EDD9796BE86780BBD6BC699BE12A26A3D7F9E343DABD1DF3DAD5BEE3D1DBF983EEF2A243D762F843E20A92D3E385DA2BD6EE401BEF60FBBBE080091BE2556F53CB2AD8B3D4F118FBD03B672BEB0059FBB79E9993D2A38023E43568C3E393681BEDCAB123EE53B663C10531BBD36C8303E5D06BF3DEC0C8D3E3D539E3DFCAF3FBEC2FAF5BD7E0C0EBCCB54BE3E6A5EC9BD0CDFA7BE62CA58BDD84C74BCD8FC31BEA89A3E3EB04AFFBD27080E3E8500D53E17DE173D9017E1BE3DE678BEB722F1BDDF54163EB7C832BEE52D403DE8E099BDEFDDF73E425D773C366F943E8A32FFBDBE47AA3DCEF194BC8D42933E1F853A3D6E500FBE6FB6733EB2F4D7BE7CF01CBD09131DBEED5BDA3D9758AF3EC3942F3E083F6BBEC5AB52BED39DB4BD91BF2ABC0A17583D0F6A3C3CD3040F3F88667BBE92CA50BD1AD801BECBE2AF3EFA603ABECAE9263E0372F03EEF5DBDBEBF18413E35DC6DBD1BED7BBE6301333EB156A0BE6B97EA3E9D2135BDCB9B033DAE5F833E1DE615BEAA70FD3EFB211CBA074889BD4BD1883DAF68B53EAED9C33E2D29D4BEF75CDCBE0F0FD1BC2AC1DF3C3B5E33BDA301293D577E743E4A3A6A3CEB16B33E163F3C3E96D546BE0F76A23E1A3776BEE52669BEEFDF103EBA5448BDAAA380BDBD10393DB3C81F3E7394943E6DDE763ECB813BBE233DD73CF818D8BD9FF59ABD755B0A3E5E75B4BD062787BEEFF1C2BD98FB8ABD5F9691BE51C3383DB1D297BE3776D23E76FF13BEE867613E000DD53BB1621FBE37DF95BEFB16CABC831AA1BC1A53ED3D1C5B97BCCB5F38BD0539A4BD119D1ABCDC878CBE4775C5BECB15663E3BF512BE7383CFBE17456ABECF635ABC0033F6BDFB4C743EF65B96BD7B5943BED2492DBEB77E0E3E2F27603E5718D0BD34F7C0BD657CB93EB3E5BA3C90D5D13CADE6583E938371BDFF18623EB873FCBED96597BE1F20BCBD226DB23CEFEF22BEFFA314BF9A9AE13D8A6C6B3ECC940BBDDB68CABEEC42AB3ECD465B3ECBF0133DDAF6903CAC1BC13CE77972BD6F9A01BE98582239F21735BE8D1B5B3ECF3B9DBEC273603E46EC1BBE154F5D3D09EE38BEE5C2633ED4A848BE4B18833E6AC3BFBD40A464BE27D5BBBD6CAF943D32A77ABE2731EBBB1FE18A3EA605B53DDDEA823EC9C5863D0619C7BD068103BEC698963E28DBF7BE2900833D4C7E40BEBD6E7CBEA794BBBE3BF592BEE0AF73BEA9F98EBE80734FBE0A1AA5BC6CAE173EBD80E0BDCDF7F13DEB8F6C3E05F0D1BECC02BDBE1B3474BE080B3F3D9E88183E2596A5BE23BDD0BE4BE79E3DA8C9B83CE3D992B989E2413EBB1A2BBEB72EE63EE8A9293E12C4873E2FF4393E18A15C3E792A90BE3D6AE33E2FDC633E8900C63D95C7813D5B7C27BE1488B93E6BC75EBD955947BEBD8EC03E3F2391BCD57EA4BE27A084BD2F7F13BE7385E2BD515C823D472F1BBD70FC14BE985A6C3DFD43853E415B34BEC72815BE9844B4BD5A04083EBCCB8E3E70E430BE653AD7BD3549CE3D2AD21ABD298B28BE453A033E6D8667BBCFF5A3BEABB790BE85F2B4BCFB337DBEDDA9BE3D9D9181BE07611D3C2294553DE341693E38AB5DBE687253BEFFEA863E9818D13D4D30E6BD5258DF3C5C3303BE92FB5ABE5BE0C7BE0523C0BC54590E3C08A5E6BD7A5DD0BE810FB5BE2BDC6BBDE0B2E93D8DDFAA3E72E635BEC535BF3D1580F7BD5F6B1B3DFB74A6BDB506E3BC6EFA89BC03038D3E1BF3B03DD4632CBEBB4ED1BDD30667BE5E2B8EBE7BD8BEBAE7F578BE5E8F2D3E0F05D3BD48032DBE5286723E2FBBA43C6558EBBDB8813B3C9022B43C482CB6BCADF3D1BD53BB003E527CF03B7C12283E8B3E983CB32D083E6FAFA83E96D842BE0F7AEDBEDB9869BEC749123D31D13E3CFFD8533E9594EABC3ABC93BD43C3513E089474BE022C793DBA88BDBD0A76B23DCE5EC13DB252213DB79F89BE78AEEB3D2F84ECBD362F8BBE8E598EBEB3DB28BE531803BE15197CBE2D82FA3D30D964BECAA3A0BE1F0EA2BE533175BE3B738DBE9DD2FFBD8406013E20D9473E6FB0A9BEE35804BE2C7DB43ED3AA413EF5358CBD759F693B7AF3B2BDEFA7E0BEA26577BDF011E6BDCABA19BE317D98BEC8EA653DD54F5BBE07A5823BD720D13D75A47CBE0A83FD3CC2AA0ABBDC9393BEEB4D37BE854F7EBE6A0ED43EDBC00BBEAA97913E77BD7FBEE8C72BBE0B19BFBC48D2A8BC627D81BE3D197F3EC1CF8CBD88A3423C3C2DC53D675EA2BE2200FE3D113BB5BDBA6CE03EF07C553D8FD248BE8D3665BE2D8D55BC73D01EBE432AB7BDC85046BED7DCB7BCF0CC97BE83E1073E7D5FEA3D75E220BE7D3E77BE4FCD8E3EA836513D5031723E3DD6973D48885DBD94FE34BE6B7D3F3E5D849A3C9E8A8B3D4BA8B0BC277E093EFBE07CBE83D3E3BB3C064B3E0AFB753EA545EFBEAB71D83EB5A1F83D5F732DBEF5F2DFBD7BD68FBC8A0A5EBEDD5DFABE635E963D4539C8BCE3E6803BD70A023E88FA55BDA080163EBFBDADBCE4F11D3C2D78B8BE7BE819BEF2C5253E579AA5BE7D2814BEB1912C3E9161CCBE921E883D71F816BE5D271C3E2B7207BE8BB50B3E0167C93D806DAABEE2D058BE25ECF2BDD5582D3ECC9D91BD385B223CC39CB0BE6914B03E3A7F883D9DE6BF3C1247BCBD1B7E0DBD98FC5B3CF741873EFC2191BEFF3F64BEDBFA18BECBBFF43E7A0FBBBD98426BBE70B97FBD4B93383E1D02EEBE05A667BC3714FEBD3B269EBB0F90D63D4AB851BE45AD3D3EFAD7383E47BE873E146F433E6761CCBE76D0A0BD6CBB0D3E8332843ED7599B3EFD36BD3E0D63FABD283DA8BDFBD548BECAEA523EF13AA33E23FE6A3E235D42BEC43418BDC379FC3C1FDC36BD90E6F4BDCD5C5E3EBB7A483DDA6FBA3E1772BC3E87B731BE4F35963D1EE54BBE1FCEFABD953B293E2A1606BEDF66A6BA682A68BE3C4A1CBEE77187BB83BD0D3EE2B1513C8B507E3EE7FCF7BE5B1E9DBE85E2953E9FFDBEBDBB32253EA35641BD6379A13C3A54843CFE0F1D3E1B29F83CD5AAD93DDF5CC5BE2BEDDE3E4C3E343B8FDB3FBE8B65B9BDB7AFC3BE",
      torch_tensor_64_torch.float32: "0x0400000040B2AF3DED29AD3D97A7913EDCC9963B059860BDA7AB91BD7FA03BBE37B81CBC2A9D94BD322E5D3E17982C3C05689B3A3665C5BEB188123E1B28BDBD9CE349BE8B22BBBDA7A2303F4F64A0BDF5060DBDCD85B0BD2BD9B8BC6F8E9FBD1BC140BE58D3613E7361F53DDEEA99BE36B1BFBC6F9E1C3D1D5777BD6381B53DD30E4CBDBBA808BE700F8CBE9A77CDBEEB40643E5C67393EF507F1BD410B863DF242453E3381C5BD23A250BE44070EBEA8EF18BE5B72C93E48358B3EEE3A353E8317B63E6B6A8E3E9420203E1AB8853EE07320BE02BBADBD8BF40FBED5F9C83E7ACA2F3E312C42BE06B623BD5BF3B93CC55AD7BE656EA7BE77F953BEBD5142BE470A31BD",
      torch_tensor_64_16_torch.float32: "0x040000002ADE923EF390403D98A559BE3F5B5FBD507FCD3E4C1EBC3DB8504FBEFF9D263E184A98BE0BE819BD802562BC64AC2EBE42979ABA2E7B323DF0AD43BCCB823CBD87CA373E68A8E2BCD3179CBE38C7093F2F2FABBEE8413C3E82BE5DBE7323B1BDD2C28B3D7A6BD0BDEBCEBC3E46211ABD9279FABDFBC9BABE731B36BDE1F89B3D47A52FBEAD035DBD3F9EC33C338AECBD827C023D540198BBE33AA73EE3CCF3BD5C601FBA383C663D0004C03C97EA283EC033883DE04B41BBB71F81BDF884E13D53BF70BE14A9273EC89A8E3D47FC593E5A901CBE336C4FBE22C305BE3A6AA33E08C8E4BDEFE19EBEA7179FBE409E06BEAE9ABCBD038B34BCAE932B3E09E22EBFE967C43EC08BA03D1F491D3DBFD049BEBF00CFBCE7BC063D104B403DF2C7653CBBFB07BE58BBD2BEF092653D119D193EC73C04BEBB47F1BD635362BDCF852F3E57321CBE572A03BE5BAE733E4D0A34BD7BF9BBBDF73EFCBC1979B43E30C51CBECDBD913D6203A3BED3780B3EE3B1113E778833BDCAEE643ECB5A93BE307C953DC13043BEDDDFE6BD7263D6BC760B4ABE2FAAB93D85A3E9BDE13E873C97526BBEC1BD803E45DE2EBE07B15B3E4A86EBBEFE6B9F3CC87A5FBCB70B31BE3C0A0FBE3EA6A03DA51DE93C0B41913D3C88C33DFA85253D5D526CBE4ED09B3D8E4947BEE83A113EC33D2FBE738787BE1B2187BD8360B53D4BA10BBDDD368FBCDF40473EB8A7873E6C879B3E0FD3263E580DD83D5CFA1B3EEEDE903E44D8A63D0F8B64BCD5E5123E7436243E466136BEE3C811BE9850733E67B5F33CEF925F3D147932BE6E4603BEAE5B36BE6B630CBC523B9C3DF8CF38BE8B0B073E54CB8C3EC9002BBEA297DA3E159EE5BDEB4B36BE390848BD4CCD10BE8B26A4BE5EA238BE9BF5403CCC9CB8BDA23A9BBE10D029BDC237B7BEAFA466BE37028BBE37662C3DB751B9BDC7C3343E5782433E824A7FBE65C1D8BEBA8C843E748A463DE4371E3D4BF7B33E5A7CF73D3F3F71BE62E8343E63EAA13EADEE673ED859F8BD1FE1543E27F238BE62131BBE235AAD3C021EA2BD0C4E10BE982E21BCCCEF2DBDD25647BEF30ADF3BEF4C833EE08AED3D01CB93BD9592813DFC8D223D979ECBBD813A97BDC554AA3E2651153E78D1D9BD952F70BDFA109D3D033DA2BC72CD2EBE3F029C3C246982BEE86FD1BC33E7A9BC2FCA4A3E4763D93D274582BE44A01D3E9F78D1BDD2697EBE66849EBD51CECABE83EFC7BDDBDC5C3EF39A283E732C86BD2DA5563E557B9EBE8A0C2CBECA27FD3CF8514A3EDA6CD43DC7E1073E234D7F3C5B0E343DFABDFEBD431F853E4FEB5B3DBC6007BE3237003F1918233E6D44CABC7EC529BD15246CBE7B373BBFFB6959BE4EDB95BE1FAF06BE5343AD3D6A8E7EBD78497DBCE39B583E7064743EF84AE4BD4482913EBFB9F53C252FCE3CB0117D3EE8FFF5BDA39BBCBDE36692BE431B833EB71D47BE7DC4D23E30075DBE0FEC6DBE783ADBBD5BF7493D08F2C03E191DA73D8D7F713D5A6D383DA06BE5BD5453A43A6BE55DBEDA27F63D00FB6E3E3A303F3E5B9F80BD54813D3EDCC59BBC7B06853EF5662F3ED38BF33DF4BAAE3CC50EF93C92CAF23D6E1EC1BE6BDC5FBC1779963EFAE0BBBDCC539BBDE3B088BE2701F53E806E4F3E8885ACBD9D8060BE97BB093E5FBAD5BD8A6B15BEE2B8283ECF49BC3ED2A6A3BE4F157C3EEE04A3BE32CE12BD4C113FBEC378C8BC87E5E93CD7ACCF3B85AEED3E6F61C43C8F21E03ECA847D3E45E8F93D431A35BD17812C3F2C6BA0BCC36261BE2CD38FBD3844FCBE7388E5BC677B433DC25531BE2774213ED6B4B7BEFBFA733E9024E5BD30A3C0BE00D4463D1FD5BE3D6A4CE33C9B1846BE09C7C2BCEA94223EEAB159BE57D51D3D10E0243EBB671CBDA21FDBBDB3408F3E53763FBE419FBFBDB12A96BD4BCF4FBE07BB223BE84961BE6AAF68BD719EB63E03F3BBBD935BB9BD0AE5033DDE541F3E7F1DE93D5B82903E31E0C8BC29D72ABD846D03BEBD18573DC7B4143EE732F9BD5B95A7BD340089BE03A29B3E0D5A4BBD7EB7253E323B4FBE65A8423E63E8C53E53ACE23B5076083EC42E2B3CC0CC503E2E548E3C70CC7EBD03646A3E87F82FBD6DFD453E777E7DBE80D4B5BEFF968CBEA833B6BE3DBDDFBC6722683D272C8D3D777F8CBD862D86BD1BA69B3E2644C63DB7A50BBED30075BEB3D4613E82DE70BE0F0D74BEBE1094BE688B56BE272719BE274299BE4F948EBEAF18353CA7E02A3ECD28A63ECDA77BBEFA83873E972AF6BC656421BE183C233E57EE383D94F30CBE49B2CBBDB30BAABD3B97DEBBF54154BD4F90D6BE040310BD3B25D83A41E5BE3D28E6813EDA64223E0327F2B9375E86BEFBE34EBEF07DCC3EE581DD3DF48ACCBDF54E853DBD18A9BE0FFE013DAF24E63E7155A73D5F54673E129F713EB7BADF3DA77756BEC1D884BD4AC2B5BEB72546BD93E7B8BD6F50B33D354CE23C2D53DFBE131A5CBE9B42A03D62A4C73C4E6F8A3DA226833E9934A43C4B463DBEEB3EE1BCA871E63DE12A8BBDE672853B797DABBD0F0CC63E634296BCBB5A8EBE4AA1E93BA1DB1FBDE8BF63BE8B55DABB6F17903E9355F0BD23CF8B3E1FD24B3EFB96343EC273EEBCDF32F23E81D681BCB98101BF7F2E073D6051B03ED9B21ABE83D13C3C02274A3DEA2732BDC0D9A13E5FC89D3ECE06C83D309A173E9718F8BD8FFCAC3ACFD0A0BE8AC5E5BD59D0263E070AA7BEDA0EB8BD5B1CC73D23BE2EBE7035C0BE4AB2F83A4BD009BEF3F7F23D0171B93DD397F2BCD7306F3EF0599FBD43775CBD8A2DA43D7B8EFEBD87DD05BE5B212ABDD09E963E9686B73DA2D3DA3D5995093EF334B43DB0B705BDF7EC82BE0906AB3E0FA3D73B153E0A3E0BF8B03C8BFEA9BEB5247DBEE8997C3ECD165E3EFA1A27BEC4982ABE5B6B7DBD60310F3E92E9273E88CE1FBC582E893E60072BBE0731EFBD63FDA23C1120CBBD93AE83BE165A863D1ABEFC3D2BEA86BCFF33C0BC2B5D3DBE0EA583BE700BEA3EDD1A6B3EBF10B4BD242B813DE227E7BCF15E373CF829C3BD1605AD3E0060D03DCEE745BEC33110BD14A40B3F8F8063BDB28D52BC6225543E4354CA3E6742193E7C8B87BEC38DB3BCEC84B33D416A4CBEBBEB10BD96EE883D1155A43D1311AA3E1AFA82BCDC18143EF41C453D0046F63D8F59403E305C2FBE4F6C20BE3567913E386CF33C3BDDF43E822172BEC0110FBED89BFABDC781C0BDB40FA63EAA3F57BEFDEFBEBE13110F3F528A94BD66C02EBD46B338BEBDDAE93D4F4A8EBE169925BE27C930BE8504C03CE24A6FBE12904DBD4DB7C0BDD6EB203D17FB0DBF633D98BDA3EF80BEB66B1A3E03163DBE8ABE2E3E1031E6BDB0389F3E344F883C5A942E3E5D3F9A3D7D522D3D3B181F3E477AD7BDF8AEF7BA7AA8D6BE8CE8A4BD5A9F823E6B69CC3D897093BECB2EFF3D227396BE2A4BD53D15D1F8BC8BED37BEF07411BE338AB33D95B7623E3B51523E18AC56BDBBC25ABEF8F16CBD08866B3E02F7AD3DB215AEBD0FBC3E3E4F6A80BE231DDCBE169D0FBF344895BE37B49A3DD0F96C3EABFF5F3EBFB7B13DF5C1F8BC4FBBB4BED783533EBDE6F3BBAD99183D92B353BE93E35C3DCD9B62BE83AC1EBEFA6A3BBE43ACA93C8DE6D3BC71163D3C07ACD3BD7FE6F73DCE743A3E4B1A2DBBCEA5A0BED30BFF3E0B1E203EC56265BE3E38A9BC66CB0ABE8E659E3D6BFE3B3E72F1693EA8217FBD6E89CBBEF36C073E53EA42BD1D06EF3C1BE968BECC468BBE0723F93C9B24923EF9BB1A3EB5670CBE08E6F83D5599183E3230F4BD2A2B36BD591B17BEB5DBAEBC2307EB3DBFE084BE0B64713EBF9DBEBEB75448BEF2A64DBE03DD4EBEEFFB0D3ED790FC3DFB64E53E6B6A66BEF3D186BE4B295DBE730F81BD1B8A26BE9B8C483E6715EEBDD62533BE3178133E3D56DA3D79F3BE3C3750783CC7842C3E097345BED3C12B3EE237C43DB7A7D83D7B578FBDD5F05D3E9D7B6CBE2B58883DBA81E43C2A1BBA3912AD07BD8A63763EF046D53DE88397BE281395BEB36A3E3EBD5D683EA040613E8B8792BD45DF2E3D8D14A8BAD3C4583DB76263BEBB40C6BD931B0B3EAEA310BEA52E393E737D183C154F8A3EC743C5BD4A101A3D2264AEBD62BE8A3CF62E35BD031749BE70DEB9BA6BFC643D37E54BBE8116083D199B32BE2F09D9BDF4C02B3DFD93D83DEAA0373C75E860BE48D66E3ED52FA43D97745E3ED965C0BDDD184EBC6097E73CF66B833D8ADED33B7079463EB8FB90BD683F683DB7611A3E2BC3293EEDAAD5BD81231D3E8FBDB3BE0F74D6BCCFF3EBBC824C343DF553243D1DFD8A3B056656BEE853E8BC834B3B3E2E01923D597213BED9861CBE2B635B3C0C571F3ED5D3DC3DA511363E98FE533D70B56EBE7307C73D78E298BD663F92BD0D586FBB83FCE03E416288BE80917D3C73A2513D57AFF6BC3431823D8BBC093E474525BE97AB94BD45415C3E88C0D13D6385F63D9AB17CBC6D55CDBE7972B7BDABA12FBCC93CA73DAA284DBE59860B3DD3D9223DF0D8EEBE7DCB77BD4B69F03D37D3CB3D3B0CA03EBF1DEB3D4CF2A6BEF1A5A73E6E2FB1B9ED196C3D523D87BE364CA4BE5AFAD53B0A09E13CBF1A053EBB82083E40E9583E7EC242BD9A1D2FBE4933AFBE4607893E37D8363E14532B3E2EDB413EF288C63D60780EBECA05E83E673DD8BD883395BDF1A4123F53A6873ED0365FBE0F50CC3EC7E8C5BD80F29ABD232930BEBBC3F03C06F501BE58CD833DEF50DDBD60F0F4BDCA0151BE628B61BEF7E552BED818DDBD99D813BD112702BE89C7463D4308A4BEAD2226BE4FD7C3BBD03EAC3D4598C7BE72072BBEEFA5963D5BF010BDDFE3B8BDF0E11ABD9A1A80BEF3E0C73EFBA7D43E62AFCB3E4A0837BE7257363EB0C1DC3EBBD41EBE7FCB333D6B9F493EB78C1B3CDFF2073DAB617B3E4C1A40BCFA5A0D3DB078E43DD52B103ED73E213E62C6D33D5F7A223EF754673EA786A53E3B7D40BD65DBEA3C0F9B80BE33DBBFBCBB70403E2144283EB73C7DBEF073153CC7EBEEBD7FDD463CB6F7343EC55B90BDC48003BD1D4396BD5D048C3EF7FEB53D520BC8BD3B6DB0BCFAB875BDE5C682BE5997C9BC402E473D9532CC3D1F2B26BD028873BDA5AC94BDB1E4333DED05933ED7AD6CBE49848FBDFF2BB3BD90ECB7BE3DB752BD5085A13D224FF33DC1DCC0BD29D9123E37BCE9BE672003BE734325BE8DA359BEA8F2453CF038BABD284EEFBDF9A0383E0AB9B33D4A45F83DC7430ABEB7C9B83D2FC6233E14C8013E67A7303E48BFA03EC2450DBEEBC3863D7F152A3E5BD313BE13615EBE1750B53D2CE7B63DF76B103D8FCB743E98E12FBE188AC6BEE7FA51BE67DC88BEBF4D173EBFFC8E3D67E6043EB01DD83C886D3BBD2238143D3FCB82BEBE33473E4A12003EDF1031BEFA8F623EDE628A3DDFED233DCF0FC2BD0C6910BE1DCBB73DCBA427BE83DA0B3EFAE9E2BDF3F94E3EBAED6E3E6481A7BE33689BBEBDBAB0BC094A943E828253BC6B9ACF3E456167BEB7FD22BEAD0B993EF639AFBA7364183C6A36E1BDEA9DA73C2B9B87BE8B197BBD8830E93D3FA0C3BD605975BEC51ED93DA8F5AEBD72A8A0BE204A943E2BB0C2BC37E5FC3DCF49143DC39F08BE8BCC08BED7B78CBE8FA1463E341AAB3ED6D59EBC6D38693E9DEBAABE66D38EBD003417BE149A2CBC083C53BE9E23463D6A6BD7BE7D56DB3D0DABE93ECD0DE53DDF42843E5274713E90B4B1BDE5DD783D65C44D3EFA685D3D066C063E82F19B3D6A4A5E3D27CEA3BD1BA5743CF9341CBD9020743C4D26DEBE0DEE0DBE653BBBBDD65C383E1038FCBC",
      torch_tensor_16_torch.float32_7: "0x040000009BFC57BEAD9C19BE11B9B9BE53665EBDD894F9BD6BA178BECDD5E23D1F6479BEC2DD733C2B9D51BE0A667ABE4F60AD3E2AF911BF8618AFBD3B86123ECA80B4BC",
      torch_tensor_16_torch.float32_6: "0x0400000079B9423F16F71C3F0803BA3F744AB43F61CF673F65EC013F28B1A73F27FE943FC2FEA83FF0C08C3F9C0C9B3F90E1773F7220BF3FC454683FBCDA9D3FB3A2033F",
      torch_tensor_16_torch.float32_5: "0x04000000DBC466BB58385DBE161DB33DE82F513E488CDCBD53E4EF3D12A398BDAAC8563D007BFDBDA4FFBEBEBED3213EFFAF1CBDC7E10C3D4B7668BE44BA1B3EE3A8C43A",
      torch_tensor_16_16_torch.float32_4: "0x04000000189A51BCBD0D98BE4C3A0ABED78A393EB7B3A1BE113D9CBD33E2883EE24F383E3FCF0C3EA5A06FBEFD3AE2BE1EE2863EEB2C033E4B72A8BD8085DCBC0A2D013EC390E63E47D542BE3DBF1D3E4F0E873D40ED573C857B0B3E8D86613E586EAA3D5EF81EBED205DF3DB32C69BEACC4153DAFC58DBDC23E7D3D3664113DAAEF82BED87CD83D30A5013EB0AAC0BDF91F3BBECE0391BA093D8CBDAA0F95BD24BF3B3EDBD8823DFF14853D535AC73D1FF24E3DAD14A9BE7EEFA6BE1D8994BD510D2DBE50812D3E8511823D17D8103F6FEC56BE78C3B4BE9872193EA5033DBE1B918DBD15A409BE604C583E55D6A83D1BCE05BE7B90183E638ED0BCF3ACA43E02EAB33EE184CABDE0615ABD3FAC30BDBABC84BEFBB1193E2DA1863EFB9F7ABC6A749F3E8340793E22C499BD495E99BD134688BE2B3C6D3E13627E3D4276563E1EE91D3EEDE5BA3B6B1A323EB76ED5BC44F4273EB74018BE5370373D00E3DEBDE67CA63EFBB897BDCA301DBDE3585DBE1A2B50BE6FA5F7BBB2BEEF3D8C6C21BE53EF0FBEA27B35BEF308033D052A893DCD3ED63D460A9FBDE658233EEA235BBE7DAF9C3D8E4F18BB9D72693ECD08D5BBCB85CE3E098030BD578AB63CAFDBD0BDE5D30ABEFD36DF3D28526F3D33EB153EB3B92FBE3A3D6DBE10F5DC3E2AC8AABDB36291BEA9058C3DE982463E7D64343ED6CA1BBEB3440DBE7839FCBCCEF22ABE10E4AB3D4DFE10BE71ED80BEA0FD203E57C100BE6FAD4A3E5FD6FF3D35B2603EB4C88F3E3573BD3D1AB66DBC7310883BA5926C3E3F5D3E3BFFC72EBBCA7EDFBDF5DEFF3D679BC13DFBA116BDAF53B43E3732863E3FA15BBD80E1F4BD6DE8C5BE50A5223E3737F23C835F90BDB80FD3BB9D8398BD1B7C77BC8B3D0F3E0DC106BE9AA92FBEADD2953EBD0C60BD7BF4DE3D85E799BE0BAF073C4D1675BD13B873BECC84B33DEB1DFB3D60BD83BDF3B1A4BE056663BE9C08A1BDDA11C5BD04629ABE4762A8BECFF7BBBD0A9C713E29C745BE02B7B0BD4731923E859E893D6A4EC2BC42B5CE3EA3381DBEF00E73BCDDEEE73CBDAE3E3EB580E8BDB814213E0BC366BE67DB59BE9094BE3C0DD03CBE0AC9D1BE9FC65BBE191F8DBD4FA6F6BD7D2FD9BC367C40BE0B610DBECD7BA83D9C5B8B3E5DC466BD1237923C0AFB993DB966273D5C3A9DBD05B867BD2A085ABD6F0146BE4067EB3D95512CBECEAA343EDB6D56BE3DE6C73E6F3F5FBE5A9B51BE231C743BF5EA833EF22313BD0C40103E13F06BBCC732BCBC6DD09EBC4A4B0C3F5A54D83DA03788BD9FCF08BE6D99ECBDD789A73CDC83A1BD639957BE8F0B73BD3FC3983D68BCD53ECB758CBE2514EB3DEFA0273C810D0F3EA9DDA2BC9B9B02BD9F0183BD2333A63EAC38A43ECE3C98BD7E4BCABDD74613BEA3EC95BE600C113CB461253E4E1314BED711873DB3FD15BEC64C023FF331623E",
      torch_tensor_16_torch.float32_4: "0x040000001B23F9BD3F7E0B3E13AB003D284188BCBB47C23C2165BB3E3A91053E63CA0F3DECB698BE3212603D64AFBD3E731CDC3DA2658F3E33DBC3BD9CBC073E9F8303BD",
      torch_tensor_16_16_torch.float32_3: "0x04000000B6E625BE6EED37BE098623BE33460EBE6D9D213E35BE703EB632033EB70DEA3DE7F754BE3AB8CD3E095BABBE3C80883D667D25BDCB11173E0CE98BBD4BCD3FBE15DA2E3D8FC4773E8DAAA43D5FD59E3E37D39C3C1E38A43DD272013E9B59CC3D48974BBDF7AA0A3EB8204B3E317ECCBD5B59CBBEDA9CF7BD428970BD0F182D3DAB13363E22F3A9BD7F368DBEC1D23E3E8B170DBDCA3AAF3DCC9B44BEF688B0BD41729F3D2215523ECA29DDBE60E0E9BCB2DB62BE12B9ADBEDF7E8EBE7F3BB53D888719BD86E9183E1ED2ADB8EB23673E64A4913ECE71123DF586813E8B081ABEAA6C513E636BD93E25DB8B3EBD0719BE650F59BE0363CA3E6FA20ABED656223EE31D313EEDEB893EB180B43D96F6A9BCE50F583E5A951E3E1E70093E4B13403EFF7DB13DFD6AED3D35A31CBC34C608BE3C9C473BABB6C83DA4B49C3E52C56ABDD86F31BE7F2F003E175892BECF09AABC7E7784BEF72F833D1267D8BE8B6E6E3C231D98BEFCCD88BE9D364E3ED455873E6735983EAB15833DA34A14BCF932A5BE5027ACBCC034153EAFE544BE3B6358BD439AD43D5A50793D68F82E3FFA0560BD43E588BE94BF35BE4A6A733E3FABE93C128B85BD911C213D4926B53B2B4FDE3C505E56BE1C91A9BDF07B07BE8BD815BE204E913E83B0593E75C300BDAF10203EA5A136BDABEA14BE68E057BE8CA39D3E99C142BE2919473EE7EAC73ED7CFA43C629DD7BDE4E8A8BDAEFDBE3D8B4FF0BDF08B4C3E9878E53ECEF1B53E4017973E55316FBE472A53BDC5CAC3BE3D33D53CFDE34C3ECD6930BE7A9BB23E57ECD0BC77946E3ED37B863EF8476CBE272F783EB37AC13EB0E7EFBC7201D6BDC210323E2FB39A3D041D413E4DC288BD03904FBE651E843D0FA41ABDB23CABBE935F333DF26C32BEAF4D15BE2F69833E1DC15ABC1FFADCBE42E26BBDED9DCD3B78581E3D556E59BEF75842BD5D7F663D2BD82F3E25976BBD0A66B6BB7450AD3EC39C2CBEE3DAFF3D2B8303BE274C953EF35436BDF4DF483E0F6F8F3E2A345A3DF42A41BED101BDBDFE6F8FBD734503BE22FB59BE70D95DBE2B346FBE195925BEC3155DBEF7A935BE303D84BE0BB57BBE3F1083BE1F5B09BEE5226BBE77017ABE2ACF473E7D88903E5D0D82BE8FAACD3C03B98EBDB786DB3DCA3BEA3B42606C3E702FDABD660D29BC29BD8CBDC794DEBDFBB2AF3DD61F87BED8AC353EE7B55CBE48C7063D97C4F13DB66396BDFFA32F3EE78B6E3E14F788BEDBBA64BE1F9FB3BD63AB07BD8399CF3EB9824CBE3F605EBFEB2C82BE33A26C3E4EB78EBE9F3C87BCB387E8BD9B9964BE73BE07BEEC192ABEDBE41A3E21043D3E235BF0BD48CC56BD97C394BEBB51C7BED2D5E5BD6537F23EFB0FD5BD030F043CCDD0D6BB6781EF3DBCDD093E5BD79D3E35AF95BDD799223D8EC22C3ED5543FBEED291A3E1D76E9BC58C2733E",
      torch_tensor_16_torch.float32_3: "0x04000000A34013BED1628C3CB3C9273D008CF03D3B2495BDA601AD3D530F12BD85764EBE3D1C86BE435425BC0F70D13E6BE80FBF1258743EBB63A83D8D681BBCD6E7843E",
      torch_tensor_16_16_torch.float32_2: "0x04000000F660403EDD7DB83EC746013E77B494BC0CAA473D0A30CE3DC3C7FA3D492D223B209FBF3D6D5E1ABFAB13D73B5F62833D51F88EBE03DEF63E17A66D3E0343403EF4329FBE5F1748BCDFB5013ED63E13BEC5BEFE3DE67685BE5D1279BE6545513EC503D43DEEEF27BE80401BBE6D9807BEE0FEA3BE7E43CA3E137F1B3DE2A3F23DF7F0A0BEAAFF153EEBB056BEA70A9A3C15B07F3EB7BD853E951156BD2FE5AB3DFDAA44BDA24CE4BC407608BC5E22BABCC60583BCBC5007BE9171B6BE109638BE80AFFCBE02C658BEA286D9BEFB111CBEBF52CABDA780A33ED40C87BDD8B1DC3C4B5CACBDDB9E65BD988E8BBD4CBB8B3D73911DBE03A00BBDFFDDEC3D20B02DBE0B114CBEC9BDC53DE25883BE9F199FBCFC56283D8F1527BE237B40BE952D6CBD162B483E7AE9B5BE13F8B4BEC3CD5F3EF55349BEDF6F41BDDB73C0BC34F31DBE2A8FF6BDD7630D3D06190E3C346292BD4B9504BDD2F4DC3DD874703E2BF9BE3E262696BD22225CBE5A65D3BE9B50BBBEE3EBB1BEBCE13A3EDF52C03D17DE2E3C171BD53E9BEA103E0C8CB03DAA7859BD3B8715BE5A27F8BDAF3F2DBE3B052C3ECE2B8C3DD7D4D33B416024BDEC18813E59F510BEDBBD88BEF62FBABDF7F6C33EC3CA4F3DF031533D09CAA53EA3BC51BE93D5993EEB2CC4BE237214BD7B8C513E47197FBE8AFFE43D3319A1BE01FF273E943285BE9486A73D11B1A0BE755B61BE5F124DBE1B3C4F3E16A4863EDC08213BA54C5F3EED8734BDA353793D47579E3DEBC137BE0706923C43062CBE234E3EBCF36916BC6767493E8FFEA13D8D155BBEE82BF43DA78AC83D3E41B93D18B81F3E295C34BE2D484EBEE07EEEBC10A5DF3C2618043F78A2C3BDBD3CD03DC44A23BEBA04D7BEA0B56D3D6B06F03C664928BE8AA90EBE62DF113C6976C83E9ADDC33D3F9E7DBE1023D2BED159133D343309BECC6547BC0B1B2F3E77AF8ABE255E11BE0FD3533D5BAC133E574BB5BDCA6B693E7386193D4D9C123D1201513D20C74DBD63039ABEBBC8B33DB0FC2B3EF08F113E0AFDB1BE8B0CECBD8E088FBDA04BC03E4DC073BE33962ABD2B4AD93DD75990BEDBDC873E72EE273EF9F5183E1F36B2B9B65C343EAD1D5A3DFF4C4E3EB2BF87BD2362BBBD478F373E9F4B23BFAF4E2A3EB36590BDD104B93D9F5DCE3EDA57AD3D578FBB3CFF3A7DBC3D8B38BEAF05BC3DF80C7F3D59C10E3EF2B8843E735408BEA90AB4BDD4350B3F089F7ABEAA4BE3BDAF7CA53DE008EB3D8B45123DAC06B7BD1A90D2BEB586EE3D5BAE58BE7C8D00BEDFA5D0BEC8418C3E7F61963E6F4F13BE98CCC5BDF31249BDD833C3BCAB27B0BE0FC7C23DCDCB56BEC869073CC0FC643EF8ACB93CC375693E8A682E3EFC07AF3D08FFC9BDCBBD913EC5BD863EAAABDA3ECB190CBDA38A213EBC62CCBD6A424FBC8AD677BCB118133D4EC69F3E8587243E",
      torch_tensor_16_torch.float32_2: "0x04000000BFC98ABD1D6DA53D606F92BE1A099EBDA90333BC72D33B3E5DD013BEEB1EB1BCAB9619BEA264E13DB249FBBE10025A3CC0D5793E9273263ED67D3A3D67DD5A3E",
      torch_tensor_16_16_torch.float32_1: "0x04000000D3ECABBD060F2DBE77F4FEBD27E5023E279EC83CAF6DABBE1F99E6BBFDDE353D9352CDBE6B75093E03D4D3BE72711BBDA5FB8ABC7E291BBD4FE498BE42E8293C953883BCD7F123BDC33E20BE93CB8CBDEB05E7BD3AED5F3E9E0719BE834A84BCE79A7D3EAF6595BEE81598BEC8A396BE55B8B9BE0036ED3D252882BE2768B53C144D1E3ED5985CBE8A7CE33E272617BEA84B883EED6920BE7E0A093EC358A5BDEC2A0FBED30A5FBD2E18A63DD81BEDBE8B4D4B3E77A58ABDEB3783BEE03393BEFB862A3ECF280D3F6021693DE3DF083D8F478BBE5AA3D83D1F9215BE8BFEE13E87FB023FE7B3073EA2B5813CFD08733EDB12BFBDC8DD30BEFD6EED3CFCB4B43E777D463EB508593ECFC7AF3D6A6169BE7F9E0E3E1B140EBE27BD77BE1B52A4BDB6E3B53E663A8EBD0DC01CBE089E0C3D7B6592BEEF91273E04DB443EBB919BBEB3359ABDE5BE463E6BDF8C3D7FA05BBE5B94B0BDDE9D8A3D2584443EAF0E5E3E2F5896BD9A62AB3CFCF1CB3DC05A5B3D47C115BE3D642BBE821B59BD5DABB53E6A42ACBE3291163EDB5CB9BD37258E3D0EEC3A3DCA84BDBDB263E2BD3AD1CCBBE8A9D53EDC81B3BEA54DA93CC03F513DFFEEAD3D8A6B61BEFDE929BED882F33C6351943D17DF973E83EBF1BD4FB701BD4BA1003F3E578D3EE0FF503E8178A1BD2C9146BD0D8BDD3D2B8AAE3DE073833DC4A4393D383412BE1B48113DF5D67E3E696CABBEC28DD13E6F0732BDEF8AC8BE7995013EC1CF22BD134333BC7FF41BBE2B70D23BA2638DBE810F3F3EF056543E4F2447BEF74D1F3D688F52BD2F3B2A3D8B840FBE13D3FABC383392BE5FF6B4BDB0EFC9BD72FF673C6F4EF2BD3659A7BC5D69C73D1F11F73DBBAB0ABF3DC2EB3D58E56EBEA31199BED35476BE8F40623E7891D03CB62CBEBD68B84E3EDF2A2F3ECA19C5BECA80A53ECB3091BCBB227F3E2BF5E83D9FD6293E3D7B5ABEC36C403E6A1AEB3E4D5A4F3E621020BE879B9DBEA396E6BEDF2C26BEBAC9D4BDB2B69CBEE054C5BC4F12383EDFF3A83D233DC5BEDE9E163E5B9493BD43F59DBC7C1C17BE9A91FA3DF5F23ABC0FB8CB3CF7F32B3E0334ABBD774FE7BC2A3F51BEA395203EEB1A283E2F5194BE71E7C13E98585D3EB709DE3DEA99EA3D7C898CBEF759BDBE239D90BE63E278BB6BF2CCB98EA1873E8297CD3C038F343B8010993D67EA45BE06A9A63DEBE2BF3D1530BF3E43B8023D1509A0BE9B0AEBBE103470BE50779BBEB5DAEEBE63F0E63C0026903BBF51A5BEC273183F39A3A23CF26DD4BDA3521B3E6C8F9BBE42FD81BDD7A6A73EF35E253E05A7BE3E37463DBE4BFACD3E42361FBEF69C0CBEEBA1593E2CC91FBD323ABBBC0E8A083EE8F1FF3ACB9C693E52EFDBBD52D673BD07EA203BA87C3DBD5C1C393CBEA085BD34EEA3BE1AB132BEC26F99BD4147803E236D92BDAF1F7ABEE91B96BD",
      torch_tensor_16_torch.float32_1: "0x04000000FD46793E85A75239535863BEBF8A81BED21FA5BEDCF82ABE3250CD3D5F08B0BC0AC4C7BD20F661BDC74B5ABC74F0B8BE47D4ABBD7D8C223E0FD1E23DF0288B3E",
      torch_tensor_16_torch.float32: "0x0400000043BA9E3FAFDD373F8C3A9C3FEE7C363FD95E9F3F05594B3F541E8E3FA951663F1EE7A13F792E7E3F60C89D3FABEC4E3FCC039E3FD808A33F30A4843F3A0C5A3F",
      torch_tensor_16_16_torch.float32: "0x0400000093FD3F3E8CD4293C8F2FA93EE7907FBEEBCF043DD8DB223DD7184E3E507C663E5DF8723EA271613E2F213E3D67FB2CBE3BB41BBD22DA73BC6E1B083E736E48BE62C5A2BC1A40523A0FDEBCBE9B6195BE509F50BE1CAE18BE2BDC46BE5D6F60BE91AE2BBE30A38F3DC6C11EBDAA30AFBE2A30CCBD58B0E9BD069D2CBEB3CA76BE6585A9BE56F9183EB311A43EBF5C19BE40B5893D2D4DDABDB248893D8A9C9ABCDB2CB93DEBEA8EBCCE679C3EA291F8BDAB5F693D2485B9BE605CDCBD987B2D3CE2BD7DBDBD56CF3DF16AA83DCB5D2DBEEDE81B3E3B7F7C3E0FF2803D476D8E3DDB50D6BCB379C13C9297D0BD5343193D27D800BDBD734FBEE74F893E4BEC74BDDC7592BD1B134A3DAB6578BE6D0A733D3F21A53D2717883D9C330D3E4BA37BBD4A10FABCCD28C23C5B82953E57630CBE669B903DC888D6BDD71B90BB4D7E023D1582583EECC2363D27B6F9BE00B0373DA2495B3E023B9FBE3B2B66BCA207C6BDE93226BDD62C823A3FD82B3E5FD5DA3E31B91B3D73AB34BEDEB88C3DD3198DBDCB4A6BBC2209283E83FA7DBC57ADCF3BB0F31A3E102E343D9290EBBC334242BED2F2303E1A857CBE5715843EBAAC75BCDBA6AC3E97FFB83EF8DAC3BDE7D25FBE8F3D1E3EDA4F283E267D893E738881BD580EEB3D6B4872BE2F638EBE6BBCA1BE4FB91CBD4EF5BBBEBD4B6CBC22AFA43E1242913D1B9C16BEC34C803C9657233EA587973D3FC2613EE23875BE5A3A72BD21AA103EF95A2DBEAD46523E062F40BE6BCE55BD8F38833D5676B53C0B19B73EB6B097BE1ADE503E683DAA3EFD17E13D237858BEB533BB3E0F7EA6BE0F912B3C902DF6BD66AB1C3DA1189ABD90C7A2BEDAEDD43DC3B3D8BD3B33F0BD5FC97CBD72C1E73DCB1A19BE67DD5ABE131118BD8337593D58F521BE73DE483E68060FBDEFC1383EAF5A26BD673E8EBE3FE8B3BE5702653E62508EBE62D62E3EADD8FBBDC492123DE587ED3DF3D1233C3340543EFA51B2BEF0E576BD06F0343EC92782BE01EC1F3EEC9D103D1CA7093E585847BE1204963C1BD121BE424773BEB73D45BEF79E733E5B2F363A8C393BBD205209BB4C21823DC9ED38BE4D08833EC2CFF43D5BCABC3E66E4BFBB62F156BECFB960BE30FCBE3CF8F26EBD95522D3EAF68493E13F7983D6DC853BE0151183E3AE2F4BEA0EADBBD83A4243E31A8AC3B2AB6303E899BB13D2B1290BD98848CBEA399B4BC18EC6C3EFA4C7D3EECDCA63D6BA8183DE4122D3ED12DA93D203B20BE50DDB23ED8273FBCA1E53C3E43A6F23DEC062A3E1B88F33DD28A3F3DF3C0913E4AB47EBEF7BDB03D7CB88EBEA00CD3BECE8236BEAB5733BEA6841E3E766E9EBDE8A67D3C0312FC3CCCE814BE5B4DA7BD7547D2BD45367E3E2C95383EC264753E1D1A1DBDE65C453D8464ADBEFFCFC23D1B40F3BDAF53D8BDF2CBB23EFB4CE03D0D1F8A3D",
      torch_tensor_2_16_torch.float32: "0x0400000017D1163E6A6EC6BD272488BE677608BE07D83F3E12464D3C8D3E013E9217E9BCA6B52ABEBCCD1A3E371E083F4FA265BCE34699BEDD6C9DBE5585FB3EF782D9BC50DC69BE552C7ABE7086733D7BAF303E6D1BE93C4EB2C2BD11E6A93E1A8729BE9A8520BC0F6A2ABE9F30693ED7A1B6BD8962A5BE2207E5BE5898A0BDB6BD943D",
      torch_tensor_32_16_torch.float32: "0x04000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000008F2643BE380B143E836C293D2F0AC4BD5B178ABEB5C9C43B223A15BEF72FF33D24ED32BE2C3F0DBD08E2CB3DADFEAA3E8BFEAFBE12786C3C78A1CD3E1F66873D43B744BE0F3346BE74CB88BE5CF723BDEA6A713C75D5C2BCAB1D013D53BB203E9FCB2C3E1AE69EBEAF5DC2BD5BB34EBEE2400A3F10ECD63E5BC00F3EB7DCA03E777E27BE23A946BE28FD513BAC7089BE27CEC9BE6C46B13E0D63BA3E2B758FBE2E0D843BC9374CBE63D4923ED8CD67BCAAFBC3BD37C3643E2F1E6FBE17D66F3E8B06BC3DAFB7BB3BC8F6D33D23A7EEBDE2F4A93D7FF00A3E19C3913D37FA573E87B1CE3EBA73A73E9D23CDBD8718873E6B790E3E5423913D83A991BE043782BE750533BE018DCABDA3047FBE08D278BE1B4F813E3890D33DE80DE93C8ACDEDBC76D4223F9ACCF0BCE57077BDF0D0EF3D4119853AF25380BE437E443DAAB8DBBC271A9E3D2922A1BEF472B5BED072DEBC465191BE383DE4BD725CA43BA0496BBDA765993D9DA977BE47117CBE67AE143E1F58B93E77C117BE4EAA083DDF314DBEB5F936BD24DE2D3EAAE2DBBDA80E2C3D556078BC486C153E23B4B53DCF8F7F3CEF97C33DDA5A9FBE1A99E73DA9CA92BD85A2893E1783543E1BA16C3D4573F23E7FD71FBDF94C903E187D863DDDDB553D53A3C93D84E227BE681C4DBED1BEAD3E83840D3EEB1C213EF2C1D2BD83504D3EFB4314BEF05F5E3D64C59F3D454789BDDB76843E4CA39F3CCB151D3D35138BBC2A9A0DBD64758D3E967FA03EF2A0A4BE60C1873DCD4773BD6F0B6ABC550B46BDB034CD3DA8DCFA3D26EA36BCEAA4D1BDE89B57BE2FA1FBBD777F43BE40AD55BC2ED1A9BECD749DBD0973883E4524C2BDE4F9323EC56D55BE6649A8BED49DBABC89292DBD67CEB7BDF0BEE13E9ED1913C25E1F6BD266AB4BEFE3E92BDA31500BE881EF43D13520CBE19770ABE2D66E53DCA9884BEEDB87C3E370E55BD9734EB3D0B81683C00026DBD435899BC45DD353E2A41153D4D7E4BBEE7A4FEBD50B7F8BDB2D08F3B4B3C3B3EAE40133E7249C1BC7A9A553C624D493EC5C6123EC3D8773E80D14BBE14FC87BD59CFB4BD46830F3F8B13FC3DF80489BEABF182BE6B40A3BD3FC36EBDC1B785BC5BCD533EF3E7DFBDEB08DA3D7F9F1F3ED89F683E189BA0BC7B5F183E9F971F3EA53C94BD96A00E3E8C18B7BE75AFE5BD7F5AF63D455967BE2F81ECBC2AB6A2BD20A0D53EFBF184BDD8B0A5397D6D513D22F4E1BD8A1B5CBEB99689BEFB79843DC8917EBB091C37BE33C2583EC3ED1B3EB126A5BDA7923ABDE0D5EE3C300B1BBC3721473E1AB334BEA99D823E06AF09BE9A92D8BCA034CA3E8F9177BDFB059DBCDFE7233E5094CE3D720898BD8BF40FBEEAE6553D6D37103E2E6E213E3A7214BE4A535A3D2B28A8BD4B1C763CB38D82BCBB2086BE37167EBE107C88BD7FE8CFBD339C683DBFE0CE3DB7828A3DA3E51A3D82306F3EC8396BBE85D192BCF70F77BE3FD8AB3E6AE5C13DC9F29EBC889160BEB7497B3E8D1AE4BD450FA5BE02A7C3BEE8EB21BDCB61353E63FC983D80E3053F8DB9FA3C47E901BEA5786F3E1FB9AABE0D3B28BE2A51533E72007FBE52207D3E4D8AFF3D922D8FBD0DB89A3EC7F8933CB2B8C73E202BF3BBB7D7283C820CE43DA2E9B13B5A06EB3EFAAAF7BD363F953D4326D8BB5B53E03DC2033EBED7528EBEB9D6893E4B85A9BE5B0551BE055DAF3E5012F2BD2E3600BB6348333E87A1123C696F3CBE55FBC53C2B00B93D1B68B6BD62BCC8BD2943993E02A9A5BD6060D6BECBC2063C000C333D8AE9D93CE8B81F3EE83D073FA32BC7BDDA3431BE9817E7BC6AC4D33D27A339BE01E2213E0375BD3DECDAB4BD03CB1A3D4269B93D8A7E5ABE2F6F7CBE25E9CCBE3C061ABE39F8A63EAB579ABDF375B4BC90DD253DE85DBF3E47EAB5BDB8F782BE1989A9BE25B7F13CEACFA13B34CE393EF512FD3DE79CCCBD54E71E3CA5608B3E43288DBD8F29F0BE32805E3E16510A3EBA6A463EE58294BE39C2193EE2F66BBDC21A3C3EF1490F3E7C3C42BEE6A88F3D7A86B2BCF8D30DBCD75250BE2BC23ABECF9A393EE23A30BE02B8BE3E206CEE3D6A7C833EBF4860BDA7F2123E6B0820BEA9D9BDBE92121D3ACDA04FBEB0ED6D3E7712413E53B586BE8DDD423D3079703CA644943ECADF45BB3847273EEFF2633D05B963BEDC67C5BE47B108BE1781E0BEE8ACA23E38B9553D00E2643E7767063E123439BCE34133BE8B4C10BDD270D8BD8F410F3EB700573E682162BD9FB4D8BE08DB75BE930A943EF4F3BF3C04488C3CDA046CBD13D1D4BEB39481BECF7E9F3D78F43A3D0F4DE7BE81F72CBEEAC2A1BE1B1B0B3E1D9315BD6842713EFEAD933E1D383DBE837EDC3E05C6D6BC7A53F53D8397853E9AE6EABDA88204BFCF0765BC3FAE55BEE3A9293E6F9EB5BEBFD215BE889470BE52D4433E9D9716BEF2A576BC5F7ACABDCB0201BF3B5B1D3EE68FB8BDCEC891BD4A2867BE2A76EA3D73F4B23D9635183EA38B193EE46FB4BE8F81A3BE62781BBECA67A23EEFA5C6BD03F54DBCBB6C11BD53F9573ED23D89BEC3116B3D930CBD3DC58A633EE7895F3E9921383E6D04893DD715E23E2D6A053D1F8B963E21A796BEB3248D3EF3AAC2BD37B68D3D14ECA2BE5AD24E3E6CF53E3DC657943EC9DDAE3CFA139CBDAAD0E03DF01945BD5DAA9FBEB58B1FBE7E884B3C1142A0BB20C8FC3D9B3B5F3DB5B55FBEF2503A3E47E915BEC1D047BE2B7C36BE004CEFBDFF26FFBDA778A23D547746BD6E2042BD388C17BDD054C13C5BDE803EACAE48BE4862F7BECE499D3E4FB60F3D7402CBBD",
      torch_tensor_1_16_torch.int64_1: "0x080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_1_16_torch.int64: "0x0800000000000000000000000100000000000000020000000000000003000000000000000400000000000000050000000000000006000000000000000700000000000000080000000000000009000000000000000A000000000000000B000000000000000C000000000000000D000000000000000E000000000000000F00000000000000"
    }
  }
#-}
