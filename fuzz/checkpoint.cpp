#include <fmt/format.h>
#include <xxhash.h>

#include "formats/checkpoint_text.hpp"
#include "support.hpp"

namespace deduce::fuzz {
namespace {

std::optional<formats::CheckpointText> load(const State& state, const std::string& text) {
  std::istringstream input(text);
  return formats::read_checkpoint_text(input, state, {});
}

/// A fuzzer cannot find a checksum, so it is given one.
std::string sealed(const std::string& line, std::uint64_t seed) {
  return fmt::format("{} {:016x}\n", line, XXH64(line.data(), line.size(), seed));
}

}  // namespace

/// Whatever damage lies between two records, both are read and nothing else is.
void try_input(std::string_view text) {
  static const State state(small_wordle());
  static const std::string header = formats::checkpoint_header(state, {});
  static const std::uint64_t seed = formats::checkpoint_seed(header);
  const std::string input(text);
  unless_refused([&] { return load(state, input); });
  unless_refused([&] { return load(state, sealed(input, 0)); });
  load(state, header + '\n' + sealed(input, seed));

  const formats::Finding finding{"crane", "bybbg", 5, 12, true};
  const std::string record = formats::checkpoint_record(finding, seed) + '\n';
  const auto found = load(state, header + '\n' + record + input + '\n' + record)->content.findings;
  require(found.size() >= 2 && std::ranges::count(found, finding) == std::ssize(found));
}

}  // namespace deduce::fuzz
