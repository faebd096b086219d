#include <algorithm>
#include <cmath>
#include <vector>

#include "board/domino_rules.hpp"
#include "setpiece/count.hpp"
#include "setpiece/json.hpp"
#include "setpiece/write.hpp"
#include "support/message.hpp"

namespace setpiece {

double share_of(const Count& part, const Count& whole) {
  const std::vector<std::uint64_t> whole_words = whole.to_words();
  const auto top_of = [&](std::vector<std::uint64_t> words) {
    words.resize(whole_words.size());
    const double below = words.size() > 1 ? static_cast<double>(words[words.size() - 2]) : 0;
    return static_cast<double>(words.back()) + std::ldexp(below, -64);
  };
  return top_of(part.to_words()) / top_of(whole_words);
}

std::string percent_of(const Count& part, const Count& whole) {
  if (part == whole || part == 0) return part == 0 ? "0%" : "100%";
  const double percent = 100 * share_of(part, whole);
  return percent < 0.1 ? "<0.1%" : percent > 99.9 ? ">99.9%" : message("{:.1f}%", percent);
}

void write_marginals(Sink& sink, const DominoBoard& board, const Marginals& marginals) {
  sink.write(marginals.count);
  sink.write(marginals.count == 1 ? " layout\n" : " layouts\n");
  const Cell corner = {board.rows() - 1, board.columns() - 1};
  const std::size_t place_width = name_of(Domino{corner, corner}).size();
  const std::size_t pips_width = 2 * std::to_string(board.pip_of(board.order())).size() + 1;
  for (const auto& [domino, layouts] : marginals.placements) {
    const std::string pips = message("{}-{}", board.at(domino.first), board.at(domino.second));
    sink.text += message("{:{}}  {:{}}  {:>6}  ", name_of(domino), place_width, pips, pips_width,
                         percent_of(layouts, marginals.count));
    sink.write(layouts);
    sink.write("\n");
  }
}

void add_fields(JsonWriter& json, const Marginal& marginal) {
  json.fields(field("domino", marginal.domino), field("count", marginal.count));
}

}  // namespace setpiece
