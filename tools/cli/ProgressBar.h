// Shows how far a command has come.

#ifndef PREFOLD_TOOLS_CLI_PROGRESSBAR_H
#define PREFOLD_TOOLS_CLI_PROGRESSBAR_H

#include <chrono>
#include <cstdint>

namespace prefold::cli {

/// A bar with the rate and the time left, if standard error is a terminal.
class ProgressBar {
public:
  enum class Unit : uint8_t { Bytes, Work };

  ProgressBar(bool isWanted, Unit unit, bool isForced = false);
  ProgressBar(const ProgressBar &) = delete;
  ProgressBar &operator=(const ProgressBar &) = delete;
  ~ProgressBar() { clear(); }

  void update(uint64_t done, uint64_t total);
  void clear();
  double getSeconds() const;

private:
  bool isEnabled;
  Unit unit;
  bool isShown = false;
  double lastDrawn = 0;
  std::chrono::steady_clock::time_point start =
      std::chrono::steady_clock::now();
};

} // namespace prefold::cli

#endif // PREFOLD_TOOLS_CLI_PROGRESSBAR_H
