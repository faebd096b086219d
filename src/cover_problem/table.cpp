#include "cover_problem/table.hpp"

#include <algorithm>

#include "setpiece/write.hpp"
#include "support/message.hpp"

namespace setpiece::cover_problem {
namespace {

bool is_one_word(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](unsigned char byte) { return byte > ' '; });
}

void require_room(std::size_t count, std::string_view things) {
  if (count >= size_limit) throw InputError(message("a problem has at most 2^30 {}", things));
}

}  // namespace

std::string quoted(std::string_view word) {
  constexpr std::size_t longest = 40;
  return message("'{}{}'", printable(word.substr(0, longest)), word.size() > longest ? "..." : "");
}

const Table& Table::of(const CoverProblem& problem) {
  static const Table empty;
  return problem.table_ ? *problem.table_ : empty;
}

Table& Table::to_change(CoverProblem& problem) {
  if (!problem.table_) problem.table_ = std::make_unique<Table>();
  return *problem.table_;
}

std::uint32_t Table::add_item(std::string_view name, Item item) {
  const auto is_mark = [](char byte) { return byte == ':' || byte == '|'; };
  if (!is_one_word(name) || std::ranges::any_of(name, is_mark)) {
    throw InputError(
        message("found {}, expected an item's name, with no blank, ':' or '|'", quoted(name)));
  }
  if (item.most == 0 || item.most > size_limit) {
    throw InputError(message("the upper bound of {} must be from 1 to 2^30", quoted(name)));
  }
  if (item.least > item.most) {
    throw InputError(message("the lower bound of {} is above its upper bound", quoted(name)));
  }
  if (item_names_.find(name) != Names::absent) {
    throw InputError(message("there is already an item {}", quoted(name)));
  }
  require_room(items_.size(), "items");
  items_.push_back(item);
  latest_.push_back(Names::absent);
  return item_names_.add(name);
}

// Reading a file is mostly this call, so it is worth a copy of the one below.
[[gnu::flatten]] void Table::add_member(std::string_view name, std::string_view colour) {
  const std::uint32_t item = item_names_.find(name);
  if (item == Names::absent) throw InputError(message("{} is not among the items", quoted(name)));
  add_member(item, colour);
}

void Table::add_member(std::uint32_t item, std::string_view colour) {
  // An abandoned option leaves stale places behind, so the place is checked.
  const std::uint32_t place = latest_[item];
  if (place >= start_.back() && place < members_.size() && members_[place].item == item) {
    throw InputError(message("the option holds {} twice", quoted(item_names_[item])));
  }
  if (!colour.empty() && items_[item].is_primary) {
    throw InputError(
        message("{} is a primary item, so it takes no colour", quoted(item_names_[item])));
  }
  require_room(members_.size(), "items in all its options together");
  latest_[item] = static_cast<std::uint32_t>(members_.size());
  members_.push_back({item, colour.empty() ? uncoloured : number_of_colour(colour)});
}

std::uint32_t Table::number_of_colour(std::string_view colour) {
  if (const std::uint32_t known = colour_names_.find(colour); known != Names::absent) {
    return known + 1;
  }
  if (!is_one_word(colour)) {
    throw InputError(message("found {}, expected a colour with no blank", quoted(colour)));
  }
  return colour_names_.add(colour) + 1;
}

std::uint32_t Table::end_option() {
  require_room(option_count(), "options");
  start_.push_back(static_cast<std::uint32_t>(members_.size()));
  return option_count() - 1;
}

bool Table::is_ignored(std::uint32_t option) const {
  return std::ranges::none_of(members_of(option),
                              [&](Member member) { return items_[member.item].is_primary; });
}

std::string Table::text_of(std::uint32_t option) const {
  std::string text;
  for (const auto [item, colour] : members_of(option)) {
    if (!text.empty()) text += ' ';
    text += item_names_[item];
    if (colour != uncoloured) (text += ':') += colour_names_[colour - 1];
  }
  return text;
}

}  // namespace setpiece::cover_problem
