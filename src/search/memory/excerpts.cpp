#include "search/memory/excerpts.hpp"

namespace deduce::search {

std::vector<Guess> Excerpts::needed(const Node& node, Effort& effort, const Spared& spared) const {
  std::vector<Guess> storage;
  const std::span<const Guess> listed = space_.selection(node, storage).listed;
  std::vector<Guess> guesses =
      listed.empty() ? space_.table().every_guess() : std::vector(listed.begin(), listed.end());
  if (!space_.has_stand_ins()) return guesses;

  const std::vector<Guess> stand_ins =
      space_.questions().stand_ins(node.secrets, guesses, space_.mode() == Mode::hard);
  effort.spend(300 * stand_ins.size());
  if (stand_ins.empty()) return guesses;
  std::vector<Guess> kept;
  for (std::size_t i = 0; i < guesses.size(); ++i) {
    if (stand_ins[i] == guesses[i]) {
      kept.push_back(guesses[i]);
    } else if (spared) {
      spared(guesses[i], stand_ins[i]);
    }
  }
  return kept;
}

std::shared_ptr<const Excerpt> Excerpts::make(const Node& node, Effort& effort,
                                              const Spared& spared) {
  if (!space_.has_excerpts() || (!space_.has_stand_ins() && node.legal.all())) return nullptr;
  const Table& table = space_.table();
  const std::vector<Guess> guesses = needed(node, effort, spared);
  if (4 * guesses.size() > 3 * table.columns(node.excerpt)) return nullptr;

  const std::size_t questions = space_.mode() == Mode::hard ? space_.questions().count() : 0;
  const std::size_t size = table.excerpt_bytes(node.secrets.size(), guesses.size()) +
                           questions * kernels::padded(guesses.size()) / 8;
  const auto bytes = static_cast<std::int64_t>(size);
  if (size > largest_) return nullptr;
  effort.spend(2 * size);
  if (spare_bytes_.fetch_sub(bytes) < bytes) {
    spare_bytes_ += bytes;
    return nullptr;
  }
  std::unique_ptr<Excerpt> made = table.excerpt(node.secrets, {guesses, node.excerpt});
  made->askers = space_.legality().askers_among(guesses);
  return {made.release(), [this, bytes](const Excerpt* done) {
            std::default_delete<const Excerpt>()(done);
            spare_bytes_ += bytes;
          }};
}

}  // namespace deduce::search
