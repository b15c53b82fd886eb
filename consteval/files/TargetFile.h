// A back end that a JSON file describes. docs/layouts.md has the format.

#ifndef PREFOLD_CONSTEVAL_FILES_TARGETFILE_H
#define PREFOLD_CONSTEVAL_FILES_TARGETFILE_H

#include "prefold/interfaces/LLVM.h"
#include "prefold/interfaces/Target.h"

namespace prefold {

Expected<std::unique_ptr<Target>> readTargetFile(StringRef path);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_TARGETFILE_H
