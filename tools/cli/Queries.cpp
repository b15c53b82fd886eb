// `prefold tensors` and `prefold layout` answer questions, so that a front end
// need not read headers or patterns by itself.

#include "prefold/consteval/run/Output.h"
#include "prefold/consteval/safetensors/Index.h"
#include "prefold/interfaces/LayoutPattern.h"
#include "prefold/tools/cli/Session.h"
#include "prefold/tools/report/Format.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::cli;
namespace json = llvm::json;

LogicalResult cli::runTensors(Session &session) {
  std::unique_ptr<CheckpointReader> reader =
      session.openCheckpoint(session.flags.input, {});
  if (!reader)
    return failure();
  ArrayRef<std::string> files = reader->getFiles().front();
  return check(Output("-").write([&](raw_ostream &os) {
    json::OStream out(os);
    out.object([&] {
      out.attribute("name", report::toUTF8(getCheckpointName(files.front())));
      out.attributeArray("files", [&] {
        for (const std::string &file : files)
          out.value(report::toUTF8(file));
      });
      out.attributeObject("tensors", [&] {
        for (const std::string &name : reader->getNames())
          out.attribute(
              name,
              formatv("{0}", reader->getType(name, &session.context)).str());
      });
    });
    os << '\n';
    return Error::success();
  }));
}

static Error listLayouts(raw_ostream &os) {
  for (auto [name, pattern] : LayoutPattern::getCatalogue())
    os << name << " = " << pattern << '\n';
  return Error::success();
}

LogicalResult cli::runLayout(Session &session) {
  const Flags &flags = session.flags;
  if (flags.pattern.empty())
    return check(Output("-").write(listLayouts));
  Type given = parseType(flags.type, &session.context);
  if (!given)
    return failure();
  auto type = dyn_cast<RankedTensorType>(given);
  if (!type || !type.hasStaticShape() || type.getEncoding() ||
      !type.getElementType().isIntOrFloat())
    return check(createStringError(
        "a layout takes a tensor of static shape, such as tensor<128x64xi4>"));
  Expected<Layout> layout = LayoutPattern::apply(flags.pattern, type);
  if (!layout)
    return check(layout.takeError());

  ImplicitLocOpBuilder b(UnknownLoc::get(&session.context), &session.context);
  OwningOpRef<func::FuncOp> function =
      func::FuncOp::create(b.getLoc(), "layout", b.getFunctionType(type, {}));
  b.setInsertionPointToEnd(function->addEntryBlock());
  Value result = layout->build(b, function->getArgument(0), {});
  func::ReturnOp::create(b, result);
  function->setType(b.getFunctionType(type, result.getType()));
  return check(Output("-").write([&](raw_ostream &os) {
    function->print(os);
    os << '\n';
    return Error::success();
  }));
}
