// A back end replaces the body of a laid-out layer by its kernel. So the
// arguments must mean what a kernel takes them to mean.

#ifndef PREFOLD_HOISTING_REWRITES_LAYERS_KERNELARGUMENTS_H
#define PREFOLD_HOISTING_REWRITES_LAYERS_KERNELARGUMENTS_H

#include "prefold/hoisting/rewrites/narrow/StoredWeight.h"

namespace prefold {

/// Fails unless each group and output has at most one scale and one zero point,
/// which are used as they are stored.
Error checkKernelArguments(Emitter &b, StoredWeight &weight);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_LAYERS_KERNELARGUMENTS_H
