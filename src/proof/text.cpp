#include "proof/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "games/rule_fields.hpp"

namespace deduce::proof {
namespace {

std::string spell_bound(Cost bound) {
  return bound >= search::impossible ? "none" : std::to_string(bound);
}

}  // namespace

std::string Text::spell_symbol(games::Symbol symbol) const {
  std::string text;
  for (const char byte : state_.spelling().tile(symbol)) {
    const auto value = static_cast<unsigned char>(byte);
    text += value <= ' ' || byte == ',' ? fmt::format("%{:02X}", value) : std::string(1, byte);
  }
  return text;
}

std::string Text::spell(const Code& code) const {
  std::vector<std::string> symbols;
  for (const games::Symbol symbol : games::symbols_of(code)) {
    symbols.push_back(spell_symbol(symbol));
  }
  const bool bytes = std::ranges::all_of(symbols, [](const auto& one) { return one.size() == 1; });
  return fmt::format("{}{}", fmt::join(symbols, bytes ? "" : ","),
                     bytes || symbols.size() > 1 ? "" : ",");
}

void Text::add_game(std::span<const search::Guess> opening) {
  const int left = depth_left(state_);
  text_ = fmt::format(
      "deduce-certificate 1\nfeedback {}\nmode {}\nlength {}\nlimit {}\npenalty {}\nturns {}\n",
      state_.rules().traits().checked_as, games::name_of(state_.game.mode()),
      state_.rules().length(),
      left == search::unlimited ? "none" : std::to_string(left + state_.turns.size()),
      problem_.space().measure().may_lose() ? std::to_string(loss_penalty) : "none",
      state_.turns.size());
  for (const CodedTurn& turn : state_.turns) {
    text_ += fmt::format("{} {}\n", spell(turn.guess), state_.rules().spell(turn.feedback[0]));
  }
  add_list(opening);
  text_ += fmt::format("opening {}\n", opening.size());
  for (const search::Guess guess : opening) text_ += spell(problem_.code(guess)) + "\n";
}

/// The lists as they were before the turns, so that the checker applies those by itself.
void Text::add_list(std::span<const search::Guess> opening) {
  const games::Definition& game = state_.definition();
  const search::Measure& measure = problem_.space().measure();
  const Indices& places = problem_.places();
  std::vector<Cost> weights(game.guesses.size());
  const bool likely_only = !measure.may_lose() && !game.likely.empty() && game.likely[places[0]] &&
                           game.likely[places[problem_.space().table().secrets().size() - 1]];
  const double scale = static_cast<double>(measure.weight(0)) / game.weight(places[0]);
  for (const Index secret : *state_.start.candidates) {
    if (likely_only && !game.likely[secret]) continue;
    const double scaled = std::clamp(game.weight(secret) * scale, 1.0, 1e18);
    weights[secret] = measure.unit() ? 1 : std::llround(scaled);
  }
  std::vector<bool> listed = game.everyday.empty() ? game.probes : game.everyday;
  listed.resize(weights.size(), true);
  for (const Index place : places) {
    if (place < listed.size()) listed[place] = true;
  }
  for (const Index secret : state_.candidates()) weights[secret] = 0;
  for (const search::Secret secret : problem_.space().table().secrets()) {
    weights[places[secret]] = measure.weight(secret);
  }

  std::string lines;
  for (Index i = 0; i < listed.size(); ++i) {
    if (listed[i]) lines += fmt::format("{} {}\n", spell(game.guesses[i]), weights[i]);
  }
  for (const search::Guess guess : std::set(opening.begin(), opening.end())) {
    if (places[guess] >= listed.size()) lines += spell(problem_.code(guess)) + " 0\n";
  }
  text_ += fmt::format("codes {}\n{}", std::ranges::count(lines, '\n'), lines);
}

Cost Text::add_branch(const Strategy& strategy, search::Secrets secrets, int played,
                      std::string& lines) const {
  const search::Space& space = problem_.space();
  if (played == depth_left(state_)) return loss_penalty * space.measure().weight(secrets);
  const Code guess = state_.spelling().read(strategy.guess);
  lines += fmt::format("{:{}}{} {}\n", "", played, played == 0 ? "strategy" : strategy.feedback,
                       spell(guess));
  Cost cost = space.measure().weight(secrets);
  for (const Strategy& next : strategy.next) {
    const Feedback feedback = state_.rules().read(next.feedback);
    std::vector<search::Secret> part;
    std::ranges::copy_if(secrets, std::back_inserter(part), [&](search::Secret secret) {
      return state_.rules().score(guess, problem_.code(secret)) == feedback;
    });
    cost += add_branch(next, part, played + 1, lines);
  }
  return cost;
}

Cost Text::add_strategy(const std::optional<Strategy>& strategy) {
  std::string lines;
  const Cost cost = strategy ? add_branch(*strategy, problem_.space().table().secrets(), 0, lines)
                             : search::impossible;
  text_ += fmt::format("total {}\n{}", spell_bound(cost), lines);
  return cost;
}

void Text::add_symmetries(const Claim& claim) {
  for (const games::Symmetry::Change& change : claim.symmetry->generators()) {
    text_ += "symmetry";
    for (const int place : change.source) text_ += fmt::format(" {}", place + 1);
    for (std::size_t i = 0; i < change.from.size(); ++i) {
      text_ += fmt::format(" {} {}", spell_symbol(change.from[i]), spell_symbol(change.to[i]));
    }
    text_ += '\n';
  }
}

std::string Text::finish(const std::vector<Step>& steps) {
  add_symmetries(*steps[0].claim);
  std::vector<std::string> names(problem_.places().size());
  for (const Step& step : std::span(steps).subspan(1)) {
    std::string& name = names[step.guess];
    if (name.empty()) name = spell(problem_.code(step.guess));
    text_ += fmt::format("{} {} {} {}\n", step.parent, name, state_.rules().spell(step.feedback),
                         spell_bound(step.claim->needed));
    add_symmetries(*step.claim);
  }
  return std::move(text_ += "end\n");
}

}  // namespace deduce::proof
