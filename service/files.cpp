#include "service/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <deduce/error.hpp>
#include <deduce/limits.hpp>
#include <istream>

#include "formats/descriptor.hpp"
#include "words/say.hpp"

namespace deduce::service {
namespace {

using formats::Descriptor;
using formats::write_all;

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

/// The descriptor that a path stands for: /dev/fd/N, a link to it, or the file behind an output.
std::optional<int> stream_named(std::filesystem::path path) {
  constexpr int most_links = 40;
  struct stat named{};
  const bool exists = stat(path.c_str(), &named) == 0;
  std::error_code error;
  for (int links = 0; links < most_links && !error; ++links) {
    const std::string name = path.filename();
    int number = 0;
    if (std::from_chars(name.data(), name.data() + name.size(), number).ptr ==
            name.data() + name.size() &&
        equivalent(absolute(path, error).parent_path(), "/dev/fd", error)) {
      return number;
    }
    path = path.parent_path() / read_symlink(path, error);
  }
  for (const int output : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat open{};
    if (exists && fstat(output, &open) == 0 && open.st_dev == named.st_dev &&
        open.st_ino == named.st_ino) {
      return output;
    }
  }
  return std::nullopt;
}

}  // namespace

std::string Folder::admit(const std::string& name, bool writes, std::string_view option) const {
  namespace fs = std::filesystem;
  if (name == "-" && !writes) return name;
  std::error_code error;
  const fs::path root = fs::canonical(path.empty() ? "." : path, error);
  if (!is_directory(root, error)) {
    throw Error(ErrorCode::file_error,
                say("\"{}\" is not a folder. Make it, or give another for requests' files.",
                    path.string()));
  }
  // Once `missing/..` is gone, a link may come to light. One that leads nowhere stays a link.
  const fs::path named = weakly_canonical(weakly_canonical(root / name, error), error);
  const bool inside =
      !error && !is_symlink(named, error) && std::ranges::mismatch(root, named).in1 == root.end();
  if (inside && (writable || !writes)) return path / name;
  const char* limit = writable ? "use files only under the folder that was given"
                      : writes ? "write no file unless a folder is given"
                               : "read files only under the working directory";
  throw Error(ErrorCode::file_error,
              say("Cannot {} \"{:.200}\": a request may {}. Name a folder that holds it, with "
                  "`deduce batch --files DIR`, "
                  "or with files=DIR in deduce.run.",
                  writes ? "write" : "read", name, limit),
              {.option = std::string(option)});
}

std::string read_file(const std::string& path, std::string_view role) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  formats::DescriptorReader reader(file.number);
  std::istream stream(file.number < 0 ? nullptr : &reader);
  return read_stream(stream, path, role);
}

std::string read_stream(std::istream& stream, const std::string& path, std::string_view role) {
  std::string text;
  for (std::array<char, 1 << 16> chunk; stream.read(chunk.data(), chunk.size()).gcount() > 0;) {
    if (text.size() + stream.gcount() > limits::file_bytes) {
      throw Error(ErrorCode::too_large,
                  say("Cannot read {}: it is larger than the limit of {} MiB. Give a smaller file.",
                      describe_file(path, role), limits::file_bytes >> 20));
    }
    if (text.size() > 16 * chunk.size()) text.reserve(limits::file_bytes);  // so it never moves
    text.append(chunk.data(), stream.gcount());
  }
  if (!stream.bad()) return text;
  throw Error(ErrorCode::file_error, say("Cannot read {}: {}. Check its name and its permissions.",
                                         describe_file(path, role), std::strerror(errno)));
}

OutputFile::OutputFile(const std::string& path, std::string_view role)
    : description_(describe_file(path, role)), target_(path), stream_(stream_named(path)) {
  if (stream_) {
    const int flags = fcntl(*stream_, F_GETFL);
    if (flags < 0 || (flags & O_ACCMODE) == O_RDONLY) fail(EBADF);
    return;
  }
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
  if (file.number < 0) fail(errno);
  const int cause = write_all(file.number, "\n") ? 0 : errno;
  unlink(trial.c_str());
  if (cause != 0) fail(cause);
}

void OutputFile::write(std::string_view text) const {
  if (stream_) {
    if (!write_all(*stream_, text)) fail(errno);
    return;
  }
  std::string temporary = temporary_pattern();
  const Descriptor file(in_place_ ? open(target_.c_str(), O_WRONLY) : mkstemp(temporary.data()));
  if (file.number < 0) fail(errno);
  if (in_place_) {
    if (!write_all(file.number, text)) fail(errno);
    return;
  }
  fchmod(file.number, permissions_for(target_));  // some file systems have none to set
  if (!write_all(file.number, text) || fsync(file.number) != 0 ||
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
  throw Error(ErrorCode::file_error,
              "Cannot write " + description_ + ": " + std::strerror(error) +
                  ". Name a file in a folder that exists, is writable and has room.");
}

}  // namespace deduce::service
