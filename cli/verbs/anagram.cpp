#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstring>

#include "cli/verbs/inputs.hpp"
#include "cli/verbs/outputs.hpp"
#include "cli/verbs/verbs.hpp"

namespace deduce::cli {
namespace {

/// Gathers lines and hands them to the writer in blocks, which is several times as fast as
/// handing it each word.
class LineBlock {
 public:
  void add(std::span<const std::string_view> words) {
    for (const std::string_view word : words) {
      if (used_ + word.size() >= bytes_.size()) {
        flush();
        bytes_.resize(std::max(bytes_.size(), word.size() + 1));
      }
      std::memcpy(&bytes_[used_], word.data(), word.size());
      used_ += word.size();
      bytes_[used_++] = ' ';
    }
    if (used_ > 0) bytes_[used_ - 1] = '\n';
  }

  void flush() { standard_output().print({bytes_.data(), std::exchange(used_, 0)}); }

 private:
  std::vector<char> bytes_ = std::vector<char>(1 << 17);
  std::size_t used_ = 0;
};

/// Passes up to `limit` anagrams to `write`, and returns how many.
template <class Write>
std::uint64_t stream_anagrams(const std::string& letters, const AnagramOptions& settings,
                              std::optional<std::size_t> limit, Write write) {
  std::uint64_t count = 0;
  for_each_anagram(letters, settings, [&](std::span<const std::string_view> words) {
    write(words);
    return ++count != limit;
  });
  return count;
}

std::uint64_t print_all_anagrams(const std::string& letters, const AnagramOptions& settings,
                                 std::optional<std::size_t> limit) {
  LineBlock block;
  const auto count =
      stream_anagrams(letters, settings, limit, [&](auto words) { block.add(words); });
  block.flush();
  return count;
}

/// The count comes last, so that the list can stream.
std::uint64_t print_anagram_json(const std::string& letters, const AnagramOptions& settings,
                                 std::optional<std::size_t> limit) {
  Writer& out = standard_output();
  out.print(R"({"anagrams":[)");
  std::string_view separator;
  const auto count = stream_anagrams(letters, settings, limit, [&](auto words) {
    out.print(std::exchange(separator, ","));
    out.print(frontend::to_text(words));
  });
  out.line(fmt::format(R"(],"count":{}}})", count));
  return count;
}

std::uint64_t print_best_anagrams(const std::string& letters, const AnagramOptions& settings,
                                  std::size_t limit) {
  auto best = best_anagrams(letters, limit + 1, settings);
  const bool more = best.size() > limit;
  if (more) best.pop_back();
  Writer& out = standard_output();
  for (const auto& words : best) out.line(fmt::format("{}", fmt::join(words, " ")));
  out.flush();
  if (more) note("There are more. --limit N shows N, --count counts them, and a pipe gets all.");
  return best.size();
}

std::uint64_t print_anagram_count(const std::string& letters, const AnagramOptions& settings,
                                  bool json) {
  const std::uint64_t count = count_anagrams(letters, settings);
  if (json) {
    print_json(frontend::anagram_report(count, {}));
  } else {
    standard_output().line(std::to_string(count));
  }
  return count;
}

}  // namespace

Exit run_anagram(const Options& options) {
  constexpr std::size_t screenful = 20;
  expect_arguments(options, 1, SIZE_MAX);
  const std::string letters = fmt::format("{}", fmt::join(options.arguments, " "));
  AnagramOptions settings = options.anagram;
  settings.accents = options.game.accents;
  settings.dictionary = load_list(options.dictionary_file, "--dictionary");

  std::uint64_t count = 0;
  if (options.count) {
    count = print_anagram_count(letters, settings, options.json);
  } else if (options.json) {
    count = print_anagram_json(letters, settings, options.limit);
  } else if (standard_output().is_terminal()) {
    count = print_best_anagrams(letters, settings, options.limit.value_or(screenful));
  } else {
    count = print_all_anagrams(letters, settings, options.limit);
  }
  if (count > 0) return Exit::done;
  note("No anagram was found. --partial finds the words in some of the letters.");
  return Exit::negative;
}

}  // namespace deduce::cli
