#include "formats/descriptor.hpp"

#include <poll.h>
#include <sys/ioctl.h>

#include <cerrno>
#include <ios>

namespace deduce::formats {

std::streambuf::int_type DescriptorReader::underflow() {
  ssize_t size = 0;
  while ((size = read(descriptor_, bytes_.data(), bytes_.size())) < 0) {
    if (errno != EAGAIN && errno != EINTR) {
      throw std::ios_base::failure("the file cannot be read");
    }
    pollfd more{.fd = descriptor_, .events = POLLIN, .revents = 0};
    poll(&more, 1, -1);
  }
  setg(bytes_.data(), bytes_.data(), bytes_.data() + size);
  return size == 0 ? traits_type::eof() : traits_type::to_int_type(bytes_[0]);
}

std::streamsize DescriptorReader::showmanyc() {
  int waiting = 0;
  return ioctl(descriptor_, FIONREAD, &waiting) == 0 && waiting > 0 ? waiting : 0;
}

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t size = write(descriptor, text.data(), text.size());
    if (size >= 0) {
      text.remove_prefix(size);
    } else if (errno == EAGAIN) {
      pollfd room{.fd = descriptor, .events = POLLOUT, .revents = 0};
      poll(&room, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

}  // namespace deduce::formats
