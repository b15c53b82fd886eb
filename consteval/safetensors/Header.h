// The header of a safetensors file, to and from bytes. A file is a 64-bit
// little-endian length, that many bytes of JSON, and the tensors' data.

#ifndef PREFOLD_CONSTEVAL_SAFETENSORS_HEADER_H
#define PREFOLD_CONSTEVAL_SAFETENSORS_HEADER_H

#include "prefold/consteval/files/Json.h"
#include "prefold/consteval/safetensors/DType.h"

#include <vector>

namespace prefold {

/// The format's limit on the JSON, and where the longest header ends.
inline constexpr uint64_t kMaxHeaderJsonBytes = 100'000'000;
inline constexpr uint64_t kMaxHeaderBytes = 8 + kMaxHeaderJsonBytes;

/// The one key of a header that is not a tensor's name.
inline constexpr StringLiteral kMetadataKey = "__metadata__";

struct HeaderEntry {
  std::string name;
  const DType *dtype = nullptr;
  SmallVector<int64_t, 4> shape;
  /// In bytes, from the end of the header.
  uint64_t offset = 0;
  uint64_t size = 0;
};

struct Header {
  StringTable metadata;
  /// In the order of their data, which they cover exactly.
  std::vector<HeaderEntry> tensors;
  /// Where the data starts in the file.
  uint64_t dataStart = 0;
};

/// Parses and checks the header of a file of `fileSize` bytes that begins with
/// `bytes`. Only the header's own bytes are touched.
Expected<Header> parseHeader(StringRef bytes, uint64_t fileSize);

/// Everything before the data, padded to a multiple of eight bytes.
Expected<std::string> renderHeader(ArrayRef<HeaderEntry> tensors,
                                   const StringTable &metadata);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_SAFETENSORS_HEADER_H
