#include "cli/system/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <deduce/error.hpp>
#include <deduce/limits.hpp>

namespace deduce::cli {
namespace {

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (is_open()) close(number_);
  }

  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

std::string describe_file(const std::string& path, std::string_view role) {
  return "\"" + path + "\" (" + std::string(role) + ")";
}

/// Those of the file that is replaced, or what a new file would get.
mode_t permissions_for(const std::filesystem::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) == 0) return status.st_mode & 0777;
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

}  // namespace

std::string read_file(const std::string& path, std::string_view role) {
  const auto unreadable = [&](const std::string& cause) {
    return Error("Cannot read " + describe_file(path, role) + ": " + cause);
  };
  const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY));
  std::string text;
  std::array<char, 1 << 16> chunk;
  while (file.is_open()) {
    const ssize_t size = read(file.get(), chunk.data(), chunk.size());
    if (size == 0) return text;
    if (size < 0) break;
    if (text.size() + size > limits::file_bytes) {
      throw unreadable("it is larger than the limit of " +
                       std::to_string(limits::file_bytes >> 20) + " MiB. Give a smaller file.");
    }
    text.append(chunk.data(), size);
  }
  throw unreadable(std::strerror(errno) + std::string(". Check its name and its permissions."));
}

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t size = write(descriptor, text.data(), text.size());
    if (size < 0) return false;
    text.remove_prefix(size);
  }
  return true;
}

OutputFile::OutputFile(const std::string& path, std::string_view role)
    : description_(describe_file(path, role)), target_(path) {
  std::error_code error;
  const auto status = std::filesystem::status(target_, error);
  if (is_directory(status)) fail(EISDIR);
  if (exists(status) && access(path.c_str(), W_OK) != 0) fail(errno);
  in_place_ = is_other(status);
  if (in_place_) return;

  target_ = weakly_canonical(target_, error);  // replaces a link's target, not the link
  if (error) fail(error.value());
  std::string trial = temporary_pattern();
  const Descriptor file(mkstemp(trial.data()));
  if (!file.is_open()) fail(errno);
  const int cause = write_all(file.get(), "\n") ? 0 : errno;
  unlink(trial.c_str());
  if (cause != 0) fail(cause);
}

void OutputFile::replace(std::string_view text) const {
  std::string temporary = temporary_pattern();
  const Descriptor file(in_place_ ? open(target_.c_str(), O_WRONLY) : mkstemp(temporary.data()));
  if (!file.is_open()) fail(errno);
  if (in_place_) {
    if (!write_all(file.get(), text)) fail(errno);
    return;
  }
  fchmod(file.get(), permissions_for(target_));  // some file systems have none to set
  if (!write_all(file.get(), text) || fsync(file.get()) != 0 ||
      rename(temporary.c_str(), target_.c_str()) != 0) {
    const int cause = errno;
    unlink(temporary.c_str());
    fail(cause);
  }
}

std::string OutputFile::temporary_pattern() const {
  return target_.parent_path() / ".deduce-XXXXXX";
}

void OutputFile::fail(int error) const {
  throw Error("Cannot write " + description_ + ": " + std::strerror(error) +
              ". Name a file in a folder that exists, is writable and has room.");
}

}  // namespace deduce::cli
