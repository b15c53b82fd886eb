// The one declaration of every option's flag, from which the passes and the
// command line both make theirs.

#ifndef PREFOLD_INTERFACES_OPTIONTABLE_H
#define PREFOLD_INTERFACES_OPTIONTABLE_H

#include "prefold/interfaces/Options.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace prefold {

struct OptionInfo {
  enum Group : uint8_t { Policy, Weights, Evaluation };

  Group group;
  llvm::StringLiteral flag;
  /// The placeholder for its value. Empty for a switch.
  llvm::StringLiteral placeholder;
  llvm::StringLiteral help;
  /// The values that it takes, for the error message.
  llvm::StringLiteral valid;
  bool (*parse)(Options &options, llvm::StringRef text);

  llvm::Error set(Options &options, llvm::StringRef text) const;
};

llvm::ArrayRef<OptionInfo> getOptionTable();

inline constexpr llvm::StringLiteral kValidSizes =
    "a number of bytes, a size such as 64MiB or 1.5GB, or 'unlimited'";
std::optional<uint64_t> parseSize(llvm::StringRef text);

} // namespace prefold

#endif // PREFOLD_INTERFACES_OPTIONTABLE_H
