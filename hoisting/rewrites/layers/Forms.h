// Chooses a form for each layer, all under one budget, before any is built.
//
// A flag such as `--pack-matmul=M,N,K` is a target with one form, which is
// taken whatever it costs. For the other layers the target's forms bid for the
// budget, those first that save most time for each byte.

#ifndef PREFOLD_HOISTING_REWRITES_LAYERS_FORMS_H
#define PREFOLD_HOISTING_REWRITES_LAYERS_FORMS_H

#include "prefold/hoisting/rewrites/layers/Product.h"

namespace prefold {

struct Choice {
  Operation *op;
  /// With its factors swapped, if the form says so.
  Layer layer;
  Form form;
  /// What it takes of the budget.
  uint64_t charge = 0;
  /// A sentence with the estimate for each form, or empty.
  std::string estimates;
  /// Why it stays as it is written, or empty if no form was asked for.
  std::string whyNot;
  bool wasCandidate = true;

  /// Logs the form, charges the budget, and replaces the op by `result`.
  void commit(RewriteContext &context, const Twine &detail, Value result) const;
  void refuse(RewriteContext &context) const {
    context.log.refuse(op, whyNot + estimates, wasCandidate);
  }
};

/// For the layers that are not constant, in program order. Without
/// `takesWinograd`, that form is only estimated.
std::vector<Choice> chooseForms(RewriteContext &context, bool takesWinograd);

/// Why `layer` cannot take `form`, or why its weight would then not fold. Empty
/// if neither holds.
std::string findWhyNotInForm(RewriteContext &context, Operation *op,
                             const Layer &layer, const Form &form);

inline constexpr int64_t kFieldsPerWord = 8;

/// How many tensors hold the words, which may be none. The policy would not
/// take a small one for a weight, and would store its fields wide.
int64_t countParts(const Layer &layer, const Form &form);

/// "It becomes an mmt4d with tiles 8,8,1."
std::string describePacked(const Form &form);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_LAYERS_FORMS_H
