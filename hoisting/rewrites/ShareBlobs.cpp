// Points all resources that hold equal bytes at one blob. Exporters write a
// blob for each use of a tied weight, and folding can make two values equal.

#include "prefold/hoisting/rewrites/RewriteTable.h"

#include "prefold/interfaces/IreeGlobals.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace prefold;

/// Most blobs of one size differ at once, so that the rest is never read.
static constexpr size_t kSampleBytes = 256;

using Resources = SmallVector<DenseResourceElementsAttr, 1>;

/// The sets of several `resources` that agree in their size and in the hash of
/// so many bytes.
static std::vector<Resources>
groupAlike(ArrayRef<DenseResourceElementsAttr> resources, size_t bytes) {
  llvm::MapVector<std::pair<size_t, uint64_t>, Resources> groups;
  for (DenseResourceElementsAttr resource : resources) {
    ArrayRef<char> data = resource.getData();
    groups[{data.size(), llvm::xxh3_64bits(StringRef(data.data(), data.size())
                                               .take_front(bytes))}]
        .push_back(resource);
  }
  std::vector<Resources> alike;
  for (auto &[key, group] : groups)
    if (group.size() > 1)
      alike.push_back(std::move(group));
  return alike;
}

void prefold::shareBlobs(RewriteContext &context) {
  SymbolTableCollection symbols;
  llvm::MapVector<const void *, DenseResourceElementsAttr> distinct;
  SmallVector<std::pair<Operation *, DenseResourceElementsAttr>> holders;
  for (Operation *op : context.editor.collect(
           [](Operation *op) { return op->getNumRegions() == 0; })) {
    std::optional<ConstantSource> source = getConstantSource(op, symbols);
    auto resource = dyn_cast_if_present<DenseResourceElementsAttr>(
        source ? source->data : nullptr);
    if (!resource || resource.getData().empty() || source->isMutable ||
        (source->global && isPinned(source->global)))
      continue;
    distinct.try_emplace(resource.getRawHandle().getResource(), resource);
    holders.emplace_back(source->global ? source->global : op, resource);
  }

  auto getAlignment = [](DenseResourceElementsAttr resource) {
    return resource.getRawHandle().getBlob()->getDataAlignment();
  };
  DenseMap<const void *, DenseResourceElementsHandle> replacements;
  for (const Resources &sized :
       groupAlike(llvm::to_vector(llvm::make_second_range(distinct)), 0))
    for (const Resources &sampled : groupAlike(sized, kSampleBytes))
      for (Resources &equal : groupAlike(sampled, SIZE_MAX))
        for (DenseResourceElementsAttr other : llvm::drop_begin(equal))
          if (other.getData() == equal[0].getData() &&
              getAlignment(equal[0]) >=
                  std::min<size_t>(getAlignment(other),
                                   getElementStride(other.getElementType())))
            replacements.try_emplace(other.getRawHandle().getResource(),
                                     equal[0].getRawHandle());

  DenseSet<Operation *> done;
  for (auto [holder, resource] : holders) {
    auto kept = replacements.find(resource.getRawHandle().getResource());
    if (kept == replacements.end() || !done.insert(holder).second)
      continue;
    auto shared =
        DenseResourceElementsAttr::get(resource.getType(), kept->second);
    for (NamedAttribute attr : holder->getAttrDictionary())
      if (attr.getValue() == resource)
        holder->setAttr(attr.getName(), shared);
    if (iree::isGlobal(holder))
      iree::setData(holder, shared);
    context.log.accept(holder, "It has the bytes of resource '" +
                                   kept->second.getKey() + "'.");
  }
}
