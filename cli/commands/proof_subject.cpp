#include "commands/proof_subject.hpp"

#include <deque>
#include <memory>
#include <utility>

#include "system/input.hpp"

namespace setpiece::cli {
namespace {

// Text that can be read more than once, though it may come from a pipe.
class RecordedText {
 public:
  /// Ends a trial that has found no fault in all that may be recorded.
  struct TooLong {};

  explicit RecordedText(std::string path) : path_(std::move(path)) {}

  /// The chunk with that index. A trial records it, and the last reading need not.
  std::string_view chunk(std::size_t index, bool is_trial) {
    constexpr std::size_t most_bytes = std::size_t{1} << 25U;  // room for double-2000 as a grid
    if (index < chunks_.size()) return chunks_[index];
    if (!chunks_.empty() && chunks_.back().empty()) return {};
    if (!source_) source_ = open_text(path_);
    if (!is_trial) return source_();
    if (bytes_ > most_bytes) throw TooLong();
    bytes_ += chunks_.emplace_back(source_()).size();
    return chunks_.back();
  }

 private:
  std::string path_;
  TextSource source_;
  std::deque<std::string> chunks_;
  std::size_t bytes_ = 0;
};

TextSource from_start(const std::shared_ptr<RecordedText>& text, bool is_trial) {
  return [=, next = std::size_t{0}]() mutable { return text->chunk(next++, is_trial); };
}

bool succeeds(auto trial) {
  try {
    return trial();
  } catch (const RecordedText::TooLong&) {
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

ProofOf subject_of_input(Request& request, ProofOf claimed) {
  if (request.read_as == "cover") return ProofOf::cover;
  if (request.read_as == "dominoes") return ProofOf::dominoes;
  if (!request.read_as.empty()) throw InputError("--as: a proof is for dominoes or cover");
  if (request.rules != DominoRules() || !request.problem.empty()) return ProofOf::dominoes;

  const auto text = std::make_shared<RecordedText>(request.files.front());
  request.opened_input = from_start(text, false);
  bool is_double_one = false;  // or double-0
  const auto read_board = [&] {
    const auto entries =
        read_domino_boards(from_start(text, true), request.batch ? Batch::yes : Batch::no)();
    if (entries.empty() || !entries.front().board) return false;
    const DominoBoard& board = *entries.front().board;
    is_double_one = board.pip_of(board.order()) <= 1 && board.order() <= 1;
    return true;
  };
  const auto read_cover = [&] {
    return read_cover_problem(from_start(text, true)).item_count() > 0;
  };
  const auto reads_as = [&](ProofOf kind) {
    return kind == ProofOf::cover ? succeeds(read_cover) : succeeds(read_board);
  };

  // If the other reading fails, as it nearly always does within a line, only one is left to try.
  const ProofOf other = claimed == ProofOf::cover ? ProofOf::dominoes : ProofOf::cover;
  if (!reads_as(other)) return claimed;
  if (!reads_as(claimed)) return other;
  // Every grid of double-1 is a matrix too, and proofs for such boards must stay valid as they are.
  if (is_double_one) return ProofOf::dominoes;
  throw InputError(display_name(request.files.front()) +
                   ": this reads both as a domino board and as an exact-cover problem: say which, "
                   "with --as dominoes or --as cover");
}

}  // namespace setpiece::cli
