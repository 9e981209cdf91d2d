#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstring>
#include <map>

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

/// Such as `retains (s) 7`.
std::string with_details(const FoundWord& found, bool scored) {
  std::string text = found.word;
  if (!found.blanks.empty()) text += fmt::format(" ({})", fmt::join(found.blanks, ""));
  if (scored && found.score) text += fmt::format(" {}", *found.score);
  return text;
}

/// In as many columns as fit, to be read along the rows.
void show_columns(Writer& out, const std::vector<std::string>& entries) {
  constexpr std::size_t page_width = 78;
  std::size_t width = 1;
  for (const std::string& entry : entries) width = std::max(width, width_of(entry) + 2);
  const std::size_t columns = std::max<std::size_t>(1, std::min(out.columns(), page_width) / width);
  for (std::size_t at = 0; at < entries.size(); ++at) {
    const bool last = (at + 1) % columns == 0 || at + 1 == entries.size();
    out.print(entries[at]);
    out.print(last ? "\n" : std::string(width - width_of(entries[at]), ' '));
  }
}

/// A rack's words under their lengths, or in one run if they are in order of score. Returns whether
/// any were left out.
bool show_rack(Writer& out, const Request& request, const std::vector<FoundWord>& words) {
  constexpr std::size_t screenful = 30;
  const bool by_score = request.options.order == WordOrder::score;
  std::map<int, std::vector<std::string>, std::greater<>> groups;
  for (const FoundWord& found : words) {
    groups[by_score ? 0 : found.length].push_back(with_details(found, by_score));
  }
  bool cut = false;
  for (auto& [length, entries] : groups) {
    out.print(Style::bold, by_score ? "By Scrabble score" : counted(length, "letter", "letters"));
    if (!request.options.limit && entries.size() > screenful) {
      out.print(Style::dim,
                fmt::format(", {} of {}", screenful, fmt::group_digits(entries.size())));
      entries.resize(screenful);
      cut = true;
    }
    out.line();
    show_columns(out, entries);
  }
  return cut;
}

}  // namespace

void show(const Scene& scene, const RiddleReport& riddles) {
  Writer& out = scene.out;
  const std::vector<std::string>& arguments = scene.request.arguments;
  const bool several =
      arguments.size() > 1 || (!arguments.empty() && arguments[0].find(',') != std::string::npos);
  if (!several || !out.is_terminal()) {
    write_riddle_line(riddles, scene.request.options.not_found_once,
                      [&](std::string_view piece) { out.print(piece); });
    return out.line();
  }
  riddles.riddles([&](const Riddle& riddle) {
    out.print(Style::bold, riddle.word);
    const char* separator = ": ";
    for (const RiddleSolution& each : riddle.solutions) {
      out.print(std::exchange(separator, ",") + each.word);
    }
    out.line(riddle.solutions.empty() ? ": not found" : "");
  });
}

void show(const Scene& scene, const AnagramReport& found) {
  const auto& [out, request, report] = scene;
  bool more = found.more == true;
  if (request.options.count) {
    out.line(std::to_string(*found.count));
  } else if (!request.options.best) {
    LineBlock block;
    found.anagrams([&](std::span<const std::string_view> words) { block.add(words); });
    block.flush();
  } else if (request.options.anagram.partial) {
    more |= show_rack(out, request, *found.details);
  } else {
    for (const FoundWord& each : *found.details) out.line(with_details(each, false));
  }
  out.flush();
  if (more) {
    note(request.has("best")
             ? "There are more. --limit N shows N, and --count counts them."
             : "There are more. --limit N shows N, --count counts them, and a pipe gets all.");
  }
  if (*found.count == 0) {
    note(request.options.anagram.partial
             ? "No word can be made from these letters."
             : "No anagram was found. --partial finds the words in some of the letters.");
  }
}

void show(const Scene& scene, const WordsReport& found) {
  Writer& out = scene.out;
  const Options& options = scene.request.options;
  const std::size_t count = found.count;
  if (options.count) return out.line(std::to_string(count));
  if (count == 0) return note("No word fits.");
  if (!options.best) return found.pages([&](std::string_view lines) { out.line(lines); });

  std::vector<std::string> entries;
  (*found.words)([&](const FoundWord& each) {
    entries.push_back(with_details(each, options.order == WordOrder::score));
  });
  show_columns(out, entries);
  if (!found.pangrams.empty()) {
    out.paragraph(fmt::format("With every letter: {}", fmt::join(found.pangrams, ", ")));
  }
  out.flush();
  if (entries.size() < count) {
    note(fmt::format("These are {} of {} words. --limit N shows N{}.",
                     fmt::group_digits(entries.size()), fmt::group_digits(count),
                     options.limit ? "" : ", and a pipe gets all"));
  }
}

}  // namespace deduce::cli
