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
    %cst_3 = arith.constant dense_resource<torch_tensor_10_4_torch.float32> : tensor<10x4xf32> loc(#loc23)
    %cst_4 = arith.constant dense_resource<torch_tensor_4_torch.float32_79> : tensor<4xf32> loc(#loc39)
    %cst_5 = arith.constant dense_resource<torch_tensor_4_torch.float32_78> : tensor<4xf32> loc(#loc39)
    %cst_6 = arith.constant dense_resource<torch_tensor_4_torch.float32_77> : tensor<4xf32> loc(#loc39)
    %cst_7 = arith.constant dense_resource<torch_tensor_4_torch.float32_76> : tensor<4xf32> loc(#loc39)
    %cst_8 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_15> : tensor<4x4x3x3xf32> loc(#loc40)
    %cst_9 = arith.constant dense_resource<torch_tensor_4_torch.float32_75> : tensor<4xf32> loc(#loc41)
    %cst_10 = arith.constant dense_resource<torch_tensor_4_torch.float32_74> : tensor<4xf32> loc(#loc41)
    %cst_11 = arith.constant dense_resource<torch_tensor_4_torch.float32_73> : tensor<4xf32> loc(#loc41)
    %cst_12 = arith.constant dense_resource<torch_tensor_4_torch.float32_72> : tensor<4xf32> loc(#loc41)
    %cst_13 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_14> : tensor<4x4x3x3xf32> loc(#loc42)
    %cst_14 = arith.constant dense_resource<torch_tensor_4_torch.float32_71> : tensor<4xf32> loc(#loc46)
    %cst_15 = arith.constant dense_resource<torch_tensor_4_torch.float32_70> : tensor<4xf32> loc(#loc46)
    %cst_16 = arith.constant dense_resource<torch_tensor_4_torch.float32_69> : tensor<4xf32> loc(#loc46)
    %cst_17 = arith.constant dense_resource<torch_tensor_4_torch.float32_68> : tensor<4xf32> loc(#loc46)
    %cst_18 = arith.constant dense_resource<torch_tensor_4_4_1_1_torch.float32_2> : tensor<4x4x1x1xf32> loc(#loc47)
    %cst_19 = arith.constant dense_resource<torch_tensor_4_torch.float32_67> : tensor<4xf32> loc(#loc39)
    %cst_20 = arith.constant dense_resource<torch_tensor_4_torch.float32_66> : tensor<4xf32> loc(#loc39)
    %cst_21 = arith.constant dense_resource<torch_tensor_4_torch.float32_65> : tensor<4xf32> loc(#loc39)
    %cst_22 = arith.constant dense_resource<torch_tensor_4_torch.float32_64> : tensor<4xf32> loc(#loc39)
    %cst_23 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_13> : tensor<4x4x3x3xf32> loc(#loc40)
    %cst_24 = arith.constant dense_resource<torch_tensor_4_torch.float32_63> : tensor<4xf32> loc(#loc41)
    %cst_25 = arith.constant dense_resource<torch_tensor_4_torch.float32_62> : tensor<4xf32> loc(#loc41)
    %cst_26 = arith.constant dense_resource<torch_tensor_4_torch.float32_61> : tensor<4xf32> loc(#loc41)
    %cst_27 = arith.constant dense_resource<torch_tensor_4_torch.float32_60> : tensor<4xf32> loc(#loc41)
    %cst_28 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_12> : tensor<4x4x3x3xf32> loc(#loc42)
    %cst_29 = arith.constant dense_resource<torch_tensor_4_torch.float32_59> : tensor<4xf32> loc(#loc39)
    %cst_30 = arith.constant dense_resource<torch_tensor_4_torch.float32_58> : tensor<4xf32> loc(#loc39)
    %cst_31 = arith.constant dense_resource<torch_tensor_4_torch.float32_57> : tensor<4xf32> loc(#loc39)
    %cst_32 = arith.constant dense_resource<torch_tensor_4_torch.float32_56> : tensor<4xf32> loc(#loc39)
    %cst_33 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_11> : tensor<4x4x3x3xf32> loc(#loc40)
    %cst_34 = arith.constant dense_resource<torch_tensor_4_torch.float32_55> : tensor<4xf32> loc(#loc41)
    %cst_35 = arith.constant dense_resource<torch_tensor_4_torch.float32_54> : tensor<4xf32> loc(#loc41)
    %cst_36 = arith.constant dense_resource<torch_tensor_4_torch.float32_53> : tensor<4xf32> loc(#loc41)
    %cst_37 = arith.constant dense_resource<torch_tensor_4_torch.float32_52> : tensor<4xf32> loc(#loc41)
    %cst_38 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_10> : tensor<4x4x3x3xf32> loc(#loc42)
    %cst_39 = arith.constant dense_resource<torch_tensor_4_torch.float32_51> : tensor<4xf32> loc(#loc46)
    %cst_40 = arith.constant dense_resource<torch_tensor_4_torch.float32_50> : tensor<4xf32> loc(#loc46)
    %cst_41 = arith.constant dense_resource<torch_tensor_4_torch.float32_49> : tensor<4xf32> loc(#loc46)
    %cst_42 = arith.constant dense_resource<torch_tensor_4_torch.float32_48> : tensor<4xf32> loc(#loc46)
    %cst_43 = arith.constant dense_resource<torch_tensor_4_4_1_1_torch.float32_1> : tensor<4x4x1x1xf32> loc(#loc47)
    %cst_44 = arith.constant dense_resource<torch_tensor_4_torch.float32_47> : tensor<4xf32> loc(#loc39)
    %cst_45 = arith.constant dense_resource<torch_tensor_4_torch.float32_46> : tensor<4xf32> loc(#loc39)
    %cst_46 = arith.constant dense_resource<torch_tensor_4_torch.float32_45> : tensor<4xf32> loc(#loc39)
    %cst_47 = arith.constant dense_resource<torch_tensor_4_torch.float32_44> : tensor<4xf32> loc(#loc39)
    %cst_48 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_9> : tensor<4x4x3x3xf32> loc(#loc40)
    %cst_49 = arith.constant dense_resource<torch_tensor_4_torch.float32_43> : tensor<4xf32> loc(#loc41)
    %cst_50 = arith.constant dense_resource<torch_tensor_4_torch.float32_42> : tensor<4xf32> loc(#loc41)
    %cst_51 = arith.constant dense_resource<torch_tensor_4_torch.float32_41> : tensor<4xf32> loc(#loc41)
    %cst_52 = arith.constant dense_resource<torch_tensor_4_torch.float32_40> : tensor<4xf32> loc(#loc41)
    %cst_53 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_8> : tensor<4x4x3x3xf32> loc(#loc42)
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
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc25)
      %209 = arith.addf %in, %208 : f32 loc(#loc25)
      linalg.yield %209 : f32 loc(#loc25)
    } -> tensor<4xf32> loc(#loc25)
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%4 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc2)), %out: f32 loc(callsite(#loc6 at #loc2))):
      %208 = math.sqrt %in : f32 loc(#loc25)
      linalg.yield %208 : f32 loc(#loc25)
    } -> tensor<4xf32> loc(#loc25)
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%5 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc2)), %out: f32 loc(callsite(#loc6 at #loc2))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc25)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc25)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc25)
      linalg.yield %209 : f32 loc(#loc25)
    } -> tensor<4xf32> loc(#loc25)
    %expanded = tensor.expand_shape %cst_103 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc25)
    %expanded_106 = tensor.expand_shape %6 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc25)
    %7 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2, %expanded : tensor<1x4x32x32xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x32x32xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc2)), %in_202: f32 loc(callsite(#loc6 at #loc2)), %out: f32 loc(callsite(#loc6 at #loc2))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc25)
      linalg.yield %208 : f32 loc(#loc25)
    } -> tensor<1x4x32x32xf32> loc(#loc25)
    %8 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %expanded_106 : tensor<1x4x32x32xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x32x32xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc2)), %in_202: f32 loc(callsite(#loc6 at #loc2)), %out: f32 loc(callsite(#loc6 at #loc2))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc25)
      linalg.yield %208 : f32 loc(#loc25)
    } -> tensor<1x4x32x32xf32> loc(#loc25)
    %expanded_107 = tensor.expand_shape %cst_100 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc25)
    %9 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %expanded_107 : tensor<1x4x32x32xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x32x32xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc2)), %in_202: f32 loc(callsite(#loc6 at #loc2)), %out: f32 loc(callsite(#loc6 at #loc2))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc25)
      linalg.yield %208 : f32 loc(#loc25)
    } -> tensor<1x4x32x32xf32> loc(#loc25)
    %expanded_108 = tensor.expand_shape %cst_99 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc25)
    %10 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9, %expanded_108 : tensor<1x4x32x32xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<1x4x32x32xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc2)), %in_202: f32 loc(callsite(#loc6 at #loc2)), %out: f32 loc(callsite(#loc6 at #loc2))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc25)
      linalg.yield %208 : f32 loc(#loc25)
    } -> tensor<1x4x32x32xf32> loc(#loc25)
    %11 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%10 : tensor<1x4x32x32xf32>) outs(%0 : tensor<1x4x32x32xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc2)), %out: f32 loc(callsite(#loc13 at #loc2))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc26)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc26)
      linalg.yield %209 : f32 loc(#loc26)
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
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %209 = arith.addf %in, %208 : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%18 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %20 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%19 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc41)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %expanded_111 = tensor.expand_shape %cst_97 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %expanded_112 = tensor.expand_shape %20 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %21 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17, %expanded_111 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %22 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%21, %expanded_112 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %expanded_113 = tensor.expand_shape %cst_95 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %23 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%22, %expanded_113 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %expanded_114 = tensor.expand_shape %cst_94 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %24 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%23, %expanded_114 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %25 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%24 : tensor<1x4x16x16xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc44)
      linalg.yield %209 : f32 loc(#loc44)
    } -> tensor<1x4x16x16xf32> loc(#loc44)
    %padded_115 = tensor.pad %25 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x4x16x16xf32> to tensor<1x4x18x18xf32> loc(#loc40)
    %26 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_115, %cst_93 : tensor<1x4x18x18xf32>, tensor<4x4x3x3xf32>) outs(%16 : tensor<1x4x16x16xf32>) -> tensor<1x4x16x16xf32> loc(#loc40)
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_91 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %209 = arith.addf %in, %208 : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%27 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %29 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%28 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc39)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %expanded_116 = tensor.expand_shape %cst_92 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %expanded_117 = tensor.expand_shape %29 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %30 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%26, %expanded_116 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %31 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30, %expanded_117 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %expanded_118 = tensor.expand_shape %cst_90 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %32 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%31, %expanded_118 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %expanded_119 = tensor.expand_shape %cst_89 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %33 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32, %expanded_119 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %34 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%33, %15 : tensor<1x4x16x16xf32>, tensor<1x4x16x16xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc3 at #loc2)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %208 : f32 loc(#loc35)
    } -> tensor<1x4x16x16xf32> loc(#loc35)
    %35 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%34 : tensor<1x4x16x16xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc45)
      linalg.yield %209 : f32 loc(#loc45)
    } -> tensor<1x4x16x16xf32> loc(#loc45)
    %padded_120 = tensor.pad %35 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc32)), %arg2: index loc(callsite(#loc1 at #loc32)), %arg3: index loc(callsite(#loc1 at #loc32)), %arg4: index loc(callsite(#loc1 at #loc32))):
      tensor.yield %cst : f32 loc(#loc42)
    } : tensor<1x4x16x16xf32> to tensor<1x4x18x18xf32> loc(#loc42)
    %36 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_120, %cst_88 : tensor<1x4x18x18xf32>, tensor<4x4x3x3xf32>) outs(%16 : tensor<1x4x16x16xf32>) -> tensor<1x4x16x16xf32> loc(#loc42)
    %37 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_86 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %209 = arith.addf %in, %208 : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%37 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %39 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%38 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc41)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %expanded_121 = tensor.expand_shape %cst_87 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %expanded_122 = tensor.expand_shape %39 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %40 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%36, %expanded_121 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %41 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40, %expanded_122 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %expanded_123 = tensor.expand_shape %cst_85 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %42 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%41, %expanded_123 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %expanded_124 = tensor.expand_shape %cst_84 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %43 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%42, %expanded_124 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x16x16xf32> loc(#loc41)
    %44 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43 : tensor<1x4x16x16xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc44)
      linalg.yield %209 : f32 loc(#loc44)
    } -> tensor<1x4x16x16xf32> loc(#loc44)
    %padded_125 = tensor.pad %44 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x4x16x16xf32> to tensor<1x4x18x18xf32> loc(#loc40)
    %45 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_125, %cst_83 : tensor<1x4x18x18xf32>, tensor<4x4x3x3xf32>) outs(%16 : tensor<1x4x16x16xf32>) -> tensor<1x4x16x16xf32> loc(#loc40)
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_81 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %209 = arith.addf %in, %208 : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %47 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%46 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %48 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%47 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc39)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %expanded_126 = tensor.expand_shape %cst_82 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %expanded_127 = tensor.expand_shape %48 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %49 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %expanded_126 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %50 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%49, %expanded_127 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %expanded_128 = tensor.expand_shape %cst_80 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %51 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%50, %expanded_128 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %expanded_129 = tensor.expand_shape %cst_79 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %52 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%51, %expanded_129 : tensor<1x4x16x16xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x16x16xf32> loc(#loc39)
    %53 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%52, %35 : tensor<1x4x16x16xf32>, tensor<1x4x16x16xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc13 at #loc36)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %208 : f32 loc(#loc35)
    } -> tensor<1x4x16x16xf32> loc(#loc35)
    %54 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%53 : tensor<1x4x16x16xf32>) outs(%12 : tensor<1x4x16x16xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc45)
      linalg.yield %209 : f32 loc(#loc45)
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
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %209 = arith.addf %in, %208 : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %59 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%58 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %60 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%59 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc41)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %expanded_131 = tensor.expand_shape %cst_77 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %expanded_132 = tensor.expand_shape %60 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %61 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%57, %expanded_131 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %62 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%61, %expanded_132 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %expanded_133 = tensor.expand_shape %cst_75 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %63 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%62, %expanded_133 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %expanded_134 = tensor.expand_shape %cst_74 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %64 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%63, %expanded_134 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %65 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%64 : tensor<1x4x8x8xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc44)
      linalg.yield %209 : f32 loc(#loc44)
    } -> tensor<1x4x8x8xf32> loc(#loc44)
    %padded_135 = tensor.pad %65 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x4x8x8xf32> to tensor<1x4x10x10xf32> loc(#loc40)
    %66 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_135, %cst_73 : tensor<1x4x10x10xf32>, tensor<4x4x3x3xf32>) outs(%56 : tensor<1x4x8x8xf32>) -> tensor<1x4x8x8xf32> loc(#loc40)
    %67 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_71 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %209 = arith.addf %in, %208 : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %68 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%67 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %69 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%68 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc39)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %expanded_136 = tensor.expand_shape %cst_72 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %expanded_137 = tensor.expand_shape %69 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %70 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66, %expanded_136 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %71 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%70, %expanded_137 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %expanded_138 = tensor.expand_shape %cst_70 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %72 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71, %expanded_138 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %expanded_139 = tensor.expand_shape %cst_69 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %73 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%72, %expanded_139 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %74 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%54, %cst_68 : tensor<1x4x16x16xf32>, tensor<4x4x1x1xf32>) outs(%56 : tensor<1x4x8x8xf32>) -> tensor<1x4x8x8xf32> loc(#loc47)
    %75 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_66 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc46)
      %209 = arith.addf %in, %208 : f32 loc(#loc46)
      linalg.yield %209 : f32 loc(#loc46)
    } -> tensor<4xf32> loc(#loc46)
    %76 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%75 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = math.sqrt %in : f32 loc(#loc46)
      linalg.yield %208 : f32 loc(#loc46)
    } -> tensor<4xf32> loc(#loc46)
    %77 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%76 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc46)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc46)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc46)
      linalg.yield %209 : f32 loc(#loc46)
    } -> tensor<4xf32> loc(#loc46)
    %expanded_140 = tensor.expand_shape %cst_67 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %expanded_141 = tensor.expand_shape %77 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %78 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%74, %expanded_140 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %208 : f32 loc(#loc46)
    } -> tensor<1x4x8x8xf32> loc(#loc46)
    %79 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%78, %expanded_141 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %208 : f32 loc(#loc46)
    } -> tensor<1x4x8x8xf32> loc(#loc46)
    %expanded_142 = tensor.expand_shape %cst_65 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %80 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%79, %expanded_142 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %208 : f32 loc(#loc46)
    } -> tensor<1x4x8x8xf32> loc(#loc46)
    %expanded_143 = tensor.expand_shape %cst_64 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %81 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%80, %expanded_143 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %208 : f32 loc(#loc46)
    } -> tensor<1x4x8x8xf32> loc(#loc46)
    %82 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%73, %81 : tensor<1x4x8x8xf32>, tensor<1x4x8x8xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %208 : f32 loc(#loc35)
    } -> tensor<1x4x8x8xf32> loc(#loc35)
    %83 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%82 : tensor<1x4x8x8xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc45)
      linalg.yield %209 : f32 loc(#loc45)
    } -> tensor<1x4x8x8xf32> loc(#loc45)
    %padded_144 = tensor.pad %83 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc32)), %arg2: index loc(callsite(#loc1 at #loc32)), %arg3: index loc(callsite(#loc1 at #loc32)), %arg4: index loc(callsite(#loc1 at #loc32))):
      tensor.yield %cst : f32 loc(#loc42)
    } : tensor<1x4x8x8xf32> to tensor<1x4x10x10xf32> loc(#loc42)
    %84 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_144, %cst_63 : tensor<1x4x10x10xf32>, tensor<4x4x3x3xf32>) outs(%56 : tensor<1x4x8x8xf32>) -> tensor<1x4x8x8xf32> loc(#loc42)
    %85 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_61 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %209 = arith.addf %in, %208 : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %86 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%85 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %87 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%86 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc41)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %expanded_145 = tensor.expand_shape %cst_62 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %expanded_146 = tensor.expand_shape %87 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %88 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%84, %expanded_145 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %89 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%88, %expanded_146 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %expanded_147 = tensor.expand_shape %cst_60 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %90 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%89, %expanded_147 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %expanded_148 = tensor.expand_shape %cst_59 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %91 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%90, %expanded_148 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x8x8xf32> loc(#loc41)
    %92 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%91 : tensor<1x4x8x8xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc44)
      linalg.yield %209 : f32 loc(#loc44)
    } -> tensor<1x4x8x8xf32> loc(#loc44)
    %padded_149 = tensor.pad %92 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x4x8x8xf32> to tensor<1x4x10x10xf32> loc(#loc40)
    %93 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_149, %cst_58 : tensor<1x4x10x10xf32>, tensor<4x4x3x3xf32>) outs(%56 : tensor<1x4x8x8xf32>) -> tensor<1x4x8x8xf32> loc(#loc40)
    %94 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_56 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %209 = arith.addf %in, %208 : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %95 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%94 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %96 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%95 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc39)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %expanded_150 = tensor.expand_shape %cst_57 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %expanded_151 = tensor.expand_shape %96 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %97 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%93, %expanded_150 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %98 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%97, %expanded_151 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %expanded_152 = tensor.expand_shape %cst_55 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %99 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%98, %expanded_152 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %expanded_153 = tensor.expand_shape %cst_54 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %100 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%99, %expanded_153 : tensor<1x4x8x8xf32>, tensor<4x1x1xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x8x8xf32> loc(#loc39)
    %101 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%100, %83 : tensor<1x4x8x8xf32>, tensor<1x4x8x8xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc13 at #loc36)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %208 : f32 loc(#loc35)
    } -> tensor<1x4x8x8xf32> loc(#loc35)
    %102 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%101 : tensor<1x4x8x8xf32>) outs(%55 : tensor<1x4x8x8xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc45)
      linalg.yield %209 : f32 loc(#loc45)
    } -> tensor<1x4x8x8xf32> loc(#loc45)
    %padded_154 = tensor.pad %102 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc32)), %arg2: index loc(callsite(#loc1 at #loc32)), %arg3: index loc(callsite(#loc1 at #loc32)), %arg4: index loc(callsite(#loc1 at #loc32))):
      tensor.yield %cst : f32 loc(#loc42)
    } : tensor<1x4x8x8xf32> to tensor<1x4x10x10xf32> loc(#loc42)
    %103 = tensor.empty() : tensor<1x4x4x4xf32> loc(#loc42)
    %104 = linalg.fill ins(%cst : f32) outs(%103 : tensor<1x4x4x4xf32>) -> tensor<1x4x4x4xf32> loc(#loc42)
    %105 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_154, %cst_53 : tensor<1x4x10x10xf32>, tensor<4x4x3x3xf32>) outs(%104 : tensor<1x4x4x4xf32>) -> tensor<1x4x4x4xf32> loc(#loc42)
    %106 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_51 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %209 = arith.addf %in, %208 : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %107 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%106 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %108 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%107 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc41)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %expanded_155 = tensor.expand_shape %cst_52 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %expanded_156 = tensor.expand_shape %108 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %109 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%105, %expanded_155 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x4x4xf32> loc(#loc41)
    %110 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%109, %expanded_156 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x4x4xf32> loc(#loc41)
    %expanded_157 = tensor.expand_shape %cst_50 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %111 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%110, %expanded_157 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x4x4xf32> loc(#loc41)
    %expanded_158 = tensor.expand_shape %cst_49 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %112 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%111, %expanded_158 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x4x4xf32> loc(#loc41)
    %113 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%112 : tensor<1x4x4x4xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc44)
      linalg.yield %209 : f32 loc(#loc44)
    } -> tensor<1x4x4x4xf32> loc(#loc44)
    %padded_159 = tensor.pad %113 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x4x4x4xf32> to tensor<1x4x6x6xf32> loc(#loc40)
    %114 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_159, %cst_48 : tensor<1x4x6x6xf32>, tensor<4x4x3x3xf32>) outs(%104 : tensor<1x4x4x4xf32>) -> tensor<1x4x4x4xf32> loc(#loc40)
    %115 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_46 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %209 = arith.addf %in, %208 : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %116 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%115 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %117 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%116 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc39)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %expanded_160 = tensor.expand_shape %cst_47 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %expanded_161 = tensor.expand_shape %117 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %118 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%114, %expanded_160 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x4x4xf32> loc(#loc39)
    %119 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%118, %expanded_161 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x4x4xf32> loc(#loc39)
    %expanded_162 = tensor.expand_shape %cst_45 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %120 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%119, %expanded_162 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x4x4xf32> loc(#loc39)
    %expanded_163 = tensor.expand_shape %cst_44 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %121 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%120, %expanded_163 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x4x4xf32> loc(#loc39)
    %122 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%102, %cst_43 : tensor<1x4x8x8xf32>, tensor<4x4x1x1xf32>) outs(%104 : tensor<1x4x4x4xf32>) -> tensor<1x4x4x4xf32> loc(#loc47)
    %123 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_41 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc46)
      %209 = arith.addf %in, %208 : f32 loc(#loc46)
      linalg.yield %209 : f32 loc(#loc46)
    } -> tensor<4xf32> loc(#loc46)
    %124 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%123 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = math.sqrt %in : f32 loc(#loc46)
      linalg.yield %208 : f32 loc(#loc46)
    } -> tensor<4xf32> loc(#loc46)
    %125 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%124 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc46)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc46)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc46)
      linalg.yield %209 : f32 loc(#loc46)
    } -> tensor<4xf32> loc(#loc46)
    %expanded_164 = tensor.expand_shape %cst_42 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %expanded_165 = tensor.expand_shape %125 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %126 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%122, %expanded_164 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %208 : f32 loc(#loc46)
    } -> tensor<1x4x4x4xf32> loc(#loc46)
    %127 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%126, %expanded_165 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %208 : f32 loc(#loc46)
    } -> tensor<1x4x4x4xf32> loc(#loc46)
    %expanded_166 = tensor.expand_shape %cst_40 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %128 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%127, %expanded_166 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %208 : f32 loc(#loc46)
    } -> tensor<1x4x4x4xf32> loc(#loc46)
    %expanded_167 = tensor.expand_shape %cst_39 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %129 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%128, %expanded_167 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %208 : f32 loc(#loc46)
    } -> tensor<1x4x4x4xf32> loc(#loc46)
    %130 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%121, %129 : tensor<1x4x4x4xf32>, tensor<1x4x4x4xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %208 : f32 loc(#loc35)
    } -> tensor<1x4x4x4xf32> loc(#loc35)
    %131 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%130 : tensor<1x4x4x4xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc45)
      linalg.yield %209 : f32 loc(#loc45)
    } -> tensor<1x4x4x4xf32> loc(#loc45)
    %padded_168 = tensor.pad %131 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc32)), %arg2: index loc(callsite(#loc1 at #loc32)), %arg3: index loc(callsite(#loc1 at #loc32)), %arg4: index loc(callsite(#loc1 at #loc32))):
      tensor.yield %cst : f32 loc(#loc42)
    } : tensor<1x4x4x4xf32> to tensor<1x4x6x6xf32> loc(#loc42)
    %132 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_168, %cst_38 : tensor<1x4x6x6xf32>, tensor<4x4x3x3xf32>) outs(%104 : tensor<1x4x4x4xf32>) -> tensor<1x4x4x4xf32> loc(#loc42)
    %133 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_36 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %209 = arith.addf %in, %208 : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %134 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%133 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %135 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%134 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc41)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %expanded_169 = tensor.expand_shape %cst_37 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %expanded_170 = tensor.expand_shape %135 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %136 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%132, %expanded_169 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x4x4xf32> loc(#loc41)
    %137 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%136, %expanded_170 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x4x4xf32> loc(#loc41)
    %expanded_171 = tensor.expand_shape %cst_35 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %138 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%137, %expanded_171 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x4x4xf32> loc(#loc41)
    %expanded_172 = tensor.expand_shape %cst_34 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %139 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%138, %expanded_172 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x4x4xf32> loc(#loc41)
    %140 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%139 : tensor<1x4x4x4xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc44)
      linalg.yield %209 : f32 loc(#loc44)
    } -> tensor<1x4x4x4xf32> loc(#loc44)
    %padded_173 = tensor.pad %140 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x4x4x4xf32> to tensor<1x4x6x6xf32> loc(#loc40)
    %141 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_173, %cst_33 : tensor<1x4x6x6xf32>, tensor<4x4x3x3xf32>) outs(%104 : tensor<1x4x4x4xf32>) -> tensor<1x4x4x4xf32> loc(#loc40)
    %142 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_31 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %209 = arith.addf %in, %208 : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %143 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%142 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %144 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%143 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc39)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %expanded_174 = tensor.expand_shape %cst_32 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %expanded_175 = tensor.expand_shape %144 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %145 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%141, %expanded_174 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x4x4xf32> loc(#loc39)
    %146 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%145, %expanded_175 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x4x4xf32> loc(#loc39)
    %expanded_176 = tensor.expand_shape %cst_30 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %147 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%146, %expanded_176 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x4x4xf32> loc(#loc39)
    %expanded_177 = tensor.expand_shape %cst_29 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %148 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%147, %expanded_177 : tensor<1x4x4x4xf32>, tensor<4x1x1xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x4x4xf32> loc(#loc39)
    %149 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%148, %131 : tensor<1x4x4x4xf32>, tensor<1x4x4x4xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc13 at #loc36)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %208 : f32 loc(#loc35)
    } -> tensor<1x4x4x4xf32> loc(#loc35)
    %150 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%149 : tensor<1x4x4x4xf32>) outs(%103 : tensor<1x4x4x4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc45)
      linalg.yield %209 : f32 loc(#loc45)
    } -> tensor<1x4x4x4xf32> loc(#loc45)
    %padded_178 = tensor.pad %150 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc32)), %arg2: index loc(callsite(#loc1 at #loc32)), %arg3: index loc(callsite(#loc1 at #loc32)), %arg4: index loc(callsite(#loc1 at #loc32))):
      tensor.yield %cst : f32 loc(#loc42)
    } : tensor<1x4x4x4xf32> to tensor<1x4x6x6xf32> loc(#loc42)
    %151 = tensor.empty() : tensor<1x4x2x2xf32> loc(#loc42)
    %152 = linalg.fill ins(%cst : f32) outs(%151 : tensor<1x4x2x2xf32>) -> tensor<1x4x2x2xf32> loc(#loc42)
    %153 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_178, %cst_28 : tensor<1x4x6x6xf32>, tensor<4x4x3x3xf32>) outs(%152 : tensor<1x4x2x2xf32>) -> tensor<1x4x2x2xf32> loc(#loc42)
    %154 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_26 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %209 = arith.addf %in, %208 : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %155 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%154 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %156 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%155 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc41)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %expanded_179 = tensor.expand_shape %cst_27 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %expanded_180 = tensor.expand_shape %156 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %157 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%153, %expanded_179 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x2x2xf32> loc(#loc41)
    %158 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%157, %expanded_180 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x2x2xf32> loc(#loc41)
    %expanded_181 = tensor.expand_shape %cst_25 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %159 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%158, %expanded_181 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x2x2xf32> loc(#loc41)
    %expanded_182 = tensor.expand_shape %cst_24 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %160 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%159, %expanded_182 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x2x2xf32> loc(#loc41)
    %161 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%160 : tensor<1x4x2x2xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc44)
      linalg.yield %209 : f32 loc(#loc44)
    } -> tensor<1x4x2x2xf32> loc(#loc44)
    %padded_183 = tensor.pad %161 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x4x2x2xf32> to tensor<1x4x4x4xf32> loc(#loc40)
    %162 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_183, %cst_23 : tensor<1x4x4x4xf32>, tensor<4x4x3x3xf32>) outs(%152 : tensor<1x4x2x2xf32>) -> tensor<1x4x2x2xf32> loc(#loc40)
    %163 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_21 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %209 = arith.addf %in, %208 : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %164 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%163 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %165 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%164 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc39)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %expanded_184 = tensor.expand_shape %cst_22 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %expanded_185 = tensor.expand_shape %165 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %166 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%162, %expanded_184 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x2x2xf32> loc(#loc39)
    %167 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%166, %expanded_185 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x2x2xf32> loc(#loc39)
    %expanded_186 = tensor.expand_shape %cst_20 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %168 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%167, %expanded_186 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x2x2xf32> loc(#loc39)
    %expanded_187 = tensor.expand_shape %cst_19 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %169 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%168, %expanded_187 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x2x2xf32> loc(#loc39)
    %170 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%150, %cst_18 : tensor<1x4x4x4xf32>, tensor<4x4x1x1xf32>) outs(%152 : tensor<1x4x2x2xf32>) -> tensor<1x4x2x2xf32> loc(#loc47)
    %171 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_16 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc46)
      %209 = arith.addf %in, %208 : f32 loc(#loc46)
      linalg.yield %209 : f32 loc(#loc46)
    } -> tensor<4xf32> loc(#loc46)
    %172 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%171 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = math.sqrt %in : f32 loc(#loc46)
      linalg.yield %208 : f32 loc(#loc46)
    } -> tensor<4xf32> loc(#loc46)
    %173 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%172 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc46)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc46)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc46)
      linalg.yield %209 : f32 loc(#loc46)
    } -> tensor<4xf32> loc(#loc46)
    %expanded_188 = tensor.expand_shape %cst_17 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %expanded_189 = tensor.expand_shape %173 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %174 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%170, %expanded_188 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %208 : f32 loc(#loc46)
    } -> tensor<1x4x2x2xf32> loc(#loc46)
    %175 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%174, %expanded_189 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %208 : f32 loc(#loc46)
    } -> tensor<1x4x2x2xf32> loc(#loc46)
    %expanded_190 = tensor.expand_shape %cst_15 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %176 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%175, %expanded_190 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %208 : f32 loc(#loc46)
    } -> tensor<1x4x2x2xf32> loc(#loc46)
    %expanded_191 = tensor.expand_shape %cst_14 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc46)
    %177 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%176, %expanded_191 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc43)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc6 at #loc43))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc46)
      linalg.yield %208 : f32 loc(#loc46)
    } -> tensor<1x4x2x2xf32> loc(#loc46)
    %178 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%169, %177 : tensor<1x4x2x2xf32>, tensor<1x4x2x2xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc43)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %208 : f32 loc(#loc35)
    } -> tensor<1x4x2x2xf32> loc(#loc35)
    %179 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%178 : tensor<1x4x2x2xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc45)
      linalg.yield %209 : f32 loc(#loc45)
    } -> tensor<1x4x2x2xf32> loc(#loc45)
    %padded_192 = tensor.pad %179 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc32)), %arg2: index loc(callsite(#loc1 at #loc32)), %arg3: index loc(callsite(#loc1 at #loc32)), %arg4: index loc(callsite(#loc1 at #loc32))):
      tensor.yield %cst : f32 loc(#loc42)
    } : tensor<1x4x2x2xf32> to tensor<1x4x4x4xf32> loc(#loc42)
    %180 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_192, %cst_13 : tensor<1x4x4x4xf32>, tensor<4x4x3x3xf32>) outs(%152 : tensor<1x4x2x2xf32>) -> tensor<1x4x2x2xf32> loc(#loc42)
    %181 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_11 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc41)
      %209 = arith.addf %in, %208 : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %182 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%181 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = math.sqrt %in : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %183 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%182 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc41)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc41)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc41)
      linalg.yield %209 : f32 loc(#loc41)
    } -> tensor<4xf32> loc(#loc41)
    %expanded_193 = tensor.expand_shape %cst_12 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %expanded_194 = tensor.expand_shape %183 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %184 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%180, %expanded_193 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc32)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x2x2xf32> loc(#loc41)
    %185 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%184, %expanded_194 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x2x2xf32> loc(#loc41)
    %expanded_195 = tensor.expand_shape %cst_10 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %186 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%185, %expanded_195 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x2x2xf32> loc(#loc41)
    %expanded_196 = tensor.expand_shape %cst_9 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc41)
    %187 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%186, %expanded_196 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %in_202: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc6 at #loc31))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc41)
      linalg.yield %208 : f32 loc(#loc41)
    } -> tensor<1x4x2x2xf32> loc(#loc41)
    %188 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%187 : tensor<1x4x2x2xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc31)), %out: f32 loc(callsite(#loc13 at #loc34))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc44)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc44)
      linalg.yield %209 : f32 loc(#loc44)
    } -> tensor<1x4x2x2xf32> loc(#loc44)
    %padded_197 = tensor.pad %188 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index loc(callsite(#loc1 at #loc30)), %arg2: index loc(callsite(#loc1 at #loc30)), %arg3: index loc(callsite(#loc1 at #loc30)), %arg4: index loc(callsite(#loc1 at #loc30))):
      tensor.yield %cst : f32 loc(#loc40)
    } : tensor<1x4x2x2xf32> to tensor<1x4x4x4xf32> loc(#loc40)
    %189 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_197, %cst_8 : tensor<1x4x4x4xf32>, tensor<4x4x3x3xf32>) outs(%152 : tensor<1x4x2x2xf32>) -> tensor<1x4x2x2xf32> loc(#loc40)
    %190 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_6 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.truncf %cst_101 : f64 to f32 loc(#loc39)
      %209 = arith.addf %in, %208 : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %191 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%190 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = math.sqrt %in : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %192 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%191 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.cmpf one, %in, %cst : f32 loc(#loc39)
      cf.assert %208, "unimplemented: tensor with zero element" loc(#loc39)
      %209 = arith.divf %cst_0, %in : f32 loc(#loc39)
      linalg.yield %209 : f32 loc(#loc39)
    } -> tensor<4xf32> loc(#loc39)
    %expanded_198 = tensor.expand_shape %cst_7 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %expanded_199 = tensor.expand_shape %192 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %193 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%189, %expanded_198 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc1 at #loc30)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.subf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x2x2xf32> loc(#loc39)
    %194 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%193, %expanded_199 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x2x2xf32> loc(#loc39)
    %expanded_200 = tensor.expand_shape %cst_5 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %195 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%194, %expanded_200 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.mulf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x2x2xf32> loc(#loc39)
    %expanded_201 = tensor.expand_shape %cst_4 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32> loc(#loc39)
    %196 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%195, %expanded_201 : tensor<1x4x2x2xf32>, tensor<4x1x1xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc6 at #loc29)), %out: f32 loc(callsite(#loc6 at #loc29))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc39)
      linalg.yield %208 : f32 loc(#loc39)
    } -> tensor<1x4x2x2xf32> loc(#loc39)
    %197 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%196, %179 : tensor<1x4x2x2xf32>, tensor<1x4x2x2xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc6 at #loc29)), %in_202: f32 loc(callsite(#loc13 at #loc36)), %out: f32 loc(callsite(#loc15 at #loc24))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc35)
      linalg.yield %208 : f32 loc(#loc35)
    } -> tensor<1x4x2x2xf32> loc(#loc35)
    %198 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%197 : tensor<1x4x2x2xf32>) outs(%151 : tensor<1x4x2x2xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc15 at #loc24)), %out: f32 loc(callsite(#loc13 at #loc36))):
      %208 = arith.cmpf ugt, %in, %cst : f32 loc(#loc45)
      %209 = arith.select %208, %in, %cst : f32 loc(#loc45)
      linalg.yield %209 : f32 loc(#loc45)
    } -> tensor<1x4x2x2xf32> loc(#loc45)
    %199 = tensor.empty() : tensor<1x4x1x1xf32> loc(#loc37)
    %200 = linalg.fill ins(%cst : f32) outs(%199 : tensor<1x4x1x1xf32>) -> tensor<1x4x1x1xf32> loc(#loc37)
    %201 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%198 : tensor<1x4x2x2xf32>) outs(%200 : tensor<1x4x1x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc13 at #loc36)), %out: f32 loc(callsite(#loc17 at #loc27))):
      %208 = arith.addf %in, %out : f32 loc(#loc37)
      linalg.yield %208 : f32 loc(#loc37)
    } -> tensor<1x4x1x1xf32> loc(#loc37)
    %202 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%201 : tensor<1x4x1x1xf32>) outs(%199 : tensor<1x4x1x1xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc17 at #loc27)), %out: f32 loc(callsite(#loc17 at #loc27))):
      %208 = arith.divf %in, %cst_105 : f32 loc(#loc37)
      linalg.yield %208 : f32 loc(#loc37)
    } -> tensor<1x4x1x1xf32> loc(#loc37)
    %collapsed = tensor.collapse_shape %202 [[0], [1, 2, 3]] : tensor<1x4x1x1xf32> into tensor<1x4xf32> loc(#loc38)
    %203 = tensor.empty() : tensor<4x10xf32> loc(#loc23)
    %transposed = linalg.transpose ins(%cst_3 : tensor<10x4xf32>) outs(%203 : tensor<4x10xf32>) permutation = [1, 0]  loc(#loc23)
    %204 = tensor.empty() : tensor<1x10xf32> loc(#loc23)
    %205 = linalg.fill ins(%cst : f32) outs(%204 : tensor<1x10xf32>) -> tensor<1x10xf32> loc(#loc23)
    %206 = linalg.matmul ins(%collapsed, %transposed : tensor<1x4xf32>, tensor<4x10xf32>) outs(%205 : tensor<1x10xf32>) -> tensor<1x10xf32> loc(#loc23)
    %207 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel"]} ins(%206, %cst_2 : tensor<1x10xf32>, tensor<10xf32>) outs(%204 : tensor<1x10xf32>) {
    ^bb0(%in: f32 loc(callsite(#loc4 at #loc5)), %in_202: f32 loc(callsite(#loc4 at #loc5)), %out: f32 loc(callsite(#loc4 at #loc5))):
      %208 = arith.addf %in, %in_202 : f32 loc(#loc23)
      linalg.yield %208 : f32 loc(#loc23)
    } -> tensor<1x10xf32> loc(#loc23)
    return %207 : tensor<1x10xf32> loc(#loc23)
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
      torch_tensor_10_torch.float32: "0x04000000BEC65FBC6BA80BBE52D21B3EA1887B3E124D93BE35820DBD14DF5D3E63F570BC8EACAEBB1346333E",
      torch_tensor_10_4_torch.float32: "0x040000006036E73C0832073E349C493E2C74EB3E02F98FBE6C87F43EFCA8ABBE6E5CCD3EF2C2B43EA0EA22BEA20DC9BE62F1FA3EE00ECC3DA45C413E5293C53EB02D913DE000AE3D58C4BDBEC07AC63D728EF2BEE635C3BE26A9D1BEC8E3463EBC917B3E300E87BDCC430D3E16E8F3BEACC2F53EB8E9723EB056983D4ADE883E78398FBD0246F3BED69EBFBE60EFCFBDD86E5A3E08B17C3EDA0C8B3ECC9A6FBEBCB0393E",
      torch_tensor_4_torch.float32_79: "0x04000000D5A0B5BDEA7902BDDB30FDBD5C2C73BD",
      torch_tensor_4_torch.float32_78: "0x040000004412423F54A47E3F1AC5773F59180E3F",
      torch_tensor_4_torch.float32_77: "0x04000000BEB65F3FCF5E593FECC00D3FDF21573F",
      torch_tensor_4_torch.float32_76: "0x04000000BC7D1D3E7FDD8EBE9CA06DBD9130A63D",
      torch_tensor_4_4_3_3_torch.float32_15: "0x04000000CF039F3E73870A3E563DFCBE614E003D46A2D23DCB1A4FBE18FA293E9810223EB70AC73D6AB7393D3BD34D3E1E1FB73E1AF46A3E6D0CC6BDDA3A6DBE6CC3863EDEE189BE3D55143E19F6DCBE07C1813EF1063DBEAC139ABD1D29723E80D127BE86780FBD2840BB3EFFCA94BDADF17D3E5CB62B3E9C620D3EEF7CDEBE4F7B033CC384B73CA4104A3E42BFE63CE659353CA2ECB13EED3ADDBE1706D0BDE8F1CEBD9220ACBE6906ACBC8F74AE3CE17EF93DA0F55F3D3F852FBF46DBDB3D141E1C3E78CA96BE307230BE03AF983DF27893BDFD1DC03ECCCC20BE9F3893BE44D68E3D3DD5B03EB97E28BEB2790FBEBA439F3B1218DA3E62F6523E2848A03E06A35ABE93D10FBEEC0F9C3DF986E6BD6B46E63E9DC089BEE5964E3E120405BEDE29443E469F863DE658623EE3E14CBE4033F43E125347BEA7D4CB3E0DE02B3D4D1E8A3E20C88C3DFBD5063F3C7E8DBEB74B2F3EEBD12D3D5A422E3DFCDF513E37FFD33E2FC80A3EFEF6C4BDEC8D353DFF7678BE99F201BCB5EDF73D3C7777BE21BEAABE5341F63D82F0463EA748FCBDB7FFE3BCE09245BEFF804E3ECAE2843E6AB916BEE61C0D3D1902AE3DECA8F5BC19EFD73C1A153FBE0A63DD3DBDCFAA3E4A80E7BDCCFD3E3ECE3D8B3E4C9084BE63A9F93D49D022BEF6BF983DA9A8C3BE8F4B8B3E671660BE7B83BCBEB99AA13C79BBBE3D100FFD3E8DBBDF3DDA70A7BE3CBB11BF92AD5F3E3C9D4A3E4B7820BEDAADD6BE8852533EE9BF8BBE2F7762BEFDF03A3DE76D853ED96A93BE77A2D73DF9E328BEF9DE263E14097C3DBCA0C13DABB7C33D",
      torch_tensor_4_torch.float32_75: "0x04000000F4575A3DA17BE2BD5A13273E3EB83EBE",
      torch_tensor_4_torch.float32_74: "0x0400000044E68D3F5251593F0AC5AB3F40F89E3F",
      torch_tensor_4_torch.float32_73: "0x040000004A259A3FB442223F06B89E3F8069AC3F",
      torch_tensor_4_torch.float32_72: "0x040000006CDF40BD964F7ABE4CF77ABDC4B4143E",
      torch_tensor_4_4_3_3_torch.float32_14: "0x04000000287D87BDD6FFABBE543522BD81EE353E004E153EFFD24F3EA7B6C23EF53A853D6793A03E2996873E16688F3D5A12873ECCC4323E3D08203EA10383BE797E9FBE42AA613E5EBFFDBDF56E4CBDC4ABD9BD0BBB793EDAB215BED8FFA33E3FFD55BE05DA1D37A1DA06BEEB5588BD248307BEF8EF813E23AD033E176FB4BD8A9C39BD5F8F483D40EDB03EA961163F45D3DC3EF526A63E6809FABE22213BBECF2A83BE35E97FBE96A8163DFE38CE3D67A1A53E92F5DC3D1948ABBE1ECFB8BCBE43533E7533F43D9A408DBDA2ED24BEDDB6D33E389139BE07AB33BEA095933D9F86AB3D950224BE8C7A4E3D68FD1EBDBB4B11BFB362F03DEA856FBE0379403EC95F27BED95CBBBD75180F3E8526B13AD46A2C3E8FDC4C3EF42F07BE5F6FB1BEFF298B3D0005803E24C2C4BEE3279C3D7EED83BE570788BEF887613DAB019DBE5D1D1A3E307F6A3C26287C3E0137003F7D73B63D0945E83E07A63D3EC306BBBD1FE4B63DE1E92BBEAEC386BDBD1DD1BC5C56FD3EAAF8A2BE1E9A8BBD4370873DBA2EE83E6038203D50B32F3CAB9BC73D8CD31E3EC1A0603E25EF2ABE8A6EBE3C5322423E1D261B3E66123FBE11F1D23EC3A172BED5F38F3D3EF62FBE796F07BFE33C81BE73EE73BE622E983E809C4BBDD29D83BE01FCFBBDEE81A43D866C2DBE3FC465BEF19ABDBDD62A6C3ED11F8A3ECE7EF2BEF6FC38BEBB78CFBCBFCC123EFF5577BE0C0D2ABE269D223C6F750F3EB5614ABEACF785BDE05C073DE27980BDE90096BB5EA7103DFDDE96BCF65E75BE0357EE3D347800BF5C94D9BD9E3A8E3D79851D3E",
      torch_tensor_4_torch.float32_71: "0x04000000F2B545BD997D70BD11F4703E4DFB44BE",
      torch_tensor_4_torch.float32_70: "0x04000000F3DAAC3FA6697D3F8ABDAD3F607DA53F",
      torch_tensor_4_torch.float32_69: "0x0400000075E0923F8FEF063F6DF8923F3180953F",
      torch_tensor_4_torch.float32_68: "0x040000002B7E91BE6E218B3D40D9C93D10A64F3E",
      torch_tensor_4_4_1_1_torch.float32_2: "0x04000000F654F2BEDE30953E4BCD1E3EC912FA3E046B48BF9909D1BE87B64F3F6D44F83D4996133EF4A1D93D9E0F9F3D160B033F5D90BD3E2CE0FCBE80FF86BF88E28EBF",
      torch_tensor_4_torch.float32_67: "0x04000000845B03BDA677B2BE361A1A3E5B3A90BD",
      torch_tensor_4_torch.float32_66: "0x040000007FB6653F2A593C3F3CFF543FFF6B313F",
      torch_tensor_4_torch.float32_65: "0x0400000017D09C3F522CB43F773B583F02BC9C3F",
      torch_tensor_4_torch.float32_64: "0x040000003FC3CCBD9075CE3DB9D104BEA3BA8C3E",
      torch_tensor_4_4_3_3_torch.float32_13: "0x04000000EEC6D73D4734593B908F13BF6CB28EBD2CB881BDCA4C8A3EA7A90ABE74EFCB3E426C51BE5D2B44BEA25B7F3E123F4ABD62A504BE543C043E372A323E2829533EDD2A863D68B79BBE67848BBE0456C6BDCE574ABC714697BDA9FBF2BD3A031E3E60AA193E6879453EFEEFE53B69844BBEF9A02BBDFF4FB9BD4C4032BED55F82BDE64E7DBE92F800BF47C8143F621D423ED19C213E27F23EBE7E852FBEC46F40BE4CD3963DD958193EF0BB69BD7340D6BEA12281BEF03FA5BC3070B2BDB2C5873EF9A9F83AAC4B8BBEFBBC903BF0300F3D4E2FADBE4938D7BD4BB719BE9399F73D0B6CB4BDEB525DBDA89B5E3C3F9F80BEBD97C83D0EEC9ABE1982973C4FD2D83D74AFCCBE4FF962BE68FB163E8506A3BCAC86ED3D75A5E83CF509E73DDFF25ABDE2F716BFE57310BE04316D3D9EB3E2BE26D4E6BE69D6BFBE41F3583EEF7633BE7DB99EBC1A6D3B3E88A9C93BD8E5AFBD2987893C35E466BDB344453CE19E2C3D0BFC54BEFF5262BE4003833EA5B831BE504441BEDDE4CB3EB7F5723E621BD2BE32528A3EE1CB7D3E3B9FB43E6CD940BD863303BE642A003EBC9D84BEEED69E3EF688713E396403BD9BB479BEBA6687BE9F3ED5BECDD26ABE71DE9C3EDFA149BE311724BD505E703D30A340BCF9F6DC3D0A3534BD525DB73C3F74E2BD2F483E3E927AB43DA67AD7BBE4607BBE1098A23D3390B33E7F05963E3BD2A7BE6243F7BE23E65B3CAB0739BE2200C93C1690433DAD3A50BEA02195BE6AED91BD0B51BD3ED99F17BECC002CBC2E7245BB23D24BBDCCD83DBD20C349BDA4481A3A1E81353D",
      torch_tensor_4_torch.float32_63: "0x040000006D5AA2BC4686CDBD0157DCBD096C083F",
      torch_tensor_4_torch.float32_62: "0x040000006FF5913F01302E3F51F4723FCADC983F",
      torch_tensor_4_torch.float32_61: "0x04000000F4D4723F5D90143F68BBA93F99C83A3F",
      torch_tensor_4_torch.float32_60: "0x040000008E0158BEEBC01A3ED9B30A3C3903CB3D",
      torch_tensor_4_4_3_3_torch.float32_12: "0x040000007D4A1FBD79511A3C20E0ADBE9379C83CC978003E2540CD3D08CF0D3ECD8B8F3EBECB88BEF661E43DE627EFBEE772313EEDB251BE5380D63C1C2B503DE0DC9D3EE46565BC3B4BE0BD781996BD4104E03D5D59353EB202DD3EB1CDDFBD7C59C4BBBCBF4F3E00C9B13CDF85483EA31F73BC144520BEA3B7BE3E6562123E9C96ECBD32C4C63E1F6A70BE79FDD7BEC38EF03C7181983E4E40F03DAB3FA03E13746A3D736D0ABEFA888D3E17DF903E8AAB0BBE81BD64BD0D75C33E3370BC3C0653EFBD5B3375BC8E258E3E2A5FDBBDA27F85BE515B013C263FD03E5E1F613E314E0DBBF983E6BD77873EBE49C89EBEC6309E3E24D416BDEBA00ABC0D3FAE3E46FF3EBD2985BBBD25ED39BEA9B957BD3FE20F3DC47E41BCBEF91A3CEC8D463FEF79DA3D38D540BE0D10F7BD1FA9F2BD96B3CDBD02109E3C1784A5BE2AD7D2BE54E940BEADEC36BCDE2A2A3D73C6493EF7A7C53E267C363E7BD4463E2DFAA4BEA307193E7308A73EDC0F21BE238047BE833935BEAF00DDBD8C847B3DA74250BEA51AEE3EAA91EA3CF57607BF1EDE49BE17420C3E98725C3EF062973EFC8DB83DD022D3BEBCE9F0BB80F0033E64799ABC1440A83C6A502A3DDC11923D348A2DBCF3B9BBBD70F7163E3FF398BD627A913D5D101EBEC0958F3E629817BF3DFE383EE8DA45BEB0D8EA3DD3D4B2BEA8AF00BA5D3A963ED3343E3E75759D3EFBF0C0BCCFE3BD3E9C6DCDBE875A063E2B2A7ABD9FE6893EB2AACA3E4A1CEB3CF29417BE04048CBEED12A5BBA802753E9B6F3B3D055A543E826A0FBF88CCF03E2EDB2D3E505C64BE",
      torch_tensor_4_torch.float32_59: "0x04000000CE0837BDC614CA3ECB75123EA9F07A3E",
      torch_tensor_4_torch.float32_58: "0x04000000EA44BD3F5AC70D3F6E688C3FCA216A3F",
      torch_tensor_4_torch.float32_57: "0x04000000E4FD613F307B873F6F86143F8E38B43F",
      torch_tensor_4_torch.float32_56: "0x040000004E91E4BDDE39AFBDCC85013EE1DB943E",
      torch_tensor_4_4_3_3_torch.float32_11: "0x04000000205519BFFD9F593E5BD9FABD2FB27A3E8BF8A83E1F7EA5BCBEEE363BB9AF87BE6624C9BDC08D9EBEFA4865BDCA480BBE0BFACEBD74309A3D02C7DABD2390DABEB1F38D3E1ECAFBBDAE72B5BE526A93BE10A12E3E726E1C3E2F66A0BC26BD62BE54D4663EC10EB2BE4C44B93D5BF3043C7B6D623EF159043D4DA8F0BD8CFD60BDC55A87BEF8D6E23E285211BEC434463DD25175BD3062293E869D743E2E331C3E1652DDBCD34790BEA7C8B33E44FB8A3D74F57A3E069D84BEC6B8013FDA955E3EEBCF90BEA22BCD3D36940EBEA20F183EA3ADEF3D1F0E503E7478983EC9710FBE2716CBBDF2001DBE6955E0BC866C2FBE6D1E923EA297B13EF001AA3A375EBE3B4D63E93D665CC53E0E92153E3E58DB3E43DA2A3E2904D03D57FE0EBEA85301BFE8A28DBEE67E98BE12C9A33DF830163E1B7D213DF6FCD8BCA0FA24BF3FBACA3DD89A9ABE1F384ABC9A24EFBC1BC0B5BDCDF779BECC99903D656CAEBE390EBFBD6AC291BD9BAF34BEC586AE3E65D079BDB149B53E6440163E65EAC03EA9C8083E79A39E3C377D8F3E8B89D83E52780DBDAF84BEBD0ACC383D6FB589BDED7193BD11F083BDCDB4313F67CC01BE207B263F49B5AB3A01996D3E86CBB03E8FC8513D5FDC94BD9DCA83BDC2DD39BE2670943C74C2C53E2A8380BE48ABE8BDAC5F28BE7CA81BBED0117EBE7B90FEBE39AE92BE45D8BDBD68B558BD9C7FEDBC4874D93E99A2B53C2F1829BE1970863D31017ABE0942C63D774B25BEF127633E6925933E0464BB3E9E35973EADAC4BBE9BDD62BE6ECE763E4DAD513D6060A1BEB0F8903E",
      torch_tensor_4_torch.float32_55: "0x0400000065DCADBD4AB8BCBD280DC4BD9D43C1BD",
      torch_tensor_4_torch.float32_54: "0x04000000B2C0A63F214CBC3FF9AD373FDCE0313F",
      torch_tensor_4_torch.float32_53: "0x04000000F68B953FE434953FCFB9AD3F07DA423F",
      torch_tensor_4_torch.float32_52: "0x04000000F1C9C7BDFAE87CBC1A93FD3DB4E5423D",
      torch_tensor_4_4_3_3_torch.float32_10: "0x040000009FFF91BED1F7BEBD113F10BFB421803E1BBB13BF07FD6C3E52E0AB3EC271DABDF05005BF973051BE7832EEBD48DFAD3E202F22BED859BCBD8283B33EB24120BE07C70D3EE1BE0ABE2BD797BE2933B0BE13FB0CBC181BAF3C4D51F9BD0B9E75BE047A8EBE9A26D33D61A96CBED5556DBDDFC5A73D43565B3D0B95B53E3F8B5D3E0DB0CBBEE59F603DCC889BBEC53CE0BEAA7D323EBD3CE53C1DEE943EE60EB9BEEDDE6D3E6810A43CE8DBA4BE0B4EA5BE945B333E08D1123EC92F9DBE144412BC574124BE4FAEF7BD471BFBBDC18556BEBF541B3EC25729BECB5C913E3EF836BEF756113EA4AA5ABB5A572ABACA16113C707D76BE2299B2BEBEEE0DBF7EC04A3E33644C3D9CBA03BE79A384BDAE23B83E6F1BF6BDC11261BD9C5EE03DC002913EA952BCBB2DFD353B80FB27BEB31912BE04C0C5BE0B6A7A3D1AE338BEC5651D3C163EF13CD3C4CD3DC56403BE91277DBE46CE013C0E5518BCFA9CFA3E43DEACBDAD303FBE73AC37BE49670EBC381EBF3D655AB03ED9482DBEEA7DB8BEEB77A1BEEE8658BEB5B0003D26181F3E23563A3C99E53D3E9EC1AE3EB909AA3E6ACBFFBD4E90CEBC43919B3D4800143E920A06BFE1556B3DADB1843EFA4D083C0042963EE6639CBE81ABA0BE453F683EB43D873D23F453BFF2406BBE0F2C14BE7129B6BDE1D9A03EE150BFBEE3ED49BE54D9D73DD4EB36BEB42D9E3E5C13D03E8EBEC03CADCA0BBD0CA58DBE4C885EBECE37DB3EB58FFCBD261E953E4BF1F6BC368F7D3D9AE272BC43BFF03EC2D0A8BE154AE53D90C31A3D185733BDE9BC57BD2789BDBE",
      torch_tensor_4_torch.float32_51: "0x04000000D78983BDE7E2883D20FF80BE28C524BE",
      torch_tensor_4_torch.float32_50: "0x040000001AE9AD3F1517B83F86C44F3F5110BB3F",
      torch_tensor_4_torch.float32_49: "0x040000007207413F450B9A3F61EDAD3FF253613F",
      torch_tensor_4_torch.float32_48: "0x04000000D150C4BEF4C88ABDBBD8D6BED8DEC4BD",
      torch_tensor_4_4_1_1_torch.float32_1: "0x04000000072E113DCA00383ECD267E3FC21B4BBE31EE63BFDA60E0BD41EFDEBF57EDC7BDA09EC23E47F6903FE288D1BE84C42D3F993DC13EEEF49E3CBAD94C3E090068BF",
      torch_tensor_4_torch.float32_47: "0x040000001FA4EBBD01C2EB3EEABF2B3E2AF970BE",
      torch_tensor_4_torch.float32_46: "0x04000000B1A8213FB4852D3F45F4483FD5448D3F",
      torch_tensor_4_torch.float32_45: "0x04000000A712B03FCB1C9F3F3214BF3FD5BF743F",
      torch_tensor_4_torch.float32_44: "0x040000000766AE3D7800893E6EA5803EC37FA9BD",
      torch_tensor_4_4_3_3_torch.float32_9: "0x0400000041EEB3BDA1E5073E37EBB1BD033427BE8B4E0E3F7D46C9BE3CC201BFF1D9943D80CD443D487FA1BE8C36E4BE8BBB213F00D074BEAC65B43CF7DA973E1AF062BC43C3D63ECB458DBDD1F866BEE5BB96BDA3529DBE868145BDF68759BE4EDB00BF06C9893EF2C3813DFDD61FBEBC28613EA20E373E10C586BD1F31FABEE62FDA3E3EF3E33D9C101C3EB87BC7BE29E8E7BE051F9EBEBD1D193EE5EAEE3E238188BE642417BE14C332BC1749D2BEC4E2133EB7665E3EA87C73BEF22DADBD6CA1463E189AD8BDAC5FBD3D18DD6EBEC87B62BE15108F3E8F13443EC0F0B93E7BBB6ABC254FE1BED63FD2BDCE10843D2522D1BE98A72FBCDFE608BFB0B24DBE45A72CBE8E7271BE99CCE9BC23391E3BFFA5943D6F61893E2AF0B03D3F1023BD80FA2F3E11E969BE7D76A73C6635E0BD5E4DB4BDEF2B9B3E24E6DDBB4362CCBE8BCF5E3E1A1A523EB6AD373D992D5DBECFFA66BD47B2C13E38F2F03DE67C32BDA120DDBD5F122C3D0F1F3CBF93DC213DC77C0EBEC2B6ABBDE2D097BE132C05BD050E223E6C37F43B4BFC05BE0A483E3D63C8E83CD964D8BDB5262B3ED7DED3BD2C8ACE3E1C1EB7BE8E5B033D7DEF14BE46AFBC3E75A89DBED3F82C3D80BCA43D9463613B3E06143F9514A53EA61890BE4097203EE9132C3DAAE2423E62A5833DDFFA863ED120B2BEBCAC2F3FCC37D23D60C510BEA01F32BE92FA863EEEB260BEBA50673D8797393E8BDEE23C7B89B13E04C1173FE99894BD0A2A18BD393A1E3CF147FBBEFE7845BE99802EBEB3EAA83EF7FFD63EAADA983D2EFDA7BDF7C6C13DA056C5BE",
      torch_tensor_4_torch.float32_43: "0x04000000FE873DBDF971303ECC6B6E3DAD8F64BE",
      torch_tensor_4_torch.float32_42: "0x04000000646E8B3F81DF2D3FF615353FC631303F",
      torch_tensor_4_torch.float32_41: "0x040000002B1DB63F01227A3F2736563F53ED073F",
      torch_tensor_4_torch.float32_40: "0x0400000052E4B13C13C5213EB31A833C1CD33EBD",
      torch_tensor_4_4_3_3_torch.float32_8: "0x040000002BE92CBED9730A3E0264A5BEB5A0E7BDF7C6883E077B0CBE3D9E7ABD82ECA23E563396BEF55CA83DEF49AD3D5ADDB2BE03A3B33C3A02CD3D792883BD0C892F3B8144CEBD6FE6A3BEB94BC43DABC05EBE0F4B82BEE4DAC5BDA8817D3E000A0CBEF9DEE03E3FEE293ECF67D83C77FD803D5791E93D626884BE3FE66A3E0AF14DBEBE60F43DD018D3BE312959BEA6D76D3D6A73743E02AD83BD5038E43DCAA4FDBD65E6AB3E73ED853E21F5B2BD0A099BBE5A634A3E252B9BBE1D62B43DDCF7283C2BCEB03E107AA7BDE72888BEFFE6BB3DE69B54BEEC51AB3E248D84BE8AFA1F3E65E801BE2704583F4A1EDBBC65488EBE7B8B30BE40CBA4BE8378443E1536D13EDE2CCBBEF60A213E20B5C03D9B0B143DFC1A8A3E6DE4BA3E40292ABC2942143E1D60DA3A62F38C3E717F923D87C24C3D07CDA9BD1BF807BDC52008BE9DF4DDBC4126A53D6AE38EBE06DACFBC4EE155BD63E3A13D379CD33C0659663E5C68353EC0DE21BEB171E8BEC217913D25A84C3E35F5DBBD3CD892BD58C4D23D19270FBB52289A3CFA96C9BC1B7CF83DFE64873DF261E9BE4E26BCBDE65D6D3D309288BC1C04143E65B3C53E6879C83D4C2D98BE7FE89DBE23221E3EA81FD63E85D35D3E42C1FFBC7A4607BEC7A4123DBF7EC93D2D30683CBC9DF2BCDEF2013C26464ABE7D81023E063A92BD6485093F81F0A8BE0950253E8CF3493EFE453ABE88E5553EF4CEB8BE3933F5BD70AA8ABD8E56D83B0FC4413E3346CB3E70C26ABEBB74DDBEB36E2A3C7A6141BDC1C6DC3E5BCC623ED40090BEC356043DB02AC8BDF04D0CBE",
      torch_tensor_4_torch.float32_39: "0x040000005F93AFBDBCD6E6BD1A2FAA3E9CBCC13D",
      torch_tensor_4_torch.float32_38: "0x040000006CEEAF3F3C8CB33F75C2603F233F6A3F",
      torch_tensor_4_torch.float32_37: "0x040000000ACC123F23A02B3FB2AF323F9E85B13F",
      torch_tensor_4_torch.float32_36: "0x04000000412EF73D1FF1993C328CE8BC11F2853E",
      torch_tensor_4_4_3_3_torch.float32_7: "0x0400000042C3283DD79556BE9587073F365D02BEEAD2B33E82AE97BE01FC0E3EB869053B2307A7BAB16D413BB297873EAAAF5C3E378E7A3EF3DEFF3D03C88FBE6777293E75C69C3EDAF61ABEBF8E823EECCA4E3EE80CBCBEED09853EC0BEE63E101AAD3C6490E3BC5CDA613A9873A6BEB5EE76BE42CBB7BEA8B218BFB21680BE390BF3BDCDB8303E66ABBC3E808D823B3F0A223EEB410E3E4272E5BD16EE653EA06A6ABE7872C63EAA5F813E8BB4FF3E28C99F3D5DD22DBECB1235BE299A05BFC53667BDDB16743E7DE3213E73D5AF3D7BD117BEA5F76B3EF03E5E3E4A3DA8BEEDF5383C9CE63B3EC276823EB13E6DBEF33376BEBD218D3E48A533BEDEA6273DD7F9B3BD15E143BD95ED49BE5D3F5ABD6BCC4D3EB989A23D01C3ED3D2F75DFBEB21480BDD81AB53DC5F1C03EC2EB723EA9D633BE03CA16BE9AD8423E23A6903D5EBB70BE00129A3D5595A8BE8596A1BEFB3883BE6CBBB1BEC2B4DEBED5569DBDF9466E3E4A872FBD714DF03E3B15833E6A8ECC3DCD137F3E10B78B399973123C5E8E5D3E65089E3E4C7786BC162C063EE5DE4DBDFB860BBD50B17A3E498DC4BE0B5530BE900A833E27BC2B3E9FE1B23D57A6B9BEFDE447BD45C7E9BD5F85643E46C3013FEFF8E93DA5CC783EB988D03EEE69A23E09FC833E1D5873BEAC4DDF3D74900EBEA90EF8BE647F59BB86E228BF110F923E50F7D8BC1608573E6E412BBD60CB01BDA3CA39BDFCAF253EE5E1ABBDBE9EAA3C3660633CB4941CBEC06BFDBC90A2103E9B00ADBEC2265CBEA55B46BE3736B0BD5A4F5BBD893724BE9BEAD1BEC185AE3E",
      torch_tensor_4_torch.float32_35: "0x040000002F0A5BBDF030B3BD7C29593EBDD2B83D",
      torch_tensor_4_torch.float32_34: "0x0400000043266C3FBE07033F4DBD553F0039A03F",
      torch_tensor_4_torch.float32_33: "0x04000000CE2AA63FD24FA83F140E3B3FB110053F",
      torch_tensor_4_torch.float32_32: "0x04000000C1B7A83E5388333E6F322CBE64E9973D",
      torch_tensor_4_4_3_3_torch.float32_6: "0x040000002410B9BE4D90463C1F6473BEDC9E05BEAD4807BDFE8CCFBE1B1B0E3E355E67BEACEFAC3D3162243EA26DDEBD1ACC81BD87750A3ED7C725BE24B03F3ED87F24BEE2DE8BBEC28B9BBEBD5264BBC08876BD5D9065BEF09135BCBE12293EBA99E43A6FD4EFBE6B95793CC2B0E33C714DD6BD3E947BBE353D21BF51B8BB3CA8A8F9BDA6A96FBE9DDC0A3E5BF3273E272284BD7A61FABDFB45093E765C463E17085D3EA516263E97CDB5BE70950ABD05804ABE9CB65ABC1D0AC43CAF8514BF40EB98BE8986B83ED38C7B3E8CC180BE0EA7B63E2B08913E01DF543D55C691BDC8F04A3EBB558ABE808DFA3D8A47593D38E2293FFDACF2BD711508BE99FE0DBF44477FBD4F19133CFD046B3DEC7784BD9BC0A2BD5705453E53A71C3E33D9B33D57CAB73EBFA265BD06C35D3E81D7043F128D363E2EF013BC012ADA3E0C21203E82883E3E350445BEF61C8DBDF1D64EBED06DC3BEE0320FBEA6CBD73B28DA5BBC166E52BE6E64AE3EC871713E63658EBE0B498BBDA9A4DE3EE628243EF6BF793EC5D3A93DB8F64F3E334ACCBE29CCAD3D4DF225BE60D369BE31CF803E8D15B53DDBD2153E2537CF3DE4DCA2BCEF789C3A4372AB3CD6307B3D0B680A3E6DDD76BEEA484D3F9F0827BE85A525BEC1DFF03C3E14D33D46FBEC3DEE1B3F3E329E743E75B4A73EAB07613DB756B5BD9EC8E7BD636834BEEBF4B4BC90D85C3E5F83BB3EA70C1DBE0D79793C90F6B2BE8386083D76B964BDF962E43DE90AF1BE3BA43ABE586A163E315484BECE2589BEAB04953D833ED13EE8DF93BDDA86033EFC2A0A3E7F4391BE",
      torch_tensor_4_torch.float32_31: "0x04000000FE1DFABD9B9AA93AD83BD03DD433333E",
      torch_tensor_4_torch.float32_30: "0x040000000767733F33113E3F64CC7F3FBC97833F",
      torch_tensor_4_torch.float32_29: "0x04000000758CB03FC538683F60B4A53FBA7ABB3F",
      torch_tensor_4_torch.float32_28: "0x040000002DF3843DA65FCEBD6ECD2B3E957CF73D",
      torch_tensor_4_4_1_1_torch.float32: "0x0400000050F3AC3EB138053D5CE090BFF02CEB3EF949963E35D80C3FF5FA38BD10CB0B3EACE5CFBF24F1703F74AEB4BC96FB633E7CF6013F532CA8BE46B801BFC94A693F",
      torch_tensor_4_torch.float32_27: "0x0400000030228C3EFA4A493E2EBF263DCDF029BE",
      torch_tensor_4_torch.float32_26: "0x04000000A4938B3F1C37AC3F9221823F86D4923F",
      torch_tensor_4_torch.float32_25: "0x04000000FA3CB73F48B2AF3F3ACD9A3F0646503F",
      torch_tensor_4_torch.float32_24: "0x040000002AA9C4BE6DA3283E89B824BE5521BABE",
      torch_tensor_4_4_3_3_torch.float32_5: "0x040000001B84F4BD6A9D13BE2D838C3C22516FBDA44F30BEECF7C6BE47E746BE52CAF03CEEA1803E967CA2BC93772A3E096C233EA3F67CBD421185BCB2C3993E104EDABE1441E33EB65AFFBBB9F56DBEEE61C1BD4E6E003E3A1BE13CA3E4AE3D0F31FC3CF649743DCCBB7F3EA001513E2261D93D4A8E653ED5953FBE38C2BC3D17853ABEE3B36BBEA540B03DDDAFFDBC3FDE6E3EE75F63BD3D1A003EF2A9F23D7EF478BE18971ABD7E4824BEA2FDA9BEFA24003E0DDB8A3CAD7EE83DBC2540BE159FD73EF479C83D24EAA43CA36804BD13EE87BE0A7063BEBFBEE33D9A0B05BF6D1469BE98CE67BDA9AF893EF554C1BE16C8B73E9A548DBC72B41CBE1687A53DB093A43E24A117BE59E70A3EFE9615BEFCB7043EA6A7FDBEAC9ACEBE2C62AE3CC8A52B3E215D9D3E97DD743D242BB73E6A78D4BD40B44DBE63AB86BED2B06ABEADD3A8BEA475AEBD5779A3BD38486B3E9F0D5CBE7C004B3E44BFCB3D691E44BE2CBFC4BE4F41A1BD99491ABD91E7253E1F0A773D5B4518BE903F1DBE9CE89CBEC3E32B3B425FB0BD06C4B33D55EC39BE3EC5EF3EA6A58D3D7EF5513E094E8BBE2EA41CBEC955D73E98EE94BEFD8894BE1C3BDC3DBB16043F1325443D75FA95BE29C80E3D01841D3E4E23C6BD57151FBEF940B83E3481033E2DD499BD405BB63ED7CBEFBE112726BE63713ABE515BD53DEEBF9DBE9EFFA03EBF23113F26EC4F3EDBFFE33E12CD9DBEA0B30A3E05857CBB7A675C3EEA6FC9BD80086C3E5DFCB3BD866D41BE66DDB03E2B83413E3044CB3D7CFA34BE710C5C3E53B9A0BE4651AEBC337BAE3E",
      torch_tensor_4_torch.float32_23: "0x04000000D25503BE9897803C4575DA3DE6E7FD3D",
      torch_tensor_4_torch.float32_22: "0x04000000ABAB0B3F02B1B73F93F4093F309F0B3F",
      torch_tensor_4_torch.float32_21: "0x040000004D9D423F0252733F6260AD3FC8BB823F",
      torch_tensor_4_torch.float32_20: "0x04000000B6512E3ED6471D3EF4C5153ED40D0ABD",
      torch_tensor_4_4_3_3_torch.float32_4: "0x040000002A868EBCDC86563E0C9EBDBD488DA9BD24C5C33C2A199E3E16E1B13ED56F85BE897E91BD793E6ABDBFDDD9BE692CB93DE15092BDB53F4E3E2E4A27BE260337BEABFD6DBE238FD83C7FED26BEF8A893BC49C113BEF91E643CEEE2053FA691613E063C933E768E9BBD98E00FBC8B2339BE05A0363EBEDCA53E2C59A0BBB2D2393D0B654B3EA6265DBC66BC43BE049F30BDB52CB93D6BBF8C3ECC31883E1D2F48BE6C4FF63BAD2308BD0E81A03E531B313D7796C83D87F54E3E03EC3ABC3E765FBEB002873D66C1E33D20659CBE3FC083BEE8260A3FAA87873EC924903E73608DBEEBC2FDBE7361C43D6B28B7BD253B31BD8AEE913E6465CBBD9265843E8224413D6EEEBA3DF6A487BE5AD39D3EEB97093F1C49513D8C8F9DBEB60AAB3ED77587BE7FF21DBD9D21E1BC0ABFE13C29092EBE5C707BBE8BB463BC1A9079BE7FA2853E3C157A3E7AB11DBC958AE1BBC44B00BD0F4135BEBF51A53E11DD4F3E19FC90BE286F453E22C5063C772B7DBEBF8D94BEA1184D3EA1DB5E3EDFC8613EDBE4AB3E33A19CBDF786813EDEF404BFB7EFB43E4F86CDBE6626A7BDF511D33D43F7353EE8A5353E5CFD4C3E071E44BE79E0AFBD5002E63DD80D223F0A993F3F373D17BF648DB8BCBFEB9B3E6CC06A3CA10C46BE4B71E83D757AF13EBBF2603E0ED787392CFFE83D1E27243EFC14303D3331E93E4B94A4BDC9F1013E3CF0DA3EE94EA2BE3ED7AEBDDC1073BECAF3763C963A61BE2E0733BE8AEC7C3ED3E4DF3D6DD3AD3E97833E3F523FAA3DAF56A1BE66A04D3C571D09BDA81033BEF49F7B3E335C9C3E",
      torch_tensor_4_torch.float32_19: "0x0400000053FCD5BD041CBFBD0306123ED53787BE",
      torch_tensor_4_torch.float32_18: "0x040000002D02233FF532BD3F0CFB9F3F5E0FA13F",
      torch_tensor_4_torch.float32_17: "0x04000000A0D4093FC2F8013F0999AF3FD99C383F",
      torch_tensor_4_torch.float32_16: "0x040000002EB2133EDD2862BDB4F6993D081FACBD",
      torch_tensor_4_4_3_3_torch.float32_3: "0x040000005131DE3DBBF4803DEDDB9D3E3AB42EBE83BE4D3CEE62A33ECBEBFBBEDAE04D3EDC5D68BEBEDE173E268BD1B85A78D4BE5E3091BB811AA9BBA9CDD73E999B3B3E06B6CF3D4B370ABDA89D32BED07BC8BE18E02E3E5D1F30BE1FEC313EB726A73D77A295BE4EA5A23D31CA02BE7C7EE8BD767ED53D8268D33D8A083ABCE82342BE76CF6BBE650B1FBEE8BA933ED26A713E6C84313E04EEC93DB0226CBEECF3A73E7955023EFD45C3BE5900F83EE6ED05BE1872193ED54EB6BE78BB27BD24A2D4BD2164C9BC04C359BEF41A353E79844B3EC394143E3D6CC5BD222FF3BDC8380F3F2F83D2BD9AA2F83E0174863DFB5DA13D5201263D47C451BD2754CE3D11D2FFBD26AE903EF857273EE107973D864EAF3DF19A5B3E6B7E02BE3FA2F13E13FE223E7FF670BE1F7593BE508D3C3EBC44F13EC4036EBE3D7D5CBE55912E3E20F0E6BEFA495ABB130E2CBE847FEABDC5B36EBE87BCA1BE917B173E1CA0903DC71D853E32B92ABE49FCA53E9AF8DCBDFEAEFABCDF35593EE17B883E19FC613E6B3E64BE98B1B43E068CA0BE39E2D03DEBE238BEBE765C3EB1313C3E9BDD93BE71BA62BCCEAB7A3D253B1CBE766289BC22D4153DD8A8FDBD8B9880BE6ADF063D4472A93BDFFC91BEEFCBFDBE89B6733EFB81F9BD9CEBAB3DDC5FD13C5E20613EE6FA293EA555B23DC5BAE4BD46AE913EB9461DBEF713D4BE30E9C3BCDC850EBE94B793BE459DEA3E632A153E27B812BE3C1A9C3E7B252EBD88DA53BEEBBC04BE01AE383D5C1CB83E91D6E9BE5BF686BECD8205BE04606CBBA256F1BDFB33C5BEA9D004BE",
      torch_tensor_4_torch.float32_15: "0x04000000CCC5ACBD39A6BBBC3F8E993D16843B3D",
      torch_tensor_4_torch.float32_14: "0x040000004D37793F93308B3F1809473F72555D3F",
      torch_tensor_4_torch.float32_13: "0x040000000A7DBA3F33811A3F7C8B9F3FFD0C363F",
      torch_tensor_4_torch.float32_12: "0x04000000C68AC0BDE6C521BE72CECC3E5D9839BE",
      torch_tensor_4_4_3_3_torch.float32_2: "0x0400000047698F3D80457DBEE38521BE826CC4BDF08934BEA647D73E112A993EA39C8D3EAFF470BE858D34BCCB5D0D3E55A839BEAC4F07BDBC5E95BDF9A83A3E4DBD42BEE88176BECD0F893C72CF943EDEC9963EC2D9A7BD4B09D83E88BA853E6AB622BEF904E73D4CEE89BE8F848E3D5CACEABDA24E89BEAEC384BD2CD2453E4889B4BDD060FA3E34EC05BD5A7C00BD88E04BBD5CD5F93D45B7D4BE0C8086BD0B69AA3D969212BEB9FEA7BE47933BBEF0DC8EBDD17AAB3EB17A66BEB046D43EA7BB98BE521E7C3EC6493A3E8456B43CE681D73E7CC60EBE79170A3E54B7DE3E11FE36BE8971043E28FC9DBCF822FDBD6EB1313E0EB89C3E1CEA2A3E80BE58BED380703EBA955EBED4516C3E6B9FD73E887BAA3E1BB195BE91AA79BEFC2FF6BCAA494DBE066A063F258504BE63B0003F1960483E9D271C3F0C6AC83E19FFA6BD22669F3E9B338E3E779E2E3FF254B53C64E402BFF67C323DDDD4A23D534AF239651F863CFAC63DBE5CEA7939B1DDA53E14E7873E677819BE6D9BAA3E9688FF3D1C67BA3E1744883EE93C32BE9CA29C3E249A9B3EEF5D1E3E65A7BBBD81B40D3EDF67473EE1DBC73DA528683EA7B7EDBD510D0FBEF0C0BE3DE77A4BBE4978BA3CE45385BCFBDED23E9C03253E515E0DBE85DF4CBEA5BA8A3D3F159A3E19C4923EE85196BE19ED0A3EFC0E383E5BAA113E2A778EBE415E04BE032AE7BE5AB4F4BD829600BEF6D28CBEF477B03DFCD3A3BEEC5FBFBD3B4415BE037BBCBD6578703DAABB983EA9096FBE1B89CB3E3DE2113E2ACF9ABD7D8DA8BE15CC9FBEE99E373E487B84BD",
      torch_tensor_4_torch.float32_11: "0x04000000EE2A873ECA6711BE559094BC9428593B",
      torch_tensor_4_torch.float32_10: "0x040000008182043F3493163F5F8FA83F3AB2863F",
      torch_tensor_4_torch.float32_9: "0x04000000780D8D3FC0BA443F2A19AF3FD89F413F",
      torch_tensor_4_torch.float32_8: "0x040000002860343EEACA223EC1CF243E6CF797BD",
      torch_tensor_4_4_3_3_torch.float32_1: "0x04000000F64A94BCBB9D94BD20B06FBD73BEC83DA025FC3D8306813DB0E79FBD8E71833DFE28B93D4B7784BCA0BA8F3C735F243E9E9ED3BD60E6F1BD1228143E80F8BD3BD000A0BDFEF1E8BDAB9A12BE8C2A13BE73FB1FBE3357A4BD5B130B3DE30DF1BD6486253EDB33623D66421CBDAF4B1B3EC8CB8B3DBB9ED23DAEBD28BE56E6D93CCF5F1B3ECE5AADBD3877DC3D7641B9BCEAB802BE80297BBC508A353D274D013E001582BD8E8CEE3DB2EA223EABAB533C9B41063DD8BFACBD4049E6BC8ED8ACBD505A3B3DD661813D8B638FBCD8C69CBDAB668F3B00ECA03D530A11BE7E60DBBDF6F436BDDCE01DBE5E32F8BD78A6CA3D4B59A9BD0E13ADBD94FB1FBEA6012A3D6BF45B3C0BCD43BDBA8A18BECF810BBE008179BCAB3E8EBDE0F2E03C7803B2BDD6FEBEBC0B285ABDD01516BEA877D4BD52FA033E6BBAC83C76D3C1BD084B9FBDAA3624BEA0A7563DCC9F193EC49327BEB2FD27BEC871D73DC352083E80F31FBD4F371CBEA7E517BE6E65FA3D8B3E413DE8B1CABD20387ABDDB5ED3BD63679A3D66659C3DFB1FD9BD56D2C1BC966CAE3C8005073E96BA053D9B00423D20620B3DE38F13BE6B961E3E63DE11BE765A6F3D2F7F22BEC681DEBDAB85103BE6B35B3DFC5E103E3EACAFBD40B55E3D2E10023E1B8BBD3DA0AEE53C2B729A3CC0433EBD0B6E113D001CCABA6FB2123EA06E0ABD56852BB95841FA3D5E0803BE8BD47A3DB7EB05BE0808DBBDA6F3B3BD8E6BFA3D96E910BCF4001A3E8897D13DDB342CBDE096AA3C20F4E3BC135203BE02150F3EA32022BE0A7C23BE6001723D4B968B3D",
      torch_tensor_4_torch.float32_7: "0x040000005E70BF3D0482203EC2D70DBE391004BE",
      torch_tensor_4_torch.float32_6: "0x04000000EC321B3FE46C9A3FE621BA3FB13A103F",
      torch_tensor_4_torch.float32_5: "0x04000000D2B2AB3F36DBB53F987E7E3F803D803F",
      torch_tensor_4_torch.float32_4: "0x04000000BC8D6A3B7C1A90BE6ECDDEBC015BA53B",
      torch_tensor_4_4_3_3_torch.float32: "0x04000000C628A2BD83FED83D38690D3E249F153E50691E3DA058D83C08BDB0BDB647E93DEBB772BC40C789BDF3C4953D42231A3EE04D11BD803A68BCAB82943BFA2D17BED6A7EDBD208D1B3D0FEC26BE56E533398B68E03C508BC83DE0D276BD56065CBD0B48DBBC66FB82BD568354BCABEAB2380A1A0A3EC6BF0DBE2B6F193C369AD93DA039AABCB098AABDD061153D4A0E1F3E2BB7FDBD9BE9AB3DF0D8B1BD4B5092BC90A523BEB4ED01BE0651EA3D56F422BCAB16A4BB1609353DEE821B3ED6BE8C3B2C4111BE0362E73DF385EEBDC836C0BD2B579DBBF89ABEBD3C5A173EC32EF83D98CB083ECB419A3C8076AC3D6864C7BDE6A926BE8F61193ECEC9043E43EFF33D56EE38BCE0AFE23C84A4093EAF8B0CBE367090BDF6D37A3D467A113EA6ACD2BDBBAD233E2899B2BDE362CF3DE0B95BBD0825D23DA750063EAB1AE8BD8E3C94BD14B10E3EEE981D3E16CD6E3CF370813D2BE6B13BB0DB003D0B3CAD3D5EF020BE56CC7EBC8015FD3BBE86F9BD300A9B3DC044EABC4667EFBDB618733D6059263D82CC1CBEEBB3633CFBE741BD4C0C1D3E165ECCBDCB76EC3D16A750BD92401A3E50E8B5BD323918BE283BA0BD105426BECB1EE23C0B2CAFBD4B33A43C1B161CBD4B5EC7BD12680C3E76D4CD3CCEAEF33DD6D8463D408EA53D6472193ED4BC143E40B083BDC6BBDA3D5674A4BCC8EE0F3E76AB97BD64BE0EBE4059DDBC965D22BC26E3D5BD2E9BD0BDCB3B53BD56069D3B9E0D24BE4B4C603DE0A218BE945E243EA0D666BD080CBCBD405868BDBE2D143ED8C6FFBDE697163D0BB5823D58EC97BD",
      torch_tensor_4_torch.float32_3: "0x040000001B3D3B3E40AB8DBED10EC6BC46DF943E",
      torch_tensor_4_torch.float32_2: "0x040000002995563FF806943F2B37AF3F9F0D4D3F",
      torch_tensor_4_torch.float32_1: "0x040000002A8F003F1FCF4E3F66E8713F86CC1A3F",
      torch_tensor_4_torch.float32: "0x0400000091F5013C6CE32A3EFFD7A13EFD11393E",
      torch_tensor_4_3_7_7_torch.float32: "0x0400000086013E3DBCC5843D68A165BD5C4DF23C2B876C3D6F5EF8BB00F222BD6370B5BCFBAB613968F2A63D848E933D91C40FBD0EBC873C61BB9E3C0E87183D9DFE5B3DC07D80BC2AA3FA3B9C7156BDB22FA03D5AA7883D00E1DD3C0B68963D59962BBDC5290BBDDA0115BDBDB505BCFD29443D48818E3C3EE4B0BC0C8E4DBD85045C3C1387823DA56003BD4D1A70BD74489E3DC0BE1F3DDA90003DADB079BC1D16A43D707666BD785EF63CC9CA52BD6E7EA2BD942E76BDAA6DA33DB7EB913D95D85CBDCA3D0ABD28B46BBD68C601BDB9F61C3D320F5ABD879D9C3DE6401BBD1A3F4D3D29F246BDB1E741BD9C340C3DA2AB173DC2A4373DD5F12A3BC3048B3DAF2DB53CC6A8BFBCA85EDEBB7DE310BD519A63BC95F599BCF718623DD8EEDF3C929502BBB23BC23CC5451D3D722CDEBC2A269DBDAC1A893C649AA7BD0C3C963DCE50AE3C845CA13DEB94FABC610418BD5FEC21BD6C7A133B1C10723DDDD1693C1D7740BDEE9D71BD69C3A13D0BB4A33B71E2593D536B9CBD6C9961BC65A56E3C7F2B7D3D88F9A6BC3B09A3BCE6BA2C3D0F5901BDB96F9B3BEFD2143C52C3E7BBA2A8273C958854BDE8117F3CD29083BDD0D1BEBC8C9690BD25748BBC8E01123D2F415F3DC4C0493A2A0573BC44BB7CBDAFDD16BC7E9585BD139F2D3D619F6D3DC4CB39BACE3C853C4F0A253D25158CBCBF3161BCD3A79C3D18A692BDDF0AB03CA4EB88BD91278ABDA14098BD40F09B3DDB8C743C9653F5BBDDCCA3BD889B7CBDE5D83ABCCDFF65BDF4C565BD11E3B3BC6966D5BCAA58283D0A8EA63D38B8483C7590913D6EB13A3D394D743AE2D6E5BC228C003DD0E3153CEF8A4EBDAD6490BDEFE8463CABEEC3BC9B6A4B3D1F1D183DA82643BD78E2683C4DBDD2BCA572873DF425133DDB2582BD6D84CD3CDB4E563D6C9032BD462F613D4F7677BD3BAD363D8E7CA3BCCD50FE3C3A41AA3C1EF78E3D1358C1BB8A51973D5E9673BC77BC87BD9B1444BDE18AA4BD94FCC43CC70B043C7E0D84BD4D4A66BD320D54BD80DD07BD40812D3DE28B2B3D28BF8FBDE83EAEBCD5B4093D12C485BC69143ABD5AE11F3BC4963DBDE2B09DBDAC129F3D265A9DBDEF80A5BC45E5123DE910CEBBDE0A7ABDC02A463D64D531BC34BD603D76BE8D3DE4C9273D2946B5BCAD4F42BC77979A3B7043B23C4BF99DBDA7C70ABDCC56BE3BBDB1963D3F676BBD2A063BBD68330D3A0CB1A03D43BD9D3D9E2FCA3A84A680BDE178D9BC8BC44ABD69C841BC00E39FBCA5A76FBD72EDB2BCBADF04BD9476B7BCE5D9183DB37F0ABDBCA6743D2C52E5BCC2FF323C0A51ADBCFB5715BDC98F01BC6FAAE1BC05EA933D2BD2A9BC98E8B0BC3304143D0A5ACC3CF27E67BC6F935BBD455B503D8905F33CB617D7BCF7BFF5BBFC582FBCEC8284BD5C4665BDFF844E3C1F4B9ABD1D7339BDD81B02BD5B274C3C9AFFBFBC3AF9C03CDCE50A3DA595503B657CAB3CDA11593DADE1BDBCC92C3E3DEB669BBC60689D3D36C11E3C65759A3DF9C27B3C5033803B310780BD3FAE06BD73E3F5BC91714F3DD51BE3BB6593A4BC27975E3BEA2CA1BBC7684ABCE87942BB89F295BBFA25883C3F0F153D7D2B3C3DE36E993DB8E94F3D3774B0BB2E10973C319E60BCD3C19E3D27D94A3C398D9DBD9D049DBB418106BD4D2B0CBD3D67343DF231A73CD41E923D06F388BD7562223DB0978F3C46E20A3D8CCA3EBD82E1223D135E893CE92AF1BCD581483D3228D33C90CA653D1B6E0BBBC0F1213D58786C3DEC3D4E3D6382EDBC073E8D3DBB11223DB4F79CBC607BD03C07FA5B3D2A7FF7BCBE63403DB3242ABDED420EBD43100A3D3CCEDD3BA6C9A63D2B5DC4BC527F40BBCBE6ABBBBDB9F2BB41FA46BD1F4BB63C0835AE3C267B893CAA21FEBCE37C4F3D02552A3DCA6B2F3DDEB37DBC70A9503C06683A3D8B30EEBCB946B7BC4898503B76404CBDEE36A23C99858ABC7E6F0DBD4FC0123D22B9B23CAD58D5BC634D67BD2F5C97BD94B620BD25EEA2BDEC8E473CC3B97CBD6E98B2BC4B8937BD8F33613D4C18C73C0386D33C644B9F3D9E8B803DD273A23C3BEB04BDC9FBA03D8AA5D63CE5400E3DDBC70CBD7A6169BD7812973C19C6113D210E01BBBE8820BCA4199E3D7A89913D500EB3B965349CBC1AA22C3C1128C23C0F94283DA5609EBDC505A13D2F60C93C7F484ABDC533653D5074813DABB9833DC325153D34300EBD12ADEABC620B803DFF3EBFBC722E8C3A0FE021BD5DE80DBD3E701C3DD18D273D0209B7BB9E2B1E3DF1BE8DBDF9C9A6BDB47382BDB932003D025481BD953D673CA6BCA5BA860A15BC3A219B3D2A3E533D3BBF84BDD1159FBD6BA32E3D4F6C433D665F80BD8C50A43C85E0613C5A3DF93CC8624F3CB166753D9D58893DBBBB003D1F2B903D65B3BC3C8665E1BCD1C23FBCC572223DDC4F6ABD6EA61BBD71C2E9BC1B413EBB190162BB1C0493BD5016FD3C7F8ED53CBBBF5A3DB6BFBE3BE5BE693C7EFAA53D54DCA83D5D9083BD9B4B943C593493BD505D8DBD34E73D3D4B6944BDD2CE273B6C8B20BC8EA7163DBCE0FDBCF4EBF4BC9056A03D70B353BDBF3490BD5939E23C8C19283C35139BBD2A33803DE1089DBD9471013D9CBB033D3B973ABD3B0CB03C91928D3CF26FA3BD98F7FE3BEA0D1E3D10A10A3CF620A93CFB3BDD3C1CE1A73DA0BC153DBDF3C33BBED316BDA3143A3CD10C803D323F66BD6C85643D6FFF0F3DC06E85BD9A7956BCF72E68BD7E9C85BDAED05A3D95F423BD4A5E053DCB968B3DDF1974BD17C06F3CE244A0BD632107BD22C55D3DFFA26DBDC65B973C63439B3DD4056E3D83B73ABD35108EBDEEB4A9BC5599E83CBA29103DD448A8BCD8D6733D50EC1C3D1E1C453DA3B40C3C2857A13D1B1B88BD354C753C03DB7A3DB4A091BD98E77B3C73C243BD6DB9553CBD1E3A3B0F9097BD34AF22BD594DDFBCA6B364BC1CAE8ABDD9759EBC46CA02BDC285A3BD231D54BDE2D166BD0D06913D172A593CD5595EBD4F4CA73D7C18BEBCBFF700BD89A9773D714EA4BB91F70F3D263404BC027A8DBBDB34853D667ED4BC65146E3D9DA1903D0EF989BD2C2DBABBFE678FBD2C04FC3CEEC081BDA3D5ABBBE55E85BD70AB563DF5FB1E3DA719FD3CE5BBC43CC67062BB85A68EBD89AE82BD7C6478BDEA793F3D20A355BDE1B246BDEF0A213D1EBA88BD06897C3DF66485BD0B7D56BDA6763FBC676E39BCD7BC893DB0F29ABBA9FBDA3C1D81FE3C66E872BDF16F093D760D85BD25B771BD4466203CA98DB33BA7B0843A6A74803D6128A13BDF95F3BCACE29C3D1DAA87BDA4969A3B0EECA73DD787A53C6015613CD92788BD85E03C3DC02DFBBC"
    }
  }
#-}
