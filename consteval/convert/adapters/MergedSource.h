// The checkpoint and its adapters under one set of names.

#ifndef PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_MERGEDSOURCE_H
#define PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_MERGEDSOURCE_H

#include "prefold/consteval/WeightStore.h"

#include "prefold/interfaces/LLVM.h"
#include "llvm/ADT/StringMap.h"

namespace prefold::convert {

/// A tensor of an adapter keeps its name, unless that is taken.
class MergedSource : public WeightSource {
public:
  explicit MergedSource(WeightSource &base) : base(base) {}

  /// Returns the name that `tensor` of `adapter` has here.
  std::string add(WeightSource &adapter, StringRef tensor,
                  MLIRContext *context);

  bool hasRenamed() const;

  std::vector<std::string> getNames() const override;
  RankedTensorType getType(StringRef name, MLIRContext *context) const override;
  Expected<mlir::AsmResourceBlob> read(StringRef name) override;
  std::string describe(StringRef name) const override;
  bool isMapped(StringRef name) const override;

private:
  std::pair<WeightSource *, StringRef> find(StringRef name) const;

  WeightSource &base;
  llvm::StringMap<std::pair<WeightSource *, std::string>> added;
};

} // namespace prefold::convert

#endif // PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_MERGEDSOURCE_H
