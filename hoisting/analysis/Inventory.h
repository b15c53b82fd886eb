// The data that a module holds or names, each distinct piece once. Its sum is
// the size of the model.

#ifndef PREFOLD_HOISTING_ANALYSIS_INVENTORY_H
#define PREFOLD_HOISTING_ANALYSIS_INVENTORY_H

#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/LLVM.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

#include <deque>

namespace prefold {

/// A non-splat literal, a resource blob, a named weight or a marked argument.
struct Datum {
  unsigned id = 0;
  const void *key = nullptr;
  /// Empty for a literal.
  StringRef name;
  Type type;
  uint64_t bytes = 0;
  bool isWeight = false;
  /// The constants, loads and globals that refer to it.
  SmallVector<Operation *, 1> holders;
  SmallVector<mlir::BlockArgument, 1> arguments;
};

/// The name that `prefold.weight` gives an argument, or null.
mlir::StringAttr getWeightName(mlir::BlockArgument argument);

/// The attributes that say an argument is constant, but known only at load.
inline constexpr std::array<StringLiteral, 2> kConstMarks = {kConstAttr,
                                                             "jax.const"};
bool isMarkedConstant(mlir::BlockArgument argument);

struct Global {
  ConstantSource contents;
  Type type;
};

/// For an op with `GlobalOpInterface`, or a global of IREE.
std::optional<Global> getGlobal(Operation *op);

/// The identity of the data in `source`. Null if it takes no space.
const void *getDatumKey(const ConstantSource &source);

class Inventory {
public:
  Inventory(Operation *module, mlir::SymbolTableCollection &symbols,
            bool countMarkedArguments = false);
  Inventory(const Inventory &) = delete;
  Inventory &operator=(const Inventory &) = delete;

  const std::deque<Datum> &getData() const { return data; }
  const Datum *lookup(const void *key) const { return byKey.lookup(key); }
  uint64_t getTotalBytes() const;

private:
  Datum &add(const void *key, Type type);
  void add(const ConstantSource &source, Type type, Operation *holder);
  void add(mlir::BlockArgument argument, bool countMarkedArguments);

  std::deque<Datum> data;
  DenseMap<const void *, Datum *> byKey;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_INVENTORY_H
