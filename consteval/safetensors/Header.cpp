// A header is checked from the outside in: its length, each tensor by itself,
// then how the tensors lie in the file. What passes can be read without
// further checks.

#include "prefold/consteval/safetensors/Header.h"

#include "prefold/consteval/files/Errors.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace prefold;

static constexpr size_t kLengthBytes = sizeof(uint64_t);

static Error overLimit(uint64_t length) {
  return createStringError("a header of " + Twine(length) +
                           " bytes is over the safetensors limit of " +
                           Twine(kMaxHeaderJsonBytes));
}

static Expected<StringRef> findJson(StringRef bytes) {
  uint64_t length = bytes.size() < kLengthBytes
                        ? UINT64_MAX
                        : support::endian::read64le(bytes.data());
  StringRef json = bytes.substr(kLengthBytes, length);
  // A real length can look like a magic number, so those come second.
  if (length > kMaxHeaderJsonBytes || !json.ltrim().starts_with("{"))
    if (Error error = rejectForeignFormat(bytes))
      return error;
  if (bytes.size() < kLengthBytes)
    return createStringError("the file is truncated: it ends within the 8 "
                             "bytes that give the header's length");
  if (length > kMaxHeaderJsonBytes && bytes.starts_with("{"))
    return createStringError("this is JSON, not safetensors; the name of an "
                             "index must end in '.json'");
  if (length > kMaxHeaderJsonBytes)
    return createStringError(toString(overLimit(length)) +
                             "; is this a safetensors file?");
  if (json.size() < length)
    return createStringError("the file is truncated: it holds " +
                             Twine(json.size()) + " of the header's " +
                             Twine(length) + " bytes");
  return json;
}

static Error parseSizes(const json::Object &object, StringRef key,
                        SmallVectorImpl<int64_t> &sizes) {
  const json::Array *array = object.getArray(key);
  if (!array)
    return createStringError("'" + key + "' is missing or is not an array");
  for (const json::Value &element : *array) {
    std::optional<uint64_t> size = element.getAsUINT64();
    if (!size || *size > INT64_MAX)
      return createStringError("'" + key + "' holds " +
                               quote(formatv("{0}", element).str()) +
                               ", which is not a count or overflows 63 bits");
    sizes.push_back(*size);
  }
  return Error::success();
}

static Error parseTensor(const json::Value &value, HeaderEntry &tensor) {
  const json::Object *object = value.getAsObject();
  if (!object)
    return createStringError("its entry is not an object");
  std::optional<StringRef> dtype = object->getString("dtype");
  if (!dtype)
    return createStringError("'dtype' is missing or is not a string");
  if (!(tensor.dtype = DType::lookup(*dtype)))
    return createStringError("unknown dtype " + quote(*dtype));

  SmallVector<int64_t, 2> range;
  if (Error error = parseSizes(*object, "shape", tensor.shape))
    return error;
  if (Error error = parseSizes(*object, "data_offsets", range))
    return error;
  if (range.size() != 2 || range[0] > range[1])
    return createStringError("'data_offsets' is not a start and then an end");
  if (Error error =
          tensor.dtype->getStoredSize(tensor.shape).moveInto(tensor.size))
    return error;
  tensor.offset = range[0];
  if (uint64_t span = range[1] - range[0]; span != tensor.size)
    return createStringError("its shape and dtype take " + Twine(tensor.size) +
                             " bytes, but 'data_offsets' spans " + Twine(span));
  return Error::success();
}

static Error checkCoverage(ArrayRef<HeaderEntry> tensors, uint64_t dataSize) {
  uint64_t end = 0;
  StringRef previous;
  for (const HeaderEntry &tensor : tensors) {
    auto fail = [&](const Twine &cause) {
      return inTensor(tensor.name, createStringError(cause));
    };
    if (tensor.offset < end)
      return fail("its data overlaps that of " + quote(previous));
    if (tensor.offset > end)
      return fail("there is a hole of " + Twine(tensor.offset - end) +
                  " bytes before its data");
    end += tensor.size;
    if (end > dataSize)
      return fail("the file is truncated: the data ends at byte " +
                  Twine(dataSize) + ", and this tensor at " + Twine(end));
    previous = tensor.name;
  }
  if (end < dataSize)
    return createStringError("the last " + Twine(dataSize - end) +
                             " bytes of the file belong to no tensor");
  return Error::success();
}

Expected<Header> prefold::parseHeader(StringRef bytes, uint64_t fileSize) {
  assert(bytes.size() <= fileSize);
  Expected<StringRef> json = findJson(bytes);
  if (!json)
    return json.takeError();

  Header header;
  header.dataStart = kLengthBytes + json->size();
  auto parseMember = [&](StringRef key, json::Value &value) -> Error {
    if (key != kMetadataKey) {
      HeaderEntry &tensor = header.tensors.emplace_back();
      tensor.name = key;
      return inTensor(key, parseTensor(value, tensor));
    }
    if (value.getAsNull())
      return Error::success();
    return toStringTable(value, key).moveInto(header.metadata);
  };
  if (Error error = forEachMember(*json, parseMember))
    return createStringError("in the header: " + toString(std::move(error)));

  // An empty tensor goes before one that starts at the same place.
  sort(header.tensors, [](const HeaderEntry &a, const HeaderEntry &b) {
    return std::tie(a.offset, a.size, a.name) <
           std::tie(b.offset, b.size, b.name);
  });
  if (Error error = checkCoverage(header.tensors, fileSize - header.dataStart))
    return error;
  return header;
}

Expected<std::string> prefold::renderHeader(ArrayRef<HeaderEntry> tensors,
                                            const StringTable &metadata) {
  for (const auto &[key, value] : metadata)
    if (!json::isUTF8(key) || !json::isUTF8(value))
      return createStringError("the metadata " + quote(key) + " is not UTF-8");

  std::string bytes(kLengthBytes, '\0');
  raw_string_ostream stream(bytes);
  json::OStream json(stream);
  json.object([&] {
    if (!metadata.empty())
      json.attributeObject(kMetadataKey, [&] {
        for (const auto &[key, value] : metadata)
          json.attribute(key, value);
      });
    for (const HeaderEntry &tensor : tensors)
      json.attributeObject(tensor.name, [&] {
        json.attribute("dtype", tensor.dtype->name);
        json.attribute("shape", json::Array(tensor.shape));
        json.attribute("data_offsets",
                       json::Array{tensor.offset, tensor.offset + tensor.size});
      });
  });
  // Writes that start on a boundary let the page cache take large pages. The
  // padding for that must be small beside the data.
  constexpr uint64_t largeAlignment = 64 << 10;
  bool isLarge = any_of(tensors, [](const HeaderEntry &tensor) {
    return tensor.offset + tensor.size >= 1024 * largeAlignment;
  });
  bytes.resize(alignTo(bytes.size(), isLarge ? largeAlignment : 8), ' ');

  uint64_t length = bytes.size() - kLengthBytes;
  if (length > kMaxHeaderJsonBytes)
    return overLimit(length);
  support::endian::write64le(bytes.data(), length);
  return bytes;
}
