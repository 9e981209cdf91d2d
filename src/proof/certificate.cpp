#include "proof/certificate.hpp"

#include <fmt/format.h>

#include <deduce/error.hpp>

#include "formats/opening.hpp"
#include "position/assumed_secrets.hpp"
#include "position/legality.hpp"
#include "proof/prover.hpp"
#include "proof/text.hpp"
#include "search/parallel.hpp"
#include "solve/pace.hpp"

namespace deduce::proof {
namespace {

std::string certify(const State& state, const SolveOptions& options, const Solution& solution,
                    const std::vector<Code>& fixed) {
  Pace pace;
  search::Effort effort([&] {
    return !options.progress || !pace.due() ||
           options.progress({.best = solution.ranking.empty() ? std::nullopt
                                                              : std::optional(solution.ranking[0]),
                             .done = 1,
                             .nodes = solution.nodes + effort.nodes()});
  });
  const Indices secrets = options.weighted ? state.candidates() : assumed_secrets(state);
  const Indices guesses = playable_guesses(state);
  const Problem problem(state, {secrets, guesses, fixed, options.weighted}, effort);
  std::vector<search::Guess> opening(fixed.size());
  std::ranges::transform(fixed, opening.begin(),
                         [&](const Code& code) { return *problem.find(code); });

  Text text(state, problem);
  text.add_game(opening);
  const Cost total = text.add_strategy(solution.strategy);

  Symmetries symmetries(problem.space(), problem.places());
  Group group = state.definition().symmetry.trivial() ? Group{} : symmetries.before_any_guess();
  for (const CodedTurn& turn : state.turns) group = group.after(turn.guess);
  search::Node root = problem.root(depth_left(state));
  root.symmetry = nullptr;  // a checker is told of `group` instead
  Claims claims(options.memory_mb);
  Claim& start =
      Prover(problem.space(), claims, symmetries, effort).prove(root, group, opening, total);
  if (start.bound != total) {
    throw Error(ErrorCode::internal,
                "The search for a certificate contradicts the result. This is a fault in Deduce.");
  }
  return text.finish(Claims::steps(start, total));
}

}  // namespace

void expect_certifiable(const Position& position, const SolveOptions& options) {
  const auto require = [](bool holds, const char* message) {
    if (!holds) throw Error(ErrorCode::option_conflict, message, {.option = "certificate"});
  };
  const games::Rules& rules = Internals::of(position).rules();
  require(!rules.traits().checked_as.empty(),
          "The checker knows only plain tiles and pegs, and not this game's feedback. Leave "
          "--certificate out.");
  require(options.objective == Objective::average,
          "A certificate proves the lowest total. To prove a worst case of N, leave --objective "
          "out, and certify with --max-guesses N and with one guess fewer.");
  require(formats::read_opening(position, options.first).blanks == 0,
          "A certificate needs every guess in --first to be named. Replace the _.");
}

std::string write_certificate(const Position& position, const SolveOptions& options,
                              const Solution& solution) try {
  const State& state = Internals::of(position);
  const std::vector<Code> fixed = formats::read_opening(position, options.first).fixed;
  std::string text;
  search::with_threads(options.threads, [&] { text = certify(state, options, solution, fixed); });
  return text;
} catch (const search::Stopped&) {
  throw Error(ErrorCode::cancelled, "The certificate was cancelled.");
}

}  // namespace deduce::proof
