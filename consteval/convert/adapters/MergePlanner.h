// The state of `planMerge`. Its methods are in Updates.cpp for the low-rank
// products, and in MergePlan.cpp for the rest.

#ifndef PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_MERGEPLANNER_H
#define PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_MERGEPLANNER_H

#include "prefold/consteval/convert/adapters/MergePlan.h"

namespace prefold::convert {

class MergePlanner {
public:
  MergePlanner(const Model &model, bool obeysPatterns, MergedSource &source,
               CheckpointPlan &plan, MLIRContext *context);

  Error addReplacements(const Adapter &adapter);
  /// An embedding that was only saved, and not trained, is still the head's.
  /// Fails if one is left with the old number of tokens.
  Error followSavedEmbeddings();
  Error addTrainedTokens(const Adapter &adapter);
  Error addUpdates(const Adapter &adapter);
  /// If `keepsTies`, the adapters were trained with one update for both sides.
  Error settleTies(bool keepsTies);

private:
  /// The tensors that make up a parameter. They are indices into the plan.
  struct Location {
    /// Its name in the loaded model. Empty for an adapter from before the
    /// loader rearranged the tensor, to which that is a plain layer.
    std::string loaded;
    SmallVector<size_t, 1> tensors;
  };
  /// The parameter that a layer of an adapter updates.
  struct Target {
    Location location;
    /// What the adapter's patterns are matched against.
    std::string name;
    const Stack *stack = nullptr;
  };

  size_t append(TensorPlan tensor);
  Location locate(StringRef parameter) const;
  bool isLeftOut(const TensorPlan &tensor) const {
    return obeysPatterns && !tensor.isChosen;
  }
  Error refuseMissing(StringRef parameter) const;
  /// Without facts, a parameter that could be one side of a tie must not
  /// change.
  Error checkTiesAreKnown() const;
  void resize(const TensorPlan &tensor, StringRef parameter, int64_t rows);

  Expected<Target> findTarget(const Adapter &adapter, StringRef key,
                              StringRef layer) const;
  /// Completes `update` for one of the target's tensors, and adds it.
  Error addUpdate(const Adapter &adapter, const Target &target,
                  TensorPlan &weight, Update update);

  const Model &model;
  bool obeysPatterns;
  MergedSource &source;
  CheckpointPlan &plan;
  MLIRContext *context;
  /// By names in the loaded model, and in the checkpoint.
  llvm::StringMap<SmallVector<size_t, 1>> holders;
  llvm::StringMap<size_t> stored;
  /// Without facts: by the name without its first segment.
  llvm::StringMap<SmallVector<size_t, 1>> byTail;
  /// For each side of a tie that the checkpoint lacks, a tensor that is dropped
  /// again if the tie survives, and the one that it is a copy of.
  std::map<size_t, size_t> copies;
  /// The tensors that an adapter has trained other than by a product, and those
  /// that it has only saved.
  std::set<size_t> trained, saved;
  std::set<int64_t> oldVocabularies;
};

} // namespace prefold::convert

#endif // PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_MERGEPLANNER_H
