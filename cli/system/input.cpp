#include "cli/system/input.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace deduce::cli {
namespace {

class InputBuffer final : public std::streambuf {
 protected:
  int_type underflow() override {
    ssize_t size = 0;
    while ((size = read(STDIN_FILENO, bytes_.data(), bytes_.size())) < 0) {
      if (errno != EAGAIN && errno != EINTR) {
        throw std::ios_base::failure("standard input cannot be read");
      }
      pollfd more{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
      poll(&more, 1, -1);
    }
    setg(bytes_.data(), bytes_.data(), bytes_.data() + size);
    return size == 0 ? traits_type::eof() : traits_type::to_int_type(bytes_[0]);
  }

  std::streamsize showmanyc() override {
    int waiting = 0;
    return ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0 ? waiting : 0;
  }

 private:
  std::array<char, 1 << 16> bytes_;
};

}  // namespace

std::istream& standard_input() {
  static InputBuffer buffer;
  static std::istream stream(&buffer);
  return stream;
}

}  // namespace deduce::cli
