#pragma once

#include <bitset>
#include <deque>
#include <future>
#include <utility>

#include "bounds.hpp"

// The checker of certificates. docs/internals/certificates.md has the format and the rules' proofs.
namespace check {

constexpr std::size_t batch_size = 512;
using Bits = std::bitset<batch_size>;  ///< one for each claim of a batch

/// Clears most guesses for a whole batch at once. Where no secret may be lost, a guess that splits
/// n secrets into p parts costs 3n - p or more, if the winning part is counted twice.
struct Sieve {
  const Proof& proof;
  // The claims that have each secret, and those that have the part of each feedback.
  std::vector<Bits> holders = std::vector<Bits>(proof.file.weights.size());
  std::vector<Bits> met = std::vector<Bits>(proof.file.rules.win() + 1);
  std::vector<Feedback> parts = std::vector<Feedback>(met.size() + 1), seen = parts;
  Secrets secrets = {};         ///< of any claim
  std::array<Bits, 8> start{};  ///< the binary digits of each claim's counter of parts
  Bits unfit = {};

  void add(std::size_t bit, const Claim& claim) {
    const Cost spare = std::min<Cost>(3 * std::ssize(claim.secrets) - claim.bound, 255);
    unfit[bit] = spare < 0 || proof.file.penalty != lost;
    if (unfit[bit]) return;
    for (const char16_t secret : claim.secrets) {
      if (holders[secret].none()) secrets += secret;
      holders[secret].set(bit);
    }
    // The counter overflows if there are more parts than the claim can spare.
    for (int digit = 0; digit < 8; ++digit) start[digit][bit] = ((255 - spare) >> digit & 1) != 0;
  }

  /// The claims for which the guess needs a closer look.
  Bits doubts(Guess guess) {
    std::size_t count = 0;
    for (const Feedback* row = proof.table[guess].data(); const char16_t secret : secrets) {
      met[row[secret]] |= holders[secret];
      parts[count] = row[secret];
      count += 1 - std::exchange(seen[row[secret]], 1);
    }
    std::array<Bits, 8> digits = start;
    Bits found = unfit;
    for (std::size_t i = 0; i <= count; ++i) {  // first the win, then every part
      Bits carry = i == 0 ? met.back() : std::exchange(met[parts[i - 1]], {});
      for (Bits& digit : digits) carry &= ~(digit ^= carry);
      found |= carry;
      if (i > 0) seen[parts[i - 1]] = 0;
    }
    return found;
  }
};

[[noreturn]] inline void fail(const Claim& claim, const std::string& reason) {
  throw std::runtime_error("line " + std::to_string(claim.line) + ": " + reason);
}

/// The rule of symmetry: of guesses that the claim's symmetries link, the first stands for all.
inline Guesses guesses_to_try(const Proof& proof, const Claim& claim) {
  if (proof.forced(claim)) return {proof.file.opening[claim.played]};
  if (claim.symmetries.empty()) return *claim.legal;
  std::vector<Cost> role(proof.file.codes.size());  // a secret's weight, or -1 for another guess
  for (const Guess guess : *claim.legal) role[guess] = -1;
  for (const char16_t secret : claim.secrets) role[secret] = proof.file.weights[secret];
  std::vector<bool> covered(role.size());
  Guesses first;
  for (const Guess start : *claim.legal) {
    if (covered[start]) continue;
    first += start;
    std::vector<Guess> linked{start};
    for (std::size_t i = 0; i < linked.size(); ++i) {
      for (const Guesses* images : claim.symmetries) {
        const Guess image = (*images)[linked[i]];
        if (image == no_guess || role[image] != role[start]) {
          fail(claim, "a symmetry does not hold");
        }
        if (!covered[image]) linked.push_back(image);
        covered[image] = true;
      }
    }
  }
  return first;
}

/// Tries every legal guess against a batch of claims. `depths` are those of the start.
inline void check_batch(const Proof& proof, std::size_t first, const Depths& depths) {
  const Claim* claims = &proof.file.claims[first];
  const std::size_t count = std::min(batch_size, proof.file.claims.size() - first);
  Bounds bounds{proof};
  Sieve sieve{proof};
  std::vector<Bits> wanted(proof.file.codes.size());
  for (std::size_t i = 0; i < count; ++i) {
    sieve.add(i, claims[i]);
    for (const Guess guess : guesses_to_try(proof, claims[i])) wanted[guess][i] = true;
  }
  std::vector<Depths> own(count);  // from the claim's own position: sharper, but dearer
  for (const Guess guess : proof.file.all) {
    const Bits open = wanted[guess].any() ? wanted[guess] & sieve.doubts(guess) : Bits();
    for (std::size_t i = open.any() ? 0 : count; i < count; ++i) {
      if (!open[i] || bounds.upholds(claims[i], guess, own[i].empty() ? depths : own[i])) continue;
      own[i] = bounds.depths(claims[i]);
      if (bounds.upholds(claims[i], guess, own[i])) continue;
      fail(claims[i], "nothing shows that the guess " + proof.file.names[guess] + " is no better");
    }
  }
}

struct Verdict {
  bool valid = false;
  Cost total = -1;       ///< if it is valid, and a strategy exists
  std::string sentence;  ///< what was proven, or the first step that fails
};

/// A file that would need more than about so many megabytes is rejected.
inline Verdict judge(std::istream& input, Cost megabytes, std::size_t threads) {
  Certificate file(input, megabytes << 20);
  try {
    file.read();
    threads = std::clamp<std::size_t>(threads, 1, 1 + file.claims.size() / batch_size);
    file.spend(threads *
               (90 * file.all.size() + 2200 * file.weights.size() + 80L * file.rules.win()));
    const Proof proof(file);
    const Depths depths = Bounds{proof}.depths(file.claims[0]);
    std::deque<std::future<void>> running;
    for (std::size_t first = 0; first < file.claims.size(); first += batch_size) {
      if (running.size() == threads) {
        running.front().get();  // in order, so that the same fault is told every time
        running.pop_front();
      }
      running.push_back(std::async(check_batch, std::cref(proof), first, std::cref(depths)));
    }
    for (std::future<void>& batch : running) batch.get();
  } catch (const std::exception& fault) {
    const std::string line = file.line > 0 ? "line " + std::to_string(file.line) + ": " : "";
    return {false, -1, "Rejected: " + line + fault.what() + "."};
  }
  const Cost total = file.claims[0].bound;
  const std::string start = "Proven: " + file.setting + ", ";
  if (file.penalty == lost && total == lost) return {true, -1, start + "no strategy always wins."};
  const std::string mean = std::to_string(static_cast<double>(total) / file.weight);
  const std::string least = file.penalty == lost ? "the lowest total" : "the lowest weighted total";
  return {true, total, start + least + " is " + std::to_string(total) + " (mean " + mean + ")."};
}

}  // namespace check
