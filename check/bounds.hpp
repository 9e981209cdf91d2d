#pragma once

#include <unordered_set>

#include "certificate.hpp"

namespace check {

/// The feedback for each guess and secret, and each claim's position.
struct Proof {
  Certificate& file;
  std::vector<std::vector<Feedback>> table;
  std::unordered_set<Guesses> legal_sets;
  std::unordered_multimap<std::u16string_view, const Claim*> claims;  ///< by their secrets
  const bool restricted = file.rules.hard || file.rules.consistent;

  explicit Proof(Certificate& read) : file(read) {
    file.spend(file.codes.size() * (2 * file.weights.size() + 48));
    for (const Code& guess : file.codes) {
      std::vector<Feedback>& row = table.emplace_back(file.weights.size());
      for (std::size_t s = 0; s < row.size(); ++s) row[s] = file.rules.score(guess, file.codes[s]);
    }
    for (Claim& claim : file.claims) {
      file.line = claim.line;
      if (claim.legal == nullptr) locate(claim, file.claims[claim.parent]);
      claims.emplace(claim.secrets, &claim);
    }
    file.line = 0;
  }

  void locate(Claim& claim, const Claim& parent) {
    for (const char16_t secret : parent.secrets) {
      if (table[claim.guess][secret] == claim.feedback) claim.secrets += secret;
    }
    file.spend(2 * claim.secrets.capacity());
    claim.played = played_after(parent);
    require(!claim.secrets.empty() && claim.played < file.limit, "there is no such position");
    claim.legal = parent.legal;
    if (!restricted) return;
    const Guesses legal = file.legal_after(*parent.legal, claim.guess, claim.feedback);
    if (!legal_sets.contains(legal)) file.spend(4 * legal.size() + 100);
    claim.legal = &*legal_sets.insert(legal).first;
  }

  [[nodiscard]] bool forced(const Claim& at) const { return at.played < std::ssize(file.opening); }
  [[nodiscard]] int played_after(const Claim& at) const {
    return at.played + (file.limit != no_limit || forced(at) ? 1 : 0);
  }
};

/// For a position and all that follow it: the fewest guesses that can find the nth secret found.
using Depths = std::vector<int>;

/// The rules that bound what a guess costs. `left` is always the guesses that remain after it.
struct Bounds {
  const Proof& proof;
  const Certificate& file = proof.file;
  /// One for each feedback, and all 0 between calls.
  std::vector<std::uint16_t> counts = std::vector<std::uint16_t>(file.rules.win() + 1);

  /// The rule of size. Two secrets or more have a guess with two parts, so `found` grows.
  Depths depths(const Claim& at) {
    std::size_t most = 0, open = 0;  // parts, with and without the winning one
    for (const Guess guess : *at.legal) {
      const std::vector<Feedback>& row = proof.table[guess];
      std::size_t parts = 0;
      for (const char16_t secret : at.secrets) parts += counts[row[secret]]++ == 0 ? 1 : 0;
      most = std::max(most, parts);
      open = std::max(open, parts - counts.back());
      for (const char16_t secret : at.secrets) counts[row[secret]] = 0;
    }
    Depths found{1};
    for (std::size_t n = 1; n < at.secrets.size(); n = found.size()) {
      found.resize(std::min({n * most, n * open + 1, at.secrets.size()}), found.back() + 1);
    }
    return found;
  }

  [[nodiscard]] Cost price(int n, int left) const { return n <= left ? n : left + file.penalty; }

  /// The weight of the secrets, plus each part's bound by size. It may stop early with `enough`.
  Cost floor(const Secrets& secrets, Guess guess, int left, const Depths& depths, Cost enough) {
    const std::vector<Feedback>& row = proof.table[guess];
    Cost total = 0;  // at first two guesses for each secret, or one for the guess itself
    for (const char16_t secret : secrets) total += (secret == guess ? 1 : 2) * file.weights[secret];
    std::size_t seen = 0;
    while (seen < secrets.size() && total < enough) {
      const char16_t s = secrets[seen++];
      if (s != guess) total += (price(depths[counts[row[s]]++], left) - 1) * file.weights[s];
    }
    while (seen > 0) counts[row[secrets[--seen]]] = 0;
    return total;
  }

  /// The rule of candidates: any other guess takes two guesses or more for every secret.
  Cost by_candidates(const Secrets& secrets, int left, const Depths& depths) {
    Cost least = 0;
    for (const char16_t secret : secrets) least += 2 * file.weights[secret];
    for (const Guess g : secrets) least = std::min(least, floor(secrets, g, left, depths, least));
    return least;
  }

  /// The rule of claims: the highest bound that is claimed for the very position of this part.
  [[nodiscard]] Cost by_claims(const Claim& parent, Guess guess, const Secrets& part) const {
    Cost best = 0;
    Guesses legal;
    for (auto [found, end] = proof.claims.equal_range(part); found != end; ++found) {
      const Claim& claim = *found->second;
      if (claim.played != proof.played_after(parent) || claim.bound <= best) continue;
      if (proof.restricted && legal.empty()) {
        legal = file.legal_after(*parent.legal, guess, proof.table[guess][part[0]]);
      }
      if (!proof.restricted || *claim.legal == legal) best = claim.bound;
    }
    return best;
  }

  /// The rule of parts: whether no strategy that starts with the guess costs less than the claim.
  bool upholds(const Claim& claim, Guess guess, const Depths& depths) {
    const int left = file.limit - claim.played - 1;
    Cost total = floor(claim.secrets, guess, left, depths, claim.bound);
    if (total >= claim.bound) return true;
    const std::vector<Feedback>& row = proof.table[guess];
    std::vector<Secrets> parts;  // but for the winning one
    for (const char16_t secret : claim.secrets) {
      if (secret == guess) continue;
      if (counts[row[secret]] == 0) {
        parts.emplace_back();
        counts[row[secret]] = parts.size();
      }
      parts[counts[row[secret]] - 1] += secret;
    }
    for (const Secrets& part : parts) counts[row[part[0]]] = 0;
    // The rule of idle guesses.
    if (parts.size() == 1 && parts[0] == claim.secrets && !proof.forced(claim)) return true;
    std::ranges::sort(parts, std::greater{}, [](const Secrets& part) { return part.size(); });
    for (const Secrets& part : parts) {
      Cost by_size = 0;
      for (int i = 0; const char16_t s : part) {
        by_size += price(depths[i++], left) * file.weights[s];
      }
      Cost best = std::max(by_size, by_claims(claim, guess, part));
      if (part.size() <= 20 && left > 1) {
        best = std::max(best, by_candidates(part, left - 1, depths));
      }
      total += best - by_size;
      if (total >= claim.bound) return true;
    }
    return false;
  }
};

}  // namespace check
