// How much memory the process may use before the system kills it.

#ifndef PREFOLD_JIT_RUNTIME_SYSTEMMEMORY_H
#define PREFOLD_JIT_RUNTIME_SYSTEMMEMORY_H

#include "prefold/interfaces/LLVM.h"

namespace prefold::jit {

/// The machine's memory, or the lowest limit of the process's control groups if
/// that is less. The files of /proc and /sys are looked for under `root`.
uint64_t getUsableMemory(StringRef root = "");

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_SYSTEMMEMORY_H
