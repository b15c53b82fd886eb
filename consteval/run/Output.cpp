#include "prefold/consteval/run/Output.h"

#include "prefold/consteval/text/ModuleText.h"
#include "prefold/hoisting/analysis/SymbolUses.h"
#include "prefold/interfaces/Walks.h"

#include "mlir/Bytecode/BytecodeWriter.h"

#include <unistd.h>

using namespace mlir;
using namespace prefold;

llvm::Error Output::open() {
  if (path.empty() || path == "-")
    return Error::success();
  return AtomicFile::create(path, AtomicFile::Link::Follow).moveInto(file);
}

llvm::Error Output::write(function_ref<Error(raw_ostream &)> print) {
  if (path.empty())
    return Error::success();
  llvm::raw_fd_ostream os(file ? file->getDescriptor() : STDOUT_FILENO,
                          /*shouldClose=*/false);
  os.SetBufferSize(256 << 10);
  os.enable_colors(os.has_colors());
  Error error = print(os);
  os.flush();
  std::error_code failure = os.error();
  os.clear_error();
  if (error || !failure)
    return error;
  return createStringError((file ? "cannot write '" + path + "': "
                                 : "cannot write to standard output: ") +
                           failure.message());
}

llvm::Error Output::writeJson(const llvm::json::Value &value) {
  return write([&](raw_ostream &os) {
    os << formatv("{0:2}\n", value);
    return Error::success();
  });
}

static bool hasBooleanData(ModuleOp module) {
  AttrTypeWalker walker;
  walker.addWalk([](DenseElementsAttr data) {
    return data.getElementType().isInteger(1) && !data.isSplat()
               ? WalkResult::interrupt()
               : WalkResult::skip();
  });
  return containsOp(module, [&](Operation *op) {
    return walker.walk(getAllAttributes(op)).wasInterrupted();
  });
}

llvm::Error Output::write(ModuleOp module, bool withLocations) {
  return write([&](raw_ostream &os) -> Error {
    if (StringRef(path).ends_with(".mlirbc")) {
      if (failed(writeBytecodeToFile(module, os)))
        return createStringError("cannot write '" + path + "' as bytecode");
      return Error::success();
    }
    OpPrintingFlags flags;
    if (withLocations)
      flags.enableDebugInfo();
    if (!hasBooleanData(module)) {
      module.print(os, flags.assumeVerified());
      return Error::success();
    }
    std::string text;
    llvm::raw_string_ostream buffer(text);
    module.print(buffer, flags.assumeVerified());
    respellBooleans(text, /*bitsPerElement=*/1);
    os << text;
    return Error::success();
  });
}

llvm::Error Output::commit(bool isDurable) {
  return file ? file->commit(isDurable) : Error::success();
}
