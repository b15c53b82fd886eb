#include "prefold/tools/Main.h"

#include "prefold/consteval/Prefold.h"
#include "prefold/consteval/run/Output.h"
#include "prefold/consteval/run/Paths.h"
#include "prefold/tools/cli/Process.h"
#include "prefold/tools/cli/Session.h"

#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "llvm/Support/BuryPointer.h"

#include <unistd.h>

using namespace mlir;
using namespace prefold::cli;

static LogicalResult run(Session &session) {
  switch (session.flags.command) {
  case Command::Apply:
    return runApply(session);
  case Command::Verify:
    return runVerify(session);
  case Command::Convert:
    return runConvert(session);
  case Command::Arguments:
    return runArguments(session);
  case Command::Tensors:
    return runTensors(session);
  case Command::Layout:
    return runLayout(session);
  default:
    return runFold(session);
  }
}

static LogicalResult runWithWarnings(Session &session) {
  prefold::Output warnings(session.flags.warnings);
  return success(
      succeeded(check(warnings.open())) && succeeded(run(session)) &&
      succeeded(check(warnings.writeJson(std::move(session.warnings)))) &&
      succeeded(check(warnings.commit())));
}

int prefold::prefoldMain(int argc, char **argv, DialectRegistry &registry) {
  prepareProcess();
  std::optional<Flags> flags = parseFlags(argc, argv);
  if (!flags)
    return 2;
  registerAllDialects(registry);
  // The ops of transform scripts are extensions. Others among those would load
  // dialects that folding has no use for, so all wait for the first script.
  registry.addExtension(
      +[](MLIRContext *context, transform::TransformDialect *) {
        DialectRegistry extensions;
        registerAllExtensions(extensions);
        context->appendDialectRegistry(extensions);
      });
  registerPrefold(registry);
  for (const std::string &path : flags->plugins) {
    Expected<DialectPlugin> plugin = DialectPlugin::load(path);
    if (failed(check(plugin.takeError())))
      return 1;
    plugin->registerDialectRegistryCallbacks(registry);
  }

  auto session = std::make_unique<Session>(*flags, registry);
  SmallVector<std::string> created = createOutputFolders(*flags);
  bool isDone = succeeded(runWithWarnings(*session));
  if (!isDone)
    for (const std::string &folder : created)
      rmdir(folder.c_str());
  session->timing.stop();
  session->timingManager.print();
  // Taking the context apart would cost a small run a tenth of its time.
  llvm::BuryPointer(std::move(session));
  return isDone ? 0 : 1;
}
