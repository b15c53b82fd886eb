// The report files of one run.

#ifndef PREFOLD_CONSTEVAL_RUN_REPORTS_H
#define PREFOLD_CONSTEVAL_RUN_REPORTS_H

#include "prefold/consteval/run/Output.h"
#include "prefold/consteval/run/RunFiles.h"
#include "prefold/interfaces/Report.h"

namespace prefold {

std::optional<ReportFormat> parseReportFormat(StringRef name);
std::optional<ReportFormat> getReportFormatOfFile(StringRef path);
/// Adds a report in the format that the extension of `path` names.
Error addReport(RunFiles &run, StringRef path);

class Reports {
public:
  Error open(const RunFiles &run);
  /// `renderAsText` takes the place of the overview, if it is set.
  Error write(const Report &report,
              function_ref<Error(llvm::raw_ostream &)> renderAsText = {});
  Error commit();

private:
  std::vector<std::pair<Output, ReportFormat>> files;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_RUN_REPORTS_H
