// RUN: %python %S/../Inputs/check_ops.py %s

// Ops that move data, with static and with dynamic shapes.

#id = affine_map<(i, j) -> (i, j)>
#rows = affine_map<(i, j) -> (i)>

func.func private @iota(%rows: index, %columns: index) -> tensor<?x?xi16> {
  %0 = tensor.generate %rows, %columns {
  ^bb0(%i: index, %j: index):
    %flat = affine.apply affine_map<(i, j) -> (i * 100 + j + 1)>(%i, %j)
    %e = arith.index_cast %flat : index to i16
    tensor.yield %e : i16
  } : tensor<?x?xi16>
  return %0 : tensor<?x?xi16>
}

func.func private @matrix() -> tensor<5x6xi16> {
  %c5 = index.constant 5
  %c6 = index.constant 6
  %0 = call @iota(%c5, %c6) : (index, index) -> tensor<?x?xi16>
  %1 = tensor.cast %0 : tensor<?x?xi16> to tensor<5x6xi16>
  return %1 : tensor<5x6xi16>
}

func.func @reshapes() -> (tensor<30xi16>, tensor<5x2x3xi16>, tensor<3x10xi16>, tensor<5x6xf16>) {
  %m = call @matrix() : () -> tensor<5x6xi16>
  %shape = arith.constant dense<[3, 10]> : tensor<2xi32>
  %0 = tensor.collapse_shape %m [[0, 1]] : tensor<5x6xi16> into tensor<30xi16>
  %1 = tensor.expand_shape %m [[0], [1, 2]] output_shape [5, 2, 3] : tensor<5x6xi16> into tensor<5x2x3xi16>
  %2 = tensor.reshape %m(%shape) : (tensor<5x6xi16>, tensor<2xi32>) -> tensor<3x10xi16>
  %3 = arith.bitcast %m : tensor<5x6xi16> to tensor<5x6xf16>
  return %0, %1, %2, %3 : tensor<30xi16>, tensor<5x2x3xi16>, tensor<3x10xi16>, tensor<5x6xf16>
}

func.func @slices() -> (tensor<2x3xi16>, tensor<3xi16>, tensor<5x6xi16>, tensor<0x6xi16>, tensor<?x2xi16>, tensor<5x6xi16>) {
  %m = call @matrix() : () -> tensor<5x6xi16>
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %back = arith.constant -2 : index
  %0 = tensor.extract_slice %m[1, 1] [2, 3] [3, 2] : tensor<5x6xi16> to tensor<2x3xi16>
  %1 = tensor.extract_slice %m[2, 5] [3, 1] [1, 1] : tensor<5x6xi16> to tensor<3xi16>
  %2 = tensor.insert_slice %0 into %m[0, %c3] [2, 3] [%c4, 1] : tensor<2x3xi16> into tensor<5x6xi16>
  %3 = tensor.extract_slice %m[0, 0] [0, 6] [1, 1] : tensor<5x6xi16> to tensor<0x6xi16>
  %4 = tensor.extract_slice %m[%c4, 0] [%c3, 2] [%back, 1] : tensor<5x6xi16> to tensor<?x2xi16>
  %5 = tensor.insert_slice %1 into %m[4, 0] [1, 3] [1, 2] : tensor<3xi16> into tensor<5x6xi16>
  return %0, %1, %2, %3, %4, %5 : tensor<2x3xi16>, tensor<3xi16>, tensor<5x6xi16>, tensor<0x6xi16>, tensor<?x2xi16>, tensor<5x6xi16>
}

func.func @elements() -> (i16, tensor<5x6xi16>, tensor<2xindex>, tensor<?x2xi16>, tensor<i16>) {
  %m = call @matrix() : () -> tensor<5x6xi16>
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %0 = tensor.extract %m[%c4, %c1] : tensor<5x6xi16>
  %1 = tensor.insert %0 into %m[%c1, %c4] : tensor<5x6xi16>
  %dim = tensor.dim %m, %c1 : tensor<5x6xi16>
  %rank = tensor.rank %m : tensor<5x6xi16>
  %2 = tensor.from_elements %dim, %rank : tensor<2xindex>
  %3 = tensor.splat %0[%dim] : tensor<?x2xi16>
  %4 = tensor.from_elements %0 : tensor<i16>
  return %0, %1, %2, %3, %4 : i16, tensor<5x6xi16>, tensor<2xindex>, tensor<?x2xi16>, tensor<i16>
}

func.func @pads() -> (tensor<6x11xi16>, tensor<?x6xi16>, tensor<10x6xi16>) {
  %m = call @matrix() : () -> tensor<5x6xi16>
  %c2 = arith.constant 2 : index
  %value = arith.constant -7 : i16
  %0 = tensor.pad %m low[1, 2] high[0, 3] {
  ^bb0(%i: index, %j: index):
    tensor.yield %value : i16
  } : tensor<5x6xi16> to tensor<6x11xi16>
  %1 = tensor.pad %m low[%c2, 0] high[1, 0] {
  ^bb0(%i: index, %j: index):
    %difference = index.sub %i, %j
    %e = index.casts %difference : index to i16
    tensor.yield %e : i16
  } : tensor<5x6xi16> to tensor<?x6xi16>
  %none = tensor.empty() : tensor<0x6xi16>
  %2 = tensor.concat dim(0) %m, %none, %m : (tensor<5x6xi16>, tensor<0x6xi16>, tensor<5x6xi16>) -> tensor<10x6xi16>
  return %0, %1, %2 : tensor<6x11xi16>, tensor<?x6xi16>, tensor<10x6xi16>
}

