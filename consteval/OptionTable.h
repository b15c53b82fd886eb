// The one declaration of every option's flag, from which the passes and the
// command line both make theirs.

#ifndef PREFOLD_CONSTEVAL_OPTIONTABLE_H
#define PREFOLD_CONSTEVAL_OPTIONTABLE_H

#include "prefold/interfaces/LLVM.h"
#include "prefold/interfaces/Options.h"

#include <functional>

namespace prefold {

struct OptionInfo {
  /// Which stages read it. These are bits.
  enum Group : uint8_t {
    Policy = 1,
    Rewrites = 2,
    Weights = 4,
    Evaluation = 8,
    /// It matters only to a host that lives on after the run.
    Host = 16,
    All = 31,
  };

  Group group;
  std::string flag;
  /// The placeholder for its value. Empty for a switch.
  StringRef placeholder;
  std::string help;
  /// The values that it takes, for the error message.
  StringRef valid;
  std::function<bool(Options &, StringRef text)> parse;
  /// Its value in a form that `parse` reads. Empty for the default.
  std::function<std::string(const Options &)> print;

  bool isSwitch() const { return placeholder.empty(); }
  Error set(Options &options, StringRef text) const;
};

ArrayRef<OptionInfo> getOptionTable();

/// The options of `groups` that are not at their defaults: "exact winograd=4".
std::string formatOptions(const Options &options,
                          unsigned groups = OptionInfo::All,
                          StringRef prefix = "");
/// The inverse, without a prefix. It leaves the options that `text` does not
/// name as they are.
Error parseOptions(StringRef text, Options &options);
/// Fails for a value that was set from C++, and that no flag could have set.
Error validateOptions(const Options &options);

/// The error for a `value` of `flag` that is none of the `valid` ones.
Error refuseValue(StringRef value, StringRef flag, StringRef valid);

inline constexpr StringLiteral kValidSizes =
    "a number of bytes, a size such as 64MiB or 1.5GB, or 'unlimited'";
std::optional<uint64_t> parseSize(StringRef text);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_OPTIONTABLE_H
