#pragma once

#include <unistd.h>

#include <array>
#include <streambuf>
#include <string_view>

namespace deduce::formats {

/// Closes an open file. Its number is negative if it could not be opened.
struct Descriptor {
  explicit Descriptor(int opened) : number(opened) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number >= 0) close(number);
  }

  int number;
};

/// Unlike `std::cin`, it waits for a pipe that another program has made non-blocking.
class DescriptorReader final : public std::streambuf {
 public:
  explicit DescriptorReader(int descriptor) : descriptor_(descriptor) {}

 private:
  int_type underflow() override;
  std::streamsize showmanyc() override;

  int descriptor_;
  std::array<char, 1 << 16> bytes_;
};

/// Waits for a reader that is slow. False, with `errno` set, if some text could not be written.
bool write_all(int descriptor, std::string_view text);

}  // namespace deduce::formats
