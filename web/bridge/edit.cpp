#include <algorithm>
#include <array>

#include "boards.hpp"
#include "reply.hpp"

// A click on a cell changes that cell in the user's own text, and leaves the rest as it was typed.
namespace setpiece::web {
namespace {

using Entries = std::vector<Entry<PieceBoard>>;

// The symbol for each value of Square.
constexpr std::array<std::string_view, 3> symbols = {"1", "0", "#"};

struct Token {
  std::size_t start = 0;
  std::size_t size = 0;
};

// Cells as single characters, as in 10#.
std::vector<Token> characters_in(std::string_view text) {
  std::vector<Token> tokens;
  for (std::size_t at = 0; (at = text.find_first_of("10.#*Xx", at)) != std::string_view::npos; ++at)
    tokens.push_back({at, 1});
  return tokens;
}

// Cells as words, such as 1.0, True or "#".
std::vector<Token> words_in(std::string_view text) {
  constexpr std::string_view separators = " \t\r\n,;|/[](){}";
  std::vector<Token> tokens;
  for (std::size_t at = 0;
       (at = text.find_first_not_of(separators, at)) != std::string_view::npos;) {
    tokens.push_back({at, std::min(text.find_first_of(separators, at), text.size()) - at});
    at += tokens.back().size;
  }
  return tokens;
}

bool reads_as(std::string_view text, const Entries& wanted) {
  try {
    return std::ranges::equal(piece_entries(text), wanted, [](const auto& one, const auto& other) {
      return one.board == other.board && one.title == other.title;
    });
  } catch (const InputError&) {
    return false;
  }
}

// Only the reader knows how many tokens belong to a title or a header, so each edit is read back to
// check it.
std::optional<std::string> edited_in_place(std::string_view text, const Entries& wanted,
                                           std::size_t cell, std::string_view symbol) {
  constexpr std::size_t most_tokens_before_board = 200;
  const std::array styles = {characters_in(text), words_in(text)};
  for (std::size_t index = cell; index <= cell + most_tokens_before_board; ++index) {
    for (const std::vector<Token>& tokens : styles) {
      if (index >= tokens.size()) continue;
      // A free cell among dots has to be a dot too.
      for (const std::string& spelling :
           {std::string(symbol), json_string(symbol), std::string(".")}) {
        std::string guess(text);
        guess.replace(tokens[index].start, tokens[index].size, spelling);
        if (reads_as(guess, wanted)) return guess;
      }
    }
  }
  return std::nullopt;
}

// The whole text again, as JSON, which can hold any title. This is for a cell that has no token to
// replace, such as a spreadsheet's empty field.
std::optional<std::string> rewritten(const Entries& entries) {
  std::string text;
  for (const auto& [board, error, title] : entries) {
    if (!board) return std::nullopt;
    std::vector<std::string> rows(board->rows());
    for (std::size_t index = 0; const int square : cells_of(*board))
      rows[index++ / board->columns()] += symbols.at(square);
    text += json_object(field_if(!title.empty(), "title", title), field("rows", rows)) + '\n';
  }
  return text;
}

}  // namespace

// Free, then a hole, then a wall.
EXPORTED cycleSquare(const char* text, int row, int column) {
  return reply([&] {
    Entries entries = piece_entries(text);
    PieceBoard& board = entries.front().board.value();
    std::optional<std::string> edited;
    if (board.contains({row, column})) {
      const auto next = (static_cast<std::size_t>(board.at({row, column})) + 1) % symbols.size();
      board.set({row, column}, static_cast<Square>(next));
      edited = edited_in_place(text, entries, row * board.columns() + column, symbols.at(next));
      if (!edited) edited = rewritten(entries);
    }
    return json_object(field("text", edited));
  });
}

}  // namespace setpiece::web
