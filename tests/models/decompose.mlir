// Stock MLIR 22 cannot bufferize packs or Winograd transforms. This rewrites them as ops that it can.
!any = !transform.any_op
!pack = !transform.op<"linalg.pack">
!unpack = !transform.op<"linalg.unpack">
!transpose = !transform.op<"linalg.transpose">

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !any {transform.readonly}) {
    %transforms = transform.structured.match ops{[
        "linalg.winograd_filter_transform", "linalg.winograd_input_transform",
        "linalg.winograd_output_transform"]} in %module : (!any) -> !any
    transform.structured.decompose_winograd_op %transforms : (!any) -> !any

    %packs = transform.structured.match ops{["linalg.pack"]} in %module : (!any) -> !pack
    transform.structured.lower_pack %packs {lowerPadLikeWithInsertSlice = false}
        : (!pack) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transpose)

    %unpacks = transform.structured.match ops{["linalg.unpack"]} in %module : (!any) -> !unpack
    transform.structured.lower_unpack %unpacks {lowerUnpadLikeWithExtractSlice = false}
        : (!unpack) -> (!transform.op<"tensor.empty">, !transpose,
                        !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
    transform.yield
  }
}
