#include "cli/syntax/grammar.hpp"
#include "cli/verbs/inputs.hpp"
#include "cli/verbs/outputs.hpp"
#include "cli/verbs/verbs.hpp"

namespace deduce::cli {
namespace {

bool reads_classic_lines(const Options& options) {
  return options.arguments.empty() || options.arguments == std::vector<std::string>{"-"};
}

std::vector<Riddle> solve_given_riddles(const Options& options) {
  RiddleOptions settings = options.riddle;
  settings.accents = options.game.accents;
  if (reads_classic_lines(options)) {
    if (options.dictionary_file) {
      throw Error(
          "Standard input brings its own library. Give --dictionary with words, as in: "
          "deduce riddle nwes --dictionary FILE");
    }
    RiddleInput input = at_place("standard input", [] {
      return read_riddles(open_standard_input(
          "Type the riddle words on one line and the library on the next, with commas between."));
    });
    std::ranges::for_each(input.notes, note);
    settings.dictionary = std::move(input.dictionary);
    return solve_riddles(input.words, settings);
  }
  std::vector<std::string> words;
  for (const std::string& argument : options.arguments) {
    for (const std::string& word : split(argument, ',')) {
      if (!word.empty()) words.push_back(word);
    }
  }
  settings.dictionary = load_list(options.dictionary_file, "--dictionary");
  return solve_riddles(words, settings);
}

}  // namespace

Exit run_riddle(const Options& options) {
  const std::vector<Riddle> riddles = solve_given_riddles(options);
  if (options.json) {
    print_json(frontend::riddle_report(riddles));
  } else if (standard_output().is_terminal() && riddles.size() > 1 &&
             !reads_classic_lines(options)) {
    for (const Riddle& riddle : riddles) {
      standard_output().print(Style::bold, riddle.word);
      standard_output().line(": " + frontend::riddle_line({&riddle, 1}));
    }
  } else {
    standard_output().line(frontend::riddle_line(riddles, options.not_found_once));
  }
  return Exit::done;
}

}  // namespace deduce::cli
