// What is known of an op, given all that it contains and calls: whether it may
// be hoisted, may trap, and widens. Each function is summarized once. Operands
// are not considered.

#ifndef PREFOLD_HOISTING_ANALYSIS_OPSUMMARIES_H
#define PREFOLD_HOISTING_ANALYSIS_OPSUMMARIES_H

#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/LLVM.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace prefold {

/// Why an op is not part of any constant expression.
struct Obstacle {
  Reason reason = Reason::RuntimeInput;
  std::string detail;
  /// Empty for the usual remedy of the reason.
  StringRef remedy;

  static Obstacle of(const Verdict &verdict) {
    return {verdict.getReason(), verdict.getDetail().str(),
            verdict.getRemedy()};
  }
};

/// Asks each op in the regions and callees of an op whether it may be hoisted.
/// It remembers its answers, so it is valid only until the IR changes.
class OpSummaries {
public:
  /// Under `exact`, an inexact op is an obstacle.
  OpSummaries(mlir::SymbolTableCollection &symbols, bool exact,
              bool ignorePins = false)
      : symbols(symbols), exact(exact), ignorePins(ignorePins) {}

  /// The first-listed obstacle in `op`, its regions and its callees.
  std::optional<Obstacle> findObstacle(Operation *op);

  /// Like `prefold::mayTrap`, but it looks into callees, and passes what
  /// rewrites have asked to store.
  bool mayTrap(Operation *op) { return summarize(op).mayTrap; }
  /// The largest operand that an op inside `op` widens, or null.
  Type getWidenedInside(Operation *op) { return summarize(op).widened; }

  /// What stops a source from being read. A named weight is no obstacle here.
  static std::optional<Obstacle> findObstacle(const ConstantSource &source,
                                              Type type);

private:
  /// What is known of an op or a function, with all that it holds and calls.
  struct Summary {
    std::optional<Obstacle> obstacle;
    /// The op at which the obstacle arose.
    Operation *culprit = nullptr;
    /// Its ops once every call is inlined.
    uint64_t size = 1;
    unsigned callDepth = 0;
    bool mayTrap = false;
    Type widened;

    void add(Summary part);
    void addWidened(Type type);
  };

  std::optional<Obstacle> findOwnObstacle(Operation *op);
  Summary summarize(Operation *op);
  Summary summarizeNested(Operation *op);
  Summary summarizeCallee(Operation *call);

  mlir::SymbolTableCollection &symbols;
  bool exact;
  bool ignorePins;
  DenseMap<Operation *, Summary> summaries;
  /// The callees that are being summarized.
  llvm::SmallPtrSet<Operation *, 8> callStack;
};

/// Smaller narrow values are scales and indices, not weights.
inline constexpr uint64_t kMinNarrowElements = 1024;

/// Does `op` convert the elements of `input` to the wider ones of `result`?
bool widens(Operation *op, Type input, Type result);

/// Does `op`, or an op inside it, take fields out of words?
bool decodesFields(Operation *op);

/// The return of a function that is one block and that nothing can replace, or
/// null.
Operation *getSoleReturn(FunctionOpInterface function);

/// Replaces `first` if `other` is listed before it.
void keepFirstListed(std::optional<Obstacle> &first,
                     std::optional<Obstacle> other);

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_OPSUMMARIES_H
