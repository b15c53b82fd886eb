// Finds the values that are a larger form of a compact weight. Storing one
// would undo a quantization, so the policy leaves it to be computed at run
// time.
//
// A weight is widened by a conversion, or by decoding several elements from
// each word, as for int4. Either may happen inside a body or a callee. What is
// computed from a widened value is widened too, until it is again no larger
// than the compact weight.

#ifndef PREFOLD_HOISTING_POLICY_WIDENINGANALYSIS_H
#define PREFOLD_HOISTING_POLICY_WIDENINGANALYSIS_H

#include "prefold/hoisting/analysis/ConstantGraph.h"

namespace prefold {

class WideningAnalysis {
public:
  /// The compact weight behind a value.
  struct Narrow {
    Type type;
    /// The part of its size that the value accounts for. Each of two fields
    /// that are decoded from a weight accounts for half.
    uint64_t bytes = 0;
    /// The weight, if the value holds only some of its fields.
    const Term *words = nullptr;

    explicit operator bool() const { return bytes != 0; }
  };

  /// A term that `isGiven` is stored as it is, and so counts as compact.
  WideningAnalysis(const ConstantGraph &graph,
                   function_ref<bool(const Term &)> isGiven);

  /// Unset unless `term` takes more bytes than what it was widened from.
  Narrow getNarrow(const Term &term) const { return narrows[term.id]; }

private:
  Narrow find(const Term &term);
  /// The weights that `term` takes fields out of.
  SmallVector<const Term *, 1> getDecoded(const Term &term) const;

  OpSummaries &summaries;
  std::vector<Narrow> narrows;
  /// For each term, what it is a broadcast or a reshape of, or else itself.
  std::vector<const Term *> compacts;
  /// For each weight, the total size of the terms that decode it.
  DenseMap<const Term *, uint64_t> fieldBytes;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_POLICY_WIDENINGANALYSIS_H
