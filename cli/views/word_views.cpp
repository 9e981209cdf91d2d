#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstring>
#include <map>

#include "cli/system/text.hpp"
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

void print_lines(Report& report) {
  LineBlock block;
  report.for_each_line([&](std::span<const std::string_view> words) { block.add(words); });
  block.flush();
}

/// Such as `retains (s) 7`.
std::string with_details(const Json& found, bool scored) {
  std::string text = found["word"];
  const auto blanks = found.value("blanks", std::vector<std::string>());
  if (!blanks.empty()) text += fmt::format(" ({})", fmt::join(blanks, ""));
  if (scored && !found["score"].is_null()) text += " " + found["score"].dump();
  return text;
}

/// In as many columns as fit, to be read along the rows.
void show_columns(Writer& out, const std::vector<std::string>& entries) {
  constexpr std::size_t page_width = 78;
  std::size_t width = 1;
  for (const std::string& entry : entries) width = std::max(width, letters_of(entry).size() + 2);
  const std::size_t columns = std::max<std::size_t>(1, std::min(out.columns(), page_width) / width);
  for (std::size_t at = 0; at < entries.size(); ++at) {
    const bool last = (at + 1) % columns == 0 || at + 1 == entries.size();
    out.print(entries[at]);
    out.print(last ? "\n" : std::string(width - letters_of(entries[at]).size(), ' '));
  }
}

/// A rack's words under their lengths, or in one run if they are in order of score.
void show_rack(Writer& out, const Request& request, Report& report) {
  constexpr std::size_t screenful = 30;
  const bool by_score = request.options.order == WordOrder::score;
  std::map<int, std::vector<std::string>, std::greater<>> groups;
  report.listing->items([&](std::string_view item) {
    const Json found = Json::parse(item);
    groups[by_score ? 0 : found["length"].get<int>()].push_back(with_details(found, by_score));
  });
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
  report.fields["more"] = cut || report.fields.value("more", false);
}

}  // namespace

void show_riddle(Writer& out, const Request& request, Report& report) {
  const std::vector<std::string>& arguments = request.arguments;
  const bool several =
      arguments.size() > 1 || (!arguments.empty() && arguments[0].find(',') != std::string::npos);
  if (!several || !out.is_terminal()) {
    service::write_riddle_line(report, request.options.not_found_once,
                               [&](std::string_view piece) { out.print(piece); });
    return out.line();
  }
  report.for_each_line([&](std::span<const std::string_view> words) {
    out.print(Style::bold, words.front());
    out.line(words.size() == 1 ? ": not found"
                               : fmt::format(": {}", fmt::join(words.subspan(1), ",")));
  });
}

void show_anagram(Writer& out, const Request& request, Report& report) {
  if (request.options.count) {
    out.line(report.fields["count"].dump());
  } else if (!request.options.best) {
    print_lines(report);
  } else if (request.options.anagram.partial) {
    show_rack(out, request, report);
  } else {
    report.listing->items(
        [&](std::string_view item) { out.line(with_details(Json::parse(item), false)); });
  }
  out.flush();
  if (report.fields.value("more", false)) {
    note(request.has("best")
             ? "There are more. --limit N shows N, and --count counts them."
             : "There are more. --limit N shows N, --count counts them, and a pipe gets all.");
  }
  if (report.outcome == service::Outcome::negative) {
    note(request.options.anagram.partial
             ? "No word can be made from these letters."
             : "No anagram was found. --partial finds the words in some of the letters.");
  }
}

void show_words(Writer& out, const Request& request, Report& report) {
  const service::Options& options = request.options;
  const std::size_t count = report.fields["count"];
  if (options.count) return out.line(std::to_string(count));
  if (count == 0) return note("No word fits.");
  if (!options.best) return print_lines(report);

  std::vector<std::string> entries;
  report.listing->items([&](std::string_view item) {
    const Json found = Json::parse(item);
    entries.push_back(with_details(found, options.order == WordOrder::score));
  });
  show_columns(out, entries);
  if (const auto pangrams = report.fields["pangrams"].get<std::vector<std::string>>();
      !pangrams.empty()) {
    out.paragraph(fmt::format("With every letter: {}", fmt::join(pangrams, ", ")));
  }
  out.flush();
  if (entries.size() < count) {
    note(fmt::format("These are {} of {} words. --limit N shows N{}.",
                     fmt::group_digits(entries.size()), fmt::group_digits(count),
                     options.limit ? "" : ", and a pipe gets all"));
  }
}

}  // namespace deduce::cli
