#include "prefold/consteval/text/ModuleFile.h"

#include "prefold/consteval/files/Text.h"
#include "prefold/consteval/text/ModuleText.h"

#include "mlir/Bytecode/BytecodeReader.h"

using namespace llvm;

namespace {
/// Owns decoded text, whose terminator MLIR's lexer needs.
class TextBuffer : public MemoryBuffer {
public:
  TextBuffer(std::string given, StringRef name)
      : text(std::move(given)), name(name) {
    init(text.data(), text.data() + text.size(),
         /*RequiresNullTerminator=*/true);
  }
  StringRef getBufferIdentifier() const override { return name; }
  BufferKind getBufferKind() const override { return MemoryBuffer_Malloc; }

private:
  std::string text, name;
};
} // namespace

Expected<std::unique_ptr<MemoryBuffer>>
prefold::readModuleFile(StringRef path, const mlir::DialectRegistry &registry) {
  auto fail = [&](Error cause) {
    return createStringError("cannot read '" + path +
                             "': " + toString(std::move(cause)));
  };
  constexpr Align resourceAlignment = Align::Constant<4096>();
  auto file = MemoryBuffer::getFileOrSTDIN(path, /*IsText=*/false,
                                           /*RequiresNullTerminator=*/false,
                                           resourceAlignment);
  if (!file)
    return fail(errorCodeToError(file.getError()));
  StringRef bytes = (*file)->getBuffer();
  StringRef name = (*file)->getBufferIdentifier();
  if (!mlir::isBytecode(**file)) {
    Expected<std::string> text = decodeText(bytes);
    if (!text)
      return fail(text.takeError());
    if (Error tooDeep = checkNesting(*text))
      return fail(std::move(tooDeep));
    respellBooleans(*text, /*bitsPerElement=*/8);
    if (Error error = expandAliasesOfUnknownDialects(*text, registry))
      return fail(std::move(error));
    return std::make_unique<TextBuffer>(std::move(*text), name);
  }
  if (isAddrAligned(resourceAlignment, bytes.data()))
    return std::move(*file);
  auto aligned = WritableMemoryBuffer::getNewUninitMemBuffer(bytes.size(), name,
                                                             resourceAlignment);
  if (!aligned)
    return fail(
        errorCodeToError(std::make_error_code(std::errc::not_enough_memory)));
  copy(bytes, aligned->getBufferStart());
  return aligned;
}
