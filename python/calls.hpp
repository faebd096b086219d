#pragma once

#include <pybind11/pybind11.h>

#include <chrono>
#include <cstring>
#include <optional>
#include <span>
#include <utility>

#include "gil.hpp"
#include "setpiece/setpiece.hpp"

// How Python's limits, signals, errors and integers meet the library's.
namespace setpiece::python {

namespace py = pybind11;

/// Seconds and MiB, as setpiece._common.limits gives them.
using PythonLimits = std::pair<std::optional<double>, std::optional<std::uint64_t>>;

inline Options options_from(const PythonLimits& limits) {
  Options options;
  if (limits.first) options.limits.time = std::chrono::duration<double>(*limits.first);
  if (limits.second) options.limits.memory = *limits.second << 20U;
  // Taking the GIL can mean a wait for another thread, so it is done seldom.
  using Clock = std::chrono::steady_clock;
  options.poll = [due = Clock::time_point()](const Progress& /*progress*/) mutable {
    if (Clock::now() < due) return true;
    const bool is_clear = ReleasedGil::check_signals();
    due = Clock::now() + std::chrono::milliseconds(50);
    return is_clear;
  };
  return options;
}

// Through bytes, since Python refuses to read very long decimals.
inline py::object to_python(const Count& count) {
  if (const auto small = count.to_uint64()) return py::int_(*small);
  const std::vector<std::uint64_t> words = count.to_words();
  const py::bytes bytes(reinterpret_cast<const char*>(words.data()), std::span(words).size_bytes());
  return py::type::of(py::int_()).attr("from_bytes")(bytes, "little");
}

inline Count from_python(const py::handle& number) {
  std::vector<std::uint64_t> words(number.attr("bit_length")().cast<std::size_t>() / 64 + 1);
  const auto bytes = number.attr("to_bytes")(8 * words.size(), "little").cast<std::string>();
  std::memcpy(words.data(), bytes.data(), bytes.size());
  return Count::from_words(words);
}

inline void raise_board_error(const char* reason, std::int64_t line, std::int64_t column) {
  PyObject* error = nullptr;
  call_or_sleep_until_exit([&] {  // running Python code lets the GIL go
    PyObject* errors = PyImport_ImportModule("setpiece._errors");
    if (errors == nullptr) return;
    error = PyObject_CallMethod(errors, "BoardError", "snn", reason, static_cast<Py_ssize_t>(line),
                                static_cast<Py_ssize_t>(column));
    Py_DECREF(errors);
  });
  const auto owned = py::reinterpret_steal<py::object>(error);
  if (owned) PyErr_SetObject(py::type::handle_of(owned).ptr(), error);
}

inline PyObject* python_type_of(const LimitReached& error) {
  return error.limit() == Limit::memory ? PyExc_MemoryError : PyExc_TimeoutError;
}

inline void raise_unsettled(const MaximumUnsettled& unsettled) {
  py::list cells;
  for (const Cell cell : unsettled.reached().cells)
    cells.append(py::make_tuple(cell.row, cell.column));
  const py::object error = py::handle(python_type_of(unsettled))(unsettled.what());
  error.attr("reached") = cells;
  error.attr("at_most") = unsettled.bound();
  PyErr_SetObject(python_type_of(unsettled), error.ptr());
}

inline void translate(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const ParseError& error) {
    raise_board_error(error.what(), error.line(), error.column());
  } catch (const LimitReached& error) {
    if (error.limit() == Limit::cancelled && PyErr_Occurred() != nullptr)
      return;  // a signal handler has already raised one
    if (const auto* unsettled = dynamic_cast<const MaximumUnsettled*>(&error))
      return raise_unsettled(*unsettled);
    PyErr_SetString(python_type_of(error), error.what());
  }
}

}  // namespace setpiece::python
