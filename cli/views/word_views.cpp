#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstring>

#include "cli/views/views.hpp"
#include "service/verbs/verbs.hpp"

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

}  // namespace

void show_riddle(Writer& out, const Request& request, Report& report) {
  const std::vector<std::string>& arguments = request.arguments;
  const bool several =
      arguments.size() > 1 || (!arguments.empty() && arguments[0].find(',') != std::string::npos);
  if (!several || !out.is_terminal()) {
    return out.line(service::riddle_line(report, request.options.not_found_once));
  }
  report.for_each_line([&](std::span<const std::string_view> words) {
    out.print(Style::bold, words.front());
    out.line(words.size() == 1 ? ": not found"
                               : fmt::format(": {}", fmt::join(words.subspan(1), ",")));
  });
}

void show_anagram(Writer& out, const Request& request, Report& report) {
  if (report.listing) {
    LineBlock block;
    report.for_each_line([&](std::span<const std::string_view> words) { block.add(words); });
    block.flush();
  } else if (request.options.count) {
    out.line(report.fields["count"].dump());
  } else {
    for (const Json& words : report.fields["anagrams"]) {
      out.line(fmt::format("{}", fmt::join(words.get<std::vector<std::string>>(), " ")));
    }
  }
  out.flush();
  if (report.fields.value("more", false)) {
    note(request.has("best")
             ? "There are more. --limit N shows N, and --count counts them."
             : "There are more. --limit N shows N, --count counts them, and a pipe gets all.");
  }
  if (report.outcome == service::Outcome::negative) {
    note("No anagram was found. --partial finds the words in some of the letters.");
  }
}

}  // namespace deduce::cli
