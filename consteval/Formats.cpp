#include "prefold/consteval/Formats.h"

#include "prefold/consteval/Safetensors.h"
#include "prefold/consteval/safetensors/SafetensorsReader.h"
#include "prefold/consteval/safetensors/SafetensorsWriter.h"

using namespace llvm;
using namespace prefold;

Expected<std::unique_ptr<CheckpointReader>>
prefold::openSafetensors(ArrayRef<std::string> paths,
                         const CheckpointNaming &naming) {
  return SafetensorsReader::open(paths, naming);
}

std::unique_ptr<CheckpointWriter>
prefold::createSafetensors(StringRef path, WriterOptions options) {
  return std::make_unique<SafetensorsWriter>(path.str(), std::move(options));
}

/// The default comes last.
static constexpr CheckpointFormat kFormats[] = {
    {[](StringRef) { return true; }, openSafetensors, createSafetensors,
     Destination::mayReplace, fitsSafetensors},
};

const CheckpointFormat &prefold::getCheckpointFormat(StringRef path) {
  return *find_if(kFormats, [&](const CheckpointFormat &format) {
    return format.recognizes(path);
  });
}

bool WeightSink::canHold(RankedTensorType type) const {
  return getCheckpointFormat().canHold(type);
}
