#include "prefold/consteval/Formats.h"

#include "prefold/consteval/safetensors/SafetensorsReader.h"
#include "prefold/consteval/safetensors/SafetensorsWriter.h"

using namespace llvm;
using namespace prefold;

/// The default comes last.
static constexpr CheckpointFormat kFormats[] = {
    {[](StringRef) { return true; },
     [](ArrayRef<std::string> paths, const CheckpointNaming &naming)
         -> Expected<std::unique_ptr<CheckpointReader>> {
       return SafetensorsReader::open(paths, naming);
     },
     [](StringRef path,
        WriterOptions options) -> std::unique_ptr<CheckpointWriter> {
       return std::make_unique<SafetensorsWriter>(path.str(),
                                                  std::move(options));
     },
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
