#include <array>
#include <memory>
#include <utility>

#include "finder/riddle_solver.hpp"
#include "service/finder_dictionary.hpp"
#include "service/verbs/verbs.hpp"

namespace deduce::service {
namespace {

std::vector<std::string> read_riddle_lines(Call& call, RiddleOptions& settings) {
  if (call.options.dictionary) {
    throw Error(ErrorCode::option_conflict,
                "The input brings its own library. Give --dictionary with words, as in: "
                "deduce riddle nwes --dictionary FILE",
                {.option = "dictionary"});
  }
  std::istream& text = call.input(
      "Type the riddle words on one line and the library on the next, with commas between.");
  RiddleInput input = at_place(call.input_name(), {}, [&] { return read_riddles(text); });
  for (const std::string& remark : input.notes) call.note(remark);
  settings.dictionary = std::move(input.dictionary);
  return std::move(input.words);
}

/// Without the full stop, quotation marks or brackets that came with it from a sentence.
std::string bare_word(std::string_view word) {
  for (std::size_t size = 0; size != word.size();) {
    size = word.size();
    for (const std::string_view mark :
         {".", "!", "?", ":", ";", "…", "。", "！", "？", "\"", "'",
          "“", "”", "‘", "’", "«", "»", "(",  ")",  "[",  "]",  " "}) {
      if (word.starts_with(mark)) word.remove_prefix(mark.size());
      if (word.ends_with(mark)) word.remove_suffix(mark.size());
    }
  }
  return std::string(word);
}

/// The riddles that were asked, and their solutions, which are made only as they are written.
class SolvedRiddles {
 public:
  /// With `from_prose`, a riddle that has no solution is tried as its bare word too.
  SolvedRiddles(std::vector<std::string> words, const RiddleOptions& settings, bool from_prose,
                bool best_first)
      : count_(words.size()),
        words_(from_prose ? with_bare_words(std::move(words)) : std::move(words)),
        solver_(words_, settings),
        best_first_(best_first) {}

  void write_items(const Write& write) const {
    constexpr std::array rules{"rearranged", "first-copies", "letter-set"};
    std::vector<std::string> quoted(solver_.words());
    for (std::size_t riddle = 0; riddle < count_; ++riddle) {
      std::string item = R"({"word":)" + to_text(words_[riddle]) + R"(,"solutions":[)";
      for (const auto& [word, rule] : solutions(riddle)) {
        if (quoted[word].empty()) quoted[word] = to_text(solver_.word(word));
        item.append(item.back() == '[' ? R"({"word":)" : R"(,{"word":)").append(quoted[word]);
        item.append(R"(,"rule":")").append(rules.at(static_cast<std::size_t>(rule))).append("\"}");
      }
      write(item.append("]}"));
    }
  }

  /// A line is a riddle's word and then its solutions.
  [[nodiscard]] std::size_t give_lines(const TakeWords& take) const {
    std::vector<std::string_view> line;
    for (std::size_t riddle = 0; riddle < count_; ++riddle) {
      line.assign(1, words_[riddle]);
      for (const auto& solution : solutions(riddle)) line.emplace_back(solver_.word(solution.word));
      take(line);
    }
    return count_;
  }

 private:
  static std::vector<std::string> with_bare_words(std::vector<std::string> words) {
    const std::size_t count = words.size();
    for (std::size_t riddle = 0; riddle < count; ++riddle) {
      std::string bare = bare_word(words[riddle]);
      words.push_back(bare == words[riddle] ? "" : std::move(bare));
    }
    return words;
  }

  [[nodiscard]] std::vector<finder::RiddleSolver::Solution> solutions(std::size_t riddle) const {
    auto found = solver_.solutions(riddle, best_first_);
    if (!found.empty() || words_.size() == count_) return found;
    return solver_.solutions(count_ + riddle, best_first_);
  }

  std::size_t count_;
  std::vector<std::string> words_;
  finder::RiddleSolver solver_;
  bool best_first_;
};

Report answer_riddle(Call& call) {
  if (call.options.json) call.ignore("not_found", "with --json");
  RiddleOptions settings = call.options.riddle;
  settings.accents = call.options.game.accents;
  settings.language = call.options.game.language;
  settings.offensive = call.options.game.offensive;
  const std::vector<std::string>& arguments = call.request.arguments;
  std::vector<std::string> words;
  const bool classic =
      call.wants_input() && (arguments.empty() || arguments == std::vector<std::string>{"-"});
  if (classic) {
    call.ignore("best", "on the classic two lines, which keep the library's order");
    words = read_riddle_lines(call, settings);
  } else {
    for (const std::string& argument : arguments) {
      for (std::string& word : split(argument, ',')) {
        if (!word.empty()) words.push_back(std::move(word));
      }
    }
    settings.dictionary = finder_dictionary(call);
  }
  settings.progress = call.progress();
  const auto solved = std::make_shared<const SolvedRiddles>(std::move(words), settings, !classic,
                                                            !classic && call.options.best);
  return {.listing = Listing{"riddles", [=](const Write& write) { solved->write_items(write); },
                             [=](const TakeWords& take) { return solved->give_lines(take); }}};
}

}  // namespace

void write_riddle_line(Report& report, bool not_found_once, const Write& write) {
  constexpr std::string_view not_found = "not found";
  bool begun = false;
  std::string piece;
  const auto add = [&](std::string_view entry) {
    if (std::exchange(begun, true)) piece += ',';
    piece += entry;
  };
  report.for_each_line([&](std::span<const std::string_view> words) {
    piece.clear();
    if (words.size() == 1 && !not_found_once) add(not_found);
    for (const std::string_view solution : words.subspan(1)) add(solution);
    write(piece);
  });
  if (!begun) write(not_found);
}

Verb riddle_verb() {
  return {.name = "riddle",
          .arguments = "[WORD...]",
          .summary = "Find the words behind jumbled or stretched ones",
          .details =
              "Without words it reads two lines from standard input: the riddle words, then the\n"
              "library, both separated by commas.",
          .examples =
              "deduce riddle nwes woood\n"
              "deduce riddle dow --letter-sets",
          .options = options("letter_sets first_match not_found best",
                             "dictionary offensive language fold_accents keep_letters"),
          .answer = answer_riddle,
          .needs_game = false,
          .reads_input = true};
}

}  // namespace deduce::service