func.func @layouts() -> (tensor<6x5xi16>, tensor<5x2x6xi16>, tensor<2x3x4x2xi16>, tensor<5x5xi16>) {
  %m = call @matrix() : () -> tensor<5x6xi16>
  %value = arith.constant -7 : i16
  %e0 = tensor.empty() : tensor<6x5xi16>
  %e1 = tensor.empty() : tensor<5x2x6xi16>
  %e2 = tensor.empty() : tensor<2x3x4x2xi16>
  %e3 = tensor.empty() : tensor<5x5xi16>
  %0 = linalg.transpose ins(%m : tensor<5x6xi16>) outs(%e0 : tensor<6x5xi16>) permutation = [1, 0]
  %1 = linalg.broadcast ins(%m : tensor<5x6xi16>) outs(%e1 : tensor<5x2x6xi16>) dimensions = [1]
  %2 = linalg.pack %m padding_value(%value : i16) outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [4, 2] into %e2 : tensor<5x6xi16> -> tensor<2x3x4x2xi16>
  %3 = linalg.unpack %2 outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [4, 2] into %e3 : tensor<2x3x4x2xi16> -> tensor<5x5xi16>
  return %0, %1, %2, %3 : tensor<6x5xi16>, tensor<5x2x6xi16>, tensor<2x3x4x2xi16>, tensor<5x5xi16>
}

func.func @dynamic_bodies() -> (tensor<?x?xi16>, tensor<?xi16>, tensor<?xi16>, tensor<?xindex>, tensor<?xi16>) {
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : index
  %m = call @iota(%c3, %c7) : (index, index) -> tensor<?x?xi16>
  %0 = linalg.map { arith.muli } ins(%m, %m : tensor<?x?xi16>, tensor<?x?xi16>) outs(%m : tensor<?x?xi16>)
  %zero = arith.constant 0 : i16
  %zeros = tensor.splat %zero[%c3] : tensor<?xi16>
  %1 = linalg.reduce { arith.addi } ins(%0 : tensor<?x?xi16>) outs(%zeros : tensor<?xi16>) dimensions = [1]
  %first = tensor.splat %c7[%c3] : tensor<?xindex>
  %2:2 = linalg.generic {indexing_maps = [#id, #rows, #rows], iterator_types = ["parallel", "reduction"]}
      ins(%0 : tensor<?x?xi16>) outs(%zeros, %first : tensor<?xi16>, tensor<?xindex>) {
  ^bb0(%e: i16, %best: i16, %where: index):
    %j = linalg.index 1 : index
    %wins = arith.cmpi sgt, %e, %best : i16
    %value = arith.select %wins, %e, %best : i16
    %position = arith.select %wins, %j, %where : index
    linalg.yield %value, %position : i16, index
  } -> (tensor<?xi16>, tensor<?xindex>)
  %3 = tensor.collapse_shape %m [[0, 1]] : tensor<?x?xi16> into tensor<?xi16>
  return %0, %1, %2#0, %2#1, %3 : tensor<?x?xi16>, tensor<?xi16>, tensor<?xi16>, tensor<?xindex>, tensor<?xi16>
}

// Subscripts that run backwards, repeat, wrap around and follow a diagonal.
func.func @subscripts() -> tensor<5x4xi16> {
  %m = call @matrix() : () -> tensor<5x6xi16>
  %e = tensor.empty() : tensor<5x4xi16>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (4 - i, j floordiv 2)>, affine_map<(i, j) -> (i, (i + j) mod 3)>, affine_map<(i, j) -> (i, i + 1)>, #id], iterator_types = ["parallel", "parallel"]}
      ins(%m, %m, %m : tensor<5x6xi16>, tensor<5x6xi16>, tensor<5x6xi16>) outs(%e : tensor<5x4xi16>) {
  ^bb0(%a: i16, %b: i16, %c: i16, %out: i16):
    %product = arith.muli %a, %b : i16
    %sum = arith.addi %product, %c : i16
    linalg.yield %sum : i16
  } -> tensor<5x4xi16>
  return %0 : tensor<5x4xi16>
}

func.func @unsigned_and_signed() -> (tensor<3x2xui8>, tensor<3x2xsi12>) {
  %u = arith.constant dense<[[0, 1, 255], [128, 7, 9]]> : tensor<2x3xui8>
  %s = arith.constant dense<[[0, -1, 2047], [-2048, 7, 9]]> : tensor<2x3xsi12>
  %eu = tensor.empty() : tensor<3x2xui8>
  %es = tensor.empty() : tensor<3x2xsi12>
  %0 = linalg.transpose ins(%u : tensor<2x3xui8>) outs(%eu : tensor<3x2xui8>) permutation = [1, 0]
  %1 = linalg.transpose ins(%s : tensor<2x3xsi12>) outs(%es : tensor<3x2xsi12>) permutation = [1, 0]
  return %0, %1 : tensor<3x2xui8>, tensor<3x2xsi12>
}

func.func @complex_elements() -> (tensor<2xcomplex<f32>>, complex<f32>) {
  %z = complex.constant [1.5 : f32, -0.0 : f32] : complex<f32>
  %w = complex.conj %z : complex<f32>
  %0 = tensor.from_elements %z, %w : tensor<2xcomplex<f32>>
  return %0, %w : tensor<2xcomplex<f32>>, complex<f32>
}
