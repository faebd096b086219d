#include <string>
#include <vector>

#include "arguments/request.hpp"
#include "batch/failure.hpp"
#include "batch/input_guard.hpp"
#include "system/descriptor.hpp"
#include "system/interrupt.hpp"
#include "system/output.hpp"
#include "system/printer.hpp"

int main(int argc, char** argv) {
  using namespace setpiece::cli;
  prepare_standard_streams();
  handle_signals();
  try {
    const auto request = parse_arguments({argv + 1, argv + argc});
    if (!request) return 0;
    protect_inputs(*request);
    if (request->is_check) ignore_closed_pipes();
    const std::optional<ImageFormat> image = image_format_of(request->output);
    if (image && image != ImageFormat::svg) prepare_to_print(argv);
    return static_cast<int>(request->run(*request));
  } catch (const PipeClosed&) {
    return 0;
  } catch (const std::exception&) {
    const Failure failure = current_failure();
    report(failure.reason);
    return static_cast<int>(failure.status);
  }
}
