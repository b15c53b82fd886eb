// Each tensor is mapped by itself and unmapped with its blob, so resident
// memory follows the tensors that are live and not the size of the file.

#include "prefold/consteval/safetensors/InputFile.h"

#include "prefold/consteval/files/Errors.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace prefold;
using mlir::AsmResourceBlob;
using mlir::HeapAsmResourceBlob;
using Mapping = sys::fs::mapped_file_region;

/// A smaller tensor is copied. That is faster, and spares the mappings, of
/// which a process has a limited number.
static constexpr uint64_t kMinMappedBytes = 64 * 1024;
static constexpr size_t kAlignment = 64;

Expected<std::unique_ptr<InputFile>> InputFile::open(StringRef path) {
  std::unique_ptr<InputFile> file(new InputFile(path));
  if (Error error = file->readHeader())
    return createFileError(path, std::move(error));
  return file;
}

InputFile::~InputFile() { park(); }

void InputFile::park() {
  if (descriptor >= 0)
    (void)sys::fs::closeFile(descriptor);
}

Error InputFile::readHeader() {
  // Asked before opening, which would block on a pipe.
  if (sys::fs::exists(path) && !sys::fs::is_regular_file(path))
    return createStringError("not a regular file, so it cannot be mapped");
  if (Error error = sys::fs::openNativeFileForRead(path).moveInto(descriptor))
    return error;
  if (std::error_code code = sys::fs::status(descriptor, status))
    return errorCodeToError(code);
  ErrorOr<std::unique_ptr<MemoryBuffer>> start = MemoryBuffer::getOpenFileSlice(
      descriptor, path, std::min(status.getSize(), kMaxHeaderBytes), 0);
  if (!start)
    return errorCodeToError(start.getError());
  return parseHeader((*start)->getBuffer(), status.getSize()).moveInto(header);
}

static Error truncatedSinceOpening() {
  return createStringError("the file was truncated after it was opened");
}

static Expected<AsmResourceBlob> copyRange(int descriptor, uint64_t offset,
                                           uint64_t size) {
  AsmResourceBlob blob = HeapAsmResourceBlob::allocate(size, kAlignment);
  for (uint64_t done = 0; done < size;) {
    Expected<size_t> count = sys::fs::readNativeFileSlice(
        descriptor, blob.getMutableData().drop_front(done), offset + done);
    if (!count)
      return count.takeError();
    if (*count == 0)
      return truncatedSinceOpening();
    done += *count;
  }
  return blob;
}

static Expected<AsmResourceBlob> mapRange(int descriptor, uint64_t offset,
                                          uint64_t size) {
  sys::fs::file_status status;
  std::error_code code = sys::fs::status(descriptor, status);
  if (code)
    return errorCodeToError(code);
  if (status.getSize() < offset + size)
    return truncatedSinceOpening();

  uint64_t slack = offset % Mapping::alignment();
  Mapping mapping(descriptor, Mapping::readonly, slack + size, offset - slack,
                  code);
  if (code)
    return errorCodeToError(code);
  ArrayRef<char> data(mapping.const_data() + slack, size);
  auto unmap = [mapping = std::move(mapping)](void *, size_t, size_t) mutable {
    mapping.unmap();
  };
  return AsmResourceBlob(data, MinAlign(kAlignment, offset), std::move(unmap),
                         /*dataIsMutable=*/false);
}

Expected<AsmResourceBlob>
InputFile::readStored(const HeaderEntry &tensor) const {
  if (Error error = tensor.dtype->checkBitOrder())
    return error;
  uint64_t offset = header.dataStart + tensor.offset;
  auto readRange = tensor.size < kMinMappedBytes ? copyRange : mapRange;
  if (descriptor >= 0)
    return readRange(descriptor, offset, tensor.size);

  Expected<int> opened = sys::fs::openNativeFileForRead(path);
  if (!opened)
    return opened.takeError();
  sys::fs::file_status now;
  Expected<AsmResourceBlob> blob =
      !sys::fs::status(*opened, now) && sys::fs::equivalent(now, status)
          ? readRange(*opened, offset, tensor.size)
          : createStringError("the file was replaced after it was opened");
  (void)sys::fs::closeFile(*opened);
  return blob;
}

bool InputFile::isMapped(const HeaderEntry &tensor) {
  return tensor.size >= kMinMappedBytes;
}

Expected<AsmResourceBlob> InputFile::read(const HeaderEntry &tensor) const {
  Expected<AsmResourceBlob> stored = readStored(tensor);
  if (!stored)
    return createFileError(path, inTensor(tensor.name, stored.takeError()));
  return stored;
}
