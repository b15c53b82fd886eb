// Wording that the readers and the writer of checkpoints share.

#ifndef PREFOLD_CONSTEVAL_FILES_ERRORS_H
#define PREFOLD_CONSTEVAL_FILES_ERRORS_H

#include "prefold/interfaces/LLVM.h"
#include <string>

namespace prefold {

/// Text from a file, made fit for a message: in quotes, with control characters
/// escaped, and cut short if it is very long.
std::string quote(StringRef text);

/// Says which tensor `cause` is about. Success stays success.
Error inTensor(StringRef name, Error cause);

/// Fails, with advice, if `bytes` start like a file that is often given in
/// place of a checkpoint.
Error rejectForeignFormat(StringRef bytes);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_ERRORS_H
