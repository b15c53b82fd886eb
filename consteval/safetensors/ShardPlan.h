// Decides in which file, and where in it, each weight of a checkpoint goes.

#ifndef PREFOLD_CONSTEVAL_SAFETENSORS_SHARDPLAN_H
#define PREFOLD_CONSTEVAL_SAFETENSORS_SHARDPLAN_H

#include "prefold/consteval/WeightStore.h"
#include "prefold/consteval/safetensors/Header.h"

namespace prefold {

/// The tensors of one file, in the order of their data.
using ShardPlan = std::vector<HeaderEntry>;

/// Gives at least one shard. None has more than `maxShardBytes` of data, unless
/// a single tensor does. The plan does not depend on the order of `entries`.
/// Fails for a weight that the format cannot hold.
Expected<std::vector<ShardPlan>> planShards(ArrayRef<WeightEntry> entries,
                                            uint64_t maxShardBytes);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_SAFETENSORS_SHARDPLAN_H
