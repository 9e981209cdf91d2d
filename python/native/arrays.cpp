// What fills NumPy arrays. The package makes them, so that NumPy is needed only by their users.

#include <nanobind/ndarray.h>

#include <algorithm>

#include "position/legality.hpp"
#include "python/native/bindings.hpp"
#include "search/table/term_rows.hpp"

namespace deduce::python {
namespace {

template <class Cell, int dimensions>
using Array = nb::ndarray<Cell, nb::ndim<dimensions>, nb::c_contig, nb::device::cpu>;

std::vector<Code> codes_of(const games::Spelling& spelling, const std::vector<std::string>& words) {
  std::vector<Code> codes;
  codes.reserve(words.size());
  for (const std::string& word : words) codes.push_back(spelling.read(word));
  return codes;
}

template <class Cell>
void fill_table(const Game& game, const std::vector<std::string>& guesses,
                const std::vector<std::string>& secrets, const Array<Cell, 2>& table) {
  if (table.shape(0) != guesses.size() || table.shape(1) != secrets.size()) {
    throw nb::value_error("the table needs a row for each guess and a column for each secret");
  }
  const nb::gil_scoped_release release;
  const games::Definition& lists = *Internals::of(game).definition;
  const search::TermRows<Cell> rows(*lists.rules, codes_of(lists.spelling, guesses),
                                    codes_of(lists.spelling, secrets), search::Columns::secrets);
  const search::Buffer<Cell> padded = search::allocate<Cell>(rows.width());
  for (std::size_t row = 0; row < guesses.size(); ++row) {
    rows.write(row, 0, rows.width(), padded.get());
    std::copy_n(padded.get(), secrets.size(), table.data() + row * secrets.size());
  }
}

/// Clears the mask of each guess that this turn makes illegal.
void narrow_mask(const Game& game, const Array<std::int8_t, 1>& mask, std::string_view guess,
                 std::string_view feedback) {
  const games::Definition& lists = *Internals::of(game).definition;
  if (mask.size() != lists.guesses.size()) {
    throw nb::value_error("the mask needs an item for each guess");
  }
  const Restriction restriction(*lists.rules, game.mode(), lists.spelling.read(guess),
                                lists.rules->read(feedback));
  std::int8_t* legal = mask.data();
  for (std::size_t index = 0; index < lists.guesses.size(); ++index) {
    if (legal[index] != 0 && !restriction.allows(lists.guesses[index])) legal[index] = 0;
  }
}

}  // namespace

void bind_arrays(nb::class_<Game>& game) {
  game.def("fill_table", &fill_table<std::uint8_t>, nb::arg(), nb::arg(), nb::arg().noconvert())
      .def("fill_table", &fill_table<std::uint16_t>, nb::arg(), nb::arg(), nb::arg().noconvert())
      .def("narrow_mask", &narrow_mask, nb::arg().noconvert(), nb::arg(), nb::arg());
}

}  // namespace deduce::python
