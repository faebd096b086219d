#include "stress/report.hpp"

namespace setpiece::cli {
namespace {

using Hints = std::vector<std::string>;

std::string source_of_time_limit(const StressReport& report) {
  const detail::JudgeLimits& judge = report.submission.judge_limits();
  if (report.request.time_limit) return report.say("as you asked", "직접 지정한 값");
  if (report.request.sanitize)
    return report.say("lengthened for the sanitizers", "새니타이저를 위해 늘린 값");
  if (!judge.seconds) return report.say("by default", "기본값");
  return judge.seconds == judge.stated_seconds
             ? report.say("as on {0}", "{0}의 제한", judge.judge)
             : report.say("{0}'s {1} s with its allowance for the language",
                          "{0}의 {1}초에 언어별 추가 시간을 더한 값", judge.judge,
                          *judge.stated_seconds);
}

std::string earlier_answers(const contest::Failure& failure, const StressReport& report) {
  const std::uint64_t earlier = failure.number - 1;
  if (failure.number == 1)
    return report.say("It was the first input, so no answer has been checked.",
                      "첫 입력이어서 아직 확인된 답이 없습니다.");
  if (failure.right_answers == earlier)
    return report.say("Every earlier answer was right ({0} of {1}).",
                      "앞선 답은 모두 맞았습니다({1}개 중 {0}개).", failure.right_answers, earlier);
  return report.say("Only {0} of the {1} earlier answers were right.",
                    "앞선 답 {1}개 중 {0}개만 맞았습니다.", failure.right_answers, earlier);
}

Hints timeout_hints(const contest::Failure& failure, const StressReport& report) {
  Hints hints = {
      report.say(
          "The limit is {0:g} s of CPU time, {1}. --time-limit SECONDS changes it.",
          "시간 제한은 CPU 시간 {0:g}초입니다({1}). --time-limit SECONDS로 바꿀 수 있습니다.",
          report.submission.time_limit().count(), source_of_time_limit(report)),
      earlier_answers(failure, report)};
  if (failure.run.ending == Program::stalled) {
    hints.push_back(report.say(
        "It slept or waited for over twice that long. Look for a sleep, a pause or a deadlock.",
        "그 두 배가 넘는 시간 동안 계산 없이 기다렸습니다. sleep, pause, 교착 상태가 없는지 "
        "확인하세요."));
  } else if (failure.right_answers == 0) {
    hints.push_back(report.say("Look for an endless loop.", "무한 루프가 없는지 확인하세요."));
  } else if (!report.request.problem.empty()) {
    hints.push_back(report.say("What usually cures it: {0}.", "흔한 해결책: {0}.",
                               detail::cure_for_timeout(report.request.problem, report.language)));
  }
  if (report.submission.runtime() == detail::Runtime::python && failure.run.ending.empty()) {
    hints.push_back(report.say("If you submit it as PyPy, test it so too: -- pypy3 FILE.",
                               "PyPy로 제출한다면 -- pypy3 FILE로 시험하세요."));
  }
  return hints;
}

Hints memory_hints(const contest::Failure& failure, const StressReport& report) {
  if (!report.submission.mebibytes()) return {};
  const std::string source =
      report.request.memory_limit
          ? report.say("as you asked", "직접 지정한 값")
          : report.say("as on {0} for this language", "{0}의 이 언어에 대한 제한",
                       report.submission.judge_limits().judge);
  return {report.say("The limit is {0} MiB, {1}. --memory-limit MIB changes it.",
                     "메모리 제한은 {0} MiB입니다({1}). --memory-limit MIB로 바꿀 수 있습니다.",
                     *report.submission.mebibytes(), source),
          earlier_answers(failure, report),
          report.say("The stack counts too, so endless recursion can end this way.",
                     "스택도 메모리에 포함되므로 무한 재귀가 원인일 수도 있습니다.")};
}

Hints crash_hints(const contest::Failure& failure, const StressReport& report) {
  if (failure.run.ending.ends_with("RecursionError"))
    return {report.say(
        "Python stops at 1,000 calls deep, unless sys.setrecursionlimit allows more.",
        "sys.setrecursionlimit으로 늘리지 않으면 Python의 재귀 깊이는 1,000까지입니다.")};
  if (report.submission.runtime() != detail::Runtime::native || report.request.sanitize) return {};
  const Toolchain toolchain = report.submission.toolchain();
  if (failure.run.ending == "Stack overflow" && !toolchain.stack_flags.empty() &&
      !report.submission.is_compiled_here()) {
    return {report.say(
        "Here the stack's size is fixed when a program is linked, and is usually far below a "
        "judge's. Give the source file after --, or link with {0}.",
        "이 시스템에서는 스택 크기가 링크할 때 정해지며, 보통 채점 서버보다 훨씬 작습니다. -- 뒤에 "
        "소스 파일을 주거나 {0} 옵션으로 링크하세요.",
        toolchain.stack_flags.front())};
  }
  if (!toolchain.has_sanitizers) return {};
  if (report.submission.is_compiled_here())
    return {report.say("To find the faulty line, run again with --sanitize.",
                       "문제가 된 줄을 찾으려면 --sanitize를 붙여 다시 실행하세요.")};
  return {report.say(
      "For C or C++, give the source file after -- and add --sanitize to find the faulty line.",
      "C나 C++라면 -- 뒤에 소스 파일을 주고 --sanitize를 붙여 문제가 된 줄을 찾을 수 있습니다.")};
}

std::string unread_input_hint(const StressReport& report) {
  if (report.submission.runtime() != detail::Runtime::native) {
    return report.say(
        "It never read its standard input. If it opens a file in its place, take that out.",
        "표준 입력을 전혀 읽지 않았습니다. 대신 파일을 연다면 그 부분을 지우세요.");
  }
  return report.say(
      "It never read its standard input. If it opens a file with freopen or "
      "open, take that out, or put it under #ifndef ONLINE_JUDGE.",
      "표준 입력을 전혀 읽지 않았습니다. freopen이나 open으로 파일을 연다면 "
      "지우거나 #ifndef ONLINE_JUDGE로 감싸세요.");
}

}  // namespace

std::vector<std::string> hints_for(const contest::Failure& failure, const StressReport& report) {
  using contest::Verdict;
  const contest::Run& run = failure.run;
  Hints hints;
  if (run.verdict == Verdict::timeout) hints = timeout_hints(failure, report);
  if (run.verdict == Verdict::memory) hints = memory_hints(failure, report);
  if (run.verdict == Verdict::crash) hints = crash_hints(failure, report);
  if (run.verdict == Verdict::flood)
    hints = {report.say("Look for a debug print, or an endless loop that prints.",
                        "디버그 출력이나, 출력을 반복하는 무한 루프가 없는지 확인하세요.")};
  if (report.submission.may_have_read_a_file(run)) {
    hints.insert(hints.begin(), unread_input_hint(report));
  } else if (run.verdict == Verdict::wrong_answer && run.output.empty()) {
    hints.push_back(
        report.say("It printed nothing. Look for a freopen of standard output, or a writer that is "
                   "never flushed.",
                   "아무것도 출력하지 않았습니다. 표준 출력을 freopen했거나 flush를 빠뜨리지 "
                   "않았는지 확인하세요."));
  }
  if (failure.objection) hints.insert(hints.begin(), *failure.objection);
  if (failure.invalidity) {
    hints.push_back(report.say("The judge would never give this input: {0}.",
                               "실제 채점에는 나올 수 없는 입력입니다: {0}.", *failure.invalidity));
  }
  if (failure.shrinking == contest::Shrinking::partial) {
    hints.push_back(
        report.say("Shrinking stopped early to save time. --input goes on from an input that "
                   "--output has saved.",
                   "시간을 아끼려고 입력 줄이기를 일찍 멈췄습니다. --output으로 저장한 입력을 "
                   "--input에 주면 이어서 줄입니다."));
  }
  return hints;
}

}  // namespace setpiece::cli
