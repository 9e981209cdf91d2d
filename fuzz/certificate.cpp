#include "check/check.hpp"
#include "support.hpp"

namespace {

using namespace check;

/// The lowest cost, by trying every strategy. Far from the limit it skips idle guesses, to end.
Cost lowest(const Certificate& file, const Secrets& secrets, const Guesses& legal, int played) {
  Cost weight = 0;
  for (const char16_t secret : secrets) weight += file.weights[secret];
  if (played == file.limit) return weight * file.penalty;
  const bool forced = played < std::ssize(file.opening);
  Cost best = INT64_MAX;
  for (const Guess guess : forced ? Guesses{file.opening[played]} : legal) {
    std::map<Feedback, Secrets> parts;
    for (const char16_t secret : secrets) {
      if (secret != guess) parts[file.rules.score(file.codes[guess], file.codes[secret])] += secret;
    }
    const bool idle = parts.size() == 1 && parts.begin()->second == secrets;
    if (idle && !forced && file.limit - played > 4) continue;
    Cost cost = weight;
    for (const auto& [feedback, part] : parts) {
      cost += lowest(file, part, file.legal_after(legal, guess, feedback), played + 1);
    }
    best = std::min(best, cost);
  }
  return best;
}

}  // namespace

/// The checker must survive any file, and what it accepts of a small game must be true.
void deduce::fuzz::try_input(std::string_view text) {
  std::istringstream input{std::string(text)};
  const check::Verdict verdict = judge(input, 16, 1);
  if (!verdict.valid) return;
  std::istringstream again{std::string(text)};
  Certificate file(again, 16 << 20);
  file.read();
  if (file.codes.size() > 9 || file.weights.size() > 6) return;
  const Cost truth = lowest(file, file.claims[0].secrets, file.all, 0);
  require(verdict.total < 0 ? truth >= lost : truth == verdict.total);
}
