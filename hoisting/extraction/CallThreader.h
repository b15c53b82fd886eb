// Threads values through calls. Each function on a value's way gets one more
// argument, and each call of it one more operand.

#ifndef PREFOLD_HOISTING_EXTRACTION_CALLTHREADER_H
#define PREFOLD_HOISTING_EXTRACTION_CALLTHREADER_H

#include "prefold/hoisting/analysis/CallSites.h"
#include "prefold/hoisting/extraction/Signatures.h"

namespace prefold {

/// Values with equal keys are equal, and share an argument.
template <typename Key>
class CallThreader {
public:
  using Arguments = llvm::MapVector<Key, mlir::BlockArgument>;

  /// The program is not valid from here until `finish`.
  mlir::BlockArgument getArgument(FunctionOpInterface function, Key key,
                                  Type type, Location loc) {
    mlir::BlockArgument &argument = added[function][key];
    if (!argument)
      argument = function.front().addArgument(type, loc);
    return argument;
  }

  /// `pass` gives a call's operands for the new arguments of its callee, and
  /// may ask for arguments of the caller in turn. Each signature changes once.
  void finish(
      const CallSites &callSites,
      function_ref<SmallVector<Value>(mlir::CallOpInterface,
                                      FunctionOpInterface, const Arguments &)>
          pass,
      function_ref<mlir::DictionaryAttr(FunctionOpInterface, Key)> getAttrs) {
    // Callees come first, so that a value rises through a whole chain of calls.
    for (FunctionOpInterface callee : llvm::reverse(callSites.getTopDown()))
      if (Arguments arguments = added.lookup(callee); !arguments.empty())
        for (mlir::CallOpInterface call : callSites.get(callee))
          appendArguments(call, pass(call, callee, arguments));
    for (auto &[function, arguments] : std::exchange(added, {}))
      declareArguments(function,
                       llvm::map_to_vector(llvm::make_first_range(arguments),
                                           [&, owner = function](Key key) {
                                             return getAttrs(owner, key);
                                           }));
  }

private:
  llvm::MapVector<FunctionOpInterface, Arguments> added;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_EXTRACTION_CALLTHREADER_H
