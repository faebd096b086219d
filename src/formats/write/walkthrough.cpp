#include "setpiece/walkthrough.hpp"

#include "board/domino_set.hpp"
#include "setpiece/names.hpp"
#include "support/message.hpp"

namespace setpiece {

Walkthrough::Walkthrough(const DominoBoard& board)
    : board_(board), links_(2 * board.ranks().size()), is_covered_(board.ranks().size()) {
  const auto domino_on = [&](Domino place) {
    return domino_id(board.ranks()[index_of(place.first)], board.ranks()[index_of(place.second)]);
  };
  std::vector<bool> is_given(dominoes_in_set(board.order()));
  for (const Domino& given : board.rules().given) is_given[domino_on(given)] = true;
  for (int row = 0; board.has_rules() && row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      for (const Cell other : {Cell{row, column + 1}, Cell{row + 1, column}}) {
        const Domino place = {{row, column}, other};
        if (!board.allows(place) || is_given[domino_on(place)])
          links_[index_of(place)] = Link::ruled_out;
      }
    }
  }
  for (const Domino& wall : board.rules().walls) links_[index_of(wall)] = Link::wall;
  for (const Domino& given : board.rules().given) lay(given, Link::laid);
}

void Walkthrough::lay(Domino domino, Link link) {
  laid_.push_back(domino);
  links_[index_of(domino)] = link;
  is_covered_[index_of(domino.first)] = true;
  is_covered_[index_of(domino.second)] = true;
}

void Walkthrough::take(const Deduction& step) {
  if (step_.placed) links_[index_of(*step_.placed)] = Link::laid;
  for (const Domino& place : step_.removed) links_[index_of(place)] = Link::ruled_out;
  step_ = step;
  ++steps_;
  if (step.placed) lay(*step.placed, Link::placed);
  for (const Domino& place : step.removed) links_[index_of(place)] = Link::struck;
}

std::string Walkthrough::heading() const {
  if (step_.level == Grade::unsolvable) return message("{}. {}", steps_, step_.rule);
  return message("{}. {} ({})", steps_, step_.rule, name_of(step_.level));
}

Walkthrough::Link Walkthrough::link(Domino place) const {
  if (has_pip(place.first) != has_pip(place.second)) return Link::outline;
  if (!has_pip(place.first)) return Link::open;
  const Link link = links_[index_of(place)];
  const bool meets_domino =
      is_covered_[index_of(place.first)] || is_covered_[index_of(place.second)];
  return meets_domino && (link == Link::ruled_out || link == Link::struck) ? Link::outline : link;
}

}  // namespace setpiece
