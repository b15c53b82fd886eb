#include "prefold/consteval/convert/adapters/MergedSource.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::convert;

std::string MergedSource::add(WeightSource &adapter, StringRef tensor,
                              MLIRContext *context) {
  if (tensor.empty())
    return "";
  std::string name = tensor.str();
  for (unsigned number = 2;
       getType(name, context) && find(name) != std::pair(&adapter, tensor);
       ++number)
    name = (Twine(number) + ":" + tensor).str();
  added[name] = {&adapter, tensor.str()};
  return name;
}

bool MergedSource::hasRenamed() const {
  return llvm::any_of(added, [](const auto &entry) {
    return entry.first() != entry.second.second;
  });
}

std::pair<WeightSource *, StringRef> MergedSource::find(StringRef name) const {
  auto entry = added.find(name);
  if (entry == added.end())
    return {&base, name};
  return {entry->second.first, entry->second.second};
}

std::vector<std::string> MergedSource::getNames() const {
  std::vector<std::string> names = base.getNames();
  for (StringRef name : added.keys())
    names.push_back(name.str());
  return names;
}

RankedTensorType MergedSource::getType(StringRef name,
                                       MLIRContext *context) const {
  return find(name).first->getType(find(name).second, context);
}

Expected<AsmResourceBlob> MergedSource::read(StringRef name) {
  return find(name).first->read(find(name).second);
}

std::string MergedSource::describe(StringRef name) const {
  return find(name).first->describe(find(name).second);
}

bool MergedSource::isMapped(StringRef name) const {
  return find(name).first->isMapped(find(name).second);
}
