#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace deduce::service {

/// Where a request from a program may name files.
struct Folder {
  std::filesystem::path path = {};  ///< empty for the working directory
  bool writable = false;

  /// The path for a name, which starts from this folder. Throws `Error` if it leads outside,
  /// through links and `..` too, or is to be written where that is not allowed.
  [[nodiscard]] std::string admit(const std::string& name, bool writes,
                                  std::string_view option) const;
};

/// A whole file. Throws `Error` past `limits::file_bytes`. `role` tells the user which argument
/// named the file.
std::string read_file(const std::string& path, std::string_view role);
std::string read_stream(std::istream& stream, const std::string& path, std::string_view role);

/// A file that is replaced whole or not at all. A device or a pipe is written in place, and a
/// stream that the process was given, such as /dev/stdout, is added to.
class OutputFile {
 public:
  /// Throws `Error` now if the file could not be written later, and leaves nothing behind.
  OutputFile(const std::string& path, std::string_view role);

  void write(std::string_view text) const;

 private:
  [[nodiscard]] std::string temporary_pattern() const;
  [[noreturn]] void fail(int error) const;

  std::string description_;
  std::filesystem::path target_;
  std::optional<int> stream_;
  bool in_place_ = false;
};

}  // namespace deduce::service
