// IREE's CPU back end on one thread, as the target of `--optimize-for`.

#ifndef PREFOLD_CONSTEVAL_IREE_CPUTARGET_H
#define PREFOLD_CONSTEVAL_IREE_CPUTARGET_H

#include "prefold/interfaces/Target.h"

namespace prefold {

/// Null for `Cpu::None`, and on a host that is none of the known ones.
const Target *getIreeTarget(Cpu cpu);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_IREE_CPUTARGET_H
