#include "cover_problem/table.hpp"
#include "support/message.hpp"

namespace setpiece {

using cover_problem::Table;

namespace {

std::uint32_t add_whole_option(CoverProblem& problem, auto add_members) {
  Table& table = Table::to_change(problem);
  try {
    add_members(table);
    return table.end_option();
  } catch (...) {
    table.abandon_option();
    throw;
  }
}

}  // namespace

CoverProblem::CoverProblem() = default;

CoverProblem::CoverProblem(std::uint32_t primary, std::uint32_t secondary) {
  if (std::uint64_t{primary} + secondary > cover_problem::size_limit)
    throw InputError("a problem has at most 2^30 items");
  for (std::uint32_t item = 0; item < primary; ++item) add_primary(std::to_string(item));
  for (std::uint32_t item = 0; item < secondary; ++item)
    add_secondary(std::to_string(primary + item));
}

CoverProblem::CoverProblem(const CoverProblem& other)
    : table_(std::make_unique<Table>(Table::of(other))) {}
CoverProblem::CoverProblem(CoverProblem&& other) noexcept = default;
CoverProblem::~CoverProblem() = default;

CoverProblem& CoverProblem::operator=(CoverProblem other) noexcept {
  table_.swap(other.table_);
  return *this;
}

std::uint32_t CoverProblem::add_primary(std::string_view name, std::uint32_t times) {
  return add_primary(name, times, times);
}

std::uint32_t CoverProblem::add_primary(std::string_view name, std::uint32_t least,
                                        std::uint32_t most) {
  return Table::to_change(*this).add_item(name, {least, most, true});
}

std::uint32_t CoverProblem::add_secondary(std::string_view name) {
  return Table::to_change(*this).add_item(name, Table::secondary);
}

std::uint32_t CoverProblem::add_option(std::span<const CoverMember> members) {
  return add_whole_option(*this, [&](Table& table) {
    for (const auto& [item, colour] : members) table.add_member(item, colour);
  });
}

std::uint32_t CoverProblem::add_option(std::span<const std::uint32_t> items,
                                       std::span<const std::uint32_t> colours) {
  if (!colours.empty() && colours.size() != items.size()) {
    throw InputError(message("the option has {} for {}", plural(colours.size(), "colour"),
                             plural(items.size(), "item")));
  }
  return add_whole_option(*this, [&](Table& table) {
    for (std::size_t at = 0; at < items.size(); ++at) {
      if (items[at] >= item_count()) {
        throw InputError(
            message("there is no item {} among {}", items[at], plural(item_count(), "item")));
      }
      const bool has_colour = !colours.empty() && colours[at] != 0;
      table.add_member(items[at], has_colour ? std::to_string(colours[at]) : "");
    }
  });
}

std::size_t CoverProblem::item_count() const { return Table::of(*this).items().size(); }
std::size_t CoverProblem::option_count() const { return Table::of(*this).option_count(); }

std::string CoverProblem::option_text(std::size_t index) const {
  if (index >= option_count()) {
    throw InputError(
        message("there is no option {} among {}", index, plural(option_count(), "option")));
  }
  return Table::of(*this).text_of(static_cast<std::uint32_t>(index));
}

}  // namespace setpiece
