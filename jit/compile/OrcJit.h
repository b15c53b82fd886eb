// LLVM IR in, machine code for this CPU out. The code lives as long as the JIT.

#ifndef PREFOLD_JIT_COMPILE_ORCJIT_H
#define PREFOLD_JIT_COMPILE_ORCJIT_H

#include "prefold/interfaces/LLVM.h"
#include <memory>

namespace llvm {
class Module;
class TargetMachine;
namespace orc {
class LLJIT;
} // namespace orc
} // namespace llvm

namespace prefold::jit {

/// How much compile time the code is worth.
enum class Effort : uint8_t { Minimal, Loops, Vectorize };

class OrcJit {
public:
  static Expected<std::unique_ptr<OrcJit>> create();
  ~OrcJit();

  std::string getDataLayout() const;

  /// The address of the function `entry`.
  Expected<void *> compile(llvm::Module &module, StringRef entry,
                           Effort effort);

private:
  OrcJit() = default;

  std::unique_ptr<llvm::TargetMachine> machine;
  std::unique_ptr<llvm::orc::LLJIT> jit;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_COMPILE_ORCJIT_H
