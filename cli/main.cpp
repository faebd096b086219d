#include <new>
#include <string>
#include <vector>

#include "interrupt.hpp"
#include "job.hpp"
#include "output.hpp"
#include "request.hpp"

int main(int argc, char** argv) {
  using namespace setpiece::cli;
  handle_signals();
  try {
    const auto request = parse_arguments({argv + 1, argv + argc});
    return request ? static_cast<int>(request->run(*request)) : 0;
  } catch (const ReaderLeft&) {
    return 0;
  } catch (const std::exception&) {
    const Failure failure = current_failure();
    report(failure.reason);
    return static_cast<int>(failure.status);
  }
}
