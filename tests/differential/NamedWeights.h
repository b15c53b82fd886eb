// Turns the constants of a case into named weights, and the checkpoint that
// folding writes back into values that the reference can read.

#ifndef PREFOLD_TESTS_DIFFERENTIAL_NAMEDWEIGHTS_H
#define PREFOLD_TESTS_DIFFERENTIAL_NAMEDWEIGHTS_H

#include "prefold/consteval/WeightStore.h"
#include "prefold/tests/differential/Case.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

#include <map>

namespace prefold::differential {

class MemoryCheckpoint : public WeightSource, public WeightSink {
public:
  /// Moves the larger constants of `function` into this checkpoint. Each is
  /// read from `misalignment` bytes past an aligned address.
  void takeConstants(mlir::func::FuncOp function, unsigned misalignment);
  /// Gives each weight that `function` or its module names its value.
  void giveValues(mlir::func::FuncOp function) const;

  bool operator==(const MemoryCheckpoint &other) const {
    return tensors == other.tensors;
  }

  std::vector<std::string> getNames() const override { return {}; }
  mlir::RankedTensorType getType(llvm::StringRef name,
                                 mlir::MLIRContext *) const override;
  llvm::Expected<mlir::AsmResourceBlob> read(llvm::StringRef name) override;
  bool isMapped(llvm::StringRef) const override { return true; }
  llvm::Error begin(llvm::ArrayRef<WeightEntry> entries,
                    llvm::StringRef) override;
  llvm::Error write(llvm::StringRef name, uint64_t offset,
                    llvm::ArrayRef<char> data) override;

private:
  std::map<std::string, std::pair<mlir::RankedTensorType, std::vector<char>>>
      tensors;
  unsigned misalignment = 0;
};

/// A copy of `data` that starts `misalignment` bytes past an aligned address.
mlir::AsmResourceBlob makeBlob(llvm::ArrayRef<char> data,
                               unsigned misalignment);

} // namespace prefold::differential

#endif // PREFOLD_TESTS_DIFFERENTIAL_NAMEDWEIGHTS_H
