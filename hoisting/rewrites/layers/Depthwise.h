// Rewrites a depthwise convolution, which has no product to speak of. Both
// forms have their channels last.

#ifndef PREFOLD_HOISTING_REWRITES_LAYERS_DEPTHWISE_H
#define PREFOLD_HOISTING_REWRITES_LAYERS_DEPTHWISE_H

#include "prefold/hoisting/rewrites/layers/Convolution.h"

namespace prefold {

/// Is it in the form `ChannelsLast` already?
bool hasChannelsLast(const Convolution &conv);

/// The result of `op` in the form `ChannelsLast` or `SumOfTaps`.
Value buildDepthwise(Operation *op, const Convolution &conv, Form::Kind kind);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_LAYERS_DEPTHWISE_H
