// `prefold convert`: casts, merges and quantizes a model without a program.
//
// Opening reads only headers and configurations, and plans each tensor. Running
// writes those plans as a recipe and applies it, like any other. No output is
// visible before every part of the model is complete.

#ifndef PREFOLD_CONSTEVAL_CONVERT_CONVERSION_H
#define PREFOLD_CONSTEVAL_CONVERT_CONVERSION_H

#include "prefold/consteval/convert/adapters/MergePlan.h"
#include "prefold/consteval/weights/FolderChange.h"
#include "prefold/jit/Evaluator.h"

#include <deque>

namespace prefold::convert {

/// One checkpoint of a model. A diffusers folder has several.
struct Part {
  /// Its subfolder with a slash, or empty.
  std::string label;
  /// The path of the checkpoint, and the name that it has as one file in the
  /// output's folder.
  std::string input, name;
  /// Empty where there is none.
  std::string inputConfig;
  JsonFile config;
  std::unique_ptr<CheckpointReader> reader;
  std::unique_ptr<MergedSource> source;
  CheckpointPlan plan;
  uint64_t bytesBefore = 0, bytesAfter = 0;
  /// The relative error of each tensor of the plan, after the run.
  std::vector<double> errors;
};

class Conversion {
public:
  Conversion(ConvertOptions options, MLIRContext *context)
      : options(std::move(options)), context(context) {}

  /// Without an `output`, it can only be looked at. `others` are further files
  /// that the caller writes, which the output's folder may hold.
  Error open(StringRef input, StringRef output, ArrayRef<std::string> others);
  /// Where the checkpoint of `part` will be.
  std::string getOutput(const Part &part) const;
  bool writesFolder() const { return folder.isOpen(); }
  /// The recipe of a model that has one part.
  Expected<mlir::OwningOpRef<ModuleOp>> getRecipe() const;
  Error run(jit::Evaluator &evaluator,
            function_ref<void(uint64_t done, uint64_t total)> onProgress);

  std::deque<Part> parts;
  std::deque<Adapter> adapters;
  std::vector<std::string> warnings;
  /// Of all parts.
  uint64_t bytesBefore = 0, bytesAfter = 0;

private:
  Error openFolder();
  Error findParts();
  Error openPart(Part &part);
  Error plan(Part &part, const Model &model, ArrayRef<const Adapter *> merged);
  Error plan();
  Error checkFileOutput();
  Error claimFolder(ArrayRef<std::string> others);
  Error stageOtherFiles();
  FolderChange getChange(const Part &part) const;

  ConvertOptions options;
  MLIRContext *context;
  Facts facts;
  std::vector<NamePattern> only, skip;
  std::string input, output;
  /// Open unless the output is a lone file, or there is none.
  OutputFolder folder;
};

} // namespace prefold::convert

#endif // PREFOLD_CONSTEVAL_CONVERT_CONVERSION_H
