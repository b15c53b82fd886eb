// The error that says an op cannot be evaluated. It is no fault: the op stays
// in the program, with this reason.

#ifndef PREFOLD_JIT_RUNTIME_REFUSAL_H
#define PREFOLD_JIT_RUNTIME_REFUSAL_H

#include "prefold/interfaces/LLVM.h"
#include "prefold/interfaces/Report.h"

namespace prefold::jit {

class Refusal : public llvm::ErrorInfo<Refusal> {
public:
  static char ID; // NOLINT(readability-identifier-naming): ErrorInfo's name.

  Refusal(Reason reason, std::string detail, Operation *op = nullptr)
      : reason(reason), detail(std::move(detail)), op(op) {}

  void log(llvm::raw_ostream &os) const override { os << detail; }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }

  Reason reason;
  std::string detail;
  /// The op to blame. Null stands for the one that is being evaluated.
  Operation *op;
  /// Might tracking poison across ops avoid it?
  bool isOfPoison = false;
};

inline constexpr StringLiteral kShapesDetail =
    "The shapes of its operands do not agree.";
inline constexpr StringLiteral kBoundsDetail =
    "It reads or writes out of bounds.";
inline constexpr StringLiteral kPoisonDetail =
    "Poison reaches a result, from an overflow, a shift or a conversion out of "
    "range, or ub.poison.";

inline std::string describeFailedAssertion(StringRef message) {
  return ("An assertion fails: \"" + message + "\".").str();
}

inline Error refuse(Reason reason, const Twine &detail) {
  return llvm::make_error<Refusal>(reason, detail.str());
}

inline Error refuseShapes() { return refuse(Reason::Traps, kShapesDetail); }

inline Error refuseBounds() { return refuse(Reason::Traps, kBoundsDetail); }

/// For a stock pass that failed. Its diagnostic is added to the detail later.
inline Error refuseLowering() {
  return refuse(Reason::NoLowering, "It does not lower to LLVM.");
}

inline Error checkLowered(LogicalResult result) {
  return succeeded(result) ? Error::success() : refuseLowering();
}

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_REFUSAL_H
