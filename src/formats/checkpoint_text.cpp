#include "formats/checkpoint_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <xxhash.h>

#include <deduce/error.hpp>
#include <sstream>

#include "formats/fingerprint.hpp"
#include "position/legality.hpp"
#include "words/say.hpp"

namespace deduce::formats {
namespace {

constexpr std::string_view magic = "deduce-checkpoint ";
constexpr std::string_view whole_guess = "-";
constexpr std::string_view ending_mark = "#done";

/// Version 2 is version 1 with weights.
std::string_view version_for(bool weighted) { return weighted ? "2 " : "1 "; }

std::string seal(std::string_view content, std::uint64_t seed) {
  return fmt::format("{} {:016x}", content, XXH64(content.data(), content.size(), seed));
}

/// The content of a line whose checksum holds.
std::optional<std::string_view> unseal(std::string_view line, std::uint64_t seed) {
  const std::string_view content = line.substr(0, line.rfind(' '));
  if (seal(content, seed) != line) return std::nullopt;
  return content;
}

/// Keeps no more of a line than a header can take. False if the input ends before the line does.
bool read_line(std::istream& input, std::string& line) {
  constexpr std::size_t longest = limits::turns * 100;
  line.clear();
  char byte = 0;
  while (input.get(byte) && byte != '\n') {
    if (byte != '\r' && line.size() < longest) line += byte;
  }
  if (input.bad()) throw Error("it cannot be read; check the disk");
  return input.good();
}

/// A search's bounds also depend on which of the listed guesses it may play.
Json search_fingerprint(const State& state, bool weighted) {
  Json result = fingerprint(state);
  result["lists"]["playable"] = hash_list(state.definition(), playable_guesses(state));
  if (weighted) result["lists"]["weights"] = hash_weights(state.definition(), state.candidates());
  return result;
}

/// The hashes settle whether the tiles are the same. Where they are not, this may say why.
Message language_advice(const Json& header, const State& state) {
  const Setup& setup = state.setup();
  if (header.contains("language")) {
    if (header["language"] == setup.options.language) return "";
    return say(" It was made with --language {:.20}.", header["language"].dump());
  }
  if (!setup.options.language.empty()) return " It was made without --language.";
  constexpr games::Symbol first_cyrillic = 0x400;
  if (state.definition().guesses.front()[0] < first_cyrillic) return "";
  return " If it is older than --language, add --language codepoints.";
}

/// Null if the line is damaged.
Json header_fields(std::string_view line) {
  const std::optional<std::string_view> content = unseal(line, 0);
  const std::size_t start = magic.size() + version_for(false).size();
  return content && content->size() > start ? parse_json(content->substr(start)) : Json();
}

Run read_header(std::string_view line, const State& state, const Run& wanted) {
  const std::string_view version = version_for(wanted.weighted);
  if (line.substr(magic.size()).starts_with(version_for(!wanted.weighted))) {
    throw Error(say("it was made {} --weighted; repeat that, or use another file",
                    wanted.weighted ? "without" : "with"));
  }
  if (!line.substr(magic.size()).starts_with(version)) {
    throw Error("it is from another version of Deduce; use that version, or another file");
  }
  const Json header = header_fields(line);
  const auto number = [&](const char* key) {
    const bool usable = header.contains(key) && header[key].is_number_unsigned() &&
                        header[key] <= std::numeric_limits<int>::max();
    return usable ? header[key].get<int>() : -1;
  };
  const Run run{number("width"), number("shard"), number("shards"), wanted.weighted};
  constexpr const char* damaged = "its first line is damaged; delete the file to start again";
  if (run.width < 0 || run.shard < 1 || run.shard > run.shards) throw Error(damaged);

  const Json ours = search_fingerprint(state, wanted.weighted);
  if (const auto found = differences(header, ours); !found.empty()) {
    throw Error(say("it is for another search. {}{} Repeat its options, or use another file",
                    fmt::join(found, " "), language_advice(header, state)));
  }
  for (const auto& item : ours.items()) {
    if (!header.contains(item.key()) || header[item.key()] != item.value()) throw Error(damaged);
  }
  if (run.width != wanted.width) {
    throw Error(say("it was made with {}; repeat that, or use another file",
                    run.width == 0 ? say("no --width") : say("--width {}", run.width)));
  }
  return run;
}

std::optional<Finding> read_record(std::string_view line, std::uint64_t seed) {
  const std::optional<std::string_view> content = unseal(line, seed);
  if (!content) return std::nullopt;
  Finding finding;
  std::string relation;
  std::istringstream fields{std::string(*content)};
  fields.imbue(std::locale::classic());
  fields >> finding.guess >> finding.feedback >> finding.guesses_left >> relation >> finding.total;
  if (finding.feedback == whole_guess) finding.feedback.clear();
  finding.weighted = relation.starts_with('w');
  finding.exact = relation == "=" || relation == "w=";
  if (checkpoint_record(finding, seed) != line) return std::nullopt;
  return finding;
}

std::optional<Ending> read_ending(const std::string& line, std::uint64_t seed) {
  if (!line.starts_with(ending_mark)) return std::nullopt;
  Ending ending;
  std::istringstream(line.substr(ending_mark.size())) >> ending[0] >> ending[1] >> ending[2];
  if (checkpoint_record(ending, seed) != line) return std::nullopt;
  return ending;
}

}  // namespace

std::string checkpoint_header(const State& state, const Run& run) {
  Json header = search_fingerprint(state, run.weighted);
  const std::string& language = state.setup().options.language;
  if (!language.empty()) header["language"] = language;
  header["width"] = run.width;
  header["shard"] = run.shard;
  header["shards"] = run.shards;
  return seal(fmt::format("{}{}{}", magic, version_for(run.weighted), header.dump()), 0);
}

std::uint64_t checkpoint_seed(std::string_view header) {
  return XXH64(header.data(), header.size(), 0);
}

std::string checkpoint_record(const Finding& finding, std::uint64_t seed) {
  const std::string_view part = finding.feedback.empty() ? whole_guess : finding.feedback;
  return seal(fmt::format("{} {} {} {}{} {}", finding.guess, part, finding.guesses_left,
                          finding.weighted ? "w" : "", finding.exact ? "=" : ">=", finding.total),
              seed);
}

std::string checkpoint_record(const Ending& ending, std::uint64_t seed) {
  return seal(fmt::format("{} {}", ending_mark, fmt::join(ending, " ")), seed);
}

std::optional<State> edition_of_header(std::istream& input, const State& state, bool weighted) try {
  std::string line;
  if (input.peek() != magic[0] || !read_line(input, line)) return std::nullopt;
  return edition_of(header_fields(line), state,
                    [&](const State& edition) { return search_fingerprint(edition, weighted); });
} catch (const Error&) {
  return std::nullopt;  // whoever reads the file says what is wrong with it
}

std::optional<CheckpointText> read_checkpoint_text(std::istream& input, const State& state,
                                                   const Run& run) {
  std::string start(magic.size(), ' ');
  input.read(start.data(), std::ssize(start));
  start.resize(input.gcount());
  if (!magic.starts_with(start)) throw Error("it is not a checkpoint; name a new file");
  std::string line;
  if (!read_line(input, line)) return std::nullopt;

  const std::string header = start + line;
  CheckpointText text{{read_header(header, state, run), {}}, checkpoint_seed(header)};
  for (bool more = true; more;) {
    more = read_line(input, line);
    if (auto finding = read_record(line, text.seed)) {
      text.content.findings.push_back(std::move(*finding));
      text.content.ending.reset();
    } else if (auto ending = read_ending(line, text.seed)) {
      text.content.ending = std::move(ending);
    }
  }
  text.ends_mid_line = !line.empty();
  return text;
}

}  // namespace deduce::formats
