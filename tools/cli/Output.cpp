#include "prefold/tools/cli/Output.h"

#include "prefold/consteval/text/ModuleText.h"
#include "prefold/hoisting/analysis/SymbolUses.h"
#include "prefold/interfaces/Report.h"
#include "prefold/interfaces/Walks.h"

#include "mlir/Bytecode/BytecodeWriter.h"

#include <unistd.h>

using namespace mlir;
using namespace prefold::cli;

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
  return prefold::containsOp(module, [&](Operation *op) {
    return walker.walk(prefold::getAllAttributes(op)).wasInterrupted();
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

ProgressBar::ProgressBar(bool isWanted, Unit unit)
    : isEnabled(isWanted && llvm::errs().is_displayed()), unit(unit) {}

double ProgressBar::getSeconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start)
      .count();
}

void ProgressBar::update(uint64_t done, uint64_t total) {
  constexpr double interval = 0.1;
  constexpr size_t width = 24;
  double now = getSeconds();
  if (done >= total)
    return clear();
  if (!isEnabled || done == 0 || now - lastDrawn < interval)
    return;
  double fraction = static_cast<double>(done) / static_cast<double>(total);
  std::string bar(static_cast<size_t>(fraction * width), '#');
  bar.resize(width, '.');
  std::string amount =
      unit == Unit::Work
          ? formatv("{0:P0}", fraction).str()
          : formatv("{0} of {1}, {2}/s", formatBytes(done), formatBytes(total),
                    formatBytes(
                        static_cast<uint64_t>(static_cast<double>(done) / now)))
                .str();
  llvm::errs() << formatv("\r[{0}] {1}, {2:F0} s left\x1b[K", bar, amount,
                          now / fraction - now)
                      .str();
  lastDrawn = now;
  isShown = true;
}

void ProgressBar::clear() {
  if (std::exchange(isShown, false))
    llvm::errs() << "\r\x1b[K";
}
