// Whether an op may be hoisted, given all that it contains and calls. Its
// operands are not considered.

#ifndef PREFOLD_HOISTING_ANALYSIS_HOISTABILITY_H
#define PREFOLD_HOISTING_ANALYSIS_HOISTABILITY_H

#include "prefold/interfaces/Interfaces.h"

namespace prefold {

/// Why an op is not part of any constant expression.
struct Obstacle {
  Reason reason = Reason::RuntimeInput;
  std::string detail;
};

class Hoistability {
public:
  /// Under `exact`, an inexact op is an obstacle.
  Hoistability(mlir::SymbolTableCollection &symbols, bool exact,
               bool ignorePins = false)
      : symbols(symbols), exact(exact), ignorePins(ignorePins) {}

  /// The first-listed obstacle in `op`, its regions and its callees.
  std::optional<Obstacle> findObstacle(mlir::Operation *op);

  /// What stops a source from being read. A named weight is no obstacle here.
  static std::optional<Obstacle> findObstacle(const ConstantSource &source,
                                              mlir::Type type);

private:
  std::optional<Obstacle> findOwnObstacle(mlir::Operation *op);
  std::optional<Obstacle> findInCallee(mlir::Operation *call);

  struct Callee {
    std::optional<Obstacle> obstacle;
    /// Its ops once every call is inlined.
    uint64_t size = 0;
  };

  mlir::SymbolTableCollection &symbols;
  bool exact;
  bool ignorePins;
  llvm::DenseMap<mlir::Operation *, Callee> callees;
  unsigned callDepth = 0;
  uint64_t inlinedSize = 0;
};

/// Replaces `first` if `other` is listed before it.
void keepFirstListed(std::optional<Obstacle> &first,
                     std::optional<Obstacle> other);

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_HOISTABILITY_H
