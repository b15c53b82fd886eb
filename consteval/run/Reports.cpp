#include "prefold/consteval/run/Reports.h"

#include "prefold/tools/report/Render.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"

using namespace prefold;

std::optional<ReportFormat> prefold::parseReportFormat(StringRef name) {
  return llvm::StringSwitch<std::optional<ReportFormat>>(name.lower())
      .Case("text", ReportFormat::Text)
      .Case("txt", ReportFormat::Text)
      .Case("json", ReportFormat::Json)
      .Case("dot", ReportFormat::Dot)
      .Case("gv", ReportFormat::Dot)
      .Case("html", ReportFormat::Html)
      .Case("htm", ReportFormat::Html)
      .Default(std::nullopt);
}

std::optional<ReportFormat> prefold::getReportFormatOfFile(StringRef path) {
  return parseReportFormat(llvm::sys::path::extension(path).substr(1));
}

Error prefold::addReport(RunFiles &run, StringRef path) {
  std::optional<ReportFormat> format = getReportFormatOfFile(path);
  if (!format)
    return createStringError(
        "--report takes a file that ends in .json, .html, .dot or .txt");
  run.reports.emplace_back(path, *format);
  return Error::success();
}

Error Reports::open(const RunFiles &run) {
  for (const auto &[path, format] : run.reports)
    if (Error error = files.emplace_back(Output(path), format).first.open())
      return error;
  return Error::success();
}

Error Reports::write(const Report &report,
                     function_ref<Error(llvm::raw_ostream &)> renderAsText) {
  std::array renderers = {renderText, renderJson, renderDot, renderHtml};
  for (auto &[file, format] : files) {
    auto render = [&, format = format](llvm::raw_ostream &os) -> Error {
      if (renderAsText && format == ReportFormat::Text)
        return renderAsText(os);
      renderers[static_cast<size_t>(format)](report, os);
      return Error::success();
    };
    if (Error error = file.write(render))
      return error;
  }
  return Error::success();
}

Error Reports::commit() {
  for (Output &file : llvm::make_first_range(files))
    if (Error error = file.commit())
      return error;
  return Error::success();
}
