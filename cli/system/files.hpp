#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace deduce::cli {

/// A whole file, or standard input for `-`. Throws `Error` past `limits::file_bytes`.
/// `role` tells the user which argument named the file.
std::string read_file(const std::string& path, std::string_view role);

/// False, with `errno` set, if some of the text could not be written.
bool write_all(int descriptor, std::string_view text);

/// A file that is replaced whole or not at all. A device or a pipe is written in place.
class OutputFile {
 public:
  /// Throws `Error` now if the file could not be written later, and leaves nothing behind.
  OutputFile(const std::string& path, std::string_view role);

  void replace(std::string_view text) const;

 private:
  [[nodiscard]] std::string temporary_pattern() const;
  [[noreturn]] void fail(int error) const;

  std::string description_;
  std::filesystem::path target_;
  bool in_place_ = false;
};

}  // namespace deduce::cli
