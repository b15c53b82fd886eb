// The names that single files have for layers. kohya writes underscores for
// dots, and its files for SDXL have the names of Stability's UNet.

#ifndef PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_FILENAMES_H
#define PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_FILENAMES_H

#include "prefold/consteval/convert/TensorPlan.h"
#include "prefold/consteval/convert/facts/Model.h"

namespace prefold::convert {

class FileNames {
public:
  FileNames(const Model &model, ArrayRef<TensorPlan> tensors);

  /// The model's name for `layer`, or else `layer` itself.
  std::string translate(StringRef layer) const;

private:
  const Model &model;
  /// The names of the model's layers, by their form with underscores. Empty
  /// where two have the same.
  llvm::StringMap<std::string> layers;
};

} // namespace prefold::convert

#endif // PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_FILENAMES_H
