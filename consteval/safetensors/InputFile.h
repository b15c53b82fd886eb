// One safetensors file, open for reading.

#ifndef PREFOLD_CONSTEVAL_SAFETENSORS_INPUTFILE_H
#define PREFOLD_CONSTEVAL_SAFETENSORS_INPUTFILE_H

#include "prefold/consteval/safetensors/Header.h"

#include "mlir/IR/AsmState.h"
#include "llvm/Support/FileSystem.h"

#include <memory>

namespace prefold {

/// While the file is open, it can still be read after its path is replaced.
class InputFile {
public:
  static Expected<std::unique_ptr<InputFile>> open(StringRef path);

  InputFile(const InputFile &) = delete;
  InputFile &operator=(const InputFile &) = delete;
  ~InputFile();

  /// From now on it is opened for each read, and must stay where it is.
  void park();

  StringRef getPath() const { return path; }
  const Header &getHeader() const { return header; }

  /// The data of one of the header's tensors, as WeightSource describes it. May
  /// be called from several threads at once.
  Expected<mlir::AsmResourceBlob> read(const HeaderEntry &tensor) const;
  /// Is that data sure to be a mapping of the file?
  static bool isMapped(const HeaderEntry &tensor);

private:
  explicit InputFile(StringRef path) : path(path) {}

  Error readHeader();
  Expected<mlir::AsmResourceBlob> readStored(const HeaderEntry &tensor) const;

  std::string path;
  int descriptor = -1;
  llvm::sys::fs::file_status status;
  Header header;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_SAFETENSORS_INPUTFILE_H
