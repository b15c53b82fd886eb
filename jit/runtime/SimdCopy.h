// The two innermost loops of a strided copy, for the CPU that runs it.

#ifndef PREFOLD_JIT_RUNTIME_SIMDCOPY_H
#define PREFOLD_JIT_RUNTIME_SIMDCOPY_H

#include <cstdint>

namespace prefold::jit {

/// Strides are in bytes.
struct Plane {
  int64_t elementBytes;
  int64_t rows, rowFrom, rowTo;
  int64_t columns, columnFrom, columnTo;
};

using PlaneCopy = void (*)(char *to, const char *from, const Plane &plane);

PlaneCopy choosePlaneCopy(const Plane &plane);

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_SIMDCOPY_H
