#pragma once

#include <streambuf>
#include <string>
#include <utility>

namespace deduce::test {

/// A pipe that gives a byte at a time, and never has more waiting.
class SlowPipe : public std::streambuf {
 public:
  explicit SlowPipe(std::string text) : text_(std::move(text)) {}
  bool was_read_to_its_end = false;

 private:
  int_type underflow() override {
    was_read_to_its_end = next_ == text_.size();
    if (was_read_to_its_end) return traits_type::eof();
    char* byte = &text_[next_++];
    setg(byte, byte, byte + 1);
    return traits_type::to_int_type(*byte);
  }

  std::string text_;
  std::size_t next_ = 0;
};

}  // namespace deduce::test
