#pragma once

#include <gtest/gtest.h>

#include "boards.hpp"

namespace setpiece::testing {

inline std::string summary(const PieceBoard& board) {
  std::string text;
  for (int row = 0; row < board.rows(); ++row) {
    if (row > 0) text += '/';
    for (int column = 0; column < board.columns(); ++column) {
      text += "10#"[static_cast<int>(board.at({row, column}))];
    }
  }
  return text;
}

inline std::string summary(const DominoBoard& board) {
  std::string text;
  for (int row = 0; row < board.rows(); ++row) {
    if (row > 0) text += '/';
    for (int column = 0; column < board.columns(); ++column) {
      const int pip = board.at({row, column});
      text += pip == DominoBoard::hole ? "#"
              : pip > 9                ? '[' + std::to_string(pip) + ']'
                                       : std::to_string(pip);
    }
  }
  return text;
}

inline BoardReader<DominoBoard> read_plain_dominoes(TextSource source, Batch batch) {
  return read_domino_boards(std::move(source), batch);
}

// Each entry as "title:rows" or "line.column", whatever the size of the chunks.
template <class Open>
std::string read_with(Open open, std::string_view text, Batch batch) {
  std::vector<std::string> results;
  for (const std::size_t chunk : {text.size(), std::size_t{1}, std::size_t{7}}) {
    auto reader = open(
        [rest = text, chunk]() mutable {
          const std::string_view next = rest.substr(0, chunk);
          rest.remove_prefix(next.size());
          return next;
        },
        batch);
    std::string& all = results.emplace_back();
    for (auto entries = reader(); !entries.empty(); entries = reader()) {
      for (const auto& [board, error, title] : entries) {
        if (!all.empty()) all += ' ';
        if (board) all += (title.empty() ? "" : title + ':') + summary(*board);
        if (error) all += std::to_string(error->line()) + '.' + std::to_string(error->column());
      }
    }
    EXPECT_EQ(all, results.front());
  }
  return results.front();
}

using Examples = std::vector<std::pair<std::string, std::string>>;

template <class Open>
void expect_reads(Open open, Batch batch, const Examples& examples) {
  for (const auto& [text, expected] : examples)
    EXPECT_EQ(read_with(open, text, batch), expected) << text;
}

}  // namespace setpiece::testing
