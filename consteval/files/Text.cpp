#include "prefold/consteval/files/Text.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "llvm/Support/ConvertUTF.h"

using namespace llvm;

Expected<std::string> prefold::decodeText(StringRef bytes) {
  if (!hasUTF16ByteOrderMark({bytes.data(), bytes.size()})) {
    bytes.consume_front("\xEF\xBB\xBF");
    return bytes.str();
  }
  // The converter needs aligned input.
  std::vector<char> aligned(bytes.begin(), bytes.end());
  std::string text;
  if (!convertUTF16ToUTF8String(aligned, text))
    return createStringError("invalid UTF-16 after a UTF-16 byte-order mark");
  return text;
}

/// MLIR's parser recurses at each bracket, and overflows a stack of 8 MiB not
/// far beyond this depth.
static constexpr int kMaxNesting = 2048;

/// The position after the string literal that starts at `quote`. Literals that
/// hold weights run to gigabytes, so it jumps from one quote to the next.
static size_t skipString(StringRef text, size_t quote) {
  while ((quote = text.find('"', quote + 1)) != StringRef::npos)
    if ((quote - text.take_front(quote).rtrim('\\').size()) % 2 == 0)
      return quote + 1;
  return text.size();
}

static Error checkNesting(StringRef text) {
  int depth = 0;
  for (size_t next = 0; next < text.size();) {
    switch (size_t here = next++; text[here]) {
    case '"':
      next = skipString(text, here);
      break;
    case '/':
      if (text.substr(next).starts_with("/"))
        next = text.find('\n', next);
      break;
    case '{':
    case '[':
    case '(':
      if (++depth > kMaxNesting)
        return createStringError(
            "line " + Twine(text.take_front(here).count('\n') + 1) +
            " is nested over " + Twine(kMaxNesting) + " brackets deep");
      break;
    case '}':
    case ']':
    case ')':
      --depth;
      break;
    default:
      break;
    }
  }
  return Error::success();
}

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
prefold::readModuleFile(StringRef path) {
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
