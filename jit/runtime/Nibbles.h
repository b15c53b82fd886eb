// Elements of four bits take a byte each while they are worked on, and half of
// one in files and in words. These convert a window at a time.

#ifndef PREFOLD_JIT_RUNTIME_NIBBLES_H
#define PREFOLD_JIT_RUNTIME_NIBBLES_H

#include "prefold/jit/runtime/Runtime.h"

namespace prefold::jit {

/// The first nibbles of the contiguous `words`, from the low end of each.
Tensor unpackNibbles(View words, Type elementType, ArrayRef<int64_t> shape);

/// A vector of words with the low halves of the bytes of `nibbles`. The last is
/// filled up with zeros.
Expected<Tensor> packNibbles(Runtime &runtime, Tensor nibbles, Type wordType);

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_NIBBLES_H
