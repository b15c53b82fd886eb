// Reads the files that people write or edit: programs, indexes and maps.

#ifndef PREFOLD_CONSTEVAL_FILES_TEXT_H
#define PREFOLD_CONSTEVAL_FILES_TEXT_H

#include "prefold/interfaces/LLVM.h"
#include "llvm/Support/MemoryBuffer.h"

namespace prefold {

/// UTF-8 with no byte-order mark, from bytes that are UTF-8, or UTF-16 with
/// one.
Expected<std::string> decodeText(StringRef bytes);

/// What `parse` makes of the bytes of a file. An error names the file.
template <typename T>
Expected<T> parseFile(StringRef path, Expected<T> (*parse)(StringRef bytes)) {
  auto file = llvm::MemoryBuffer::getFile(path);
  Expected<T> parsed = file ? parse((*file)->getBuffer())
                            : llvm::errorCodeToError(file.getError());
  return parsed ? std::move(parsed)
                : llvm::createFileError(path, parsed.takeError());
}

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_TEXT_H
