#include "prefold/consteval/files/Text.h"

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
