// LLVM IR in, machine code for this CPU out. The code lives as long as the JIT.

#ifndef PREFOLD_JIT_COMPILE_ORCJIT_H
#define PREFOLD_JIT_COMPILE_ORCJIT_H

#include "prefold/interfaces/LLVM.h"
#include <memory>
#include <mutex>

namespace llvm {
class Module;
class TargetMachine;
namespace orc {
class JITTargetMachineBuilder;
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

  /// The address of the function `entry`. Several threads may call it at once.
  Expected<void *> compile(llvm::Module &module, StringRef entry,
                           Effort effort);

private:
  OrcJit() = default;

  Expected<std::unique_ptr<llvm::TargetMachine>> takeMachine();

  std::unique_ptr<llvm::orc::JITTargetMachineBuilder> host;
  /// A machine serves one thread at a time, and is slow to make.
  SmallVector<std::unique_ptr<llvm::TargetMachine>> idleMachines;
  std::mutex mutex;
  std::unique_ptr<llvm::orc::LLJIT> jit;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_COMPILE_ORCJIT_H
