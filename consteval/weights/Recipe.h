// A recipe says how each weight of an output checkpoint is made from an input
// one. It is a module of functions, the steps, whose arguments and results name
// weights:
//
//   module attributes {prefold.recipe = 1, prefold.fingerprint = "..."} {
//     func.func @step(%w: tensor<5x6xf32> {prefold.weight = "fc.weight"})
//         -> (tensor<6x5xf32> {prefold.weight = "fc.weight.transposed"}) {
//       ...
//     }
//   }

#ifndef PREFOLD_CONSTEVAL_WEIGHTS_RECIPE_H
#define PREFOLD_CONSTEVAL_WEIGHTS_RECIPE_H

#include "prefold/hoisting/extraction/Initializers.h"
#include "prefold/jit/runtime/Refusal.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace prefold {

inline constexpr int64_t kRecipeVersion = 1;
/// That of a recipe with a `FolderChange`, which an older Prefold would miss.
inline constexpr int64_t kFolderRecipeVersion = 2;
inline constexpr StringLiteral kFolderAttr = "prefold.folder";

/// On a result of a step: the type under which its bytes are stored, if that is
/// not its own. No upstream op turns four bytes into one word for free. An
/// element type, such as `ui8`, keeps the shape.
inline constexpr StringLiteral kStoredAsAttr = "prefold.stored_as";

/// What that attribute gives for the result of type `own`, as a tensor type.
/// Null if it gives none.
RankedTensorType getStoredAs(mlir::Attribute given, RankedTensorType own);

std::string getStepName(size_t number);

/// The one that the recipe carries, or else that of its text.
mlir::StringAttr getFingerprint(ModuleOp recipe);

/// Names that no symbol or weight has yet, and that depend only on the program.
DenseMap<const Term *, mlir::StringAttr>
nameWeights(const Plan &plan, ArrayRef<const Term *> terms);

/// Moves the bodies of the initializers into steps and erases those. Each
/// weight that the program still reads as it is gets a step that returns it.
mlir::OwningOpRef<ModuleOp>
makeRecipe(const Plan &plan, Extraction &extraction,
           const DenseMap<const Term *, mlir::StringAttr> &names);

/// For a recipe from a file.
LogicalResult verifyRecipe(ModuleOp recipe);

SmallVector<mlir::func::FuncOp> getSteps(ModuleOp recipe);

/// The ops at which steps pass `maxWork`, as far as that shows without their
/// data.
std::vector<jit::Refusal> findExcessWork(ModuleOp recipe, uint64_t maxWork);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_WEIGHTS_RECIPE_H
