#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <string_view>
#include <vector>

namespace deduce::finder {

/// Words as lines of text, in pages that never move. Adding one takes a few instructions.
class WordLines {
 public:
  /// Copies `Readable` bytes from the word's start, which is quicker than copying just its own.
  template <std::size_t Readable>
  void add_padded(std::string_view word) {
    std::memcpy(room_for(Readable + 1), word.data(), Readable);
    end_line(word.size());
  }

  void add(std::string_view word) {
    std::ranges::copy(word, room_for(word.size() + 1));
    end_line(word.size());
  }

  /// Visits whole lines, many at a time.
  template <typename Visit>
  void for_each_page(const Visit& visit) const {
    for (const Page& page : pages_) visit(std::string_view(page.bytes.get(), page.used));
  }

 private:
  struct Page {
    std::unique_ptr<char[]> bytes;  // NOLINT(*-avoid-c-arrays): a vector would write to all of it
    std::size_t used = 0;
  };

  char* room_for(std::size_t size) {
    constexpr std::size_t page_size = 1 << 16;
    if (size > free_) {
      free_ = std::max(size, page_size);
      pages_.push_back(
          {std::make_unique_for_overwrite<char[]>(free_)});  // NOLINT(*-avoid-c-arrays)
    }
    return pages_.back().bytes.get() + pages_.back().used;
  }

  void end_line(std::size_t size) {
    Page& page = pages_.back();
    page.bytes[page.used + size] = '\n';
    page.used += size + 1;
    free_ -= size + 1;
  }

  std::vector<Page> pages_;
  std::size_t free_ = 0;
};

}  // namespace deduce::finder
