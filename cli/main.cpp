#include <csignal>
#include <ios>
#include <new>

#include "cli/syntax/parse.hpp"
#include "cli/system/writer.hpp"
#include "cli/verbs/verbs.hpp"

namespace deduce::cli {
namespace {

Exit dispatch(const Options& options) {
  standard_output().set_high_contrast(options.high_contrast);
  standard_error().set_high_contrast(options.high_contrast);
  // clang-format off
  switch (options.verb) {
    case Verb::score: return run_score(options);
    case Verb::filter: return run_filter(options);
    case Verb::answer: return run_answer(options);
    case Verb::hint: return run_hint(options);
    case Verb::assist: return run_assist(options);
    case Verb::play: return run_play(options);
    case Verb::review: return run_review(options);
    case Verb::solve: return run_solve(options);
    case Verb::simulate: return run_simulate(options);
    case Verb::verify: return run_verify(options);
    case Verb::riddle: return run_riddle(options);
    case Verb::anagram: return run_anagram(options);
  }
  // clang-format on
  return Exit::error;
}

Exit run(int argc, char** argv) {
  Exit exit = Exit::done;
  try {
    const auto request = parse({argv + 1, argv + argc});
    if (const auto* options = std::get_if<Options>(&request)) {
      exit = dispatch(*options);
    } else {
      standard_output().print(std::get<std::string>(request));
    }
    standard_output().flush();
    standard_error().flush();
  } catch (const ClosedPipe&) {
    return exit;
  } catch (const std::bad_alloc&) {
    note("Out of memory. Try a smaller game or list, or give solve a lower --memory.");
    return Exit::error;
  } catch (const std::exception& error) {
    note(error.what());
    return Exit::error;
  }
  return exit;
}

}  // namespace
}  // namespace deduce::cli

int main(int argc, char** argv) try {
  std::ios::sync_with_stdio(false);
  // A closed pipe and a file at its size limit then show as failed writes.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return static_cast<int>(deduce::cli::run(argc, argv));
} catch (...) {
  return static_cast<int>(deduce::cli::Exit::error);  // standard error itself cannot be written
}
