// Where named weights come from, and where derived ones go. Data is row-major
// and little-endian. An element narrower than a byte takes a whole byte. Those
// of four bits may also come two to a byte, with the first in the low bits.

#ifndef PREFOLD_CONSTEVAL_WEIGHTSTORE_H
#define PREFOLD_CONSTEVAL_WEIGHTSTORE_H

#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinTypes.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace prefold {

/// A checkpoint to read.
class WeightSource {
public:
  virtual ~WeightSource() = default;

  /// Every name, so that the nearest can be offered for one that is missing.
  virtual std::vector<std::string> getNames() const = 0;

  /// The type as it is stored, or null if there is no such weight.
  virtual mlir::RankedTensorType getType(llvm::StringRef name,
                                         mlir::MLIRContext *context) const = 0;

  /// The data, at any alignment. Prefold never writes to it, and destroys the
  /// blob after the last use. The blob may outlive this source. Its size tells
  /// whether it is packed.
  virtual llvm::Expected<mlir::AsmResourceBlob> read(llvm::StringRef name) = 0;

  /// Where `name` is held or was looked for, for error messages.
  virtual std::string describe(llvm::StringRef /*name*/) const {
    return "the weight source";
  }

  /// Is the blob of `name` a read-only mapping of a file? Prefold then gives
  /// its pages back to the system as it goes, so that memory stays bounded.
  /// Saying yes for any other memory destroys its contents.
  virtual bool isMapped(llvm::StringRef /*name*/) const { return false; }
};

struct WeightEntry {
  std::string name;
  mlir::RankedTensorType type;
};

/// A checkpoint to write.
class WeightSink {
public:
  virtual ~WeightSink() = default;

  /// Announces every weight that will be written, in the order of writing, and
  /// the fingerprint of the recipe that makes them. A further call starts over
  /// and discards what was written.
  virtual llvm::Error begin(llvm::ArrayRef<WeightEntry> entries,
                            llvm::StringRef fingerprint) = 0;

  /// Stores the part of a weight that starts `offset` bytes into it. Parts
  /// arrive in any order and from several threads at once. Unless
  /// `streamsNarrowElements`, a weight whose elements are narrower than a byte
  /// arrives in one part, with a byte for each and the high bits zero.
  virtual llvm::Error write(llvm::StringRef name, uint64_t offset,
                            llvm::ArrayRef<char> data) = 0;

  /// Does it take such weights in parts, and those of four bits packed?
  virtual bool streamsNarrowElements() const { return false; }

  /// May parts of several weights arrive at once? Small weights then keep all
  /// threads busy. Otherwise each is whole before the next begins.
  virtual bool takesWeightsInAnyOrder() const { return false; }

  /// Can it store a derived weight of this type? If not, the op that would make
  /// it stays in the program. The default is what safetensors can store.
  virtual bool canHold(mlir::RankedTensorType type) const;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_WEIGHTSTORE_H
