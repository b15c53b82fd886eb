#include "prefold/tools/cli/ProgressBar.h"

#include "prefold/interfaces/LLVM.h"
#include "prefold/interfaces/Report.h"

using namespace prefold::cli;

ProgressBar::ProgressBar(bool isWanted, Unit unit, bool isForced)
    : isEnabled(isForced || (isWanted && llvm::errs().is_displayed())),
      unit(unit) {}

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
