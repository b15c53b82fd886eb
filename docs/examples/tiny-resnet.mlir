// ResNet-18, with tiny random weights.
// Made by tests/models/make_examples.py.
#loc1 = loc("torch/nn/modules/conv.py":553:0)
#loc2 = loc("timm/models/resnet.py":808:0)
#loc3 = loc("torch/nn/modules/pooling.py":224:0)
#loc4 = loc("torch/nn/modules/linear.py":134:0)
#loc5 = loc("timm/models/resnet.py":809:0)
#loc6 = loc("torch/nn/modules/batchnorm.py":194:0)
#loc7 = loc("timm/models/resnet.py":153:0)
#loc8 = loc("torch/nn/modules/container.py":253:0)
#loc9 = loc("timm/models/resnet.py":152:0)
#loc10 = loc("timm/models/resnet.py":147:0)
#loc11 = loc("timm/models/resnet.py":146:0)
#loc12 = loc("timm/models/resnet.py":162:0)
#loc13 = loc("torch/nn/modules/activation.py":143:0)
#loc14 = loc("timm/models/resnet.py":149:0)
#loc15 = loc("timm/models/resnet.py":163:0)
#loc16 = loc("timm/models/resnet.py":164:0)
#loc17 = loc("torch/nn/modules/pooling.py":1510:0)
#loc18 = loc("timm/layers/adaptive_avgmax_pool.py":172:0)
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, 0)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> (d1)>
#loc21 = loc(callsite(#loc1 at #loc2))
#loc22 = loc(callsite(#loc3 at #loc2))
#loc23 = loc(callsite(#loc4 at #loc5))
#loc24 = loc(callsite(#loc8 at #loc2))
#loc25 = loc(callsite(#loc6 at #loc2))
#loc26 = loc(callsite(#loc13 at #loc2))
#loc27 = loc(callsite(#loc18 at #loc5))
#loc29 = loc(callsite(#loc7 at #loc24))
#loc30 = loc(callsite(#loc9 at #loc24))
#loc31 = loc(callsite(#loc10 at #loc24))
#loc32 = loc(callsite(#loc11 at #loc24))
#loc33 = loc(callsite(#loc12 at #loc24))
#loc34 = loc(callsite(#loc14 at #loc24))
#loc35 = loc(callsite(#loc15 at #loc24))
#loc36 = loc(callsite(#loc16 at #loc24))
#loc37 = loc(callsite(#loc17 at #loc27))
#loc39 = loc(callsite(#loc6 at #loc29))
#loc40 = loc(callsite(#loc1 at #loc30))
#loc41 = loc(callsite(#loc6 at #loc31))
#loc42 = loc(callsite(#loc1 at #loc32))
#loc43 = loc(callsite(#loc8 at #loc33))
#loc44 = loc(callsite(#loc13 at #loc34))
#loc45 = loc(callsite(#loc13 at #loc36))
#loc46 = loc(callsite(#loc6 at #loc43))
#loc47 = loc(callsite(#loc1 at #loc43))
module {
  func.func @main(%arg0: tensor<1x3x64x64xf32> loc(callsite(#loc1 at #loc2))) -> tensor<1x10xf32> {
    %cst = arith.constant 0.000000e+00 : f32 loc(#loc)
    %cst_0 = arith.constant 1.000000e+00 : f32 loc(#loc)
    %cst_1 = arith.constant 0xFF800000 : f32 loc(#loc22)
    %cst_2 = arith.constant dense_resource<torch_tensor_10_torch.float32> : tensor<10xf32> loc(#loc23)
    %cst_3 = arith.constant dense_resource<torch_tensor_10_8_torch.float32> : tensor<10x8xf32> loc(#loc23)
    %cst_4 = arith.constant dense_resource<torch_tensor_8_torch.float32_19> : tensor<8xf32> loc(#loc39)
    %cst_5 = arith.constant dense_resource<torch_tensor_8_torch.float32_18> : tensor<8xf32> loc(#loc39)
    %cst_6 = arith.constant dense_resource<torch_tensor_8_torch.float32_17> : tensor<8xf32> loc(#loc39)
    %cst_7 = arith.constant dense_resource<torch_tensor_8_torch.float32_16> : tensor<8xf32> loc(#loc39)
    %cst_8 = arith.constant dense_resource<torch_tensor_8_8_3_3_torch.float32_2> : tensor<8x8x3x3xf32> loc(#loc40)
    %cst_9 = arith.constant dense_resource<torch_tensor_8_torch.float32_15> : tensor<8xf32> loc(#loc41)
    %cst_10 = arith.constant dense_resource<torch_tensor_8_torch.float32_14> : tensor<8xf32> loc(#loc41)
    %cst_11 = arith.constant dense_resource<torch_tensor_8_torch.float32_13> : tensor<8xf32> loc(#loc41)
    %cst_12 = arith.constant dense_resource<torch_tensor_8_torch.float32_12> : tensor<8xf32> loc(#loc41)
    %cst_13 = arith.constant dense_resource<torch_tensor_8_8_3_3_torch.float32_1> : tensor<8x8x3x3xf32> loc(#loc42)
    %cst_14 = arith.constant dense_resource<torch_tensor_8_torch.float32_11> : tensor<8xf32> loc(#loc46)
    %cst_15 = arith.constant dense_resource<torch_tensor_8_torch.float32_10> : tensor<8xf32> loc(#loc46)
    %cst_16 = arith.constant dense_resource<torch_tensor_8_torch.float32_9> : tensor<8xf32> loc(#loc46)
    %cst_17 = arith.constant dense_resource<torch_tensor_8_torch.float32_8> : tensor<8xf32> loc(#loc46)
    %cst_18 = arith.constant dense_resource<torch_tensor_8_6_1_1_torch.float32> : tensor<8x6x1x1xf32> loc(#loc47)
    %cst_19 = arith.constant dense_resource<torch_tensor_8_torch.float32_7> : tensor<8xf32> loc(#loc39)
    %cst_20 = arith.constant dense_resource<torch_tensor_8_torch.float32_6> : tensor<8xf32> loc(#loc39)
    %cst_21 = arith.constant dense_resource<torch_tensor_8_torch.float32_5> : tensor<8xf32> loc(#loc39)
    %cst_22 = arith.constant dense_resource<torch_tensor_8_torch.float32_4> : tensor<8xf32> loc(#loc39)
    %cst_23 = arith.constant dense_resource<torch_tensor_8_8_3_3_torch.float32> : tensor<8x8x3x3xf32> loc(#loc40)
    %cst_24 = arith.constant dense_resource<torch_tensor_8_torch.float32_3> : tensor<8xf32> loc(#loc41)
    %cst_25 = arith.constant dense_resource<torch_tensor_8_torch.float32_2> : tensor<8xf32> loc(#loc41)
    %cst_26 = arith.constant dense_resource<torch_tensor_8_torch.float32_1> : tensor<8xf32> loc(#loc41)
    %cst_27 = arith.constant dense_resource<torch_tensor_8_torch.float32> : tensor<8xf32> loc(#loc41)
    %cst_28 = arith.constant dense_resource<torch_tensor_8_6_3_3_torch.float32> : tensor<8x6x3x3xf32> loc(#loc42)
    %cst_29 = arith.constant dense_resource<torch_tensor_6_torch.float32_19> : tensor<6xf32> loc(#loc39)
    %cst_30 = arith.constant dense_resource<torch_tensor_6_torch.float32_18> : tensor<6xf32> loc(#loc39)
    %cst_31 = arith.constant dense_resource<torch_tensor_6_torch.float32_17> : tensor<6xf32> loc(#loc39)
    %cst_32 = arith.constant dense_resource<torch_tensor_6_torch.float32_16> : tensor<6xf32> loc(#loc39)
    %cst_33 = arith.constant dense_resource<torch_tensor_6_6_3_3_torch.float32_2> : tensor<6x6x3x3xf32> loc(#loc40)
    %cst_34 = arith.constant dense_resource<torch_tensor_6_torch.float32_15> : tensor<6xf32> loc(#loc41)
    %cst_35 = arith.constant dense_resource<torch_tensor_6_torch.float32_14> : tensor<6xf32> loc(#loc41)
    %cst_36 = arith.constant dense_resource<torch_tensor_6_torch.float32_13> : tensor<6xf32> loc(#loc41)
    %cst_37 = arith.constant dense_resource<torch_tensor_6_torch.float32_12> : tensor<6xf32> loc(#loc41)
    %cst_38 = arith.constant dense_resource<torch_tensor_6_6_3_3_torch.float32_1> : tensor<6x6x3x3xf32> loc(#loc42)
    %cst_39 = arith.constant dense_resource<torch_tensor_6_torch.float32_11> : tensor<6xf32> loc(#loc46)
    %cst_40 = arith.constant dense_resource<torch_tensor_6_torch.float32_10> : tensor<6xf32> loc(#loc46)
    %cst_41 = arith.constant dense_resource<torch_tensor_6_torch.float32_9> : tensor<6xf32> loc(#loc46)
    %cst_42 = arith.constant dense_resource<torch_tensor_6_torch.float32_8> : tensor<6xf32> loc(#loc46)
    %cst_43 = arith.constant dense_resource<torch_tensor_6_4_1_1_torch.float32> : tensor<6x4x1x1xf32> loc(#loc47)
    %cst_44 = arith.constant dense_resource<torch_tensor_6_torch.float32_7> : tensor<6xf32> loc(#loc39)
    %cst_45 = arith.constant dense_resource<torch_tensor_6_torch.float32_6> : tensor<6xf32> loc(#loc39)
    %cst_46 = arith.constant dense_resource<torch_tensor_6_torch.float32_5> : tensor<6xf32> loc(#loc39)
    %cst_47 = arith.constant dense_resource<torch_tensor_6_torch.float32_4> : tensor<6xf32> loc(#loc39)
    %cst_48 = arith.constant dense_resource<torch_tensor_6_6_3_3_torch.float32> : tensor<6x6x3x3xf32> loc(#loc40)
    %cst_49 = arith.constant dense_resource<torch_tensor_6_torch.float32_3> : tensor<6xf32> loc(#loc41)
    %cst_50 = arith.constant dense_resource<torch_tensor_6_torch.float32_2> : tensor<6xf32> loc(#loc41)
    %cst_51 = arith.constant dense_resource<torch_tensor_6_torch.float32_1> : tensor<6xf32> loc(#loc41)
    %cst_52 = arith.constant dense_resource<torch_tensor_6_torch.float32> : tensor<6xf32> loc(#loc41)
    %cst_53 = arith.constant dense_resource<torch_tensor_6_4_3_3_torch.float32> : tensor<6x4x3x3xf32> loc(#loc42)
    %cst_54 = arith.constant dense_resource<torch_tensor_4_torch.float32_39> : tensor<4xf32> loc(#loc39)
    %cst_55 = arith.constant dense_resource<torch_tensor_4_torch.float32_38> : tensor<4xf32> loc(#loc39)
    %cst_56 = arith.constant dense_resource<torch_tensor_4_torch.float32_37> : tensor<4xf32> loc(#loc39)
    %cst_57 = arith.constant dense_resource<torch_tensor_4_torch.float32_36> : tensor<4xf32> loc(#loc39)
    %cst_58 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_7> : tensor<4x4x3x3xf32> loc(#loc40)
    %cst_59 = arith.constant dense_resource<torch_tensor_4_torch.float32_35> : tensor<4xf32> loc(#loc41)
    %cst_60 = arith.constant dense_resource<torch_tensor_4_torch.float32_34> : tensor<4xf32> loc(#loc41)
    %cst_61 = arith.constant dense_resource<torch_tensor_4_torch.float32_33> : tensor<4xf32> loc(#loc41)
    %cst_62 = arith.constant dense_resource<torch_tensor_4_torch.float32_32> : tensor<4xf32> loc(#loc41)
    %cst_63 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_6> : tensor<4x4x3x3xf32> loc(#loc42)
    %cst_64 = arith.constant dense_resource<torch_tensor_4_torch.float32_31> : tensor<4xf32> loc(#loc46)
    %cst_65 = arith.constant dense_resource<torch_tensor_4_torch.float32_30> : tensor<4xf32> loc(#loc46)
    %cst_66 = arith.constant dense_resource<torch_tensor_4_torch.float32_29> : tensor<4xf32> loc(#loc46)
    %cst_67 = arith.constant dense_resource<torch_tensor_4_torch.float32_28> : tensor<4xf32> loc(#loc46)
    %cst_68 = arith.constant dense_resource<torch_tensor_4_4_1_1_torch.float32> : tensor<4x4x1x1xf32> loc(#loc47)
    %cst_69 = arith.constant dense_resource<torch_tensor_4_torch.float32_27> : tensor<4xf32> loc(#loc39)
    %cst_70 = arith.constant dense_resource<torch_tensor_4_torch.float32_26> : tensor<4xf32> loc(#loc39)
    %cst_71 = arith.constant dense_resource<torch_tensor_4_torch.float32_25> : tensor<4xf32> loc(#loc39)
    %cst_72 = arith.constant dense_resource<torch_tensor_4_torch.float32_24> : tensor<4xf32> loc(#loc39)
    %cst_73 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_5> : tensor<4x4x3x3xf32> loc(#loc40)
    %cst_74 = arith.constant dense_resource<torch_tensor_4_torch.float32_23> : tensor<4xf32> loc(#loc41)
    %cst_75 = arith.constant dense_resource<torch_tensor_4_torch.float32_22> : tensor<4xf32> loc(#loc41)
    %cst_76 = arith.constant dense_resource<torch_tensor_4_torch.float32_21> : tensor<4xf32> loc(#loc41)
    %cst_77 = arith.constant dense_resource<torch_tensor_4_torch.float32_20> : tensor<4xf32> loc(#loc41)
    %cst_78 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_4> : tensor<4x4x3x3xf32> loc(#loc42)
    %cst_79 = arith.constant dense_resource<torch_tensor_4_torch.float32_19> : tensor<4xf32> loc(#loc39)
    %cst_80 = arith.constant dense_resource<torch_tensor_4_torch.float32_18> : tensor<4xf32> loc(#loc39)
    %cst_81 = arith.constant dense_resource<torch_tensor_4_torch.float32_17> : tensor<4xf32> loc(#loc39)
    %cst_82 = arith.constant dense_resource<torch_tensor_4_torch.float32_16> : tensor<4xf32> loc(#loc39)
    %cst_83 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_3> : tensor<4x4x3x3xf32> loc(#loc40)
    %cst_84 = arith.constant dense_resource<torch_tensor_4_torch.float32_15> : tensor<4xf32> loc(#loc41)
    %cst_85 = arith.constant dense_resource<torch_tensor_4_torch.float32_14> : tensor<4xf32> loc(#loc41)
    %cst_86 = arith.constant dense_resource<torch_tensor_4_torch.float32_13> : tensor<4xf32> loc(#loc41)
    %cst_87 = arith.constant dense_resource<torch_tensor_4_torch.float32_12> : tensor<4xf32> loc(#loc41)
    %cst_88 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_2> : tensor<4x4x3x3xf32> loc(#loc42)
    %cst_89 = arith.constant dense_resource<torch_tensor_4_torch.float32_11> : tensor<4xf32> loc(#loc39)
    %cst_90 = arith.constant dense_resource<torch_tensor_4_torch.float32_10> : tensor<4xf32> loc(#loc39)
    %cst_91 = arith.constant dense_resource<torch_tensor_4_torch.float32_9> : tensor<4xf32> loc(#loc39)
    %cst_92 = arith.constant dense_resource<torch_tensor_4_torch.float32_8> : tensor<4xf32> loc(#loc39)
    %cst_93 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_1> : tensor<4x4x3x3xf32> loc(#loc40)
    %cst_94 = arith.constant dense_resource<torch_tensor_4_torch.float32_7> : tensor<4xf32> loc(#loc41)
    %cst_95 = arith.constant dense_resource<torch_tensor_4_torch.float32_6> : tensor<4xf32> loc(#loc41)
    %cst_96 = arith.constant dense_resource<torch_tensor_4_torch.float32_5> : tensor<4xf32> loc(#loc41)
    %cst_97 = arith.constant dense_resource<torch_tensor_4_torch.float32_4> : tensor<4xf32> loc(#loc41)
    %cst_98 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32> : tensor<4x4x3x3xf32> loc(#loc42)
    %cst_99 = arith.constant dense_resource<torch_tensor_4_torch.float32_3> : tensor<4xf32> loc(#loc25)
    %cst_100 = arith.constant dense_resource<torch_tensor_4_torch.float32_2> : tensor<4xf32> loc(#loc25)
    %cst_101 = arith.constant 1.000000e-05 : f64 loc(#loc25)
    %cst_102 = arith.constant dense_resource<torch_tensor_4_torch.float32_1> : tensor<4xf32> loc(#loc25)
    %cst_103 = arith.constant dense_resource<torch_tensor_4_torch.float32> : tensor<4xf32> loc(#loc25)
    %cst_104 = arith.constant dense_resource<torch_tensor_4_3_7_7_torch.float32> : tensor<4x3x7x7xf32> loc(#loc21)
    %cst_105 = arith.constant 4.000000e+00 : f32 loc(#loc)
    %padded = tensor.pad %arg0 low[0, 0, 3, 3] high[0, 0, 3, 3] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc2)), %arg2: index loc(callsite(#loc1 at #loc2)), %arg3: index loc(callsite(#loc1 at #loc2)), %arg4: index loc(callsite(#loc1 at #loc2))):
      tensor.yield %cst : f32 loc(#loc21)
    } : tensor<1x3x64x64xf32> to tensor<1x3x70x70xf32> loc(#loc21)
    %0 = tensor.empty() : tensor<1x4x32x32xf32> loc(#loc21)
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1x4x32x32xf32>) -> tensor<1x4x32x32xf32> loc(#loc21)
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded, %cst_104 : tensor<1x3x70x70xf32>, tensor<4x3x7x7xf32>) outs(%1 : tensor<1x4x32x32xf32>) -> tensor<1x4x32x32xf32> loc(#loc21)
    %3 = tensor.empty() : tensor<4xf32> loc(#loc25)
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_102 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc2)), %out: f32 loc(callsite(#loc6 at #loc2))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc25)
      %211 = arith.addf %in, %210 : f32 loc(#loc25)
      linalg.yield %211 : f32 loc(#loc25)
    } -> tensor<4xf32> loc(#loc25)
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%4 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc2)), %out: f32 loc(callsite(#loc6 at #loc2))):
      %210 = math.sqrt %in : f32 loc(#loc25)
      linalg.yield %210 : f32 loc(#loc25)
    } -> tensor<4xf32> loc(#loc25)
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%5 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc2)), %out: f32 loc(callsite(#loc6 at #loc2))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc25)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc25)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc25)
      linalg.yield %211 : f32 loc(#loc25)
    } -> tensor<4xf32> loc(#loc25)
    %expanded = tensor.expand_shape %cst_103 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc25)
    %expanded_106 = tensor.expand_shape %6 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc25)
    %7 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2, %expanded : tensor<1x4x32x32xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x32x32xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc2)), %in_202: f32 loc(callsite(#loc6 at #loc2)), %out: f32 loc(callsite(#loc6 at #loc2))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc25)
      linalg.yield %210 : f32 loc(#loc25)
    } -> tensor<1x4x32x32xf32> loc(#loc25)
    %8 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %expanded_106 : tensor<1x4x32x32xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x32x32xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc2)), %in_202: f32 loc(callsite(#loc6 at #loc2)), %out: f32 loc(callsite(#loc6 at #loc2))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc25)
      linalg.yield %210 : f32 loc(#loc25)
    } -> tensor<1x4x32x32xf32> loc(#loc25)
    %expanded_107 = tensor.expand_shape %cst_100 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc25)
    %9 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %expanded_107 : tensor<1x4x32x32xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x32x32xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc2)), %in_202: f32 loc(callsite(#loc6 at #loc2)), %out: f32 loc(callsite(#loc6 at #loc2))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc25)
      linalg.yield %210 : f32 loc(#loc25)
    } -> tensor<1x4x32x32xf32> loc(#loc25)
    %expanded_108 = tensor.expand_shape %cst_99 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc25)
    %10 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9, %expanded_108 : tensor<1x4x32x32xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x32x32xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc2)), %in_202: f32 loc(callsite(#loc6 at #loc2)), %out: f32 loc(callsite(#loc6 at #loc2))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc25)
      linalg.yield %210 : f32 loc(#loc25)
    } -> tensor<1x4x32x32xf32> loc(#loc25)
    %11 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%10 : tensor<1x4x32x32xf32>) outs(%0 : tensor<1x4x32x32xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc2)), %out: f32 loc(callsite(#loc13 at #loc2))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc26)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc26)
      linalg.yield %211 : f32 loc(#loc26)
    } -> tensor<1x4x32x32xf32> loc(#loc26)
    %padded_109 = tensor.pad %11 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc3 at #loc2)), %arg2: index loc(callsite(#loc3 at #loc2)), %arg3: index loc(callsite(#loc3 at #loc2)), %arg4: index loc(callsite(#loc3 at #loc2))):
      tensor.yield %cst_1 : f32 loc(#loc22)
    } : tensor<1x4x32x32xf32> to tensor<1x4x34x34xf32> loc(#loc22)
    %12 = tensor.empty() : tensor<1x4x16x16xf32> loc(#loc22)
    %13 = linalg.fill ins(%cst_1 : f32) outs(%12 : tensor<1x4x16x16xf32>) -> tensor<1x4x16x16xf32> loc(#loc22)
    %14 = tensor.empty() : tensor<3x3xf32> loc(#loc22)
    %15 = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_109, %14 : tensor<1x4x34x34xf32>, tensor<3x3xf32>) outs(%13 : tensor<1x4x16x16xf32>) -> tensor<1x4x16x16xf32> loc(#loc22)
    %padded_110 = tensor.pad %15 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc32)), %arg2: index loc(callsite(#loc1 at #loc32)), %arg3: index loc(callsite(#loc1 at #loc32)), %arg4: index loc(callsite(#loc1 at #loc32))):
      tensor.yield %cst : f32 loc(#loc42)
    } : tensor<1x4x16x16xf32> to tensor<1x4x18x18xf32> loc(#loc42)
    %16 = linalg.fill ins(%cst : f32) outs(%12 : tensor<1x4x16x16xf32>) -> tensor<1x4x16x16xf32> loc(#loc42)
    %17 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_110, %cst_98 : tensor<1x4x18x18xf32>, tensor<4x4x3x3xf32>) outs(%16 : tensor<1x4x16x16xf32>) -> tensor<1x4x16x16xf32> loc(#loc42)
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_96 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %211 = arith.addf %in, %210 : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%18 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %20 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%19 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc41)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %expanded_111 = tensor.expand_shape %cst_97 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %expanded_112 = tensor.expand_shape %20 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %21 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17, %expanded_111 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %22 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%21, %expanded_112 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %expanded_113 = tensor.expand_shape %cst_95 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %23 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%22, %expanded_113 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %expanded_114 = tensor.expand_shape %cst_94 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %24 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%23, %expanded_114 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %25 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%24 : tensor<1x4x16x16xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc44)
      linalg.yield %211 : f32 loc(#loc44)
    } -> tensor<1x4x16x16xf32> loc(#loc44)
    %padded_115 = tensor.pad %25 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x4x16x16xf32> to tensor<1x4x18x18xf32> loc(#loc40)
    %26 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_115, %cst_93 : tensor<1x4x18x18xf32>, tensor<4x4x3x3xf32>) outs(%16 : tensor<1x4x16x16xf32>) -> tensor<1x4x16x16xf32> loc(#loc40)
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_91 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %211 = arith.addf %in, %210 : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%27 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %29 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%28 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc39)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %expanded_116 = tensor.expand_shape %cst_92 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %expanded_117 = tensor.expand_shape %29 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %30 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%26, %expanded_116 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %31 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30, %expanded_117 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %expanded_118 = tensor.expand_shape %cst_90 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %32 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%31, %expanded_118 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %expanded_119 = tensor.expand_shape %cst_89 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %33 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32, %expanded_119 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %34 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%33, %15 : tensor<1x4x16x16xf32>, tensor<1x4x16x16xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc3 at #loc2)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %210 : f32 loc(#loc35)
    } -> tensor<1x4x16x16xf32> loc(#loc35)
    %35 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%34 : tensor<1x4x16x16xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc45)
      linalg.yield %211 : f32 loc(#loc45)
    } -> tensor<1x4x16x16xf32> loc(#loc45)
    %padded_120 = tensor.pad %35 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc32)), %arg2: index loc(callsite(#loc1 at #loc32)), %arg3: index loc(callsite(#loc1 at #loc32)), %arg4: index loc(callsite(#loc1 at #loc32))):
      tensor.yield %cst : f32 loc(#loc42)
    } : tensor<1x4x16x16xf32> to tensor<1x4x18x18xf32> loc(#loc42)
    %36 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_120, %cst_88 : tensor<1x4x18x18xf32>, tensor<4x4x3x3xf32>) outs(%16 : tensor<1x4x16x16xf32>) -> tensor<1x4x16x16xf32> loc(#loc42)
    %37 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_86 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %211 = arith.addf %in, %210 : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%37 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %39 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%38 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc41)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %expanded_121 = tensor.expand_shape %cst_87 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %expanded_122 = tensor.expand_shape %39 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %40 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%36, %expanded_121 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %41 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40, %expanded_122 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %expanded_123 = tensor.expand_shape %cst_85 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %42 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%41, %expanded_123 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %expanded_124 = tensor.expand_shape %cst_84 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %43 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%42, %expanded_124 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %44 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43 : tensor<1x4x16x16xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc44)
      linalg.yield %211 : f32 loc(#loc44)
    } -> tensor<1x4x16x16xf32> loc(#loc44)
    %padded_125 = tensor.pad %44 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x4x16x16xf32> to tensor<1x4x18x18xf32> loc(#loc40)
    %45 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_125, %cst_83 : tensor<1x4x18x18xf32>, tensor<4x4x3x3xf32>) outs(%16 : tensor<1x4x16x16xf32>) -> tensor<1x4x16x16xf32> loc(#loc40)
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_81 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %211 = arith.addf %in, %210 : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %47 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%46 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %48 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%47 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc39)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %expanded_126 = tensor.expand_shape %cst_82 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %expanded_127 = tensor.expand_shape %48 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %49 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %expanded_126 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %50 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%49, %expanded_127 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %expanded_128 = tensor.expand_shape %cst_80 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %51 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%50, %expanded_128 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %expanded_129 = tensor.expand_shape %cst_79 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %52 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%51, %expanded_129 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %53 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%52, %35 : tensor<1x4x16x16xf32>, tensor<1x4x16x16xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc13 at #loc36)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %210 : f32 loc(#loc35)
    } -> tensor<1x4x16x16xf32> loc(#loc35)
    %54 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%53 : tensor<1x4x16x16xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc45)
      linalg.yield %211 : f32 loc(#loc45)
    } -> tensor<1x4x16x16xf32> loc(#loc45)
    %padded_130 = tensor.pad %54 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc32)), %arg2: index loc(callsite(#loc1 at #loc32)), %arg3: index loc(callsite(#loc1 at #loc32)), %arg4: index loc(callsite(#loc1 at #loc32))):
      tensor.yield %cst : f32 loc(#loc42)
    } : tensor<1x4x16x16xf32> to tensor<1x4x18x18xf32> loc(#loc42)
    %55 = tensor.empty() : tensor<1x4x8x8xf32> loc(#loc42)
    %56 = linalg.fill ins(%cst : f32) outs(%55 : tensor<1x4x8x8xf32>) -> tensor<1x4x8x8xf32> loc(#loc42)
    %57 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_130, %cst_78 : tensor<1x4x18x18xf32>, tensor<4x4x3x3xf32>) outs(%56 : tensor<1x4x8x8xf32>) -> tensor<1x4x8x8xf32> loc(#loc42)
    %58 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_76 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %211 = arith.addf %in, %210 : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %59 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%58 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %60 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%59 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc41)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %expanded_131 = tensor.expand_shape %cst_77 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %expanded_132 = tensor.expand_shape %60 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %61 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%57, %expanded_131 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %62 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%61, %expanded_132 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %expanded_133 = tensor.expand_shape %cst_75 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %63 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%62, %expanded_133 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %expanded_134 = tensor.expand_shape %cst_74 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %64 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%63, %expanded_134 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %65 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%64 : tensor<1x4x8x8xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc44)
      linalg.yield %211 : f32 loc(#loc44)
    } -> tensor<1x4x8x8xf32> loc(#loc44)
    %padded_135 = tensor.pad %65 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x4x8x8xf32> to tensor<1x4x10x10xf32> loc(#loc40)
    %66 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_135, %cst_73 : tensor<1x4x10x10xf32>, tensor<4x4x3x3xf32>) outs(%56 : tensor<1x4x8x8xf32>) -> tensor<1x4x8x8xf32> loc(#loc40)
    %67 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_71 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %211 = arith.addf %in, %210 : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %68 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%67 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %69 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%68 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc39)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %expanded_136 = tensor.expand_shape %cst_72 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %expanded_137 = tensor.expand_shape %69 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %70 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66, %expanded_136 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %71 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%70, %expanded_137 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %expanded_138 = tensor.expand_shape %cst_70 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %72 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71, %expanded_138 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %expanded_139 = tensor.expand_shape %cst_69 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %73 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%72, %expanded_139 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %74 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%54, %cst_68 : tensor<1x4x16x16xf32>, tensor<4x4x1x1xf32>) outs(%56 : tensor<1x4x8x8xf32>) -> tensor<1x4x8x8xf32> loc(#loc47)
    %75 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_66 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc46)
      %211 = arith.addf %in, %210 : f32 loc(#loc46)
      linalg.yield %211 : f32 loc(#loc46)
    } -> tensor<4xf32> loc(#loc46)
    %76 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%75 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = math.sqrt %in : f32 loc(#loc46)
      linalg.yield %210 : f32 loc(#loc46)
    } -> tensor<4xf32> loc(#loc46)
    %77 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%76 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc46)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc46)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc46)
      linalg.yield %211 : f32 loc(#loc46)
    } -> tensor<4xf32> loc(#loc46)
    %expanded_140 = tensor.expand_shape %cst_67 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %expanded_141 = tensor.expand_shape %77 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %78 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%74, %expanded_140 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %210 : f32 loc(#loc46)
    } -> tensor<1x4x8x8xf32> loc(#loc46)
    %79 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%78, %expanded_141 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %210 : f32 loc(#loc46)
    } -> tensor<1x4x8x8xf32> loc(#loc46)
    %expanded_142 = tensor.expand_shape %cst_65 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %80 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%79, %expanded_142 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %210 : f32 loc(#loc46)
    } -> tensor<1x4x8x8xf32> loc(#loc46)
    %expanded_143 = tensor.expand_shape %cst_64 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %81 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%80, %expanded_143 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %210 : f32 loc(#loc46)
    } -> tensor<1x4x8x8xf32> loc(#loc46)
    %82 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%73, %81 : tensor<1x4x8x8xf32>, tensor<1x4x8x8xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %210 : f32 loc(#loc35)
    } -> tensor<1x4x8x8xf32> loc(#loc35)
    %83 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%82 : tensor<1x4x8x8xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc45)
      linalg.yield %211 : f32 loc(#loc45)
    } -> tensor<1x4x8x8xf32> loc(#loc45)
    %padded_144 = tensor.pad %83 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc32)), %arg2: index loc(callsite(#loc1 at #loc32)), %arg3: index loc(callsite(#loc1 at #loc32)), %arg4: index loc(callsite(#loc1 at #loc32))):
      tensor.yield %cst : f32 loc(#loc42)
    } : tensor<1x4x8x8xf32> to tensor<1x4x10x10xf32> loc(#loc42)
    %84 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_144, %cst_63 : tensor<1x4x10x10xf32>, tensor<4x4x3x3xf32>) outs(%56 : tensor<1x4x8x8xf32>) -> tensor<1x4x8x8xf32> loc(#loc42)
    %85 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_61 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %211 = arith.addf %in, %210 : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %86 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%85 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %87 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%86 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc41)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %expanded_145 = tensor.expand_shape %cst_62 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %expanded_146 = tensor.expand_shape %87 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %88 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%84, %expanded_145 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %89 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%88, %expanded_146 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %expanded_147 = tensor.expand_shape %cst_60 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %90 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%89, %expanded_147 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %expanded_148 = tensor.expand_shape %cst_59 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %91 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%90, %expanded_148 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %92 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%91 : tensor<1x4x8x8xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc44)
      linalg.yield %211 : f32 loc(#loc44)
    } -> tensor<1x4x8x8xf32> loc(#loc44)
    %padded_149 = tensor.pad %92 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x4x8x8xf32> to tensor<1x4x10x10xf32> loc(#loc40)
    %93 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_149, %cst_58 : tensor<1x4x10x10xf32>, tensor<4x4x3x3xf32>) outs(%56 : tensor<1x4x8x8xf32>) -> tensor<1x4x8x8xf32> loc(#loc40)
    %94 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_56 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %211 = arith.addf %in, %210 : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %95 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%94 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %96 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%95 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc39)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %expanded_150 = tensor.expand_shape %cst_57 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %expanded_151 = tensor.expand_shape %96 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %97 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%93, %expanded_150 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %98 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%97, %expanded_151 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %expanded_152 = tensor.expand_shape %cst_55 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %99 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%98, %expanded_152 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %expanded_153 = tensor.expand_shape %cst_54 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %100 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%99, %expanded_153 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %101 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%100, %83 : tensor<1x4x8x8xf32>, tensor<1x4x8x8xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc13 at #loc36)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %210 : f32 loc(#loc35)
    } -> tensor<1x4x8x8xf32> loc(#loc35)
    %102 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%101 : tensor<1x4x8x8xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc45)
      linalg.yield %211 : f32 loc(#loc45)
    } -> tensor<1x4x8x8xf32> loc(#loc45)
    %padded_154 = tensor.pad %102 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc32)), %arg2: index loc(callsite(#loc1 at #loc32)), %arg3: index loc(callsite(#loc1 at #loc32)), %arg4: index loc(callsite(#loc1 at #loc32))):
      tensor.yield %cst : f32 loc(#loc42)
    } : tensor<1x4x8x8xf32> to tensor<1x4x10x10xf32> loc(#loc42)
    %103 = tensor.empty() : tensor<1x6x4x4xf32> loc(#loc42)
    %104 = linalg.fill ins(%cst : f32) outs(%103 : tensor<1x6x4x4xf32>) -> tensor<1x6x4x4xf32> loc(#loc42)
    %105 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_154, %cst_53 : tensor<1x4x10x10xf32>, tensor<6x4x3x3xf32>) outs(%104 : tensor<1x6x4x4xf32>) -> tensor<1x6x4x4xf32> loc(#loc42)
    %106 = tensor.empty() : tensor<6xf32> loc(#loc41)
    %107 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_51 : tensor<6xf32>) outs(%106 : tensor<6xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %211 = arith.addf %in, %210 : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<6xf32> loc(#loc41)
    %108 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%107 : tensor<6xf32>) outs(%106 : tensor<6xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<6xf32> loc(#loc41)
    %109 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%108 : tensor<6xf32>) outs(%106 : tensor<6xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc41)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<6xf32> loc(#loc41)
    %expanded_155 = tensor.expand_shape %cst_52 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc41)
    %expanded_156 = tensor.expand_shape %109 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc41)
    %110 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%105, %expanded_155 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x6x4x4xf32> loc(#loc41)
    %111 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%110, %expanded_156 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x6x4x4xf32> loc(#loc41)
    %expanded_157 = tensor.expand_shape %cst_50 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc41)
    %112 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%111, %expanded_157 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x6x4x4xf32> loc(#loc41)
    %expanded_158 = tensor.expand_shape %cst_49 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc41)
    %113 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%112, %expanded_158 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x6x4x4xf32> loc(#loc41)
    %114 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%113 : tensor<1x6x4x4xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc44)
      linalg.yield %211 : f32 loc(#loc44)
    } -> tensor<1x6x4x4xf32> loc(#loc44)
    %padded_159 = tensor.pad %114 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x6x4x4xf32> to tensor<1x6x6x6xf32> loc(#loc40)
    %115 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_159, %cst_48 : tensor<1x6x6x6xf32>, tensor<6x6x3x3xf32>) outs(%104 : tensor<1x6x4x4xf32>) -> tensor<1x6x4x4xf32> loc(#loc40)
    %116 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_46 : tensor<6xf32>) outs(%106 : tensor<6xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %211 = arith.addf %in, %210 : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<6xf32> loc(#loc39)
    %117 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%116 : tensor<6xf32>) outs(%106 : tensor<6xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<6xf32> loc(#loc39)
    %118 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%117 : tensor<6xf32>) outs(%106 : tensor<6xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc39)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<6xf32> loc(#loc39)
    %expanded_160 = tensor.expand_shape %cst_47 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc39)
    %expanded_161 = tensor.expand_shape %118 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc39)
    %119 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%115, %expanded_160 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x6x4x4xf32> loc(#loc39)
    %120 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%119, %expanded_161 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x6x4x4xf32> loc(#loc39)
    %expanded_162 = tensor.expand_shape %cst_45 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc39)
    %121 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%120, %expanded_162 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x6x4x4xf32> loc(#loc39)
    %expanded_163 = tensor.expand_shape %cst_44 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc39)
    %122 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%121, %expanded_163 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x6x4x4xf32> loc(#loc39)
    %123 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%102, %cst_43 : tensor<1x4x8x8xf32>, tensor<6x4x1x1xf32>) outs(%104 : tensor<1x6x4x4xf32>) -> tensor<1x6x4x4xf32> loc(#loc47)
    %124 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_41 : tensor<6xf32>) outs(%106 : tensor<6xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc46)
      %211 = arith.addf %in, %210 : f32 loc(#loc46)
      linalg.yield %211 : f32 loc(#loc46)
    } -> tensor<6xf32> loc(#loc46)
    %125 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%124 : tensor<6xf32>) outs(%106 : tensor<6xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = math.sqrt %in : f32 loc(#loc46)
      linalg.yield %210 : f32 loc(#loc46)
    } -> tensor<6xf32> loc(#loc46)
    %126 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%125 : tensor<6xf32>) outs(%106 : tensor<6xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc46)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc46)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc46)
      linalg.yield %211 : f32 loc(#loc46)
    } -> tensor<6xf32> loc(#loc46)
    %expanded_164 = tensor.expand_shape %cst_42 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc46)
    %expanded_165 = tensor.expand_shape %126 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc46)
    %127 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%123, %expanded_164 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %210 : f32 loc(#loc46)
    } -> tensor<1x6x4x4xf32> loc(#loc46)
    %128 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%127, %expanded_165 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %210 : f32 loc(#loc46)
    } -> tensor<1x6x4x4xf32> loc(#loc46)
    %expanded_166 = tensor.expand_shape %cst_40 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc46)
    %129 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%128, %expanded_166 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %210 : f32 loc(#loc46)
    } -> tensor<1x6x4x4xf32> loc(#loc46)
    %expanded_167 = tensor.expand_shape %cst_39 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc46)
    %130 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%129, %expanded_167 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %210 : f32 loc(#loc46)
    } -> tensor<1x6x4x4xf32> loc(#loc46)
    %131 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%122, %130 : tensor<1x6x4x4xf32>, tensor<1x6x4x4xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %210 : f32 loc(#loc35)
    } -> tensor<1x6x4x4xf32> loc(#loc35)
    %132 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%131 : tensor<1x6x4x4xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc45)
      linalg.yield %211 : f32 loc(#loc45)
    } -> tensor<1x6x4x4xf32> loc(#loc45)
    %padded_168 = tensor.pad %132 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc32)), %arg2: index loc(callsite(#loc1 at #loc32)), %arg3: index loc(callsite(#loc1 at #loc32)), %arg4: index loc(callsite(#loc1 at #loc32))):
      tensor.yield %cst : f32 loc(#loc42)
    } : tensor<1x6x4x4xf32> to tensor<1x6x6x6xf32> loc(#loc42)
    %133 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_168, %cst_38 : tensor<1x6x6x6xf32>, tensor<6x6x3x3xf32>) outs(%104 : tensor<1x6x4x4xf32>) -> tensor<1x6x4x4xf32> loc(#loc42)
    %134 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_36 : tensor<6xf32>) outs(%106 : tensor<6xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %211 = arith.addf %in, %210 : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<6xf32> loc(#loc41)
    %135 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%134 : tensor<6xf32>) outs(%106 : tensor<6xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<6xf32> loc(#loc41)
    %136 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%135 : tensor<6xf32>) outs(%106 : tensor<6xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc41)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<6xf32> loc(#loc41)
    %expanded_169 = tensor.expand_shape %cst_37 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc41)
    %expanded_170 = tensor.expand_shape %136 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc41)
    %137 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%133, %expanded_169 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x6x4x4xf32> loc(#loc41)
    %138 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%137, %expanded_170 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x6x4x4xf32> loc(#loc41)
    %expanded_171 = tensor.expand_shape %cst_35 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc41)
    %139 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%138, %expanded_171 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x6x4x4xf32> loc(#loc41)
    %expanded_172 = tensor.expand_shape %cst_34 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc41)
    %140 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%139, %expanded_172 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x6x4x4xf32> loc(#loc41)
    %141 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%140 : tensor<1x6x4x4xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc44)
      linalg.yield %211 : f32 loc(#loc44)
    } -> tensor<1x6x4x4xf32> loc(#loc44)
    %padded_173 = tensor.pad %141 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x6x4x4xf32> to tensor<1x6x6x6xf32> loc(#loc40)
    %142 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_173, %cst_33 : tensor<1x6x6x6xf32>, tensor<6x6x3x3xf32>) outs(%104 : tensor<1x6x4x4xf32>) -> tensor<1x6x4x4xf32> loc(#loc40)
    %143 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_31 : tensor<6xf32>) outs(%106 : tensor<6xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %211 = arith.addf %in, %210 : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<6xf32> loc(#loc39)
    %144 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%143 : tensor<6xf32>) outs(%106 : tensor<6xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<6xf32> loc(#loc39)
    %145 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%144 : tensor<6xf32>) outs(%106 : tensor<6xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc39)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<6xf32> loc(#loc39)
    %expanded_174 = tensor.expand_shape %cst_32 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc39)
    %expanded_175 = tensor.expand_shape %145 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc39)
    %146 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%142, %expanded_174 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x6x4x4xf32> loc(#loc39)
    %147 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%146, %expanded_175 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x6x4x4xf32> loc(#loc39)
    %expanded_176 = tensor.expand_shape %cst_30 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc39)
    %148 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%147, %expanded_176 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x6x4x4xf32> loc(#loc39)
    %expanded_177 = tensor.expand_shape %cst_29 [[0, 1, 2]] output_shape [6, 1, 1] : tensor<6xf32> into tensor<6x1x1xf32> loc(#loc39)
    %149 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%148, %expanded_177 : tensor<1x6x4x4xf32>, tensor<6x1x1xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x6x4x4xf32> loc(#loc39)
    %150 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%149, %132 : tensor<1x6x4x4xf32>, tensor<1x6x4x4xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc13 at #loc36)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %210 : f32 loc(#loc35)
    } -> tensor<1x6x4x4xf32> loc(#loc35)
    %151 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%150 : tensor<1x6x4x4xf32>) outs(%103 : tensor<1x6x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc45)
      linalg.yield %211 : f32 loc(#loc45)
    } -> tensor<1x6x4x4xf32> loc(#loc45)
    %padded_178 = tensor.pad %151 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc32)), %arg2: index loc(callsite(#loc1 at #loc32)), %arg3: index loc(callsite(#loc1 at #loc32)), %arg4: index loc(callsite(#loc1 at #loc32))):
      tensor.yield %cst : f32 loc(#loc42)
    } : tensor<1x6x4x4xf32> to tensor<1x6x6x6xf32> loc(#loc42)
    %152 = tensor.empty() : tensor<1x8x2x2xf32> loc(#loc42)
    %153 = linalg.fill ins(%cst : f32) outs(%152 : tensor<1x8x2x2xf32>) -> tensor<1x8x2x2xf32> loc(#loc42)
    %154 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_178, %cst_28 : tensor<1x6x6x6xf32>, tensor<8x6x3x3xf32>) outs(%153 : tensor<1x8x2x2xf32>) -> tensor<1x8x2x2xf32> loc(#loc42)
    %155 = tensor.empty() : tensor<8xf32> loc(#loc41)
    %156 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_26 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %211 = arith.addf %in, %210 : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<8xf32> loc(#loc41)
    %157 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%156 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<8xf32> loc(#loc41)
    %158 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%157 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc41)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<8xf32> loc(#loc41)
    %expanded_179 = tensor.expand_shape %cst_27 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc41)
    %expanded_180 = tensor.expand_shape %158 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc41)
    %159 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%154, %expanded_179 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x8x2x2xf32> loc(#loc41)
    %160 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%159, %expanded_180 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x8x2x2xf32> loc(#loc41)
    %expanded_181 = tensor.expand_shape %cst_25 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc41)
    %161 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%160, %expanded_181 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x8x2x2xf32> loc(#loc41)
    %expanded_182 = tensor.expand_shape %cst_24 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc41)
    %162 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%161, %expanded_182 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x8x2x2xf32> loc(#loc41)
    %163 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%162 : tensor<1x8x2x2xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc44)
      linalg.yield %211 : f32 loc(#loc44)
    } -> tensor<1x8x2x2xf32> loc(#loc44)
    %padded_183 = tensor.pad %163 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x8x2x2xf32> to tensor<1x8x4x4xf32> loc(#loc40)
    %164 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_183, %cst_23 : tensor<1x8x4x4xf32>, tensor<8x8x3x3xf32>) outs(%153 : tensor<1x8x2x2xf32>) -> tensor<1x8x2x2xf32> loc(#loc40)
    %165 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_21 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %211 = arith.addf %in, %210 : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<8xf32> loc(#loc39)
    %166 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%165 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<8xf32> loc(#loc39)
    %167 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%166 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc39)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<8xf32> loc(#loc39)
    %expanded_184 = tensor.expand_shape %cst_22 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc39)
    %expanded_185 = tensor.expand_shape %167 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc39)
    %168 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%164, %expanded_184 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x8x2x2xf32> loc(#loc39)
    %169 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%168, %expanded_185 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x8x2x2xf32> loc(#loc39)
    %expanded_186 = tensor.expand_shape %cst_20 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc39)
    %170 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%169, %expanded_186 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x8x2x2xf32> loc(#loc39)
    %expanded_187 = tensor.expand_shape %cst_19 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc39)
    %171 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%170, %expanded_187 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x8x2x2xf32> loc(#loc39)
    %172 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%151, %cst_18 : tensor<1x6x4x4xf32>, tensor<8x6x1x1xf32>) outs(%153 : tensor<1x8x2x2xf32>) -> tensor<1x8x2x2xf32> loc(#loc47)
    %173 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_16 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc46)
      %211 = arith.addf %in, %210 : f32 loc(#loc46)
      linalg.yield %211 : f32 loc(#loc46)
    } -> tensor<8xf32> loc(#loc46)
    %174 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%173 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = math.sqrt %in : f32 loc(#loc46)
      linalg.yield %210 : f32 loc(#loc46)
    } -> tensor<8xf32> loc(#loc46)
    %175 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%174 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc46)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc46)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc46)
      linalg.yield %211 : f32 loc(#loc46)
    } -> tensor<8xf32> loc(#loc46)
    %expanded_188 = tensor.expand_shape %cst_17 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc46)
    %expanded_189 = tensor.expand_shape %175 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc46)
    %176 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%172, %expanded_188 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %210 : f32 loc(#loc46)
    } -> tensor<1x8x2x2xf32> loc(#loc46)
    %177 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%176, %expanded_189 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %210 : f32 loc(#loc46)
    } -> tensor<1x8x2x2xf32> loc(#loc46)
    %expanded_190 = tensor.expand_shape %cst_15 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc46)
    %178 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%177, %expanded_190 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %210 : f32 loc(#loc46)
    } -> tensor<1x8x2x2xf32> loc(#loc46)
    %expanded_191 = tensor.expand_shape %cst_14 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc46)
    %179 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%178, %expanded_191 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %210 : f32 loc(#loc46)
    } -> tensor<1x8x2x2xf32> loc(#loc46)
    %180 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%171, %179 : tensor<1x8x2x2xf32>, tensor<1x8x2x2xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %210 : f32 loc(#loc35)
    } -> tensor<1x8x2x2xf32> loc(#loc35)
    %181 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%180 : tensor<1x8x2x2xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc45)
      linalg.yield %211 : f32 loc(#loc45)
    } -> tensor<1x8x2x2xf32> loc(#loc45)
    %padded_192 = tensor.pad %181 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc32)), %arg2: index loc(callsite(#loc1 at #loc32)), %arg3: index loc(callsite(#loc1 at #loc32)), %arg4: index loc(callsite(#loc1 at #loc32))):
      tensor.yield %cst : f32 loc(#loc42)
    } : tensor<1x8x2x2xf32> to tensor<1x8x4x4xf32> loc(#loc42)
    %182 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_192, %cst_13 : tensor<1x8x4x4xf32>, tensor<8x8x3x3xf32>) outs(%153 : tensor<1x8x2x2xf32>) -> tensor<1x8x2x2xf32> loc(#loc42)
    %183 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_11 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %211 = arith.addf %in, %210 : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<8xf32> loc(#loc41)
    %184 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%183 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<8xf32> loc(#loc41)
    %185 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%184 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc41)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %211 : f32 loc(#loc41)
    } -> tensor<8xf32> loc(#loc41)
    %expanded_193 = tensor.expand_shape %cst_12 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc41)
    %expanded_194 = tensor.expand_shape %185 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc41)
    %186 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%182, %expanded_193 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x8x2x2xf32> loc(#loc41)
    %187 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%186, %expanded_194 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x8x2x2xf32> loc(#loc41)
    %expanded_195 = tensor.expand_shape %cst_10 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc41)
    %188 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%187, %expanded_195 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x8x2x2xf32> loc(#loc41)
    %expanded_196 = tensor.expand_shape %cst_9 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc41)
    %189 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%188, %expanded_196 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %210 : f32 loc(#loc41)
    } -> tensor<1x8x2x2xf32> loc(#loc41)
    %190 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%189 : tensor<1x8x2x2xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc44)
      linalg.yield %211 : f32 loc(#loc44)
    } -> tensor<1x8x2x2xf32> loc(#loc44)
    %padded_197 = tensor.pad %190 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x8x2x2xf32> to tensor<1x8x4x4xf32> loc(#loc40)
    %191 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_197, %cst_8 : tensor<1x8x4x4xf32>, tensor<8x8x3x3xf32>) outs(%153 : tensor<1x8x2x2xf32>) -> tensor<1x8x2x2xf32> loc(#loc40)
    %192 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_6 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %211 = arith.addf %in, %210 : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<8xf32> loc(#loc39)
    %193 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%192 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<8xf32> loc(#loc39)
    %194 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%193 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %210, "unimplemented: tensor with zero element" loc(#loc39)
      %211 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %211 : f32 loc(#loc39)
    } -> tensor<8xf32> loc(#loc39)
    %expanded_198 = tensor.expand_shape %cst_7 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc39)
    %expanded_199 = tensor.expand_shape %194 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc39)
    %195 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%191, %expanded_198 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x8x2x2xf32> loc(#loc39)
    %196 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%195, %expanded_199 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x8x2x2xf32> loc(#loc39)
    %expanded_200 = tensor.expand_shape %cst_5 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc39)
    %197 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%196, %expanded_200 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x8x2x2xf32> loc(#loc39)
    %expanded_201 = tensor.expand_shape %cst_4 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32> loc(#loc39)
    %198 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%197, %expanded_201 : tensor<1x8x2x2xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %210 : f32 loc(#loc39)
    } -> tensor<1x8x2x2xf32> loc(#loc39)
    %199 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%198, %181 : tensor<1x8x2x2xf32>, tensor<1x8x2x2xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc13 at #loc36)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %210 : f32 loc(#loc35)
    } -> tensor<1x8x2x2xf32> loc(#loc35)
    %200 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%199 : tensor<1x8x2x2xf32>) outs(%152 : tensor<1x8x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %210 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %211 = arith.select %210, %in, %cst : f32 loc(#loc45)
      linalg.yield %211 : f32 loc(#loc45)
    } -> tensor<1x8x2x2xf32> loc(#loc45)
    %201 = tensor.empty() : tensor<1x8x1x1xf32> loc(#loc37)
    %202 = linalg.fill ins(%cst : f32) outs(%201 : tensor<1x8x1x1xf32>) -> tensor<1x8x1x1xf32> loc(#loc37)
    %203 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%200 : tensor<1x8x2x2xf32>) outs(%202 : tensor<1x8x1x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc13 at #loc36)), %out: f32 loc(callsite(#loc17 at #loc27))):
      %210 = arith.addf %in, %out : f32 loc(#loc37)
      linalg.yield %210 : f32 loc(#loc37)
    } -> tensor<1x8x1x1xf32> loc(#loc37)
    %204 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%203 : tensor<1x8x1x1xf32>) outs(%201 : tensor<1x8x1x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc17 at #loc27)), %out: f32 loc(callsite(#loc17 at #loc27))):
      %210 = arith.divf %in, %cst_105 : f32 loc(#loc37)
      linalg.yield %210 : f32 loc(#loc37)
    } -> tensor<1x8x1x1xf32> loc(#loc37)
    %collapsed = tensor.collapse_shape %204 [[0], [1, 2, 3]] : tensor<1x8x1x1xf32> into tensor<1x8xf32> loc(#loc38)
    %205 = tensor.empty() : tensor<8x10xf32> loc(#loc23)
    %transposed = linalg.transpose ins(%cst_3 : tensor<10x8xf32>) outs(%205 : tensor<8x10xf32>) permutation = [1, 0]  loc(#loc23)
    %206 = tensor.empty() : tensor<1x10xf32> loc(#loc23)
    %207 = linalg.fill ins(%cst : f32) outs(%206 : tensor<1x10xf32>) -> tensor<1x10xf32> loc(#loc23)
    %208 = linalg.matmul ins(%collapsed, %transposed : tensor<1x8xf32>, tensor<8x10xf32>) outs(%207 : tensor<1x10xf32>) -> tensor<1x10xf32> loc(#loc23)
    %209 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel"]} ins(%208, %cst_2 : tensor<1x10xf32>, tensor<10xf32>) outs(%206 : tensor<1x10xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc4 at #loc5)), %in_202: f32 loc(callsite(#loc4 at #loc5)), %out: f32 loc(callsite(#loc4 at #loc5))):
      %210 = arith.addf %in, %in_202 : f32 loc(#loc23)
      linalg.yield %210 : f32 loc(#loc23)
    } -> tensor<1x10xf32> loc(#loc23)
    return %209 : tensor<1x10xf32> loc(#loc23)
  } loc(#loc21)
} loc(#loc)
#loc = loc(unknown)
#loc19 = loc("torch/nn/modules/flatten.py":55:0)
#loc20 = loc("timm/layers/adaptive_avgmax_pool.py":173:0)
#loc28 = loc(callsite(#loc20 at #loc5))
#loc38 = loc(callsite(#loc19 at #loc28))

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_10_torch.float32: "0x04000000758003BEF972BFBD069AB33D28E47ABEB1F0DF3D591081BE8933EB3BB605443D8F5E9EBEB05902BE",
      torch_tensor_10_8_torch.float32: "0x04000000880B44BE13F7A5BE8C34A3BEE4E99D3D650BC73D144DC1BD176E823EBE82903D33244D3D281445BD527B593E8628F03D749C81BE0013BEBDF8B01F3E86F7FA3DAD7F8FBD3BA4AE3E70C9933E7E9F25BE82578D3E0079863E7FE7793ECBF0E7BD07472D3E81284CBEEE73443EF9621CBB46B2473E6723673ECF17EE3D6C26E03D987130BED98A8BBE94058ABE1C7190BD0C6A92BE1480D2BDA26097BC67F6ABBE74ABAA3EBCFDED3C30A05E3E542999BEB061623EC2B151BE7D58B33DE445873E8C33933EDEA5ABBE86800EBE40AD1EBE529B0D3EE6FD43BE52BE7B3EB28882BEA2AE1CBBE9DB0B3DE7096FBEECD1B5BC1EC28FBE48704BBE4D41B2BE725ACE3DC266F7BDBEEB5DBDC9691F3EC3B04B3E3EE42A3E23539A3D0677A93EC32282BD00989D3EC7D645BEBC1EADBEAA9D563CF6EF1ABE093563BE42774ABE0B5E35BD",
      torch_tensor_8_torch.float32_19: "0x040000003BA1AABE92EEE53CCBC989BE03649D3D699F4FBD0CA0EBBD1173A9BADE645CBE",
      torch_tensor_8_torch.float32_18: "0x04000000D485BE3F71C7BA3F33F6043F5CC1A53FF567943F5B76BE3F3C019F3F2A4B333F",
      torch_tensor_8_torch.float32_17: "0x04000000E0A72F3F85EC893FE4FA823FBEA4273FE8EA4C3F9CD4BC3F0D7DAA3F1ECF243F",
      torch_tensor_8_torch.float32_16: "0x040000000FF4593E585F753E403A48BE27C472BEB0CEC23E4D1591BEB30E893E7364EABD",
      torch_tensor_8_8_3_3_torch.float32_2: "0x04000000A87FE7BE63D29FBED779273E36B3E9BDB49E0F3EC2710DBE040B1BBD7230C5BC4809943DC09D59BC54C0833E876770BCBC7938BE97ECAE3EA64EC13CFC2E343C06CEEBBDAE61C0BDEA2092BDF034383E5A5CE23EE4F3D3BD54FA06BE01D6053E76EF50BE45428DBE03CDB93C3E24003BB22C463D5C2752BE0B953DBB80AE483D3186893E38A47CBEC84905BC68F4A5BD688BBC3DE268293E1EB4983E1BB0F13D3083B5BE0EE1473BBFF550BEEDB19C3D74AF38BE8C9407BED85A873CBA49023E5C7488BEB470243E25AA163D3026FE3BA9EA84BDD2278E3DDCDF73BD3C4E253DD840C1BDFC64893DE265E4BDA108A8BED78D11BEA909223EB4C906BE71BA9EBDEFFF48BED255A93E75ECA23D2E374CBCDA99E63D3A16EA3CBC5B0ABD783A223E360A2BBCE69F713B5EBE3F3EF1520B3E363580BED4E854BDC4647DBE1FBDB0BD9FEF483DFEC688BD18D1CF3ECA17D83D3BCC4C3EA2D14CBE077D4E3E3CFABBBD967501BE1B72CA3D6F3B09BEFC87D43DF66D953C18D9B63DCAB8EC3D339A3A3A56F4663DBEEF10BD6E9AE6BE669E03BE00E95CBD5FF9B93D90A2053EE80D553DD6C5823E708D67BD80EBB73DE434033E2E724A3EA52D0F3E6BF5A8BE07347ABB1D14113EA06F1CBE4C59F4BD20CEF03D5E807D3EBA4C1A3D364A45BEF8BCDE3D0E75C1BD0F39C93E1BDB503D8D3182BC26E31ABD147A273D90769E3D6BDBB23DBFC03F3E67482B3E1E09863E9C591CBE593F99BD9612523E5CD6E63C2A2787BEEC90413E0309993CAE1982BEB632D13D705C47BE56C8273EBC8A593B9782EF3D1248843DA789BE3CEFFB4FBD07CA443E56C4E03DB2B8E4BBEBE1A43D0E9FB73C76C126BDE047BEBE44AF8E3C1E744EBE6846AB3ECEBD503E8A698BBC1283223E772A923D87B7BBBD94AB673EC2A0F03DF45A83BD1211AFBD9EF0A0BCF8F01DBEE22058BD443309BD1007393CDA5EB83D29E58F3EAFF291BB2CD9F73D0300A9BDDF6D7A3E408C33BCC6151DBD13BD99BB36C883BEC4643B3E72360E3E5E0090BD1AB8853E8E0C933EFC5695BDEA59C63C461A913EED9793BE2F7DA4BB18D245BED74DFBBBE98C9F3DE54E9CBE2754B23E5CF61D3E68BC173E63755D3D4C758F3C1028E8BC862E0B3D8FDB5DBE7A283BBE93EDB1BD2FB3F2BC7AAFF7BDBE40CBBD8DCF1D3E70EF1C3D1624FABDD39FC33DF09739BD1419053EEA2D93BD3718863DDE1B463EA8532A3DACACA23E0E889FBE0F59C7BE1C3ACABC7A5372BE149BF33C433EB7BBFAAF2ABD232B91BEA8DF1BBCC3D0E7BDA02AA9BD8E2CC93CC23FD73DACF3413E1C02EDBD6F58C63CDED469BE1B10BB3E4A8AA0BE934693BC712599BD6B3C62BC0077B3BD6321CFBDD4123F3EF0C265BD7F06B53D0AF3DE3D0C1B033E3B3FC3BD16BBE03C1F7A0EBEBC24B3BD1644283E7B7A363BA258C23DDFFE423E34EFA8BE0C7BF2BD369772BE6ABE52BDFA855E3E0C1858BECCE7803E24600ABDEA9E0ABDC410B63D93FE0D3DF2308B3DBE26B43E20A38B3EB27FE1BD360233BEAA5D03BC9EE59EBD6E2E92BD987597BD24298BBEE4C8123E1C156A3EF8ECDC3D93C7D93DE8DA77BDCDA913BEDE37243E6CAE833D18DE583E5A21AD3E8A8007BE12B396BEF83983BE72C8543E76A1163E7CF1E33D4AD16F3EEEA329BE1CC5A3BB627D88BD4E3C27BEE319A8BD889874BB68526B3E8FEA3CBE50DAFD3D422298BE4C3C093EDA1815BCDEEC28BE5805E13D32493DBEE017933D0479A1BDAE596ABEBC7BBB3C92D188BD4CDD4CBEA014253E82D308BE3502A3BEA40D4B3EFC8AEA3DE665643C48BE423EAE1E2D3D76891EBDA3162CBE1E6BA7BE2B5C9E3D5207BDBD360003BE041345BD9E8D39BEAF0E6EBEA3AA5BBDCB10A6BC4852863C4017BE3D384EAE3DD827BB3EC7D0DEBC76D705BDD4721BBE0921A6BE53CC2F3E530CC1BDB26E2F3D56AC35BEFE2F39BDF2080B3DF27CACBD72FF2C3DDB230A3E26FC0E3D435AA93DE486A13EE844103E27223C3EC88BED3D1F8279BC5799BC3E4053683D54D4E13C159A0EBE132D053E9FB704BE3B8B313C13FC433E5890F43DDE059EBEBCB68F3DF62A843E96BAEE3E7E951CBE1E6918BEE112A5BD3CBB313DB35B35BEB49534BD02411D3D20BBCFBC088200BDDCC1BF3D97D7EFBD0665FBB9BA362C3EB24087BD701E1B3E6BCD5F3E4E50943E185870BDBBFE953EF30DB93DDC5D80BB801E813EBE9C1B3C70FA74BC6306C63D59B408BEB2E36BBD539DE43E4C8436BEBCF3883DB513283EAB3A38BEA46D9CBEA56093BE6A05143DD70009BE6B7D06BEC8421EBEDB90F73DF685F83D36BC043D9F76BDBDEEEDC33DE0C441BEAB98613E07DEBB3EA3F6AFBC5E20AABD317381BE3313E3BDA63EF4BCDCC5D2BD14E28BBECCC10DBC16E81F3B86A1AD3C620ACBBED1551A3E47C3843E1BFEBDBD7F3FCDBD3B457B3D7C8736BEC038B1BD8BC17ABE6FA5863ECF04EDBD1E6AB93C92DD353E20EE46BE966C4CBEE40212BD6EDF4DBE4BC9A23B77A6FABEF0EAFABBF818BA3EE6736FBE7A5646BE5BA2DABCFCB8B83EAFD481BC0A5FA43D6C47083E3C1E05BD4B6E6D3E5AF48C3D8695B13E5469FB3DC618AA3D57EE88BEC73812BDABDBF9BC60133BBD4E2F3D3C3AED273E4F2C83BDDBBAE0BDF2B00ABEFB5E803E7E13743DA4C2B9BD9A306A3CD732503EE68443BE9E83E0BC3FDAE63D62B66E3EE27EA13E9061953DEB7D4E3ED9B302BD3A8BCFBD96AE25BE2A90C8BC120F50BD40672E3E9B89A2BB8F1BFDBDE7565A3E4A93A73E9A8A4B3DE0F9D23DE4B4433ECF824B3DCBEE693DAFB1DE3D57B6E4BD1DE81FBEEDE8093E243F3FBEABD8443E040A7C3EA079D63ED43FB5BE34EF91BDAA9A34BE6C15983DEC18EBBC702604BD80E4363D86EAB93DBEDC4DBE900493BE11101DBE4C7211BD2880123DA450A9BD556A8D3D62A451BEDAAEB33D30C797BEA3969EBDD065553E24463A3EAA09173DF884043D785A7ABCEBAC6FBDDF90483E07DB5A3E92B22B3E7FEA723DC66AF2BD878C3BBED276933DEF933A3E12234EBE5AC32ABE084583BE673A6E3C847FE8BDF86C1CBDA6226D3D220D7EBE34B3E63CD0E98BBDFBD2B63E7182073E2EFC24BECE60BB3E67BEB3BDC69A6DBEC6D60DBDAE1F52BEAB5A533EFC0C1FBEDCF063BDB3F929BEB91908BD109CAD3D9C442DBEDA8C92BD432C333EBC09B23E08D8D2BE8FFA14BDBB9C26BEDF1DE03D1AC87ABE159BAABD4BE2903EA2C7BE3D0CE52E3D1676E63D",
      torch_tensor_8_torch.float32_15: "0x04000000AFB1C2BD8E822F3E8149653D22F1B93C0D89633C853AEA3D2C1DD8BDD1ABCBBE",
      torch_tensor_8_torch.float32_14: "0x040000007871B63FD0639A3FEE70823F0DD70B3FC88CBC3FC63E433F7F7B6B3F3C34BD3F",
      torch_tensor_8_torch.float32_13: "0x040000001F84333FF6C54F3FB7912D3F6FFB613FD0B4903F441A563F2CA2BF3FA54F993F",
      torch_tensor_8_torch.float32_12: "0x04000000247FCD3CDF989ABC43D42EBDFE8DE93DD07ADF3D5B91ABBED7B9E73D08B46F3D",
      torch_tensor_8_8_3_3_torch.float32_1: "0x0400000076A4BDBB1491AC3D22450A3ECAF0BCBDFAE02A3E6A732C3EDB084C3EC409883D730A8DBCE660B63D279D18BEFF9E523DBBA3B2BC031F7DBE6418643E72726FBE61F2923EB3736DBDDF24983DB6E7D43D87FEA03E77DC303DA7155DBDADAC19BDA442103D44CFB2BD4CD1843DC2DAC53D6E781FBE2B85DC3CA6E11C3E5A668D3D3438A5BCFAB8F8BD5F1DC03D468F67BDF412DC3D4CECE0BD1EC6ABBE1FA5FB3DCF18023DFE53833D8293CEBD2DEB063EAAFB4A3EF0F3D33C37B17ABE9346ABBEBF74A2BD0FF2D43DD432853EDBA86DBE626700BE32D67CBDCECF343EF754543B01B8A0BE46303EBE5710AE3E26F1A4BD9B72B9BD47BD6EBD92611FBE128D0D3D0613F23D47D6033DC48A45BE135EB03CEAB942BE404109BE78A5593EA35048BDD82AB2BEE06F0F3E76C5C2BDCE955EBED8D46A3DBCB761BED555963E340E6BBE9814203E37D7BE3C3231533E835BECBDDFE0573EC0190B3E430BB93D7F0C4FBE9A0D1CBE5C99DF3DFCDE073E6882963D28B600BD8C79DD3DA08BF2BDD31B12BEE6F6863E7F8E583EAEE2293E2862F2BD178142BE8410333E17A1023EC8C45BBE78991B3E041452BE9B6AEEBD8427233DDFDB9BBC004FD83DF2C55D3D1A959E3D8E36363E9C17A4BDB8045C3EF86934BE57D409BDD499FC3C0766E43DB4C3B23D52C8573C8CC0C03C5F71C93D08CEECBC923FF83DFFF03ABEAFBFE03DA8A49DBE60B34B3D2E40A93EB879C63CB22F3DBC7625353D9FF2393E3AB9B73D6C54DBBC368E5ABE5040A4BBA4BC7B3CD40ED73DDAF6843EAA0E993E03B37C3E54BC793D205805BD6E6BBABAB92C1BBEEE07A7BDCE60AD3E97255D3E02E4803E57577ABDA2AB7CBDF24FA1BE5AF51DBD0CB3DA3DCE90BC3D27BC67BE72C716BD8606423E5651D03B1D848CBD5A9603BEAA35F4BDEBE9AFBD5C84933D45789D3E42DAFBBE7B2D083E2AF7AABD5B8FE93CF7EA03BE54C563BDA0AF58BDB983063E9B5895BD47535D3E0A1DED3DE0BB953E3BD413BEA84D42BE861E603EA069F1BDCEC9BEBBA46E97BD90A257BE8265303ECFB48D3DCF86D03DBD22183EC3B2B33E52A9ADBD8778183EC0F6963CB4B25DBCA621763CCBFE34BEDCA2B43D245D18BE925E773D965E103EBC7295BDC631DABEF74574BB0AAA5B3EB01303BE920F073C7E588EBD3CBD8F3C3C381F3D67ACECBD23AE733ED71503BE62470D3D7A82A9BD226051BDA8263ABBED7796BDD8E877BE31C6163E2C79B0BD99451BBE877953BB84A03DBEBDE80BBE8B35F3BD7759103DF6FA003EA25B173EEAB2B53D260080BEDA84BDBDBADA123EC4B723BEBD8202BFAA13613BA83BEC3C3FD8513ED809E93D82A6F5BDF62BED3CB4AE8B3D8A4993BEDC53763D7C7DCCBCB0698B3D336C5D3E089FBD3EDC28E23C546F093DD3D4A93D356501BEFA568E3D84038A3DD9E6A5BAA9A6153E7F55063E637AF83D6A22C1BD1364D73D843ABE3C6835053E535EC73DD2EC923D170088BEBFEFD7BD26AF843EA2FB8BBD72CA2B3D4B7EAB3BAD79203D163D493E6A25BBBD766938BE9B7D643CDAAD3EBD4E2034BE0EF93DBEBEB8443DA31F313E5AF88BBEA75B3ABE702B953DC7D933BE239774BDB0B982BEF20065BE8C1D3FBE34B0043ED059003DF66008BE34FEC7BD1BB2B73CBFE0AC3C12927D3D5BC84D3E509E75BEE2E065BD38C381BDDA8485BDD8EEA3BD4CDA9A3D230631BC1ADEDABD5C3E583E3FB7173E381DDEBDE471123E8E4C42BD678BF53D87D18D3D6037593EAA874FBE7BCC32BECC8CB93DC2218E3E1897083E4BF52ABEC4AE833D9813753D787ABB3DBAAEC2BC33BD8A3E024D82BDE6FA0E3C01109ABEDF9D4DBE4AD0A03D8E6A16BEFB732DBD3CDE50BE07B0AD3C26E1BCBC1A069B3EA86E51BD945D8A3EAF4BC3BDB01BB53D0997A4BD0CADAC3DAF73083E02753FBE67AB8CBDE6A8423D72FB35BD6EDD2FBD37F949BDEFF7D3BD6087F03D64CD623E185FA33CAABEC63E52E2553ED23A4FBC880C6B3D92AC703EE4949D3E9033883B0ED032BD7423F4BDFC85043B7E7539BE58B28F3BBA93503DACAF0ABD58DD973EA974093E9592A23D60DA17BE1FCBC0BD5259383EC65BF6BD9C9C053E4F346BBE502B4DBD07B62B3D43F2E73C4679093CF494BABD10B9423DDE9E48BD57CCF3BD2B01533E6BE73CBECF1DE3BDAEBDEF3DE0B92BBD2BEBBABD723A30BEB45FDF3D7C4552BE2739CDBB38DFA3BA29CF273EFEFA493E613D11BE18D2BBBBACF2EEBD039AE03D1BF56DBEAE67CDBE825B14BDAE01873DA74BB13E8FEB633E9EE6913D6E1995BB265410BE1E016CBE9BC3393DC8D8603DCAB0093E823BC43C2BF74EBDC2F0723E6D3896BDA8D111BEAC484A3C5A419F3E97C8C93D0DFE1F3E6BBCCCBDD42A2C3D57A737BE9A723FBD37BDBEBD52F3E53D99D91E3EEB12AEBD072792BE2A10E8BD98D0B4BDEE1A3BBEE115143E2253C23D22F748BE4A92303D20E8FFBD78BF223D47D9633D20541DBD3C5007BD44F75F3DDFCE9ABD17DBCC3D6A5443BCFA02113ED6B3E93C392183BD899010BE20D31F3DB6E15DBD6A061B3EFA772C3CEB574E3E804FB1BC3CCD013E080486BE43A2BB3EE35F4C3D364AF4BDD323313DCA01233E0059D23E1C7F06BEC894F8BDA2AB35BE86B4393E4287A5BEE43986BE6E7BF7BEACBD90BE4FCE393D3003D43B1647813E85CD223EDA656ABD606BE9BC8479C93EA744683D3619A03D6CE8273DE058693D2A748BBE67F6AC3E24E98BBDC0705A3E923753BE5B74B93DE073AABEBFE0FE3C229CACBE6A799F3E3FBB633D07D8D1BD2C4F35BD176B77BCF3C453BE16DE88BE58C08A3D938EBFBDF4AEC63D2E0F2EBE9C786A3D049A9D3EBAAD17BEC082FCBC5A6A52BEDCBB923D9CD3F8BDB17D273D038102BE10EF663E3F3DD53CED840FBEA950093DD80E3CBED34CE7BD654B843E3FE92BBEA3C8A6BA1F054DBD817D99BE0C1008BE26C18BBEC32B25BE1AED233E3F6B3FBD58C0A6BEDAFDBB3D9CC22FBE6A867C3ECB76BC3D4EF5EE3D049C33BD27505A3D45D882BDFBDFDCBC86CCA73ECE98F63DB147203E3BB9F9BB7EAB5ABDB92EA8BDB3B94C3D5376BBBD50BA8C3E1858F9BD1456143E2AD7323E6255023C1788C3BDA799B2BD6AD11E3E7F383CBD58DED63D87615FBDF4AA5FBD4EB641BE8E07103D44CBDD3E3E82CD3E3F6AFCBD214B00BE2FF0BE3C508E9D3EAA0482BD24521D3D7CB2E33DA6F319BD2ADE3BBE6E3E183B9213793ECA7EAD3DBCACA13D722A1A3E",
      torch_tensor_8_torch.float32_11: "0x040000007A1DA8BCA2DDA1BC6BE1C83D6E6A82BE029857BD152AB83E85C77F3E29FA85BE",
      torch_tensor_8_torch.float32_10: "0x04000000DDC7233F4B163E3F2A13A53F7E39B43F2687843FBD647B3F1E01A53FF5601D3F",
      torch_tensor_8_torch.float32_9: "0x04000000C7BFA13F1B27BC3F57D80C3F3A5F303F98F1033F7FCF213F4477A33FDCB79D3F",
      torch_tensor_8_torch.float32_8: "0x040000007D261D3CF06DFEBD6791213E555E71BDF5D4D03C5C75A2BDB1FA103E1CBE943D",
      torch_tensor_8_6_1_1_torch.float32: "0x040000006EE330BF2361843F7A10423FC466B43E8588C6BDBFC1F33EDADF353F3EB7773DB128EABEAD4CEE3EB924F4BEDDCB663E1520623E49D12DBE6F484B3E6313FDBD1416A1BE275D21BE6FA7023F2BE409BF8B4A0ABF93B5613E7614693FD866C1BD82C73DBE2E0C97BFD7D17D3F92CC4E3FA017003FAA9B803FF9C0F13CFB330A3FB5E392BE342881BF3BF3733DFEB55D3F2F5F063F1D10A2BE7150A23ECD98493E77680EBF18FC34BEA795A33EE11DB43EAEC4A9BC7CFED8BDEC199EBE9CEF41BF",
      torch_tensor_8_torch.float32_7: "0x04000000BCF88D3CC58676BEE303E2BC755C13BEA70647BC40B48A3D94721C3DF686B8BD",
      torch_tensor_8_torch.float32_6: "0x040000002430883F3AAB393F070D883FCBD5BD3F33B0493F8F0B643FFAC2AC3FCA90963F",
      torch_tensor_8_torch.float32_5: "0x04000000FF55343F53E8033F3D80183F5C03B23FE628063F3E23633FA1486E3F626A793F",
      torch_tensor_8_torch.float32_4: "0x04000000F318E4BC9D5AAE3EB563163E4343A13DFC4847BE06442B3ECBB5A6BEA3FB0C3E",
      torch_tensor_8_8_3_3_torch.float32: "0x04000000F0CAFB3D8C49FABC36ED093F79B2943E6F0C443E8AF643BDE65D373E72CB73BEA59D9A3D7731D03EFAC860BEF05205BE7E41233CC4C2783E6EC0BE3C0C2028BCD3C5DE3CFDBC98BD6C56D6BC7762183DBEA802BDFE1D28BEB20585BEBCB177BE9CCDCE3D96EE1D3E432968BDFDA8283EF4483EBB8B69D7BD266910BE7AD0453CF8E303BC74EB74BEDAA1BFBD66924EBD4FA7ABBE2779D83D90AE2B3E0B4FDBBDCBE745BA97EBCA3CDC9006BEB991963DBFBC483DBFD6C3BDD271F2BD1036913EDE2EA7BD6488EEBD676EC0BEF7D57C3D568634BDD001873E3C0D233EA3BD3BBD3E099F3E32A451BD68247A3E12C648BDD4DC1CBC1492B63DF395D73DC4ED44BB3C5147BE7A4BA3BDAF7F9A3E9845583D25110B3D8024293ED7E5AABD67B163BA98BF64BE720F9CBDC7D84B3C770EFF3D3BA2F8BD525935BD9157073E484706BD1AE311BEBC76B9BED7E2D03D3E2C993DEA71833E0E80E8BEC26C14BDA7C312BEA09A043E3E4B193EB3B9AC3E185592BD0A9A5CBD7BCDF23DAFEA6EBD924F233EA3F25DBD6F3DDA3D403D3ABE9830CA3DB07756BEA307423EDC239CBD02C06CBD8AB9B0BDA71AE03D2FB7D5BDBBEEA73C3A901CBE7CD8B33CE5C9863E96A949BEB3A7353EB3DACC3CB357513EDEF5A2BEA8B097BD624C0DBEF0EBA7BE9E7BC1BDBAD7563E0F95263DCC4593BD6EA12D3C0F4D2F3E133B1D3C4C0291BDF3BB0EBE965A96BE4B8AEB3CCA8A713E74EF26BDBF9005BD2E1187BDDDB7263DE0D434BEAB2F30BEE7C7743DF63068BEE250123E3C6E223EC8CFBDBEE82E2B3E5BF54EBE187DC2BBD3E5FA3D18B115BEB96F9F3EC79DDFBC3A26E43D0E4D0CBE7A65213EBAF25FBD6EB786BD8E2A383D2BD470BE17A5CFBD3D5A85BD1B60D33DCFE54ABBE932233EC9EF943DBF0BAB3EE6E6203E985F29BD805F11BE3E0679BC963DABBE67B9E73D0CCD7E3D2409563C021EAF3B5604743DC2DC61BCD0D3B33AF8F392BD97E5B3BD78E27F3ED73F3BBE4221AB3D973CC33B54BD5BBE2485B8BE9C248ABD21DA8BBD65A50B3ECC7D8FBDF5CC1E3E73FBD0BD5AAD20BD0FF0E2BD903C813D3EF355BE0826C1BD982108BD2066003FE229A9BC6CE3FD3D679609BF4C01A53DDF3A9EBE98561D3E36440F3EBE9833BDE0C2E2BCC6FC7DBDB3BB31BE04EB293ECBBB61BD0380553EBC83E3BDE08785BD3EFAF8BB9242A5BB4A71A13E2C5502BE8671B8BD703716BDEA3002BD1C60BCBD4EEE3C3E128B11BE0BB4E83CEC11D93D139F0F3EF45B0CBEC08B013EAC325A3EBEFC603C471D0FBBFFB8633EDC6DC3BC5A8D203E538E49BEB36F56BD2032C6BEB7A457BEA3C3F3BD3271033D2E1A09BD919E933DE4ABB03E44CF01BE2B4FD5BB8BA0BC3C7B007C3DC1B185BE6CDAD2BEFE0D2D3E3E42613E7111133E52E2BEBD370FEABDFD7C263E4709993C020AD5BC9B892C3E70E3CE3EBAD8663CCCB1113E3F67D13D7C6C073EFC1C2EBCBC9D303DFEAEF2BC5D0E88BDB6AE83BD5B12B23D1EB7923EA00C1B3C13FBCF3AA7CF70BE63174C3EDFEF6C3E2E1C7BBEAE3DA1BEE4B5BFBD260593BE248481BD6494C8BCA21A0B3E4F2BF8BEB2E42BBE8BE8D43D6FBC21BEEF4B3D3E636759BCA691CD3CD42DE63CDE57093EF0CA3E3EB913A8BEC9DA1C3E866F943D0CE0D03D5746E53CB7BF8B3D5B406EBE2A8C183E2F6BDDBD0A7CE83C8EC76A3EE206423E8796F8BD989F72BE96BDCABD025BEA3DC3F66EBDBC308E3DCD78123E2E641CBE0B75B33C7A3AF73C267340BD3005A93CFB559A3CE0BCCD3DFA9B1CBB079B97BDA03B523D0FF4413DE88B19BDD0C0533C27BAD3BEB6D647BEE5599E3D2297C83DD908A6BE1701D0BD3CEF933DEC108EBD0A3F37BE025A833E72DF95BDD4AEFB3DBE3343BC48E74D3E069D62BE1C57603C5AF33A3E96DEF7BD2920803D4C4E863D42484A3E6F763D3EE280A43BF4401D3EA2512C3A6893D6BC778A68BE5491823C0728B93C70D21C3D0A3CDE3CE62486BD46B3033EDBCFE2BD2A0F91BEA7D73ABE2ED49E3E5B6656BE6B403FBE62DE33BEDBE411BEDAC2773EFF47773E7BFD4E3D20A1A7BD7F1DBB3C4F9FCA3D78C562BE65038A3CDB3659BD6A6BFA3D294B00BED65222BE03A032BDFFA7903E2A0670BEF346273E56778A3D56DF963EF2850DBD867301BF6CE9D8BDF3344D3D636F3FBDD24CB6BE7A28183ECF7E53BDEEBD5D3EFC309DBDFAA7C63DA8EFE1BDF700B83E086175BD3C1B5A3E68833ABECBC6DE3DC261C63D78069C3DC551063D9E7EAE3DC4DD9BBE83E835BE2A95DC3D06FEDB3D7646973DC28A353DA2C74B3E977558BE6B24473E5332BD3D005A38BD3F33593DF4CEEEBC94E0E03DCAE4FBBE5E1C103E9206803DD421A03D06AB9EBD5CCEA63D09B59E3EDD0181BE2A6B523ED1A583BEC8B541BE92468E3D16A00D3E005284BE1410B93D10782A3E6BCBC93E70944F3E042D8FBCFF0D843DEA3E09BE6614023EAC983CBEF7FCD03D4A41993D04B5F43B4646AE3D741B2CBE5FB411BEF6D93A3E3887383E04D70C3EE89F69BDE491913C429D14BD164018BD04D4943D9BE2C9BD8C7600BE1CD98B3D337FF73DBEE14EBE0232243D6A4E00BD4410D6BD70C1043E38840F3D4868E0BCF2C0E83D0C26EFBD9E558E3E9322E63E2C7D72BE08CB6B3D885A4A394D708F3ECE15CDBC64436D3E08885ABE38BAADBDDC34383E4FF39E3D92101A3E7EB9BCBDE50007BE719DA13ACAE5053D8A5BA13EBE7056BCD38F3E3E37315B3E8814E83D62D88C3E4C4488BD267176BE2CADBFBDAB2A5BBDC06C5CBE1ABE373C8A8B0BBE471745BE68E48DBCCFA6593D80FE25BE4E09B73DDC3A7E3E9C05623E648D41BEA808313D124EEC3D8499993ED6B3363E3F25513D256F81BDBF9F97BD5443AABD8E4ACD3D3B1AC1BDB6FAD2BD666582BE216F113E6E70D33DFAC901BDCB56C1BCD77CE9BDCCB0163DDB8E6DBEE026D63D00D004BD108A2DBE6558263D02D15CBCC6CB9D3D487D90BCDA607ABD12AD85BEB8783EBE1C02F3BD86E6C6BD4E68703D82EAB1BBD05F38BC8869E83C86BEBF3D4B4472BE7B8AA4BDA653A9BE880B2ABEEA53FF3D8E9DD1BEF401753ED0C75ABC907D9CBB8B6051BD7E670C3EE03D96BED03C61BE1E18653D728D00BE5610CF3D361FBC3C10AD413E577F2CBCBCD1EFBD43CF4CBE12EDE83CC4146B3E1684303E5E7565BD92C0503E1B432E3E80BF173EEF0B663E3056DD3E24B4EFBDA857383E0A17933EC4205C3E8B50FA3C",
      torch_tensor_8_torch.float32_3: "0x04000000DC31983E9C66BB3D64F54EBDA2CA493E3AF4873DD5CF68BD419A973EE2609F3E",
      torch_tensor_8_torch.float32_2: "0x0400000030DFAE3F0A53B03FA13A273F71AB423F900A9E3FC4E7503F1819B23F96C2393F",
      torch_tensor_8_torch.float32_1: "0x04000000766C963F4467373F03AF6B3F47A0753FAAE6603FA9D9233F99169E3FF8D8543F",
      torch_tensor_8_torch.float32: "0x0400000072C119BE9410583EB577523DF68072BDACE8E7BD8F8B4E3EFA19B4BE7536E7BE",
      torch_tensor_8_6_3_3_torch.float32: "0x04000000AAF246BD87F34D3CAB57C33D0CF20C3D575F453E0447A6BD077B643E1FF33FBE6255C3BDDF142E3E6845FB3DC4C5C8BEAFB4D8BD0A1D15BD2C1353BCDE83453E7C448BBEC75AEF3C0AFE84B94700993D268C51BEC388903D00D2D8BCFEDF413E8C0A3D3D2B0E893E7C56DA3DF04690BD804728BD3359A73DE6350EBEF29745BEB3B372BED319373EC8FB0DBEDF66523E54909ABDF34EDEBD57C9B3BDFE76A3BDA635523DDE1525BE6E8B94BC7894773C38C103BE78D5F4BD0C6A903B85BD273D911B09BEAA6547BD36965DBED0F97DBE6E99FEBC1C73983EE6D5DFBCBE89C4BDDB41BF3D6C7D41BE631DF63D02E9FDBD34D98B3EEA0D5EBE277C333D3A11133F6853163EFA08073DDCAB033E7AA579BE8C7FCABCB87A003E32FA94BECBE64ABB5B686B3C52005ABE84F717BAA3ABA83D2E75413E10161EBEE76D863D7A1B513E00B277BDE74C5F3D6240163E88128ABCCED198BDBBDD82BD8E51E83D750C87BE1A53CD3CBBDAE0BDF202FEBCB3E48D3DD0FD02BB4FD9A5BD0A4AFFBD405CFBBCC67C92BCC2E116BEE539023EA2361E3C8A459E3DD3BF363C5BDA293E3765BC3CBB520D3E50D744BE5CF6AC3DDEACDD3E83936CBD4711EFBD569139BE464A34BE585901BEA6EB303E2060D9BD571F0FBE688343BCD8ACD93D01AE9ABE7AFB643DC79AA43DAFA01A3DF4B170BE1E89B3BD6843A0BE8425BEBD5DC8833EE86E05BEFB57963DEF0C523EBE11E4BD151C173E4C983EBE4FE072BE3C1F8E3D92ABC8BE885B80BDA6B0C0BDCC538FBE87EC473D2C42CF3EFDB493BE90188FBC4CC48A3E30D20CBC5DC59C3ED6E79B3CB2CC35BCA47FCC3EB0CE1F3E16D2853E6A2237BE42A5B7BEDC9F663EA3AE4F3E5E90FC3CB0B9C1BD8EE36E3E4A92B8BE73E66EBDBE5C8D3DFC8B903DE5AAA7BD034877BD164B45BE1A2E6E3DDE4C78BD84C051BE8AE4A4BDF82D0F3E68711DBD04168F3D226B693D82564B3D480184BE4A18DB3E4C313CBD8B7D853E3E31FFBD06C8AF3D4A8EB4BC5C9724BE4A5A323DB0CD873C0CB1223EDFDBB8BCB02A063F48B3A13E265297BD34AF0FBE62D1123E4A76A9BDFAE722BDFA5E943BEB12AABD96A5073DC4AA6CBED83862BEFD4208BE740AD33DD4D104BDF1C229BEFC9C543EA609BB3D5B3939BE22BD0CBE0AA278BBFE03EC3E70A31F3E93242C3E2259ABBD101F51BC10976ABD540C2C3E8E6B1BBEA012AF3E302C15BE2D5D213E92E23C3B4E9BC03DF0C5B1BC6094D2BDE67E9B3EDF8718BE90084D3C1DA6A83D326B003C5A9FE83DC761AC3DBFAF25BE14FF843E46A79C3E22C1C2BDDE72143C867473BD1F70C0BDFB81353E435A8CBEEB58B73EAAE5A43D6359F73D5C31D13C265A15BE3821533E075D3D3D6645E9BDF7FB2D3E8219873CF2DC013ED40E323E043E8A3DAFC9A4BE9C4325BE3C1BB83D401168BD83C3ECBC073398BD97FE77BDE4AF593EEABDB5BD9D43993ECAA37E3C3075933E502FB0BD3251223E5C9F203E7BA3A3BD86EE6DBE2E648C3E3E1C9BBD66C08F3DC4829C3E18E60B3D42D523BEFA9183BD84FB8B3EC006A53C5E6E8A3D9F1BA93DF443153E96CD3ABE86A522BE1CA6EF3C9AAAF73D3705D83D4E1335BD882D26BE4CD5843E62C01B3D3857A33EA40972BED93D09BE8361293EF21F4FBC4C6B2CBE26644EBEDEB45F3D0BFF11BFE67621BE0718733D503CB63CD208BEBDFA6A4F3D9BE8E73D8C444CBE13C4353E9420F43D8CEF243E36B9E23DFB7C08BD04A98E3C607CD2BD2EE68FBCE27CC33E9071843D42CD79BEC6799CBD8C31213ECB0C89BD74EE8EBE67EAA33EA8E982BD87813ABEBE02403E5B247A3D823C32BE865611BEC8DA74BEE0B89D3DFB10F33C845CF2BBC407733DDE315CBE4EA12D3D464A0CBEA5730EBE30E2CB3DA9F417BB1C3388BD51D512BEEA77E13D848772BDB3F5553EF8CC6ABE300C25BE9F97003E04CE86BDC80D91BECB78353D1DC300BF79ABA63EA0C7DB3D4B2388BEE243CEBD527E01BE438D503E6FCCE93DAA545DBBA2C3843E517DA5BE479D323E4714CABD719511BE4670A23A9E5E913E86662DBE86A668BEBCD0BEBDBEC3FF3CDCDBA0BDB15825BE57F5EB3D226E913E487F563EEF176DBE779DB63C547AD63D2DBF093E041EC2BE4E76C03C1B9AC5BC375F503E76C6ABBDCCDA64BD303588BD6F58FD3D97BF64BE57A05E3DABEE99BEBF61F83DE05784BE3BB65ABEA1AF103C8B76513DB8E93BBE786F50BEEF2F32BD2740053EA67AA9BDB064923D4738EA3EEB0937BE94D906BE54CCD1BDA8B14C3EF3FECFBEFE12813D97CD05BEAB9B90BDD488973E02FA48BE6EC793BD4A4E64BE03DBDC3D41F384BE872BF2BDF06BAE3CF460E33D67DB34BEB0F10EBDFA296D3E68693F3D8AE9903E70099B3ED886BF3E665F15BEEC1DC83A6B582CBE7C5FB13B6BBA87BECB960E3E93667BBD",
      torch_tensor_6_torch.float32_19: "0x04000000374C6E3E776CB43DFB943CBE7989933E0CB43C3ED78861BD",
      torch_tensor_6_torch.float32_18: "0x04000000F6980E3F5E97B63F0631AC3F625CA93FCD3E823F3655683F",
      torch_tensor_6_torch.float32_17: "0x040000005F90213F73EC803FFADC1E3FFC86923F9C49553FCE29873F",
      torch_tensor_6_torch.float32_16: "0x0400000004D07DBEBEFE913DE1344FBB2EC2843E9DD26B3D54D9323E",
      torch_tensor_6_6_3_3_torch.float32_2: "0x04000000D2FD9DBEB161C3BE4CE2B8BD977F0A3C875F903D4F4CA6BC69CF5E3DE4A688BE5D7811BE62116BBD3820A5BEB3A3083E7EB4F93D4E252EBE8BE2EB3D76138FBE25652A3D4F5FE03B5DB5533EDC2C10BEF9B108BEF72F34BE17BB593D414DDFBD729DBABEB6CFBD3D836A56BDD57D5A3CCE46033E956DBD3E697A733DF4A121BED8DF203E91BD89BEE7EC82BE6F5B303E68AB0B3E504F8D3EE94E8FBE14C8ECBED62D94BED76C21BD166594BD5BC4B7BE6CD9DD3CE9A9493DE8636ABE5DBDF13B5CD80D3C680B5739157FBDBDD6C097BE7D59B73DA05295BE5F28BE3E6CFBCF3CECE6353E1CEA313E9C061F3E957A4FBE30ABC23DE1F8E1BDD570023E5396163D38D1CCBDFFDF1BBE8EDDD6BE01B6253D28C0D3BD62CE0B3D7B50513E14C2213E89D2D4BDAFD2603C8BB50BBEE0381FBDB1A3A23D3DD527BD86BED63DB9130F3ECE37103D2B6FD43DDE8588BDA98699BE820FCEBD2FAF8F3D5A39063D8681383D2863D23D085A07BDA5C576BE03725CBE2AB76B3E275B043E9FE1433E4F81F03CAA5C80BD5D2C153D2AB29DBE7BE3C43DEBC0B3BED3466DBEF359D3BEC0A47C3E4F7A2CBE1EBD703DFF18E5BE683523BD29BE13BD616F253C13ECF03D2AC43E3CF1D0B7BE761E493E28BBB4BE0014BDBDE0E8F8BDC9CE34BE3B8F033E25411D3DC70E243EA6800E3FF8AAA13D7C4EF53DCD8352BE01B3DC3DFF8B403CC1E4DD3D43B0743D7A7CC7BE97458EBEF3C53D3E33EE6A3DDCCD223E81E875BE8D2457BEAFE06D3DB598FABBC3050E3EA183093EA10FA73D1A8230BE961D173C4400133D3781AD3DD108E33DB6D5273E3D1D0CBD9C86083E03A565BD0DEAEB3DB0761ABDC731B9BDC8AD873B63CF0D3E2C758D3D3F1EFC3D0C5219BC76A201BE382CBE3EB26417BDAA1F8E3E4ED5CFBD4989243EBB953B3E4DCD12BD1998A3BE55CBA93D2ADA4D3DE959E4BD897C02BED8BC4ABEB74692BEA0F08B3D35A65C3E399A42BDBD78D8BD8FA1703E4889B73D890D05BD426968BD7E9F9B3E3177073E6FAA82BE5481D5BDDF7293BE51DF8E3DBE7F15BEF76127BEDD87A53C9D93343DDB9D3C3D7D4907BE31DBE33E4D89843EB6241F3E6B993ABE69E48DBEA15F283E3D9249BE8706023E0E2268BD16C46CBC59CCCA3C319A57BDBC45CABE502A1E3EA674953E19AC4D3D512F00BEAB30073D028FAB3DCA9106BD7001493DECB03DBD4DBC9CBDC2A60C3EA59464BE99F703BFE611223B20B6733E5A1BAC3E5F283ABE0D2365BEB574203E001E823EDEA12E3EBB22BABEBCDD92BE9C4BE1BD58568E3EEA93223D7CB625BE46B4C13DFE2D283E6FC51FBED00225BE454832BD9AB78D3E59E6413EDF3E02BA1872DABC5A0FF73DFC661DBDE931293D1EB73FBE3AAF82BC3FD192BE041F19BD4D2E3A3E857604BED5C3F73D862A87BEC5CE22BDAE2D84BE6EF8593E4792663E8900D8BE1D0825BD9F0F02BE0C88B3BC3A1F20BD7611C1BDF6AF31BEA282073E24BB3F3E932A75BDAFDCCC3D6AB00DBD5F3EF83DB321DEBC121748BE504D5D3D63F4063EFF2E533C05F3A63E0E2C31BEE1ED023E2B8F553E2FFB903E332E9BBEA02498BEAFFE9ABCC3CCB73ECB4DB4BD45DAA9BE8945BF3DA14B6D3C2E6EE63C4C51203E2B1E5BBE674602BFB512BD3D8255A0BDC37E8D3D53913FBE0ACE343EF6B1893E4068E2BD0C763A3D14D6113EAF8E193EA737A73D784003BF894785BE43865F3EA84A8A3EE37A113E279C21BE136CEE3BCD8E2E3E80E824BEE8BC88BE5C8B2FBD4A8721BE98D608BF5E78B73D48D7C2BDFAD8FEBD276A033EFC9CE1BB3B15A4BEE3BB34BE5BF1573D",
      torch_tensor_6_torch.float32_15: "0x040000003F195ABE93AADCBE707AC8BC675922BCD433383E5267CEBB",
      torch_tensor_6_torch.float32_14: "0x040000002661403FEC9C1B3F2EDEA23FE3BA423F72C9A03FE0A5AB3F",
      torch_tensor_6_torch.float32_13: "0x040000004096923F18D4A03F84E7AA3FB7D6993F6C1FA93FFC5AA33F",
      torch_tensor_6_torch.float32_12: "0x04000000CA5EDDBE127EB53EE39E3EBE92AF00BEA70BF9BCF85EA63C",
      torch_tensor_6_6_3_3_torch.float32_1: "0x04000000C129443EB43C6CBE284C4A3EDFF3073E7CD0153ED8784E3EC10910BEF8DC64BD461103BC832214BE17BE323ECD1B603EAD9FA13CF6482C3D51ED3EBE3463853DC20D61BEAABDAF39DB210B3FEAAAA9BED480293E105838BEEE9A96BE93663DBE028E8BBDEFB70BBED8F8A23E866033BC9B3CD43D4BE8D2BDB5BD313D1D7C61BEC1A1D03DAD6EDEBEB35B2DBDA86769BE018DE03D5A09EC3C247160BE078556BEE32406BEA863043C2BA6A7BD460253BE5E4399BE1E9EA3BD7B9A9FBC59A6B4BD640892BE0A89CB3D76405E3E5547CABDC312E63DC309523E01CC05BE6A652E3E0F23393E2A56983C8A7C2F3D908A81BD0034463B686D92BD0E52AC3D61FAAEBE71E71B3FAEC41E3CE6C375BE20A11DBC6E09973D23186EBD016A15BDEBF08D3C57B96EBED37F1BBD43AB493ED6B1B03D220FEE3D364B293D78721D3E547D15BE9DE462BE7FFDCBBEC322F53DDE87F63E3DDDA83DD04941BE295DE5BC4E999DBEBB45573E61D72C3CD8B9ABBE0CA2A1BE9ECD75BE9CA600BED2C7BDBDF3819D3DCF95113E2ACD113E5A02073E7536FABDE00B99BDA9D69E3EC3740C3D280622BE51B8903DEA8AB73DDA43D43EC40D2F3E2797AE3D918CB9BEB6834FBC0C78CABED9BFB23D4F83D7BDCA35BDBC07916E3EA60AD4BCE58373BE4760C1BC37AD5DBD53C908BD86AABDBE9B353C3E2E7647BCAA55703E1A2E033E4B97033D84A9643DE0135DBE97A1233E1F4ADD3C9BAD4D3C753E2B3EFD8A95BDB492623CDAA629BE367EEBBEA61A43BE756F7B3E528921BE64FE86BEF7C775BD233C903DFA1B813D44AC8FBDDA625FBBE5D9953ECBEF2BBEE7919E3E487A6E3E992C823EBF0FF33DDC6D433EC2583BBEBF0D9EBDAF9538BE6FF000BD21A204BE1739A33E5F3D8C3D449E053D0FFF67BD0A0AD1BDF59B10BD4F3D1DBECDC649BEE1DEE13D26908BBE7D22CF3D72C694B95A34A03EDA6A943C9A5DA1BCE06A0E3DA47EE73EDDAA893DB50BA43DB185D13C91C812BEB609383E71E10D3E838364BE1A0ADFBB9B5102BE3CEC173D9D9D633AE10CCBBEE5FB6C3D15C0E23B7FBAE0BDB42B0CBE0AC88D3C539B733E73255B3C44B25DBDAC21A9BD9F72FABDB2F92D3E4A7DF23D3B19203DB3567DBE0AED48BE9C4F753C57B701BD7AE825BD4293B0BE4AA1063EE7B8293D988022BD890C933C1A6959BE129CD83EFD3ED63C6A1F18BEC589613ECB1E833E51DCCF3E8F976EBE81EDD4BBE3922F3E9C2FCCBCF1D06DBE5BCD3EBECDACB8BD77788B3ED5788DBDBA728BBD54BD8FBE95C3FABD3075153EF1CCE43CBB3046BEED236F3E3596A9BE3338433D9AD1A6BE90EB09BD14DC45BE36F21F3D8F22A5BB507CEBBDE6D6DD3D3935503E64F776BE6D3C8FBE48C6D8BEBD8C4F3E298DCFBEF7A63D3E0C753E3DA5D26F3E3239F73BC23F53BE0813553EB2EB4EBD1F7FEEBDBC202D3E1ECC083BF4A7603E6517143E1A70693BBEE4983E5B8BAB3DEFF10A3E229F93BC73BB923E1555BABD8ED3E73885D6D53D923D9ABEF2C5613DBA89A1BE5F8E4B3D4A962EBD13493DBEBC52B73C3A3298BAD03E4C3D572D48BE893FA53DB0B2443E997C343DA62C843E4FF4473C86B58B3D81AB21BE82B48EBE76D6EB3ED3F1F2BC5C4B113ED506143D1FC1B9BE21CF343E0AF9EEBDBFF626BEB22476BE571FA2BD0DB4A0BDBA27C5BBF42A333E7475013D7F357CBE04C8523E67F321BC6C16863E396746BE342649BDB1628D3DE36A663E8819173EBC58B2BD575B9E3EB1D2823E81A1B5BEC5B65C3EDC9B863D9858C9BD21BCA83EA8FE003DEC09D83DC671A0BDE80F03BDBEE4883EF2D1E2BD",
      torch_tensor_6_torch.float32_11: "0x040000001A1C9ABC7CE23D3E831F29BCFBDA993D516DAA3CBFB142BE",
      torch_tensor_6_torch.float32_10: "0x04000000D998B13F5DE1B03F7A4E9F3F9A35523F2A117B3F3EA9943F",
      torch_tensor_6_torch.float32_9: "0x0400000020F4703F33804F3FBA440C3FD4EFAC3F17BE643F5D5D493F",
      torch_tensor_6_torch.float32_8: "0x040000002C81893E6C8F5DBD3FE0643EBE9750BEA6F1CDBE743C3ABE",
      torch_tensor_6_4_1_1_torch.float32: "0x04000000E9E1493E0E2CA9BD02609B3F46EFD2BD9211B13E743A5CBE8026B43E98C1F2BEC6588A3EE939023F5E6D893F7F3E2EBF3CB1393F231E8ABF9E4E94BE2271A33E091184BEF0BAA6BE2D072BBF3EE1063E141DF2BE52A00CBF5C0531BE6D569F3E",
      torch_tensor_6_torch.float32_7: "0x040000001CA79D3D904FA0BE316F87BC36D7353EBE80AB3DFA54CBBB",
      torch_tensor_6_torch.float32_6: "0x04000000A4E5A93F04C78A3F217D023F15CC083F5705A43FB4E2733F",
      torch_tensor_6_torch.float32_5: "0x0400000014F3A93FAC9BB03F6A5D643F0637123FA189693FDC7CA03F",
      torch_tensor_6_torch.float32_4: "0x040000000AFF833E0B49E13DDDA28DBEFFDCB53DC12F9D3E4CCE99BD",
      torch_tensor_6_6_3_3_torch.float32: "0x040000006D6483BEDE488A3DE7E5183B58FCE9BDBCFAB93C9B8BAABD0FD80D3E0DD0A53D20565CBD33863CBDDDEF053E22375A3EB394FCBD2C47B8BD92C55E3ECE8DB7BD608082BDA15148BEFEA108BEB831613E6EC9193CE93ABB3D3D22F2BDC8AD0FBE1C3837BE36692B3D2559B93DAC4DBD3E2B99C23E9F06943DD02B5ABE5BB53D3DC5EA49BDB7B0C53C10DB09BE6F294B3AFF49E63D6E71DFBE6C4CFB3E2C3F803D72D285BE577534BE5B02433E414778BD58ECF5BDA49F563EF6154E3E48A5AB3D489DE4BD706DC73E2952E4BA2CB0B8BD51332E3E4A3B0CBEC56DFABD9D4C5BBEEFB2A23E641C443DF92131BE8A585FBD768E733E221B813EAF07763D44056CBE2FF644BD72F6ABBDBB4B87BEEBA816BC7F5A3A3E37A277BE83B1E43EDF741F3E8F28373C6BF7563EEC6CF6BDD8899F3D8DF8A83D493B873E9384BD3D9B8BD43EB7D9FA3D0305F43DFC86A63D95DA97BC36018A3ED483613D1C4732BD7B343C3EA8FBAA3DDEAFA03DB8A509BED813B13EFE910B3EC922DABD2F42823DB3032C3EA984DC3C0565A23DF4023E3E7769EC3DCB39CDBC452A43BEB73A17BD9D9F9ABC650F2A3EF2B50A3E1512503EDEBB09BD27A72BBEB08228BE75D94F3E30CCC5BD106DB1BDF54586BE6F97A63E63D597BE2006983DCDDCF23CAD0C053DD194283D5101583D1A42443E27F7923D7E9835BE302002BE1A233BBD41747E3E2F0BD6BD3D0DE5BDE827633E04C9643E01F4FA3D7207D1BDC61809BE213ADD3D89E834BDA23B1C3ED5D3793DAB8D18BED1CBBBBDA7648FBD0A1494BE7271643C2B9DF6BD411D4BBE0C8009BEBE2C4CBDE63EBD3C58D2E43E2462F9BEBF7C42BEF1613F3D4828873E81A3363B01B18F3DEDAD2CBEBF4C843D6DD87D3E7B88FFBDCE9553BE17FF7E3E83DD41BE9682143CF50C923D7E40363C720472BE202C38BE8E8C893DFFF3133EB71579BDFD9588BE9E560BBE8AB388BDE473A33EACBE2D3F792214BF780A8A3E40CBD53EB82B66BE4B8C6C3C6C4370BE56F4AFBEE96AB1BEDE0721BD64D60ABDC319CF3E166FE23C89A63E3E1C86D1BD5DA41BBC61FD11BE424199BE3F812ABB78F3983DE239BCBD1EEDF33D2D577FBEB9278CBE47EE2EBE35ABDFBD50259A3E0066653EB2E630BEB4E88A3EB55FC03C2A271D3ECBB3D53D92882ABE7756EA3DF51516BED2B05DBE39BF023D617D6FBDE15E61BE9D9806BE2B07D6BD56B5E33D7948003E32FAB73D9B78C43CF1CB9ABE9DEB373D57B5C5BC2E42263E43F6CFBDB472323DAF5023BEDDE122BC285B273EFAF700BEE0426E3EBF6C3B3E80EDBFBD061B363EE735C6BD9CF573BE1C91F63DC74D50BE69CE86BE05C246BE574D61BE159A433E4933673EBE71813C3BECE5BEC3E0E0BD4AFEB93D32AEE73DADB59CBDC0C37ABDBB1902BDB00B77BD4E79AEBDDD8786BC78CD383EBB451FBE4E34D8BD2A7E2DBE16D1E4BD1C01ABBE02F9BA3DDF2A5EBEFB34963E374F503E26C5323DF82CBA3DA42E813EDF5B80BD459B893DFD8D14BE67E6AD3EEF9D48BC91B5543EAA2B4ABDE818F6BDA08D073EFA159CBDECF0A4BE9DB6F5BDC8F33EBE9F22813EE97F423E956FAD3D280DA3BD06B7323D026643BC1E2B813DD9863A3D480E4FBE26749BBE7D8B093EA1288BBD1B688DBEC3FBC9BD1423FEBDBF354EBE6A112FBE6252ACBE960D2ABDC51F8E3CB4CDE1BD378BD13DD6C290BD08EF67BD92DFD03DA33F163F400EADBE66099F3D5B4C433D7B22633E5B31BBBE914DD4BD553C623E41E3FD3D3FC51E3D747F7F3E509459BE18C57EBE04759DBD859F2C3CCBF51CBE7BF8943E3145353E1ADBCCBE",
      torch_tensor_6_torch.float32_3: "0x04000000256E8BBE299189BE2AC897BDBB0D54BE6D9DB0BD9C31A63D",
      torch_tensor_6_torch.float32_2: "0x040000006CB6253F9331963F9CCC7A3F2CEC2E3F8D53533FAC59633F",
      torch_tensor_6_torch.float32_1: "0x0400000092C1BA3FA73A9A3FDEF0A53F94BB5B3F9B62823FDA769B3F",
      torch_tensor_6_torch.float32: "0x04000000D7C09A3E918AB4BDCB08CF3E9B0F373D51A8E63E7CFA373E",
      torch_tensor_6_4_3_3_torch.float32: "0x04000000E238A93DDF6CC3BEFDBDE5BC64DE543C2317A7BEB210053E337B893E92C8753BFB345FBE2F11D5BD05850CBD64F720BE2670323C5A1AFF3C7D2E9CBD751250BC56743ABEB3C13ABC16C8BF3D3254883DE685543E03887A3CE732213E1BFC273E6F0A50BCC79254BE2F426EBEA94107BE8833983C622B1FBDA092DEBDC671EB3DC273693E8B9336BE1B7500BE1048803E36C822BE5F7D39BD027A6BBEB380D9BB9F34783EE8C8A6BC946ACFBD92C2703EA7247FBD1B847ABEB9A355BE973F4FBE0755B13E8FC3DFBE7A35A93E4F50CFBD37F3003EAEF484BE0E05383E1E16943D2574303B73C10BBD5526833DEA2ED13D4847E6BD72D8073E118CD03DFA414E3C7E8D8F3D238A433E3B7FF83DCE9871BE56EB8A3C6B88AFBD84F3273C87B9E83D0BBDF5BD304AAD3E43250FBB25F242BE2AAEAB3CB8318D3B7D6395BE697D143E5FE84EBDC07F57BE09F2063E0BE556BEEF39ACBC28E3FFBD5BE50A3E280F733E506F22BE6F1321BE68FC08BEA64E4A3E558799BDF9AD5FBE50AE183E87BF25BD87838BBDD908943EA18B2F3ED22A603E128DE8BC49BF63BEFC6CA1BE6904803CEED632BE74480B3DD08571BE8EBD06BEFA543C3D331D1F3D6088173DBD83FC3D50786EBD4E94133EA5BA7E3E440E5CBD10C2963EA94894BB5AD9BFBC1886BB3EC97E15BCFECE5BBE32C5BF3D9EB546BE7515B2BDEF80393EC03A883D46862A3EB156483EC130FA3DC67A9CBD22C67CBC6DA7683EE74EAABD4F88B3BE8E9D343D372F273EE4578E3EAF93ED3D0E9EFC3C2DA528BE41E723BEC490FE3D4450A13D2EFF03BE1350163C1D631B3E54AA463EC926A43ADCF867BE954B653E0AC5E03C2C4BC93D103083BE064A99BC21F0E3BD79019D3C1FA64A3E6C88693D1912E33DCAC7073E161400BE79F907BE53735DBBA4A5FE3CBAA5D4BDA0684D3E61A5923DEC88AE3E5FD481BDCBC400BE224EDF3E7FCBA3BE4D0E163E11E69E3DD70589BEF525803E799B34BE450DFDBDF6BC8CBD148313BE143A81BCBA5E88BED5104DBDA1B3D9BD3175873C71FC593D6A51F2BD74F79FBE22EB3B3DAFEE26BD17ED3B3DDFFE733E586C8CBE9DEA0BBEE4A6E4BD7A935B3E39309FBED3CA36BE6D6E943D00F744BE90C206BD75C93FBD9D80183EFF9F8C3D6F6F1B3D6DB0FEBDEF1C8A3E35971BBD8B7FA23D9D604E3E0131763E4784B73E61E388BE920D9ABACF6910BE",
      torch_tensor_4_torch.float32_39: "0x04000000A79AA6BEDF3A6D3E623CD13DFB42AEBD",
      torch_tensor_4_torch.float32_38: "0x04000000C735563FE02B063FA516113FD8CD063F",
      torch_tensor_4_torch.float32_37: "0x04000000DE67843F33293B3F6156863FE587993F",
      torch_tensor_4_torch.float32_36: "0x04000000F25916BE70FD063D23CB2C3D94E77C3D",
      torch_tensor_4_4_3_3_torch.float32_7: "0x0400000099AA8E3E7AA2AA3D4EEF7EBEB30300BE8040BFBD198801BF27C831BCC4165DBEFA1C023D2361D03EB7966ABE372BC2BECD8D00BECEF41CBFCE7B99BE8D1622BD8215C8BDF84098BEA1319A3EF51664BE2ACB1BBB283504BD695CA73E05B93FBE79A8A3BE607C123F1ADF2EBB247862BC6126E63E438D623E9784FEBC6277053D0612B53E8C0A4B3E5AC36FBE74F105BEC8AC49BEF34A8F3D3821E63D5885983EBB9459BDCD667DBD35DB44BEAF5921BF947B75BEA43811BF616891BEEFF04DBE99805DBE223AF2BCE41760BDE238D83D6C6A9BBE0BA1B7BE7797AC3D626C7C3E920814BEE36364BEE88D8E3CF509DBBC1D2B9CBD1C13923E4C31993E13BC06BF30D458BE91DB99BC400EAC3D2E3F00BF1F3D52BC27FA903EE59981BEE1708ABEC7100D3FB37D8EBDA61F7ABB309A96BE55EF4FBB39F6CD3D564900BE814E9DBE6D42633EC14FB4BE13A23EBE75A041BD13C44F3EE05571BE13130EBE49F6C13D7B928C3E7D7B083E3E8C14BBBF6716BE5F8818BE33F3D63B2532D6BDE57F173D246C19BDCC0E8A3C1402FABDC0FAE2BB24383DBE43D1823D95C820BEE3E165BE1DD4073E4D4804BF3D7F913EEE28AF3E5D13873EE0D91E3EFD8F373E0A48013F8F73F6BDC8A8DEBD752C2B3E4CE574BC617F42BE6F5CF4BA44378DBDF8E43B3E14300A3E6DFFAE3C53C30F3E83E13BBECAD1963D63041B3E47396DBEDC28D2BDD7BF983E285E733C1257353DEF56A53E832DD1BDF4C8B83E6DC585BE00D5123E01269F3DA5BA91BE5A645EBE1F7D92BC777CC6BE8FC8123E6C67853DBE3CADBC",
      torch_tensor_4_torch.float32_35: "0x04000000615B28BDAB13393D29A1A8BD6BF3E43C",
      torch_tensor_4_torch.float32_34: "0x040000008BD2803F523EAA3F2C324B3FD2D7AE3F",
      torch_tensor_4_torch.float32_33: "0x040000004EA0983FF1A1B33F61400C3F6A8DA73F",
      torch_tensor_4_torch.float32_32: "0x040000006475113EBC4E48BDD80F0C3EF6B65EBD",
      torch_tensor_4_4_3_3_torch.float32_6: "0x04000000BC217E3E6558F2BDADEFA13D5EDE1B3E7886FB3EE46DFC3D94DD073E84E00CBE14A5F23CCDC137BE5325D2BC2AFB0D3C2760C63C075B90BEAC08C7BD6E40FF3D67C314BC6FA6063DB49CDABEE8209FBEC1DB003E71012CBE0FC7C4BD1EA19BBE13C38CBD28BC933DE509513ED50F07BEF16DC6BDD137F3BDBC54F4BDB77068BE1DF89F3D27E8E53C6BAE42BDB6C2843EA9F1123CEFE600BE1D7C86BE186063BE1B3628BDAFD11B3F1B3CA0BDE91476BED54F51BDB58796BD97A5C7BD6A4B883EE088803E9C18F33D3EED3D3D040D233E1E058CBE27EAE63E7532283D548E80BE355C4E3E8FC67E3E68900A3FA7B834BE9A803C3D954512BEF69BE0BD1264823E7A50C3BDA1B1BB3CF043C23CB44FBABEE067453D05DE08BDF26BA1BE5A62FD3CC348933E7E6F79BE90EBE9BD255EC4BE9EC3B5BC5C9A103D23EB253E63C3BB3ECE346C3C1427F8BDF66E6B3E8DEA393D8666B13DADCE5B3E7C0D4D3EC412FD3A509186BE478D283E7EB34C3C7DFB2C3E18691DBE2BF8173E7FA94A3E0509863D7287EA3D6470BFBB471517BEDA21E43D80F5E4BE26D05B3D220C293E82115BBE3516E83DA04B18BD88852BBE382776BE5339A5BE137EB0BE06AB5BBD528086397CC6A63EC671EDBD52364B3E8A5DCDBE3C8FDA3D4E4841BEEE52D53D8F9E87BCEED2623CF3759B3EF9522EBD0C367A3E4D16D2BD637E4F3E7B6B673E4784C93E480101BE74BEADBD9EB74C3EF06D4EBE2B5124BD3E3F283E628DB43DA656D93E0B7F8ABE25AF4C3E443FA5BE18A38B3DB4285E3E5932F2BCBF22993D010F16BD",
      torch_tensor_4_torch.float32_31: "0x0400000020710DBE29E357BEA64B0D3E3B7E9B3E",
      torch_tensor_4_torch.float32_30: "0x04000000B0CE8D3FA0092F3F90DC823FD5B27D3F",
      torch_tensor_4_torch.float32_29: "0x0400000010BDBA3FFCE3913FC9213B3FD6C86C3F",
      torch_tensor_4_torch.float32_28: "0x04000000EF4E93BDACD50BBD87FC083E396B063E",
      torch_tensor_4_4_1_1_torch.float32: "0x04000000A74F27BFA36FF8BD1947B93EFFBB873F4D4704BFF3E00CBE21B01EBE03F5883DD3102DBE87E01C3E9B6E003E74602F3F45321C3E078D033F27B5B4BDE3C97C3F",
      torch_tensor_4_torch.float32_27: "0x0400000021790B3C4E71743E8D6C9D3E89C51B3E",
      torch_tensor_4_torch.float32_26: "0x04000000C29C953F5A7D8D3F15E5BB3FCEE1A33F",
      torch_tensor_4_torch.float32_25: "0x040000002F2C373F6E9D4D3F3365253F9C9EAE3F",
      torch_tensor_4_torch.float32_24: "0x04000000EC9308BEAAEDB9BD897664BDCBFF04BD",
      torch_tensor_4_4_3_3_torch.float32_5: "0x04000000D58EFDBE916C85BEDD92A53E401B0C3EA4CE0DBC40806EBE6C55E23E5F732B3EB91ADB3DC95A19BE2C6966BE5186AD3D5BFE0F3D47C806BF3A5962BE0030DE3EAA73123F3DFD2C3EDBA0D1BE1FB7A2BD6809DABE7BCDD3BE6991573B59AB413EDCBFA5BE9EC129BD0459ECBD3F074CBEED2033BD32BC8EBEE87C0EBE68380C3D3455803E76DC8DBE13D2A2BD7569BC3E2061983D52459C3D285850BE6BACA03EB1F6853D422698BD1AFCC93D96FDC0BD02B46D3EB4B3E1BD63DC943E7453C8BDE0D9373D9792883D03A828BE1246C03CFF9642BE38A107BCEEF5923E051C5B3EDCEC293E011E2ABDA4E0ACBD63AEF1BC17F57CBEA21134BEDED5C0BD0A2CBBBD262EA03D8307193EF86D12BE0AA107BFB24B413E19974CBD5EC66D3EA520873EAB993E3E0524D23EDAA0563E138D44BD7730BD3C8233ABBDDBE5A33D35BFFBBCF2E74BBED4C60ABD9CBAC2BD02DA193E7A44AA3D02D1F7BDA96812BD8B7589BD28D1903D6298283E8BBD403EC55F07BF0DCBB6BD08A899BEEA29B83E700A36BE437C22BD63740F3E7F4B8A3EB6D01A3FBCAB193EF22EFCBBABB7E1BE21D12F3E8147CE3EF63C5E3EF334033EAEF98E3E61F4F43CC832073E1910A8BEEF50683E50E8273F1D6A0D3C20CCD23DF8CE08BF68CE8B3ED553D2BE62CA89BCB40E663E7F3842BE5796B23E409F55BE6081783EA6E77C3E7B1AFA3DDE5198BC794A5BBEAB2A07BEBF332EBEEB101DBF5C2019BD1A71A2BEA74182BC0BDF5E3E32899D3D24B31DBE4316DABE4726573E0EE8943EDFE2D6BCF30C35BEB563E33D33C3233E",
      torch_tensor_4_torch.float32_23: "0x040000008C29003E59A8C2BD8A99AF3D6C461FBE",
      torch_tensor_4_torch.float32_22: "0x040000005497723F99434B3F80389B3FF18B963F",
      torch_tensor_4_torch.float32_21: "0x04000000C5BC883F68E9903F84919D3F8545563F",
      torch_tensor_4_torch.float32_20: "0x040000002806273E9FA51C3DE040B5BD488A763E",
      torch_tensor_4_4_3_3_torch.float32_4: "0x040000003896A0BE07AD213EF28ED93EAB43A3BE0D3DD33D407386BE1A5225BFD5EFCE3D46FC4DBECE6E29BE7434493ECA9158BE0125CF3E58CF11BEB7A08FBDCF6A0A3D6592CB3D59C1443E88E15ABE234C473D11FB6C3E91EF02BEC1817BBCCD16CF3DF3D61C3E445CBBBDADECF1BD83C1B73D6349E4BBDBA41F3E7665213DBD58E6BD2907643E3B40BABE8E276B3E9387D4BDDBEBBE3E70BB58BEFB51BA3E8E98643E42EF133E22CBA33DE589F13D79087CBE404CAA3E88802F3D5AEE903E463AFCBE44FA1E3EA341C93D9C71CBBC46B3633E2C41883D19CFBA3DA090533DFB82BEBE3CFDB33EDEFFB03E905AADBE99551B3EC2658ABDDA2D913D837CEA3D18C4353E88A9203E9957F5BE704C85BED7A0B1BEBC83863EA97C02BEAEAC1FBE5AFEDE3DB0E8473EFBF43FBE1ADC61BDAC495BBCC8E57BBEC8DFC5BCBB5FAA3E5CFBCABC658209BCACD9F43DD7DA303F38F79B3E682F6EBE3991BFBDEF8BBB3C996CE43D2A12DB3D63C086BE8551D3BEB88AFEBD44BA54BEA63750BD9188D13EA9BE2FBE81E5193ED04019BE22EFBF3E9A7B14BFAEED51BE7FF5903DC730F4BD035A2FBD2F25593EFE4905BE7803D43C13DCF5BA0F5EEEBD787280BE0966833E87638C3D9ABB68BEC41F09B95F6B4FBE57E88A3EA30DB53E530F953AE7479C3C7984D2BE923FC03D0A2A4F3E7A4D2ABE773171BDEED4BC3EDF19CBBD3393933E595B133EF2AC2F3DBF08813D35D8873E9263563DF8738ABE3250793D9A2D0D3F1C733D3E827EB13CDE59CEBD4477BC3E455A853E800CC93CB6E8A73ED7AE51BE2CE15ABE",
      torch_tensor_4_torch.float32_19: "0x04000000E851B6BD7988913DDFCC133E7ADA61BC",
      torch_tensor_4_torch.float32_18: "0x0400000031C7B33FDC0CB43F47B74E3F6091993F",
      torch_tensor_4_torch.float32_17: "0x040000007DBE1F3FDFF0983F0053113FC5BA253F",
      torch_tensor_4_torch.float32_16: "0x04000000DAC59F3D92171F3DCDC5963ECFC3C43D",
      torch_tensor_4_4_3_3_torch.float32_3: "0x04000000DDE197BD61E72B3E9F9B77BEDE08ABBDF68AB6BD0BA5B53E3ADEBDBE78718FBD8D525A3E6C61CCBCC2FABFBEA4E7A8BE766CAA3EA8E7043FCAB6A0BEB10DA4BE929C60BAA92B7F3E0F9A1C3FEB52A5BE3605AD3D70D4FC3D9AE2663EDC85853E39A68BBED8A84A3D4F42B9BDDCA0E0BE67E6863EF55B49BE964350BE4C2A5DBE4F8732BD2FCC21BBB4B151BECFF345BD95FE463E004F8F3E17840D3EA3AD93BDDC75BFBE4D8F47BEAF33353D58CBF6BE162FDC3D5F87353CE3EEF53DF19839BEA818CD3BA9559C3DA8DB4C3E0C143DBED70E04BFEADA30BE8189CBBDCA29193DC5AAF0BD55559BBE9B66403EDF2735BE480699BE7663CABE610855BD41BE31BDCB5481BD13FB2BBE4E1E09BF50EFAABECF84473EDA34C4BD8D8558BE9FE2783D4861023F639CA33E3996733D28AA343DE328AC3D69F36BBE1206A6BED008F9BD30C9673D4D3EA23D2EFF38BF0B8C6ABF41F89DBC06FBFBBD155513BD0C96C43D179192BE192A9B3E67CD90BD74B1B73E7F50E6BDB918993EF2C79F3D510E7DBC615952BD5F46763C8EB374BE4C6675BE30E78A3D7B6EEDBEF366D0BBDC91AFBE61F911BEC49BB93D0FBF82BECCC53DBEFC40E33B4A0211BE948380BD1383EABD9F8D363E598C3B3E1C903CBE3778983ED56383BE34AAD73D57FA773E2F055E3E024D8E3E5B7D97BE14C847BFFDA26C3ECA150F3E7FA1213EF21D3F3ECCCFDDBEF916DE3D36428EBE9820013F541B9E3DE80E543D0800413D8C9D0FBE67ED54BEE470153E1B7B71BE570C06BE0630D3BDF6AA9E3E9C95D23CD2AC103EF2EFC7BE",
      torch_tensor_4_torch.float32_15: "0x04000000922014BE18FFA4BE29AF363EDB1752BC",
      torch_tensor_4_torch.float32_14: "0x04000000108F813FBFD07F3F0AE1993F71A9803F",
      torch_tensor_4_torch.float32_13: "0x04000000C539153FA5624F3F43E26A3FEB769D3F",
      torch_tensor_4_torch.float32_12: "0x040000002BA77A3E503E0FBEB78DB2BD77518ABE",
      torch_tensor_4_4_3_3_torch.float32_2: "0x040000005B672B3D456D1ABE1D3052BEAF20C93E9A32D4BE077ABDBD6EF39FBD10C502BDDD98033E2F63953D933D413E1C29023FD6EEE83E7BFF873E3932B73D633459BE3F9D3A3EFE24A9BEB90A13BE45FD70BD485507BE499D27BE6D51F03D54C99B3DB0AE99BDDC92AA3ED1651E3ED80999BEC74F3DBEBA1EC83D54E86B3EE7C44ABE20255F3DA49D9BBDF05D6CBEFDD021BE0BC98FBD43711DBD3D049DBE71A448BDF9FCB33EDD294E3E00E3F2BDDDE4483EBF2CB4BD2A5209BE190819BDC77E4DBD8177DDBEA60F253E41C203BE6357C5BDC2085C3E280595BE7A82DABEAD7EA0BEBFFF84BDD8061D3E23E4C73E1192583EFCE812BF1C1FA13D03DDD13E130A27BD7503C13D05A378BE964F53BE53846CBEE09FA03E89AFABBE7FDECC3EBF5613BF395A7EBE15E74E3D64D932BE611C083E13B975BD2C1B2FBE83D5AF3DE78ED93D003261BDF443223DB4DFB8BCCF7787BE668073BE304CF93CEE2E5CBE19BE303E815144BE80A9443E4FA9CDBE2C2E49BEDB64FC3E6803CEBD85C8A4BE75108BBE39D01DBE6809353EA8B53FBE5717BD3D2C0F1C3B8C7604BEF42CE0BD30AD65BEC7F765BEA116B0BE2DA1D63E041DD5BE11AC553EA4DA023FDAF2BDBED04272BD07291ABF0B6EABBD006BC23DB98E643BEFA0803C4F0E08BE3D8C97BE56205C3D3F31E5BE2F03513E07A581BE309C87BE42BD84BEAA1EB63DDDC31FBEA5AEA7BED5EA0FBE8C62FBBDD621203E55BC173E81B5CCBCB274713EB2E332BE90CD863EE8AD1DBE4158403E2C56743EC5884D3D1766A73E4BF1D73CC404B3BD6F70883E",
      torch_tensor_4_torch.float32_11: "0x04000000D51673BE583E593D73F1CF3D5904F23D",
      torch_tensor_4_torch.float32_10: "0x040000006779BF3FE8C5A83FF8B4A73F20DE633F",
      torch_tensor_4_torch.float32_9: "0x0400000076E9023F803A543FD040823FA0B4793F",
      torch_tensor_4_torch.float32_8: "0x04000000A63778BEEDF09FBEB575D03ABBD483BD",
      torch_tensor_4_4_3_3_torch.float32_1: "0x040000006B57963DF3CBBBBD2B93FF3C007045390EB7EF3D0418053EF0C3DB3DD3BEB03D4A0A033E8B4688BC38F7223E3357B1BDB67BEEBD605CE2BC8E50B33DF052DABD0BF5E03CC0DBECBCCB4BF53D9661B33D938CEF3DDEA682BD78D0CC3DF8FDE23DA6C4BEBDE27E2A3EDB35CD3D10F1B4BD9031093D20FF03BD06D0183D87B8183ED02854BD00FD463C0BB8A8BC7630D63D2B19403D6BF2153CCB3386BC20FA1BBED75024BE32190C3E90D921BD36F2BA3D96DA6C3C1316F13D0EE0EB3D46E145BDD64781BD3B0D0CBE4EFBD7BDB03BB63DBBE6FBBDEBF222BC3670C8BCF09C863DE3A1B0BD28A7B93DA4E4133E78EAD5BD8ACA0D3E73B4AC3D9E8EB93D407ECDBD2B96053EFB536D3DBA8608BE6E01E13D204ECFBD403143BCA61B1BBE488628BE702A073EAFC919BE6B0E70BCE3F2F9BD4BC003BEF6D3193DBB8C55BDC2CA21BE1059673DA3F4C4BD9B53213EAB1445BCD67DB73BD0786E3DF32D973DAB29313B0606AB3DC6FE71BD48F4E3BD96F9F03DA0F1EFBDEB5259BC2B1D563C2BEED43D3E9997BD4311C5BDEE65C43DABB4BEBA54EB01BE58A8F2BD483D1FBEE8BB9DBDCB291EBE2C5529BE6E4CE7BDA3F420BE969F663C80CE943C13989BBD544714BE6A350F3E001BA8BB1EA8A13D76E995BD00A5293CD70E26BE866FA1BD3887B93DD6E54ABD6C78113EB038833D50A8653DC0DF05BE741D06BE5B945D3D301DF13DE348B4BD463D1A3DEB065BBD80F63B3CE082153E48E7E43D6B9F043D388A09BE40D004BC4B44CEBCA38F04BE569E9A3B3FAD253EDBEE27BDD8EBD93D2BCFAEBC",
      torch_tensor_4_torch.float32_7: "0x040000003AD6403E3522EC3DB81FA3BD145A1DBE",
      torch_tensor_4_torch.float32_6: "0x040000002FC20F3F696ABC3FA4B11E3FEE82B33F",
      torch_tensor_4_torch.float32_5: "0x04000000CB318D3FFDA5713F26FD2C3F47F8A33F",
      torch_tensor_4_torch.float32_4: "0x04000000AC5395BE74479D3DC52B06BE0CB180BD",
      torch_tensor_4_4_3_3_torch.float32: "0x04000000348203BE0CEE01BE00CBD5BBBC0E0D3E468507BDABDFA1BD6E901DBE20A6FC3D60BBDDBC183EBDBD8BCA0E3E0B58C9BD16982DBDF395963D7E7BEEBD5814AF3DE3DC293EFB14CCBD9E63953D00E5C93B2710083E8025CEBBEBB6783D56F9CDBBF61BE4BC0B55A4BC931BD1BD36BDC03D9685923D56F0EA3DF41528BE98CDCFBD58FCB13D2E9F923D38B8B6BD2B73173EABC5553CC66A14BE6618CABDA2932ABEEEB7213EE0ADFDBC5EC4003EE4AD11BE1AED1FBE7686B73CD6FF6DBDF09B333DFB8F043EB6283BBD5AFD273EB640803D76DDE83D763AD7BC4786033E1B7DADBD8EBAD03D40EF9B3C06EB953DC0A559BCFB396DBD560140BB93A8F63DE08E39BD0E05C73D033BB73DEE53993D0E3D013E766A82BCE07AFEBC535AC53DCB2CCBBDF3F5013ED3901EBEAB76FC3AFEEA8FBD3831103E63D3BDBDC60C69BD00AAFCBB580A903D801700BEE36BA6BDD3F490BD13919A3DB41211BEE41F0F3E0E298D3D068074BD6B6C2BBCF2431EBEDB72143E00D703BEB65BA9BC0B0AE83DFEA3B6BD23DBE23DF03F333D363F01BE87D31F3E9673CE3D17D508BE8E2D873D2B816D3DE65BD83D98E30D3E56DDB2BD5637783C2B7C0BBE72AA253ED3F0073ED07DABBD0E5AA9BD3F1B0E3E56700CBCF6598BBC56B9423D8659D83D10F028BE968DEFBC56654EB990CCC6BD43D7A7BDC249223EEB67F1BDC605DF3D3BB7243DCB936FBD5B4BA5BDAB2953BDE032133E0805FBBDC7D602BE331529BEFB9FA93DEBED1EBC2BACACBDC64C8CBD0F49183EE0B69B3C9B11E73DDBEC0C3E409F1EBEDEEE8ABD",
      torch_tensor_4_torch.float32_3: "0x0400000022EE0A3EDE864A3D00CFE2BD967BA53B",
      torch_tensor_4_torch.float32_2: "0x0400000042B4B13FCC98983FEB5A4E3F60F4933F",
      torch_tensor_4_torch.float32_1: "0x04000000450B523F985D893FBE079E3F053E4A3F",
      torch_tensor_4_torch.float32: "0x04000000C87718BE853206BE910F603E3CA5073E",
      torch_tensor_4_3_7_7_torch.float32: "0x04000000011CA83D7E0579BC36FA9EBD235DA53D6EBD8ABD2420853DB964C93B99F20C3D0678B73B486CC43C6BA2183DB0A591BDB09BE43B880D20BD609C823D8A4C41BD14B60E3DB398D83CCC865CBDE4B82DBDAEB345BB6C29373B912B3ABC1810353D10962DBD844F3DBD72D93C3DD2536BBDD6F979BCBB47BABB79D3053B7E0798BDF4B1FFBCB6A98D3D655015BD7BACABBB3249503D359749BD5C0B953D2FEF62BD7951A7BC53D2B6BA5FA36E3DC0B7313D08D35A3D5315F43C4C6342BD5CCAAB3C1EB3783DB6CC41BD2C774E3DE5588C3D7EBF5ABD8DDE4C3DE0747E3DAB22D03B2798383DC975A6BD27EC913D5C9A1C3DFE7DCA3C9C23A13D11C5AA3C54BB063D1E5399BD414126BD7B1C563DA9D9A3BDD510CDBC19F99ABDD2B447BC92D3923D83CC9B3BB238B23BE6FECE3C994F963DD4845FBDD473973DE467C7BC3973F73C1991AEBC60F8A6BCE984BABC461EA0BD069F33BC34F481BD9B20653DE865583D44D073BD82EB61BDABCEE63C9AD7623D072D893D2F5E5E3D1A3F4D3DDABE243D1C98843D958D213D05ED28BCE146833DBBB444BD49DA113D30F22C3B3DDCABBCC9852DBD646AFEBAE9FAA7BDD19A3F3C2F4D083D01709FBD4D3A4ABD80BB5FBDB39E9FBD12200FBD8396C1BB26F2823DB868D83BD9DBBFBC67FB70BDD3D26A3D2ECE04BCB12F1FBDAD08BD3BEBE231BCDE0687BC7953363B60B085BC46CC1DBD0D441E3D4007FE3CC41FE13B2232563D377B773DD880613DB30C56BD30703A3CF0CC123DB0D62D3D6602A43C7FF466BDEF71C4BC9F669E3DDBC238BD4D24813D30B7B3BCCE834CBDF7A88FBDB2DC0ABCBF21A33CD5F35C3DE66E43BD670C8C3C5D490FBD97F34B3D992406BD8BB882BB5B34A43D9E741DBDCBEF0C3D4A2E97BDFA2DBA3CD3F9853CDDBC76BDBABD6C3D2EF0613D55E79BBD006E523CCE29633D0AA832BBE366913D34899BBD083C8A3DF0865BBD40B38FBD5F158BBD9301183DCCDCA0BD5ECF4ABD8E943EBD556DA7BD653A763D563514BD6AB1B03BB37A2F3D270C4D3DAC400FBDFE4367BD2B111ABD59BC1E3C9FA0803D1095E5BCCE48ECBC56FEDE3B87C8BF3C5B9B993DBC87313C45192FBCB926FDBC25E4983B8A6DFFBCF2DDC0BC7673D83C354F8F3DC8B2993DEABBD0BAFA85BEBB53C689BD34D660BD5792EE3C6A2AD7BC06E1043C4714CDBA1FE2CABC1E12903D577194BC8DA437BDA1B6CE3C81B219BC29AB9B3D02EDA6BDE40A273CF0E5093D88CAA8BDFC897CBDD30E183D68851BBD4B1B86BD97A57E3D82ABD83C225081BC6F2E6D3D4C5AF73CD2F9A63CA1C638BDEBBB2C3C245E07BD53BA36BDDCAF49BD6EEF213D5431E23C08A7A63C801B583D05B30C3D96257FBDBDEE2A3CBD1A273DA91D25BDD5EC3DBDAB06A33D01705ABD27B0993DD638CDBCAE2776BD557321BD9C42183CFCE11DBDD3A13CBD9FBCA83DA42554BD1E72F6BBAD9B6C3CA392BBBCE32D9B3C0B7C2ABD8339A53DCB99A9BCA6A5A2BD499E503D539575BC80D0BA3C8E9B88BD728F373C6BE59FBDF8B35BBDA9ECC43C769B28BD836D713A0F827ABDFBDB0CBCBBEA82BD0DACA63DFFFA95BD0B1142BD736D54BB52EE663D9874A8BDD5A179BC4A07EABCD0C9953D230404BD8A91A4BD31DB78BDE075A13DC3A8833C5F005DBD7A7479BDA7B078BD7EDE7F3DEDD61B3DDB7526BD9DE1233C6826813D3F3D8ABDF7E37E3C402725BD324A85BD3F6FEEBCA16868BD7A7D31BD99014BBDCF1F4CBAE8021F3D9F8C9E3D6CC7913DF4A4F2BC644E33BD6C8677BC85664EBCEA5B953D88E6AA3BEEBF163D7CFF933DD866FBBC0C268CBD295C32BDF38C463DCB43A23D49F3A2BD19BD9BBDB25FDDBCAD11A13D015347BD6918B73C0EB324BDA9FFDD3C61C737BD37535FBDBE9755BD1B41963D0AAB843D7E14023C54ECCABCB24467BDC1A1DBBB1CBB7C3C68D494BD1EA89ABD167E5A3DCC3E8E3D1ECF783D71B8A5BD80B30BBD2432113BBC799CBDB5C9023D34AC31BD8546CBBC0D66A43D677F84BD790502BD9DC2173DA03A8D3CD4D7F7BC96F653BD8699A4BDD7EE483DA72B99BA6CE0A63DC5132DBDEC99923DE71301BB343875BDD8B13EBDF425DB3C3AC6B8BB0931F1BC6ACFA1BD4935EEBC6777803DB0D780BD1AA02F3D55CE80BDF3FD6CBB42D0A83C1F6D81BC51668DBC96F405BDA7FFA03DEC6125BD9040713DE0F288BC6F8E11BDECBD523B8E25123D207EC93A018C693C708288BC680A983D031D2BBCFFD99E3B108EA8BD99A493BD78CB683D881501BD25270C3D209136BDA4565A3C64CE1FBDA5D4363DB005753C704F1F3D7C9545BDEC4464BC04699CBD1663CA3BB7018F3D8CE070BDFF3E9ABD8355363D1E9B49BD051FA3BD318A54BD029042BC7824DBBB8E19593BFAC5963D2962963D5DD45E3D49CC62BCA3CF41BD1A61593C181222BDBBE82ABDCA8F95BDF155A83C58340A3DE985A7BD86E90EBDF7C18BBD8194903CF17AF63C78D046BD155368BD2749273DA61960BD62DE1FBCE50FA83DCE1844BD524579BDB16969BCF532AA3CB71A523D5DB1683DCF1482BD80EE9B3DAC14AC3CA2F4C2BC69A280BD4134E2BC03B8B3BCD7E378BDC7052DBDFBC932BCBF63E7BCD746DE3C960BA23C1A8B2FBD520A863CD5F8973BF4FFEEBC58FAA53D236B6F3CDB9ABF3CE5AF353D52917B3CF4B53D3DF4B19B3D9F2E773C3ABB41BDF506C4BC5F36A5BCA302153D495880BCD73F36BB687295BC4DB58FBD67B885BD5A85B33C0DA7B23CAF2120BC98A3E93B7D0A8ABD821B98BD8E29CA3C7724813D3689923DF3CC10BD4E2B9F3D1ADEA7BCD09A35BDAD482F3DADE1CF3B956970BD8DFA64BD3A7E17BD90A1213DA287883B64C69A3D0F0795BCACEA19BBA1ADE13CC342A73DB5C93ABD2BECEA3CBD4091BC1DA1B2BA312F90BD82FD1F3D87CEC23C9163F23CF085DE3C10DC2FBD01BB81BD7087793C007655BC8A30103D474F973D71DB763B3FCD343DEE62443D70AA693D350109BAF2737D3D49E8843CA0B9983D1E321FBD24BA47BDDD6674BD2AA2863AB8C2C73CAED0F3BBB3FA99BDD0D58BBD7BDE1E3D98ADEC3C8E0D3EBCCC00D8BBA93D76BCBB0A7CBDEBA26B3D2343CBBC86103DBD53B6273DEAF4F5BB9FFE94BD959D243C680F393D8EC88ABDBEBD73BD4F3EA0BD99E2053D02BDC7BCB278BEBC0B580CBD7529D2BA0336BBB96B7D793CDD7255BC80F9B9BCC8BEA83D4F0F703CC02CA13B5F504DBD14AF8E3C3C3F89BDD8864FBD30B0713D4C70393CF99D1BBDC091EDBBF6685CBD2F90EDBC6F05293B53978DBDE395E5BC9DDC303D2B519F3DF3D20FBC"
    }
  }
#-}
